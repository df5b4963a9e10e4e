import gzip
import io
import json
import os
import threading

import pytest

from normalizers.errors import InputError, InputWarning
from normalizers.formats import Source, read, read_corpus

SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
}


def cue(number, text):
    return f"{number}\n00:00:0{number},000 --> 00:00:0{number},900\n{text}\n\n"


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_format_however_it_is_saved(saved, samples, saving):
    for name, (content, texts) in samples.items():
        assert read(saved(name, SAVINGS[saving](content)).path).texts == texts, name


def test_every_format_compressed(saved, samples):
    for name, (content, texts) in samples.items():
        assert read(saved(name + ".gz", gzip.compress(content.encode())).path).texts == texts, name


def test_blank_lines_matter_only_in_plain_lines(saved, samples):
    for name, (content, texts) in samples.items():
        assert (read(saved(name, f"\n{content}\n \n").path).texts == texts) == (name != "a.txt"), name


def test_every_empty_file_is_refused(saved, samples):
    for name in samples:
        with pytest.raises(InputError, match="no utterances"):
            read(saved(name, "").path)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_other_encodings_must_be_named(saved, encoding):
    for text in ["café"] if encoding == "cp1252" else ["café", "cafe"]:
        path = saved("a.txt", text.encode(encoding)).path
        with pytest.raises(InputError, match=r"a\.txt.*--encoding"):
            read(path)
        assert read(path, encoding=encoding).texts == {"1": text}


def test_unicode_separators_do_not_end_a_line(saved, samples):
    for name in ("a.txt", "a.csv", "a.tsv", "text", "a.trn", "a.stm", "a.jsonl"):
        odd = "close\u2028\x85it" if name == "a.jsonl" else "close\u2028\x85\x0c\x1cit"
        texts = read(saved(name, samples[name][0].replace("close it", odd)).path).texts
        assert list(texts.values()) == [odd, "café"]


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("u1 café".encode()), "ascii"))
    transcript = read("-", format="kaldi")
    assert (transcript.name, transcript.texts) == ("stdin", {"u1": "café"})


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(tmp_path, samples):
    for name, (content, texts) in samples.items():
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        os.mkfifo(path)
        threading.Thread(target=path.write_bytes, args=[content.encode()], daemon=True).start()
        assert read(path).texts == texts


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.trn", "a (u1)\n{ ok / all right } (u2)", r"a\.trn, line 2: alternations"),
        ("a.trn", "{ok/@} (u2)", "line 1: alternations"),
        ("a.trn", "a {(u2)", "line 1: alternations"),
        ("a.trn", "no id", "line 1: a trn line ends"),
        ("a.trn", "a (u1)\nb (u1)", "repeated ids: 'u1'"),
        ("a.stm", ";;\nc A s 0 1 { a / b }", r"a\.stm, line 2: alternations"),
        ("a.stm", "c A s 5 1 a", "ends before it begins"),
        ("a.ctm", "c A * * <ALT_BEGIN>", "line 1: alternations"),
        ("a.ctm", "c A 1,5 1 a", "'1,5' should be a time"),
        ("a.ctm", "c A nan 1 a", "'nan' should be a time"),
        ("a.jsonl", '{"id": 1, "text": "a"}\n{"id": 2', "line 2: this is not JSON"),
        ("a.jsonl", '{"id": 1, "text": "a"}\n{"id": 2, "text": null}', "line 2: 'text' in row 2 is missing"),
        ("a.jsonl", '{"id": 1, "text": ["a"]}', "no string"),
        ("a.jsonl", '{"id": 1, "text": "\\ud800"}', "half of a character"),
        ("a.json", '{"u1": "a", "u1": "b"}', "repeated keys: 'u1'"),
        pytest.param("a.json", "[" * 100_000, "cannot be used", id="deep"),
        ("a.json", '{"jobName": "j", "status": "FAILED"}', "results.transcripts"),
        ("a.nlp", "token|case\na|b|c", "line 2"),
        ("a.srt", cue(1, "a") + "2\n00:00 --> 00:01\nlost\n", "line 7: this text is in no valid cue"),
        ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\na\n\nlost\n", "line 6: this text is in no valid cue"),
        ("a.vtt", "hello", "WEBVTT"),
        ("a.txt.gz", "not gzip", "Cannot read"),
    ],
)
def test_faults_are_named(saved, name, content, message):
    with pytest.raises(InputError, match=message):
        read(saved(name, content).path)


