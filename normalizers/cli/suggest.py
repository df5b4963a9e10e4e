"""`normalize suggest`"""

import os
from typing import Any

import click

from normalizers.analysis.remaining.suggest import suggest
from normalizers.analysis.scorer import Scorer
from normalizers.analysis.scores import score_corpus
from normalizers.cli import options, outputs, printing
from normalizers.cli.inputs import corpus_options, read_inputs
from normalizers.errors import InputError


@click.command(context_settings=options.SETTINGS)
@corpus_options
@click.option("--output", "-o", metavar="FILE", help="Write the rule file here.")
@options.as_json
def command(**given: Any) -> None:
    """Print a rule file for the likely formatting variants among the errors. Nothing is applied."""
    outputs.check_paths(given)
    if given["without"]:
        raise InputError("The new file extends a rule file, so switch stages off there, not with --without.")
    scorer = Scorer(options.chosen_rules(given), given["align"], given["unit"])
    extends = _as_parent(given["rules"][0], given["output"]) if given["rules"] else None
    corpus = read_inputs(given).corpus
    with options.workers(given) as executor, printing.progress_bar(len(corpus.ids)) as step:
        scores = score_corpus(corpus, scorer, executor, step("scoring"))
        result = suggest(scores, executor, step("reading errors"), extends=extends)
    if given["json"]:
        printing.write_json(result, given["output"])
    else:
        printing.write([result.rule_file], given["output"])


def _as_parent(rules: str, output: str | None) -> str:
    """How the new file finds the rules in use. Printed, it may be saved anywhere."""
    if not os.path.isfile(rules):
        return rules
    return (
        os.path.relpath(rules, os.path.dirname(os.path.abspath(output))) if output else os.path.abspath(rules)
    )
