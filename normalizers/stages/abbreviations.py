"""Says abbreviations. One that is also a word, or has two meanings, goes by its neighbours."""

import re
from collections.abc import Sequence

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.readings import Letters, either
from normalizers.stages._words import (
    Phrases,
    all_capitals,
    as_list,
    bare,
    cased_like,
    lower_keys,
    split_edges,
    with_edges,
    word_after,
    word_at,
    word_before,
)

_GLUED = re.compile(r"([A-Za-z]{2,})(?:\.(?=[A-Za-z]{2})|-(?=[A-Za-z]))")  # Mr.Lee, St-John
_ZIP = re.compile(r"[0-9]{5}\b")
Table = dict[str, Phrases]


@stage("abbreviations")
def abbreviations(
    *,
    words: Table = bundled("en/abbreviations/always.yaml"),
    dotted: Table = bundled("en/abbreviations/dotted.yaml"),
    numbered: Table = bundled("en/abbreviations/numbered.yaml"),
    title_or_place: dict[str, list[str]] = bundled("en/abbreviations/title-or-place.yaml"),
    postal: Table = bundled("en/abbreviations/postal.yaml"),
    units: Sequence[str] = ("ms", "mt"),
    number_words: list[str] = bundled("en/number-words.yaml"),
) -> SpanStage:
    """Those in `units` are left alone after a number."""
    if any(len(meanings) != 2 for meanings in title_or_place.values()):
        raise ValueError("each entry of 'title_or_place' needs two meanings, as in [saint, street].")
    words, dotted, numbered = map(lower_keys, (words, dotted, numbered))
    title_or_place = lower_keys(title_or_place)
    known = {*words, *dotted, *numbered, *title_or_place, *map(str.lower, postal)}

    def is_number(word: str) -> bool:
        return word[-1:].isdigit() or word.lower().rpartition("-")[2] in number_words

    def meanings(text: list[str], index: int, core: str, trail: str) -> list[str]:
        """What the word may mean here, the usual meaning first."""
        key = core.lower()
        has_dot = trail.startswith(".")
        if core in units and is_number(word_before(text, index)):
            return []
        if core in postal and _in_address(text, index):
            return [core, *as_list(postal[core])]
        if key in title_or_place:
            return _title_or_place(text, index, trail, *title_or_place[key])
        if key in numbered and _beside_number(text, index, trail, needs_dot=key not in dotted):
            may_be_answer = key not in dotted and _stands_alone(text, index)
            return [core, *as_list(numbered[key])] if may_be_answer else [*as_list(numbered[key]), core]
        if key in words:
            acronym = core.isupper() and "." not in core and not has_dot and not all_capitals(text, index)
            if not acronym:
                return as_list(words[key])
            return [core, *as_list(words[key])] if word_after(text, index).istitle() else []  # MR Hill
        return [core, *as_list(dotted[key])] if key in dotted and has_dot and core[0].isupper() else []

    def edit(text: list[str], index: int) -> Edit | None:
        lead, core, trail = split_edges(text[index])
        if core.lower() not in known:
            return unglue(lead, core, trail, index)
        found = meanings(text, index, core, trail)
        if not found:
            return None
        usual = found[0] if found[0] == core else cased_like(core, found[0])
        if usual != core:
            trail = trail.removeprefix(".")
        spelled = [Letters(core.replace(".", ""))] if core.lower() in words else []
        others = [*found[1:], *spelled]
        reading = either(*others) if others else None
        return Edit(index, index + 1, with_edges(lead, usual, trail), core.lower(), reading)

    def glued_key(core: str) -> str | None:
        found = _GLUED.match(core)
        key = found[1].lower() if found else None
        return key if key in words or key in title_or_place else None

    def unglue(lead: str, core: str, trail: str, index: int) -> Edit | None:
        key = glued_key(core) or ""
        usual = cased_like(core[: len(key)], as_list(words.get(key) or title_or_place[key])[0])
        return Edit(index, index + 1, with_edges(lead, f"{usual} {core[len(key) + 1 :]}", trail), key)

    def wants(word: str) -> bool:
        key = bare(word)
        return key in known or (not key.isalpha() and glued_key(key) is not None)

    return SpanStage(wants, edit, triggers=known)


def _stands_alone(text: list[str], index: int) -> bool:
    """Whether "No." may end a sentence, with the next one starting "3 people died"."""
    opens_or_is_small = not word_before(text, index) or text[index].islower()
    return opens_or_is_small and bool(word_after(text, index + 1))


def _in_address(text: list[str], index: int) -> bool:
    """As in "Austin, TX 78701" and "10 N. Main"."""
    previous, following = word_at(text, index - 1), word_at(text, index + 1)
    return (previous.istitle() and bool(_ZIP.match(following))) or (
        previous.isdigit() and following.istitle()
    )


def _beside_number(text: list[str], index: int, trail: str, *, needs_dot: bool) -> bool:
    if word_at(text, index + 1)[:1].isdigit() and trail in ((".",) if needs_dot else (".", "")):
        return True
    return not needs_dot and text[index][0].isupper() and word_before(text, index)[:1].isdigit()


def _title_or_place(text: list[str], index: int, trail: str, title: str, place: str) -> list[str]:
    previous, following = word_before(text, index), word_at(text, index + 1)
    if trail not in ("", "."):
        following = ""
    case_counts = text[index].istitle() and not all_capitals(text, index)
    name_before = previous[:1].isdigit() or (case_counts and previous[:1].isupper())
    name_after = case_counts and following[:1].isupper()
    if name_after and not name_before:
        return [title]
    opens_sentence = not word_before(text, index - 1)
    if name_before and not name_after and not (opens_sentence and following):
        return [place]
    is_place = (previous and not following) or (name_before and not (name_after and opens_sentence))
    return [place, title] if is_place else [title, place]
