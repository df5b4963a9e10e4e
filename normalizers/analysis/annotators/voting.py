"""A word-by-word vote among annotators, who count for more the more they agree with the others."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log

from rapidfuzz.distance import Indel

from normalizers.analysis.annotators.slots import GAP, Slot, line_up

ROUNDS = 3
PRIOR_WORDS = 20  # everyone starts with this many words at the average error rate
BEST_RATE, WORST_RATE = 0.01, 0.9  # so that no weight is endless or nothing

# What counts where no word has a majority, in average votes. Fitted on half of CrowdSpeech dev-other.
KNOWN_WORD = 0.5  # it won somewhere else in the table
KNOWN_PAIR = 0.4  # for each neighbour that it has somewhere else
LIKE_SPELLING = 0.4  # of the votes for other words, as far as they look like it
PER_LETTER = 0.25  # people drop and shorten more than they invent
MAX_LETTERS = 12
NO_WORD = 1.0  # what a gap gets in place of all these
_EDGE = "\n"  # the neighbour of a first or last word; no unit is a line break


class Vote:
    """Learns from a whole table: for each id, each annotator's words."""

    def __init__(self, table: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        self._annotators = {utterance: list(found) for utterance, found in table.items()}
        self._slots = {utterance: line_up(list(found.values())) for utterance, found in table.items()}
        self.weights = {name: 1.0 for found in table.values() for name in found}
        for _ in range(ROUNDS):
            self.weights = self._reweighed()
        self._leaders: dict[str, list[str]] = {}
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for utterance, slots in self._slots.items():
            weights = self._weights_on(utterance)
            self._leaders[utterance] = [_leader(_votes(slot, weights)) for slot in slots]
            words = list(filter(None, self._leaders[utterance]))
            self._words.update(words)
            self._pairs.update(pairwise([_EDGE, *words, _EDGE]))

    def words(self, utterance: str, without: str | None = None) -> list[str]:
        """The winning words, with no say for the annotator `without`."""
        weights, leaders = self._weights_on(utterance, without), self._leaders[utterance]
        majority = sum(weights) / 2 + 1e-9
        neighbours = [_EDGE, *filter(None, leaders), _EDGE]
        words, passed = [], 0
        for slot, leader in zip(self._slots[utterance], leaders, strict=True):
            word = leader
            if len(slot) > 1:
                votes = _votes(slot, weights)
                word = _leader(votes)
                if votes[word] <= majority:
                    after = neighbours[passed + 1 + bool(leader)]
                    word = self._likeliest(votes, leader, neighbours[passed], after)
            passed += bool(leader)
            words.append(word)
        return list(filter(None, words))

    def _likeliest(self, votes: dict[str, float], leader: str, before: str, after: str) -> str:
        def support(word: str) -> float:
            if word == GAP:
                return votes[word] + NO_WORD
            here = word == leader  # the counts include this very slot
            pairs = (self._pairs[before, word] > here) + (self._pairs[word, after] > here)
            alike = sum(
                vote * Indel.normalized_similarity(word, other) ** 2
                for other, vote in votes.items()
                if other != word
            )
            known = KNOWN_WORD * (self._words[word] > here) + KNOWN_PAIR * pairs
            return votes[word] + known + LIKE_SPELLING * alike + PER_LETTER * min(len(word), MAX_LETTERS)

        return max(filter(votes.__getitem__, votes), key=support)

    def _weights_on(self, utterance: str, without: str | None = None) -> list[float]:
        return [0.0 if name == without else self.weights[name] for name in self._annotators[utterance]]

    def _reweighed(self) -> dict[str, float]:
        """From how often the others outvote each annotator. The average vote is 1."""
        lost: Counter[str] = Counter()
        words: Counter[str] = Counter()
        for utterance, names in self._annotators.items():
            if len(names) > 1:
                losses, length = _outvoted(self._slots[utterance], self._weights_on(utterance))
                for name, count in zip(names, losses, strict=True):
                    lost[name] += min(count, length)
                    words[name] += length
        if not words.total():
            return self.weights
        prior = PRIOR_WORDS * lost.total() / words.total()
        rates = {name: (lost[name] + prior) / (words[name] + PRIOR_WORDS) for name in self.weights}
        weights = {name: log(min(max(rate, BEST_RATE), WORST_RATE)) ** 2 for name, rate in rates.items()}
        average = sum(weights[name] * count for name, count in words.items()) / words.total()
        return {name: weight / average for name, weight in weights.items()}


def _outvoted(slots: list[Slot], weights: list[float]) -> tuple[list[int], int]:
    """For each transcript, the slots where the others alone would not choose its word; and the length."""
    losses, length = [0] * len(weights), 0
    for slot in slots:
        if len(slot) == 1:
            length += 1
            continue
        votes = _votes(slot, weights)
        leader = _leader(votes)
        length += leader != GAP
        margin = votes[leader] - sorted(votes.values())[-2]
        for word, voters in slot.items():
            for voter in voters:
                losses[voter] += word != leader or weights[voter] > margin + 1e-9
    return losses, length


def _votes(slot: Slot, weights: list[float]) -> dict[str, float]:
    return {word: sum(map(weights.__getitem__, voters)) for word, voters in slot.items()}


def _leader(votes: dict[str, float]) -> str:
    return max(votes, key=votes.__getitem__)
