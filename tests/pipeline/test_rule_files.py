from pathlib import Path

import pytest
import yaml

import normalizers
from normalizers.pipeline.locations import bundled_names

VERSION_1 = Path(__file__).parent / "version-1" / "house.yaml"


def digest(rules):
    return rules.signature.rpartition("hash:")[2]


@pytest.mark.parametrize("name", [VERSION_1, "none", "basic", "whisper-en"], ids=lambda name: Path(name).stem)
def test_examples_hold(name):
    rules = normalizers.load(name)
    assert rules.config.examples
    for kind, texts, location in rules.config.examples:
        if kind == "out":
            assert rules(texts[0]) == texts[1], location
        else:
            assert len(set(map(rules, texts))) == (1 if kind == "same" else len(texts)), location


def test_format_version_1_keeps_its_meaning():
    rules = normalizers.load(VERSION_1)
    assert rules.stages == ("tags", "unicode", "case", "tickets", "punctuation", "house")
    assert rules.switches == ("readings", "compounds")
    assert rules.config.scoring.key_terms == ["not"]


def test_a_child_changes_only_what_it_names(rules, write):
    write(
        "base/parent.yaml",
        """
        stages: [{use: replace, words: {a: b, c: d}, ignore_case: false}, {use: case, enabled: false}]
        scoring: {readings: true, key_terms: [x]}
        """,
    )
    child = rules("""
        extends: base/parent.yaml
        stages: [{name: replace, words: {c: e}}, {name: case, dotless_i: true}]
        scoring: {key_terms: [y]}
    """)
    assert child("a A c") == "b A e"
    assert (child.switches, child.config.scoring.key_terms) == (("readings",), ["x", "y"])


@pytest.mark.parametrize(
    ("stage", "order"),
    [
        ("tags", "unicode case punctuation tags"),
        ("{use: tags, before: unicode}", "tags unicode case punctuation"),
        ("{use: tags, after: unicode}", "unicode tags case punctuation"),
        ("{name: unicode, after: case}", "case unicode punctuation"),
        ("{name: punctuation, before: case}", "unicode punctuation case"),
        ("{name: case, enabled: no}", "unicode punctuation"),
        ("{name: case, use: tags}", "unicode case punctuation"),
    ],
)
def test_order(rules, stage, order):
    assert rules(f"extends: basic\nstages: [{stage}]").stages == tuple(order.split())


def test_a_file_may_extend_the_bundled_one_of_its_name(write):
    assert normalizers.load(write("basic.yaml", "extends: basic.yaml"))("A!") == "a"


def test_tables_are_found_beside_the_file_that_names_them(rules, write):
    write("base/parent.yaml", "stages: [{use: replace, words: [one.yaml, {b: inline}]}]")
    write("base/one.yaml", "a: first\nb: first")
    write("one.yaml", "a: wrong")
    write("terms.yml", "- no\n- 007")
    loaded = rules("extends: base/parent.yaml\nscoring: {key_terms: [terms.yml, more]}")
    assert loaded("a b") == "first inline"
    assert loaded.config.scoring.key_terms == ["007", "more", "no"]


@pytest.mark.parametrize(
    "word", ["no", "on", "null", "007", "1e3", "1.50", "12:30", "~", "2020-01-01", "True"]
)
def test_yaml_values_are_words(rules, word):
    assert (
        rules(f"stages:\n- use: replace\n  words:\n    {word}: x\n    y: {word}")(f"{word} y") == f"x {word}"
    )


def test_a_file_saved_on_windows_is_the_same(rules):
    clean = "extends: basic\nstages:\n- use: replace\n  words:\n    café: coffee\n"
    assert rules(b"\xef\xbb\xbf" + clean.replace("\n", "\r\n").encode()).signature == rules(clean).signature


def test_without(rules):
    loaded = rules("extends: basic\nscoring: {readings: true}")
    assert loaded.without("case")("A!") == "A"
    assert loaded.without("readings").switches == ()
    assert digest(loaded.without("case", "readings")) == digest(rules("stages: [unicode, punctuation]"))
    with pytest.raises(normalizers.RuleError, match="Did you mean 'case'"):
        loaded.without("cases")


def test_the_signature_ignores_how_the_rules_are_written(rules, write):
    write("table.yaml", "c: d  # why\n'a': b")
    spellings = [
        "stages: [case, {use: replace, words: {a: b, c: d}}]",
        "# note\ndescription: x\nstages: [{use: case, plain: no}, {words: table.yaml, use: replace}]",
        "extends: none\nstages: [{use: replace, words: {c: d, a: b}}, {use: case, before: replace}]",
    ]
    assert len({rules(text).signature for text in spellings}) == 1


def test_the_signature_follows_every_rule(rules):
    one, two = "{pattern: a, with: b}", "{pattern: b, with: c}"
    different = [
        "stages: []",
        "stages: [case, tags]",
        "stages: [tags, case]",
        "stages: [{use: tags, max_words: 2}, case]",
        "stages: [{use: replace, words: {a: b}}]",
        "stages: [{use: replace, words: {a: c}}]",
        "stages: [{use: replace, words: {a: [b, c]}}]",
        f"stages: [{{use: regex, rules: [{one}, {two}]}}]",
        f"stages: [{{use: regex, rules: [{two}, {one}]}}]",
        "scoring: {compounds: true}",
        "scoring: {negations: [not]}",
    ]
    assert len({rules(text).signature for text in different}) == len(different)


@pytest.mark.parametrize("name", [VERSION_1, *bundled_names()], ids=lambda name: Path(name).stem)
def test_the_resolved_file_loads_to_the_same_rules(rules, name):
    original = normalizers.load(name)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    again = rules(yaml.dump(original.config.as_rule_file(), Dumper=dumper, allow_unicode=True))
    assert digest(again) == digest(original)
    assert [example.texts for example in again.config.examples] == [e.texts for e in original.config.examples]
