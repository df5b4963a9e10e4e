"""Results as JSON. The fields of a result are its keys."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Any

from normalizers.scoring.counts import Counts

if TYPE_CHECKING:
    from normalizers.analysis.comparison.results import Comparison
    from normalizers.analysis.evaluation import Evaluation
    from normalizers.analysis.explanation import Explanation

COUNTS = (
    *("wer", "errors", "hits", "substitutions", "deletions", "insertions"),
    *("reference_words", "mer", "wil", "normalized_wer"),
)
_BY_SYSTEM = ("stages", "ablation", "top_errors", "critical", "suspects")


def dumps(result: object, indent: int | None = 2) -> str:
    # ASCII only, so that no character of a transcript can steer a terminal.
    return json.dumps(result, indent=indent, default=_plain, allow_nan=False)


def counts(result: Counts) -> dict[str, Any]:
    return {name: getattr(result, name) for name in COUNTS}


def evaluation_json(evaluation: "Evaluation") -> dict[str, Any]:
    significance, effects = evaluation.significance, evaluation.rule_effects
    systems = []
    for at, (score, interval) in enumerate(zip(evaluation.scores, significance.systems, strict=True)):
        system = {"name": score.name, **counts(score), "low": interval.low, "high": interval.high}
        system["utterances"] = len(score.corpus.ids)
        system |= {name: getattr(score, name) for name in ("missing", "extra", "skipped", "empty_references")}
        if evaluation.raw:
            system["raw"] = {
                key: getattr(evaluation.raw[at], key) for key in ("wer", "errors", "reference_words")
            }
        system |= {name: found[score.name] for name in _BY_SYSTEM if (found := getattr(evaluation, name))}
        if effects:
            system["rule_effects"] = effects.systems[score.name]
        systems.append(system)
    result: dict[str, Any] = {
        "signature": evaluation.scores[0].signature,
        "rules": evaluation.label,
        "systems": systems,
        "significance": {key: value for key, value in _plain(significance).items() if key != "systems"},
    }
    if effects:
        result["unused_rules"] = effects.unused
    if evaluation.groups:
        result["groups"] = {"by": evaluation.grouped_by, **_plain(evaluation.groups)}
    if evaluation.references:
        result["references"] = evaluation.references
    return result


def comparison_json(comparison: "Comparison", evaluations: Sequence["Evaluation"]) -> dict[str, Any]:
    both = zip(comparison.configs, evaluations, strict=True)
    configs = [evaluation_json(evaluation) | {"ranking": config.ranking} for config, evaluation in both]
    return _plain(comparison) | {"configs": configs}


def explanation_json(explanation: "Explanation") -> dict[str, Any]:
    utterance = explanation.utterance
    scored = counts(utterance) | {"alignment": utterance.alignment} if utterance else None
    return _plain(explanation) | {"utterance": scored}


def _plain(value: object) -> dict[str, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")
