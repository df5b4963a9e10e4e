"""stm: timed reference segments, and the words of a ctm that belong to each."""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from normalizers.errors import first_few
from normalizers.formats.ctm import Track, Word, caseless, is_comment, read_words, seconds
from normalizers.formats.reading import no_utterances
from normalizers.formats.source import Source, doubt, fault, read_lines
from normalizers.formats.transcript import Column, Loaded, Piece, Side, by_id, joined, unchanged
from normalizers.formats.trn import refuse_alternations

IGNORE = "ignore_time_segment_in_scoring"
DECLARATION = re.compile(r'\s*;;\s*LABEL\s+"([^"]*)"', re.IGNORECASE)
LABEL = re.compile(r"<([^<>\s,]*(?:,\s*[^<>\s,]*)*)>")
TAG = re.compile(r"[^\W\d]{3,}")  # <unk> and <noise>, unlike the labels <O>, <F0> and <NA>


class Segment(NamedTuple):
    recording: str
    channel: str
    speaker: str
    start: float
    end: float
    label: str
    text: str
    head: str  # the line up to the text

    @property
    def id(self) -> str:
        return f"{self.recording}-{self.channel}-{self.speaker}-{self.start}-{self.end}"

    @property
    def ignored(self) -> bool:
        return IGNORE in self.text.lower()


def load(source: Source, side: Side) -> list[Loaded]:
    return [scored_segments(source, read_segments(source))]


def pieces(source: Source) -> Iterator[Piece]:
    for item in _parsed(source):
        if isinstance(item, str):
            yield unchanged(item)
        elif item.ignored:
            yield unchanged(item.head + item.text)
        else:
            yield Piece([item.text], partial(lambda head, text: (head + text).rstrip(), item.head))


def read_segments(source: Source) -> list[Segment]:
    return [item for item in _parsed(source) if isinstance(item, Segment)]


def scored_segments(source: Source, segments: Sequence[Segment]) -> Loaded:
    scored = [segment for segment in segments if not segment.ignored]
    if not scored:
        raise no_utterances(source)
    ids = [segment.id for segment in scored]
    fields = ("recording", "channel", "speaker", "start", "end", "label")
    columns = {name: Column(ids, [getattr(segment, name) for segment in scored]) for name in fields}
    return Loaded(source, by_id(source, ids, (segment.text for segment in scored)), columns)


def assign(segments: Sequence[Segment], ctm: Source) -> Loaded:
    """The words of a ctm by segment. A recording on one side only shows as missing or extra ids."""
    tracks: dict[Track, list[Segment]] = {}
    for segment in sorted(segments, key=lambda segment: segment.start):
        tracks.setdefault(caseless((segment.recording, segment.channel)), []).append(segment)
    texts, extra, left_out = {}, {}, 0
    for track, words in read_words(ctm).items():
        if caseless(track) not in tracks:
            extra["-".join(track)] = joined(word.text for word in words)
            continue
        for segment, taken in _shares(tracks[caseless(track)], words):
            if segment.ignored:
                left_out += len(taken)
            else:
                texts[segment.id] = joined(word.text for word in taken)
    if not (texts or extra or left_out):
        raise no_utterances(ctm)
    if left_out:
        doubt(
            f"{ctm}: words in or just before a segment marked {IGNORE.upper()} are not scored: {left_out:,}."
        )
    return Loaded(ctm, {segment.id: texts[segment.id] for segment in segments if segment.id in texts} | extra)


def _shares(segments: Sequence[Segment], words: Sequence[Word]) -> Iterator[tuple[Segment, Sequence[Word]]]:
    ends = array("f", [segment.end for segment in segments[:-1]])  # sclite rounds them to 32 bits
    first = stop = 0
    for segment, end in zip(segments, ends, strict=False):
        while stop < len(words) and words[stop].middle < end:
            stop += 1
        yield segment, words[first:stop]
        first = stop
    yield segments[-1], words[first:]


def _parsed(source: Source) -> Iterator[Segment | str]:
    declared, tags = set[str](), set[str]()
    for number, line in enumerate(read_lines(source), 1):
        if is_comment(line):
            declared.update(name.lower() for name in DECLARATION.findall(line))
            yield line
            continue
        fields = line.split(None, 5)
        if len(fields) < 5:
            raise fault(source, number, "an stm line holds: file channel speaker begin end [<labels>] words")
        begin, end = (seconds(source, number, time) for time in fields[3:5])
        if end < begin:
            raise fault(source, number, "the segment ends before it begins. Give its end, not its duration.")
        head, label, text = fields[:5], "", joined(fields[5:])
        if match := LABEL.match(text):
            if TAG.fullmatch(match[1]) and match[1].lower() not in declared:
                tags.add(match[0])
            else:
                head, label, text = [*head, match[0]], match[1], text[match.end() :].lstrip()
        refuse_alternations(source, number, text)
        yield Segment(fields[0], fields[1], fields[2], begin, end, label, text, " ".join(head) + " ")
    if tags:
        doubt(
            f"{source}: {first_few(sorted(tags))} at the start of a segment is read as text; to sclite it "
            'is a label. To make it a label, declare it: ;; LABEL "name" "title" "description"'
        )
