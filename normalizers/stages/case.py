"""Lower case."""

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import TextStage, WordStage


@stage("case")
def case(*, plain: bool = False) -> WordStage | TextStage:
    """`plain` is Python's `str.lower` on the text as it stands, spacing included."""
    if plain:
        return TextStage([("lower case", str.lower)])
    # Case folding would merge German Maße with Masse; lowering İ would add a combining dot.
    return WordStage(lambda word: word.replace("İ", "i").lower(), "lower case")
