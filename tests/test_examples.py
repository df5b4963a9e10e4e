"""The examples and the snippets in the docs run, and print what the docs show."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import normalizers

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{at}")
        for page in PAGES
        for at, block in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S))
    ]


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return tmp_path


def shell(command, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment.pop("COLUMNS", None)
    done = subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("block", blocks("console"))
def test_console_snippets(block, checkout):
    """A command with no output under it only has to succeed."""
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        output = shell(command, checkout)
        assert output.strip() == shown.strip() or not shown


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_snippets(block, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    test = doctest.DocTestParser().get_doctest(block, {"normalizers": normalizers}, "docs", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_the_readmes_first_command_prints_what_it_shows(checkout):
    readme = PAGES[0].read_text("utf-8")
    command, shown = re.search(r"\.venv/bin/(normalize .*?)\n```\s+```text\n(.*?)```", readme, re.S).groups()
    assert shell(command, checkout) == shown


def test_every_public_name_loads_and_is_documented():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [
        name for name in normalizers.__all__ if not (getattr(normalizers, name) and f"`{name}" in page)
    ] == []


def test_house_rules():
    assert normalizers.check_rules(ROOT / "examples" / "house.yaml").failures == ()


def test_plugin(checkout):
    command = "normalize rules check examples/with-plugin.yaml --plugin examples/speaker_labels.py"
    assert "1 of 1 examples pass" in shell(command, checkout)


@pytest.fixture(scope="module")
def sides():
    names = ("reference", "whisper-base")
    return [normalizers.read(ROOT / "examples" / "corpus" / f"{name}.tsv").texts for name in names]


def test_jiwer_gets_our_wer_without_readings(checkout, sides, en):
    expected = [normalizers.score(*sides, rules).wer for rules in (en.without("readings", "compounds"), en)]
    assert re.findall(r"[\d.]+%", shell("python examples/with_jiwer.py", checkout)) == [
        f"{w:.2%}" for w in expected
    ]


def test_dask(checkout, sides):
    pytest.importorskip("distributed")
    assert shell("python examples/with_dask.py", checkout) == f"WER {normalizers.score(*sides).wer:.2%}\n"
