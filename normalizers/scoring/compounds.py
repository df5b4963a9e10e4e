"""Finds words near errors that the other side writes in several parts: healthcare, health care."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from normalizers.scoring.nearby import MAX_DRIFT, Found, Side

MAX_PARTS = 40
LONGEST = 60  # letters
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
        wrong = set(map(others.__getitem__, opposite[: bisect_left(opposite, len(others))]))
        beginnings = {word[:size] for word in wrong for size in range(2, min(len(word), LONGEST) + 1)}
        starts = sorted({*errors, *[error - 1 for error in errors]} - {-1, len(words) - 1, len(words)})
        # Most errors are no compound, and two words that begin no wrong word opposite rule it out.
        for start in [start for start in starts if words[start] + words[start + 1] in beginnings]:
            joined = words[start]
            for end, word in enumerate(words[start + 1 : start + MAX_PARTS], start + 2):
                joined += word
                if joined not in beginnings:
                    break
                for at in (
                    _places(joined, others, opposite, bisect_left(errors, start)) if joined in wrong else ()
                ):
                    if self._allowed(own, start, end, other, at):
                        yield start, end, at, at + 1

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


def _places(word: str, words: list[str], errors: Sequence[int], index: int) -> set[int]:
    """Where the word is an error, not far from the error with this index."""
    across = errors[index]
    near = errors[max(0, index - MAX_DRIFT) : index + MAX_DRIFT]
    return {at for at in near if abs(at - across) <= MAX_DRIFT and at < len(words) and words[at] == word}


def _long(parts: list[str]) -> Iterator[str]:
    return (part for part in parts if len(part) > 1)


def _written(side: Side, start: int, end: int) -> tuple[str, str]:
    """The words as they were written, and the text around them."""
    first, last = side.origin(start, end)
    around = side.source[max(0, first - CASE_WINDOW) : last + CASE_WINDOW]
    return " ".join(side.source[first:last]).lstrip("\"'(“‘"), " ".join(around)
