"""One form for characters that look or mean the same."""

import unicodedata
from typing import Literal

import regex

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import WordStage

_SHAPES = str.maketrans(
    dict.fromkeys("’‘‚‛ʼ´`′＇", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑‒–−﹣", "-")
    | dict.fromkeys("—―", "--")  # never a minus sign
    | dict.fromkeys("™℠", " ")  # their compatibility forms would join the word
    | {"⁄": "/"}
)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}]")
# Malayalam's chillu letters have an older spelling that ends in a joiner.
_CHILLUS = {f"{old}\u0d4d\u200d": new for old, new in zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True)}
# Folding these would turn 10² into 102 and 1¾ into 13/4.
_NUMBER_SHAPES = regex.compile(r"([²³¹⁰⁴-⁹⁻¼-¾⅐-⅞]+|(?<=[0-9])[₀-₉]+)")
_ORDINAL_AS_DEGREE = regex.compile(r"(?<=[0-9])[º˚](?=[CF]\b)")
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
_LATIN_LETTERS = str.maketrans(
    {"æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ß": "ss"} | dict(zip("øØłŁđĐı", "oOlLdDi", strict=True))
)


@stage("unicode")
def unicode(
    *,
    form: Literal["NFC", "NFD", "NFKC", "NFKD"] = "NFKC",
    shapes: bool = True,
    invisible: Literal["remove", "keep"] = "remove",
    accents: Literal["remove", "keep"] = "keep",
) -> WordStage:
    def rewrite(word: str) -> str:
        if word.isascii() and word.isprintable() and "`" not in word:
            return word
        if invisible == "remove":
            for old, new in _CHILLUS.items():
                word = word.replace(old, new)
            word = _INVISIBLE.sub("", word)
        if shapes:
            parts = _NUMBER_SHAPES.split(_ORDINAL_AS_DEGREE.sub("°", word.translate(_SHAPES)))
            parts[::2] = [unicodedata.normalize(form, part).translate(_SHAPES) for part in parts[::2]]
            word = "".join(parts)
        else:
            word = unicodedata.normalize(form, word)
        if accents == "remove":
            plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word)).translate(_LATIN_LETTERS)
            word = unicodedata.normalize(form.replace("K", ""), plain)  # type: ignore[arg-type]
        return word

    return WordStage(rewrite, "character forms")
