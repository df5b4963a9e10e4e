"""sclite's trn: the words, then the id in round brackets."""

import re
import sys
from collections.abc import Iterator
from functools import partial

from normalizers.formats.source import Source, fault, read_lines
from normalizers.formats.transcript import Column, Loaded, Piece, Side, by_id, unchanged

ALTERNATION = re.compile(r"\{(?:[^{}/]*/|\s|$)")
NO_ALTERNATIONS = "alternations such as { a / b } are not supported. Keep one of the branches."


def load(source: Source, side: Side) -> list[Loaded]:
    ids, texts = [], []
    for key, text in _parsed(source):
        if key:
            ids.append(sys.intern(key))
            texts.append(text)
    speakers = [sys.intern(key.partition("-" if "-" in key else "_")[0]) for key in ids]
    return [Loaded(source, by_id(source, ids, texts), {"speaker": Column(ids, speakers)})]


def pieces(source: Source) -> Iterator[Piece]:
    for key, text in _parsed(source):
        yield Piece([text], partial(_line, key)) if key else unchanged(text)


def refuse_alternations(source: Source, number: int, text: str) -> None:
    if ALTERNATION.search(text):
        raise fault(source, number, NO_ALTERNATIONS)


def _parsed(source: Source) -> Iterator[tuple[str, str]]:
    """The id and text of each line. A comment or blank line has no id."""
    for number, line in enumerate(read_lines(source), 1):
        content = line.strip()
        text, bracket, rest = content.rpartition("(")
        key = rest[:-1].strip() if bracket and rest.endswith(")") else ""
        # With an id, a line that starts with ** is speech: recognizers mask words that way.
        if not content or content.startswith(";;") or (content.startswith("**") and not key):
            yield "", line
        elif not key:
            raise fault(source, number, "a trn line ends with its id in brackets: close the gate (ann_07)")
        else:
            refuse_alternations(source, number, text)
            yield key, text.strip()


def _line(key: str, text: str) -> str:
    return f"{text} ({key})".lstrip()
