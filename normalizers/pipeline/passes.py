"""Applies stages to words. Plain and traced runs use the same passes; a trace only keeps their steps."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import groupby
from operator import iadd
from sys import intern
from typing import Protocol

from normalizers.errors import InputError, RuleError
from normalizers.memo import Memo
from normalizers.pipeline.span_pass import STAGES_PER_PASS, SpanPass
from normalizers.pipeline.stage import SpanStage, Stage, TextStage, WordStage
from normalizers.pipeline.steps import Step, TextStep, WordStep


class Pass(Protocol):
    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]: ...


class Spaced(list[str]):
    """Words with the text they came from, because spacing matters to patterns and plugins."""

    __slots__ = ("text",)
    text: str


def split(text: str) -> Spaced:
    if not isinstance(text, str):
        raise InputError(f"Rules take text, not {type(text).__name__}: {text!r:.60}")
    words = Spaced(text.split())
    words.text = text
    return words


class WordPass:
    def __init__(self, position: int, stages: Sequence[WordStage]) -> None:
        self.position = position
        self.rule = stages[-1].rule
        self.rewrites = [stage.rewrite for stage in stages]
        self.pieces = Memo(self.rewrite).__getitem__

    def rewrite(self, word: str) -> tuple[str, ...]:
        for rewrite in self.rewrites:
            word = rewrite(word) if word and " " not in word else " ".join(map(rewrite, word.split()))
        return tuple(word.split())  # unlike a list, soon left alone by the garbage collector

    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]:
        pieces = list(map(self.pieces, words))
        after: list[str] = reduce(iadd, pieces, [])  # twice as fast as itertools.chain
        if steps is not None and after != words:
            steps.append(WordStep(self.position, words, after, pieces, self.rule))
        return after


class TextPass:
    def __init__(self, position: int, name: str, stage: TextStage, *, spaced: bool) -> None:
        self.spaced = spaced  # false after a stage of words, whether or not that changed any
        self.position = position
        self.name = name
        self.rules = stage.rules

    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]:
        text = words.text if self.spaced and isinstance(words, Spaced) else " ".join(words)
        for rule, function in self.rules:
            changed = self.call(function, text)
            if steps is not None and changed != text:
                # Shared words, since a trace may hold dozens of versions of a long text.
                before = steps[-1].after if steps else text.split()
                steps.append(TextStep(self.position, before, list(map(intern, changed.split())), rule))
            text = changed
        return split(text)

    def call(self, function: Callable[[str], str], text: str) -> str:
        try:
            changed = function(text)
        except InputError:
            raise
        except Exception as error:
            raise RuleError(f"The stage '{self.name}' failed on {text[:60]!r}: {error!r}") from error
        if not isinstance(changed, str):
            raise RuleError(f"The stage '{self.name}' must return text, not {type(changed).__name__}.")
        return changed


def make_passes(stages: Sequence[tuple[str, Stage]], *, fuse: bool) -> Iterator[Pass]:
    """Neighbouring span stages share a pass. With `fuse`, so do word stages, and their steps are one."""
    for _, group in groupby(enumerate(stages), lambda item: type(item[1][1])):
        run = [(position, stage) for position, (_, stage) in group]
        if spans := [(position, stage) for position, stage in run if isinstance(stage, SpanStage)]:
            yield from (
                SpanPass(spans[at : at + STAGES_PER_PASS]) for at in range(0, len(spans), STAGES_PER_PASS)
            )
        elif fuse and (word_stages := [stage for _, stage in run if isinstance(stage, WordStage)]):
            yield WordPass(run[-1][0], word_stages)
            continue
        for position, stage in run:
            if isinstance(stage, WordStage):
                yield WordPass(position, [stage])
            elif isinstance(stage, TextStage):
                spaced = position == 0 or isinstance(stages[position - 1][1], TextStage)
                yield TextPass(position, stages[position][0], stage, spaced=spaced)
