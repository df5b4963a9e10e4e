"""One row for each utterance and system, as CSV, TSV or JSON Lines."""

import csv
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from normalizers.analysis.evaluation import Evaluation
from normalizers.report.as_json import counts, dumps
from normalizers.report.escaping import visible

SUFFIXES = (".csv", ".tsv", ".jsonl")
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_utterances(evaluations: Sequence[Evaluation], stream: TextIO, suffix: str) -> None:
    if suffix == ".jsonl":
        stream.writelines(f"{dumps(row, indent=None)}\n" for row in _rows(evaluations))
        return
    writer = csv.writer(stream, delimiter="\t" if suffix == ".tsv" else ",", lineterminator="\n")
    for at, row in enumerate(_rows(evaluations)):
        if at == 0:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))


def _rows(evaluations: Sequence[Evaluation]) -> Iterator[dict[str, Any]]:
    for evaluation in evaluations:
        for score in evaluation.scores:
            rules = score.scorer.rules
            for utterance in score.each_utterance():
                yield {
                    "id": utterance.id,
                    "system": score.name,
                    "rules": evaluation.label,
                    **counts(utterance),
                    "reference": utterance.reference,
                    "hypothesis": utterance.hypothesis,
                    "normalized_reference": rules(utterance.reference),
                    "normalized_hypothesis": rules(utterance.hypothesis),
                }


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula."""
    if not isinstance(value, str):
        return value
    text = visible(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
