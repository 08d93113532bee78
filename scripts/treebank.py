"""Read CoNLL-U as the words Calamo's tokeniser would produce."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

# Features the engine reads. Dropping the rest makes the tagger smaller and faster.
FEATURES = {
    "Definite",
    "Gender",
    "Mood",
    "Number",
    "Person",
    "Poss",
    "PronType",
    "Tense",
    "VerbForm",
}
SUBTYPES = {"acl:relcl", "aux:pass", "compound:prt", "nmod:poss", "nsubj:pass", "obl:agent"}
CONTRACTED = {"it"}  # "della" and "farlo" stay one word, so every word has offsets of its own


@dataclass
class Word:
    form: str
    lemma: str
    tag: str
    feats: str
    head: int
    rel: str


def read(path: Path, language: str) -> Iterator[list[Word]]:
    data = path.read_bytes()
    text = (gzip.decompress(data) if path.suffix == ".gz" else data).decode()
    for block in text.split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line and line[0] != "#"]
        words = [_word(row) for row in rows if row[0].isdigit()]
        if language in CONTRACTED:
            words = _contract(words, [row for row in rows if "-" in row[0]])
        if words:
            yield words


def _word(row: list[str]) -> Word:
    feats = "|".join(f for f in row[5].split("|") if f.split("=")[0] in FEATURES) or "_"
    rel = row[7] if row[7] in SUBTYPES else row[7].split(":")[0]
    lemma = row[1] if row[3] == "PUNCT" or row[2] == "_" else row[2]
    return Word(row[1].replace("’", "'"), lemma, row[3], feats, int(row[6]), rel)


def _contract(words: list[Word], ranges: list[list[str]]) -> list[Word]:
    """Each multiword token becomes the one of its words that hangs highest in the tree."""
    kept_as = {n: n for n in range(len(words) + 1)}
    for row in ranges:
        first, last = map(int, row[0].split("-"))
        members = range(first, last + 1)
        keeper = next(n for n in members if words[n - 1].head not in members)
        words[keeper - 1].form = row[1].replace("’", "'")
        kept_as.update(dict.fromkeys(members, keeper))
    position = {old: new for new, old in enumerate(sorted(set(kept_as.values())))}
    kept = [replace(words[n - 1], head=position[kept_as[words[n - 1].head]]) for n in position if n]
    return [] if any(word.head == n for n, word in enumerate(kept, 1)) else kept


def conllu(sentences: list[list[Word]]) -> str:
    return "".join(
        "".join(
            f"{n}\t{w.form}\t{w.lemma}\t{w.tag}\t_\t{w.feats}\t{w.head}\t{w.rel}\t_\t_\n"
            for n, w in enumerate(sentence, 1)
        )
        + "\n"
        for sentence in sentences
    )
