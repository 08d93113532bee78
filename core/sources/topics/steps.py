"""Where the text itself instructs: which list items are steps, and what is a remedy instead."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...language.structure_words import pattern
from ...language.syntax import Token
from ..chunk import Part
from ..passage import Passage
from ..revisable import Revisable
from ..sections.cues import has_cue, is_symptom

_OPEN_CLASS = {"NOUN", "PROPN", "VERB"}
_NUMBER = re.compile(r"(?:\d|\b[a-z])[.)]\s+$")


def read_items_as_prose(passages: list[Revisable]) -> None:
    """An item with no date is no entry in a log: it speaks to the reader as a paragraph does."""
    for passage in passages:
        chunk = passage.chunk
        if passage.block.kind == "item" and chunk.phrasing.form == "entry" and chunk.time is None:
            passage.revise(form="prose")


def mark_steps(passages: list[Revisable]) -> None:
    """In a list of orders, a numbered item is a step, and so is a bullet that may be an order."""
    _mark_missed(passages)
    for items in _lists(passages):
        orders = {id(p.block) for p in items if p.chunk.matter.instructs}
        if 3 * len(orders) < sum(p.before is None for p in items):
            _state_fragments(items)
            continue
        is_step = False
        for passage in items:
            if passage.before is None:
                is_step = id(passage.block) in orders or _is_numbered(passage) or _is_terse(passage)
            if is_step:  # one item stays one step
                passage.revise(instructs=passage.before is None, depends_on=None)
                passage.bind()


def _mark_missed(passages: list[Revisable]) -> None:
    """The orders that the tagger misses: by their verb, or by standing among others."""
    for _, block in groupby(passages, key=lambda passage: id(passage.block)):
        run = list(block)
        for passage in (
            p for p in run if p.chunk.phrasing.form == "prose" and p.chunk.time is None
        ):
            if pattern("order", passage.sentence.language).match(passage.sentence.text):
                passage.revise(instructs=True)
        orders = [place for place, passage in enumerate(run) if passage.chunk.matter.instructs]
        for place, passage in enumerate(run) if orders else ():
            (first, *rest), language = passage.sentence.tokens, passage.sentence.language
            bare = first.tag in _OPEN_CLASS and language.lemma(first.lower) == first.lower
            between = {place - 1, place + 1} <= set(orders) and "AUX" not in {t.tag for t in rest}
            if bare and passage.chunk.time is None and (between or not _has_a_verb(rest)):
                passage.revise(instructs=True, depends_on=None)


def _state_fragments(items: list[Revisable]) -> None:
    """An item such as "250 g of flour" is no sentence, and in a list need not be quoted."""
    for passage in items:
        chunk, sentence = passage.chunk, passage.sentence
        plain = not (chunk.caveats.doubt or any(token.tag == "PRON" for token in sentence.tokens))
        if plain and chunk.phrasing.treatment == "quotation" and not _has_a_verb(sentence.tokens):
            words = sentence.text.rstrip(".;,")
            passage.revise(treatment="statement", statement=words + ".", depends_on=None)
            passage.revise(parts=[Part(kind="source", text=words)])


def _has_a_verb(tokens: Sequence[Token]) -> bool:
    return any(token.tag == "AUX" or token.has("VerbForm=Fin") for token in tokens)


def mark_remedies(passages: list[Revisable]) -> None:
    """A paragraph that opens with a symptom goes on with its remedy, not with the next step."""
    for _, block in groupby(passages, key=lambda passage: id(passage.block)):
        run = list(block)
        if not _is_symptom(run[0]) or (_is_numbered(run[0]) and run[0].chunk.matter.instructs):
            continue
        remedied = False
        for passage in run:
            chunk, words = passage.chunk, passage.sentence.language
            if _is_symptom(passage):
                remedied = chunk.matter.instructs
                passage.revise(instructs=False, depends_on=None)
            elif chunk.matter.instructs or not remedied or has_cue(chunk, "warning", words):
                passage.bind()
            else:  # a fact that follows the remedy is another matter
                break


def _is_symptom(passage: Passage) -> bool:
    sentence = passage.sentence
    timeless = passage.chunk.phrasing.form == "prose" and passage.chunk.time is None
    return timeless and is_symptom(sentence.text, sentence.language)


def _lists(passages: list[Revisable]) -> Iterator[list[Revisable]]:
    def kind(passage: Passage) -> tuple[bool, bool, tuple[str, ...]]:
        chunk = passage.chunk
        listed = (
            passage.block.kind == "item" and chunk.phrasing.form == "prose" and chunk.time is None
        )
        return listed, _is_numbered(passage), chunk.matter.headings

    return (list(run) for (listed, *_), run in groupby(passages, key=kind) if listed)


def _is_numbered(passage: Passage) -> bool:
    block = passage.block
    lead = passage.document.text[max(0, block.start - 12) : block.start]
    return block.kind == "item" and bool(_NUMBER.search(lead))


def _is_terse(passage: Passage) -> bool:
    """As in "Press Start" or "Close lid", which the tagger takes for nouns."""
    (first, *rest), language = passage.sentence.tokens, passage.sentence.language
    if _has_a_verb(rest):
        return False
    bare = language.lemma(first.lower) == first.lower
    return bare and first.tag != "ADP" and language.grammar.past(first.lower, False) is not None
