"""Turns what the grammar says about a written number into an edit."""

import re
from functools import partial
from typing import NamedTuple

from normalizers.memo import Memo
from normalizers.pipeline.stage import Edit
from normalizers.readings import Choice, Reading, usual_words
from normalizers.stages._words import EDGE_PUNCTUATION, with_edges, word_at
from normalizers.stages.numbers.context import STARTS_NUMBER, Context
from normalizers.stages.numbers.grammar import Grammar, with_plain_fractions
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.roman import Roman
from normalizers.stages.numbers.said import Cue
from normalizers.stages.numbers.units import named

NUMBERS_KEPT = 4000  # each may come to hold kilobytes of readings
QUOTE_WINDOW = 100
_NUMERAL = re.compile("[0-9²³¹⁰⁴-⁹¼-¾⅐-⅞]")
# Punctuation in front, but not a minus sign, a decimal point or the star of a phone key.
_LEAD = re.compile(
    rf"(?:--+|\.\.+|(?!-[^\w\s.]?\.?[0-9¼-¾]|-R[0-9]|\.[0-9]|\*[0-9]+[.,]?$)[{re.escape(EDGE_PUNCTUATION)}])*"
)
_QUOTE_UNITS = {'"': "in", "'": "ft"}


class _Spoken(NamedTuple):
    words: list[str]
    rule: str
    reading: Reading
    values: tuple[str, ...]
    tokens: int


class WrittenNumbers:
    def __init__(self, reader: QuantityReader) -> None:
        self.reader = reader
        self.speller = reader.speller
        self.grammar = Grammar(reader)
        self.context = Context(reader, self.grammar)
        self.roman = Roman(self.speller)
        self.triggers = self.roman.triggers | reader.currencies.keys()
        self.spoken = Memo(self._speak, NUMBERS_KEPT).__getitem__

    def wants(self, word: str) -> bool:
        return bool(_NUMERAL.search(word)) or self.context.is_currency(word) or self.roman.wants(word)

    def edit(self, words: list[str], index: int) -> Edit | None:
        word, lead = words[index], ""
        if not _NUMERAL.search(word):
            if word == "I" or not self.context.is_currency(word):
                return self.roman.edit(words, index)
            if not STARTS_NUMBER.match(word_at(words, index + 1)):
                return None
        if word[0] in EDGE_PUNCTUATION and (found := _LEAD.match(word)):
            lead = found[0]
        text = " ".join(words[index : self.context.end_of_number(words, index)])
        cue = self.context.cue(words, index)
        said, rule, reading, values, count = self.spoken(
            f"{cue} {text[len(lead) :].rstrip(EDGE_PUNCTUATION)}"
        )
        if not rule:
            return None
        last = words[index + count - 1]
        trail = last[len(last.rstrip(EDGE_PUNCTUATION)) :]
        if trail[:1] in _QUOTE_UNITS and (unit := self._quote_unit(words, index, rule, trail[0])):
            singular = values[0][:2] in ("1", "0.") or cue == Cue.ARTICLE
            reading, trail = (reading, named(unit, singular=singular)), trail[1:]
            said = usual_words(reading)
        new = with_edges(lead, " ".join(said), trail) if lead or trail else said
        return Edit(index, index + count, new, rule, reading, values)

    def _speak(self, key: str) -> _Spoken:
        cue, _, written = key.partition(" ")
        text = with_plain_fractions(written)
        reading, values, rule, end = self.grammar.say(text, Cue(cue))
        words = usual_words(reading)
        # Few readings are ever asked for. Making those again costs less than keeping them all.
        on_demand = Choice(" ".join(words), partial(self._readings, text, cue))
        return _Spoken(words, rule, on_demand, values, text.count(" ", 0, end) + 1)

    def _readings(self, text: str, cue: str) -> list[Reading]:
        return [self.grammar.say(text, Cue(cue)).reading]

    def _quote_unit(self, words: list[str], index: int, rule: str, mark: str) -> list[str] | None:
        """12" and 6' have a unit, unless the mark closes a quotation."""
        before = words[max(0, index - QUOTE_WINDOW) : index + 1]
        if rule not in ("cardinal", "decimal", "fraction") or any(w.lstrip("(-")[:1] == mark for w in before):
            return None
        unit = self.reader.units.find(_QUOTE_UNITS[mark])
        return unit.names if unit else None
