"""The Open ASR Leaderboard cuts long audio into rows that share a `parent_id`."""

from collections.abc import Mapping, Sequence
from typing import Any

from normalizers.errors import InputError, first_few
from normalizers.formats.source import Source, doubt
from normalizers.formats.transcript import joined


def join_chunks(
    source: Source,
    ids: Sequence[str],
    texts: Sequence[list[Any]],
    others: Mapping[str, list[Any]],
    *,
    has_reference: bool,
) -> tuple[list[str], list[list[Any]], dict[str, list[Any]]]:
    """The same columns with one row for each parent. Every chunk repeats the whole reference."""
    families: dict[str | int, list[int]] = {}
    for row, parent in enumerate(others["parent_id"]):
        families.setdefault(row if parent in (None, "") else str(parent), []).append(row)
    gaps = []
    for parent, rows in families.items():
        if isinstance(parent, str):
            indexes = _indexes(source, parent, [others["chunk_index"][row] for row in rows])
            rows[:] = [row for _, row in sorted(zip(indexes, rows, strict=True))]
            if min(indexes) > 1 or max(indexes) - min(indexes) >= len(rows):
                gaps.append(parent)
            if has_reference and len({texts[0][row] for row in rows} - {""}) > 1:
                raise InputError(
                    f"{source}: the chunks of {parent!r} differ in their reference. Give each all of it."
                )
    if gaps:
        doubt(f"{source}: chunks are missing from {first_few(gaps)}, so their words count as deletions.")
    merged = []
    for position, column in enumerate(texts):
        merge = max if has_reference and position == 0 else _whole
        merged.append([merge([column[row] for row in rows]) for rows in families.values()])
    return (
        [parent if isinstance(parent, str) else ids[parent] for parent in families],
        merged,
        {name: [values[rows[0]] for rows in families.values()] for name, values in others.items()},
    )


def _indexes(source: Source, parent: str, values: Sequence[object]) -> list[int]:
    try:
        indexes = [int(str(value).removesuffix(".0")) for value in values]
    except ValueError:
        raise InputError(f"{source}: each chunk of {parent!r} needs a whole number as chunk_index.") from None
    if len(set(indexes)) < len(indexes):
        raise InputError(f"{source} has a repeated chunk_index in {parent!r}. Keep one row for each chunk.")
    return indexes


def _whole(parts: list[Any]) -> str | None:
    return None if None in parts else joined(parts)
