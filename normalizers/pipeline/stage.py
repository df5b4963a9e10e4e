"""The three shapes of a stage. A factory returns one of them, or a plain `str -> str` function."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from normalizers.readings import Reading

STAGE_KEYS = ("name", "use", "enabled", "before", "after")  # of every stage; the rest are its options


class Edit(NamedTuple):
    """Puts `words` in the place of the words from `start` up to `end`."""

    start: int
    end: int
    words: Sequence[str]
    rule: str
    reading: "Reading | None" = None
    values: tuple[str, ...] = ()  # the numbers written in the span


@dataclass(frozen=True)
class WordStage:
    """Rewrites each word by itself, into any number of words. Neighbouring ones share one cache."""

    rewrite: Callable[[str], str]
    rule: str


@dataclass(frozen=True)
class SpanStage:
    """Edits words in context. `edit(words, index)` is asked only about the words that it `wants`.

    Most words are plain: ASCII letters, perhaps with .,?! after them. `triggers` holds the lower-case
    letters of every plain word that the stage may want, so that the others need not be asked about.
    """

    wants: Callable[[str], object]
    edit: Callable[[list[str], int], Edit | None]
    rules: Sequence[str] = ()  # the names of its rules, where a user wrote them
    triggers: Collection[str] | re.Pattern[str] | None = None  # None: any


@dataclass(frozen=True)
class TextStage:
    """Named functions of the whole text, applied in turn. Their edits are found by comparison."""

    rules: Sequence[tuple[str, Callable[[str], str]]]


Stage: TypeAlias = WordStage | SpanStage | TextStage
Factory: TypeAlias = Callable[..., Stage | Callable[[str], str]]


class Bundled(NamedTuple):
    name: str


def bundled(name: str) -> Any:
    """The default of a factory's option: the table in this file under `rules/`."""
    return Bundled(name)
