"""Make a sentence of a log row, a register entry or a chat line, where that is safe.

Each function returns the edits, or None where it cannot be sure of the grammar: those words
are then quoted instead.
"""

from ..language.analysis import Sentence
from ..language.phrasing import phrase
from ..language.structuring import pattern
from ..language.syntax import Token
from .clauses import is_complete
from .passage import Edit, Passage
from .reference import start_of_verb


def _in_the_past(sentence: Sentence, reported: bool) -> list[Edit] | None:
    """Shift the present tense into the past of narrative or, if `reported`, of reported speech."""
    language, edits = sentence.language, []
    shifts = language.data("words")["backshift"]
    inflect = language.grammar.reported if reported else language.grammar.past
    for token in (token for token in sentence.tokens if not sentence.name_at(token)):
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
            form = inflect(token.lemma, token.has("Number=Plur"))
        elif token.has("Tense=Fut"):
            return None
        else:
            continue
        if form is None:
            return None
        attached = token.index > 0 and sentence.tokens[token.index - 1].end == token.start
        edits.append(Edit(token.start, token.end, " " * attached + form))
    return edits


def _runs_on(sentence: Sentence) -> bool:
    """Clauses strung together by commas alone, as in "page is updated, point people there"."""
    tokens = sentence.tokens
    verb = next((token.index for token in tokens if token.tag in {"VERB", "AUX"}), len(tokens))
    return any(
        comma.text in ",;"
        and after.tag not in {"CCONJ", "SCONJ", "ADP", "NUM"}
        and not after.has("PronType=Rel")
        for comma, after in zip(tokens[verb:], tokens[verb + 1 :], strict=False)
    )


def from_message(passage: Passage) -> list[Edit] | None:
    sentence, tokens = passage.sentence, passage.sentence.tokens
    if sentence.cues("answer") or pattern("action_label", sentence.language).match(sentence.text):
        return None  # neither can follow "wrote that"
    if _runs_on(sentence) or (edits := _in_the_past(sentence, reported=True)) is None:
        return None
    lacks_article = all(token.tag == "NOUN" for token in tokens[:2])
    if lacks_article and not sentence.language.drops_subjects:
        edits += _article(passage, tokens[:2], sentence.root)
    return edits


