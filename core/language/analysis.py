"""The one analysis of a sentence that every agent uses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from . import segment
from .dates import DateMention, find_dates
from .lexicon import Language
from .names import Name, find_names
from .parser import parse
from .quantities import Quantity, find_quantities
from .quotation import QUOTED
from .syntax import CONTENT_TAGS, Token
from .workers import in_parallel

SUBORDINATE = {"advcl", "acl", "acl:relcl", "ccomp", "csubj", "xcomp"}


@dataclass(slots=True)
class Predication:
    """Who did what to whom. A passive is turned round, and a shared subject is filled in."""

    verb: Token
    agent: Token | None
    patient: Token | None
    negated: bool


@dataclass(slots=True)
class ParsedSentence:
    """Shared through a cache: treat it and its tokens as read-only."""

    text: str
    language: Language
    tokens: list[Token]
    dates: list[DateMention]
    quantities: list[Quantity]
    names: list[Name]
    _cues: dict[str, tuple[re.Match[str], ...]] = field(
        default_factory=dict, repr=False, compare=False
    )
    _quoted: tuple[segment.Span, ...] | None = field(default=None, repr=False, compare=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Without the cues found so far, since a match cannot be pickled."""
        own = self.text, self.language, self.tokens, self.dates, self.quantities, self.names
        return ParsedSentence, own

    @property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head is None)

    @property
    def content(self) -> list[Token]:
        """The words that carry meaning, dates and numbers aside."""
        empty = self.language.words("function_words")
        return [
            token
            for token in self.tokens
            if token.text[0].isalpha()
            and not (token.date or token.quantity or token.lower in empty)
            and (token.tag in CONTENT_TAGS or len(token.text) > 3)
        ]

    @property
    def clauses(self) -> list[Predication]:
        return [
            self._clause(token)
            for token in self.tokens
            if token.tag == "VERB" or token.child("cop") or token.head is None
        ]

    def cues(self, name: str) -> list[re.Match[str]]:
        """Matches of a list in cues.yaml: hedge, hearsay, opinion, unknown, negation, cause..."""
        if name not in self._cues:
            self._cues[name] = tuple(
                match
                for match in self.language.cue(name).finditer(self.text)
                # The month of May is no hedge.
                if not any(d.start <= match.start() and match.end() <= d.end for d in self.dates)
            )
        return list(self._cues[name])

    def is_quoted(self, at: int) -> bool:
        """Whether an offset lies between quotation marks."""
        if self._quoted is None:
            self._quoted = tuple(match.span() for match in QUOTED.finditer(self.text))
        return bool(self._quoted) and any(start <= at < end for start, end in self._quoted)

    def name_at(self, token: Token) -> Name | None:
        return next((name for name in self.names if token in name.tokens), None)

    def token_of(self, date: DateMention) -> Token:
        return next(token for token in self.tokens if token.date is date)

    def _clause(self, verb: Token) -> Predication:
        owner = verb
        while not owner.subject and owner.head and owner.rel in {"conj", "xcomp"}:
            owner = owner.head
        subject = owner.subject
        if owner.rel.startswith("acl") and (subject is None or subject.has("PronType=Rel")):
            subject = owner.head
        negation = self.language.cue("negation")
        near = [c for t in (verb, subject, verb.child("obj")) if t for c in t.children]
        negated = any(negation.fullmatch(t.lower) for t in [*near, *filter(None, [subject])])
        bare_participle = verb.has("VerbForm=Part", "Tense=Past") and not verb.child("aux", "obj")
        if verb.is_passive or (bare_participle and (verb.rel == "acl" or owner.is_passive)):
            return Predication(verb, self._agent(verb), subject, negated)
        return Predication(verb, subject, verb.child("obj"), negated)

    def _agent(self, verb: Token) -> Token | None:
        markers = self.language.words("agent_markers")
        for child in verb.children:
            case = child.child("case")
            if case and case.lower in markers and child.rel.startswith("obl") and not child.date:
                return child
        return None


@lru_cache(maxsize=131_072)
def analyse(text: str, language: Language) -> ParsedSentence:
    """Analyse one sentence, which must hold at least one visible character."""
    dates = find_dates(text, language)
    edges = [0, *(edge for date in dates for edge in (date.start, date.end)), len(text)]
    tokens = [Token(0, d.start, d.end, text[d.start : d.end], date=d) for d in dates]
    quantities: list[Quantity] = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        words = segment.words(text, language, start, end)
        found = find_quantities(text, words, language)
        quantities += found
        tokens += [Token(0, q.start, q.end, text[q.start : q.end], quantity=q) for q in found]
        tokens += [
            Token(0, a, b, text[a:b])
            for a, b in words
            if not any(q.start <= a < q.end for q in found)
        ]
    tokens.sort(key=lambda token: token.start)
    for index, token in enumerate(tokens):
        token.index = index
    parse(tokens, language)
    for token in tokens:
        if token.quantity:
            _attach(token, token.quantity, tokens, language)
    return ParsedSentence(text, language, tokens, dates, quantities, find_names(tokens, language))


def analyse_ahead(sentences: Iterable[str], language: Language) -> None:
    """Use several cores for what `analyse` is about to be asked."""
    for _ in in_parallel(lambda text: analyse(text, language), list(dict.fromkeys(sentences))):
        pass


def _attach(token: Token, quantity: Quantity, tokens: list[Token], language: Language) -> None:
    """Find the noun a number counts: the last of the nouns that follow it."""
    before = tokens[token.index - 1] if token.index else None
    if before and not quantity.unit and before.lower in language.words("labels"):
        quantity.label = True
        return
    for following in tokens[token.index + 1 : token.index + 5]:
        if following.tag in {"NOUN", "PROPN"}:
            quantity.noun = following.index
            if following.has("Number=Plur") or quantity.unit:
                return
        elif following.tag != "ADJ" or quantity.noun is not None:
            break
    if quantity.noun is None and token.head and token.rel == "nummod":
        quantity.noun = token.head.index
