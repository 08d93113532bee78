"""The person in which a sentence speaks, by its pronouns or by the endings of its verbs."""

from itertools import pairwise

from .analysis import ParsedSentence
from .syntax import Token
from .thesaurus import meaning

_SUBJECT_TAGS = {"NOUN", "PROPN", "PRON", "NUM", "DET"}


def persons(tokens: list[Token], sentence: ParsedSentence) -> set[str]:
    """Which of "I", "we" and "you" the words speak in."""
    words, found, own = sentence.language.words, set(), own_verbs(sentence)
    for token in tokens:
        if token.text.isupper() and (len(token.text) > 1 or token.tag != "PRON"):
            continue  # "the US", "Charles I"
        plural = token.lower in words("first_plural") or is_to_us(token, sentence)
        if plural or says_we(token, sentence):
            found.add("we")
        elif token.lower in words("first_person") or token in own:
            found.add("I")
        elif token.lower in words("second_person") or says_you(token, sentence):
            found.add("you")
    return found


def says_we(token: Token, sentence: ParsedSentence) -> bool:
    """The tagger misses many such verbs, but a word that so ends and is no noun or name is one."""
    language = sentence.language
    if not language.cue("we_verb").fullmatch(token.lower) or sentence.name_at(token):
        return False
    return token.has("Person=1", "Number=Plur") or not meaning(token.lower, language).senses


def says_you(token: Token, sentence: ParsedSentence) -> bool:
    """The tagger also sees such a verb in a name or a participle, and misses most orders."""
    language, before = sentence.language, sentence.tokens[: token.index][-2:]
    if not language.drops_subjects or sentence.name_at(token) or _is_governed(token, sentence):
        return False
    if token.has("Person=2", "VerbForm=Fin") and language.cue("you_verb").fullmatch(token.lower):
        cites = sentence.text.startswith(":", token.end)  # "annota:" is also "he notes"
        return not cites and (bool(before) or not language.cue("participle").fullmatch(token.lower))
    denies = bool(before) and language.cue("negation").fullmatch(before[-1].lower) is not None
    lead = before[:-1] if denies else before[-1:]
    opens = all(t.text == "," or t.tag == "CCONJ" for t in lead)
    return opens and language.grammar.is_an_order(token.lower, denies, language.lemma)


def _is_governed(token: Token, sentence: ParsedSentence) -> bool:
    """After a preposition or an auxiliary there is no verb with a person."""
    return token.index > 0 and sentence.tokens[token.index - 1].tag in {"ADP", "AUX"}


def is_to_us(token: Token, sentence: ParsedSentence) -> bool:
    """The "ci" of "ci ha dato" and "ci portarono". With a verb of being it only means "there"."""
    if token.lower not in sentence.language.words("to_us"):
        return False
    verbs = [t for t in sentence.tokens[token.index :][:4] if t.tag in {"VERB", "AUX"}][:2]
    main = next((verb for verb in verbs if verb.tag == "VERB"), verbs[0] if verbs else None)
    if (
        main
        and verbs[0].lemma != sentence.language.data("words")["be"]
        and main.has("Number=Plur", "VerbForm=Part")
    ):
        return True  # "ci hanno messe"
    return main is not None and main.lemma not in sentence.language.words("with_there")


def own_verbs(sentence: ParsedSentence) -> dict[Token, str]:
    """Verbs that say "I" by their ending, each as a narrator would say it, if one can."""
    tokens = sentence.tokens if sentence.language.drops_subjects else []
    thirds = ((token, _for_a_narrator(token, sentence)) for token in tokens)
    return {token: third for token, third in thirds if third is not None}


def _for_a_narrator(token: Token, sentence: ParsedSentence) -> str | None:
    """The dictionary decides. The tagger is heard only on a word that may also be a noun."""
    language, form = sentence.language, token.lower
    if token.quantity or token.date or (sentence.name_at(token) and token.tag != "AUX"):
        return None
    if form in language.data("words")["own_helpers"]:
        return _for_a_helper(token, sentence)
    listed = language.grammar.third_singular(form, language.lemma(form))
    third = listed if listed is not None else language.grammar.third_singular(form, token.lemma)
    if third is None or _is_governed(token, sentence):
        return None
    before = sentence.tokens[token.index - 1] if token.index else None
    clitics = language.words("object_clitics")
    if before and before.has("PronType=Art", "Gender=Masc") and before.lower not in clitics:
        return None
    is_a_plural = form.endswith("i") and language.knows(form[:-1] + "o") and form[-2] not in "ai"
    is_a_noun = meaning(form, language).senses and token.lemma != language.data("words")["be"]
    if listed is not None and not (is_a_plural or is_a_noun):
        return third
    if before and before.lower in language.words("before_own_verb"):
        return third
    follows_a_word = before is not None and before.tag in {"NOUN", "ADJ", "VERB", "DET", "NUM"}
    return third if token.has("Person=1", "VerbForm=Fin") and not follows_a_word else None


