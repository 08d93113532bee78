"""Make a sentence of a log row, a register entry or a chat line, where that is safe.

Each function returns the edits, or None where it cannot be sure of the grammar: those words
are then quoted instead.
"""

from dataclasses import replace
from itertools import pairwise, takewhile

from ...language.analysis import ParsedSentence
from ...language.lexicon import Language
from ...language.phrasebook import phrase
from ...language.structure_words import pattern
from ...language.syntax import Token
from ..materials import Actor
from ..passage import Edit, Passage
from ..segments.clauses import is_complete


def in_the_past(sentence: ParsedSentence, reported: bool) -> list[Edit] | None:
    """Shift the present tense into the past of narrative or, if `reported`, of reported speech."""
    language, edits = sentence.language, []
    shifts = language.data("words")["backshift"]
    inflect = language.grammar.reported if reported else language.grammar.past
    for token in sentence.tokens:
        if sentence.name_at(token) or sentence.is_quoted(token.start):
            continue
        if token.lower == "'s" and token.tag == "AUX":
            perfect = token.head is not None and token.head.has("VerbForm=Part", "Tense=Past")
            if sentence.text.startswith(" been", token.end):
                perfect = True
            elif perfect and token.head and not token.head.child("obj"):
                return None  # "it's fixed": is or has?
            form = shifts["has" if perfect else "is"]
        elif (
            token.lower in shifts and token.tag in {"AUX", "VERB"} and not token.has("VerbForm=Inf")
        ):
            form = shifts[token.lower]
        elif token.has("Tense=Pres", "VerbForm=Fin", "Mood=Ind"):
            number = _number(token, language)
            form = inflect(token.lemma, "Number=Plur" in number) if number else None
        elif token.lower in language.data("words")["contracted"]:
            form = language.data("words")["contracted"][token.lower]
        elif token.has("Tense=Fut"):
            return None
        else:
            continue
        if form is None:
            return None
        attached = token.index > 0 and sentence.text[token.start - 1].isalnum()
        edits.append(Edit(token.start, token.end, f" {form}" if attached else form))
    return edits


def _number(verb: Token, language: Language) -> str:
    """Where endings show it, they must bear out the tagger's verb. Empty if they do not."""
    if not language.drops_subjects:
        return verb.feats
    features, _ = language.grammar.finite(verb.lower, verb.lemma) or ("", False)
    return features


def _runs_on(sentence: ParsedSentence) -> bool:
    """Clauses strung together by commas alone, as in "page is updated, point people there"."""
    tokens = sentence.tokens
    verb = next((token.index for token in tokens if token.tag in {"VERB", "AUX"}), len(tokens))
    return any(
        comma.text in ",;"
        and after.tag not in {"CCONJ", "SCONJ", "ADP", "NUM"}
        and not after.has("PronType=Rel")
        and any(t.tag in {"VERB", "AUX"} for t in tokens[after.index :])
        for comma, after in zip(tokens[verb:], tokens[verb + 1 :], strict=False)
    )


def from_message(passage: Passage) -> list[Edit] | None:
    sentence = passage.sentence
    if sentence.cues("answer") or pattern("action_label", sentence.language).match(sentence.text):
        return None  # neither can follow "wrote that"
    return None if _runs_on(sentence) else in_the_past(sentence, reported=True)


