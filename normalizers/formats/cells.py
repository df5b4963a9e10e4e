"""Splits the lines of a table into cells, and joins them again."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from normalizers.formats.source import Source, doubt, fault

Rows: TypeAlias = Iterator[tuple[int, list[str]]]  # a line number and its cells

LONGEST_CELL = 2**31 - 1  # the default of 131,072 characters is less than three hours of speech
MOST_LINES_IN_CELL = 200
QUOTED = re.compile(r'"(?:[^"]|"")*+"')
OPEN_QUOTE = re.compile(r'(?:^|\t)"(?:[^"\t]|"")*+\Z')


def quoted_rows(source: Source, lines: Iterable[str], separator: str, first: int) -> Rows:
    """CSV, in which a quote that starts a cell must end it."""
    csv.field_size_limit(LONGEST_CELL)
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    row_inside = re.compile(rf"\n[^\s{separator}]+[{separator}]\S")
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1 and any(map(row_inside.search, cells)):
                doubt(f"{source}, line {first + done}: a quoted cell takes in what looks like other rows.")
            yield first + done, cells
            done = reader.line_num
    except csv.Error:
        remedy = 'Put the whole cell in quotes, and write each quote inside it as "".'
        raise fault(source, first + done, f"a quote opens a cell and does not end it. {remedy}") from None


def tabbed_rows(lines: Iterator[str], width: int, first: int, *, all_quoted: bool) -> Rows:
    """TSV. A quote is text, unless a spreadsheet had to add it: around a quote, a tab or a line break."""
    ahead: deque[str] = deque()
    number = first
    while (line := ahead.popleft() if ahead else next(lines, None)) is not None:
        if '"' in line:
            line = _with_continuation(line, ahead, lines, width)
            yield number, _unquoted_cells(line, width, all_quoted)
            number += line.count("\n")
        else:
            yield number, line.split("\t")
        number += 1


def split_header(line: str, separator: str) -> list[str]:
    csv.field_size_limit(LONGEST_CELL)
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


def join_cells(cells: Sequence[str], separator: str, *, all_quoted: bool) -> str:
    def written(cell: str) -> str:
        misread = QUOTED.fullmatch(cell) and '""' in cell[1:-1] if separator == "\t" else '"' in cell
        needed = all_quoted or misread or separator in cell or "\n" in cell
        return '"' + cell.replace('"', '""') + '"' if needed else cell

    return separator.join(map(written, cells)) or ('""' if separator != "\t" else "")


def _with_continuation(line: str, ahead: deque[str], lines: Iterator[str], width: int) -> str:
    """Takes in further lines only if they close the quote and make one row, so no row is swallowed."""
    whole, taken = line, 0
    while width > 1 and OPEN_QUOTE.search(whole) and whole.count("\t") < width and taken < MOST_LINES_IN_CELL:
        if taken == len(ahead):
            if (following := next(lines, None)) is None:
                return line
            ahead.append(following)
        whole, taken = f"{whole}\n{ahead[taken]}", taken + 1
    cells = whole.split("\t")
    if len(cells) != width or not all(QUOTED.fullmatch(cell) for cell in cells if "\n" in cell):
        return line
    for _ in range(taken):
        ahead.popleft()
    return whole


def _unquoted_cells(line: str, width: int, all_quoted: bool) -> list[str]:
    cells = line.split("\t")
    if any(cells[width:]):
        csv.field_size_limit(LONGEST_CELL)
        try:
            return next(csv.reader([line], delimiter="\t", strict=True))
        except csv.Error:
            return cells
    return [
        cell[1:-1].replace('""', '"')
        if QUOTED.fullmatch(cell) and (all_quoted or '"' in cell[1:-1] or "\n" in cell)
        else cell
        for cell in cells
    ]
