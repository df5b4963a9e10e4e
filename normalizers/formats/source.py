"""Where a transcript comes from, and its lines."""

import gzip
import io
import os
import sys
import warnings
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from typing import TextIO, TypeVar

from normalizers.errors import InputError, InputWarning

Item = TypeVar("Item")


@dataclass(frozen=True)
class Source:
    """A file, a folder or "-" for standard input, and how to read it."""

    path: str | os.PathLike[str]
    format: str | None = None
    encoding: str = "utf-8"
    id_column: str | None = None
    text_column: str | None = None

    def __str__(self) -> str:
        return "stdin" if self.path == "-" else os.fspath(self.path)


def file_name(source: Source) -> PurePath:
    """The last part of the path, without `.gz`."""
    name = PurePath(os.path.basename(os.path.abspath(str(source))))
    return PurePath(name.stem) if name.suffix.lower() == ".gz" else name


def read_lines(source: Source) -> Iterator[str]:
    """Each line as soon as it arrives, without its ending. Only LF, CRLF and CR end a line."""
    remedy = "Save it as UTF-8, or name its encoding with --encoding"
    try:
        with _opened(source) as stream:
            for line in stream:
                if "\0" in line:
                    raise InputError(
                        f"{source} holds NUL bytes, as UTF-16 and spreadsheets do. {remedy} (utf-16-le)."
                    )
                # Files joined with `cat` have byte-order marks on later lines too.
                yield line.rstrip("\n").lstrip("\ufeff")
    except UnicodeError:
        raise InputError(f"{source} is not {source.encoding} text. {remedy} (utf-16, cp1252).") from None
    except LookupError:
        raise InputError(f"'{source.encoding}' is no text encoding. Try --encoding utf-16.") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {source}: {getattr(error, 'strerror', None) or error}.") from None


@contextmanager
def _opened(source: Source) -> Iterator[TextIO]:
    if source.path == "-":
        stdin = io.TextIOWrapper(sys.stdin.buffer, source.encoding)
        try:
            yield stdin
        finally:
            if not stdin.closed:
                stdin.detach()  # or else standard input is closed with it
    elif str(source).lower().endswith(".gz"):
        with gzip.open(source.path, "rt", encoding=source.encoding) as stream:
            yield stream
    else:
        with open(source.path, encoding=source.encoding) as stream:
            yield stream


def fault(source: Source, line: int, message: str) -> InputError:
    return InputError(f"{source}, line {line}: {message}")


def doubt(message: str) -> None:
    warnings.warn(message, InputWarning, stacklevel=2)


def repeats(items: Iterable[Item]) -> list[Item]:
    return [item for item, count in Counter(items).items() if count > 1]
