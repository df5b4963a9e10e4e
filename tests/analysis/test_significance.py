import numpy as np
import pytest

from normalizers.analysis.scores import score, score_systems
from normalizers.analysis.uncertainty.bootstrap import SEED, Bootstrap, Sample
from normalizers.analysis.uncertainty.significance import holm, limits, significance
from normalizers.errors import InputError, InputWarning


def wer_interval(errors, words, seed=SEED):
    return limits(Bootstrap(len(errors), seed).rate(Sample(errors, words)))


def scored(**errors):
    """Systems with these numbers of errors in utterances of ten words."""
    texts = {name: ["x " * n + "a " * (10 - n) for n in counts] for name, counts in errors.items()}
    return score_systems(["a " * 10] * len(next(iter(errors.values()))), texts, "none")


def test_the_better_system_is_named_and_a_near_tie_is_not():
    result = significance(scored(good=[0, 1, 2] * 10, twin=[1, 2, 0] * 10, bad=[4, 3, 6] * 10))
    assert [(pair.a, pair.b, pair.better) for pair in result.pairs] == [
        ("good", "twin", None),
        ("good", "bad", "good"),
        ("twin", "bad", "twin"),
    ]
    assert (result.resampling_unit, result.units, result.best) == ("utterance", 30, None)
    assert all(system.low < system.wer < system.high for system in result.systems)


def test_pairing_finds_a_steady_difference_that_the_intervals_hide():
    result = significance(scored(worse=[1, 9, 5] * 4, better=[0, 8, 4] * 4))
    assert result.systems[0].low < result.systems[1].high
    assert result.best == "better"
    assert result.pairs[0].delta == pytest.approx(-0.1)


def test_three_units_never_name_a_winner():
    with pytest.warns(InputWarning, match="only 3 units"):
        assert significance(scored(a=[0, 0, 0], b=[5, 5, 5])).pairs[0].p_value == 0.25


def test_one_unit_gives_no_interval():
    with pytest.warns(InputWarning, match="One utterance"):
        result = significance(scored(a=[1], b=[5]))
    assert (result.systems[0].low, result.pairs[0].p_value, result.best) == (None, None, None)
    assert wer_interval([1, 2], [0, 5]) == wer_interval([], []) == (None, None)


def test_groups_are_resampled_whole():
    errors = [speaker % 7 for speaker in range(12) for _ in range(20)]
    scores = scored(a=errors)
    speakers = {str(at + 1): f"s{at // 20}" for at in range(240)}
    grouped = significance(scores, speakers, resampling_unit="speaker")
    (wide,), (narrow,) = grouped.systems, significance(scores).systems
    assert (grouped.resampling_unit, grouped.units) == ("speaker", 12)
    assert wide.high - wide.low > 4 * (narrow.high - narrow.low)
    with pytest.raises(InputError, match="No group is given for 239 ids"):
        significance(scores, {"1": "s"})


def test_unpaired_scores_are_refused():
    with pytest.raises(InputError, match="Score the systems together"):
        significance([score(["a"], ["a"], "none"), score(["a", "b"], ["a", "b"], "none")])


def test_two_equal_units_give_students_interval():
    assert wer_interval([49, 51], [100, 100]) == pytest.approx((0.5 - 0.12706, 0.5 + 0.12706), abs=1e-4)


def test_blocks_agree_with_the_binomial_and_the_seed_decides():
    errors, words = np.random.default_rng(1).binomial(10, 0.2, 100_000), np.full(100_000, 10)
    low, high = wer_interval(errors, words)
    assert (high - low) / 2 == pytest.approx(1.96 * (0.2 * 0.8 / 1e6) ** 0.5, rel=0.1)
    assert (low, high) == wer_interval(errors, words) != wer_interval(errors, words, seed=1)


def test_coverage_with_eleven_calls():
    random, bootstrap, covered = np.random.default_rng(2), Bootstrap(11), 0
    for _ in range(600):
        words = random.integers(4000, 15000, 11)
        found = bootstrap.rate(Sample(random.binomial(words, random.beta(8, 42, 11)), words))
        covered += found.low <= 0.16 <= found.high
    assert 0.92 < covered / 600 < 0.98


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
