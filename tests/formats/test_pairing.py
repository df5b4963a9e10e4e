import json

import pytest

from normalizers.errors import InputError, InputWarning
from normalizers.formats import Source, read_corpus


def jsonl(*rows):
    return "\n".join(map(json.dumps, rows))


def texts(reference, *hypotheses, **options):
    truth, systems = read_corpus(reference, hypotheses, **options)
    return truth.texts, {system.name: system.texts for system in systems}


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        (("r.txt", "a\nb"), ("h.txt", "a"), r"r\.txt has 2 lines and .*h\.txt has 1"),
        (("r.txt", "a\nb"), ("h.txt", "a\nb\n\n"), "ends in blank lines"),
        (("r.txt", "a\nb"), ("h.csv", "id,text\n0,a\n1,b"), r"r\.txt has none"),
        (("r.csv", "clip,text\nx,a\ny,b"), ("h.csv", "clip,text\ny,b\nx,a"), "different orders by 'clip'"),
    ],
)
def test_rows_that_may_be_mispaired_are_refused(saved, reference, hypothesis, message):
    with pytest.raises(InputError, match=message):
        texts(saved(*reference), saved(*hypothesis))


def test_a_table_without_ids_pairs_by_position(saved):
    with pytest.warns(InputWarning, match="by position"):
        truth, systems = texts(saved("r.csv", "clip,text\nx,a\ny,b"), saved("h.txt", "a\nb"))
    assert truth == systems["h"]


def test_one_recording_files_pair_with_each_other(saved, samples):
    files = [("one.txt", "close it\ncafé"), ("two.ctm", samples["a.ctm"][0])]
    files += [
        (f"x{n}{name[-5:]}", content)
        for n, (name, (content, want)) in enumerate(samples.items())
        if "a" in want
    ]
    sources = [saved(*file) for file in files]
    for reference in sources:
        truth, systems = texts(reference, *sources)
        assert list(truth.values()) == ["close it café"]
        assert list(systems.values()) == [truth] * len(sources)


def test_different_ids_are_left_for_the_scorer(saved):
    assert texts(saved("r.kaldi", "u1 a"), saved("h.kaldi", "U1 a")) == ({"u1": "a"}, {"h": {"U1": "a"}})


def test_sclite_ids_ignore_case(saved):
    assert texts(saved("r.trn", "a (U1)\nb (u2)"), saved("h.trn", "a (u1)"))[1] == {"h": {"U1": "a"}}


def test_folders_pair_by_stem(saved, tmp_path):
    for name, content in [("a.txt", "x\ny"), ("b.txt", "z"), (".DS_Store", b"\0"), ("a.wav", b"\0")]:
        saved(f"ref/{name}", content)
    saved("v1.5/a.json", '{"text": " x y"}')
    saved("v1.5/b.wav.txt", "")
    hypothesis = Source(tmp_path / "v1.5")
    assert texts(Source(tmp_path / "ref"), hypothesis) == (
        {"a": "x y", "b": "z"},
        {"v1.5": {"a": "x y", "b": ""}},
    )
    manifest = saved("m.jsonl", jsonl(*({"audio_filepath": f"/d/{n}.wav", "text": ""} for n in "ab")))
    assert texts(manifest, hypothesis)[1] == {"v1.5": {"/d/a.wav": "x y", "/d/b.wav": ""}}
    saved("v1.5/a.txt", "x")
    with pytest.raises(InputError, match=r"repeated id 'a'.*--format"):
        texts(manifest, hypothesis)
    assert texts(Source(tmp_path / "ref"), Source(hypothesis.path, "whisper"))[1] == {"v1.5": {"a": "x y"}}


def test_segments_join_to_meet_a_whole_recording(saved):
    with pytest.warns(InputWarning, match="joined by recording"):
        found = texts(saved("r.stm", "c A s 10 11 b\nc A s 9 10 a"), saved("h.json", '{"text": "a b"}'))
    assert found == ({"c": "a b"}, {"h": {"c": "a b"}})


def test_system_names_are_unique(saved):
    sources = [saved(name, "a") for name in ["x/h.txt", "y/h.txt", "z.txt", "z.txt", "w.txt", "w.lines"]]
    assert list(texts(sources[0], *sources)[1]) == ["x/h", "y/h", "z", "z (2)", "w.txt", "w.lines"]


def test_a_manifest_holds_both_sides(saved):
    row = {"audio_filepath": "a.wav", "text": "r", "pred_text": "h", "duration": None}
    manifest = saved("m.json", jsonl(row | {"offset": 0}, row | {"offset": 2}))
    expected = ({"a.wav": "r", "a.wav@2.0": "r"}, {"m": {"a.wav": "h", "a.wav@2.0": "h"}})
    assert texts(manifest) == texts(manifest, manifest) == expected


def test_each_model_is_a_system_and_a_missing_prediction_stays_missing(saved):
    rows = [
        {"id": 1, "text": "r", "pred_text_A": "a"},
        {"id": 2, "text": "r", "pred_text_A": None, "pred_text_b": ""},
    ]
    assert texts(saved("m.jsonl", jsonl(*rows)))[1] == {"A": {"1": "a"}, "b": {"2": ""}}


def test_a_table_holds_both_sides(saved):
    assert texts(saved("t.csv", "Reference,Hypothesis\nr,h")) == ({"1": "r"}, {"t": {"1": "h"}})
    table = saved("t.csv", "gold,x,y\nr,a,b")
    assert texts(table, ref_column="gold", hyp_column=["x", "y"])[1] == {"x": {"1": "a"}, "y": {"1": "b"}}
    for source in (saved("t.csv", "id,text\n1,r"), saved("t.txt", "r")):
        with pytest.raises(InputError, match="hypothesis"):
            texts(source)


def test_chunks_are_joined(saved):
    def chunk(index, words, text="a b"):
        return {
            "audio_filepath": "s",
            "parent_id": "p",
            "chunk_index": index,
            "text": text,
            "pred_text": words,
        }

    whole = {"audio_filepath": "w", "text": "c", "pred_text": "d"}
    found = texts(saved("m.jsonl", jsonl(chunk(1, "b"), whole, chunk(0, "a"))))
    assert found == ({"p": "a b", "w": "c"}, {"m": {"p": "a b", "w": "d"}})
    with pytest.warns(InputWarning, match="chunks are missing"):
        texts(saved("m.jsonl", jsonl(chunk(0, "a"), chunk(2, "b"))))
    for second, message in [(chunk(0, "b"), "repeated chunk_index"), (chunk(1, "b", "x"), "differ")]:
        with pytest.raises(InputError, match=message):
            texts(saved("m.jsonl", jsonl(chunk(0, "a"), second)))
