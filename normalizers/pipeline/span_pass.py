"""Applies neighbouring span stages. A word that none of them wants costs one lookup for them all."""

import re
from collections.abc import Sequence

from normalizers.memo import Memo
from normalizers.pipeline.stage import Edit, SpanStage
from normalizers.pipeline.steps import EditStep, Step

STAGES_PER_PASS = 8  # each word has one byte, with a bit for each stage that wants it
# For each bit, the table that turns those bytes into ones and zeros.
_HAS_BIT = [(bytes(1 << bit) + b"\1" * (1 << bit)) * (128 >> bit) for bit in range(STAGES_PER_PASS)]


class SpanPass:
    def __init__(self, stages: Sequence[tuple[int, SpanStage]]) -> None:
        self.stages = [(position, s.edit, _HAS_BIT[bit]) for bit, (position, s) in enumerate(stages)]
        self.askers = [(1 << bit, stage.wants) for bit, (_, stage) in enumerate(stages)]
        triggers = [stage.triggers for _, stage in stages]
        self.always = [asker for asker, words in zip(self.askers, triggers, strict=True) if words is None]
        self.triggers = set[str]().union(*(t for t in triggers if t and not isinstance(t, re.Pattern)))
        self.patterns = [t.fullmatch for t in triggers if isinstance(t, re.Pattern)]
        self.mask = Memo(self._mask).__getitem__

    def _mask(self, word: str) -> int:
        letters = word.rstrip(".,?!").lower()
        askers = self.askers
        if letters not in self.triggers and letters.isalpha() and word.isascii():
            askers = self.always
            for matches in self.patterns:
                if matches(letters):
                    askers = self.askers
        mask = 0
        for bit, wants in askers:
            if wants(word):
                mask |= bit
        return mask

    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]:
        mask = self.mask
        masks = bytearray(map(mask, words))
        if not masks.strip(b"\0"):
            return words
        for position, edit_at, has_bit in self.stages:
            wanted = masks.translate(has_bit)
            if 1 not in wanted:
                continue
            edits: list[Edit] = []
            after: list[str] = []
            masks_after = bytearray()
            done, index = 0, wanted.find(1)
            while index >= 0:
                edit = edit_at(words, index)
                if edit and (start := edit.start) >= done:
                    after += words[done:start]
                    after += edit.words
                    masks_after += masks[done:start]
                    masks_after.extend(map(mask, edit.words))
                    done = edit.end
                    edits.append(edit)
                index = wanted.find(1, done if done > index else index + 1)
            if edits:
                after += words[done:]
                if steps is not None:
                    steps.append(EditStep(position, words, after, edits))
                words, masks = after, masks_after + masks[done:]
        return words
