"""Takes one pair of texts through the rules and the aligner."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import accumulate, chain
from typing import NamedTuple

from normalizers.errors import InputError, suggestion
from normalizers.pipeline.rules import Rules
from normalizers.pipeline.steps import WordStep
from normalizers.pipeline.trace import Trace
from normalizers.scoring.aligners import Aligner, distance, find_aligner
from normalizers.scoring.alignment import Alignment, Block
from normalizers.scoring.compounds import Compounds, WordLists
from normalizers.scoring.forgive import forgive
from normalizers.scoring.other_readings import OtherReadings
from normalizers.scoring.search import Finder, find_matches
from normalizers.scoring.units import UNITS, unit_pieces

MAX_WORDS = 200_000
MAX_UNITS = 1_000_000  # after the rules, which spell numbers out, and in characters


class AlignedPair(NamedTuple):
    """An alignment with the traces behind it. Positions in all three count the scorer's unit."""

    reference: Trace
    hypothesis: Trace
    alignment: Alignment


@dataclass(frozen=True)
class Scorer:
    """All that a score depends on, apart from the texts."""

    rules: Rules
    align: str = "levenshtein"
    unit: str = "word"

    def __post_init__(self) -> None:
        find_aligner(self.align)
        if self.unit not in UNITS:
            raise InputError(f"There is no unit '{self.unit}'. {suggestion(self.unit, UNITS)}")

    def __reduce__(self) -> tuple[type["Scorer"], tuple[Rules, str, str]]:
        return Scorer, (self.rules, self.align, self.unit)

    @property
    def signature(self) -> str:
        return f"{self.rules.signature}|align:{self.align}|unit:{self.unit}"

    @cached_property
    def aligner(self) -> Aligner:
        return find_aligner(self.align)

    @cached_property
    def finders(self) -> list[Finder]:
        """The searches behind `rules.switches`, in that order."""
        scoring = self.rules.config.scoring
        listed = [*scoring.function_words, *scoring.negations], scoring.join, scoring.keep_apart
        lists = WordLists(*(frozenset(map(str.lower, words)) for words in listed))
        finders: dict[str, Finder] = {
            "readings": ("reading", OtherReadings),
            "compounds": ("compound", partial(Compounds, lists)),
        }
        return [finders[name] for name in self.rules.switches]

    def trace(self, text: str, *, by_stage: bool = False) -> Trace:
        return self.rules.trace(text, by_stage=by_stage)

    def units(self, words: list[str]) -> list[str]:
        units = words if self.unit == "word" else list(chain.from_iterable(unit_pieces(words, self.unit)))
        if len(units) > MAX_UNITS:
            raise InputError(f"An utterance is past the limit of {MAX_UNITS:,} units. Split the recording.")
        return units

    def plain_alignment(self, reference: list[str], hypothesis: list[str]) -> Alignment:
        """Of normalized words, without readings and compounds."""
        reference, hypothesis = self.units(reference), self.units(hypothesis)
        return Alignment(reference, hypothesis, self.aligner(reference, hypothesis))

    def errors(self, reference: list[str], hypothesis: list[str]) -> int:
        """Between units, where the alignment itself is not needed."""
        if self.align == "levenshtein":
            return distance(reference, hypothesis)
        return len(self.aligner(reference, hypothesis))

    def alignment(self, reference: Trace, hypothesis: Trace) -> Alignment:
        plain = self.plain_alignment(reference.words, hypothesis.words)
        return self.forgiven(reference, hypothesis, plain, self.finders)

    def forgiven(
        self, reference: Trace, hypothesis: Trace, plain: Alignment, finders: list[Finder]
    ) -> Alignment:
        if not (plain.ops and finders):
            return plain
        if self.unit == "word":
            return forgive(plain, find_matches(reference, hypothesis, plain, finders), self.aligner)
        # Readings and compounds are made of words, so they are found there and carried over.
        in_words = Scorer(self.rules, self.align).plain_alignment(reference.words, hypothesis.words)
        own, other = (
            list(accumulate(map(len, unit_pieces(side.words, self.unit)), initial=0))
            for side in (reference, hypothesis)
        )
        matches = [
            Block(own[start], other[first], own[end], other[stop], kind)
            for start, first, end, stop, kind in find_matches(reference, hypothesis, in_words, finders)
        ]
        return forgive(plain, matches, self.aligner)

    def pairs(
        self, reference: str, hypotheses: Iterable[str], *, by_stage: bool = False
    ) -> Iterator[AlignedPair]:
        """One for each hypothesis, with the reference normalized once."""
        traced = self.trace(reference, by_stage=by_stage)
        in_units = self._in_units(traced)
        for text in hypotheses:
            hypothesis = self.trace(text, by_stage=by_stage)
            yield AlignedPair(in_units, self._in_units(hypothesis), self.alignment(traced, hypothesis))

    def _in_units(self, trace: Trace) -> Trace:
        """Splitting into units becomes one more step, at the position after the last stage."""
        if self.unit == "word":
            return trace
        pieces = unit_pieces(trace.words, self.unit)
        return trace.then(
            WordStep(len(self.rules.stages), trace.words, self.units(trace.words), pieces, "unit")
        )


class RememberingScorer(Scorer):
    """Keeps its traces and alignments for the next analysis, at some hundred bytes for each word."""

    @cached_property
    def _trace(self) -> Callable[[str], Trace]:
        return cache(partial(self.rules.trace, by_stage=True))

    @cached_property
    def _alignment(self) -> Callable[[Trace, Trace], Alignment]:
        return cache(super().alignment)

    def trace(self, text: str, *, by_stage: bool = False) -> Trace:
        return self._trace(text)

    def alignment(self, reference: Trace, hypothesis: Trace) -> Alignment:
        return self._alignment(reference, hypothesis)


def check_length(name: str, text: str) -> None:
    if len(text) > 2 * MAX_WORDS and len(text.split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        raise InputError(f"Utterance '{name}' is past the limit of {MAX_WORDS:,} words. Split the recording.")
