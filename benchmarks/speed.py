"""Speed beside the peers, in one run.

python benchmarks/speed.py DATA [ROUNDS]

Each measurement is a fresh process, so caches are cold. Rounds alternate between us and the peer, and the
fastest of each is kept, since noise only ever adds time.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from peers import SYSTEMS, last_column, whisper_normalizer

PYTHON = sys.executable
NORMALIZE = [PYTHON, "-m", "normalizers"]


def texts(data: Path, corpus: str) -> list[str]:
    files = {
        "one reference": ["earnings21/ref.tsv"],
        "calls": [f"earnings21/{name}.tsv" for name in ("ref", *SYSTEMS)],
        "short": ["crowdspeech/crowd.tsv"],
    }[corpus]
    return list(dict.fromkeys(text for name in files for text in last_column(data / name)))


def pairs(data: Path, corpus: str) -> tuple[list[str], list[str]]:
    if corpus == "calls":
        return last_column(data / "earnings21/ref.tsv"), last_column(data / "earnings21/amazon.tsv")
    rows = [line.split("\t") for line in (data / "crowdspeech/crowd.tsv").read_text("utf-8").splitlines()[1:]]
    first = {row[0]: row[-1] for row in reversed(rows) if row[-1].strip()}
    last = {row[0]: row[-1] for row in rows}
    return list(first.values()), [last[clip] for clip in first]


def prepared(data: Path, work: str, corpus: str) -> Callable[[], object]:
    """Imports and files are left out of the time. For `none`, loading the rules is in it."""
    import jiwer

    import normalizers

    if work in ("en", "whisper"):
        normalize, lines = (
            normalizers.load("en") if work == "en" else whisper_normalizer(),
            texts(data, corpus),
        )
        return lambda: list(map(normalize, lines))
    score, (reference, hypothesis) = normalizers.score, pairs(data, corpus)
    if work == "none":
        return lambda: score(reference, hypothesis, "none").wer
    return lambda: jiwer.process_words(reference, hypothesis).wer


def inside(data: Path, work: str, corpus: str) -> float:
    return float(subprocess.check_output([PYTHON, __file__, str(data), "--once", work, corpus]))


def whole(*command: object, stdin: bytes = b"") -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), input=stdin, capture_output=True, check=True)
    return time.perf_counter() - start


def main(data: Path, rounds: int) -> None:
    def report(title: str, ours: Callable[[], float], peer: Callable[[], float]) -> tuple[float, float]:
        own, other = map(min, zip(*((ours(), peer()) for _ in range(rounds)), strict=True))
        print(f"{title:56} {own:6.3f} s {other:6.3f} s {other / own:6.2f}", flush=True)
        return own, other

    def library(title: str, ours: str, peer: str, corpus: str) -> None:
        report(f"{title}, {corpus}", lambda: inside(data, ours, corpus), lambda: inside(data, peer, corpus))

    print(f"{'':56} {'ours':>8} {'peer':>8} {'ratio':>6}")
    for corpus in ("calls", "one reference", "short"):
        library("en.yaml against Whisper's normalizer", "en", "whisper", corpus)
    for corpus in ("calls", "short"):
        library("none.yaml against jiwer", "none", "jiwer", corpus)
    files = [data / "earnings21" / f"{name}.tsv" for name in ("ref", *SYSTEMS)]
    score = [*NORMALIZE, "score", *files]
    peer = [PYTHON, Path(__file__).with_name("peers.py"), *files]
    report("score against Whisper's normalizer and jiwer", lambda: whole(*score), lambda: whole(*peer))
    report("score against score --stages", lambda: whole(*score), lambda: whole(*score, "--stages"))
    own, imports = report(
        "one line against importing yaml, regex and rapidfuzz",
        lambda: min(whole(*NORMALIZE, stdin=b"Dr. Lee paid $5.\n") for _ in range(5)),
        lambda: min(whole(PYTHON, "-c", "import yaml, regex, rapidfuzz") for _ in range(5)),
    )
    print(f"One line takes {own / (2 * imports + 0.1):.0%} of twice the imports plus 0.1 s.")


if __name__ == "__main__":
    if sys.argv[2:3] == ["--once"]:
        run = prepared(Path(sys.argv[1]), *sys.argv[3:])
        began = time.perf_counter()
        run()
        print(time.perf_counter() - began)
    else:
        with tempfile.TemporaryDirectory() as cache:  # compiled modules are kept, as in an installed package
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ["PYTHONPYCACHEPREFIX"] = cache
            main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 5)
