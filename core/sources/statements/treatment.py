"""Decide whether the narrator can say a passage, and with which changes, or must quote it."""

import re
from collections.abc import Sequence

from ...language import person
from ...language.analysis import ParsedSentence, analyse
from ...language.lexicon import Language
from ...language.segment import Span
from ...language.syntax import Token
from ...language.thesaurus import meaning
from ..chronology import tense
from ..passage import Edit, Passage
from ..revisable import Revisable
from ..segments.clauses import is_complete
from ..segments.lists import is_joined_item
from . import terse_lines
from .pointers import within_reach
from .speaker import retell

OLD_WORDS = 0.008  # share of archaic words and run-on clauses that makes a source old-fashioned
PLAIN_LENGTH = 42  # tokens; in an old source, a longer sentence is quoted
_MARKED = re.compile(r"`([^`]+)`|\[([^\]]+)\]\(")  # in Markdown: code, and a link's text
_TITLED = re.compile(r"\([A-Z][a-z][^()]* [^()]*\)|“[^”]*”|«[^»]*»|\"[^\"]*\"")


def is_old_fashioned(passages: Sequence[Passage]) -> bool:
    words = [t.lower for p in passages for t in p.sentence.tokens if t.text.isalpha()]
    archaic = passages[0].sentence.language.words("archaic") if passages else ()
    signs = sum(word in archaic for word in words) + sum(map(_cut_at_a_semicolon, passages))
    return signs >= max(3, OLD_WORDS * len(words))


def hear(passage: Revisable) -> None:
    """What a transcript or a chat recalls is testimony, dated by its words like any prose."""
    spoken = passage.document.form == "chat" and (passage.timing.recalls or not passage.block.stamp)
    chunk = passage.revise(spoken=spoken)
    is_past = not tense.is_in_the_present(passage.sentence) or bool(passage.own_date)
    if (
        chunk.phrasing.spoken
        and chunk.phrasing.form == "message"
        and (chunk.type == "event" or is_past)
    ):
        passage.revise(form="prose")


def idle_words(passage: Passage) -> list[Edit]:
    """What a retelling drops. The Writer puts the source's name where "in my view" stood."""
    sentence = passage.sentence
    is_speech = bool(passage.block.speaker) or len(sentence.cues("filler")) > 1
    found = sentence.cues("preface") + sentence.cues("filler") * is_speech
    found += sentence.cues("assent") * bool(passage.block.speaker and not passage.block.stamp)
    found += sentence.cues("own_view") if passage.chunk.caveats.doubt == "opinion" else []
    first, *rest = sentence.tokens
    if first.tag == "CCONJ" and rest and passage.block.speaker and not found:
        return [Edit(0, first.end + 1, "")]  # "and it was Nan"
    return [Edit(match.start(), match.end(), "") for match in found]


def restate(passage: Revisable, old_source: bool) -> list[Edit] | None:
    """None: quote it."""
    sentence, chunk, dropped = passage.sentence, passage.chunk, idle_words(passage)
    kept = [t for t in sentence.tokens if not any(d.start <= t.start < d.end for d in dropped)]
    if not kept or _needs_its_writer(passage) or (old_source and not _is_plain(passage)):
        return None
    persons = person.persons([t for t in kept if not sentence.is_quoted(t.start)], sentence)
    rest = analyse(_without(sentence.text, dropped), sentence.language) if dropped else sentence
    told = retell(passage, dropped)
    if not told.is_prose:
        return None
    if persons:
        # "I was twelve" is true only of the moment that the witness is speaking of.
        adrift = chunk.type == "data" and not (passage.own_date or passage.earlier)
        restatable = not (
            old_source or adrift or chunk.caveats.doubt == "opinion"
        ) and _is_a_sentence(rest)
        edits = [] if restatable else None
    elif (
        chunk.phrasing.form == "entry"
        and (chunk.dating.time_basis == "stamp" or not is_complete(sentence))
    ) or terse_lines.starts_with_own_deed(passage):
        # Where the diary has said "we", that may be who is left out.
        may_be_we = chunk.phrasing.form == "prose" and _has_said_we(passage)
        edits = None if may_be_we else terse_lines.from_entry(passage)
    elif not _is_a_sentence(rest):
        return None
    else:
        edits = terse_lines.from_message(passage) if chunk.phrasing.form == "message" else []
    if edits is None:
        return None
    passage.revise(credited=told.needs_credit or _tells_of_here_and_now(passage))
    edits = terse_lines.as_already_done(passage, told.edits + edits) + as_of_its_day(passage)
    kept_as_written = _as_written(passage)
    edits = [e for e in edits if not any(a < e.end and e.start < b for a, b in kept_as_written)]
    for edit in (edit for edit in edits if edit.actor):
        if edit.kind == "actor" and edit.actor == chunk.phrasing.voice:
            passage.learn(subject=passage.subject or passage.speaker)
        passage.revise(actors=list(dict.fromkeys([str(edit.actor), *passage.chunk.actors])))
    return dropped + edits


