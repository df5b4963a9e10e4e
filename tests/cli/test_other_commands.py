import pytest

TABLE = "id\tannotator\ttext\n" + "".join(
    f"u{clip}\t{name}\t{text}\n"
    for clip in range(3)
    for name, text in (("ann", "The cat sat."), ("bob", "the cat sat"), ("cy", "a cat sat down"))
)


def test_explain_wraps_and_reads_without_colour(run):
    lines = run(
        "explain", "we saw it " * 12 + "in 2021", "we saw it " * 12 + "on two thousand twenty one"
    ).stdout
    alignment = lines[lines.index("\nREF ") :].splitlines()
    assert sum(line.startswith("REF ") for line in alignment) == 2
    assert ["S", "r"] in [line.split() for line in alignment]


def test_explain_json(run_json):
    result = run_json("explain", "Dr. Lee", "doctor lee")
    assert result["texts"][0]["stages"][0]["rewrites"] == [{"rule": "dr", "before": "Dr.", "after": "Doctor"}]
    assert result["utterance"]["errors"] == 0


def test_a_shown_rule_file_has_the_same_hash(run, run_json, write):
    shown = write("en.yaml", run("rules", "show", "en-digits").stdout)
    hashes = (
        run_json("rules", "check", name)["signature"].split("hash:")[1] for name in (shown, "en-digits")
    )
    assert len(set(hashes)) == 1


def test_rules_list(run_json):
    assert {"en.yaml", "none.yaml"} < {entry["name"] for entry in run_json("rules", "list")["rules"]}


def test_a_failing_example_exits_with_1_and_a_bad_file_with_2(run, write):
    failing = write("a.yaml", "extends: en\nexamples:\n  - same: [cat, dog]\n")
    assert "a.yaml:3" in run("rules", "check", failing, status=1).stdout
    assert "b.yaml:1" in run("rules", "check", write("b.yaml", "extend: en\n"), status=2).stderr


def test_suggested_rules_load_and_remove_the_errors(run, run_json, write):
    files = write("ref.txt", "strong cash flow\n" * 3), write("hyp.txt", "strong cashflow\n" * 3)
    write("mine.yaml", "extends: basic\n")
    write("more.yaml", run("suggest", *files, "--rules", "mine.yaml").stdout)
    assert run_json("score", *files, "--rules", "more.yaml")["systems"][0]["errors"] == 0


def test_agree(run, run_json, write, tmp_path):
    path = write("crowd.tsv", TABLE)
    worst = run_json("agree", path)["annotators"][-1]
    assert (worst["name"], worst["utterances"], worst["estimated_wer"]) == ("cy", 3, pytest.approx(2 / 3))
    assert "3 of 3 utterances" in run("agree", path, "--html", "agree.html").stdout
    assert "<svg" in (tmp_path / "agree.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("method", "text"), [("vote", "the cat sat"), ("longest", "a cat sat down")])
def test_consensus(run, write, method, text):
    output = run("consensus", write("crowd.tsv", TABLE), "--method", method).stdout
    assert output.splitlines()[:2] == ["id\ttext", f"u0\t{text}"]


def test_bounds(run, run_json, write):
    hypothesis = write("hyp.tsv", "id\ttext\nu0\tthe cat sit\nu1\tthe cat sat\nu2\tthe cat sat\n")
    corrected = write(
        "fixed.tsv", "id\tannotator\ttext\n" + "".join(f"u{n}\tdi\tthe cat sat\n" for n in range(3))
    )
    arguments = ["bounds", hypothesis, "--scratch", write("crowd.tsv", TABLE), "--corrected", corrected]
    result = run_json(*arguments)
    assert (result["lower"], result["upper"]) == pytest.approx((1 / 9, 9 / 30))
    assert "an estimate" in run(*arguments, "--html", "bounds.html").stdout


def test_check_names_a_key_that_cannot_match_and_a_forgotten_value(run, write):
    rules = "extends: en\nstages:\n  - use: replace\n    words:\n      wi fi: wifi\n      Wi-Fi: {}\n"
    warned = run("rules", "check", write("a.yaml", rules.format("wifi"))).stderr
    assert "'Wi-Fi' does not match itself" in warned
    assert warned.count("Warning") == 1
    assert "b.yaml:6" in run("rules", "check", write("b.yaml", rules.format("")), status=2).stderr


def test_explain_takes_a_text_that_starts_with_a_dash(run):
    assert "; minus five fifty" in run("explain", "-$5.50").stdout


def test_no_command_writes_over_its_input(run, write):
    table = write("crowd.tsv", TABLE)
    for arguments in (
        ["agree", table, "--html"],
        ["consensus", table, "-o"],
        ["suggest", table, table, "-o"],
    ):
        assert "is an input" in run(*arguments, table, status=2).stderr
    assert table.read_text() == TABLE
