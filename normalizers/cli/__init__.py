"""The `normalize` command: parse, call, print. Each command's module loads only when it is run."""

import gc
import os
import signal
import sys
import warnings
from importlib import import_module

import click

from normalizers.errors import InputError, InputWarning
from normalizers.report.escaping import visible

COMMANDS = ("score", "compare", "explain", "suggest", "agree", "consensus", "bounds", "rules")
BAD_INPUT = 2


def main() -> None:
    gc.set_threshold(300_000)  # the work makes many objects and hardly any cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy starts sooner, and does only small sums here
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    warnings.simplefilter("default", InputWarning)
    warnings.showwarning = lambda message, *_, **__: _tell("Warning", message)  # type: ignore[assignment]
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = BAD_INPUT
    except InputError as error:
        status = _tell("Error", error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again on exit
        status = 0
    except OSError as error:
        status = _tell("Error", f"{error.filename or 'Input or output failed'}: {error.strerror}.")
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    gc.freeze()  # spares a last, useless collection
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    """With no command's name in front, the arguments are the filter's."""
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else ""
    command: click.Command = import_module(f"{__name__}.{name or 'filter'}").command
    try:
        with command.make_context(f"normalize {name}".strip(), arguments) as context:
            command.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    return 0


def _tell(kind: str, message: object) -> int:
    print(f"{kind}: {visible(str(message))}", file=sys.stderr)
    return BAD_INPUT
