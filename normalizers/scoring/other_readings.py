"""Finds written forms that the other side says in another of their readings."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from normalizers.readings import Span, match
from normalizers.scoring.search import MAX_DRIFT, NEAREST, Found, Side

NEAR = 5  # words
LONGEST = 200  # words in one form; the time to match it can grow with their square
NESTED = 4  # spans that may lie on one word
_START = attrgetter("start")


class OtherReadings:
    def __init__(self, own: Side, other: Side) -> None:
        self.own = own
        self.other = other
        self.spans = [span for span in own.spans if span.end - span.start <= LONGEST]

    def near(self, errors: Sequence[int], opposite: Sequence[int]) -> Iterator[Found]:
        last = len(errors) - 1
        for span in self.spans:
            start, end = span[:2]
            near = bisect_left(errors, start, 0, last)
            if near == last or errors[near] > end:
                continue
            if errors[near] == end and opposite[near + 1] - errors[near + 1] <= opposite[near] - errors[near]:
                continue  # all of its words are right, and the other side adds none after them
            drift = bisect_right(errors, end + NEAR, 0, last) - bisect_left(errors, start - NEAR)
            drift = MAX_DRIFT if drift >= NEAR else drift  # in a run of errors, earlier ones count too
            yield from self._said(span, opposite[near] - (errors[near] - start), drift)

    def at(self, mismatch: int, across: int, agreed: int) -> Iterator[Found]:
        stop = bisect_right(self.spans, mismatch, key=_START)
        for span in self.spans[max(0, stop - NESTED) : stop]:
            if mismatch - agreed <= span.start and mismatch <= span.end:
                yield from self._said(span, across - (mismatch - span.start), 0)

    def _said(self, span: Span, across: int, drift: int) -> list[Found]:
        start, end, reading, values, finish = span
        words, usual = self.other.words, self.own.words[start:end]
        starts = range(max(0, across - drift), min(across + drift, len(words)) + 1)
        ranges = match(reading, words, set(zip(starts, starts, strict=True)), finish)
        others = sorted(
            (abs(first - across), first, stop) for first, stop in ranges if words[first:stop] != usual
        )
        return [
            (start, end, first, stop)
            for _, first, stop in others[:NEAREST]
            if not values or _same_numbers(values, self._numbers_opposite(first, stop))
        ]

    def _numbers_opposite(self, start: int, end: int) -> list[str]:
        spans = self.other.spans
        first, stop = (bisect_left(spans, at, key=_START) for at in (start, end))
        overlapping = (span for span in spans[max(0, first - NESTED) : stop] if span.end > start)
        return [value for span in overlapping for value in span.values]


def _same_numbers(own: Sequence[str], other: Sequence[str]) -> bool:
    """9:05 and 905 share a reading, and differ. One side may write only a part, as in "half past 9"."""
    if len(own) == 1 or len(other) == 1:
        return not other or not set(own).isdisjoint(other)
    return not other or list(own) == list(other)
