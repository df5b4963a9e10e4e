"""Alignment with the costs and the tie-break of NIST's sclite."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from normalizers.errors import InputError
from normalizers.scoring.aligners import Op, coded

SUBSTITUTION = 4
GAP = 3
MAX_CELLS = 40_000**2  # at two bits each, 400 MB


def sclite(reference: Sequence[str], hypothesis: Sequence[str]) -> list[Op]:
    """Walks back from the end, and among equally cheap moves takes the diagonal, then the insertion."""
    if reference == hypothesis:
        return []
    if len(reference) * len(hypothesis) > MAX_CELLS:
        raise InputError(
            f"{len(reference):,} words against {len(hypothesis):,} is past the sclite aligner's limit of "
            "40,000 by 40,000. Split the recording, or use the default aligner."
        )
    moves = _cheapest_moves(*coded(reference, hypothesis))
    ops: list[Op] = []
    row, column = len(reference), len(hypothesis)
    while row and column:
        byte, bit = (column - 1) // 8, 128 >> (column - 1) % 8
        if moves[row - 1, 0, byte] & bit:
            row, column = row - 1, column - 1
            if reference[row] != hypothesis[column]:
                ops.append(("replace", row, column))
        elif moves[row - 1, 1, byte] & bit:
            column -= 1
            ops.append(("insert", row, column))
        else:
            row -= 1
            ops.append(("delete", row, column))
    start = [("delete", at, 0) for at in range(row)] + [("insert", 0, at) for at in range(column)]
    return start + ops[::-1]


def _cheapest_moves(reference: list[int], hypothesis: list[int]) -> NDArray[np.uint8]:
    """Two bits for each cell: whether the diagonal is a cheapest way there, and whether an insertion is."""
    words = np.array(hypothesis, dtype=np.int32)
    moves = np.empty((len(reference), 2, (len(words) + 7) // 8), dtype=np.uint8)
    cheapest = np.empty((2, len(words)), dtype=np.bool_)
    # Each cost is kept less GAP for each column. Insertions are then free, and a row is a running minimum.
    costs = np.zeros(len(words) + 1, dtype=np.int32)
    for row, word in enumerate(reference):
        diagonal = costs[:-1] + (SUBSTITUTION - GAP)
        diagonal[words == word] -= SUBSTITUTION
        costs += GAP
        np.minimum(costs[1:], diagonal, out=costs[1:])
        np.minimum.accumulate(costs, out=costs)
        np.equal(costs[1:], diagonal, out=cheapest[0])
        np.equal(costs[1:], costs[:-1], out=cheapest[1])
        moves[row] = np.packbits(cheapest, axis=1)
    return moves
