"""Put names in place of a witness's "I", "you" and "Dad"."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from ...language.analysis import ParsedSentence
from ...language.kin import KINDS, own_kin, sex_of
from ...language.names import given_names, table
from ...language.person import own_verbs, persons, says_you, start_of_verb
from ...language.phrasebook import phrase
from ...language.syntax import Token
from ...language.thesaurus import meaning
from ..materials import Actor
from ..passage import Edit, Passage
from ..revisable import Revisable
from .company import for_we
from .third_person import PersonChanges, shift_tense

LONGEST = 36  # tokens; a longer sentence in the first person is better quoted


def retell(passage: Revisable, dropped: list[Edit]) -> PersonChanges:
    sentence, told = passage.sentence, PersonChanges()
    _for_kin(passage, told)
    named_kin = [edit for edit in told.edits if edit.kind == "actor"]
    taken = dropped + told.edits
    tokens = [
        token
        for token in sentence.tokens
        if not sentence.is_quoted(token.start) and not (token.text.isupper() and token.text[1:])
        if not any(edit.start <= token.start < edit.end for edit in taken)
    ]
    _for_i(passage, tokens, told)
    for_we(passage, tokens, told)
    _for_you(passage, tokens, told)
    if told.keeps_its_person:  # half of it in the third person would be no sentence at all
        told.edits = named_kin
    return told


def is_unnamed_kin(actor: Actor, sentence: ParsedSentence) -> bool:
    return actor.name.lower() in table(sentence.language, "kin")


def _for_kin(passage: Passage, told: PersonChanges) -> None:
    """In a letter, an unknown "Dad" may be the father of whoever it is sent to."""
    sentence, writer = passage.sentence, passage.speaker
    addressed = passage.document.form in {"letter", "email"}
    spoken = sentence.tokens if passage.block.kind != "row" else []
    for kin in filter(None, (own_kin(token, sentence) for token in spoken)):
        first, noun = kin.tokens[0], kin.tokens[-1]
        actor = next((actor for name, actor in passage.cast if name.end == kin.end), None)
        is_owned = first.lower in sentence.language.words("own_owners")
        if actor and not is_unnamed_kin(actor, sentence):
            told.edits.append(Edit(first.start, noun.end, actor.name, "actor", actor.id))
        elif is_owned and "I" in persons(sentence.tokens[: first.index], sentence):
            continue  # "her father" will do, after her name
        elif writer and (is_owned or not addressed):
            told.edits += filter(None, [_relative(first, noun, sentence, writer)])
            sex = sex_of(table(sentence.language, "kin").get(noun.lower, ""))
            is_other = writer.attributes.get("gender", sex) != sex
            if is_other and not sentence.language.drops_subjects:
                told.is_prose &= not _would_capture(writer, first, passage)  # "Dad said she left"
        elif noun.text.istitle():
            told.is_prose, told.needs_credit = False, writer is not None
        else:
            told.needs_credit = True
    _for_elders(passage, told)


def _for_elders(passage: Passage, told: PersonChanges) -> None:
    """ "Uncle Fred" is nobody's uncle in the text. With no other name, the witness is cited."""
    sentence, language = passage.sentence, passage.sentence.language
    named = {name.start: (name, actor) for name, actor in passage.cast}
    for before, token in pairwise([None, *sentence.tokens]) if passage.block.kind != "row" else ():
        relation = token and table(language, "kin").get(token.lower, "")
        if not (token and relation) or sentence.is_quoted(token.start):
            continue
        is_elder = KINDS[relation] in {"grandparent", "uncle"}
        is_owned = before and (before.has("Poss=Yes") or before.lower == "'s")
        is_owned = is_owned and before and before.lower not in language.words("second_person")
        if is_owned or any(edit.start <= token.start < edit.end for edit in told.edits):
            continue
        name, actor = named.get(token.start, (None, None))
        if (
            name
            and actor
            and is_elder
            and actor.name.split()[0].lower() not in table(language, "kin")
        ):
            start = (
                before.start
                if before and before.has("Definite=Def") and before.tag == "DET"
                else name.start
            )
            told.edits.append(Edit(start, name.end, actor.name, "actor", actor.id))
        elif is_elder or token.lower in language.words("parents"):
            is_anyone = bool(before and before.has("Definite=Ind"))
            told.needs_credit |= token.text.istitle() or (language.drops_subjects and not is_anyone)


