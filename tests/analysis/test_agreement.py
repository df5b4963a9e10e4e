import random

import pytest

from normalizers import InputError
from normalizers.analysis.annotators.agreement import agree

ROWS = [
    ("1", "ann", "A b c d."),
    ("1", "bob", "a b c d"),
    ("1", "cy", "a b c d"),
    ("1", "dee", "a b"),
    ("2", "ann", "only mine"),
    ("3", "eve", "and mine"),
]


def test_figures_rest_on_shared_utterances_only():
    result = agree(ROWS, "basic")
    ann, *_, dee, eve = result.annotators
    assert (result.utterances, result.transcribed, result.disagreement) == (1, 3, pytest.approx(0.25))
    assert (ann.name, ann.utterances, ann.transcribed, ann.estimated_wer) == ("ann", 1, 2, 0)
    assert ann.disagreement == pytest.approx(0.5 / 3)
    assert (dee.disagreement, dee.estimated_wer, dee.words) == (0.5, 0.5, 4)
    assert (eve.utterances, eve.disagreement, eve.estimated_wer) == (0, None, None)


def test_nobody_votes_for_their_own_transcript():
    result = agree([("1", "ann", "a b"), ("1", "bob", "a c"), ("1", "cy", "a d")], "basic")
    assert [one.estimated_wer for one in result.annotators] == [0.5] * 3


def test_empty_transcripts():
    rows = [("1", "ann", ""), ("1", "bob", ""), ("2", "ann", "hello"), ("2", "bob", "")]
    result = agree(rows, "basic")
    assert result.disagreement == 0.5
    assert [(one.name, one.estimated_wer) for one in result.annotators] == [("bob", 1), ("ann", None)]


def test_characters_as_the_unit():
    rows = [("1", "ann", "ab cd"), ("1", "bob", "ab cd"), ("1", "cy", "ab ce")]
    assert agree(rows, "basic", unit="char").annotators[-1].estimated_wer == 0.2


def test_readings_are_no_disagreement(en):
    rows = [("1", "ann", "He's left"), ("1", "bob", "he has left"), ("1", "cy", "he has left")]
    result = agree(rows, en)
    assert (result.disagreement, result.estimated_wer) == (0, 0)


@pytest.mark.parametrize("align", ["levenshtein", "sclite"])
def test_known_error_rates_are_recovered(align):
    chance = random.Random(0)
    rates = {"a": 0.02, "b": 0.05, "c": 0.1, "d": 0.15, "e": 0.25, "f": 0.4}
    rows = []
    for key in map(str, range(80)):
        truth = [f"w{chance.randrange(300)}" for _ in range(20)]
        for name in chance.sample(list(rates), 5):
            rows.append((key, name, " ".join(w + name * (chance.random() < rates[name]) for w in truth)))
    found = agree(rows, "none", align).annotators
    assert {one.name: one.estimated_wer for one in found} == pytest.approx(rates, abs=0.03)


def test_a_table_without_overlap_is_refused():
    with pytest.raises(InputError, match="two annotators"):
        agree(ROWS[-2:], "basic")
