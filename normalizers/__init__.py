"""Normalize transcripts with YAML rules, score them, and see what each rule did to the WER."""

from normalizers.analysis.scores import score, score_systems
from normalizers.errors import InputError, InputWarning, RuleError
from normalizers.pipeline.registry import stage
from normalizers.pipeline.rules import Rules, load
from normalizers.version import __version__

__all__ = ["InputError", "InputWarning", "RuleError", "Rules", "__version__", "load", "score", "score_systems", "stage"]
