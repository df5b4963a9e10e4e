import random
import re
import shutil
import subprocess

import pytest

import normalizers

LETTERS = {"hit": "C", "substitution": "S", "deletion": "D", "insertion": "I"}
needs_sclite = pytest.mark.skipif(not shutil.which("sctk"), reason="needs Debian's sctk")


def ours(references, hypotheses):
    utterances = normalizers.score(references, hypotheses, "none", "sclite").utterances
    return ["".join(LETTERS[word.kind] for word in utterance.alignment) for utterance in utterances]


def theirs(references, hypotheses, folder):
    for name, texts in (("ref", references), ("hyp", hypotheses)):
        (folder / name).write_text("".join(f"{text} (s_{at:06})\n" for at, text in enumerate(texts)))
    command = [
        "sctk",
        "sclite",
        "-r",
        "ref",
        "trn",
        "-h",
        "hyp",
        "trn",
        "-i",
        "spu_id",
        "-o",
        "sgml",
        "stdout",
    ]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    paths = sorted(re.findall(r'<PATH id="\((s_\d+)\)"[^>]*>\n(.*?)\n?</PATH>', output, re.S))
    return ["".join(step[0] for step in path.split(":") if step) for _, path in paths]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "path"),
    [
        ("no no", "no", "DC"),
        ("red blue", "blue red", "DCI"),
        ("a b c", "c d e", "SSS"),
        ("a b c d e", "x y z a b", "IIICCDDD"),
        ("", "a b", "II"),
        ("a b", "", "DD"),
    ],
)
def test_ties_break_as_in_sclite(reference, hypothesis, path):
    assert ours([reference], [hypothesis]) == [path]


@needs_sclite
def test_random_alignments_equal_sclites(tmp_path):
    rng = random.Random(0)
    sides = [[" ".join(rng.choices("abcd", k=rng.randint(1, 20))) for _ in range(1500)] for _ in range(2)]
    assert ours(*sides) == theirs(*sides, tmp_path)


@needs_sclite
def test_real_alignments_equal_sclites(shared_data, tmp_path):
    truth = normalizers.read(shared_data / "crowdspeech" / "truth.tsv").texts
    lines = (shared_data / "crowdspeech" / "crowd.tsv").read_text(encoding="utf-8").splitlines()[1::10]
    pairs = [(truth[line.split("\t")[0]], line.split("\t")[-1]) for line in lines]
    sides = [[re.sub("[^a-z' ]", " ", text.lower()) for text in side] for side in zip(*pairs, strict=True)]
    assert ours(*sides) == theirs(*sides, tmp_path)


def test_a_table_too_large_is_refused():
    with pytest.raises(normalizers.InputError, match="40,000"):
        normalizers.score("a " * 50_000, "b " * 50_000, "none", "sclite")
