"""One form for characters that look or mean the same."""

import unicodedata
from typing import Literal

import regex

from normalizers.memo import Memo
from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage

_SHAPES = str.maketrans(
    dict.fromkeys("’‘‚‛ʼ´`′＇\u05f3", "'")
    | dict.fromkeys("“”„‟″\u05f4", '"')
    | dict.fromkeys("‐‑‒–−﹣", "-")
    | dict.fromkeys("—―", "--")  # never a minus sign
    | dict.fromkeys("™℠", " ")  # their compatibility forms would join the word
    | {"⁄": "/", "٪": "%"}
)
# A non-joiner that keeps two Persian letters apart shows, and tells words apart. Tatweel only stretches.
_INVISIBLE = regex.compile(
    r"(?<=\p{Joining_Type=D}\p{Mn}{0,3})\u200c(?=[\p{Joining_Type=D}\p{Joining_Type=R}])"
    r"(*SKIP)(*FAIL)|[\p{Default_Ignorable_Code_Point}\p{Cc}\u0640]"
)
# Malayalam's chillu letters have an older spelling that ends in a joiner.
_CHILLUS = {f"{old}\u0d4d\u200d": new for old, new in zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True)}
# Folding these would turn 10² into 102 and 1¾ into 13/4.
_NUMBER_SHAPES = regex.compile(r"([²³¹⁰⁴-⁹⁻¼-¾⅐-⅞]+|(?<=[0-9])[₀-₉]+)")
# NFKC takes the Thai and Lao vowel "am" apart, and never puts it together again.
_SPLIT_AM = regex.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32|\u0ecd([\u0ec8-\u0ecb]?)\u0eb2")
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
) -> SpanStage:
    def fold(word: str) -> str:
        if not shapes:
            return unicodedata.normalize(form, word)
        parts = _NUMBER_SHAPES.split(_ORDINAL_AS_DEGREE.sub("°", word.translate(_SHAPES)))
        parts[::2] = [unicodedata.normalize(form, part).translate(_SHAPES) for part in parts[::2]]
        return _SPLIT_AM.sub(_join_am, "".join(parts))

    def rewrite(word: str) -> str:
        if word.isascii() and word.isprintable() and "`" not in word:
            return word
        word = fold(word)
        if invisible == "remove" and _INVISIBLE.search(word):
            for old, new in _CHILLUS.items():
                word = word.replace(old, new)
            word = fold(_INVISIBLE.sub("", word))  # a letter may now meet its accent
        if accents == "remove":
            plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word)).translate(_LATIN_LETTERS)
            word = unicodedata.normalize(form.replace("K", ""), plain)  # type: ignore[arg-type]
        return word

    rewritten = Memo(rewrite).__getitem__

    def edit(words: list[str], index: int) -> Edit:
        return Edit(index, index + 1, rewritten(words[index]).split(), "character forms")

    # It needs no context, but changes so few words that it is quicker to look for them.
    return SpanStage(lambda word: rewrite(word) != word, edit, triggers=())


def _join_am(found: regex.Match[str]) -> str:
    return f"{found[1]}\u0e33" if found[1] is not None else f"{found[2]}\u0eb3"
