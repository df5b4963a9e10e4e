"""Replaces words and phrases from a table."""

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import SpanStage
from normalizers.stages._table import PhraseTable
from normalizers.stages._words import Phrases


@stage("replace")
def replace(*, words: dict[str, Phrases], ignore_case: bool = True) -> SpanStage:
    table = PhraseTable(words, ignore_case=ignore_case)
    return SpanStage(table.wants, table.edit, rules=tuple(words), triggers=table.first_words())
