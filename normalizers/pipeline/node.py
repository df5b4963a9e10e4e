"""A YAML value that knows its file and line."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from normalizers.errors import RuleError, suggestion


class _Blank(str):
    """A value that was left out, which is not the same as one written as ''."""


BLANK = _Blank()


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
