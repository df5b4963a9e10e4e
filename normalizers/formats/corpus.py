"""Reads a reference and its hypotheses, ready to be scored by id."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from normalizers.errors import InputError
from normalizers.formats.pairing import pair
from normalizers.formats.reading import load, load_records
from normalizers.formats.registry import format_of
from normalizers.formats.source import Source
from normalizers.formats.transcript import Loaded, Transcript


def read_corpus(
    reference: Source,
    hypotheses: Sequence[Source] = (),
    *,
    ref_column: str | None = None,
    hyp_column: Sequence[str] = (),
) -> tuple[Transcript, list[Transcript]]:
    """The reference and each system. With no hypotheses, the first file holds both sides.

    Ids that one side lacks are left for the scorer to report.
    """
    if sum(source.path == "-" for source in (reference, *hypotheses)) > 1:
        raise InputError("Standard input can be read only once. Give the other side as a file.")
    reference = replace(reference, text_column=ref_column or reference.text_column)
    columns = list(hyp_column)
    if not hypotheses:
        remedy = "Give a hypothesis file as well, or one table or manifest that holds both sides."
        truth, *systems = load_records(reference, remedy, *columns).both_sides(columns)
    else:
        if len(columns) > 1:
            raise InputError("Several --hyp-column names need one file that holds both sides.")
        sources = [replace(source, text_column=columns[0]) if columns else source for source in hypotheses]
        truth, systems = _load_sides(reference, sources)
    named = zip(systems, _unique_names(systems), strict=True)
    return truth.transcript(), [system.transcript(name) for system, name in named]


def _load_sides(reference: Source, hypotheses: Sequence[Source]) -> tuple[Loaded, list[Loaded]]:
    if _is_file_of(reference, "stm") and all(_is_file_of(source, "ctm") for source in hypotheses):
        from normalizers.formats import stm

        segments = stm.read_segments(reference)
        return stm.scored_segments(reference, segments), [stm.assign(segments, ctm) for ctm in hypotheses]
    truth = load(reference, "reference")[0]
    return pair(truth, [system for source in hypotheses for system in load(source, "hypothesis")])


def _is_file_of(source: Source, format: str) -> bool:
    return format_of(source) == format and not os.path.isdir(source.path)


def _unique_names(systems: Sequence[Loaded]) -> list[str]:
    """The stem; where stems clash, as much of the path as tells them apart; failing that, a number."""
    choices = [_names(system) for system in systems]
    names: list[str] = []
    for own in choices:
        rivals = Counter(name for other in choices if other != own for name in other)
        name = unique = next((name for name in own if name not in rivals), own[0])
        copy = 1
        while unique in names:
            copy += 1
            unique = f"{name} ({copy})"
        names.append(unique)
    return names


def _names(system: Loaded) -> list[str]:
    path = PurePath(os.path.abspath(str(system.source)))
    stem = path.name if system.ids == "folder" else system.transcript().name
    parents = (path if system.system else path.parent).parts[1:]
    nested = ["/".join([*parents[-depth:], stem]) for depth in range(1, len(parents) + 1)]
    return [stem, *nested, path.name]
