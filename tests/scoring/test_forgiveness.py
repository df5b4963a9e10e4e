import random

import pytest

from normalizers import score

# Written forms, each with another way to say it, and plain words to go between them.
FORMS = [
    ("2021", "two thousand twenty one"),
    ("he's", "he has"),
    ("$4.99", "four ninety nine"),
    ("CEO", "c e o"),
    ("health care", "healthcare"),
    ("370", "three seventy"),
    ("10-15", "ten through fifteen"),
    ("555-0100", "triple five oh one hundred"),
    ("cash flow", "cashflow"),
]
PLAIN = ["we", "saw", "it", "then"]


def same_speech(rng, size):
    pairs = [rng.sample(rng.choice(FORMS), 2) for _ in range(size)]
    return [" then ".join(side) for side in zip(*pairs, strict=True)]


def noisy(rng, text):
    words = text.split()
    for _ in range(rng.randint(0, 5)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randint(0, 2)] = rng.choices(
            [*PLAIN, "twenty", "one", "care"], k=rng.randint(0, 2)
        )
    return " ".join(words)


@pytest.mark.parametrize("align", ["levenshtein", "sclite"])
@pytest.mark.parametrize("unit", ["word", "char", "mixed"])
def test_any_run_of_readings_and_compounds_scores_zero(en, align, unit):
    rng = random.Random(1)
    references, hypotheses = zip(*(same_speech(rng, rng.randint(1, 12)) for _ in range(60)), strict=True)
    assert score(references, hypotheses, en, align, unit=unit).errors == 0


@pytest.mark.parametrize("align", ["levenshtein", "sclite"])
def test_forgiveness_never_adds_errors_or_moves_the_denominator(en, align):
    rng = random.Random(2)
    sides = zip(*(same_speech(rng, rng.randint(1, 6)) for _ in range(300)), strict=True)
    references, hypotheses = ([noisy(rng, text) for text in side] for side in sides)
    strict = score(references, hypotheses, en.without("readings", "compounds"), align)
    forgiving = score(references, hypotheses, en, align)
    assert forgiving.errors < strict.errors
    for lenient, plain in zip(forgiving.utterances, strict.utterances, strict=True):
        assert lenient.errors <= plain.errors
        assert lenient.reference_words == plain.reference_words == len(en(plain.reference).split())
        words = lenient.alignment
        assert " ".join(word.reference for word in words).split() == en(plain.reference).split()
        assert " ".join(word.hypothesis for word in words).split() == en(plain.hypothesis).split()
        assert all(word.reference == word.hypothesis for word in words if word.kind == "hit")


def test_a_real_error_beside_a_reading_is_still_charged(en):
    result = score("in 2021 we won", "in two thousand twenty one we lost", en)
    assert (result.errors, result.substitutions, result.hits) == (1, 1, 5)


def test_a_long_run_without_a_single_hit(en):
    names = ["CEO", "CFO", "CTO", "COO"] * 20
    assert score(" ".join(names), " ".join("".join(names)), en).errors == 0


def test_a_long_run_of_readings(en):
    years = [2011, 2023, 2037] * 200
    spoken = {
        2011: "two thousand eleven",
        2023: "two thousand twenty three",
        2037: "two thousand thirty seven",
    }
    assert score(", ".join(map(str, years)), ", ".join(map(spoken.get, years)), en).errors == 0


@pytest.mark.parametrize(
    ("switch", "a", "b"), [("readings", "he's", "he has"), ("compounds", "on-line", "online")]
)
def test_each_is_a_switch(en, switch, a, b):
    assert score(a, b, en).errors == 0
    assert score(a, b, en.without(switch)).errors > 0


@pytest.mark.parametrize("wrong", ["y", ""])
def test_matches_between_dense_errors_are_found(en, wrong):
    phrases = ["health care", "cash flow", "web site", "work force", "time frame", "head count"] * 10
    reference = " ".join(f"{phrase} x" for phrase in phrases)
    hypothesis = " ".join(f"{phrase.replace(' ', '')} {wrong}" for phrase in phrases)
    assert score(reference, hypothesis, en).errors == len(phrases)
