"""Resolve "he", "it" and an unspoken subject, or bind the passage to the ones it leans on."""

import math

from ...language.analysis import ParsedSentence
from ...language.names import table
from ...language.phrasebook import phrase, series
from ...language.syntax import Token
from ..materials import Actor, Relative
from ..passage import Edit, Passage
from ..segments.lists import finish_lead_in
from .cohesion import first_finite, keep_in_place
from .person import own_verbs, start_of_verb
from .speaker import is_unnamed_kin
from .things import is_a_person, thing_meant

REACH = 12  # passages to look back for the person a pronoun means
_GENDERS = {"masculine": "m", "feminine": "f"}
_NOUNS = {"NOUN", "PROPN"}
_SUBJECT_TAGS = {*_NOUNS, "PRON", "NUM", "DET"}


def resolve_references(passage: Passage) -> None:
    sentence = passage.sentence
    finish_lead_in(passage)
    subject = passage.subject or _actor_at(passage, sentence.root.subject)
    passage.subject = subject or _only_party(passage)
    for token in sentence.tokens:
        kind = _pronoun_kind(token, sentence)
        if kind and not _bound_within(token, kind, passage) and not _replace(token, kind, passage):
            passage.flag(f"“{token.text}” is not resolved.")
            _bind_back(passage, kind)
            break
    if _subject_unspoken(passage) and not _supply_subject(passage):
        _bind_back(passage, "neuter")
    keep_in_place(passage)


def _actor_at(passage: Passage, token: Token | None) -> Actor | None:
    """The actor a noun phrase names, as in "Rourke" or "the engineer Thomas Ashdown"."""
    if token is None or token in passage.implied:
        return token and passage.implied[token]
    after = passage.sentence.tokens[token.index + 1 : token.index + 2]
    near = [token, *after, *(c for c in token.children if c.rel in {"appos", "flat", "compound"})]
    return next(
        (actor for name, actor in passage.cast if any(t in name.tokens for t in near)), None
    )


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
    if not kind or token.rel == "expl":
        return ""
    empty = sentence.cues("cleft") + sentence.cues("empty_it")
    return "" if any(match.start() == token.start for match in empty) else kind


def _bound_within(token: Token, kind: str, passage: Passage) -> bool:
    """Something earlier in the same passage could be what it stands for."""
    sentence, earlier = passage.sentence, passage.sentence.tokens[: token.index]
    if any(_pronoun_kind(other, sentence) == kind for other in earlier):
        return True
    after_a_verb = any(other.tag == "VERB" for other in earlier)
    nouns = [other for other in earlier if other.tag in _NOUNS]
    if token.rel == "obj" and token.head and not token.lower.endswith(("self", "selves")):
        # "Mother never forgave him": an object is never its own subject.
        verb = token.head.head if token.head.rel == "xcomp" and token.head.head else token.head
        own = verb.subject.subtree() if verb.subject else []
        nouns = [noun for noun in nouns if noun not in own or noun.rel == "nmod:poss"]
    if kind == "possessive":
        return bool(nouns) or after_a_verb
    after_a_clause = any(other.has("VerbForm=Fin") for other in earlier)
    after_a_name = any(name.start < token.start for name, _ in passage.cast)
    is_first = not (after_a_clause or (after_a_verb and after_a_name) or passage.subject)
    if token.rel.startswith("nsubj") and is_first:
        return False
    if kind in _GENDERS:
        named = any(
            name.tokens[-1] in nouns and _suits(actor, kind) for name, actor in passage.cast
        )
        person = any(is_a_person(noun, sentence) or noun in passage.implied for noun in nouns)
        return named or person or (token.has("Poss=Yes") and bool(nouns) and after_a_verb)
    number = "Number=Plur" if kind == "plural" else "Number=Sing"
    return any(noun.has(number) or noun.child("conj") for noun in nouns)


def _suits(actor: Actor, kind: str) -> bool:
    wanted = _GENDERS.get(kind)
    return actor.type == "person" and (
        not wanted or actor.attributes.get("gender", wanted) == wanted
    )


