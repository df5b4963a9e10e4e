"""The peers that we are measured against. As a script: Whisper's normalizer and jiwer on TSV files."""

import sys
from collections.abc import Callable
from pathlib import Path

SYSTEMS = ("amazon", "google", "microsoft", "speechmatics", "rev-espnet")
NOT_OPENAIS = ("kinda", "sorta", "dunno", "cause")  # replacements that the package adds


def whisper_normalizer() -> Callable[[str], str]:
    from whisper_normalizer.english import EnglishTextNormalizer

    normalizer = EnglishTextNormalizer()
    rules = normalizer.replacers.items()
    normalizer.replacers = {old: new for old, new in rules if old.replace(r"\b", "") not in NOT_OPENAIS}
    return normalizer  # type: ignore[no-any-return]


def last_column(path: str | Path) -> list[str]:
    """Without our readers, so that the peer's process loads none of our code."""
    return [line.split("\t")[-1] for line in Path(path).read_text(encoding="utf-8").splitlines()[1:]]


if __name__ == "__main__":
    import jiwer

    normalize = whisper_normalizer()
    reference, *hypotheses = (list(map(normalize, last_column(path))) for path in sys.argv[1:])
    for hypothesis in hypotheses:
        print(jiwer.process_words(reference, hypothesis).wer)
