"""The three pages, and how much each may list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from normalizers.analysis.annotators.agreement import Agreement
from normalizers.analysis.annotators.bounds import Bounds
from normalizers.analysis.comparison.results import Comparison
from normalizers.analysis.evaluation import Evaluation
from normalizers.analysis.risks.critical import CriticalError, CriticalErrors
from normalizers.analysis.uncertainty.significance import FEW_UNITS
from normalizers.report.html.alignments import alignments
from normalizers.report.html.rendering import render

MAX_ROWS = 50
MAX_OF_A_KIND = 20  # of critical errors, so that negations do not crowd out numbers and key terms
MAX_GROUPS = 200
MAX_ANNOTATORS = 3_000


def scores_page(evaluations: Sequence[Evaluation], comparison: Comparison | None = None) -> str:
    """One evaluation for each rule file, in the order of the comparison."""
    scores = evaluations[-1].scores
    return render(
        "scores.html",
        evaluations=evaluations,
        comparison=comparison,
        scores=scores,
        best=min(scores, key=lambda score: score.errors),
        word="character" if scores[0].scorer.unit == "char" else "word",
        alignments=alignments([each.scores for each in evaluations], _named_ids(evaluations, comparison)),
        gravest=_gravest,
        rank_of=lambda score, others: 1 + sum(other.errors < score.errors for other in others),
        few_units=FEW_UNITS,
        max_rows=MAX_ROWS,
        max_groups=MAX_GROUPS,
    )


def agreement_page(agreement: Agreement) -> str:
    busiest = sorted(agreement.annotators, key=lambda one: -one.utterances)[:MAX_ANNOTATORS]
    names = {one.name for one in busiest}
    annotators = [one for one in agreement.annotators if one.name in names]
    return render("agreement.html", agreement=agreement, annotators=annotators)


def bounds_page(bounds: Bounds) -> str:
    return render("bounds.html", bounds=bounds, max_annotators=MAX_ANNOTATORS)


def _gravest(critical: CriticalErrors) -> list[CriticalError]:
    seen = Counter[str]()
    items = []
    for item in critical.items:
        seen[item.kind] += 1
        if seen[item.kind] <= MAX_OF_A_KIND:
            items.append(item)
    return items


def _named_ids(evaluations: Sequence[Evaluation], comparison: Comparison | None) -> Iterator[str]:
    """The utterances that the tables link to."""
    for difference in comparison.differences if comparison else ():
        yield from (moved.id for moved in difference.moved_most)
    for evaluation in evaluations:
        for critical in (evaluation.critical or {}).values():
            yield from (item.id for item in _gravest(critical))
        for suspects in (evaluation.suspects or {}).values():
            yield from (passage.id for passage in suspects.passages[:MAX_ROWS])
