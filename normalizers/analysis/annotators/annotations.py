"""Tables of transcripts by several people, put through the rules."""

from collections.abc import Iterable
from typing import TypeAlias

from normalizers.analysis.scorer import Scorer, check_length
from normalizers.errors import InputError

Annotations: TypeAlias = Iterable[tuple[str, str, str]]  # id, annotator, text


def by_utterance(annotations: Annotations, table: str = "The table") -> dict[str, dict[str, str]]:
    """For each id in input order, each annotator's text in order of name, so row order settles no tie."""
    texts: dict[str, dict[str, str]] = {}
    for number, row in enumerate(annotations, 1):
        if isinstance(row, str) or len(row) != 3 or not all(isinstance(cell, str) for cell in row):
            raise InputError(f"{table}, row {number}: expected an id, an annotator and a text, all strings.")
        utterance, annotator, text = row
        if not (utterance.strip() and annotator.strip()):
            raise InputError(f"{table}, row {number}: the id or the annotator is empty. Fill it in.")
        check_length(utterance, text)
        if annotator in texts.setdefault(utterance, {}):
            raise InputError(f"{table} has repeated rows: {utterance!r} by {annotator!r}. Keep one.")
        texts[utterance][annotator] = text
    if not texts:
        raise InputError(f"{table} has no transcripts.")
    return {utterance: dict(sorted(found.items())) for utterance, found in texts.items()}


def in_units(table: dict[str, dict[str, str]], scorer: Scorer) -> dict[str, dict[str, list[str]]]:
    return {
        utterance: {name: scorer.units(scorer.rules.words(text)) for name, text in texts.items()}
        for utterance, texts in table.items()
    }
