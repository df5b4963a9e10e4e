"""Write rules/en/spelling.yaml: spelling patterns propose pairs, and the SCOWL word lists confirm them.

Needs SCOWL 2020.12.07 (Debian's `scowl` package). Run it again after editing rules/en/variants.yaml.
"""

import argparse
import re
from pathlib import Path

import yaml

RULES = Path(__file__).resolve().parents[1] / "rules" / "en"
SCOWL = Path("/usr/share/dict/scowl")
HEADER = """\
# British to American spelling. Written by scripts/make_spelling.py: put changes there or in variants.yaml.
# Derived from the SCOWL word lists, copyright Kevin Atkinson: see SCOWL-NOTICE.txt.
"""

# SCOWL grades words from 10 (commonest) to 95. Past 70 they come from word games and crosswords.
COMMON = 60
DICTIONARY = 70
RARE = 80
BRITISH_LISTS = r"british|british_z|british_variant_\d|variant_\d"

PATTERNS = [
    (r"(?<=\w{2})is(?=e|ing|ation|abl|abil|ance|ant)", "iz"),  # organise
    (r"(?<=l)ys(?=e|ing|abl|ation)", "yz"),  # analyse
    (r"(?<=\w{2})our", "or"),  # colour
    (r"(?<=[bghtv])re(?=s?$|[bfglnps])", "er"),  # centre, fibreglass
    (r"(?<=[bghtv])r(?=ed$|ing)", "er"),  # centred
    (r"(?<=og)ue(?=s?$)", ""),  # catalogue
    (r"(?<=og)u(?=ed$|ers?$|ing$)", ""),  # catalogued
    (r"(?<=en)c(?=e|ing)", "s"),  # defence
    (r"[ao]e(?=\w)(?!s$|d$|rs?$|ing)", "e"),  # anaemia, oedema
    (r"(?<=[aeio])ll(?=ed|er|ing|or|ous|ist|en|ation|abl)", "l"),  # travelled
    (r"(?<=[aio])l(?=s?$|ment|ful)", "ll"),  # fulfil
    (r"(?<=gram)me(?=s?$)", ""),  # kilogramme
    (r"(?<=[cdgkmsvz])e(?=abl|abil|ments?$|mental)", ""),  # sizeable, acknowledgement
    (r"(?<=m)ould", "old"),  # mould
    (r"(?<=sul)ph", "f"),  # sulphur
]

# Among rarer words the patterns match by chance (aerogenic, erogenic), so only safe families are taken.
FAMILIES = {
    COMMON: r".",
    DICTIONARY: r"\w{4}(is(e|ing|abl|an)|lys[aei]|ll(ed|er|ing|ist|abl)|eabl)|\w{3}our|(me|li|cen)tre|gramme"
    r"|^(aetio|caec[au]|coeli|foet|laevo|oestr|palaeo)|spirochaet|homoeo|ment$",
    RARE: r"isations?$|haem[ao]|aemi[ac]|paed[io]|oesoph|oedem|rrhoe|pnoe|\waesth|gynaec|faec",
}

# Too new or too rare to be found that way. Each verb gets all of VERB_ENDINGS.
NEWER_VERBS = """
anonymise cannibalise collateralise commoditise containerise contextualise customise decarbonise
deprioritise digitalise financialise hybridise internationalise lemmatise operationalise parallelise
premiumise productise pseudonymise quantise regionalise reprioritise securitise strategise tokenise
underutilise vectorise virtualise weaponise
"""
VERB_ENDINGS = ["e", "es", "ed", "ing", "ation"]
NEWER_WORDS = """
accoutrement accoutrements cadastre colourway colourways datacentre datacentres dialler diallers dialyse
dialysed dialyser dialysing dioptre dioptres dyslipidaemia euglycaemia euvolaemic hyperkalaemia
hyperlipidaemia hypernatraemia hypokalaemia hyponatraemia hypovolaemia hypovolaemic ionisable normoglycaemia
oenologist sceptred stilboestrol titre titres tokeniser tokenisers unamortised uncategorised unoptimised
unskilful unsubsidised
"""

# Each has a meaning that the respelled word lacks.
DIFFERENT_WORDS = """
adonises louvre mandril mandrils misadvise misprise misprised misprises misprising previse prise prised
prises prising
"""


def read_words(folder: Path, lists: str, size: int) -> set[str]:
    return {
        word
        for path in folder.iterdir()
        if (name := re.fullmatch(rf"(?:{lists})-words\.(\d+)", path.name)) and int(name[1]) <= size
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]+", word)
    }


def respellings(word: str, changes: int = 3) -> set[str]:
    once = {
        word[: found.start()] + new + word[found.end() :]
        for pattern, new in PATTERNS
        for found in re.finditer(pattern, word)
    }
    return once.union(*(respellings(other, changes - 1) for other in once if changes > 1))


def make_table(folder: Path) -> dict[str, str]:
    variants = yaml.load((RULES / "variants.yaml").read_bytes(), yaml.BaseLoader)
    american = read_words(folder, "english|american", DICTIONARY)
    all_american = read_words(folder, "english|american", RARE)
    british = {
        word
        for size, family in FAMILIES.items()
        for word in read_words(folder, BRITISH_LISTS, size)
        if re.search(family, word)
    }
    # The commoner lists often hold a verb without all its inflections.
    inflections = {word[:-1] + end for word in british if word.endswith("ise") for end in VERB_ENDINGS}
    british |= inflections & read_words(folder, BRITISH_LISTS, RARE)
    plurals = {word[:-2] + "es" for word in all_american if word.endswith("lysis")}
    verbs = {verb[:-1] + ending for verb in NEWER_VERBS.split() for ending in VERB_ENDINGS}
    newer = verbs | set(NEWER_WORDS.split())

    # A word that Americans write too is never a key, which keeps out "four", "filled" and "analyses".
    kept = {*american, *plurals, *DIFFERENT_WORDS.split(), *variants, *variants.values()}
    keys = (british | newer) - kept
    table = {}
    for word in sorted(keys):
        found = respellings(word) - keys
        confirmed = found & american or found & all_american or (found if word in newer else set())
        # SCOWL lists a few half-changed forms, such as "decolorisation".
        confirmed = {new for new in confirmed if not respellings(new) & confirmed}
        if len(confirmed) == 1:
            respelled = confirmed.pop()
            table[word] = variants.get(respelled, respelled)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="the folder of word lists")
    parser.add_argument("--output", type=Path, default=RULES / "spelling.yaml")
    args = parser.parse_args()
    if not (args.scowl / "british-words.10").is_file():
        parser.error(f"no SCOWL word lists in {args.scowl}. Install `scowl`, or give --scowl.")
    table = make_table(args.scowl)
    args.output.write_text(HEADER + "".join(f"{old}: {new}\n" for old, new in table.items()), "utf-8")
    print(f"{len(table)} forms in {args.output}")


if __name__ == "__main__":
    main()
