"""Numbers joined by marks: phone numbers, versions, scores, ratios and plain ranges."""

import re
from collections.abc import Iterator

from normalizers.readings import Choice, Reading, either
from normalizers.stages.numbers.amounts import Amount, Amounts, read_amount
from normalizers.stages.numbers.dates import Dates
from normalizers.stages.numbers.said import END, Cue, Said, optional, run_together

_PHONE = re.compile(
    rf"(?:[0-9]{{1,4}}(?:-[0-9]{{2,5}}){{2,5}}|[0-9]{{3}}-[0-9]{{4}}|[0-9]{{5}}-[0-9]{{4}}"
    rf"|[0-9]{{3}}\.[0-9]{{3}}\.[0-9]{{4}}){END}"
)
_TOLL_FREE = re.compile("1-8[0-9]{2}(?=-[A-Za-z])")  # the rest is in letters
_VERSION = re.compile(r"[0-9]++(?:\.[0-9]++){2,}")
_SLASHED = re.compile(rf"([0-9]{{1,4}})/([0-9]{{1,4}}){END}")
_HEIGHT = re.compile(rf"([0-9])' ?(1[01]|[0-9]){END}(?:\"|'')?")
_DIGITS = re.compile("[0-9]+")
FEWEST_PHONE_DIGITS = 7


class Codes:
    def __init__(self, amounts: Amounts, dates: Dates) -> None:
        self.amounts = amounts
        self.dates = dates
        self.speller = amounts.speller

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        if found := _PHONE.match(text, at):
            groups = _DIGITS.findall(found[0])
            round_range = len(groups) == 2 and groups[0].endswith("0") and groups[1].endswith("00")
            if sum(map(len, groups)) >= FEWEST_PHONE_DIGITS and not round_range:
                return Said(self._phone(groups), (), "phone number", found.end())
        if found := _TOLL_FREE.match(text, at):
            return Said(self._phone(found[0].split("-")), (), "phone number", found.end())
        if found := _VERSION.match(text, at):
            return Said(self._version(found[0].split(".")), (found[0],), "version", found.end())
        if found := _HEIGHT.match(text, at):
            feet, inches = (self.speller.cardinal(part) for part in found.groups())
            reading = (
                feet,
                optional(self.speller.any("feet"), usual=True),
                inches,
                optional(self.speller.any("inches")),
            )
            return Said(reading, found.groups(), "height", found.end())
        return None

    def slashed(self, text: str, at: int, cue: Cue) -> Iterator[Reading]:
        """What 7/4 can be, apart from a usual fraction and two numbers with a mark between them."""
        if found := _SLASHED.match(text, at):
            left, right = map(int, found.groups())
            amount = read_amount(text, at)
            if cue == Cue.DATE or not (amount and amount[0].fraction):  # not the 1/4 of "1/4 of sales"
                yield from self.dates.both_orders(left, right, cue)
            if left and right > 1:
                yield either(*self.amounts.fraction(left, right))

    def slashed_end(self, text: str, at: int) -> int | None:
        found = _SLASHED.match(text, at)
        return found.end() if found else None

    def between(self, left: str, mark: str, right: str) -> Reading | None:
        """A mark between two numbers. It is silent only where they cannot be heard as one."""
        words = self.speller.words
        said = {
            "-": [*words["range"], *words["dash"]],
            "--": [*words["range"], *words["dash"]],
            "/": [*words["over"], *words["slash"]],
            ":": words["ratio"],
            ",": [*words["pause"], *words["point"]],
            "x": words["by"],
            "×": [*words["times"], *words["by"]],
            "*": words["times"],
            "^": words["power"],
        }.get(mark.strip().lower())
        if said is None:
            return None
        if mark.strip() in ("x", "X", "×", "*", "^") or (left and run_together(left, right)):
            return either(*said)
        usually_said = mark in ("-", ":") or (mark == "/" and len(left) == 3)  # 120/80
        usually_silent = not usually_said or left == right or f"{left}-{right}" in words["silent_dash"]
        return either("", *said) if usually_silent else either(*said, "")

    def _phone(self, groups: list[str]) -> Reading:
        speller = self.speller
        mark = either("", *speller.words["dash"], *speller.words["point"])
        in_groups = tuple(part for group in groups for part in (mark, speller.code(group)))[1:]

        def others() -> Iterator[Reading]:
            yield speller.digitwise("".join(groups))
            if len(groups) == 2:
                first, last = (self.amounts.alone(Amount(group), Cue.NONE) for group in groups)
                yield first, speller.any("range"), last

        return Choice(in_groups, others)

    def _version(self, parts: list[str]) -> Reading:
        marks = self.speller.words["point"]
        mark = either(*(reversed(marks) if len(parts) == 4 else marks))  # an IP address says "dot"
        numbers = (self.amounts.alone(Amount(part), Cue.CODE) for part in parts)
        return tuple(piece for number in numbers for piece in (mark, number))[1:]
