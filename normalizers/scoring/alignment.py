"""An alignment: its errors and its forgiven spans. Everything between them is hits."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from normalizers.scoring.aligners import Op

Kind: TypeAlias = Literal["hit", "substitution", "deletion", "insertion", "reading", "compound"]
Point: TypeAlias = tuple[int, int]  # a position in the reference and one in the hypothesis
ERROR_KINDS = frozenset({"substitution", "deletion", "insertion"})
# The kind of each edit, and how many words it takes from each side.
_EDITS: dict[str, tuple[Kind, int, int]] = {
    "replace": ("substitution", 1, 1),
    "delete": ("deletion", 1, 0),
    "insert": ("insertion", 0, 1),
}


class Block(NamedTuple):
    """Words of the reference and the words of the hypothesis opposite them."""

    start: int
    hypothesis_start: int
    end: int
    hypothesis_end: int
    kind: Kind


class Alignment(NamedTuple):
    reference: Sequence[str]
    hypothesis: Sequence[str]
    ops: list[Op]
    forgiven: Sequence[Block] = ()

    def tally(self) -> tuple[int, int, int, int]:
        """Hits, substitutions, deletions and insertions. Forgiven reference words are hits."""
        tags = list(map(itemgetter(0), self.ops))
        substitutions, deletions = tags.count("replace"), tags.count("delete")
        hits = len(self.reference) - substitutions - deletions
        return hits, substitutions, deletions, len(tags) - substitutions - deletions

    def positions(self) -> tuple[list[int], list[int]]:
        """Of each error in the reference and in the hypothesis, each followed by that side's length."""
        errors, opposite = (list(map(itemgetter(side), self.ops)) for side in (1, 2))
        return [*errors, len(self.reference)], [*opposite, len(self.hypothesis)]

    def blocks(self) -> Iterator[Block]:
        """In order: each run of hits, each single error and each forgiven span."""
        at = hypothesis_at = 0
        for block in sorted([*map(_block, self.ops), *self.forgiven]):
            if block.start > at:
                yield Block(at, hypothesis_at, block.start, block.hypothesis_start, "hit")
            yield block
            at, hypothesis_at = block.end, block.hypothesis_end
        if at < len(self.reference):
            yield Block(at, hypothesis_at, len(self.reference), len(self.hypothesis), "hit")

    def error_runs(self) -> Iterator[list[Block]]:
        """The errors, grouped where they follow one another."""
        runs = groupby(self.blocks(), lambda block: block.kind in ERROR_KINDS)
        return (list(run) for wrong, run in runs if wrong)


def _block(op: Op) -> Block:
    tag, at, hypothesis_at = op
    kind, size, hypothesis_size = _EDITS[tag]
    return Block(at, hypothesis_at, at + size, hypothesis_at + hypothesis_size, kind)
