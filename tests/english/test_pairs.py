import json
from pathlib import Path

import pytest

import normalizers


def pairs(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if " | " in line and not line.startswith("# "))
    return [(first, other) for first, *others in rows for other in others]


def errors_both_ways(a, b, rules, unit="word"):
    return [normalizers.score(*sides, rules, unit=unit).errors for sides in ((a, b), (b, a))]


@pytest.mark.parametrize(("a", "b"), pairs("same.txt"))
def test_the_same_speech_scores_zero(en, a, b):
    assert errors_both_ways(a, b, en) == [0, 0]


@pytest.mark.parametrize(("a", "b"), pairs("differ.txt"))
def test_different_speech_is_charged(en, a, b):
    assert all(errors_both_ways(a, b, en))


@pytest.mark.parametrize(("name", "least"), [("public", 0.97), ("traps", 0.95), ("reports", 1)])
def test_shared_pairs(shared_data, name, least):
    rows = [json.loads(line) for line in (shared_data / "pairs" / f"{name}.jsonl").open(encoding="utf-8")]
    loaded = {name: normalizers.load(name) for name in ("en.yaml", "basic.yaml")}
    scored = {"same": [], "differ": []}
    for row in rows:
        rules = loaded[row.get("rules", "en.yaml")]
        scored[row["want"]].append(errors_both_ways(row["a"], row["b"], rules, row.get("unit", "word")))
    assert scored["same"].count([0, 0]) >= least * len(scored["same"])
    assert all(map(all, scored["differ"]))
