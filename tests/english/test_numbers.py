import random
import re

import inflect
import pytest

import normalizers
from normalizers import score

SPELLER = inflect.engine()


def integers(seed, count):
    """Many are full of zeros, where the grammar has most to get wrong."""
    rng = random.Random(seed)
    sizes = [*range(1, 8)] * 4 + [*range(8, 37)]
    digits = ("0123456789", "000012", "0009")
    return [int("".join(rng.choices(rng.choice(digits), k=rng.choice(sizes)))) for _ in range(count)]


@pytest.fixture(scope="module")
def digits():
    return normalizers.load("en-digits.yaml")


@pytest.mark.parametrize("style", ["{}", "{:,}", "-{}"])
def test_any_integer_matches_inflects_spelling(en, style):
    written = [style.format(number) for number in [*range(1, 2200, 7), *integers(1, 500)] if number]
    spoken = [SPELLER.number_to_words(text.replace(",", "")) for text in written]
    assert score(written, spoken, en).errors == score(spoken, written, en).errors == 0


def test_no_integer_matches_the_spelling_of_another(en):
    pairs = []
    for number in [*range(0, 2200, 11), *integers(2, 250)]:
        text = str(number)
        near = {text + "0", text[:-1], text[1:], text[::-1], text.replace("0", "", 1), text.replace("0", "")}
        pairs += [(text, other) for other in {int(n) for n in near if 0 < len(n) < 37} - {number}]
    written = [text for text, _ in pairs]
    for others in (
        [SPELLER.number_to_words(other) for _, other in pairs],
        [str(other) for _, other in pairs],
    ):
        for result in (score(written, others, en), score(others, written, en)):
            assert [(u.reference, u.hypothesis) for u in result.utterances if not u.errors] == []


def test_ordinals_match_inflects(en):
    written = [SPELLER.ordinal(number) for number in [*range(130), *integers(3, 200)]]
    assert score(written, list(map(SPELLER.number_to_words, written)), en).errors == 0


def test_past_the_named_scales_a_number_is_said_digit_by_digit(en):
    assert en("12" * 2500) == " ".join(["one two"] * 2500)


def test_spoken_integers_become_their_digits(digits):
    numbers = [number for number in [*range(0, 2200, 3), *integers(4, 500)] if number != 1]
    spoken = (re.sub(",", "", SPELLER.number_to_words(number)) for number in numbers)
    assert list(map(digits, spoken)) == list(map(str, numbers))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("1984", "nineteen eighty four"),
        ("1,984", "one thousand nine hundred eighty four"),
        ("-0.50", "minus zero point five zero"),
        ("$1.2bn", "one point two billion dollars"),
        ("a $5 bill", "a five dollar bill"),
        ("£3.01", "three pounds one penny"),
        ("$5-10 million", "five to ten million dollars"),
        ("4 1/2 lbs", "four and a half pounds"),
        ("0.5 mg/kg", "zero point five milligrams per kilogram"),
        ("25 July", "the twenty fifth of july"),
        ("7:05 p.m.", "seven oh five pm"),
        ("(555) 123-4567", "five five five one two three four five six seven"),
        ("Henry VIII's", "henry the eighth's"),
        ("the 2020 SEC filing", "the twenty twenty sec filing"),
        ("5 t-shirts", "five t shirts"),
        ("20-1", "twenty to one"),
        ("Safe? No. 3 died at No. 7.", "safe no three died at number seven"),
        ("one million and two million", "one million and two million"),
    ],
)
def test_the_printed_form(en, text, printed):
    assert en(text) == printed


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Twenty-one dollars and five cents.", "$21.05"),
        ("minus three per cent", "-3%"),
        ("the nineteen eighties", "the 1980s"),
        ("the twenty-second", "the 22nd"),
        ("one of them waited a second", "one of them waited a second"),
        ("two three days", "2 3 days"),
        ("twenty, one", "20 1"),
        ("20 1", "20 1"),
        ("fifteen twenty minutes", "15 20 minutes"),
        ("two hundred and three hundred", "200 and 300"),
        ("at this point five people", "at this point 5 people"),
        ("a $10 K-cup", "a $10 k cup"),
        ("100 Mbps", "100 megabits per second"),
        ("5 lb", "5 pounds"),
        ("007 at 19:30", "007 at 19 30"),
    ],
)
def test_the_form_in_digits(digits, text, printed):
    assert digits(text) == printed


def test_a_users_unit_gets_its_plural(tmp_path):
    path = tmp_path / "units.yaml"
    path.write_text("extends: en\nstages:\n  - name: numbers\n    units: {fur: furlong, bx: box}\n")
    assert normalizers.load(path)("1 fur and 3 bx") == "one furlong and three boxes"
