"""Expands contractions. Where there are two expansions (is, has), the other is a reading."""

import regex

from normalizers.memo import Memo
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import Reading, either
from normalizers.stages._word_classes import WordClasses
from normalizers.stages._words import (
    WORD,
    Phrases,
    as_list,
    cased_like,
    lower_keys,
    pieces,
    split_edges,
    with_edges,
    word_before,
)

MAX_STACKED = 3  # shouldn't've, I'd'n't've
_Rewrite = tuple[list[str], str, Reading | None]  # words, rule and other readings


@stage("contractions")
def contractions(
    *,
    words: dict[str, Phrases] = bundled("en/contractions.yaml"),
    endings: dict[str, Phrases] = bundled("en/contraction-endings.yaml"),
    classes: dict[str, list[str]] = bundled("en/word-classes.yaml"),
) -> SpanStage:
    expander = _Contractions(lower_keys(words), lower_keys(endings), WordClasses(classes))
    return SpanStage(expander.wants, expander.edit, triggers=expander.words.keys())


class _Contractions:
    def __init__(self, words: dict[str, Phrases], endings: dict[str, Phrases], classes: WordClasses) -> None:
        self.words = {word: as_list(phrases) for word, phrases in words.items()}
        self.endings = {ending: as_list(endings[ending]) for ending in sorted(endings, key=len, reverse=True)}
        self.classes = classes
        self.expansions = Memo(self.expand).__getitem__
        self.rewrites = Memo(self.rewrites_of).__getitem__

    def expand(self, word: str, depth: int = 0) -> list[str]:
        """The expansions of a lower-case word; none if it is no contraction, or may be a possessive."""
        if word in self.words:
            return self.words[word]
        if "'" not in word or depth == MAX_STACKED:
            return []
        for ending, verbs in self.endings.items():
            stem = word.removesuffix(ending)
            if stem != word and stem and self.takes(stem, ending):
                stems = self.expand(stem, depth + 1) or [stem]
                return [f"{start} {verb}" for start in stems for verb in verbs]
        return []

    def takes(self, stem: str, ending: str) -> bool:
        if ending == "n't":
            return stem in self.classes.auxiliaries or "'" in stem
        if ending in ("'s", "'d", "'m"):
            return stem in self.classes.pronouns
        return stem[-1].isalpha()

    def wants(self, word: str) -> bool:
        return "'" in word or "’" in word or any(piece in self.words for piece in pieces(word))

    def rewrites_of(self, word: str) -> list[_Rewrite]:
        """For a word that is a contraction: its usual rewrite and, if there is one, the perfect."""
        lead, core, trail = split_edges(word.replace("’", "'"))
        if lead.endswith("'") and f"'{core.lower()}" in self.words and "'" not in trail[:1]:
            lead, core = lead[:-1], f"'{core}"
        elif trail.startswith("'") and "'" not in lead and core.lower().endswith("in") and len(core) > 3:
            return [([word], "in'", f"{core}g")]
        elif trail.startswith("'") and "'" not in lead and core.istitle() and core.endswith("s"):
            return [([word], "s'", f"{core}'s")]  # James'
        options = self.expansions(core.lower())
        rewrites: list[_Rewrite] = []
        for usual in options[:2]:
            others = [option for option in options if option != usual]
            new = with_edges(lead, cased_like(core.lstrip("'"), usual), trail)
            rewrites.append((new, core.lower(), either(*others) if others else None))
        return rewrites

    def edit(self, text: list[str], index: int) -> Edit | None:
        start, word = index, text[index]
        if word[0] in "'’nN" and self.is_ending(word) and word_before(text, index):  # "it 's"
            start, word = index - 1, text[index - 1] + word
        if rewrites := self.rewrites(word):
            perfect = len(rewrites) > 1 and self.classes.perfect_follows(text, index, rewrites[0][1])
            return Edit(start, index + 1, *rewrites[perfect])
        word = word.replace("’", "'")
        new = WORD.sub(self.expand_piece, word).split()
        reading = self.after_noun(text, index, split_edges(word)[1]) if new == [word] else None
        if reading is None and new == [text[index]]:
            return None
        return Edit(start, index + 1, new, "joined" if reading is None else "after a noun", reading)

    def is_ending(self, word: str) -> bool:
        return word.replace("’", "'").rstrip(".,;:!?").lower() in self.endings

    def expand_piece(self, found: regex.Match[str]) -> str:
        """For a contraction that punctuation joins to another word: "so...it's"."""
        options = self.expansions(found[0].lower())
        return cased_like(found[0], options[0]) if options else found[0]

    def after_noun(self, text: list[str], index: int, core: str) -> Reading | None:
        """ "The soup's cold" is printed as it stands, since it looks like a possessive."""
        stem, ending = core[:-2], core[-2:].lower()
        if ending not in self.endings or not stem:
            return None
        if ending == "'s" and self.classes.noun_follows(text, index):
            return None
        return stem, either(*self.endings[ending])
