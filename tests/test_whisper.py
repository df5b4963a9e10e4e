"""whisper-en.yaml against the normalizer that it reproduces."""

import json
import random
import sys

import pytest
import whisper_normalizer
from whisper_normalizer.english import EnglishTextNormalizer

import normalizers

NOT_IN_OPENAI = ("kinda", "sorta", "dunno", "cause")
WORDS = """
    hmm mm mhm mmm uh um Um the a and half point one two twenty hundred million first oh double minus
    dollars cents percent per cent colour centre archaeology flyer been gone done got n s d t I John
    0 1 5 07 1,000 1.5 21 1960 st nd th kinda sorta dunno cause
""".split()  # noqa: SIM905
MARKS = [
    *"''''..,,[]<>()$£€¢%-_+’´…™℃½²٣①İΣẞßæÆœŒøØđĐðÐþÞłŁǢᴭéｍि\u0301\u20dd\u200d\u00ad\0🩷\U00031350\U000f0000"
]
SPACES = ["", "", "", " ", " ", " ", "  ", "\t", "\n", "\x1c", "\x85", "\u00a0", "\u2028", "\u3000"]


def make_oracle():
    oracle = EnglishTextNormalizer()
    for word in NOT_IN_OPENAI:
        del oracle.replacers[rf"\b{word}\b"]
    return oracle


def random_texts(oracle, seed, count):
    triggers = [pattern.replace(r"\b", "") for pattern in oracle.replacers]
    rng = random.Random(seed)
    for _ in range(count):
        pools = rng.choices([WORDS, MARKS, triggers, [chr(rng.randrange(0x20000))]], [5, 5, 4, 1], k=12)
        yield "".join(rng.choice(pool) + rng.choice(SPACES) for pool in pools[: rng.randint(1, 12)])


@pytest.fixture(scope="module")
def oracle():
    return make_oracle()


@pytest.fixture(scope="module")
def whisper():
    return normalizers.load("whisper-en")


def test_same_words_on_random_text(whisper, oracle):
    for text in random_texts(oracle, seed=1, count=3000):
        assert whisper.words(text) == oracle(text).split(), ascii(text)


def test_same_words_on_the_pairs(whisper, oracle, shared_data):
    for path in (shared_data / "pairs").glob("*.jsonl"):
        for pair in map(json.loads, path.read_text("utf-8").splitlines()):
            for text in (pair["a"], pair["b"]):
                assert whisper.words(text) == oracle(text).split(), text


def test_the_published_reference_length(whisper, shared_data):
    rows = (shared_data / "earnings21" / "ref.tsv").read_text("utf-8").splitlines()[1:]
    assert sum(len(whisper.words(row.split("\t")[1])) for row in rows) == 95_853


def test_a_trace_gives_the_same_words(whisper, oracle):
    for text in random_texts(oracle, seed=2, count=200):
        assert whisper.trace(text, by_stage=True).words == oracle(text).split()


def test_a_stage_can_be_left_out(whisper):
    assert whisper("a 10 mm bolt") == "a 10 bolt"
    assert whisper.without("fillers")("a 10 mm bolt") == "a 10 mm bolt"


@pytest.mark.parametrize("filler", ["[", "<", "(", "( ", " "])
def test_long_runs_stay_within_the_time_limit_of_a_pattern(whisper, filler):
    assert whisper("a" + filler * 50_000 + "b'") == "a b"


def test_a_number_that_crashes_whisper_stays(whisper):
    assert whisper(f"two cats {'7' * 5000} colours") == f"2 cats {'7' * 5000} colors"


def test_without_the_extra_it_says_how_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "whisper_normalizer", None)
    with pytest.raises(normalizers.RuleError, match=r"pip install.*\[whisper\]"):
        normalizers.load("whisper-en")


def test_another_version_of_the_package_is_refused(monkeypatch):
    monkeypatch.setattr(whisper_normalizer, "__version__", "0.2.0")
    with pytest.raises(normalizers.RuleError, match=r"0\.1\.15"):
        normalizers.load("whisper-en")
