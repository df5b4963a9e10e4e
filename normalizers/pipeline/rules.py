"""Loaded rules: the object that normalizes text."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, TypeAlias

from normalizers.errors import InputError, RuleError, suggestion
from normalizers.memo import Memo
from normalizers.parallel import batches, ordered_map
from normalizers.pipeline.config import Config
from normalizers.pipeline.locations import BUNDLED
from normalizers.pipeline.passes import Pass, make_passes, split
from normalizers.pipeline.rule_file import read_config
from normalizers.pipeline.stage import Factory
from normalizers.pipeline.steps import Step
from normalizers.pipeline.trace import Trace
from normalizers.readings import Finish
from normalizers.version import __version__

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_RULES = BUNDLED / "en.yaml"  # never a file of that name in the current folder
SWITCHES = ("readings", "compounds")


class Rules:
    """Call it with a text. Its public parts are `name`, `signature`, `stages`, `map` and `without`."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.name = config.name
        self.built = [(stage.name, stage.build()) for stage in config.stages if stage.enabled]
        self.stages = tuple(name for name, _ in self.built)
        self._fused = list(make_passes(self.built, fuse=True))
        self._finishers: dict[int, Finish] = {}

    def __call__(self, text: str) -> str:
        return " ".join(self.words(text))

    def __repr__(self) -> str:
        return f"<Rules {self.signature}>"

    def __reduce__(self) -> tuple[Callable[[bytes], "Rules"] | type["Rules"], tuple[object]]:
        # Stages are closures, so a worker builds them again from the configuration.
        if not all(_importable(stage.factory) for stage in self.config.stages):
            return Rules, (self.config,)  # left to the executor's pickler, which may send code
        return _rebuild, (self._pickled_config,)

    @cached_property
    def _separate(self) -> list[Pass]:
        return list(make_passes(self.built, fuse=False))

    @cached_property
    def _pickled_config(self) -> bytes:
        return pickle.dumps(self.config)

    @cached_property
    def signature(self) -> str:
        return f"asr-normalizers:{__version__}|rules:{self.name}|hash:{self.config.digest()}"

    @property
    def switches(self) -> tuple[str, ...]:
        """The scoring steps that are on."""
        return tuple(name for name in SWITCHES if getattr(self.config.scoring, name))

    def map(self, texts: Iterable[str], executor: "Executor | None" = None) -> Iterator[str]:
        """Normalize many texts lazily and in order, on the executor if there is one."""
        if isinstance(texts, str):
            raise InputError("'map' takes many texts. For one, call the rules themselves.")
        if executor is None:
            return map(self, texts)
        return chain.from_iterable(ordered_map(self._batch, batches(texts, len), executor))

    def without(self, *names: str) -> "Rules":
        """The same rules with these stages, or `readings` or `compounds`, switched off."""
        known = [*(stage.name for stage in self.config.stages), *SWITCHES]
        for name in names:
            if name not in known:
                raise RuleError(f"{self.name} has no stage '{name}'. {suggestion(name, known)}")
        if not names:
            return self
        stages = (replace(s, enabled=False) if s.name in names else s for s in self.config.stages)
        scoring = self.config.scoring
        scoring = replace(
            scoring,
            readings=scoring.readings and "readings" not in names,
            compounds=scoring.compounds and "compounds" not in names,
        )
        return Rules(replace(self.config, stages=tuple(stages), scoring=scoring))

    def words(self, text: str) -> list[str]:
        return _run(self._fused, split(text), None)

    def trace(self, text: str, *, by_stage: bool = False) -> Trace:
        """Only `by_stage` tells neighbouring word stages apart; it is slower."""
        source = split(text)
        steps: list[Step] = []
        words = _run(self._separate if by_stage else self._fused, source, steps)
        return Trace(source, words, steps, self._finisher)

    def _batch(self, texts: list[str]) -> list[str]:
        return list(map(self, texts))

    def _finisher(self, position: int) -> Finish:
        if position not in self._finishers:
            later = list(make_passes(self.built[position + 1 :], fuse=True))
            self._finishers[position] = Memo(lambda phrase: _run(later, phrase.split(), None)).__getitem__
        return self._finishers[position]


RulesLike: TypeAlias = Rules | str | os.PathLike[str]


def load(rules: RulesLike = DEFAULT_RULES) -> Rules:
    """Load a rule file by its path, or a bundled one by its name."""
    if not isinstance(rules, Rules | str | os.PathLike):
        raise InputError(f"Rules are a name, a path or loaded rules, not {type(rules).__name__}.")
    return rules if isinstance(rules, Rules) else Rules(read_config(rules))


def _run(passes: list[Pass], words: list[str], steps: list[Step] | None) -> list[str]:
    for apply in passes:
        words = apply(words, steps)
    return words


def _importable(factory: Factory) -> bool:
    """Not so for one from the main script, a lambda, or one defined inside a function."""
    return factory.__module__ != "__main__" and "<" not in getattr(factory, "__qualname__", "")


@lru_cache(maxsize=4)
def _rebuild(pickled_config: bytes) -> Rules:
    """Cached, so that a worker keeps its warm word caches from one batch to the next."""
    return Rules(pickle.loads(pickled_config))
