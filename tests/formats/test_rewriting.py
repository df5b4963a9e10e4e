import gzip
import io
import os
from itertools import islice

import pytest

from normalizers.errors import InputError
from normalizers.formats import Source, atomic_output, rewrite


def upper(texts):
    return map(str.upper, texts)


def upper_reading_ahead(texts):
    texts = iter(texts)
    while batch := list(islice(texts, 3)):
        yield from upper(batch)


@pytest.mark.parametrize("transform", [upper, upper_reading_ahead])
@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.txt", "a\n\nb", "A\n\nB"),
        ("text", "u1 a b\nu2\nu3\tc", "u1 A B\nu2\nu3\tC"),
        ("a.trn", ";; c\na (uh) (u1)\n(u2)", ";; c\nA (UH) (u1)\n(u2)"),
        ("a.stm", "c a s 0 1.50 <o,f> x", "c a s 0 1.50 <o,f> X"),
        ("a.csv", 'title\nid;text;note\nu1;"a;b";"x""y"', 'title\nid;text;note\nu1;"A;B";"x""y"'),
        ("a.tsv", 'id\tref\thyp\nu1\t"a\tb 5"', 'id\tref\thyp\nu1\t"A\tB 5"'),
        (
            "a.jsonl",
            '{"id": "u", "text": "é", "pred_text": "b"}',
            '{"id": "u", "text": "É", "pred_text": "B"}',
        ),
        ("a.jsonl", '{"text": "a", "x": {"y": [1.5]}}', '{"text": "A", "x": {"y": [1.5]}}'),
        (
            "a.json",
            '{"id": 1, "supervisions": [{"text": "a"}]}',
            '{"id": 1, "supervisions": [{"text": "A"}]}',
        ),
        ("a.json", '{"text": " a", "segments": []}', "A"),
        ("a.ctm", "c A 0 1 a\nd A 0 1 b", "c\tA\nd\tB"),
    ],
)
def test_only_the_text_changes(saved, transform, name, before, after):
    assert "".join(rewrite(saved(name, before), transform)) == after + "\n"


def test_a_named_column_is_the_only_one_changed(saved):
    source = saved("a.csv", "said,text\na,b", text_column="said")
    assert list(rewrite(source, upper)) == ["said,text\n", "A,b\n"]


@pytest.mark.parametrize(
    ("format", "lines"),
    [(None, "a\n"), ("kaldi", "u1 a\n"), ("csv", "id,text\nu1,a\n"), ("jsonl", '{"text": "a"}\n')],
)
def test_a_line_comes_out_before_more_is_read(monkeypatch, format, lines):
    class OpenPipe(io.BytesIO):
        def read1(self, size=-1):
            return super().read1(size) or pytest.fail("waited for more input")

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(OpenPipe(lines.encode())))
    assert "A" in "".join(islice(rewrite(Source("-", format), upper), lines.count("\n")))


def test_output_may_name_the_input(saved):
    source = saved("a.txt.gz", gzip.compress("é\n".encode()))
    source.path.chmod(0o600)
    mode = source.path.stat().st_mode
    with atomic_output(source.path) as output:
        output.writelines(rewrite(source, upper))
    assert gzip.decompress(source.path.read_bytes()).decode() == "É\n"
    assert source.path.stat().st_mode == mode


def test_a_failure_leaves_the_file_as_it_was(saved, tmp_path):
    source = saved("a.trn", "a (u1)\nno id")
    with pytest.raises(InputError, match="line 2"), atomic_output(source.path) as output:
        output.writelines(rewrite(source, upper))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["a (u1)\nno id"]


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_stays_a_link(saved, tmp_path):
    target, link = saved("a.txt", "old").path, tmp_path / "link"
    link.symlink_to(target)
    with atomic_output(link) as output:
        output.write("new")
    assert link.is_symlink() and target.read_text() == "new"


def test_a_path_that_cannot_be_written(tmp_path):
    for path in (tmp_path, tmp_path / "absent" / "a.txt"):
        with pytest.raises(InputError, match="Cannot write"), atomic_output(path):
            pass
