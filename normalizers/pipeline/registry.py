"""Kinds of stage by name: the built-in ones, those decorated with `stage`, and entry points."""

import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import TypeVar

from normalizers.errors import RuleError, suggestion
from normalizers.pipeline.stage import STAGE_KEYS, Factory

ENTRY_POINT_GROUP = "normalizers.stages"
BUILT_IN_PACKAGE = "normalizers.stages"

AnyFactory = TypeVar("AnyFactory", bound=Factory)
_factories: dict[str, Factory] = {}


def stage(kind: str) -> Callable[[AnyFactory], AnyFactory]:
    """Register a factory that takes a stage's options as keywords and returns a `str -> str` function."""
    if not isinstance(kind, str):
        raise RuleError('A stage needs a name, as in @normalizers.stage("drop_words").')

    def register(factory: AnyFactory) -> AnyFactory:
        owner = _origin(_factories.get(kind, factory))
        if kind in _built_in_kinds() and not factory.__module__.startswith(f"{BUILT_IN_PACKAGE}."):
            owner = BUILT_IN_PACKAGE
        # The same function again is a module or notebook cell that ran twice.
        if owner != _origin(factory):
            raise RuleError(f"The stage '{kind}' is already defined by {owner}. Choose another name.")
        if taken := set(STAGE_KEYS).intersection(signature(factory).parameters):
            raise RuleError(f"Every stage has the key '{min(taken)}'. Rename that option of '{kind}'.")
        _factories[kind] = factory
        return factory

    return register


def find_factory(kind: str) -> Factory:
    if kind in _built_in_kinds():
        import_module(f"{BUILT_IN_PACKAGE}.{kind}")
    if kind in _factories:
        return _factories[kind]

    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    for entry in installed.select(name=kind):
        try:
            loaded = entry.load()
        except Exception as error:
            raise RuleError(f"The plugin {entry.value} failed to load: {error!r}") from error
        if callable(loaded) and kind not in _factories:
            stage(kind)(loaded)
    if kind not in _factories:
        hint = suggestion(kind, {*_built_in_kinds(), *_factories, *installed.names})
        raise RuleError(f"unknown stage '{kind}'. {hint} A stage of your own needs --plugin.")
    return _factories[kind]


def import_plugin(module: str) -> None:
    """Import a module by name or path, so that it registers its stages."""
    is_path = module.endswith(".py")
    path = Path(module).resolve()
    if is_path and not path.is_file():
        raise RuleError(f"The plugin {module} does not exist.")
    # By name and through sys.path, because that is how a worker process finds it again.
    folder = str(path.parent) if is_path else os.getcwd()
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        imported = import_module(path.stem if is_path else module)
    except Exception as error:
        raise RuleError(f"The plugin {module} failed to load: {error!r}") from error
    if is_path and Path(imported.__file__ or "").resolve() != path:
        raise RuleError(f"The plugin {module} has the name of another module. Rename the file.")


def _origin(factory: Factory) -> str:
    return f"{factory.__module__}.{getattr(factory, '__qualname__', factory)}"


@cache
def _built_in_kinds() -> frozenset[str]:
    """Each public module of the stages package defines the stage of its own name."""
    modules = (Path(__file__).parents[1] / "stages").iterdir()
    return frozenset(path.stem for path in modules if not path.name.startswith(("_", ".")))
