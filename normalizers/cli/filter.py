"""`normalize [FILE ...]`"""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

import click

from normalizers.cli import COMMANDS, options, printing
from normalizers.errors import InputError, suggestion
from normalizers.formats import Source, check_rewrite, rewrite
from normalizers.pipeline.rules import Rules
from normalizers.version import __version__

_COMMANDS = """\b
Commands, each with its own --help:
  score      raw and normalized WER of one system or more
  compare    the same systems under two rule files or more
  explain    what each stage does to a text, and how two texts align
  suggest    a rule file for the formatting errors that remain
  agree      how far annotators agree, and how accurate each is
  consensus  one transcript from those of several annotators
  bounds     a range for the WER when no transcript is the truth
  rules      list, show and check rule files
"""


@click.command(context_settings=options.SETTINGS, epilog=_COMMANDS)
@click.argument("files", nargs=-1, metavar="[FILE ...]")
@options.rule_options
@options.file_options
@options.output
@options.jobs
@click.option("--json", is_flag=True, help="Print JSON Lines of each text and its normalized form.")
@click.version_option(__version__, prog_name="asr-normalizers")
def command(files: tuple[str, ...], **given: Any) -> None:
    """Normalize files or standard input, line for line. Ids and other fields are kept."""
    _check_files(files)
    rules = options.chosen_rules(given)
    paths = files or ("-",)
    sources = [options.source(path, given) for path in paths]
    check_rewrite(sources, given["output"])
    with options.workers(given) as executor:
        if given["json"]:
            chunks: Iterable[str] = chain.from_iterable(_json_lines(source, rules) for source in sources)
        else:
            transform = partial(rules.map, executor=executor)
            chunks = chain.from_iterable(rewrite(source, transform) for source in sources)
        printing.write(chunks, given["output"], flush="-" in paths and not executor)


def _check_files(files: tuple[str, ...]) -> None:
    """Before any output, and because a mistyped command arrives here as a file."""
    for path in files:
        if path == "-" or os.path.exists(path):
            continue
        if path in COMMANDS:
            raise InputError(f"The command comes first, before any option: normalize {path} ...")
        hint = f" {suggestion(path, COMMANDS)}" if path == files[0] and path.isalpha() else ""
        raise InputError(f"'{path}' is neither a file nor a command.{hint}")


def _json_lines(source: Source, rules: Rules) -> Iterator[str]:
    from normalizers.report.as_json import dumps

    rows: list[str] = []

    def record(texts: Iterable[str]) -> Iterator[str]:
        for text in texts:
            rows.append(dumps({"text": text, "normalized": rules(text)}, indent=None) + "\n")
            yield text

    for _ in rewrite(source, record):
        yield from rows
        rows.clear()
