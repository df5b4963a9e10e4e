"""Which rules fired, and the errors that each removed or created."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from normalizers.analysis.attribution.own_rules import UnusedRule, unused_rules
from normalizers.analysis.attribution.segments import Placed, changed_segments
from normalizers.analysis.attribution.stage_changes import StageWork, stage_changes, unchanged
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Progress, Score
from normalizers.analysis.sweep import Line, common_scorer, sweep
from normalizers.pipeline.trace import Trace
from normalizers.scoring.alignment import Alignment
from normalizers.scoring.units import as_text

if TYPE_CHECKING:
    from concurrent.futures import Executor

REALIGNED = "(alignment only)"  # takes a change where no rule fired, as when sclite breaks a tie otherwise
Key: TypeAlias = tuple[str, str]  # stage and rule


@dataclass(frozen=True)
class RuleEffect:
    stage: str
    rule: str
    before: str  # the first text that it rewrote
    after: str
    in_reference: int  # times that it fired
    in_hypothesis: int
    errors_removed: int
    errors_created: int


@dataclass(frozen=True)
class RuleEffects:
    systems: dict[str, tuple[RuleEffect, ...]]  # those that moved most errors come first
    unused: tuple[UnusedRule, ...]  # the user's own rules that fired in none of the texts


@dataclass
class _Ledger:
    """One system's counts, by stage and rule and then by the name of a field of RuleEffect."""

    counts: Counter[tuple[Key, str]] = field(default_factory=Counter)
    examples: dict[Key, tuple[str, str]] = field(default_factory=dict)

    def fired(self, key: Key, side: str, before: str, after: str) -> None:
        self.counts[key, side] += 1
        self.examples.setdefault(key, (before, after))

    def share(self, stage: str, rules: list[str], change: int) -> None:
        """Deals whole errors out to the rules in turn."""
        rules = list(dict.fromkeys(rules)) or [REALIGNED]
        column = "errors_created" if change > 0 else "errors_removed"
        for error in range(abs(change)):
            self.counts[(stage, rules[error % len(rules)]), column] += 1

    def effects(self) -> tuple[RuleEffect, ...]:
        columns = "in_reference", "in_hypothesis", "errors_removed", "errors_created"
        effects = [
            RuleEffect(*key, *self.examples.get(key, ("", "")), *(self.counts[key, name] for name in columns))
            for key in sorted({key for key, _ in self.counts})
        ]
        effects.sort(key=lambda e: (-e.errors_removed - e.errors_created, -e.in_reference - e.in_hypothesis))
        return tuple(effects)


def rule_effects(
    scores: Sequence[Score], executor: "Executor | None" = None, progress: Progress | None = None
) -> RuleEffects:
    """Within a stage, errors created minus errors removed is that stage's step in the table of stages."""
    scorer = common_scorer(scores)
    ledgers = [_Ledger() for _ in scores]
    for batch in sweep(scores, partial(_account_batch, scorer), executor, progress):
        for ledger, part in zip(ledgers, batch, strict=True):
            ledger.counts.update(part.counts)
            ledger.examples = part.examples | ledger.examples
    return RuleEffects(
        {score.name: ledger.effects() for score, ledger in zip(scores, ledgers, strict=True)},
        unused_rules(scorer.rules, {key for ledger in ledgers for key in ledger.examples}),
    )


def _account_batch(scorer: Scorer, lines: list[Line]) -> list[_Ledger]:
    ledgers = [_Ledger() for _ in lines[0].hypotheses]
    for line in lines:
        reference = scorer.trace(line.reference, by_stage=True)
        changes = stage_changes(reference, scorer.unit)
        for ledger, text in zip(ledgers, line.hypotheses, strict=True):
            hypothesis = scorer.trace(text, by_stage=True)
            alignment = scorer.plain_alignment(reference.source, hypothesis.source)
            for stage, said, heard in _acting_stages(scorer, reference, changes, hypothesis):
                alignment = _account_stage(ledger, scorer, stage, said, heard, alignment)
            _account_switches(ledger, scorer, reference, hypothesis, alignment)
    return ledgers


def _acting_stages(
    scorer: Scorer, reference: Trace, changes: dict[int, StageWork], hypothesis: Trace
) -> Iterator[tuple[str, StageWork, StageWork]]:
    others = stage_changes(hypothesis, scorer.unit)
    said, heard = reference.source, hypothesis.source
    for position in sorted(changes.keys() | others.keys()):
        own = changes.get(position) or unchanged(said, scorer.unit)
        other = others.get(position) or unchanged(heard, scorer.unit)
        said, heard = own.after, other.after
        yield scorer.rules.stages[position], own, other


def _account_stage(
    ledger: _Ledger, scorer: Scorer, stage: str, said: StageWork, heard: StageWork, old: Alignment
) -> Alignment:
    for side, change in (("in_reference", said), ("in_hypothesis", heard)):
        for _, rule, before, after in change.rewrites:
            ledger.fired((stage, rule), side, before, after)
    new = scorer.plain_alignment(said.after, heard.after)
    for source, _, _, errors in changed_segments(
        Placed(old, said.old_places, heard.old_places), Placed(new, said.new_places, heard.new_places)
    ):
        ledger.share(
            stage, said.rules_within(source.reference) + heard.rules_within(source.hypothesis), errors
        )
    return new


def _account_switches(
    ledger: _Ledger, scorer: Scorer, reference: Trace, hypothesis: Trace, plain: Alignment
) -> None:
    """Each switch is one rule, which fires on both sides wherever it lets two spans match."""
    errors = len(plain.ops)
    for count, (switch, (kind, _)) in enumerate(zip(scorer.rules.switches, scorer.finders, strict=True), 1):
        new = scorer.forgiven(reference, hypothesis, plain, scorer.finders[:count])
        for start, first, end, stop, _ in (block for block in new.forgiven if block.kind == kind):
            spans = (
                as_text(new.reference[start:end], scorer.unit),
                as_text(new.hypothesis[first:stop], scorer.unit),
            )
            for side in ("in_reference", "in_hypothesis"):
                ledger.fired((switch, kind), side, *spans)
        ledger.share(switch, [kind], len(new.ops) - errors)
        errors = len(new.ops)