def _for_a_helper(token: Token, sentence: ParsedSentence) -> str | None:
    """ "Sono" is also "they are", but not before a singular participle or adjective."""
    language, tokens = sentence.language, sentence.tokens
    after = next((t for t in tokens[token.index + 1 :] if t.tag != "ADV"), token)
    helps = after.has("VerbForm=Part") or bool(language.cue("participle").fullmatch(after.lower))
    if language.lemma(token.lower) == language.data("words")["be"]:
        near = {t.lower for t in (*tokens[: token.index][-2:], after)}
        is_one = (helps or after.tag == "ADJ") and after.lower.endswith(("o", "a"))
        is_one |= token.has("Person=1") and after.has("Number=Sing")
        if near & language.words("reflexive") or not (is_one or near & language.words("own_nouns")):
            return None
    return language.data("words")["own_helpers"][token.lower] if helps else ""


def start_of_verb(sentence: ParsedSentence, verb: Token) -> int:
    """Where a subject would go: before the verb and the little words that cling to it."""
    at = verb.index
    while at and sentence.tokens[at - 1].lower in sentence.language.words("before_verb"):
        at -= 1
    return sentence.tokens[at].start


def first_finite(sentence: ParsedSentence) -> Token | None:
    verbs = (token for token in sentence.tokens if token.has("VerbForm=Fin"))
    return next((verb for verb in verbs if not sentence.name_at(verb)), None)


def unspoken_subject(sentence: ParsedSentence) -> Token | None:
    """The verb of "Costò quaranta fiorini". The parser's subject is not trusted here."""
    words, verb = sentence.language.words, first_finite(sentence)
    if not (sentence.language.drops_subjects and verb and verb.has("Person=3")):
        return None
    before = sentence.tokens[: verb.index]
    main = verb.head if verb.tag == "AUX" and verb.head else verb
    is_impersonal = any(token.lower in words("reflexive") | words("to_us") for token in before)
    is_impersonal |= any(map(_is_a_cluster, pairwise(before)))
    stances = (m for name in ("hearsay", "hedge", "cleft", "unknown") for m in sentence.cues(name))
    takes_a_stance = any(match.start() <= verb.start < match.end() for match in stances)
    is_impersonal |= takes_a_stance and not verb.has("Mood=Cnd")  # "potrebbero essere in soffitta"
    if is_impersonal or verb in own_verbs(sentence) or _has_a_subject(verb, sentence):
        return None
    if _is_followed_by_its_subject(verb, main, sentence):
        return None
    # What follows such a verb is its subject, though the parser may take it for an object.
    either = main is not verb or verb.lemma in words("also_transitive")
    follows = main.subject or (None if either else main.child("obj"))
    inverts = main.is_passive or not words("intransitive").isdisjoint({main.lemma, verb.lemma})
    return None if inverts and follows and follows.index > verb.index else verb


def _is_followed_by_its_subject(verb: Token, main: Token, sentence: ParsedSentence) -> bool:
    """In "li salvò un pastore" the clitic is the object. "Fu lui a" says who it was."""
    after = main.subject or main.child("obj")
    clitic = sentence.tokens[verb.index - 1].lower if verb.index else ""
    has_an_object = clitic.startswith("l") and clitic in sentence.language.words("object_clitics")
    follows = after is not None and after.index > verb.index and after.tag in {"NOUN", "PROPN"}
    is_cleft = any(match.start() == verb.start for match in sentence.cues("cleft"))
    return is_cleft or (has_an_object and clitic != "le" and follows)


def _is_a_cluster(pair: tuple[Token, Token]) -> bool:
    """ "Se lo portò via la febbre": no name can go between the two, nor safely before them."""
    first, second = pair
    return len(first.text) == 2 and first.lower.endswith("e") and second.tag == "PRON"


def _opens_with_a_participle(sentence: ParsedSentence) -> bool:
    language, first = sentence.language, sentence.tokens[0]
    is_a_verb = "v" in meaning(language.lemma(first.lower), language).parts_of_speech
    return is_a_verb and not (meaning(first.lower, language).senses or sentence.name_at(first))


def _has_a_subject(verb: Token, sentence: ParsedSentence) -> bool:
    """A noun stands before the verb, under no preposition."""
    language, opening, governed = sentence.language, sentence.tokens[: verb.index], set[Token]()
    if opening and opening[0].lower in language.words("masculine") | language.words("feminine"):
        return True  # whatever the tagger makes of its capital
    commas = [token for token in opening if token.text == ","]
    if len(commas) == 1 and _opens_with_a_participle(sentence):
        opening = opening[commas[0].index :]  # "Rimasta orfana, studiò"
    for word in opening:
        if word.tag == "ADP" and not language.cue("about").fullmatch(word.lower):
            noun, *rest = sentence.tokens[word.index + 1 : word.index + 3]
            goes_on = not noun.date and not any(t.has("PronType=Art") for t in rest)
            governed.update([word, noun, *rest * goes_on])
    # Only next to the verb is "la" a clitic. Anywhere else it begins a noun phrase.
    clitics = start_of_verb(sentence, verb)
    free = (t for t in opening if not (t in governed or t.date) and t.start < clitics)
    return any(
        t.tag in _SUBJECT_TAGS or t.lower in language.words("articles") or sentence.name_at(t)
        for t in free
        if t.tag != "PRON" or t.lower not in language.words("before_verb") or not t.index
    )
