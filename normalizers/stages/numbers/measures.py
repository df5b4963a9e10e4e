"""Says a quantity: $1.2bn, 5 mg/kg, -3%."""

from collections.abc import Iterator
from dataclasses import replace

from normalizers.readings import Choice, Letters, Reading, either
from normalizers.stages.numbers.amounts import Amount, Amounts
from normalizers.stages.numbers.quantities import SIGNS, Quantity, QuantityReader
from normalizers.stages.numbers.said import Cue, Said, optional, run_together
from normalizers.stages.numbers.units import Currency, forms, named

_ONE = Amount("1")


class Measures:
    def __init__(self, reader: QuantityReader, amounts: Amounts) -> None:
        self.reader = reader
        self.amounts = amounts
        self.speller = reader.speller

    def single(self, quantity: Quantity, cue: Cue) -> Said:
        reading, values = self.say(quantity, cue), [quantity.amount.value(quantity.zeros)]
        if values[0].startswith("0.") and quantity.has_cents:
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
        number = self.number(quantity, cue)
        if one and not (quantity.unit and quantity.unit.said_as_written):
            number = either(number, self.speller.any("articles"))
        if quantity.currency:
            said = self._money(quantity, quantity.currency, number, singular)
        elif quantity.unit and quantity.unit.said_as_written and not quantity.scale:
            said = self.amounts.alone(quantity.amount, Cue.NONE), quantity.unit.reading(singular=singular)
        else:
            said = number, quantity.unit.reading(singular=singular) if quantity.unit else ""
        return (sign, said, *map(self._per, quantity.per)) if sign or quantity.per else said

    def number(self, quantity: Quantity, cue: Cue) -> Reading:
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
        if quantity.has_cents and "cents" in currency:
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


def _rule(quantity: Quantity) -> str:
    if quantity.currency:
        return "money"
    if quantity.unit:
        return "percent" if quantity.unit.symbol == "%" else "unit"
    amount = quantity.amount
    return "fraction" if amount.fraction else "decimal" if amount.decimals else "cardinal"
