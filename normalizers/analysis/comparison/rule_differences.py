"""How two rule files differ, once both are resolved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal, TypeAlias

from normalizers.errors import first_few
from normalizers.pipeline.rules import SWITCHES, RulesLike, load

Change: TypeAlias = Literal["added", "removed", "moved", "option", "entries", "switch"]


@dataclass(frozen=True)
class RuleDifference:
    change: Change
    stage: str  # "scoring" for the switches and their word lists
    description: str  # the whole difference in one line
    option: str | None = None
    added: tuple[str, ...] = ()  # the keys of a table, or the items of a list
    removed: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()


def rule_differences(a: RulesLike, b: RulesLike) -> tuple[RuleDifference, ...]:
    """What turns `a` into `b`. A stage that is switched off counts as absent."""
    configs = load(a).config, load(b).config
    old, new = ({(s.name, s.kind): s.options for s in config.stages if s.enabled} for config in configs)
    found = [_whole_stage("removed", *stage) for stage in old if stage not in new]
    found += [_whole_stage("added", *stage) for stage in new if stage not in old]
    common = [stage for stage in new if stage in old]
    found += _moves([name for name, kind in old if (name, kind) in new], [name for name, _ in common])
    for stage in common:
        found += _options(stage[0], old[stage], new[stage])
    return (*found, *_options("scoring", *(vars(config.scoring) for config in configs)))


def _whole_stage(change: Change, name: str, kind: str) -> RuleDifference:
    return RuleDifference(change, name, f"stage {name if name == kind else f'{name} ({kind})'} is {change}")


def _moves(old: list[str], new: list[str]) -> Iterator[RuleDifference]:
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    stayed = {name for block in blocks for name in new[block.b : block.b + block.size]}
    for at, name in enumerate(new):
        if name not in stayed:
            place = f"after {new[at - 1]}" if at else f"before {new[1]}"
            yield RuleDifference("moved", name, f"stage {name} is moved {place}")


def _options(stage: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[RuleDifference]:
    for option in {**old, **new}:
        before, after = old.get(option), new.get(option)
        if before == after or (isinstance(before, tuple) and list(before) == after):
            continue
        if stage == "scoring" and option in SWITCHES:
            yield RuleDifference("switch", stage, f"{option} is switched {'on' if after else 'off'}", option)
        elif isinstance(before, dict | list | tuple) and isinstance(after, dict | list | tuple):
            yield _entries(stage, option, _table(before), _table(after))
        else:
            yield RuleDifference(
                "option", stage, f"{stage}: {option} goes from {before!r} to {after!r}", option
            )


def _table(value: dict[str, Any] | Sequence[Any]) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    return {str(item.get("pattern", item) if isinstance(item, dict) else item): item for item in value}


def _entries(stage: str, option: str, old: dict[str, Any], new: dict[str, Any]) -> RuleDifference:
    keys = {
        "added": tuple(key for key in new if key not in old),
        "removed": tuple(key for key in old if key not in new),
        "changed": tuple(key for key in new if key in old and old[key] != new[key]),
    }
    parts = [f"{len(found):,} {verb} ({first_few(found, 3)})" for verb, found in keys.items() if found]
    description = f"{stage}: {option} has {', '.join(parts) or 'its entries in another order'}"
    return RuleDifference("entries", stage, description, option, *keys.values())
