"""What each stage does to the WER: added one by one, or left out one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import add
from typing import TYPE_CHECKING

from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Progress, Score, score_corpus
from normalizers.analysis.sweep import Line, common_scorer, over_passes, sweep, wer_change
from normalizers.pipeline.trace import Trace

if TYPE_CHECKING:
    from concurrent.futures import Executor

REFERENCE = -1  # the reference words are counted after the errors of each system


@dataclass(frozen=True)
class StageRow:
    stage: str
    wer: float | None
    errors: int
    reference_words: int


@dataclass(frozen=True)
class AblationRow(StageRow):
    """The score without one stage or switch."""

    delta: float | None  # this WER minus the full score's


def stage_table(
    scores: Sequence[Score], executor: "Executor | None" = None, progress: Progress | None = None
) -> dict[str, tuple[StageRow, ...]]:
    """By system: `raw`, then the score after each stage and each switch. The last row is the score."""
    scorer = common_scorer(scores)
    *names, last = "raw", *scorer.rules.stages, *scorer.rules.switches
    totals = [[0] * len(names) for _ in range(len(scores) + 1)]
    for batch in sweep(scores, partial(_count_batch, scorer, len(names)), executor, progress):
        totals = [list(map(add, *both)) for both in zip(totals, batch, strict=True)]
    return {
        score.name: (
            *map(_row, names, totals[system], totals[REFERENCE]),
            _row(last, score.errors, score.reference_words),
        )
        for system, score in enumerate(scores)
    }


def raw_rows(
    scores: Sequence[Score], executor: "Executor | None" = None, progress: Progress | None = None
) -> tuple[StageRow, ...]:
    """The first row of each system's table of stages, which needs no rules."""
    totals = [0] * (len(scores) + 1)
    for batch in sweep(scores, partial(_count_raw, common_scorer(scores)), executor, progress):
        totals = list(map(add, totals, batch))
    return tuple(_row("raw", errors, totals[REFERENCE]) for errors in totals[:REFERENCE])


def ablate(
    scores: Sequence[Score], executor: "Executor | None" = None, progress: Progress | None = None
) -> dict[str, tuple[AblationRow, ...]]:
    """By system: the score without each stage and each switch in turn."""
    scorer = common_scorer(scores)
    names = [*scorer.rules.stages, *scorer.rules.switches]
    corpus = replace(scores[0].corpus, systems={s.name: s.corpus.systems[s.name] for s in scores})
    progress = over_passes(progress, len(names))
    rows: dict[str, list[AblationRow]] = {score.name: [] for score in scores}
    for name in names:
        lesser = score_corpus(
            corpus, Scorer(scorer.rules.without(name), scorer.align, scorer.unit), executor, progress
        )
        for full, without in zip(scores, lesser, strict=True):
            row = AblationRow(
                name, without.wer, without.errors, without.reference_words, wer_change(full, without)
            )
            rows[full.name].append(row)
    return {system: tuple(found) for system, found in rows.items()}


def _row(stage: str, errors: int, words: int) -> StageRow:
    return StageRow(stage, errors / words if words else None, errors, words)


def _count_raw(scorer: Scorer, lines: list[Line]) -> list[int]:
    totals = [0] * (len(lines[0].hypotheses) + 1)
    for line in lines:
        reference = scorer.units(line.reference.split())
        totals[REFERENCE] += len(reference)
        for system, text in enumerate(line.hypotheses):
            totals[system] += scorer.errors(reference, scorer.units(text.split()))
    return totals


def _count_batch(scorer: Scorer, rows: int, lines: list[Line]) -> list[list[int]]:
    """Counts for the first `rows` rows, by system and row."""
    totals = [[0] * rows for _ in range(len(lines[0].hypotheses) + 1)]
    for line in lines:
        reference = scorer.trace(line.reference, by_stage=True)
        levels = _levels(scorer, reference, rows)
        totals[REFERENCE] = list(map(add, totals[REFERENCE], map(len, levels)))
        for system, text in enumerate(line.hypotheses):
            errors = _errors(scorer, reference, levels, scorer.trace(text, by_stage=True))
            totals[system] = list(map(add, totals[system], errors))
    return totals


def _levels(scorer: Scorer, trace: Trace, rows: int) -> list[list[str]]:
    """The units in each row. Where a stage changed nothing, it is the same list as before."""
    changed = {step.position + 1: step.after for step in trace.steps if step.after != step.before}
    levels = [scorer.units(trace.source)]
    for row in range(1, rows):
        levels.append(scorer.units(changed[row]) if row in changed else levels[-1])
    return levels[:rows]


def _errors(scorer: Scorer, reference: Trace, levels: list[list[str]], hypothesis: Trace) -> Iterator[int]:
    stages = len(scorer.rules.stages)
    errors = 0
    last = last_heard = None
    for row, (said, heard) in enumerate(zip(levels, _levels(scorer, hypothesis, len(levels)), strict=True)):
        if row > stages and errors:
            plain = scorer.plain_alignment(reference.words, hypothesis.words)
            errors = len(scorer.forgiven(reference, hypothesis, plain, scorer.finders[: row - stages]).ops)
        elif said is not last or heard is not last_heard:
            errors = scorer.errors(said, heard)
        last, last_heard = said, heard
        yield errors
