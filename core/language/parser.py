"""Tag and parse a sentence's tokens with the language's UDPipe model."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from sys import intern

from pydantic import TypeAdapter

from . import parses, workers
from .lexicon import Language
from .names import table
from .syntax import Token

_PLAIN_MARKS = str.maketrans("’‘“”«»–—", '\'\'""""--')
_TAGS = TypeAdapter(list[tuple[str, str, str]])
_ARCS = TypeAdapter(list[tuple[int, str]])


def _model(language: Language) -> Path:
    return language.folder / "parser.udpipe"


def warm_up(language: Language) -> None:
    """The parser takes most of a second to load, and the dictionary can load beside it."""
    workers.start(_model(language))
    language.knows("a")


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
    model, forms = _model(language), [_shown(t, language) for t in tokens]
    tagged = parses.answer(model, "tag", forms, partial(_read_tags, len(tokens)))
    for token, (lemma, tag, feats) in zip(tokens, tagged, strict=True):
        token.lemma, token.tag, token.feats = lemma.lower(), intern(tag), intern(feats)
    _correct_tags(tokens, language)
    rows = [(f, row[0], t.tag, t.feats) for f, row, t in zip(forms, tagged, tokens, strict=True)]
    arcs = parses.answer(model, "attach", rows, partial(_read_tree, len(tokens)))
    for token, (head, rel) in zip(tokens, _with_appositions(tokens, arcs), strict=True):
        token.rel = intern(rel)
        if token.date or token.quantity:
            token.tag, token.lemma = "NUM", token.lower
        elif token.tag in {"VERB", "NOUN"} and not language.knows(token.lemma):
            token.lemma = language.lemma(token.lower).lower()
        if head:
            token.head = tokens[head - 1]
            token.head.children.append(token)


def _read_tags(size: int, answer: bytes) -> list[tuple[str, str, str]]:
    if len(tagged := _TAGS.validate_json(answer)) != size:
        raise ValueError("not one tag for each word")
    return tagged


def _read_tree(size: int, answer: bytes) -> list[tuple[int, str]]:
    """A cycle, in a cache that came with a stranger's project, would hang whatever walks it."""
    arcs, children, reached = _ARCS.validate_json(answer), defaultdict(list), [0]
    for word, (head, _) in enumerate(arcs, 1):
        children[head].append(word)
    for word in reached:
        reached += children[word]
    if not len(arcs) == len(reached) - 1 == size:
        raise ValueError("not a tree of the words")
    return arcs


def _with_appositions(tokens: list[Token], arcs: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """In "imparò da un frate, padre Gelasio", the name is the friar's, and no late subject."""
    mended = list(arcs)
    for at in range(3, len(tokens)):
        (head, rel), (article, noun, comma) = arcs[at], tokens[at - 3 : at]
        is_late = rel == "nsubj" and head < at - 1
        names_it = article.has("Definite=Ind") and noun.tag == "NOUN" and comma.text == ","
        if is_late and names_it and arcs[at - 2][0] == head:
            mended[at] = at - 1, "appos"
    return mended


def _correct_tags(tokens: list[Token], language: Language) -> None:
    """Overrule the tagger where spelling or the dictionary knows better."""
    titles = table(language, "titles")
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
