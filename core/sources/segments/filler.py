"""Words that tell a reader nothing: courtesies, small talk, questions and boilerplate.

They are known by their form, their place and their grammar. Where those leave a doubt, a model
may be asked; with none, the likelier reading holds.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...ingest.letters import is_greeting
from ...language.analysis import ParsedSentence, analyse
from ...language.dates import find_dates
from ..chronology.story import LONG_AGO
from ..passage import Passage
from .manner import (
    BRIEF,
    addresses,
    argues,
    explains,
    gives_a_value,
    gives_an_order,
    has_a_tense,
    speaks_of_itself,
    tells_of_the_past,
)
from .position import EDGE, OPENING, TAG, Corpus, Position, follows_a_date, positions
from .signs import POINTS, signs_of

Strength = Literal["sure", "likely", "possible"]

LONG = 32  # words; a sentence this long has something to say
ASKER = 0.5  # of an even share of the words, which an interviewer stays under
POSSIBLE, LIKELY, SURE = 1, 5, 11  # points that raise each suspicion
_CONTACT = re.compile(r"\S@\S|https?://|www\.|©|(?<![\d/.-])(?:\+|0)\d[\d ()]{7,}")
_NUMBERED = re.compile(r"[A-Z][a-z]{2,10} \d\d?[.:]")  # "Section 2."
_CLAUSES = re.compile(r"[,;!.?…:]+(?: |$)| [-–—] ")


class Suspicion(NamedTuple):
    reason: str
    strength: Strength


def suspicions(
    passages: Sequence[Passage], corpus: Corpus, instructs: bool
) -> dict[Passage, Suspicion]:
    """Of one source's passages. Where the text is to instruct, "you" and orders are its matter."""
    interviewers, found = _interviewers(passages), {}
    if passages and passages[0].document.form == "prose":
        instructs |= (
            sum(gives_an_order(passage.sentence) for passage in passages) > len(passages) / 3
        )
    reminisces = _is_talk_of_long_ago(passages)
    places, rubrics = positions(passages, corpus), _run_in_headings(passages)
    for at, (passage, place) in enumerate(zip(passages, places, strict=True)):
        sentence = passage.sentence
        if passage in rubrics:
            found[passage] = Suspicion("heading", "likely")
            continue
        if reminisces and not (tells_of_the_past(sentence) or gives_a_value(sentence)):
            found[passage] = _by_form(passage, False, instructs) or Suspicion(
                "small talk", "likely"
            )
            continue
        before = found.get(passages[at - 1]) if at else None
        answers = before is not None and before.reason == "question" and passage.before is None
        asks = passage.block.speaker in interviewers
        if answers and _gives_leave(passage, passages[at - 1]):
            found[passage] = Suspicion("small talk", "likely")
            continue
        if suspicion := _by_form(passage, asks, instructs) or (
            None if answers and _is_an_answer(passage) else _by_grammar(passage, place, instructs)
        ):
            found[passage] = suspicion
    return found


def _is_talk_of_long_ago(passages: Sequence[Passage]) -> bool:
    """In such a chat, what is said of the present is beside the point."""
    stamp = passages[0].block.stamp if passages and passages[0].block.speaker else ""
    now = [date.year for date in find_dates(stamp, passages[0].sentence.language)] if stamp else []
    years = [date.year for p in passages for date in p.sentence.dates if date.year]
    old = sum(year <= (now[0] or 0) - LONG_AGO for year in years) if now else 0
    return old > max(1, len(years) / 2)


def _interviewers(passages: Sequence[Passage]) -> set[str]:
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
    if block.kind == "row" or passage.chunk.phrasing.form == "speech" or passage.layout.label:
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
    tells = gives_a_value(sentence) or (block.speaker and tells_of_the_past(sentence))
    if greets and opens and not (tells or sentence.cues("answer")):
        return Suspicion("small talk", "likely")
    if _recalls_a_request(sentence):
        return Suspicion("small talk", "likely")
    if by_interviewer and not gives_a_value(sentence):
        return Suspicion("small talk", "likely")
    if _CONTACT.search(text) and not (instructs or block.stamp or tells_of_the_past(sentence)):
        strength = "likely" if len(text.split()) <= 2 * BRIEF else "possible"
        return Suspicion("contact details", strength) if _is_open_prose(passage) else None
    return None


def _run_in_headings(passages: Sequence[Passage]) -> set[Passage]:
    """ "Finance. The treasurer reported…", where other items of the source open so too."""
    found = set()
    for before, passage, after in zip([None, *passages], passages, passages[1:], strict=False):
        sentence, block = passage.sentence, passage.block
        opens = passage.before is None and after.before is passage and not after.chunk.ties.joiner
        is_dated = block.stamp or passage.layout.label or follows_a_date(passage)
        answers = block.speaker or (before and before.sentence.text.endswith("?"))
        is_short = len(sentence.text.split()) <= TAG and sentence.text.endswith(".")
        if opens and is_short and block.kind != "row" and not (is_dated or answers):
            tells = (has_a_tense(sentence) and sentence.root.subject) or gives_a_value(sentence)
            found |= set() if tells or "," in sentence.text or addresses(sentence) else {passage}
    return found if len(found) > 1 else set()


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
    tells = has_a_tense(sentence) and len(sentence.text.split()) > TAG
    return is_set_off and not (tells or gives_a_value(sentence))


def _is_a_caption(passage: Passage) -> bool:
    """ "That's her at Niagara", under an attachment."""
    block, blocks, sentence = passage.block, passage.document.blocks, passage.sentence
    points = sentence.tokens[0].lower in sentence.language.words("demonstratives")
    at = passage.document.place_of(block)
    return bool(points and block.stamp and at) and blocks[at - 1].reason == "chat notice"


