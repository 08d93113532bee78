"""Cut a sentence into terms: the words, names, numbers and dates that texts are compared by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...language import numbers
from ...language.analysis import ParsedSentence
from ...language.dates import DateMention
from ...language.lexicon import Language
from ...language.names import table
from ...language.quantities import Quantity, units
from ...language.segment import Span
from ...language.syntax import Token
from ...language.thesaurus import Meaning, meaning
from .vocabulary import Licensed, Sense, Vocabulary, vocabulary

THINGS = {"word", "name", "number", "date"}
EXACT = {"name", "number", "date"}
LINKS = {"cause", "effect", "condition", "order", "link"}
_BEFORE_A_VERB = {"name", "pronoun", "helper", "relative", "negation"}


@dataclass(eq=False, slots=True)
class Term:
    """Attributes:
    kind: One of THINGS, a kind of phrase in guard.yaml, a list in GRAMMAR, "unknown" or "mark".
    groups: Of a phrase, its groups in guard.yaml; of a name, its actors; of a word, its synonyms.
    compounds: The words that it makes with a neighbour, written solid: "posthouse".
    phrasal: The meaning that it has together with its neighbours, as in "pull down".
    """

    kind: str
    text: str
    form: str
    span: Span
    token: Token
    sentence: ParsedSentence = field(repr=False)
    index: int = 0
    groups: frozenset[str] = frozenset()
    lemmas: frozenset[str] = frozenset()
    stems: frozenset[str] = frozenset()
    meaning: Meaning = field(default=Meaning(), repr=False)
    phrasal: Meaning = field(default=Meaning(), repr=False)
    solid: str = ""  # its form without hyphens
    compounds: frozenset[str] = frozenset()
    verb: bool = False
    gender: str = ""
    amount: Quantity | None = None  # of one that has no figure, as "a fortnight" has not

    @property
    def is_thing(self) -> bool:
        return self.kind in THINGS

    @property
    def is_slight(self) -> bool:
        """It carries a sentence or reports one, and tells no fact of its own."""
        return self.is_a("light") or self.is_a("saying")

    @property
    def is_a_gerund(self) -> bool:
        return self.verb and self.form.endswith(("ing", "ndo"))

    @property
    def is_adverb(self) -> bool:
        """The tagger takes some nouns for one: "a well", "il torrente"."""
        before = self.sentence.tokens[: self.token.index][-1:]
        parts = self.meaning.parts_of_speech
        noun = parts == {"n"} or ("n" in parts and any(t.tag in {"DET", "ADJ"} for t in before))
        return self.token.tag == "ADV" and self.kind != "name" and not noun

    @property
    def date(self) -> DateMention:
        assert self.token.date
        return self.token.date

    @property
    def quantity(self) -> Quantity:
        found = self.amount or self.token.quantity
        assert found
        return found

    @property
    def shown(self) -> str:
        """A number with its bound and unit, a date with its preposition."""
        text, end = self.sentence.text, self.token.end
        if self.kind == "date":
            return text[self.date.lead : end]
        if self.kind != "number":
            return self.text
        if self.amount:
            return text[self.amount.lead : self.token.start] + self.text
        after = self.sentence.tokens[self.token.index + 1 :][:2]
        known = units(self.sentence.language)
        end = next((t.end for t in after if self.quantity.unit and t.lower in known), end)
        return text[self.quantity.lead : end]

    def is_a(self, name: str) -> bool:
        """Whether it is on that list of guard.yaml, in any inflection."""
        listed = vocabulary(self.sentence.language).lists[name]
        return self.form in listed or not listed.isdisjoint(self.lemmas)


def terms_of(sentence: ParsedSentence, allowed: Licensed, shift: int) -> list[Term]:
    """`shift` is where the sentence starts in its text."""
    words = vocabulary(sentence.language)
    tokens = [token for token in sentence.tokens if not _is_absorbed(token, sentence)]
    forms = [words.form(token.text) for token in tokens]
    actors = _actors(tokens, forms, allowed)
    terms = []
    for own, entry in _entries(tokens, forms, sentence, allowed, actors):
        first, text = own[0], sentence.text[own[0].start : own[-1].end]
        span, form = (first.start + shift, own[-1].end + shift), words.form(text)
        terms.append(term := Term(entry.kind, text, form, span, first, sentence))
        term.groups = frozenset(entry.groups)
        if entry.kind == "amount":
            term.kind, term.amount = "number", _amount(term)
            terms[:] = [t for t in terms if t is term or t.token.start < term.amount.lead]
        says_i = form in sentence.language.words("first_person")
        if allowed.narrator and says_i and not sentence.is_quoted(first.start):
            term.kind, term.groups = "name", frozenset([allowed.narrator])
            term.form = words.forms(allowed.narrator)[0]
        if term.kind in {"word", "name"}:
            _look_up(term, words, allowed)
    _add_halves(terms, words)
    for before, term in zip([None, *terms], terms, strict=False):
        if term.kind == "word" and _acts(term, before):
            _make_a_verb(term)
    joints = [
        n
        for n, (a, b) in enumerate(pairwise(terms))
        if a.form == ";" or (a.form == "," and b.kind == "and")
    ]
    for start, end in pairwise([0, *joints, len(terms)]):
        _find_a_verb(terms[start:end], words.language)
    _read_phrasals(terms, words)
    for pair in (pair for pair in pairwise(terms) if all(term.solid for term in pair)):
        for term in pair:
            term.compounds |= {pair[0].solid + pair[1].solid}
    for term in (term for term in terms if not term.token.has("VerbForm=Part")):
        term.meaning = term.meaning.as_verb(term.verb)
    return terms


def _amount(term: Term) -> Quantity:
    """Of a phrase such as "a third of", with the bound that stands before it."""
    language, start = term.sentence.language, term.token.start
    value, _, unit = min(term.groups).partition(" ")
    found = Quantity(*term.span, float(value), start, unit=unit and units(language)[unit][0])
    for bound in ("min", "max", "about"):
        for match in language.cue(bound).finditer(term.sentence.text, 0, start):
            if match.end() + 1 == start:
                return replace(found, bound=bound, lead=match.start())
    return found


def _add_halves(terms: list[Term], words: Vocabulary) -> None:
    """The half of "two hours and a half" comes after the unit."""
    for number in [term for term in terms if term.kind == "number" and term.quantity.unit]:
        at = terms.index(number) + 1
        for size in (2, 3):
            if " ".join(term.form for term in terms[at : at + size]) in words.lists["and_a_half"]:
                end = terms[at : at + size][-1].token.end
                number.text = number.sentence.text[number.token.start : end]
                number.amount = replace(number.quantity, value=number.quantity.value + 0.5)
                del terms[at : at + size]


def _find_a_verb(terms: list[Term], language: Language) -> None:
    """A main clause has a finite verb. If none was seen, take the first word that could be one."""
    pairs = list(zip([None, *terms], terms, strict=False))
    finite = (t for before, t in pairs if t.verb and not (before and "to" in before.groups))
    if any(finite) or any(term.kind in {"helper", "modal"} for term in terms):
        return
    for before, term in pairwise(terms):
        if term.kind != "word" or not (before.is_thing or before.kind == "pronoun"):
            continue
        unchanged = language.grammar.past(term.form, False) == term.form  # "burst"
        inflected = (len(term.lemmas) > 1 or unchanged) and "v" in term.meaning.parts_of_speech
        if inflected or _verbs_behind(term):
            _make_a_verb(term)
            return


def _verbs_behind(term: Term) -> set[str]:
    language = term.sentence.language
    return set(filter(language.knows, language.grammar.verb_lemmas(term.form))) - {term.form}


def _make_a_verb(term: Term) -> None:
    """Only now is "rose" a form of "rise"."""
    language, verbs = term.sentence.language, _verbs_behind(term)
    term.verb, term.lemmas = True, term.lemmas | verbs
    term.stems |= set(map(language.stem, verbs))
    for verb in verbs:
        term.meaning |= meaning(verb, language)


def is_a_hedge(word: str, language: Language) -> bool:
    """Before a number, "perhaps" is still a doubt, and no mere rounding."""
    entry = vocabulary(language).fixed.at([word.lower()], 0)[1]
    return entry is not None and entry.kind == "hedge"


def _is_absorbed(token: Token, sentence: ParsedSentence) -> bool:
    """A date's preposition, and a number's bound and unit, are compared with it."""
    leads = (*sentence.dates, *sentence.quantities)
    if any(found.lead <= token.start < found.start for found in leads):
        return not is_a_hedge(token.text, sentence.language)
    known = units(sentence.language)
    for other in sentence.tokens[max(0, token.index - 2) : token.index + 2]:
        if other is not token and other.quantity and (unit := other.quantity.unit):
            pair = " ".join(t.lower for t in sentence.tokens[other.index + 1 : other.index + 3])
            in_pair = token.index > other.index and pair in known
            if in_pair or known.get(token.lower, ("",))[0] == unit:
                return True
    return False


def _actors(tokens: list[Token], forms: list[str], allowed: Licensed) -> dict[Token, set[str]]:
    found, at = {}, 0
    while at < len(tokens):
        count, entry = allowed.names.at(forms, at)
        own = tokens[at : at + count]
        if entry and (count > 1 or own[0].text[0].isupper()):
            found |= {token: entry.groups for token in own if token.text[0].isupper()}
        at += max(count, 1)
    return found


def _entries(
    tokens: list[Token],
    forms: list[str],
    sentence: ParsedSentence,
    allowed: Licensed,
    actors: dict[Token, set[str]],
) -> Iterator[tuple[list[Token], Sense]]:
    words, language = vocabulary(sentence.language), sentence.language
    named = {t for name in sentence.names for t in name.tokens if t.text[0].isupper()}
    cued = {m.start(): (kind, m.end()) for kind, m in _cues(sentence)}
    at = 0
    while at < len(tokens):
        token, form = tokens[at], forms[at]
        count, entry = max(
            words.fixed.at(forms, at), allowed.formulae.at(forms, at), key=lambda found: found[0]
        )
        if entry and entry.kind == "hedge" and count > 1 and tokens[at + count - 1] in named:
            count, entry = words.fixed.at(forms[: at + count - 1], at)  # "secondo la Voce"
        kind, end = cued.get(token.start, ("", 0))
        covered = sum(token.start <= t.start < end for t in tokens)
        # The first word has a capital whatever it is.
        common = language.is_common(words.bare(form)) or words.grammar(form)
        ordinary = not at and common and token not in actors
        ordinary = ordinary and not (len(tokens) > 1 and tokens[1] in named)
        if token.date:
            count, entry = 1, Sense("date")
        elif token.quantity and count < 2:
            count, entry = 1, Sense("number")
        elif (
            kind == "hearsay"
            and covered > count
            and _is_nobodys(tokens[at : at + covered], words)
            and named.isdisjoint(tokens[at : at + covered])
        ):
            count, entry = covered, Sense("hedge", {"said"})
        elif kind == "unknown" and covered >= count:
            count, entry = covered, Sense(kind)
        elif (token in named or token in actors) and not ordinary and (at or not entry):
            count, entry = 1, Sense("name", actors.get(token, set()))
        elif entry is None and (kind or token.has("Mood=Cnd")) and token.tag == "AUX":
            count, entry = 1, Sense("hedge")
        elif (
            form in words.lists["too"] and tokens[at + 1 :] and tokens[at + 1].tag in {"ADJ", "ADV"}
        ):
            count, entry = 1, Sense("quantifier", {"too"})
        elif at and form in words.lists["aforesaid"] and tokens[at - 1].tag in {"DET", "ADP"}:
            count, entry = 1, Sense("free", {"formula"})
        elif entry and entry.kind == "condition" and count == 1 and token.tag == "PRON":
            count, entry = 1, Sense("free")  # the "se" of "se l'è comprata"
        elif not at and form in words.lists["supposing"] and not sentence.text.endswith("?"):
            count, entry = 1, Sense("condition", {"if"})
        elif at and entry and "after" in entry.groups and _is_a_verbs_adverb(tokens[at:]):
            entry = Sense("quantifier", {"weak"})
        elif entry and "as" in entry.groups and _opens_a_clause(token):
            entry = Sense("link", entry.groups)
        elif entry is None:
            grammar = words.grammar(form)
            if grammar == "determiner" and token.tag == "PRON" and not token.has("Poss=Yes"):
                grammar = "pronoun"  # "paid her"
            is_mark = not any(map(str.isalnum, form))
            count, entry = 1, Sense(grammar or ("mark" if is_mark else "word"))
        yield tokens[at : at + count], entry
        at += count


def _is_a_verbs_adverb(tokens: list[Token]) -> bool:
    """As in "once flew" and "has since moved", which put nothing in order."""
    return [token.tag for token in tokens[:2]] == ["ADV", "VERB"]


def _opens_a_clause(token: Token) -> bool:
    """As in "as the door was shut", and not in "as a weaver"."""
    return bool(token.rel == "mark" and token.head and token.head.subject and token.head.finite)


def _is_nobodys(hearsay: list[Token], words: Vocabulary) -> bool:
    """ "Tradition has it" is a doubt, where "claimed that" and "he heard" are someone's word."""
    says = any(token.lemma.lower() in words.lists["saying"] for token in hearsay)
    return not says and any(token.tag == "NOUN" for token in hearsay)


