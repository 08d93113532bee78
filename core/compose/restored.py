"""Read a model's sentence as edits to its note, and take back one edit at a time."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

LONGEST_EDIT = 6  # words and marks, on either side
ANCHORS = 3  # words that both texts share around an edit, so that the splice reads as the note does
_WORD = re.compile(r"\w+(?:[-.,:]\w+)*['’]?|\S")


def restored(sentence: str, note: str) -> Iterator[str]:
    """The sentence, each time with one short stretch as the note has it.

    Never the note itself, which would not be the model's sentence.
    """
    ours, theirs = list(_WORD.finditer(sentence)), list(_WORD.finditer(note))
    words = ([word[0].lower() for word in text] for text in (ours, theirs))
    shared = SequenceMatcher(None, *words, autojunk=False).get_matching_blocks()[:-1]
    for before, after in pairwise(shared):
        last, source_last = before.a + before.size - 1, before.b + before.size - 1
        length = max(after.a - last, after.b - source_last) - 1
        if length <= LONGEST_EDIT and before.size + after.size >= ANCHORS:
            between = note[theirs[source_last].end() : theirs[after.b].start()]
            text = sentence[: ours[last].end()] + between + sentence[ours[after.a].start() :]
            if text != note:
                yield text
