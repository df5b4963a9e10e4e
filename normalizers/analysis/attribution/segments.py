"""Cuts two alignments of the same texts wherever both pass through the same point.

Between two cuts they cover the same source words, so their errors there can be compared.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from normalizers.scoring.alignment import Alignment

LOST = -1
Integers: TypeAlias = NDArray[np.int64]
# The rows of a table of cuts. Each slice is a position in the reference and one in the hypothesis.
_SOURCE, _A, _A_ERRORS, _B, _B_ERRORS = slice(0, 2), slice(2, 4), 4, slice(5, 7), 7


class Placed(NamedTuple):
    """An alignment and, on each side, the place in it of each boundary of the source, or LOST."""

    alignment: Alignment
    reference: Integers
    hypothesis: Integers


class Stretch(NamedTuple):
    reference: slice
    hypothesis: slice


class Segment(NamedTuple):
    source: Stretch
    a: Stretch
    b: Stretch
    change: int  # b's errors here minus a's


def places(forward: Sequence[int | None]) -> Integers:
    return np.array([LOST if place is None else place for place in forward])


def changed_segments(a: Placed, b: Placed) -> Iterator[Segment]:
    """Those whose errors differ. The changes add up to the change in the whole."""
    if not (a.alignment.ops or b.alignment.ops):
        return
    path_a, path_b = _path(a.alignment), _path(b.alignment)
    # Where `a` dropped words, one of its points has several sources: try the first and the last.
    points = np.repeat(path_a, 2, axis=1)
    source = np.array([_sources(a.reference, path_a[0]), _sources(a.hypothesis, path_a[1])])
    across = np.array([b.reference[source[0]], b.hypothesis[source[1]]])
    nearest = np.searchsorted(path_b[0] + path_b[1], across[0] + across[1])
    opposite = path_b[:, np.minimum(nearest, path_b.shape[1] - 1)]
    shared = (source != LOST).all(axis=0) & (opposite[:2] == across).all(axis=0)
    cuts = np.concatenate([source, points, opposite])[:, shared]
    in_order = (cuts == np.maximum.accumulate(cuts, axis=1)).all(axis=0)
    end = [len(a.reference) - 1, len(a.hypothesis) - 1, *path_a[:, -1], *path_b[:, -1]]
    cuts = np.column_stack([np.zeros(len(end), int), cuts[:, in_order], end])
    changes = np.diff(cuts[_B_ERRORS] - cuts[_A_ERRORS])
    changed = np.flatnonzero(changes)
    bounds = (cuts[:, changed].T.tolist(), cuts[:, changed + 1].T.tolist(), changes[changed].tolist())
    for first, last, change in zip(*bounds, strict=True):
        spans = list(map(slice, first, last))
        yield Segment(Stretch(*spans[_SOURCE]), Stretch(*spans[_A]), Stretch(*spans[_B]), change)


def _path(alignment: Alignment) -> Integers:
    """Three rows: the reference position, hypothesis position and errors so far at each point."""
    # Each move is three such amounts, and how often it is made.
    moves = [0, 0, 0, 1]
    at = 0
    errors = [
        (start, first, start + (tag != "insert"), first + (tag != "delete"), 1)
        for tag, start, first in alignment.ops
    ]
    for start, first, end, stop, cost in sorted(
        [*errors, *((*block[:4], 0) for block in alignment.forgiven)]
    ):
        moves += 1, 1, 0, start - at, end - start, stop - first, cost, 1
        at = end
    moves += 1, 1, 0, len(alignment.reference) - at
    table = np.array(moves).reshape(-1, 4).T
    return np.repeat(table[:3], table[3], axis=1).cumsum(axis=1)


def _sources(forward: Integers, positions: Integers) -> Integers:
    """For each position, the first and then the last boundary that leads to it, or LOST."""
    kept = np.flatnonzero(forward != LOST)
    first, end = forward[kept].searchsorted(positions), forward[kept].searchsorted(positions, "right")
    both = kept[np.array([np.minimum(first, len(kept) - 1), end - 1])]
    return np.where(first < end, both, LOST).T.ravel()
