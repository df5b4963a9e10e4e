import dataclasses
import pickle
import random
from concurrent.futures import ProcessPoolExecutor

import jiwer
import pytest

import normalizers
from normalizers import InputError, InputWarning, score


@pytest.fixture(scope="module")
def none():
    return normalizers.load("none.yaml")


def random_text(rng, most=12, least=0):
    return " ".join(rng.choices(["a", "b", "c", "dd", "é", "E"], k=rng.randint(least, most)))


def test_wer_can_pass_one_hundred_percent(none):
    result = score("hello", "hello there my friend", none)
    assert (result.wer, result.mer, result.normalized_wer, result.wil) == (3, 0.75, 0.75, 0.75)


def test_empty_sides(none):
    assert score("a b", "", none).deletions == 2
    against_nothing = score("", "a b", none)
    assert (against_nothing.insertions, against_nothing.empty_references) == (2, 1)
    assert {against_nothing.wer, against_nothing.mer, against_nothing.wil} == {None}


def test_corpus_wer_adds_counts_before_dividing(none):
    assert score(["a", "a b c d", ""], ["x", "a b c d", "y"], none).wer == 2 / 5


def test_normalized_wer_is_symmetric_bounded_and_not_mer(none):
    shifted = score("a b c", "b c d", none)
    assert (shifted.normalized_wer, shifted.mer) == (2 / 3, 2 / 4)
    assert score(["a b", ""], ["", "c d"], none).normalized_wer == 1


@pytest.mark.parametrize("most", [12, 1500])
def test_counts_equal_jiwers(none, most):
    rng = random.Random(most)
    references = [random_text(rng, most, 1) for _ in range(3000 // most)]
    hypotheses = [random_text(rng, most) for _ in references]
    ours, theirs = score(references, hypotheses, none), jiwer.process_words(references, hypotheses)
    assert ours.errors == theirs.substitutions + theirs.deletions + theirs.insertions
    assert ours.wer == pytest.approx(theirs.wer)
    if most < 100:  # long texts have many cheapest alignments
        assert (ours.mer, ours.wil) == pytest.approx((theirs.mer, theirs.wil))


def test_characters_count_as_in_jiwer(none):
    rng = random.Random(1)
    references, hypotheses = ([random_text(rng, least=1) for _ in range(100)] for _ in range(2))
    assert score(references, hypotheses, none, unit="char").wer == pytest.approx(
        jiwer.cer(references, hypotheses)
    )


def test_mixed_unit_splits_only_scripts_without_spaces(none):
    result = score("我用iPhone 12 です", "我 用 iPhone 13です", none, unit="mixed")
    assert (result.reference_words, result.errors) == (6, 1)


def test_every_kind_of_whitespace_separates_words(none):
    assert score("a\tb\u00a0c\u3000d\u2028e\r\nf", "a b c d e f", none).errors == 0


def test_utterances_keep_the_order_of_the_reference(none):
    result = score({"z": "a b", "y": "c"}, {"y": "c", "z": "a"}, none)
    assert [(utterance.id, utterance.errors) for utterance in result.utterances] == [("z", 1), ("y", 0)]
    assert [word.kind for word in result.utterances[0].alignment] == ["hit", "deletion"]
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.hits = 0


def test_aligned_words_know_their_origin(en):
    first, second = score("Dr. Lee", "doctor Leigh", en).utterances[0].alignment
    assert (first.reference, first.reference_original, first.stages) == (
        "doctor",
        "Dr.",
        ("abbreviations", "case"),
    )
    assert (second.kind, second.hypothesis_original) == ("substitution", "Leigh")


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        (["a", "b"], ["a"], "2 utterances"),
        ({"x": "a", "y": "b"}, {"x": "a"}, "'y'"),
        ({"x": "a"}, {"x": "a", "z": "b"}, "'z'"),
        ({"x": "a"}, ["a"], "two mappings"),
        (["a"], [None], "NoneType"),
        (None, None, "NoneType"),
        ([], [], "no utterances"),
        ("a " * 200_001, "a", "200,000 words"),
    ],
    ids=range(8),
)
def test_bad_pairs_are_refused(none, reference, hypothesis, message):
    with pytest.raises(InputError, match=message):
        score(reference, hypothesis, none)


@pytest.mark.parametrize(("missing", "expected"), [("delete", (2, 3, 1, 0)), ("skip", (0, 1, 1, 1))])
def test_missing_ids_are_counted(none, missing, expected):
    with pytest.warns(InputWarning, match="'y'"):
        result = score({"x": "a", "y": "b c"}, {"x": "a"}, none, missing=missing)
    assert (result.errors, result.reference_words, result.missing, result.skipped) == expected


def test_the_signature_names_all_that_a_score_depends_on(en):
    signatures = {
        score("a", "a", rules, align, unit=unit).signature
        for rules in (en, en.without("readings"))
        for align in ("levenshtein", "sclite")
        for unit in ("word", "char")
    }
    assert len(signatures) == 8


def test_workers_give_the_same_result(en):
    references, hypotheses = (
        [f"It's ${n} now" for n in range(6000)],
        [f"it is {n % 7} dollars" for n in range(6000)],
    )
    alone = score(references, hypotheses, en)
    with ProcessPoolExecutor(2) as pool:
        assert score(references, hypotheses, en, executor=pool) == alone
    assert pickle.loads(pickle.dumps(alone)) == alone
