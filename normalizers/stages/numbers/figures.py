"""Writes the numbers in a run of words as figures, with their signs and symbols: -5%, $3.50."""

from normalizers.stages._words import word_at
from normalizers.stages.numbers.spoken import LONGEST_NUMBER, SpokenNumbers
from normalizers.stages.numbers.units import Currency, forms


class Figures:
    def __init__(self, spoken: SpokenNumbers, currencies: dict[str, Currency], weights: set[str]) -> None:
        """`weights` are names of currencies that are units too: "5 pounds" may be either."""
        self.spoken = spoken
        self.speller = speller = spoken.speller
        self.weights = weights
        self.symbols = {
            form: symbol for symbol, kind in currencies.items() for form in forms(kind["names"][0])
        }
        self.cents = {
            form for kind in currencies.values() for name in kind.get("cents", ()) for form in forms(name)
        }
        self.percent = speller.word("percent")
        self.openers = {*speller.words["minus"], speller.word("articles"), speller.word("point")}
        self.starters = {*spoken.words, *self.openers, *speller.words["zero"]}
        self.followers = {
            *self.symbols,
            *self.cents,
            *speller.words["zero"],
            self.percent,
            speller.word("and"),
        }

    def write(
        self, words: list[str], before: str, after: str, *, years: bool = True, written: str = ""
    ) -> list[str]:
        """`written` names the rule that said these words, if they were written as a number."""
        lower = [word.lower() for word in words]
        new: list[str] = []
        at = 0
        while at < len(words):
            if lower[at] not in self.starters and lower[at].isalpha():
                new.append(words[at])
                at += 1
                continue
            previous = new[-1].lower() if new else before
            negative = lower[at] in self.speller.words["minus"] and not self._is_operand(previous)
            ahead = lower[at + negative : at + LONGEST_NUMBER]
            as_year = years and (bool(written) or not self.spoken.is_rough_range([*ahead[:3], after]))
            figure, size = self._figure(ahead, previous, as_year, written) if ahead else ("", 0)
            new.append(("-" * negative + figure) if size else words[at])
            at += negative + size if size else 1
        return new

    def with_lone_ones(self, words: list[str], before: str, after: str) -> list[str]:
        """ "No one" is no figure, so 1 is a word unless a number is beside it."""
        around = [before, *words, after]
        lone = (not any(map(self.is_number, around[at : at + 3 : 2])) for at in range(len(words)))
        return [
            self.speller.small[1] if w == "1" and alone else w for w, alone in zip(words, lone, strict=True)
        ]

    def is_number(self, word: str) -> bool:
        return word.partition("-")[0] in self.spoken.words or word.lstrip("-$€£¥₹.")[:1].isdigit()

    def _is_operand(self, word: str) -> bool:
        """As before the "minus" of "ten minus five" and "plus or minus five"."""
        return self.is_number(word) or word == self.speller.word("or")

    def _figure(self, words: list[str], previous: str, years: bool, written: str) -> tuple[str, int]:
        speller = self.speller
        counted = self.is_number(previous) or previous in speller.words["per"]
        if words[0] == speller.words["ordinals"][2] and counted and written != "ordinal":
            return "", 0  # "one second"
        if words[0] == speller.word("articles") and previous == speller.word("half"):
            return "", 0
        if (
            words[0] in speller.words["zero"]
            and self.is_number(previous)
            and word_at(words, 1) in self.spoken.small
        ):
            return "0", 1
        number = self.spoken.read(words, years=years, bare_point=bool(written) or self.percent in words[2:3])
        if not number:
            is_figure = words[0][:1] in self.symbols.values() and self.is_number(words[0])
            return (words[0], 1) if is_figure else ("", 0)
        digits, size = number
        unit = word_at(words, size) if digits[-1].isdigit() else ""
        if unit == self.percent:
            return f"{digits}%", size + 1
        may_be_weight = unit in self.weights and written != "money" and (written or words[0] == digits)
        if unit not in self.symbols or may_be_weight:
            return number
        cents, more = self._cents(words[size + 1 :]) if digits.isdigit() else ("", 0)
        sign = "-" * digits.startswith("-")
        return f"{sign}{self.symbols[unit]}{digits.removeprefix(sign)}{cents}", size + 1 + more

    def _cents(self, words: list[str]) -> tuple[str, int]:
        start = int(word_at(words, 0) == self.speller.word("and"))
        number = self.spoken.read(words[start:], years=False, bare_point=False) if words[start:] else None
        if (
            number
            and number[0].isdigit()
            and len(number[0]) <= 2
            and word_at(words, start + number[1]) in self.cents
        ):
            return f".{number[0]:0>2}", start + number[1] + 1
        return "", 0
