"""The reference, the hypotheses and the groups that a scoring command was given."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

import click

from normalizers.analysis.corpus import MISSING, Corpus, pair_up
from normalizers.cli import options
from normalizers.cli.options import Options
from normalizers.errors import InputError, suggestion
from normalizers.formats import Source, read, read_corpus, read_groups

corpus_options = options.together(
    click.argument("reference", metavar="REF"),
    click.argument("hypotheses", nargs=-1, metavar="[HYP ...]"),
    options.rule_options,
    options.counting,
    options.file_options,
    click.option("--ref-format", type=options.FORMAT, metavar="NAME", help="The format of REF alone."),
    click.option("--hyp-format", type=options.FORMAT, metavar="NAME", help="The format of each HYP alone."),
    click.option("--ref-column", metavar="NAME", help="The column or key of the reference."),
    click.option(
        "--hyp-column", multiple=True, metavar="NAME", help="That of a hypothesis. May be repeated."
    ),
    click.option("--missing", type=click.Choice(MISSING), default="error", help="For ids that a side lacks."),
    options.jobs,
)


@dataclass(frozen=True)
class Inputs:
    corpus: Corpus
    columns: Mapping[str, Mapping[str, str]]  # by name, then id
    by: str | None  # the column to group by
    references: Mapping[str, Mapping[str, str]] | None  # all of them by name, where there are several

    def column(self, name: str | None) -> Mapping[str, str] | None:
        if name is None:
            return None
        by_lower = {column.lower(): column for column in self.columns}
        if name.lower() not in by_lower:
            hint = suggestion(name, self.columns) if self.columns else "Give a table of them with --groups."
            raise InputError(f"There is no column '{name}' to group by. {hint}")
        return self.columns[name if name in self.columns else by_lower[name.lower()]]


def read_inputs(given: Options) -> Inputs:
    hypotheses = [options.source(path, given, given["hyp_format"]) for path in given["hypotheses"]]
    reference, systems = read_corpus(
        options.source(given["reference"], given, given["ref_format"]),
        hypotheses,
        ref_column=given["ref_column"],
        hyp_column=given["hyp_column"],
    )
    corpus = pair_up(reference.texts, {system.name: system.texts for system in systems}, given["missing"])
    columns: dict[str, Mapping[str, str]] = {}
    by = given.get("by")
    if given.get("groups"):
        columns |= read_groups(Source(given["groups"], encoding=given["encoding"]))
        by = by or (None if given["resample_by"] else _only_column(columns))
    if by or given.get("resample_by"):  # else they would only take memory
        for transcript in (reference, *systems):
            columns = dict(transcript.columns) | columns
    return Inputs(corpus, columns, by, _references(corpus, given) if given.get("other_ref") else None)


def _references(corpus: Corpus, given: Options) -> dict[str, Mapping[str, str]]:
    texts: list[Mapping[str, str]] = [dict(zip(corpus.ids, corpus.references, strict=True))]
    for path in given["other_ref"]:
        source = options.source(
            path, given | {"text_column": given["ref_column"] or given["text_column"]}, given["ref_format"]
        )
        other = read(**vars(source)).texts
        one_recording = len(other) == len(corpus.ids) == 1  # its file's name is no id
        texts.append(dict(zip(corpus.ids, other.values(), strict=True)) if one_recording else other)
    paths = [given["reference"], *given["other_ref"]]
    names = list(map(os.path.basename, paths))
    return dict(zip(names if len(set(names)) == len(names) else paths, texts, strict=True))


def _only_column(table: Mapping[str, object]) -> str:
    if len(table) != 1:
        raise InputError(f"Name the column of --groups with --by. Choose from: {', '.join(table)}.")
    return next(iter(table))
