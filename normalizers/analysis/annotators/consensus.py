"""One transcript for each utterance, from those of several annotators."""

from dataclasses import dataclass

from normalizers.analysis.annotators.annotations import Annotations, by_utterance, in_units
from normalizers.analysis.annotators.slots import central_first
from normalizers.analysis.annotators.voting import Vote
from normalizers.analysis.scorer import Scorer
from normalizers.errors import InputError, suggestion
from normalizers.pipeline.rules import DEFAULT_RULES, RulesLike, load
from normalizers.scoring.units import as_text

METHODS = ("vote", "medoid", "longest")


@dataclass(frozen=True)
class ConsensusText:
    id: str
    text: str  # normalized
    annotators: int


@dataclass(frozen=True)
class Consensus:
    signature: str
    method: str
    utterances: tuple[ConsensusText, ...]  # in input order

    @property
    def texts(self) -> dict[str, str]:
        """By id, ready to be the reference of a score."""
        return {utterance.id: utterance.text for utterance in self.utterances}


def consensus(
    annotations: Annotations, rules: RulesLike = DEFAULT_RULES, method: str = "vote", *, unit: str = "word"
) -> Consensus:
    """Each annotation is an id, an annotator and a text."""
    if method not in METHODS:
        raise InputError(f"There is no method '{method}'. {suggestion(method, METHODS)}")
    scorer = Scorer(load(rules), unit=unit)
    table = in_units(by_utterance(annotations), scorer)
    vote = Vote(table) if method == "vote" else None
    results = []
    for utterance, found in table.items():
        units = vote.words(utterance) if vote else _chosen(list(found.values()), method)
        results.append(ConsensusText(utterance, " ".join(as_text(units, unit).split()), len(found)))
    return Consensus(scorer.signature, method, tuple(results))


def _chosen(transcripts: list[list[str]], method: str) -> list[str]:
    return max(transcripts, key=len) if method == "longest" else transcripts[central_first(transcripts)[0]]
