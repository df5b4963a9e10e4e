"""The result for each utterance. Alignments are made when asked for, so a large corpus holds only counts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property

from normalizers.analysis.scorer import AlignedPair, Scorer
from normalizers.scoring.alignment import Block, Kind
from normalizers.scoring.counts import Counts
from normalizers.scoring.units import as_text


@dataclass(frozen=True)
class AlignedWord:
    """One column of an alignment. A reading or a compound holds all of its words; a gap is empty."""

    kind: Kind
    reference: str
    hypothesis: str
    reference_original: str
    hypothesis_original: str
    stages: tuple[str, ...]  # those that changed either side


@dataclass(frozen=True, kw_only=True)
class Utterance(Counts):
    id: str
    reference: str
    hypothesis: str
    scorer: Scorer = field(repr=False, compare=False)

    @cached_property
    def alignment(self) -> tuple[AlignedWord, ...]:
        (pair,) = self.scorer.pairs(self.reference, [self.hypothesis], by_stage=True)
        return tuple(aligned_words(pair, self.scorer))


def aligned_words(pair: AlignedPair, scorer: Scorer) -> Iterator[AlignedWord]:
    reference, hypothesis, alignment = pair
    names = scorer.rules.stages
    touched, hypothesis_touched = reference.touched_by, hypothesis.touched_by

    @cache
    def stages(*positions: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(names[at] for at in sorted(set[int]().union(*positions)) if at < len(names))

    for block in alignment.blocks():
        for start, first, end, stop, kind in _columns(block):
            yield AlignedWord(
                kind,
                as_text(reference.words[start:end], scorer.unit),
                as_text(hypothesis.words[first:stop], scorer.unit),
                reference.originals[start] if end - start == 1 else reference.original(start, end),
                hypothesis.originals[first] if stop - first == 1 else hypothesis.original(first, stop),
                stages(*touched[start:end], *hypothesis_touched[first:stop]),
            )


def _columns(block: Block) -> list[Block]:
    if block.kind != "hit":
        return [block]
    places = enumerate(range(block.start, block.end), block.hypothesis_start)
    return [Block(at, across, at + 1, across + 1, "hit") for across, at in places]
