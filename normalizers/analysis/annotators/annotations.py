"""Tables of transcripts by several people, put through the rules."""

import warnings
from collections.abc import Iterable
from typing import TypeAlias

from normalizers.analysis.corpus import named
from normalizers.analysis.scorer import check_length
from normalizers.errors import InputError, InputWarning

Annotations: TypeAlias = Iterable[tuple[str, str, str]]  # id, annotator, text


def by_utterance(annotations: Annotations, table: str = "The table") -> dict[str, dict[str, str]]:
    """For each id in input order, each annotator's text in order of name, so row order settles no tie."""
    texts: dict[str, dict[str, str]] = {}
    repeated: dict[str, None] = {}
    for number, row in enumerate(annotations, 1):
        if isinstance(row, str) or len(row) != 3 or not all(isinstance(cell, str) for cell in row):
            raise InputError(f"{table}, row {number}: expected an id, an annotator and a text, all strings.")
        utterance, annotator, text = row
        if not (utterance.strip() and annotator.strip()):
            raise InputError(f"{table}, row {number}: the id or the annotator is empty. Fill it in.")
        check_length(utterance, text)
        if annotator in texts.setdefault(utterance, {}):
            repeated[utterance] = None
        texts[utterance][annotator] = text
    if not texts:
        raise InputError(f"{table} has no transcripts.")
    if repeated:
        message = f"{table} has the same annotator more than once on {named(list(repeated))}."
        warnings.warn(f"{message} Only the last of their transcripts is used.", InputWarning, stacklevel=3)
    return {utterance: dict(sorted(found.items())) for utterance, found in texts.items()}
