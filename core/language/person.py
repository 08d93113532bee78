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
    """The tagger also sees such a verb in a name, or in a participle after a comma."""
    if not (_shows_person(token, sentence) and token.has("Person=2")) or sentence.name_at(token):
        return False
    return bool(sentence.language.cue("you_verb").fullmatch(token.lower))


def is_to_us(token: Token, sentence: ParsedSentence) -> bool:
    """The "ci" of "ci ha dato" and "ci portarono". With a verb of being it only means "there"."""
    if token.lower not in sentence.language.words("to_us"):
        return False
    verb = main_verb(token, sentence)
    return verb is not None and verb.lemma not in sentence.language.words("with_there")


def main_verb(token: Token, sentence: ParsedSentence) -> Token | None:
    """The one that a clitic or an auxiliary stands before."""
    verbs = [t for t in sentence.tokens[token.index :][:4] if t.tag in {"VERB", "AUX"}][:2]
    return next((verb for verb in verbs if verb.tag == "VERB"), verbs[0] if verbs else None)


def _shows_person(token: Token, sentence: ParsedSentence) -> bool:
    language = sentence.language
    if not (token.has("VerbForm=Fin") and language.drops_subjects):
        return False
    return not (token.index == 0 and language.cue("participle").fullmatch(token.lower))


def own_verbs(sentence: ParsedSentence) -> dict[Token, str]:
    """Verbs that say "I" by their ending, each with its third person, if that can be told."""
    language, tokens, found = sentence.language, sentence.tokens, {}
    if not language.drops_subjects:
        return found
    be = language.data("words")["be"]
    openers = language.words("coordinators") | language.words("before_verb")
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.quantity or says_we(token, sentence) or _is_no_verb(token, before, sentence):
            continue
        tagged = _shows_person(token, sentence) and token.has("Person=1")
        tagged &= not token.has("Mood=Sub")  # its persons look alike
        tagged &= not _is_third_plural(token, sentence) and _may_say_i(token, sentence)
        # The tagger misses many of these, but few other words so end where a clause begins.
        opens = before is None or before.lower in openers or bool(before.date)
        if not (tagged or opens or token.tag == "AUX") or _is_a_subject(token, sentence):
            continue
        after = next((t for t in tokens[token.index + 1 :] if t.tag != "ADV"), token)
        helps = token.tag == "AUX" and after.has("VerbForm=Part")
        theirs = before is not None and before.lower in language.words("third_reflexive")
        many = any(t is not None and t.has("Number=Plur") for t in (before, after))
        is_alone = token.has("Tense=Pres") and after.tag == "PUNCT"  # "sono quelle che sono"
        if theirs or (token.lemma == be and (many or after.quantity or is_alone)):
            continue  # "si sono rifugiate" and "ci sono vittime" are "they"
        third = _third_person(token, sentence, tagged) if tagged or opens else ""
        if helps and not third:
            third = language.data("words")["own_helpers"].get(token.lower, "")
        if tagged and not third and token.has("Number=Sing", "Tense=Pres"):
            third = _imperfect(token, sentence)
        if tagged or third:
            found[token] = third
    would = language.cue("own_conditional")
    found |= {t: "" for t in tokens if would.fullmatch(t.lower) and t.tag in {"VERB", "AUX"}}
    found |= {t: form for t in tokens if t not in found and (form := _sure_imperfect(t, sentence))}
    missed = (t for t in tokens if t not in found and _is_a_second_verb(t, sentence))
    return found | {verb: _imperfect(verb, sentence) for verb in missed} if found else found


def _sure_imperfect(token: Token, sentence: ParsedSentence) -> str:
    """ "Girava" for "giravo", wherever it stands and whatever its tag. Nothing for "attivo"."""
    language, third = sentence.language, token.lower[:-1] + "a"
    if not token.text.endswith("vo") or sentence.name_at(token):
        return ""
    return third if language.grammar.reported(language.lemma(token.lower), False) == third else ""


def _is_a_second_verb(token: Token, sentence: ParsedSentence) -> bool:
    """The "tengo" of "ho aperto un forno e adesso tengo dieci operai", which the tagger misses."""
    language = sentence.language
    before = next((t for t in reversed(sentence.tokens[: token.index]) if t.tag != "ADV"), token)
    is_a_form = "v" in meaning(language.lemma(token.lower), language).parts_of_speech
    is_a_form &= token.lower.endswith("o") and not meaning(token.lower, language).senses
    others = ("participle", "third_plural", "we_verb")
    is_another = token.lower.endswith(("ndo", "ero", "to", "so")) or any(
        language.cue(name).fullmatch(token.lower) for name in others
    )
    return before.tag == "CCONJ" and is_a_form and not is_another


