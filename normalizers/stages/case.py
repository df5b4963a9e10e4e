"""Lower case."""

import unicodedata

import regex

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import TextStage, WordStage

_DOTTED_I = regex.compile("i\u0307+")  # what İ lowers to
_FINAL_SIGMA = regex.compile(r"(?<=\p{L})(?<=\p{Greek})σ(?![\p{L}\p{M}]|['’](?=\p{L})\p{Greek})")


@stage("case")
def case(*, dotless_i: bool = False, plain: bool = False) -> WordStage | TextStage:
    """`plain` is Python's `str.lower` on the text as it stands, spacing included."""
    if plain:
        if dotless_i:
            raise ValueError("'plain' leaves no room for 'dotless_i'. Keep one.")
        return TextStage([("lower case", str.lower)])

    def rewrite(word: str) -> str:
        if dotless_i:
            word = word.replace("I\u0307", "i").replace("I", "ı")
        lowered = word.lower()  # case folding would merge German Maße with Masse
        if lowered.isascii():
            return lowered
        lowered = _FINAL_SIGMA.sub("ς", _DOTTED_I.sub("i", lowered))
        # Some accents compose with the small letter only.
        return unicodedata.normalize("NFC", lowered) if unicodedata.is_normalized("NFC", word) else lowered

    return WordStage(rewrite, "lower case")
