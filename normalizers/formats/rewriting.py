"""Changes the text of a file and keeps the rest."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import tee

from normalizers.formats import plain
from normalizers.formats.reading import load
from normalizers.formats.registry import format_of, reader
from normalizers.formats.source import Source
from normalizers.formats.transcript import Piece


def rewrite(source: Source, transform: Callable[[Iterable[str]], Iterable[str]]) -> Iterator[str]:
    """The output line by line, with line endings. `transform` gives one text for each, in order."""
    is_folder = source.path != "-" and os.path.isdir(source.path)
    if format_of(source) == "lines" and not is_folder:
        for text in transform(plain.texts(source)):
            yield text + "\n"
        return
    module = reader(source)
    ahead, behind = tee(
        module.pieces(source) if hasattr(module, "pieces") and not is_folder else _as_text(source)
    )
    changed = iter(transform(text for piece in ahead for text in piece.texts))
    for piece in behind:
        yield piece.write(*[next(changed) for _ in piece.texts]) + "\n"
    next(changed, None)  # lets the transform finish and clean up


def _as_text(source: Source) -> Iterator[Piece]:
    """For formats whose timed words cannot be rewritten: the text, after its id if there can be several."""
    loaded = load(source, "reference")[0]
    for key, text in loaded.texts.items():
        start = "" if loaded.ids == "file" else f"{key}\t"
        yield Piece([" ".join(text.split())], start.__add__)
