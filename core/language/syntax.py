"""Tokens, tagged and parsed into a Universal Dependencies tree."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ufal import udpipe

from ..errors import CalamoError
from .dates import DateMention
from .lexicon import Language
from .quantities import Quantity

CONTENT_TAGS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"}
_PLAIN_MARKS = str.maketrans("’‘“”«»–—", '\'\'""""--')


@dataclass(eq=False, slots=True)
class Token:
    """A word. A whole date or number is one token, which spares the parser its commonest slips."""

    index: int
    start: int
    end: int
    text: str
    date: DateMention | None = None
    quantity: Quantity | None = None
    lemma: str = ""
    tag: str = ""
    feats: str = ""
    rel: str = ""
    head: "Token | None" = field(default=None, repr=False)
    children: "list[Token]" = field(default_factory=list, repr=False)

    @property
    def lower(self) -> str:
        return self.text.lower().replace("’", "'")

    def has(self, *features: str) -> bool:
        return all(feature in self.feats for feature in features)

    def child(self, *rels: str) -> "Token | None":
        return next((child for child in self.children if child.rel in rels), None)

    def subtree(self) -> "list[Token]":
        found = [self]
        for token in found:
            found += token.children
        return sorted(found, key=lambda token: token.index)

    @property
    def subject(self) -> "Token | None":
        return self.child("nsubj", "nsubj:pass", "csubj")

    @property
    def finite(self) -> "Token | None":
        """The word that carries the tense of the clause this token heads."""
        helpers = [c for c in self.children if c.rel in {"aux", "aux:pass", "cop"}]
        return next((t for t in [*helpers, self] if t.has("VerbForm=Fin")), None)

    @property
    def is_passive(self) -> bool:
        return self.child("aux:pass", "nsubj:pass", "obl:agent") is not None


@cache
def _model(language: Language) -> Any:
    path = language.folder / "parser.udpipe"
    if (model := udpipe.Model.load(str(path))) is None:
        raise CalamoError(f"{path}: the parser is missing or damaged. Reinstall Calamo.")
    return model


def _shown(token: Token, language: Language) -> str:
    """The form the parser sees: a familiar stand-in for a date or number."""
    stand_ins = language.data("words")["stand_ins"]
    if date := token.date:
        if date.offset is not None:
            return stand_ins["relative"]
        kind = "clock" if date.is_clock else "day" if date.day or date.weekday is not None else ""
        return stand_ins[kind or ("month" if date.month or date.season else "year")]
    if token.quantity:
        return "1" if token.quantity.value == 1 else "20"
    return token.text.translate(_PLAIN_MARKS)[:40]


def parse(tokens: list[Token], language: Language) -> None:
    """Fill in each token's lemma, tag, features and place in the tree."""
    sentence, model = udpipe.Sentence(), _model(language)
    for token in tokens:
        sentence.addWord(_shown(token, language))
    model.tag(sentence, model.DEFAULT)
    model.parse(sentence, model.DEFAULT)
    for token, word in zip(tokens, list(sentence.words)[1:], strict=True):
        token.tag, token.feats, token.rel = word.upostag, word.feats, word.deprel
        token.lemma = word.lemma.lower()
        if token.date or token.quantity:
            token.tag, token.lemma = "NUM", token.lower
        elif token.tag in {"VERB", "NOUN"} and not language.knows(token.lemma):
            token.lemma = language.lemma(token.lower).lower()
        if word.head > 0:
            token.head = tokens[word.head - 1]
            token.head.children.append(token)
