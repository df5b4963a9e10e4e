"""Normalize transcripts with YAML rules, score them, and see what each rule did to the WER.

The names here are the public interface. Those for scoring load on first use, so normalizing starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from normalizers.errors import InputError, InputWarning, RuleError
from normalizers.pipeline.registry import stage
from normalizers.pipeline.rules import Rules, load
from normalizers.version import __version__

if TYPE_CHECKING:
    from normalizers.analysis.annotators.agreement import agree
    from normalizers.analysis.annotators.bounds import bounds
    from normalizers.analysis.annotators.consensus import consensus
    from normalizers.analysis.attribution.rule_effects import rule_effects
    from normalizers.analysis.attribution.stages import ablate, stage_table
    from normalizers.analysis.comparison.compare import compare
    from normalizers.analysis.examples import check_rules
    from normalizers.analysis.explanation import explain
    from normalizers.analysis.remaining.suggest import suggest
    from normalizers.analysis.remaining.top_errors import top_errors
    from normalizers.analysis.risks.critical import critical_errors
    from normalizers.analysis.risks.groups import by_group
    from normalizers.analysis.risks.references import score_references
    from normalizers.analysis.risks.suspects import Thresholds, suspects
    from normalizers.analysis.scores import Score, score, score_systems
    from normalizers.analysis.uncertainty.significance import significance
    from normalizers.formats import read

_ON_DEMAND = {
    "analysis.annotators.agreement": ["agree"],
    "analysis.annotators.bounds": ["bounds"],
    "analysis.comparison.compare": ["compare"],
    "analysis.annotators.consensus": ["consensus"],
    "analysis.risks.critical": ["critical_errors"],
    "analysis.examples": ["check_rules"],
    "analysis.explanation": ["explain"],
    "analysis.risks.groups": ["by_group"],
    "analysis.risks.references": ["score_references"],
    "analysis.attribution.rule_effects": ["rule_effects"],
    "analysis.scores": ["Score", "score", "score_systems"],
    "analysis.uncertainty.significance": ["significance"],
    "analysis.attribution.stages": ["ablate", "stage_table"],
    "analysis.remaining.suggest": ["suggest"],
    "analysis.risks.suspects": ["Thresholds", "suspects"],
    "analysis.remaining.top_errors": ["top_errors"],
    "formats": ["read"],
}

__all__ = [
    "InputError",
    "InputWarning",
    "RuleError",
    "Rules",
    "Score",
    "Thresholds",
    "__version__",
    "ablate",
    "agree",
    "bounds",
    "by_group",
    "check_rules",
    "compare",
    "consensus",
    "critical_errors",
    "explain",
    "load",
    "read",
    "rule_effects",
    "score",
    "score_references",
    "score_systems",
    "significance",
    "stage",
    "stage_table",
    "suggest",
    "suspects",
    "top_errors",
]

if not TYPE_CHECKING:  # a type checker would take any misspelt name for one of these

    def __getattr__(name: str) -> object:
        for module, names in _ON_DEMAND.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