def _cues(sentence: ParsedSentence) -> Iterator[tuple[str, re.Match[str]]]:
    for name in ("hearsay", "hedge", "unknown"):
        yield from ((name, match) for match in sentence.cues(name))


def _look_up(term: Term, words: Vocabulary, allowed: Licensed) -> None:
    language, token = words.language, term.token
    titles, term.solid = table(language, "titles"), term.form.replace("-", "")
    if term.kind == "name" and (
        term.form.rstrip(".") in titles or term.form in words.lists["title"]
    ):
        term.kind, term.groups = "word", frozenset()
    if term.kind == "name":
        name = term.sentence.name_at(token)
        known = (allowed.genders[actor] for actor in term.groups if actor in allowed.genders)
        term.gender = next(known, name.gender if name else "")
        term.stems = frozenset([term.form])
        return
    guessed = [token.lemma.lower()] if language.knows(token.lemma) else []
    lemmas = {term.form, language.lemma(words.bare(term.form)).lower(), *guessed}
    if token.tag != "NOUN" or not language.drops_subjects:  # or "porto" would mean "portare"
        lemmas |= set(filter(language.knows, language.grammar.infinitives(term.form)))
    term.lemmas, term.stems = frozenset(lemmas), frozenset(map(language.stem, lemmas))
    term.gender = titles.get(
        term.form.rstrip("."), titles.get(language.lemma(term.form), "")
    ).removeprefix("any")
    if (spelled := numbers.whole(term.form, language)) and term.form[-1].isalpha():
        term.stems |= {f"ordinal {spelled}"}
    term.groups = frozenset(g for stem in term.stems for g in words.synonyms.get(stem, ()))
    for lemma in lemmas:
        term.meaning |= meaning(lemma, language)


