"""A folder with one file for each recording, whose stem is its id."""

from dataclasses import replace
from pathlib import Path

from normalizers.errors import InputError, first_few
from normalizers.formats.registry import format_by_name, format_of, reader
from normalizers.formats.source import Source, doubt, file_name
from normalizers.formats.transcript import Loaded, Side, joined

AUDIO = (".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus", ".sph", ".mp4", ".webm")
CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")
AS_JSON = ("whisper", "amazon", "jsonl")


def load(source: Source, side: Side) -> Loaded:
    files: dict[str, Source] = {}
    for file in _transcript_files(source):
        stem = Path(file_name(file).stem)
        key = stem.stem if stem.suffix.lower() in AUDIO else stem.name  # whisper.cpp writes a.wav.txt
        if files.setdefault(key, file) is not file:
            raise InputError(
                f"{source} has the repeated id {key!r}: {files[key]} and {file}. "
                "Keep one, or choose one kind of file with --format."
            )
    return Loaded(source, {stem: _text(file, side) for stem, file in files.items()}, ids="folder")


def _transcript_files(source: Source) -> list[Source]:
    folder = Path(source.path)
    files = [replace(source, path=path) for path in sorted(folder.rglob("*")) if _is_content(path, folder)]
    if source.format:
        kinds = {format_of(source), "json" if source.format in AS_JSON else source.format}
        return [file for file in files if format_by_name(file) in kinds] or files
    if not any(map(format_by_name, files)):
        return files
    if unknown := [file_name(file).name for file in files if not format_by_name(file)]:
        doubt(f"{source}: files of no known format are left out: {first_few(unknown)}.")
    return list(filter(format_by_name, files))


def _is_content(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") or part.lower() in CLUTTER for part in path.relative_to(folder).parts)
    return not (hidden or path.is_dir() or path.suffix.lower() in AUDIO)


def _text(file: Source, side: Side) -> str:
    """An empty file is a recording in which nothing was heard."""
    found: list[Loaded] = reader(file).load(file, side)
    if len(found) > 1:
        raise InputError(f"{file} holds several systems. Choose one with --text-column.")
    return joined(text for loaded in found for text in loaded.texts.values())