def _may_say_i(verb: Token, sentence: ParsedSentence) -> bool:
    """Its ending allows what the tagger says."""
    language = sentence.language
    is_third = verb.lower == language.grammar.past(language.lemma(verb.lower), False)
    return not is_third and (verb.lower.endswith("o") or not verb.has("Tense=Pres"))


def _imperfect(verb: Token, sentence: ParsedSentence) -> str:
    language = sentence.language
    stem = verb.lower[:-1]
    lemmas = (
        verb.lemma,
        language.lemma(verb.lower),
        *language.grammar.infinitives(stem + "a"),
        stem + "ere",
        stem + "ire",
    )
    known = (lemma for lemma in lemmas if "v" in meaning(lemma, language).parts_of_speech)
    return language.grammar.reported(next(known, verb.lemma), False) or ""


def _is_no_verb(token: Token, before: Token | None, sentence: ParsedSentence) -> bool:
    """The tagger takes many a word in -o for one: a name, a noun, a participle or a gerund."""
    is_a_name = sentence.name_at(token) is not None and token.tag != "AUX"
    articled = before is not None and (before.has("PronType=Art") or before.tag == "AUX")
    lemma = sentence.language.lemma(token.lower)
    is_a_gerund = token.lower.endswith("ndo") and not lemma.startswith(token.lower[:-1])
    return is_a_name or articled or is_a_gerund or not sentence.language.knows(token.lower)


def _is_third_plural(token: Token, sentence: ParsedSentence) -> bool:
    """ "Dicono" is, but not "suono", whose ending belongs to its stem."""
    language = sentence.language
    so_ends = language.cue("third_plural").fullmatch(token.lower)
    return bool(so_ends) and not language.lemma(token.lower).startswith(token.lower[:-1])


def _is_a_subject(token: Token, sentence: ParsedSentence) -> bool:
    """A name such as "Fiore" can look like a verb, but then another verb follows it at once."""
    rest = (t for t in sentence.tokens[token.index + 1 :] if not _is_a_clitic(t, sentence))
    after = next(rest, None)
    third = after is not None and after.has("VerbForm=Fin", "Person=3")
    return third and token.text.istitle() and token.tag != "AUX"


def _is_a_clitic(token: Token, sentence: ParsedSentence) -> bool:
    """Or a word of two letters before one, as the "se" of "se ne" is."""
    following = sentence.tokens[token.index + 1 :][:1]
    pronouns = [t.has("PronType=Prs") for t in (token, *following)]
    return pronouns[0] or (len(token.text) == 2 and pronouns[-1])


def _third_person(verb: Token, sentence: ParsedSentence, tagged: bool) -> str:
    language = sentence.language
    endings = language.data("words")["own_endings"]
    for own, third in ((a, b) for a, b in endings.items() if verb.lower.endswith(a)):
        form = verb.lower.removesuffix(own) + third
        # One letter is a weak sign: "presi" is also a participle.
        a_verb = verb.tag == "VERB" and not language.cue("participle").fullmatch(verb.lower)
        if not (tagged or a_verb or len(own) > 1):
            continue
        lemmas = (language.lemma(verb.lower), verb.lemma)
        inflections = (language.grammar.past, language.grammar.reported)
        if any(form == inflect(lemma, False) for lemma in lemmas for inflect in inflections):
            return form
    return ""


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
    if is_impersonal or verb in own_verbs(sentence) or _has_a_subject(before, sentence):
        return None
    # What follows such a verb is its subject, though the parser may take it for an object.
    either = main is not verb or verb.lemma in words("also_transitive")
    follows = main.subject or (None if either else main.child("obj"))
    inverts = main.is_passive or not words("intransitive").isdisjoint({main.lemma, verb.lemma})
    return None if inverts and follows and follows.index > verb.index else verb


def _is_a_cluster(pair: tuple[Token, Token]) -> bool:
    """ "Se lo portò via la febbre": no name can go between the two, nor safely before them."""
    first, second = pair
    return len(first.text) == 2 and first.lower.endswith("e") and second.tag == "PRON"


def _has_a_subject(opening: list[Token], sentence: ParsedSentence) -> bool:
    """A noun stands before the verb, under no preposition."""
    language, governed = sentence.language, set[Token]()
    if opening and opening[0].lower in language.words("masculine") | language.words("feminine"):
        return True  # whatever the tagger makes of its capital
    for word in opening:
        if word.tag == "ADP" and not language.cue("about").fullmatch(word.lower):
            size = 2 if sentence.tokens[word.index + 1].date else 3
            governed.update(opening[word.index : word.index + size])
    clitics = language.words("before_verb")
    free = (t for t in opening if not (t in governed or t.date or t.lower in clitics))
    return any(token.tag in _SUBJECT_TAGS or sentence.name_at(token) for token in free)
