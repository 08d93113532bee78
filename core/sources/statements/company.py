"""Put a witness's "we" in the third person.

It is given a name where the words leave no choice. Anywhere else it becomes "they", on the
witness's word: "Ann and the others" would be a guess, and a false one of a couple.
"""

from ...language.analysis import ParsedSentence
from ...language.concepts import concepts, of_tokens
from ...language.person import is_to_us, says_we, start_of_verb
from ...language.phrasebook import phrase, series
from ...language.syntax import Token
from ..materials import Actor
from ..passage import Edit, Passage
from ..revisable import Revisable
from .third_person import PersonChanges, shift_tense


def for_we(passage: Revisable, tokens: list[Token], told: PersonChanges) -> None:
    sentence, language = passage.sentence, passage.sentence.language
    marks = [
        token
        for token in tokens
        if (token.lower in language.words("first_plural") and not sentence.name_at(token))
        or says_we(token, sentence)
        or is_to_us(token, sentence)
    ]
    if any(language.cue("to_ourselves").fullmatch(token.lower) for token in tokens):
        told.give_up()
    if not marks:
        return
    if passage.wording.body and not language.drops_subjects:
        _for_a_body(passage, passage.wording.body, marks, told)
        return
    name = _as_a_couple(passage, marks[0])
    told.edits += filter(None, [name])
    told.needs_credit |= name is None
    others = (t for t in tokens if t.lower in language.words("plural"))
    if any(others):
        told.give_up()  # two of "they" could not be told apart
    for token in marks:
        if (third := _third(token, sentence)) is None:
            told.give_up()
        else:
            told.put(token, third)


def _third(token: Token, sentence: ParsedSentence) -> str | None:
    """None for "noi" and a "ci" that is no reflexive: "da loro" would leave the witness out."""
    language, data = sentence.language, sentence.language.data("words")
    if says_we(token, sentence):
        lemma = language.lemma(token.lower)
        return language.grammar.third_plural(token.lower, lemma, language.knows)
    is_reflexive = any(says_we(verb, sentence) for verb in sentence.tokens[token.index :][:2])
    return data["themselves" if is_reflexive else "their_words"].get(token.lower)


def _as_a_couple(passage: Revisable, first: Token) -> Edit | None:
    """ "We were married" is said of the writer and the one spouse that the sources give."""
    sentence, language, writer = passage.sentence, passage.sentence.language, passage.speaker
    wed = of_tokens(sentence).get(sentence.root) in concepts(language).marriage
    if not (writer and passage.naming.spouse and wed and sentence.root.tag != "NOUN"):
        return None
    if sentence.root.child("obj") and sentence.root.child("obj") is not first:
        return None
    couple = (writer, passage.naming.spouse)
    names = series([actor.name_at(passage.chunk.moment) for actor in couple], language)
    passage.involve(*(actor.id for actor in couple))
    if first is sentence.root.subject:
        return Edit(first.start, first.end, names)
    at = start_of_verb(sentence, first)
    return Edit(at, at, names) if language.drops_subjects and not sentence.root.subject else None


def _for_a_body(passage: Passage, body: Actor, marks: list[Token], told: PersonChanges) -> None:
    sentence, language = passage.sentence, passage.sentence.language
    short = min((variant for variant in body.variants if body.name.startswith(variant)), key=len)
    kind = body.name.split()[-1].lower()
    if kind in language.words("bodies") and len(short.split()) > 2:
        short = language.grammar.definite(kind)
    its = language.data("words")["its_words"]
    for token in marks:
        if token.lower not in its:
            told.give_up()
            continue
        name = phrase("possessive", language, name=short) if token.has("Poss=Yes") else short
        told.put(token, name if token is marks[0] else its[token.lower])
        if token.rel.startswith("nsubj"):
            shift_tense(passage, [token], told)
            after = sentence.tokens[min(token.index + 1, len(sentence.tokens) - 1)]
            if after.lower in {"were", "are"}:
                told.edits.insert(0, Edit(after.start, after.end, "was"))


def body_behind(passage: Passage, actors: list[Actor]) -> Actor | None:
    """The organisation on the first line of a source, which is its letterhead or its title."""
    document = passage.document
    first_line = document.text.lstrip().partition("\n")[0].strip(" #*").lower()
    bodies = (actor for actor in actors if actor.type in {"organization", "institution"})
    named = (a for a in bodies if any(first_line.startswith(v.lower()) for v in a.variants))
    return next(named, None) if document.form in {"letter", "prose"} else None
