"""`normalize rules list | show | check`"""

from typing import Any

import click
import yaml

from normalizers.analysis.examples import check_rules
from normalizers.cli import options, printing
from normalizers.pipeline.locations import BUNDLED, bundled_names
from normalizers.pipeline.rule_file import read_config
from normalizers.pipeline.rules import load
from normalizers.report.escaping import visible


@click.group(context_settings=options.SETTINGS)
def command() -> None:
    """List, show and check rule files."""


@command.command("list")
@options.as_json
def list_bundled(json: bool) -> None:
    """The bundled rule files."""
    found = {name: read_config(BUNDLED / name).description for name in bundled_names()}
    if json:
        printing.write_json({"rules": [{"name": name, "description": text} for name, text in found.items()]})
    else:
        printing.write(f"{name:<{max(map(len, found))}}  {text}\n" for name, text in found.items())


@command.command()
@click.argument("name", metavar="R")
@options.without
@options.plugin
@options.as_json
def show(name: str, **given: Any) -> None:
    """A rule file with its parents and tables resolved. The output is itself a rule file."""
    rules = options.chosen_rules(given | {"rules": [name]})
    content = rules.config.as_rule_file()
    if given["json"]:
        printing.write_json({"signature": rules.signature, **content})
    else:
        text = yaml.safe_dump(
            content, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
        )
        printing.write([f"# {rules.signature}\n", text])


@command.command()
@click.argument("name", metavar="R")
@options.plugin
@options.as_json
def check(name: str, **given: Any) -> None:
    """Load a rule file and run its examples. Exits with 1 if one fails."""
    options.import_plugins(given["plugin"])
    result = check_rules(load(name))
    if given["json"]:
        printing.write_json(result)
    else:
        lines = [f"{failure.location}: {failure.message}" for failure in result.failures]
        lines.append(
            f"{name} loads, and {result.examples - len(result.failures)} of {result.examples} examples pass."
        )
        printing.write(f"{visible(line)}\n" for line in lines)
    if result.failures:
        raise click.exceptions.Exit(1)
