"""Consensus and annotator accuracy on CrowdSpeech, against the truth that neither reads.

python benchmarks/agreement.py DATA

The vote's constants were fitted on the first half of the clips. Each half is also run as a table of its own.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

import normalizers
from normalizers.analysis.annotators.agreement import agree
from normalizers.analysis.annotators.consensus import METHODS, consensus
from normalizers.formats import Source, read, read_annotations

RULES = "basic.yaml"
MIN_CLIPS = 10


def rank_correlation(a, b):
    """Spearman's, with ties at their mean rank."""
    ranks = [sum(np.searchsorted(np.sort(x), x, side) for side in ("left", "right")) for x in (a, b)]
    return np.corrcoef(*ranks)[0, 1]


def wer(truth, texts):
    return normalizers.score({key: truth[key] for key in texts}, texts, RULES).wer


def report(label, rows, truth):
    print(f"{label}: {len({row[0] for row in rows}):,} clips")
    for method in METHODS:
        print(f"  {method:8} WER {wer(truth, consensus(rows, RULES, method).texts):.2%}")
    own = defaultdict(dict)
    for utterance, name, text in rows:
        own[name][utterance] = text
    annotators = [one for one in agree(rows, RULES).annotators if one.utterances >= MIN_CLIPS]
    true = [wer(truth, own[one.name]) for one in annotators]
    for figure in ("estimated_wer", "disagreement"):
        values = [getattr(one, figure) for one in annotators]
        print(
            f"  {figure}: rank correlation {rank_correlation(values, true):.3f}, "
            f"mean {np.mean(values):.1%} against a true {np.mean(true):.1%} ({len(true)} annotators)"
        )


def main(data):
    rows, truth = (
        read_annotations(Source(data / "crowdspeech/crowd.tsv")),
        read(data / "crowdspeech/truth.tsv").texts,
    )
    first = set(list(truth)[: len(truth) // 2])
    report("all", rows, truth)
    report("first half (tuned on)", [row for row in rows if row[0] in first], truth)
    report("second half", [row for row in rows if row[0] not in first], truth)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
