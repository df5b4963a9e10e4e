"""Reads YAML within limits. Every scalar is text, so `no` and `007` stay words."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

import yaml

from normalizers.errors import RuleError
from normalizers.pipeline.node import BLANK, Node

MAX_DEPTH = 20
# These hold for a rule file together with its parents and tables, and with aliases expanded.
MAX_BYTES = 10_000_000
MAX_VALUES = 500_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map")))


@dataclass
class _Spent:
    values: int = 0
    size: int = 0


_spent = ContextVar[_Spent]("spent")


@contextmanager
def one_budget() -> Iterator[None]:
    """The files read meanwhile count towards the same limits."""
    token = _spent.set(_Spent())
    try:
        yield
    finally:
        _spent.reset(token)


def read_tree(path: Path) -> Node:
    spent = _spent.get(_Spent())
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        spent.size += len(content)
        if spent.size > MAX_BYTES:
            raise RuleError(f"{path}: past the limit of {MAX_BYTES:,} bytes for a rule file and its tables.")
        return _Builder(path, content.decode("utf-8-sig"), spent).document()
    except OSError as error:
        raise RuleError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RuleError(f"{path}:{line}: not UTF-8. Save the rule file as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        shown = b"".join(content.splitlines()[line - 1 : line]).decode("utf-8-sig")[:60]
        raise RuleError(
            f"{path}:{line}: not valid YAML: {error.problem}, at {shown!r}. Indent with spaces, and put "
            "'single quotes' around patterns and text with punctuation."
        ) from error
    except yaml.YAMLError as error:
        raise RuleError(f"{path}: holds a control character. Save it as plain UTF-8 text.") from error


class _Builder:
    """Builds from parser events, because YAML's own composer has no limits and drops repeated keys."""

    def __init__(self, path: Path, text: str, spent: _Spent) -> None:
        self.path = path
        self.next_event = _Loader(text).get_event
        self.anchors: dict[str, Node] = {}
        self.spent = spent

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
        if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag):  # nearly all of a large table
            self.count(event, depth)
            return Node(event.value if event.value or event.style else BLANK, self.path, line)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        self.count(event, depth)
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise self.error(event, "YAML tags are not allowed. Put quotes around text that starts with '!'.")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, self.path, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self.sequence(depth + 1), self.path, line)
        else:
            node = Node(self.mapping(depth + 1), self.path, line)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node
        return node

    def count(self, event: yaml.Event, depth: int) -> None:
        self.spent.values += 1
        if depth > MAX_DEPTH:
            raise self.error(event, f"past the limit of {MAX_DEPTH} levels of nesting.")
        if self.spent.values > MAX_VALUES or self.spent.size > MAX_BYTES:
            limits = f"{MAX_VALUES:,} values or {MAX_BYTES:,} bytes"
            raise self.error(event, f"past the limit of {limits}, with aliases and tables expanded.")

    def alias(self, event: yaml.AliasEvent, depth: int) -> Node:
        if event.anchor not in self.anchors:
            raise self.error(event, f"no finished anchor '{event.anchor}'. Quote text that starts with '*'.")
        pending = [(self.anchors[event.anchor].value, depth)]
        while pending:
            value, level = pending.pop()
            if isinstance(value, str):
                self.spent.size += len(value)
            elif isinstance(value, list):
                pending += [(child.value, level + 1) for child in value]
            else:
                pending += [(part, level + 1) for key, child in value.items() for part in (key, child.value)]
            self.count(event, level)
        return self.anchors[event.anchor]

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
