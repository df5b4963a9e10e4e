"""Gives spoken numbers their usual form: "a hundred and five" is "one hundred five"."""

from itertools import takewhile

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import usual_words
from normalizers.stages._words import Phrases, word_at
from normalizers.stages.numbers.speller import Lexicon, Speller
from normalizers.stages.numbers.units import Currency, Units, forms

LONGEST_NUMBER = 12  # words that are looked at on each side of an "and"
_VOWELS = frozenset("aeiouy")


@stage("number_words")
def number_words(
    *,
    words: Lexicon = bundled("en/numbers.yaml"),
    units: dict[str, Phrases] = bundled("en/units.yaml"),
    currencies: dict[str, Currency] = bundled("en/currencies.yaml"),
) -> SpanStage:
    """Expects lower case and no punctuation, so that a second pass sees what the first one saw."""
    spoken = _UsualForms(Speller(words), Units(units, {}), currencies)
    return SpanStage(spoken.wants, spoken.edit, triggers=spoken.rules.keys())


class _UsualForms:
    def __init__(self, speller: Speller, units: Units, currencies: dict[str, Currency]) -> None:
        self.speller = speller
        self.zeros = speller.zeros
        self.small = frozenset(word for phrase in speller.small for word in phrase.split())
        self.numbers = self.small | self.zeros.keys()
        self.below_hundred = self.small | set(map(speller.ordinal, self.small))
        self.digits = frozenset([*speller.small[:10], *speller.words["zero"], *speller.words["repeated"]])
        self.money = {form for currency in currencies.values() for form in forms(currency["names"][0])}
        self.cents = {
            form for c in currencies.values() for name in c.get("cents", ()) for form in forms(name)
        }
        # A symbol with a vowel may be a word, as in "one sec".
        symbols = [s for s in units.folded if s.isalpha() and _VOWELS.isdisjoint(s) and len(s) > 1]
        # Without case, mw may be megawatts or milliwatts, so it stays and both are readings.
        self.units = {
            symbol: unit._replace(said_as_written=len({each.names[0] for each in units.folded[symbol]}) > 1)
            for symbol in symbols
            if (unit := units.find(symbol))
        }
        self.link, self.article, self.one = speller.word("and"), speller.word("articles"), speller.small[1]
        self.half = speller.word("half")
        self.rules = (
            dict.fromkeys(self.units, self._unit)
            | dict.fromkeys(self.zeros, self._scale)
            | dict.fromkeys(self.money, self._money)
            | dict.fromkeys(speller.words["zero"], self._zero)
            | {"m": self._half_of_day}
        )

    def wants(self, word: str) -> bool:
        return word in self.rules

    def edit(self, words: list[str], index: int) -> Edit | None:
        return self.rules[words[index]](words, index)

    def _scale(self, words: list[str], index: int) -> Edit | None:
        drops_and = word_at(words, index + 1) == self.link and self._number_goes_on(words, index)
        if word_at(words, index - 1) == self.article and word_at(words, index - 2) != self.half:
            # The article of "a hundred dollar bill" is also that of "a $100 bill".
            kept, end = ([words[index]], index + 2) if drops_and else ([], index)
            return Edit(index - 1, end, [self.one, *kept], "a hundred", (self.article, self.one, *kept))
        # Only the "and" is replaced, so that a written number keeps its readings.
        return Edit(index + 1, index + 2, [], "and inside a number") if drops_and else None

    def _number_goes_on(self, words: list[str], index: int) -> bool:
        """Whether the "and" after this scale word is inside one number, and not between two."""
        ahead = words[index + 2 : index + 2 + LONGEST_NUMBER]
        if word_at(ahead, 0) not in self.below_hundred:
            return False
        rest = list(takewhile(self.numbers.__contains__, ahead))
        zeros, later = self.zeros[words[index]], [self.zeros[word] for word in rest if word in self.zeros]
        # "Five hundred and six thousand" is one number; "five hundred and six hundred" is two.
        scale_comes_again = later[:1] == [2] if zeros == 2 else max(later, default=0) >= zeros
        if scale_comes_again or rest[:1] == [self.speller.small[0]]:
            return False
        behind = reversed(words[max(0, index - LONGEST_NUMBER) : index])
        opener = next((word for word in behind if word not in self.numbers and word != self.article), "")
        return opener != self.speller.word("between") or word_at(ahead, len(rest)) == self.link

    def _money(self, words: list[str], index: int) -> Edit | None:
        if word_at(words, index + 1) == self.link:
            ahead = words[index + 2 : index + 5]
            count = len(list(takewhile(self.small.__contains__, ahead)))
            if count and word_at(ahead, count) in self.cents:
                return Edit(index + 1, index + 2, [], "and before cents")
        return None

    def _zero(self, words: list[str], index: int) -> Edit | None:
        speller, following = self.speller, word_at(words, index + 1)
        behind = words[max(0, index - LONGEST_NUMBER) : index]
        opener = next((at for at in reversed(range(len(behind))) if behind[at] not in self.digits), -1)
        if word_at(behind, opener) == speller.word("point"):
            if word_at(behind, opener - 1) in self.numbers or following in self.digits:
                return Edit(index, index + 1, [speller.small[0]], "oh after the point")
            return None  # "at this point oh well"
        neighbours = word_at(words, index - 1), following
        if words[index] == "o" and all(word in self.small or word in self.digits for word in neighbours):
            return Edit(index, index + 1, [speller.word("zero")], "o for oh")
        return None

    def _half_of_day(self, words: list[str], index: int) -> Edit | None:
        letter, hour = word_at(words, index - 1), word_at(words, index - 2)
        if letter in ("a", "p") and (self._is_number(hour) or hour == self.speller.word("o_clock")):
            return Edit(index - 1, index + 1, [f"{letter}m"], "am and pm")
        return None

    def _unit(self, words: list[str], index: int) -> Edit | None:
        count = word_at(words, index - 1)
        if not self._is_number(count):
            return None
        before = word_at(words, index - 2)
        alone = before not in self.numbers and before != self.speller.word("point")
        reading = self.units[words[index]].reading(
            singular=alone and (count == self.one or before in self.speller.words["articles"])
        )
        return Edit(index, index + 1, usual_words(reading), "unit", reading)

    def _is_number(self, word: str) -> bool:
        return word in self.numbers or word.replace(".", "").isdecimal()
