"""A written amount without its unit: 1,200 and 0.25 and 4 1/2."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from normalizers.readings import Choice, Reading, either
from normalizers.stages.numbers.said import Cue
from normalizers.stages.numbers.speller import Speller

_FRACTION = re.compile(
    r"(?:([1-9][0-9]{0,2})[ -])?([1-9][0-9]?)/([1-9][0-9]{0,3})(?:(?:rd|th|nd)s?\b)?(?![.,:/]?[0-9])"
)
_DECIMAL = re.compile(
    r"([1-9][0-9]{0,2}(?: 000)+(?![0-9])|[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|"
    r"[0-9]{1,2}(?:,[0-9]{2}){1,20},[0-9]{3}(?![0-9])|[0-9]+|(?<![\w.]))"
    r"(?:\.([0-9]+))?"
)
_USUAL_DENOMINATORS = (*range(2, 11), 12, 16, 32, 64, 100, 1000)
_AS_FRACTION = {"5": (1, 2), "25": (1, 4), "75": (3, 4)}
_AS_DECIMALS = {fraction: decimals for decimals, fraction in _AS_FRACTION.items()}
YEARS = range(1500, 2100)


class Amount(NamedTuple):
    whole: str  # digits only; empty in .5 and in 1/2
    decimals: str = ""
    fraction: tuple[int, int] | None = None
    has_commas: bool = False

    @property
    def is_integer(self) -> bool:
        return not (self.decimals or self.fraction)

    def times_ten(self, zeros: int) -> "Amount":
        """The same value written plainly, with the decimal point moved right."""
        decimals = self.fraction and _AS_DECIMALS.get(self.fraction)
        if self.fraction and not decimals:
            return self
        moved = (decimals or self.decimals).ljust(zeros, "0")
        return Amount((self.whole + moved[:zeros]).lstrip("0") or "0", moved[zeros:].rstrip("0"), None, True)

    def value(self, zeros: int = 0) -> str:
        whole, decimals, fraction, _ = self.times_ten(zeros)
        return f"{whole} {fraction} {zeros}" if fraction else f"{whole}.{decimals}".rstrip(".")


def read_amount(text: str, at: int) -> tuple[Amount, int] | None:
    found = _FRACTION.match(text, at) if "/" in text else None
    if found and int(found[2]) < int(found[3]) in _USUAL_DENOMINATORS:
        return Amount(found[1] or "", fraction=(int(found[2]), int(found[3]))), found.end()
    found = _DECIMAL.match(text, at)
    if not found or not found[0]:
        return None
    whole = found[1].replace(",", "").replace(" ", "")
    return Amount(whole, found[2] or "", None, whole != found[1]), found.end()


class Amounts:
    def __init__(self, speller: Speller) -> None:
        self.speller = speller

    def alone(self, amount: Amount, cue: Cue) -> Reading:
        """With no unit, digits may also be a year or a name for something."""
        speller, digits = self.speller, amount.whole
        if not amount.is_integer or amount.has_commas:
            return self.counted(amount, cue)
        if digits[0] == "0":
            plain = [speller.cardinal(digits)] if len(digits) == 2 else []
            return Choice(speller.digitwise(digits), lambda: [speller.code(digits), *plain])
        named = cue in (Cue.CODE, Cue.LETTERS)
        if cue == Cue.PHONE or (named and len(digits) > 4):
            return either(speller.code(digits), self.counted(amount, cue))
        counted, pairs = self.counted(amount, cue), speller.paired(digits)
        if len(digits) < 3 and not named:
            return counted
        year = len(digits) == 4 and (digits.endswith("00") or (int(digits) in YEARS and digits[:3] != "200"))
        in_pairs = pairs and (year or (cue == Cue.LETTERS and digits[:3] != "200"))
        spelled = speller.code if len(digits) > 4 else speller.digitwise
        return Choice(pairs[0] if in_pairs else counted, lambda: [counted, *pairs, spelled(digits)])

    def counted(self, amount: Amount, cue: Cue = Cue.NONE) -> Reading:
        if amount.fraction:
            return self._with_fraction(amount.whole, *amount.fraction)
        if amount.decimals:
            return self._decimal(amount, cue)
        cardinal = self.speller.cardinal(amount.whole)
        return Choice(cardinal, lambda: self._other_integers(amount, cardinal, cue))

    def scaled(self, amount: Amount, scale: Reading, zeros: int, cue: Cue) -> Reading:
        def others() -> Iterator[Reading]:
            plain = amount.times_ten(zeros)
            if plain.is_integer:
                yield self.counted(plain, cue)
            if amount.value() == "1.5":
                yield self.speller.small[1], scale, self._added_fraction(1, 2)

        return Choice((self.counted(amount), scale), others)

    def fraction(self, count: int, parts: int) -> list[str]:
        speller = self.speller
        names = [speller.ordinal(speller.cardinal(str(parts)).removeprefix(f"{speller.small[1]} "))]
        plurals = [f"{names[0]}s"]
        if parts in (2, 4):
            name, plural = speller.words["half" if parts == 2 else "quarter"]
            names, plurals = ([name], [plural]) if parts == 2 else ([name, *names], [plural, *plurals])
        counts = [speller.cardinal(str(count)), *(speller.words["articles"] if count == 1 else ())]
        if names[0] != (in_full := speller.ordinal(speller.cardinal(str(parts)))) and parts >= 100:
            names, plurals = [*names, in_full], [*plurals, f"{in_full}s"]  # one one hundredth
        return [f"{word} {name}" for word in counts for name in (names if count == 1 else plurals + names)]

    def _other_integers(self, amount: Amount, cardinal: str, cue: Cue) -> Iterator[Reading]:
        speller, digits = self.speller, amount.whole.lstrip("0")
        if not digits:
            yield speller.zero
        yield from speller.other_cardinals(digits)
        if not amount.has_commas:
            yield from speller.paired(digits)
        first, _, rest = cardinal.partition(" ")
        if cue == Cue.DETERMINER and first == speller.small[1] and rest:
            yield rest  # "the hundred days"
        for at, scale in enumerate(speller.scales):  # 2,500,000 as two point five million
            whole, decimals = digits[: -3 * at], digits[-3 * at :].rstrip("0")
            fits = len(digits) >= 3 * at and len(whole) <= 3 and 0 < len(decimals) <= min(at + 1, 3)
            if at and fits and (whole or (at > 1 and decimals in _AS_FRACTION)):
                yield self._decimal(Amount(whole or "0", decimals), Cue.NONE), scale

    def _decimal(self, amount: Amount, cue: Cue) -> Reading:
        speller, whole, decimals = self.speller, amount.whole, amount.decimals
        point = speller.any("point")
        if whole.strip("0"):
            before = self.counted(Amount(whole, has_commas=amount.has_commas))
        else:
            before = either(speller.small[0] if whole else "", speller.zero, "")

        def others() -> Iterator[Reading]:
            if len(decimals) in (2, 3) and decimals[0] != "0":
                yield before, point, either(speller.cardinal(decimals), *speller.paired(decimals))
            if cue in (Cue.VERSION, Cue.LETTERS):  # version 2.10 is not version 2.1
                return
            short = decimals.rstrip("0") or "0"
            if short != decimals:
                yield self._decimal(amount._replace(decimals=short), cue)
            elif short in _AS_FRACTION:
                yield self._with_fraction(whole.lstrip("0"), *_AS_FRACTION[short])

        return Choice((before, point, speller.digitwise(decimals)), others)

    def _with_fraction(self, whole: str, count: int, parts: int) -> Reading:
        speller = self.speller
        if whole:
            return speller.cardinal(whole), self._added_fraction(count, parts)
        usual, *names = self.fraction(count, parts)

        def others() -> Iterator[Reading]:
            # "half", "half a cup", "three quarters of a mile"
            alone = [usual.partition(" ")[2]] if count == 1 and parts in (2, 4) else []
            of, article = speller.word("of"), speller.any("articles")
            yield either(usual, *names, *alone), either("", article, (of, either(article, speller.small[1])))
            yield speller.cardinal(str(count)), speller.any("over"), speller.cardinal(str(parts))

        return Choice(usual, others)

    def _added_fraction(self, count: int, parts: int) -> Reading:
        names = self.fraction(count, parts)
        if count == 1:
            article = self.speller.words["articles"][parts == 8]
            names.insert(0, f"{article} {names[0].partition(' ')[2]}")
        return self.speller.word("and"), either(*names)
