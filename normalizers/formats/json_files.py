"""JSON and JSON Lines, told apart by their keys: manifests, Lhotse, and a recognizer's output."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, TypeAlias

from normalizers.errors import first_few
from normalizers.formats import fields
from normalizers.formats.json_values import read_values
from normalizers.formats.recognizers import recognized_text
from normalizers.formats.records import Records, not_text
from normalizers.formats.source import Source, doubt, fault
from normalizers.formats.transcript import Loaded, Piece, Side, one_recording

Values: TypeAlias = Iterable[tuple[int, Any]]
ENCODER = json.JSONEncoder(ensure_ascii=False)
NESTED = frozenset({list, dict})


def load(source: Source, side: Side) -> list[Loaded]:
    text, values = _sorted_out(source)
    return [one_recording(source, [text])] if text is not None else _records(source, values).side(side)


def records(source: Source, *wanted: str) -> Records:
    return _records(source, read_values(source))


def pieces(source: Source) -> Iterator[Piece]:
    text, values = _sorted_out(source, keep_rows=True)
    if text is not None:
        yield Piece([" ".join(text.split())], str)
        return
    for line, value in values:
        if _is_id_map(source, value):
            places = [(value, key) for key in value]
        else:
            rows = [row for row in _rows(source, line, value) if not _is_untranscribed(row)]
            places = [(row, key) for row in rows for key in fields.columns_to_rewrite(source, tuple(row))]
        places = [(row, key) for row, key in places if row[key] is not None]
        for row, key in places:
            if not isinstance(row[key], str):
                raise not_text(source, line, repr(key), row[key])
        yield Piece([row[key] for row, key in places], partial(_written, value, places))


def _written(value: Any, places: list[tuple[dict[str, Any], str]], *texts: str) -> str:
    for (row, key), text in zip(places, texts, strict=True):
        row[key] = text
    return ENCODER.encode(value)


def _sorted_out(source: Source, *, keep_rows: bool = False) -> tuple[str | None, Values]:
    """The text, if the file is a recognizer's output for one recording; else its values."""
    values = read_values(source)
    head = list(islice(values, 1))
    if head and isinstance(first := head[0][1], dict) and not (source.id_column or source.text_column):
        is_row = fields.id_column(source, first) or fields.hypothesis_columns(first)
        if "segments" in first or not (is_row or (keep_rows and "text" in first)):
            head += islice(values, 1)
            if len(head) == 1 and not fields.hypothesis_columns(first):
                return recognized_text(source, first), head
    return None, chain(head, values)


def _records(source: Source, values: Values) -> Records:
    untranscribed = []

    def rows() -> Iterator[tuple[int, dict[str, Any]]]:
        for line, value in values:
            if _is_id_map(source, value):
                yield from ((line, {"id": key, "text": text}) for key, text in value.items())
                continue
            for row in _rows(source, line, value):
                if _is_untranscribed(row):
                    untranscribed.append(row.get("id"))
                else:
                    yield line, _flat(row)

    found = Records(source, rows())
    if untranscribed:
        doubt(f"{source}: supervisions without text are left out: {first_few(untranscribed)}.")
    return found


def _rows(source: Source, line: int, value: Any) -> Iterator[dict[str, Any]]:
    for item in value if isinstance(value, list) else [value]:
        nested = item.get("supervisions") if isinstance(item, dict) else None  # a Lhotse cut
        for row in nested if isinstance(nested, list) else [item]:
            if not isinstance(row, dict):
                raise fault(source, line, 'each utterance should be an object: {"id": "a", "text": "hello"}')
            yield row


def _flat(row: dict[str, Any]) -> dict[str, Any]:
    """Lhotse's custom fields become columns. Word timings and the like are too large to keep."""
    if isinstance(custom := row.get("custom"), dict):
        row = custom | row
    if NESTED.isdisjoint(map(type, row.values())):
        return row
    return {
        key: [] if type(value) in NESTED else value
        for key, value in row.items()
        if type(value) not in NESTED or fields.plain_name(key) in fields.TEXT_NAMES
    }


def _is_untranscribed(row: dict[str, Any]) -> bool:
    is_supervision = "recording_id" in row and "start" in row and "duration" in row
    return is_supervision and row.get("text") is None and not fields.hypothesis_columns(row)


def _is_id_map(source: Source, value: Any) -> bool:
    """Whether it is `{"utt1": "hello", ...}`. A digit in each key tells it from a row with unknown keys."""
    return (
        isinstance(value, dict)
        and bool(value)
        and not ("text" in value or source.text_column)
        and all(isinstance(text, str) and any(map(str.isdigit, key)) for key, text in value.items())
        and not fields.hypothesis_columns(value)
    )
