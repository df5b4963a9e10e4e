"""CSV and TSV: the rows below the header."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from normalizers.formats import fields
from normalizers.formats.cells import Rows, join_cells, quoted_rows, tabbed_rows
from normalizers.formats.header import Header, find_header
from normalizers.formats.records import Records
from normalizers.formats.source import Source, doubt, fault, read_lines
from normalizers.formats.transcript import Loaded, Piece, Side, unchanged


def load(source: Source, side: Side) -> list[Loaded]:
    return records(source).side(side)


def records(source: Source, *wanted: str) -> Records:
    header, rows = _table(source, wanted)
    return Records(source, ((line, dict(zip(header.names, cells, strict=True))) for line, cells in rows))


def pieces(source: Source) -> Iterator[Piece]:
    header, rows = _table(source, ())
    if not header.names:
        return
    positions = [header.names.index(name) for name in fields.columns_to_rewrite(source, tuple(header.names))]

    def write(cells: list[str], *texts: str) -> str:
        for position, text in zip(positions, texts, strict=True):
            cells[position] = text
        return join_cells(cells, header.separator, all_quoted=header.quoted)

    yield from map(unchanged, header.lines)
    for _, cells in rows:
        yield Piece([cells[position] for position in positions], partial(write, cells))


def _table(source: Source, wanted: Sequence[str]) -> tuple[Header, Rows]:
    lines = read_lines(source)
    header, read_ahead = find_header(source, lines, wanted)
    body, first = chain(read_ahead, lines), len(header.lines) + 1
    if header.separator == "\t":
        rows = tabbed_rows(body, len(header.names), first, all_quoted=header.quoted)
    else:
        rows = quoted_rows(source, body, header.separator, first)
    return header, _full_rows(source, header, rows)


def _full_rows(source: Source, header: Header, rows: Rows) -> Rows:
    width, names, first_short = len(header.names), list(header.names), None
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
            if 0 < len(cells) < width:
                first_short = first_short or line
            cells = (cells + [""] * width)[:width]
        yield line, cells
    if first_short:
        doubt(f"{source}: some rows end early, first on line {first_short}. Missing cells are empty.")
