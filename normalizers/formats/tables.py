"""CSV and TSV: finds the header and the separator, and gives the rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from normalizers.formats import fields
from normalizers.formats.cells import Rows, join_cells, quoted_rows, split_header, tabbed_rows
from normalizers.formats.records import Records
from normalizers.formats.registry import format_of
from normalizers.formats.source import Source, doubt, fault, listed, read_lines
from normalizers.formats.transcript import Loaded, Piece, Side, unchanged

SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}
LINES_SEARCHED = 30
ID_AND_TEXT = re.compile(r"(?=\S*\d)\S+\t[^\t]*")


@dataclass(frozen=True)
class Header:
    lines: Sequence[str]  # with any title above it
    separator: str
    names: Sequence[str]

    @property
    def quoted(self) -> bool:
        return bool(self.lines) and '"' in self.lines[-1]


def load(source: Source, side: Side) -> list[Loaded]:
    return records(source).side(side)


def records(source: Source, *wanted: str) -> Records:
    header, rows = _table(source, wanted)
    return Records(source, ((line, dict(zip(header.names, cells, strict=True))) for line, cells in rows))


def pieces(source: Source) -> Iterator[Piece]:
    header, rows = _table(source, ())
    if not header.names:
        return
    positions = [header.names.index(name) for name in fields.columns_to_rewrite(source, header.names)]

    def write(cells: list[str], *texts: str) -> str:
        for position, text in zip(positions, texts, strict=True):
            cells[position] = text
        return join_cells(cells, header.separator, all_quoted=header.quoted)

    yield from map(unchanged, header.lines)
    for _, cells in rows:
        yield Piece([cells[position] for position in positions], partial(write, cells))


def _table(source: Source, wanted: Sequence[str]) -> tuple[Header, Rows]:
    lines = read_lines(source)
    seen: list[str] = []
    header = _find_header(source, lines, seen, wanted)
    body, first = chain(seen[len(header.lines) :], lines), len(header.lines) + 1
    if header.separator == "\t":
        rows = tabbed_rows(body, len(header.names), first, all_quoted=header.quoted)
    else:
        rows = quoted_rows(source, body, header.separator, first)
    return header, _full_rows(source, header, rows)


def _find_header(source: Source, lines: Iterator[str], seen: list[str], wanted: Sequence[str]) -> Header:
    """The first line with two known names. Failing that, the first with as many cells as those below."""
    known = fields.KNOWN | {
        fields.plain_name(name or "") for name in (source.id_column, source.text_column, *wanted)
    } - {""}
    separators = SEPARATORS[format_of(source)]
    candidates = []
    for line in chain(_through_blanks(lines), islice(lines, LINES_SEARCHED)):
        seen.append(line)
        for separator in separators if line.strip() else "":
            cells = split_header(line, separator)
            hits = sum(len(cell) < 100 and fields.plain_name(cell) in known for cell in cells)
            if hits > 1:
                return _header(source, list(seen), separator)
            candidates.append((len(seen), separator, hits, sum(map(bool, cells))))
    if not any(filled for *_, filled in candidates):
        return Header(list(seen), separators[0], [])
    if ID_AND_TEXT.fullmatch(seen[candidates[0][0] - 1]) and not (source.id_column or source.text_column):
        doubt(f"{source} has no header, so its two columns are read as id and text.")
        return Header([], "\t", ["id", "text"])
    # Below a row of several cells there is data, whatever words it holds.
    last = next(
        (
            end
            for end, separator, hits, filled in candidates
            if filled > 1 and (hits or separator == separators[0])
        ),
        len(seen),
    )
    above = [candidate for candidate in candidates if candidate[0] <= last]
    end, separator, *_ = max(
        above, key=lambda candidate: (candidate[2], candidate[3] > 1 and candidate[0] == last)
    )
    return _header(source, seen[:end], separator)


def _through_blanks(lines: Iterator[str]) -> Iterator[str]:
    for line in lines:
        yield line
        if line.strip():
            return


def _header(source: Source, lines: Sequence[str], separator: str) -> Header:
    cells = split_header(lines[-1], separator)
    names = [cell or f"column {position}" for position, cell in enumerate(cells, 1)]
    if len(set(names)) < len(names):
        repeated = sorted({name for name in names if names.count(name) > 1})
        raise fault(
            source, len(lines), f"the header repeats {listed(repeated)}. Give each column its own name."
        )
    if any(sum(map(bool, split_header(line, separator))) >= sum(map(bool, cells)) for line in lines[:-1]):
        doubt(f"{source}: the header is on line {len(lines)}, and the rows above it are left out.")
    return Header(lines, separator, names)


def _full_rows(source: Source, header: Header, rows: Rows) -> Rows:
    width, names, short = len(header.names), list(header.names), []
    for line, cells in rows:
        if not any(map(str.strip, cells)) and width != 1:  # in a lone column, it is an empty utterance
            continue
        if cells == names and width > 1:  # from tables joined end to end
            continue
        if len(cells) != width:
            if any(map(str.strip, cells[width:])) or (len(cells) == 1 and cells[0].split()[1:]):
                raise fault(
                    source,
                    line,
                    f"the header has {width} cells and this row has {len(cells)}. Separate cells with "
                    f"{header.separator!r}, and put quotes around a text that holds one.",
                )
            if 0 < len(cells) < width and len(short) < LINES_SEARCHED:
                short.append(line)
            cells = (cells + [""] * width)[:width]
        yield line, cells
    if short:
        doubt(f"{source}: some rows end early, first on line {short[0]}. Their last cells are read as empty.")
