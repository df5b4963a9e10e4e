"""WER by speaker, accent, noise or any other grouping of the utterances."""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from normalizers.analysis.corpus import named
from normalizers.analysis.scores import Score
from normalizers.analysis.sweep import common_scorer
from normalizers.analysis.uncertainty.bootstrap import SEED, Bootstrap, Sample
from normalizers.analysis.uncertainty.significance import FEW_UNITS, limits, utterance_sample
from normalizers.errors import InputError, InputWarning

MIN_WORDS = 100


@dataclass(frozen=True)
class GroupScore:
    name: str  # of the system
    wer: float | None
    errors: int
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Group:
    name: str | None  # None holds the utterances that have no group
    utterances: int
    reference_words: int
    too_small: bool
    systems: tuple[GroupScore, ...]
    ranking: tuple[str, ...]  # the best system first


@dataclass(frozen=True)
class Gap:
    """One system's best and worst group."""

    system: str
    best: str
    worst: str
    ratio: float | None  # None where the best has no errors
    too_small: bool  # fewer than two groups were large enough, so all were compared


@dataclass(frozen=True)
class RankingChange:
    """In this group `better` beats `worse`, and over all utterances it is the other way round."""

    group: str
    better: str
    worse: str
    clear: bool  # the group is large enough, and the paired interval of the difference leaves out zero


@dataclass(frozen=True)
class Groups:
    ranking: tuple[str, ...]  # over all utterances
    ungrouped: int
    groups: tuple[Group, ...]  # by name
    gaps: tuple[Gap, ...]  # empty unless two groups have words
    ranking_changes: tuple[RankingChange, ...]


def by_group(
    scores: Sequence[Score],
    groups: Mapping[str, str],
    *,
    min_utterances: int = FEW_UNITS,
    min_words: int = MIN_WORDS,
    seed: int = SEED,
) -> Groups:
    """`groups` maps id to group, and the scores come from one call of `score_systems`."""
    members = _members(scores, groups)
    samples = {score.name: np.array(utterance_sample(score)) for score in scores}
    overall = {score.name: score.errors for score in scores}
    results: list[Group] = []
    changes: list[RankingChange] = []
    for name in sorted(members, key=lambda name: (name is None, name)):
        own = {system: Sample(*sample[:, members[name]]) for system, sample in samples.items()}
        errors = {system: int(np.sum(sample.errors)) for system, sample in own.items()}
        size, words = len(members[name]), int(np.sum(own[scores[0].name].words))
        bootstrap = Bootstrap(size, seed)
        systems = tuple(
            GroupScore(system, count / words if words else None, count, *limits(bootstrap.rate(own[system])))
            for system, count in errors.items()
        )
        too_small = size < min_utterances or words < min_words
        results.append(Group(name, size, words, too_small, systems, _ranking(errors)))
        for better, worse in permutations(own, 2):
            if name is not None and errors[better] < errors[worse] and overall[better] > overall[worse]:
                lead = bootstrap.difference(own[better], own[worse])
                changes.append(
                    RankingChange(name, better, worse, bool(lead and lead.low > 0 and not too_small))
                )
    gaps = tuple(_gaps(results, list(overall)))
    return Groups(_ranking(overall), len(members.get(None, ())), tuple(results), gaps, tuple(changes))


def _members(scores: Sequence[Score], groups: Mapping[str, str]) -> dict[str | None, list[int]]:
    common_scorer(scores)
    if not isinstance(groups, Mapping):
        raise InputError("Give the groups as a mapping of id to group.")
    ids = scores[0].corpus.ids
    members: dict[str | None, list[int]] = defaultdict(list)
    for at, utterance in enumerate(ids):
        name = groups.get(utterance)
        members[None if name is None else str(name).strip() or None].append(at)
    if absent := [ids[at] for at in members.get(None, ())]:
        message = f"No group is given for {named(absent)}."
        if len(absent) == len(ids):
            raise InputError(f"{message} That is all of them: check the ids and the column.")
        warnings.warn(f"{message} They are shown apart.", InputWarning, stacklevel=3)
    return members


def _ranking(errors: dict[str, int]) -> tuple[str, ...]:
    return tuple(sorted(errors, key=errors.__getitem__))


def _gaps(groups: list[Group], systems: list[str]) -> Iterator[Gap]:
    rated = {group.name: group for group in groups if group.name is not None and group.reference_words}
    large = {name: group for name, group in rated.items() if not group.too_small}
    compared = large if len(large) > 1 else rated
    for at, system in enumerate(systems if len(compared) > 1 else ()):
        rates = sorted((group.systems[at].wer or 0.0, name) for name, group in compared.items())
        (lowest, best), (highest, worst) = rates[0], rates[-1]
        yield Gap(system, best, worst, highest / lowest if lowest else None, len(large) < 2)
