"""Aligns again around readings and compounds, and keeps the result where it has fewer errors."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from normalizers.scoring.aligners import Aligner, Op, distance
from normalizers.scoring.alignment import Alignment, Block, Kind
from normalizers.scoring.nearby import Found, Side

MARGIN = 5  # words on each side of a match that may be aligned anew
PREDECESSORS = 12  # earlier matches that each one is tried after
LOOK_BACK = 400

Finder = Callable[[Side, Side, Sequence[int], Sequence[int]], Iterable[Found]]
Point = tuple[int, int]


def find_matches(
    reference: Side, hypothesis: Side, alignment: Alignment, finders: Iterable[tuple[Kind, Finder]]
) -> list[Block]:
    """Spans near the errors that are the same speech. They may overlap."""
    errors, opposite = _positions(alignment)
    matches: dict[Found, Kind] = {}
    for kind, find in finders:
        for start, end, first, stop in find(reference, hypothesis, errors, opposite):
            matches.setdefault((start, first, end, stop), kind)
        for first, stop, start, end in find(hypothesis, reference, opposite, errors):
            matches.setdefault((start, first, end, stop), kind)
    return [Block(*place, kind) for place, kind in matches.items()]


def forgive(alignment: Alignment, matches: list[Block], align: Aligner) -> Alignment:
    if not matches:
        return alignment
    reference, hypothesis, old, _ = alignment
    ops: list[Op] = []
    forgiven: list[Block] = []
    done = 0
    for window in _windows(alignment, matches):
        chain = _cheapest_chain(alignment, window)
        new: list[Op] = []
        starts = [window.start, *((match.end, match.hypothesis_end) for match in chain)]
        ends = [*((match.start, match.hypothesis_start) for match in chain), window.end]
        for (start, first), (end, stop) in zip(starts, ends, strict=True):
            between = align(reference[start:end], hypothesis[first:stop])
            new += [(tag, start + at, first + across) for tag, at, across in between]
        if chain and len(new) < window.end_op - window.first_op:
            ops += old[done : window.first_op] + new
            forgiven += chain
            done = window.end_op
    return Alignment(reference, hypothesis, ops + old[done:], forgiven)


@dataclass
class _Window:
    """A stretch between two points of the old alignment, and the errors that it had there."""

    start: Point
    end: Point
    first_op: int
    end_op: int
    matches: list[Block]


def _positions(alignment: Alignment) -> tuple[list[int], list[int]]:
    reference, hypothesis, ops, _ = alignment
    return [op[1] for op in ops] + [len(reference)], [op[2] for op in ops] + [len(hypothesis)]


def _windows(alignment: Alignment, matches: list[Block]) -> Iterator[_Window]:
    errors, opposite = _positions(alignment)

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
        if window.start <= merged.end:
            merged.end, merged.end_op = max(merged.end, window.end), max(merged.end_op, window.end_op)
            merged.matches += window.matches
        else:
            yield merged
            merged = window
    yield merged


def _cheapest_chain(alignment: Alignment, window: _Window) -> list[Block]:
    """The matches to use, so that the fewest errors are left between them."""
    reference, hypothesis = alignment[:2]
    origin, goal = Block(*window.start, *window.start, "hit"), Block(*window.end, *window.end, "hit")
    nodes = [origin, *sorted(window.matches), goal]
    # Errors so far, then matches used, so that nothing is forgiven in vain; then the node before.
    best = [(0, 0, 0)]
    for index, (start, first, *_) in enumerate(nodes[1:], 1):
        earlier = range(index - 1, max(0, index - LOOK_BACK), -1)
        fitting = [at for at in earlier if nodes[at].end <= start and nodes[at].hypothesis_end <= first]
        options = []
        for at in fitting[:PREDECESSORS] if len(fitting) >= PREDECESSORS else [*fitting, 0]:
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
