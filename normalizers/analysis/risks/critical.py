"""Errors that change what was meant: on negations, on numbers and on the user's key terms."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal, TypeAlias, get_args

from normalizers.analysis.risks.passages import word_pairs
from normalizers.analysis.scorer import AlignedPair, Scorer
from normalizers.analysis.scores import Score
from normalizers.errors import InputWarning
from normalizers.pipeline.rule_file import read_config
from normalizers.pipeline.rules import DEFAULT_RULES
from normalizers.pipeline.trace import Trace
from normalizers.scoring.alignment import Block

CriticalKind: TypeAlias = Literal["negation", "number", "key_term"]
KINDS: tuple[CriticalKind, ...] = get_args(CriticalKind)
CONTEXT = 5  # words on each side
_BEFORE_NUMBERS = frozenset({"point", "oh", "negative"})  # ordinary words anywhere else
_Places: TypeAlias = set[float]  # of words, and of the gaps inside a phrase: 2.5 lies between words 2 and 3


@dataclass(frozen=True)
class CriticalError:
    """A run of errors, of which `errors` fall on words of this kind."""

    id: str
    kind: CriticalKind
    errors: int
    position: int  # normalized words before it
    hypothesis_position: int
    reference: str  # normalized
    hypothesis: str
    reference_context: str  # as written
    hypothesis_context: str


@dataclass(frozen=True)
class CriticalCount:
    kind: CriticalKind
    errors: int
    reference_words: int  # of this kind
    wer: float | None


@dataclass(frozen=True)
class CriticalErrors:
    errors: int  # an error of two kinds counts once
    kinds: tuple[CriticalCount, ...]
    items: tuple[CriticalError, ...]  # the gravest first


def critical_errors(score: Score) -> CriticalErrors:
    finder = _Finder(score.scorer)
    words: Counter[str] = Counter()
    ranked: list[tuple[tuple[bool, int, int], CriticalError]] = []
    total = 0
    for utterance, pair in word_pairs(score):
        said, heard = (list(map(_plain, side.words)) for side in pair[:2])
        own, other = finder.places(said), finder.places(heard)
        words.update({kind: sum(place % 1 == 0 for place in own[kind]) for kind in KINDS})
        for run in pair.alignment.error_runs():
            real = [b for b in run if said[b.start : b.end] != heard[b.hypothesis_start : b.hypothesis_end]]
            places = {block: _places(block) for block in real}
            counted: set[Block] = set()
            for kind in KINDS:
                sides = {b: (at in own[kind], to in other[kind]) for b, (at, to) in places.items()}
                if wrong := [block for block in real if any(sides[block])]:
                    counted.update(wrong)
                    # "don't" for "do not" keeps the sense. A short run reads well, and so goes unnoticed.
                    kept = kind == "negation" and not sum(lost - added for lost, added in sides.values())
                    item = _item(utterance, kind, len(wrong), _near(wrong, run), pair)
                    ranked.append(((kept, KINDS.index(kind), len(run)), item))
            total += len(counted)
    items = tuple(item for _, item in sorted(ranked, key=lambda entry: entry[0]))
    errors = {kind: sum(item.errors for item in items if item.kind == kind) for kind in KINDS}
    kinds = (CriticalCount(k, errors[k], words[k], errors[k] / words[k] if words[k] else None) for k in KINDS)
    return CriticalErrors(total, tuple(kinds), items)


class _Finder:
    """The lists are the rule file's, else the English ones, and go through the rules as the texts do."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = replace(scorer, unit="mixed") if scorer.unit == "char" else scorer
        own = scorer.rules.config.scoring
        english = own if own.negations and own.number_words else read_config(DEFAULT_RULES).scoring
        self._phrases: dict[str, set[tuple[CriticalKind, tuple[str, ...]]]] = defaultdict(set)
        self._add("negation", self._forms(own.negations or english.negations))
        self._add("number", self._forms(own.number_words or english.number_words))
        for term in own.key_terms:
            if not (words := self._normalized(term)):
                warnings.warn(
                    f"The rules leave nothing of the key term '{term}'.", InputWarning, stacklevel=3
                )
                continue
            joined = [["".join(words)]] if own.compounds else []
            self._add("key_term", [words, [*words[:-1], f"{words[-1]}'s"], *joined])

    def places(self, words: list[str]) -> dict[CriticalKind, _Places]:
        found: dict[CriticalKind, _Places] = {kind: set() for kind in KINDS}
        for at, word in enumerate(words):
            if not word.isalpha():
                if word.endswith("n't") or "n't'" in word:
                    found["negation"].add(at)
                parts = (self._phrases.get(part, ()) for part in word.split("-"))
                if any(map(str.isnumeric, word)) or any(kind == "number" for kind, _ in chain(*parts)):
                    found["number"].add(at)
            for kind, phrase in self._phrases.get(word, ()):
                if tuple(words[at : at + len(phrase)]) == phrase:
                    found[kind].update(at + half / 2 for half in range(2 * len(phrase) - 1))
        for at in reversed(range(len(words))):
            if words[at] in _BEFORE_NUMBERS and at + 1 in found["number"]:
                found["number"].add(at)
        return found

    def _forms(self, entries: list[str]) -> Iterator[list[str]]:
        """As listed, and as normalized unless that adds words: "cannot" does not make "can" a negation."""
        for entry in entries:
            listed, words = list(map(_plain, self._scorer.units(entry.split()))), self._normalized(entry)
            yield from [listed, words] if len(words) <= len(listed) else [listed]

    def _normalized(self, text: str) -> list[str]:
        return list(map(_plain, self._scorer.units(self._scorer.rules.words(text))))

    def _add(self, kind: CriticalKind, phrases: Iterable[list[str]]) -> None:
        for phrase in filter(None, phrases):
            self._phrases[phrase[0]].add((kind, tuple(phrase)))


def _plain(word: str) -> str:
    """For rules that keep case and punctuation. Signs, units and decimal points stay."""
    return word.lower().replace("’", "'").lstrip("\"'“‘([").rstrip("\"'”.,;:!?…)]")


def _places(block: Block) -> tuple[float, float]:
    """Where a single error is on each side: on a word, or in the gap before one."""
    return (block.start + block.end - 1) / 2, (block.hypothesis_start + block.hypothesis_end - 1) / 2


def _near(wrong: Sequence[Block], run: list[Block]) -> list[Block]:
    """Of a long run, only the part around the critical errors."""
    return run[max(0, run.index(wrong[0]) - CONTEXT) : run.index(wrong[-1]) + CONTEXT + 1]


def _item(
    utterance: str, kind: CriticalKind, errors: int, run: list[Block], pair: AlignedPair
) -> CriticalError:
    start, first = run[0][:2]
    reference, around = _texts(pair.reference, start, run[-1].end)
    hypothesis, heard_around = _texts(pair.hypothesis, first, run[-1].hypothesis_end)
    return CriticalError(utterance, kind, errors, start, first, reference, hypothesis, around, heard_around)


def _texts(side: Trace, start: int, end: int) -> tuple[str, str]:
    context = side.original(max(0, start - CONTEXT), min(len(side.words), end + CONTEXT))
    return " ".join(side.words[start:end]), context
