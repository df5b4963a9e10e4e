"""A table of words and phrases, matched in one pass with the longest first."""

from collections.abc import Mapping

from normalizers.pipeline.stage import Edit
from normalizers.readings import either
from normalizers.stages._words import (
    EDGE_PUNCTUATION,
    Phrases,
    as_list,
    bare,
    cased_like,
    split_edges,
    with_edges,
)


class PhraseTable:
    def __init__(self, table: Mapping[str, Phrases], *, ignore_case: bool = True, keep_case: bool = False):
        self.table = table
        self.fold = str.lower if ignore_case else str
        self.keep_case = keep_case
        self.keys: dict[tuple[str, ...], str] = {}
        self.longest: dict[str, int] = {}  # by first word
        for key in table:
            phrase = tuple(self.fold(key).split())
            if not phrase:
                raise ValueError("the table has an empty key. Remove it.")
            if phrase in self.keys:
                raise ValueError(f"'{key}' and '{self.keys[phrase]}' are the same entry. Keep one.")
            self.keys[phrase] = key
            self.longest[phrase[0]] = max(len(phrase), self.longest.get(phrase[0], 0))

    def first_words(self) -> set[str]:
        return set(map(bare, self.longest))

    def wants(self, word: str) -> bool:
        return self._longest_from(word) > 0

    def edit(self, words: list[str], index: int) -> Edit | None:
        longest = self._longest_from(words[index])
        for end in range(min(index + longest, len(words)), index, -1):
            text = " ".join(words[index:end])
            for lead, core, trail in (("", text, ""), split_edges(text)):
                if (key := self.keys.get(tuple(self.fold(core).split(" ")))) is not None:
                    usual, *others = as_list(self.table[key])
                    new = with_edges(lead, cased_like(core, usual) if self.keep_case else usual, trail)
                    return Edit(index, end, new, key, either(*others) if others else None)
        return None

    def _longest_from(self, word: str) -> int:
        word = self.fold(word)
        if word.isalpha():
            return self.longest.get(word, 0)
        forms = (word, word.lstrip(EDGE_PUNCTUATION), word.strip(EDGE_PUNCTUATION))
        return max(self.longest.get(form, 0) for form in forms)
