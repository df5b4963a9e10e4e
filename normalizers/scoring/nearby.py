"""Finds written forms near errors that the other side says in another of their readings."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Protocol

from normalizers.readings import Span, match

MAX_DRIFT = 30  # words by which errors may have pushed the alignment off a true match
NEAR = 5


class Side(Protocol):
    """A normalized text that knows how it was written."""

    @property
    def words(self) -> list[str]: ...
    @property
    def source(self) -> list[str]: ...
    @property
    def spans(self) -> list[Span]: ...
    def origin(self, start: int, end: int) -> tuple[int, int]: ...


# Start and end on one side, then on the other.
Found = tuple[int, int, int, int]


def said_otherwise(own: Side, other: Side, errors: Sequence[int], opposite: Sequence[int]) -> Iterator[Found]:
    """`errors` and `opposite` hold the position of each error on the two sides, and then their lengths."""
    last = len(errors) - 1
    numbers: _Numbers | None = None
    for start, end, reading, values, finish in own.spans:
        near = bisect_left(errors, start - 1, 0, last)
        if near == last or errors[near] > end:
            continue
        following = bisect_left(errors, start, near, last)
        across = opposite[following] - (errors[following] - start)
        drift = bisect_right(errors, end + NEAR, 0, last) - bisect_left(errors, start - NEAR)
        drift = MAX_DRIFT if drift >= NEAR else drift  # in a run of errors, earlier ones count too
        starts = range(max(0, across - drift), min(across + drift, len(other.words)) + 1)
        for first, stop in match(reading, other.words, set(zip(starts, starts, strict=True)), finish):
            if other.words[first:stop] == own.words[start:end]:
                continue
            if values:
                numbers = numbers or _Numbers(other.spans)
                if not _same_numbers(values, numbers.between(first, stop)):
                    continue
            yield start, end, first, stop


class _Numbers:
    def __init__(self, spans: list[Span]) -> None:
        self.spans = sorted((span for span in spans if span.values), key=lambda span: span.start)
        self.ends = [span.end for span in self.spans]

    def between(self, start: int, end: int) -> list[str]:
        values: list[str] = []
        at = bisect_right(self.ends, start)
        while at < len(self.spans) and self.spans[at].start < end:
            values += self.spans[at].values
            at += 1
        return values


def _same_numbers(own: Sequence[str], other: Sequence[str]) -> bool:
    """9:05 and 905 share a reading, and differ. One side may write only a part, as in "half past 9"."""
    if len(own) == 1 or len(other) == 1:
        return not other or not set(own).isdisjoint(other)
    return not other or list(own) == list(other)
