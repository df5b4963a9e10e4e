"""Finds stretches of an alignment in one pass, and words that go round in a loop."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from normalizers.analysis.scorer import AlignedPair
from normalizers.analysis.scores import Score
from normalizers.scoring.alignment import ERROR_KINDS, Block


def word_pairs(score: Score) -> Iterator[tuple[str, AlignedPair]]:
    """The score's alignments. One in characters is made again in words, wherever the script has them."""
    if score.scorer.unit == "char":
        score = replace(score, scorer=replace(score.scorer, unit="mixed"))
    return score.pairs()


def stretches(
    blocks: Sequence[Block], gains: Mapping[str, float], hit_cost: float, patience: float
) -> Iterator[tuple[int, int]]:
    """Ranges of blocks where the gains of errors outweigh the hits, so that chance hits do not end one.

    A range ends at its peak, once the total has fallen `patience` below that, or to nothing.
    """
    start = end = 0
    total = peak = 0.0
    for at, block in enumerate(blocks):
        total += gains[block.kind] if block.kind in ERROR_KINDS else -hit_cost * (block.end - block.start)
        if total > peak:
            peak, end = total, at + 1
        elif total <= 0 or total < peak - patience:
            if peak:
                yield start, end
            start, total, peak = at + 1, 0.0, 0.0
    if peak:
        yield start, end


def loops(words: Sequence[str], min_repeats: int) -> Iterator[tuple[int, int]]:
    """Ranges where a phrase of any length comes `min_repeats` times or more in a row."""
    last_seen: dict[tuple[str, ...], int] = {}
    tried: dict[int, int] = {}  # for each length of phrase, how far the words were compared
    done = 0
    for at, opening in enumerate(zip(words, words[1:], words[2:], strict=False)):
        period = at - last_seen.get(opening, at)
        last_seen[opening] = at
        if not period or at < max(done, tried.get(period, 0)):
            continue
        start, end = max(done, at - period), at
        while start > done and words[start - 1] == words[start - 1 + period]:
            start -= 1
        while end < len(words) and words[end] == words[end - period]:
            end += 1
        tried[period] = end
        if end - start >= min_repeats * period:
            yield start, end
            done = end
