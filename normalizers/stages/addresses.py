"""Says web and mail addresses."""

import re

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import Letters, Reading, either, usual_words
from normalizers.stages._words import split_edges, with_edges
from normalizers.stages.numbers.speller import Lexicon, Speller

MAX_LENGTH = 500
_ADDRESS = re.compile(
    r"(?P<sure>[a-z]+://|www\.|[\w.+-]+@)?(?:[a-z0-9-]+\.)+(?P<top>[a-z]{2,})(?::[0-9]+)?(?:/\S*|'s)?", re.I
)
_PARTS = re.compile(r"[^\W\d_]+(?:'s)?|[0-9]+|.")


@stage("addresses")
def addresses(
    *,
    words: dict[str, list[str]] = bundled("en/addresses.yaml"),
    numbers: Lexicon = bundled("en/numbers.yaml"),
) -> SpanStage:
    speller = Speller(numbers)
    domains = frozenset(words.get("domains", ()))

    def wants(word: str) -> bool:
        if "." not in word[:-2] or len(word) > MAX_LENGTH:
            return False
        found = _ADDRESS.fullmatch(split_edges(word)[1])
        # "the end.It" is a missing space, so a bare name needs a known domain.
        return bool(found and (found["sure"] or found["top"].lower() in domains))

    def say(part: str) -> Reading:
        if part.isascii() and part.isdigit():
            return speller.code(part)
        return either(*words[part]) if words.get(part) and len(part) == 1 else Letters(part)

    def edit(text: list[str], index: int) -> Edit:
        lead, core, trail = split_edges(text[index])
        reading = tuple(map(say, _PARTS.findall(core)))
        new = with_edges(lead, " ".join(usual_words(reading)), trail)
        return Edit(index, index + 1, new, "mail address" if "@" in core else "web address", reading)

    return SpanStage(wants, edit, triggers=())
