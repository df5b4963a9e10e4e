"""Changes the text of a file and keeps the rest."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee

from normalizers.errors import InputError
from normalizers.formats import plain
from normalizers.formats.reading import load
from normalizers.formats.registry import format_of, reader
from normalizers.formats.source import Source
from normalizers.formats.transcript import Piece


def rewrite(source: Source, transform: Callable[[Iterable[str]], Iterable[str]]) -> Iterator[str]:
    """The output line by line, with line endings. `transform` gives one text for each, in order."""
    if format_of(source) == "lines" and _keeps_format(source):
        for text in transform(plain.texts(source)):
            yield text + "\n"
        return
    ahead, behind = tee(reader(source).pieces(source) if _keeps_format(source) else _as_text(source))
    changed = iter(transform(text for piece in ahead for text in piece.texts))
    for piece in behind:
        yield piece.write(*[next(changed) for _ in piece.texts]) + "\n"
    next(changed, None)  # lets the transform finish and clean up


def check_rewrite(sources: Sequence[Source], output: str | None) -> None:
    """Refuses what would lose data, or give a file that reads back wrongly."""
    if len(sources) > 1 and (table := next((s for s in sources if format_of(s) in ("csv", "tsv")), None)):
        raise InputError(
            f"{table} has a header, so it cannot share an output. Normalize one table at a time."
        )
    for source in sources:
        if output and os.path.realpath(output) == os.path.realpath(source.path) and not _keeps_format(source):
            raise InputError(f"Only the text of {source} can be written, not its format. Choose another -o.")


def _keeps_format(source: Source) -> bool:
    is_folder = source.path != "-" and os.path.isdir(source.path)
    return not is_folder and (format_of(source) == "lines" or hasattr(reader(source), "pieces"))


def _as_text(source: Source) -> Iterator[Piece]:
    """For formats whose timed words cannot be rewritten: the text, after its id if there can be several."""
    loaded = load(source, "reference")[0]
    for key, text in loaded.texts.items():
        start = "" if loaded.ids == "file" else f"{key}\t"
        yield Piece([" ".join(text.split())], start.__add__)
