"""What the analyses share: going over the texts behind some scores again, in batches."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Progress, Score
from normalizers.errors import InputError
from normalizers.parallel import batches, ordered_map

if TYPE_CHECKING:
    from concurrent.futures import Executor

Result = TypeVar("Result")


class Line(NamedTuple):
    id: str
    reference: str
    hypotheses: tuple[str, ...]


def common_scorer(scores: Sequence[Score]) -> Scorer:
    """Having checked that the scores can be set side by side."""
    if isinstance(scores, Score) or not scores:
        raise InputError(
            "This takes a sequence of scores, as `score_systems` gives. Put a single one in a list."
        )
    first, *others = ((score.signature, score.corpus.ids, score.corpus.references) for score in scores)
    if any(other != first for other in others):
        raise InputError("These scores differ in their rules or references. Score the systems together.")
    if len({score.name for score in scores}) < len(scores):
        raise InputError("Two systems have the same name. Score them together, each under its own.")
    return scores[0].scorer


def wer_change(a: Score, b: Score) -> float | None:
    return None if a.wer is None or b.wer is None else b.wer - a.wer


def sweep(
    scores: Sequence[Score],
    work: Callable[[list[Line]], Result],
    executor: "Executor | None",
    progress: Progress | None,
) -> Iterator[Result]:
    corpus = scores[0].corpus
    hypotheses = zip(*(score.corpus.systems[score.name] for score in scores), strict=True)
    lines = map(Line, corpus.ids, corpus.references, hypotheses)
    parts = batches(lines, lambda line: len(line.reference) + sum(map(len, line.hypotheses)))
    for size, result in ordered_map(partial(_sized, work), parts, executor):
        yield result
        if progress:
            progress(size)


def over_passes(progress: Progress | None, passes: int) -> Progress | None:
    """For work that reads the corpus several times: the reports still add up to its size."""
    done = 0

    def report(utterances: int) -> None:
        nonlocal done
        before, done = done, done + utterances
        if progress:
            progress(done // passes - before // passes)

    return progress and report


def _sized(work: Callable[[list[Line]], Result], lines: list[Line]) -> tuple[int, Result]:
    return len(lines), work(lines)
