"""The ways in which one written form can be said.

A reading is a phrase, a sequence of readings or a choice between readings, so a phone number with
thousands of spoken forms stays small. Stages build readings; the scorer matches them against words.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

Finish: TypeAlias = Callable[[str], list[str]]
Ranges: TypeAlias = set[tuple[int, int]]
MAX_PARTS_VARIED = 8


class Letters(str):
    """Letters that may be said with any spacing: "gmail", "g mail", "g m a i l"."""


class Choice:
    """The usual reading, and others that are built only if the scorer asks for them."""

    __slots__ = ("_others", "usual")

    def __init__(
        self, usual: "Reading", others: "Callable[[], Iterable[Reading]] | tuple[Reading, ...]"
    ) -> None:
        self.usual = usual
        self._others = others

    @property
    def options(self) -> tuple["Reading", ...]:
        others = self._others
        if callable(others):
            others = self._others = tuple(others())
        return (self.usual, *others)


Reading: TypeAlias = str | tuple["Reading", ...] | Choice


class Span(NamedTuple):
    """Normalized words that stand for a written form."""

    start: int
    end: int
    reading: Reading
    values: tuple[str, ...]  # the numbers written there, if any
    finish: Finish  # takes a phrase of the reading through the stages that came later


def either(usual: Reading, *others: Reading) -> Reading:
    return Choice(usual, others) if others else usual


def usual_words(reading: Reading) -> list[str]:
    return _usual(reading).split()


def _usual(reading: Reading) -> str:
    while isinstance(reading, Choice):
        reading = reading.usual
    return reading if isinstance(reading, str) else " ".join(map(_usual, reading))


def phrases(reading: Reading) -> Iterator[str]:
    """Every way to say it, the usual one first. There can be very many."""
    if isinstance(reading, str):
        yield reading
    elif isinstance(reading, Choice):
        for option in reading.options:
            yield from phrases(option)
    elif len(reading) < 2:
        yield from phrases(reading[0] if reading else "")
    else:
        half = len(reading) // 2
        for tail in phrases(reading[half:]):
            for head in phrases(reading[:half]):
                yield f"{head} {tail}".strip()


def main_phrases(reading: Reading, depth: int = 5) -> list[str]:
    """Ways to say it that depart from the usual one in a single choice, the largest choices first."""
    return [phrase for level in range(depth) for phrase in _departures(reading, level)]


def _departures(reading: Reading, level: int) -> Iterator[str]:
    if isinstance(reading, Choice):
        for option in reading.options:
            yield from _departures(option, level - 1) if level else [_usual(option)]
    elif isinstance(reading, tuple):
        for at, part in enumerate(reading[:MAX_PARTS_VARIED]):
            before, after = _usual(reading[:at]), _usual(reading[at + 1 :])
            yield from (f"{before} {phrase} {after}" for phrase in _departures(part, level))


def match(reading: Reading, words: list[str], found: Ranges, finish: Finish) -> Ranges:
    """The ranges of `words` that continue one of those `found` so far with this reading."""
    if isinstance(reading, Letters):
        letters = "".join(finish(reading))
        return {(start, end) for start, at in found if (end := _spelled_to(letters, words, at)) is not None}
    if isinstance(reading, str):
        said = finish(reading)
        size = len(said)
        return {(start, at + size) for start, at in found if words[at : at + size] == said}
    if isinstance(reading, Choice):
        return set().union(*[match(option, words, found, finish) for option in reading.options])
    for part in reading:
        found = match(part, words, found, finish)
        if not found:
            break
    return found


def _spelled_to(letters: str, words: Sequence[str], at: int) -> int | None:
    done = 0
    while done < len(letters):
        if at == len(words) or not letters.startswith(words[at], done):
            return None
        done += len(words[at])
        at += 1
    return at
