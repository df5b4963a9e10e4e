import warnings

import pytest

from normalizers.errors import InputWarning
from normalizers.formats import Source


@pytest.fixture(autouse=True)
def no_unexpected_doubts():
    with warnings.catch_warnings():
        warnings.simplefilter("error", InputWarning)
        yield


@pytest.fixture
def saved(tmp_path):
    """Writes a file byte for byte and gives its Source."""

    def save(name, content, **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Source(path, **options)

    return save


@pytest.fixture(scope="session")
def samples():
    """A clean file of each format, by name, with its texts."""
    both, whole = {"u1": "close it", "u2": "café"}, {"a": "close it café"}
    return {
        "a.txt": ("close it\ncafé\n", {"1": "close it", "2": "café"}),
        "a.csv": ('id,speaker,text\nu1,ann,"close it"\nu2,bob,café\n', both),
        "a.tsv": ("id\tspeaker\ttext\nu1\tann\tclose it\nu2\tbob\tcafé\n", both),
        "text": ("u1 close it\nu2\tcafé\n", both),
        "a.trn": (";; note\nclose it (u1)\ncafé (u2)\n", both),
        "a.stm": (
            ";; note\nc A ann 0 2 <O,F> close it\nc A bob 2 3 café\n",
            {"c-A-ann-0.0-2.0": "close it", "c-A-bob-2.0-3.0": "café"},
        ),
        "a.ctm": ("a A 0 1 close 0.9\na A 1 1 it\na A 2 1 café\n", whole),
        "a.jsonl": ('{"id": "u1", "text": "close it"}\n{"id": "u2", "text": "café"}\n', both),
        "array.json": ('[\n {"id": "u1", "text": "close it"},\n {"id": "u2", "text": "café"}\n]\n', both),
        "map.json": ('{"u1": "close it", "u2": "café"}\n', both),
        "cuts.jsonl": (
            '{"id": "c", "supervisions": [{"id": "u1", "text": "close it"}, {"id": "u2", "text": "café"}]}\n',
            both,
        ),
        "whisper/a.json": ('{"text": " close it café", "segments": [{"id": 0, "text": " close"}]}\n', whole),
        "whisperx/a.json": ('{"segments": [{"text": " close it"},\n{"text": "café"}]}\n', whole),
        "amazon/a.json": (
            '{"jobName": "j", "results": {"transcripts": [{"transcript": "close it café"}]}}',
            whole,
        ),
        "a.nlp": ("token|speaker|punctuation\nclose|1|\nit|1|\ncafé|1|\n", whole),
        "a.srt": (
            "1\n00:00:01,500 --> 00:00:03,200\n{\\an8}<i>close</i>\nit\n\n"
            "2\n00:00:04,000 --> 00:00:05,000\ncafé\n",
            whole,
        ),
        "a.vtt": (
            "WEBVTT\n\nNOTE not this\n\ncue\n00:01.500 --> 00:03.200 align:left\n"
            "<v Ann>close <00:02.000><c>it</c>\n"
            "\n00:04.000 --> 00:05.000\ncaf&eacute;\n",
            whole,
        ),
    }
