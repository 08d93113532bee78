"""Resolve "he", "it" and an unspoken subject, or bind the passage to the ones it leans on."""

from dataclasses import replace

from ...language.analysis import ParsedSentence
from ...language.concepts import concepts, of_tokens
from ...language.person import first_finite, start_of_verb, unspoken_subject
from ...language.phrasebook import phrase, series
from ...language.syntax import Token
from ...language.thesaurus import meaning, names_a_person
from ..materials import Actor, Relative
from ..passage import Edit, Passage
from ..revisable import Revisable
from ..segments.lists import finish_lead_in
from .pointers import keep_in_place, lean_on, within_reach
from .referents import Referents
from .salience import actor_at, is_a_person, may_be_a_person, unnamed_in
from .speaker import is_unnamed_kin, spelt_out

_GENDERS = {"masculine": "m", "feminine": "f"}
_NOUNS = {"NOUN", "PROPN"}


def resolve_references(passage: Revisable, referents: Referents) -> None:
    sentence = passage.sentence
    finish_lead_in(passage)
    verb = unspoken_subject(sentence) if passage.chunk.phrasing.form != "entry" else None
    if not (verb and _supply_subject(passage, verb, referents)):
        subject = passage.subject or actor_at(passage, sentence.root.subject)
        subject = subject or (None if sentence.root.subject else _before_its_verb(passage))
        passage.learn(subject=None if _weds(verb, sentence) else subject or _only_party(passage))
        if verb and (passage.before or not (passage.subject or sentence.root.subject)):
            if verb.has("Number=Sing") and not sentence.root.subject:
                passage.learn(unnamed="")
            if not verb.has("Number=Plur") or _needs_several(passage, verb):
                lean_on(passage, passage.earlier)
    for token in sentence.tokens:
        kind = _pronoun_kind(token, sentence)
        if kind and not _bound_within(token, kind, passage):
            if not _resolve(token, kind, passage, referents):
                _leave(token, kind, passage, referents)
        elif kind in _GENDERS and token.has("Poss=Yes") and _may_be_anothers(passage, kind):
            passage.bind()
    keep_in_place(passage)


def _leave(pronoun: Token, kind: str, passage: Revisable, referents: Referents) -> None:
    """Bind it to the furthest passage that may hold what it means."""
    passage.flag(f"“{pronoun.text}” is not resolved.")
    source, sex = passage.earlier, _GENDERS.get(kind, "")
    if sex and pronoun.rel.startswith("nsubj"):
        passage.learn(unnamed=sex)
    if sex and not (source and source.wording.unnamed == sex and not source.wording.dangles):
        source = referents.salience.last_with_someone(passage, sex)
    elif kind == "plural" and source and any(e.kind == "pronoun" for e in source.wording.edits):
        source = source.before or source  # the couple, before a sentence about one of them
    lean_on(passage, source)


def _needs_several(passage: Passage, verb: Token) -> bool:
    """In "sfilarono novanta barche" the subject follows, whatever the parser says."""
    main = verb.head if verb.tag == "AUX" and verb.head else verb
    after = main.subject or main.child("obj")
    is_counted = after is not None and after.has("Number=Plur") and after.child("nummod")
    return not is_counted and _follows_several(passage)


def _follows_several(passage: Passage) -> bool:
    """If not, its "they" is whoever saw to such things, and needs nothing before it."""
    near = [p for p in within_reach(passage)[:2] if p.block is passage.block or not passage.before]
    people = {actor.id for earlier in near for actor in earlier.about if actor.type == "person"}
    plural = passage.sentence.language.words("plural")
    return len(people) > 1 or any(
        (token.tag in _NOUNS and token.has("Number=Plur")) or token.lower in plural
        for earlier in near[:1]
        for token in earlier.sentence.tokens
    )


def _may_be_anothers(passage: Passage, kind: str) -> bool:
    """ "Joan died. Mum kept her shoes": the owner may be the one just spoken of."""
    if not (before := passage.before):
        return False
    named = [actor for actor in _everyone(before) if _suits(actor, kind)]
    named = [actor for actor in named if actor is not passage.speaker]
    return bool(named) and not any(actor in _everyone(passage) for actor in named)


def _everyone(passage: Passage) -> list[Actor]:
    return [*(actor for _, actor in passage.cast), *unnamed_in(passage)]


def _before_its_verb(passage: Passage) -> Actor | None:
    """In "nel 1909 Ugo Neri partì" the parser may take the name for part of the date."""
    tokens, verb = passage.sentence.tokens, first_finite(passage.sentence)
    for name, actor in passage.cast:
        first, last = name.tokens[0].index, name.tokens[-1].index
        if verb and last + 1 == verb.index and first and tokens[first - 1].date:
            return actor
    return None