def _people(passage: Passage, kind: str) -> tuple[list[Actor], bool]:
    """The named people a pronoun could mean, and whether there is an unnamed one too."""
    sentence = passage.sentence
    named = [
        *(actor for _, actor in passage.cast),
        *passage.meant,
        *passage.implied.values(),
        *filter(None, [passage.subject]),
    ]
    alike = {"any", _GENDERS[kind]} if kind in _GENDERS else {"any", *_GENDERS.values()}
    roles = {"nsubj", "nsubj:pass", "obj", "iobj", "obl"}
    sexes = table(sentence.language, "titles") | sentence.language.data("words")["sexes"]
    unnamed = any(
        is_a_person(token, sentence)
        and token.rel in roles
        and not (kind and (token.has("Number=Plur") or token.tag == "PRON"))
        and sexes.get(token.lemma, "any") in alike
        and not any(sentence.language.cue("negation").fullmatch(c.lower) for c in token.children)
        and not _actor_at(passage, token)
        for token in sentence.tokens
    )
    uncast = (name for name in sentence.names if all(name is not n for n, _ in passage.cast))
    uncertain = any(not name.kind and not name.head.child("case") for name in uncast)
    # A name of no known kind is no rival to a subject whose sex fits.
    sex = passage.subject.attributes.get("gender") if passage.subject else None
    uncertain &= not (sex and sex == _GENDERS.get(kind))
    if kind and not any(actor is passage.speaker for _, actor in passage.cast):
        named = [actor for actor in named if actor is not passage.speaker]  # "I" is never "he"
    return list({a.id: a for a in named if _suits(a, kind)}.values()), unnamed or uncertain


def _last_with_people(passage: Passage, kind: str) -> Passage | None:
    earlier = passage.earlier
    for _ in range(REACH):
        if earlier is None or any(_people(earlier, kind)):
            break
        earlier = earlier.earlier
    return earlier if earlier and any(_people(earlier, kind)) else None


def _person_meant(passage: Passage, kind: str) -> Actor | None:
    """The one person last spoken of who fits. Between two, the parse cannot be trusted."""
    source = _last_with_people(passage, kind)
    if source is None:  # in someone's story, a "he" with no other man in sight is that one
        hero = passage.protagonist
        fits = hero and hero.attributes.get("gender") == _GENDERS[kind]
        return hero if fits and hero is not passage.speaker and _opens_its_source(passage) else None
    if _has_a_stranger(source):
        return None
    named, unnamed = _people(source, kind)
    if _is_the_hero(passage, named, unnamed):
        return passage.protagonist
    if source.block is not passage.block and passage.block.speaker and not passage.recalls:
        return None  # in a conversation, the last words need not be those answered
    # A run of "he" keeps to one man, unless another has become the subject.
    running = [actor for actor in source.meant if actor in named]
    if running and (source.subject is running[0] or source.subject not in named):
        return running[0]
    sure = len(named) == 1 and not unnamed and not is_unnamed_kin(named[0], passage.sentence)
    # With no gender to go by, only the subject is likely to be meant.
    fits = sure and ("gender" in named[0].attributes or named[0] is source.subject)
    return named[0] if fits else None


def _is_the_hero(passage: Passage, named: list[Actor], unnamed: bool) -> bool:
    """Talk of the story's subject goes on from one answer to the next."""
    hero = passage.protagonist
    return bool(hero and "gender" in hero.attributes) and named == [hero] and not unnamed


def _opens_its_source(passage: Passage) -> bool:
    for _ in range(REACH):
        if not passage.earlier:
            return True
        passage = passage.earlier
    return False


def _has_a_stranger(passage: Passage) -> bool:
    """It has a "he" or "she" of its own that is not resolved, or was left unread after an "it"."""
    sentence, replaced = passage.sentence, {edit.start for edit in passage.edits}
    return any("resolved" in reason for reason in passage.chunk.caveats.review) and any(
        _pronoun_kind(token, sentence) in _GENDERS and token.start not in replaced
        for token in sentence.tokens
    )


def _bind_back(passage: Passage, kind: str) -> None:
    """Bind it, and each passage before it, back to the one that may hold what it means."""
    source = _last_with_people(passage, kind) if kind in _GENDERS else passage.before
    # "They" may be the couple named before a sentence about one of them.
    if kind == "plural" and source and any(edit.kind == "pronoun" for edit in source.edits):
        source = source.before or source
    passage.dangles = source is None or source.block is not passage.block
    link: Passage | None = passage
    while link and link is not source:
        link.bind()
        link.leans |= not passage.dangles
        link = None if passage.dangles else link.before


