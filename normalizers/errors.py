"""What the toolkit raises and warns about."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and, where there is one, the remedy."""


class RuleError(InputError):
    """A fault in a rule file or a plugin."""


class InputWarning(UserWarning):
    """Input that was used, but may not be what was meant."""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The closest known name as a question, or else all of them."""
    names = sorted(known)
    close = get_close_matches(wrong.lower(), names, n=1)
    if close:
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "None is expected here."


def first_few(items: Sequence[object], most: int = 5) -> str:
    """The first few items, cut short and escaped, for a message."""
    shown = ", ".join(repr(item[:80] if isinstance(item, str) else item) for item in items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown
