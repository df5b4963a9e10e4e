import json
import signal
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "normalizers"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def test_line_for_line(run):
    assert run(stdin="Dr. Lee\n\n[noise]\n$5").stdout == "doctor lee\n\n\nfive dollars\n"


def test_json_lines(run):
    assert json.loads(run("--json", stdin="OK\n").stdout) == {"text": "OK", "normalized": "okay"}


def test_output_may_name_the_input(run, write):
    path = write("text", "utt-1 It's 5\n")
    run(path, "-o", path)
    assert path.read_text() == "utt-1 it is five\n"


def test_jobs_give_the_same_lines_with_a_plugin(run, write, root):
    path = write("many.txt", "".join(f"Caller: line {number}\n" for number in range(20_000)))
    options = ["--plugin", root / "examples/speaker_labels.py", "--rules", root / "examples/with-plugin.yaml"]
    alone = run(path, *options).stdout
    assert alone.startswith("line zero\nline one\n")
    assert run(path, *options, "--jobs", 2).stdout == alone


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_a_line_is_answered_at_once_and_ctrl_c_ends_quietly():
    with subprocess.Popen(COMMAND, **PIPES) as process:
        process.stdin.write(b"OK\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"okay\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_quietly(write):
    with subprocess.Popen([*COMMAND, write("long.txt", "a line\n" * 100_000)], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["scroe"], "Did you mean 'score'"),
        (["--rules", "en", "score"], "The command comes first"),
        (["--rules", "en-verbatin"], "en-verbatim.yaml"),
        (["--without", "filers"], "fillers"),
        (["--rules", "en", "--rules", "basic"], "compare"),
        (["--jobs", "0"], "--jobs"),
        (["-o", "no/such/folder"], "no/such"),
    ],
)
def test_bad_usage_is_named(run, arguments, message):
    assert message in run(*arguments, status=2).stderr


def test_the_filter_loads_no_heavy_package():
    done = subprocess.run([COMMAND[0], "-X", "importtime", *COMMAND[1:]], input=b"$5\n", capture_output=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"numpy", "rich", "inflect", "jinja2", "rapidfuzz"})


def test_a_local_en_yaml_is_not_the_default(run, write):
    write("en.yaml", "stages: []\n")
    assert run(stdin="OK\n").stdout == "okay\n"
    assert run("--rules", "en.yaml", stdin="OK\n").stdout == "OK\n"


def test_a_file_is_never_replaced_by_its_bare_text(run, write):
    cues = "1\n00:00:01,000 --> 00:00:02,000\nOK\n"
    path = write("film.srt", cues)
    assert "Choose another -o" in run(path, "-o", path, status=2).stderr
    assert path.read_text() == cues


def test_two_tables_do_not_share_an_output(run, corpus):
    assert "one table at a time" in run(*corpus[:2], status=2).stderr
