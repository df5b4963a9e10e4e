import pytest

from normalizers.analysis.remaining.suggest import suggest
from normalizers.analysis.scores import score

PAIRS = [
    ("in", "and"), ("a", "the"), ("result", "results"), ("affect", "effect"), ("fifteen", "fifty"),
    ("1 5", "15"), ("1.5", "15"), ("four", "for"), ("fourteen", "four teen"), ("not able", "notable"),
    ("a typical", "atypical"), ("no table", "notable"), ("can", "can't"), ("its", "it's"), ("u s", "us"),
    ("re-sign", "resign"), ("prise", "prize"), ("filled", "filed"), ("mourning", "morning"), ("poet", "pet"),
    ("may be", "maybe"), ("twenty-one", "twenty one"), ("company's", "companies"), ("result s", "results"),
    ("advise", "advice"), ("schon", "schön"), ("the rapist", "therapist"), ("he art", "heart"),
]  # fmt: skip


@pytest.mark.parametrize("rules", ["none.yaml", "basic.yaml", "en.yaml"])
def test_distinct_words_are_never_merged(rules, tmp_path):
    one, other = map(list, zip(*PAIRS, strict=True))
    before = score((one + other) * 3, (other + one) * 3, rules)
    found = suggest([before])
    assert found.suggestions == ()
    (tmp_path / "new.yaml").write_text(found.rule_file)
    assert score((one + other) * 3, (other + one) * 3, tmp_path / "new.yaml").errors == before.errors


def test_the_file_removes_the_variants_and_no_more(tmp_path):
    references = {'#1\n"': "the autothrottle \x1b[0m: #is on", "2": "autothrottle off", "3": "detokenised"}
    hypotheses = {'#1\n"': "a auto throttle \x1b[0m: #is on", "2": "auto throttle of", "3": "detokenized"}
    references["4"], hypotheses["4"] = "auto throttle", "autothrottle"
    found = suggest([score(references, hypotheses, "none")])
    assert [(s.variant, s.replacement, s.kind, s.count) for s in found.suggestions] == [
        ("auto throttle", "autothrottle", "spacing", 3),
        ("detokenized", "detokenised", "spelling", 1),
    ]
    assert "\x1b" not in found.rule_file
    (tmp_path / "new.yaml").write_text(found.rule_file)
    assert score(references, hypotheses, tmp_path / "new.yaml").errors == 2


def test_a_second_round_keeps_the_first(tmp_path):
    texts = ["healthcare", "healthcare", "colour"], ["health care", "health care", "color"]
    first, second = tmp_path / "a: #1.yaml", tmp_path / "b.yaml"
    first.write_text(suggest([score(*texts, "basic")], limit=1).rule_file)
    assert "commonest 1 of 2" in first.read_text()
    second.write_text(suggest([score(*texts, first)], extends=str(first)).rule_file)
    assert [score(*texts, rules).errors for rules in ("basic", first, second)] == [5, 1, 0]
