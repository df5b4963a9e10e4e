"""Applies stages to words. Plain and traced runs use the same passes; a trace only keeps their steps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, compress, count, groupby
from typing import Protocol

from normalizers.errors import InputError, RuleError
from normalizers.memo import Memo
from normalizers.pipeline.stage import Edit, SpanStage, Stage, TextStage, WordStage
from normalizers.pipeline.steps import EditStep, Step, TextStep, WordStep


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
        self.stages = stages
        self.pieces = Memo(self.rewrite).__getitem__

    def rewrite(self, word: str) -> list[str]:
        pieces = [word]
        for stage in self.stages:
            pieces = " ".join(map(stage.rewrite, pieces)).split()
        return [word] if pieces == [word] else pieces  # the same object compares faster later

    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]:
        pieces = list(map(self.pieces, words))
        after = list(chain.from_iterable(pieces))
        if steps is not None and after != words:
            steps.append(WordStep(self.position, words, after, pieces, self.stages[-1].rule))
        return after


class SpanPass:
    def __init__(self, position: int, stage: SpanStage) -> None:
        self.position = position
        self.edit = stage.edit
        self.wants = Memo(stage.wants).__getitem__

    def __call__(self, words: list[str], steps: list[Step] | None) -> list[str]:
        if not any(map(self.wants, words)):
            return words
        edits: list[Edit] = []
        after: list[str] = []
        done = 0
        for index in compress(count(), map(self.wants, words)):
            if index >= done and (edit := self.edit(words, index)) and edit.start >= done:
                after += words[done : edit.start]
                after += edit.words
                done = edit.end
                edits.append(edit)
        if not edits:
            return words
        after += words[done:]
        if steps is not None:
            steps.append(EditStep(self.position, words, after, edits))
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
                steps.append(TextStep(self.position, text.split(), changed.split(), rule))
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
    """One pass for each stage or, with `fuse`, for each run of word stages."""
    numbered = enumerate(stages)
    for _, group in groupby(numbered, lambda item: -1 if fuse and type(item[1][1]) is WordStage else item[0]):
        run = list(group)
        position, (name, stage) = run[-1]
        if isinstance(stage, SpanStage):
            yield SpanPass(position, stage)
        elif isinstance(stage, TextStage):
            spaced = position == 0 or isinstance(stages[position - 1][1], TextStage)
            yield TextPass(position, name, stage, spaced=spaced)
        else:
            yield WordPass(position, [member for _, (_, member) in run if isinstance(member, WordStage)])
