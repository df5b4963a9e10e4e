"""Takes a written quantity apart: sign, currency, amount, scale, unit and what it is per."""

import re
from dataclasses import dataclass

from normalizers.stages.numbers.amounts import Amount, read_amount
from normalizers.stages.numbers.said import Cue
from normalizers.stages.numbers.speller import Speller
from normalizers.stages.numbers.units import Currency, Unit, Units, own_words

SIGNS = {"-": "minus", "+": "plus", "±": "plus_or_minus", "+/-": "plus_or_minus"}
_SIGN = re.compile(r"(?:(?<![^\s(=<>~:,^$€£])|(?<=[0-9][eE])(?=[-+][0-9]{1,3}$))(?:\+/-|[-+±])")
_PREFIX = re.compile(r"([A-Za-z]{0,3}[^\w\s.,+-]?)(?:(?<=[Rr][Ss])\.)? ?(?=[-(]?\.?[0-9])")
_SYMBOL = r"(?:[%‰¢$€£¥₹]|°?[^\W\d_]+(?:[23](?![0-9]))?|°)(?![\w'])"
_SUFFIX = re.compile(rf"([ -]?)({_SYMBOL})")
_LONG_SUFFIX = re.compile(rf"([ -]?)({_SYMBOL}\.?[ /]{_SYMBOL}|° [CF]\b)")  # sq ft, km/h
_PER = re.compile(rf"/({_SYMBOL})")
MAX_SCALES = 2  # 5 hundred thousand


@dataclass(slots=True)
class Quantity:
    amount: Amount
    end: int
    sign: str = ""
    currency: Currency | None = None
    prefix: str = ""  # the currency as it was written in front
    spaced_prefix: bool = False
    scale: str = ""  # in full words
    short_scale: str = ""  # as it was written, if abbreviated
    zeros: int = 0
    unit: Unit | None = None
    hyphenated: bool = False
    per: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        return not (self.currency or self.scale or self.unit)

    @property
    def has_cents(self) -> bool:
        return bool(self.currency) and 0 < len(self.amount.decimals) <= 2 and not self.scale


class QuantityReader:
    def __init__(self, speller: Speller, units: Units, currencies: dict[str, Currency]) -> None:
        if not all(currency["names"] and currency.get("cents", True) for currency in currencies.values()):
            raise ValueError("a currency has an empty list of 'names' or 'cents'. Give it one name or more.")
        self.speller = speller
        self.units = units
        self.currencies = {symbol.lower(): currency for symbol, currency in currencies.items()}
        self.short_scales = dict(entry.split() for entry in speller.words["short_scales"])

    def read(self, text: str, at: int, cue: Cue, *, of_money: bool = False) -> Quantity | None:
        """`of_money` is for the second end of a range, which may leave its currency out."""
        sign, at = self._sign(text, at)
        prefix, spaced = "", False
        if (found := _PREFIX.match(text, at)) and self.is_prefix(found[1], spaced=found[0].endswith(" ")):
            prefix, spaced, at = found[1], found[0].endswith(" "), found.end()
            if text[at] == "-" or (text[at] == "(" and not prefix.isalpha()):  # accountants write $(5)
                sign, at = "-", at + 1
        if not (number := read_amount(text, at)):
            return None
        quantity = Quantity(*number, sign, self.currencies.get(prefix.lower()), prefix, spaced)
        if prefix.isalpha() and len(prefix) == 1 and self._names_something(quantity, text):
            return None
        if cue != Cue.LETTERS and quantity.end < len(text):
            self._scales(quantity, text, of_money or bool(quantity.currency))
        if cue != Cue.LETTERS and quantity.end < len(text):
            self._unit(quantity, text, cue)
            while not quantity.is_bare and (found := _PER.match(text, quantity.end)):
                if not (found[1].isalpha() or self.units.find(found[1])):
                    break
                quantity.per, quantity.end = (*quantity.per, found[1]), found.end()
        return quantity

    def is_prefix(self, symbol: str, *, spaced: bool) -> bool:
        return symbol.lower() in self.currencies and not (spaced and len(symbol) == 1 and symbol.islower())

    def _sign(self, text: str, at: int) -> tuple[str, int]:
        found = _SIGN.match(text, at)
        return (found[0], found.end()) if found else ("", at)

    def _names_something(self, quantity: Quantity, text: str) -> bool:
        """R2D2 is no sum of rand."""
        suffix = _SUFFIX.match(text, quantity.end)
        scale = suffix and suffix[2].lower() in self.short_scales
        return text[quantity.end : quantity.end + 1].isalpha() and not scale

    def _scales(self, quantity: Quantity, text: str, of_money: bool) -> None:
        for _ in range(MAX_SCALES):
            if not (found := self._suffix(_SUFFIX, text, quantity.end)):
                return
            word = found[2].lower()
            # Without a currency, m may be meters, and the unit tables decide.
            if word in self.short_scales and not quantity.scale and (of_money or not self._is_unit(word)):
                quantity.short_scale, word = found[2], self.short_scales[word]
            if self.speller.zeros.get(word, 0) <= quantity.zeros:
                return
            quantity.scale = f"{quantity.scale} {word}".strip()
            quantity.zeros += self.speller.zeros[word]
            quantity.end = found.end()

    def _is_unit(self, word: str) -> bool:
        return bool(self.units.find(word) or self.units.find(word.upper()))

    def _unit(self, quantity: Quantity, text: str, cue: Cue) -> None:
        for pattern in (_LONG_SUFFIX, _SUFFIX):
            if not (found := self._suffix(pattern, text, quantity.end)):
                continue
            symbol = found[2].replace(".", "")
            currency = (
                self.currencies.get(symbol.lower()) if len(symbol) > 1 or not symbol.isalpha() else None
            )
            if quantity.currency:
                # "$5 dollars", "$5 USD" and "$2.39 cents" say it once.
                with_cents = len(quantity.amount.decimals) == 2 and not quantity.scale
                if symbol.lower() not in own_words(quantity.currency, cents=with_cents) and not currency:
                    continue
                quantity.currency = currency or quantity.currency
            elif currency and not text[found.end() :][:1].isdigit():
                quantity.currency = currency
            elif unit := self.units.find(symbol):
                is_name = cue == Cue.CODE or (found[1] == "-" and symbol.isupper())  # seat 12A, form 10-K
                quantity.unit = (
                    unit._replace(names=[symbol + "()"]) if unit.said_as_written and is_name else unit
                )
            else:
                continue
            quantity.hyphenated, quantity.end = found[1] == "-", found.end()
            return

    def _suffix(self, pattern: re.Pattern[str], text: str, at: int) -> re.Match[str] | None:
        found = pattern.match(text, at)
        if found and found[1] and len(found[2]) <= 2 and found[2].isalpha():
            after = text[found.end() : found.end() + 2]
            if after[:1] in "-.&" and after[1:].isalpha():  # 5 t-shirts, 3 L.A. stores
                return None
        return found
