"""What the parts of the number grammar share."""

from enum import StrEnum
from typing import NamedTuple

from normalizers.readings import Reading, either

END = r"(?![A-Za-z0-9])(?![.,:/][0-9])"  # a written form must not stop in the middle of another


class Cue(StrEnum):
    """What comes before a number. All but the first three name a word list of the lexicon."""

    NONE = ""
    LETTERS = "letters"  # joined to it, as in A320
    PHONE = "phone"  # other groups of a phone number
    ARTICLE = "articles"
    DETERMINER = "determiners"
    MONTH = "months"
    DATE = "before_dates"
    CODE = "before_codes"
    VERSION = "before_versions"


class Said(NamedTuple):
    reading: Reading
    values: tuple[str, ...]
    rule: str
    end: int  # in the text


def optional(reading: Reading, *, usual: bool = False) -> Reading:
    return either(reading, "") if usual else either("", reading)


def run_together(left: str, right: str) -> bool:
    """Whether two numbers side by side would be heard as one, as 20 and 1 are."""
    zeros = len(left) - len(left.rstrip("0"))
    return left != "10" and left[0] != "0" and right[0] != "0" and len(right) <= zeros
