"""Says symbols: R&D, C++, 3 < 5."""

import re

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import Letters, Reading, either, usual_words
from normalizers.stages._words import Phrases, as_list, bare, split_edges, with_edges, word_at

_ALONE_ONLY = "<>"  # in a word they are broken tags or a caption's speaker marks
_GRADE = re.compile(r"(?:A{1,3}|B{1,3}|C{1,3}|AB|D|O)-[.,;?!)]*")
_NOT_OF_A_NUMBER = r"(?![$€£¥]\.?[0-9])(?!(?<=[0-9])%)"  # $5 and 5% are for the number stages


@stage("symbols")
def symbols(*, words: dict[str, Phrases] = bundled("en/symbols.yaml"), minus: str = "minus") -> SpanStage:
    """`minus` is said after a grade or a blood type."""
    said = {symbol: either(*as_list(phrases)) for symbol, phrases in words.items()}
    inside = sorted((symbol for symbol in said if symbol not in _ALONE_ONLY), key=len, reverse=True)
    splitter = re.compile(f"{_NOT_OF_A_NUMBER}({'|'.join(map(re.escape, inside)) or '(?!)'})")

    def edit(text: list[str], index: int) -> Edit | None:
        lead, core, trail = split_edges(text[index])
        if _GRADE.fullmatch(text[index]) and not word_at(text, index + 1).upper().startswith(
            core
        ):  # no stammer
            return Edit(index, index + 1, with_edges(lead, f"{core} {minus}", trail[1:]), "grade")
        if text[index] in said:
            lead, core, trail = "", text[index], ""
        parts = [core] if core in said else [part for part in splitter.split(core) if part]
        symbol = next((part for part in parts if part in said), None)
        if symbol is None:
            return None
        reading: Reading = tuple(said.get(part, Letters(part) if part.isupper() else part) for part in parts)
        return Edit(
            index, index + 1, with_edges(lead, " ".join(usual_words(reading)), trail), symbol, reading
        )

    def wants(word: str) -> bool:
        return word in said or (not word.isalpha() and bool(splitter.search(word) or _GRADE.fullmatch(word)))

    return SpanStage(wants, edit, triggers=[bare(symbol) for symbol in said])
