"""The cheapest edits that turn a reference into a hypothesis."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeAlias

from rapidfuzz.distance import Levenshtein

from normalizers.errors import InputError, suggestion

# "replace", "delete" or "insert", and the position on each side where it happens.
Op: TypeAlias = tuple[str, int, int]
Aligner: TypeAlias = Callable[[Sequence[str], Sequence[str]], list[Op]]

ALIGNERS = ("levenshtein", "sclite")
LONG = 500  # words; from here on, coding them and searching a narrow band first pays off


def find_aligner(name: str) -> Aligner:
    if name not in ALIGNERS:
        raise InputError(f"There is no aligner '{name}'. {suggestion(name, ALIGNERS)}")
    if name == "sclite":
        from normalizers.scoring.sclite import sclite

        return sclite
    return levenshtein


def levenshtein(reference: Sequence[str], hypothesis: Sequence[str]) -> list[Op]:
    if len(reference) < LONG:
        return Levenshtein.editops(reference, hypothesis).as_list()  # type: ignore[return-value]
    ops = Levenshtein.editops(*coded(reference, hypothesis), score_hint=len(reference) // 5)
    return ops.as_list()  # type: ignore[return-value]


def distance(reference: Sequence[str], hypothesis: Sequence[str]) -> int:
    """The number of edits that `levenshtein` would give, found faster."""
    if len(reference) < LONG:
        return Levenshtein.distance(reference, hypothesis)
    # Wide enough for raw text: a band that proves too narrow is searched again, which costs more.
    return Levenshtein.distance(*coded(reference, hypothesis), score_hint=len(reference) * 2 // 5)


def coded(reference: Sequence[str], hypothesis: Sequence[str]) -> tuple[list[int], list[int]]:
    """Small numbers for words. Early words, which are the common ones, get RapidFuzz's fast codes."""
    code = defaultdict[str, int](count().__next__).__getitem__
    return list(map(code, reference)), list(map(code, hypothesis))
