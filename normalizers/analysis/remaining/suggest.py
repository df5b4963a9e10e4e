"""A rule file for the formatting variants among the remaining errors. Nothing is applied."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

import yaml

from normalizers.analysis.remaining.span_counts import Occurrence, SpanCount
from normalizers.analysis.remaining.top_errors import error_spans
from normalizers.analysis.remaining.variants import VariantKind, Variants
from normalizers.analysis.scores import Progress, Score
from normalizers.analysis.sweep import common_scorer
from normalizers.pipeline.rules import Rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

EXAMPLE_CHARACTERS = 70


@dataclass(frozen=True)
class Suggestion:
    variant: str
    replacement: str  # the form in fewer words, or else the one that the reference favours
    kind: VariantKind
    count: int  # in all systems together
    example: Occurrence


@dataclass(frozen=True)
class Suggestions:
    suggestions: tuple[Suggestion, ...]  # the commonest first
    rule_file: str  # YAML


def suggest(
    scores: Sequence[Score],
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    *,
    extends: str | None = None,
    limit: int = 100,
) -> Suggestions:
    """`extends` is how the new file finds the rules in use; the default is their file's name."""
    scorer = replace(common_scorer(scores), unit="word")
    spans = [span for found in error_spans(scores, scorer, executor, progress) for span in found.commonest()]
    found = tuple(_compatible(_candidates(spans, Variants(scorer.rules.config.scoring))))
    lines = _rule_file(found[:limit], len(found), scorer.rules, extends or scorer.rules.name)
    return Suggestions(found[:limit], "\n".join(lines) + "\n")


def _candidates(spans: list[SpanCount], variants: Variants) -> list[Suggestion]:
    counts = Counter[tuple[str, str]]()
    details: dict[tuple[str, str], tuple[VariantKind, Occurrence]] = {}
    for span in spans:
        for said, heard, kind in variants.within(span.reference, span.hypothesis):
            counts[heard, said] += span.count
            details.setdefault((min(said, heard), max(said, heard)), (kind, span.example))

    def merit(variant: str, replacement: str) -> tuple[int, int, str]:
        # Joining, unlike splitting, makes no loose parts that could match by chance.
        return -replacement.count(" "), counts[variant, replacement], replacement

    candidates = [
        Suggestion(
            variant, replacement, kind, counts[variant, replacement] + counts[replacement, variant], example
        )
        for (one, other), (kind, example) in details.items()
        for variant, replacement in [(one, other) if merit(one, other) > merit(other, one) else (other, one)]
    ]
    return sorted(candidates, key=lambda candidate: (-candidate.count, candidate.variant))


def _compatible(candidates: list[Suggestion]) -> Iterator[Suggestion]:
    """A table makes one pass, so no form is rewritten twice, or both rewritten and a replacement."""
    rewritten: set[str] = set()
    kept: set[str] = set()
    for candidate in candidates:
        if candidate.variant not in kept and rewritten.isdisjoint((candidate.variant, candidate.replacement)):
            rewritten.add(candidate.variant)
            kept.add(candidate.replacement)
            yield candidate


def _rule_file(suggestions: Sequence[Suggestion], total: int, rules: Rules, extends: str) -> Iterator[str]:
    yield "# Likely formatting variants among the remaining errors. Read each before you use this file:"
    yield "# a rule that joins two different words hides a real error."
    if total > len(suggestions):
        yield f"# These are the commonest {len(suggestions):,} of {total:,}."
    yield yaml.safe_dump({"extends": extends}, allow_unicode=True).rstrip()
    if not suggestions:
        yield "stages: []  # none was found"
        return
    taken = {stage.name for stage in rules.config.stages}
    names = (f"suggested-{number}" if number > 1 else "suggested" for number in count(1))
    yield "stages:"
    yield f"  - name: {next(name for name in names if name not in taken)}"
    yield from ("    use: replace", "    ignore_case: false", "    words:")
    for found in suggestions:
        name, said, heard = map(_quoted, vars(found.example).values())
        yield f"      # {found.kind}, count {found.count}; in {name}: {said} against {heard}"
        yield f'      "{found.variant}": "{found.replacement}"'  # letters, spaces and hyphens only


def _quoted(text: str) -> str:
    """On one line, without the control characters that YAML refuses and terminals obey."""
    shown = "".join(c if c.isprintable() else " " for c in text[:EXAMPLE_CHARACTERS])
    return f'"{shown}{"..." * (len(text) > EXAMPLE_CHARACTERS)}"'
