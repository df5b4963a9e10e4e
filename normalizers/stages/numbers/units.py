"""Units and currencies: their tables, and their names in the singular and the plural."""

import re
from functools import cache
from typing import NamedTuple, NotRequired, TypedDict

from normalizers.readings import Choice, Letters, Reading
from normalizers.stages._words import Phrases, as_list

_PLURAL_ENDING = re.compile(r"\((\w*)\)")


class Currency(TypedDict):
    names: list[str]
    cents: NotRequired[list[str]]


class Unit(NamedTuple):
    symbol: str
    names: list[str]
    said_as_written: bool  # whether the symbol itself is the usual reading

    def reading(self, *, singular: bool) -> Reading:
        said = named(self.names, singular=singular)
        if not self.symbol.isalpha():
            return said
        letters = Letters(self.symbol)
        return Choice(letters, lambda: [said]) if self.said_as_written else Choice(said, lambda: [letters])


class Units:
    def __init__(self, units: dict[str, Phrases], doubtful: dict[str, Phrases]) -> None:
        self.exact = {
            symbol: Unit(symbol, as_list(names), table is doubtful)
            for table in (doubtful, units)
            for symbol, names in table.items()
        }
        self.folded: dict[str, list[Unit]] = {}
        for unit in self.exact.values():
            if len(unit.symbol) > 1:
                self.folded.setdefault(unit.symbol.lower(), []).append(unit)

    def find(self, symbol: str) -> Unit | None:
        """In another case it may be any unit of those letters or, like SEC, no unit at all."""
        if symbol in self.exact:
            return self.exact[symbol]
        if not (units := self.folded.get(symbol.lower())):
            return None
        capitals = symbol.isalpha() and not symbol.islower()
        names = [name for unit in units for name in unit.names]
        return Unit(symbol, names, capitals or all(unit.said_as_written for unit in units))


def named(names: list[str], *, singular: bool) -> Reading:
    """Both numbers are readings, since a noun may follow: "the five dollar bill"."""
    return Choice(forms(names[0])[not singular], lambda: [form for name in names for form in forms(name)])


def own_words(currency: Currency, *, cents: bool) -> set[str]:
    """The usual name of the currency, and perhaps that of its cents, in both numbers."""
    names = currency["names"][:1] + (currency.get("cents", [])[:1] if cents else [])
    return {form for name in names for form in forms(name)}


@cache
def forms(name: str) -> tuple[str, str]:
    """Singular and plural of "mile(s) per hour", "foot/feet", or a plain "furlong"."""
    if "/" in name:
        singular, _, plural = name.partition("/")
        return singular, plural
    if _PLURAL_ENDING.search(name):
        return _PLURAL_ENDING.sub("", name), _PLURAL_ENDING.sub(r"\1", name)
    if not name.strip():
        return "", ""
    import inflect  # takes seconds, so the bundled tables spell their plurals out

    return name, inflect.engine().plural_noun(name)
