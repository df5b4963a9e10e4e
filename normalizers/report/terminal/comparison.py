"""The output of `compare`."""

from collections.abc import Sequence

from normalizers.analysis.comparison.results import Comparison, Difference
from normalizers.analysis.evaluation import Evaluation
from normalizers.report import wording
from normalizers.report.terminal.layout import Blocks, clipped, heading, line, note, table
from normalizers.report.terminal.scores import show_details
from normalizers.report.wording import interval, percent, points

CHANGES_SHOWN = 4  # without --changes


def show_comparison(
    comparison: Comparison, evaluations: Sequence[Evaluation], top: int, *, changes: bool
) -> Blocks:
    first = comparison.configs[0]
    for other in comparison.configs[1:]:
        differences = [difference for difference in comparison.differences if difference.b == other.label]
        rows: list[Sequence[object]] = [
            (
                *(d.system, percent(d.wer_a), percent(d.wer_b), points(d.delta)),
                *(interval(d.low, d.high, signed=True), d.errors_removed, d.errors_created),
            )
            for d in differences
        ]
        rows.append(("(words)", differences[0].reference_words_a, differences[0].reference_words_b))
        labels = f">{first.label}", f">{other.label}"
        yield table(["system", *labels, ">change", ">95% interval", ">removed", ">created"], rows)
        yield line()
    for verdict in wording.ranking_verdicts(comparison):
        yield line(verdict, "bold")
    if len(first.systems) > 1:
        for config in comparison.configs:
            yield line(
                f"Under {config.label}: {wording.systems_verdict(config.systems, config.significance)}"
            )
    yield from map(line, wording.accounting(first.systems))
    yield from _rule_changes(comparison, None if changes else CHANGES_SHOWN)
    yield line()
    yield note(wording.resampling(first.significance))
    yield from (note(config.signature) for config in comparison.configs)
    for difference in comparison.differences if changes else ():
        yield from _errors_moved(difference, top)
    for evaluation in evaluations:
        yield from show_details(evaluation, top)


def _rule_changes(comparison: Comparison, limit: int | None) -> Blocks:
    for pair in comparison.rule_changes:
        yield from heading(f"From {pair.a} to {pair.b}")
        yield from (line(f"  {change.description}") for change in pair.changes[:limit])
        if not pair.changes:
            yield line("  The rules are the same.")
        elif limit:
            more = f"{len(pair.changes) - limit} more. " if len(pair.changes) > limit else ""
            yield note(f"  {more}--changes shows all, with the errors removed and created.")


def _errors_moved(difference: Difference, top: int) -> Blocks:
    for verb, spans in (("removes", difference.removed), ("creates", difference.created)):
        if spans:
            yield from heading(f"Commonest errors that {difference.b} {verb} for {difference.system}")
            rows = ((s.count, s.errors, clipped(s.reference), clipped(s.hypothesis)) for s in spans[:top])
            yield table([">times", ">errors", "reference", "hypothesis"], rows)
    if difference.moved_most:
        yield from heading(f"Utterances of {difference.system} that moved most, in errors")
        moved = ((m.id, m.errors_a, m.errors_b, f"{m.change:+,}") for m in difference.moved_most[:top])
        yield table(["id", f">{difference.a}", f">{difference.b}", ">change"], moved)
