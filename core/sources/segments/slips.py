""" "Sorry, 1966" mends the figure that its writer has just given."""

from ...language.analysis import ParsedSentence, analyse
from ...language.syntax import Token
from ..passage import Marker
from ..revisable import Revisable

ASIDE = 3  # words around the new value


def mend_slips(items: list[Revisable | Marker]) -> list[Revisable | Marker]:
    """The two become one passage, which has both for its evidence."""
    kept: list[Revisable | Marker] = []
    for item in items:
        last = kept[-1] if kept else None
        if isinstance(item, Revisable) and isinstance(last, Revisable):
            if item.before:
                item.learn(before=last)
                item.revise(follows=last.chunk.id)
            if _mends(item, last):
                continue
        kept.append(item)
    return kept


def _mends(passage: Revisable, last: Revisable) -> bool:
    sentence, block, text = passage.sentence, passage.block, last.sentence.text
    goes_on = passage.before is last or (block.stamp and block.speaker == last.block.speaker != "")
    if not (goes_on and sentence.cues("slip") and len(new := _values(sentence)) == 1):
        return False
    old = [token for token in _values(last.sentence) if _kind(token) == _kind(new[0])]
    words = sum(token.text[0].isalpha() for token in sentence.tokens if token is not new[0])
    if len(old) != 1 or words > ASIDE:
        return False
    # Elsewhere than at an end, the words would no longer be in the order of their evidence.
    if text[old[0].end :].strip(" .!") and not (old[0].date and old[0].date.lead == 0):
        return False
    mended = text[: old[0].start] + new[0].text + text[old[0].end :]
    last.learn(sentence=analyse(mended, sentence.language))
    first, end = last.chunk.evidence[0], passage.chunk.evidence[0].end
    both = {"end": end, "quote": passage.document.original[first.start : end]}
    last.revise(evidence=[first.model_copy(update=both)])
    return True


def _values(sentence: ParsedSentence) -> list[Token]:
    return [token for token in sentence.tokens if token.date or token.quantity]


def _kind(token: Token) -> tuple[bool, int]:
    """A bare "1966" may be read as a count, so their look decides."""
    return ":" in token.text, len(token.text.split())
