"""Finds a table's header and separator, below any title."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from normalizers.errors import first_few
from normalizers.formats import fields
from normalizers.formats.cells import split_header
from normalizers.formats.registry import format_of
from normalizers.formats.source import Source, doubt, fault, repeats

SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}  # the usual one first
LINES_SEARCHED = 30
LONGEST_NAME = 100
ID_AND_TEXT = re.compile(r"(?=\S*\d)\S+\t[^\t]*")


@dataclass(frozen=True)
class Header:
    lines: Sequence[str]  # with any title above it
    separator: str
    names: Sequence[str]

    @property
    def quoted(self) -> bool:
        """Whether the program that wrote the table puts quotes around every cell."""
        return bool(self.lines) and '"' in self.lines[-1]


class Candidate(NamedTuple):
    line: int
    separator: str
    known_names: int
    has_several_cells: bool


def find_header(source: Source, lines: Iterator[str], wanted: Iterable[str]) -> tuple[Header, list[str]]:
    """The first line with two known names, or else the likeliest; and the rows that were read past it."""
    asked = filter(None, (source.id_column, source.text_column, *wanted))
    known = fields.KNOWN.union(map(fields.plain_name, asked))
    separators = SEPARATORS[format_of(source)]
    seen: list[str] = []
    candidates: list[Candidate] = []
    for line in lines:
        seen.append(line)
        for separator in separators if line.strip() else "":
            cells = list(filter(None, split_header(line, separator)))
            count = sum(len(cell) < LONGEST_NAME and fields.plain_name(cell) in known for cell in cells)
            if count > 1:
                return _header(source, seen, separator), []
            candidates.append(Candidate(len(seen), separator, count, len(cells) > 1))
            if count and len(cells) > 1 and separator == separators[0]:
                separators = separator  # so that a comma in a later text cannot make a header of it
                break
        if candidates and len(seen) > candidates[0].line + LINES_SEARCHED:
            break
    if not candidates:
        return Header(seen, separators[0], []), []
    if ID_AND_TEXT.fullmatch(seen[candidates[0].line - 1]) and not (source.id_column or source.text_column):
        doubt(f"{source} has no header, so its two columns are read as id and text.")
        return Header([], "\t", ["id", "text"]), seen
    best = _likeliest(candidates)
    return _header(source, seen[: best.line], best.separator), seen[best.line :]


def _likeliest(candidates: Sequence[Candidate]) -> Candidate:
    usual = candidates[0].separator
    rows = [c for c in candidates if c.has_several_cells and (c.known_names or c.separator == usual)]
    # Below the first row of several cells there is data, whatever words it holds.
    above = [c for c in candidates if not rows or c.line <= rows[0].line]
    return max(above, key=lambda candidate: (candidate.known_names, candidate in rows))


def _header(source: Source, lines: Sequence[str], separator: str) -> Header:
    cells = split_header(lines[-1], separator)
    names = [cell or f"column {position}" for position, cell in enumerate(cells, 1)]
    if repeated := repeats(names):
        raise fault(
            source, len(lines), f"the header repeats {first_few(repeated)}. Rename one of the columns."
        )
    if any(sum(map(bool, split_header(line, separator))) >= sum(map(bool, cells)) for line in lines[:-1]):
        doubt(f"{source}: the header is on line {len(lines)}, and the rows above it are left out.")
    return Header(lines, separator, names)
