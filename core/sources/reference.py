"""Resolve "he", "it" and an unspoken subject, or bind the passage to the one they lean on."""

from ..language.analysis import Sentence
from ..language.phrasing import phrase
from ..language.syntax import Token
from .clauses import is_complete
from .materials import Actor
from .passage import Edit, Passage

_GENDERS = {"masculine": "m", "feminine": "f"}


def resolve_references(passage: Passage) -> None:
    sentence = passage.sentence
    subject = sentence.root.subject
    passage.subject = actor_at(passage, subject)
    if len(passage.cast) == 1 and not any(
        t.has("PronType=Art") or t.tag == "PRON" for t in sentence.tokens
    ):
        name, actor = passage.cast[0]
        governed = name.tokens[0].index and sentence.tokens[name.tokens[0].index - 1].tag == "ADP"
        if sentence.language.data("words")["drops_subjects"] and not governed:
            passage.subject = actor  # "fu eletto podestà messer Ranuccio": no one else is there
    for token in sentence.tokens:
        kind = _pronoun_kind(token, sentence)
        if kind and not _bound_within(token, kind, passage) and not _replace(token, kind, passage):
            passage.bind()
            passage.flag(f"“{token.text}” is not resolved.")
            break
    if _subject_unspoken(passage) and not _supply_subject(passage):
        passage.bind()
    if _points_back(passage):
        passage.bind()


def actor_at(passage: Passage, token: Token | None) -> Actor | None:
    """The actor a noun phrase names, as in "Rourke" or "the engineer Thomas Ashdown"."""
    if token is None:
        return None
    near = [token, *(c for c in token.children if c.rel in {"appos", "flat", "compound"})]
    named = (actor for name, actor in passage.cast if any(t in name.tokens for t in near))
    return next(named, None)


def _pronoun_kind(token: Token, sentence: Sentence) -> str:
    kinds = ("masculine", "feminine", "neuter", "plural")
    kind = next((k for k in kinds if token.lower in sentence.language.words(k)), "")
    empty = token.rel == "expl" or any(
        m.start() == token.start for m in sentence.cues("cleft") + sentence.cues("empty_it")
    )
    return "" if empty else kind


def _bound_within(token: Token, kind: str, passage: Passage) -> bool:
    """Something earlier in the same passage could be what it stands for."""
    earlier = passage.sentence.tokens[: token.index]
    if any(edit.kind == "pronoun" and edit.start < token.start for edit in passage.edits):
        if any(_pronoun_kind(t, passage.sentence) == kind for t in earlier):
            return True
    if token is passage.sentence.root.subject and not any(t.tag == "VERB" for t in earlier):
        return False
    if kind in _GENDERS:
        people = [a for name, a in passage.cast if name.start < token.start and _suits(a, kind)]
        owner = any(t.tag in {"NOUN", "PROPN"} for t in earlier) and any(
            t.tag == "VERB" for t in earlier
        )
        return bool(people) or (token.has("Poss=Yes") and owner)
    number = "Number=Plur" if kind == "plural" else "Number=Sing"
    return any(t.tag in {"NOUN", "PROPN"} and (t.has(number) or t.child("conj")) for t in earlier)


def _suits(actor: Actor, kind: str) -> bool:
    return (
        actor.type == "person" and actor.attributes.get("gender", _GENDERS[kind]) == _GENDERS[kind]
    )


def _replace(token: Token, kind: str, passage: Passage) -> bool:
    before, language = passage.before, passage.sentence.language
    if before is None or passage.chunk.form == "speech":
        return False
    possessive = token.has("Poss=Yes")
    if kind in _GENDERS:
        actor = _person_meant(before, kind)
        if actor is None or token.lower.endswith("self"):
            return False
        text = phrase("possessive", language, name=actor.name) if possessive else actor.name
        passage.edits.append(Edit(token.start, token.end, text, "pronoun", actor.id))
        passage.chunk.actors = list(dict.fromkeys([*passage.chunk.actors, actor.id]))
        if token is passage.sentence.root.subject:
            passage.subject = actor
        return True
    thing = _thing_meant(before, kind) if token is passage.sentence.root.subject else None
    if thing:
        passage.edits.append(Edit(token.start, token.end, thing, "pronoun"))
    return thing is not None


