"""Removes punctuation. Marks that change a word or a number stay."""

from collections.abc import Sequence
from typing import Literal

import regex

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import WordStage

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_MEANINGFUL = (
    rf"(?<=[\p{{L}}\p{{M}}\p{{N}}])(?<!{_UNSPACED})['’](?!{_UNSPACED})(?=\p{{L}})",  # inside a word
    r"(?<=\p{Latin})·(?=\p{Latin})",  # Catalan
    r"(?<=[א-ת])[\"\u05f3\u05f4](?=[א-ת])|(?<=[גזצץ])['\u05f3]",  # Hebrew acronyms and borrowed sounds
    r"[\u104c-\u104f]",  # Burmese words that Unicode files under punctuation
    r"(?<=\d)[.,:/٫٬](?=\d)",  # inside a number
    r"(?<![\p{L}\p{M}\p{N}.])\.(?=\d)",  # a leading decimal point
    r"(?<![\p{L}\p{M}\p{N}%-])-(?=\p{Sc}?\.?\d)",  # a minus sign
    r"[%‰\p{Sc}]",
)
_PLAIN_ENDINGS = ".,?!"
_ARMENIAN_TONES = regex.compile(r"(?<=[Ա-ֆ])[՛՜՞](?=[Ա-ֆ])")  # written inside the stressed word


@stage("punctuation")
def punctuation(*, symbols: Literal["keep", "remove"] = "keep", keep: Sequence[str] = ()) -> WordStage:
    """`keep` lists words that stay whole, such as uh-huh."""
    kept = list(_MEANINGFUL)
    if keep:
        kept.insert(0, rf"(?i:\b(?:{'|'.join(map(regex.escape, keep))})\b)")
    removed = r"[\p{P}\p{S}]\p{M}*"
    if symbols == "keep":
        kept.append("[&#@]")
        removed = r"\p{P}"
    marks = regex.compile(rf"(?:{'|'.join(kept)})(*SKIP)(*FAIL)|{removed}")

    def rewrite(word: str) -> str:
        core = word.rstrip(_PLAIN_ENDINGS)
        return core if core.isalnum() else marks.sub(" ", _ARMENIAN_TONES.sub("", word))

    return WordStage(rewrite, "punctuation")
