"""The result of comparing rule files."""

from dataclasses import dataclass

from normalizers.analysis.comparison.error_changes import MovedUtterance
from normalizers.analysis.comparison.rule_differences import RuleDifference
from normalizers.analysis.remaining.span_counts import SpanCount
from normalizers.analysis.scores import Score
from normalizers.analysis.uncertainty.significance import Significance


@dataclass(frozen=True)
class ConfigScores:
    label: str  # the rule file's name, made distinct where two have the same
    signature: str
    systems: tuple[Score, ...]
    ranking: tuple[str, ...]  # the lowest WER first; ties keep their order
    significance: Significance


@dataclass(frozen=True)
class Difference:
    system: str
    a: str  # the labels of the rule files
    b: str
    delta: float | None  # b's WER minus a's
    low: float | None
    high: float | None
    wer_a: float | None
    wer_b: float | None
    reference_words_a: int
    reference_words_b: int
    errors_removed: int
    errors_created: int
    removed: tuple[SpanCount, ...]  # the commonest
    created: tuple[SpanCount, ...]
    moved_most: tuple[MovedUtterance, ...]


@dataclass(frozen=True)
class RankingFlip:
    """Two systems that change places."""

    a: str
    b: str
    ahead_under_a: str
    ahead_under_b: str
    significant: bool  # whether the paired test tells them apart under both rule files


@dataclass(frozen=True)
class RuleChanges:
    a: str
    b: str
    changes: tuple[RuleDifference, ...]


@dataclass(frozen=True)
class Comparison:
    """The first rule file is `a`, and each of the others is `b` in turn."""

    configs: tuple[ConfigScores, ...]
    differences: tuple[Difference, ...]
    flips: tuple[RankingFlip, ...]
    rule_changes: tuple[RuleChanges, ...]
