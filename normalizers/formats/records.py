"""Rows with named fields, from a table or from JSON, and the transcripts in them."""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from normalizers.errors import InputError, first_few
from normalizers.formats import fields
from normalizers.formats.chunks import join_chunks
from normalizers.formats.source import Source, fault
from normalizers.formats.transcript import Column, Columns, Loaded, Side, by_id, line_numbers

SHARED_VALUES = 10_000


class Records:
    """Kept by column, as a dict for each row would take several times the memory. None is no value."""

    def __init__(self, source: Source, rows: Iterable[tuple[int, Mapping[str, Any]]]) -> None:
        self.source = source
        self.lines = array("I")
        self.values: dict[str, list[Any]] = {}
        shared: dict[object, object] = {}  # one copy of each speaker's name and each duration
        id_names = set()
        for index, (line, row) in enumerate(rows):
            self.lines.append(line)
            for name, value in row.items():
                column = self.values.get(name)
                if column is None:
                    column = self.values[name] = []
                    id_names.update(fields.matching([name], fields.id_names(source)))
                if len(column) < index:
                    column.extend([None] * (index - len(column)))
                if type(value) is str and name in id_names:
                    value = sys.intern(value)  # one copy for all files
                elif type(value) in (str, float):
                    value = shared.setdefault(value, value)
                column.append(value)
            if len(shared) > SHARED_VALUES:
                shared.clear()
        for column in self.values.values():
            column.extend([None] * (len(self.lines) - len(column)))

    def side(self, side: Side) -> list[Loaded]:
        if not self.lines:
            return []
        # A manifest given as the hypothesis holds the reference too, which would score 0%.
        if side == "hypothesis" and not self.source.text_column:
            names = fields.hypothesis_columns(self.values) or fields.matching(self.values, ["text"])
            if names:
                return self._transcripts(None, names)
        name = fields.text_column(self.source, self.values)
        return self._transcripts(name, []) if side == "reference" else self._transcripts(None, [name])

    def both_sides(self, hyp_columns: Sequence[str]) -> list[Loaded]:
        """The reference, then each hypothesis."""
        names = [fields.named(self.source, self.values, name, "--hyp-column") for name in hyp_columns]
        chosen = names or fields.hypothesis_columns(self.values)
        reference = fields.text_column(self.source, self.values, "--ref-column", taken=chosen)
        names = names or [name for name in chosen if name != reference]
        if not names:
            error = fields.no_column(self.source, self.values, "'hypothesis' or 'pred_text'", "--hyp-column")
            raise InputError(f"{error} Or give the hypothesis as a second file.")
        return self._transcripts(reference, names)

    def annotations(self) -> list[tuple[str, str, str]]:
        annotators = fields.matching(self.values, fields.ANNOTATORS)
        if not annotators:
            raise fields.no_column(self.source, self.values, "'annotator'", None)
        keys = list(zip(self._ids(self._id_column()), self._filled(annotators[0]), strict=True))
        texts = self._texts(fields.text_column(self.source, self.values), required=True)
        return [(*key, text) for key, text in zip(keys, texts, strict=True)]

    def groups(self) -> Columns:
        id_name = self._id_column()
        ids = self._ids(id_name)
        by_id(self.source, ids, ids)
        columns = {name: Column(ids, values) for name, values in self.values.items() if name != id_name}
        if not any(columns.values()):
            raise InputError(f"{self.source} has nothing but ids. Add a column of values to group by.")
        return {name: column for name, column in columns.items() if column}

    def _transcripts(self, reference: str | None, hypotheses: Sequence[str]) -> list[Loaded]:
        chunked = not self.source.id_column and {"parent_id", "chunk_index"} <= self.values.keys()
        names = [reference, *hypotheses] if reference else hypotheses
        texts = [self._texts(name, required=name == reference) for name in names]
        id_name = fields.id_column(self.source, self.values)
        others = {name: values for name, values in self.values.items() if name not in (id_name, *names)}
        ids = self._ids(id_name) if id_name else line_numbers(len(self.lines))
        if chunked:
            ids, texts, others = join_chunks(self.source, ids, texts, others, has_reference=bool(reference))
        columns = {name: Column(ids, values) for name, values in others.items()}
        empty = Loaded(self.source, {}, columns, "written" if id_name or chunked else "positions")
        found = []
        for name, values in zip(names, texts, strict=True):
            present = by_id(self.source, ids, values)
            if None in values:  # for the scorer to report as missing
                present = {key: text for key, text in present.items() if text is not None}
            system = fields.model_of(name) or (name if len(hypotheses) > 1 else None)
            found.append(replace(empty, texts=present, system=None if name == reference else system))
        return found

    def _id_column(self) -> str:
        name = fields.id_column(self.source, self.values)
        if name is None:
            raise fields.no_column(self.source, self.values, "'id'", "--id-column")
        return name

    def _ids(self, name: str) -> list[str]:
        ids = self._filled(name)
        if fields.plain_name(name) in fields.FILES and "offset" in self.values:  # NeMo's parts of one file
            return [key + _offset(offset) for key, offset in zip(ids, self.values["offset"], strict=True)]
        return ids

    def _filled(self, name: str) -> list[str]:
        values = self.values[name]
        for row, value in enumerate(values):
            values[row] = sys.intern("" if value is None else str(value).strip())
            if not values[row]:
                raise fault(self.source, self.lines[row], f"'{name}' is empty in row {row + 1}. Fill it in.")
        return values

    def _texts(self, name: str, *, required: bool) -> list[Any]:
        values = self.values[name]
        for row, value in enumerate(values):
            if not isinstance(value, str) and (required or value is not None):
                raise not_text(self.source, self.lines[row], f"'{name}' in row {row + 1}", value)
        return values


def not_text(source: Source, line: int, field: str, value: object) -> InputError:
    found = "missing" if value is None else f"{first_few([str(value)])}, which is no string"
    return fault(source, line, f'{field} is {found}. Give text in quotes, or "" where nothing is said.')


def _offset(value: object) -> str:
    try:
        seconds = float(str(value or 0))
    except ValueError:
        return f"@{value}"
    return f"@{seconds}" if seconds else ""
