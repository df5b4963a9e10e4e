"""A bounded cache whose hits run at dictionary speed."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")
MAX_ENTRIES = 50_000
MAX_KEY_LENGTH = 64


class Memo(dict[str, Value]):
    """Results of a function of one word. `map(memo.__getitem__, words)` stays in C on a hit."""

    def __init__(self, compute: Callable[[str], Value], entries: int = MAX_ENTRIES) -> None:
        self._compute = compute
        self._entries = entries

    def __missing__(self, key: str) -> Value:
        value = self._compute(key)
        if len(key) <= MAX_KEY_LENGTH:
            if len(self) >= self._entries:
                self.clear()
            self[key] = value
        return value
