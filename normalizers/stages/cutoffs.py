"""Removes words that the speaker broke off, written with a final hyphen: "th- the"."""

import regex

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage
from normalizers.stages._words import bare, word_at

_CUT_OFF = regex.compile(r"[\"'(]*\p{L}[\p{L}']*-(?:[,.…]*)")


@stage("cutoffs")
def cutoffs() -> SpanStage:
    def edit(words: list[str], index: int) -> Edit | None:
        shared_ending = bare(word_at(words, index + 1)) in ("and", "or", "to") and "-" in bare(
            word_at(words, index + 2)
        )  # "short- and long-term"
        return None if shared_ending else Edit(index, index + 1, [], "cut-off word")

    return SpanStage(lambda word: bool(_CUT_OFF.fullmatch(word)), edit, triggers=())
