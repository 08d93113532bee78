"""Make a sentence of a log row, a register entry or a chat line, where that is safe.

Each function returns the edits, or None where it cannot be sure of the grammar: those words
are then quoted instead.
"""

from ..language.analysis import Sentence
from ..language.phrasing import phrase
from ..language.syntax import Token
from .clauses import is_complete
from .passage import Edit, Passage


def in_the_past(sentence: Sentence) -> list[Edit] | None:
    """Shift the present tense of an entry or message into the past."""
    language, edits = sentence.language, []
    shifts = language.data("words")["backshift"]
    for token in sentence.tokens:
        if sentence.name_at(token):
            continue
        attached = token.index > 0 and sentence.tokens[token.index - 1].end == token.start
        if token.lower == "'s" and token.tag == "AUX":
            perfect = token.head is not None and token.head.has("VerbForm=Part", "Tense=Past")
            if perfect and token.head and not token.head.child("obj"):
                return None  # "it's fixed": is or has?
            form = shifts["has" if perfect else "is"]
        elif (
            token.lower in shifts and token.tag in {"AUX", "VERB"} and not token.has("VerbForm=Inf")
        ):
            form = shifts[token.lower]
        elif token.has("Tense=Pres", "VerbForm=Fin", "Mood=Ind"):
            form = language.grammar.past(token.lemma, token.has("Number=Plur"))
        else:
            continue
        if form is None:
            return None
        edits.append(Edit(token.start, token.end, " " * attached + form))
    return edits


def from_message(passage: Passage) -> list[Edit] | None:
    """Reported speech. Run-on clauses are too loose to report, and are quoted."""
    sentence, tokens = passage.sentence, passage.sentence.tokens
    commas = (
        t
        for t in tokens[2:-1]
        if t.text == "," and any(v.tag in {"VERB", "AUX"} for v in tokens[: t.index])
    )
    if any(
        tokens[t.index + 1].tag not in {"CCONJ", "SCONJ", "ADP", "NUM"}
        and not tokens[t.index + 1].has("PronType=Rel")
        for t in commas
    ):
        return None
    if (edits := in_the_past(sentence)) is None:
        return None
    lacks_article = len(tokens) > 2 and all(t.tag == "NOUN" for t in tokens[:2])
    if lacks_article and "old_article" in sentence.language.data("words"):
        edits += _article(passage, tokens[:2], sentence.root)
    return edits


def from_entry(passage: Passage) -> list[Edit] | None:
    """ "Ticket opened with the vendor" becomes "a ticket was opened with the vendor"."""
    sentence = passage.sentence
    language = sentence.language
    verb = _entry_verb(sentence)
    has_tense = is_complete(sentence) or any(
        t.has("VerbForm=Fin") and language.data("words")["drops_subjects"] for t in sentence.tokens
    )
    if verb is None:
        return in_the_past(sentence) if has_tense else None
    before = [t for t in sentence.tokens[: verb.index] if t.tag != "ADV"]
    after = sentence.tokens[verb.index + 1 :]
    if language.data("words")["drops_subjects"]:
        if before or not after or not verb.has("VerbForm=Part"):
            return in_the_past(sentence) if has_tense else None
        helper = language.grammar.past(language.data("words")["be"], verb.lower[-1] in "ie")
        return [Edit(verb.start, verb.start, helper or "")]
    has_object = (
        bool(after)
        and after[0].tag in {"DET", "NOUN", "PROPN", "NUM", "PRON", "ADJ"}
        and not after[0].date
    )
    if not before:
        return _with_speaker(passage)
    edits = _article(passage, before, verb)
    lemma = language.lemma(verb.lower)
    if not has_object and lemma not in language.words("intransitive"):
        person = any(name.start == 0 and actor.type == "person" for name, actor in passage.cast)
        if person and not {lemma, verb.lower} & language.words("done_to"):
            return edits
        noun = next((t for t in reversed(before) if t.tag in {"NOUN", "PROPN"}), before[-1])
        if any(t.tag == "ADP" for t in before):
            return None
        helper = language.grammar.past(language.data("words")["be"], noun.has("Number=Plur"))
        at = sentence.tokens[before[-1].index + 1].start
        edits.append(Edit(at, at, helper or ""))
    return edits


