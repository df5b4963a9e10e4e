"""Plain lines: each line is an utterance, blank ones too."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from normalizers.formats.source import Source, doubt, read_lines
from normalizers.formats.transcript import Loaded, Side, line_numbers

LINES_LOOKED_AT = 50
LEADING_ID = re.compile(r"\s*(?=[^\s\d_]*[\d_])(\w[\w./:-]*)(?:\s|$)")
TRAILING_ID = re.compile(r"\((?=[^\s\d_()]*[\d_])([^\s()]+)\)\s*$")
OPENINGS = {
    "tsv": re.compile(r"id\t.*\btext\b", re.IGNORECASE),
    "csv": re.compile(r"id[,;].*\btext\b", re.IGNORECASE),
    "json": re.compile(r'\[?\s*\{\s*("|$)'),
    "vtt": re.compile(r"WEBVTT"),
    "srt": re.compile(r"\d+:\d+:[\d,.]+ --> "),
    "nlp": re.compile(r"token\|"),
}


def load(source: Source, side: Side) -> list[Loaded]:
    lines = list(texts(source))
    return [Loaded(source, dict(zip(line_numbers(len(lines)), lines, strict=True)), ids="positions")]


def texts(source: Source) -> Iterator[str]:
    lines = read_lines(source)
    first = []
    for line in islice(lines, LINES_LOOKED_AT):
        first.append(line[:200] + line[200:][-200:])
        yield line
    if source.format is None:
        _doubt_plainness(source, [line for line in first if line.strip()])
    yield from lines


def _doubt_plainness(source: Source, lines: Sequence[str]) -> None:
    signs = [
        (f"look like {name}", name) for name, start in OPENINGS.items() if any(map(start.match, lines[:2]))
    ]
    if _all_differ([LEADING_ID.match(line) for line in lines]) and any(line.split()[1:] for line in lines):
        signs.append(("seem to start with ids", "kaldi"))
    if _all_differ([TRAILING_ID.search(line) for line in lines]):
        signs.append(("seem to end with ids", "trn"))
    if signs:
        sign, name = signs[0]
        doubt(
            f"{source} is read as plain text, but its lines {sign}. "
            f"If so, use --format {name}; if not, --format lines ends this warning."
        )


def _all_differ(ids: Sequence[re.Match[str] | None]) -> bool:
    return len(ids) > 1 and len({match[1] for match in ids if match}) == len(ids)
