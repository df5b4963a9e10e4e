"""Results to stdout or a file, and progress to stderr."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from normalizers.formats import atomic_output
from normalizers.report.escaping import visible

if TYPE_CHECKING:
    from rich.console import Console

    from normalizers.analysis.scores import Progress
    from normalizers.report.terminal.layout import Blocks

NARROWEST = 80  # in less, Rich would break figures in two
UNLIMITED_WIDTH = 10_000


def write(chunks: Iterable[str], path: str | None = None, *, flush: bool = False) -> None:
    """Data as it is, unless a terminal would obey it."""
    if path and path != "-":
        with atomic_output(path) as stream:
            stream.writelines(chunks)
        return
    if sys.stdout.isatty():
        chunks = (visible(chunk, keep="\t\n") for chunk in chunks)
    for chunk in chunks:
        sys.stdout.write(chunk)
        if flush:
            sys.stdout.flush()


def write_json(result: object, path: str | None = None) -> None:
    from normalizers.report.as_json import dumps

    write([dumps(result), "\n"], path)


def console() -> "Console":
    from rich.console import Console

    # A pipe or a log has no edge to wrap at.
    columns = max(shutil.get_terminal_size().columns, NARROWEST) if sys.stdout.isatty() else UNLIMITED_WIDTH
    return Console(width=columns)


def show(blocks: "Blocks") -> None:
    from rich.text import Text

    screen = console()
    with screen.capture() as captured:
        for block in blocks:
            screen.print(block, soft_wrap=isinstance(block, Text))
    sys.stdout.writelines(f"{line.rstrip()}\n" for line in captured.get().splitlines())


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[str], "Progress | None"]]:
    """Gives a function that starts a named step and returns its counter. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)

        def start(name: str) -> Callable[[int], None]:
            bar.reset(task, description=name.replace("_", " "))
            return lambda done: bar.advance(task, done)

        yield start
