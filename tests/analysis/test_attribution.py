"""The table of stages, the effects of rules and the comparison must tell the same story."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

import pytest

import normalizers
from normalizers import parallel
from normalizers.analysis.attribution.rule_effects import REALIGNED, rule_effects
from normalizers.analysis.attribution.stages import StageRow, ablate, stage_table
from normalizers.analysis.comparison.compare import compare, compare_scores
from normalizers.analysis.remaining.top_errors import top_errors
from normalizers.analysis.scores import score, score_systems
from normalizers.errors import InputError

RULES = r"""
stages:
  - case
  - punctuation
  - name: patterns
    use: regex
    rules: [{pattern: '\bum\b', with: ''}, {pattern: 'b c', with: 'bc'}, {pattern: 'z$', with: 'z end'}]
  - name: house
    use: replace
    words: {colour: color, gonna: going to, per cent: percent, st: [street, saint], never said: x}
scoring: {readings: true, compounds: true}
"""
WORDS = "a b c z Z um Um, - colour color gonna going to per cent percent st saint health care healthcare"


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "house.yaml"
    path.write_text(RULES)
    return normalizers.load(path)


def corpus(seed, size=40):
    rng, words = random.Random(seed), [*WORDS.split(), "health care", "per cent", "b c", "$5", "he's"]
    references = [rng.choices(words, k=rng.randrange(14)) for _ in range(size)]

    def garbled(said):
        return " ".join(
            w if rng.random() < 0.6 else " ".join(rng.choices(words, k=rng.randrange(3))) for w in said
        )

    return list(map(" ".join, references)), {name: list(map(garbled, references)) for name in "xy"}


def test_stage_table_by_hand(rules):
    result = score("Um, the Colour of St healthcare", "the color of saint health care", rules)
    rows = stage_table([result])["hypothesis"]
    assert [(row.stage, row.errors, row.reference_words) for row in rows] == [
        ("raw", 5, 6),
        ("case", 5, 6),
        ("punctuation", 5, 6),
        ("patterns", 4, 5),
        ("house", 3, 5),
        ("readings", 2, 5),
        ("compounds", 0, 5),
    ]


def test_no_stages_and_no_words():
    assert stage_table([score("", "a", "none")]) == {"hypothesis": (StageRow("raw", None, 1, 0),)}


@pytest.mark.parametrize(
    ("align", "unit"), [("levenshtein", "word"), ("sclite", "word"), ("levenshtein", "char")]
)
@pytest.mark.parametrize("bundled", [None, "en"])
def test_rows_are_scores_and_effects_add_up_to_them(rules, bundled, align, unit):
    rules = normalizers.load(bundled or rules)
    texts = corpus(f"{align}{unit}")
    scores = score_systems(*texts, rules, align, unit=unit)
    table, effects = stage_table(scores), rule_effects(scores).systems
    names = [*rules.stages, *rules.switches]
    for at in range(0, len(names) + 1, 4 if bundled else 1):
        for cut in score_systems(*texts, rules.without(*names[at:]), align, unit=unit):
            row = table[cut.name][at]
            assert (row.wer, row.errors, row.reference_words) == (cut.wer, cut.errors, cut.reference_words)
    for system, rows in table.items():
        net = Counter()
        for effect in effects[system]:
            net[effect.stage] += effect.errors_created - effect.errors_removed
            assert effect.rule != REALIGNED or (align, unit) != ("levenshtein", "word")
        assert [net[name] for name in names] == [b.errors - a.errors for a, b in pairwise(rows)]


def test_ablation(rules):
    rows = ablate([score("So the colour healthcare", "so the color health care", rules)])["hypothesis"]
    assert {row.stage: row.delta for row in rows if row.errors} == {
        "case": 0.25,
        "house": 0.25,
        "compounds": 0.5,
    }


def test_each_rule_gets_its_own_errors(rules):
    found = rule_effects([score("the colour is gonna fade um", "the color is fade um", rules)])
    effects = {e.rule: (e.before, e.after, *list(vars(e).values())[4:]) for e in found.systems["hypothesis"]}
    assert effects == {
        "colour": ("colour", "color", 1, 0, 1, 0),
        "gonna": ("gonna", "going to", 1, 0, 0, 1),
        r"\bum\b": ("um", "", 1, 1, 0, 0),
    }
    assert [rule.rule for rule in found.unused] == [None, None, "b c", "z$", "per cent", "st", "never said"]


def test_unused_entries_in_an_inherited_table(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: en\nstages:\n  - name: spelling\n    words: {Kolor: color, zzyx: zyx}\n")
    unused = rule_effects([score("kolor", "color", path)]).unused
    assert [(rule.stage, rule.rule) for rule in unused] == [("spelling", "zzyx")]
    assert rule_effects([score("a", "b", "en")]).unused == ()


@pytest.mark.parametrize("unit", ["word", "char"])
@pytest.mark.parametrize("seed", range(3))
def test_removed_minus_created_is_the_change(rules, seed, unit):
    result = compare(*corpus(seed), [rules, "none", "en", rules], unit=unit)
    errors = {(config.label, s.name): s.errors for config in result.configs for s in config.systems}
    for found in result.differences:
        change = errors[found.b, found.system] - errors[found.a, found.system]
        assert found.errors_created - found.errors_removed == change
        assert found.low <= found.delta <= found.high
    assert (found.b, found.errors_removed, found.moved_most, found.high) == ("house.yaml #4", 0, (), 0)


def test_comparison_by_hand(rules):
    systems = {"formal": ["the color is gonna fade"] * 12, "deaf": ["Um, the Colour is fade"] * 12}
    result = compare(["Um, the Colour is gonna fade"] * 12, systems, ["none", rules])
    assert [config.ranking for config in result.configs] == [("deaf", "formal"), ("formal", "deaf")]
    assert [(f.ahead_under_a, f.ahead_under_b, f.significant) for f in result.flips] == [
        ("deaf", "formal", True)
    ]
    formal, deaf = result.differences
    assert formal.delta == pytest.approx(-2 / 6)
    assert [(s.reference, s.hypothesis, s.count) for s in formal.removed] == [
        ("Colour", "color", 12),
        ("Um,", "", 12),
    ]
    assert [(s.reference, s.hypothesis, s.errors) for s in deaf.created] == [("going to", "", 12)]
    assert (deaf.moved_most[0].id, deaf.moved_most[0].errors_a, deaf.moved_most[0].errors_b) == ("1", 1, 2)


def test_files_of_one_name_are_labelled_by_path(tmp_path):
    paths = [tmp_path / folder / "rules.yaml" for folder in "ab"]
    for path in paths:
        path.parent.mkdir()
        path.write_text("stages: []")
    assert [config.label for config in compare(*corpus(0), paths).configs] == list(map(str, paths))


def test_what_cannot_be_compared_is_refused():
    with pytest.raises(InputError, match="two rule files"):
        compare(*corpus(0), "none.yaml")
    with pytest.raises(InputError, match="same systems, texts"):
        compare_scores([[score("a", "b", "none")], [score("a", "c", "basic")]])
    with pytest.raises(InputError, match="together"):
        stage_table([score("a", "b", "none"), score("a", "b", "basic")])


def test_top_errors_are_whole_spans():
    references = ["the autothrottle is on", "autothrottle off", "an autothrottle"]
    result = score(references, ["the auto throttle is on", "auto throttle off", "so an autothrottle"], "none")
    found = top_errors([result])["hypothesis"]
    assert [(e.reference, e.hypothesis, e.count, e.errors, e.in_reference) for e in found] == [
        ("autothrottle", "auto throttle", 2, 4, 3),
        ("", "so", 1, 1, None),
    ]
    assert found[0].example.hypothesis == "the auto throttle is on"


@pytest.mark.parametrize("unit", ["word", "char"])
def test_all_spans_hold_all_errors(rules, unit):
    scores = score_systems(*corpus(5), rules, unit=unit)
    found = top_errors(scores, limit=10_000)
    assert [sum(error.errors for error in found[s.name]) for s in scores] == [s.errors for s in scores]
    assert all(error.in_reference >= error.count for error in found["x"] if error.reference)


def test_batches_and_workers_change_nothing_and_progress_adds_up(rules, monkeypatch):
    texts = corpus(7)
    scores = score_systems(*texts, rules)

    def compared(_, executor=None, progress=None):
        return compare(*texts, ["none", rules], executor=executor, progress=progress)

    expected = {run: run(scores) for run in (stage_table, ablate, rule_effects, top_errors, compared)}
    monkeypatch.setattr(parallel, "BATCH_CHARACTERS", 1000)
    with ProcessPoolExecutor(2) as executor:
        for run, result in expected.items():
            done = []
            assert run(scores, executor, done.append) == result
            assert sum(done) == 40
