"""A rule file with everything resolved: plain data that can be hashed, shown and sent to a worker."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from normalizers.errors import RuleError
from normalizers.pipeline.stage import Factory, SpanStage, Stage, TextStage, WordStage

FORMAT_VERSION = 1


@dataclass(frozen=True)
class StageConfig:
    name: str
    kind: str
    factory: Factory
    options: dict[str, Any]
    enabled: bool
    location: str  # file and line, for messages
    own: bool  # whether the user's file added it
    own_keys: tuple[str, ...] = ()  # those of `words` that a user's file wrote

    def build(self) -> Stage:
        try:
            built = self.factory(**self.options)
        except Exception as error:
            reason = error if isinstance(error, ValueError) else repr(error)
            raise RuleError(f"{self.location}: stage '{self.name}': {reason}") from error
        if isinstance(built, WordStage | SpanStage | TextStage):
            return built
        if not callable(built):
            raise RuleError(f"{self.location}: the factory of '{self.kind}' must return a function of text.")
        return TextStage([(self.kind, built)])


@dataclass(frozen=True)
class ScoringConfig:
    readings: bool = False
    compounds: bool = False
    # The word lists behind `compounds`, and behind critical errors.
    function_words: list[str] = field(default_factory=list)
    negations: list[str] = field(default_factory=list)
    join: list[str] = field(default_factory=list)
    keep_apart: list[str] = field(default_factory=list)
    number_words: list[str] = field(default_factory=list)
    key_terms: list[str] = field(default_factory=list)


class Example(NamedTuple):
    kind: Literal["out", "same", "differ"]
    texts: tuple[str, ...]  # for "out", the input and the output
    location: str


@dataclass(frozen=True)
class Config:
    name: str
    description: str = ""
    stages: tuple[StageConfig, ...] = ()
    scoring: ScoringConfig = field(default_factory=ScoringConfig)
    examples: tuple[Example, ...] = ()

    def digest(self) -> str:
        """A hash of all that can change a result, and of nothing else."""
        import hashlib  # the plain filter starts sooner without these
        import json

        stages = [(stage.name, stage.kind, stage.options) for stage in self.stages if stage.enabled]
        content = json.dumps([stages, vars(self.scoring)], sort_keys=True, default=_stable)
        return hashlib.sha256(content.encode()).hexdigest()[:12]

    def as_rule_file(self) -> dict[str, Any]:
        """The content of an equal rule file that needs no other file."""
        return {
            "version": FORMAT_VERSION,
            "description": self.description,
            "stages": [
                {"name": stage.name, "use": stage.kind, "enabled": stage.enabled}
                | {name: _listed(value) for name, value in stage.options.items() if _is_data(value)}
                for stage in self.stages
            ],
            "scoring": asdict(self.scoring),
            "examples": [
                {"in": texts[0], "out": texts[1]} if kind == "out" else {kind: list(texts)}
                for kind, texts, _ in self.examples
            ],
        }


def _is_data(value: object) -> bool:
    """A plugin's default may be any object; the others cannot be written in a rule file."""
    return isinstance(value, str | int | float | list | tuple | set | frozenset | dict)


def _listed(value: object) -> object:
    if isinstance(value, dict):
        return {key: _listed(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return list(map(_listed, value)) if isinstance(value, list | tuple) else value


def _stable(value: object) -> object:
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else type(value).__name__
