"""The aligned words of one utterance for several systems, quickly enough for whole recordings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from normalizers.analysis.scorer import AlignedPair
from normalizers.analysis.scores import Score
from normalizers.analysis.utterances import AlignedWord, aligned_words
from normalizers.pipeline.trace import Trace


def columns_by_system(scores: Sequence[Score], at: int) -> Iterator[Iterator[AlignedWord]]:
    """The same as `utterances[at].alignment` of each score, with the reference normalized once."""
    scorer = scores[0].scorer
    reference = scorer.rules.trace(scores[0].corpus.references[at], by_stage=True)
    indexed = _Indexed(scorer.in_units(reference))
    for score in scores:
        hypothesis = scorer.rules.trace(score.corpus.systems[score.name][at], by_stage=True)
        alignment = scorer.alignment(reference, hypothesis)
        yield aligned_words(AlignedPair(indexed, _Indexed(scorer.in_units(hypothesis)), alignment), scorer)


class _Indexed(Trace):
    """Most words come from one source word. One pass forward finds those, saving a walk back for each."""

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace.source, trace.words, trace.steps, trace._finisher)
        self._touched = trace.touched_by()
        self._originals = {
            (at, at + 1): word
            for word, (start, end) in zip(self.source, pairwise(self.forward()), strict=True)
            if start is not None and end is not None
            for at in range(start, end)
        }

    def touched_by(self) -> list[tuple[int, ...]]:
        return self._touched

    def original(self, start: int, end: int) -> str:
        return self._originals.get((start, end)) or super().original(start, end)