def _has_said_we(passage: Passage) -> bool:
    sentences = (earlier.sentence for earlier in within_reach(passage))
    return any("we" in person.persons(sentence.tokens, sentence) for sentence in sentences)


def as_of_its_day(passage: Passage) -> list[Edit]:
    """A letter's "the snow is deep" was so when it was written."""
    sentence, chunk = passage.sentence, passage.chunk
    written = chunk.dating.reported
    then = written and (chunk.phrasing.credited or (chunk.time and written.startswith(chunk.time)))
    shifts = passage.document.form == "letter" and not sentence.language.drops_subjects
    if then and shifts and sentence.root.in_tense("Pres") and not sentence.cues("future"):
        return terse_lines.in_the_past(sentence, reported=True) or []
    return []


def _as_written(passage: Passage) -> list[Span]:
    """Code, quotations and titles, whose tenses are not the narrator's to change."""
    text, quote = passage.sentence.text, passage.chunk.evidence[0].quote
    marked = (" ".join((code or title).split()) for code, title in _MARKED.findall(quote))
    spans = [(at, at + len(words)) for words in marked if (at := text.find(words)) >= 0]
    return spans + [match.span() for match in _TITLED.finditer(text)]


def _without(text: str, dropped: list[Edit]) -> str:
    for edit in sorted(dropped, key=lambda edit: -edit.start):
        text = text[: edit.start] + text[edit.end :]
    return text.strip(" ,") or "."


def _is_a_sentence(sentence: ParsedSentence) -> bool:
    """Judged by word order, since the parser misses subjects: a noun, then a verb with tense."""
    language, asides = sentence.language, [m.span() for m in re.finditer(r"\(.*?\)", sentence.text)]
    tokens = [t for t in sentence.tokens if not any(a <= t.start < b for a, b in asides)]
    shortest = 2 if tokens and tokens[0].tag == "PRON" else 3
    orders = (t for t in tokens if t.has("Mood=Imp") and t.rel in {"root", "parataxis", "conj"})
    if len(tokens) < shortest or any(not o.subject and _can_be_a_verb(o, language) for o in orders):
        return False
    subject, verb = sentence.root.subject, sentence.root.finite
    if sentence.cues("answer") or (tokens[0].tag == "INTJ" and not tokens[0].date):
        return False
    if subject and verb and subject.index < verb.index and not (subject.date and subject.date.unit):
        return language.drops_subjects or not language.cue("participle").fullmatch(verb.lower)
    if tokens[0].has("VerbForm=Ger") and not verb and not language.drops_subjects:
        return False
    own = person.own_verbs(sentence)
    for before, token in zip([None, *tokens], tokens, strict=False):
        tensed = token.tag == "AUX" or token.has("VerbForm=Fin")
        tensed &= language.drops_subjects or _can_be_a_verb(token, language)
        looks_past = bool(language.cue("past_form").fullmatch(token.lower))
        looks_past |= token in own or person.says_we(token, sentence)
        looks_past &= not (token.text.istitle() and sentence.name_at(token))  # "Winifred"
        if language.drops_subjects and (tensed or looks_past):
            return True
        if not (tensed or looks_past) or language.cue("participle").fullmatch(token.lower):
            continue
        if before and before.lower == "not" and token.tag != "AUX":
            return False  # "name not recorded"
        opening = language.words("before_verb") | language.words("pointers")
        lead = (t for t in tokens if t.index < token.index and t.text[0].isalnum() and not t.date)
        return any(
            t.tag in {"PRON", "DET"} or (t.lower not in opening and t.tag != "ADP") for t in lead
        )
    return False


