"""ctm: one timed word on each line."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from normalizers.errors import first_few
from normalizers.formats.source import Source, doubt, fault, read_lines
from normalizers.formats.transcript import Loaded, Side, by_id, joined
from normalizers.formats.trn import NO_ALTERNATIONS

Track: TypeAlias = tuple[str, str]  # a recording and its channel
SPACES = re.compile(r"[ \t]+")  # a no-break space is part of a word
CONFIDENCE = re.compile(r"[-+.,\de]+|<?na>?|nan|null|none", re.IGNORECASE)


class Word(NamedTuple):
    begin: float
    middle: float
    text: str


def load(source: Source, side: Side) -> list[Loaded]:
    """One text for each recording, or for each channel of a recording that has several."""
    tracks = read_words(source)
    channels = Counter(recording for recording, _ in tracks)
    ids = [track[0] if channels[track[0]] == 1 else "-".join(track) for track in tracks]
    texts = (joined(word.text for word in words) for words in tracks.values())
    return [Loaded(source, by_id(source, ids, texts))]


def read_words(source: Source) -> Mapping[Track, list[Word]]:
    tracks: dict[Track, list[Word]] = {}
    spellings: dict[Track, Track] = {}
    odd_lines = []
    for number, line in enumerate(read_lines(source), 1):
        if is_comment(line):
            continue
        fields = SPACES.split(line.strip())
        if len(fields) < 5:
            raise fault(source, number, "a ctm line holds: file channel begin duration word [confidence]")
        recording, channel, start, duration, word, *rest = fields
        if word.upper() in ("<ALT_BEGIN>", "<ALT>", "<ALT_END>"):
            raise fault(source, number, NO_ALTERNATIONS.replace("{ a / b }", "<ALT_BEGIN>"))
        if rest and not CONFIDENCE.fullmatch(rest[0]):
            odd_lines.append(number)
        begin = seconds(source, number, start)
        track = spellings.setdefault(caseless((recording, channel)), (recording, channel))
        tracks.setdefault(track, []).append(Word(begin, begin + seconds(source, number, duration) / 2, word))
    if odd_lines:
        doubt(f"{source}: a sixth field that is no confidence is left out on lines {first_few(odd_lines)}.")
    for words in tracks.values():
        words.sort(key=lambda word: word.begin)
    return tracks


def is_comment(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith(";;")


def caseless(track: Track) -> Track:
    return track[0].lower(), track[1].lower()


def seconds(source: Source, number: int, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise fault(source, number, f"{first_few([text])} should be a time in seconds, such as 1.50.")
    return value
