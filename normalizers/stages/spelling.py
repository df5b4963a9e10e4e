"""One spelling for each word: colour and color, OK and okay."""

import regex

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.stages._table import PhraseTable
from normalizers.stages._words import WORD, Phrases, as_list, bare, cased_like, pieces, word_at


@stage("spelling")
def spelling(
    *,
    words: dict[str, Phrases] = bundled("en/variants.yaml"),
    generated: dict[str, str] = bundled("en/spelling.yaml"),
) -> SpanStage:
    """`words` may hold phrases, and wins over the `generated` table of single words."""
    phrases = PhraseTable(words, keep_case=True)
    single = generated | {key.lower(): as_list(value)[0] for key, value in words.items()}

    def stem(piece: str) -> str:
        return piece.removesuffix("'s")

    def respell(found: regex.Match[str]) -> str:
        old = stem(found[0].lower().replace("’", "'"))
        if old not in single:
            return found[0]
        return cased_like(found[0][: len(old)], single[old]) + found[0][len(old) :]

    def wants(word: str) -> bool:
        return any(stem(piece) in single for piece in pieces(word)) or phrases.wants(word)

    def edit(text: list[str], index: int) -> Edit | None:
        if found := phrases.edit(text, index):
            return None if _among_letters(text, found) else found
        key = next((stem(piece) for piece in pieces(text[index]) if stem(piece) in single), None)
        return Edit(index, index + 1, WORD.sub(respell, text[index]).split(), key) if key else None

    return SpanStage(wants, edit, triggers=single.keys() | phrases.first_words())


def _among_letters(text: list[str], edit: Edit) -> bool:
    """The "o k" of "b o o k" is no okay."""
    neighbours = (bare(word_at(text, at)) for at in (edit.start - 1, edit.end))
    spelled = all(len(bare(word)) == 1 for word in text[edit.start : edit.end])
    return spelled and any(len(word) == 1 and word not in "ai" for word in neighbours)