def _replace(token: Token, kind: str, passage: Passage) -> bool:
    is_subject = token is passage.sentence.root.subject
    if (
        passage.chunk.phrasing.form == "speech"
        or token.lower.endswith("self")
        or kind == "possessive"
    ):
        return False
    if kind == "plural" and is_subject and (couple := _couple(passage)):
        moment = passage.chunk.moment
        names = series([actor.name_at(moment) for actor in couple], passage.sentence.language)
        passage.edits.append(Edit(token.start, token.end, names, "pronoun", near=True))
        passage.meant += couple
        passage.involve(*(actor.id for actor in couple))
        return True
    if kind not in _GENDERS:
        if thing := thing_meant(token, kind == "plural", passage):
            passage.edits.append(Edit(token.start, token.end, thing, "pronoun", near=True))
        return thing is not None
    if (actor := _person_meant(passage, kind)) is None:
        return False
    owner = phrase("possessive", passage.sentence.language, name=actor.name)
    _put_name(
        passage,
        Edit(token.start, token.end, owner if token.has("Poss=Yes") else actor.name),
        actor,
        is_subject,
    )
    return True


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


def _put_name(passage: Passage, edit: Edit, actor: Actor, is_subject: bool) -> None:
    edit.kind, edit.actor = "pronoun", actor.id
    edit.near = passage.before is not None and actor.id in passage.before.chunk.actors
    passage.edits.append(edit)
    passage.meant.append(actor)
    passage.involve(actor.id)
    passage.subject = actor if is_subject else passage.subject


def _subject_unspoken(passage: Passage) -> bool:
    """As in the Italian "Costò quaranta fiorini". The parser's subject is not trusted here."""
    sentence, words = passage.sentence, passage.sentence.language.words
    verb = first_finite(sentence)
    if not sentence.language.drops_subjects or passage.chunk.phrasing.form == "entry" or not verb:
        return False
    before = sentence.tokens[: verb.index]
    if (
        own_verbs(sentence)
        or any(token.lower in words("reflexive") | words("to_us") for token in before)
        or not verb.has("Person=3")
    ):
        return False
    governed = {
        t
        for word in before
        if word.tag == "ADP" and not sentence.language.cue("about").fullmatch(word.lower)
        for t in before[
            word.index : word.index + (2 if sentence.tokens[word.index + 1].date else 3)
        ]
    }
    free = (
        t
        for t in before
        if t not in governed and not t.date and t.lower not in words("before_verb")
    )
    if any(token.tag in _SUBJECT_TAGS or sentence.name_at(token) for token in free):
        return False
    main = verb.head if verb.tag == "AUX" and verb.head else verb
    # The parser takes many such subjects for objects.
    doubtful = main is not verb or (passage.before and verb.lemma in words("also_transitive"))
    follows = main.subject or (None if doubtful else main.child("obj"))
    inverted = bool({main.lemma, verb.lemma} & words("intransitive")) and follows is not None
    ends = next((t.start for t in sentence.tokens[verb.index :] if t.tag == "SCONJ"), math.inf)
    named_after = any(n.head.rel.startswith("nsubj") and n.start < ends for n, _ in passage.cast)
    impersonal = any(sentence.cues(cue) for cue in ("hearsay", "hedge", "cleft", "unknown"))
    return not (impersonal or named_after or inverted)


def _supply_subject(passage: Passage) -> bool:
    """Only the previous subject can be carried on."""
    before, verb = passage.before, first_finite(passage.sentence)
    actor = before.subject if before else None
    if not (before and actor and verb and verb.has("Number=Sing")):
        return False
    named, unnamed = _people(before, "")
    if named != [actor] or unnamed:
        return False
    at = start_of_verb(passage.sentence, verb)
    titled = actor.name.split()[0].lower() in passage.sentence.language.words("titles_with_article")
    name = actor.name[0].lower() + actor.name[1:]
    name = passage.sentence.language.grammar.definite(name) if titled else actor.name
    _put_name(passage, Edit(at, at, name), actor, is_subject=True)
    return True
