"""Reads one file or folder."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

from normalizers.errors import InputError
from normalizers.formats.registry import format_of, reader
from normalizers.formats.source import Source
from normalizers.formats.transcript import Columns, Loaded, Side, Transcript

if TYPE_CHECKING:
    from normalizers.formats.records import Records


def read(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    encoding: str = "utf-8",
    id_column: str | None = None,
    text_column: str | None = None,
) -> Transcript:
    """The utterances of a file or folder. Of a manifest with both sides, the reference."""
    return load(Source(path, format, encoding, id_column, text_column), "reference")[0].transcript()


def read_annotations(source: Source) -> list[tuple[str, str, str]]:
    """The id, annotator and text of each row of a table."""
    return _table(source, "the columns id, annotator and text").annotations()


def read_groups(source: Source) -> Columns:
    """The values of a table by column and id. Kaldi's `utt2spk` gives the column `speaker`."""
    if format_of(source) == "kaldi":
        return {"speaker": load(source, "reference")[0].texts}
    return _table(source, "an id column and a column to group by").groups()


def load(source: Source, side: Side) -> list[Loaded]:
    """One transcript, or one for each system where a hypothesis file holds several."""
    if source.path != "-" and os.path.isdir(source.path):
        from normalizers.formats import folders

        found = [folders.load(source, side)]
    else:
        found = reader(source).load(source, side)
    if not found or not all(loaded.texts for loaded in found):
        raise no_utterances(source)
    return found


def load_records(source: Source, remedy: str, *names: str) -> "Records":
    """The rows of a table or manifest. `names` are columns that help to find its header."""
    module = reader(source)
    if not hasattr(module, "records"):
        raise InputError(f"{source} is not CSV, TSV or JSON Lines, by its name or --format. {remedy}")
    records: Records = module.records(source, *names)
    if not records.lines:
        raise no_utterances(source)
    return records


def no_utterances(source: Source) -> InputError:
    return InputError(f"{source} has no utterances.")


def _table(source: Source, columns: str) -> "Records":
    if source.format is None and format_of(source) == "lines":  # a pipe, or a table saved as .txt
        source = replace(source, format="tsv")
    return load_records(source, f"Give a table with {columns}.")
