"""Words that tell a reader nothing: courtesies, small talk, questions and boilerplate.

They are known by their form, their place and their grammar. Where those leave a doubt, a model
may be asked; with none, the likelier reading holds.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...ingest.letters import is_greeting
from ...language.analysis import ParsedSentence, analyse
from ...language.dates import find_dates
from ...language.names import table
from ...language.structure_words import pattern
from ..chronology.story import LONG_AGO
from ..passage import Passage

Strength = Literal["sure", "likely", "possible"]

LONG = 32  # words; a sentence this long has something to say
BRIEF = 7
OPENING = 300  # characters, within which a source greets its readers
ASKER = 0.5  # of an even share of the words, which an interviewer stays under
TAG = 3  # words, in the "didn't he?" that ends a statement
EDGE = 2  # passages at each end of a source, where the courtesies are
# What each sign counts for filler or against it, and the sums that raise a suspicion.
# They began as a logistic fit to the development cases. A promise outweighs its place.
POINTS = {
    "added": 6, "courtesy": 4, "of the paper": 4, "you": 4, "a scrap": 4, "orders": 3, "allows": 3,
    "outside the story": 3, "alone beside it": 2, "exclaims": 2, "at the edge": 2, "comes last": 2,
    "beside a story": 1, "frames a story": 1, "stands apart": 1, "no verb": 1, "I": 1,
    "amid talk": 1, "off the subject": 1, "on the subject": -1, "states": -1, "of someone": -1,
    "of today": -2, "names": -3, "doubts": -3, "of a day": -3, "past": -4, "value": -5,
    "full of it": -3, "reports": -2, "undertakes": -8,
}  # fmt: skip
POSSIBLE, LIKELY, SURE = 1, 5, 11
STORY = 0.3  # the share of its passages that a story has in the past tense
_CONTACT = re.compile(r"\S@\S|https?://|www\.|©|(?<![\d/.-])(?:\+|0)\d[\d ()]{7,}")
_NUMBERED = re.compile(r"[A-Z][a-z]{2,10} \d\d?[.:]")  # "Section 2."
_POSTSCRIPT = re.compile(r"P\.? ?S\b")
_CLAUSES = re.compile(r"[,;!.?…:]+(?: |$)| [-–—] ")
_STANCES = ("unknown", "opinion", "hearsay", "hedge")


class Suspicion(NamedTuple):
    reason: str
    strength: Strength


class _Place(NamedTuple):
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
    def of(cls, passages: list[Passage]) -> "Corpus":
        used = {(id(p.block), stem) for p in passages for stem in _stems(p)}
        told = sum(_tells_of_the_past(passage.sentence) for passage in passages)
        return cls(Counter(stem for _, stem in used), _is_a_story(told, passages))


def _is_a_story(told: int, passages: list[Passage]) -> bool:
    return told > max(EDGE, STORY * len(passages))


def _stems(passage: Passage) -> set[str]:
    sentence = passage.sentence
    return {sentence.language.stem(t.text) for t in sentence.content if t.tag != "ADV"}


def suspicions(
    passages: list[Passage], corpus: Corpus, instructs: bool
) -> dict[Passage, Suspicion]:
    """Of one source's passages. Where the text is to instruct, "you" and orders are its matter."""
    interviewers, found = _interviewers(passages), {}
    if passages and passages[0].document.form == "prose":
        instructs |= (
            sum(gives_an_order(passage.sentence) for passage in passages) > len(passages) / 3
        )
    reminisces = _is_talk_of_long_ago(passages)
    places = _places(passages, corpus)
    for at, (passage, place) in enumerate(zip(passages, places, strict=True)):
        sentence = passage.sentence
        if reminisces and not (_tells_of_the_past(sentence) or _gives_a_value(sentence)):
            found[passage] = _by_form(passage, False, instructs) or Suspicion(
                "small talk", "likely"
            )
            continue
        before = found.get(passages[at - 1]) if at else None
        answers = before is not None and before.reason == "question" and passage.before is None
        asks = passage.block.speaker in interviewers
        if suspicion := _by_form(passage, asks, instructs) or (
            None if answers and _is_an_answer(passage) else _by_grammar(passage, place, instructs)
        ):
            found[passage] = suspicion
    return found


