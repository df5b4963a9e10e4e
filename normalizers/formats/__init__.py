"""Reads transcript files, pairs the two sides, and rewrites the text in a file. Readers load on demand."""

from normalizers.formats.corpus import read_corpus
from normalizers.formats.output import atomic_output
from normalizers.formats.reading import read, read_annotations, read_groups
from normalizers.formats.registry import FORMATS
from normalizers.formats.rewriting import check_rewrite, rewrite
from normalizers.formats.source import Source
from normalizers.formats.transcript import Transcript

__all__ = [
    "FORMATS",
    "Source",
    "Transcript",
    "atomic_output",
    "check_rewrite",
    "read",
    "read_annotations",
    "read_corpus",
    "read_groups",
    "rewrite",
]
