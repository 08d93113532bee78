"""What the grammar of a sentence shows of its manner: a tale, an order, talk to a reader."""

from ...language.analysis import ParsedSentence
from ...language.structure_words import pattern

BRIEF = 7


def argues(sentence: ParsedSentence) -> bool:
    """A conclusion or a recommendation stands where a sign-off would."""
    kinds = ["objection", "conclusion"]
    if in_person(sentence, 1, "first_plural"):
        kinds.append("claim")
    argues = any(pattern(kind, sentence.language).search(sentence.text) for kind in kinds)
    return argues and not (addresses(sentence) or sentence.cues("courtesy"))


def explains(sentence: ParsedSentence) -> bool:
    """It gives the cause of something, and is no excuse. A log's "Stop caused by…" is no order."""
    is_personal = speaks_of_itself(sentence) or in_person(sentence, 2, "second_person")
    gives_a_cause = pattern("cause", sentence.language).search(sentence.text)
    return bool(gives_a_cause) and not (is_personal or sentence.cues("courtesy"))


def gives_a_value(sentence: ParsedSentence) -> bool:
    dated = any(date.year or date.month or date.hour is not None for date in sentence.dates)
    counted = any(q.value > 2 or q.unit or q.label for q in sentence.quantities)
    return dated or counted


def tells_of_the_past(sentence: ParsedSentence) -> bool:
    """The tagger misses some past tenses, so their look counts too."""
    looks_past, perfect = sentence.language.cue("past_form"), sentence.language.words("have")
    for token in sentence.tokens:
        if token.tag not in {"VERB", "AUX"} and not looks_past.fullmatch(token.lower):
            continue
        if token.has("VerbForm=Fin") and (token.has("Tense=Past") or token.has("Tense=Imp")):
            return True
        helper = token.child("aux", "aux:pass") or next(
            (t for t in sentence.tokens[max(0, token.index - 2) : token.index] if t.tag == "AUX"),
            None,
        )
        if helper and helper.has("Tense=Pres") and helper.lemma not in perfect:
            continue  # "is closed"
        if token.has("VerbForm=Part", "Tense=Past") and helper and helper.has("VerbForm=Fin"):
            return True
        if looks_past.fullmatch(token.lower) and token.rel in {"root", "conj", "parataxis"}:
            return True
    return bool(sentence.cues("habit"))


def has_a_tense(sentence: ParsedSentence) -> bool:
    """A word that stands alone before a comma, as in "Letto, firmato", has none."""
    verbs = (t for t in sentence.tokens if t.tag == "AUX" or t.has("VerbForm=Fin"))
    return any(verb.index or sentence.text[verb.end : verb.end + 1] != "," for verb in verbs)


def in_person(sentence: ParsedSentence, person: int, *lists: str) -> bool:
    language = sentence.language
    return any(
        any(token.lower in language.words(name) for name in lists)
        or (language.drops_subjects and token.has(f"Person={person}"))
        for token in sentence.tokens
        if not sentence.is_quoted(token.start)
        if not any(idle.start() <= token.start < idle.end() for idle in sentence.cues("filler"))
    )


def speaks_of_itself(sentence: ParsedSentence) -> bool:
    return in_person(sentence, 1, "first_person", "first_plural")


def addresses(sentence: ParsedSentence) -> bool:
    """It says "you", or gives an order."""
    return gives_an_order(sentence) or in_person(sentence, 2, "second_person")


def gives_an_order(sentence: ParsedSentence) -> bool:
    root = sentence.root
    orders = root.has("Mood=Imp") or any(t.has("Mood=Imp") for t in sentence.tokens[:2])
    if not sentence.language.drops_subjects:
        first, *rest = sentence.tokens
        bare = first.tag == "VERB" and first.lower == first.lemma and not first.subject
        orders |= bare and bool(rest) and rest[0].tag in {"DET", "PRON", "ADP"}
    return orders and not sentence.is_quoted(root.start)
