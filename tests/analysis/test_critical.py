import pytest

import normalizers
from normalizers import InputWarning
from normalizers.analysis.risks.critical import critical_errors
from normalizers.pipeline.locations import bundled_names


def kinds(reference, hypothesis, rules, **options):
    result = critical_errors(normalizers.score(reference, hypothesis, rules, **options))
    return [item.kind for item in result.items]


@pytest.fixture
def house(tmp_path):
    def write(scoring, parent="en.yaml"):
        path = tmp_path / "house.yaml"
        path.write_text(f"extends: {parent}\nscoring: {scoring}\n", encoding="utf-8")
        return normalizers.load(path)

    return write


def test_a_dropped_not_comes_first(house):
    reference = ["Give 15 mg of Warfarin.", "we were never told about it at all", "Do not resuscitate."]
    hypothesis = ["give 50 mg of water", "we all", "do resuscitate"]
    result = critical_errors(normalizers.score(reference, hypothesis, house("{key_terms: [Warfarin]}")))
    assert [(item.id, item.kind) for item in result.items] == [
        ("3", "negation"),
        ("2", "negation"),
        ("1", "number"),
        ("1", "key_term"),
    ]
    first = result.items[0]
    assert (first.position, first.reference, first.hypothesis) == (1, "not", "")
    assert (first.reference_context, first.hypothesis_context) == ("Do not resuscitate.", "do resuscitate")
    assert [(kind.errors, kind.reference_words) for kind in result.kinds] == [(2, 2), (1, 1), (1, 1)]
    assert result.errors == 4


@pytest.mark.parametrize("rules", bundled_names())
@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("I don't agree", "I do agree", ["negation"]),
        ("we cannot go", "we can go", ["negation"]),
        ("Never, he said", "Ever, he said", ["negation"]),
        ("take 15 pills", "take 50 pills", ["number"]),
        ("take twenty-two pills", "take the pills", ["number"]),
        ("take one point five pills", "take one five pills", ["number"]),
        ("a good point", "a good joint", []),
        ("we can go", "we may go", []),
        ("Not 5.", "not 5", []),
    ],
)
def test_every_bundled_rule_file_in_both_directions(rules, a, b, expected):
    loaded = normalizers.load(rules)
    assert kinds(a, b, loaded) == kinds(b, a, loaded) == expected


def test_a_negation_in_other_words_comes_last():
    assert kinds(["I don't", "take 15"], ["I do not", "take 50"], "basic") == ["number", "negation"]


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("see doctor lee", "see doctor leigh", ["key_term"]),
        ("see doctor lee", "see doctor ann lee", ["key_term"]),
        ("Dr. Lee's notes", "Dr. Leigh's notes", ["key_term"]),
        ("see doctor lee", "see Dr. Lee today", []),
        ("see the doctor", "see the docker", []),
    ],
)
def test_key_terms_are_phrases_and_go_through_the_rules(house, a, b, expected):
    rules = house("{key_terms: [Dr. Lee]}")
    assert kinds(a, b, rules) == kinds(b, a, rules) == expected


def test_a_key_term_that_the_rules_remove_is_warned_of(house):
    with pytest.warns(InputWarning, match="key term 'um'"):
        assert kinds("um yes", "no", house("{key_terms: [um]}")) == ["negation"]


@pytest.mark.parametrize("unit", ["char", "mixed"])
def test_lists_of_another_language(house, unit):
    rules = house("{negations: [nicht, 不]}", "basic.yaml")
    assert kinds(["Nicht gut", "我不去", "no"], ["gut", "我去", "so"], rules, unit=unit) == ["negation"] * 2
