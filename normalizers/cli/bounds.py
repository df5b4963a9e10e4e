"""`normalize bounds`"""

from typing import Any

import click

from normalizers.analysis.annotators.bounds import MIN_WORDS, bounds
from normalizers.cli import options, outputs, printing
from normalizers.formats import Source, read, read_annotations
from normalizers.report.terminal.annotators import show_bounds


@click.command(context_settings=options.SETTINGS)
@click.argument("hypothesis", metavar="HYP")
@click.option("--scratch", required=True, metavar="TABLE", help="Transcripts made without seeing HYP.")
@click.option("--corrected", required=True, metavar="TABLE", help="Transcripts made by correcting HYP.")
@click.option(
    "--min-words", type=click.IntRange(1), default=MIN_WORDS, metavar="N", help="For a corrector to count."
)
@options.rule_options
@options.counting
@options.file_options
@options.top
@options.html
@options.as_json
def command(**given: Any) -> None:
    """A range for the WER of HYP. Both tables have id, annotator and text; the file options are for HYP."""
    outputs.check_paths(given)
    rules = options.chosen_rules(given)
    texts = read(**vars(options.source(given["hypothesis"], given))).texts
    scratch, corrected = (
        read_annotations(Source(given[name], encoding=given["encoding"])) for name in ("scratch", "corrected")
    )
    result = bounds(
        texts, scratch, corrected, rules, given["align"], unit=given["unit"], min_words=given["min_words"]
    )
    if given["html"]:
        from normalizers.report.html import bounds_page

        printing.write([bounds_page(result)], given["html"])
    if given["json"]:
        printing.write_json(result)
    else:
        printing.show(show_bounds(result, given["top"]))
