"""What a sentence's grammar says of its time: which date is its own, and which way it looks."""

from collections.abc import Container
from itertools import dropwhile, takewhile
from typing import Literal

from ...language.analysis import ParsedSentence
from ...language.dates import DateMention
from ...language.moment import Moment
from ...language.syntax import Token
from ..passage import Passage

Direction = Literal["past", "coming", "unsure"]
WINTER = 24  # in EDTF
_COMPLEMENTS = {"obj", "compound:prt", "expl"}


def verb_of(token: Token) -> Token:
    """The head of the clause that the token stands in."""
    while token.head and token.tag != "VERB" and not token.child("cop"):
        token = token.head
    return token


def direction(date: DateMention, sentence: ParsedSentence) -> Direction:
    """Which way "Friday" or "in May" points from the time of the words.

    It is "unsure" in "the office was shut until Friday", where either Friday would do.
    """
    token = sentence.token_of(date)
    if date.link in {"since", "after"}:
        return "past"
    if is_a_target(date, sentence):
        return "coming" if sentence.cues("arranges") else "unsure"  # "paid the rent for April"
    clause, verb = verb_of(token), _governor(token, sentence)
    tensed = [t for t in sentence.tokens if t.has("VerbForm=Fin") or t.has("Tense=Past")]
    earlier = [t for t in tensed if t.index < token.index]
    nearest = earlier[-1] if earlier else next(iter(tensed), None)
    if any(map(_is_past, earlier[-1:] or tensed)) or sentence.cues("flashback"):
        words = (clause.head if clause.rel == "xcomp" and clause.head else clause).subtree()
        end = max(date.end, clause.end)
        promised = any(words[0].start <= c.start() < end for c in sentence.cues("future"))
        if promised and not clause.in_tense("Past", "Imp"):
            return "coming"  # "will be christened"
        open_ended = date.link in {"by", "until"} or verb.has("VerbForm=Inf")
        open_ended |= any(c.end() <= date.lead for c in sentence.cues("arranges"))
        return "unsure" if open_ended and date.lead > 0 else "past"
    if sentence.cues("future") or date.link in {"by", "until", "for"} or clause.has("Mood=Imp"):
        return "coming"
    # After "has" it may be a perfect that the tagger has missed.
    is_present = nearest and (
        nearest is verb or nearest.lemma not in sentence.language.words("have")
    )
    return "coming" if is_present and date.link in {"at", ""} else "unsure"


def may_point_elsewhere(date: DateMention, way: Direction, moment: Moment, now: Moment) -> bool:
    """The day found for it is on the wrong side of `now`, or might as well be on the other."""
    if date.year is not None or date.offset is not None:
        return False
    if way == "unsure":
        return not (date.month or date.season)
    today = now.cut("day")
    return moment.first > today.last if way == "past" else moment.last < today.first


def is_a_target(date: DateMention, sentence: ParsedSentence) -> bool:
    """ "He promised it by Friday" tells of the promise, which was not made on that day."""
    if date.year is not None or date.offset is not None or date.lead == 0:
        return False
    verb = _governor(sentence.token_of(date), sentence)
    earlier = [token for token in sentence.tokens if token.end <= date.lead]
    if not any(map(_is_past, earlier)):
        return False
    arranged = any(cue.end() <= date.lead for cue in sentence.cues("arranges"))
    deadline = date.link in {"by", "until", "before"} or verb.has("VerbForm=Inf")
    moved_to = sentence.text[date.lead : date.start].strip().lower()
    deadline = deadline or moved_to in sentence.language.words("put_off_to")
    return (date.link == "for" and not date.until) or (arranged and deadline)


def _is_past(token: Token) -> bool:
    return token.has("Tense=Past") or token.has("Tense=Imp")


def _governor(token: Token, sentence: ParsedSentence) -> Token:
    """The last verb before it. The parser often hangs a date on an earlier one."""
    before = reversed(sentence.tokens[: token.index])
    return next((other for other in before if other.tag == "VERB"), verb_of(token))


