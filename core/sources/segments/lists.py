"""A list whose items finish the sentence that leads into it is told as that one sentence."""

from ..passage import Passage
from ..revisable import Revisable

LONGEST = 12  # items


def finish_lead_in(passage: Revisable) -> None:
    """Join "repair the doors;" to "The provider must:", or to the item before it."""
    earlier = passage.earlier
    if earlier is None or passage.before or not _is_a_bare_item(passage):
        return
    words, leads_in = earlier.sentence.text, earlier.block.kind == "paragraph"
    if leads_in:
        belongs = words.endswith(":") and _is_a_fragment(passage) and len(words.split()) > 2
    else:
        belongs = 0 < _items_joined(earlier) < LONGEST and not words.endswith(".")
    if belongs:
        passage.learn(before=earlier)
        passage.revise(form="prose", follows=earlier.chunk.id)
        passage.revise(joiner=" " if words[-1] in ":;," else "; ")
        passage.bind()


def is_joined_item(passage: Passage) -> bool:
    return passage.before is not None and passage.before.block is not passage.block


def _is_a_bare_item(passage: Passage) -> bool:
    filed = passage.layout.label or passage.block.stamp
    return passage.block.kind == "item" and passage.chunk.phrasing.form == "entry" and not filed


def _is_a_fragment(passage: Passage) -> bool:
    sentence = passage.sentence
    told = any(token.tag == "AUX" or token.has("VerbForm=Fin") for token in sentence.tokens)
    return sentence.text[0].islower() or not (told or sentence.dates or sentence.text[-1] == ".")


def _items_joined(last: Passage) -> int:
    count = 0
    while last.before and is_joined_item(last):
        count, last = count + 1, last.before
    return count
