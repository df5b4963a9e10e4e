import pytest

import normalizers
from normalizers import InputError, InputWarning
from normalizers.analysis.risks.groups import Gap, RankingChange, by_group

GROUPS = {f"{name}{at}": name for name, size in (("us", 20), ("uk", 12), ("za", 2)) for at in range(size)}


def scores(**systems):
    """Each system's errors in an utterance of ten words, by group; every other utterance has one more."""
    texts = {
        name: {key: "a " * (10 - errors[group] - at % 2) for at, (key, group) in enumerate(GROUPS.items())}
        for name, errors in systems.items()
    }
    return normalizers.score_systems(dict.fromkeys(GROUPS, "a " * 10), texts, "none")


SCORES = scores(one={"us": 0, "uk": 3, "za": 8}, two={"us": 3, "uk": 2, "za": 7})


def test_size_wer_and_interval_of_each_group():
    uk, us, za = by_group(SCORES, GROUPS).groups
    assert (uk.name, uk.utterances, uk.reference_words, uk.ranking) == ("uk", 12, 120, ("two", "one"))
    assert uk.systems[0].low < uk.systems[0].wer == 0.35 < uk.systems[0].high
    assert [group.too_small for group in (uk, us, za)] == [False, False, True]


def test_small_groups_decide_neither_the_ratio_nor_a_clear_change():
    result = by_group(SCORES, GROUPS)
    assert result.ranking == ("one", "two")
    assert result.gaps[0] == Gap("one", "us", "uk", pytest.approx(7), too_small=False)
    assert result.ranking_changes == (
        RankingChange("uk", "two", "one", True),
        RankingChange("za", "two", "one", False),
    )


def test_where_all_groups_are_small_the_ratio_is_marked():
    gap = by_group(SCORES, GROUPS, min_utterances=50).gaps[0]
    assert gap == Gap("one", "us", "za", pytest.approx(17), too_small=True)


def test_ids_without_a_group_still_add_up():
    with pytest.warns(InputWarning, match="No group is given for 33 ids"):
        result = by_group(SCORES, {"us0": "us", "us1": " ", "other": "uk"})
    assert [group.name for group in result.groups] == ["us", None]
    assert (result.ungrouped, result.gaps, result.groups[0].systems[0].low) == (33, (), None)
    assert sum(group.systems[0].errors for group in result.groups) == SCORES[0].errors


def test_groups_without_words_or_errors():
    score = normalizers.score(["", "a", "a"], ["x", "a", "b"], "none")
    result = by_group([score], {"1": "silent", "2": "right", "3": "wrong"})
    assert [group.systems[0].wer for group in result.groups] == [0, None, 1]
    assert (result.gaps[0].worst, result.gaps[0].ratio) == ("wrong", None)


def test_a_table_of_other_ids_is_refused():
    with pytest.raises(InputError, match="all of them"):
        by_group(SCORES, {"other": "uk"})
