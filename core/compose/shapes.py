"""Recast a sentence as a style would: its date, its tense, its bond with the one before.

Only a sentence of one clause is moved about, since there nothing can come to mean another thing.
"""

from itertools import pairwise

from ..language.analysis import analyse
from ..language.lexicon import Language
from ..language.phrasebook import capital
from ..sources.statements.parts import lower_first
from ..verify.guard import Guard
from ..verify.guard.clauses import Reading
from ..verify.guard.mind import gender

_SCOPED = ("negation", "hedge", "unknown", "condition", "according", "order", "cause", "modal")


def _simple(text: str, language: Language) -> Reading | None:
    reading = Guard([], language).read(text)
    one = len(reading.clauses) == 1 and len(reading.clauses[0].verbs) <= 1 and text.endswith(".")
    return reading if one and not reading.of_kind(*_SCOPED) else None


def date_moved(text: str, place: str, language: Language) -> str:
    reading = _simple(text, language) if place != "as_written" else None
    dates = [term.date for term in reading.of_kind("date")] if reading else []
    if not reading or len(dates) != 1 or dates[0].link != "at":
        return text
    before, when, after = (
        text[: dates[0].lead],
        text[dates[0].lead : dates[0].end],
        text[dates[0].end :],
    )
    if place == "first" and before and after == ".":
        rest = lower_first(analyse(before.rstrip(", ") + after, language))
        return capital(f"{when} {rest}")
    if place == "last" and not before and "," not in after[1:]:
        return capital(f"{after.lstrip(', ')[:-1]} {when[0].lower()}{when[1:]}.")
    return text


def subordinated(first: str, second: str, language: Language) -> str:
    """ "Ida came. She stayed." is "Ida, who came, stayed." Empty if it cannot be done."""
    one, other = _simple(first, language), _simple(second, language)
    if not (one and other and (a := one.clauses[0].subject) and (b := other.clauses[0].subject)):
        return ""
    if a.terms[0].index or b.terms[0].index or not all(t.kind == "name" for t in a.terms):
        return ""
    same = b.text in (a.text, a.terms[0].text) or gender(b.terms[0]) == a.terms[0].gender
    deeds = [text[subject.terms[-1].span[1] :] for text, subject in ((first, a), (second, b))]
    if not (same and a.terms[0].gender and all(deed[0] == " " for deed in deeds)):
        return ""
    return f"{a.text}, {language.data('style')['who']}{deeds[0][:-1]},{deeds[1]}"


def in_simple_past(text: str, language: Language) -> str:
    """ "Ha allagato" as "allagò", in a language that tells the past both ways."""
    perfect = language.data("style")["perfect"]
    for helper, verb in reversed(list(pairwise(analyse(text, language).tokens))):
        elided = text[: helper.start].endswith(("'", "’"))  # "l'ha presa"
        if helper.lower not in perfect or not verb.has("VerbForm=Part") or elided:
            continue
        plural, takes_be = perfect[helper.lower]
        moves = verb.lemma in language.words("intransitive") - language.words("also_transitive")
        lemma = language.data("words")["be"] if verb.tag == "AUX" and takes_be else verb.lemma
        fits = verb.tag == "AUX" or moves or not takes_be
        if fits and language.knows(lemma) and (past := language.grammar.past(lemma, plural)):
            text = text[: helper.start] + past + text[verb.end :]
    return capital(text)
