"""SRT and WebVTT: the cues of a file are one recording."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from normalizers.formats.registry import format_of
from normalizers.formats.source import Source, doubt, fault, read_lines
from normalizers.formats.transcript import Loaded, Side, joined, one_recording

# Styling only: <unk> and <laugh> are transcript text, for the rules to decide on.
MARKUP = re.compile(
    r"</?(?:[biusc]|v|font|lang|ruby|span)(?:[\s.][^<>]*)?>|<rt>[^<>]*(?:</rt>)?|<[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
BREAK = re.compile(r"<br\s*/?>|\\N")
ENTITY = re.compile(r"&#?\w{1,8};")
TIMING = re.compile(r"\s*[\d:,.]+\s*-->")
NO_CUE = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)\b")
EXAMPLES = {"srt": "a number, then 00:00:01,500 --> 00:00:03,200", "vtt": "00:01.500 --> 00:03.200"}


def load(source: Source, side: Side) -> list[Loaded]:
    kind = format_of(source)
    numbered = [(number, line.strip()) for number, line in enumerate(read_lines(source), 1)]
    numbered = list(_without_padding(numbered))
    if not numbered:
        return []
    try:
        captions = webvtt.from_buffer([line for _, line in numbered], format=kind).captions
    except (MalformedFileError, MalformedCaptionError, ValueError):
        start = "WEBVTT, and a cue with " if kind == "vtt" else ""
        cause = f"this is not valid {kind}. The file should start with {start}{EXAMPLES[kind]}"
        raise fault(source, numbered[0][0], cause) from None
    kept = Counter(line for caption in captions for line in caption.lines)
    for number, line in _text_lines(numbered):  # the library passes over what it cannot read
        kept[line] -= 1
        if kept[line] < 0:
            raise fault(source, number, f"this text is in no valid cue. A cue starts with {EXAMPLES[kind]}")
    cues = [caption.lines for caption in captions if caption.lines]
    if sum(_words(a[-1:]) == _words(b[:1]) for a, b in pairwise(cues) if len(a + b) > 2) > len(cues) / 2:
        doubt(
            f"{source}: most cues repeat the line before them, as rolling captions do. Each repeat is scored."
        )
    return [one_recording(source, _without_highlights(cues))] if cues else []


def _without_padding(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Blank lines at the top, or between a timing line and its text, would hide that text."""
    previous = None
    for position, (number, line) in enumerate(lines):
        if not line:
            following = [text for _, text in lines[position + 1 : position + 3]]
            in_cue = previous and TIMING.match(previous) and following[:1] != [""]
            if previous is None or (
                in_cue and not any(TIMING.match(t) or NO_CUE.match(t) for t in following)
            ):
                continue
        previous = line
        yield number, line


def _text_lines(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    for filled, group in groupby(lines, lambda item: bool(item[1])):
        block = list(group)
        if filled and (not NO_CUE.match(block[0][1]) or any(TIMING.match(line) for _, line in block[1:2])):
            for (number, line), (_, following) in pairwise([*block, (0, "")]):
                is_cue_id = TIMING.match(following) and (number == block[0][0] or line.isdigit())
                if not (TIMING.match(line) or is_cue_id or (len(block) == 1 and line.isdigit())):
                    yield number, line


def _without_highlights(cues: Sequence[Sequence[str]]) -> Iterator[str]:
    """Whisper's highlight_words shows a cue again for each word, with the underline moving on."""
    for text, group in groupby(cues, _words):
        marks = [" ".join(lines).find("<u>") for lines in group]
        underlined = [mark for mark in marks if mark >= 0]
        restarts = sum(after <= before for before, after in pairwise(underlined))
        yield from [text] * (restarts + 1 if underlined else len(marks))


def _words(lines: Sequence[str]) -> str:
    text = MARKUP.sub("", BREAK.sub(" ", joined(lines)))
    return " ".join(ENTITY.sub(lambda entity: html.unescape(entity[0]), text).split())