def _can_be_a_verb(token: Token, language: Language) -> bool:
    """The tagger takes many a sentence's first word for one."""
    lemmas = (token.lower, language.lemma(token.lower), *language.grammar.verb_lemmas(token.lower))
    is_a_helper = token.tag == "AUX" and token.lower in language.words("function_words")
    return is_a_helper or any("v" in meaning(lemma, language).parts_of_speech for lemma in lemmas)


def _cut_at_a_semicolon(passage: Passage) -> bool:
    joiner = passage.chunk.ties.joiner
    return joiner is not None and joiner.isspace()


def _needs_its_writer(passage: Passage) -> bool:
    """The words make sense only as their writer's, at the time and place they were written."""
    sentence, chunk, before = passage.sentence, passage.chunk, passage.before
    archaic = sentence.language.words("archaic")
    return bool(
        chunk.phrasing.form == "speech"
        or passage.wording.dangles
        or is_joined_item(passage)
        or re.search(
            r"\?$|;$" if chunk.phrasing.form == "message" else r"[?;][\"”’»)]*$", sentence.text
        )
        or (sentence.text.endswith("!") and not sentence.root.in_tense("Past", "Imp"))
        or _cut_at_a_semicolon(passage)
        or any(
            (date.deictic or (date.offset is not None and passage.earlier and not before))
            and date.start not in passage.timing.resolved
            for date in sentence.dates
        )
        or (chunk.phrasing.form == "prose" and counts_from_its_writing(passage))
        or any(token.lower in archaic for token in sentence.tokens)
        or sentence.cues("writer_present")
    )


def _tells_of_here_and_now(passage: Passage) -> bool:
    """ "The club now has 200 members" was so when its source was written."""
    sentence, chunk = passage.sentence, passage.chunk
    is_told = chunk.phrasing.form == "prose" and chunk.type != "gap"
    now = (_is_of_now(match.start(), sentence) for match in sentence.cues("now"))
    here = any(not sentence.is_quoted(match.start()) for match in sentence.cues("here"))
    return is_told and (here or (sentence.root.in_tense("Pres") and any(now)))


def _is_of_now(at: int, sentence: ParsedSentence) -> bool:
    """Not the "already" of "she says that they had already asked"."""
    verbs = [t for t in sentence.tokens if t.start < at and t.has("VerbForm=Fin")]
    return not verbs or not (verbs[-1].has("Tense=Past") or verbs[-1].has("Tense=Imp"))


def counts_from_its_writing(passage: Passage) -> bool:
    """ "Last week" names no day, and what was still to come may never have happened."""
    chunk = passage.chunk
    if any(d.deictic and d.unit in {"week", "hour", "minute"} for d in passage.sentence.dates):
        return True
    today = any(d.deictic and d.offset == 0 and d.unit == "day" for d in passage.sentence.dates)
    if today and not chunk.dating.reported and passage.sentence.root.in_tense("Pres"):
        return True  # "Today the club has 240 members", in a source with no date
    is_past = passage.sentence.root.in_tense("Past") and not passage.sentence.cues("arranges")
    return chunk.dating.time_basis == "relative" and chunk.is_to_come and not is_past


def _is_plain(passage: Passage) -> bool:
    """A sentence of an old source that a modern narrator could have written."""
    sentence, language = passage.sentence, passage.sentence.language
    words = (
        token.text for token in sentence.tokens if token.text.islower() and token.text.isalpha()
    )
    return (
        is_complete(sentence)
        and sentence.root.in_tense("Past")
        and len(sentence.tokens) <= PLAIN_LENGTH
        and not passage.chunk.ties.depends_on
        and sentence.tokens[0].lower not in language.words("pointers")
        and all(map(language.knows, words))
    )
