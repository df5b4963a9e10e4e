"""Roman numerals after a name or a heading: Henry VIII, Phase II."""

import re

from normalizers.pipeline.stage import Edit
from normalizers.readings import Letters, Reading, either, usual_words
from normalizers.stages._words import (
    EDGE_PUNCTUATION,
    all_capitals,
    bare,
    split_edges,
    with_edges,
    word_after,
    word_at,
)
from normalizers.stages.numbers.speller import Speller

_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
VALUES = {ten + one: 10 * t + o for t, ten in enumerate(_TENS) for o, one in enumerate(_ONES) if ten + one}
del VALUES["l"]
_NUMERAL = re.compile(r"([ivxlc]+?)(?:('s)|([ab]))?", re.I)  # VIII's, IIb


class Roman:
    def __init__(self, speller: Speller) -> None:
        self.speller = speller
        self.headings = frozenset(speller.words["headings"])
        self.rulers = frozenset(speller.words["rulers"])
        self.triggers = {numeral + letter for numeral in VALUES for letter in ("", "a", "b")}

    def wants(self, word: str) -> bool:
        return word.lstrip("(")[:1] in "IVXLivxl" and bool(_numerals(split_edges(word)[1]))

    def edit(self, words: list[str], index: int) -> Edit | None:
        previous = words[index - 1] if index else ""
        name = previous.lstrip(EDGE_PUNCTUATION).lower()
        listed = name in self.headings or name in self.rulers
        if not listed and not (previous.istitle() and name.isalpha() and len(bare(words[index])) > 1):
            return None
        lead, core, trail = split_edges(words[index])
        numerals = _numerals(core)
        if lead or not (listed or core.isupper() or core.endswith("'s")):
            return None
        if core in ("I", "i") and self._is_pronoun(words, index):
            return None
        values = tuple(str(VALUES[found[1].lower()]) for found in numerals)
        said = tuple(self._say(found, value, name) for found, value in zip(numerals, values, strict=True))
        written = Letters(core)
        if not self._surely_a_numeral(words, index, "".join(found[1] for found in numerals), listed):
            return Edit(index, index + 1, [words[index]], "roman numeral", either(written, said), values)
        new = with_edges("", " ".join(usual_words(said)), trail)
        return Edit(index, index + 1, new, "roman numeral", either(said, written), values)

    def _is_pronoun(self, words: list[str], index: int) -> bool:
        """As in "told Henry I would" and "the class I took", but not in "the phase I trial"."""
        lists, heading = self.speller.words, words[index - 1]
        after_determiner = bare(word_at(words, index - 2)) in lists["determiners"] and heading.islower()
        return bare(word_after(words, index)) in lists["after_pronoun"] or (
            after_determiner and heading not in lists["trial_headings"]
        )

    def _say(self, numeral: re.Match[str], value: str, name: str) -> Reading:
        cardinal = self.speller.cardinal(value)
        ending = numeral[2] or f" {numeral[3] or ''}"
        ordinal = self.speller.ordinal(cardinal) + ending
        the_ordinal = f"{self.speller.word('the')} {ordinal}"
        if name in self.rulers:
            return either(the_ordinal, cardinal + ending, ordinal)
        return either(cardinal + ending, the_ordinal)

    def _surely_a_numeral(self, words: list[str], index: int, numeral: str, listed: bool) -> bool:
        """Not in "type i" or "Start IV fluids", where a number is only a reading."""
        if not numeral.isupper():
            return False
        if numeral == "I":
            previous = words[index - 1]
            return (
                bare(previous) in self.headings and previous[0].isupper() and not all_capitals(words, index)
            )
        return listed or numeral in ("II", "III")


def _numerals(core: str) -> list[re.Match[str]]:
    """One, or two as in II/III. Empty if the word is anything else."""
    parts = core.split("/", 1)
    found = [match for match in map(_NUMERAL.fullmatch, parts) if match and match[1].lower() in VALUES]
    return found if len(found) == len(parts) else []
