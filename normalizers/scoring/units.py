"""What is counted: words, characters, or characters only in scripts that write no spaces."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import regex

UNITS = ("word", "char", "mixed")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー"


def unit_pieces(words: Sequence[str], unit: str) -> list[list[str]]:
    """The units of each word. With `char`, the one space between two words counts, as in jiwer's CER."""
    if unit == "mixed":
        return list(map(_mixed().findall, words))
    return [[*word, " "] for word in words[:-1]] + [list(word) for word in words[-1:]]


def as_text(units: Sequence[str], unit: str) -> str:
    if unit != "mixed" or not units:
        return ("" if unit == "char" else " ").join(units)
    # A character of a script without spaces is one that stays apart from a copy of itself.
    unspaced = [len(_mixed().findall(piece[0] * 2)) > 1 for piece in units]
    spaces = ["" if all(both) else " " for both in pairwise(unspaced)]
    return "".join(piece + space for piece, space in zip(units, [*spaces, ""], strict=True))


@cache
def _mixed() -> regex.Pattern[str]:
    return regex.compile(f"[{_UNSPACED}]|[^{_UNSPACED}]+")
