"""The words for whole numbers and for strings of digits."""

from collections.abc import Iterator
from functools import cache

from normalizers.errors import RuleError
from normalizers.readings import Choice, Reading, either

Lexicon = dict[str, list[str]]
MAX_GROUPED_DIGITS = 24  # longer strings are only said digit by digit


class _Words(Lexicon):
    def __missing__(self, name: str) -> list[str]:
        raise RuleError(f"The table of number words lacks '{name}'. Start from en/numbers.yaml.")


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self.words = _Words({name: words for name, words in lexicon.items() if words})
        self._choices = {name: either(*words) for name, words in self.words.items()}
        ones, tens = self.words["ones"], self.words["tens"]
        if (len(ones), len(tens), len(self.words["ordinals"])) != (20, 8, 20):
            raise ValueError("'ones' and 'ordinals' need the words for 0 to 19, and 'tens' for 20 to 90.")
        if short := [name for name in ("half", "quarter", "articles") if len(self.words[name]) != 2]:
            raise ValueError(f"'{short[0]}' needs two words, as in en/numbers.yaml.")
        self.small = ones + [f"{ten} {one}".strip() for ten in tens for one in ("", *ones[1:10])]
        self._digit_words = dict(zip("0123456789", ones, strict=False))
        self.ordinals = dict(zip(ones, self.words["ordinals"], strict=True))
        self.hundred = self.word("hundred")
        self.scales = ["", *self.words["scales"]]
        self.zero = either(ones[0], *self.words["zero"])
        # How many zeros each scale word stands for.
        self.zeros = {self.hundred: 2} | {name: 3 * at for at, name in enumerate(self.scales) if name}
        self.zeros |= dict.fromkeys(self.words["lakh"], 5) | dict.fromkeys(self.words["crore"], 7)

    def word(self, name: str) -> str:
        return self.words[name][0]

    def any(self, name: str) -> Reading:
        return self._choices[name] if name in self._choices else either(*self.words[name])

    def cardinal(self, digits: str) -> str:
        """Past the named scales, digit by digit."""
        digits = digits.lstrip("0") or "0"
        if len(digits) > 3 * len(self.scales):
            return self.spelled(digits)
        number = int(digits)
        if number < 100:
            return self.small[number]
        groups = []
        for scale in self.scales:
            number, group = divmod(number, 1000)
            if group:
                groups.append(f"{self._below_thousand(group)} {scale}".strip())
            if not number:
                break
        return " ".join(reversed(groups))

    def _below_thousand(self, number: int) -> str:
        hundreds, rest = divmod(number, 100)
        words = [self.small[hundreds], self.hundred] if hundreds else []
        return " ".join([*words, self.small[rest]] if rest else words)

    def spelled(self, digits: str) -> str:
        return " ".join(map(self._digit_words.__getitem__, digits))

    def paired(self, digits: str) -> list[str]:
        """Three or four digits as in "three seventy", "nineteen oh five" and "twelve hundred"."""
        if len(digits) not in (3, 4) or digits[0] == "0" or digits.endswith("000"):
            return []
        head, tail = self.small[int(digits[:-2])], int(digits[-2:])
        if not tail:
            return [f"{head} {self.hundred}"]
        if tail >= 10:
            return [f"{head} {self.small[tail]}"]
        return [f"{head} {zero} {self.small[tail]}" for zero in (*self.words["zero"], self.small[0])]

    def other_cardinals(self, digits: str) -> Iterator[str]:
        """Other ways to say the same amount."""
        size = len(digits)
        if size == 4 and digits[1] != "0":
            rest = self.small[int(digits[2:])] if digits[2:] != "00" else ""
            yield f"{self.small[int(digits[:2])]} {self.hundred} {rest}"
        if size > 3 * len(self.scales):
            return
        if size % 3 == 0 and not digits[3:].strip("0"):
            yield from (f"{pair} {self.scales[size // 3 - 1]}" for pair in self.paired(digits[:3]))
        if 6 <= size <= 12:
            parts = zip((digits[:-7], digits[-7:-5], digits[-5:]), ("crore", "lakh", ""), strict=True)
            named = [(self.cardinal(part), scale) for part, scale in parts if part.strip("0")]
            for form in (0, -1):  # lakh, lakhs
                yield " ".join(f"{count} {scale and self.words[scale][form]}" for count, scale in named)

    def ordinal(self, cardinal: str) -> str:
        head, _, last = cardinal.rpartition(" ")
        regular = f"{last[:-1]}ieth" if last.endswith("y") else f"{last}th"
        return f"{head} {self.ordinals.get(last, regular)}".strip()

    def plural(self, words: str) -> str:
        return (
            f"{words[:-1]}ies" if words.endswith("y") else f"{words}es" if words[-1] == "x" else f"{words}s"
        )

    def digitwise(self, digits: str) -> Reading:
        """One digit at a time, with "oh" and "double"."""
        return Choice(self.spelled(digits), lambda: [self._lattice(digits, in_groups=False)])

    def code(self, digits: str) -> Reading:
        """Digits that name something, which people group as they like."""
        whole = [self.cardinal(digits)] if digits[0] != "0" else []
        return Choice(self.spelled(digits), lambda: [self._lattice(digits, in_groups=True), *whole])

    def _lattice(self, digits: str, *, in_groups: bool) -> Reading:
        def single(digit: str) -> Reading:
            return self.zero if digit == "0" else self.small[int(digit)]

        if len(digits) > MAX_GROUPED_DIGITS:
            return tuple(map(single, digits))

        @cache
        def rest(at: int, after_tens: bool = False) -> Reading:
            ahead = digits[at:]
            if not ahead:
                return ""
            options: list[Reading] = []
            # After "twenty", "one" would be heard as 21.
            if not after_tens or ahead[0] == "0":
                options.append((single(ahead[0]), rest(at + 1)))
                if in_groups and len(ahead) in (3, 4) and ahead[0] != "0" and ahead.endswith("00"):
                    options += [self.cardinal(ahead), *self.paired(ahead)]
            for times, word in enumerate(self.words["repeated"], 2):
                if ahead.startswith(ahead[0] * times):
                    options.append((word, single(ahead[0]), rest(at + times)))
            if in_groups and len(ahead) > 1 and ahead[0] != "0":
                pair = int(ahead[:2])
                options.append((self.small[pair], rest(at + 2, pair >= 20 and pair % 10 == 0)))
            return either(*options) if options else (self.word("pause"), rest(at))

        return rest(0)