def is_of_the_main_clause(date: DateMention, sentence: ParsedSentence) -> bool:
    token = sentence.token_of(date)
    if any(
        cue.end() <= date.lead for name in ("flashback", "prospect") for cue in sentence.cues(name)
    ):
        return False
    phrase = takewhile(lambda other: other.text != ",", reversed(sentence.tokens[: token.index]))
    nested = rank(token)[0] or any(t.index and t.has("PronType=Rel") for t in phrase)
    nested = nested or sentence.text[: date.start].endswith("(")  # as in "Davies (1972)"
    is_own = dates_the_clause(token) or len(sentence.dates) == 1
    return is_own and not (nested or is_in_an_aside(date, sentence)) and date.link != "since"


def is_background(token: Token, sentence: ParsedSentence, context: Moment | None) -> bool:
    """Its date is that of something else: "Tuesday's backup", "the pier, built in 1874, fell"."""
    date, root = token.date, sentence.root
    owns = any(other.lower == "'s" for other in sentence.tokens[token.index + 1 :][:1])
    if not date or owns:
        return True
    if date.year is None or (context and date.year >= context.year - 1):
        return False
    # In "the church, built in 1802, is small" the aside has the only thing that happens.
    stands = root.child("cop") or root.lemma in sentence.language.words("stative")
    return not (stands and context is None) and is_in_an_aside(date, sentence)


def fills_a_cell(token: Token, passage: Passage) -> bool:
    """As in "with 3 May 1990 as date reported", which is not when its row happened."""
    block, is_bare = passage.block, token.date is not None and token.date.link in {"", "of"}
    cells = filter(None, (*block.cells, block.stamp_cell))
    return is_bare and any(passage.document.text[slice(*c.span)] == token.text for c in cells)


def may_be_a_count(date: DateMention, sentence: ParsedSentence) -> bool:
    """ "The hall held about 1400" wants a number. "It was built about 1400" is whole without."""
    token = sentence.token_of(date)
    verb = _governor(token, sentence)
    if date.lead == 0 or (date.link in {"at", "since"} and not date.approximate and not date.until):
        return False
    whole = verb.is_passive or any(c is not token for c in verb.children if c.rel in _COMPLEMENTS)
    return verb.tag != "VERB" or not (whole or verb.lemma in sentence.language.words("dated_verbs"))


def is_in_an_aside(date: DateMention, sentence: ParsedSentence) -> bool:
    """As in "the pier, built in 1874, will close". Punctuation tells better than the parse."""
    before = [token for token in sentence.tokens if token.end <= date.start]
    after = [token for token in sentence.tokens if token.start >= date.end]
    marks = [token for token in before if token.text in {",", "(", ")"}]
    if not marks or not (words := before[marks[-1].index + 1 :]):
        return False
    if marks[-1].text == "(":
        return any(token.tag == "VERB" for token in words)
    first = next((token for token in words if token.tag not in {"ADV", "ADP"}), words[0])
    opens = first.has("PronType=Rel") or (first.has("Tense=Past") and first.tag != "AUX")
    rest = dropwhile(lambda token: token.text != ",", after)
    resumes = next((t for t in rest if t.tag in {"VERB", "AUX", "CCONJ"}), None)
    return marks[-1].text == "," and opens and resumes is not None and resumes.tag != "CCONJ"


def dates_the_clause(token: Token) -> bool:
    """Not "the storm of 1871" or "the 1906 report", which date a thing mentioned."""
    if not token.date or token.date.is_clock:
        return False
    date, modifies = token.date, token.rel in {"nummod", "compound", "amod", "nmod"}
    follows = token.head is not None and token.head.index < token.index  # "died of flu May 1908"
    is_adverbial = not modifies or (follows and bool(date.month and date.year))
    return (
        date.link not in {"of", ""} or date.offset is not None or (not date.link and is_adverbial)
    )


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
    return before.chunk.dating.time_basis == "sentence" or bool(
        own and own.lead == 0 and own.link != "until"
    )


def unplaced(sentence: ParsedSentence, placed: Container[int]) -> list[DateMention]:
    """The dates of its clauses that start at none of these offsets."""
    dates = (t.date for t in sentence.tokens if t.start not in placed and dates_the_clause(t))
    return [date for date in dates if date and not (date.bare or is_habitual(date, sentence))]


def looks_elsewhere(passage: Passage) -> bool:
    """ "Years later" or "once" moves away from the story's time without saying how far."""
    return bool(passage.sentence.cues("other_time"))


