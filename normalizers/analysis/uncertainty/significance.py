"""An interval for each system, and paired tests between systems."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations

import numpy as np

from normalizers.analysis.corpus import named
from normalizers.analysis.scores import Score
from normalizers.analysis.sweep import common_scorer, wer_change
from normalizers.analysis.uncertainty.bootstrap import CONFIDENCE, SEED, Bootstrap, Estimate, Sample
from normalizers.errors import InputError, InputWarning

FEW_UNITS = 10


@dataclass(frozen=True)
class SystemInterval:
    name: str
    wer: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class PairedTest:
    a: str
    b: str
    delta: float | None  # b's WER minus a's
    low: float | None  # the interval is for this pair alone
    high: float | None
    p_value: float | None  # adjusted for the number of pairs, by Holm's method
    better: str | None  # None where they cannot be told apart


@dataclass(frozen=True)
class Significance:
    resampling_unit: str
    units: int
    confidence: float
    systems: tuple[SystemInterval, ...]
    pairs: tuple[PairedTest, ...]
    best: str | None  # the system that is better than each of the others, if there is one


class Units:
    """What is resampled: each utterance, or each group of them."""

    def __init__(self, ids: Sequence[str], groups: Mapping[str, str] | None, name: str | None) -> None:
        self.name = name or ("utterance" if groups is None else "group")
        self._unit_of = np.arange(len(ids))
        if groups is not None:
            if absent := [key for key in ids if key not in groups]:
                raise InputError(f"No {self.name} is given for {named(absent)}. Add them to the groups.")
            numbers: dict[str, int] = {}
            self._unit_of = np.array([numbers.setdefault(groups[key], len(numbers)) for key in ids])
        self.count = int(self._unit_of.max()) + 1

    def sample(self, score: Score) -> Sample:
        errors, words = utterance_sample(score)
        return Sample(*(np.bincount(self._unit_of, np.asarray(column)) for column in (errors, words)))

    def warn_if_few(self) -> None:
        if self.count == 1:
            message = f"One {self.name} gives no interval and no test. That takes several."
        elif self.count < FEW_UNITS:
            message = (
                f"Intervals and tests rest on only {self.count} units (one per {self.name}). "
                f"With fewer than {FEW_UNITS} they are rough."
            )
        else:
            return
        warnings.warn(message, InputWarning, stacklevel=3)


def utterance_sample(score: Score) -> Sample:
    """The errors and the reference words of each utterance, as arrays."""
    tallies = np.asarray(score.tallies).reshape(-1, 4)
    return Sample(tallies[:, 1:].sum(axis=1), tallies[:, :3].sum(axis=1))


def limits(estimate: Estimate | None) -> tuple[float | None, float | None]:
    return (estimate.low, estimate.high) if estimate else (None, None)


def significance(
    scores: Sequence[Score],
    groups: Mapping[str, str] | None = None,
    *,
    resampling_unit: str | None = None,
    seed: int = SEED,
) -> Significance:
    """With `groups`, from id to group, whole groups are resampled; `resampling_unit` says what they are."""
    common_scorer(scores)
    units = Units(scores[0].corpus.ids, groups, resampling_unit)
    units.warn_if_few()
    return assess(scores, units, Bootstrap(units.count, seed))


def assess(scores: Sequence[Score], units: Units, bootstrap: Bootstrap) -> Significance:
    sampled = [(score, units.sample(score)) for score in scores]
    systems = (SystemInterval(s.name, s.wer, *limits(bootstrap.rate(sample))) for s, sample in sampled)
    pairs = _paired_tests(sampled, bootstrap)
    winners = [pair.better for pair in pairs]
    best = next((name for name in winners if name and winners.count(name) == len(scores) - 1), None)
    return Significance(units.name, units.count, CONFIDENCE, tuple(systems), pairs, best)


def _paired_tests(sampled: list[tuple[Score, Sample]], bootstrap: Bootstrap) -> tuple[PairedTest, ...]:
    found = []
    for (a, first), (b, second) in combinations(sampled, 2):
        estimate = bootstrap.difference(first, second)
        # However large, the differences in k units all lean one way by chance in 2 of 2^k cases.
        by_chance = 2 * 0.5 ** int(np.count_nonzero(np.subtract(first.errors, second.errors)))
        found.append((a, b, estimate, max(estimate.p_value, by_chance) if estimate else 1.0))
    tests = []
    for (a, b, estimate, _), p_value in zip(found, holm([row[3] for row in found]), strict=True):
        better = (b if estimate.value < 0 else a).name if estimate and p_value < 1 - CONFIDENCE else None
        shown = p_value if estimate else None
        tests.append(PairedTest(a.name, b.name, wer_change(a, b), *limits(estimate), shown, better))
    return tuple(tests)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the level bounds the chance of any false finding among them all."""
    order = sorted(range(len(p_values)), key=p_values.__getitem__)
    scaled = (min(1.0, p_values[at] * (len(order) - rank)) for rank, at in enumerate(order))
    return [value for _, value in sorted(zip(order, accumulate(scaled, max), strict=True))]
