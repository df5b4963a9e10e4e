from normalizers.analysis.comparison.rule_differences import rule_differences

OLD = """
stages: [case, punctuation, {name: house, use: replace, words: {a: b, c: d}}, unicode]
"""
NEW = """
extends: old.yaml
stages:
  - {name: punctuation, enabled: false}
  - {name: unicode, before: case}
  - {name: house, words: {c: e, f: g}, ignore_case: false}
  - repeats
scoring: {compounds: true, join: [on line]}
"""


def test_each_kind_of_difference(tmp_path):
    old, new = tmp_path / "old.yaml", tmp_path / "new.yaml"
    old.write_text(OLD)
    new.write_text(NEW)
    assert [found.description for found in rule_differences(old, new)] == [
        "stage punctuation is removed",
        "stage repeats is added",
        "stage unicode is moved before case",
        "house: words has 1 added ('f'), 1 changed ('c')",
        "house: ignore_case goes from True to False",
        "compounds is switched on",
        "scoring: join has 1 added ('on line')",
    ]
    assert rule_differences(new, new) == ()
