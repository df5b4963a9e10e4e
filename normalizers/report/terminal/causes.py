"""Which rules fired, and which errors are left."""

from normalizers.analysis.attribution.rule_effects import RuleEffects
from normalizers.analysis.evaluation import Evaluation
from normalizers.report.terminal.layout import Blocks, clipped, heading, note, rest, table


def show(evaluation: Evaluation, top: int) -> Blocks:
    if evaluation.rule_effects:
        yield from _rules(evaluation.rule_effects, evaluation.label, top)
    for system, errors in (evaluation.top_errors or {}).items():
        yield from heading(f"Top errors of {system} under {evaluation.label}")
        rows = [
            (error.count, clipped(error.reference), clipped(error.hypothesis), error.in_reference or "")
            for error in errors
        ]
        yield table([">times", "reference", "hypothesis", ">in reference"], rows) if rows else note("None.")


def _rules(effects: RuleEffects, label: str, top: int) -> Blocks:
    for system, fired in effects.systems.items():
        yield from heading(f"Rules of {label} that fired for {system}, and the errors they moved")
        rows = (
            (
                *(effect.stage, clipped(effect.rule, 20)),
                f"{clipped(effect.before, 20)} -> {clipped(effect.after, 24)}",
                *(effect.in_reference, effect.in_hypothesis, effect.errors_removed, effect.errors_created),
            )
            for effect in fired[:top]
        )
        yield table(["stage", "rule", "example", ">in ref", ">in hyp", ">removed", ">created"], rows)
        yield from rest(len(fired), top)
    if effects.unused:
        yield from heading("Your rules that never fired")
        unused = (
            (rule.stage, rule.rule or "(the whole stage)", rule.location) for rule in effects.unused[:top]
        )
        yield table(["stage", "rule", "defined at"], unused)
        yield from rest(len(effects.unused), top)
