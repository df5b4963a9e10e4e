import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest
import yaml

import normalizers
from normalizers import RuleError, parallel
from normalizers.pipeline.registry import import_plugin

pytestmark = pytest.mark.usefixtures("plugins")

FACTORY = """
def my_drop(*, words: list[str]):
    return lambda text: " ".join(word for word in text.split() if word not in words)
"""
PLUGIN = f'import normalizers\n@normalizers.stage("my_drop"){FACTORY}'
USES_IT = "extends: basic\nstages: [{use: my_drop, words: [no, like]}]"


def test_options_arrive_as_annotated_and_survive_showing(rules, write):
    seen = []

    @normalizers.stage("my_options")
    def factory(
        *, a: frozenset[str], b: int | None = None, c: float = 1, d=False, e=None, f: tuple[int, ...] = ()
    ):
        seen.append((a, b, c, d, e, f))
        return str.upper

    loaded = rules("stages: [{use: my_options, a: [on, 1], b: 007, d: yes, e: [rules.yaml], f: [1, 2]}]")
    assert loaded("a") == "A"
    assert rules(yaml.safe_dump(loaded.config.as_rule_file())).signature == loaded.signature
    assert seen == [(frozenset({"on", "1"}), 7, 1.0, True, ["rules.yaml"], (1, 2))] * 2


def test_by_path_and_by_name(rules, write, monkeypatch):
    path = write("my_plugin.py", PLUGIN)
    monkeypatch.chdir(path.parent)
    import_plugin("my_plugin")
    import_plugin(str(path))
    assert rules(USES_IT)("No, like, yes") == "yes"


@pytest.mark.parametrize(("source", "target"), [(FACTORY, ":my_drop"), (PLUGIN, ":my_drop"), (PLUGIN, "")])
def test_by_entry_point(rules, write, monkeypatch, source, target):
    monkeypatch.syspath_prepend(write("my_plugin.py", source).parent)
    write("mine-1.dist-info/METADATA", "Name: mine\nVersion: 1")
    write("mine-1.dist-info/entry_points.txt", f"[normalizers.stages]\nmy_drop = my_plugin{target}")
    assert rules(USES_IT)("No, like, yes") == "yes"


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("my_broken.py", "1 / 0", "ZeroDivisionError"),
        ("json.py", "", "Rename the file"),
        ("my_case.py", PLUGIN.replace('"my_drop"', '"case"'), "already defined"),
        ("my_twice.py", PLUGIN + PLUGIN.replace("def my_drop", "def other"), "already defined"),
        ("my_bare.py", PLUGIN.replace('("my_drop")', ""), "needs a name"),
        ("my_key.py", PLUGIN.replace("words:", "before:"), "Rename that option"),
    ],
)
def test_a_faulty_plugin_is_named(write, name, source, message):
    with pytest.raises(RuleError, match=message):
        import_plugin(str(write(name, source)))


def takes_text(text: str) -> str:
    return text


@pytest.mark.parametrize(
    ("factory", "message"),
    [
        (lambda: None, "must return a function"),
        (lambda: str.split, "must return text, not list"),
        (lambda: int, "'my_fault' failed on 'a b'"),
        (takes_text, "returns a function of text"),
    ],
)
def test_a_faulty_stage_is_named(rules, factory, message):
    normalizers.stage("my_fault")(factory)
    with pytest.raises(RuleError, match=message):
        rules("stages: [my_fault]")("a b")


def test_pickled_rules_need_no_file(write):
    path = write("gone.yaml", "extends: basic")
    loaded = normalizers.load(path).without("case")
    path.unlink()
    copy = pickle.loads(pickle.dumps(loaded))
    assert (copy("A!"), copy.signature) == ("A", loaded.signature)


@pytest.mark.parametrize("method", sorted({"spawn", multiprocessing.get_start_method()}))
def test_map_in_other_processes(rules, write, monkeypatch, method):
    monkeypatch.setattr(parallel, "BATCH_CHARACTERS", 200)
    import_plugin(str(write("my_plugin.py", PLUGIN)))
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        results = list(rules(USES_IT).map((f"No, {number}!" for number in range(300)), pool))
    assert results == list(map(str, range(300)))


def test_map_with_a_plugin_in_the_main_script(write):
    main = """
if __name__ == "__main__":
    import concurrent.futures, multiprocessing, sys
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        print(*normalizers.load(sys.argv[1]).map(["No, yes"], pool))
"""
    command = [sys.executable, write("script.py", PLUGIN + main), write("rules.yaml", USES_IT)]
    assert subprocess.check_output(command, text=True) == "yes\n"


def test_map_refuses_one_text():
    with pytest.raises(normalizers.InputError, match="many texts"):
        normalizers.load("none").map("abc")
