"""`normalize agree`"""

from typing import Any

import click

from normalizers.analysis.annotators.agreement import agree
from normalizers.cli import options, outputs, printing
from normalizers.formats import read_annotations
from normalizers.report.terminal.annotators import show_agreement


@click.command(context_settings=options.SETTINGS)
@click.argument("table")
@options.rule_options
@options.counting
@options.file_options
@options.top
@options.html
@options.as_json
def command(**given: Any) -> None:
    """How far annotators agree, and how accurate each is. TABLE has id, annotator and text."""
    outputs.check_paths(given)
    rules = options.chosen_rules(given)
    annotations = read_annotations(options.source(given["table"], given))
    with printing.progress_bar(None) as step:
        step("comparing")
        result = agree(annotations, rules, given["align"], unit=given["unit"])
    if given["html"]:
        from normalizers.report.html import agreement_page

        printing.write([agreement_page(result)], given["html"])
    if given["json"]:
        printing.write_json(result)
    else:
        printing.show(show_agreement(result, given["top"]))
