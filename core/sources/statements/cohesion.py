"""Bind a passage to the one before, where it would mislead or make no sense anywhere else."""

import re
from itertools import pairwise

from ...language.analysis import ParsedSentence
from ...language.syntax import Token
from ..passage import Passage
from ..segments.clauses import is_complete

_OMISSION = re.compile(r"\[ ?(?:…|\. ?\. ?\.) ?\]")


def keep_in_place(passage: Passage) -> None:
    """Call once its pronouns are resolved."""
    signs = (_shows_something_told, _stands_for, _goes_on_reporting, _looks_back, _looks_ahead)
    leans = passage.before is not None and any(sign(passage) for sign in signs)
    leans |= passage.before is not None and not passage.own_date and _opens_on_nothing(passage)
    passage.leans |= leans
    if leans or _points_back(passage):
        passage.bind()
    if passage.before is None and passage.chunk.phrasing.form == "prose" and not passage.own_date:
        _across_paragraphs(passage)
    elif passage.before is None and not passage.chunk.ties.depends_on:
        _across_messages(passage)


def _opens_on_nothing(passage: Passage) -> bool:
    """Its subject, object or place is one that only the sentence before can give."""
    sentence, words = passage.sentence, passage.sentence.language.words
    verb = first_finite(sentence)
    if verb is None or passage.chunk.phrasing.form == "entry":
        return False
    lead = sentence.tokens[: verb.index]
    if any(token.tag in {"NOUN", "PROPN", "NUM"} and token.index for token in lead):
        return False
    after = sentence.tokens[verb.index + 1 : verb.index + 3]
    if not lead and [token.tag for token in after] == ["SCONJ", "AUX"]:  # "Dicono che avesse"
        return sentence.language.drops_subjects
    if not lead:
        is_bare = passage.chunk.phrasing.form == "prose" and not verb.has("Mood=Imp")
        return is_bare and not sentence.language.drops_subjects
    if lead[0].lower in words("place_pointers"):
        return True
    return lead[-1].lower in words("object_clitics") and not sentence.name_at(lead[0])


def _across_messages(passage: Passage) -> None:
    """ "might have been struggling" goes on from the same sender's last message."""
    earlier, first = passage.earlier, passage.sentence.tokens[0]
    sender = passage.chunk.phrasing.form == "message" and passage.block.speaker
    guesses = first.tag == "AUX" and any(m.start() == 0 for m in passage.sentence.cues("hedge"))
    if sender and guesses and earlier and earlier.block.speaker == sender:
        passage.revise(follows=earlier.chunk.id, depends_on=earlier.chunk.id)
        passage.leans = True


def _across_paragraphs(passage: Passage) -> None:
    """A paragraph's "meanwhile" follows the one before. What points at nothing must be quoted."""
    sentence, earlier = passage.sentence, passage.earlier
    between = passage.document.text[earlier.block.end if earlier else 0 : passage.block.start]
    omitted = bool(_OMISSION.search(between))
    meanwhile = any(match.start() == 0 for match in sentence.cues("same_time"))
    if earlier and not omitted:
        if meanwhile and earlier.chunk.phrasing.form == "prose" and not between.strip():
            passage.revise(follows=earlier.chunk.id, depends_on=earlier.chunk.id)
            passage.leans = True
        return
    first, verb = sentence.tokens[0], first_finite(sentence)
    counted = first.date and first.date.offset is not None and first.start not in passage.resolved
    shown = [m.start() for m in sentence.cues("demonstrative") if verb and m.start() < verb.start]
    # At the top of a source "this machine" is its subject, and only a bare "this" points back.
    points = bool(shown) and (omitted or (first.start in shown and first.tag == "PRON"))
    passage.dangles |= bool(meanwhile or counted or points)


def first_finite(sentence: ParsedSentence) -> Token | None:
    verbs = (token for token in sentence.tokens if token.has("VerbForm=Fin"))
    return next((verb for verb in verbs if not sentence.name_at(verb)), None)


def _points_back(passage: Passage) -> bool:
    sentence, chunk = passage.sentence, passage.chunk
    first = next((token for token in sentence.tokens if token.tag != "PUNCT"), sentence.tokens[0])
    opens = first.lower in sentence.language.words("pointers") and first.rel != "expl"
    counted = (date for date in sentence.dates if date.offset is not None and not date.deictic)
    doubt = sentence.cues("hearsay") or sentence.cues("unknown")
    partial = chunk.ties.joiner is not None and (not is_complete(sentence) or bool(doubt))
    unresolved = any(date.start not in passage.resolved for date in counted)
    return (
        opens
        or unresolved
        or partial
        or chunk.phrasing.form == "speech"
        or bool(sentence.cues("backward"))
    )


def _shows_something_told(passage: Passage) -> bool:
    """ "That suspicion" before the verb, or "this bridge" just after a bridge was spoken of."""
    sentence, before = passage.sentence, passage.before
    starts = {match.start() for match in sentence.cues("demonstrative")}
    if not before:
        return False
    nouns = {token.lower for token in before.sentence.content if token.tag == "NOUN"}
    pointers = sentence.language.words("that")
    if any(t.lower in pointers and noun.lower in nouns for t, noun in pairwise(sentence.tokens)):
        return True
    verb, told = first_finite(sentence), {token.lemma for token in before.sentence.content}
    return any(
        token.start in starts and ((verb and token.index < verb.index) or after.lemma in told)
        for token, after in pairwise(sentence.tokens)
    )


def _stands_for(passage: Passage) -> bool:
    sentence = passage.sentence
    return any(not sentence.is_quoted(match.start()) for match in sentence.cues("stands_for"))


def _goes_on_reporting(passage: Passage) -> bool:
    """What "she said" is about what was just told, as are someone's undated words."""
    sentence, reporting = passage.sentence, passage.sentence.language.words("reporting")
    verbs = (t for t in sentence.tokens if t.tag == "VERB" and not sentence.is_quoted(t.start))
    verb = next(verbs, None)
    date = passage.own_date
    dated = date and not any(t.tag == "SCONJ" and t.start < date.start for t in sentence.tokens)
    unnamed = sentence.is_quoted(1) or any(edit.near for edit in passage.edits)
    return bool(verb and verb.lemma in reporting and unnamed and not dated)


def _looks_back(passage: Passage) -> bool:
    """Its only date is in brackets, or of what "had" happened before the scene it is part of."""
    sentence, date = passage.sentence, passage.own_date
    if (
        date is None
        or passage.chunk.phrasing.form != "prose"
        or any(d.is_clock for d in sentence.dates)
    ):
        return False
    head = sentence.text[: date.lead]
    clause = re.split(r"[,;:]", head)[-1]
    earlier = bool(sentence.language.cue("flashback").search(clause))
    return earlier or head.count("(") > head.count(")")


def _looks_ahead(passage: Passage) -> bool:
    """ "Work should begin on 17 April" follows the decision. Someone's own task stands alone."""
    sentence, chunk = passage.sentence, passage.chunk
    owned = chunk.actors or any(token.has("Person=1") for token in sentence.tokens)
    dated = passage.own_date and chunk.phrasing.form == "prose"
    return bool(dated and sentence.cues("future") and not owned and chunk.is_to_come)
