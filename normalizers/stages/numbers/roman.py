"""Roman numerals after a name or a heading: Henry VIII, Phase II."""

import re

from normalizers.pipeline.stage import Edit
from normalizers.readings import Letters, Reading, either
from normalizers.stages._words import all_capitals, bare, split_edges, with_edges, word_before
from normalizers.stages.numbers.speller import Speller

_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
VALUES = {ten + one: 10 * t + o for t, ten in enumerate(_TENS) for o, one in enumerate(_ONES) if ten + one}
del VALUES["l"]
_POSSESSIVE = re.compile("'s$", re.I)


class Roman:
    def __init__(self, speller: Speller) -> None:
        self.speller = speller
        self.headings = frozenset(speller.words["headings"])
        self.rulers = frozenset(speller.words["rulers"])

    def wants(self, word: str) -> bool:
        return bare(word).removesuffix("'s") in VALUES

    def edit(self, words: list[str], index: int) -> Edit | None:
        previous = word_before(words, index)
        name = bare(previous)
        listed = name in self.headings or name in self.rulers
        if not listed and (not previous.istitle() or len(bare(words[index])) == 1):
            return None
        lead, core, trail = split_edges(words[index])
        numeral = _POSSESSIVE.sub("", core)
        if lead or not (listed or numeral.isupper()):
            return None
        value, ending = str(VALUES[numeral.lower()]), core[len(numeral) :]
        cardinal = self.speller.cardinal(value)
        ordinal = self.speller.ordinal(cardinal)
        said = [cardinal + ending, f"{self.speller.word('the')} {ordinal}{ending}"]
        if name in self.rulers:
            said = [said[1], said[0], ordinal + ending]
        written: Reading = Letters(core)
        if not self._surely_a_numeral(words, index, numeral, listed):
            return Edit(index, index + 1, [words[index]], "roman numeral", either(written, *said), (value,))
        reading = either(*said, written)
        return Edit(index, index + 1, with_edges("", said[0], trail), "roman numeral", reading, (value,))

    def _surely_a_numeral(self, words: list[str], index: int, numeral: str, listed: bool) -> bool:
        """Not in "the part I like", "told Henry I would" or "Start IV fluids"."""
        if not numeral.isupper():
            return False
        if numeral == "I":
            previous = words[index - 1]
            return (
                bare(previous) in self.headings and previous[0].isupper() and not all_capitals(words, index)
            )
        return listed or numeral in ("II", "III")
