"""Pairs each reference with its hypotheses, and accounts for every utterance."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import TypeAlias

from normalizers.analysis.scorer import check_length
from normalizers.errors import InputError, InputWarning, first_few, suggestion
from normalizers.parallel import batches

Texts: TypeAlias = str | Sequence[str] | Mapping[str, str]
Row: TypeAlias = tuple[str, ...]  # a reference, then each system's hypothesis

MISSING = ("error", "delete", "skip")


@dataclass(frozen=True)
class Corpus:
    """Texts in the order of the reference. All systems have the same utterances, so tests are paired."""

    ids: Sequence[str]
    references: Sequence[str]
    systems: Mapping[str, Sequence[str]]
    missing: Mapping[str, int] = field(default_factory=dict)  # by system: ids with no hypothesis
    extra: Mapping[str, int] = field(default_factory=dict)  # by system: ids with no reference
    skipped: int = 0

    def batches(self) -> Iterator[list[Row]]:
        rows = zip(self.references, *self.systems.values(), strict=True)
        return batches(rows, lambda row: sum(map(len, row)))


def pair_up(reference: Texts, systems: Mapping[str, Texts], missing: str = "error") -> Corpus:
    if missing not in MISSING:
        raise InputError(f"'{missing}' is no way to treat missing ids. {suggestion(missing, MISSING)}")
    if not isinstance(systems, Mapping):
        raise InputError("Give the systems by name, as in {'my model': hypotheses}.")
    if not systems:
        raise InputError("There is no hypothesis to score.")
    if any(isinstance(side, Mapping) != isinstance(reference, Mapping) for side in systems.values()):
        raise InputError("One side has ids and the other has none. Give two mappings or two sequences.")
    by_id = isinstance(reference, Mapping)
    corpus = _by_id(reference, systems, missing) if by_id else _by_position(reference, systems)  # type: ignore[arg-type]
    if not corpus.ids:
        raise InputError("There are no utterances to score.")
    for name, texts in [("the reference", corpus.references), *corpus.systems.items()]:
        for utterance, text in zip(corpus.ids, texts, strict=True):
            if not isinstance(text, str):
                raise InputError(f"Utterance '{utterance}' of {name} is {type(text).__name__}, not text.")
            check_length(utterance, text)
    return corpus


def _by_position(reference: Iterable[str], systems: Mapping[str, Iterable[str]]) -> Corpus:
    references = _listed(reference)
    hypotheses = {name: _listed(texts) for name, texts in systems.items()}
    for name, texts in hypotheses.items():
        if len(texts) != len(references):
            raise InputError(
                f"The reference has {len(references):,} utterances and {name} has {len(texts):,}. "
                "Without ids they pair by position, so the numbers must be equal."
            )
    return Corpus(list(map(str, range(1, len(references) + 1))), references, hypotheses)


def _listed(texts: Iterable[str]) -> list[str]:
    if not isinstance(texts, Iterable) or isinstance(texts, Set):
        raise InputError(f"Give a text, or a sequence or mapping of texts, not {type(texts).__name__}.")
    return [texts] if isinstance(texts, str) else list(texts)


def _by_id(reference: Mapping[str, str], systems: Mapping[str, Mapping[str, str]], missing: str) -> Corpus:
    absent = {name: [key for key in reference if key not in texts] for name, texts in systems.items()}
    extra = {name: [key for key in texts if key not in reference] for name, texts in systems.items()}
    for name in systems:
        _account(name, absent[name], extra[name], missing, unrelated=len(absent[name]) == len(reference))
    skipped = set[str]().union(*absent.values()) if missing == "skip" else set()
    ids = [key for key in reference if key not in skipped]
    return Corpus(
        ids,
        [reference[key] for key in ids],
        {name: [texts.get(key, "") for key in ids] for name, texts in systems.items()},
        missing={name: len(keys) for name, keys in absent.items()},
        extra={name: len(keys) for name, keys in extra.items()},
        skipped=len(skipped),
    )


def _account(name: str, absent: list[str], extra: list[str], missing: str, *, unrelated: bool) -> None:
    faults = [f"lacks {named(absent)} of the reference"] if absent else []
    faults += [f"has {named(extra)} that the reference lacks"] if extra else []
    if not faults:
        return
    message = f"{name} {', and '.join(faults)}."
    if unrelated and extra:
        raise InputError(f"{message} They have no id in common.")
    if missing == "error":
        raise InputError(f"{message} Correct the ids, or go on with --missing delete or --missing skip.")
    if absent:
        message += " Missing ones " + ("count as deletions." if missing == "delete" else "are left out.")
    warnings.warn(message + (" Extra ones are not scored." if extra else ""), InputWarning, stacklevel=2)


def named(ids: Sequence[str]) -> str:
    """A count of ids with the first few, for a message."""
    return f"{len(ids):,} id{'s' if len(ids) > 1 else ''} ({first_few(ids)})"
