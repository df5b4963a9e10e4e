"""Figures and verdicts in words, the same in the terminal and in HTML."""

from collections.abc import Iterable, Sequence

from normalizers.analysis.comparison.results import Comparison, Difference
from normalizers.analysis.scores import Score
from normalizers.analysis.uncertainty.significance import Significance

FLIPS_NAMED = 3


def percent(rate: float | None) -> str:
    return "n/a" if rate is None else f"{100 * rate:.2f}%"


def points(change: float | None) -> str:
    """A change of a rate, in percentage points."""
    return "n/a" if change is None else f"{100 * change:+z.2f}"


def interval(low: float | None, high: float | None, *, signed: bool = False) -> str:
    if low is None or high is None:
        return "n/a"
    return f"{points(low)} to {points(high)}" if signed else f"{100 * low:.1f} to {100 * high:.1f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last


def resampling(significance: Significance) -> str:
    if significance.units < 2:
        return f"One {significance.resampling_unit} gives no interval."
    return f"Intervals and tests resample by {significance.resampling_unit} ({significance.units:,} units)."


def systems_verdict(scores: Sequence[Score], significance: Significance) -> str:
    """Which system is best, as far as the paired tests can tell."""
    first, *others = sorted(scores, key=lambda score: score.errors)
    if not others or first.wer is None:
        return f"{first.name} has a WER of {percent(first.wer)}."
    tests = {
        test.a if test.b == first.name else test.b: test
        for test in significance.pairs
        if first.name in (test.a, test.b)
    }
    close = [other.name for other in others if tests[other.name].better is None]
    if not close:
        rival = others[0].name if len(others) == 1 else "each of the others"
        p_value = max(test.p_value or 0 for test in tests.values())
        return f"{first.name} is better than {rival} (paired test, {_p(p_value)})."
    if significance.units < 2:
        return (
            f"One {significance.resampling_unit} is too few for a test, so the systems cannot be told apart."
        )
    if first.errors == others[0].errors:
        return f"{listed([first.name, *close])} cannot be told apart."
    beaten = [other.name for other in others if other.name not in close]
    verdict = f"{first.name} has the lowest WER, but cannot be told apart from {listed(close)}."
    return f"{verdict} It is better than {listed(beaten)}." if beaten else verdict


def ranking_verdicts(comparison: Comparison) -> list[str]:
    """For each later rule file, whether it ranks the systems as the first one does."""
    first, *others = comparison.configs
    if len(first.systems) == 1:
        return [difference_verdict(difference) for difference in comparison.differences]
    verdicts = []
    for other in others:
        flips = [flip for flip in comparison.flips if flip.b == other.label]
        if not flips:
            verdicts.append(f"The ranking does not flip between {first.label} and {other.label}.")
            continue
        if any(flip.ahead_under_a == first.ranking[0] for flip in flips):
            what = f"{first.ranking[0]} is first under {first.label}, {other.ranking[0]} under {other.label}"
        else:
            swaps = [f"{flip.ahead_under_b} passes {flip.ahead_under_a}" for flip in flips[:FLIPS_NAMED]]
            what = f"under {other.label}, {listed(swaps)}"
        clear = sum(flip.significant for flip in flips)
        verdicts.append(
            f"The ranking flips: {what}. Pairs that change places: {len(flips)}, "
            f"of which {clear or 'none'} can be told apart under both."
        )
    return verdicts


def difference_verdict(difference: Difference) -> str:
    a, b = percent(difference.wer_a), percent(difference.wer_b)
    verdict = f"{difference.system} has a WER of {a} under {difference.a} and {b} under {difference.b}."
    if difference.low is None or difference.high is None or not difference.delta:
        return verdict
    by_chance = difference.low <= 0 <= difference.high
    return f"{verdict} The difference {'may be chance' if by_chance else 'is more than chance explains'}."


def accounting(scores: Sequence[Score]) -> list[str]:
    """What became of the utterances that were not simply scored."""
    first = scores[0]
    notes = []
    for score in scores:
        if score.missing:
            fate = "left out for every system" if first.skipped else "counted as deletions"
            notes.append(f"{score.name} lacks {counted(score.missing, 'utterance')}, {fate}.")
        if score.extra:
            notes.append(f"{score.name} has {counted(score.extra, 'extra utterance')}, not scored.")
    if first.empty_references:
        notes.append(f"{counted(first.empty_references, 'reference')} with no words after the rules, kept.")
    return notes


def _p(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"
