"""Our rules as a step before another scorer. That scorer sees no readings, so its WER can be higher."""

from pathlib import Path

import jiwer

import normalizers

CORPUS = Path(__file__).parent / "corpus"

rules = normalizers.load("en.yaml")
reference = normalizers.read(CORPUS / "reference.tsv").texts
hypothesis = normalizers.read(CORPUS / "whisper-base.tsv").texts

wer = jiwer.wer([rules(reference[key]) for key in reference], [rules(hypothesis[key]) for key in reference])
print(f"jiwer on the normalized text:   {wer:.2%}")
print(f"ours, with readings, compounds: {normalizers.score(reference, hypothesis, rules).wer:.2%}")
