"""What stages need to know about a word that may still have its case and punctuation."""

from collections.abc import Mapping
from typing import TypeVar

import regex

from normalizers.memo import Memo

# Letters and digits, with the apostrophes between them.
WORD = regex.compile(r"[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{N}\p{M}]+)*")
EDGE_PUNCTUATION = "\"'()[]{}.,;:!?*_-“”‘’«»„¿¡…—–"
CASE_WINDOW = 12

Value = TypeVar("Value")
Phrases = str | list[str]  # the usual words alone, or followed by other readings


def as_list(phrases: Phrases) -> list[str]:
    return [phrases] if isinstance(phrases, str) else phrases or [""]


def lower_keys(table: Mapping[str, Value]) -> dict[str, Value]:
    return {key.lower(): value for key, value in table.items()}


def split_edges(word: str) -> tuple[str, str, str]:
    """Leading punctuation, the rest, and trailing punctuation."""
    rest = word.lstrip(EDGE_PUNCTUATION)
    core = rest.rstrip(EDGE_PUNCTUATION)
    return word[: len(word) - len(rest)], core, rest[len(core) :]


def bare(word: str) -> str:
    """The word in lower case, without the punctuation around it."""
    return word.strip(EDGE_PUNCTUATION).lower()


def _pieces(word: str) -> list[str]:
    core = bare(word)
    return [core] if core.isalpha() else WORD.findall(word.lower().replace("’", "'"))


pieces = Memo(_pieces).__getitem__
"""The lower-case words inside a token such as "So-it's,"."""


def word_at(words: list[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def word_before(words: list[str], index: int) -> str:
    """The previous word, unless punctuation comes between."""
    word = word_at(words, index - 1)
    return word if word[-1:].isalnum() else ""


def word_after(words: list[str], index: int) -> str:
    """The next word, unless punctuation comes between."""
    return word_at(words, index + 1) if words[index][-1] not in EDGE_PUNCTUATION else ""


def all_capitals(words: list[str], index: int) -> bool:
    """Whether the text around this word has no small letters, so that case is no evidence."""
    near = "".join(words[max(0, index - CASE_WINDOW) : index + CASE_WINDOW])
    return near == near.upper()


def cased_like(model: str, text: str) -> str:
    if model.isupper() and len(model) > 1:
        return text.upper()
    return text[:1].upper() + text[1:] if model[:1].isupper() else text


def with_edges(lead: str, text: str, trail: str) -> list[str]:
    return f"{lead}{text}{trail}".split()
