"""Fills the templates. Whatever they print is escaped, and its control characters are made visible."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from normalizers.report import wording
from normalizers.report.escaping import visible
from normalizers.report.html.charts import axis, decades, waterfall
from normalizers.version import __version__


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=wording.percent,
        points=wording.points,
        counted=wording.counted,
        listed=wording.listed,
        number="{:,}".format,
        signed=lambda count: f"{count:+,}" if count else "0",
    )
    environment.globals.update(
        wording=wording, axis=axis, decades=decades, waterfall=waterfall, version=__version__
    )
    return environment


def _as_text(value: object) -> object:
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value
