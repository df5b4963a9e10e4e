"""Kaldi's `text`: an id, whitespace, the words."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from normalizers.formats.source import Source, read_lines
from normalizers.formats.transcript import Column, Loaded, Piece, Side, by_id, unchanged


def load(source: Source, side: Side) -> list[Loaded]:
    ids, texts = _read(source)
    path, columns = Path(source.path), {}
    if side == "reference" and path.name == "text" and (speakers := path.with_name("utt2spk")).is_file():
        speaker_ids, names = _read(replace(source, path=speakers))
        columns["speaker"] = Column(speaker_ids, list(map(sys.intern, names)))
    return [Loaded(source, by_id(source, ids, texts), columns)]


def pieces(source: Source) -> Iterator[Piece]:
    for line in read_lines(source):
        if line.strip():
            key, text = _split(line)
            separator = "\t" if line.startswith(key + "\t") else " "
            yield Piece([text], partial(_line, key + separator))
        else:
            yield unchanged(line)


def _read(source: Source) -> tuple[list[str], list[str]]:
    ids, texts = [], []
    for key, text in map(_split, filter(str.strip, read_lines(source))):
        ids.append(sys.intern(key))
        texts.append(text)
    return ids, texts


def _split(line: str) -> tuple[str, str]:
    key, *text = line.strip().split(None, 1)
    return key, "".join(text)


def _line(start: str, text: str) -> str:
    return (start + text).rstrip(" ")
