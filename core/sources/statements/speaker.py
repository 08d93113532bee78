"""Put names in place of a witness's "I", "we", "you" and "Dad"."""

import re
from dataclasses import dataclass, field

from ...language.analysis import ParsedSentence
from ...language.kin import own_kin
from ...language.names import table
from ...language.phrasebook import phrase
from ...language.syntax import Token
from ...language.thesaurus import meaning
from ..materials import Actor
from ..passage import Edit, Passage
from .person import is_to_us, own_verbs, persons, start_of_verb
from .terse_lines import in_the_past

LONGEST = 36  # tokens; a longer sentence in the first person is better quoted


@dataclass
class Retelling:
    """Attributes:
    is_prose: A narrator could say the result. If not, it is only a note for a model to retell.
    needs_credit: It keeps a "they" or a "me" that makes sense only as the witness's word.
    """

    edits: list[Edit] = field(default_factory=list)
    is_prose: bool = True
    needs_credit: bool = False

    def put(self, token: Token, text: str) -> None:
        self.edits.append(Edit(token.start, token.end, text))

    def give_up(self) -> None:
        self.is_prose, self.needs_credit = False, True


def retell(passage: Passage, dropped: list[Edit]) -> Retelling:
    sentence, told = passage.sentence, Retelling()
    _for_kin(passage, told)
    taken = dropped + told.edits
    tokens = [
        token
        for token in sentence.tokens
        if not sentence.is_quoted(token.start) and not (token.text.isupper() and token.text[1:])
        if not any(edit.start <= token.start < edit.end for edit in taken)
    ]
    _for_i(passage, tokens, told)
    _for_we(passage, tokens, told)
    _for_you(passage, tokens, told)
    return told


def is_unnamed_kin(actor: Actor, sentence: ParsedSentence) -> bool:
    return actor.name.lower() in table(sentence.language, "kin")


def _for_kin(passage: Passage, told: Retelling) -> None:
    """In a letter, an unknown "Dad" may be the father of whoever it is sent to."""
    sentence, writer = passage.sentence, passage.speaker
    addressed = passage.document.form in {"letter", "email"}
    spoken = sentence.tokens if passage.block.kind != "row" else []
    for kin in filter(None, (own_kin(token, sentence) for token in spoken)):
        first, noun = kin.tokens[0], kin.tokens[-1]
        actor = next((actor for name, actor in passage.cast if name.end == kin.end), None)
        is_owned = first.lower in sentence.language.words("own_owners")
        glosses = any(a is actor and name.end < first.start for name, a in passage.cast)
        if actor and not (is_unnamed_kin(actor, sentence) or (glosses and is_owned)):
            told.edits.append(Edit(first.start, noun.end, actor.name, "actor", actor.id))
        elif is_owned and "I" in persons(sentence.tokens[: first.index], sentence):
            continue  # "her father" will do, after her name
        elif writer and (is_owned or not addressed):
            told.edits += filter(None, [_relative(first, noun, sentence, writer)])
        elif noun.text.istitle():
            told.is_prose = False


def _relative(first: Token, noun: Token, sentence: ParsedSentence, writer: Actor) -> Edit | None:
    """ "Ruth Penn's father", with the preposition before it if the language joins the two."""
    language = sentence.language
    kin = language.data("words")["kin"].get(noun.lower)
    if not (kin := kin or (not language.drops_subjects and table(language, "kin").get(noun.lower))):
        return None
    text = phrase("relative", language, name=writer.name, kin=kin)
    before = sentence.tokens[max(0, first.index - 1)]
    if (joined := language.grammar.tidy(apart := f"{before.lower} {text}")) != apart:
        first, text = before, joined
    return Edit(first.start, noun.end, text, "pronoun", writer.id)


