import sys
from textwrap import dedent

import pytest

import normalizers
from normalizers.pipeline import registry


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    return write


@pytest.fixture
def rules(write):
    """Loads the text as rules.yaml."""
    return lambda content: normalizers.load(write("rules.yaml", content))


@pytest.fixture
def plugins(monkeypatch, tmp_path):
    """Forgets the plugins that a test registers or imports."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for kind, factory in list(registry._factories.items()):
        if kind.startswith("my_"):
            del registry._factories[kind]
            if factory.__module__.startswith("my_"):
                sys.modules.pop(factory.__module__, None)
