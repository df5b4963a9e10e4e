"""How often the 95% intervals hold the true value, on simulated corpora whose true WER is known.

python benchmarks/coverage.py [TRIALS]
"""

import sys
from typing import NamedTuple

import numpy as np

from normalizers.analysis.uncertainty.bootstrap import RESAMPLES, Bootstrap, Sample

UNITS = (5, 11, 30, 200, 5000)
RATES = (0.15, 0.13)  # of the two systems


class Setting(NamedTuple):
    words: int  # the median length of a unit
    length_spread: float  # each spread is that of a logarithm
    difficulty_spread: float  # shared by the systems
    system_spread: float


SETTINGS = {
    "calls": Setting(8000, 0.4, 0.35, 0.1),
    "utterances": Setting(10, 0.6, 0.6, 0.3),
    "uneven speakers": Setting(500, 1.0, 0.7, 0.3),
}


def simulate(random: np.random.Generator, setting: Setting, units: int) -> list[Sample]:
    def factor(spread: float) -> np.ndarray:
        return random.lognormal(-(spread**2) / 2, spread, units)  # its mean is 1

    words = np.ceil(random.lognormal(np.log(setting.words), setting.length_spread, units))
    expected = words * factor(setting.difficulty_spread)
    return [Sample(random.poisson(rate * expected * factor(setting.system_spread)), words) for rate in RATES]


def percentile_covers(random: np.random.Generator, sample: Sample) -> bool:
    errors, words = map(np.asarray, sample)
    draws = random.integers(len(words), size=(RESAMPLES // 4, len(words)))
    low, high = np.quantile(errors[draws].sum(axis=1) / words[draws].sum(axis=1), [0.025, 0.975])
    return bool(low <= RATES[0] <= high)


def main(trials: int) -> None:
    print("| corpus | units | WER | difference | WER, plain percentiles |\n|---|---|---|---|---|")
    for name, setting in SETTINGS.items():
        for units in UNITS:
            random = np.random.default_rng(units)
            covered = []
            for trial in range(trials):
                if trial % 50 == 0:
                    bootstrap = Bootstrap(units, seed=trial)
                a, b = simulate(random, setting, units)
                rate, difference = bootstrap.rate(a), bootstrap.difference(a, b)
                assert rate and difference
                covered.append(
                    (
                        rate.low <= RATES[0] <= rate.high,
                        difference.low <= RATES[1] - RATES[0] <= difference.high,
                        percentile_covers(random, a) if units <= 200 else np.nan,
                    )
                )
            shares = ("-" if np.isnan(share) else f"{share:.1%}" for share in np.mean(covered, axis=0))
            print(f"| {name} | {units} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
