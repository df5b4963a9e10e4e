"""Gives the two sides the same ids, where their formats name the same utterance differently."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from normalizers.errors import InputError, first_few
from normalizers.formats.registry import format_of
from normalizers.formats.source import doubt
from normalizers.formats.transcript import Loaded, joined, one_recording

RECORDING_COLUMNS = ("recording", "recording_id")


def pair(reference: Loaded, hypotheses: Sequence[Loaded]) -> tuple[Loaded, list[Loaded]]:
    sides = [reference, *hypotheses]
    if any(map(_has_whole_recordings, sides)):
        sides = [_by_recording(side, sides) for side in sides]
    if any(side.ids == "file" or (_is_ctm(side) and len(side.texts) == 1) for side in sides):
        sides = [one_recording(s.source, s.texts.values()) if _is_bare(s) else s for s in sides]
    return sides[0], [_matched(sides[0], side) for side in sides[1:]]


def _has_whole_recordings(side: Loaded) -> bool:
    return side.ids in ("file", "folder") or _is_ctm(side)


def _is_ctm(side: Loaded) -> bool:
    return format_of(side.source) == "ctm"


def _is_bare(side: Loaded) -> bool:
    return side.ids == "positions" and side.system is None


def _by_recording(side: Loaded, sides: Sequence[Loaded]) -> Loaded:
    """Timed segments, as in stm and Lhotse, joined to meet a side that has whole recordings."""
    name = next((name for name in RECORDING_COLUMNS if name in side.columns), None)
    others = [other for other in sides if _has_whole_recordings(other)]
    if name is None or not any(other.texts.keys().isdisjoint(side.texts) for other in others):
        return side
    try:
        order = sorted(side.texts, key=lambda key: float(side.columns["start"][key]))
        recordings: dict[str, list[str]] = {side.columns[name][key]: [] for key in side.texts}
    except (KeyError, ValueError):
        return side
    for key in order:
        recordings[side.columns[name][key]].append(side.texts[key])
    doubt(f"{side.source}: its segments are joined by recording, and speech between them is scored too.")
    return replace(side, texts={key: joined(texts) for key, texts in recordings.items()}, columns={})


def _matched(reference: Loaded, hypothesis: Loaded) -> Loaded:
    kinds = {reference.ids, hypothesis.ids}
    single = len(reference.texts) == len(hypothesis.texts) == 1
    if single and kinds & {"file", "positions"} and kinds != {"file", "folder"}:
        in_a_table = any(
            format_of(side.source) in ("csv", "tsv", "kaldi", "trn") for side in (reference, hypothesis)
        )
        if kinds == {"file", "written"} and in_a_table and reference.texts.keys() != hypothesis.texts.keys():
            names = " is paired with ".join(first_few(list(side.texts)) for side in (reference, hypothesis))
            doubt(f"{names}, since each side has one recording. Check that it is the same one.")
        return _renamed(hypothesis, reference.texts, lambda _: "")
    if "positions" in kinds:
        _check_positions(reference, hypothesis)
    elif {format_of(reference.source), format_of(hypothesis.source)} & {"trn", "stm", "ctm"}:
        return _renamed(hypothesis, reference.texts, str.lower)  # as in sclite
    elif "written" in kinds and len(kinds) > 1 and reference.texts.keys().isdisjoint(hypothesis.texts):
        stems = (hypothesis if reference.ids == "written" else reference).texts  # against audio paths
        return _renamed(hypothesis, reference.texts, lambda key: key if key in stems else _audio_stem(key))
    return hypothesis


def _audio_stem(path: str) -> str:
    name = PureWindowsPath(path)  # which takes both kinds of slash
    return name.stem if name.suffix[1:].isalnum() and not name.suffix[1:].isdigit() else path


def _check_positions(reference: Loaded, hypothesis: Loaded) -> None:
    if reference.ids != hypothesis.ids:
        if reference.texts.keys() == hypothesis.texts.keys():
            return
        bare, keyed = (reference, hypothesis) if reference.ids == "positions" else (hypothesis, reference)
        raise InputError(
            f"{keyed.source} has ids ({first_few(list(keyed.texts), 2)}) and {bare.source} has none, "
            "so they cannot be paired. If it does have ids, use --ref-format, --hyp-format or --id-column."
        )
    shorter, longer = sorted([reference, hypothesis], key=lambda side: len(side.texts))
    if len(shorter.texts) < len(longer.texts):
        blank_end = not joined(list(longer.texts.values())[len(shorter.texts) :])
        raise InputError(
            f"{reference.source} has {len(reference.texts):,} lines and {hypothesis.source} has "
            f"{len(hypothesis.texts):,}. Without ids they pair by position, so the numbers must be equal. "
            + (f"{longer.source} ends in blank lines, which count." if blank_end else "Blank lines count.")
        )
    for name in reference.columns.keys() & hypothesis.columns.keys():
        first, second = (list(side.columns[name].values()) for side in (reference, hypothesis))
        if first != second and sorted(first) == sorted(second):
            raise InputError(
                f"{reference.source} and {hypothesis.source} have no id column, and their rows are in "
                f"different orders by {name!r}. Name the column that pairs them with --id-column."
            )
    if table := next((side.source for side in (reference, hypothesis) if side.columns), None):
        doubt(f"{table} has no id column, so its rows pair by position. If it has one, use --id-column.")


def _renamed(side: Loaded, wanted: Iterable[str], likeness: Callable[[str], str]) -> Loaded:
    """Each id becomes the wanted id that it is like, where just one is on each side."""
    lacking = [key for key in wanted if key not in side.texts]
    spare = side.texts.keys() - wanted if lacking else set()
    counts = Counter(map(likeness, [*lacking, *spare]))
    targets = {like: key for key in lacking if counts[like := likeness(key)] == 2}
    names = {key: targets[like] for key in spare if (like := likeness(key)) in targets}
    if not names:
        return side
    texts, *columns = (
        {names.get(k, k): v for k, v in part.items()} for part in (side.texts, *side.columns.values())
    )
    return replace(side, texts=texts, columns=dict(zip(side.columns, columns, strict=True)))
