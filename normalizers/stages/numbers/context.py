"""What the words around a number say about it: which of them belong to it, and how it is cued."""

import re
from enum import Enum, auto
from typing import NamedTuple

from normalizers.memo import Memo
from normalizers.stages._words import EDGE_PUNCTUATION, bare, word_at
from normalizers.stages.numbers.grammar import Grammar
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.said import Cue
from normalizers.stages.numbers.units import own_words

MAX_TOKENS = 7  # "$5 million dollars to $10 million dollars"
MAX_PHONE_GROUPS = 6
STARTS_NUMBER = re.compile(r"[-+]?[^\w\s.,(\"']?\.?[0-9¼-¾⅐-⅞]")
_FIRST_PART = re.compile("[-/.]")
_GROUP = re.compile(r"[(+]*[0-9][-0-9]*\)?")
_SPACED_PHONE = re.compile(
    r"(?=(?:\D*\d){8})(?:\+[0-9]|\(?0[1-9]|\([0-9]+\)|(?:1 )?[0-9]{3} [0-9]{3}[ -][0-9]{4})[-0-9() ]*"
)


class _Role(Enum):
    """What a token can be after a number."""

    NUMBER = auto()  # the other end of a range, or the year of a date
    LINK = auto()  # only if a number follows
    PART = auto()  # a scale, unit, month or fraction


class _Facts(NamedTuple):
    role: _Role | None
    closes: bool  # nothing after it belongs to the number
    opens: bool  # a number after it does


class Context:
    def __init__(self, reader: QuantityReader, grammar: Grammar) -> None:
        self.reader = reader
        self.words = reader.speller.words
        self.cues = {word: cue for cue in list(Cue)[3:] for word in self.words[cue]}
        self.cues |= dict.fromkeys(grammar.dates.spellings, Cue.MONTH)
        self.links = {"-", "--", "x", "×", *grammar.quantities.spoken_links}
        self.vocabulary = {
            *reader.speller.zeros,
            *reader.short_scales,
            *reader.currencies,
            *grammar.dates.spellings,
            *(part for symbol in reader.units.exact for part in re.split("[ /]", symbol.lower())),
            *(form for currency in reader.currencies.values() for form in own_words(currency, cents=True)),
            *("am", "pm", "a", "p", "o'clock", "oclock"),
        }
        self.lettered = frozenset(self.words["lettered"])
        self.after_inches = {"", *self.words["after_inches"]}
        self.facts = Memo(self._facts).__getitem__

    def is_currency(self, word: str) -> bool:
        return self.reader.is_prefix(word.lstrip("(\"'").removesuffix("."), spaced=True)

    def end_of_number(self, words: list[str], index: int) -> int:
        """Where the tokens stop that may belong to the number at `index`."""
        end, stop = index + 1, min(len(words), index + MAX_TOKENS)
        last = self.facts(words[index])
        while end < stop and not last.closes:
            facts = self.facts(words[end])
            if facts.role is None or (facts.role is _Role.NUMBER and not last.opens):
                break
            if facts.role is _Role.LINK and not STARTS_NUMBER.match(word_at(words, end + 1)):
                break
            if len(words[end]) <= 2 and self._only_looks_like_a_unit(words[end], word_at(words, end + 1)):
                break
            end, last = end + 1, facts
        return end

    def cue(self, words: list[str], index: int) -> Cue:
        previous = words[index - 1].lower() if index else ""
        beside_digits = previous.rstrip(")")[-1:].isdigit() or word_at(words, index + 1)[:1] in "(0123456789"
        if beside_digits and _in_spaced_phone_number(words, index):
            return Cue.PHONE
        if previous in self.words["is"]:  # "my PIN is 12"
            return Cue.CODE if self.cues.get(bare(word_at(words, index - 2))) == Cue.CODE else Cue.NONE
        return self.cues.get(previous.removesuffix(":"), Cue.NONE)

    def _only_looks_like_a_unit(self, word: str, following: str) -> bool:
        """As in "5 in the box", "10 W. Main" and "a $20 t shirt"."""
        if word.lower() == "in":
            return following.lower() not in self.after_inches
        is_initial = word.isupper() and word[-1] == "." and following.istitle()
        return is_initial or f"{word} {bare(following)}".lower().removesuffix("s") in self.lettered

    def _facts(self, token: str) -> _Facts:
        lower = token.lower()
        role = None
        if STARTS_NUMBER.match(token):
            role = _Role.PART if "/" in token or not token.isascii() or bare(token) == "000" else _Role.NUMBER
        elif _FIRST_PART.split(lower.rstrip(EDGE_PUNCTUATION), 1)[0] in self.vocabulary:
            role = _Role.PART
        elif lower in self.links:
            role = _Role.LINK
        opens = lower in self.links or self.cues.get(lower) == Cue.MONTH or self.is_currency(token)
        shortened = lower in ("sq.", "cu.", "fl.")
        return _Facts(role, token[-1] in EDGE_PUNCTUATION and not (opens or shortened), opens)


def _in_spaced_phone_number(words: list[str], index: int) -> bool:
    """As in +44 20 7946 0958 and (555) 123-4567."""
    start, end = index, index + 1
    while start > max(0, index - MAX_PHONE_GROUPS) and _GROUP.fullmatch(words[start - 1]):
        start -= 1
    stop = min(len(words), index + MAX_PHONE_GROUPS)
    while end < stop and _GROUP.fullmatch(words[end - 1]) and _GROUP.match(words[end]):
        end += 1
    return end - start > 1 and bool(_SPACED_PHONE.fullmatch(" ".join(words[start:end]).rstrip(".,;?!")))
