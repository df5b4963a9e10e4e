"""Reads a rule file, and those that it extends, into a `Config`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, get_type_hints

from normalizers.errors import RuleError, suggestion
from normalizers.pipeline.config import FORMAT_VERSION, Config, Example, ScoringConfig, StageConfig
from normalizers.pipeline.locations import BUNDLED, bundled_names, locate
from normalizers.pipeline.node import Node
from normalizers.pipeline.options import convert, option_parameters, resolve_options
from normalizers.pipeline.registry import find_factory
from normalizers.pipeline.stage import STAGE_KEYS
from normalizers.pipeline.yaml_tree import one_budget, read_tree

MAX_EXTENDS = 20
MAX_STAGES = 500
FILE_KEYS = ("version", "description", "extends", "stages", "scoring", "examples")
RESERVED_NAMES = ("raw", "readings", "compounds")  # rows of the table of stages


def read_config(name: str | os.PathLike[str]) -> Config:
    path = locate(os.fspath(name))
    if path is None:
        raise RuleError(_not_found(os.fspath(name)))
    with one_budget():
        return _read(path, ())


def _not_found(name: str) -> str:
    return f"'{name}' is neither a file nor a bundled rule file. {suggestion(name, bundled_names())}"


def _read(path: Path, children: tuple[Path, ...]) -> Config:
    root = read_tree(path)
    if root.value == "":
        raise root.error("the rule file is empty. For no rules at all, write 'stages: []'.")
    if isinstance(root.value, dict) and "version" in root.value:
        _check_version(root.value["version"])  # first, since a newer format has unknown keys
    keys = root.mapping("the rule file", FILE_KEYS)
    parent = _parent(keys["extends"], (*children, path.resolve())) if "extends" in keys else Config("")
    absent = Node("", path, 1)
    stages = list(parent.stages)
    named_here: set[str] = set()
    for entry in keys.get("stages", absent).items("'stages'"):
        _place(entry, stages, named_here)
        if len(stages) > MAX_STAGES:
            raise entry.error(f"past the limit of {MAX_STAGES} stages. Merge some of them.")
    return Config(
        name=path.name,
        description=keys.get("description", absent).text("'description'").strip(),
        stages=tuple(stages),
        scoring=_scoring(keys.get("scoring", absent), parent.scoring),
        examples=tuple(map(_example, keys.get("examples", absent).items("'examples'"))),
    )


def _check_version(node: Node) -> None:
    if convert(node, int, "'version'") != FORMAT_VERSION:
        raise node.error(
            f"this release reads format version {FORMAT_VERSION}, not {node.value}. "
            "Correct the number, or upgrade asr-normalizers."
        )


def _parent(node: Node, chain: tuple[Path, ...]) -> Config:
    name = node.text("'extends'")
    path = locate(name, node.path)
    if path is None:
        raise node.error(_not_found(name))
    if path.resolve() in chain:
        cycle = " -> ".join(link.name for link in (*chain, path))
        raise node.error(f"'extends' makes a cycle: {cycle}. Remove one of the links.")
    if len(chain) > MAX_EXTENDS:
        raise node.error(f"'extends' is past the limit of {MAX_EXTENDS} files. Merge some of them.")
    return _read(path, chain)


def _place(entry: Node, stages: list[StageConfig], named_here: set[str]) -> None:
    """Add the stage to the list, or change the inherited one of the same name."""
    keys = {"use": entry} if isinstance(entry.value, str) else entry.mapping("a stage")
    naming = keys.get("name") or keys.get("use")
    if naming is None:
        raise entry.error("a stage needs 'use' (its kind) or 'name' (of an inherited stage).")
    name = naming.text("a stage's name")
    if name in RESERVED_NAMES:
        raise naming.error(f"'{name}' is not a name for a stage. Readings and compounds go under 'scoring'.")
    if name in named_here:
        raise naming.error(f"duplicate stage '{name}'. Give each stage a 'name' of its own.")
    named_here.add(name)
    names = [stage.name for stage in stages]
    position = names.index(name) if name in names else len(names)
    inherited = stages.pop(position) if name in names else None
    stage = _stage(entry, keys, name, inherited, names)
    stages.insert(_position(keys, [other.name for other in stages], position), stage)


def _stage(
    entry: Node, keys: dict[str, Node], name: str, inherited: StageConfig | None, names: list[str]
) -> StageConfig:
    kind = keys["use"].text("'use'") if "use" in keys else inherited.kind if inherited else name
    if inherited and inherited.kind != kind:
        inherited = None
    try:
        factory = find_factory(kind)
    except RuleError as error:
        if "use" in keys or not names:
            raise keys.get("use", entry).error(str(error)) from error
        hint = suggestion(name, names)
        raise entry.error(f"no stage '{name}' to change. {hint} A new stage needs 'use'.") from error
    Node(keys, entry.path, entry.line).mapping(f"stage '{name}'", (*STAGE_KEYS, *option_parameters(factory)))
    given = {key: node for key, node in keys.items() if key not in STAGE_KEYS}
    options = resolve_options(factory, entry, given, inherited.options if inherited else {})
    enabled = inherited.enabled if inherited else True
    if "enabled" in keys:
        enabled = convert(keys["enabled"], bool, "'enabled'")
    by_user = not entry.path.is_relative_to(BUNDLED)
    own, own_keys = (inherited.own, inherited.own_keys) if inherited else (by_user, ())
    if by_user and "words" in given and isinstance(table := options["words"], dict):
        before = inherited.options["words"] if inherited else {}
        own_keys += tuple(key for key in table if table[key] != before.get(key) and key not in own_keys)
    return StageConfig(name, kind, factory, options, enabled, f"{entry.path}:{entry.line}", own, own_keys)


def _position(keys: dict[str, Node], names: list[str], default: int) -> int:
    if "before" in keys and "after" in keys:
        raise keys["after"].error("a stage has both 'before' and 'after'. Keep one.")
    for key, offset in (("before", 0), ("after", 1)):
        if key in keys:
            other = keys[key].text(f"'{key}'")
            if other not in names:
                raise keys[key].error(f"no stage '{other}' to go {key}. {suggestion(other, names)}")
            return names.index(other) + offset
    return default


def _scoring(node: Node, inherited: ScoringConfig) -> ScoringConfig:
    hints = get_type_hints(ScoringConfig)
    changes: dict[str, Any] = {}
    for key, child in node.mapping("'scoring'", hints).items():
        value = convert(child, hints[key], f"'{key}'")
        changes[key] = sorted({*getattr(inherited, key), *value}) if isinstance(value, list) else value
    return replace(inherited, **changes)


def _example(node: Node) -> Example:
    keys = node.mapping("an example", ("in", "out", "same", "differ"))
    location = f"{node.path}:{node.line}"
    if keys.keys() == {"in", "out"}:
        return Example("out", (keys["in"].text("'in'"), keys["out"].text("'out'")), location)
    for kind in ("same", "differ"):
        if keys.keys() == {kind}:
            texts = tuple(item.text("an example") for item in keys[kind].items(f"'{kind}'"))
            if len(texts) >= 2:
                return Example(kind, texts, location)
    raise node.error("an example is {in: ..., out: ...}, or 'same' or 'differ' with two texts or more.")