def _places(passages: list[Passage], corpus: Corpus) -> Iterator[_Place]:
    told = [at for at, passage in enumerate(passages) if _tells_of_the_past(passage.sentence)]
    is_a_story = _is_a_story(len(told), passages)
    telling = {id(passages[at].block) for at in told}
    sizes = Counter(id(p.block) for p in passages)
    talk = {p for p in passages if _addresses(p.sentence) or p.sentence.text.endswith("?")}
    talkative = Counter(id(p.block) for p in talk)
    added = {id(p.block) for p in passages if _POSTSCRIPT.match(p.sentence.text)}
    dated = {id(p.block) for p in passages if p.before is None and _follows_a_date(p)}
    blocks = passages[0].document.blocks if passages else []
    signed = [block.start for block in blocks if block.reason == "signature"]
    ends = [passages[n].block.start for n in (*told[:1], *told[-1:])]
    for at, passage in enumerate(passages):
        block, is_headed = passage.block, _is_under_a_subheading(passage)
        at_edge = len(passages) > 2 * EDGE and not EDGE <= at < len(passages) - EDGE
        is_apart = sizes[id(block)] <= EDGE and block.kind == "paragraph"
        # A chat's first lines and last are as likely to be news.
        is_free = not (block.stamp or is_headed)
        yield _Place(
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


def _follows_a_date(passage: Passage) -> bool:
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


def _is_talk_of_long_ago(passages: list[Passage]) -> bool:
    """In such a chat, what is said of the present is beside the point."""
    stamp = passages[0].block.stamp if passages and passages[0].block.speaker else ""
    now = [date.year for date in find_dates(stamp, passages[0].sentence.language)] if stamp else []
    years = [date.year for p in passages for date in p.sentence.dates if date.year]
    old = sum(year <= (now[0] or 0) - LONG_AGO for year in years) if now else 0
    return old > max(1, len(years) / 2)


def _interviewers(passages: list[Passage]) -> set[str]:
    """In a transcript, whoever mostly asks, or asks and says little."""
    turns = {id(p.block): p.block for p in passages if p.block.speaker and not p.block.stamp}
    asking = {id(p.block) for p in passages if p.sentence.text.endswith("?")}
    spoken = Counter(block.speaker for block in turns.values())
    asked = Counter(block.speaker for key, block in turns.items() if key in asking)
    found = {name for name in spoken if asked[name] > 1 and 2 * asked[name] > spoken[name]}
    said = Counter(p.block.speaker for p in passages for _ in p.sentence.tokens)
    found |= {name for name in asked if said[name] < ASKER * said.total() / len(spoken)}
    return found if len(found) < len(spoken) else set()


def _by_form(passage: Passage, by_interviewer: bool, instructs: bool) -> Suspicion | None:
    sentence, block = passage.sentence, passage.block
    text = sentence.text
    if not any(map(str.isalnum, text)):
        return Suspicion("no words", "sure")
    if block.kind == "row" or passage.chunk.phrasing.form == "speech" or passage.label:
        return None
    if passage.chunk.phrasing.form == "prose" and not re.search(r"\w{3}|\d", text):
        return Suspicion("no words", "likely")
    if _is_a_caption(passage):
        return Suspicion("caption of a missing picture", "sure")
    if passage.chunk.phrasing.form == "prose" and _is_a_run_in_heading(passage):
        return Suspicion("heading", "sure")
    writer = block.speaker or passage.source.author
    is_own_name = writer and text.strip("-–— .") in (writer, *writer.split())
    if is_own_name or sentence.language.cue("signed").fullmatch(text.rstrip(".")):
        return Suspicion("signature", "sure")
    if re.search(r"\?[!?]*$", text) and (by_interviewer or _only_asks(passage)):
        return Suspicion("question", "sure")
    courtesy = sentence.language.cue("courtesy")
    clauses = [clause for clause in _CLAUSES.split(text) if re.search(r"\w", clause)]
    if all(courtesy.fullmatch(re.sub(r"^\W+|\W+$", "", clause)) for clause in clauses):
        return Suspicion("small talk", "sure")
    greets = is_greeting(clauses[0]) or courtesy.fullmatch(clauses[0])
    opens = passage.before is None and block.start < OPENING and not block.stamp
    tells = _gives_a_value(sentence) or (block.speaker and _tells_of_the_past(sentence))
    if greets and opens and not (tells or sentence.cues("answer")):
        return Suspicion("small talk", "likely")
    if _is_only_polite(passage):
        return Suspicion("small talk", "likely")
    if _dedicates(passage) or _recalls_a_request(sentence):
        return Suspicion("small talk", "likely")
    if by_interviewer and not (_gives_a_value(sentence) and _tells_of_the_past(sentence)):
        return Suspicion("small talk", "likely")
    if block.stamp and _is_an_unmarked_question(sentence):
        return Suspicion("question", "sure")
    if _CONTACT.search(text) and not (instructs or block.stamp or _tells_of_the_past(sentence)):
        strength = "likely" if len(text.split()) <= 2 * BRIEF else "possible"
        return Suspicion("contact details", strength) if _is_open_prose(passage) else None
    return None


def _is_a_run_in_heading(passage: Passage) -> bool:
    """ "Item 2." and the words on its line, or a paragraph's first words in bold."""
    sentence, before, text = passage.sentence, passage.before, passage.document.original
    evidence = passage.chunk.evidence[0]
    if before is None and _NUMBERED.fullmatch(sentence.text):
        return True
    around = text[max(0, evidence.start - 2) : evidence.end + 2]
    if before is None:
        is_set_off = around.count("**") == 2 and "**" in around[:4] and "**" in around[-5:]
    else:
        is_set_off = bool(_NUMBERED.fullmatch(before.sentence.text)) and "\n" in around[-2:]
    tells = _has_a_tense(sentence) and len(sentence.text.split()) > TAG
    return is_set_off and not (tells or _gives_a_value(sentence))


def _is_a_caption(passage: Passage) -> bool:
    """ "That's her at Niagara", under an attachment."""
    block, blocks, sentence = passage.block, passage.document.blocks, passage.sentence
    points = sentence.tokens[0].lower in sentence.language.words("demonstratives")
    at = passage.document.place_of(block)
    return bool(points and block.stamp and at) and blocks[at - 1].reason == "chat notice"


def _is_an_unmarked_question(sentence: ParsedSentence) -> bool:
    """As "what happened" is, in a chat."""
    opens = sentence.tokens[0].has("PronType=Int") and bool(sentence.cues("asking"))
    return opens and len(sentence.text.split()) <= TAG + 1 and not _gives_a_value(sentence)


def _is_only_polite(passage: Passage) -> bool:
    """It opens with thanks or an apology, or speaks to the readers, and names nothing."""
    sentence = passage.sentence
    if not _is_open_prose(passage) or passage.block.speaker or _gives_a_value(sentence):
        return False
    opens = any(match.start() == 0 for match in sentence.cues("courtesy"))
    opens &= not gives_an_order(sentence)
    subject = sentence.root.subject
    invites = subject is not None and subject.lemma in sentence.language.words("audience")
    is_a_postscript = bool(_POSTSCRIPT.match(sentence.text)) and _addresses(sentence)
    is_idle = opens or is_a_postscript or (invites and not _tells_of_the_past(sentence))
    named = any(name.kind and name.start for name in sentence.names)
    return is_idle and not named and len(sentence.text.split()) <= 2 * BRIEF


def _dedicates(passage: Passage) -> bool:
    """ "For Ann, who wanted to know", as the first words of a source."""
    sentence, (first, *_) = passage.sentence, passage.sentence.tokens
    named = any(name.kind == "person" and name.tokens[0].index == 1 for name in sentence.names)
    on_top = passage.block is passage.document.blocks[0] and passage.before is None
    is_a_clause = sentence.root.tag == "VERB" and sentence.root.subject is not None
    is_a_clause &= not any(token.has("PronType=Rel") for token in sentence.tokens)
    return on_top and first.tag == "ADP" and named and not (is_a_clause or sentence.dates)


def _recalls_a_request(sentence: ParsedSentence) -> bool:
    """ "You asked about the mill" only says why the letter is written."""
    opening, asks = sentence.tokens[:4], sentence.language.words("requesting")
    language = sentence.language
    is_theirs = opening[0].lower in language.words("second_person")
    is_theirs |= language.drops_subjects and any(t.text.endswith("i") for t in opening[1:2])
    is_theirs |= any(token.has("Person=2") for token in opening)
    is_short = len(sentence.text.split()) < LONG / 2 and not _gives_a_value(sentence)
    return (
        is_theirs and is_short and any(asks & {t.lemma, language.lemma(t.lower)} for t in opening)
    )


def _only_asks(passage: Passage) -> bool:
    """Not "He came in May, didn't he?", nor an entry whose question mark is a doubt."""
    sentence = passage.sentence
    head, comma, tag = sentence.text.rpartition(", ")
    tagged = comma and len(tag.split()) <= TAG <= len(head.split())
    if tagged and not sentence.cues("asking") and not _addresses(analyse(head, sentence.language)):
        return False
    states = _gives_a_value(sentence) and not sentence.cues("asking")
    return not states and len(sentence.text.split()) < LONG


def _is_an_answer(passage: Passage) -> bool:
    """A bare "My uncle." says something once its question is known."""
    sentence = passage.sentence
    return bool(sentence.content) and not (_addresses(sentence) or sentence.cues("courtesy"))


def _by_grammar(passage: Passage, place: _Place, instructs: bool) -> Suspicion | None:
    sentence, size = passage.sentence, len(passage.sentence.text.split())
    is_polite = any(match.start() == 0 for match in sentence.cues("courtesy"))
    if size >= LONG or _argues(sentence) or (sentence.cues("unknown") and not is_polite):
        return None
    if not _is_open_prose(passage):
        item = passage.block.kind == "item" and not (passage.label or passage.chunk.matter.pending)
        bare = item and not (instructs or sentence.names or _gives_a_value(sentence))
        if _is_a_footer(passage, place):
            return Suspicion("boilerplate", "likely")
        return Suspicion("boilerplate", "possible") if bare else None
    if place.at_edge and _is_a_label(passage):
        tells = _tells_of_the_past(sentence) or sentence.quantities
        return Suspicion("title", "possible" if tells else "likely")
    signs = _signs(passage, place, instructs)
    points = sum(POINTS[sign] for sign, shows in signs.items() if shows)
    reason = (
        "small talk" if _addresses(sentence) or signs["I"] or signs["courtesy"] else "boilerplate"
    )
    if points < POSSIBLE:
        return None
    # A death notice may name its subject only in capitals, on a line of its own.
    introduces = any(name.kind == "person" and name.text.isupper() for name in sentence.names)
    if points < LIKELY or introduces:
        return Suspicion(reason, "possible")
    return Suspicion(reason, "sure" if points >= SURE else "likely")


def _is_a_footer(passage: Passage, place: _Place) -> bool:
    """The last row of a dated table, with no date, name, value or past of its own."""
    sentence = passage.sentence
    tells = sentence.names or _gives_a_value(sentence) or _tells_of_the_past(sentence)
    rows = passage.document.blocks[-EDGE - 1 : -1]
    is_last = passage.block.kind == "row" and place.is_last and not passage.chunk.matter.pending
    return is_last and all(row.stamp for row in rows) and not tells


def _signs(passage: Passage, place: _Place, instructs: bool) -> dict[str, bool]:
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
    is_past = _tells_of_the_past(sentence) and not (is_formal and place.at_edge)
    of_the_paper = any(cue.search(sentence.text) for cue in papers) and (is_formal or not is_past)
    offering = () if sentence.cues("negation") else language.words("offering")
    # Beside a past tense, a plain statement may be one that the tagger missed.
    is_amid = place.amid_the_past and not (is_formal or (_addresses(sentence) and not is_past))
    chats = bool(sentence.cues("courtesy")) or not (sentence.content[1:] or sentence.quantities)
    return {
        "you": _in_person(sentence, 2, "second_person") and not (instructs or kin),
        "orders": gives_an_order(sentence) and not instructs,
        "I": _speaks_of_itself(sentence),
        "courtesy": bool(sentence.cues("courtesy")),
        "exclaims": sentence.text.rstrip().endswith("!"),
        "no verb": not _has_a_tense(sentence) and not sentence.text.endswith(":"),
        "of the paper": of_the_paper and not instructs,
        "at the edge": place.at_edge,
        "frames a story": place.at_edge and place.in_a_story,
        "comes last": place.is_last and place.in_a_story and not is_amid,
        "outside the story": place.is_outside,
        "amid talk": place.amid_talk,
        "added": place.is_added and not (sentence.dates and _tells_of_the_past(sentence)),
        "a scrap": place.in_a_story and len(sentence.text.split()) <= TAG and not subject,
        "allows": place.in_a_story and any(t.lemma in offering for t in sentence.tokens),
        "off the subject": place.shared == 0,
        "of a day": place.is_dated,
        "stands apart": place.is_apart,
        "beside a story": place.in_a_story and not is_amid,
        "alone beside it": place.is_apart and place.in_a_story and not is_amid,
        "past": is_past,
        "value": _gives_a_value(sentence) and not (is_formal and only_an_hour),
        "of someone": any(name.kind == "person" and name.sure for name in sentence.names),
        "of today": bool(sentence.cues("now")) and not _speaks_of_itself(sentence),
        "names": any(name.kind for name in sentence.names),
        "on the subject": place.shared > 1,
        "full of it": place.shared > TAG and not _addresses(sentence),
        "reports": _reports(sentence),
        "states": subject is not None and subject.tag == "NOUN" and _has_a_tense(sentence),
        "doubts": any(sentence.cues(stance) for stance in _STANCES),
        "undertakes": bool(sentence.cues("undertaking")) or (instructs and not chats) or promises,
    }


def _reports(sentence: ParsedSentence) -> bool:
    """A whole sentence of some length about a third party, as news is in the present tense."""
    subject, is_long = sentence.root.subject, len(sentence.text.split()) > 2 * BRIEF
    is_personal = _addresses(sentence) or _speaks_of_itself(sentence)
    return is_long and subject is not None and not (is_personal or sentence.root.is_passive)


def _argues(sentence: ParsedSentence) -> bool:
    """A conclusion or a recommendation stands where a sign-off would."""
    kinds = ["objection", "conclusion", *["claim"] * _in_person(sentence, 1, "first_plural")]
    argues = any(pattern(kind, sentence.language).search(sentence.text) for kind in kinds)
    return argues and not (_addresses(sentence) or sentence.cues("courtesy"))


def _is_open_prose(passage: Passage) -> bool:
    """A row, an item or a log line is there because someone chose to record it."""
    return passage.chunk.phrasing.form in {"prose", "message"} and not passage.from_header


def _is_a_label(passage: Passage) -> bool:
    """A short line with no stop, in a source that has them: a headline or a byline."""
    text, around = passage.sentence.text, passage.document.text[:5000]
    bare = text[-1].isalnum() and passage.chunk.phrasing.form == "prose" and passage.before is None
    whole = passage.block.end - passage.block.start <= len(text) + TAG
    return bare and whole and len(text.split()) <= 2 * BRIEF and around.count(".\n") > EDGE


def _gives_a_value(sentence: ParsedSentence) -> bool:
    dated = any(date.year or date.month or date.hour is not None for date in sentence.dates)
    counted = any(q.value > 2 or q.unit or q.label for q in sentence.quantities)
    return dated or counted


def _tells_of_the_past(sentence: ParsedSentence) -> bool:
    """The tagger misses some past tenses, so their look counts too."""
    looks_past, perfect = sentence.language.cue("past_form"), sentence.language.words("have")
    for token in sentence.tokens:
        if token.tag not in {"VERB", "AUX"} and not looks_past.fullmatch(token.lower):
            continue
        if token.has("VerbForm=Fin") and (token.has("Tense=Past") or token.has("Tense=Imp")):
            return True
        helper = token.child("aux", "aux:pass") or next(
            (t for t in sentence.tokens[max(0, token.index - 2) : token.index] if t.tag == "AUX"),
            None,
        )
        if helper and helper.has("Tense=Pres") and helper.lemma not in perfect:
            continue  # "is closed"
        if token.has("VerbForm=Part", "Tense=Past") and helper and helper.has("VerbForm=Fin"):
            return True
        if looks_past.fullmatch(token.lower) and token.rel in {"root", "conj", "parataxis"}:
            return True
    return bool(sentence.cues("habit"))


def _has_a_tense(sentence: ParsedSentence) -> bool:
    """A word that stands alone before a comma, as in "Letto, firmato", has none."""
    verbs = (t for t in sentence.tokens if t.tag == "AUX" or t.has("VerbForm=Fin"))
    return any(verb.index or sentence.text[verb.end : verb.end + 1] != "," for verb in verbs)


def _in_person(sentence: ParsedSentence, person: int, *lists: str) -> bool:
    language = sentence.language
    return any(
        any(token.lower in language.words(name) for name in lists)
        or (language.drops_subjects and token.has(f"Person={person}"))
        for token in sentence.tokens
        if not sentence.is_quoted(token.start)
        if not any(idle.start() <= token.start < idle.end() for idle in sentence.cues("filler"))
    )


def _speaks_of_itself(sentence: ParsedSentence) -> bool:
    return _in_person(sentence, 1, "first_person", "first_plural")


def _addresses(sentence: ParsedSentence) -> bool:
    """It says "you", or gives an order."""
    return gives_an_order(sentence) or _in_person(sentence, 2, "second_person")


def gives_an_order(sentence: ParsedSentence) -> bool:
    root = sentence.root
    orders = root.has("Mood=Imp") or any(t.has("Mood=Imp") for t in sentence.tokens[:2])
    if not sentence.language.drops_subjects:
        first, *rest = sentence.tokens
        bare = first.tag == "VERB" and first.lower == first.lemma and not first.subject
        orders |= bare and bool(rest) and rest[0].tag in {"DET", "PRON", "ADP"}
    return orders and not sentence.is_quoted(root.start)
