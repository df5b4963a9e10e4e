"""What `score` and `compare` share: the flags for analyses, and the request that they make."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import chain
from typing import TYPE_CHECKING

import click

from normalizers.analysis.corpus import Corpus
from normalizers.analysis.evaluation import IN_HTML, Evaluation, Request
from normalizers.analysis.risks.suspects import Thresholds
from normalizers.analysis.scorer import RememberingScorer, Scorer
from normalizers.analysis.uncertainty.bootstrap import SEED
from normalizers.cli import options, outputs
from normalizers.cli.inputs import Inputs
from normalizers.cli.options import Options
from normalizers.errors import InputError, suggestion
from normalizers.pipeline.rules import Rules

if TYPE_CHECKING:
    pass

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
    click.option(
        "--fail-above", type=outputs.parse_limit, metavar="WER", help="Exit with 1 above it: 0.15 or 15%."
    ),
    click.option("--utterances", metavar="FILE", help="Write each utterance's result: .csv, .tsv or .jsonl."),
    options.html,
    options.as_json,
)


def request(given: Options, inputs: Inputs) -> Request:
    """Made before any scoring, so that a slip in an option costs no wait."""
    asked = {"raw", *(name for name in _FLAGS if given[name]), *(IN_HTML if given["html"] else ())}
    if given["threshold"]:
        asked.add("suspects")
    thresholds, groups = _thresholds(given["threshold"]), inputs.column(inputs.by)
    return Request(asked, given["top"], thresholds, inputs.by, groups, inputs.references, given["missing"])


def scorers(files: Sequence[Rules], corpus: Corpus, given: Options) -> list[Scorer]:
    """Where the texts will be read several times and are few enough, they are normalized only once."""
    reread = len(files) > 1 or given["html"] or any(given[name] for name in _FLAGS if name != "ablation")
    size = sum(map(len, chain(corpus.references, *corpus.systems.values())))
    size += OVERHEAD_OF_A_TEXT * len(corpus.ids) * (1 + len(corpus.systems))
    kind = RememberingScorer if reread and size * len(files) <= MAX_REMEMBERED else Scorer
    return [kind(rules, given["align"], given["unit"]) for rules in files]


def as_asked(evaluation: Evaluation, given: Options) -> Evaluation:
    """Without the analyses that were made for the HTML report alone."""
    unasked = {name for name in IN_HTML if not given[name]} - ({"suspects"} if given["threshold"] else set())
    return replace(evaluation, **dict.fromkeys(unasked))  # type: ignore[arg-type]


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
