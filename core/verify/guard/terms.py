"""Cut a text into terms: the words, phrases, numbers and dates that two texts are compared by."""

import re
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field, replace

from ...language import numbers, segment
from ...language.analysis import Sentence, analyse
from ...language.dates import DateMention
from ...language.lexicon import Language
from ...language.quantities import Quantity, units
from ...language.segment import Span
from ...language.syntax import Token
from .frames import closed_up, opener
from .verdict import Licence
from .vocabulary import GRAMMAR, Entry, Vocabulary, licensed_by, vocabulary

THINGS = {"word", "name", "number", "date"}
DOUBTS = {"hedge", "hearsay", "attribution", "reporting"}
LINKS = {"cause", "effect", "condition", "order", "concession", "during"}
OPERATORS = DOUBTS | LINKS | {"negation", "quantifier", "modal", "sequence", "choice", "position"}
SECONDS, TALLY = "seconds ", "tally"  # keys
_WEEK = 604_800  # seconds; longer units have no exact length
_GLUE_TAGS = {"ADP", "DET", "PRON", "AUX", "PART", "PUNCT"}


@dataclass(eq=False, slots=True)
class Term:
    """`kind` is one of THINGS or OPERATORS; or preposition, formula, mark, or a list in GRAMMAR."""

    kind: str
    text: str
    form: str
    span: Span
    keys: frozenset[str]
    tokens: list[Token]
    sentence: Sentence
    index: int = 0
    passage: int = 0
    cue: str = ""  # an ordinary word that the language layer takes for a hedge or the like
    verb: bool = False
    twin: "Term | None" = field(default=None, repr=False)  # what it stands for in the other text

    @property
    def token(self) -> Token:
        return next((t for t in self.tokens if t.tag not in _GLUE_TAGS), self.tokens[0])

    @property
    def counts(self) -> bool:
        """Whether it must have a twin."""
        return self.kind in THINGS or self.kind in OPERATORS

    @property
    def is_adverb(self) -> bool:
        """One word, or a set phrase such as "during the night"."""
        set_phrase = self.kind == "word" and len(self.tokens) > 1 and self.tokens[0].tag == "ADP"
        return set_phrase or self.token.tag == "ADV"

    def means(self, other: "Term") -> bool:
        if "name" in (self.kind, other.kind):  # Mario is not Maria
            shared = self.keys & other.keys
            return self.form == other.form or any(key.startswith("alias ") for key in shared)
        return not self.keys.isdisjoint(other.keys)


def read(passages: list[str], language: Language, licence: Licence) -> list[Term]:
    """Spans count from the start of each passage."""
    terms: list[Term] = []
    for number, text in enumerate(passages):
        for start, end in segment.sentences(text, language):
            for term in _terms(analyse(text[start:end], language), licence):
                term.span = (term.span[0] + start, term.span[1] + start)
                term.index, term.passage = len(terms), number
                terms.append(term)
            terms.append(replace(terms[-1], kind="mark", form=".", text="", index=len(terms)))
    for before, term in zip([None, *terms], terms, strict=False):
        if before and before.kind == "position" and term.kind in LINKS | {"mark", "coordinators"}:
            before.kind = "word"  # "the river froze over"
        if (
            before
            and before.kind in {"determiners", "preposition"}
            and term.kind in {"sequence", "order"}
            and len(term.tokens) == 1
        ):
            term.kind = "word"  # "a later train", "nella prima settimana"
        after_determiner = before is not None and before.kind == "determiners"
        after_name = before is not None and before.kind in {"name", "pronouns"}
        looks_past = after_name and bool(language.cue("past_form").fullmatch(term.form))
        acts = term.token.tag == "VERB" or looks_past
        term.verb = term.kind == "word" and acts and not after_determiner
    return terms


