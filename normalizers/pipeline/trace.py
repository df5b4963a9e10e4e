"""A normalized text that knows where its words came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from operator import itemgetter

from normalizers.pipeline.steps import EditStep, Step
from normalizers.readings import Finish, Reading, Span


class Trace:
    def __init__(
        self, source: list[str], words: list[str], steps: list[Step], finisher: Callable[[int], Finish]
    ) -> None:
        self.source = source
        self.words = words
        self.steps = steps
        self._finisher = finisher

    def then(self, step: Step) -> "Trace":
        return Trace(self.source, step.after, [*self.steps, step], self._finisher)

    @cached_property
    def spans(self) -> list[Span]:
        """The written forms with readings, in the order of their places in `words`."""
        marks: list[tuple[int, int, tuple[Reading, tuple[str, ...], Finish]]] = []
        for step in self.steps:
            if marks:
                offsets, lost = step.offsets, step.lost_boundaries
                # A form that a later stage cut into, or removed, is no longer what was read.
                marks = [
                    (offsets[start], offsets[end], form)
                    for start, end, form in marks
                    if start not in lost
                    and end not in lost
                    and (start == end or offsets[start] < offsets[end])
                ]
            if isinstance(step, EditStep):
                finish = self._finisher(step.position)
                shift = 0
                for start, end, words, _, reading, values in step.edits:
                    if reading is not None:
                        marks.append((start + shift, start + shift + len(words), (reading, values, finish)))
                    shift += len(words) - (end - start)
        return [Span(start, end, *form) for start, end, form in sorted(marks, key=itemgetter(0))]

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """The words of `source` behind `words[start:end]`."""
        for step in reversed(self.steps):
            start, end = _back(step, start, end)
        return start, end

    def original(self, start: int, end: int) -> str:
        return " ".join(self.source[slice(*self.origin(start, end))]) if start < end else ""

    @cached_property
    def originals(self) -> list[str]:
        """`original` of each word. Most come from one source word, and one pass forward finds those."""
        found: list[str | None] = [None] * len(self.words)
        for word, (start, end) in zip(self.source, pairwise(self.forward()), strict=True):
            if start is not None and end is not None:
                found[start:end] = [word] * (end - start)
        return [word or self.original(at, at + 1) for at, word in enumerate(found)]

    @cached_property
    def touched_by(self) -> list[tuple[int, ...]]:
        """For each word, the positions of the stages that changed it."""
        touched: list[tuple[int, ...]] = [()] * len(self.source)
        for step in self.steps:
            after: list[tuple[int, ...]] = []
            done = 0
            for edit in step.edits:
                earlier = {position for positions in touched[edit.start : edit.end] for position in positions}
                if list(edit.words) != step.before[edit.start : edit.end]:
                    earlier.add(step.position)
                after += touched[done : edit.start] + [tuple(sorted(earlier))] * len(edit.words)
                done = edit.end
            touched = after + touched[done:]
        return touched

    def forward(self) -> list[int | None]:
        """For each boundary of `source`, its place in `words`, or None if an edit spans it."""
        places: list[int | None] = list(range(len(self.source) + 1))
        for step in self.steps:
            offsets, lost = step.offsets, step.lost_boundaries
            places = [None if place is None or place in lost else offsets[place] for place in places]
        return places


def _back(step: Step, start: int, end: int) -> tuple[int, int]:
    offsets = step.offsets
    first = bisect_right(offsets, start) - 1
    while first in step.lost_boundaries:
        first -= 1
    return first, max(first, min(bisect_left(offsets, end), len(step.before)))
