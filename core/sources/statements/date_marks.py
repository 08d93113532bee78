"""Mark the dates in a statement that the Writer may move, shorten or spell out."""

import re
from itertools import takewhile

from ...language.analysis import ParsedSentence
from ...language.dates import DateMention
from ...language.moment import Moment
from ...language.phrasebook import date_name, phrase, when
from ..chronology.tense import is_either_winter, is_in_the_present, verb_of
from ..passage import Edit, Passage
from ..revisable import Revisable


def date_edits(passage: Revisable) -> list[Edit]:
    """Mark the chunk's own date as movable, and spell out dates that lean on their context."""
    edits = []
    for date in passage.sentence.dates:
        if _means_nowadays(date, passage):
            continue
        moment = passage.timing.resolved.get(date.start)
        vague = date.unit in {"hour", "minute", "week"} or (date.shaded and date.offset is not None)
        vague = vague or _counts_from_what_follows(date, passage.sentence)
        if moment and not vague and not passage.sentence.is_quoted(date.start):
            edits += filter(None, [_date(passage, date, moment)])
        elif date.offset is not None:
            passage.bind()
    return edits


def _means_nowadays(date: DateMention, passage: Passage) -> bool:
    """ "Today my son runs it", among memories, and "they are today 190" name no one day."""
    is_today = date.deictic and date.offset == 0 and date.unit == "day"
    among_memories = passage.before is not None and passage.before.timing.recalls
    copula = passage.sentence.root.child("cop")
    is_a_state = copula is not None and copula.end + 1 == date.start
    return is_today and (among_memories or is_a_state) and is_in_the_present(passage.sentence)


def _counts_from_what_follows(date: DateMention, sentence: ParsedSentence) -> bool:
    """ "Fu aperto due anni dopo la fondazione": after the verb, "la" opens no new subject."""
    after = next((token for token in sentence.tokens if token.start >= date.end), None)
    before = [token for token in sentence.tokens if token.end <= date.start]
    in_its_clause = takewhile(lambda token: token.tag not in {"CCONJ", "PUNCT"}, reversed(before))
    has_its_verb = any(token.tag in {"VERB", "AUX"} for token in in_its_clause)
    return bool(date.offset) and after is not None and after.tag == "DET" and has_its_verb


def _date(passage: Passage, date: DateMention, moment: Moment) -> Edit | None:
    sentence, chunk, language = passage.sentence, passage.chunk, passage.sentence.language
    if date is passage.own_date and chunk.dating.time_basis == "operator":
        return Edit(
            date.lead, date.end, when(chunk.moment, language) if chunk.moment else "", "date"
        )
    if date.offset is None and sentence.cues("future") and not _is_a_past_weekday(date, sentence):
        return None  # what is yet to come has no place in front, nor a sure year
    if date.link == "of" and date.year and date.day and _follows_the_subject(date, sentence):
        words = sentence.text[date.lead : date.end]
        return Edit(date.lead, date.end, words, near=True, time=str(moment))
    if is_either_winter(date) or _is_inside_a_phrase(date, sentence):
        return None
    if chunk.ties.woven and date.offset is None and date.year is not None:
        return None  # in a flowing sentence a full date reads best as its writer put it
    if date is passage.own_date and _is_free(date, sentence) and (moment.day or not date.swappable):
        return Edit(date.lead, date.end, when(moment, language, part=chunk.dating.daypart), "date")
    exact = date.day and not (
        date.shaded or date.until or date.approximate or date.hour is not None
    )
    exact = exact or (
        date is passage.own_date and not date.day and _is_a_past_weekday(date, sentence)
    )
    is_a_month = date.month and not (date.day or date.year or date.shaded or date.until)
    is_a_month = is_a_month and date.offset is None
    if is_a_month and date is passage.own_date and date.link == "at" and not chunk.ties.woven:
        return Edit(date.lead, date.end, when(moment, language))
    if date.offset is None and not (
        exact and moment.day and (date.year is None or date.link == "at")
    ):
        return None
    if date.link in {"", "at"} and sentence.text[date.end : date.end + 1] not in {"'", "’"}:
        said = when(moment, language, part=date.part)
        return Edit(date.lead, date.end, said, time=str(moment), daypart=date.part)
    name = date_name(moment, language)
    if date.deictic and moment.day and (date.link or " " not in sentence.token_of(date).text):
        link = sentence.text[date.lead : date.start]  # "da ieri" becomes "dal 5 marzo"
        said = language.grammar.tidy(link + phrase("period", language, date=name))
        return Edit(date.lead, date.end, said)
    return Edit(date.start, date.end, language.grammar.definite(name) if moment.season else name)


