"""Turn a witness's "I", "my" and "Dad" into what a narrator would say, where that is safe."""

import re

from ..language.analysis import Sentence
from ..language.names import Name, table
from ..language.phrasing import phrase
from ..language.syntax import Token
from .materials import Actor
from .passage import Edit, Passage

LONGEST = 36  # tokens; a longer sentence in the first person is better quoted
MEMORY = 200  # passages to look back for "my father, Arthur Penn"


def persons(tokens: list[Token], sentence: Sentence) -> set[str]:
    """Which of "I", "we" and "you" the words speak in."""
    words, found, own = sentence.language.words, set(), own_verbs(sentence)
    for token in tokens:
        if token.text.isupper() and (len(token.text) > 1 or token.tag != "PRON"):
            continue  # "the US", "Charles I"
        verb = _shows_person(token, sentence)
        if token.lower in words("first_plural") or (verb and token.has("Person=1", "Number=Plur")):
            found.add("we")
        elif token.lower in words("first_person") or token in own:
            found.add("I")
        elif token.lower in words("second_person") or (verb and token.has("Person=2")):
            found.add("you")
    return found


def _shows_person(token: Token, sentence: Sentence) -> bool:
    language = sentence.language
    heads_an_entry = token.index == 0 and language.cue("participle").fullmatch(token.lower)
    return language.drops_subjects and token.has("VerbForm=Fin") and not heads_an_entry


def own_verbs(sentence: Sentence) -> dict[Token, str]:
    """Verbs that say "I" by their ending, each with its third person if it tells of the past."""
    language, tokens, found = sentence.language, sentence.tokens, {}
    if not language.drops_subjects:
        return found
    be = language.data("words")["be"]
    openers = language.words("coordinators") | language.words("before_verb")
    for before, token in zip([None, *tokens], tokens, strict=False):
        tagged = _shows_person(token, sentence) and token.has("Person=1")
        after = next((t for t in tokens[token.index + 1 :] if t.tag != "ADV"), token)
        helps = token.tag == "AUX" and after.has("VerbForm=Part")
        if tagged and helps and after.has("Number=Plur") and token.lemma == be:
            continue  # "sono rimaste" is "they"
        # The tagger misses many of these, but few other words so end where a clause begins.
        opens = before is None or before.lower in openers or bool(before.date)
        third = _third_person(token, sentence, tagged) if tagged or opens else ""
        third = third or language.data("words")["own_helpers"].get(token.lower, "") * helps
        if tagged or third:
            found[token] = third
    return found


def _third_person(verb: Token, sentence: Sentence, tagged: bool) -> str:
    language = sentence.language
    endings = language.data("words")["own_endings"]
    for own, third in ((a, b) for a, b in endings.items() if verb.lower.endswith(a)):
        form = verb.lower.removesuffix(own) + third
        lemmas = (language.lemma(verb.lower), verb.lemma) if tagged or len(own) > 1 else ()
        inflections = (language.grammar.past, language.grammar.reported)
        if any(form == inflect(lemma, False) for lemma in lemmas for inflect in inflections):
            return form
    return ""


def start_of_verb(sentence: Sentence, verb: Token) -> int:
    """Where a subject would go: before the verb and the little words that cling to it."""
    at = verb.index
    while at and sentence.tokens[at - 1].lower in sentence.language.words("before_verb"):
        at -= 1
    return sentence.tokens[at].start


def in_third_person(passage: Passage) -> list[Edit] | None:
    """The writer's name for the first "I" or "my", and pronouns after it. None: quote it."""
    sentence, writer = passage.sentence, passage.speaker
    verbs, own = own_verbs(sentence), sentence.language.words("first_person")
    marks = [t for t in sentence.tokens if t.lower in own or t in verbs]
    if writer is None or len(sentence.tokens) > LONGEST or not all(verbs.values()):
        return None
    if not all(_tells_the_past(token, sentence) for token in marks if token.text == "I"):
        return None
    first, edits = marks[0], [Edit(v.start, v.end, third) for v, third in verbs.items()]
    if first in verbs or _is_reflexive(first, verbs, sentence):
        at = start_of_verb(sentence, next(iter(verbs)))
        edits.append(Edit(at, at, writer.name, "actor", writer.id))
    elif named := _named(marks.pop(0), passage, writer):
        edits.append(named)
    else:
        return None
    pronouns = sentence.language.data("words")["own_pronouns"]
    pronouns = pronouns.get(writer.attributes.get("gender"), pronouns.get("any", {}))
    for token in marks:
        if _has_a_rival(first, token, passage, writer):
            return None
        if token not in verbs:
            stray = token.lower in pronouns and token.lower in sentence.language.words(
                "before_verb"
            )
            if token.lower not in pronouns or (stray and not _is_reflexive(token, verbs, sentence)):
                return None
            edits.append(Edit(token.start, token.end, pronouns[token.lower]))
    return edits


