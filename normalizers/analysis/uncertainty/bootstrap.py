"""A seeded, studentized bootstrap for error rates and their differences.

Plain percentiles are too narrow with few units, so this resamples a t statistic of jackknife values,
and never gives less than Student's interval. benchmarks/coverage.py checks the result.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIDENCE = 0.95
SEED = 0
RESAMPLES = 2000
MAX_BLOCKS = 1000  # more units than this are dealt at random into blocks, which are resampled whole
Floats: TypeAlias = NDArray[np.float64]


class Sample(NamedTuple):
    """The errors and the reference words of each unit."""

    errors: ArrayLike
    words: ArrayLike


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Tested(Estimate):
    p_value: float  # two-sided, against a true value of zero


class _Jackknife(NamedTuple):
    rate: float
    influence: Floats  # of each unit on the rate
    effective_units: float  # Kish's count: fewer than there are, where a few hold most of the words


class Bootstrap:
    """One set of resamples, shared by all samples of the same units, so that differences are paired."""

    def __init__(self, units: int, seed: int = SEED) -> None:
        random = np.random.default_rng(seed)
        self._size = size = max(1, min(units, MAX_BLOCKS))
        self._block = random.permutation(units) % size if units > size else np.arange(units)
        self._times_drawn = np.empty((RESAMPLES, size))
        for rows in np.split(self._times_drawn, 10):
            draws = random.integers(size, size=rows.shape) + size * np.arange(len(rows))[:, None]
            rows[:] = np.bincount(draws.ravel(), minlength=rows.size).reshape(rows.shape)

    def rate(self, sample: Sample) -> Estimate | None:
        """None unless two units have reference words."""
        found = self._jackknife(sample)
        if found is None:
            return None
        error, t = self._studentized(found.influence)
        margin = _critical(t, found.effective_units - 1)
        # A rate is skewed: a sample that lacks the rare bad units is both low and falsely sure.
        above = max(margin, -float(np.quantile(t, (1 - CONFIDENCE) / 2)))
        return Estimate(found.rate, max(0.0, found.rate - margin * error), found.rate + above * error)

    def difference(self, a: Sample, b: Sample) -> Tested | None:
        """The rate of `b` minus that of `a`."""
        first, second = self._jackknife(a), self._jackknife(b)
        if first is None or second is None:
            return None
        value = second.rate - first.rate
        error, t = self._studentized(second.influence - first.influence)
        if not error:
            return Tested(value, value, value, float(value == 0))
        margin, seen = error * _critical(t, self._size - 1), abs(value) / error
        p_value = max(np.mean(np.abs(t) >= seen), np.interp(seen, *_student_tail(self._size - 1)))
        return Tested(value, value - margin, value + margin, float(p_value))

    def _jackknife(self, sample: Sample) -> _Jackknife | None:
        errors, words = (np.bincount(self._block, np.asarray(column), self._size) for column in sample)
        if np.count_nonzero(words) < 2:
            return None
        left_out = (errors.sum() - errors) / (words.sum() - words)
        influence = (self._size - 1) * (left_out.mean() - left_out)
        effective_units = float(words.sum() ** 2 / (words**2).sum())
        return _Jackknife(float(errors.sum() / words.sum()), influence, effective_units)

    def _studentized(self, influence: Floats) -> tuple[float, Floats]:
        """The standard error, and the t statistic of each resample."""
        size = self._size
        error = float(influence.std(ddof=1) / np.sqrt(size))
        if error < 1e-12:
            return 0.0, np.zeros(1)
        means, squares = (self._times_drawn @ np.column_stack([influence, influence**2]) / size).T
        # The last term keeps t finite for a resample whose units are all alike.
        return error, means / np.sqrt((squares - means**2) / (size - 1) + error**2 / size)


def _critical(t: Floats, freedom: float) -> float:
    student, tail = _student_tail(max(1, freedom))
    return float(max(np.quantile(np.abs(t), CONFIDENCE), np.interp(CONFIDENCE, 1 - tail, student)))


def _student_tail(freedom: float) -> tuple[Floats, Floats]:
    """Values of |t| and the chance of a larger one. As an angle, t has a density of cos^(freedom - 1)."""
    edges = np.linspace(0, np.pi / 2, 4001)
    beyond = np.cumsum(np.cos((edges[1:] + edges[:-1])[::-1] / 2) ** (freedom - 1))[::-1]
    return np.sqrt(freedom) * np.tan(edges[:-1]), beyond / beyond[0]