def test_wrong_options_are_named(saved, tmp_path):
    with pytest.raises(InputError, match="Did you mean 'kaldi'"):
        read(saved("a", "x").path, format="kaldy")
    with pytest.raises(InputError, match="no text encoding"):
        read(saved("a", "x").path, encoding="nope")
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        read(tmp_path / "absent")


@pytest.mark.parametrize(
    ("content", "format"),
    [
        ("u1 a\nu2 b", "kaldi"),
        ("a (u_1)\nb (u_2)", "trn"),
        ("id\ttext\na\tb", "tsv"),
        ('{"text": "a"}', "json"),
    ],
)
def test_plain_lines_that_look_like_more(saved, content, format):
    path = saved("a.txt", content).path
    with pytest.warns(InputWarning, match=f"--format {format}"):
        read(path)
    assert list(read(path, format="lines").texts.values()) == content.split("\n")


def test_speakers_are_kept(saved, samples):
    saved("utt2spk", "u1 ann\nu2 bob")
    for name in ("a.csv", "a.tsv", "a.stm", "text"):
        assert list(read(saved(name, samples[name][0]).path).columns["speaker"].values()) == ["ann", "bob"]
    trn = read(saved("a.trn", "*** it (uh) (ann_b-07)\n(bob_1)").path)
    assert trn.texts == {"ann_b-07": "*** it (uh)", "bob_1": ""}
    assert list(trn.columns["speaker"].values()) == ["ann_b", "bob"]


def test_lhotse_supervisions(saved):
    timing = {"recording_id": "r", "start": 0, "duration": 1}
    rows = [{"id": "u1", "text": "a", "custom": {"accent": "za"}} | timing, {"id": "u2"} | timing]
    with pytest.warns(InputWarning, match="without text.*'u2'"):
        transcript = read(saved("s.jsonl", "\n".join(map(json.dumps, rows))).path)
    assert (transcript.texts, transcript.columns["accent"]) == ({"u1": "a"}, {"u1": "za"})


def test_a_tag_that_starts_an_stm_segment_is_text_unless_declared(saved):
    with pytest.warns(InputWarning, match="<unk>"):
        assert list(read(saved("a.stm", "c A s 0 1 <unk> a").path).texts.values()) == ["<unk> a"]
    declared = ';; LABEL "male" "M" ""\nc A s 0 1 <male> <unk> a'
    assert list(read(saved("a.stm", declared).path).texts.values()) == ["<unk> a"]


@pytest.mark.parametrize(
    ("cues", "text"),
    [
        (["42", "", "7\n8"], "42 7 8"),
        (["a < b > c <unk> AT&T"], "a < b > c <unk> AT&T"),
        (["no", "no"], "no no"),
        (["\nlate", "one\n\ntwo"], "late one two"),
        (["<u>go</u> on", "go on", "go <u>on</u>", "<u>go</u> on", "go <u>on</u>"], "go on go on"),
    ],
)
def test_subtitle_text(saved, cues, text):
    content = "".join(cue(number, words) for number, words in enumerate(cues, 1))
    assert read(saved("a.srt", content).path).texts == {"a": text}


def test_rolling_captions_are_doubted(saved):
    with pytest.warns(InputWarning, match="rolling"):
        read(saved("a.srt", cue(1, "a\nb") + cue(2, "b\nc") + cue(3, "c\nd")).path)


def test_an_earnings_call_as_published(shared_data):
    folder = shared_data / "earnings21"
    files = ["ref/4366522.nlp", "amazon/4366522.nlp", "rev-kaldi/4366522.ctm"]
    reference, *hypotheses = (Source(folder / "raw" / name) for name in files)
    truth, (amazon, kaldi) = read_corpus(reference, hypotheses)
    assert truth.texts["4366522"] == read(folder / "ref.tsv").texts["4366522"]
    assert amazon.texts["4366522"] == read(folder / "amazon.tsv").texts["4366522"]
    assert kaldi.texts["4366522"].startswith("ladies and gentlemen")
