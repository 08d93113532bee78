"""Bind a passage to the one that its words point at, so that it is never told without it."""

import re

from ...language.analysis import ParsedSentence
from ...language.person import first_finite
from ...language.syntax import Token
from ...language.thesaurus import meaning, names_a_person
from ..passage import Edit, Passage
from ..revisable import Revisable
from ..segments.clauses import is_complete

REACH = 12  # passages, over which a word may point back
NEAR = 4  # the same, if a paragraph begins among them
_OMISSION = re.compile(r"\[ ?(?:…|\. ?\. ?\.) ?\]")
_NOUNS = {"NOUN", "PROPN"}


def lean_on(passage: Revisable, source: Passage | None) -> None:
    """Bind it, and each passage between, back to `source`. Failing that it must be quoted."""
    chain, link = list[Revisable](), passage
    while link is not source and link.earlier and len(chain) < REACH:
        chain.append(link)
        link = link.earlier
    openings = [one for one in chain if one.before is None]
    is_far = openings and (len(chain) > NEAR or not all(map(_goes_on, openings)))
    # To hold those between to it would take them out of their own years.
    years = {
        one.chunk.moment.year for one in [*chain[1:], link] if one.own_date and one.chunk.moment
    }
    if link is not source or is_far or len(years) > 1:
        passage.learn(dangles=True)
        passage.bind()
        return
    for one, earlier in zip(chain, [*chain[1:], link], strict=False):
        one.revise(follows=earlier.chunk.id, depends_on=earlier.chunk.id)
        one.learn(leans=True)


def _goes_on(opening: Passage) -> bool:
    """It has the same person's next words, or a chat's, with no heading or question between."""
    earlier, blocks = opening.earlier, opening.document.blocks
    if earlier is None or opening.layout.label:
        return False
    if earlier.block.speaker != opening.block.speaker and not opening.block.stamp:
        return False
    at = opening.document.place_of(opening.block)
    kinds = {opening.block.kind, earlier.block.kind}
    is_next = blocks[at - 1] is earlier.block and kinds in ({"message"}, {"paragraph"})
    return is_next and not _follows_a_cut(opening)


def question_before(passage: Passage) -> str:
    """What someone else has just asked, if the passage opens the answer."""
    blocks, own = passage.document.blocks, passage.block
    at = passage.document.place_of(own)
    if passage.before or not at or blocks[at - 1].speaker == own.speaker:
        return ""
    asked = re.search(r"[^.!?]+\?$", passage.document.line(blocks[at - 1]))
    return asked[0].strip() if asked else ""


def keep_in_place(passage: Revisable) -> None:
    """Call once its pronouns are resolved."""
    sentence, before = passage.sentence, passage.before
    replaced = {edit.start for edit in passage.wording.edits if edit.end > edit.start}
    for token in sentence.tokens:
        if not (token.date or token.start in replaced or sentence.is_quoted(token.start)):
            _follow(token, passage)
    signs = (_is_a_sequel, _takes_up_a_noun, _is_incomplete, _goes_on_reporting)
    signs += (_looks_back, _looks_ahead)
    if before and (passage.chunk.phrasing.form == "speech" or any(s(passage) for s in signs)):
        passage.bind()
    elif before is None and _opens_in_the_middle(passage):
        lean_on(passage, passage.earlier)
    elif before and not passage.leans:
        _connect(passage, before)


def _follow(token: Token, passage: Revisable) -> None:
    """A demonstrative, a "there" or a clitic, with nothing in its own sentence to stand for."""
    sentence, words = passage.sentence, passage.sentence.language.words
    earlier, later = sentence.tokens[: token.index], sentence.tokens[token.index + 1 :]
    in_a_later_clause = any(t.tag in {"CCONJ", "SCONJ"} or t.text in ",;:" for t in earlier[2:])
    in_a_later_clause &= any(t.tag in _NOUNS for t in earlier) and first_finite(sentence) in earlier
    after = later[0] if later else token
    if token.lower in words("demonstratives"):
        noun = next((t for t in later[:3] if t.tag != "ADJ"), token)
        if noun.tag in _NOUNS and not noun.date:
            _follow_noun(token, noun, passage)
            return
        is_described = after.lower in words("describing") or after.has("PronType=Rel")
        points = token.tag in {"PRON", "DET"} and not (token.has("PronType=Rel") or is_described)
        points |= token.rel == "fixed" and token.index == 1  # "before that", taken for one word
    elif token.lower in words("place_pointers"):
        is_a_preposition = after.tag == "ADP" and sentence.language.drops_subjects
        is_alone = not (is_a_preposition or after.tag in {"DET", "NUM", *_NOUNS}) or after.date
        exists = token.rel == "expl" or after.has("PronType=Int")
        points = token.tag in {"ADV", "PRON"} and bool(is_alone) and not exists
    elif token.lower in words("object_clitics"):
        clings = token.tag == "PRON" and after.tag in {"VERB", "AUX"}
        is_double = token.lower.startswith("glie")  # its "to him" repeats no noun
        points = is_double or (clings and not _is_doubled(token, sentence))
    else:
        return
    if points and not in_a_later_clause and (passage.before or _is_prose(passage)):
        lean_on(passage, passage.earlier)


