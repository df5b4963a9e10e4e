import json
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    """Runs the command in a folder of its own, and checks the exit status."""

    def run(*arguments, stdin="", status=0):
        command = [sys.executable, "-m", "normalizers", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def run_json(run):
    return lambda *arguments: json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def corpus(root):
    """The example reference and two systems."""
    return [
        root / "examples" / "corpus" / f"{name}.tsv" for name in ("reference", "whisper-base", "wav2vec2")
    ]
