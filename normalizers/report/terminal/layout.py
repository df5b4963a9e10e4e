"""The few shapes of terminal output. All text passes through here, so none is read as markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from rich import box
from rich.table import Table
from rich.text import Text

from normalizers.report.escaping import visible

Blocks: TypeAlias = Iterator[Table | Text]
NOTHING = "(nothing)"


def line(text: str = "", style: str = "") -> Text:
    return Text(visible(text), style)


def heading(text: str) -> Blocks:
    yield line()
    yield line(text, "bold")


def note(text: str) -> Text:
    return line(text, "dim")


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A header that starts with > is over a column of figures. A < only keeps it from that."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for header in headers:
        justify = "right" if header.startswith(">") else "left"
        made.add_column(line(header[1:] if header[:1] in "<>" else header), justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in rows:
        made.add_row(*(line(f"{cell:,}" if isinstance(cell, int) else str(cell)) for cell in row))
    return made


def clipped(text: str, width: int = 40) -> str:
    if len(text) <= width:
        return text or NOTHING
    return f"{text[: width - 3].rstrip()}..."


def rest(total: int, shown: int) -> Blocks:
    if total > shown:
        yield note(f"{total - shown:,} more: raise --top, or use --json.")
