import random

import pytest

import normalizers
from normalizers import InputError
from normalizers.analysis.annotators.consensus import METHODS, consensus
from normalizers.analysis.annotators.slots import line_up
from normalizers.formats import Source, read, read_annotations


def one(*texts, **options):
    return consensus([("u", f"p{at}", text) for at, text in enumerate(texts)], "basic", **options).texts["u"]


def test_the_vote_finds_what_nobody_typed_whole():
    texts = "The cat sat on a mat.", "the hat sat on the mat", "the cat sat down on the mat today"
    assert one(*texts) == "the cat sat on the mat"
    assert one(*texts, method="longest") == "the cat sat down on the mat today"
    assert one("a b c d", "a b c e", "a b f e", method="medoid") == "a b c e"


def test_a_majority_beats_a_longer_word_and_may_be_silence():
    assert one("a cat", "a cat", "a catastrophe") == "a cat"
    assert one("", "", "thanks for watching") == ""


def test_a_reliable_annotator_outvotes_two_careless_ones():
    rows = [("u", "good", "it was red"), ("u", "bad", "it was read"), ("u", "worse", "it was read")]
    for key in map(str, range(20)):
        rows += [(key, name, "one two three four") for name in ("good", "fine", "fair")]
        rows += [(key, "bad", "one too tree four"), (key, "worse", "won two three for")]
    assert consensus(rows, "basic").texts["u"] == "it was red"


@pytest.mark.parametrize("method", METHODS)
def test_single_transcripts_are_kept_in_input_order(method):
    result = consensus(
        [("b", "x", "Alone."), ("a", "x", ""), ("c", "x", "hi"), ("c", "y", "hi")], "basic", method
    )
    assert list(result.texts.items()) == [("b", "alone"), ("a", ""), ("c", "hi")]
    assert [utterance.annotators for utterance in result.utterances] == [1, 1, 2]


@pytest.mark.parametrize("unit", ["char", "mixed"])
def test_scripts_without_spaces_vote_by_character(unit):
    assert one("我喜欢猫 ok go", "你喜欢狗 ok go", "我喜爱狗 ok go", unit=unit) == "我喜欢狗 ok go"


def test_slots_hold_every_transcript_whole():
    chance = random.Random(0)
    for _ in range(300):
        texts = [chance.choices(["a", "an", "and", "b"], k=chance.randrange(9)) for _ in range(4)]
        slots = line_up(texts)
        for at, text in enumerate(texts):
            own = [word for slot in slots for word, voters in slot.items() if at in voters]
            assert len(own) == len(slots)
            assert list(filter(None, own)) == text


def test_a_long_recording_with_one_transcript_cut_short():
    chance = random.Random(0)
    truth = [f"w{chance.randrange(500)}" for _ in range(6000)]
    copies = [[word if chance.random() > 0.1 else f"x{at}" for word in truth] for at in range(5)]
    voted = one(*map(" ".join, [*copies, truth[:2000]]))
    assert normalizers.score(" ".join(truth), voted, "none").wer < 0.01


def test_a_repeated_annotator_is_refused():
    with pytest.raises(InputError, match="'u' by 'x'"):
        consensus([("u", "x", "no"), ("u", "x", "no"), ("u", "y", "yes")], "basic")


@pytest.mark.parametrize(
    ("rows", "method", "message"),
    [
        ([], "vote", "no transcripts"),
        ([("u", "x", None)], "vote", "row 1"),
        ([("u", " ", "hi")], "vote", "annotator is empty"),
        ([("u", "x", "hi")], "mediod", "medoid"),
    ],
)
def test_bad_input_is_named(rows, method, message):
    with pytest.raises(InputError, match=message):
        consensus(rows, "basic", method)


def test_crowdspeech(shared_data):
    voted = consensus(read_annotations(Source(shared_data / "crowdspeech/crowd.tsv")), "basic")
    truth = read(shared_data / "crowdspeech/truth.tsv")
    assert normalizers.score(truth.texts, voted.texts, "basic").wer <= 0.105
