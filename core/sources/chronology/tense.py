"""What a sentence's grammar says of its time: which date is its own, and which way it looks."""

from itertools import dropwhile

from ...language.analysis import Sentence
from ...language.dates import DateMention
from ...language.syntax import Token
from ..passage import Passage


def verb_of(token: Token) -> Token:
    """The head of the clause that the token stands in."""
    while token.head and token.tag != "VERB" and not token.child("cop"):
        token = token.head
    return token


def is_yet_to_come(date: DateMention, sentence: Sentence) -> bool:
    """ "She will come on Sunday", "we leave on Monday" and "Tom to fix it by Friday" look ahead."""
    if date.link not in {"at", "by", "until", "before", ""}:
        return False
    token = sentence.token_of(date)
    verb = verb_of(token)
    if verb.in_tense("Fut"):
        return True
    if verb.in_tense("Past", "Imp"):
        return False
    clause = verb.subtree()
    if any(clause[0].start <= cue.start() < clause[-1].end for cue in sentence.cues("future")):
        return True
    tensed = (t for t in sentence.tokens if t.has("VerbForm=Fin"))
    task = any(t.has("VerbForm=Inf") for t in sentence.tokens[: token.index])
    if date.link == "by" and task and all(t.has("Tense=Pres") for t in tensed):
        return True  # "I have asked her to do it by Friday"
    if any(other.has("Tense=Past") or other.has("Tense=Imp") for other in sentence.tokens):
        return False
    # With an auxiliary it may be a perfect that the tagger has missed.
    is_present = verb.in_tense("Pres") and verb in (verb.finite, token)
    return date.link == "by" or (is_present and date.link == "at")


def last_in_a_series(sentence: Sentence) -> Token | None:
    """In "was born in 1925 and died in 1990", what follows counts from 1990."""
    found = None
    for token in filter(dates_the_clause, sentence.tokens):
        verb = verb_of(token)
        if token.date and token.date.link == "at" and verb.rel == "conj" and not rank(token)[0]:
            found = token
    return found


def is_in_an_aside(date: DateMention, sentence: Sentence) -> bool:
    """As in "the pier, built in 1874, will close". Punctuation tells better than the parse."""
    before = [token for token in sentence.tokens if token.end <= date.start]
    after = [token for token in sentence.tokens if token.start >= date.end]
    marks = [token for token in before if token.text in {",", "(", ")"}]
    if not marks or not (words := before[marks[-1].index + 1 :]):
        return False
    if marks[-1].text == "(":
        return any(token.tag == "VERB" for token in words)
    first = next((token for token in words if token.tag not in {"ADV", "ADP"}), words[0])
    first = words[1] if words[0].tag == "ADJ" and words[1:] and words[1].tag == "VERB" else first
    opens = first.has("PronType=Rel") or (first.has("Tense=Past") and first.tag != "AUX")
    rest = dropwhile(lambda token: token.text != ",", after)
    resumes = next((t for t in rest if t.tag in {"VERB", "AUX", "CCONJ"}), None)
    return marks[-1].text == "," and opens and resumes is not None and resumes.tag != "CCONJ"


def dates_the_clause(token: Token) -> bool:
    """Not "the storm of 1871" or "the 1906 report", which date a thing mentioned."""
    if not token.date or token.date.is_clock:
        return False
    return token.date.link not in {"of", ""} or token.date.offset is not None or (
        token.date.link == "" and token.rel not in {"nummod", "compound", "amod", "nmod"}
    )  # fmt: skip


def rank(token: Token) -> tuple[bool, bool, int]:
    """The main clause's own date first."""
    assert token.date
    above, nested = token.head, False
    while above:
        nested |= above.rel in {"acl:relcl", "advcl", "acl"}
        above = above.head
    return (
        nested and token.date.lead > 0,
        token.date.link in {"before", "after", "until"},
        token.index,
    )


def shares_its_date(before: Passage) -> bool:
    own = before.own_date
    return before.chunk.time_basis == "sentence" or bool(
        own and own.lead == 0 and own.link != "until"
    )


def looks_elsewhere(passage: Passage) -> bool:
    """ "Years later" or "once" moves away from the story's time without saying how far."""
    return bool(passage.sentence.cues("other_time"))


def tells_the_present(passage: Passage) -> bool:
    """A stamp dates what its message tells as happening, not what it recalls."""
    sentence, root = passage.sentence, passage.sentence.root
    if sentence.cues("hearsay") and root.child("ccomp"):
        return False
    if not root.in_tense("Past") or sentence.cues("now"):
        return True
    subject = root.subject
    return (
        subject is None
        or subject.has("Person=1")
        or bool(passage.before and passage.before.chunk.time)
    )


def moves_the_story(passage: Passage) -> bool:
    """An event goes on from the last date, and so does its scene. A standing fact does not."""
    sentence, root = passage.sentence, passage.sentence.root
    perfect = root.has("Tense=Past") and sentence.language.drops_subjects
    past = perfect or root.in_tense("Past")
    # "He was a baker" says who someone was, and "the water was a yard deep" how things stood.
    standing = bool(root.child("cop")) and root.tag in {"NOUN", "PROPN"} and not root.child("case")
    scene = past and passage.before is not None and not standing
    return (passage.chunk.type == "event" or scene) and not sentence.cues("long_time")


def is_habitual(date: DateMention, sentence: Sentence) -> bool:
    """ "Frost kills the mite in winter" speaks of every winter."""
    bare = (date.season or date.month) and (date.year, date.day, date.offset) == (None, None, None)
    if not (bare and date.link == "at") or sentence.cues("future"):
        return False
    past = any(t.has("Tense=Past") and not t.is_passive for t in sentence.tokens)
    return verb_of(sentence.token_of(date)).in_tense("Pres") and not past
