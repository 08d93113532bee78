"""The signs that a sentence of open prose is filler, and what each counts for."""

from ...language.names import table
from ..passage import Passage
from .manner import (
    addresses,
    gives_a_value,
    gives_an_order,
    has_a_tense,
    in_person,
    speaks_of_itself,
    tells_of_the_past,
)
from .position import TAG, Position

# What each sign counts for filler or against it.
# They began as a logistic fit to the development cases. A promise outweighs its place.
POINTS = {
    "to readers": 8, "added": 6, "courtesy": 4, "of the paper": 4, "you": 4, "a scrap": 4,
    "orders": 3, "allows": 3, "outside the story": 3, "alone beside it": 2, "exclaims": 2,
    "at the edge": 2, "comes last": 2, "beside a story": 1, "frames a story": 1, "stands apart": 1,
    "no verb": 1, "I": 1, "amid talk": 1, "off the subject": 1, "on the subject": -1, "states": -1,
    "of today": -2, "names": -3, "doubts": -3, "of a day": -3, "past": -4, "value": -5,
    "undertakes": -8,
}  # fmt: skip
_STANCES = ("unknown", "opinion", "hearsay", "hedge")


def signs_of(passage: Passage, place: Position, instructs: bool) -> dict[str, bool]:
    sentence, language = passage.sentence, passage.sentence.language
    root, subject = sentence.root, sentence.root.subject
    papers = [language.cue(kind) for kind in ("paperwork", "own_papers", "sitting")]
    # "The minutes were read" and "Hope it went well" tell nothing of the past.
    forms = (m for cue in (*papers, language.cue("courtesy")) for m in cue.finditer(sentence.text))
    is_formal = any(m.start() <= t.start < m.end() for m in forms for t in (subject or root, root))
    is_formal |= bool(sentence.cues("sitting")) and not sentence.names
    is_formal |= gives_an_order(sentence) and root.index == 0
    only_an_hour = not sentence.quantities and all(date.is_clock for date in sentence.dates)
    promises = bool(sentence.cues("future")) and any(d.link == "by" for d in sentence.dates)
    kin = any(token.lower in table(language, "kin") for token in sentence.tokens[:3])
    is_past = tells_of_the_past(sentence) and not (is_formal and place.at_edge)
    of_the_paper = any(cue.search(sentence.text) for cue in papers) and (is_formal or not is_past)
    offering = () if sentence.cues("negation") else language.words("offering")
    # Beside a past tense, a plain statement may be one that the tagger missed.
    is_amid = place.amid_the_past and not (is_formal or (addresses(sentence) and not is_past))
    chats = bool(sentence.cues("courtesy")) or not (sentence.content[1:] or sentence.quantities)
    return {
        "you": in_person(sentence, 2, "second_person") and not (instructs or kin),
        "to readers": bool(subject and subject.lemma in language.words("audience")) and not is_past,
        "orders": gives_an_order(sentence) and not instructs,
        "I": speaks_of_itself(sentence),
        "courtesy": bool(sentence.cues("courtesy")),
        "exclaims": sentence.text.rstrip().endswith("!"),
        "no verb": not has_a_tense(sentence) and not sentence.text.endswith(":"),
        "of the paper": of_the_paper and not instructs,
        "at the edge": place.at_edge,
        "frames a story": place.at_edge and place.in_a_story,
        "comes last": place.is_last and place.in_a_story and not is_amid,
        "outside the story": place.is_outside,
        "amid talk": place.amid_talk,
        "added": place.is_added and not (sentence.dates and tells_of_the_past(sentence)),
        "a scrap": place.in_a_story and len(sentence.text.split()) <= TAG and not subject,
        "allows": place.in_a_story and any(t.lemma in offering for t in sentence.tokens),
        "off the subject": place.shared == 0,
        "of a day": place.is_dated,
        "stands apart": place.is_apart,
        "beside a story": place.in_a_story and not is_amid,
        "alone beside it": place.is_apart and place.in_a_story and not is_amid,
        "past": is_past,
        "value": gives_a_value(sentence) and not (is_formal and only_an_hour),
        "of today": bool(sentence.cues("now")) and not speaks_of_itself(sentence),
        "names": any(name.kind for name in sentence.names),
        "on the subject": place.shared > 1,
        "states": subject is not None and subject.tag == "NOUN" and has_a_tense(sentence),
        "doubts": any(sentence.cues(stance) for stance in _STANCES),
        "undertakes": bool(sentence.cues("undertaking")) or (instructs and not chats) or promises,
    }
