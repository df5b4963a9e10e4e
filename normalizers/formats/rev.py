"""Rev's .nlp: a header, then one token on each line, in columns between bars."""

from normalizers.formats.source import Source, fault, read_lines
from normalizers.formats.transcript import Loaded, Side, one_recording

PARTS = ("prepunctuation", "token", "punctuation")


def load(source: Source, side: Side) -> list[Loaded]:
    names: list[str] = []
    words = []
    for number, line in enumerate(read_lines(source), 1):
        if not line.strip():
            continue
        cells = [cell.strip() for cell in line.split("|")]
        if not names:
            names = [cell.lower() for cell in cells]
            if "token" not in names:
                raise fault(source, number, "an .nlp file starts with a header: token|speaker|ts|endTs|...")
        elif len(cells) != len(names):
            raise fault(source, number, f"the header has {len(names)} cells and this row has {len(cells)}.")
        else:
            words.append("".join(cells[names.index(part)] for part in PARTS if part in names))
    return [one_recording(source, words)] if words else []