def hour_edits(passage: Passage) -> list[Edit]:
    """A closing "at 21:30", which a timeline's row has in a cell of its own."""
    sentence, moment = passage.sentence, passage.chunk.moment
    if len(sentence.dates) != 1 or moment is None or moment.hour is None:
        return []
    [date], verbs = sentence.dates, sum(token.tag == "VERB" for token in sentence.tokens)
    plain = date.is_clock and date.link == "at" and not date.approximate and verbs == 1
    closes = not sentence.text[date.end :].strip(".") and not sentence.cues("negation")
    words = sentence.text[date.lead : date.end]
    return [Edit(date.lead, date.end, words, time=str(moment))] if plain and closes else []


def _follows_the_subject(date: DateMention, sentence: ParsedSentence) -> bool:
    """As in "The flood of 3 May 1850", which is just "the flood" once it has been told."""
    head = [token for token in sentence.tokens if token.end <= date.lead]
    return len(head) == 2 and head[0].has("Definite=Def") and not date.until


def _is_inside_a_phrase(date: DateMention, sentence: ParsedSentence) -> bool:
    """As in "that fateful 3 May", where no "on" can be put before it."""
    token = sentence.token_of(date)
    before = sentence.tokens[token.index - 1]
    if date.link or date.offset is not None or date.weekday is not None or not token.index:
        return False
    return before.head is token if before.tag == "ADJ" else token.rel == "nummod"


def _is_a_past_weekday(date: DateMention, sentence: ParsedSentence) -> bool:
    """As in "He rang on Friday to say it will be late", where the reader needs the day."""
    return date.weekday is not None and verb_of(sentence.token_of(date)).in_tense("Past")


def _is_free(date: DateMention, sentence: ParsedSentence) -> bool:
    """It dates the whole sentence, and taking it out leaves the sentence whole."""
    language, head, tail = sentence.language, sentence.text[: date.lead], sentence.text[date.end :]
    plain = not (date.shaded or date.approximate or date.until or date.years > 1)
    adverbial = date.link == "at" or (date.link == "" and date.offset is not None)
    alone = sum(not other.is_clock for other in sentence.dates) == 1
    if not (plain and adverbial and alone) or re.match(r"['’]s|,? \w{1,3} \d", tail):
        return False
    after = [token for token in sentence.tokens if token.start >= date.end][:2]
    if any(token.has("PronType=Rel") and token.tag == "PRON" for token in after):
        return False  # "in 1976, which was a dry year"
    if not head.strip():
        return True
    beside = language.data("dates")["qualified"]
    before = re.search(rf"\b(?:{beside['before']}) $", head)
    if before or re.match(rf" (?:{beside['after']})\b", tail):
        return False  # "only in 1910", "in 1910 or earlier"
    governing = ("hedge", "hearsay", "attribution", "negation", "unknown", "cause", "cleft")
    if "," in head or tail[:1] in {",", ":"} or any(map(sentence.cues, governing)):
        return False
    at = sentence.token_of(date).index
    verbs = [token for token in sentence.tokens[:at] if token.tag == "VERB" or token.rel == "cop"]
    if len(verbs) != 1 or verbs[0].tag != "VERB":
        return False
    needs_it = verbs[0].index >= at - 2 and verbs[0].lemma in language.words("dated_verbs")
    # In front of "married in 1950 and had three boys" it would date both.
    return not needs_it and not any(token.tag == "VERB" for token in sentence.tokens[at:])
