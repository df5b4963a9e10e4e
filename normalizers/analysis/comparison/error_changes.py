"""The errors that one rule file removes or creates, measured against another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from normalizers.analysis.attribution.segments import Placed, changed_segments, places
from normalizers.analysis.remaining.span_counts import SpanCounts
from normalizers.analysis.scorer import AlignedPair, Scorer
from normalizers.analysis.scores import Progress, Score
from normalizers.analysis.sweep import Line, sweep
from normalizers.analysis.uncertainty.significance import utterance_sample

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class MovedUtterance:
    id: str
    change: int  # b's errors minus a's
    errors_a: int
    errors_b: int
    reference_words_a: int
    reference_words_b: int


class ErrorChanges(NamedTuple):
    """Each span is in the words of the rule file under which it has more errors."""

    removed: SpanCounts
    created: SpanCounts


def error_changes(
    scores: Sequence[Score], other: Scorer, executor: "Executor | None", progress: Progress | None
) -> list[ErrorChanges]:
    """For each system, from the scorer of its score to the other."""
    totals = _empty(other, len(scores))
    for batch in sweep(scores, partial(_changes_of_batch, scores[0].scorer, other), executor, progress):
        for total, changes in zip(totals, batch, strict=True):
            total.removed.update(changes.removed)
            total.created.update(changes.created)
    return totals


def moved_most(a: Score, b: Score, limit: int) -> tuple[MovedUtterance, ...]:
    (errors_a, words_a), (errors_b, words_b) = utterance_sample(a), utterance_sample(b)
    change = np.subtract(errors_b, errors_a)
    largest = np.argsort(-np.abs(change), kind="stable")[:limit]
    rows = np.array([change, errors_a, errors_b, words_a, words_b])[:, largest].T.tolist()
    return tuple(
        MovedUtterance(a.corpus.ids[at], *row) for at, row in zip(largest, rows, strict=True) if row[0]
    )


def _empty(scorer: Scorer, systems: int) -> list[ErrorChanges]:
    return [ErrorChanges(SpanCounts(scorer.unit), SpanCounts(scorer.unit)) for _ in range(systems)]


def _changes_of_batch(a: Scorer, b: Scorer, lines: list[Line]) -> list[ErrorChanges]:
    found = _empty(a, len(lines[0].hypotheses))
    for line in lines:
        for changes, (old, before), (new, after) in zip(
            found, _placed(a, line), _placed(b, line), strict=True
        ):
            for segment in changed_segments(before, after):
                if segment.change < 0:
                    changes.removed.add(line.id, old, segment.a, -segment.change)
                else:
                    changes.created.add(line.id, new, segment.b, segment.change)
    return found


def _placed(scorer: Scorer, line: Line) -> Iterator[tuple[AlignedPair, Placed]]:
    reference = None
    for pair in scorer.pairs(line.reference, line.hypotheses):
        reference = places(pair.reference.forward()) if reference is None else reference
        yield pair, Placed(pair.alignment, reference, places(pair.hypothesis.forward()))
