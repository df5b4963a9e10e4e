"""What each stage did to a text, and how two texts align."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from normalizers.analysis.scores import score
from normalizers.analysis.utterances import Utterance
from normalizers.pipeline.rules import DEFAULT_RULES, Rules, RulesLike, load
from normalizers.pipeline.trace import Trace
from normalizers.readings import main_phrases

READINGS_SHOWN = 6


@dataclass(frozen=True)
class Rewrite:
    rule: str
    before: str
    after: str


@dataclass(frozen=True)
class StageChange:
    stage: str
    text: str  # after the stage
    rewrites: tuple[Rewrite, ...]


@dataclass(frozen=True)
class WrittenForm:
    written: str
    readings: tuple[str, ...]  # the most different few; there are often more


@dataclass(frozen=True)
class ExplainedText:
    text: str
    normalized: str
    stages: tuple[StageChange, ...]  # those that changed it
    readings: tuple[WrittenForm, ...]


@dataclass(frozen=True)
class Explanation:
    signature: str
    texts: tuple[ExplainedText, ...]
    utterance: Utterance | None  # the first text as the reference of the second


def explain(
    text: str,
    other: str | None = None,
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
) -> Explanation:
    loaded = load(rules)
    if other is None:
        return Explanation(loaded.signature, (_explain(text, loaded),), None)
    result = score(text, other, loaded, align, unit=unit)
    return Explanation(
        result.signature, (_explain(text, loaded), _explain(other, loaded)), result.utterances[0]
    )


def _explain(text: str, rules: Rules) -> ExplainedText:
    trace = rules.trace(text, by_stage=True)
    readings = tuple(dict.fromkeys(_readings(trace))) if "readings" in rules.switches else ()
    return ExplainedText(text, " ".join(trace.words), tuple(_changes(trace, rules)), readings)


def _changes(trace: Trace, rules: Rules) -> Iterator[StageChange]:
    for position, group in groupby(trace.steps, lambda step: step.position):
        steps = list(group)
        rewrites = tuple(
            Rewrite(edit.rule, before, after)
            for step in steps
            for edit in step.edits
            if (before := " ".join(step.before[edit.start : edit.end])) != (after := " ".join(edit.words))
        )
        if rewrites:
            yield StageChange(rules.stages[position], " ".join(steps[-1].after), rewrites)


def _readings(trace: Trace) -> Iterator[WrittenForm]:
    for start, end, reading, _, finish in trace.spans:
        said = dict.fromkeys(" ".join(finish(phrase)) for phrase in main_phrases(reading))
        others = [phrase for phrase in said if phrase != " ".join(trace.words[start:end])]
        if others and start < end:
            yield WrittenForm(trace.original(start, end), tuple(others[:READINGS_SHOWN]))
