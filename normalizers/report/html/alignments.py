"""Chooses the utterances that a page can hold, and packs their alignments for its script."""

import base64
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product

import numpy as np

from normalizers.analysis.scores import Score
from normalizers.analysis.uncertainty.significance import utterance_sample
from normalizers.analysis.utterances import AlignedWord, aligned_words
from normalizers.report.escaping import visible
from normalizers.scoring.counts import Counts

MAX_UTTERANCES = 2_000
MAX_CHARACTERS = 120  # of one column
MAX_COLUMNS = 1_200_000  # of aligned words, over all systems and rule files


@dataclass(frozen=True)
class Alignments:
    places: dict[str, int]  # of each id in the page's list
    cut_at: int | None  # the columns kept of an alignment, if one was too long
    packed: str


def alignments(configs: Sequence[Sequence[Score]], named: Iterable[str]) -> Alignments:
    """`configs` has the systems' scores under each rule file. The `named` ids are the first to be kept."""
    scores = list(chain.from_iterable(configs))
    room = MAX_COLUMNS // len(scores)
    kept = _chosen(scores, set(named), room)
    ids = [scores[0].corpus.ids[at] for at in kept]
    # Most columns recur, so each is stored once and an alignment is a list of their numbers.
    numbers: dict[AlignedWord, int] = {}
    views: list[list[list[object]]] = [[[] for _ in config] for config in configs]
    cut_at = None
    for (config, entries), at in product(zip(configs, views, strict=True), kept):
        scorer, corpus = config[0].scorer, config[0].corpus
        hypotheses = (corpus.systems[score.name][at] for score in config)
        pairs = scorer.pairs(corpus.references[at], hypotheses, by_stage=True)
        for score, own, pair in zip(config, entries, pairs, strict=True):
            words = aligned_words(pair, scorer)
            counts = Counts(*score.tally(at))
            columns = [numbers.setdefault(word, len(numbers)) for word in islice(words, room)]
            own.append({"errors": counts.errors, "words": counts.reference_words, "columns": columns})
            if next(words, None):
                cut_at = room
    data = {
        "ids": list(map(visible, ids)),
        "joiner": "" if scores[0].scorer.unit == "char" else " ",
        "views": views,
        "columns": list(map(_fields, numbers)),
    }
    packed = zlib.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())
    return Alignments({name: at for at, name in enumerate(ids)}, cut_at, base64.b64encode(packed).decode())


def _chosen(scores: Sequence[Score], named: set[str], room: int) -> list[int]:
    """Those with the most errors, as far as they fit, in the order of the corpus."""
    errors = sum(np.asarray(utterance_sample(score).errors) for score in scores)
    sizes = np.max([np.asarray(score.tallies).reshape(-1, 4).sum(axis=1) for score in scores], axis=0)
    others = np.array([name not in named for name in scores[0].corpus.ids])
    kept: list[int] = []
    for at in np.lexsort((np.negative(errors), others)).tolist():
        if len(kept) == MAX_UTTERANCES:
            break
        if sizes[at] <= room or not kept:
            kept.append(at)
            room -= sizes[at]
    return sorted(kept)


def _fields(word: AlignedWord) -> list[str]:
    texts = word.reference, word.hypothesis, word.reference_original, word.hypothesis_original
    # In a script without spaces, the original of each character is the whole text.
    clipped = (text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]} […]" for text in texts)
    return [word.kind, *map(visible, (*clipped, ", ".join(word.stages)))]
