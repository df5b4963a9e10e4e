"""A seeded, studentized bootstrap for error rates and their differences.

Plain percentiles are too narrow with few units, so this resamples a t statistic of jackknife values,
and never gives less than Student's interval. benchmarks/coverage.py checks the result.
"""

from collections.abc import Sequence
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
    p_value: float  # two-sided, against a true value of zero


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
        self._student, self._student_tail = _student_tail(max(1, size - 1))

    def rate(self, sample: Sample) -> Estimate | None:
        """None unless two units have reference words."""
        found = self._combination([sample], [1])
        return found and Estimate(found.value, max(0.0, found.low), found.high, found.p_value)

    def difference(self, a: Sample, b: Sample) -> Estimate | None:
        """The rate of `b` minus that of `a`."""
        return self._combination([a, b], [-1, 1])

    def _combination(self, samples: Sequence[Sample], signs: Sequence[int]) -> Estimate | None:
        value, left_out = 0.0, np.zeros(self._size)
        for sample, sign in zip(samples, signs, strict=True):
            errors, words = (np.bincount(self._block, np.asarray(column), self._size) for column in sample)
            if np.count_nonzero(words) < 2:
                return None
            value += sign * float(errors.sum() / words.sum())
            left_out += sign * (errors.sum() - errors) / (words.sum() - words)
        return self._estimate(
            value, (self._size - 1) * (left_out.mean() - left_out), skewed=len(samples) == 1
        )

    def _estimate(self, value: float, influence: Floats, *, skewed: bool) -> Estimate:
        size = self._size
        error = float(influence.std(ddof=1) / np.sqrt(size))
        if error < 1e-12:
            return Estimate(value, value, value, float(abs(value) < 1e-12))
        means, squares = (self._times_drawn @ np.column_stack([influence, influence**2]) / size).T
        # The last term keeps t finite for a resample whose units are all alike.
        signed = means / np.sqrt((squares - means**2) / (size - 1) + error**2 / size)
        t = np.abs(signed)
        student = np.interp(CONFIDENCE, 1 - self._student_tail, self._student)
        margin = error * float(max(np.quantile(t, CONFIDENCE), student))
        seen = abs(value) / error
        p_value = max(np.mean(t >= seen), np.interp(seen, self._student, self._student_tail))
        # A rate is skewed: a sample that lacks the rare bad units is both low and falsely sure.
        above = max(margin, -error * float(np.quantile(signed, (1 - CONFIDENCE) / 2))) if skewed else margin
        return Estimate(value, value - margin, value + above, float(p_value))


def _student_tail(freedom: int) -> tuple[Floats, Floats]:
    """Values of |t| and the chance of a larger one. As an angle, t has a density of cos^(freedom - 1)."""
    edges = np.linspace(0, np.pi / 2, 4001)
    beyond = np.cumsum(np.cos((edges[1:] + edges[:-1])[::-1] / 2) ** (freedom - 1))[::-1]
    return np.sqrt(freedom) * np.tan(edges[:-1]), beyond / beyond[0]
