"""Counts pairs of spans in bounded memory, keeping the first example of each."""

from dataclasses import dataclass
from typing import TypeAlias

from normalizers.analysis.attribution.segments import Stretch
from normalizers.analysis.scorer import AlignedPair
from normalizers.pipeline.trace import Trace
from normalizers.scoring.units import as_text

MAX_SPANS = 50_000
CONTEXT = 3  # words on each side of an example
Spans: TypeAlias = tuple[str, str]  # of the reference and of the hypothesis


@dataclass(frozen=True)
class Occurrence:
    """The texts as they were written, with a few words around."""

    id: str
    reference: str
    hypothesis: str


@dataclass(frozen=True)
class SpanCount:
    reference: str  # normalized; empty for an insertion
    hypothesis: str
    count: int
    errors: int  # in all of its occurrences together
    example: Occurrence


class SpanCounts:
    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._found: dict[Spans, tuple[int, int, Occurrence]] = {}
        self.errors = 0  # exact, whatever was forgotten

    def add(self, name: str, pair: AlignedPair, where: Stretch, errors: int) -> None:
        sides = (pair.reference, where.reference), (pair.hypothesis, where.hypothesis)
        said, heard = (as_text(trace.words[span], self._unit) for trace, span in sides)
        known = self._found.get((said, heard))
        example = known[2] if known else Occurrence(name, *(_in_context(*side) for side in sides))
        self._count((said, heard), 1, errors, example)
        self.errors += errors

    def update(self, other: "SpanCounts") -> None:
        for spans, found in other._found.items():
            self._count(spans, *found)
        self.errors += other.errors
        if len(self._found) > 2 * MAX_SPANS:
            self._found = {spans: self._found[spans] for spans in self._ranked()[:MAX_SPANS]}

    def commonest(self, limit: int | None = None) -> tuple[SpanCount, ...]:
        return tuple(SpanCount(*(spans + self._found[spans])) for spans in self._ranked()[:limit])

    def _count(self, spans: Spans, count: int, errors: int, example: Occurrence) -> None:
        old_count, old_errors, example = self._found.get(spans, (0, 0, example))
        self._found[spans] = old_count + count, old_errors + errors, example

    def _ranked(self) -> list[Spans]:
        return sorted(self._found, key=lambda spans: (-self._found[spans][0], spans))


def _in_context(trace: Trace, span: slice) -> str:
    first, last = trace.origin(span.start, span.stop)
    return " ".join(trace.source[max(0, first - CONTEXT) : last + CONTEXT])
