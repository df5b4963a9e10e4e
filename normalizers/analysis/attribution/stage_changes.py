"""What each stage did to one text, in the positions of the words that the stage was given."""

from bisect import bisect_left
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from normalizers.analysis.attribution.segments import LOST, Integers
from normalizers.pipeline.steps import Step
from normalizers.pipeline.trace import Trace
from normalizers.scoring.units import unit_pieces


class Firing(NamedTuple):
    start: int
    rule: str
    before: str
    after: str  # the same as before where the rule only offered readings


class StageWork(NamedTuple):
    after: list[str]
    rewrites: list[Firing]  # by position
    old_places: Integers  # of each boundary, among the units before the stage
    new_places: Integers  # and after it

    def rules_within(self, words: slice) -> list[str]:
        """Those that changed these words. A segment that ends the text takes what was added after it."""
        stop = words.stop + (words.stop == len(self.old_places) - 1)
        first, end = (bisect_left(self.rewrites, (at,)) for at in (words.start, stop))
        return [rewrite.rule for rewrite in self.rewrites[first:end] if rewrite.before != rewrite.after]


def stage_changes(trace: Trace, unit: str) -> dict[int, StageWork]:
    """By the position of each stage that acted."""
    return {at: _change(list(steps), unit) for at, steps in groupby(trace.steps, attrgetter("position"))}


def unchanged(words: list[str], unit: str) -> StageWork:
    boundaries = _boundaries(words, unit)
    return StageWork(words, [], boundaries, boundaries)


def _change(steps: list[Step], unit: str) -> StageWork:
    before, after = steps[0].before, steps[-1].after
    offsets = np.arange(len(before) + 1)
    lost = np.zeros(len(offsets), bool)
    rewrites: list[Firing] = []
    for step in steps:
        starts = offsets.searchsorted([edit.start for edit in step.edits], "right") - 1
        rewrites += [
            Firing(start, edit.rule, " ".join(step.before[edit.start : edit.end]), " ".join(edit.words))
            for start, edit in zip(starts.tolist(), step.edits, strict=True)
        ]
        if step.lost_boundaries:
            lost |= [offset in step.lost_boundaries for offset in offsets.tolist()]
        offsets = np.array(step.offsets)[offsets]
    new_places = np.where(lost, LOST, _boundaries(after, unit)[offsets])
    return StageWork(after, sorted(rewrites), _boundaries(before, unit), new_places)


def _boundaries(words: list[str], unit: str) -> Integers:
    if unit == "word":
        return np.arange(len(words) + 1)
    return np.cumsum([0, *map(len, unit_pieces(words, unit))])
