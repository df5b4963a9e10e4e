"""Keeps one of a word or short phrase that is said again at once: "the the", "i am i am"."""

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import Edit, SpanStage, bundled
from normalizers.stages._words import bare


@stage("repeats")
def repeats(*, max_words: int = 2, keep: list[str] = bundled("en/number-words.yaml")) -> SpanStage:
    """Numbers and the words in `keep` stay: "twenty twenty" is no stumble."""
    kept = frozenset(keep)

    def wants(word: str) -> bool:
        return bare(word) not in kept and not any(map(str.isdigit, word))

    def edit(words: list[str], index: int) -> Edit | None:
        ahead = list(map(bare, words[index : index + 2 * max_words]))
        for size in range(1, len(ahead) // 2 + 1):
            spelled_letter = size == 1 and len(ahead[0]) == 1 and ahead[0] not in ("a", "i")
            if (
                ahead[:size] == ahead[size : 2 * size]
                and all(map(wants, ahead[:size]))
                and not spelled_letter
            ):
                return Edit(index, index + size, [], "repeat")
        return None

    return SpanStage(wants, edit)