def _relative(first: Token, noun: Token, sentence: ParsedSentence, writer: Actor) -> Edit | None:
    """ "Ruth Penn's father", with the preposition before it if the language joins the two."""
    language = sentence.language
    kin = language.data("words")["kin"].get(noun.lower)
    if not (kin := kin or (not language.drops_subjects and table(language, "kin").get(noun.lower))):
        return None
    text = language.grammar.tidy(phrase("relative", language, name=writer.name, kin=kin))
    before = sentence.tokens[max(0, first.index - 1)]
    if (joined := language.grammar.tidy(apart := f"{before.lower} {text}")) != apart:
        first, text = before, joined
    return replace(_as(writer, first.start, noun.end, "pronoun"), text=text)


def _for_i(passage: Passage, tokens: list[Token], told: PersonChanges) -> None:
    """The writer's name for the first "I" or "my", and pronouns after it."""
    sentence, language = passage.sentence, passage.sentence.language
    verbs, own = own_verbs(sentence), language.words("first_person")
    marks = [t for t in tokens if (t.lower in own and not sentence.name_at(t)) or t in verbs]
    for token in [token for token in marks if _only_softens(token, sentence)]:
        told.edits.append(Edit(token.start, token.end + 1, ""))
        told.needs_credit = True
        marks.remove(token)
    # In a table, a word such as "arrivo" is more often a noun than a verb.
    is_weak = all(t in verbs and meaning(t.lower, language).senses for t in marks)
    if not marks or (is_weak and passage.block.kind == "row"):
        return
    if not (writer := _writer(passage)) or _would_capture(writer, marks[0], passage):
        told.give_up()
        return
    told.is_prose &= bool(writer.id) and len(sentence.tokens) <= LONGEST
    if language.drops_subjects:
        _for_verbs(marks, writer, sentence, told)
    shift_tense(passage, [token for token in marks if token.text == "I"], told)
    first, pronouns = marks[0], language.data("words")["own_pronouns"]
    pronouns = pronouns.get(writer.attributes.get("gender"), pronouns.get("any", {}))
    for token in (token for token in marks if token not in verbs):
        is_subject = language.drops_subjects and token.lower in language.words("own_nouns")
        has_a_rival = token.lower != "myself" and _has_a_rival(first, token, passage, writer)
        clings = token.lower in language.words("before_verb")
        follows = token is not first and not has_a_rival
        is_reflexive = any(verb.index == token.index + 1 for verb in verbs)  # "mi sposai"
        if token.lower in pronouns and (is_reflexive if clings else follows):
            told.put(token, pronouns[token.lower])
        elif named := _named(token, sentence, writer):
            told.edits += [named, *spelt_out(token, sentence)]
            told.is_prose &= token is first or is_subject
        else:
            told.give_up()


def _writer(passage: Passage) -> Actor | None:
    """Not a transcript's "Resident". A source cited by a bare name says "I" of that name."""
    language, label, speaker = passage.sentence.language, passage.source.label, passage.speaker
    if speaker is None:
        return Actor(id="", name=label, type="person", variants=[]) if label.istitle() else None
    is_a_role = language.is_common(speaker.name) and speaker.name.lower() not in given_names(
        language
    )
    return None if passage.block.speaker and is_a_role else speaker


def _for_verbs(
    marks: list[Token], writer: Actor, sentence: ParsedSentence, told: PersonChanges
) -> None:
    """Each in the third person, and the writer's name before the first if no "io" gives a place."""
    words, verbs = sentence.language.words, own_verbs(sentence)
    told.edits += [Edit(verb.start, verb.end, third) for verb, third in verbs.items()]
    said = next((token for token in marks if token.lower in words("own_nouns")), None)
    first = next(iter(verbs), None)
    # After its verb, as in "ho chiamato io", a name could be taken for the object.
    if not all(verbs.values()) or (said and not (first and said.index < first.index)):
        told.give_up()
    elif first and not said and marks[0].start >= (at := start_of_verb(sentence, first)):
        told.edits.append(_as(writer, at, at))
        before = [token for token in sentence.tokens if token.end <= at][-1:]
        if any(sentence.name_at(t) or t.lower in table(sentence.language, "kin") for t in before):
            told.give_up()  # "il nonno non l'ho visto" is not of "il nonno Ada"


