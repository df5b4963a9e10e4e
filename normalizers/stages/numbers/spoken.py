"""Reads spoken numbers back into digits."""

import re
from collections.abc import Sequence

from normalizers.stages._words import word_at
from normalizers.stages.numbers.amounts import Amount
from normalizers.stages.numbers.speller import Speller

LONGEST_NUMBER = 80  # words
_CENTURIES = (15, 16, 17, 18, 19, 20)
_DIGITS = re.compile(r"-?[0-9]*\.?[0-9]+")
Parsed = tuple[str, int]  # the digits, and how many words they took


class SpokenNumbers:
    def __init__(self, speller: Speller) -> None:
        self.speller = speller
        self.small = {word: value for value, word in enumerate(speller.small) if " " not in word}
        self.digits = {word: str(value) for word, value in self.small.items() if value < 10}
        self.digits |= dict.fromkeys(speller.words["zero"], "0")
        self.zeros = speller.zeros
        self.ordinals = {speller.ordinal(word): word for word in (*self.small, *self.zeros)}
        self.decades = {speller.plural(word): word for word, value in self.small.items() if value >= 20}
        self.decades[speller.plural(speller.hundred)] = speller.hundred
        self.words = {*self.small, *self.zeros, *self.ordinals, *self.decades}

    def read(self, words: Sequence[str], *, years: bool, bare_point: bool) -> Parsed | None:
        """The number that these words start with. It never runs on into a neighbour."""
        if _DIGITS.fullmatch(words[0]):
            return words[0], 1
        plain, ending = self._up_to_ending(words)
        number = (self._year(plain) if years else None) or self._cardinal(plain)
        digits, size = number or ("", 0)
        if number and size == len(plain) and ending:
            return digits + ("s" if ending in self.decades else _ordinal_ending(digits)), size
        decimal = self._decimals(list(words), digits, size)
        return decimal if decimal and (number or bare_point or decimal[1] > 2) else number

    def is_rough_range(self, words: Sequence[str]) -> bool:
        """As in "fifteen twenty minutes" and "twenty thirty percent", which hold no year."""
        if len(words) < 3 or words[0] not in self.small or words[1] not in self.small:
            return False
        low, high = self.small[words[0]], self.small[words[1]]
        counted = words[2].endswith("s") or words[2] == self.speller.word("percent")
        return counted and words[2] not in self.words and high % 10 == 0 and 0 < high - low <= 10

    def _up_to_ending(self, words: Sequence[str]) -> tuple[list[str], str]:
        """A number stops at "third" or "nineties", which is given in its plain form."""
        for at, word in enumerate(words):
            if plain := self.ordinals.get(word) or self.decades.get(word):
                return [*words[:at], plain], word
        return list(words), ""

    def _below_hundred(self, words: list[str], at: int) -> tuple[int, int] | None:
        value = self.small.get(word_at(words, at))
        if value is None:
            return None
        unit = self.small.get(word_at(words, at + 1), 0)
        return (value + unit, at + 2) if value >= 20 and 0 < unit < 10 else (value, at + 1)

    def _after_and(self, words: list[str], at: int) -> int:
        return at + (word_at(words, at) == self.speller.word("and"))

    def _group(self, words: list[str], at: int) -> tuple[int, int] | None:
        is_article = at == 0 and words[0] == self.speller.word("articles") and word_at(words, 1) in self.zeros
        head = (1, 1) if is_article else self._below_hundred(words, at)
        if not head or not head[0] or word_at(words, head[1]) != self.speller.hundred:
            return head
        tail = self._below_hundred(words, self._after_and(words, head[1] + 1))
        if tail and tail[0] and word_at(words, tail[1]) != self.speller.hundred:
            return 100 * head[0] + tail[0], tail[1]
        return 100 * head[0], head[1] + 1

    def _cardinal(self, words: list[str]) -> Parsed | None:
        total, size, limit = 0, 0, None
        while group := self._group(words, self._after_and(words, size) if size else 0):
            value, end = group
            zeros = self.zeros.get(word_at(words, end), 0) if value else 0
            zeros = zeros if zeros > 2 else 0
            if limit and not 0 < value * 10**zeros < limit:
                break
            total, size, limit = total + value * 10**zeros, end + bool(zeros), 10**zeros
            if not zeros:
                break
        return (str(total), size) if size else None

    def _year(self, words: list[str]) -> Parsed | None:
        century = self.small.get(words[0])
        if century not in _CENTURIES:
            return None
        if word_at(words, 1) in self.speller.words["zero"] and 0 < self.small.get(word_at(words, 2), 0) < 10:
            return f"{century}0{self.small[words[2]]}", 3
        year, end = self._below_hundred(words, 1) or (0, 0)
        return None if year < 10 or word_at(words, end) in self.zeros else (f"{century}{year}", end)

    def _decimals(self, words: list[str], whole: str, at: int) -> Parsed | None:
        text = whole
        while word_at(words, at) == self.speller.word("point") and word_at(words, at + 1) in self.digits:
            text, at = f"{text}.", at + 1
            while word_at(words, at) in self.digits:
                text, at = text + self.digits[words[at]], at + 1
        if text == whole and whole and word_at(words, at) == self.speller.word("point"):
            pair, end = self._below_hundred(words, at + 1) or (0, at)  # two point twenty five
            text, at = (f"{whole}.{pair}", end) if pair else (text, at)
        if text.count(".") == 1 and word_at(words, at) in self.zeros:
            return Amount(whole, text.partition(".")[2]).value(self.zeros[words[at]]), at + 1
        return (text, at) if text != whole else None


def _ordinal_ending(digits: str) -> str:
    return "th" if digits[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th")
