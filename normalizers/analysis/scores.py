"""The score of a corpus, for one system or several."""

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

from normalizers.analysis.corpus import Corpus, Row, Texts, pair_up
from normalizers.analysis.scorer import AlignedPair, RememberingScorer, Scorer
from normalizers.analysis.utterances import Utterance
from normalizers.parallel import ordered_map
from normalizers.pipeline.rules import DEFAULT_RULES, RulesLike, load
from normalizers.scoring.counts import Counts

if TYPE_CHECKING:
    from concurrent.futures import Executor

Progress = Callable[[int], None]  # told how many more utterances are done


@dataclass(frozen=True, kw_only=True)
class Score(Counts):
    """One system's counts, summed over a corpus."""

    name: str
    signature: str
    missing: int  # ids with no hypothesis
    extra: int  # hypotheses with no reference, which were not scored
    skipped: int  # references left out, because some system lacks them
    empty_references: int  # those with no words after the rules; they are kept
    # Hits, substitutions, deletions and insertions of each utterance in turn.
    tallies: "array[int]" = field(repr=False, hash=False)
    corpus: Corpus = field(repr=False, compare=False)
    scorer: Scorer = field(repr=False, compare=False)

    @cached_property
    def utterances(self) -> tuple[Utterance, ...]:
        return tuple(self.each_utterance())

    @cached_property
    def longer_side(self) -> int:
        """Summed over the utterances, so that the normalized WER of a corpus stays within 100%."""
        hits, substitutions, deletions, insertions = (self.tallies[at::4] for at in range(4))
        return sum(hits) + sum(substitutions) + sum(map(max, deletions, insertions))

    def each_utterance(self) -> Iterator[Utterance]:
        """The same as `utterances`, without holding them all."""
        for at, (name, reference, hypothesis) in enumerate(self._texts()):
            yield Utterance(
                *self.tally(at), id=name, reference=reference, hypothesis=hypothesis, scorer=self.scorer
            )

    def tally(self, at: int) -> Sequence[int]:
        """Hits, substitutions, deletions and insertions of the utterance at this position."""
        return self.tallies[4 * at : 4 * at + 4]

    def pairs(self) -> Iterator[tuple[str, AlignedPair]]:
        """For the analyses: each id with its traces and alignment, made anew."""
        for name, reference, hypothesis in self._texts():
            yield name, next(self.scorer.pairs(reference, [hypothesis]))

    def _texts(self) -> Iterator[tuple[str, str, str]]:
        return zip(self.corpus.ids, self.corpus.references, self.corpus.systems[self.name], strict=True)


def score(
    reference: Texts,
    hypothesis: Texts,
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
    missing: str = "error",
    executor: "Executor | None" = None,
) -> Score:
    """Each side is one text, a sequence of texts, or a mapping of id to text."""
    corpus = pair_up(reference, {"hypothesis": hypothesis}, missing)
    return score_corpus(corpus, Scorer(load(rules), align, unit), executor)[0]


def score_systems(
    reference: Texts,
    systems: Mapping[str, Texts],
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
    missing: str = "error",
    executor: "Executor | None" = None,
) -> tuple[Score, ...]:
    """Score several systems, given by name, on the same utterances."""
    return score_corpus(pair_up(reference, systems, missing), Scorer(load(rules), align, unit), executor)


def score_corpus(
    corpus: Corpus, scorer: Scorer, executor: "Executor | None" = None, progress: Progress | None = None
) -> tuple[Score, ...]:
    totals = [array("i") for _ in corpus.systems]
    for batch in ordered_map(partial(_tally_batch, scorer), corpus.batches(), executor):
        for total, tallies in zip(totals, batch, strict=True):
            total += tallies
        if progress:
            progress(len(batch[0]) // 4)
    lengths = map(sum, zip(*(totals[0][at::4] for at in range(3)), strict=True))
    empty_references = list(lengths).count(0)
    return tuple(
        Score(
            *(sum(tallies[at::4]) for at in range(4)),
            name=name,
            signature=scorer.signature,
            missing=corpus.missing.get(name, 0),
            extra=corpus.extra.get(name, 0),
            skipped=corpus.skipped,
            empty_references=empty_references,
            tallies=tallies,
            corpus=corpus,
            scorer=scorer,
        )
        for name, tallies in zip(corpus.systems, totals, strict=True)
    )


def _tally_batch(scorer: Scorer, rows: list[Row]) -> list["array[int]"]:
    totals = [array("i") for _ in rows[0][1:]]
    trace, words = scorer.trace, scorer.rules.words
    for reference, *hypotheses in rows:
        if scorer.finders or isinstance(scorer, RememberingScorer):
            traced = trace(reference)
            alignments = [scorer.alignment(traced, trace(hypothesis)) for hypothesis in hypotheses]
        else:
            plain = words(reference)
            alignments = [scorer.plain_alignment(plain, words(hypothesis)) for hypothesis in hypotheses]
        for total, alignment in zip(totals, alignments, strict=True):
            total.extend(alignment.tally())
    return totals
