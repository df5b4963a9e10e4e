"""Passages whose errors look like one failure of the recognizer or the data, not like mishearing."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Literal, TypeAlias, get_args

from normalizers.analysis.risks.passages import loops, stretches, word_pairs
from normalizers.analysis.scorer import AlignedPair
from normalizers.analysis.scores import Score
from normalizers.errors import InputError
from normalizers.scoring.alignment import ERROR_KINDS, Alignment, Block

SuspectKind: TypeAlias = Literal[
    "repeat_loop",
    "long_insertion",
    "dropped_passage",
    "missing_start",
    "missing_end",
    "empty_reference",
    "unrelated",
]
_Found: TypeAlias = tuple[SuspectKind, int, int]  # with a range of blocks

EDGE_SLACK = 2  # chance hits that may stand between a missing start or end and the edge
HIT_COST = 0.5
_DROPPED = {"deletion": 1.0, "insertion": -1.0, "substitution": -0.25}
_INSERTED = {"deletion": -1.0, "insertion": 1.0, "substitution": -0.25}
_ANY_ERROR = dict.fromkeys(ERROR_KINDS, 1.0)


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    """Lengths are in normalized words."""

    min_words: int = 8  # dropped or inserted
    min_edge_words: int = 5  # missing at the start or the end
    max_gap: int = 5  # hits in a row that a dropped or inserted passage may hold
    min_repeats: int = 3
    min_loop_errors: int = 5
    min_unrelated_words: int = 5  # on each side of a whole utterance
    min_unrelated_passage: int = 20  # on each side of a part of one
    max_unrelated_hits: float = 0.2  # as a share of the longer side

    def __post_init__(self) -> None:
        for option in fields(self):
            least = {"min_repeats": 2}.get(option.name, int(option.name.startswith("min")))
            if not getattr(self, option.name) >= least:
                raise InputError(f"The threshold {option.name} must be {least} or more.")
        if self.max_unrelated_hits >= 1:
            raise InputError("The threshold max_unrelated_hits is a share, and must be below 1.")


@dataclass(frozen=True)
class SuspectPassage:
    id: str
    kind: SuspectKind
    errors: int
    position: int  # normalized words before it
    reference_words: int
    hypothesis_position: int
    hypothesis_words: int
    reference: str  # as written
    hypothesis: str


@dataclass(frozen=True)
class SuspectCount:
    kind: SuspectKind
    passages: int
    errors: int


@dataclass(frozen=True)
class Suspects:
    errors: int  # no error is in two passages
    share: float | None  # of all errors; None where there are none
    thresholds: Thresholds
    kinds: tuple[SuspectCount, ...]
    passages: tuple[SuspectPassage, ...]  # the most errors first


def suspects(score: Score, thresholds: Thresholds | None = None) -> Suspects:
    thresholds = thresholds or Thresholds()
    passages: list[SuspectPassage] = []
    total = 0
    for utterance, pair in word_pairs(score):
        if pair.alignment.ops:
            total += len(pair.alignment.ops)
            blocks = list(pair.alignment.blocks())
            for kind, start, end in _search(pair.alignment, blocks, thresholds):
                passages.append(_passage(utterance, kind, blocks[start:end], pair))
    passages.sort(key=lambda passage: -passage.errors)
    sizes = {kind: [one.errors for one in passages if one.kind == kind] for kind in get_args(SuspectKind)}
    kinds = tuple(SuspectCount(kind, len(errors), sum(errors)) for kind, errors in sizes.items())
    held = sum(kind.errors for kind in kinds)
    return Suspects(held, held / total if total else None, thresholds, kinds, tuple(passages))


def _search(alignment: Alignment, blocks: list[Block], limits: Thresholds) -> list[_Found]:
    """Each search looks only at what the earlier ones left."""
    if not (alignment.reference and alignment.hypothesis):
        return [("dropped_passage" if alignment.reference else "empty_reference", 0, len(blocks))]
    found = list(_loops(alignment, blocks, limits))
    if not found and _is_unrelated(blocks, limits.min_unrelated_words, limits):
        return [("unrelated", 0, len(blocks))]
    for search in (_unrelated, _dropped, _inserted):
        edges = [0, *sorted(edge for _, *ends in found for edge in ends), len(blocks)]
        for first, stop in zip(edges[::2], edges[1::2], strict=True):
            for kind, start, end in search(alignment, blocks[first:stop], limits):
                found.append((kind, first + start, first + end))
    return sorted(found, key=lambda one: one[1])


def _loops(alignment: Alignment, blocks: list[Block], limits: Thresholds) -> Iterator[_Found]:
    if len(alignment.ops) < limits.min_loop_errors:
        return
    for first, stop in loops(alignment.hypothesis, limits.min_repeats):
        start = bisect_left(blocks, first, key=lambda block: block.hypothesis_start)
        end = bisect_right(blocks, stop, key=lambda block: block.hypothesis_end)
        # Repeats that were really said are hits.
        wrong = [at for at in range(start, end) if blocks[at].kind in ("insertion", "substitution")]
        if len(wrong) >= limits.min_loop_errors:
            yield "repeat_loop", wrong[0], wrong[-1] + 1


def _unrelated(_: Alignment, blocks: list[Block], limits: Thresholds) -> Iterator[_Found]:
    for start, end in stretches(blocks, _ANY_ERROR, hit_cost=2, patience=2 * limits.max_gap):
        shorter, longer = sorted(_sizes(blocks[start:end]))
        if 2 * shorter >= longer and _is_unrelated(blocks[start:end], limits.min_unrelated_passage, limits):
            yield "unrelated", start, end


def _is_unrelated(blocks: list[Block], min_words: int, limits: Thresholds) -> bool:
    """Chance hits come singly. A short side that is mostly runs of hits is a part of the long one."""
    shorter, longer = sorted(_sizes(blocks))
    if shorter < min_words:
        return False
    runs = [block.end - block.start for block in blocks if block.kind not in ERROR_KINDS]
    return sum(runs) <= limits.max_unrelated_hits * longer and 2 * sum(n for n in runs if n > 1) < shorter


def _dropped(alignment: Alignment, blocks: list[Block], limits: Thresholds) -> Iterator[_Found]:
    for start, end in stretches(blocks, _DROPPED, HIT_COST, HIT_COST * limits.max_gap):
        said, heard = _sizes(blocks[start:end])
        before, after = blocks[start].start, len(alignment.reference) - blocks[end - 1].end
        if min(before, after) <= EDGE_SLACK and said - heard >= limits.min_edge_words:
            yield "missing_start" if before < after else "missing_end", start, end
        elif said - heard >= limits.min_words:
            yield "dropped_passage", start, end


def _inserted(_: Alignment, blocks: list[Block], limits: Thresholds) -> Iterator[_Found]:
    for start, end in stretches(blocks, _INSERTED, HIT_COST, HIT_COST * limits.max_gap):
        said, heard = _sizes(blocks[start:end])
        if heard - said >= limits.min_words:
            yield "long_insertion", start, end


def _sizes(blocks: list[Block]) -> tuple[int, int]:
    return blocks[-1].end - blocks[0].start, blocks[-1].hypothesis_end - blocks[0].hypothesis_start


def _passage(utterance: str, kind: SuspectKind, blocks: list[Block], pair: AlignedPair) -> SuspectPassage:
    start, first = blocks[0][:2]
    said, heard = _sizes(blocks)
    errors = sum(block.kind in ERROR_KINDS for block in blocks)
    texts = pair.reference.original(start, start + said), pair.hypothesis.original(first, first + heard)
    return SuspectPassage(utterance, kind, errors, start, said, first, heard, *texts)
