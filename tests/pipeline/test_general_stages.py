"""The stages that belong to no language, each alone."""

import pytest

CASES = {
    "tags": [
        ("a [noise] b <unk> (c)", "a b (c)"),
        ("a [two words], b[x][y z]c", "a , b c"),
        ("x < 3 and y > 5", "x < 3 and y > 5"),
        ("a [stray bracket", "a [stray bracket"),
    ],
    "{use: tags, brackets: ['()'], max_words: 2}": [("(a b) [c] (d e f)", "[c] (d e f)")],
    "unicode": [("ﬁ ’ — ½ m² Ａ\u200bB é", "fi ' -- ½ m² AB é")],
    "{use: unicode, accents: remove}": [("café Øre दिल й", "cafe Ore दिल й")],
    "{use: unicode, form: NFC, shapes: no, invisible: keep}": [("ﬁ’\u200be\u0301", "ﬁ’\u200bé")],
    "case": [("İ I J\u030c MAßE", "i i ǰ maße")],
    "{use: case, dotless_i: true}": [("ILIK İYİ", "ılık iyi")],
    "punctuation": [("'tis o'clock, 3:30; -.5 a-b 1-2 c++ & d", "tis o'clock 3:30 -.5 a b 1 2 c++ & d")],
    "{use: punctuation, symbols: remove, keep: [uh-uh]}": [("Uh-uh, c++ $5 ♪", "Uh-uh c $5")],
    "{use: replace, words: {a: b, b: c, a a: d, dr. no: villain, um: ''}}": [
        ("a b a a A", "b c d b"),
        ("(Dr. No) um a, a", "(villain) b, b"),
        ("a - b", "b - c"),
    ],
    "{use: replace, words: {US: usa}, ignore_case: false}": [("US us", "usa us")],
    r"{use: regex, ignore_case: yes, rules: [{pattern: '(?P<n>\d)k', with: '\g<n>000'}]}": [("5K", "5000")],
    r"{use: regex, word_characters: a-z, rules: [{pattern: '\bk\b|[\b]', with: x}]}": [("5k ok", "5x ok")],
    r"{use: regex, rules: [{pattern: '(a){99}(b){99}(c){99}|(?i)x', with: y}]}": [("x", "y")],
}


@pytest.mark.parametrize(
    ("stage", "text", "expected"), [(stage, *case) for stage, cases in CASES.items() for case in cases]
)
def test_stage(rules, stage, text, expected):
    assert rules(f"stages: [{stage}]")(text) == expected


def test_a_pattern_sees_spacing_as_written_until_a_stage_of_words(rules):
    pattern = r"{use: regex, rules: [{pattern: '\t', with: _}]}"
    assert rules(f"stages: [{pattern}]")("a\tb") == "a_b"
    after_tags = rules(f"stages: [tags, {pattern}]")
    assert after_tags("a\tb") == after_tags("a\tb [noise]") == "a b"
