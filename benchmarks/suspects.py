"""Precision and recall of suspect passages, on real transcripts with faults injected.

python benchmarks/suspects.py DATA

Clips are CrowdSpeech's medoid transcripts, and calls are the five Earnings-21 systems. A passage is right
if it has the kind of a fault and touches it. The calls have real drops too: what is flagged there before
any injection is counted apart, and nothing is injected near it. The second halves are the held-out check.
"""

import random
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import normalizers
from normalizers.analysis.annotators.consensus import consensus
from normalizers.analysis.risks.suspects import SuspectKind, suspects
from normalizers.formats import Source, read, read_annotations

SYSTEMS = ("amazon", "google", "microsoft", "speechmatics", "rev-espnet")
INSIDE = ("repeat_loop", "long_insertion", "dropped_passage", "unrelated")
NEAR, SPACING = 5, 500  # words


def length(chance, least, most):
    """Short ones, which are the hard ones, are the most common."""
    return round(least * (most / least) ** chance.random())


def fault(kind, words, at, room, other, chance):
    """How many words to take out at `at`, and the words to put there."""
    start = chance.randrange(len(other) - 200)
    if kind == "repeat_loop":
        loop = words[max(0, at - chance.randint(1, 6)) : at] * chance.randint(5, 12)
        return chance.choice([0, min(room, len(loop))]), loop  # some loops take the place of speech
    if kind == "long_insertion":
        return 0, other[start : start + length(chance, 8, 100)]
    if kind == "dropped_passage":
        return length(chance, 8, room), []
    size = length(chance, 25, room)
    return size, other[start : start + round(size * chance.uniform(0.8, 1.2))]


def spoil_clip(reference, words, other, chance):
    """The reference, the hypothesis, and each fault with its range in the hypothesis."""
    kind = chance.choice([*get_args(SuspectKind), *[None] * 7])
    if kind == "empty_reference":
        return [], words, [(kind, 0, len(words))]
    if kind == "unrelated" and len(reference) >= 5:
        start, size = chance.randrange(len(other) - 50), length(chance, 5, 50)
        return reference, other[start : start + size], [(kind, 0, size)]
    if kind in (None, "unrelated") or len(words) < (16 if kind == "dropped_passage" else 8):
        return reference, words, []
    if kind in ("missing_start", "missing_end"):
        cut = length(chance, 5, len(words) - 3)
        kept, at = (words[cut:], 0) if kind == "missing_start" else (words[:-cut], len(words) - cut)
        return reference, kept, [(kind, at, at)]
    at = chance.randint(4, len(words) - (12 if kind == "dropped_passage" else 0))
    cut, new = fault(kind, words, at, max(0, len(words) - at - 4), other, chance)
    return reference, words[:at] + new + words[at + cut :], [(kind, at, at + len(new))]


def spoil_call(reference, words, other, chance, real):
    cut = length(chance, 5, 200)
    spoiled, faults, done = [], [("missing_start", 0, 0)], cut
    for at in range(SPACING, len(words) - 2 * SPACING, SPACING):
        if not any(touches(one, at - 100, at + 300) for one in real):
            kind = chance.choice(INSIDE)
            cut, new = fault(kind, words, at, 200, other, chance)
            spoiled += words[done:at]
            faults.append((kind, len(spoiled), len(spoiled) + len(new)))
            spoiled += new
            done = at + cut
    spoiled += words[done : -length(chance, 5, 200)]
    return reference, spoiled, [*faults, ("missing_end", len(spoiled), len(spoiled))]


def touches(passage, start, end):
    first = passage.hypothesis_position
    return first - NEAR <= end and start <= first + passage.hypothesis_words + NEAR


def find(reference, words):
    return suspects(normalizers.score(" ".join(reference), " ".join(words), "none.yaml")).passages


def measure(label, pairs, other, *, long):
    chance, tally = random.Random(0), Counter()
    for reference, words in pairs:
        real = find(reference, words) if long else ()
        tally.update((one.kind, "before") for one in real)
        spoil = spoil_call(reference, words, other, chance, real) if long else None
        reference, words, faults = spoil or spoil_clip(reference, words, other, chance)
        found = find(reference, words)
        for kind, *place in faults:
            tally[kind, "faults"] += 1
            tally[kind, "recalled"] += any(one.kind == kind and touches(one, *place) for one in found)
        for one in found:
            right = any(one.kind == kind and touches(one, *place) for kind, *place in faults)
            if right or not any(o.kind == one.kind and abs(o.position - one.position) <= NEAR for o in real):
                tally[one.kind, "found"] += 1
                tally[one.kind, "right"] += right
    print(label)
    for kind in get_args(SuspectKind):
        if faults := tally[kind, "faults"]:
            precision, recall = tally[kind, "right"] / max(1, tally[kind, "found"]), tally[kind, "recalled"]
            before = f"  flagged before injection {tally[kind, 'before']}" if long else ""
            print(
                f"  {kind:16} {faults:4}  precision {precision:6.1%}  recall {recall / faults:6.1%}{before}"
            )


def main(data):
    words = normalizers.load("basic.yaml").words
    truth = read(data / "crowdspeech/truth.tsv").texts
    medoids = consensus(
        read_annotations(Source(data / "crowdspeech/crowd.tsv")), "basic.yaml", "medoid"
    ).texts
    clips = [(words(truth[key]), text.split()) for key, text in medoids.items()]
    calls = read(data / "earnings21/ref.tsv").texts
    systems = [read(data / f"earnings21/{name}.tsv").texts for name in SYSTEMS]
    recordings = [(words(text), words(system[key])) for key, text in calls.items() for system in systems]
    for name, pairs, middle in (("clips", clips, len(clips) // 2), ("calls", recordings, 5 * len(SYSTEMS))):
        halves = {"first": pairs[:middle], "second": pairs[middle:]}
        for (half, own), rest in zip(halves.items(), reversed(halves.values()), strict=True):
            other = [word for _, hypothesis in rest for word in hypothesis]
            measure(f"{name}, {half} half", own, other, long=name == "calls")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
