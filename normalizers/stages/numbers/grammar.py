"""Walks through a token that holds digits, and gives each part to the rule that reads it."""

import re
import unicodedata
from collections.abc import Iterator

from normalizers.readings import Choice, Letters, Reading, either
from normalizers.stages.numbers.amounts import Amounts
from normalizers.stages.numbers.clock import Clock
from normalizers.stages.numbers.codes import Codes
from normalizers.stages.numbers.dates import Dates
from normalizers.stages.numbers.measures import Measures
from normalizers.stages.numbers.ordinals import Endings
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.ranges import Ranges
from normalizers.stages.numbers.said import Cue, Said

MAX_PARTS_COMPARED = 20
_VULGAR = re.compile("([0-9]?)([¼-¾⅐-⅞])")
_SUPERSCRIPT = re.compile("(⁻?)([²³¹⁰⁴-⁹]+)")
_LETTERS = re.compile(r"[^\W\d_²³¹⁰⁴-⁹]+(?:'[^\W\d_]+)*")
_MARK = re.compile(r"( ?(?:--?|[/:,x×*^]) ?)(?=(?:[$€£]|(?<=\^)-)?([0-9]+))", re.I)
_PLAIN_AMOUNT = re.compile(r"\$?[0-9,]+(?:\.[0-9]+)?(?:%| [mb]illion)?")
_TWO_FOR_TO = re.compile("[A-Za-z]2[A-Za-z]")  # B2B
_CODE_RANGE = re.compile("(?<=[0-9])-[A-Za-z]{1,2}[0-9]")  # Q1-Q3
_LAST_DIGITS = re.compile(r"(?<![0-9.])[0-9]+$")


def with_plain_fractions(text: str) -> str:
    """4½ as 4-1/2."""

    def plain(found: re.Match[str]) -> str:
        return (found[1] and f"{found[1]}-") + unicodedata.normalize("NFKC", found[2]).replace("⁄", "/")

    return text if text.isascii() else _VULGAR.sub(plain, text)


class Grammar:
    def __init__(self, reader: QuantityReader) -> None:
        self.speller = reader.speller
        amounts = Amounts(self.speller)
        self.dates = Dates(amounts)
        self.codes = Codes(amounts, self.dates)
        self.quantities = Ranges(Measures(reader, amounts))
        endings = Endings(self.speller, reader.units)
        self.at_digit = (
            self.dates.read,
            Clock(self.speller).read,
            self.codes.read,
            endings.read,
            self.quantities.read,
        )
        self.elsewhere = (self.dates.read, self.quantities.read)
        self.before_numbers = dict[str, list[str]]()
        for symbol, _, phrase in (entry.partition(" ") for entry in self.speller.words["before_numbers"]):
            self.before_numbers.setdefault(symbol, []).append(phrase)

    def say(self, text: str, cue: Cue) -> Said:
        """The first token of the text, and those of the rest that belong to it."""
        # Most numbers are plain amounts, which none of the other rules would claim.
        plain = cue != Cue.MONTH and _PLAIN_AMOUNT.fullmatch(text)
        if plain and (said := self.quantities.read(text, 0, cue)) and said.end == len(text):
            return said
        parts = list(self._parts(text, cue))
        rules = [part.rule for part in parts if part.rule] or [""]
        rule = rules[len(rules) // 2]  # of two numbers and a mark, the mark's
        if rule and len(rules) == 1 and len(parts) > 1:
            rule = "letters and digits"
        reading: Reading = tuple(part.reading for part in parts)
        if self.codes.slashed_end(text, 0) == parts[-1].end:
            reading = Choice(reading, lambda: self.codes.slashed(text, 0, cue))
        elif _TWO_FOR_TO.fullmatch(text):
            reading = either(reading, f"{text[0]} {self.speller.word('to')} {text[2]}")
        values = tuple(value for part in parts[:MAX_PARTS_COMPARED] for value in part.values)
        return Said(reading, values, rule, parts[-1].end)

    def _parts(self, text: str, cue: Cue) -> Iterator[Said]:
        at, first_cue = 0, cue
        while at < len(text) and text[at] != " ":
            said = self._number(text, at, cue)
            if said and (mark := self._mark(text, at, said.end)):
                yield said
                # The second day of "July 4-6" is a day too.
                said, cue = mark, first_cue if first_cue == Cue.MONTH else Cue.NONE
            elif said:
                cue = Cue.NONE
            else:
                said, cue = self._other(text, at, cue)
            yield said
            at = said.end

    def _number(self, text: str, at: int, cue: Cue) -> Said | None:
        if text[at].isalpha() and at and text[at - 1].isalnum():
            return None  # the r of 5r2 is no rand
        for read in self.at_digit if "0" <= text[at] <= "9" else self.elsewhere:
            if said := read(text, at, cue):
                return said
        return None

    def _mark(self, text: str, start: int, end: int) -> Said | None:
        if not (found := _MARK.match(text, end)):
            return None
        left = _LAST_DIGITS.search(text[max(start, end - 40) : end])
        reading = self.codes.between(left[0] if left else "", found[1], found[2])
        return None if reading is None else Said(reading, (), "joined numbers", found.end())

    def _other(self, text: str, at: int, cue: Cue) -> tuple[Said, Cue]:
        """Letters or one symbol, and the cue that they give to what follows."""
        if found := _SUPERSCRIPT.match(text, at):
            return Said(self._power(*found.groups()), (), "power", found.end()), Cue.NONE
        found = _LETTERS.match(text, at)
        end = found.end() if found else at + 1
        part = text[at:end]
        before_number = text[end : end + 2].lstrip(".$€£-")[:1].isdigit()
        meanings = self.before_numbers.get(part.lower(), []) if before_number else []
        if found:
            joined = text[end : end + 1].isdigit()
            return Said(either(Letters(part), *meanings), (), "", end), Cue.LETTERS if joined else cue
        if part == "-":
            named = at > 0 and text[at - 1].isupper()  # AFM-24, but not mid-2020
            said = [
                *self.speller.words["dash"],
                *(self.speller.words["range"] if _CODE_RANGE.match(text, at) else ()),
            ]
            return Said(either("", *said), (), "", end), Cue.CODE if named else Cue.NONE
        if meanings and not at:
            return Said(either(*meanings), (), "", end), Cue.CODE if part in "#*" else cue
        # Later stages say a symbol or remove it.
        return Said(part, (), "", end), Cue.NONE

    def _power(self, minus: str, superscript: str) -> Reading:
        speller, digits = self.speller, unicodedata.normalize("NFKC", superscript)
        cardinal, sign = speller.cardinal(digits), speller.any("minus") if minus else ""
        in_full = speller.any("power"), sign, either(cardinal, speller.ordinal(cardinal))
        short = {"2": "squared", "3": "cubed"}.get(digits)
        return either(speller.any(short), in_full) if short and not minus else in_full