def _only_party(passage: Passage) -> Actor | None:
    """In "fu eletto podestà messer Ranuccio" there is no one else, whatever the parser says."""
    sentence = passage.sentence
    if len(passage.cast) != 1 or not sentence.language.drops_subjects:
        return None
    name, actor = passage.cast[0]
    governed = name.tokens[0].index and sentence.tokens[name.tokens[0].index - 1].tag == "ADP"
    others = any(token.has("PronType=Art") or token.tag == "PRON" for token in sentence.tokens)
    return None if governed or others else actor


def _pronoun_kind(token: Token, sentence: ParsedSentence) -> str:
    kinds = ("masculine", "feminine", "neuter", "plural", "possessive")
    kind = next((k for k in kinds if token.lower in sentence.language.words(k)), "")
    if not kind:
        return ""
    empty = sentence.cues("cleft") + sentence.cues("empty_it")
    return "" if any(match.start() == token.start for match in empty) else kind


def _bound_within(token: Token, kind: str, passage: Passage) -> bool:
    """Something earlier in the same passage could be what it stands for."""
    sentence, earlier = passage.sentence, passage.sentence.tokens[: token.index]
    if any(_pronoun_kind(other, sentence) == kind for other in earlier):
        return True
    if any(sentence.text[token.end : name.start] == ", " for name, _ in passage.cast):
        return not token.has("Poss=Yes") and token.rel != "obj"  # "proprio lui, zio Gino"
    after_a_verb = any(other.tag == "VERB" for other in earlier)
    nouns = [other for other in earlier if other.tag in _NOUNS]
    if token.rel == "obj" and token.head and not token.lower.endswith(("self", "selves")):
        # "Mother never forgave him": an object is never its own subject.
        verb = token.head.head if token.head.rel == "xcomp" and token.head.head else token.head
        own = verb.subject.subtree() if verb.subject else []
        nouns = [noun for noun in nouns if noun not in own or noun.rel == "nmod:poss"]
    if kind == "possessive":
        owners = (n for n in nouns if n.rel.startswith("nsubj") or is_a_person(n, sentence))
        is_named = any(name.start < token.start for name, _ in passage.cast)
        return any(owners) or is_named or bool(passage.wording.meant)
    after_a_clause = any(other.has("VerbForm=Fin") for other in earlier)
    after_a_name = any(name.start < token.start for name, _ in passage.cast)
    is_first = not (after_a_clause or (after_a_verb and after_a_name) or passage.subject)
    if token.rel.startswith("nsubj") and is_first:
        return False
    if kind in _GENDERS:
        named = any(
            name.tokens[-1] in nouns and _suits(actor, kind) for name, actor in passage.cast
        )
        person = any(is_a_person(n, sentence) or n in passage.naming.implied for n in nouns)
        person |= any(may_be_a_person(noun, sentence) for noun in nouns)
        # A ship is "she" too.
        thing = kind == "feminine" and any(
            n.kind == "thing" and n.head in nouns for n in sentence.names
        )
        doer = sentence.root.subject  # "failing eyesight forced her retirement" has no owner in it
        is_nobody = doer and doer.tag == "NOUN" and doer.has("Number=Sing") and not person
        owned = token.has("Poss=Yes") and bool(nouns) and after_a_verb and not is_nobody
        return named or person or thing or owned
    number = "Number=Plur" if kind == "plural" else "Number=Sing"
    return any(noun.has(number) or noun.child("conj") for noun in nouns)


def _suits(actor: Actor, kind: str) -> bool:
    wanted = _GENDERS.get(kind)
    return actor.type == "person" and (
        not wanted or actor.attributes.get("gender", wanted) == wanted
    )


def _resolve(token: Token, kind: str, passage: Revisable, referents: Referents) -> bool:
    """Whether it can be read alone, once any name has been put in its place."""
    is_subject = token is passage.sentence.root.subject
    if passage.chunk.phrasing.form == "speech" or token.lower.endswith("self"):
        return False
    if kind == "possessive" or _may_own(token, passage.sentence):
        # No name can safely stand there, but in a life it is taken for the subject's.
        owner = referents.meant(passage, token, _GENDERS.get(kind, ""), [])
        is_the_heros = owner is not None and owner is referents.salience.hero
        passage.add(meant=[owner] if is_the_heros else [])
        return is_the_heros
    if kind == "plural" and is_subject and (couple := _couple(passage)):
        moment = passage.chunk.moment
        names = series([actor.name_at(moment) for actor in couple], passage.sentence.language)
        passage.add(edits=[Edit(token.start, token.end, names, "pronoun", near=True)], meant=couple)
        passage.involve(*(actor.id for actor in couple))
        return True
    if kind not in _GENDERS:
        opens = is_subject and passage.chunk.ties.joiner is None
        return kind == "plural" and opens and not _follows_several(passage)
    others = [actor for _, actor in passage.cast] if is_subject else []
    others += [passage.subject] if passage.subject and not token.has("Poss=Yes") else []
    actor = referents.meant(passage, token, _GENDERS[kind], others)
    if not actor or is_unnamed_kin(actor, passage.sentence):
        return False
    passage.add(edits=spelt_out(token, passage.sentence))
    owner = phrase("possessive", passage.sentence.language, name=actor.name)
    name = owner if token.has("Poss=Yes") else actor.name
    _put_name(passage, Edit(token.start, token.end, name), actor, is_subject)
    return True


