"""What is counted: words, characters, or characters only in scripts that write no spaces."""

from collections.abc import Sequence
from functools import cache

import regex

UNITS = ("word", "char", "mixed")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー"


def unit_pieces(words: Sequence[str], unit: str) -> list[list[str]]:
    """The units of each word. With `char`, the one space between two words counts, as in jiwer's CER."""
    if unit == "mixed":
        return list(map(_mixed().findall, words))
    return [[*word, " "] for word in words[:-1]] + [list(word) for word in words[-1:]]


@cache
def _mixed() -> regex.Pattern[str]:
    return regex.compile(f"[{_UNSPACED}]|[^{_UNSPACED}]+")
