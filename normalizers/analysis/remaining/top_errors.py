"""The commonest errors, as whole spans."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from normalizers.analysis.attribution.segments import Stretch
from normalizers.analysis.remaining.span_counts import SpanCount, SpanCounts
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Progress, Score
from normalizers.analysis.sweep import Line, common_scorer, sweep

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class TopError(SpanCount):
    in_reference: int | None  # how often the normalized reference has the span; None for an insertion


def top_errors(
    scores: Sequence[Score],
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    *,
    limit: int = 20,
) -> dict[str, tuple[TopError, ...]]:
    """By system. A span is a run of errors with no correct word between them."""
    scorer = common_scorer(scores)
    tops = [spans.commonest(limit) for spans in error_spans(scores, scorer, executor, progress)]
    wanted = {span.reference for top in tops for span in top if span.reference}
    totals = Counter[str]()
    for batch in sweep(scores[:1], partial(_count_in_references, scorer, wanted), executor, None):
        totals.update(batch)
    return {
        score.name: tuple(TopError(**vars(span), in_reference=totals.get(span.reference)) for span in top)
        for score, top in zip(scores, tops, strict=True)
    }


def error_spans(
    scores: Sequence[Score], scorer: Scorer, executor: "Executor | None", progress: Progress | None
) -> list[SpanCounts]:
    totals = [SpanCounts(scorer.unit) for _ in scores]
    for batch in sweep(scores, partial(_spans_of_batch, scorer), executor, progress):
        for total, spans in zip(totals, batch, strict=True):
            total.update(spans)
    return totals


def _spans_of_batch(scorer: Scorer, lines: list[Line]) -> list[SpanCounts]:
    found = [SpanCounts(scorer.unit) for _ in lines[0].hypotheses]
    for line in lines:
        for spans, pair in zip(found, scorer.pairs(line.reference, line.hypotheses), strict=True):
            for run in pair.alignment.error_runs():
                first, last = run[0], run[-1]
                where = Stretch(
                    slice(first.start, last.end), slice(first.hypothesis_start, last.hypothesis_end)
                )
                spans.add(line.id, pair, where, len(run))
    return found


def _count_in_references(scorer: Scorer, wanted: Collection[str], lines: list[Line]) -> Counter[str]:
    by_first: dict[str, list[tuple[str, list[str]]]] = {}
    for text in wanted:
        span = list(text) if scorer.unit == "char" else text.split()
        by_first.setdefault(span[0], []).append((text, span))
    counts = Counter[str]()
    for line in lines:
        units = scorer.units(scorer.rules.words(line.reference))
        counts.update(
            text
            for at, unit in enumerate(units)
            for text, span in by_first.get(unit, ())
            if units[at : at + len(span)] == span
        )
    return counts
