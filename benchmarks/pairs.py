"""Equivalences matched and errors hidden, beside Whisper's normalizer.

python benchmarks/pairs.py DATA
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from peers import whisper_normalizer

import normalizers

Pair = dict[str, str]
load = cache(normalizers.load)


def errors(pair: Pair) -> list[int]:
    """With each side as the reference."""
    rules, unit = load(pair.get("rules", "en.yaml")), pair.get("unit", "word")
    return [normalizers.score(pair[a], pair[b], rules, unit=unit).errors for a, b in ("ab", "ba")]


def by_text(normalize: Callable[[str], str]) -> Callable[[Pair], list[int]]:
    return lambda pair: [normalize(pair["a"]).split() != normalize(pair["b"]).split()]


def report(title: str, pairs: list[Pair], judge: Callable[[Pair], list[int]]) -> None:
    same = [not any(judge(pair)) for pair in pairs if pair["want"] == "same"]
    hidden = [not all(judge(pair)) for pair in pairs if pair["want"] == "differ"]
    matched = f"{sum(same) / len(same):6.1%} of {len(same):3}"
    print(f"  {title:30} matched {matched}, hidden {sum(hidden):2} of {len(hidden)}")


def main(data: Path) -> None:
    for name in ("public", "traps", "reports"):
        pairs = list(
            map(json.loads, (data / "pairs" / f"{name}.jsonl").read_text("utf-8").strip().split("\n"))
        )
        english = [pair for pair in pairs if "rules" not in pair]
        print(name)
        if len(english) < len(pairs):
            report("scored, every language", pairs, errors)
        report("en.yaml, scored", english, errors)
        report("en.yaml, by the printed text", english, by_text(load("en.yaml")))
        report("Whisper's normalizer", english, by_text(whisper_normalizer()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
