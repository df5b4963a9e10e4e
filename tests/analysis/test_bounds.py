import random

import pytest

from normalizers import InputError, InputWarning
from normalizers.analysis.annotators.bounds import bounds

WORDS = [f"w{at}" for at in range(400)]
HYPOTHESIS = {"u": " ".join(WORDS), "short": "a b"}


def changed(count):
    return " ".join(["x"] * count + WORDS[count:])


def test_the_lower_end_is_the_thorough_corrector_with_enough_words():
    corrected = [("u", "tired", changed(4)), ("u", "keen", changed(40)), ("short", "brief", "c d")]
    result = bounds(HYPOTHESIS, [("u", "ann", changed(60)), ("u", "bob", changed(100))], corrected, "none")
    assert (result.lower, result.upper, result.crossed) == (0.1, 0.2, False)
    rates = [(one.name, one.wer, one.used) for one in result.corrected]
    assert rates == [("brief", 1, False), ("keen", 0.1, True), ("tired", 0.01, False)]


def test_crossed_ends_are_kept_and_warned_of():
    with pytest.warns(InputWarning, match="cross"):
        result = bounds(HYPOTHESIS, [("u", "ann", changed(4))], [("u", "bob", changed(40))], "none")
    assert (result.lower, result.upper, result.crossed) == (0.1, 0.01, True)


def test_without_enough_words_all_correctors_are_pooled():
    corrected = [("short", "ann", "a c"), ("short", "bob", "a b")]
    with pytest.warns(InputWarning, match="No corrector has"):
        assert bounds(HYPOTHESIS, [("short", "cy", "c d")], corrected, "none").lower == 0.25


@pytest.mark.parametrize(
    ("scratch", "message"),
    [([("v", "ann", "a")], "scratch table has 1 id"), ([("u", "ann", "")], "no words")],
)
def test_bad_tables_are_named(scratch, message):
    with pytest.raises(InputError, match=message):
        bounds(HYPOTHESIS, scratch, [("u", "bob", changed(1))], "none")


@pytest.mark.parametrize("seed", range(5))
def test_the_range_holds_a_known_truth(seed):
    chance = random.Random(seed)
    hypothesis, scratch, corrected = {}, [], []
    for at in range(40):
        heard = ["wrong" if chance.random() < 0.15 else word for word in WORDS]
        fixes = (0.2, 0.4, 0.6, 0.85)[at % 4]
        edited = [true if chance.random() < fixes else word for true, word in zip(WORDS, heard, strict=True)]
        hypothesis[str(at)] = " ".join(heard)
        scratch.append((str(at), "ann", " ".join("slip" if chance.random() < 0.05 else w for w in WORDS)))
        corrected.append((str(at), str(fixes), " ".join(edited)))
    result = bounds(hypothesis, scratch, corrected, "none")
    true = " ".join(hypothesis.values()).count("wrong") / (40 * len(WORDS))
    assert 0.7 * true < result.lower < true < result.upper < 1.4 * true
