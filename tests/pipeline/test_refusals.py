"""Faults and limits of rule files."""

import random
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import normalizers
from normalizers import RuleError
from normalizers.pipeline import yaml_tree
from normalizers.stages import regex


def pattern(source, replacement=""):
    return f"stages:\n- use: regex\n  rules:\n  - {{pattern: '{source}', with: '{replacement}'}}"


FAULTS = [
    ("", 1, "empty"),
    ("- case", 1, "must be a mapping"),
    ("version: 1\nstage: []", 2, "Did you mean 'stages'"),
    ("future: 1\nversion: 2", 2, "upgrade"),
    ("stages: []\nstages: []", 2, "duplicate key 'stages', first on line 1"),
    ("stages: case", 1, "must be a list"),
    ("stages:\n- case\n- use: punctation", 3, "Did you mean 'punctuation'"),
    ("stages:\n- case\n- case", 3, "duplicate stage"),
    ("stages:\n- enabled: true", 2, "needs 'use'"),
    ("stages:\n- name: readings", 2, "under 'scoring'"),
    ("stages:\n- use: replace", 2, "needs the option 'words'"),
    ("stages:\n- use: tags\n  max_word: 3", 3, "Did you mean 'max_words'"),
    ("stages:\n- use: tags\n  max_words: many", 3, "a whole number"),
    ("stages:\n- use: tags\n  max_words: 0", 2, "1 or more"),
    ("stages:\n- use: tags\n  enabled: maybe", 3, "true or false"),
    ("stages:\n- use: unicode\n  accents: remov", 3, "Did you mean 'remove'"),
    ("stages:\n- use: unicode\n  form: nfkc", 3, "Did you mean 'NFKC'"),
    ("stages:\n- use: replace\n  words: [a, b]", 3, "must be a mapping"),
    ("stages:\n- use: replace\n  words: gone.yaml", 3, "no table 'gone.yaml'"),
    ("stages:\n- use: replace\n  words:\n    a: b\n    a: c", 5, "duplicate key 'a'"),
    ("stages:\n- use: replace\n  words: {a: b, A: c}", 2, "the same entry"),
    ("stages:\n- use: replace\n  words:\n    a: {b: c}", 4, "must be text"),
    ("extends: basic\nstages:\n- name: cases\n  enabled: false", 3, "Did you mean 'case'"),
    ("extends: basic\nstages:\n- use: tags\n  after: unicod", 4, "Did you mean 'unicode'"),
    ("extends: basic\nstages:\n- use: tags\n  before: case\n  after: case", 5, "Keep one"),
    ("\nextends: basik.yaml", 2, "Did you mean 'basic.yaml'"),
    ("extends: rules.yaml", 1, "cycle"),
    ("scoring:\n  reading: true", 2, "Did you mean 'readings'"),
    ("examples:\n- {in: a}", 2, "an example is"),
    ("examples:\n- same: [a]", 2, "two texts"),
    ("stages:\n\t- case", 2, r"at '\t- case'. Indent with spaces"),
    ("stages: []\n---\nstages: []", 2, "second YAML document"),
    ("stages: &a [*a]", 1, "no finished anchor"),
    (b"\ndescription: caf\xe9", 2, "not UTF-8"),
    (pattern("(a"), 4, "bad pattern"),
    (pattern(""), 4, "empty"),
    (pattern("(a)", r"\2"), 4, "bad replacement"),
    (pattern("(?P<a>a)", r"\g<b>"), 4, "bad replacement"),
    (pattern(r"\bx").replace("'", '"'), 4, "backspace"),
    ("stages:\n- use: regex\n  rules:\n  - pattern: a", 4, "needs with"),
    (pattern("((a{100}){100}){100}"), 4, "limit"),
    (pattern("(?x)(a{1000}) {1000}"), 4, "limit"),
    ("stages: " + "[" * 50, 1, "levels of nesting"),
    ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)), 21, "levels of nesting"),
    ("stages:\n" + "".join(f"- {{name: s{n}, use: case}}\n" for n in range(501)), 502, "500 stages"),
]


