"""Damaged files are read or refused, and never crash. Set FUZZ_ROUNDS for a long run."""

import os
import random
import re
from contextlib import suppress

from normalizers.errors import InputError
from normalizers.formats import read, read_annotations, read_corpus, read_groups, rewrite

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
SCRAPS = [*'\n\r\t ",;|(){}[]<>:\\/-.0\ufeff\u2028\x85²', "", '""', "null", "[]", "{}", "1e999", "9" * 5000]
SCRAPS += [
    "-->",
    "\n\n",
    "id",
    "text",
    "pred_text",
    "offset",
    "annotator",
    "segments",
    "\\ud800",
    "<u>",
    "&#0;",
]
MANIFESTS = {
    "chunks.jsonl": '{"parent_id": "p", "chunk_index": 0, "text": "a", "pred_text": "b"}\n'
    '{"parent_id": "p", "chunk_index": 1, "text": "a", "pred_text": "c", "path": "a", "offset": 1}\n',
    "crowd.tsv": 'id\tannotator\ttext\nu1\ta\t"x\ny"\nu1\tb\t"z ""q"""\n',
}
REWRITTEN_IN_PLACE = ("a.csv", "a.tsv", "text", "a.trn", "a.stm", "a.jsonl", "cuts.jsonl")


def damaged(rng, content):
    parts = re.findall(r'"\w*"|\w+|\W' if rng.random() < 0.5 else r"\w+|\W", content)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(parts) + 1)
        parts[at : at + rng.choice([0, 1, 1, 3])] = [rng.choice(rng.choice([SCRAPS, parts or SCRAPS]))]
    return "".join(parts)


def test_damaged_files(saved, samples, recwarn):
    rng = random.Random(1)
    contents = {name: content for name, (content, _) in samples.items()} | MANIFESTS
    clean = [saved(f"clean/{name}", content) for name, content in contents.items()]
    for _ in range(ROUNDS):
        for name, content in contents.items():
            source, other = saved(name, damaged(rng, content)), rng.choice(clean)
            for reference, hypotheses in [(source, []), (source, [other]), (other, [source])]:
                with suppress(InputError):
                    truth, systems = read_corpus(reference, hypotheses)
                    assert all(isinstance(text, str) for t in (truth, *systems) for text in t.texts.values())
            for reader in (read_annotations, read_groups, lambda s: "".join(rewrite(s, iter)).encode()):
                with suppress(InputError):
                    reader(source)
            if name in REWRITTEN_IN_PLACE:
                check_rewriting_keeps_texts(saved, name, source)
        recwarn.clear()


def check_rewriting_keeps_texts(saved, name, source):
    try:
        before = read(source.path).texts
        again = saved(f"again/{name}", "".join(rewrite(source, iter)))
    except InputError:
        return
    assert words(read(again.path).texts) == words(before), source.path.read_bytes()


def words(texts):
    return {key: text.replace("\ufeff", " ").split() for key, text in texts.items()}
