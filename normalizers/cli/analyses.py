"""What `score` and `compare` share: the flags for analyses, the files they write and the check for CI."""

import os
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from itertools import chain
from typing import TYPE_CHECKING

import click

from normalizers.analysis.comparison.results import Comparison
from normalizers.analysis.corpus import Corpus
from normalizers.analysis.evaluation import IN_HTML, Evaluation, Request, evaluate
from normalizers.analysis.risks.references import score_references
from normalizers.analysis.risks.suspects import Thresholds
from normalizers.analysis.scorer import RememberingScorer, Scorer
from normalizers.analysis.scores import Progress
from normalizers.analysis.uncertainty.bootstrap import SEED
from normalizers.cli import options, printing
from normalizers.cli.inputs import Inputs, read_sides
from normalizers.cli.options import Options
from normalizers.errors import InputError, InputWarning, suggestion
from normalizers.formats import atomic_output
from normalizers.pipeline.rules import Rules
from normalizers.report.escaping import visible
from normalizers.report.utterance_rows import SUFFIXES, write_utterances
from normalizers.report.wording import percent

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_REMEMBERED = 7_000_000  # characters
OVERHEAD_OF_A_TEXT = 50
_FLAGS = {
    "stages": ("--stages", "The WER after each stage."),
    "ablation": ("--ablate", "The WER without each stage."),
    "rule_effects": ("--rule-effects", "Which rules fired, and the errors they removed or created."),
    "top_errors": ("--top-errors", "The commonest errors, as whole spans."),
    "critical": ("--critical", "Errors on negations, numbers and key terms."),
    "suspects": ("--suspects", "Loops, and dropped or invented passages."),
}


def _rate(text: str) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)(e-?\d+)?%?", text):
        raise ValueError("it must be a rate such as 0.15 or 15%")
    rate = float(text.removesuffix("%"))
    if rate > 1 and not text.endswith("%"):
        warnings.warn(f"--fail-above {text} is read as {text}%.", InputWarning, stacklevel=1)
    return rate / 100 if rate > 1 or text.endswith("%") else rate


def _once(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(values) > 1:
        raise click.BadParameter("give one column at a time")
    return values[0] if values else None


analysis_options = options.together(
    *(click.option(flag, name, is_flag=True, help=text) for name, (flag, text) in _FLAGS.items()),
    click.option("--threshold", multiple=True, metavar="NAME=N", help="Of --suspects, such as min_words=12."),
    options.top,
    click.option("--groups", metavar="TABLE", help="A table with id and columns to group by."),
    click.option(
        "--by",
        multiple=True,
        callback=_once,
        metavar="COLUMN",
        help="The WER of each group, from the input or --groups.",
    ),
    click.option("--resample-by", metavar="COLUMN", help="Resample whole groups, such as speakers."),
    click.option("--seed", type=click.IntRange(0), default=SEED, metavar="N", help="Of the resampling."),
    click.option("--other-ref", multiple=True, metavar="FILE", help="Another reference. May be repeated."),
    click.option("--fail-above", type=_rate, metavar="WER", help="Exit with 1 above it: 0.15 or 15%."),
    click.option("--utterances", metavar="FILE", help="Write each utterance's result: .csv, .tsv or .jsonl."),
    options.html,
    options.as_json,
)


def request(given: Options, inputs: Inputs) -> Request:
    """Made before any scoring, so that a slip in an option costs no wait."""
    _check_outputs(given)
    asked = {"raw", *(name for name in _FLAGS if given[name]), *(IN_HTML if given["html"] else ())}
    if given["threshold"]:
        asked.add("suspects")
    return Request(
        asked, given["top"], _thresholds(given["threshold"]), given["by"], inputs.column(given["by"])
    )


def scorers(files: Sequence[Rules], corpus: Corpus, given: Options) -> list[Scorer]:
    """Where the texts will be read several times and are few enough, they are normalized only once."""
    reread = len(files) > 1 or given["html"] or any(given[name] for name in _FLAGS if name != "ablation")
    size = sum(map(len, chain(corpus.references, *corpus.systems.values())))
    size += OVERHEAD_OF_A_TEXT * len(corpus.ids) * (1 + len(corpus.systems))
    kind = RememberingScorer if reread and size * len(files) <= MAX_REMEMBERED else Scorer
    return [kind(rules, given["align"], given["unit"]) for rules in files]


def analyse(
    evaluation: Evaluation,
    wanted: Request,
    given: Options,
    executor: "Executor | None",
    step: Callable[[str], Progress | None],
) -> Evaluation:
    evaluation = evaluate(evaluation, wanted, executor, step)
    if not given["other_ref"]:
        return evaluation
    scorer, corpus = evaluation.scores[0].scorer, evaluation.scores[0].corpus
    paths = [given["reference"], *given["other_ref"]]
    names = list(map(os.path.basename, paths))
    texts = [
        dict(zip(corpus.ids, corpus.references, strict=True)),
        *(read_sides(p, given)[0].texts for p in paths[1:]),
    ]
    references = dict(zip(names if len(set(names)) == len(names) else paths, texts, strict=True))
    systems = {name: dict(zip(corpus.ids, texts, strict=True)) for name, texts in corpus.systems.items()}
    spread = score_references(
        references, systems, scorer.rules, scorer.align, unit=scorer.unit, missing=given["missing"]
    )
    return replace(evaluation, references=spread)


def as_asked(evaluation: Evaluation, given: Options) -> Evaluation:
    """Without the analyses that were made for the HTML report alone."""
    unasked = {name for name in IN_HTML if not given[name]} - ({"suspects"} if given["threshold"] else set())
    return replace(evaluation, **dict.fromkeys(unasked))  # type: ignore[arg-type]


def write_files(evaluations: Sequence[Evaluation], comparison: Comparison | None, given: Options) -> None:
    if path := given["utterances"]:
        with atomic_output(path) as stream:
            write_utterances(evaluations, stream, _suffix(path))
    if given["html"]:
        from normalizers.report.html import scores_page

        printing.write([scores_page(evaluations, comparison)], given["html"])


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


def _check_outputs(given: Options) -> None:
    if given["utterances"] and _suffix(given["utterances"]) not in SUFFIXES:
        raise InputError(f"The name of the --utterances file must end in one of: {', '.join(SUFFIXES)}.")
    read = [given["reference"], *given["hypotheses"], *given["other_ref"], given["groups"]]
    for path in filter(None, (given["utterances"], given["html"])):
        if os.path.realpath(path) in map(os.path.realpath, filter(None, read)):
            raise InputError(f"{path} is an input. Choose another name for the result.")


def _thresholds(settings: Sequence[str]) -> Thresholds:
    defaults = asdict(Thresholds())
    chosen = {}
    for name, _, value in (setting.partition("=") for setting in settings):
        name = name.replace("-", "_")
        if name not in defaults:
            raise InputError(f"There is no threshold '{name}'. {suggestion(name, defaults)}")
        try:
            chosen[name] = type(defaults[name])(value)
        except ValueError:
            raise InputError(f"The threshold {name} needs a number, as in {name}={defaults[name]}.") from None
    return Thresholds(**chosen)
