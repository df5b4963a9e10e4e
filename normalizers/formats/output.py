"""Writes a file whole or not at all."""

import gzip
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from normalizers.errors import InputError

DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/")


@contextmanager
def atomic_output(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """A UTF-8 stream that replaces `path` once the block ends without an error. `.gz` is compressed."""
    name = os.fspath(path)
    try:
        if name.startswith(DESCRIPTORS) or (os.path.exists(name) and not os.path.isfile(name)):
            with open(name, "a", encoding="utf-8", newline="") as stream:  # a pipe cannot be replaced
                yield stream
        else:
            opener = gzip.open if name.lower().endswith(".gz") else open
            with _draft(name) as draft, opener(draft, "wt", encoding="utf-8", newline="") as text:
                yield text
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {name}: {error.strerror or error}.") from None


@contextmanager
def _draft(name: str) -> Iterator[Path]:
    target = Path(os.path.realpath(name))  # a link keeps pointing at the result
    draft = target.with_name(f".normalize-{os.urandom(6).hex()}.tmp")
    draft.touch(exist_ok=False)
    try:
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        with draft.open("ab") as written:
            os.fsync(written)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
