"""Where a passage stands in its source, and among what."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...language.dates import find_dates
from ..passage import Passage
from .manner import addresses, tells_of_the_past

OPENING = 300  # characters, within which a source greets its readers
TAG = 3  # words, in the "didn't he?" that ends a statement
EDGE = 2  # passages at each end of a source, where the courtesies are
STORY = 0.3  # the share of its passages that a story has in the past tense
POSTSCRIPT = re.compile(r"P\.? ?S\b")


class Position(NamedTuple):
    at_edge: bool  # of its source
    in_a_story: bool  # much of its source, or of them all, is in the past tense
    is_apart: bool  # its paragraph is no more than a line or two
    is_last: bool  # its paragraph ends a source of several
    shared: int  # its words that other paragraphs use too
    is_outside: bool  # of the story: its paragraph comes before or after all that tell of the past
    is_dated: bool  # its paragraph opens with a date, as a diary's does
    amid_the_past: bool  # a sentence of its paragraph tells of the past
    amid_talk: bool  # another sentence of its paragraph speaks to the reader
    is_added: bool  # its paragraph is a postscript, or follows the signature


class Corpus(NamedTuple):
    """What all the sources together are like."""

    uses: Counter[str]  # by stem, the number of paragraphs that use it
    is_a_story: bool

    @classmethod
    def of(cls, passages: Sequence[Passage]) -> "Corpus":
        used = {(id(p.block), stem) for p in passages for stem in _stems(p)}
        told = sum(tells_of_the_past(passage.sentence) for passage in passages)
        return cls(Counter(stem for _, stem in used), _is_a_story(told, passages))


def _is_a_story(told: int, passages: Sequence[Passage]) -> bool:
    return told > max(EDGE, STORY * len(passages))


def _stems(passage: Passage) -> set[str]:
    sentence = passage.sentence
    return {sentence.language.stem(t.text) for t in sentence.content if t.tag != "ADV"}


def positions(passages: Sequence[Passage], corpus: Corpus) -> Iterator[Position]:
    told = [at for at, passage in enumerate(passages) if tells_of_the_past(passage.sentence)]
    is_a_story = _is_a_story(len(told), passages)
    telling = {id(passages[at].block) for at in told}
    sizes = Counter(id(p.block) for p in passages)
    talk = {p for p in passages if addresses(p.sentence) or p.sentence.text.endswith("?")}
    talkative = Counter(id(p.block) for p in talk)
    added = {id(p.block) for p in passages if POSTSCRIPT.match(p.sentence.text)}
    dated = {id(p.block) for p in passages if p.before is None and follows_a_date(p)}
    blocks = passages[0].document.blocks if passages else []
    signed = [block.start for block in blocks if block.reason == "signature"]
    ends = [passages[n].block.start for n in (*told[:1], *told[-1:])]
    for at, passage in enumerate(passages):
        block, is_headed = passage.block, _is_under_a_subheading(passage)
        at_edge = len(passages) > 2 * EDGE and not EDGE <= at < len(passages) - EDGE
        is_apart = sizes[id(block)] <= EDGE and block.kind == "paragraph"
        # A chat's first lines and last are as likely to be news.
        is_free = not (block.stamp or is_headed)
        yield Position(
            at_edge=at_edge and not is_headed,
            in_a_story=is_a_story or (corpus.is_a_story and bool(told)),
            is_apart=is_apart,
            is_last=block is passages[-1].block and len(sizes) > EDGE and is_free,
            shared=sum(corpus.uses[stem] > 1 for stem in _stems(passage)),
            is_outside=is_a_story and is_free and not ends[0] <= block.start <= ends[1],
            is_dated=id(block) in dated and len(dated) >= min(2, len(sizes)),
            amid_the_past=id(block) in telling,
            amid_talk=talkative[id(block)] > (passage in talk),
            is_added=id(block) in added or (len(signed) == 1 and block.start > signed[0]),
        )


def follows_a_date(passage: Passage) -> bool:
    block, blocks, text = passage.block, passage.document.blocks, passage.document.text
    at = passage.document.place_of(block)
    label = text[block.start : block.end].partition(passage.sentence.text[:TAG])[0]
    if at and blocks[at - 1].end - blocks[at - 1].start < OPENING / 10:
        label += passage.document.line(blocks[at - 1])
    dates = find_dates(label, passage.sentence.language) if not block.stamp else []
    return any(date.lead <= TAG and not date.is_clock for date in dates)


def _is_under_a_subheading(passage: Passage) -> bool:
    blocks = passage.document.blocks
    at = passage.document.place_of(passage.block)
    return at > EDGE and blocks[at - 1].kind == "heading"