@pytest.mark.parametrize(("content", "line", "message"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_gives_file_line_and_remedy(rules, content, line, message):
    with pytest.raises(RuleError) as refusal:
        rules(content)
    _, place, said = str(refusal.value).partition(f"rules.yaml:{line}: ")
    assert place, refusal.value
    assert message in said


def test_a_fault_in_a_table_names_the_table(rules, write):
    write("table.yaml", "a: b\nc: {d: e}")
    with pytest.raises(RuleError, match=r"table\.yaml:2: "):
        rules("stages: [{use: replace, words: table.yaml}]")


def test_a_cycle_is_shown(rules, write):
    write("other.yaml", "extends: rules.yaml")
    with pytest.raises(RuleError, match=r"rules\.yaml -> other\.yaml -> rules\.yaml"):
        rules("extends: other.yaml")


def test_loading_runs_no_code(rules, write, tmp_path, monkeypatch):
    made = tmp_path / "made"
    write("beside.py", f"open({str(made)!r}, 'w')")
    monkeypatch.syspath_prepend(tmp_path)
    for content in (
        f"description: !!python/object/apply:os.mkdir ['{made}']",
        "stages: [beside]",
        "stages: [_table]",
    ):
        with pytest.raises(RuleError):
            rules(content)
    assert not made.exists()
    assert "beside" not in sys.modules


def test_limit_on_size(rules):
    with pytest.raises(RuleError, match="10,000,000 bytes"):
        rules(b"#" * 10_000_001)


def test_limit_on_aliases(rules):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
    for content in (f"a0: &a0 x\n{levels}", f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]"):
        with pytest.raises(RuleError, match="aliases"):
            rules(content.encode())


def test_tables_count_towards_the_limits_of_their_rule_file(rules, write, monkeypatch):
    monkeypatch.setattr(yaml_tree, "MAX_VALUES", 100)
    write("table.yaml", "".join(f"w{n}: x\n" for n in range(30)))
    for _ in range(3):
        assert rules("stages: [{use: replace, words: table.yaml}]")("w1") == "x"
    with pytest.raises(RuleError, match="100 values"):
        rules("stages: [{use: replace, words: [table.yaml, table.yaml]}]")


def test_limit_on_extends(rules, write):
    for number in range(25):
        write(f"{number}.yaml", f"extends: {number + 1}.yaml")
    with pytest.raises(RuleError, match="limit of 20 files"):
        rules("extends: 0.yaml")


def test_limit_on_the_time_of_a_pattern(rules, monkeypatch):
    monkeypatch.setattr(regex, "TIMEOUT_SECONDS", 0.05)
    with pytest.raises(RuleError, match="time limit"):
        rules(pattern("(a|aa)+$"))("a" * 80 + "!")


@pytest.mark.parametrize("text", [None, 1.5, b"bytes", ["a"]])
def test_only_text_is_normalized(text):
    with pytest.raises(normalizers.InputError, match="take text"):
        normalizers.load("none")(text)


def test_a_damaged_file_loads_or_is_refused(rules, write):
    folder = Path(__file__).parent / "version-1"
    for name in ("parent.yaml", "terms.yaml"):
        write(name, (folder / name).read_bytes())
    intact = (folder / "house.yaml").read_bytes()
    rng = random.Random(1)
    loaded = 0
    for _ in range(300):
        at = rng.randrange(len(intact))
        damage = bytes(rng.choices(b"[]{}:,-'\"*&!|?\\(\n \t\0\xffa1", k=rng.randint(0, 2)))
        with suppress(RuleError):
            rules(intact[:at] + damage + intact[at + rng.choice([0, 1, 2, 9]) :])("No, T12 [x] SQL")
            loaded += 1
    assert 0 < loaded < 300
