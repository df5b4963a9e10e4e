"""What the average hides: critical errors, suspect passages, groups and other references."""

from normalizers.analysis.evaluation import Evaluation
from normalizers.analysis.risks.critical import CriticalErrors
from normalizers.analysis.risks.groups import Groups
from normalizers.analysis.risks.references import ReferenceSpread
from normalizers.analysis.risks.suspects import Suspects
from normalizers.report.terminal.layout import Blocks, clipped, heading, line, note, rest, table
from normalizers.report.wording import counted, interval, percent, points

PASSAGE_WIDTH = 110
NO_GROUP = "(no group)"


def show(evaluation: Evaluation, top: int) -> Blocks:
    for system, critical in (evaluation.critical or {}).items():
        yield from heading(f"Critical errors of {system} under {evaluation.label}: {critical.errors:,}")
        yield from _critical(critical, top)
    for system, suspects in (evaluation.suspects or {}).items():
        yield from heading(f"Suspect passages of {system} under {evaluation.label}")
        yield from _suspects(suspects, top)
    if evaluation.groups:
        yield from heading(f"WER by {evaluation.grouped_by} under {evaluation.label}, with 95% intervals")
        yield from _groups(evaluation.groups)
    if evaluation.references:
        shared = counted(evaluation.references.utterances, "utterance")
        yield from heading(f"WER against each reference under {evaluation.label}, on {shared}")
        yield from _references(evaluation.references)


def _both_sides(title: str, reference: str, hypothesis: str) -> Blocks:
    yield line(title)
    yield line(f"    ref: {clipped(reference, PASSAGE_WIDTH)}")
    yield line(f"    hyp: {clipped(hypothesis, PASSAGE_WIDTH)}")


def _critical(critical: CriticalErrors, top: int) -> Blocks:
    rows = ((kind.kind, kind.errors, kind.reference_words, percent(kind.wer)) for kind in critical.kinds)
    yield table(["kind", ">errors", ">in reference", ">rate"], rows)
    yield note("An error of two kinds is in both rows. Neighbouring errors are listed as one.")
    for item in critical.items[:top]:
        change = f"{clipped(item.reference)} -> {clipped(item.hypothesis)}"
        title = f"{item.kind} in {item.id} at word {item.position + 1:,}: {change}"
        yield from _both_sides(title, item.reference_context, item.hypothesis_context)
    yield from rest(len(critical.items), top)


def _suspects(suspects: Suspects, top: int) -> Blocks:
    if not suspects.passages:
        yield note("None.")
        return
    yield table(["kind", ">passages", ">errors"], ((k.kind, k.passages, k.errors) for k in suspects.kinds))
    yield line(f"They hold {counted(suspects.errors, 'error')}, {percent(suspects.share)} of all.", "bold")
    for found in suspects.passages[:top]:
        title = f"{found.kind} in {found.id} at word {found.position + 1:,}: {counted(found.errors, 'error')}"
        yield from _both_sides(title, found.reference, found.hypothesis)
    yield from rest(len(suspects.passages), top)


def _groups(groups: Groups) -> Blocks:
    rows = (
        (
            (NO_GROUP if group.name is None else group.name) + " ?" * group.too_small,
            *(group.utterances, group.reference_words),
            *(f"{percent(s.wer)} ({interval(s.low, s.high)})" for s in group.systems),
        )
        for group in groups.groups
    )
    yield table(["group", ">utterances", ">words", *(f">{s.name}" for s in groups.groups[0].systems)], rows)
    if any(group.too_small for group in groups.groups):
        yield note("? too small to judge")
    for gap in groups.gaps:
        ratio = f"{gap.ratio:.2f} times" if gap.ratio is not None else "no ratio to"
        doubt = ", on groups too small to judge" if gap.too_small else ""
        yield line(f"{gap.system}: worst on {gap.worst}, {ratio} its best, on {gap.best}{doubt}.")
    for group in groups.groups:
        if changes := [change for change in groups.ranking_changes if change.group == group.name]:
            swaps = (f"{c.better} beats {c.worse}{' clearly' * c.clear}" for c in changes)
            yield line(f"The ranking changes on {group.name}: {', '.join(swaps)}.")


def _references(spread: ReferenceSpread) -> Blocks:
    names = [f">{each.reference}" for each in spread.systems[0].references]
    rows = (
        (system.name, *(percent(each.wer) for each in system.references), points(system.spread).lstrip("+"))
        for system in spread.systems
    )
    yield table(["system", *names, ">spread in points"], rows)
    if spread.ranking_changes:
        yield line("The ranking of the systems depends on the reference.", "bold")
