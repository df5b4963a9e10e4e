import csv
import io
import random

import pytest

from normalizers.errors import InputError, InputWarning
from normalizers.formats import read, read_annotations, read_groups


@pytest.mark.parametrize(
    "content",
    [
        "id;text\nu1;a, b\nu2;c",
        'ID, Text\nu1, "a, b"\nu2, c',
        'sep=,\nText,\n\nid,text\n,\nu1,"a, b",\nid,text\nu2,c',
        ',Utt ID,Transcript\n0,u1,"a, b"\n1,u2,c',
        "Results, week 3\nid\ttext\nu1\ta, b\nu2\tc",
        '"id"\t"text"\n"u1"\t"a, b"\n"u2"\t"c"',
        "client_id\tpath\tsentence\nx\tu1\ta, b\nx\tu2\tc",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_tables_as_people_save_them(saved, name, content):
    assert read(saved(name, content).path).texts == {"u1": "a, b", "u2": "c"}


def test_stray_quotes_in_tsv_are_text(saved):
    texts = ['"open', "plain", 'close"', '"whole"', '"a" and "b"', '5" nail', '"', "file, audio, text"]
    content = "clip\ttext\n" + "".join(f"u{n}\t{text}\n" for n, text in enumerate(texts))
    assert list(read(saved("a.tsv", content).path).texts.values()) == texts


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.tsv", "\t")])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_what_the_csv_module_writes_is_read_back(saved, name, separator, quoting):
    rng = random.Random(1)
    texts = {
        f"u{n}": "a" + "".join(rng.choices(["b", " ", '"', ", ", "\n ", ";"], k=n % 7)) for n in range(300)
    }
    texts |= {"long": "word " * 50_000, "tab": "a\tb"}
    out = io.StringIO()
    rows = [("id", "text", "speaker"), *((key, text, "s") for key, text in texts.items())]
    csv.writer(out, delimiter=separator, quoting=quoting).writerows(rows)
    assert read(saved(name, out.getvalue()).path).texts == texts


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,text\nu1,a, b", "line 2: the header has 2 cells and this row has 3"),
        ("a.tsv", "id\ttext\nu1 a b", "line 2: the header has 2 cells and this row has 1"),
        ("a.csv", 'id,text\nu1,"a\nu2,b', "line 2: a quote opens"),
        ("a.csv", "id,text\nu1,a\n,b", "line 3: 'id' is empty"),
        ("a.csv", "id,text\nu1,a\nu1,b", "repeated ids: 'u1'"),
        ("a.csv", "id,text,text\nu1,a,b", "repeats 'text'"),
        ("a.csv", "clip,said\nu1,text", "it has 'clip', 'said'.*--text-column"),
        ("a.csv", "id,text,reference\nu1,a,b", "several text columns"),
        ("a.csv", "id,text\n", "no utterances"),
    ],
)
def test_faults_are_named(saved, name, content, message):
    with pytest.raises(InputError, match=message):
        read(saved(name, content).path)


@pytest.mark.parametrize(
    ("name", "content", "message", "texts"),
    [
        ("a.tsv", "u1\ta\nu2\tb", "no header", {"u1": "a", "u2": "b"}),
        ("a.tsv", 'id\ttext\nu1\t"a\nu2\nu3\tb"', "end early", {"u1": '"a', "u2": "", "u3": 'b"'}),
        ("a.csv", 'id,text\nu1,"a\nu2,b"', "looks like other rows", {"u1": "a\nu2,b"}),
        ("a.csv", "u0,a\nid,text\nu1,b", "rows above it", {"u1": "b"}),
    ],
)
def test_doubts_are_voiced(saved, name, content, message, texts):
    with pytest.warns(InputWarning, match=message):
        assert read(saved(name, content).path).texts == texts


def test_column_options(saved):
    path = saved("a.csv", "Clip No,Said,text\n007,a,b").path
    transcript = read(path, id_column="clip_no", text_column="said")
    assert (transcript.texts, transcript.columns) == ({"007": "a"}, {"text": {"007": "b"}})
    with pytest.raises(InputError, match=r"no column 'nope'.*--id-column"):
        read(path, id_column="nope")


def test_annotations(saved):
    table = "id\tannotator\ttext\nu1\tann\ta\nu1\tbob\t\n"
    assert read_annotations(saved("pipe", table)) == [("u1", "ann", "a"), ("u1", "bob", "")]
    with pytest.raises(InputError, match="no column 'annotator'"):
        read_annotations(saved("a.tsv", "id\ttext\nu1\ta"))


def test_groups(saved):
    table = "Groups\nid;accent\nu1; za \nu2;\n"
    assert read_groups(saved("a.csv", table)) == {"accent": {"u1": "za"}}
    assert read_groups(saved("utt2spk", "u1 ann")) == {"speaker": {"u1": "ann"}}
    with pytest.raises(InputError, match="repeated ids: 'u1'"):
        read_groups(saved("a.csv", table + "u1;uk"))
    with pytest.raises(InputError, match="nothing but ids"):
        read_groups(saved("a.csv", "id,accent,\nu1,,"))