def _may_own(pronoun: Token, sentence: ParsedSentence) -> bool:
    """The tagger cannot tell "burned her kitchen" from "sent her flowers" or "made her change"."""
    language, after = sentence.language, sentence.tokens[pronoun.index + 1 :][:1]
    if pronoun.lower not in language.words("object_or_owner") or not after:
        return False
    could_be = meaning(after[0].lower, language).parts_of_speech
    if pronoun.has("Poss=Yes"):
        return "v" in could_be and sentence.tokens[pronoun.index - 1].tag == "VERB"
    is_a_noun = could_be == {"n"} and after[0].lower not in language.words("function_words")
    return is_a_noun or after[0].tag == "NOUN" or pronoun.index == 0


def _couple(passage: Passage) -> list[Actor]:
    """The two people last spoken of, if they are married and nothing else is plural."""
    people: dict[str, Actor] = {}
    before = passage.before
    while before and len(people) < 2:
        if any(t.tag == "NOUN" and t.has("Number=Plur") for t in before.sentence.tokens):
            return []
        people |= {actor.id: actor for actor in before.about if actor.type == "person"}
        before = before.before
    if len(people) != 2:
        return []
    first, second = people.values()
    return [first, second] if Relative(kind="spouse", actor=second.id) in first.relatives else []


def _put_name(passage: Revisable, edit: Edit, actor: Actor, is_subject: bool) -> None:
    near = passage.before is not None and actor.id in passage.before.chunk.actors
    passage.add(edits=[replace(edit, kind="pronoun", actor=actor.id, near=near)], meant=[actor])
    passage.involve(actor.id)
    passage.learn(subject=actor if is_subject else passage.subject)


def _supply_subject(passage: Revisable, verb: Token, referents: Referents) -> bool:
    """Never where the verb is followed by someone who could be it."""
    sentence, main = passage.sentence, verb.head if verb.tag == "AUX" and verb.head else verb
    follows = main.subject or main.child("obj")
    is_someone = follows and (actor_at(passage, follows) or is_a_person(follows, sentence))
    is_given = main.subject and not any(c.has("Definite=Ind") for c in main.subject.children)
    if not verb.has("Number=Sing") or ((is_given or is_someone) and not _weds(verb, sentence)):
        return False
    if _may_be_said_of_nobody(verb, main, sentence):
        return False
    is_defined = main.tag == "NOUN" and any(c.has("Definite=Def") for c in main.children)
    if is_defined and not main.child("case") and not names_a_person(main.lemma, sentence.language):
        return False  # "fu il periodo più bello" is said of nobody
    pronouns = (t for t in sentence.tokens[verb.index :][:4] if not t.child("case"))
    if any(_pronoun_kind(token, sentence) in _GENDERS for token in pronouns):
        return False  # "era lui il più forte"
    is_a_deed = bool(passage.own_date and main.child("obj")) and not main.is_passive
    actor = referents.meant(passage, verb, "", [actor for _, actor in passage.cast], is_a_deed)
    if not actor or {_agreeing(sentence), actor.attributes.get("gender")} == {"m", "f"}:
        return False
    at, language = start_of_verb(sentence, verb), sentence.language
    titled = actor.name.split()[0].lower() in language.words("titles_with_article")
    name = language.grammar.definite(actor.name[0].lower() + actor.name[1:])
    _put_name(passage, Edit(at, at, name if titled else actor.name), actor, is_subject=True)
    return True


def _may_be_said_of_nobody(verb: Token, main: Token, sentence: ParsedSentence) -> bool:
    """ "Qui è inverno", "dove sia sepolto", "bastava che guardasse"."""
    is_present = verb.has("Tense=Pres") and not main.has("VerbForm=Part")
    takes_a_clause = any(t.tag == "SCONJ" for t in sentence.tokens[main.index + 1 :][:1])
    takes_a_clause &= main.lemma not in sentence.language.words("reporting")
    return is_present or verb.has("Mood=Sub") or takes_a_clause


def _be(sentence: ParsedSentence) -> str:
    return sentence.language.data("words")["be"]


def _agreeing(sentence: ParsedSentence) -> str:
    """In "era nata" the participle shows the sex of whoever is meant."""
    root, be = sentence.root, _be(sentence)
    agrees = root.tag == "VERB" and any(c.tag == "AUX" and c.lemma == be for c in root.children)
    return root.feats.partition("Gender=")[2][:1].lower() if agrees else ""


def _weds(verb: Token | None, sentence: ParsedSentence) -> bool:
    """Whoever follows "sposò" is not its subject, whatever the parser says."""
    main = verb.head if verb and verb.tag == "AUX" and verb.head else verb
    marriage = concepts(sentence.language).marriage
    return main is not None and of_tokens(sentence).get(main) in marriage
