"""`normalize compare`"""

from typing import Any

import click

from normalizers.analysis.comparison.compare import compare_scores
from normalizers.analysis.evaluation import Evaluation, evaluate
from normalizers.analysis.scores import score_corpus
from normalizers.cli import analyses, options, outputs, printing
from normalizers.cli.inputs import corpus_options, read_inputs
from normalizers.errors import InputError
from normalizers.pipeline.rules import SWITCHES, Rules, load
from normalizers.report.as_json import comparison_json
from normalizers.report.terminal.comparison import show_comparison


@click.command(context_settings=options.SETTINGS)
@corpus_options
@click.option("--changes", is_flag=True, help="The errors removed and created, and what moved most.")
@analyses.analysis_options
def command(**given: Any) -> None:
    """Each HYP under each --rules, given twice or more. The later ones are compared with the first."""
    outputs.check_paths(given)
    files = _rule_files(given)
    inputs = read_inputs(given)
    scorers = analyses.scorers(files, inputs.corpus, given)
    request = analyses.request(given, inputs)
    units = inputs.column(given["resample_by"])
    with options.workers(given) as executor, printing.progress_bar(len(inputs.corpus.ids)) as step:
        comparison = compare_scores(
            [score_corpus(inputs.corpus, scorer, executor, step("scoring")) for scorer in scorers],
            executor,
            step("comparing"),
            paths=given["rules"],
            groups=units,
            resampling_unit=given["resample_by"],
            seed=given["seed"],
        )
        evaluations = [
            evaluate(Evaluation(c.label, c.systems, c.significance), request, executor, step)
            for c in comparison.configs
        ]
        step("writing")
        outputs.write_files(evaluations, comparison, given)
    shown = [analyses.as_asked(evaluation, given) for evaluation in evaluations]
    if given["json"]:
        printing.write_json(comparison_json(comparison, shown))
    else:
        printing.show(show_comparison(comparison, shown, given["top"], changes=given["changes"]))
    outputs.check_limit(evaluations, given["fail_above"])


def _rule_files(given: options.Options) -> list[Rules]:
    """A stage named by --without is switched off in each file that has it."""
    if len(given["rules"]) < 2:
        raise InputError("Give --rules twice or more, as in --rules whisper-en.yaml --rules en.yaml.")
    options.import_plugins(given["plugin"])
    files = [load(name) for name in given["rules"]]
    known = [{*(stage.name for stage in rules.config.stages), *SWITCHES} for rules in files]
    nowhere = set(given["without"]).difference(*known)
    return [
        rules.without(*(name for name in given["without"] if name in names | nowhere))
        for rules, names in zip(files, known, strict=True)
    ]
