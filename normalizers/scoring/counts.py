"""Counts that add up, and the rates that follow from them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Counts:
    """Rates are fractions, and None where there are no reference words."""

    hits: int = 0
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.hits + other.hits,
            self.substitutions + other.substitutions,
            self.deletions + other.deletions,
            self.insertions + other.insertions,
        )

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def reference_words(self) -> int:
        return self.hits + self.substitutions + self.deletions

    @property
    def hypothesis_words(self) -> int:
        return self.hits + self.substitutions + self.insertions

    @property
    def wer(self) -> float | None:
        return self._errors_over(self.reference_words)

    @property
    def mer(self) -> float | None:
        return self._errors_over(self.hits + self.errors)

    @property
    def normalized_wer(self) -> float | None:
        return self._errors_over(self.longer_side)

    @property
    def longer_side(self) -> int:
        return max(self.reference_words, self.hypothesis_words)

    @property
    def wil(self) -> float | None:
        if not self.reference_words:
            return None
        return 1 - self.hits**2 / (self.reference_words * self.hypothesis_words) if self.hits else 1.0

    def _errors_over(self, total: int) -> float | None:
        return self.errors / total if self.reference_words else None
