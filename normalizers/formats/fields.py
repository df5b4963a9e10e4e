"""Which column or key holds what. Names match whatever their case, spaces and hyphens."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from normalizers.errors import InputError, first_few
from normalizers.formats.source import Source

# In order of preference.
IDS = (
    "id",
    "utt_id",
    "utterance_id",
    "uttid",
    "utt",
    "segment_id",
    "clip_id",
    "sample_id",
    "audio_id",
    "key",
)
FILES = (
    "audio_filepath",
    "audio_path",
    "file_id",
    "file_name",
    "filename",
    "wav_filename",
    "file",
    "path",
    "audio",
    "recording_id",
)
ANNOTATORS = ("annotator", "annotator_id", "worker", "worker_id", "transcriber")

TEXTS = ("text", "transcript", "transcription", "sentence")
REFERENCES = ("reference", "ref", "reference_text", "ref_text", "ground_truth", "truth")
HYPOTHESES = ("pred_text", "hypothesis", "hyp", "hypothesis_text", "hyp_text", "prediction", "pred")
MODEL_PREFIX = "pred_text_"
TEXT_NAMES = frozenset(TEXTS + REFERENCES + HYPOTHESES)
KNOWN = TEXT_NAMES.union(IDS, FILES, ANNOTATORS)
COLUMNS_SHOWN = 12


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def matching(names: Collection[str], wanted: Iterable[str]) -> list[str]:
    return [name for want in wanted for name in names if plain_name(name) == want]


def named(source: Source, names: Collection[str], name: str, flag: str) -> str:
    """The column that the user asked for."""
    found = [name] if name in names else matching(names, [plain_name(name)])
    if not found:
        raise no_column(source, names, f"'{name}'", flag)
    return found[0]


def id_names(source: Source) -> tuple[str, ...]:
    return (plain_name(source.id_column),) if source.id_column else IDS + FILES


def id_column(source: Source, names: Collection[str]) -> str | None:
    if source.id_column:
        return named(source, names, source.id_column, "--id-column")
    return next(iter(matching(names, IDS + FILES)), None)


def text_column(
    source: Source, names: Collection[str], flag: str = "--text-column", *, taken: Collection[str] = ()
) -> str:
    """The column of the reference, or of the only text."""
    if source.text_column:
        return named(source, names, source.text_column, flag)
    free = [name for name in names if name not in taken]
    texts = matching(free, ["text"]) or matching(free, TEXTS)
    found = (texts + matching(free, REFERENCES)) or hypothesis_columns(free)
    if not found:
        raise no_column(source, names, "'text'", flag)
    if len(found) > 1:
        raise InputError(f"{source} has several text columns: {first_few(found)}. Choose one with {flag}.")
    return found[0]


def hypothesis_columns(names: Collection[str]) -> list[str]:
    return [name for name in names if plain_name(name) in HYPOTHESES or model_of(name)]


def model_of(column: str) -> str | None:
    return column[len(MODEL_PREFIX) :] if plain_name(column).startswith(MODEL_PREFIX) else None


@lru_cache(maxsize=64)  # asked again for each line of JSON
def columns_to_rewrite(source: Source, names: tuple[str, ...]) -> list[str]:
    both_sides = matching(names, TEXTS + REFERENCES) + hypothesis_columns(names)
    return both_sides if both_sides and not source.text_column else [text_column(source, names)]


def no_column(source: Source, names: Collection[str], wanted: str, flag: str | None) -> InputError:
    remedy = f"Name the right one with {flag}." if flag else "Rename the right one."
    return InputError(
        f"{source} has no column {wanted}; it has {first_few(list(names), COLUMNS_SHOWN)}. {remedy}"
    )
