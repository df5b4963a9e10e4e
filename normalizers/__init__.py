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
    from normalizers.analysis.agreement import agree
    from normalizers.analysis.bounds import bounds
    from normalizers.analysis.comparison import compare
    from normalizers.analysis.consensus import consensus
    from normalizers.analysis.critical import critical_errors
    from normalizers.analysis.examples import check_rules
    from normalizers.analysis.explanation import explain
    from normalizers.analysis.groups import by_group
    from normalizers.analysis.references import score_references
    from normalizers.analysis.rule_effects import rule_effects
    from normalizers.analysis.scores import Score, score, score_systems
    from normalizers.analysis.significance import significance
    from normalizers.analysis.stages import ablate, stage_table
    from normalizers.analysis.suggest import suggest
    from normalizers.analysis.suspects import Thresholds, suspects
    from normalizers.analysis.top_errors import top_errors
    from normalizers.formats import read

_ON_DEMAND = {
    "analysis.agreement": ["agree"],
    "analysis.bounds": ["bounds"],
    "analysis.comparison": ["compare"],
    "analysis.consensus": ["consensus"],
    "analysis.critical": ["critical_errors"],
    "analysis.examples": ["check_rules"],
    "analysis.explanation": ["explain"],
    "analysis.groups": ["by_group"],
    "analysis.references": ["score_references"],
    "analysis.rule_effects": ["rule_effects"],
    "analysis.scores": ["Score", "score", "score_systems"],
    "analysis.significance": ["significance"],
    "analysis.stages": ["ablate", "stage_table"],
    "analysis.suggest": ["suggest"],
    "analysis.suspects": ["Thresholds", "suspects"],
    "analysis.top_errors": ["top_errors"],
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
