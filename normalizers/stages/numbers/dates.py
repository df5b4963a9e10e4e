"""Dates: July 4, 25 July, 2016-11-03, 01/07/98, Jan-15."""

import re
from collections.abc import Iterator

from normalizers.readings import Choice, Reading, either
from normalizers.stages.numbers.amounts import Amount, Amounts
from normalizers.stages.numbers.said import END, Cue, Said, optional

_DAY = r"(?P<day>0?[1-9]|[12][0-9]|3[01])(?P<ending>st|nd|rd|th)?"
_YEAR = r"(?P<year>[0-9]{4}|[0-9]{2})"
_ISO = re.compile(rf"([12][0-9]{{3}})([-/.])([0-9]{{1,2}})\2([0-9]{{1,2}}){END}")
_NUMERIC = re.compile(rf"([0-9]{{1,2}})([-/.])([0-9]{{1,2}})\2([12][0-9]{{3}}|[0-9]{{2}}){END}(?!-[0-9])")
_DAY_MONTH = re.compile(rf"{_DAY}(?:-(?P<short>[a-z]+)(?:-{_YEAR})?| (?P<month>[a-z]+)){END}(?!')", re.I)
_MONTH_DAY = re.compile(rf"(?P<month>[a-z]{{3,9}})[-.]{_DAY}(?:-{_YEAR})?{END}", re.I)
_DAY_ALONE = re.compile(rf"{_DAY}(?=$|-| (?:to|and|or|-) )", re.I)
_FIRST_OF_DAYS = re.compile(rf"{_DAY}(?=-[0-9]{{1,2}}(?:st|nd|rd|th)? (?P<month>[A-Z][a-z]+))")  # 3-5 March
_YEAR_FOLLOWS = re.compile(rf" [12][0-9]{{3}}{END}")


class Dates:
    def __init__(self, amounts: Amounts) -> None:
        self.amounts = amounts
        self.speller = amounts.speller
        self.months = self.speller.words["months"]
        self.spellings = {month[:size]: month for month in self.months for size in (3, None)}
        self.spellings |= dict(entry.split() for entry in self.speller.words["short_months"])

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        if text[at].isalpha():
            found = _MONTH_DAY.match(text, at)
            if not found or not (month := self.spellings.get(found["month"].lower())):
                return None
            return self._said((self.month_first(month, int(found["day"])), self._year(found["year"])), found)
        if cue == Cue.MONTH and (found := _DAY_ALONE.match(text, at)) and not found["ending"]:
            return self._said(self.month_first("", int(found["day"])), found)
        if cue == Cue.LETTERS:
            return None
        if (found := _FIRST_OF_DAYS.match(text, at)) and found["month"].lower() in self.spellings:
            day = self.month_first("", int(found["day"]))
            return self._said((optional(self.speller.word("the")), day), found)
        return self._in_numbers(text, at, cue) or self._day_first(text, at, cue)

    def month_first(self, month: str, day: int) -> Reading:
        cardinal = self.speller.cardinal(str(day))
        ordinal = self.speller.ordinal(cardinal)
        return month, either(ordinal, cardinal, (self.speller.word("the"), ordinal))

    def day_first(self, month: str, day: int, cue: Cue) -> Reading:
        speller = self.speller
        cardinal = speller.cardinal(str(day))
        the = "" if cue == Cue.DETERMINER else optional(speller.word("the"), usual=True)
        return either(
            (the, speller.ordinal(cardinal), optional(speller.word("of"), usual=True)), cardinal
        ), month

    def both_orders(self, first: int, second: int, cue: Cue, *, either_way: bool = True) -> Iterator[Reading]:
        """The dates that two numbers can be, American first."""
        if 1 <= first <= 12 and 1 <= second <= 31:
            yield self.month_first(self.months[first - 1], second)
            yield self.day_first(self.months[first - 1], second, cue)
        if either_way and 1 <= second <= 12 and 1 <= first <= 31:
            yield self.day_first(self.months[second - 1], first, cue)
            yield self.month_first(self.months[second - 1], first)

    def _day_first(self, text: str, at: int, cue: Cue) -> Said | None:
        if not (found := _DAY_MONTH.match(text, at)):
            return None
        written = found["month"] or found["short"]
        if not (month := self.spellings.get(written.lower())):
            return None
        day = int(found["day"])
        reading: Reading = self.day_first(month, day, cue), self._year(found["year"])
        doubtful = written.lower() in self.speller.words["doubtful_months"] and not written.istitle()
        if doubtful and not found["year"] and not _YEAR_FOLLOWS.match(text, found.end()):
            cardinal = self.speller.cardinal(str(day))  # "5 may leave"
            reading = either(
                (self.speller.ordinal(cardinal) if found["ending"] else cardinal, written), reading
            )
        return self._said(reading, found)

    def _in_numbers(self, text: str, at: int, cue: Cue) -> Said | None:
        if iso := _ISO.match(text, at):
            found, (year, _, first, second) = iso, iso.groups()
        elif (numeric := _NUMERIC.match(text, at)) and (numeric[2] != "." or len(numeric[4]) == 4):
            found, (first, _, second, year) = numeric, numeric.groups()
        else:
            return None
        dates = list(self.both_orders(int(first), int(second), cue, either_way=not iso))
        if not dates:
            return None
        numbers = [found[1], found[3], found[4]]
        mark = either("", self.speller.any({"-": "dash", "/": "slash", ".": "point"}[found[2]]))

        def as_numbers() -> list[Reading]:
            one, two, three = (self.amounts.alone(Amount(digits), Cue.NONE) for digits in numbers)
            return [(one, mark, two, mark, three)]

        # 01/07 and 07/01 can be the same day, but are not the same numbers.
        values = () if iso else (str(int(first)), str(int(second)), year)
        return Said(Choice((either(*dates), self._year(year)), as_numbers), values, "date", found.end())

    def _year(self, digits: str | None) -> Reading:
        if not digits:
            return ""
        if digits[0] == "0" and len(digits) == 2:
            return either(
                f"{self.speller.word('zero')} {self.speller.spelled(digits[1])}", self.speller.code(digits)
            )
        return self.amounts.alone(Amount(digits), Cue.NONE)

    def _said(self, reading: Reading, found: re.Match[str]) -> Said:
        year = found.groupdict().get("year")
        return Said(reading, (str(int(found["day"])), *([year] if year else [])), "date", found.end())
