"""Looks for spans that are the same speech in other words: around the errors, and onward from each find."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeAlias

from normalizers.readings import Span
from normalizers.scoring.alignment import Alignment, Block, Kind, Point

MAX_DRIFT = 12  # words by which errors may have pushed the alignment off a true match
NEAREST = 3  # matches kept for one span, since repetitive text has any number
ANCHOR = 2  # hits in a row that keep an alignment on course
EFFORT = 4  # steps onward, for each word of the two texts

Found: TypeAlias = tuple[int, int, int, int]  # start and end on one side, then on the other


class Side(Protocol):
    """A normalized text that knows how it was written."""

    @property
    def words(self) -> list[str]: ...
    @property
    def source(self) -> list[str]: ...
    @property
    def spans(self) -> list[Span]: ...
    def origin(self, start: int, end: int) -> tuple[int, int]: ...


class Search(Protocol):
    """Finds spans of its own side that the other side has in other words."""

    def near(self, errors: Sequence[int], opposite: Sequence[int]) -> Iterable[Found]:
        """Given the position of each error on the two sides, and then their lengths."""

    def at(self, mismatch: int, across: int, agreed: int) -> Iterable[Found]:
        """Those that explain why the texts part here, after they have `agreed` for so many words."""


Finder: TypeAlias = tuple[Kind, Callable[[Side, Side], Search]]


def find_matches(
    reference: Side, hypothesis: Side, plain: Alignment, finders: Sequence[Finder]
) -> list[Block]:
    """Candidates, which may overlap. If some lead from start to end with no error, only those."""
    walk = _Walk(reference, hypothesis, finders)
    if (whole := walk.onward((0, 0))) is not None:
        return whole
    errors, opposite = plain.positions()
    seeds = [
        block
        for kind, own, other in walk.searches
        for block in _blocks(kind, own.near(errors, opposite), other.near(opposite, errors))
    ]
    for block in sorted(seeds):
        walk.matches.setdefault(block[:4], block)
        walk.onward((block.end, block.hypothesis_end))
    return list(walk.matches.values())


class _Walk:
    """Follows equal words and matches, which finds what a misled alignment has put far from its partner."""

    def __init__(self, reference: Side, hypothesis: Side, finders: Sequence[Finder]) -> None:
        self.words = reference.words, hypothesis.words
        self.end = len(reference.words), len(hypothesis.words)
        self.searches = [
            (kind, make(reference, hypothesis), make(hypothesis, reference)) for kind, make in finders
        ]
        self.matches: dict[tuple[int, ...], Block] = {}
        self.seen: set[Point] = set()
        self.effort = EFFORT * (len(reference.words) + len(hypothesis.words) + 10)

    def onward(self, start: Point) -> list[Block] | None:
        """The matches that lead from here to the end without an error, if any do."""
        came_by: dict[Point, tuple[Point, Block]] = {}
        pending: list[Point] = [start]
        past_an_error: list[Point] = []
        while (pending or past_an_error) and self.effort > 0:
            point = (pending or past_an_error).pop()
            if point in self.seen:
                continue
            self.seen.add(point)
            at, across = self._mismatch(point)
            agreed = at - point[0]
            if (at, across) == self.end and (path := _path(start, point, came_by)) is not None:
                return path
            found = list(self._matches_at(at, across, agreed))
            for block in found:
                self.matches.setdefault(block[:4], block)
                if (end := (block.end, block.hypothesis_end)) not in self.seen:
                    came_by[end] = point, block
                    pending.append(end)
            # With so few hits the alignment may have lost its way, so look past one error too.
            if not found and agreed < ANCHOR and (point == start or point in came_by):
                beyond = (at + 1, across), (at, across + 1), (at + 1, across + 1)
                past_an_error += [p for p in beyond if p[0] <= self.end[0] and p[1] <= self.end[1]]
        return None

    def _mismatch(self, point: Point) -> Point:
        (at, across), (reference, hypothesis) = point, self.words
        while at < len(reference) and across < len(hypothesis) and reference[at] == hypothesis[across]:
            at, across = at + 1, across + 1
        self.effort -= at - point[0] + 1
        return at, across

    def _matches_at(self, at: int, across: int, agreed: int) -> Iterator[Block]:
        for kind, own, other in self.searches:
            yield from _blocks(kind, own.at(at, across, agreed), other.at(across, at, agreed))


def _blocks(kind: Kind, in_reference: Iterable[Found], in_hypothesis: Iterable[Found]) -> Iterator[Block]:
    for start, end, first, stop in in_reference:
        yield Block(start, first, end, stop, kind)
    for first, stop, start, end in in_hypothesis:
        yield Block(start, first, end, stop, kind)


def _path(start: Point, point: Point, came_by: dict[Point, tuple[Point, Block]]) -> list[Block] | None:
    path = []
    while point in came_by:
        point, block = came_by[point]
        path.append(block)
    return path[::-1] if point == start else None
