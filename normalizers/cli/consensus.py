"""`normalize consensus`"""

from typing import Any

import click

from normalizers.analysis.annotators.consensus import METHODS, consensus
from normalizers.cli import options, outputs, printing
from normalizers.formats import read_annotations
from normalizers.report.escaping import visible


@click.command(context_settings=options.SETTINGS)
@click.argument("table")
@click.option("--method", type=click.Choice(METHODS), default="vote", show_default=True)
@options.rule_options
@options.unit
@options.file_options
@options.output
@options.as_json
def command(**given: Any) -> None:
    """Print one normalized transcript for each id, as TSV. TABLE has id, annotator and text."""
    outputs.check_paths(given)
    rules = options.chosen_rules(given)
    annotations = read_annotations(options.source(given["table"], given))
    with printing.progress_bar(None) as step:
        step("voting")
        result = consensus(annotations, rules, given["method"], unit=given["unit"])
    if given["json"]:
        printing.write_json(result, given["output"])
    else:
        rows = (f"{visible(row.id)}\t{row.text}\n" for row in result.utterances)
        printing.write(["id\ttext\n", *rows], given["output"])
