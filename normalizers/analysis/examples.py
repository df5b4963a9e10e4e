"""Runs the examples of a rule file."""

from dataclasses import dataclass
from itertools import permutations

from normalizers.analysis.scores import score
from normalizers.pipeline.config import Example
from normalizers.pipeline.rules import Rules, RulesLike, load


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
