"""A range for a recognizer's WER when no transcript is the truth."""

import warnings
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from normalizers.analysis.annotators.annotations import Annotations, by_utterance
from normalizers.analysis.corpus import Corpus, named
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import score_corpus
from normalizers.errors import InputError, InputWarning
from normalizers.pipeline.rules import DEFAULT_RULES, RulesLike, load
from normalizers.scoring.counts import Counts

MIN_WORDS = 300
THOROUGH_SHARE = 0.25  # of the correctors with enough words; the single highest rate is mostly luck


@dataclass(frozen=True)
class AnnotatorRate:
    """The recognizer's WER with one person's transcripts as the reference."""

    name: str
    utterances: int
    errors: int
    reference_words: int
    wer: float | None
    used: bool  # whether this end of the range rests on it


@dataclass(frozen=True)
class Bounds:
    """An estimate, not a confidence interval."""

    lower: float
    upper: float
    crossed: bool
    signature: str
    min_words: int
    scratch: tuple[AnnotatorRate, ...]  # both from the highest rate down
    corrected: tuple[AnnotatorRate, ...]


def bounds(
    hypothesis: Mapping[str, str],
    scratch: Annotations,
    corrected: Annotations,
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
    min_words: int = MIN_WORDS,
) -> Bounds:
    """`scratch` was typed without seeing the hypothesis, and `corrected` by editing it."""
    if not isinstance(hypothesis, Mapping):
        raise InputError("The hypothesis needs ids, to be paired with the two tables.")
    scorer = Scorer(load(rules), align, unit)
    writers = _by_annotator(hypothesis, scratch, "The scratch table", scorer)
    correctors = _by_annotator(hypothesis, corrected, "The corrected table", scorer)
    thorough = _most_thorough(correctors, min_words)
    lower, upper = _pooled(correctors, thorough), _pooled(writers, list(writers))
    if lower > upper:
        warnings.warn(
            f"The ends cross: the lower is {lower:.1%} and the upper {upper:.1%}. The tables may be swapped, "
            "cover different audio or follow different conventions, or they hold too few words.",
            InputWarning,
            stacklevel=2,
        )
    rates = _rates(writers, list(writers)), _rates(correctors, thorough)
    return Bounds(lower, upper, lower > upper, scorer.signature, min_words, *rates)


def _by_annotator(
    hypothesis: Mapping[str, str], annotations: Annotations, label: str, scorer: Scorer
) -> dict[str, list[Counts]]:
    """The counts of each person's utterances, from the highest rate down."""
    table = by_utterance(annotations, label)
    if unknown := [utterance for utterance in table if utterance not in hypothesis]:
        raise InputError(f"{label} has {named(unknown)} that the hypothesis lacks. Correct the ids.")
    rows = [(utterance, name, text) for utterance, texts in table.items() for name, text in texts.items()]
    ids, names, references = zip(*rows, strict=True)
    (score,) = score_corpus(Corpus(ids, references, {"hypothesis": [hypothesis[key] for key in ids]}), scorer)
    if not score.reference_words:
        raise InputError(f"{label} has no words.")
    counts: dict[str, list[Counts]] = defaultdict(list)
    for name, utterance in zip(names, score.each_utterance(), strict=True):
        counts[name].append(utterance)
    return dict(sorted(counts.items(), key=lambda item: (-_pooled(counts, [item[0]]), item[0])))


def _most_thorough(correctors: dict[str, list[Counts]], min_words: int) -> list[str]:
    enough = [
        name for name, own in correctors.items() if sum(own, Counts()).reference_words >= max(1, min_words)
    ]
    if enough:
        return enough[: max(1, round(len(enough) * THOROUGH_SHARE))]
    message = f"No corrector has {min_words:,} words, so the most thorough cannot be told from the rest."
    warnings.warn(f"{message} The lower end is the rate of all together.", InputWarning, stacklevel=3)
    return list(correctors)


def _pooled(counts: dict[str, list[Counts]], names: list[str]) -> float:
    return sum((one for name in names for one in counts[name]), Counts()).wer or 0.0


def _rates(counts: dict[str, list[Counts]], used: list[str]) -> tuple[AnnotatorRate, ...]:
    totals = {name: sum(own, Counts()) for name, own in counts.items()}
    return tuple(
        AnnotatorRate(name, len(counts[name]), total.errors, total.reference_words, total.wer, name in used)
        for name, total in totals.items()
    )
