"""The output of `score`: one screen, then each analysis that was asked for."""

from collections.abc import Mapping, Sequence

from normalizers.analysis.attribution.stages import AblationRow, StageRow
from normalizers.analysis.evaluation import Evaluation
from normalizers.report import wording
from normalizers.report.terminal import causes, risks
from normalizers.report.terminal.layout import Blocks, heading, line, note, table
from normalizers.report.wording import interval, percent, points

_UNIT_NAMES = {"word": ("WER", "words"), "char": ("CER", "chars"), "mixed": ("WER", "units")}


def show_evaluation(evaluation: Evaluation, top: int) -> Blocks:
    scores, significance = evaluation.scores, evaluation.significance
    raw = [row.wer for row in evaluation.raw] if evaluation.raw else [None] * len(scores)
    rows = [
        (
            *(score.name, percent(plain), percent(score.wer), interval(spread.low, spread.high)),
            *(score.substitutions, score.deletions, score.insertions, score.reference_words),
        )
        for score, plain, spread in zip(scores, raw, significance.systems, strict=True)
    ]
    rate, units = _UNIT_NAMES[scores[0].scorer.unit]
    yield table(
        ["system", f">raw {rate}", f">{rate}", ">95% interval", ">sub", ">del", ">ins", f">{units}"], rows
    )
    yield line()
    if len(scores) > 1:
        yield line(wording.systems_verdict(scores, significance), "bold")
    yield from map(line, wording.accounting(scores))
    if significance.units > 1:
        yield note(wording.resampling(significance))
    if evaluation.label != scores[0].scorer.rules.name:
        yield note(f"Rules: {evaluation.label}.")
    yield note(scores[0].signature)
    yield from show_details(evaluation, top)


def show_details(evaluation: Evaluation, top: int) -> Blocks:
    if evaluation.stages:
        yield from _stages(evaluation.stages, evaluation.label)
    if evaluation.ablation:
        yield from _ablation(evaluation.ablation, evaluation.label)
    yield from causes.show(evaluation, top)
    yield from risks.show(evaluation, top)


def _stages(stages: Mapping[str, Sequence[StageRow]], label: str) -> Blocks:
    yield from heading(f"WER after each stage of {label}")
    several = len(stages) > 1
    rows = []
    for cells in zip(*stages.values(), strict=True):
        fewest = min(cell.errors for cell in cells)
        wers = ("*" * (several and cell.errors == fewest) + percent(cell.wer) for cell in cells)
        rows.append(
            (cells[0].stage, cells[0].reference_words, *wers, *([] if several else [cells[0].errors]))
        )
    yield table(
        ["stage", ">words", *(f">{name}" for name in stages), *([] if several else [">errors"])], rows
    )
    if several:
        yield note("* the lowest in its row")


def _ablation(ablation: Mapping[str, Sequence[AblationRow]], label: str) -> Blocks:
    yield from heading(f"WER without each stage of {label}, and the change in points")
    rows = (
        (cells[0].stage, cells[0].reference_words, *(f"{percent(c.wer)} {points(c.delta):>6}" for c in cells))
        for cells in zip(*ablation.values(), strict=True)
    )
    yield table(["without", ">words", *(f">{name}" for name in ablation)], rows)
