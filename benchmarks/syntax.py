"""The tagger, parser and sentence splitter against the PUD treebanks."""

import re
from pathlib import Path

from calamo.core.language import segment
from calamo.core.language.lexicon import language
from calamo.core.language.parser import parse
from calamo.core.language.syntax import Token

from scripts.treebank import read


def score_parser(path: Path, code: str) -> str:
    """With gold words, and relations compared without their subtypes."""
    total = tagged = attached = 0
    for gold in read(path, code):
        tokens = [Token(index, 0, 0, word.form) for index, word in enumerate(gold)]
        parse(tokens, language(code))
        for token, word in zip(tokens, gold, strict=True):
            head = token.head.index + 1 if token.head else 0
            total += 1
            tagged += token.tag == word.tag
            attached += head == word.head and token.rel.split(":")[0] == word.rel.split(":")[0]
    return f"tags {tagged / total:.1%}, labelled attachment {attached / total:.1%}"


def score_splitter(path: Path, code: str) -> str:
    """The sentences are run together five at a time, and must come apart whole."""
    gold = re.findall(r"^# text = (.*)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    found = right = 0
    for at in range(0, len(gold), 5):
        paragraph = " ".join(gold[at : at + 5])
        cut = [paragraph[a:b] for a, b in segment.sentences(paragraph, language(code))]
        found += len(cut)
        right += sum(sentence in cut for sentence in gold[at : at + 5])
    return f"sentences: precision {right / found:.1%}, recall {right / len(gold):.1%}"


def report(data: Path) -> None:
    for code in ("en", "it"):
        path = data / "gold" / f"{code}_pud-ud-test.conllu"
        print(f"PUD {code}: {score_parser(path, code)}; {score_splitter(path, code)}")
