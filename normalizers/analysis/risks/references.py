"""The same systems against several references, to show how much of a result is the reference."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from normalizers.analysis.corpus import Texts, pair_up
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Score, score_corpus
from normalizers.errors import InputError
from normalizers.pipeline.rules import DEFAULT_RULES, RulesLike, load


@dataclass(frozen=True)
class ReferenceScore:
    reference: str
    wer: float | None
    errors: int
    reference_words: int


@dataclass(frozen=True)
class SystemSpread:
    name: str
    references: tuple[ReferenceScore, ...]
    lowest: float | None
    highest: float | None
    spread: float | None  # highest minus lowest


@dataclass(frozen=True)
class ReferenceSpread:
    signature: str
    utterances: int
    systems: tuple[SystemSpread, ...]
    ranking_changes: bool  # whether two systems swap places from one reference to another


def score_references(
    references: Mapping[str, Texts],
    systems: Mapping[str, Texts],
    rules: RulesLike = DEFAULT_RULES,
    align: str = "levenshtein",
    *,
    unit: str = "word",
    missing: str = "error",
) -> ReferenceSpread:
    """Both are given by name. Unless `missing` is "error", an id that one reference lacks is left out."""
    if len(references) < 2:
        raise InputError("A spread needs two references or more.")
    scorer = Scorer(load(rules), align, unit)
    first = next(iter(references.values()))
    # A reference that lacks an id is no evidence of silence, so it never counts as empty.
    shared = pair_up(first, references, "skip" if missing == "delete" else missing)
    corpus = pair_up(first, systems, missing)
    rows = {utterance: at for at, utterance in enumerate(shared.ids)}
    kept = [at for at, utterance in enumerate(corpus.ids) if utterance in rows]
    if not kept:
        raise InputError("No id is in every reference and every system.")
    ids = [corpus.ids[at] for at in kept]
    corpus = replace(corpus, ids=ids, systems={n: [t[at] for at in kept] for n, t in corpus.systems.items()})
    scores = [
        score_corpus(replace(corpus, references=[texts[rows[utterance]] for utterance in ids]), scorer)
        for texts in shared.systems.values()
    ]
    by_system = list(zip(*scores, strict=True))
    leads = ([a.errors - b.errors for a, b in zip(*two, strict=True)] for two in combinations(by_system, 2))
    spreads = tuple(_spread(dict(zip(references, own, strict=True))) for own in by_system)
    return ReferenceSpread(scorer.signature, len(ids), spreads, any(min(x) < 0 < max(x) for x in leads))


def _spread(scores: dict[str, Score]) -> SystemSpread:
    each = tuple(ReferenceScore(name, s.wer, s.errors, s.reference_words) for name, s in scores.items())
    name = next(iter(scores.values())).name
    if not (rates := [one.wer for one in each if one.wer is not None]):
        return SystemSpread(name, each, None, None, None)
    return SystemSpread(name, each, min(rates), max(rates), max(rates) - min(rates))
