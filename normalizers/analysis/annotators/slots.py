"""Aligns several transcripts of one utterance with each other."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

from rapidfuzz.distance import Indel, Levenshtein

from normalizers.scoring.aligners import coded, distance

Slot: TypeAlias = dict[str, list[int]]  # each word at one place, and the transcripts that have it
GAP = ""  # the word of a transcript that has none there

GAP_COST = 0.7
MAX_CELLS = 2_500  # a larger stretch of disagreement is paired off in order, which keeps long recordings fast


def central_first(transcripts: Sequence[Sequence[str]]) -> list[int]:
    """The transcripts by their summed distance to the others. The first is the medoid."""
    totals = [0] * len(transcripts)
    for at, transcript in enumerate(transcripts):
        for other in range(at):
            edits = distance(transcript, transcripts[other])
            totals[at] += edits
            totals[other] += edits
    return sorted(range(len(transcripts)), key=lambda at: (totals[at], -len(transcripts[at])))


def line_up(transcripts: Sequence[Sequence[str]]) -> list[Slot]:
    """Every transcript is in every slot, once. Central ones go in first, so outliers cannot bend the rest."""
    slots: list[Slot] = []
    placed: list[int] = []
    for at in central_first(transcripts):
        pairs = list(_paired(slots, transcripts[at]))
        slots = []
        for slot, word in pairs:
            if slot is None:
                slot = {GAP: placed.copy()} if placed else {}
            slot.setdefault(word, []).append(at)
            slots.append(slot)
        placed.append(at)
    return slots


def _paired(slots: list[Slot], words: Sequence[str]) -> Iterator[tuple[Slot | None, str]]:
    """Words that match a slot's leading word are anchors. Only the stretches between them need a search."""
    leaders = [next(iter(slot)) for slot in slots]
    places = [at for at, word in enumerate(leaders) if word]
    edits = Levenshtein.editops(*coded([leaders[at] for at in places], words))
    done = used = 0
    for start, first, size in edits.as_matching_blocks():
        for across, at in enumerate(places[start : start + size], first):
            if at > done or across > used:
                yield from _by_spelling(slots[done:at], words[used:across])
            yield slots[at], words[across]
            done, used = at + 1, across + 1
    yield from _by_spelling(slots[done:], words[used:])


def _by_spelling(slots: list[Slot], words: Sequence[str]) -> list[tuple[Slot | None, str]]:
    """The pairing that puts each word with those that look most like it."""
    if not 1 < len(slots) * len(words) <= MAX_CELLS:
        return [(slot, word or GAP) for slot, word in zip_longest(slots, words)]
    # Each cell: the cost so far, and how many slots and words its last step took.
    table = [[(GAP_COST * across, 0, 1) for across in range(len(words) + 1)]]
    for slot in slots:
        above, skip = table[-1], GAP_COST / 2 if GAP in slot else GAP_COST
        row = [(above[0][0] + skip, 1, 0)]
        for across, word in enumerate(words):
            paired = above[across][0] + min([Indel.normalized_distance(word, other) for other in slot])
            row.append(
                min((paired, 1, 1), (above[across + 1][0] + skip, 1, 0), (row[-1][0] + GAP_COST, 0, 1))
            )
        table.append(row)
    pairs: list[tuple[Slot | None, str]] = []
    at, across = len(slots), len(words)
    while at or across:
        _, takes_slot, takes_word = table[at][across]
        at, across = at - takes_slot, across - takes_word
        pairs.append((slots[at] if takes_slot else None, words[across] if takes_word else GAP))
    return pairs[::-1]
