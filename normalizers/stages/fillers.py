"""Removes hesitations (um, uh), and gives sounds that answer (uh-huh, uh-uh) one spelling each."""

import re

import regex

from normalizers.memo import Memo
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.stages._words import (
    WORD,
    all_capitals,
    bare,
    lower_keys,
    pieces,
    split_edges,
    with_edges,
    word_at,
    word_before,
)

_REPEATED_LETTER = re.compile(r"(.)\1+")


@stage("fillers")
def fillers(
    *,
    words: list[str] = bundled("en/fillers.yaml"),
    context: dict[str, list[str]] = bundled("en/filler-context.yaml"),
    answers: dict[str, str] = bundled("en/answers.yaml"),
    remove: bool = True,
) -> SpanStage:
    """With `remove: false`, fillers stay and only their spelling is unified (ummm, um)."""
    finder = _Fillers(words, context, answers, remove)
    return SpanStage(finder.wants, finder.edit, triggers=finder.triggers())


class _Fillers:
    def __init__(
        self, words: list[str], context: dict[str, list[str]], answers: dict[str, str], remove: bool
    ) -> None:
        if phrase := next((word for word in words if len(word.split()) != 1), None):
            raise ValueError(f"'{phrase}' is not one word. Remove a phrase with a 'replace' stage.")
        self.words = frozenset(map(str.lower, words))
        self.stretched = {_REPEATED_LETTER.sub(r"\1", word): word for word in sorted(self.words)}
        self.initials = frozenset(word[0] for word in self.words)
        self.real_words = frozenset(context.get("real_words", ()))
        self.acronyms = frozenset(context.get("acronyms", ()))
        self.sizes = frozenset(context.get("sizes", ()))
        self.units = frozenset(context.get("units", ()))
        self.before_units = frozenset(context.get("before_units", ()))
        self.answers = lower_keys(answers)
        self.remove = remove
        self.removed = Memo(self.always_removed).__getitem__

    def filler(self, piece: str) -> str | None:
        """The listed filler that this is, or is a drawn-out spelling of."""
        if piece in self.words:
            return piece
        if piece[:1] not in self.initials or piece in self.real_words:
            return None
        listed = self.stretched.get(_REPEATED_LETTER.sub(r"\1", piece))
        return listed if listed and len(piece) > len(listed) else None

    def triggers(self) -> re.Pattern[str]:
        drawn_out = ("".join(f"{re.escape(letter)}+" for letter in word) for word in self.stretched)
        return re.compile("|".join([*drawn_out, *map(re.escape, self.answers)]))

    def wants(self, word: str) -> bool:
        return bare(word) in self.answers or any(map(self.filler, pieces(word)))

    def always_removed(self, word: str) -> str | None:
        """The filler in a word such as "uh,", which its neighbours cannot make anything else."""
        _, core, trail = split_edges(word)
        doubtful = (
            core.isupper() or self.is_unit(core, "1") or core.lower() in (*self.acronyms, *self.answers)
        )
        return self.filler(core.lower()) if self.remove and trail and not doubtful else None

    def edit(self, words: list[str], index: int) -> Edit | None:
        if filler := self.removed(words[index]):
            return Edit(index, index + 1, (), filler)
        lead, core, trail = split_edges(words[index])
        if answer := self.answers.get(core.lower()):
            return Edit(index, index + 1, with_edges(lead, answer, trail), answer)
        if pair := self.spaced_answer(words, index):
            return pair
        if self.is_unit(core, word_before(words, index)) or self.is_size(words, index):
            return None
        if filler := self.filler(core.lower()):
            if core.isupper() and not all_capitals(words, index):
                return None
            kept = [] if self.remove else with_edges(lead, filler, trail)
            # In text without case, "er" may be the ER.
            return Edit(
                index,
                index + 1,
                kept,
                filler,
                core if self.remove and core.lower() in self.acronyms else None,
            )
        return self.inside_word(words, index)

    def spaced_answer(self, words: list[str], index: int) -> Edit | None:
        following = word_at(words, index + 1)
        answer = self.answers.get(f"{bare(words[index])}-{bare(following)}")
        if not answer or not words[index][-1].isalpha():
            return None
        if bare(following) == bare(words[index]):  # "uh uh" is more often two hesitations than a no
            return Edit(index, index + 2, [], bare(following), answer) if self.remove else None
        return Edit(index, index + 2, with_edges("", answer, split_edges(following)[2]), answer)

    def is_unit(self, core: str, previous: str) -> bool:
        if core not in self.units and core.lower() not in self.units:
            return False
        last = previous.lower().rpartition("-")[2]
        return last[-1:].isnumeric() or last in self.before_units

    def is_size(self, words: list[str], index: int) -> bool:
        """In "10 um thick" it is micrometers, but after a number alone it is far more often a filler."""
        pair = f"{words[index]} {bare(word_at(words, index + 1))}"
        return pair in self.sizes and word_before(words, index)[-1:].isdigit()

    def inside_word(self, words: list[str], index: int) -> Edit | None:
        """A filler that punctuation joins to another word, as in "so...um"."""
        word = words[index]
        if not self.remove or any(character.isdigit() or character in "/&@" for character in word):
            return None
        case_counts = not all_capitals(words, index)

        def drop(found: regex.Match[str]) -> str:
            acronym = case_counts and found[0].isupper()
            unit = self.is_unit(found[0], word[: found.start()].rstrip("-"))
            return " " if self.filler(found[0].lower()) and not acronym and not unit else found[0]

        kept = WORD.sub(drop, word)
        return Edit(index, index + 1, kept.split(), "joined filler") if kept != word else None
