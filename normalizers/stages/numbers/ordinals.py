"""Numbers with an ending: 23rd, 1980s, 90's."""

import re

from normalizers.readings import Reading, either
from normalizers.stages.numbers.amounts import YEARS
from normalizers.stages.numbers.said import END, Cue, Said
from normalizers.stages.numbers.speller import Speller
from normalizers.stages.numbers.units import Units

_ENDED = re.compile(
    rf"([0-9]{{1,3}}(?:,[0-9]{{3}}){{1,11}}|[0-9]{{1,36}})(?:'?(st|nd|rd|th)(s)?|('?)s){END}", re.I
)


class Endings:
    def __init__(self, speller: Speller, units: Units) -> None:
        self.speller = speller
        self.units = units

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        if not (found := _ENDED.match(text, at)):
            return None
        speller, digits = self.speller, found[1].replace(",", "")
        ways = [speller.cardinal(digits), *speller.other_cardinals(digits), *speller.paired(digits)]
        ways = [way.strip() for way in ways]
        first, _, rest = ways[0].partition(" ")
        if first == speller.small[1] and rest:
            ways.append(rest)  # hundredth, hundreds
        if not found[2]:
            return Said(self._plural(ways, digits, found, cue), (digits,), "plural", found.end())
        ordinal = either(*(speller.ordinal(way) + ("s" if found[3] else "") for way in ways))
        reading = either(ordinal, (speller.word("the"), ordinal)) if cue == Cue.MONTH else ordinal
        return Said(reading, (digits,), "ordinal", found.end())

    def _plural(self, ways: list[str], digits: str, found: re.Match[str], cue: Cue) -> Reading:
        speller = self.speller
        pairs = speller.paired(digits)
        if pairs and (int(digits) in range(1100, YEARS.stop) or len(digits) == 3) and digits[:3] != "200":
            ways.insert(0, pairs[0])
        if ways[-1] in speller.zeros:
            ways.insert(0, ways[-1])
        if digits[0] == "0":
            ways.insert(0, speller.spelled(digits))
        plurals = either(*map(speller.plural, ways))
        if found[4]:
            possessives = either(*(f"{way}'s" for way in ways))
            owns = cue == Cue.LETTERS or (len(digits) == 4 and not digits.endswith("0"))  # Q3's, 2019's
            return either(possessives, plurals) if owns else either(plurals, possessives)
        is_decade = digits.endswith("0") and (len(digits) == 4 or cue == Cue.DETERMINER)
        unit = None if is_decade else self.units.find(found[0][-1])
        letter = either(*ways), unit.reading(singular=False) if unit else "s"
        is_name = found[0].endswith("S") and not digits.endswith("0")  # iPhone 6S
        return either(letter, plurals) if is_name else either(plurals, letter)
