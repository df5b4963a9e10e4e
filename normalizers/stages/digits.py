"""Writes numbers as digits. A written one is said by the number grammar first, so all its forms meet."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from normalizers.memo import Memo
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import Choice, Reading, phrases
from normalizers.stages._words import (
    EDGE_PUNCTUATION,
    Phrases,
    bare,
    split_edges,
    with_edges,
    word_at,
    word_before,
)
from normalizers.stages.numbers.figures import Figures
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.speller import Lexicon, Speller
from normalizers.stages.numbers.spoken import SpokenNumbers
from normalizers.stages.numbers.tokens import WrittenNumbers
from normalizers.stages.numbers.units import Currency, Units, forms

MAX_READINGS = 60
LONGEST_WITH_READINGS = 40  # words
SHORT_RUN = 8
_YEAR = re.compile("[0-9]{4}")
# Digits that stay as they are, so that a second pass reads no unit into "5 g", which was 5G.
_PLAIN = re.compile(r"[0-9]+|-?[0-9]*\.?[0-9]+ [A-Za-z]")


@stage("digits")
def digits(
    *,
    words: Lexicon = bundled("en/numbers.yaml"),
    units: dict[str, Phrases] = bundled("en/units.yaml"),
    doubtful_units: dict[str, Phrases] = bundled("en/doubtful-units.yaml"),
    currencies: dict[str, Currency] = bundled("en/currencies.yaml"),
    symbols: Sequence[str] = ("$", "€", "£", "¥", "₹"),
    readings: bool = True,
) -> SpanStage:
    """`symbols` are the currencies that are written as a symbol."""
    speller, known_units = Speller(words), Units(units, doubtful_units)
    weights = {form for unit in known_units.exact.values() for form in forms(unit.names[0])}
    figures = Figures(SpokenNumbers(speller), {s: currencies[s] for s in symbols if s in currencies}, weights)
    writer = _Digits(WrittenNumbers(QuantityReader(speller, known_units, currencies)), figures, readings)
    triggers = writer.written.triggers | writer.number_words | figures.openers
    return SpanStage(writer.wants, writer.edit, triggers=triggers)


class _Digits:
    def __init__(self, written: WrittenNumbers, figures: Figures, readings: bool) -> None:
        self.written = written
        self.figures = figures
        self.readings = readings
        self.number_words = figures.spoken.words
        self.is_spoken = Memo(self._is_spoken).__getitem__

    def wants(self, word: str) -> bool:
        return self.written.wants(word) or self.is_spoken(word) or bare(word) in self.figures.openers

    def edit(self, words: list[str], index: int) -> Edit | None:
        openers, following = self.figures.openers, word_at(words, index + 1)
        if words[index] in openers and following not in openers and not self.is_spoken(following):
            return None
        if self.written.wants(words[index]) and (said := self.written.edit(words, index)):
            return self._written(words, index, said)
        end = self._run_end(words, index + 1, words[index])
        lead, core, trail = split_edges(" ".join(words[index:end]))
        pieces = core.replace("-", " ").split()
        new = self._finish(pieces, words, index, end)
        if new == pieces and end - index < SHORT_RUN:  # a long one is taken whole, to be read only once
            return None
        # The article of "a hundred dollar bill" is also that of "a $100 bill".
        took_article = pieces[0].lower() == self.figures.speller.word("articles") and new[0] != pieces[0]
        reading = (pieces[0], *new) if took_article else None
        return Edit(index, end, _with_edges(lead, new, trail), "spoken number", reading)

    def _written(self, words: list[str], index: int, said: Edit) -> Edit | None:
        source = " ".join(words[index : said.end])
        lead, core, trail = split_edges(" ".join(said.words))
        if _PLAIN.fullmatch(plain := source.removeprefix(lead).removesuffix(trail)) or (
            said.rule == "date" and " " in plain
        ):
            pieces = plain.split()
        else:
            years = bool(_YEAR.search(source))
            pieces = self.figures.write(core.split(), "", "", years=years, written=said.rule)
        signed = word_before(words, index).lower() in self.figures.speller.words["minus"] and not lead
        start, end = index - signed, self._run_end(words, said.end, source, after_figure=True)
        _, tail, last_trail = split_edges(" ".join(words[said.end : end]))

        def finish(middle: list[str]) -> list[str]:
            return self._finish([*words[start:index], *middle, *tail.split()], words, start, end)

        def others() -> Iterator[Reading]:
            for phrase in islice(phrases(said.reading or ""), MAX_READINGS):
                yield " ".join(finish(phrase.split()))

        usual = finish(pieces)
        new = _with_edges(lead, usual, last_trail if tail else trail)
        if self.readings and len(said.words) <= LONGEST_WITH_READINGS:
            return Edit(start, end, new, said.rule, Choice(" ".join(usual), others), said.values)
        return Edit(start, end, new, said.rule) if new != words[start:end] else None

    def _finish(self, pieces: list[str], words: list[str], start: int, end: int) -> list[str]:
        before, after = bare(word_at(words, start - 1)), bare(word_at(words, end))
        return self.figures.with_lone_ones(self.figures.write(pieces, before, after), before, after)

    def _is_spoken(self, word: str) -> bool:
        return not self.number_words.isdisjoint(bare(word).split("-")) and not self.written.wants(word)

    def _run_end(self, words: list[str], at: int, last: str, *, after_figure: bool = False) -> int:
        """Where the words that may belong to the number stop. Punctuation ends a number."""
        figures = self.figures
        while at < len(words) and last[-1] not in EDGE_PUNCTUATION and words[at][0].isalnum():
            word, previous = bare(words[at]), bare(last)
            in_money = previous in figures.symbols or previous == figures.speller.word("and")
            takes_digits = in_money and word.isdecimal() and bare(word_at(words, at + 1)) in figures.cents
            goes_on = not after_figure and (self.is_spoken(word) or word in figures.openers)
            if not (takes_digits or goes_on or word in figures.followers):
                break
            last, at = words[at], at + 1
        return at


def _with_edges(lead: str, words: list[str], trail: str) -> list[str]:
    # A dash or dots before digits would become a sign or a decimal point.
    return with_edges(lead.rstrip("-."), " ".join(words), trail)
