"""The values in a JSON or JSON Lines file, whatever its name says it is."""

import json
import re
from collections.abc import Iterator
from typing import Any

from normalizers.errors import first_few
from normalizers.formats.source import Source, fault, read_lines, repeats

SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
CONTENT = re.compile(r"\S")


def read_values(source: Source) -> Iterator[tuple[int, Any]]:
    """Each top-level value with its line. JSON Lines stream; an indented document is read whole."""
    lines = read_lines(source)
    streaming = False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if not streaming and not _is_complete(line):
            line = "\n".join([line, *lines])
        streaming = True
        yield from _decoded(source, number, line)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise ValueError(f"repeated keys: {first_few(repeats(key for key, _ in pairs))}")
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _is_complete(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _decoded(source: Source, first: int, text: str) -> Iterator[tuple[int, Any]]:
    number, start, end = first, 0, 0
    while content := CONTENT.search(text, end):
        number += text.count("\n", start, content.start())
        start = content.start()
        try:
            value, end = DECODER.raw_decode(text, start)
            if SURROGATE.search(text, start, end):
                json.dumps(value, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            cause = f"this is not JSON ({error.msg.removesuffix(' at')} at column {error.colno})."
            raise fault(source, first + error.lineno - 1, f"{cause} Correct it, or use --format.") from None
        except UnicodeError:
            raise fault(
                source, number, "a \\u escape is half of a character. Correct or remove it."
            ) from None
        except (ValueError, RecursionError) as error:
            raise fault(source, number, f"this JSON cannot be used ({error}).") from None
        yield number, value