def _follow_noun(pointer: Token, noun: Token, passage: Revisable) -> None:
    """ "That notebook" is the one last spoken of. "This mill" may be what the source is about."""
    sentence = passage.sentence
    stem = sentence.language.stem(noun.text)
    if stem in _stems(sentence.tokens[: pointer.index], sentence):
        return
    near = (earlier for earlier in within_reach(passage) if earlier.block is passage.block)
    source = next((p for p in near if stem in _stems(p.sentence.tokens, sentence)), None)
    opens = any(0 <= pointer.start - view.end() <= 2 for view in sentence.cues("own_view"))
    is_a_pointer, verb = pointer.tag == "DET" or opens, first_finite(sentence)
    if source and (is_a_pointer or noun.index == pointer.index + 1):
        lean_on(passage, source)
    elif is_a_pointer and passage.before and verb and pointer.index < verb.index:
        passage.bind()
    elif is_a_pointer and passage.earlier and not passage.before and _follows_a_cut(passage):
        passage.learn(dangles=True)


def _stems(tokens: list[Token], sentence: ParsedSentence) -> set[str]:
    return {sentence.language.stem(token.text) for token in tokens if token.tag in _NOUNS}


def within_reach(passage: Passage) -> list[Passage]:
    """Those before it in its source, nearest first."""
    found = [passage]
    while (earlier := found[-1].earlier) and len(found) <= REACH:
        found.append(earlier)
    return found[1:]


def _is_doubled(clitic: Token, sentence: ParsedSentence) -> bool:
    """In "le chiavi le ho perse" the clitic repeats a noun, which is no subject or no person."""
    earlier, verb = sentence.tokens[: clitic.index], sentence.tokens[clitic.index + 1]
    if not (noun := next((t for t in earlier if t.tag == "NOUN" and not t.child("case")), None)):
        return False
    agrees = verb.has("Person=3") and noun.has("Number=Plur") == verb.has("Number=Plur")
    is_known = any(child.has("Definite=Def") for child in noun.children)
    differs = clitic.lower[-1] in "oa" and (clitic.lower[-1] == "a") != noun.has("Gender=Fem")
    differs |= not clitic.lower.startswith("l")  # "gli" and "ne" repeat no object
    is_a_thing = is_known and not (differs or names_a_person(noun.lemma, sentence.language))
    return is_a_thing or not agrees


def _is_prose(passage: Passage) -> bool:
    return passage.chunk.phrasing.form == "prose" and not passage.layout.from_header


def _follows_a_cut(passage: Passage) -> bool:
    start = passage.earlier.block.end if passage.earlier else 0
    return bool(_OMISSION.search(passage.document.text, start, passage.block.start))


def _opens_in_the_middle(passage: Passage) -> bool:
    """ "Meanwhile" at the head of a paragraph, or a message that is only "might have been"."""
    sentence, first = passage.sentence, passage.sentence.tokens[0]
    if passage.chunk.phrasing.form == "message":
        guesses = first.tag == "AUX" and any(m.start() == 0 for m in sentence.cues("hedge"))
        return guesses and _goes_on(passage)
    meanwhile = any(match.start() == 0 for match in sentence.cues("same_time"))
    is_open = first.start not in passage.timing.resolved
    counted = first.date and first.date.offset is not None and is_open
    is_cut_off = passage.earlier is None or _follows_a_cut(passage)
    points = bool(meanwhile or (counted and is_cut_off))
    return points and _is_prose(passage) and not passage.own_date


def _connect(passage: Revisable, before: Passage) -> None:
    """A "but" or a "then" ties it to the passage before, unless its date sets it apart."""
    sentence, words = passage.sentence, passage.sentence.language.words
    first, second = sentence.tokens[0], sentence.tokens[min(1, len(sentence.tokens) - 1)]
    if first.lower not in words("connectives"):
        return
    year, then = (p.chunk.moment and p.chunk.moment.year for p in (passage, before))
    if not passage.own_date or year == then:
        passage.revise(depends_on=before.chunk.id)
    elif first.lower in words("additive") | words("contrastive"):
        passage.add(edits=[Edit(0, second.end if second.text == "," else first.end, "")])


