"""Replaces by regular expression, in the syntax of the `regex` package."""

from collections.abc import Callable
from typing import Annotated, TypedDict

import regex as engine

from normalizers.errors import RuleError
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import TextStage

TIMEOUT_SECONDS = 2.0
SECONDS_PER_CHARACTER = 5e-6  # on top, so that a sound pattern passes on a long text
MAX_EXPANSION = 100_000

_COUNT = engine.compile(r"(?<!\\[pPNx])\{(\d+)(?:,\d*)?\}")

_Rule = TypedDict("_Rule", {"pattern": str, "with": str})


def _check(rule: _Rule) -> None:
    # The engine unrolls counted repeats while it compiles, where no timeout applies.
    size = 1
    for count in _COUNT.finditer(rule["pattern"]):
        nested = rule["pattern"][: count.start()].endswith(")")
        size = size * max(1, int(count[1])) if nested else max(size, int(count[1]))
    if size > MAX_EXPANSION:
        raise ValueError(f"the pattern repeats past the limit of {MAX_EXPANSION:,}. Use + or *.")
    try:
        engine.compile(rule["pattern"])
    except (engine.error, RecursionError, OverflowError) as error:
        raise ValueError(f"bad pattern: {error}. Put \\ before a character meant literally.") from error
    try:
        engine.compile(f"|(?:{rule['pattern']}\n)").sub(rule["with"], "")
    except (engine.error, IndexError) as error:
        raise ValueError(f"bad replacement: {error}. Name only groups that the pattern has.") from error


@stage("regex")
def regex(
    *, rules: list[Annotated[_Rule, _check]], ignore_case: bool = False, word_characters: str = ""
) -> TextStage:
    r"""`word_characters`, the inside of a character class, sets what `\b` takes for a word."""
    word = f"[{word_characters}]"
    boundary = f"(?:(?<={word})(?!{word})|(?<!{word})(?={word}))" if word_characters else r"\b"

    def replacer(rule: _Rule) -> Callable[[str], str]:
        source = engine.sub(r"\\.", lambda escape: boundary if escape[0] == r"\b" else escape[0], rule["pattern"])
        pattern = engine.compile(source, engine.IGNORECASE if ignore_case else 0)

        def apply(text: str) -> str:
            seconds = TIMEOUT_SECONDS + SECONDS_PER_CHARACTER * len(text)
            try:
                return pattern.sub(rule["with"], text, timeout=seconds)
            except TimeoutError as error:
                raise RuleError(
                    f"The pattern '{rule['pattern']}' passed its time limit of {seconds:.0f} seconds on "
                    f"{text[:40]!r}. Avoid nested repeats such as (a+)+."
                ) from error

        return apply

    return TextStage([(rule["pattern"], replacer(rule)) for rule in rules])
