"""What every reader gives."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from normalizers.errors import InputError, first_few
from normalizers.formats.source import Source, file_name, repeats

Side: TypeAlias = Literal["reference", "hypothesis"]
Columns: TypeAlias = Mapping[str, Mapping[str, str]]
Value = TypeVar("Value")


@dataclass(frozen=True)
class Transcript:
    """Texts by id in input order, and other fields, such as the speaker, by column and id."""

    name: str
    texts: Mapping[str, str]
    columns: Columns = field(default_factory=dict)


@dataclass(frozen=True)
class Loaded:
    """A transcript, with what pairing must know: above all, where its ids come from."""

    source: Source
    texts: Mapping[str, str]
    columns: Columns = field(default_factory=dict)
    ids: Literal["written", "positions", "file", "folder"] = "written"
    system: str | None = None  # where the file itself names it

    def transcript(self, name: str | None = None) -> Transcript:
        return Transcript(name or self.system or file_name(self.source).stem, self.texts, self.columns)


class Piece(NamedTuple):
    """A part of a file: the texts in it, and how to write it again with other texts."""

    texts: Sequence[str]
    write: Callable[..., str]


def unchanged(line: str) -> Piece:
    return Piece((), lambda: line)


def one_recording(source: Source, parts: Iterable[str]) -> Loaded:
    return Loaded(source, {file_name(source).stem: joined(parts)}, ids="file")


def joined(parts: Iterable[str]) -> str:
    return " ".join(filter(None, map(str.strip, parts)))


def line_numbers(count: int) -> list[str]:
    return [sys.intern(str(number)) for number in range(1, count + 1)]


def by_id(source: Source, ids: Sequence[str], values: Iterable[Value]) -> dict[str, Value]:
    found = dict(zip(ids, values, strict=True))
    if len(found) < len(ids):
        raise InputError(
            f"{source} has repeated ids: {first_few(repeats(ids))}. Each utterance needs its own."
        )
    return found


class Column(Mapping[str, str]):
    """Most columns are never looked at, so each stays a list, at a quarter of the size, until it is."""

    def __init__(self, ids: Sequence[str], values: Sequence[object]) -> None:
        self._ids, self._values = ids, values

    @cached_property
    def _by_id(self) -> dict[str, str]:
        pairs = zip(self._ids, self._values, strict=True)
        return {key: text for key, value in pairs if value is not None and (text := str(value).strip())}

    def __getitem__(self, key: str) -> str:
        return self._by_id[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)

    def __repr__(self) -> str:
        return repr(self._by_id)
