"""Resolve "he", "it" and an unspoken subject, or bind the passage to the ones it leans on."""

from ...language.analysis import ParsedSentence, analyse
from ...language.concepts import concepts, of_tokens
from ...language.names import table
from ...language.person import start_of_verb, unspoken_subject
from ...language.phrasebook import phrase, series
from ...language.syntax import Token
from ..materials import Actor, Relative
from ..passage import Edit, Passage
from ..segments.lists import finish_lead_in
from .pointers import REACH, keep_in_place, lean_on, question_before, within_reach
from .speaker import is_unnamed_kin, spelt_out
from .things import is_a_person, may_be_a_person, thing_meant

_GENDERS = {"masculine": "m", "feminine": "f"}
_NOUNS = {"NOUN", "PROPN"}


def resolve_references(passage: Passage) -> None:
    sentence = passage.sentence
    finish_lead_in(passage)
    verb = unspoken_subject(sentence) if passage.chunk.phrasing.form != "entry" else None
    if not (verb and _supply_subject(passage, verb)):
        subject = passage.subject or _actor_at(passage, sentence.root.subject)
        passage.subject = None if _weds(verb, sentence) else subject or _only_party(passage)
        if verb and (passage.before or not (passage.subject or sentence.root.subject)):
            passage.unnamed |= verb.has("Number=Sing") and not sentence.root.subject
            lean_on(passage, passage.earlier)
    for token in sentence.tokens:
        kind = _pronoun_kind(token, sentence)
        if kind and not _bound_within(token, kind, passage) and not _replace(token, kind, passage):
            passage.flag(f"“{token.text}” is not resolved.")
            passage.unnamed |= (
                kind in _GENDERS
                and token.rel.startswith("nsubj")
                and (not passage.speaker or _suits(passage.speaker, kind))
            )
            lean_on(passage, _antecedent(passage, kind))
        elif kind in _GENDERS and token.has("Poss=Yes") and _may_be_anothers(passage, kind):
            passage.bind()
    keep_in_place(passage)


def _may_be_anothers(passage: Passage, kind: str) -> bool:
    """ "Joan died. Mum kept her shoes": the owner may be the one just spoken of."""
    named = _people(passage.before, kind)[0] if passage.before else []
    own = [*(actor for _, actor in passage.cast), *passage.meant]
    return bool(named) and not any(actor in own for actor in named)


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
    if not kind:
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
        owners = (n for n in nouns if n.rel.startswith("nsubj") or is_a_person(n, sentence))
        is_named = any(name.start < token.start for name, _ in passage.cast)
        return any(owners) or is_named or bool(passage.meant)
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
        person |= any(may_be_a_person(noun, sentence) for noun in nouns)
        # A ship is "she" too.
        thing = kind == "feminine" and any(
            n.kind == "thing" and n.head in nouns for n in sentence.names
        )
        return named or person or thing or (token.has("Poss=Yes") and bool(nouns) and after_a_verb)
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
    subject = sentence.root.subject
    uncertain |= bool(subject and subject.tag == "PROPN" and not sentence.name_at(subject))
    others = (token for token in sentence.tokens if not _actor_at(passage, token))
    uncertain |= bool(kind) and any(may_be_a_person(token, sentence) for token in others)
    # A name of no known kind is no rival to a subject whose sex fits.
    sex = passage.subject.attributes.get("gender") if passage.subject else None
    uncertain &= not (sex and sex == _GENDERS.get(kind))
    if kind and not any(actor is passage.speaker for _, actor in passage.cast):
        named = [actor for actor in named if actor is not passage.speaker]  # "I" is never "he"
    return list({a.id: a for a in named if _suits(a, kind)}.values()), unnamed or uncertain


def _last_with_people(passage: Passage, kind: str) -> Passage | None:
    return next((p for p in within_reach(passage) if any(_people(p, kind))), None)


def _person_meant(passage: Passage, kind: str) -> Actor | None:
    """The one person last spoken of who fits. Between two, the parse cannot be trusted."""
    if _asks_of_another(passage, _GENDERS[kind]):
        return None
    source = _last_with_people(passage, kind)
    if source is None:  # in someone's story, a "he" with no other man in sight is that one
        hero = passage.protagonist
        fits = hero and hero.attributes.get("gender") == _GENDERS[kind]
        opens = len(within_reach(passage)) < REACH
        return hero if fits and opens and hero is not passage.speaker else None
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


def _asks_of_another(passage: Passage, sex: str = "") -> bool:
    """After "And your aunt?", "she" is not the woman last spoken of."""
    if not (question := question_before(passage)):
        return False
    asked, hero = analyse(question, passage.sentence.language), passage.protagonist
    named = (name for name in asked.names if name.kind in {"person", ""})
    others = [name for name in named if not (hero and name.text in hero.variants)]
    sexes = table(asked.language, "titles") | asked.language.data("words")["sexes"]
    people = (sexes.get(t.lemma, "") for t in asked.tokens if is_a_person(t, asked))
    return bool(others) or any({sex, theirs} != {"m", "f"} for theirs in people)


