"""OpenAI's number and spelling steps, run from the `whisper-normalizer` package."""

from collections.abc import Callable
from typing import Literal

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import TextStage

PINNED_VERSION = "0.1.15"
_INSTALL = (
    f"it needs whisper-normalizer {PINNED_VERSION}, the 'whisper' extra of asr-normalizers. Install it with "
    f"pip install '.[whisper]' in the checkout, or pip install whisper-normalizer=={PINNED_VERSION}"
)


@stage("whisper")
def whisper(*, step: Literal["numbers", "spelling"]) -> TextStage:
    try:
        from whisper_normalizer import __version__, english
    except ImportError as error:
        raise ValueError(_INSTALL) from error
    if __version__ != PINNED_VERSION:
        raise ValueError(_INSTALL)
    if step == "spelling":
        return TextStage([(step, english.EnglishSpellingNormalizer())])
    numbers = english.EnglishNumberNormalizer()
    return TextStage([(step, lambda text: _around_crashes(numbers, text))])


def _around_crashes(numbers: Callable[[str], str], text: str) -> str:
    """Whisper raises on numbers of thousands of digits. With no output to reproduce, those stay."""
    try:
        return numbers(text)
    except (ValueError, AssertionError, OverflowError):
        words = text.split()
        half = len(words) // 2
        if not half:
            return text
        return " ".join(_around_crashes(numbers, " ".join(part)) for part in (words[:half], words[half:]))