def _would_capture(writer: Actor, first: Token, passage: Passage) -> bool:
    """ "I kept her letters" is not "Ann kept her letters"."""
    sentence, words = passage.sentence, passage.sentence.language.words
    kinds = {"m": ["masculine"], "f": ["feminine"]}.get(writer.attributes.get("gender", ""))
    alike = words("possessive").union(*map(words, kinds or ["masculine", "feminine"]))
    replaced = {edit.start for edit in passage.wording.edits if edit.end > edit.start}
    owners = (
        token
        for token, after in pairwise(sentence.tokens[first.index :])
        if token.lower in alike
        if token.has("Poss=Yes") or token.rel.startswith("nsubj") or after.tag in {"NOUN", "ADJ"}
    )
    return any(not (t.start in replaced or sentence.is_quoted(t.start)) for t in owners)


def _as(writer: Actor, start: int, end: int, kind: Literal["actor", "pronoun"] = "actor") -> Edit:
    return Edit(start, end, writer.name, kind if writer.id else "slot", writer.id or None)


def _only_softens(token: Token, sentence: ParsedSentence) -> bool:
    """The "mi" of "mi pare che", which is a doubt without it too."""
    hedge, text = sentence.language.cue("hedge"), sentence.text
    clings = token.lower in sentence.language.words("before_verb")
    return clings and all(hedge.match(text, at) for at in (token.start, token.end + 1))


def spelt_out(token: Token, sentence: ParsedSentence) -> list[Edit]:
    """A name takes no "'d"."""
    short, *rest = sentence.tokens[token.index + 1 :] or [token]
    if short.lower != "'d":
        return []
    verb = next((t for t in rest if t.tag in {"VERB", "AUX"}), short)
    return [Edit(short.start, short.end, " would" if verb.lower == verb.lemma else " had")]


def _named(token: Token, sentence: ParsedSentence, writer: Actor) -> Edit | None:
    language = sentence.language
    if token.lower in language.words("own_nouns"):
        return _as(writer, token.start, token.end)
    if token.lower not in language.words("own_owners"):
        return None
    if not language.drops_subjects:
        owner = phrase("possessive", language, name=writer.name)
        return replace(_as(writer, token.start, token.end, "pronoun"), text=owner)
    # The owner follows the noun here, which only a word for a relative lets us place.
    noun, *after = sentence.tokens[token.index + 1 : token.index + 3] or [token]
    has_article = token.index and sentence.tokens[token.index - 1].tag == "DET"
    if has_article or any(t.tag in {"ADJ", "PROPN"} for t in after):
        return None
    return _relative(token, noun, sentence, writer)


def _has_a_rival(first: Token, token: Token, passage: Passage, writer: Actor) -> bool:
    """Someone else whom a third person at `token` could be taken for."""
    sentence, language = passage.sentence, passage.sentence.language
    between = sentence.tokens[first.index + 1 : token.index]
    if language.drops_subjects:
        return any(t.has("VerbForm=Fin", "Person=3", "Number=Sing") for t in between)
    other = {"m": "f", "f": "m"}.get(writer.attributes.get("gender", ""))
    alike = language.words("feminine" if other == "m" else "masculine")
    someone = (t for t in between if t.lower in language.words("person_nouns"))
    genders = [table(language, "titles").get(t.lower) for t in someone]
    genders += [
        name.gender
        for name in sentence.names
        if name.kind in {"person", ""} and name.tokens[0] in between
    ]
    return any(t.lower in alike for t in sentence.tokens) or any(g != other for g in genders)


def _for_you(passage: Passage, tokens: list[Token], told: PersonChanges) -> None:
    """ "Your father" is the addressee's, and a firm's "your laboratory" just "the laboratory"."""
    sentence, language = passage.sentence, passage.sentence.language
    for token in tokens:
        if token.lower not in language.words("second_person") and not says_you(token, sentence):
            continue
        after = sentence.tokens[min(token.index + 1, len(sentence.tokens) - 1)]
        if language.drops_subjects or not token.has("Poss=Yes"):
            told.give_up()
        elif sentence.name_at(after):
            told.put(token, "")
        elif passage.wording.body:
            told.put(token, language.data("words")["old_article"])
        elif reader := _addressee(passage):
            told.put(token, phrase("possessive", language, name=reader))
        else:
            told.give_up()


def _addressee(passage: Passage) -> str:
    """Whom the one greeting of a letter names."""
    document = passage.document
    greetings = [document.line(b) for b in document.blocks[:12] if b.reason == "greeting"]
    named = re.search(r"(?<= )[A-Z][\w.' -]*\w", greetings[0]) if len(greetings) == 1 else None
    if not named:
        return ""
    language, before = passage.sentence.language, greetings[0][: named.start()].lower().split()
    is_a_place = before[-1] in language.words("function_words")  # "Greetings from Hull"
    return "" if is_a_place or language.is_common(named[0].split()[-1]) else named[0]
