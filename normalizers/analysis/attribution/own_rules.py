"""The rules that a user wrote, and which of them never fired."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from normalizers.pipeline.config import StageConfig
from normalizers.pipeline.locations import BUNDLED
from normalizers.pipeline.options import convert
from normalizers.pipeline.rules import Rules
from normalizers.pipeline.stage import SpanStage, Stage, TextStage
from normalizers.pipeline.yaml_tree import read_tree

KEYED_KINDS = (
    "replace",
    "spelling",
    "contractions",
    "abbreviations",
)  # they name a rule by its key in `words`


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
    elif added := _added_keys(stage):
        seen = set(map(_folded, fired))
        yield from (key for key in added if _folded(key) not in seen)
    elif stage.own and not fired:
        yield None


def _added_keys(stage: StageConfig) -> list[str]:
    """Resolved options do not tell who wrote an entry, so look in the file that last changed the stage."""
    name, _, line = stage.location.rpartition(":")
    path = Path(name)
    if stage.kind not in KEYED_KINDS or path.is_relative_to(BUNDLED) or not path.is_file():
        return []
    stages = read_tree(path).mapping("the rule file").get("stages")
    for entry in stages.items("'stages'") if stages else ():
        if isinstance(entry.value, dict) and entry.line == int(line) and "words" in entry.value:
            keys = convert(entry.value["words"], dict[str, Any], "'words'")
            return [key for key in keys if key in stage.options["words"]]
    return []


def _folded(key: str) -> str:
    return key.lower().rstrip(".")
