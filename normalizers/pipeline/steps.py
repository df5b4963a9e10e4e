"""What one pass did to one text. Edits and positions are worked out only when someone asks."""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from normalizers.pipeline.stage import Edit

MAX_INDEL_CELLS = 400_000_000
_NUMBERS = list(range(1 << 14))


def _numbers(start: int, stop: int) -> Sequence[int]:
    """A range that shares its objects with others, which saves time and most of the memory."""
    return _NUMBERS[start:stop] if stop <= len(_NUMBERS) else range(start, stop)


class Step:
    edits: list[Edit]

    def __init__(self, position: int, before: list[str], after: list[str]) -> None:
        self.position = position  # of its stage among the enabled ones
        self.before = before
        self.after = after

    @cached_property
    def offsets(self) -> list[int]:
        """For each boundary between the words before, its place among the words after."""
        offsets: list[int] = []
        shift = 0
        for start, end, words, _, _, _ in self.edits:
            if len(words) != 1 or end - start != 1:
                offsets += _numbers(len(offsets) + shift, start + shift + 1)
                offsets += [start + shift] * (end - start - 1)
                shift += len(words) - (end - start)
        offsets += _numbers(len(offsets) + shift, len(self.before) + shift + 1)
        # An inserted word goes with the next word or, at the end, with the last.
        if self.before:
            offsets[-1] = len(self.after)
        return offsets

    @cached_property
    def lost_boundaries(self) -> Container[int]:
        """Boundaries inside an edit, which have no place afterwards."""
        wide = (edit for edit in self.edits if edit.end - edit.start > 1 and edit.words)
        return {boundary for edit in wide for boundary in range(edit.start + 1, edit.end)}


class EditStep(Step):
    def __init__(self, position: int, before: list[str], after: list[str], edits: list[Edit]) -> None:
        super().__init__(position, before, after)
        self.edits = edits


class WordStep(Step):
    lost_boundaries = frozenset[int]()

    def __init__(
        self, position: int, before: list[str], after: list[str], pieces: Sequence[Sequence[str]], rule: str
    ) -> None:
        super().__init__(position, before, after)
        self.pieces = pieces
        self.rule = rule

    @cached_property
    def edits(self) -> list[Edit]:  # type: ignore[override]
        pairs = enumerate(zip(self.before, self.pieces, strict=True))
        return [
            Edit(at, at + 1, pieces, self.rule)
            for at, (word, pieces) in pairs
            if len(pieces) != 1 or pieces[0] != word
        ]

    @cached_property
    def offsets(self) -> list[int]:
        return list(accumulate(map(len, self.pieces), initial=0))


class TextStep(Step):
    def __init__(self, position: int, before: list[str], after: list[str], rule: str) -> None:
        super().__init__(position, before, after)
        self.rule = rule

    @cached_property
    def edits(self) -> list[Edit]:  # type: ignore[override]
        edits = []
        for start, end, new_start, new_end in self._changed_blocks():
            words = self.after[new_start:new_end]
            if len(words) == end - start:
                edits += [Edit(at, at + 1, [word], self.rule) for at, word in enumerate(words, start)]
            else:
                edits.append(Edit(start, end, words, self.rule))
        return edits

    def _changed_blocks(self) -> Iterator[tuple[int, int, int, int]]:
        from rapidfuzz.distance import Indel, Levenshtein

        # Indel keeps more words in place, but its memory grows with the product of the lengths.
        metric = Indel if len(self.before) * len(self.after) <= MAX_INDEL_CELLS else Levenshtein
        start = new_start = 0
        for block in metric.editops(self.before, self.after).as_matching_blocks():
            if block.a > start or block.b > new_start:
                yield start, block.a, new_start, block.b
            start, new_start = block.a + block.size, block.b + block.size