def from_entry(passage: Passage) -> list[Edit] | None:
    """ "Ticket opened with the vendor" becomes "a ticket was opened with the vendor"."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _entry_verb(sentence)
    if verb and not verb.index and (holder := passage.naming.holder):
        return _said_of(holder, verb, sentence)
    if language.drops_subjects:
        return _from_inflected_entry(passage, verb)
    if verb is None:
        # In "All health checks passing" the tagger sees a verb that is none.
        opening = takewhile(lambda token: token.tag != "ADP", sentence.tokens)
        sure = any(t.has("Definite=Def") for t in opening)
        sure |= any(t.tag == "AUX" for t in sentence.tokens)
        whole = sure and is_complete(sentence)
        return in_the_past(sentence, reported=False) if whole else None
    if _runs_on(sentence) or sentence.cues("negation"):
        return None
    subject = [token for token in sentence.tokens[: verb.index] if token.tag != "ADV"]
    if not subject:  # "Restarted the cache", from someone known, is what they did
        writer = passage.speaker if passage.block.kind != "row" else None
        past = language.lemma(verb.lower) != verb.lower or language.cue("past_form").fullmatch(
            verb.lower
        )
        did_it = past and not _is_by_someone(verb, sentence)
        return [Edit(0, 0, writer.name, "actor", writer.id)] if writer and did_it else None
    if not (noun := _noun_phrase(subject, language)):
        return None
    edits = _article(passage, noun, verb) + _clock_prepositions(sentence)
    if _is_passive(passage, verb):
        edits.append(_be(sentence, sentence.tokens[subject[-1].index + 1].start, _is_plural(noun)))
    elif language.cue("participle").fullmatch(verb.lower):
        return None
    return edits


def _said_of(holder: Actor, verb: Token, sentence: ParsedSentence) -> list[Edit] | None:
    """ "Won the cup" and "Engaged by the mill". Not "Sent to Leeds": who sent, or was sent?"""
    language, name = sentence.language, Edit(0, 0, holder.name, "actor", holder.id)
    lemma, after = language.lemma(verb.lower), sentence.tokens[1:2]
    has_object = any(token.tag in {"DET", "NUM"} and not token.date for token in after)
    has_object |= any(map(sentence.name_at, after))
    has_object |= language.drops_subjects and any(token.tag == "NOUN" for token in after)
    if _runs_on(sentence):
        return None
    if language.drops_subjects:
        endings = {"m": "o", "f": "a"}.get(holder.attributes.get("gender", ""), "oa")
        if has_object or verb.lower[-1] not in endings:
            return None
        return [name, _in_the_past(verb, sentence)]
    if _is_by_someone(verb, sentence) or (lemma in language.words("done_to") and not has_object):
        return [name, _be(sentence, 0, plural=False)]
    return [name] if has_object or lemma in language.words("intransitive") else None


def _in_the_past(participle: Token, sentence: ParsedSentence) -> Edit:
    """ "Assunto" becomes "fu assunto". "Morto" has no passive, and becomes "morì"."""
    language, plural = sentence.language, participle.lower[-1] in "ie"
    lemma = language.lemma(participle.lower)
    if lemma in language.words("intransitive") and (past := language.grammar.past(lemma, plural)):
        return Edit(participle.start, participle.end, past)
    return _be(sentence, participle.start, plural=plural)


def _from_inflected_entry(passage: Passage, participle: Token | None) -> list[Edit] | None:
    """The participle's ending gives the number of "fu" and the gender of the article."""
    sentence = passage.sentence
    language, tokens = sentence.language, sentence.tokens
    if participle and participle.index == 0 and len(tokens) > 2 and not _runs_on(sentence):
        has_a_subject = tokens[1].tag != "ADP" or any(t.tag in {"DET", "NUM"} for t in tokens)
        is_a_label = tokens[1].text == ":"
        be = _be(sentence, 0, plural=participle.lower[-1] in "ie")
        return [be] if has_a_subject and not is_a_label else None
    first = tokens[0]
    bare = first.lower not in language.words("function_words") and is_ordinary(first, language)
    tensed = (t for t in tokens if not (bare and t is participle))  # "valvole chiuse" has no tense
    if any(token.has("VerbForm=Fin") for token in tensed):
        # "È consacrata" could be "fu" or "era", and what is not known is still not known.
        stays = any(token.lower in language.data("words")["backshift"] for token in tokens)
        if stays or sentence.cues("unknown"):
            return [] if sentence.cues("unknown") or is_complete(sentence) else None
        return in_the_past(sentence, reported=False)
    if not participle or _runs_on(sentence) or sentence.cues("negation"):
        return None
    ends = all(t.tag in {"ADP", "PUNCT"} for t in tokens[participle.index + 1 :][:1])
    if not ends or len(_noun_phrase(tokens[: participle.index], language)) != participle.index:
        return None
    article = Edit(0, first.end, language.grammar.definite(first.lower, participle.lower))
    be = _in_the_past(participle, sentence)
    return [be] if first.quantity else [article, be] if bare else None


def _noun_phrase(subject: list[Token], language: Language) -> list[Token]:
    """Its words up to the first preposition. None, if it may be more than a subject."""
    plain = len(subject) <= 7 and all(
        t.tag != "PUNCT" and not t.has("PronType=Int") for t in subject
    )
    opens = (
        subject[:1] if subject and subject[0].lower not in language.words("function_words") else []
    )
    rest = takewhile(lambda token: token.tag != "ADP", subject[len(opens) :])
    return [*opens, *rest] if plain else []


def _is_plural(noun: list[Token]) -> bool:
    head = next((t for t in reversed(noun) if t.tag in {"NOUN", "PROPN", "VERB"}), noun[-1])
    return head.lower.endswith("s") if head.tag == "VERB" else head.has("Number=Plur")


def _be(sentence: ParsedSentence, at: int, plural: bool) -> Edit:
    language = sentence.language
    return Edit(at, at, language.grammar.past(language.data("words")["be"], plural) or "")


def _is_passive(passage: Passage, verb: Token) -> bool:
    sentence, words = passage.sentence, passage.sentence.language.words
    after = next(iter(sentence.tokens[verb.index + 1 :]), None)
    forms = {sentence.language.lemma(verb.lower), verb.lower}
    if any(name.start == 0 and actor.type == "person" for name, actor in passage.cast):
        someone = any(after in name.tokens and not name.title for name, _ in passage.cast)
        something = after is not None and after.has("Definite=Def")
        return bool(forms & words("done_to")) and not (someone or something)
    if sentence.language.grammar.finite(verb.lower, verb.lemma):
        return False  # "ran" is no participle
    second = sentence.tokens[verb.index + 2 :][:2]
    if after and after.tag == "CCONJ" and second[1:] and second[0].has("Tense=Past"):
        after = second[1]  # "barked and led us"
    things = {"DET", "NOUN", "PROPN", "NUM", "PRON", "ADJ", "SYM"}
    has_object = after and after.tag in things and not after.date
    return _is_by_someone(verb, sentence) or not (has_object or forms & words("intransitive"))


