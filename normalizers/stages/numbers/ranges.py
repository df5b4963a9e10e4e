"""Reads one quantity, or a range whose ends share a unit: 10-15%, $5 to $10 million."""

import re
from dataclasses import replace

from normalizers.readings import Reading, either
from normalizers.stages.numbers.measures import Measures
from normalizers.stages.numbers.quantities import SIGNS, Quantity
from normalizers.stages.numbers.said import Cue, Said, optional, run_together
from normalizers.stages.numbers.units import named

_CONTINUES = re.compile(r"[A-Za-z]|[-.:/][0-9]")


class Ranges:
    def __init__(self, measures: Measures) -> None:
        self.measures = measures
        self.reader = measures.reader
        self.speller = measures.speller
        self.spoken_links = [self.speller.word(name) for name in ("to", "and", "or")]
        self.link = re.compile(rf"--?| --? | ({'|'.join(map(re.escape, self.spoken_links))}) ", re.I)

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        first = self.reader.read(text, at, cue)
        if first is None:
            return None
        link = self.link.match(text, first.end) if cue != Cue.LETTERS else None
        second = self.reader.read(text, link.end(), Cue.NONE, of_money=bool(first.currency)) if link else None
        if link and second and not _CONTINUES.match(text, second.end) and _is_range(first, second, link):
            values = (first.amount.value(first.zeros), second.amount.value(second.zeros))
            return Said(self._say(first, second, link[1], cue), values, "range", second.end)
        before_letters = first.is_bare and text[first.end : first.end + 1].isalpha()
        return self.measures.single(first, Cue.LETTERS if before_letters else cue)

    def _say(self, first: Quantity, second: Quantity, word: str | None, cue: Cue) -> Reading:
        """`word` links the two ends; without one, a dash does."""
        speller, say = self.speller, self.measures.say
        link = word or either(*speller.words["range"], *speller.words["dash"])
        sign = speller.any(SIGNS[first.sign]) if first.sign else ""
        last = second if second.currency or second.unit else replace(second, currency=first.currency)
        if first.is_bare:
            if not run_together(first.amount.whole or "0", second.amount.whole or "0"):
                link = optional(link, usual=True)
            return sign, self.measures.number(first, Cue.NONE), link, say(last, cue)
        twice = say(first, cue), link, say(second if word else last, cue)
        if (first.currency, first.unit) != (last.currency, last.unit):
            return twice
        number = self.measures.number(first, cue)
        if first.currency and second.scale and not first.scale:  # the 1.2 of "$1.2-1.4 billion" has no cents
            return (
                sign,
                number,
                optional(named(first.currency["names"], singular=False)),
                link,
                say(last, cue),
            )
        if first.has_cents and not first.amount.whole.strip("0"):  # ten to twelve cents
            number = either(number, speller.cardinal(first.amount.decimals.ljust(2, "0")))
        elif first.scale == second.scale and not word:
            number = either(number, self.measures.amounts.counted(first.amount))
        once = sign, number, link, say(last, cue)
        # "$5-10" is one sum; "rose $5 to $10" is two.
        return (
            either(once, twice)
            if first.currency and not word and not first.has_cents
            else either(twice, once)
        )


def _is_range(first: Quantity, second: Quantity, link: re.Match[str]) -> bool:
    share_a_unit = bool(first.currency and not second.unit) or bool(first.unit and first.unit == second.unit)
    if link[1]:  # a word matters only where the unit may be said once
        return share_a_unit
    if link[0] != "-":  # a long or spaced dash may be a pause: "$5 million - 10% above plan"
        rising = first.is_bare and len(first.amount.whole) <= len(second.amount.whole)
        share_a_scale = bool(first.scale and second.scale)
        return share_a_unit or share_a_scale or (rising and not second.is_bare)
    return not (first.is_bare and second.is_bare)
