"""Seeded properties of traces. Each word carries its number, so its origin is known independently."""

import random
import re
from itertools import pairwise

import pytest

import normalizers
from normalizers.pipeline import steps

STAGES = [
    "case",
    "punctuation",
    "tags",
    "{use: replace, words: {um: '', x y: xy, z: zed zed}}",
    r"{use: regex, rules: [{pattern: '-', with: ' - '}, {pattern: y z, with: yz}, {pattern: um, with: ''}]}",
    "my_insert",
]
PIECES = ["w#", "w#", "W#", "w#,", "a#-b#", "[t#]", "[t#", "t#]", "um", "x", "y", "z", "...", "more"]


@pytest.fixture
def traces(rules, plugins):
    normalizers.stage("my_insert")(lambda: lambda text: re.sub(r"^x\b|\bmore\b", r"pre \g<0> post", text))
    rng = random.Random(1)

    def cases():
        for _ in range(60):
            loaded = rules(f"stages: [{', '.join(rng.sample(STAGES, rng.randint(1, len(STAGES))))}]")
            for _ in range(40):
                pieces = rng.choices(PIECES, k=rng.randint(0, 9))
                text = rng.choice([" ", " \t"]).join(p.replace("#", str(at)) for at, p in enumerate(pieces))
                yield loaded, text, loaded.trace(text, by_stage=rng.random() < 0.5)

    return cases()


def test_traced_output_is_plain_output(traces):
    for loaded, text, trace in traces:
        assert trace.words == loaded.words(text)


def test_edits_replay_to_the_output(traces):
    for _, text, trace in traces:
        words = text.split()
        for step in trace.steps:
            assert step.before == words
            for edit in reversed(step.edits):
                words[edit.start : edit.end] = edit.words
        assert words == trace.words


def test_origin_holds_the_source_of_each_word(traces):
    for _, text, trace in traces:
        origins = [trace.origin(at, at + 1) for at in range(len(trace.words))]
        assert origins == sorted(origins)
        for word, (start, end) in zip(trace.words, origins, strict=True):
            assert 0 <= start < end <= len(trace.source), text
            assert all(start <= int(number) < end for number in re.findall(r"\d", word)), text


def test_forward_cuts_source_and_output_at_the_same_places(traces):
    for _, text, trace in traces:
        cuts = [(at, place) for at, place in enumerate(trace.forward()) if place is not None]
        assert (cuts[0], cuts[-1]) == ((0, 0), (len(trace.source), len(trace.words))), text
        for (start, first), (end, last) in pairwise(cuts):
            assert first <= last
            assert all(start <= int(n) < end for n in re.findall(r"\d", " ".join(trace.words[first:last]))), (
                text
            )


def test_an_untouched_word_is_as_written(traces):
    for _, text, trace in traces:
        assert trace.originals == [trace.original(at, at + 1) for at in range(len(trace.words))]
        for at, (word, stages) in enumerate(zip(trace.words, trace.touched_by, strict=True)):
            assert stages or word in trace.original(at, at + 1).split(), text


@pytest.mark.parametrize("cells", [steps.MAX_INDEL_CELLS, 0])
def test_a_worked_example(rules, monkeypatch, cells):
    monkeypatch.setattr(steps, "MAX_INDEL_CELLS", cells)
    loaded = rules("stages: [tags, case, punctuation, {use: regex, rules: [{pattern: wi fi, with: wifi}]}]")
    trace = loaded.trace("The [long pause] Wi Fi is so-so", by_stage=True)
    assert trace.words == ["the", "wifi", "is", "so", "so"]
    assert [trace.original(at, at + 1) for at in range(5)] == ["The", "Wi Fi", "is", "so-so", "so-so"]
    assert trace.touched_by == [(1,), (1, 3), (), (2,), (2,)]
    assert trace.forward() == [0, 1, 1, 1, None, 2, 3, 5]


def test_readings_follow_their_words_through_later_stages(rules):
    loaded = rules("stages: [{use: replace, words: {sql: [S-Q-L, Sequel]}}, tags, case, punctuation]")
    (span,) = loaded.trace("[noise] well-known SQL").spans
    assert (span.start, span.end, span.finish("Sequel")) == (2, 5, ["sequel"])