def is_a_memory(passage: Passage, so_far: bool, source_recalls: bool) -> bool:
    """It tells of long before it was written. `so_far` says whether the passage before did."""
    sentence = passage.sentence
    if any(date.deictic for date in sentence.dates):
        return False
    goes_on = (so_far or source_recalls) and not is_in_the_present(sentence)
    return goes_on or bool(sentence.cues("memory"))


def is_of_him_or_her(passage: Passage) -> bool:
    subject, words = passage.sentence.root.subject, passage.sentence.language.words
    return subject is not None and subject.lower in words("masculine") | words("feminine")


def is_in_the_present(sentence: ParsedSentence) -> bool:
    """The Italian perfect, for all its auxiliary, is a plain past."""
    root = sentence.root
    perfect = root.has("Tense=Past") and sentence.language.drops_subjects
    return root.in_tense("Pres", "Fut") and not perfect


def is_past(sentence: ParsedSentence) -> bool:
    """Its main clause is, even where a terse writer has left out the subject or the auxiliary."""
    root = sentence.root
    return (_is_past(root) or root.in_tense("Past", "Imp")) and not is_in_the_present(sentence)


def is_a_state(passage: Passage) -> bool:
    """It says how things stand, which was so before the day of writing and after it."""
    sentence, root = passage.sentence, passage.sentence.root
    verbs, finite = sentence.language.words("stative"), root.finite
    stands = root.child("cop") or root.lemma in verbs or passage.chunk.type == "data"
    stands = stands or (root.is_passive and finite and finite is root.child("aux:pass"))
    return is_in_the_present(sentence) and bool(stands) and not root.child("expl", "expl:pass")


def is_done_there(passage: Passage) -> bool:
    """What a meeting does, as against what it hears of."""
    sentence, root = passage.sentence, passage.sentence.root
    if any(cue.start() <= root.start < cue.end() for cue in sentence.cues("business")):
        return not sentence.cues("flashback")
    # Italian minutes tell what is done in the present. An English present only says what is so.
    is_so = is_a_state(passage) or root.has("Tense=Past") or sentence.cues("hedge")
    return root.in_tense("Pres") and not is_so and sentence.language.drops_subjects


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


def goes_on(passage: Passage, briefly: bool) -> bool:
    """It goes on from the last date, as an event or its scene. A standing fact does not.

    `briefly` says that the date is too short a time for what happened "for years" or "never".
    """
    sentence, root = passage.sentence, passage.sentence.root
    if briefly and sentence.cues("long_time"):
        return False
    # "He was a baker" says who someone was, and "the water was a yard deep" how things stood.
    standing = bool(root.child("cop")) and root.tag in {"NOUN", "PROPN"} and not root.child("case")
    scene = passage.before is not None and not (standing or is_in_the_present(sentence))
    return scene or (
        passage.chunk.type == "event" and not any(is_habitual(d, sentence) for d in sentence.dates)
    )


def counts_from_the_story(date: DateMention, sentence: ParsedSentence) -> bool:
    """ "The next day" and "on the Monday" do, whenever they were written."""
    if date.offset is not None:
        return not date.deictic
    before = sentence.tokens[: sentence.token_of(date).index][-1:]
    is_definite = any(token.has("Definite=Def") for token in before)
    return is_definite and not (date.year or date.day or date.season)


def is_either_winter(date: DateMention) -> bool:
    """ "The winter of 1963" may begin that year or end it."""
    return date.season == WINTER and date.year is not None and not date.until


def is_habitual(date: DateMention, sentence: ParsedSentence) -> bool:
    """ "Every Sunday" and "frost kills the mite in winter" speak of no one time."""
    if date.year is not None or date.offset is not None:
        return False
    if any(0 <= date.start - cue.end() <= 1 for cue in sentence.cues("any_day")):
        return True
    if date.month and not date.day and verb_of(sentence.token_of(date)).in_tense("Imp"):
        return True  # "andava scalza anche a gennaio"
    if not (date.season and date.link == "at") or sentence.cues("future"):
        return False
    past = any(t.has("Tense=Past") and not t.is_passive for t in sentence.tokens)
    return verb_of(sentence.token_of(date)).in_tense("Pres") and not past
