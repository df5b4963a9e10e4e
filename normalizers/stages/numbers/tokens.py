"""Finds the tokens that make up a written number, and turns what the grammar says into an edit."""

import re
from typing import NamedTuple

from normalizers.memo import Memo
from normalizers.pipeline.stage import Edit
from normalizers.readings import Reading, either, usual_words
from normalizers.stages._words import EDGE_PUNCTUATION, bare, word_at, word_before
from normalizers.stages.numbers.codes import in_spaced_phone_number
from normalizers.stages.numbers.grammar import Grammar, with_plain_fractions
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.roman import Roman
from normalizers.stages.numbers.said import Cue
from normalizers.stages.numbers.units import forms, named

MAX_TOKENS = 7  # "$5 million dollars to $10 million dollars"
QUOTE_WINDOW = 100
_NUMERAL = re.compile("[0-9²³¹⁰⁴-⁹¼-¾⅐-⅞]")
_STARTS_NUMBER = re.compile(r"[-+]?[^\w\s.,(\"']?\.?[0-9¼-¾⅐-⅞]")
# Punctuation in front, but not a minus sign, a decimal point or the star of a phone key.
_LEAD = re.compile(
    rf"(?:--+|\.\.+|(?!-[^\w\s.]?\.?[0-9¼-¾]|-R[0-9]|\.[0-9]|\*[0-9]+[.,]?$)[{re.escape(EDGE_PUNCTUATION)}])*"
)
_FIRST_PART = re.compile(r"[^-/. ]*")
_LINKS = ("-", "--", "x", "×")


class _Spoken(NamedTuple):
    words: list[str]
    tokens: int
    rule: str
    reading: Reading
    values: tuple[str, ...]


class WrittenNumbers:
    def __init__(self, reader: QuantityReader) -> None:
        self.reader = reader
        self.speller = reader.speller
        self.grammar = Grammar(reader)
        self.roman = Roman(self.speller)
        words = self.speller.words
        self.cues = {word: cue for cue in list(Cue)[3:] for word in words[cue]}
        self.cues |= dict.fromkeys(self.grammar.dates.spellings, Cue.MONTH)
        self.links = {*_LINKS, *self.grammar.measures.spoken_links}
        self.vocabulary = {
            *self.speller.zeros,
            *reader.short_scales,
            *reader.currencies,
            *self.grammar.dates.spellings,
            *(part.lower() for symbol in reader.units.exact for part in re.split("[ /]", symbol)),
            *(form for currency in reader.currencies.values() for form in forms(currency["names"][0])),
            *("am", "pm", "a", "p", "o'clock", "oclock"),
        }
        self.spoken = Memo(self._speak).__getitem__

    def wants(self, word: str) -> bool:
        return bool(_NUMERAL.search(word)) or self._is_prefix(word) or self.roman.wants(word)

    def edit(self, words: list[str], index: int) -> Edit | None:
        word = words[index]
        if not _NUMERAL.search(word):
            if self.roman.wants(word):
                return self.roman.edit(words, index)
            if not _STARTS_NUMBER.match(word_at(words, index + 1)):
                return None
        lead = word[: _LEAD.match(word).end()]  # type: ignore[union-attr]
        tokens = self._gather(words, index, word[len(lead) :])
        text = " ".join(tokens).rstrip(EDGE_PUNCTUATION)
        cue = self._cue(words, index, lead)
        said, count, rule, reading, values = self.spoken(f"{cue} {text}")
        if not rule:
            return None
        last = tokens[count - 1]
        trail = last[len(last.rstrip(EDGE_PUNCTUATION)) :]
        if rule in ("cardinal", "decimal", "fraction") and (
            unit := self._quote_mark(words, index, lead, trail)
        ):
            reading, trail = (
                (reading, named(unit, singular=values[0][:2] in ("1", "0.") or cue == Cue.ARTICLE)),
                trail[1:],
            )
            said = usual_words(reading)
        new = f"{lead}{' '.join(said)}{trail}".split()
        if cue == Cue.ARTICLE and said[0] == self.speller.small[1] and word_at(said, 1) in self.speller.zeros:
            # In "a $100 bill" the article may be the one of "a hundred".
            article = words[index - 1]
            return Edit(
                index - 1, index + count, [article, *new], rule, (either(article, ""), reading), values
            )
        return Edit(index, index + count, new, rule, reading, values)

    def _speak(self, key: str) -> _Spoken:
        cue, _, written = key.partition(" ")
        text = with_plain_fractions(written)
        reading, values, rule, end = self.grammar.say(text, Cue(cue))
        return _Spoken(usual_words(reading), text.count(" ", 0, end) + 1, rule, reading, values)

    def _is_prefix(self, word: str) -> bool:
        return self.reader.is_prefix(word.lstrip("(\"'").removesuffix("."), spaced=True)

    def _gather(self, words: list[str], index: int, first: str) -> list[str]:
        """The token, and those after it that may belong to it."""
        tokens = [first]
        ahead = words[index + 1 : index + MAX_TOKENS + 1]
        for at, word in enumerate(ahead[: MAX_TOKENS - 1]):
            last = tokens[-1]
            if last[-1] in EDGE_PUNCTUATION and last not in self.links and not self._is_shortened(last):
                break
            if _STARTS_NUMBER.match(word):
                fraction = "/" in word or not word.isascii()
                opens = (
                    last.lower() in self.links
                    or self._is_prefix(last)
                    or self.cues.get(last.lower()) == Cue.MONTH
                )
                if not (opens or fraction):
                    break
            elif word.lower() in self.links:
                if word not in _LINKS[2:] and not _STARTS_NUMBER.match(word_at(ahead, at + 1)):
                    break
            elif _FIRST_PART.match(word.rstrip(EDGE_PUNCTUATION).lower())[0] not in self.vocabulary:  # type: ignore[index]
                break
            tokens.append(word)
        return tokens

    def _is_shortened(self, token: str) -> bool:
        """Rs. 500, 5 sq. ft."""
        return token.endswith(".") and (
            token.lower() in ("sq.", "cu.", "fl.") or (token[0].isalpha() and self._is_prefix(token))
        )

    def _cue(self, words: list[str], index: int, lead: str) -> Cue:
        if in_spaced_phone_number(words, index):
            return Cue.PHONE
        previous = word_before(words, index) or word_at(words, index - 1).removesuffix(":")
        cue = self.cues.get(previous.lower(), Cue.NONE)
        if cue == Cue.NONE and previous.lower() in self.speller.words["is"]:  # "my PIN is 12"
            return Cue.CODE if self.cues.get(bare(word_at(words, index - 2))) == Cue.CODE else cue
        return Cue.NONE if lead and cue == Cue.ARTICLE else cue

    def _quote_mark(self, words: list[str], index: int, lead: str, trail: str) -> list[str] | None:
        """12" and 6' have a unit, unless the mark closes a quotation."""
        mark = trail[:1]
        if mark not in ("'", '"') or mark in lead:
            return None
        if any(word.lstrip("(-").startswith(mark) for word in words[max(0, index - QUOTE_WINDOW) : index]):
            return None
        unit = self.reader.units.find("in" if mark == '"' else "ft")
        return unit.names if unit else None
