"""Says quantities and ranges of them: $1.2bn, 5 mg/kg, 10-15%."""

import re
from collections.abc import Iterator
from dataclasses import replace

from normalizers.readings import Choice, Letters, Reading, either
from normalizers.stages.numbers.amounts import Amount, Amounts
from normalizers.stages.numbers.quantities import SIGNS, Quantity, QuantityReader
from normalizers.stages.numbers.said import Cue, Said, optional, run_together
from normalizers.stages.numbers.units import Currency, forms, named

_ONE = Amount("1")
_CONTINUES = re.compile(r"[A-Za-z]|[-.:/][0-9]")


class Measures:
    def __init__(self, reader: QuantityReader, amounts: Amounts) -> None:
        self.reader = reader
        self.amounts = amounts
        self.speller = reader.speller
        self.spoken_links = (self.speller.word("to"), self.speller.word("and"), self.speller.word("or"))
        self.link = re.compile(rf"--?| --? | ({'|'.join(map(re.escape, self.spoken_links))}) ", re.I)

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        first = self.reader.read(text, at, suffixes=cue != Cue.LETTERS)
        if first is None:
            return None
        link = self.link.match(text, first.end) if cue != Cue.LETTERS else None
        second = self.reader.read(text, link.end()) if link else None
        if link and second and not _CONTINUES.match(text, second.end) and self._is_range(first, second, link):
            values = (first.amount.value(first.zeros), second.amount.value(second.zeros))
            return Said(self._range(first, second, link[0], cue), values, "range", second.end)
        if first.is_bare and text[first.end : first.end + 1].isalpha():
            cue = Cue.LETTERS
        return self._single(first, cue)

    def _single(self, quantity: Quantity, cue: Cue) -> Said:
        reading, values = self.say(quantity, cue), [quantity.amount.value(quantity.zeros)]
        if quantity.currency and values[0].startswith("0.") and _has_cents(quantity):
            values.append(quantity.amount.value(2))  # $0.75 is 75c
        unit = quantity.unit
        if unit and not quantity.scale and (scale := self.reader.short_scales.get(unit.symbol.lower())):
            large = replace(quantity, unit=None, scale=scale, zeros=self.speller.zeros[scale])  # 5m users
            if scale in (forms(name)[0] for name in unit.names if "(" in name):
                reading = either(reading, self.say(large, cue))
                values.append(large.amount.value(large.zeros))
        return Said(reading, tuple(values), _rule(quantity), quantity.end)

    def say(self, quantity: Quantity, cue: Cue) -> Reading:
        sign = self.speller.any(SIGNS[quantity.sign]) if quantity.sign else ""
        if quantity.is_bare:
            # A plus may open a phone number; a minus opens an amount.
            say = self.amounts.counted if quantity.sign not in ("", "+") else self.amounts.alone
            return sign, say(quantity.amount, Cue.CODE if quantity.sign and cue != Cue.PHONE else cue)
        one = quantity.amount == _ONE and not quantity.scale
        singular = (
            one
            or quantity.hyphenated
            or cue == Cue.ARTICLE
            or not quantity.amount.whole + quantity.amount.decimals
        )
        number = self._number(quantity, cue)
        if one and not (quantity.unit and quantity.unit.said_as_written):
            number = either(number, self.speller.any("articles"))
        if quantity.currency:
            said = self._money(quantity, quantity.currency, number, singular)
        elif quantity.unit and quantity.unit.said_as_written and not quantity.scale:
            said = self.amounts.alone(quantity.amount, Cue.NONE), quantity.unit.reading(singular=singular)
        else:
            said = number, quantity.unit.reading(singular=singular) if quantity.unit else ""
        return (sign, said, *map(self._per, quantity.per)) if sign or quantity.per else said

    def _number(self, quantity: Quantity, cue: Cue) -> Reading:
        if not quantity.scale:
            return self.amounts.counted(quantity.amount, cue)
        scale = (
            either(quantity.scale, Letters(quantity.short_scale)) if quantity.short_scale else quantity.scale
        )
        return self.amounts.scaled(quantity.amount, scale, quantity.zeros, cue)

    def _per(self, symbol: str) -> Reading:
        unit = self.reader.units.find(symbol)
        said = unit._replace(said_as_written=False).reading(singular=True) if unit else symbol
        return self.speller.any("per"), said

    def _money(self, quantity: Quantity, currency: Currency, number: Reading, singular: bool) -> Reading:
        name = named(currency["names"], singular=singular)
        said: Reading = (number, name)
        if _has_cents(quantity) and "cents" in currency:
            said = either(self._with_cents(quantity.amount, currency, singular), said)
        if not quantity.prefix.isalpha():
            return said
        as_written = (
            Letters(quantity.prefix),
            self.say(replace(quantity, currency=None, sign="", per=()), Cue.LETTERS),
        )
        short = len(quantity.amount.whole) <= (2 if quantity.spaced_prefix else 1)
        small = quantity.amount.is_integer and short and not quantity.scale
        more_likely_a_name = len(quantity.prefix) == 1 and (small or quantity.prefix.islower())
        return either(as_written, said) if more_likely_a_name else either(said, as_written)

    def _with_cents(self, amount: Amount, currency: Currency, singular: bool) -> Reading:
        speller = self.speller
        whole, cents = amount.whole.lstrip("0"), int(amount.decimals.ljust(2, "0"))
        count = self.amounts.counted(amount._replace(whole=whole or "0", decimals=""))
        if whole == "1":
            count = either(count, speller.any("articles"))
        main = count, named(currency["names"], singular=singular or whole == "1")
        small = speller.small[cents]
        change = small, named(currency["cents"], singular=cents == 1 or (singular and not whole))
        if not cents:
            return main
        if not whole:
            return either(change, (main, change))

        def others() -> Iterator[Reading]:
            tail = small if cents >= 10 else (speller.zero, small)
            yield main, optional(speller.word("and")), either(change, tail, small)
            if not run_together(whole, str(cents)) or cents < 10:
                yield count, tail  # the price as shops say it

        return Choice((main, change), others)

    def _is_range(self, first: Quantity, second: Quantity, link: re.Match[str]) -> bool:
        if link[1]:  # a spoken link matters only where the unit may be said once
            return bool(first.currency and not second.unit) or bool(first.unit and first.unit == second.unit)
        return not (first.is_bare and second.is_bare)

    def _range(self, first: Quantity, second: Quantity, link: str, cue: Cue) -> Reading:
        between: Reading = link.strip()
        if link.strip().lower() not in self.spoken_links:
            between = either(*self.speller.words["range"], *self.speller.words["dash"])
        inherits = bool(first.currency and not second.currency and not second.unit)
        last = replace(second, currency=first.currency) if inherits else second
        in_full = self.say(first, cue), between, self.say(second if link.strip("-") else last, cue)
        if first.is_bare:  # 10-15%: an amount, not a year
            start = self.speller.any(SIGNS[first.sign]) if first.sign else ""
            if not run_together(first.amount.whole or "0", second.amount.whole or "0"):
                between = optional(between, usual=True)
            return start, self.amounts.counted(first.amount), between, self.say(last, cue)
        if (first.currency, first.unit) != (last.currency, last.unit):
            return in_full
        sign = self.speller.any(SIGNS[first.sign]) if first.sign else ""
        once = sign, self._number(first, cue), between, self.say(last, cue)
        # "$5-10" and "$5 to $10 million" are one sum; "rose $5 to $10" is two.
        one_sum = link.strip().lower() not in self.spoken_links or (second.scale and not first.scale)
        usually_once = first.currency and one_sum and not _has_cents(first)
        return either(once, in_full) if usually_once else either(in_full, once)


def _has_cents(quantity: Quantity) -> bool:
    return 0 < len(quantity.amount.decimals) <= 2 and not quantity.scale


def _rule(quantity: Quantity) -> str:
    if quantity.currency:
        return "money"
    if quantity.unit:
        return "percent" if quantity.unit.symbol == "%" else "unit"
    amount = quantity.amount
    return "fraction" if amount.fraction else "decimal" if amount.decimals else "cardinal"
