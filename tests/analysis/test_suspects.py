import random

import pytest

import normalizers
from normalizers import InputError
from normalizers.analysis.risks.suspects import Thresholds, suspects

WORDS = [f"w{at}" for at in range(300)]
OTHER = [f"x{at}" for at in range(300)]


def search(reference, hypothesis, unit="word", **thresholds):
    score = normalizers.score(" ".join(reference), " ".join(hypothesis), "basic", unit=unit)
    return suspects(score, Thresholds(**thresholds))


def found(*sides, **options):
    return [(one.kind, one.position, one.errors) for one in search(*sides, **options).passages]


@pytest.mark.parametrize("unit", ["word", "char"])
@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        (WORDS[:100] + ["thank", "you"] * 6 + WORDS[100:], ("repeat_loop", 100, 12)),
        (WORDS[:100] + OTHER[:30] * 3 + WORDS[190:], ("repeat_loop", 100, 90)),
        (WORDS[:100] + OTHER[:12] + WORDS[100:], ("long_insertion", 100, 12)),
        (WORDS[:100] + WORDS[130:], ("dropped_passage", 100, 30)),
        ([], ("dropped_passage", 0, 300)),
        (WORDS[6:], ("missing_start", 0, 6)),
        (WORDS[:20], ("missing_end", 20, 280)),
        (OTHER[:200], ("unrelated", 0, 300)),
        (WORDS[:100] + OTHER[:40] + WORDS[140:], ("unrelated", 100, 40)),
    ],
)
def test_each_kind(hypothesis, expected, unit):
    assert found(WORDS, hypothesis, unit=unit) == [expected]


def test_speech_against_an_empty_reference():
    (passage,) = search([], ["Thanks", "for", "watching!"]).passages
    assert (passage.kind, passage.hypothesis) == ("empty_reference", "Thanks for watching!")


def test_chance_hits_do_not_break_up_a_passage():
    short = [*WORDS[:100], "w105", "w111", "w112", *WORDS[118:]]
    assert found(WORDS, short) == [("dropped_passage", 100, 15)]
    assert found(short, WORDS) == [("long_insertion", 100, 15)]


def test_ordinary_errors_and_spoken_repeats_are_not_suspect():
    said = [*WORDS, *["no"] * 9]
    result = search(said, [word if at % 4 else "x" for at, word in enumerate(WORDS)] + ["no"] * 10)
    assert (result.passages, result.share) == ((), 0)
    assert search(said, said).share is None


def test_share_text_and_thresholds():
    hypothesis = ["x", *WORDS[1:100], *WORDS[103:]]
    assert found(WORDS, hypothesis) == []
    result = search(WORDS, hypothesis, min_words=3)
    assert (result.share, result.passages[0].reference) == (0.75, "w100 w101 w102")
    with pytest.raises(InputError, match="min_repeats"):
        Thresholds(min_repeats=1)


def test_passages_never_overlap():
    chance = random.Random(0)
    for _ in range(300):
        sides = [
            [
                w
                for _ in range(chance.randrange(12))
                for w in chance.choices("abcdef", k=2) * chance.randint(1, 5)
            ]
            for _ in range(2)
        ]
        result = search(*sides, min_words=3, min_unrelated_passage=4)
        done = 0
        for one in sorted(result.passages, key=lambda one: one.position + one.hypothesis_position):
            assert one.position + one.hypothesis_position >= done
            done = one.position + one.hypothesis_position + one.reference_words + one.hypothesis_words
        assert (result.share or 0) <= 1
