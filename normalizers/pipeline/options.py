"""Turns YAML into the options of a stage, by the type annotations of its factory."""

import inspect
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from normalizers.errors import suggestion
from normalizers.pipeline.locations import BUNDLED, locate
from normalizers.pipeline.node import BLANK, Node
from normalizers.pipeline.stage import Bundled, Factory
from normalizers.pipeline.yaml_tree import read_tree

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LISTS = (list, tuple, set, frozenset, Sequence, Collection)


def resolve_options(
    factory: Factory, entry: Node, given: dict[str, Node], inherited: dict[str, Any]
) -> dict[str, Any]:
    """Every option of the stage. A mapping is merged into the inherited one; other values replace it."""
    parameters = option_parameters(factory)
    try:
        hints = get_type_hints(factory, include_extras=True)
    except (NameError, TypeError) as error:
        raise entry.error(f"the annotations of this stage's function cannot be read: {error}") from error
    options = dict(inherited)
    for name, parameter in parameters.items():
        default = parameter.default
        hint = hints.get(name, type(default) if isinstance(default, int | float) else Any)
        if name in given:
            value = convert(given[name], hint, f"'{name}'")
            merges = isinstance(value, dict) and isinstance(options.get(name), dict)
            options[name] = options[name] | value if merges else value
        elif name in options:
            continue
        elif isinstance(default, Bundled):
            options[name] = convert(_bundled_table(default.name), hint, f"'{name}'")
        elif default is parameter.empty:
            remedy = f"Add a line '{name}: ...'."
            if hints.get("return") is str:
                remedy = "A plugin takes options and returns a function of text, not text."
            raise entry.error(f"this stage needs the option '{name}'. {remedy}")
        else:
            options[name] = float(default) if hint is float and isinstance(default, int) else default
    return options


def option_parameters(factory: Factory) -> dict[str, inspect.Parameter]:
    parameters = inspect.signature(factory).parameters.items()
    return {name: p for name, p in parameters if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)}


def convert(node: Node, hint: Any, what: str) -> Any:
    """The node as a value of this type, or an error at its line."""
    if hint is str:
        return node.text(what)
    kind, arguments = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return convert(node, _fitting(node, arguments), what)
    if kind is Annotated:
        return _checked(node, convert(node, arguments[0], what), arguments[1:])
    if kind in _LISTS:
        items = [item for part in _parts(node) for item in _listed(part, node, what)]
        each = f"an item of {what}"
        values = (convert(item, arguments[0] if arguments else Any, each) for item in items)
        return kind(values) if kind in (tuple, set, frozenset) else list(values)
    if is_typeddict(kind):
        return _record(node, kind, what)
    if kind in (dict, Mapping):
        return _table(node, arguments[1] if arguments else Any, what)
    if kind in (bool, int, float, Literal):
        return _scalar(node, kind, arguments, what)
    return _as_written(node)


def _as_written(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _as_written(child) for key, child in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(_as_written, node.value))


def _scalar(node: Node, kind: Any, choices: tuple[Any, ...], what: str) -> Any:
    text = node.value if isinstance(node.value, str) else "a list or mapping"
    if kind is Literal:
        by_text = {str(choice): choice for choice in choices}
        if text in by_text:
            return by_text[text]
        recased = [choice for choice in by_text if choice.lower() == text.lower()]
        hint = f"Did you mean '{recased[0]}'?" if recased else suggestion(text, by_text)
        raise node.error(f"{what} cannot be '{text}'. {hint}")
    with suppress(KeyError, ValueError):
        return _BOOLEANS[text.lower()] if kind is bool else kind(text)
    wanted = {bool: "true or false", int: "a whole number", float: "a number"}[kind]
    raise node.error(f"{what} must be {wanted}, not '{text}'.")


def _checked(node: Node, value: Any, checks: tuple[Any, ...]) -> Any:
    for check in filter(callable, checks):
        try:
            check(value)
        except ValueError as error:
            raise node.error(str(error)) from error
    return value


def _fitting(node: Node, members: tuple[Any, ...]) -> Any:
    members = tuple(member for member in members if member is not NoneType)
    wants_list = isinstance(node.value, list)
    fitting = (member for member in members if ((get_origin(member) or member) in _LISTS) == wants_list)
    return next(fitting, members[0])


def _record(node: Node, kind: Any, what: str) -> dict[str, Any]:
    hints = _field_hints(kind)
    fields = node.mapping(what, hints)
    if missing := kind.__required_keys__ - fields.keys():
        raise node.error(f"{what} needs {' and '.join(sorted(missing))}. Add the missing key.")
    return {key: convert(child, hints[key], f"'{key}'") for key, child in fields.items()}


def _table(node: Node, value_hint: Any, what: str) -> dict[str, Any]:
    table = {}
    takes_text = value_hint is str or (
        get_args(value_hint)[:1] == (str,) and get_origin(value_hint) is UnionType
    )
    for part in _parts(node):
        for key, child in _included(part).mapping(what).items():
            if takes_text and child.value is BLANK:
                raise child.error(f"'{key}' has no value. Give it one, or '' to delete the words.")
            plain = takes_text and isinstance(child.value, str)  # thousands of these load on every run
            table[key] = child.value if plain else convert(child, value_hint, f"the value of '{key}'")
    return table


def _parts(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _listed(part: Node, whole: Node, what: str) -> list[Node]:
    included = _included(part)
    return included.items(what) if included is not part or part is whole else [part]


def _included(node: Node) -> Node:
    """The table that the node names, or the node itself."""
    if not (isinstance(node.value, str) and node.value.lower().endswith((".yaml", ".yml"))):
        return node
    path = locate(node.value, node.path)
    if path is None:
        raise node.error(f"no table '{node.value}'. Give its path relative to this file.")
    return read_tree(path)


@cache
def _bundled_table(name: str) -> Node:
    return read_tree(BUNDLED / name)


@cache
def _field_hints(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)
