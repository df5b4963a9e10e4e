import pytest

from normalizers import InputError, InputWarning
from normalizers.analysis.risks.references import score_references


def test_wer_against_each_and_the_spread():
    references = {"ann": "a b c d", "bob": "a b x y"}
    result = score_references(references, {"one": "a b c d", "two": "a b x z"}, "none")
    one, two = result.systems
    assert [(each.reference, each.wer) for each in one.references] == [("ann", 0), ("bob", 0.5)]
    assert (two.lowest, two.highest, two.spread) == (0.25, 0.5, 0.25)
    assert result.ranking_changes
    assert not score_references(references, {"one": "a b c d", "two": "q"}, "none").ranking_changes


def test_an_id_that_one_reference_lacks_is_never_scored_as_silence():
    references = {"ann": {"1": "a", "2": "b"}, "bob": {"2": "b"}}
    systems = {"one": {"2": "b", "1": "x"}}
    with pytest.raises(InputError, match="bob lacks 1 id"):
        score_references(references, systems, "none")
    with pytest.warns(InputWarning, match="left out"):
        result = score_references(references, systems, "none", missing="delete")
    assert (result.utterances, result.systems[0].highest) == (1, 0)


def test_one_reference_has_no_spread():
    with pytest.raises(InputError, match="two references"):
        score_references({"ann": "a"}, {"one": "a"}, "none")