def _for_i(passage: Passage, tokens: list[Token], told: Retelling) -> None:
    """The writer's name for the first "I" or "my", and pronouns after it."""
    sentence, writer, language = passage.sentence, passage.speaker, passage.sentence.language
    verbs = {
        v: third for v, third in own_verbs(sentence).items() if not v.has("Person=1", "Number=Plur")
    }
    own = language.words("first_person")
    marks = [t for t in tokens if (t.lower in own and not sentence.name_at(t)) or t in verbs]
    if not marks:
        return
    if writer is None:
        told.give_up()
        return
    told.is_prose &= len(sentence.tokens) <= LONGEST
    if not all(verbs.values()):
        told.give_up()
    told.edits += [Edit(verb.start, verb.end, third) for verb, third in verbs.items() if third]
    _shift_tense(passage, [token for token in marks if token.text == "I"], told)
    first, pronouns = marks[0], language.data("words")["own_pronouns"]
    pronouns = pronouns.get(writer.attributes.get("gender"), pronouns.get("any", {}))
    if first in verbs or _is_reflexive(first, verbs, sentence):
        at = start_of_verb(sentence, next(iter(verbs)))
        if not any(token.lower in language.words("own_nouns") for token in marks):
            told.edits.append(Edit(at, at, writer.name, "actor", writer.id))
    for token in marks:
        has_a_rival = token.lower != "myself" and _has_a_rival(first, token, passage, writer)
        told.is_prose &= not (has_a_rival and token is not first)
        clings = token.lower in language.words("before_verb")
        follows = token is not first and not has_a_rival
        if token in verbs:
            continue
        if token.lower in pronouns and (
            _is_reflexive(token, verbs, sentence) if clings else follows
        ):
            told.put(token, pronouns[token.lower])
        elif named := _named(token, sentence, writer):
            told.edits.append(named)
            told.is_prose &= token is first
        else:
            told.give_up()


def _shift_tense(passage: Passage, subjects: list[Token], told: Retelling) -> None:
    """ "I am sure" becomes "Ruth was sure". In a message only "I have done it" is a deed."""
    sentence = passage.sentence
    verbs = [
        next((t for t in sentence.tokens[subject.index + 1 :] if t.tag != "ADV"), subject)
        for subject in subjects
    ]
    looks_past = sentence.language.cue("past_form")
    present = [v for v in verbs if not (v.has("Tense=Past") or looks_past.fullmatch(v.lower))]
    if present:
        shifted = in_the_past(sentence, reported=True)
        told.edits += shifted or []
        done = all(verb.lemma == "have" and verb.tag == "AUX" for verb in present)
        in_passing = passage.chunk.phrasing.form == "message" and not done
        told.is_prose &= shifted is not None and not (in_passing or sentence.cues("future"))


def _is_reflexive(token: Token, verbs: dict[Token, str], sentence: ParsedSentence) -> bool:
    """As in "mi sposai"."""
    clings = token.lower in sentence.language.words("before_verb")
    return clings and any(verb.index == token.index + 1 for verb in verbs)


def _named(token: Token, sentence: ParsedSentence, writer: Actor) -> Edit | None:
    language = sentence.language
    if token.lower in language.words("own_nouns"):
        return Edit(token.start, token.end, writer.name, "actor", writer.id)
    if token.lower not in language.words("own_owners"):
        return None
    if not language.drops_subjects:
        owner = phrase("possessive", language, name=writer.name)
        return Edit(token.start, token.end, owner, "pronoun", writer.id)
    # The owner follows the noun here, which only a word for a relative lets us place.
    noun, *after = sentence.tokens[token.index + 1 : token.index + 3] or [token]
    has_article = token.index and sentence.tokens[token.index - 1].tag == "DET"
    if has_article or any(t.tag in {"PROPN", "ADJ"} for t in after):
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


