import csv
import json

import pytest

HOSTILE = "=1+1 [red]x[/red] \x1b[2J <script>"
ANALYSES = ["--stages", "--ablate", "--rule-effects", "--top-errors", "--critical", "--suspects"]


def test_score_json(run_json, corpus):
    result = run_json("score", *corpus, *ANALYSES)
    assert result["signature"].endswith("|align:levenshtein|unit:word")
    assert [system["name"] for system in result["systems"]] == ["whisper-base", "wav2vec2"]
    for system in result["systems"]:
        assert system["hits"] + system["substitutions"] + system["deletions"] == system["reference_words"]
        assert system["low"] < system["wer"] == system["errors"] / system["reference_words"] < system["high"]
        first, *_, last = system["stages"]
        assert first == {"stage": "raw", **system["raw"]}
        assert (last["stage"], last["errors"]) == ("compounds", system["errors"])
        assert {"ablation", "rule_effects", "top_errors", "critical", "suspects"} <= system.keys()


def test_jobs_give_the_same_json(run_json, corpus):
    assert run_json("score", *corpus, "--stages", "--jobs", 2) == run_json("score", *corpus, "--stages")


def test_the_default_output_is_one_screen(run, corpus):
    for arguments in (["score"], ["compare", "--rules", "none", "--rules", "en"]):
        lines = run(*arguments, *corpus).stdout.splitlines()
        assert len(lines) <= 24
        assert max(len(line) for line in lines if "%" in line) <= 80


def test_compare_json(run_json, corpus):
    result = run_json("compare", *corpus, "--rules", "basic", "--rules", "en")
    before, after = (config["systems"][0] for config in result["configs"])
    difference = result["differences"][0]
    assert (difference["system"], difference["a"], difference["b"]) == (
        "whisper-base",
        "basic.yaml",
        "en.yaml",
    )
    assert difference["low"] < difference["delta"] == after["wer"] - before["wer"] < difference["high"]


def test_a_flip_is_said_plainly(run, write):
    files = (
        write("ref.txt", "A B C\n" * 12),
        write("loud.txt", "A B x\n" * 12),
        write("true.txt", "a b c\n" * 12),
    )
    output = run("compare", *files, "--rules", "none", "--rules", "basic").stdout
    assert "The ranking flips: loud is first under none.yaml, true under basic.yaml" in output


def test_groups_and_other_references(run, run_json, corpus):
    options = ["--groups", corpus[0].with_name("groups.tsv"), "--by", "Noise", "--resample-by", "sentence"]
    options += ["--other-ref", corpus[0].with_name("whisper-tiny.tsv")]
    result = run_json("score", *corpus, *options)
    assert [group["name"] for group in result["groups"]["groups"]] == ["clean", "noisy"]
    assert (result["significance"]["resampling_unit"], result["significance"]["units"]) == ("sentence", 60)
    assert result["references"]["systems"][0]["spread"] > 0
    assert "worst on noisy" in run("score", *corpus, *options).stdout


def test_a_manifest_holds_both_sides(run_json, write):
    path = write("m.jsonl", '{"audio_filepath": "a.wav", "text": "it is 5", "pred_text": "its five"}\n')
    assert run_json("score", path)["systems"][0]["errors"] == 2


@pytest.mark.parametrize(("limit", "status"), [("0.01", 1), ("1%", 1), ("0.5", 0), ("50%", 0), ("low", 2)])
def test_fail_above(run, corpus, limit, status):
    done = run("score", *corpus[:2], "--fail-above", limit, status=status)
    assert ("Failed: whisper-base" in done.stderr) == (status == 1)


def test_missing_ids(run, write):
    files = write("ref.tsv", "id\ttext\nu1\ta\nu2\tb\n"), write("hyp.tsv", "id\ttext\nu1\ta\n")
    assert "'u2'" in run("score", *files, status=2).stderr
    assert "hyp lacks 1 utterance, counted as deletions" in run("score", *files, "--missing", "delete").stdout


def test_transcript_text_stays_text(run, write, tmp_path):
    files = write("ref.tsv", f"id\ttext\n@1\t{HOSTILE} not\n"), write("[bold]hyp.tsv", "id\ttext\n@1\tx\n")
    common = [*files, "--rules", "none", *ANALYSES, "--top", "1"]
    for arguments in (["score", *common], ["compare", *common, "--rules", "en", "--changes"]):
        output = run(*arguments, "--utterances", "each.csv", "--html", "page.html").stdout
        assert "[bold]hyp" in output
        assert "[red]x[/red] \\x1b[2J" in output
        assert "\x1b" not in output + (tmp_path / "page.html").read_text(encoding="utf-8")
    with (tmp_path / "each.csv").open(encoding="utf-8") as file:
        row = next(csv.DictReader(file))
    assert (row["id"], row["reference"][:5]) == ("'@1", "'=1+1")
    assert "\x1b" not in run("explain", HOSTILE, "x", "--rules", "none").stdout


def test_utterances_as_json_lines(run, corpus, tmp_path):
    run("score", *corpus, "--utterances", "each.jsonl")
    rows = list(map(json.loads, (tmp_path / "each.jsonl").read_text().splitlines()))
    assert (len(rows), rows[0]["id"], rows[0]["system"]) == (240, "s01-us-clean", "whisper-base")


def test_a_result_never_replaces_an_input(run, write):
    path = write("ref.tsv", "id\ttext\nu1\ta\n")
    assert "is an input" in run("score", path, path, "--utterances", path, status=2).stderr