def _tells_the_past(subject: Token, sentence: Sentence) -> bool:
    verb = next((t for t in sentence.tokens[subject.index + 1 :] if t.tag != "ADV"), subject)
    return verb.has("Tense=Past") or bool(sentence.language.cue("past_form").fullmatch(verb.lower))


def _is_reflexive(token: Token, verbs: dict[Token, str], sentence: Sentence) -> bool:
    """As in "mi sposai"."""
    clings = token.lower in sentence.language.words("before_verb")
    return clings and any(verb.index == token.index + 1 for verb in verbs)


def _named(token: Token, passage: Passage, writer: Actor) -> Edit | None:
    sentence, language = passage.sentence, passage.sentence.language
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


def _relative(first: Token, noun: Token, sentence: Sentence, writer: Actor) -> Edit | None:
    """ "Ruth Penn's father", with the preposition before it if the language joins the two."""
    language = sentence.language
    if not (kin := language.data("words")["kin"].get(noun.lower)):
        return None
    text = phrase("relative", language, name=writer.name, kin=kin)
    before = sentence.tokens[max(0, first.index - 1)]
    if (joined := language.grammar.tidy(apart := f"{before.lower} {text}")) != apart:
        first, text = before, joined
    return Edit(first.start, noun.end, text, "pronoun", writer.id)


def _has_a_rival(first: Token, token: Token, passage: Passage, writer: Actor) -> bool:
    """Someone else whom a third person at `token` could be taken for."""
    sentence, language = passage.sentence, passage.sentence.language
    between = sentence.tokens[first.index + 1 : token.index]
    if language.drops_subjects:
        return any(t.has("VerbForm=Fin", "Person=3", "Number=Sing") for t in between)
    other = {"m": "f", "f": "m"}.get(writer.attributes.get("gender", ""))
    alike = language.words("feminine" if other == "m" else "masculine")
    genders = [table(language, "titles").get(t.lower) for t in between if _is_someone(t, sentence)]
    genders += [
        name.gender
        for name in sentence.names
        if name.kind in {"person", ""} and name.tokens[0] in between
    ]
    return any(t.lower in alike for t in sentence.tokens) or any(g != other for g in genders)


def _is_someone(token: Token, sentence: Sentence) -> bool:
    return token.lemma in sentence.language.words("person_nouns")


# "Dad" and "Mother"


def is_a_parent(name: str, sentence: Sentence) -> bool:
    return name.lower() in sentence.language.words("parents")


def name_parents(passage: Passage) -> None:
    """After "my father, Arthur Penn", the same witness's "Father" is Arthur Penn."""
    sentence, chunk = passage.sentence, passage.chunk
    for at, (name, alias) in enumerate(passage.cast):
        if _is_bare_parent(name, sentence) and (actor := _introduced(passage, name.text)[1]):
            passage.cast[at] = name, actor
            passage.edits.append(Edit(name.start, name.end, actor.name, "actor", actor.id))
            ids = (actor.id if known == alias.id else known for known in chunk.actors)
            chunk.actors = list(dict.fromkeys(ids))


def unnamed_parents(passage: Passage) -> list[Edit] | None:
    """None: quote it. In a letter "Dad" may be the father of whoever it is sent to."""
    sentence, writer, edits = passage.sentence, passage.speaker, []
    named = {edit.start for edit in passage.edits}
    for name in sentence.names:
        if name.start in named or not _is_bare_parent(name, sentence):
            continue
        addressed = passage.document.form in {"letter", "email"} or passage.block.stamp
        if writer is None or (addressed and not _introduced(passage, name.text)[0]):
            return None
        edits += filter(None, [_relative(name.tokens[0], name.tokens[0], sentence, writer)])
    return edits


def _is_bare_parent(name: Name, sentence: Sentence) -> bool:
    before = sentence.tokens[max(0, name.tokens[0].index - 1)]
    owned = before.tag == "DET" or before.has("Poss=Yes") or sentence.is_quoted(name.start)
    return len(name.tokens) == 1 and is_a_parent(name.text, sentence) and not owned


def _introduced(passage: Passage, word: str) -> tuple[bool, Actor | None]:
    """Whether the witness has spoken of this parent as their own, and whom they named."""
    language, earlier, owned = passage.sentence.language, passage, False
    kin = language.data("words")["kin"]
    nouns = "|".join(noun for noun in kin if kin[noun] == kin[word.lower()])
    mine = re.compile(
        rf"\b(?:{'|'.join(language.words('first_person'))}) (?:{nouns})\b(?!['’-]),? ?", re.I
    )
    for _ in range(MEMORY):
        if (earlier := earlier.earlier) is None:
            break
        if earlier.speaker is passage.speaker and (found := mine.search(earlier.sentence.text)):
            owned = True
            for name, actor in earlier.cast:
                if name.start <= found.end() < name.end:
                    return True, actor
    return owned, None
