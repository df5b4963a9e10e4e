"""How often `bounds` holds a recognizer's true WER, in a simulation on CrowdSpeech.

python benchmarks/bounds.py DATA [TRIALS]

In each clip one crowd transcript plays the recognizer and another is the transcript from scratch.
Simulated correctors fix each run of errors with a chance of their own, and now and then spoil a word.
"""

import random
import sys
import warnings
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from rapidfuzz.distance import Levenshtein

import normalizers
from normalizers.analysis.annotators.bounds import bounds
from normalizers.analysis.annotators.slots import central_first
from normalizers.formats import Source, read, read_annotations

CLIPS, CORRECTORS = 600, 8
SLIP = 0.005  # the chance that a corrector spoils a right word
# The lowest and the highest share of errors that a corrector fixes.
SETTINGS = {"tired": (0.2, 0.6), "mixed": (0.3, 0.9), "all thorough": (0.9, 1.0)}


def corrected(hypothesis, truth, thoroughness, chance):
    words = []
    for tag, start, end, first, stop in Levenshtein.opcodes(hypothesis, truth):
        if tag == "equal":
            words += ["slip" if chance.random() < SLIP else word for word in hypothesis[start:end]]
        else:
            words += truth[first:stop] if chance.random() < thoroughness else hypothesis[start:end]
    return " ".join(words)


def trial(clips, truth, setting, chance):
    skills = [chance.uniform(*setting) for _ in range(CORRECTORS)]
    hypothesis, scratch, edits = {}, [], []
    for at, key in enumerate(chance.sample(list(clips), CLIPS)):
        heard, typed = chance.sample(clips[key], 2)
        hypothesis[key] = " ".join(heard)
        scratch.append((key, "writer", " ".join(typed)))
        edits.append(
            (key, str(at % CORRECTORS), corrected(heard, truth[key], skills[at % CORRECTORS], chance))
        )
    true = normalizers.score({key: " ".join(truth[key]) for key in hypothesis}, hypothesis, "none.yaml").wer
    found = bounds(hypothesis, scratch, edits, "none.yaml")
    return found.lower, true, found.upper


def main(data, trials):
    warnings.simplefilter("ignore", normalizers.InputWarning)
    words = normalizers.load("basic.yaml").words
    truth = {key: words(text) for key, text in read(data / "crowdspeech/truth.tsv").texts.items()}
    clips = defaultdict(list)
    for key, _, text in read_annotations(Source(data / "crowdspeech/crowd.tsv")):
        clips[key].append(words(text))
    # The two farthest from the rest are often not transcripts at all.
    usable = [(key, [found[at] for at in central_first(found)[:-2]]) for key, found in clips.items()]
    for half, part in (("first", usable[: len(usable) // 2]), ("second", usable[len(usable) // 2 :])):
        for name, setting in SETTINGS.items():
            runs = [trial(dict(part), truth, setting, random.Random(seed)) for seed in range(trials)]
            lower, true, upper = map(fmean, zip(*runs, strict=True))
            print(
                f"{half} half, {name:12} mean lower {lower:.1%}, true {true:.1%}, upper {upper:.1%}; "
                f"of {trials}: lower holds {sum(a <= b for a, b, _ in runs)}, "
                f"upper holds {sum(b <= c for _, b, c in runs)}, both {sum(a <= b <= c for a, b, c in runs)}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 40)