def _entry_verb(sentence: Sentence) -> Token | None:
    """The participle or past form a telegraphic entry hangs on. Taggers slip on such lines."""
    language = sentence.language
    if any(token.tag == "AUX" for token in sentence.tokens):
        return None
    for token in sentence.tokens:
        looks_past = language.cue("past_form").fullmatch(token.lower) and not sentence.name_at(
            token
        )
        if (
            token.tag == "VERB"
            and (
                token.has("Tense=Past")
                or token.has("VerbForm=Part")
                and not token.has("Tense=Pres")
            )
        ) or looks_past:
            return token
        if token.tag == "VERB" and token.index and token.has("VerbForm=Fin"):
            return None
    return None


def _article(passage: Passage, subject: list[Token], verb: Token) -> list[Edit]:
    sentence, first = passage.sentence, subject[0]
    language = sentence.language
    common = language.is_common(first.text) and not any(n.start == 0 for n, _ in passage.cast)
    if (
        first.tag in {"DET", "NUM", "PRON"}
        or not common
        or first.lower in language.words("function_words")
    ):
        return []
    if subject[-1].has("Number=Plur") or subject[-1].quantity:
        return []
    new = language.lemma(verb.lower) in language.words("creating")
    article = language.grammar.tidy(
        f"{language.data('words')['new_article' if new else 'old_article']} {first.lower}"
    )
    return [Edit(0, 0, article.split()[0])]


def _with_speaker(passage: Passage) -> list[Edit] | None:
    """ "Restarted the cache", from someone known, is what they did."""
    if passage.speaker is None or passage.block.kind == "row":
        return None
    return [Edit(0, 0, passage.speaker.name, "actor", passage.speaker.id)]


def starts_with_own_deed(passage: Passage) -> bool:
    """A past verb with the "I" left out, as chats and diaries have it."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _entry_verb(sentence)
    if verb is None or language.data("words")["drops_subjects"]:
        return False
    opening = all(t.lower in language.words("before_verb") for t in sentence.tokens[: verb.index])
    following = sentence.tokens[verb.index + 1 : verb.index + 2]
    own_clause = any(
        t is not verb and t.finite and t.subject and t.rel in {"root", "parataxis"}
        for t in sentence.tokens
    )
    return opening and not own_clause and bool(following) and following[0].tag != "PUNCT"


def in_third_person(passage: Passage) -> list[Edit] | None:
    """Put the writer's name for a single "I" or "my". More than that is better quoted."""
    sentence, speaker = passage.sentence, passage.speaker
    language = sentence.language
    own = [token for token in sentence.tokens if token.lower in language.words("first_person")]
    verbs = [t for t in sentence.tokens if t.has("Person=1", "VerbForm=Fin")]
    if speaker is None or len(own) > 1 or len(sentence.tokens) > 30:
        return None
    edit = Edit(0, 0, speaker.name, "actor", speaker.id)
    if language.data("words")["drops_subjects"]:
        third = language.data("words")["third_person"]
        if own or len(verbs) != 1 or verbs[0].lower not in third:
            return None
        at = verbs[0].index
        while at and sentence.tokens[at - 1].lower in language.words("before_verb"):
            at -= 1
        edit.start = edit.end = sentence.tokens[at].start
        return [edit, Edit(verbs[0].start, verbs[0].end, third[verbs[0].lower])]
    if not own:
        return None
    token = own[0]
    edit.start, edit.end = token.start, token.end
    if token.has("Poss=Yes"):
        return [
            Edit(
                token.start,
                token.end,
                phrase("possessive", language, name=speaker.name),
                "pronoun",
                speaker.id,
            )
        ]
    finite = token.head.finite if token.head and token.rel.startswith("nsubj") else None
    if token.lower.endswith("self") or (
        token.rel.startswith("nsubj") and not (finite and finite.has("Tense=Past"))
    ):
        return None
    return [edit]
