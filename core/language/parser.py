"""Tag and parse a sentence's tokens with the language's UDPipe model."""

from functools import cache
from typing import Any

import ufal.udpipe

from ..errors import CalamoError
from .lexicon import Language, listed
from .syntax import Token

udpipe: Any = ufal.udpipe  # a compiled module, with no type information
_PLAIN_MARKS = str.maketrans("’‘“”«»–—", '\'\'""""--')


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
    words = [sentence.words[index + 1] for index in range(len(tokens))]
    for token, word in zip(tokens, words, strict=True):
        token.tag, token.feats, token.lemma = word.upostag, word.feats, word.lemma.lower()
    _correct_tags(tokens, language)
    for token, word in zip(tokens, words, strict=True):
        word.upostag, word.feats = token.tag, token.feats
    model.parse(sentence, model.DEFAULT)
    for token, word in zip(tokens, words, strict=True):
        token.rel = word.deprel
        if token.date or token.quantity:
            token.tag, token.lemma = "NUM", token.lower
        elif token.tag in {"VERB", "NOUN"} and not language.knows(token.lemma):
            token.lemma = language.lemma(token.lower).lower()
        if word.head > 0:
            token.head = head = tokens[word.head - 1]
            head.children.append(token)


def _correct_tags(tokens: list[Token], language: Language) -> None:
    """Overrule the tagger where spelling or the dictionary knows better."""
    titles = _titles(language)
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if not token.text.isalpha() or token.date or token.quantity:
            continue
        if token.lower in language.words("function_words"):
            continue
        if token.lower in titles and after and after.text.istitle() and token.text.islower():
            token.tag, token.feats = "NOUN", "Number=Sing"
        elif before and token.text.istitle() and before.text[0].isalnum():
            if token.tag not in {"NOUN", "PROPN", "ADJ"}:
                token.tag, token.feats = "PROPN", "_"
        elif token.tag != "AUX":
            _correct_verb(token, before, language)
    first, later = tokens[0], tokens[2:]
    if (
        first.has("Mood=Imp")
        and later
        and tokens[1].tag == "ADP"
        and any(t.has("Tense=Past", "VerbForm=Fin") for t in later)
    ):
        first.tag, first.feats = "NOUN", "Number=Sing"  # "Work on the pier began"
    if not any(token.has("VerbForm=Fin") for token in tokens):
        _find_the_present_tense(tokens, language)
        _find_the_past_tense(tokens)


@cache
def _titles(language: Language) -> set[str]:
    return {
        title for titles in language.data("names")["titles"].values() for title in listed(titles)
    }


def _correct_verb(token: Token, before: Token | None, language: Language) -> None:
    lemma = language.lemma(token.lower)
    if not (found := language.grammar.finite(token.lower, lemma)):
        return
    features, sure = found
    tense = next(feature for feature in features.split("|") if feature.startswith("Tense"))
    if token.has("VerbForm=Fin", "Mood=Ind", tense) and not (sure and language.drops_subjects):
        token.lemma = lemma
    elif (
        sure
        or before is None
        or before.tag in {"NOUN", "PROPN"}
        or (before.text.istitle() and before.index)
    ):
        token.tag, token.feats, token.lemma = "VERB", features, lemma


def _find_the_past_tense(tokens: list[Token]) -> None:
    """In "the old mill caught fire", with no other verb, the participle is the past tense."""
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
        participle = token.has("VerbForm=Part", "Tense=Past") and not token.has("Gender")
        opened = any(t.tag in {"DET", "NUM", "PROPN", "PRON"} for t in tokens[: token.index])
        closed = after is not None and after.lower in {",", "by"}
        if participle and opened and not closed and before.tag in {"NOUN", "PROPN", "PRON", "ADV"}:
            token.feats = "Mood=Ind|Person=3|Tense=Past|VerbForm=Fin"
            return


def _find_the_present_tense(tokens: list[Token], language: Language) -> None:
    """In "la grandine guasta le vigne", with no other verb, the adjective is one."""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if before.tag in {"NOUN", "PROPN"} and after.tag == "DET":
            for lemma in filter(language.knows, language.grammar.infinitives(token.lower)):
                if found := language.grammar.finite(token.lower, lemma):
                    token.tag, token.feats, token.lemma = "VERB", found[0], lemma
                    return
