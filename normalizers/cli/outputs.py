"""What a command leaves behind besides its printed result: files, and an exit status for CI."""

import os
import re
import warnings
from collections.abc import Sequence

import click

from normalizers.analysis.comparison.results import Comparison
from normalizers.analysis.evaluation import Evaluation
from normalizers.cli import printing
from normalizers.cli.options import Options
from normalizers.errors import InputError, InputWarning
from normalizers.formats import atomic_output
from normalizers.report.escaping import visible
from normalizers.report.utterance_rows import SUFFIXES, write_utterances
from normalizers.report.wording import percent

_READ = (
    "reference",
    "hypothesis",
    "hypotheses",
    "other_ref",
    "groups",
    "table",
    "scratch",
    "corrected",
    "rules",
    "plugin",
)
_WRITTEN = ("utterances", "html", "output")


def check_paths(given: Options) -> None:
    """Before any work, so that no result replaces an input or another result."""
    if given.get("utterances") and _suffix(given["utterances"]) not in SUFFIXES:
        raise InputError(f"The name of the --utterances file must end in one of: {', '.join(SUFFIXES)}.")
    if given.get("html") == "-":
        raise InputError("--html needs the name of a file.")
    values = [given[name] for name in _READ if given.get(name)]
    paths = [path for value in values for path in ([value] if isinstance(value, str) else value)]
    taken = {os.path.realpath(path) for path in paths if os.path.exists(path)}
    for path in filter(None, map(given.get, _WRITTEN)):
        if os.path.realpath(path) in taken:
            raise InputError(f"{path} is an input or another result. Choose another name.")
        taken.add(os.path.realpath(path))


def write_files(evaluations: Sequence[Evaluation], comparison: Comparison | None, given: Options) -> None:
    if path := given["utterances"]:
        with atomic_output(path) as stream:
            write_utterances(evaluations, stream, _suffix(path))
    if given["html"]:
        from normalizers.report.html import scores_page

        printing.write([scores_page(evaluations, comparison)], given["html"])


def parse_limit(text: str) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)(e-?\d+)?%?", text):
        raise ValueError("it must be a rate such as 0.15 or 15%")
    rate = float(text.removesuffix("%"))
    if rate > 1 and not text.endswith("%"):
        warnings.warn(f"--fail-above {text} is read as {text}%.", InputWarning, stacklevel=1)
    return rate / 100 if rate > 1 or text.endswith("%") else rate


def check_limit(evaluations: Sequence[Evaluation], limit: float | None) -> None:
    if limit is None:
        return
    # With no reference words there is no rate, and any error is too many.
    above = [(e, s) for e in evaluations for s in e.scores if (s.errors if s.wer is None else s.wer > limit)]
    for evaluation, score in above:
        rate = "errors and no reference words" if score.wer is None else f"a WER of {percent(score.wer)}"
        message = f"{score.name} has {rate} under {evaluation.label}"
        click.echo(visible(f"Failed: {message}, above {percent(limit)}."), err=True)
    if above:
        raise click.exceptions.Exit(1)


def _suffix(path: str) -> str:
    return os.path.splitext(path.lower().removesuffix(".gz"))[1]