def _is_by_someone(verb: Token, sentence: ParsedSentence) -> bool:
    after = sentence.tokens[verb.index + 1 : verb.index + 2]
    return any(token.lower in sentence.language.words("agent_markers") for token in after)


def _clock_prepositions(sentence: ParsedSentence) -> list[Edit]:
    """ "Arrived 02:15" needs its "at", and "scheduled for 02:15" does not."""
    dates = (token.date for before, token in pairwise(sentence.tokens) if before.tag != "ADP")
    bare = (date for date in dates if date and date.is_clock and not date.link)
    word = phrase("at_clock", sentence.language, clock="").strip()
    return [Edit(date.start, date.start, word) for date in bare]


def _entry_verb(sentence: ParsedSentence) -> Token | None:
    """The participle or past form a telegraphic entry hangs on. Taggers slip on such lines."""
    language = sentence.language
    if any(token.tag == "AUX" for token in sentence.tokens):
        return None
    for token in sentence.tokens:
        named = (name := sentence.name_at(token)) and (token.index or name.sure)
        if language.drops_subjects:
            is_verb = language.lemma(token.lower) != token.lower or token.tag == "VERB"
            if is_verb and not named and _is_a_participle(token, language):
                return token
        elif not named and (
            token.has("Tense=Past") or language.cue("past_form").fullmatch(token.lower)
        ):
            return token
        elif token.index and token.has("VerbForm=Fin"):
            return None
    return None


def _is_a_participle(token: Token, language: Language) -> bool:
    """A strong one, as "assunto" is, shows by a stem that its infinitive does not have."""
    lemma = language.lemma(token.lower)
    is_strong = lemma.endswith(("ere", "rre")) and not token.lower.startswith(lemma[:-3])
    is_strong &= token.lower.endswith(("to", "ta", "so", "sa")) and not token.index
    return is_strong or bool(language.cue("participle").fullmatch(token.lower))


def _article(passage: Passage, subject: list[Token], verb: Token) -> list[Edit]:
    language, first = passage.sentence.language, subject[0]
    common = is_ordinary(first, language) and not any(name.start == 0 for name, _ in passage.cast)
    determined = first.tag in {"DET", "NUM", "PRON"} or first.lower in language.words(
        "function_words"
    )
    if not common or determined or _is_plural(subject) or subject[-1].quantity:
        return []
    new = language.lemma(verb.lower) in language.words("creating")
    article = language.data("words")["new_article" if new else "old_article"]
    return [Edit(0, 0, language.grammar.tidy(f"{article} {first.lower}").split()[0])]


def is_ordinary(word: Token, language: Language) -> bool:
    """No name, for all its capital: "Disk", "On-call"."""
    return word.text[1:].islower() and all(map(language.is_common, word.text.split("-")))


def starts_with_own_deed(passage: Passage) -> bool:
    """A past verb with the "I" left out, as chats and diaries have it."""
    sentence, language = passage.sentence, passage.sentence.language
    verb = _entry_verb(sentence)
    if (
        verb is None
        or language.drops_subjects
        or not (passage.chunk.dating.reported and passage.chunk.dating.time_basis != "stated")
    ):
        return False
    opening = all(t.lower in language.words("before_verb") for t in sentence.tokens[: verb.index])
    following = sentence.tokens[verb.index + 1 : verb.index + 2]
    others = (t for t in sentence.tokens if t is not verb and t.rel in {"root", "parataxis"})
    own_clause = any(token.finite and token.subject for token in others)
    in_a_log = passage.chunk.phrasing.form != "prose" or passage.chunk.dating.time_basis in {
        "heading",
        "relative",
        "inherited",
    }
    return (
        opening and in_a_log and not own_clause and bool(following) and following[0].tag != "PUNCT"
    )


def as_already_done(passage: Passage, edits: list[Edit]) -> list[Edit]:
    """A stamp says by when the writer had done a thing, not when: "I restarted it"."""
    sentence, chunk, language = passage.sentence, passage.chunk, passage.sentence.language
    subject = next((edit for edit in edits if edit.kind == "actor" and edit.start == 0), None)
    verbs = [t for t in sentence.tokens if t.has("VerbForm=Fin") or t is _entry_verb(sentence)]
    stamped = (
        chunk.phrasing.form == "message"
        and chunk.dating.time_basis == "stamp"
        and chunk.type == "event"
    )
    if not (subject and stamped and len(verbs) == 1) or sentence.dates:
        return edits
    [verb], words = verbs, language.data("words")
    if language.drops_subjects:
        return [replace(edit, text=words["backshift"].get(edit.text, edit.text)) for edit in edits]
    regular = verb.lower.endswith("ed")
    return [*edits, Edit(verb.start, verb.start, words["earlier"])] if regular else edits