def _terms(sentence: Sentence, licence: Licence) -> Iterator[Term]:
    language, words = sentence.language, vocabulary(sentence.language)
    tokens = [token for token in sentence.tokens if not _is_absorbed(token, sentence)]
    allowed = licensed_by(licence, language)
    tokens = closed_up(tokens, words, allowed)
    forms = [words.form(token.text) for token in tokens]
    stems = words.stems(forms)
    # The dictionary alone takes "vendette" for a noun; the tagger knows when it is a verb.
    lemmas = [
        language.stem(token.lemma) if token.tag == "VERB" and language.knows(token.lemma) else stem
        for token, stem in zip(tokens, stems, strict=True)
    ]
    named = {token for name in sentence.names for token in name.tokens if token.text[0].isupper()}
    cues = [(name, m) for name in ("hedge", "hearsay", "attribution") for m in sentence.cues(name)]
    at = 0
    while at < len(tokens):
        token, form = tokens[at], forms[at]
        found = [allowed.at(forms, at), words.fixed.at(forms, at)]
        found += [words.inflected.at(lemmas, at), words.inflected.at(stems, at)]
        if all(t.date or words.is_break(f) for t, f in zip(tokens[:at], forms, strict=False)):
            found.append(opener(tokens[at:], forms[at:], words))
        count, entry = max(found, key=lambda match: match[0])
        is_alias, grammar = entry and entry.kind == "name", _grammar(token, form, words)
        if token.date and not is_alias:
            count, entry = 1, Entry("date", {date_key(token.date, token.text, language)})
        elif token.quantity and count < 2:
            count, entry = 1, Entry("number", _number_keys(token.quantity, sentence))
        elif token in named and not is_alias and (at or count < 2):
            count, entry = 1, Entry("name", {stems[at]})
        elif entry is None or (count == 1 and grammar and entry.kind == "word"):
            is_mark = not any(map(str.isalnum, form)) and form not in words.lists["signs"]
            count, entry = 1, Entry(grammar or ("mark" if is_mark else "word"))
        own, end = tokens[at : at + count], tokens[at + count - 1].end
        keys = set(entry.keys)
        if entry.kind == "word":
            keys |= {" ".join(row[at : at + count]) for row in (stems, lemmas)}
            if count == 1 and _is_ordinal(form, words):
                keys.add(f"ordinal {numbers.whole(form, language) or form}")
            rest = tokens[at + 1 : at + 3]  # "the gazette counts 14."
            bare_figure = len(rest) == 2 and rest[0].quantity and rest[1].tag == "PUNCT"
            if bare_figure and form in words.lists["tallies"]:
                keys.add(TALLY)
        text, span = sentence.text[token.start : end], (token.start, end)
        term = Term(
            entry.kind, text, " ".join(forms[at : at + count]), span, frozenset(keys), own, sentence
        )
        bounds = any(q.lead <= token.start < q.start for q in sentence.quantities)
        if term.kind == "position" and bounds:
            term.kind = "quantifier"  # "about 300"
        if term.kind == "word":
            term.cue = next((name for name, m in cues if m.start() <= token.start < m.end()), "")
        if term.kind in OPERATORS:  # its tokens may have been a cue's whole point
            cues = [(name, m) for name, m in cues if not m.start() <= token.start < m.end()]
        yield term
        at += count


def _grammar(token: Token, form: str, words: Vocabulary) -> str:
    """The list in GRAMMAR that the word is on, if any."""
    name = next((name for name in GRAMMAR if form in words.lists[name]), "")
    stands_alone = token.tag == "PRON" and not token.has("Poss=Yes")  # "la vendette", "paid her"
    return "pronouns" if name == "determiners" and stands_alone else name


def _number_keys(quantity: Quantity, sentence: Sentence) -> set[str]:
    before = sentence.text[max(0, quantity.start - 2) : quantity.start]
    sign = "-" if before.lstrip(" (") in {"-", "−"} else ""
    keys = {f"#{sign}{quantity.value!r}"}
    _, measures, size = units(sentence.language).get(quantity.unit, ("", "", 0))
    if measures == "duration" and size <= _WEEK:  # half an hour is 30 minutes
        keys.add(f"{SECONDS}{quantity.size(sentence.language)!r}")
    return keys


def _is_ordinal(form: str, words: Vocabulary) -> bool:
    if form[0].isdigit() and form.endswith(tuple(words.lists["ordinals"])):
        return True
    spelled = numbers.spelled(form, words.language)
    return spelled is not None and spelled[1]


def _is_absorbed(token: Token, sentence: Sentence) -> bool:
    """A date's preposition and a number's unit are compared with the date or number."""
    if any(date.lead <= token.start < date.start for date in sentence.dates):
        return True
    known = units(sentence.language)
    for other in sentence.tokens[max(0, token.index - 2) : token.index + 2]:
        if other is not token and other.quantity and (unit := other.quantity.unit):
            pair = " ".join(t.lower for t in sentence.tokens[other.index + 1 : other.index + 3])
            in_pair = token.index > other.index and pair in known
            partitive = token.lower in sentence.language.words("partitive")  # "milioni di euro"
            if partitive and token.index == other.index + 1 and pair.split()[-1] in known:
                return True
            if in_pair or known.get(token.lower, ("",))[0] == unit:
                return True
    return False


def closing_year(text: str) -> str:
    """The 79 of "the winter of 1878–79", which a date's fields do not hold."""
    found = re.search(r"\d{4} ?[-–/] ?(\d{2,4})$", text)
    return found[1][-2:] if found else ""


def date_key(date: DateMention, text: str, language: Language) -> str:
    """The same for every way of writing one date."""
    bare = replace(date, start=0, end=0, lead=0, link="", order="", two_digits=False, until=None)
    if date.hour is not None and not date.half_day:
        bare.part = None
    key = f"@{astuple(bare)}"
    if date.season is not None:
        key += closing_year(text)
    if date.shaded:  # "early in May" and "late in May" differ only in their words
        words = vocabulary(language)
        key += str([form for form in words.forms(text) if form in words.lists["shades"]])
    return key + (date_key(date.until, "", language) if date.until else "")