def _is_a_sequel(passage: Passage) -> bool:
    """It says "the latter", or "two days later" of a day that is not known."""
    sentence = passage.sentence
    counted = (d for d in sentence.dates if d.offset is not None and not d.deictic)
    if any(date.start not in passage.timing.resolved for date in counted):
        return True
    return any(not sentence.is_quoted(match.start()) for match in sentence.cues("backward"))


def _takes_up_a_noun(passage: Passage) -> bool:
    """ "The baby", "the cart" after "a cart", or "the promise" after "promised"."""
    sentence, language = passage.sentence, passage.sentence.language
    subject, before = sentence.root.subject, passage.before
    if passage.own_date or not (before and _is_prose(passage) and subject):
        return False
    article, *others = [child for child in subject.children if child.tag != "PUNCT"] or [subject]
    if others or subject.tag != "NOUN" or not article.has("Definite=Def"):
        return False
    stem, near = language.stem(subject.text), meaning(subject.lemma, language).near
    older = [token for p in within_reach(passage)[1:] for token in p.sentence.tokens]
    if stem in _stems(older, sentence) or subject in passage.naming.implied:
        return False
    told = before.sentence.tokens
    new = [t.head for t in told if t.has("Definite=Ind") and t.head]
    verbs = (meaning(t.lemma, language).as_verb(True).senses for t in told if t.tag == "VERB")
    is_a_deed = any(not near.isdisjoint(senses) for senses in verbs)
    is_someone = subject.lemma in language.words("person_nouns") and not sentence.names
    return is_someone or is_a_deed or stem in _stems(new, sentence)


def _is_incomplete(passage: Passage) -> bool:
    """It lacks a subject or a verb, or is the doubt that ends a sentence."""
    sentence, chunk, verb = passage.sentence, passage.chunk, first_finite(passage.sentence)
    if chunk.ties.joiner is not None:
        opening = sentence.tokens[0]
        goes_on = opening.has("PronType=Rel") or opening.has("PronType=Int")  # "which ward burned"
        goes_on |= opening.tag == "VERB" and not sentence.language.drops_subjects
        doubts = any(map(sentence.cues, ("hearsay", "unknown")))
        return goes_on or doubts or not is_complete(sentence)
    if passage.own_date or not _is_prose(passage):
        return False
    first, language = sentence.tokens[0], sentence.language
    if language.drops_subjects:  # "Dicono che avesse"
        return verb is first and [t.tag for t in sentence.tokens[1:3]] == ["SCONJ", "AUX"]
    reports = language.lemma(first.lower) in language.words("reporting") - {first.lower}
    return (verb is first and not first.has("Mood=Imp")) or (reports and first.tag != "NOUN")


def _goes_on_reporting(passage: Passage) -> bool:
    """What "she said" is about what was just told, as are someone's undated words."""
    sentence, words = passage.sentence, passage.sentence.language.words
    verbs = (t for t in sentence.tokens if t.tag == "VERB" and not sentence.is_quoted(t.start))
    verb, date = next(verbs, None), passage.own_date
    dated = date and not any(t.tag == "SCONJ" and t.start < date.start for t in sentence.tokens)
    unnamed = sentence.is_quoted(1) or any(edit.near for edit in passage.wording.edits)
    return bool(verb and verb.lemma in words("reporting") and unnamed and not dated)


def _looks_back(passage: Passage) -> bool:
    """Its only date is in brackets, or of what "had" happened before the scene it is part of."""
    sentence, date = passage.sentence, passage.own_date
    if date is None or not _is_prose(passage) or any(d.is_clock for d in sentence.dates):
        return False
    head = sentence.text[: date.lead]
    clause = re.split(r"[,;:]", head)[-1]
    earlier = bool(sentence.language.cue("flashback").search(clause))
    return earlier or head.count("(") > head.count(")")


def _looks_ahead(passage: Passage) -> bool:
    """ "Work should begin on 17 April" follows the decision. Someone's own task stands alone."""
    sentence, chunk = passage.sentence, passage.chunk
    owned = chunk.actors or any(token.has("Person=1") for token in sentence.tokens)
    decided = passage.before and passage.before.chunk.moment
    is_recent = not (decided and chunk.moment) or chunk.moment.year - decided.year <= 1
    dated = passage.own_date and _is_prose(passage) and is_recent
    return bool(dated and sentence.cues("future") and not owned and chunk.is_to_come)
