"""YAML as plain data that knows its line. Every scalar is text, so `no` and `007` stay words."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

from normalizers.errors import RuleError, suggestion

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
MAX_VALUES = 500_000  # with aliases expanded

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map")))


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    path: Path
    line: int  # of its key, if it has one

    def error(self, message: str) -> RuleError:
        return RuleError(f"{self.path}:{self.line}: {message}")

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text. Put quotes around text that starts with [ or {{.")
        return self.value

    def items(self, what: str) -> "list[Node]":
        if self.value == "":
            return []
        if not isinstance(self.value, list):
            raise self.error(f"{what} must be a list, such as [a, b], or lines that start with '- '.")
        return self.value

    def mapping(self, what: str, keys: Iterable[str] | None = None) -> "dict[str, Node]":
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping, written as 'key: value' lines.")
        if keys is not None:
            known = set(keys)
            for key, child in self.value.items():
                if key not in known:
                    raise child.error(f"unknown key '{key}' in {what}. {suggestion(key, known)}")
        return self.value


def read_tree(path: Path) -> Node:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise RuleError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes for a rule file.")
        return _Builder(path, content.decode("utf-8-sig")).document()
    except OSError as error:
        raise RuleError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RuleError(f"{path}:{line}: not UTF-8. Save the rule file as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RuleError(
            f"{path}:{line}: not valid YAML: {error.problem}. Indent with spaces, and put 'single quotes' "
            "around patterns and text with punctuation."
        ) from error
    except yaml.YAMLError as error:
        raise RuleError(f"{path}: holds a control character. Save it as plain UTF-8 text.") from error


class _Builder:
    """Builds from parser events, because YAML's own composer has no limits and drops repeated keys."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.next_event = _Loader(text).get_event
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0

    def document(self) -> Node:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return Node("", self.path, 1)
        root = self.node(self.next_event(), 0)
        self.next_event()
        after = self.next_event()
        if not isinstance(after, yaml.StreamEndEvent):
            raise self.error(after, "a second YAML document starts here. Remove the '---'.")
        return root

    def error(self, event: yaml.Event, message: str) -> RuleError:
        return Node("", self.path, event.start_mark.line + 1 if event.start_mark else 1).error(message)

    def node(self, event: yaml.Event, depth: int, line: int = 0) -> Node:
        line = line or (event.start_mark.line + 1 if event.start_mark else 1)
        values_before = self.values
        self.values += 1
        if self.values > MAX_VALUES or depth > MAX_DEPTH:
            limits = f"{MAX_VALUES:,} values, aliases included, and {MAX_DEPTH} levels of nesting"
            raise self.error(event, f"past the limit of {limits}.")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise self.error(event, "YAML tags are not allowed. Put quotes around text that starts with '!'.")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, self.path, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self.sequence(depth + 1), self.path, line)
        else:
            node = Node(self.mapping(depth + 1), self.path, line)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = (node, self.values - values_before)
        return node

    def alias(self, event: yaml.AliasEvent) -> Node:
        if event.anchor not in self.anchors:
            raise self.error(event, f"no finished anchor '{event.anchor}'. Quote text that starts with '*'.")
        node, size = self.anchors[event.anchor]
        self.values += size
        if self.values > MAX_VALUES:
            raise self.error(event, f"aliases expand past the limit of {MAX_VALUES:,} values.")
        return node

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key = self.node(event, depth)
            name = key.text("a key")
            if name in entries:
                raise key.error(f"duplicate key '{name}', first on line {entries[name].line}. Keep one.")
            entries[name] = self.node(self.next_event(), depth, key.line)
        return entries