def _recalls_a_request(sentence: ParsedSentence) -> bool:
    """ "You asked about the mill" only says why the letter is written."""
    opening, asks = sentence.tokens[:4], sentence.language.words("requesting")
    language = sentence.language
    is_theirs = opening[0].lower in language.words("second_person")
    is_theirs |= language.drops_subjects and any(t.text.endswith("i") for t in opening[1:2])
    is_theirs |= any(token.has("Person=2") for token in opening)
    is_short = len(sentence.text.split()) < LONG / 2 and not gives_a_value(sentence)
    return (
        is_theirs and is_short and any(asks & {t.lemma, language.lemma(t.lower)} for t in opening)
    )


def _only_asks(passage: Passage) -> bool:
    """Not "He came in May, didn't he?", nor an entry whose question mark is a doubt."""
    sentence = passage.sentence
    head, comma, _ = sentence.text.rpartition(", ")
    told = analyse(head, sentence.language) if comma and len(head.split()) >= TAG else None
    if told and not (told.cues("asking") or addresses(told)) and has_a_tense(told):
        return False
    wonders = sentence.cues("hedge") and not addresses(sentence)
    states = (wonders or gives_a_value(sentence)) and not sentence.cues("asking")
    return not states and len(sentence.text.split()) < LONG


def _gives_leave(answer: Passage, question: Passage) -> bool:
    """ "May I put it here?" "Go ahead." It is about the talk itself, and nothing is told."""
    both = (question.sentence, answer.sentence)
    tells = any(tells_of_the_past(one) or gives_a_value(one) or one.names for one in both)
    is_short = len(answer.sentence.text.split()) <= TAG and not answer.block.stamp
    sets_up = question.block.start < OPENING and bool(question.sentence.cues("here"))
    return is_short and not tells and (sets_up or speaks_of_itself(question.sentence))


def _is_an_answer(passage: Passage) -> bool:
    """A bare "My uncle." says something once its question is known."""
    sentence = passage.sentence
    return bool(sentence.content) and not (addresses(sentence) or sentence.cues("courtesy"))


def _by_grammar(passage: Passage, place: Position, instructs: bool) -> Suspicion | None:
    sentence, size = passage.sentence, len(passage.sentence.text.split())
    is_polite = any(match.start() == 0 for match in sentence.cues("courtesy"))
    fills_a_field = any(sentence.text[: date.start].endswith(": ") for date in sentence.dates)
    is_matter = argues(sentence) or explains(sentence) or (fills_a_field and size <= BRIEF)
    if size >= LONG or is_matter or (sentence.cues("unknown") and not is_polite):
        return None
    if not _is_open_prose(passage):
        is_filed = passage.layout.label or passage.chunk.matter.pending
        item = passage.block.kind == "item" and not is_filed
        bare = item and not (instructs or sentence.names or gives_a_value(sentence))
        if _is_a_footer(passage, place):
            return Suspicion("boilerplate", "likely")
        return Suspicion("boilerplate", "possible") if bare else None
    # A death notice may name its subject only in capitals, on a line of its own.
    introduces = any(name.kind == "person" and name.text.isupper() for name in sentence.names)
    heads = not introduces and _heads_a_paragraph(passage)
    if (heads or place.at_edge) and _is_a_label(passage):
        tells = not heads and (tells_of_the_past(sentence) or sentence.quantities)
        return Suspicion("title", "possible" if tells else "likely")
    signs = signs_of(passage, place, instructs)
    points = sum(POINTS[sign] for sign, shows in signs.items() if shows)
    reason = (
        "small talk" if addresses(sentence) or signs["I"] or signs["courtesy"] else "boilerplate"
    )
    if points < POSSIBLE and (signs["past"] or signs["value"] or not place.in_a_story):
        return None
    if points < LIKELY or introduces:
        return Suspicion(reason, "possible")
    return Suspicion(reason, "sure" if points >= SURE else "likely")


def _is_a_footer(passage: Passage, place: Position) -> bool:
    """The last row of a dated table, with no date, name, value or past of its own."""
    sentence = passage.sentence
    tells = sentence.names or gives_a_value(sentence) or tells_of_the_past(sentence)
    rows = passage.document.blocks[-EDGE - 1 : -1]
    is_last = passage.block.kind == "row" and place.is_last and not passage.chunk.matter.pending
    return is_last and all(row.stamp for row in rows) and not tells


def _is_open_prose(passage: Passage) -> bool:
    """A row, an item or a log line is there because someone chose to record it."""
    return passage.chunk.phrasing.form in {"prose", "message"} and not passage.layout.from_header


def _is_a_label(passage: Passage) -> bool:
    """A short line with no stop, in a source that has them: a headline or a byline."""
    text, around = passage.sentence.text, passage.document.text[:5000]
    bare = text[-1].isalnum() and passage.chunk.phrasing.form == "prose" and passage.before is None
    whole = passage.block.end - passage.block.start <= len(text) + TAG
    return bare and whole and len(text.split()) <= 2 * BRIEF and around.count(".\n") > 1


def _heads_a_paragraph(passage: Passage) -> bool:
    """It has no date, and whole sentences follow it."""
    document, sentence = passage.document, passage.sentence
    after = document.blocks[document.place_of(passage.block) + 1 :][:1]
    lines = [document.line(block) for block in after if block.kind == "paragraph"]
    is_prose = any(line.endswith(".") and len(line.split()) > 2 * BRIEF for line in lines)
    return is_prose and not (sentence.dates or passage.block.speaker)