def _person_meant(before: Passage, kind: str | None) -> Actor | None:
    """The one person of the previous passage who fits. With two, the parse cannot be trusted."""
    named = [actor for _, actor in before.cast] + [before.subject] * bool(before.subject)
    people = {a.id: a for a in named if a and a.type == "person" and (not kind or _suits(a, kind))}
    if len(people) != 1 or before.chunk.depends_on:
        return None
    actor = next(iter(people.values()))
    language = before.sentence.language
    # "Anne nursed the mayor. He died": an unnamed person is a candidate too.
    rivals = [t for t in before.sentence.tokens if t.lemma in language.words("person_nouns")]
    unnamed = [
        t
        for t in rivals
        if t.rel in {"nsubj", "nsubj:pass", "obj", "iobj", "obl"} and not actor_at(before, t)
    ]
    if unnamed and not (before.subject is actor and actor.attributes.get("gender") and not kind):
        return None
    return actor


def _thing_meant(before: Passage, kind: str) -> str | None:
    """The previous subject, if that passage has no other noun it could be."""
    sentence, subject = before.sentence, before.sentence.root.subject
    number = "Number=Plur" if kind == "plural" else "Number=Sing"
    if not subject or subject.tag != "NOUN" or not subject.has(number) or before.chunk.depends_on:
        return None
    others = (t for t in sentence.tokens if t.tag in {"NOUN", "PROPN"} and t.has(number))
    phrase_ = subject.subtree()
    people = [t for name, actor in before.cast if actor.type == "person" for t in name.tokens]
    if any(t not in phrase_ and t not in people for t in others) or len(phrase_) > 4:
        return None
    if not phrase_[0].has("Definite=Def"):
        return None
    return phrase_[0].lower + sentence.text[phrase_[0].end : phrase_[-1].end]


def _subject_unspoken(passage: Passage) -> bool:
    """As in the Italian "Costò quaranta fiorini". The parser's subject is not trusted here."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _first_finite(sentence)
    if not language.data("words")["drops_subjects"] or passage.chunk.form == "entry" or not verb:
        return False
    before = sentence.tokens[: verb.index]
    if any(t.lower in {"si", "s'"} for t in before) or not verb.has("Person=3"):
        return False
    governed = {
        t
        for word in before
        if word.tag == "ADP"
        for t in sentence.tokens[word.index : word.index + 3]
    }
    if any(
        t.tag in {"NOUN", "PROPN", "PRON", "NUM"}
        and t not in governed
        and not t.date
        and t.lower not in language.words("before_verb")
        for t in before
    ):
        return False
    main = verb.head if verb.tag == "AUX" and verb.head else verb
    inverted = main.lemma in language.words("intransitive") or verb.lemma in language.words(
        "intransitive"
    )
    named_after = any(name.head.rel.startswith("nsubj") for name, _ in passage.cast)
    impersonal = any(sentence.cues(cue) for cue in ("hearsay", "hedge", "cleft", "unknown"))
    return not (impersonal or named_after or (inverted and main.subject))


def _first_finite(sentence: Sentence) -> Token | None:
    return next((token for token in sentence.tokens if token.has("VerbForm=Fin")), None)


def _supply_subject(passage: Passage) -> bool:
    before, finite = passage.before, _first_finite(passage.sentence)
    actor = _person_meant(before, None) if before else None
    if not (before and actor and finite and before.subject is actor and finite.has("Number=Sing")):
        return False
    start = finite.index
    tokens = passage.sentence.tokens
    while start and tokens[start - 1].lower in passage.sentence.language.words("before_verb"):
        start -= 1
    at = tokens[start].start
    passage.edits.append(Edit(at, at, actor.name, "pronoun", actor.id))
    passage.subject = actor
    passage.chunk.actors = [actor.id]
    return True


def _points_back(passage: Passage) -> bool:
    sentence = passage.sentence
    first = next((token for token in sentence.tokens if token.tag != "PUNCT"), sentence.tokens[0])
    unresolved = any(
        date.offset is not None and not date.deictic and date.start not in passage.resolved
        for date in sentence.dates
    )
    existential = first.rel == "expl"
    opens = first.lower in sentence.language.words("pointers") and not existential
    partial = passage.chunk.joiner is not None and (
        not is_complete(sentence) or any(sentence.cues(cue) for cue in ("hearsay", "unknown"))
    )
    in_speech = passage.chunk.form == "speech"
    return opens or unresolved or partial or in_speech or bool(sentence.cues("backward"))
