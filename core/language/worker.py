"""UDPipe in a process of its own, answering one line of JSON with another until its input ends.

Run as a script with the model's path. It imports nothing of Calamo, so it starts at once.
"""

import json
import sys
from typing import Any

import ufal.udpipe

udpipe: Any = ufal.udpipe  # a compiled module, with no type information
LONG = 40  # tokens


def _words(sentence: Any) -> list[Any]:
    words = sentence.words  # each look-up builds a proxy
    return [words[index] for index in range(1, len(words))]  # the first is the root


def tag(model: Any, forms: list[str]) -> list[tuple[str, str, str]]:
    sentence = udpipe.Sentence()
    for form in forms:
        sentence.addWord(form)
    model.tag(sentence, model.DEFAULT)
    return [(word.lemma, word.upostag, word.feats) for word in _words(sentence)]


def attach(model: Any, rows: list[list[str]]) -> list[tuple[int, str]]:
    """A beam takes six times as long, for one attachment in a hundred. Long sentences are most of
    a book's cost and are seldom reworded, so they do without.
    """
    sentence = udpipe.Sentence()
    for form, *tags in rows:
        word = sentence.addWord(form)
        word.lemma, word.upostag, word.feats = tags
    model.parse(sentence, "beam_search=1" if len(rows) > LONG else model.DEFAULT)
    return [(word.head, word.deprel) for word in _words(sentence)]


if __name__ == "__main__" and (loaded := udpipe.Model.load(sys.argv[1])):
    for line in sys.stdin:
        task, given = json.loads(line)
        answer = {"tag": tag, "attach": attach}[task](loaded, given)
        print(json.dumps(answer, separators=(",", ":")), flush=True)
