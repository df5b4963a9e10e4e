"""The geometry of the charts. Places are percentages, so a chart fits any width without scaling its text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor, log10
from typing import Literal

from normalizers.analysis.attribution.stages import StageRow

MAX_STEPS = 5


@dataclass(frozen=True)
class Axis:
    """From zero to a round number."""

    step: float
    steps: int

    @property
    def ticks(self) -> list[float]:
        return [self.step * at for at in range(self.steps + 1)]

    def size(self, value: float | None) -> str:
        return f"{100 * max(0, value or 0) / (self.step * self.steps):.2f}%"

    def from_top(self, value: float) -> str:
        return self.size(self.step * self.steps - value)


def axis(rates: Iterable[float | None]) -> Axis:
    highest = max(filter(None, rates), default=0.01)
    power = 10.0 ** floor(log10(highest / MAX_STEPS))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor * MAX_STEPS >= highest)
    return Axis(step, ceil(highest / step))


@dataclass(frozen=True)
class Bar:
    row: StageRow
    kind: Literal["total", "fall", "rise", "level"]
    start: float
    change: float | None


def waterfall(rows: Sequence[StageRow]) -> Iterator[Bar]:
    """The raw score, each stage as a step from the one before it, and the final score."""
    yield Bar(rows[0], "total", 0, None)
    for before, row in pairwise(rows):
        if before.wer is None or row.wer is None:
            yield Bar(row, "level", row.wer or 0, None)
        else:
            change = row.wer - before.wer
            kind: Literal["fall", "rise", "level"] = "fall" if change < 0 else "rise" if change else "level"
            yield Bar(row, kind, min(before.wer, row.wer), change)
    yield Bar(replace(rows[-1], stage="final"), "total", 0, None)


@dataclass(frozen=True)
class Decades:
    """A logarithmic axis of counts, from one."""

    ticks: list[int]

    def size(self, count: int) -> str:
        return f"{100 * log10(count) / log10(self.ticks[-1]):.2f}%"


def decades(counts: Iterable[int]) -> Decades:
    highest = max([2, *counts])
    ticks = [factor * 10**power for power in range(len(str(highest)) + 1) for factor in (1, 2, 5)]
    return Decades(ticks[: bisect_left(ticks, highest) + 1])
