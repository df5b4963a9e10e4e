"""How far annotators agree, and how accurate each is likely to be."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from normalizers.analysis.annotators.annotations import Annotations, by_utterance, in_units
from normalizers.analysis.annotators.voting import Vote
from normalizers.analysis.scorer import Scorer
from normalizers.errors import InputError
from normalizers.pipeline.rules import DEFAULT_RULES, RulesLike, load
from normalizers.pipeline.trace import Trace
from normalizers.scoring.counts import Counts
from normalizers.scoring.units import as_text


@dataclass(frozen=True)
class Annotator:
    name: str
    utterances: int  # those that someone else transcribed too; both rates rest on them
    disagreement: float | None
    estimated_wer: float | None
    words: int  # in the consensus of the others
    transcribed: int  # all utterances, shared or not


@dataclass(frozen=True)
class Agreement:
    signature: str
    disagreement: float
    estimated_wer: float | None
    utterances: int  # those with two annotators or more
    transcribed: int
    annotators: tuple[Annotator, ...]  # the most accurate first


def agree(
    annotations: Annotations,
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
) -> Agreement:
    """Each annotation is an id, an annotator and a text."""
    scorer = Scorer(load(rules), align, unit)
    table = by_utterance(annotations)
    if all(len(texts) == 1 for texts in table.values()):
        raise InputError("No id has two annotators, so there is nothing to compare. Check that ids repeat.")
    vote = Vote(in_units(table, scorer))
    overall: list[float] = []
    transcribed: dict[str, int] = defaultdict(int)
    distances: dict[str, list[float]] = defaultdict(list)
    counts: dict[str, Counts] = defaultdict(Counts)
    for utterance, texts in table.items():
        for name in texts:
            transcribed[name] += 1
        if len(texts) == 1:
            continue
        traces = {name: scorer.rules.trace(text) for name, text in texts.items()}
        own = _mean_distances(traces, scorer)
        overall.append(fmean(own.values()))
        for name, trace in traces.items():
            distances[name].append(own[name])
            # One other transcript is its own consensus, and keeps its readings.
            others = [other for key, other in traces.items() if key != name]
            reference = others[0] if len(others) == 1 else _as_trace(vote.words(utterance, name), unit)
            counts[name] += Counts(*scorer.alignment(reference, trace).tally())
    annotators = [
        Annotator(
            name,
            len(distances[name]),
            fmean(distances[name]) if distances[name] else None,
            counts[name].wer,
            counts[name].reference_words,
            total,
        )
        for name, total in transcribed.items()
    ]
    annotators.sort(key=lambda one: (one.estimated_wer is None, one.estimated_wer, one.name))
    wer = sum(counts.values(), Counts()).wer
    return Agreement(scorer.signature, fmean(overall), wer, len(overall), len(table), tuple(annotators))


def _mean_distances(traces: dict[str, Trace], scorer: Scorer) -> dict[str, float]:
    """Each annotator's normalized WER against the others. Two empty transcripts agree."""
    totals = dict.fromkeys(traces, 0.0)
    for (name, trace), (other_name, other) in combinations(traces.items(), 2):
        if trace.words != other.words:
            alignment = scorer.alignment(trace, other)
            longer = max(len(alignment.reference), len(alignment.hypothesis))
            rate = min(1.0, len(alignment.ops) / longer)  # sclite's edits are not always the fewest
            totals[name] += rate
            totals[other_name] += rate
    return {name: total / (len(traces) - 1) for name, total in totals.items()}


def _as_trace(units: list[str], unit: str) -> Trace:
    """The words are normalized already, and a second pass of some rules would change them."""
    words = as_text(units, unit).split()
    return Trace(words, words, [], lambda _: str.split)