def _read_phrasals(terms: list[Term], words: Vocabulary) -> None:
    language = words.language
    for at, first in enumerate(terms):
        for size in (2, 3):
            run = terms[at : at + size]
            if len(run) < size or first.kind not in {"word", "helper", "preposition"}:
                break
            rest = " ".join(term.form for term in run[1:])
            stems = " ".join(language.stem(term.form) for term in run)
            found = Meaning()
            for lemma in first.lemmas or {language.lemma(first.form)}:
                found |= meaning(f"{lemma} {rest}", language)
            for term in run if found.senses or stems in words.synonyms else ():
                term.phrasal |= found
                if term.kind == "word":
                    term.groups |= words.synonyms.get(stems, set())


def _acts(term: Term, before: Term | None) -> bool:
    """The tagger misses many a past tense, and takes many a noun for a verb."""
    if before and (before.kind == "determiner" or before.token.has("PronType=Art")):
        return False
    if before and before.is_a("possessive") and not term.token.has("VerbForm=Part"):
        return False
    after = term.sentence.tokens[term.token.index + 1 :][:1]
    if before and before.kind == "number" and any(token.tag == "NOUN" for token in after):
        return False  # "23 cracked handles"
    after_subject = before is not None and before.kind in _BEFORE_A_VERB
    language = term.sentence.language
    pasts = (
        language.grammar.past(lemma, plural)
        for lemma in (term.lemmas | _verbs_behind(term)) - {term.form}
        for plural in (False, True)
    )
    looks_past = language.cue("past_form").fullmatch(term.form) or term.form in pasts
    after_a_noun = before is not None and before.token.tag == "NOUN" and term.token.tag != "ADJ"
    reports = before is None and term.is_a("saying")
    earlier = term.sentence.tokens[: term.token.index]
    trailing = before and before.form == "," and term.form.endswith("ing")
    if trailing and any(token.tag == "DET" for token in after):
        return True  # "…, flooding the cellar"
    goes_on = before and before.kind == "and" and earlier[1:] and earlier[-2].tag != "ADJ"
    if not before and term.token.tag in {"VERB", "AUX"} and term.token.has("VerbForm=Part"):
        return True
    if vocabulary(language).bare(term.form) != term.form:
        return True
    by = any(token.lower in language.words("agent_markers") for token in after)
    participle = term.token.has("VerbForm=Part") or (by and _verbs_behind(term))
    if before and before.is_a("passive") and participle:
        return True
    if looks_past and (
        after_subject or after_a_noun or reports or goes_on or term.token.tag == "VERB"
    ):
        return True
    known = meaning(language.lemma(term.form), language).parts_of_speech
    helped = before is not None and before.kind in {"helper", "modal"}
    return term.token.tag == "VERB" and (helped or "v" in known or "n" not in known)
