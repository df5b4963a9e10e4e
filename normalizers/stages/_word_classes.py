"""Just enough grammar to tell "the manager's car" from "the manager's away"."""

from collections.abc import Iterator

from normalizers.stages._words import bare, word_after

LOOK_AHEAD = 4
_MODIFIER_ENDINGS = ("ly", "ed", "ous", "ful", "ive", "able", "ible", "less", "ish", "est")
_SHORTEST_DERIVED = 6  # "bed" and "table" only look like adjectives


class WordClasses:
    def __init__(self, classes: dict[str, list[str]]) -> None:
        def members(name: str) -> frozenset[str]:
            return frozenset(word for line in classes.get(name, ()) for word in line.split())

        self.pronouns = members("pronouns")
        self.auxiliaries = members("auxiliaries")
        self.participles = members("participles")
        self.perfect_only = members("perfect_only")
        self.adverbs = members("adverbs")
        self.adjectives = members("adjectives") | self.participles
        self.nouns = members("nouns")
        self.never_nouns = members("never_nouns") | self.pronouns | self.auxiliaries | self.perfect_only

    def perfect_follows(self, text: list[str], index: int, contraction: str) -> bool:
        """Whether 's is more likely "has" here, or 'd "had"."""
        if not contraction.endswith(("'s", "'d")):
            return False
        following = ""
        for following in _clause(text, index):
            if following not in self.adverbs:
                break
        if following in self.perfect_only:
            return True
        past = following in self.participles or (following.endswith("ed") and not following.endswith("eed"))
        return contraction.endswith("'d") and (past or following == "better")

    def noun_follows(self, text: list[str], index: int) -> bool:
        """Perhaps after modifiers. A word that is not known to be something else counts as a noun."""
        if not word_after(text, index):
            return True  # "it is John's": a contraction never ends a clause
        for position, word in enumerate(_clause(text, index)):
            if word in self.nouns or (position == 0 and word == "own"):
                return True
            if word in self.never_nouns:
                return False
            derived = word.endswith(_MODIFIER_ENDINGS) and len(word) >= _SHORTEST_DERIVED
            modifies = word in self.adverbs or word in self.adjectives or word[:1].isdigit()
            if not (derived or modifies or word.endswith("ing")):
                return True
        return False


def _clause(text: list[str], index: int) -> Iterator[str]:
    """The next few words, up to punctuation."""
    for at in range(index, index + LOOK_AHEAD):
        if not (word := word_after(text, at)):
            return
        yield bare(word)
