"""Tells a formatting variant from a recognition error. In doubt, it is an error."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

import regex

from normalizers.pipeline.config import ScoringConfig
from normalizers.pipeline.rules import DEFAULT_RULES, load

VariantKind: TypeAlias = Literal["spacing", "spelling"]
MAX_PARTS = 6
MAX_RUN = 12  # in a longer run of errors, two like words may have nothing to do with each other
_LETTERS = regex.compile(r"(?=.{1,60}$)[\p{L}\p{M}]+(?:[- ][\p{L}\p{M}]+)*")
_BREAK = regex.compile("[- ]")
# Only in long words, since short ones collide: prise and prize, four and for, poet and pet.
_SPELLINGS = regex.compile(
    r"(?<=\w{4}[iy])s(?=(?:e|e[dsr]|ers|ing|able|ations?)$)"
    r"|(?<=\w{4}o)u(?=r(?:s|ed|ing|al|able|less)?$)"
    r"|(?<=\w)a(?=e\w{5})"
)
_ENDINGS = frozenset({"s", "es", "ed", "er", "ers", "ing", "ly"})
_PREFIXES = frozenset({"re", "un"})  # re-sign and resign, un-ionized and unionized


class Variants:
    def __init__(self, own: ScoringConfig) -> None:
        """The English lists guard every rule file, since most have none of their own."""
        english = load(DEFAULT_RULES)
        lists = own, english.config.scoring
        self._numbers = {word for s in lists for word in s.number_words}
        self._guarded = self._numbers.union(*(s.function_words + s.negations for s in lists))
        self._keep_apart = {phrase for s in lists for phrase in s.keep_apart}
        self._respell = english.without(*(name for name in english.stages if name != "spelling"))

    def within(self, reference: str, hypothesis: str) -> Iterator[tuple[str, str, VariantKind]]:
        """The variants inside a run of errors, each as the reference and the hypothesis have it."""
        said, heard = reference.split(), hypothesis.split()
        if max(len(said), len(heard)) > MAX_RUN:
            return
        pairs = [(word, phrase) for word in said for phrase in _phrases(heard, word)]
        pairs += [(phrase, word) for word in heard for phrase in _phrases(said, word)]
        if len(said) == len(heard):
            pairs += zip(said, heard, strict=True)
        for one, other in dict.fromkeys(pairs):
            if kind := self.kind(one, other):
                yield one, other, kind

    def kind(self, one: str, other: str) -> VariantKind | None:
        if one == other or not (_LETTERS.fullmatch(one) and _LETTERS.fullmatch(other)):
            return None
        if _BREAK.sub("", one) == _BREAK.sub("", other):
            return "spacing" if self._spacing(one.lower(), other.lower()) else None
        if one.lower() in self._guarded or other.lower() in self._guarded:
            return None
        return "spelling" if self._american(one) == self._american(other) else None

    def _spacing(self, one: str, other: str) -> bool:
        few, many = sorted((_BREAK.split(one), _BREAK.split(other)), key=len)
        if few == many:
            return self._numbers.isdisjoint(many)  # a hyphen for a space
        if len(few) > 1 or few[0] in self._guarded or " ".join(many) in self._keep_apart:
            return False
        if all(len(part) == 1 for part in many):
            return True
        if many[0] in _PREFIXES or many[-1] in _ENDINGS or any(len(part) == 1 for part in many[1:]):
            return False
        return self._guarded.isdisjoint(many)

    def _american(self, word: str) -> str:
        return _SPELLINGS.sub(lambda found: "z" * (found[0] == "s"), self._respell(word))


def _phrases(words: list[str], whole: str) -> Iterator[str]:
    """Runs of the words that have the letters of `whole`."""
    letters = whole.replace("-", "")
    for start in range(len(words)):
        joined = ""
        for end, word in enumerate(words[start : start + MAX_PARTS], start + 1):
            joined += word.replace("-", "")
            if joined == letters:
                yield " ".join(words[start:end])
            if not letters.startswith(joined):
                break
