"""Where rule files and their tables are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries rules/ inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"


def bundled_names() -> list[str]:
    return sorted(path.name for path in BUNDLED.glob("*.yaml"))


def locate(name: str, beside: Path | None = None) -> Path | None:
    """A path, relative to the file that names it, else a bundled file."""
    local = beside.parent / name if beside else Path(name)
    # A user's en.yaml may extend the bundled en.yaml.
    places = local, BUNDLED / name, BUNDLED / f"{name}.yaml", Path(f"{local}.yaml")
    candidates = list(filter(_is_file, places))
    others = [path for path in candidates if beside is None or not path.samefile(beside)]
    return next(iter(others or candidates), None)


def _is_file(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except OSError:
        return False
