"""Aligns again around readings and compounds, and keeps the result where it has fewer errors."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from normalizers.scoring.aligners import Aligner, Op, distance
from normalizers.scoring.alignment import Alignment, Block, Point

MARGIN = 5  # words on each side of a match that may be aligned anew
# These two bound the time on repetitive text.
MAX_MATCHES = 2000  # in one window
PREDECESSORS = 8  # earlier matches that each one is tried after


def forgive(alignment: Alignment, matches: list[Block], align: Aligner) -> Alignment:
    if not matches:
        return alignment
    reference, hypothesis, old, _ = alignment
    matches = sorted(matches)
    if all(said == heard for _, said, heard in _between(alignment, (0, 0), matches, None)):
        return Alignment(reference, hypothesis, [], matches)
    ops: list[Op] = []
    forgiven: list[Block] = []
    done = 0
    for window in _windows(alignment, matches):
        if not (chain := _cheapest_chain(alignment, window)):
            continue
        new = [
            (tag, start + at, first + across)
            for (start, first), said, heard in _between(alignment, window.start, chain, window.end)
            for tag, at, across in align(said, heard or [])
        ]
        if len(new) < window.end_op - window.first_op:
            ops += old[done : window.first_op] + new
            forgiven += chain
            done = window.end_op
    return Alignment(reference, hypothesis, ops + old[done:], forgiven)


def _between(
    alignment: Alignment, start: Point, chain: list[Block], end: Point | None
) -> Iterator[tuple[Point, Sequence[str], Sequence[str] | None]]:
    """Each stretch around the matches: where it starts, and its words. Where two overlap, None."""
    reference, hypothesis = alignment[:2]
    starts = [start, *((match.end, match.hypothesis_end) for match in chain)]
    ends = [
        *((match.start, match.hypothesis_start) for match in chain),
        end or (len(reference), len(hypothesis)),
    ]
    for (at, across), (stop, last) in zip(starts, ends, strict=True):
        yield (
            (at, across),
            reference[at:stop],
            hypothesis[across:last] if at <= stop and across <= last else None,
        )


@dataclass
class _Window:
    """A stretch between two points of the old alignment, and the errors that it had there."""

    start: Point
    end: Point
    first_op: int
    end_op: int
    matches: list[Block]


def _windows(alignment: Alignment, matches: list[Block]) -> Iterator[_Window]:
    errors, opposite = alignment.positions()

    def around(match: Block) -> _Window:
        # Between two errors the alignment runs diagonally, so a point on it is a step back from the next.
        start, first = max(0, match.start - MARGIN), max(0, match.hypothesis_start - MARGIN)
        op = min(bisect_left(errors, start), bisect_left(opposite, first))
        back = max(errors[op] - start, opposite[op] - first)
        end, stop = match.end + MARGIN, match.hypothesis_end + MARGIN
        last = min(max(bisect_left(errors, end), bisect_left(opposite, stop)), len(alignment.ops))
        hits = errors[last] - (errors[last - 1] + (alignment.ops[last - 1][0] != "insert") if last else 0)
        spare = max(0, min(errors[last] - end, opposite[last] - stop, hits))
        ends = (errors[op] - back, opposite[op] - back), (errors[last] - spare, opposite[last] - spare)
        return _Window(*ends, op, last, [match])

    merged, *rest = sorted(map(around, matches), key=lambda window: window.start)
    for window in rest:
        if window.start > merged.end:
            yield merged
            merged = window
        elif len(merged.matches) < MAX_MATCHES:
            merged.end, merged.end_op = max(merged.end, window.end), max(merged.end_op, window.end_op)
            merged.matches += window.matches
    yield merged


def _cheapest_chain(alignment: Alignment, window: _Window) -> list[Block]:
    """The matches to use, so that the fewest errors are left between them."""
    reference, hypothesis = alignment[:2]
    origin, goal = Block(*window.start, *window.start, "hit"), Block(*window.end, *window.end, "hit")
    nodes = [origin, *sorted(window.matches), goal]
    # Errors so far, then matches used, so that nothing is forgiven in vain; then the node before.
    best = [(0, 0, 0)]
    for index, (start, first, *_) in enumerate(nodes[1:], 1):
        earlier = range(index - 1, -1, -1)
        fitting = (at for at in earlier if nodes[at].end <= start and nodes[at].hypothesis_end <= first)
        options = []
        for at in islice(fitting, PREDECESSORS):
            node = nodes[at]
            errors = distance(reference[node.end : start], hypothesis[node.hypothesis_end : first])
            options.append((best[at][0] + errors, best[at][1] + 1, at))
        best.append(min(options))
    chain = []
    at = best[-1][2]
    while at:
        chain.append(nodes[at])
        at = best[at][2]
    return chain[::-1]
