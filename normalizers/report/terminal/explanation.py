"""The output of `explain`."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from normalizers.analysis.explanation import ExplainedText, Explanation
from normalizers.analysis.utterances import AlignedWord
from normalizers.report.escaping import visible
from normalizers.report.terminal.layout import Blocks, line, note, table
from normalizers.report.wording import counted, percent

# The letter under each kind of column, and its colour.
_MARKS = {
    "hit": ("", ""),
    "substitution": ("S", "yellow"),
    "deletion": ("D", "red"),
    "insertion": ("I", "blue"),
    "reading": ("r", "green"),
    "compound": ("c", "green"),
}
_LABELS = ("REF ", "HYP ", "    ")
Column = tuple[list[str], str]  # three cells of one width, and a style


def show_explanation(explanation: Explanation, width: int) -> Blocks:
    names = ("reference", "hypothesis") if explanation.utterance else ("text",)
    for name, text in zip(names, explanation.texts, strict=True):
        yield from _stages(name, text)
        yield line()
    if utterance := explanation.utterance:
        for columns in _wrapped(utterance.alignment, width - len(_LABELS[0])):
            for row, label in enumerate(_LABELS):
                text_line = Text(label) + Text(" ").join(Text(cells[row], style) for cells, style in columns)
                text_line.rstrip()
                yield text_line
        kinds = {word.kind for word in utterance.alignment}
        if legend := [f"{mark} {kind}" for kind, (mark, _) in _MARKS.items() if mark and kind in kinds]:
            yield note(", ".join(legend))
        errors = counted(utterance.errors, "error")
        yield line(
            f"WER {percent(utterance.wer)}: {errors} in a reference of {utterance.reference_words:,}", "bold"
        )
    yield note(explanation.signature)


def _stages(name: str, text: ExplainedText) -> Blocks:
    rows = [(change.stage, change.text) for change in text.stages] or [("(no change)", text.normalized)]
    yield table([name, f"<{text.text}"], rows)
    for other in text.readings:
        yield note(f"{other.written} also matches, among others: {'; '.join(other.readings)}")


def _wrapped(words: Sequence[AlignedWord], width: int) -> Iterator[list[Column]]:
    columns: list[Column] = []
    used = 0
    for word in words:
        mark, style = _MARKS[word.kind]
        cells = [visible(word.reference), visible(word.hypothesis), mark]
        size = max(1, *map(cell_len, cells))
        if columns and used + size > width:
            yield columns
            columns, used = [], 0
        cells[:2] = [cell or "*" * size for cell in cells[:2]]
        columns.append(([cell + " " * (size - cell_len(cell)) for cell in cells], style))
        used += size + 1
    if columns:
        yield columns
