"""The rules that a user wrote, and which of them never fired."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from normalizers.pipeline.config import StageConfig
from normalizers.pipeline.rules import Rules
from normalizers.pipeline.stage import SpanStage, Stage, TextStage

# These name a rule by its key in `words`.
KEYED_KINDS = ("replace", "spelling", "contractions", "abbreviations")


@dataclass(frozen=True)
class UnusedRule:
    stage: str
    rule: str | None  # None for a whole stage that has no named rules
    location: str  # the file and line of the stage


def unused_rules(rules: Rules, fired: Collection[tuple[str, str]]) -> tuple[UnusedRule, ...]:
    built = dict(rules.built)
    enabled = (stage for stage in rules.config.stages if stage.enabled)
    return tuple(
        UnusedRule(stage.name, rule, stage.location)
        for stage in enabled
        for rule in _unused(stage, built[stage.name], {rule for name, rule in fired if name == stage.name})
    )


def _unused(stage: StageConfig, built: Stage, fired: set[str]) -> Iterator[str | None]:
    if stage.own and isinstance(built, TextStage):
        yield from (name for name, _ in built.rules if name not in fired)
    elif stage.own and isinstance(built, SpanStage) and built.rules:
        yield from (name for name in built.rules if name not in fired)
    elif stage.own_keys and stage.kind in KEYED_KINDS:
        seen = set(map(_folded, fired))
        yield from (key for key in stage.own_keys if _folded(key) not in seen)
    elif stage.own and not fired:
        yield None


def _folded(key: str) -> str:
    return key.lower().rstrip(".")
