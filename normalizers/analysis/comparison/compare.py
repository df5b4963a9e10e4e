"""The same systems under two rule files or more: what changed, why, and whether it matters."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from normalizers.analysis.comparison.error_changes import error_changes, moved_most
from normalizers.analysis.comparison.results import (
    Comparison,
    ConfigScores,
    Difference,
    RankingFlip,
    RuleChanges,
)
from normalizers.analysis.comparison.rule_differences import rule_differences
from normalizers.analysis.corpus import Texts, pair_up
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import Progress, Score, score_corpus
from normalizers.analysis.sweep import common_scorer, over_passes, wer_change
from normalizers.analysis.uncertainty.bootstrap import SEED, Bootstrap
from normalizers.analysis.uncertainty.significance import Units, assess, limits
from normalizers.errors import InputError
from normalizers.pipeline.rules import Rules, RulesLike, load

if TYPE_CHECKING:
    from concurrent.futures import Executor

EXAMPLES = 10
TOO_FEW = "A comparison needs a list of two rule files or more."


def compare(
    reference: Texts,
    systems: Mapping[str, Texts],
    rules: Sequence[RulesLike],
    align: str = "levenshtein",
    *,
    unit: str = "word",
    missing: str = "error",
    groups: Mapping[str, str] | None = None,
    resampling_unit: str | None = None,
    seed: int = SEED,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Comparison:
    """Score the systems, given by name, under each rule file, and compare the others with the first."""
    if isinstance(rules, str) or not isinstance(rules, Sequence) or len(rules) < 2:
        raise InputError(TOO_FEW)
    corpus = pair_up(reference, systems, missing)
    scorers = [Scorer(load(each), align, unit) for each in rules]
    progress = over_passes(progress, len(scorers) + 1)
    return compare_scores(
        [score_corpus(corpus, scorer, executor, progress) for scorer in scorers],
        executor,
        progress,
        paths=[each.name if isinstance(each, Rules) else str(each) for each in rules],
        groups=groups,
        resampling_unit=resampling_unit,
        seed=seed,
    )


def compare_scores(
    configs: Sequence[Sequence[Score]],
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    *,
    paths: Sequence[str] | None = None,
    groups: Mapping[str, str] | None = None,
    resampling_unit: str | None = None,
    seed: int = SEED,
) -> Comparison:
    """`configs` has the systems' scores under each rule file. `paths` label files of the same name."""
    _check(configs)
    units = Units(configs[0][0].corpus.ids, groups, resampling_unit)
    units.warn_if_few()
    bootstrap = Bootstrap(units.count, seed)
    first, *others = (
        ConfigScores(
            label, scores[0].signature, tuple(scores), _ranking(scores), assess(scores, units, bootstrap)
        )
        for label, scores in zip(_labels(configs, paths), configs, strict=True)
    )
    progress = over_passes(progress, len(others))
    return Comparison(
        (first, *others),
        tuple(row for b in others for row in _differences(first, b, units, bootstrap, executor, progress)),
        tuple(flip for b in others for flip in _flips(first, b)),
        tuple(RuleChanges(first.label, b.label, rule_differences(_rules(first), _rules(b))) for b in others),
    )


def _check(configs: Sequence[Sequence[Score]]) -> None:
    if len(configs) < 2:
        raise InputError(TOO_FEW)
    first, *others = (
        (
            common_scorer(scores).unit,
            [(s.name, s.corpus.references, s.corpus.systems[s.name]) for s in scores],
        )
        for scores in configs
    )
    if any(other != first for other in others):
        raise InputError("A comparison needs the same systems, texts and unit under each rule file.")


def _labels(configs: Sequence[Sequence[Score]], paths: Sequence[str] | None) -> list[str]:
    names = [scores[0].scorer.rules.name for scores in configs]
    names = [
        path if names.count(name) > 1 else name for name, path in zip(names, paths or names, strict=True)
    ]
    return [f"{name} #{at}" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]


def _rules(config: ConfigScores) -> Rules:
    return config.systems[0].scorer.rules


def _ranking(scores: Sequence[Score]) -> tuple[str, ...]:
    return tuple(score.name for score in sorted(scores, key=lambda score: score.errors))


def _differences(
    a: ConfigScores,
    b: ConfigScores,
    units: Units,
    bootstrap: Bootstrap,
    executor: "Executor | None",
    progress: Progress | None,
) -> Iterator[Difference]:
    changes = error_changes(a.systems, b.systems[0].scorer, executor, progress)
    for old, new, (removed, created) in zip(a.systems, b.systems, changes, strict=True):
        low, high = limits(bootstrap.difference(units.sample(old), units.sample(new)))
        yield Difference(
            system=old.name,
            a=a.label,
            b=b.label,
            delta=wer_change(old, new),
            low=low,
            high=high,
            wer_a=old.wer,
            wer_b=new.wer,
            reference_words_a=old.reference_words,
            reference_words_b=new.reference_words,
            errors_removed=removed.errors,
            errors_created=created.errors,
            removed=removed.commonest(EXAMPLES),
            created=created.commonest(EXAMPLES),
            moved_most=moved_most(old, new, EXAMPLES),
        )


def _flips(a: ConfigScores, b: ConfigScores) -> Iterator[RankingFlip]:
    # Under one rule file all systems have the same denominator, so their errors rank them.
    old, new = ({score.name: score.errors for score in config.systems} for config in (a, b))
    apart = [{frozenset((t.a, t.b)) for t in config.significance.pairs if t.better} for config in (a, b)]
    for ahead, behind in combinations(a.ranking, 2):
        if old[ahead] < old[behind] and new[ahead] > new[behind]:
            significant = all(frozenset((ahead, behind)) in pairs for pairs in apart)
            yield RankingFlip(a.label, b.label, ahead, behind, significant)
