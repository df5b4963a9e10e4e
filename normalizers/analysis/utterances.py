"""The result for each utterance. Alignments are made when asked for, so a large corpus holds only counts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from normalizers.analysis.scorer import AlignedPair, Scorer
from normalizers.scoring.alignment import Block, Kind
from normalizers.scoring.counts import Counts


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
        return tuple(aligned_words(self.scorer.pair(self.reference, self.hypothesis), self.scorer))


def aligned_words(pair: AlignedPair, scorer: Scorer) -> Iterator[AlignedWord]:
    reference, hypothesis, alignment = pair
    names = scorer.rules.stages
    touched, hypothesis_touched = reference.touched_by(), hypothesis.touched_by()
    join = ("" if scorer.unit == "char" else " ").join
    for block in alignment.blocks():
        for start, first, end, stop, kind in _columns(block):
            positions = set[int]().union(*touched[start:end], *hypothesis_touched[first:stop])
            yield AlignedWord(
                kind,
                join(reference.words[start:end]),
                join(hypothesis.words[first:stop]),
                reference.original(start, end),
                hypothesis.original(first, stop),
                tuple(names[position] for position in sorted(positions) if position < len(names)),
            )


def _columns(block: Block) -> list[Block]:
    if block.kind != "hit":
        return [block]
    places = enumerate(range(block.start, block.end), block.hypothesis_start)
    return [Block(at, across, at + 1, across + 1, "hit") for across, at in places]
