"""The JSON that Whisper and Amazon Transcribe write for one recording."""

from itertools import islice
from typing import Any

from normalizers.errors import InputError
from normalizers.formats.json_values import read_values
from normalizers.formats.source import Source
from normalizers.formats.transcript import Loaded, Side, joined, one_recording


def load(source: Source, side: Side) -> list[Loaded]:
    values = [value for _, value in islice(read_values(source), 2)]
    text = recognized_text(source, values[0]) if len(values) == 1 else None
    if text is None:
        raise InputError(
            f"{source} is not one JSON object with Whisper's 'text' or Amazon's 'results.transcripts'. "
            "For a manifest, use --format jsonl."
        )
    return [one_recording(source, [text])]


def recognized_text(source: Source, document: Any) -> str | None:
    """Both repeat the words in several views, of which only one may be read."""
    match document:
        case {"results": {"transcripts": list(parts)}} if (found := _parts(parts, "transcript")) is not None:
            return found
        case {"jobName": _} | {"TranscriptionJob": _}:
            raise InputError(f"{source} has no text in results.transcripts. Give a finished job's output.")
        case {"text": str(text)}:
            return text
        case {"segments": list(parts)} | {"transcription": list(parts)}:  # WhisperX, whisper.cpp
            return _parts(parts, "text")
    return None


def _parts(parts: list[Any], key: str) -> str | None:
    texts = [part.get(key) if isinstance(part, dict) else None for part in parts]
    return joined(map(str, texts)) if all(isinstance(text, str) for text in texts) else None
