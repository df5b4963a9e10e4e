import re
import runpy

import pytest
import yaml

import normalizers


@pytest.fixture(scope="module")
def tables(root):
    return {
        name: yaml.load((root / "rules" / "en" / f"{name}.yaml").read_bytes(), yaml.BaseLoader)
        for name in ("spelling", "variants")
    }


@pytest.fixture(scope="module")
def respell(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "spelling-only.yaml"
    path.write_text("stages:\n  - use: spelling\n")
    return normalizers.load(path)


def test_generated_table_is_sorted_single_words(tables):
    table = tables["spelling"]
    assert 3000 <= len(table) <= 6000
    assert list(table) == sorted(table)
    assert [word for word in [*table, *table.values()] if not re.fullmatch("[a-z]+", word)] == []


def test_variants_are_lower_case_phrases(tables):
    phrases = [*tables["variants"], *tables["variants"].values()]
    assert [phrase for phrase in phrases if not re.fullmatch("[a-z]+([ '][a-z]+)*", phrase)] == []


def test_no_key_is_in_both_tables(tables):
    assert not tables["spelling"].keys() & tables["variants"].keys()


def test_every_entry_is_applied_and_final(tables, respell):
    table = tables["spelling"] | tables["variants"]
    assert {old: respell(old) for old in table} == table
    assert [new for new in table.values() if respell(new) != new] == []


@pytest.mark.parametrize("ending", ["s", "ed", "ing"])
def test_tense_and_number_are_kept(tables, ending):
    table = tables["spelling"] | tables["variants"]
    changed = [old for old, new in table.items() if old.endswith(ending) != new.endswith(ending)]
    assert [old for old in changed if "'" not in old and old != "largesse"] == []


@pytest.mark.parametrize(
    ("written", "usual"),
    [
        ("my neighbour's favourite theatres", "my neighbor's favorite theaters"),
        ("colourised manoeuvres", "colorized maneuvers"),
        ("paediatric anaesthesia for hyperkalaemia", "pediatric anesthesia for hyperkalemia"),
        ("annualised decarbonisation and tokenisation", "annualized decarbonization and tokenization"),
        ("she travelled, enrolled and fulfils", "she traveled, enrolled and fulfills"),
        ("a sceptical judgement of grey jewellery", "a skeptical judgment of gray jewelry"),
        ("ok alright ten per cent", "okay all right ten percent"),
    ],
)
def test_spellings_meet(respell, written, usual):
    assert respell(written) == usual


@pytest.mark.parametrize(
    "words",
    [
        "four hours your tour pour flour contour",
        "acre genre ogre timbre cadre louvre",
        "pulled filled tilled spelled controlled",
        "advise promise exercise prise prised expertise",
        "analyses paralyses dialyses autolyses",
        "poet shoes aerial aerogenic caesar aesthetic",
        "learnt spelt whilst towards maths mum aeroplane speciality",
    ],
)
def test_other_words_are_left_alone(respell, words):
    assert respell(words) == words


def test_script_reproduces_the_table(root, tables):
    script = runpy.run_path(str(root / "scripts" / "make_spelling.py"))
    if not script["SCOWL"].is_dir():
        pytest.skip("SCOWL is not installed")
    assert script["make_table"](script["SCOWL"]) == tables["spelling"]
