"""Runs the examples of a rule file."""

import warnings
from dataclasses import dataclass
from itertools import permutations

from normalizers.analysis.scores import score
from normalizers.errors import InputWarning
from normalizers.pipeline.config import Example
from normalizers.pipeline.rules import Rules, RulesLike, load
from normalizers.pipeline.stage import SpanStage


@dataclass(frozen=True)
class FailedExample:
    location: str  # file and line
    message: str


@dataclass(frozen=True)
class RuleCheck:
    signature: str
    examples: int
    failures: tuple[FailedExample, ...]


def check_rules(rules: RulesLike) -> RuleCheck:
    """`same` and `differ` are scored with each text as the reference of each other."""
    loaded = load(rules)
    _warn_of_dead_keys(loaded)
    examples = loaded.config.examples
    failures = (FailedExample(e.location, fault) for e in examples if (fault := _fault(e, loaded)))
    return RuleCheck(loaded.signature, len(examples), tuple(failures))


def _fault(example: Example, rules: Rules) -> str | None:
    if example.kind == "out":
        text, wanted = example.texts
        return (
            None
            if rules(text).split() == wanted.split()
            else f"{text!r} gives {rules(text)!r}, not {wanted!r}"
        )
    for a, b in permutations(example.texts, 2):
        if (score(a, b, rules).errors == 0) != (example.kind == "same"):
            should = "be the same" if example.kind == "same" else "differ"
            return f"{a!r} and {b!r} should {should}; they give {rules(a)!r} and {rules(b)!r}"
    return None


def _warn_of_dead_keys(rules: Rules) -> None:
    """A key such as Wi-Fi cannot fire after the stages that make it "wi fi"."""
    own = {stage.name: stage.location for stage in rules.config.stages if stage.own}
    for position, (name, stage) in enumerate(rules.built):
        for key in stage.rules if name in own and isinstance(stage, SpanStage) else ():
            trace = rules.trace(key, by_stage=True)
            steps = (step for step in trace.steps if step.position == position)
            if all(edit.rule != key for step in steps for edit in step.edits):
                earlier = [step.after for step in trace.steps if step.position < position]
                seen = " ".join(earlier[-1] if earlier else trace.source)
                message = (
                    f"{own[name]}: '{key}' does not match itself, since stage '{name}' sees it as '{seen}'."
                )
                warnings.warn(message, InputWarning, stacklevel=3)
