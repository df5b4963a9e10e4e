"""The formats, and which one a file is in.

A format is a module with `load(source, side) -> list[Loaded]` and, if it can be written, `pieces(source)`.
"""

from importlib import import_module
from types import ModuleType

from normalizers.errors import InputError, suggestion
from normalizers.formats.source import Source, file_name

MODULES = {
    "lines": "plain",
    "csv": "tables",
    "tsv": "tables",
    "kaldi": "kaldi",
    "trn": "trn",
    "stm": "stm",
    "ctm": "ctm",
    "json": "json_files",
    "jsonl": "json_files",
    "whisper": "recognizers",
    "amazon": "recognizers",
    "srt": "subtitles",
    "vtt": "subtitles",
    "nlp": "rev",
}
FORMATS = tuple(MODULES)
SUFFIXES = {name: name for name in FORMATS} | {"txt": "lines", "tab": "tsv", "ndjson": "jsonl"}
KALDI_NAMES = ("text", "utt2spk")


def format_by_name(source: Source) -> str | None:
    name = file_name(source)
    return "kaldi" if name.name in KALDI_NAMES else SUFFIXES.get(name.suffix[1:].lower())


def format_of(source: Source) -> str:
    if source.format is None:
        return format_by_name(source) or "lines"
    if source.format not in MODULES:
        raise InputError(f"'{source.format}' is no format. {suggestion(source.format, FORMATS)}")
    return source.format


def reader(source: Source) -> ModuleType:
    return import_module(f"{__package__}.{MODULES[format_of(source)]}")
