import base64
import json
import re
import zlib
from dataclasses import astuple, replace
from html.parser import HTMLParser

import pytest

from normalizers.analysis.annotators.agreement import agree
from normalizers.analysis.annotators.bounds import bounds
from normalizers.analysis.attribution.stages import StageRow
from normalizers.analysis.comparison.compare import compare
from normalizers.analysis.evaluation import IN_HTML, Evaluation, Request, evaluate
from normalizers.analysis.risks.references import score_references
from normalizers.analysis.scores import score_systems
from normalizers.analysis.uncertainty.significance import significance
from normalizers.formats import read
from normalizers.report import wording
from normalizers.report.html import agreement_page, alignments, bounds_page, pages, scores_page
from normalizers.report.html.charts import axis, decades, waterfall

pytestmark = pytest.mark.filterwarnings("ignore::normalizers.errors.InputWarning")
HOSTILE = "</script><script>alert(1)</script> <!-- {{x}} \"'><img src=x> \x1b[31m"


class Page(HTMLParser):
    """What a reader without script gets."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.parts = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.parts).split())
        packed = re.search(r'id="alignments"[^>]*>([^<]*)', html)
        self.data = packed and json.loads(zlib.decompress(base64.b64decode(packed[1])))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self.parts.append(data)


def evaluated(reference, systems, rules="en.yaml", *, unit="word", groups=None):
    scores = score_systems(reference, systems, rules, unit=unit)
    request = Request((*IN_HTML, "raw", "ablation"), grouped_by="speaker", groups=groups)
    return evaluate(Evaluation(rules, scores, significance(scores)), request)


@pytest.fixture(scope="module")
def corpus(root):
    names = "reference", "wav2vec2", "whisper-tiny"
    reference, *others = (read(root / "examples" / "corpus" / f"{name}.tsv").texts for name in names)
    return reference, dict(zip(names[1:], others, strict=True))


def test_a_comparison_reads_without_script(corpus):
    comparison = compare(*corpus, ["basic.yaml", "en.yaml"])
    request = Request((*IN_HTML, "raw"))
    evaluations = [
        evaluate(Evaluation(c.label, c.systems, c.significance), request) for c in comparison.configs
    ]
    page = Page(scores_page(evaluations, comparison))
    expected = [*wording.ranking_verdicts(comparison), comparison.rule_changes[0].changes[0].description]
    for one in comparison.differences:
        change = f"{wording.points(one.delta)} {wording.interval(one.low, one.high, signed=True)}"
        expected.append(f"{one.system} {change} {one.errors_removed} {one.errors_created}")
    for evaluation in evaluations:
        expected += [wording.systems_verdict(evaluation.scores, evaluation.significance)]
        for score, one in zip(evaluation.scores, evaluation.significance.systems, strict=True):
            expected += [score.signature, f"{wording.percent(one.wer)} {wording.interval(one.low, one.high)}"]
            expected += [f"final {wording.percent(score.wer)} {score.reference_words:,}"]
            expected += [evaluation.top_errors[score.name][0].example.hypothesis]
            expected += [evaluation.critical[score.name].items[0].reference_context]
    assert [text for text in expected if text not in page.text] == []
    assert "This page holds" not in page.text


def test_a_flip_is_named_and_few_units_are_called_rough():
    systems = {"loud": ["RED WINE"] * 3, "deaf": ["red vine"] * 3}
    comparison = compare(["red wine"] * 3, systems, ["none.yaml", "basic.yaml"])
    evaluations = [Evaluation(c.label, c.systems, c.significance) for c in comparison.configs]
    text = Page(scores_page(evaluations, comparison)).text
    assert "Ahead under none.yaml Ahead under basic.yaml Told apart under both deaf loud no" in text
    assert "1 loud ▲1" in text
    assert "they are rough" in text


def test_the_packed_alignment_has_every_kind():
    reference, hypothesis = (
        "So he's gone to the health care Centre today",
        "he has gone to a healthcare center today ok",
    )
    evaluation = evaluated([reference], {"a": [hypothesis]})
    data = Page(scores_page([evaluation])).data
    ((entry,),) = data["views"][0]
    columns = [tuple(data["columns"][number][:5]) for number in entry["columns"]]
    assert columns == [astuple(word)[:5] for word in evaluation.scores[0].utterances[0].alignment]
    assert len({column[0] for column in columns}) == 6
    assert (entry["errors"], entry["words"]) == (3, 10)


def test_groups_references_ablation_and_suspects_appear():
    reference = {"u1": "please call the office before noon on any working day", "u2": "good morning"}
    systems = {"a": {"u1": "", "u2": "good morning"}}
    spread = score_references({"first": reference, "second": systems["a"]}, systems)
    evaluation = evaluated(reference, systems, groups={"u1": "Ann", "u2": "Bob"})
    text = Page(scores_page([replace(evaluation, references=spread)])).text
    assert "Best group: Bob . Worst: Ann ." in text
    assert "Ann too small to judge 100.00%" in text
    assert "first second Spread a 83.33% 0.00% 83.33" in text
    assert "10 errors, or 100.00% of all, in 1 passage" in text
    assert "Without one stage" in text


@pytest.mark.parametrize(
    ("reference", "hypothesis", "wer"), [("", "", "n/a"), ("", "hi", "n/a"), ("hi", "hi", "0.00%")]
)
@pytest.mark.parametrize("rules", ["none.yaml", "en.yaml"])
def test_nothing_to_count(rules, reference, hypothesis, wer):
    evaluation = evaluated([reference], {"a": [hypothesis]}, rules, groups={"1": "x"})
    assert f"a has a WER of {wer}." in Page(scores_page([evaluation])).text


def test_what_is_left_out_is_stated(monkeypatch):
    monkeypatch.setattr(alignments, "MAX_UTTERANCES", 2)
    monkeypatch.setattr(pages, "MAX_OF_A_KIND", 1)
    reference = {
        "fine": "a b c",
        "grave": "do not go",
        "some": "a b c",
        "most": "a b c",
        "next": "it is not so",
    }
    heard = {"fine": "a b c", "grave": "do go", "some": "a x y", "most": "x y z", "next": "it is so"}
    page = Page(scores_page([evaluated(reference, {"a": heard}, "basic.yaml")]))
    assert page.data["ids"] == ["grave", "most"]
    assert "This page holds 2 of 5 utterances" in page.text
    assert "Listed: 1 of 2, the gravest" in page.text


def test_an_utterance_too_long_for_the_page_is_cut(monkeypatch):
    monkeypatch.setattr(alignments, "MAX_COLUMNS", 10)
    page = Page(scores_page([evaluated(["a " * 50], {"a": ["b " * 50]}, "none.yaml")]))
    ((entry,),) = page.data["views"][0]
    assert (len(entry["columns"]), entry["errors"]) == (10, 50)
    assert "cut after 10 words" in page.text


def test_text_without_spaces_is_not_repeated_for_each_character():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 1000)))
    data = Page(scores_page([evaluated([text], {"a": [text]}, "none.yaml", unit="char")])).data
    assert max(len(field) for column in data["columns"] for field in column) < 2 * alignments.MAX_CHARACTERS


def test_agreement_has_a_dot_and_a_row_for_each_annotator():
    rows = [("u", "ann", "a b c d"), ("u", "bob", "a b c d"), ("u", "cy", "a b c x"), ("v", "alone", "a")]
    page = Page(agreement_page(agree(rows, "none.yaml")))
    assert page.tags.count("circle") == 3
    assert "cy 25.00% 25.00% 1 4 1" in page.text
    assert "alone n/a n/a 0 0 1" in page.text
    assert "1 of 2 utterances" in page.text


def test_one_wild_annotator_does_not_flatten_the_plot():
    rows = [("u", "ann", "a"), ("u", "bob", "a"), ("u", "cy", "a"), ("u", "wild", "x y z x y z")]
    text = Page(agreement_page(agree(rows, "none.yaml"))).text
    assert "0% 20% 40% 60% 80% 100% 1 2" in text
    assert "1 annotator above 100%" in text


def test_bounds_say_when_the_ends_cross():
    tables = [("u", "ann", "a b x y")], [("u", "bob", "a b c x")]
    assert "between 25.00% and 50.00%" in Page(bounds_page(bounds({"u": "a b c d"}, *tables))).text
    assert "The ends cross" in Page(bounds_page(bounds({"u": "a b c d"}, *reversed(tables)))).text


def test_hostile_text_stays_text():
    rows = [(HOSTILE, HOSTILE, "a b"), (HOSTILE, "other", "a c")]
    evaluation = evaluated(
        {HOSTILE: f"not {HOSTILE}"}, {HOSTILE: {HOSTILE: "x"}}, "none.yaml", groups={HOSTILE: HOSTILE}
    )
    for html, scripts in [
        (scores_page([replace(evaluation, label=HOSTILE)]), 2),
        (agreement_page(agree(rows)), 1),
        (bounds_page(bounds({HOSTILE: "a b"}, rows, rows)), 1),
    ]:
        page = Page(html)
        assert HOSTILE.replace("\x1b", "\\x1b") in page.text
        assert (page.tags.count("script"), page.tags.count("img")) == (scripts, 0)
        assert "\x1b" not in html
        assert "<!--" not in html


def test_a_waterfall_steps_from_raw_to_final():
    rows = [StageRow(name, wer, 0, 0) for name, wer in [("raw", 0.5), ("a", 0.25), ("b", 0.25), ("c", 0.75)]]
    assert [(bar.row.stage, bar.kind, bar.start, bar.change) for bar in waterfall(rows)] == [
        ("raw", "total", 0, None),
        ("a", "fall", 0.25, -0.25),
        ("b", "level", 0.25, 0),
        ("c", "rise", 0.25, 0.5),
        ("final", "total", 0, None),
    ]


def test_axes_end_at_a_round_number():
    assert axis([None, 0.184]).ticks == pytest.approx([0, 0.05, 0.1, 0.15, 0.2])
    assert axis([3.0]).size(1.5) == "50.00%"
    assert axis([None, 0.0]).size(0) == "0.00%"
    assert decades([3, 64]).ticks == [1, 2, 5, 10, 20, 50, 100]
    assert decades([3, 64]).size(10) == "50.00%"
