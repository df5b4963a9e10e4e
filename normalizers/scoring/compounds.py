"""Finds words that the other side writes in several parts: healthcare, health care."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from normalizers.scoring.search import MAX_DRIFT, NEAREST, Found, Side

LONGEST = 60  # letters
CASE_WINDOW = 30  # words


class WordLists(NamedTuple):
    binding: frozenset[str]  # these make another word when joined: "a typical", "not able"
    join: frozenset[str]
    keep_apart: frozenset[str]


class Compounds:
    """Runs of `own` words that are one word of `other`."""

    def __init__(self, lists: WordLists, own: Side, other: Side) -> None:
        self.binding, self.join, self.keep_apart = lists
        self.own = own
        self.other = other

    def near(self, errors: Sequence[int], opposite: Sequence[int]) -> Iterator[Found]:
        words, others = self.own.words, self.other.words
        opposite = opposite[: bisect_left(opposite, len(others))]
        wrong = set(map(others.__getitem__, opposite))
        beginnings = {word[:size] for word in wrong for size in range(2, min(len(word), LONGEST) + 1)}
        for start in {*errors, *[error - 1 for error in errors]} - {-1, len(words) - 1, len(words)}:
            # Most errors are no compound, and two words that begin no wrong word opposite rule it out.
            pair = words[start] + words[start + 1]
            if pair not in beginnings:
                continue
            index = min(bisect_left(errors, start), len(opposite) - 1)
            nearby = set(opposite[max(0, index - MAX_DRIFT) : index + MAX_DRIFT])
            places = sorted((abs(at - opposite[index]), at) for at in nearby if others[at].startswith(pair))
            for distance, at in places[:NEAREST]:
                yield from self.at(start, at) if distance <= MAX_DRIFT else ()

    def at(self, mismatch: int, across: int, agreed: int = 0) -> Iterator[Found]:
        words, whole = self.own.words, "".join(self.other.words[across : across + 1])
        end, size = mismatch, 0
        while end < len(words) and size < len(whole) <= LONGEST and whole.startswith(words[end], size):
            end, size = end + 1, size + len(words[end])
        if size == len(whole) and end - mismatch > 1 and self._allowed(mismatch, end, across):
            yield mismatch, end, across, across + 1

    def _allowed(self, start: int, end: int, at: int) -> bool:
        own, other = self.own, self.other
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
        if "".join(map(str.title, parts)) in whole and whole != whole.upper():
            return True  # YouTube
        if capitals_inside and context != context.upper() and self.binding.isdisjoint(_long(parts)):
            return True  # EBITDA, iPhone
        return "-".join(parts) in _written(own, start, end)[0].lower().replace("‐", "-").replace("‑", "-")


def _long(parts: list[str]) -> Iterator[str]:
    return (part for part in parts if len(part) > 1)


def _written(side: Side, start: int, end: int) -> tuple[str, str]:
    """The words as they were written, and the text around them."""
    first, last = side.origin(start, end)
    around = side.source[max(0, first - CASE_WINDOW) : last + CASE_WINDOW]
    return " ".join(side.source[first:last]).lstrip("\"'(“‘"), " ".join(around)
