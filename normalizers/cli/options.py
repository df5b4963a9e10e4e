"""Options that several commands share, and the objects that they stand for."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from normalizers.errors import InputError
from normalizers.formats import FORMATS, Source
from normalizers.pipeline.registry import import_plugin
from normalizers.pipeline.rules import Rules, load

if TYPE_CHECKING:
    from concurrent.futures import Executor

Function = TypeVar("Function", bound=Callable[..., Any])
Options = dict[str, Any]
SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 110}
FORMAT = click.Choice(FORMATS, case_sensitive=False)


def together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def apply(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


plugin = click.option(
    "--plugin", multiple=True, metavar="MODULE", help="Import a module or .py file of stages."
)
without = click.option(
    "--without", multiple=True, metavar="STAGE", help="Switch a stage off. May be repeated."
)
rule_options = together(
    click.option("--rules", multiple=True, metavar="R", help="A path or a bundled name.  [default: en.yaml]"),
    without,
    plugin,
)
unit = click.option(
    "--unit", type=click.Choice(["word", "char", "mixed"]), default="word", help="What is counted."
)
counting = together(
    click.option(
        "--align", type=click.Choice(["levenshtein", "sclite"]), default="levenshtein", help="The aligner."
    ),
    unit,
)
file_options = together(
    click.option(
        "--format", type=FORMAT, metavar="NAME", help=f"Else by file name. One of: {', '.join(FORMATS)}."
    ),
    click.option("--encoding", default="utf-8", metavar="NAME", help="Of the input.  [default: utf-8]"),
    click.option("--id-column", metavar="NAME", help="The column or key of the ids."),
    click.option("--text-column", metavar="NAME", help="The column or key of the text."),
)
jobs = click.option(
    "--jobs", "-j", type=click.IntRange(1, 1024), default=1, metavar="N", help="Worker processes."
)
as_json = click.option("--json", is_flag=True, help="Print JSON.")
html = click.option("--html", metavar="FILE", help="Also write a report in one HTML file.")
output = click.option(
    "--output", "-o", metavar="FILE", help="Write here, whole or not at all. It may be the input."
)
top = click.option(
    "--top", type=click.IntRange(1), default=20, metavar="N", help="Rows in each list.  [default: 20]"
)


def import_plugins(modules: tuple[str, ...]) -> None:
    for module in modules:
        import_plugin(module)


def chosen_rules(options: Options) -> Rules:
    if len(options["rules"]) > 1:
        raise InputError("This command takes one rule file. To set several side by side, use 'compare'.")
    import_plugins(options["plugin"])
    return load(*options["rules"]).without(*options["without"])


def source(path: str, options: Options, format: str | None = None) -> Source:
    columns = options["id_column"], options["text_column"]
    return Source(path, format or options["format"], options["encoding"], *columns)


@contextmanager
def workers(options: Options) -> Iterator["Executor | None"]:
    if options["jobs"] == 1:
        yield None
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(options["jobs"], initializer=_start_worker, initargs=(options["plugin"],))
    try:
        yield pool
    except BrokenExecutor as error:
        raise InputError("A worker process died, perhaps for lack of memory. Try fewer --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(plugins: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to answer
    import_plugins(plugins)
