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
DICTIONARY = 70
RARE = 80

PATTERNS = [
    (r"(?<=\w{2})is(?=e|ing|ation|abl|abil|ance|ant)", "iz"),  # organise
    (r"(?<=l)ys(?=e|ing|abl|ation)", "yz"),  # analyse
    (r"(?<=\w{2})our", "or"),  # colour
    (r"(?<=[bghtv])re(?!d)", "er"),  # centre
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

# Rare words are taken only in these families, where the patterns are safe.
RARE_FAMILIES = re.compile(r"isations?$|haem[ao]|aemi[ac]|paed[io]|oesoph|oedem|rrhoe|pnoe|aesth|gynaec|faec")

# Too new or too rare for SCOWL's dictionary levels. Each verb gets all of VERB_ENDINGS.
NEWER_VERBS = """
anonymise cannibalise collateralise commoditise containerise contextualise customise decarbonise
deprioritise digitalise financialise hybridise internationalise lemmatise operationalise parallelise
premiumise productise pseudonymise quantise reprioritise securitise tokenise underutilise
vectorise virtualise weaponise
"""
VERB_ENDINGS = ["e", "es", "ed", "ing", "ation"]
NEWER_WORDS = """
colourway colourways datacentre datacentres dyslipidaemia euglycaemia euvolaemic hyperkalaemia
hyperlipidaemia hypernatraemia hypokalaemia hyponatraemia hypovolaemia hypovolaemic normoglycaemia
tokeniser tokenisers unamortised uncategorised unoptimised unsubsidised
"""

# Each has a meaning that the respelled word lacks.
DIFFERENT_WORDS = {"louvre", "mandril", "mandrils", "misprise", "prise", "prises"}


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
    british = read_words(folder, r"british|british_z|british_variant_\d|variant_\d", DICTIONARY)
    british |= set(filter(RARE_FAMILIES.search, read_words(folder, "british", RARE)))
    verbs = {verb[:-1] + ending for verb in NEWER_VERBS.split() for ending in VERB_ENDINGS}
    newer = verbs | set(NEWER_WORDS.split())

    # A word that Americans write too is never a key: that is what keeps "four", "filled" and "analyses" out.
    keys = (british | newer) - american - DIFFERENT_WORDS - {*variants, *variants.values()}
    table = {}
    for word in sorted(keys):
        found = respellings(word) - keys
        confirmed = found & american or found & all_american or (found if word in newer else set())
        if len(confirmed) > 1:
            print(f"left out, as it has several respellings: {word} {sorted(confirmed)}")
        elif confirmed:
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
