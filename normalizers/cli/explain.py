"""`normalize explain`"""

import re
import shutil
from typing import Any

import click

from normalizers.analysis.explanation import explain
from normalizers.cli import options, printing
from normalizers.report.as_json import explanation_json
from normalizers.report.terminal.explanation import show_explanation


@click.command(
    context_settings=options.SETTINGS | {"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("text")
@click.argument("other", required=False)
@options.rule_options
@options.counting
@options.as_json
def command(text: str, other: str | None, **given: Any) -> None:
    """What each stage does to TEXT. With OTHER as its hypothesis, the alignment too."""
    for word in (text, other or ""):  # a text may start with a dash, as "-5 degrees" does
        if re.fullmatch("--[a-z-]+", word):
            raise click.NoSuchOption(word)
    result = explain(text, other, options.chosen_rules(given), given["align"], unit=given["unit"])
    if given["json"]:
        printing.write_json(explanation_json(result))
    else:
        printing.show(show_explanation(result, shutil.get_terminal_size().columns))
