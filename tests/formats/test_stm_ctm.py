import random
import re
import shutil
import subprocess

import pytest

from normalizers.errors import InputWarning
from normalizers.formats import read_corpus


def random_files(rng, recordings):
    """Times on a coarse grid, so that midpoints often fall on segment ends; with gaps and overlaps."""
    stm, ctm = [], []
    for recording in range(recordings):
        for channel in "AB":
            for begin in sorted(rng.sample(range(60), rng.randint(1, 6))):
                text = "IGNORE_TIME_SEGMENT_IN_SCORING" if rng.random() < 0.15 else f"r{len(stm)}"
                stm.append(
                    f"f{recording:04} {channel} s {begin / 10} {(begin + rng.randint(1, 20)) / 10} {text}\n"
                )
            for begin in sorted(rng.choices(range(80), k=rng.randint(1, 30))):
                ctm.append(
                    f"F{recording:04} {channel.lower()} {begin / 10} {rng.randrange(5) / 5} h{len(ctm)}\n"
                )
    return "".join(stm), "".join(ctm)


@pytest.mark.skipif(not shutil.which("sctk"), reason="needs sctk")
def test_words_go_to_the_segments_that_sclite_gives_them(saved):
    stm, ctm = random_files(random.Random(1), 300)
    reference, hypothesis = saved("r.stm", stm), saved("h.ctm", ctm)
    command = [
        "sctk",
        "sclite",
        "-r",
        reference.path,
        "stm",
        "-h",
        hypothesis.path,
        "ctm",
        "-o",
        "sgml",
        "stdout",
    ]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    paths = re.findall(r"<PATH [^>]*>(.*?)</PATH>", report, re.DOTALL)
    expected = {re.search(r'"(r\d+)"', path)[1]: " ".join(re.findall(r'"(h\d+)"', path)) for path in paths}
    left_out = ctm.count("\n") - len(" ".join(expected.values()).split())
    with pytest.warns(InputWarning, match=f"not scored: {left_out:,}"):
        truth, (system,) = read_corpus(reference, [hypothesis])
    assert {text: system.texts[key] for key, text in truth.texts.items()} == expected


def test_order_of_lines_does_not_matter(saved):
    stm, ctm = saved("r.stm", "c A s 2 4 b\nc A s 0 2 a"), saved("h.ctm", "c A 3 1 y\n\nc A 0 1 x")
    assert list(read_corpus(stm, [ctm])[1][0].texts.values()) == ["y", "x"]


def test_a_recording_on_one_side_is_left_for_the_scorer_to_name(saved):
    stm, ctm = saved("r.stm", "c A s 0 1 a\nd A s 0 1 b"), saved("h.ctm", "c A 0 1 a\nd 1 0 1 b")
    assert read_corpus(stm, [ctm])[1][0].texts == {"c-A-s-0.0-1.0": "a", "d-1": "b"}