def from_entry(passage: Passage) -> list[Edit] | None:
    """ "Ticket opened with the vendor" becomes "a ticket was opened with the vendor"."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _entry_verb(sentence)
    if language.drops_subjects:
        if verb and verb.index == 0 and len(sentence.tokens) > 2 and not _runs_on(sentence):
            return [_be(sentence, verb.start, plural=verb.lower[-1] in "ie")]
        tensed = any(token.has("VerbForm=Fin") for token in sentence.tokens)
        return _in_the_past(sentence, reported=False) if tensed else None
    if verb is None:
        return _in_the_past(sentence, reported=False) if is_complete(sentence) else None
    if _runs_on(sentence) or sentence.cues("negation"):
        return None
    subject = [token for token in sentence.tokens[: verb.index] if token.tag != "ADV"]
    if not subject:  # "Restarted the cache", from someone known, is what they did
        writer = passage.speaker if passage.block.kind != "row" else None
        return [Edit(0, 0, writer.name, "actor", writer.id)] if writer else None
    if any(token.tag in {"ADP", "PUNCT"} for token in subject):
        return None
    edits = _article(passage, subject, verb) + _clock_prepositions(sentence)
    if _is_passive(passage, verb):
        noun = next((t for t in reversed(subject) if t.tag in {"NOUN", "PROPN"}), subject[-1])
        edits.append(
            _be(sentence, sentence.tokens[subject[-1].index + 1].start, noun.has("Number=Plur"))
        )
    elif language.cue("participle").fullmatch(verb.lower):
        return None
    return edits


def _be(sentence: Sentence, at: int, plural: bool) -> Edit:
    language = sentence.language
    return Edit(at, at, language.grammar.past(language.data("words")["be"], plural) or "")


def _is_passive(passage: Passage, verb: Token) -> bool:
    sentence, words = passage.sentence, passage.sentence.language.words
    after = next(iter(sentence.tokens[verb.index + 1 :]), None)
    forms = {sentence.language.lemma(verb.lower), verb.lower}
    if any(name.start == 0 and actor.type == "person" for name, actor in passage.cast):
        return bool(forms & words("done_to"))
    has_object = (
        after and after.tag in {"DET", "NOUN", "PROPN", "NUM", "PRON", "ADJ"} and not after.date
    )
    by_someone = after is not None and after.lower in words("agent_markers")
    return by_someone or not (has_object or forms & words("intransitive"))


def _clock_prepositions(sentence: Sentence) -> list[Edit]:
    """ "Arrived 02:15" needs its "at"."""
    bare = (date for date in sentence.dates if date.is_clock and not date.link and date.start)
    word = phrase("at_clock", sentence.language, clock="").strip()
    return [Edit(date.start, date.start, word) for date in bare]


def _entry_verb(sentence: Sentence) -> Token | None:
    """The participle or past form a telegraphic entry hangs on. Taggers slip on such lines."""
    language = sentence.language
    if any(token.tag == "AUX" for token in sentence.tokens):
        return None
    for token in sentence.tokens:
        named = token.index and sentence.name_at(token)
        if language.drops_subjects:
            is_verb = language.lemma(token.lower) != token.lower or token.tag == "VERB"
            return token if is_verb and language.cue("participle").fullmatch(token.lower) else None
        if not named and (
            token.has("Tense=Past") or language.cue("past_form").fullmatch(token.lower)
        ):
            return token
        if token.index and token.has("VerbForm=Fin"):
            return None
    return None


def _article(passage: Passage, subject: list[Token], verb: Token) -> list[Edit]:
    language, first = passage.sentence.language, subject[0]
    common = language.is_common(first.text) and not any(name.start == 0 for name, _ in passage.cast)
    determined = first.tag in {"DET", "NUM", "PRON"} or first.lower in language.words(
        "function_words"
    )
    if not common or determined or subject[-1].has("Number=Plur") or subject[-1].quantity:
        return []
    new = language.lemma(verb.lower) in language.words("creating")
    article = language.data("words")["new_article" if new else "old_article"]
    return [Edit(0, 0, language.grammar.tidy(f"{article} {first.lower}").split()[0])]


def starts_with_own_deed(passage: Passage) -> bool:
    """A past verb with the "I" left out, as chats and diaries have it."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _entry_verb(sentence)
    if (
        verb is None
        or language.drops_subjects
        or not (passage.chunk.reported and passage.chunk.time_basis != "stated")
    ):
        return False
    opening = all(t.lower in language.words("before_verb") for t in sentence.tokens[: verb.index])
    following = sentence.tokens[verb.index + 1 : verb.index + 2]
    others = (t for t in sentence.tokens if t is not verb and t.rel in {"root", "parataxis"})
    own_clause = any(token.finite and token.subject for token in others)
    in_a_log = passage.chunk.form != "prose" or passage.chunk.time_basis in {
        "heading",
        "relative",
        "inherited",
    }
    return (
        opening and in_a_log and not own_clause and bool(following) and following[0].tag != "PUNCT"
    )


def in_third_person(passage: Passage) -> list[Edit] | None:
    """Put the writer's name for a single "I" or "my". More than that is better quoted."""
    sentence, writer = passage.sentence, passage.speaker
    language = sentence.language
    own = [token for token in sentence.tokens if token.lower in language.words("first_person")]
    if writer is None or len(own) > 1 or len(sentence.tokens) > 30:
        return None
    if language.drops_subjects:
        verbs = [token for token in sentence.tokens if token.has("Person=1", "VerbForm=Fin")]
        third = (
            language.data("words")["third_person"].get(verbs[0].lower) if len(verbs) == 1 else None
        )
        if own or not third:
            return None
        at = start_of_verb(sentence, verbs[0])
        return [
            Edit(at, at, writer.name, "actor", writer.id),
            Edit(verbs[0].start, verbs[0].end, third),
        ]
    token = own[0]
    if token.has("Poss=Yes"):
        owner = phrase("possessive", language, name=writer.name)
        return [Edit(token.start, token.end, owner, "pronoun", writer.id)]
    verb = next((t for t in sentence.tokens[token.index + 1 :] if t.tag != "ADV"), None)
    past = verb and (verb.has("Tense=Past") or language.cue("past_form").fullmatch(verb.lower))
    if token.lower.endswith("self") or (token.text == "I" and not past):
        return None
    return [Edit(token.start, token.end, writer.name, "actor", writer.id)]