def _is_the_hero(passage: Passage, named: list[Actor], unnamed: bool) -> bool:
    """Talk of the story's subject goes on from one answer to the next."""
    hero = passage.protagonist
    return bool(hero and "gender" in hero.attributes) and named == [hero] and not unnamed


def _has_a_stranger(passage: Passage) -> bool:
    """It has a "he" or "she" of its own that is not resolved."""
    sentence, replaced = passage.sentence, {edit.start for edit in passage.edits}
    return any("resolved" in reason for reason in passage.chunk.caveats.review) and any(
        _pronoun_kind(token, sentence) in _GENDERS and token.start not in replaced
        for token in sentence.tokens
    )


def _antecedent(passage: Passage, kind: str) -> Passage | None:
    """The furthest passage that may hold what a pronoun means."""
    source = passage.earlier
    if kind in _GENDERS:
        same = source and any(
            _pronoun_kind(t, source.sentence) == kind for t in source.sentence.tokens
        )
        goes_on = source and same and not (source.dangles or source.meant)
        return source if goes_on else _last_with_people(passage, kind)
    if kind == "possessive":
        last = _last_with_people(passage, "")
        return last if last and last.block is passage.block else source
    # "They" may be the couple named before a sentence about one of them.
    if kind == "plural" and source and any(edit.kind == "pronoun" for edit in source.edits):
        return source.before or source
    return source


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
    if _may_own(token, passage.sentence) or (actor := _person_meant(passage, kind)) is None:
        return False
    passage.edits += spelt_out(token, passage.sentence)
    owner = phrase("possessive", passage.sentence.language, name=actor.name)
    _put_name(
        passage,
        Edit(token.start, token.end, owner if token.has("Poss=Yes") else actor.name),
        actor,
        is_subject,
    )
    return True


def _may_own(pronoun: Token, sentence: ParsedSentence) -> bool:
    """The tagger cannot tell "burned her kitchen" from "sent her flowers"."""
    after = sentence.tokens[pronoun.index + 1 : pronoun.index + 2]
    is_either = pronoun.lower in sentence.language.words("object_or_owner")
    return is_either and not pronoun.has("Poss=Yes") and any(t.tag == "NOUN" for t in after)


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


def _supply_subject(passage: Passage, verb: Token) -> bool:
    """Only the last subject can be carried on, and never past someone who could be this one."""
    sentence, main = passage.sentence, verb.head if verb.tag == "AUX" and verb.head else verb
    marries = _weds(verb, sentence)
    follows = main.subject or main.child("obj")
    is_someone = follows and (_actor_at(passage, follows) or is_a_person(follows, sentence))
    is_given = main.subject and not any(c.has("Definite=Ind") for c in main.subject.children)
    actor = _last_subject(passage)
    if not (actor and verb.has("Number=Sing")) or ((is_given or is_someone) and not marries):
        return False
    if actor is passage.speaker or any(actor is named for _, named in passage.cast):
        return False
    at, language = start_of_verb(sentence, verb), sentence.language
    titled = actor.name.split()[0].lower() in language.words("titles_with_article")
    name = language.grammar.definite(actor.name[0].lower() + actor.name[1:])
    _put_name(passage, Edit(at, at, name if titled else actor.name), actor, is_subject=True)
    return True


def _weds(verb: Token | None, sentence: ParsedSentence) -> bool:
    """Whoever follows "sposò" is not its subject, whatever the parser says."""
    main = verb.head if verb and verb.tag == "AUX" and verb.head else verb
    marriage = concepts(sentence.language).marriage
    return main is not None and of_tokens(sentence).get(main) in marriage


def _last_subject(passage: Passage) -> Actor | None:
    """A new paragraph returns to the sources' main figure, if nobody else has acted since."""
    before, hero = passage.before, passage.protagonist
    if before and before.subject and before.subject is not passage.speaker:
        alone = _people(before, "") == ([before.subject], False)
        return before.subject if alone or before.subject is hero else None
    for earlier in within_reach(passage):
        if earlier.subject and earlier.subject is not passage.speaker:
            return hero if earlier.subject is hero and not _asks_of_another(passage) else None
        subject = earlier.sentence.root.subject
        is_a_rival = subject and subject.tag in _NOUNS and not subject.has("Number=Plur")
        # A subject after its verb is news, and the talk does not go on from it.
        is_a_rival = is_a_rival and subject and subject.index < earlier.sentence.root.index
        if earlier.block is passage.block and (is_a_rival or (earlier.unnamed and not subject)):
            return None
    opens = not any(actor.type == "person" for p in within_reach(passage) for _, actor in p.cast)
    sexes = {t.feats.partition("Gender=")[2][:1].lower() for t in _agreeing(passage.sentence)}
    return hero if hero and opens and sexes == {hero.attributes.get("gender")} else None


def _agreeing(sentence: ParsedSentence) -> list[Token]:
    """In "era nata" the participle shows the sex of whoever is meant."""
    root, be = sentence.root, sentence.language.data("words")["be"]
    return [root for helper in root.children if helper.tag == "AUX" and helper.lemma == be]
