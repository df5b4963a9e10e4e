"""Finds words near errors that the other side writes in several parts: healthcare, health care."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from normalizers.scoring.nearby import MAX_DRIFT, Found, Side

MAX_PARTS = 40
CASE_WINDOW = 30


class Compounds:
    def __init__(self, *, binding: Iterable[str], join: Iterable[str], keep_apart: Iterable[str]) -> None:
        """`binding` words make another word when joined: "a typical", "not able"."""
        self.binding = frozenset(binding)
        self.join = frozenset(join)
        self.keep_apart = frozenset(keep_apart)

    def written_apart(
        self, own: Side, other: Side, errors: Sequence[int], opposite: Sequence[int]
    ) -> Iterator[Found]:
        """Runs of `own` words that are one word of `other`. The positions are as for `said_otherwise`."""
        words, others = own.words, other.words
        # Most errors are no compound, and two words that start none of the other side's rule it out.
        wrong = {others[at] for at in opposite if at < len(others)}
        beginnings = {word[:size] for word in wrong for size in range(2, min(len(word), 60) + 1)}
        tried = -1
        for index, (error, across) in enumerate(zip(errors, opposite, strict=True)):
            for start in (error - 1, error):
                if start <= tried or start + 1 >= len(words):
                    continue
                tried = start
                joined, end = words[start] + words[start + 1], start + 2
                while joined in beginnings:
                    if joined in wrong:
                        for at in _places(joined, others, across, opposite, index):
                            if self._allowed(own, start, end, other, at):
                                yield start, end, at, at + 1
                    if end == len(words) or end - start == MAX_PARTS:
                        break
                    joined, end = joined + words[end], end + 1

    def _allowed(self, own: Side, start: int, end: int, other: Side, at: int) -> bool:
        parts = [*own.words[start : end - 1], own.words[end - 1].removesuffix("'s")]
        phrase = " ".join(parts)
        if phrase in self.keep_apart or any(a[-1].isdigit() and b[:1].isdigit() for a, b in pairwise(parts)):
            return False
        if phrase in self.join or phrase.removesuffix("s") in self.join:
            return True
        letters = [len(part) == 1 or part.isdigit() for part in parts]
        if self.binding.isdisjoint(parts) and not any(letters):
            return True
        whole, context = _written(other, at, at + 1)
        capitals_inside = whole[1:] != whole[1:].lower()
        if all(letters[:-1]) and (letters[-1] or parts[-1][1:] == "s"):
            # Spelled letters, unless case shows that the other side has the ordinary word: U.S., us.
            return other.words[at] not in self.binding or capitals_inside or context == context.lower()
        if capitals_inside and context != context.upper() and self.binding.isdisjoint(_long(parts)):
            return True  # EBITDA, iPhone
        return "-".join(parts) in _written(own, start, end)[0].lower().replace("‐", "-").replace("‑", "-")


def _places(word: str, words: list[str], across: int, errors: Sequence[int], index: int) -> set[int]:
    """Where the word is an error, not far from `across`."""
    near = errors[max(0, index - MAX_DRIFT) : index + MAX_DRIFT]
    return {at for at in near if abs(at - across) <= MAX_DRIFT and at < len(words) and words[at] == word}


def _long(parts: list[str]) -> Iterator[str]:
    return (part for part in parts if len(part) > 1)


def _written(side: Side, start: int, end: int) -> tuple[str, str]:
    """The words as they were written, and the text around them."""
    first, last = side.origin(start, end)
    around = side.source[max(0, first - CASE_WINDOW) : last + CASE_WINDOW]
    return " ".join(side.source[first:last]).lstrip("\"'(“‘"), " ".join(around)
