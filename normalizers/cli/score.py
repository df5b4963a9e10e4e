"""`normalize score`"""

from typing import Any

import click

from normalizers.analysis.evaluation import Evaluation, evaluate
from normalizers.analysis.scores import score_corpus
from normalizers.analysis.uncertainty.significance import significance
from normalizers.cli import analyses, options, outputs, printing
from normalizers.cli.inputs import corpus_options, read_inputs
from normalizers.report.as_json import evaluation_json
from normalizers.report.terminal.scores import show_evaluation
from normalizers.report.wording import listed


@click.command(context_settings=options.SETTINGS)
@corpus_options
@analyses.analysis_options
def command(**given: Any) -> None:
    """Raw and normalized WER of each HYP against REF. With no HYP, REF is a manifest of both sides."""
    outputs.check_paths(given)
    rules = options.chosen_rules(given)
    label = f"{rules.name} without {listed(given['without'])}" if given["without"] else rules.name
    inputs = read_inputs(given)
    (scorer,) = analyses.scorers([rules], inputs.corpus, given)
    request = analyses.request(given, inputs)
    units = inputs.column(given["resample_by"])
    with options.workers(given) as executor, printing.progress_bar(len(inputs.corpus.ids)) as step:
        scores = score_corpus(inputs.corpus, scorer, executor, step("scoring"))
        tests = significance(scores, units, resampling_unit=given["resample_by"], seed=given["seed"])
        evaluation = evaluate(Evaluation(label, scores, tests), request, executor, step)
        step("writing")
        outputs.write_files([evaluation], None, given)
    shown = analyses.as_asked(evaluation, given)
    if given["json"]:
        printing.write_json(evaluation_json(shown))
    else:
        printing.show(show_evaluation(shown, given["top"]))
    outputs.check_limit([evaluation], given["fail_above"])
