"""Says written numbers. The words are in YAML; the grammar is in the modules of this package."""

from normalizers.pipeline.registry import stage
from normalizers.pipeline.stage import SpanStage, bundled
from normalizers.stages._words import Phrases
from normalizers.stages.numbers.quantities import QuantityReader
from normalizers.stages.numbers.speller import Lexicon, Speller
from normalizers.stages.numbers.tokens import WrittenNumbers
from normalizers.stages.numbers.units import Currency, Units


@stage("numbers")
def numbers(
    *,
    words: Lexicon = bundled("en/numbers.yaml"),
    units: dict[str, Phrases] = bundled("en/units.yaml"),
    doubtful_units: dict[str, Phrases] = bundled("en/doubtful-units.yaml"),
    currencies: dict[str, Currency] = bundled("en/currencies.yaml"),
) -> SpanStage:
    """`doubtful_units` are also words or letters ("5 in 10", "5G"), so their meanings are only readings."""
    written = WrittenNumbers(QuantityReader(Speller(words), Units(units, doubtful_units), currencies))
    return SpanStage(written.wants, written.edit, triggers=written.triggers)
