"""The output of `agree` and `bounds`."""

from normalizers.analysis.annotators.agreement import Agreement
from normalizers.analysis.annotators.bounds import Bounds
from normalizers.report.terminal.layout import Blocks, heading, line, note, rest, table
from normalizers.report.wording import counted, percent

FEW = 5  # utterances


def show_agreement(agreement: Agreement, top: int) -> Blocks:
    annotators = agreement.annotators
    # Of many, what matters is both ends of those who did enough: the best and the worst.
    shown = (
        annotators
        if len(annotators) <= top
        else [each for each in annotators if each.utterances >= FEW] or annotators
    )
    rows = [
        (
            each.name + " ?" * (each.utterances < FEW),
            each.utterances,
            percent(each.disagreement),
            percent(each.estimated_wer),
        )
        for each in shown
    ]
    ends = rows if len(rows) <= top else [*rows[: (top + 1) // 2], ("...",), *rows[len(rows) - top // 2 :]]
    yield table(["annotator", ">utterances", ">disagreement", ">estimated WER"], ends)
    if any(each.utterances < FEW for each in shown):
        yield note(f"? fewer than {FEW} utterances, too few to judge")
    yield from rest(len(annotators), min(top, len(rows)))
    yield line()
    overall = (
        f"disagreement {percent(agreement.disagreement)}, estimated WER {percent(agreement.estimated_wer)}"
    )
    yield line(f"Overall: {overall}.", "bold")
    yield line(
        f"That rests on {agreement.utterances:,} of {counted(agreement.transcribed, 'utterance')}: "
        "those transcribed more than once."
    )
    yield note(agreement.signature)


def show_bounds(bounds: Bounds, top: int) -> Blocks:
    if bounds.crossed:
        yield line(f"The ends cross: lower {percent(bounds.lower)}, upper {percent(bounds.upper)}.", "bold")
    else:
        yield line(f"The WER is likely between {percent(bounds.lower)} and {percent(bounds.upper)}.", "bold")
    yield line("This range is an estimate, not a confidence interval.")
    ends = (
        ("Lower end: the rate at which each person corrected the output", bounds.corrected),
        ("Upper end: the WER against each person's transcripts from scratch", bounds.scratch),
    )
    for title, rates in ends:
        yield from heading(title)
        rows = (
            (r.name, r.utterances, r.reference_words, percent(r.wer), "yes" * r.used)
            for r in sorted(rates, key=lambda r: not r.used)[:top]
        )
        yield table(["annotator", ">utterances", ">words", ">rate", "used"], rows)
        yield from rest(len(rates), top)
    yield line()
    yield note(bounds.signature)
