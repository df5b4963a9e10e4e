"""Removes non-speech tags such as [noise] and <unk>. Words in round brackets are speech."""

import re
from collections.abc import Sequence
from typing import Literal

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage


@stage("tags")
def tags(
    *, brackets: Sequence[Literal["[]", "<>", "{}", "()"]] = ("[]", "<>"), max_words: int = 12
) -> SpanStage:
    """A bracket that is not closed within `max_words` is left alone, so a stray one loses no speech."""
    if max_words < 1:
        raise ValueError("'max_words' must be 1 or more.")
    openers = frozenset(pair[0] for pair in brackets)
    closers = frozenset(pair[1] for pair in brackets)
    tag = re.compile("|".join(map(_pattern, brackets)))

    def edit(words: list[str], index: int) -> Edit | None:
        ahead = words[index : index + max_words]
        text = " ".join(ahead)
        if closers.isdisjoint(text):
            return None
        reach = len(ahead[0])
        for found in tag.finditer(text):
            if found.start() >= reach:
                break
            if found.end() > reach:
                reach = (text + " ").index(" ", found.end())
        kept, count = tag.subn(" ", text[:reach])
        return Edit(index, index + text.count(" ", 0, reach) + 1, kept.split(), "tag") if count else None

    return SpanStage(lambda word: not openers.isdisjoint(word), edit, triggers=())


def _pattern(pair: str) -> str:
    if pair == "<>":  # not a comparison, as in "x < 3 and y > 5" or "a<b and c>4"
        return r"<(?:[^\s<>\d][^\s<>]*|\d[\d.:]*)>|(?<!\w)<[^\W\d][^<>]*(?<! )>(?!\d)"
    opener, closer = map(re.escape, pair)
    return f"{opener}[^{opener}{closer}]*{closer}"
