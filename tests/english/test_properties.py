import random
import re

import pytest

import normalizers
from normalizers.pipeline.locations import bundled_names
from normalizers.pipeline.stage import SpanStage

OURS = [name for name in bundled_names() if name != "whisper-en.yaml"]
WORDS = """
    0 1 2 5 9 00 10 12 20 31 100 555 1999 2020 ,000 .5 ½ ² ⁻ ٣ $ £ € R US$ USD Rs. % ° ° C
    - - -- + ± . . , : / / x × * # ~ & @ < > [ ] ( ) ' " ’ _ … ^ =
    st th s 's n't m k bn mm kg am p.m. o'clock million hundred dollars cents July may to and a the I II
    one twenty first point oh minus percent uh um Dr. St. No. it Henry Phase pin version www. .com é 中
"""
PIECES = [*WORDS.split(), *[" "] * 45]
# A first pass may keep these because of their capitals, or because no space sets them apart.
NEED_CASE = {"uh", "um", "er", "ah", "mr", "ms", "vs", "aug", "nov"}


def fuzz(seed, count):
    rng = random.Random(seed)
    return ["".join(rng.choices(PIECES, k=rng.randint(1, 12))) for _ in range(count)]


@pytest.mark.parametrize("name", bundled_names())
def test_the_examples_of_bundled_rule_files_pass(name):
    checked = normalizers.check_rules(name)
    assert checked.examples > 0
    assert checked.failures == ()


@pytest.mark.parametrize("name", ["en", "en-verbatim", "en-digits"])
def test_no_text_makes_a_stage_raise(name):
    rules, texts = normalizers.load(name), fuzz(1, 2500)
    assert [rules.trace(text, by_stage=True).words for text in texts] == [
        rules(text).split() for text in texts
    ]
    assert normalizers.score(texts[:600], texts[600:1200], rules).errors > 0


def test_stages_work_in_any_order(tmp_path):
    kinds = "unicode tags fillers addresses abbreviations numbers digits symbols cutoffs contractions case"
    kinds = [*kinds.split(), "punctuation", "spelling", "number_words", "repeats"]
    rng, path = random.Random(2), tmp_path / "shuffled.yaml"
    for seed in range(8):
        path.write_text(
            f"stages: [{', '.join(rng.sample(kinds, len(kinds)))}]\nscoring: {{readings: true}}\n"
        )
        texts = fuzz(seed, 200)
        assert normalizers.score(texts, texts[::-1], path).errors > 0


@pytest.mark.parametrize("name", ["en", "en-digits"])
def test_triggers_hold_every_plain_word_that_a_stage_wants(name):
    rules = normalizers.load(name)
    tables = str(rules.config.as_rule_file())
    letters = {*re.findall("[a-z]+", tables.lower()), "ummm", "uhh", "xiv", "iib", "usd"}
    for _, stage in rules.built:
        if isinstance(stage, SpanStage):
            wanted = (
                word for word in letters if any(map(stage.wants, (word, word.title(), f"{word.upper()}.")))
            )
            holds = (
                stage.triggers.fullmatch
                if isinstance(stage.triggers, re.Pattern)
                else stage.triggers.__contains__
            )
            assert [word for word in wanted if not holds(word)] == []


@pytest.mark.parametrize("name", OURS)
def test_a_second_pass_changes_nothing(shared_data, name):
    rules = normalizers.load(name)
    files = [*(shared_data / "earnings21").glob("*.tsv"), *(shared_data / "crowdspeech").glob("*.tsv")]
    for line in (line for path in files for line in path.read_text(encoding="utf-8").splitlines()):
        once = rules(line.split("\t")[-1])
        if rules(once) != once:
            assert {
                text.rewrites[0].before for text in normalizers.explain(once, rules=rules).texts[0].stages
            } <= NEED_CASE


@pytest.mark.parametrize(
    ("stage", "text", "printed"),
    [
        ("cutoffs", "th- the short- and long-term", "the short and long term"),
        ("repeats", "the the end, I am I am, twenty twenty", "the end i am twenty twenty"),
    ],
)
def test_stages_that_are_off_by_default(en, tmp_path, stage, text, printed):
    path = tmp_path / "on.yaml"
    path.write_text(f"extends: en\nstages:\n  - {{name: {stage}, enabled: true}}\n")
    assert normalizers.load(path)(text) == printed != en(text)


def test_table_keys_match_whatever_their_case(tmp_path):
    path = tmp_path / "capitals.yaml"
    stages = "[{name: abbreviations, words: {Acct: account}}, {name: contractions, words: {Lemmy: let me}}]"
    path.write_text(f"extends: en\nstages: {stages}\nscoring: {{keep_apart: [Health Care]}}\n")
    assert normalizers.load(path)("lemmy see the acct") == "let me see the account"
    assert normalizers.score("health care", "healthcare", path).errors == 2