def _for_we(passage: Passage, tokens: list[Token], told: Retelling) -> None:
    """A body's "we" is its name. Any other becomes "they", on the witness's word."""
    sentence, language = passage.sentence, passage.sentence.language
    data, body = language.data("words"), None if language.drops_subjects else passage.body
    named = False
    for token in tokens:
        after = sentence.tokens[min(token.index + 1, len(sentence.tokens) - 1)]
        if is_to_us(token, sentence):
            verb = next((t for t in sentence.tokens[token.index :] if t.tag == "VERB"), after)
            if verb.child("obj") not in {None, token}:  # it only says for whom
                told.edits.append(Edit(token.start, after.start, ""))
            else:
                told.give_up()
        elif body and token.lower in data["its_words"]:
            owns = token.has("Poss=Yes")
            name = min((v for v in body.variants if body.name.startswith(v)), key=len)
            name = phrase("possessive", language, name=name) if owns else name
            told.put(token, data["its_words"][token.lower] if named else name)
            named = True
            if token.rel.startswith("nsubj"):
                _shift_tense(passage, [token], told)
                if after.lower in {"were", "are"}:
                    told.edits.insert(0, Edit(after.start, after.end, "was"))
        elif third := data["their_words"].get(token.lower) or _their_verb(token, sentence):
            told.put(token, third)
            told.give_up()


def _their_verb(token: Token, sentence: ParsedSentence) -> str:
    language = sentence.language
    tagged = token.tag in {"VERB", "AUX"} and language.lemma(token.lower) != token.lower
    # The tagger misses many, but a word that so ends and is no noun or name is one.
    known = meaning(token.lower, language).senses or sentence.name_at(token)
    if not (tagged or (language.cue("own_verb").fullmatch(token.lower) and not known)):
        return ""
    for own, theirs in language.data("words")["their_endings"].items():
        if token.lower.endswith(own):
            return token.lower.removesuffix(own) + theirs
    is_ours = language.drops_subjects and token.has("Person=1", "Number=Plur")
    return (language.grammar.reported(token.lemma, True) or token.lower) if is_ours else ""


def _for_you(passage: Passage, tokens: list[Token], told: Retelling) -> None:
    """ "Your father" is the addressee's, and a firm's "your laboratory" just "the laboratory"."""
    sentence, language = passage.sentence, passage.sentence.language
    for token in tokens:
        verb = language.drops_subjects and token.has("VerbForm=Fin", "Person=2")
        if token.lower not in language.words("second_person") and not verb:
            continue
        after = sentence.tokens[min(token.index + 1, len(sentence.tokens) - 1)]
        reader = "" if passage.body else _addressee(passage)
        if language.drops_subjects or not token.has("Poss=Yes"):
            told.is_prose = False
            if reader and token.rel in {"obj", "iobj", "obl"} and not language.drops_subjects:
                told.put(token, reader)
        elif sentence.name_at(after):
            told.put(token, "")
        elif reader:
            told.put(token, phrase("possessive", language, name=reader))
        else:
            told.put(token, language.data("words")["old_article"])
            told.is_prose &= passage.body is not None


def _addressee(passage: Passage) -> str:
    """Whom the one greeting of a letter names."""
    document = passage.document
    greetings = [document.line(b) for b in document.blocks[:12] if b.reason == "greeting"]
    named = re.search(r"(?<= )[A-Z][\w.' -]*\w", greetings[0]) if len(greetings) == 1 else None
    is_a_name = named and not passage.sentence.language.is_common(named[0].split()[-1])
    return named[0] if named and is_a_name else ""


def body_behind(passage: Passage, actors: list[Actor]) -> Actor | None:
    """The organisation on the first line of a source, which is its letterhead or its title."""
    document = passage.document
    first_line = document.text.lstrip().partition("\n")[0].strip(" #*").lower()
    bodies = (actor for actor in actors if actor.type in {"organization", "institution"})
    named = (a for a in bodies if any(first_line.startswith(v.lower()) for v in a.variants))
    return next(named, None) if document.form in {"letter", "prose"} else None
