"""Replaces by regular expression, in the syntax of the `regex` package."""

import unicodedata
from collections.abc import Callable
from typing import Annotated, TypedDict

import regex as engine

from normalizers.errors import RuleError
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import TextStage

TIMEOUT_SECONDS = 2.0
SECONDS_PER_CHARACTER = 5e-6  # on top, so that a sound pattern passes on a long text
MAX_EXPANSION = 100_000

# An escape or a class, a count, a bracket, or any other character.
_TOKEN = engine.compile(r"(?s)\\[pPN]\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{(\d+)(?:,\d*)?\}|.")
_PRIVATE_USE = range(0xF0000, 0x110000)

_Rule = TypedDict("_Rule", {"pattern": str, "with": str})


def _check(rule: _Rule) -> None:
    pattern = rule["pattern"]
    if not pattern:
        raise ValueError("the pattern is empty. Put 'single quotes' around one that starts with # or &.")
    if "\b" in pattern:
        raise ValueError(r"in double quotes, \b is a backspace. Put 'single quotes' around the pattern.")
    if _unrolled_size(pattern) > MAX_EXPANSION:
        raise ValueError(f"the pattern repeats past the limit of {MAX_EXPANSION:,}. Use + or *.")
    try:
        compiled = engine.compile(pattern)
    except (engine.error, RecursionError, OverflowError) as error:
        raise ValueError(f"bad pattern: {error}. Put \\ before a character meant literally.") from error
    # A replacement is read only on a match, so try it on the same groups, empty.
    names = {number: f"?P<{name}>" for name, number in compiled.groupindex.items()}
    groups = "".join(f"({names.get(number, '')})" for number in range(1, compiled.groups + 1))
    try:
        engine.sub(groups, rule["with"], "")
    except (engine.error, IndexError) as error:
        raise ValueError(f"bad replacement: {error}. Name only groups that the pattern has.") from error


def _unrolled_size(pattern: str) -> int:
    """The engine unrolls counted repeats while it compiles, where no timeout applies."""
    groups = [0]  # the size so far of each open group
    last = 0
    for token in _TOKEN.finditer(pattern):
        if token[0] == "(":
            groups.append(0)
        elif token[0] == ")" and len(groups) > 1:
            last = groups.pop()
            groups[-1] += last
        elif token[1]:
            groups[-1] += last * max(0, int(token[1]) - 1)
        elif not token[0].isspace():
            last = 1
            groups[-1] += 1
    return sum(groups)


@stage("regex")
def regex(
    *,
    rules: list[Annotated[_Rule, _check]],
    ignore_case: bool = False,
    word_characters: str = "",
    python_unicode: bool = False,
) -> TextStage:
    r"""`word_characters`, the inside of a character class, sets what `\b` takes for a word."""
    word = f"[{word_characters}]"
    boundary = f"(?(?<={word})(?!{word})|(?={word}))" if word_characters else r"\b"

    def replacer(rule: _Rule) -> Callable[[str], str]:
        source = _TOKEN.sub(lambda token: boundary if token[0] == r"\b" else token[0], rule["pattern"])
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

        return _with_python_unicode(apply) if python_unicode else apply

    return TextStage([(rule["pattern"], replacer(rule)) for rule in rules])


def _with_python_unicode(apply: Callable[[str], str]) -> Callable[[str], str]:
    """The engine knows newer characters than Python. Private-use ones, of no class, stand in for them."""

    def hiding(text: str) -> str:
        if text.isascii() or text.isprintable():
            return apply(text)
        present = set(text)
        unknown = [ord(character) for character in present if unicodedata.category(character) == "Cn"]
        stand_ins = dict(
            zip(unknown, (code for code in _PRIVATE_USE if chr(code) not in present), strict=False)
        )
        if not stand_ins:
            return apply(text)
        return apply(text.translate(stand_ins)).translate({new: old for old, new in stand_ins.items()})

    return hiding
