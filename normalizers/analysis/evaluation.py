"""The scores under one rule file, with the analyses that were asked for. Reports are made from this."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from normalizers.analysis.attribution.rule_effects import RuleEffects, rule_effects
from normalizers.analysis.attribution.stages import AblationRow, StageRow, ablate, raw_rows, stage_table
from normalizers.analysis.remaining.top_errors import TopError, top_errors
from normalizers.analysis.risks.critical import CriticalErrors, critical_errors
from normalizers.analysis.risks.groups import Groups, by_group
from normalizers.analysis.risks.references import ReferenceSpread, score_references
from normalizers.analysis.risks.suspects import Suspects, Thresholds, suspects
from normalizers.analysis.scores import Progress, Score
from normalizers.analysis.uncertainty.significance import Significance

if TYPE_CHECKING:
    from concurrent.futures import Executor

IN_HTML = ("stages", "rule_effects", "top_errors", "critical", "suspects")


@dataclass(frozen=True)
class Evaluation:
    """An analysis that was not asked for is None. The mappings are by system."""

    label: str  # of the rule file
    scores: Sequence[Score]
    significance: Significance
    raw: Sequence[StageRow] | None = None  # with no rules
    stages: Mapping[str, Sequence[StageRow]] | None = None
    ablation: Mapping[str, Sequence[AblationRow]] | None = None
    rule_effects: RuleEffects | None = None
    top_errors: Mapping[str, Sequence[TopError]] | None = None
    critical: Mapping[str, CriticalErrors] | None = None
    suspects: Mapping[str, Suspects] | None = None
    grouped_by: str | None = None
    groups: Groups | None = None
    references: ReferenceSpread | None = None


@dataclass(frozen=True)
class Request:
    analyses: Collection[str] = ()  # fields of Evaluation
    top: int = 20
    thresholds: Thresholds | None = None
    grouped_by: str | None = None
    groups: Mapping[str, str] | None = None
    references: Mapping[str, Mapping[str, str]] | None = None
    missing: str = "error"  # for ids that one of the references lacks


def evaluate(
    evaluation: Evaluation,
    request: Request,
    executor: "Executor | None" = None,
    progress: Callable[[str], Progress | None] = lambda _: None,
) -> Evaluation:
    """Adds the analyses of the request. `progress` is told the name of each as it starts."""
    scores = evaluation.scores
    analyses: dict[str, Callable[[Progress | None], Any]] = {
        "raw": lambda tick: raw_rows(scores, executor, tick),
        "stages": lambda tick: stage_table(scores, executor, tick),
        "ablation": lambda tick: ablate(scores, executor, tick),
        "rule_effects": lambda tick: rule_effects(scores, executor, tick),
        "top_errors": lambda tick: top_errors(scores, executor, tick, limit=request.top),
        "critical": lambda _: {score.name: critical_errors(score) for score in scores},
        "suspects": lambda _: {score.name: suspects(score, request.thresholds) for score in scores},
    }
    found = {name: run(progress(name)) for name, run in analyses.items() if name in request.analyses}
    if request.groups is not None:
        found |= {"grouped_by": request.grouped_by, "groups": by_group(scores, request.groups)}
    if request.references:
        scorer, corpus = scores[0].scorer, scores[0].corpus
        systems = {name: dict(zip(corpus.ids, texts, strict=True)) for name, texts in corpus.systems.items()}
        found["references"] = score_references(
            request.references, systems, scorer.rules, scorer.align, unit=scorer.unit, missing=request.missing
        )
    return replace(evaluation, **found)
