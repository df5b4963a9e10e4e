"""Time and peak memory on large and hostile inputs.

python benchmarks/scale.py DATA

Takes about ten minutes, and needs a Unix.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from peers import last_column

HOSTILE = {
    "a 5,000-digit number": ("1234567890" * 500, "1234567890" * 499 + "7"),
    "20,000 number words": ("one hundred twenty three " * 5000, "a hundred and twenty " * 5000),
    "50,000 unclosed brackets": ("[ " * 50_000, "<a " * 50_000),
}


def measure(title: str, *arguments: object) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "normalizers", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    print(
        f"{title:46} {seconds:7.1f} s {usage.ru_maxrss / 1024:6.0f} MB{' FAILED' * bool(status)}", flush=True
    )
    return seconds


def utterances(data: Path) -> Iterator[tuple[str, str]]:
    """Endless pairs of crowd transcripts of one clip. A new number in each keeps any text from repeating."""
    rng, texts = random.Random(0), last_column(data / "crowdspeech" / "crowd.tsv")
    while True:
        at, number = rng.randrange(len(texts) // 7) * 7, rng.randrange(10**6)
        yield f"{texts[at]} {number}", f"{texts[at + 1]} {number}"


def write_pair(folder: Path, pairs: Iterator[tuple[str, str]]) -> tuple[Path, Path]:
    paths = folder / "reference.tsv", folder / "hypothesis.tsv"
    with paths[0].open("w", encoding="utf-8") as left, paths[1].open("w", encoding="utf-8") as right:
        for file in (left, right):
            file.write("id\ttext\n")
        for at, texts in enumerate(pairs):
            for file, text in zip((left, right), texts, strict=True):
                file.write(f"u{at}\t{text}\n")
    return paths


def main(data: Path, folder: Path) -> None:
    for title, pair in HOSTILE.items():
        measure(f"score, {title}", "score", *write_pair(folder, iter([pair])))
    calls = [" ".join(last_column(data / "earnings21" / f"{name}.tsv")).split() for name in ("ref", "amazon")]
    for size, align in ((10_000, "sclite"), (100_000, "levenshtein")):
        pair = tuple(" ".join((words * 2)[:size]) for words in calls)
        files = write_pair(folder, iter([pair]))
        measure(f"score, one call of {size:,} words, {align}", "score", *files, "--align", align)
    small, large = (
        measure(f"score, {count:,} utterances", "score", *write_pair(folder, islice(utterances(data), count)))
        for count in (100_000, 1_000_000)
    )
    print(f"Ten times the input takes {large / small:.1f} times as long.")
    with (folder / "lines.txt").open("w", encoding="utf-8") as file:
        words = 0
        for text, _ in utterances(data):
            words += len(text.split())
            file.write(f"{text}\n")
            if words >= 50_000_000:
                break
    measure("normalize, 50 million words", folder / "lines.txt")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
