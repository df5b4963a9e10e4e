import shutil
import warnings

import pytest

from normalizers.analysis.comparison.compare import compare
from normalizers.analysis.evaluation import IN_HTML, Evaluation, Request, evaluate
from normalizers.errors import InputWarning
from normalizers.report.html import scores_page

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is absent")

HOSTILE = "</script><script>alert(1)</script> <!-- {{x}} <img/src=x> \x1b[31m"
CALL = "we met there and talked " * 200
TEXTS = {  # the reference, then each system
    "price": (
        "It costs $42.50 today.",
        "it costs forty two dollars fifty cents today",
        "It cost $42.50 today.",
    ),
    "call": (f"{CALL} do not resuscitate", f"{CALL} do resuscitate", f"{CALL} do not resuscitate"),
    "worst": ("red green blue", "bed green glue", "bad greet clue now"),
    "silence": ("", "", ""),
    HOSTILE: (HOSTILE, HOSTILE, HOSTILE),
    **{f"plain {at}": ("all is well",) * 3 for at in range(25)},
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    reference, *systems = ({name: row[side] for name, row in TEXTS.items()} for side in range(3))
    with warnings.catch_warnings(action="ignore", category=InputWarning):
        comparison = compare(reference, {"good": systems[0], "<b>poor": systems[1]}, ["none.yaml", "en.yaml"])
    request = Request((*IN_HTML, "raw"))
    evaluations = [
        evaluate(Evaluation(c.label, c.systems, c.significance), request) for c in comparison.configs
    ]
    path = tmp_path_factory.mktemp("html") / "report.html"
    path.write_text(scores_page(evaluations, comparison), encoding="utf-8")
    return path.as_uri()


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM).new_page()


@pytest.fixture
def page(tab, report):
    """Each test also shows that the page logs nothing, opens no dialog and fetches nothing."""
    events = []

    def record(event):
        events.append(event)

    for kind in (kinds := ("console", "pageerror", "dialog", "request")):
        tab.on(kind, record)
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.goto(report)
    tab.wait_for_selector(".alignment")
    yield tab
    for kind in kinds:
        tab.remove_listener(kind, record)
    assert [getattr(event, "url", event) for event in events] == [report]


def ids(page):
    return page.locator("#list tbody th").all_inner_texts()


def current(page):
    return page.locator(".alignment:focus .current").inner_text().split()


def test_the_first_screen_answers_the_question(page):
    parts = page.locator("h1, .waterfall:visible, .ranking, .signature").all()
    assert len(parts) == 6
    assert max(box["y"] + box["height"] for box in (part.bounding_box() for part in parts)) <= 800


def test_the_switches_change_panels_and_alignments(page):
    assert ids(page)[:2] == ["worst", "call"]
    page.select_option("#rule-file", "none.yaml")
    assert ids(page)[0] == "price"
    page.select_option("#system", "<b>poor")
    assert ids(page)[0] == "worst"
    assert page.locator("#top_errors h2:visible").all_inner_texts() == ["Top errors <b>poor under none.yaml"]


def test_a_link_leads_to_the_word_and_a_switch_stays_on_it(page):
    page.click("#critical a:visible")
    assert current(page) == ["not"]
    before = page.locator(".current").bounding_box()["y"]
    page.select_option("#system", "<b>poor")
    assert page.locator(".current.hit").inner_text() == "not"
    assert page.locator(".current").bounding_box()["y"] == pytest.approx(before, abs=2)
    page.focus(".alignment:has(.current)")
    page.keyboard.press("s")
    assert page.locator(".alignment:focus .current.deletion").inner_text().strip() == "not"


def test_search_finds_ids_normalized_words_and_originals(page):
    for query, found in [
        ("WORST", ["worst"]),
        ("two dollars", ["price"]),
        ("$42.50 today", ["price"]),
        ("zz", []),
    ]:
        page.fill("#search", query)
        assert ids(page) == found
    page.fill("#search", "resuscitate")
    page.press("#search", "Enter")
    assert current(page) == ["resuscitate"]


def test_sorting(page):
    page.click("#list th:has-text('Words') button")
    assert ids(page)[0] == "call"
    page.keyboard.press("Enter")
    assert ids(page)[0] == "silence"
    page.click("#rules th:has-text('Fired in hyp.') button:visible")
    fired = list(map(int, page.locator("#rules td:nth-child(5):visible").all_inner_texts()))
    assert fired == sorted(fired, reverse=True)
    assert fired[0] > fired[-1]


def test_the_keyboard_goes_from_error_to_error(page):
    page.focus("#next-error")
    seen = []
    for key in ["Enter", "n", "n", "n", "p", "ArrowRight", "ArrowUp"]:
        page.keyboard.press(key)
        seen.append(current(page)[0])
    assert seen == ["red", "blue", "not", "red", "not", "resuscitate", "red"]
    assert page.locator("#list [tabindex]").count() == len(ids(page)) == 20


def test_the_keyboard_turns_the_page(page):
    page.locator(".alignment").last.press("ArrowDown")
    assert len(ids(page)) == 10
    assert current(page) == ["all"]


def test_hover_and_focus_show_the_original_and_the_stages(page):
    page.fill("#search", "price")
    page.hover(".alignment .word:has-text('dollars')")
    assert page.locator("#tip dd").all_inner_texts() == ["hit", "$42.50", "dollars", "numbers"]
    page.focus(".alignment")
    assert page.locator("#tip dd").all_inner_texts() == ["hit", "It", "it", "case"]


def test_hostile_text_stays_text(page):
    page.select_option("#rule-file", "none.yaml")
    page.fill("#search", "<!--")
    shown = HOSTILE.replace("\x1b", "\\x1b")
    assert ids(page) == [shown]
    assert page.locator(".alignment .word").all_inner_texts() == shown.split()
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)


def test_a_narrow_window_does_not_scroll_sideways(page):
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_dark_is_for_the_screen_only(page):
    colours = []
    for media, scheme in [("screen", "dark"), ("print", "dark"), ("screen", "light")]:
        page.emulate_media(media=media, color_scheme=scheme)
        colours.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert colours[0] != colours[1] == colours[2]
