"""What each chunk is about, under which headings it stood, and whether it gives an order."""

from ...cartridge.settings import SourceSettings
from ...ingest.document import Document
from ...language.analysis import ParsedSentence, analyse
from ...language.dates import find_dates
from ...language.phrasebook import capital
from ...language.structure_words import pattern, vague_nouns
from ...language.syntax import Token
from ...language.thesaurus import meaning
from ..chunk import Part
from ..passage import Passage
from ..revisable import Revisable
from ..sections.cues import has_cue
from ..statements.parts import lower_first
from .steps import mark_remedies, mark_steps

_OPEN_CLASS = {"NOUN", "PROPN", "VERB", "ADJ"}


def describe(passages: list[Revisable], settings: SourceSettings) -> None:
    """`passages` are one source's, already worded."""
    paths = _heading_paths(passages[0].document, passages[0].sentence) if passages else {}
    standing = [p for p in passages if settings.instructions and _always_holds(p)]
    for passage in standing:
        passage.revise(time=None, time_basis=None)
    for passage in passages:
        chunk = passage.chunk
        passage.revise(headings=paths.get(passage.block.start, []))
        subject, topics = _topics(passage)
        passage.revise(subject=subject, topics=topics)
        timeless = chunk.phrasing.form == "prose" and chunk.time is None
        passage.revise(instructs=timeless and _is_an_order(passage.sentence))
    if not settings.instructions:
        return
    mark_steps(passages)
    for passage in passages:
        chunk, before = passage.chunk, passage.before
        if (
            chunk.phrasing.form == "prose"
            and chunk.time is None
            and chunk.phrasing.treatment == "quotation"
        ):
            in_a_step = bool(before and before.chunk.matter.instructs and chunk.ties.depends_on)
            if passage in standing or not passage.sentence.dates:
                _adopt(passage, in_a_step)
    mark_remedies(passages)


def _always_holds(passage: Passage) -> bool:
    """ "Drain it in winter" is not of the winter after it was written."""
    chunk, sentence = passage.chunk, passage.sentence
    if chunk.phrasing.form != "prose" or chunk.dating.time_basis not in {"inherited", "relative"}:
        return False
    if any(part.kind == "date" for part in chunk.phrasing.parts):
        return False
    is_an_order = _is_an_order(sentence) or has_cue(chunk, "warning", sentence.language)
    on_a_day = chunk.dating.time_basis == "relative" and chunk.moment and chunk.moment.day
    return not on_a_day and (is_an_order or not sentence.root.in_tense("Past", "Imp"))


def _heading_paths(document: Document, sentence: ParsedSentence) -> dict[int, list[str]]:
    """By the start of each block. The document's own title and date lines name no theme."""
    heads = [block for block in document.blocks if block.kind == "heading"]
    has_title = heads and all(block.level > heads[0].level for block in heads[1:])
    paths, above = {}, list[tuple[int, str]]()
    for block in document.blocks:
        if block.kind == "heading" and not (has_title and block is heads[0]):
            title = document.line(block)
            above = [(level, text) for level, text in above if level < block.level]
            if not find_dates(title, sentence.language):
                above.append((block.level, pattern("numbered", sentence.language).sub("", title)))
        paths[block.start] = [name for _, text in above if (name := text.strip(" .:)"))]
    return paths


def _topics(passage: Passage) -> tuple[str, list[str]]:
    """Its subject, and all it mentions: actors by id, other names as written, nouns as lemmas."""
    sentence = passage.sentence
    found: dict[Token, str] = {}
    for name in sentence.names:
        found |= dict.fromkeys(name.tokens, name.text)
    for name, actor in passage.cast:
        found |= dict.fromkeys(name.tokens, actor.id)
    for token in sentence.content:
        lemma = sentence.language.lemma(token.lower).lower()
        is_noun = token.tag == "NOUN" and token.rel != "compound" and len(lemma) > 2
        if is_noun and token not in found and lemma not in vague_nouns(sentence.language):
            # The dictionary may take a noun for a form of a verb.
            found[token] = (
                lemma
                if lemma[:-1] in token.lower and len(lemma) <= len(token.text)
                else token.lower
            )
    head = sentence.root.subject
    near = [*(c for c in head.children if c.rel in {"appos", "flat"}), head] if head else []
    subject = next((found[token] for token in near if token in found), "")
    if head and not subject and head.tag != "PRON" and head in sentence.content:
        vague = sentence.language.lemma(head.lower).lower() in vague_nouns(sentence.language)
        subject = "" if vague else head.lower
    if head and subject.islower():
        lead = [
            c.lower
            for c in sentence.content
            if c.head is head and c.rel == "compound" and c.index < head.index
        ]
        subject = " ".join([*lead, subject])
    subject = subject or (passage.subject.id if passage.subject else "")
    in_order = (found[token] for token in sentence.tokens if token in found)
    return subject, list(dict.fromkeys(filter(None, (subject, *in_order, *passage.chunk.actors))))


def _is_an_order(sentence: ParsedSentence) -> bool:
    """By its first word, since the parser often takes a bare imperative for a noun."""
    language = sentence.language
    lead = pattern("next_step", language).match(sentence.text)
    if occasion := pattern("occasion", language).match(sentence.text):
        rest = sentence.text[occasion.end() :].strip()
        return bool(rest) and _is_an_order(analyse(capital(rest), language))
    tokens = [
        t for t in sentence.tokens if t.start >= (lead.end() if lead else 0) and t.text != ","
    ]
    if len(tokens) < 2 or tokens[0].date or sentence.text.endswith("?"):
        return False
    first, second = tokens[:2]
    if pattern("order_form", language).fullmatch(first.lower) and not sentence.root.subject:
        as_infinitive = f"{language.lemma(first.lower)} {second.lower}"
        if not first.has("VerbForm=Part") and pattern("instruction", language).match(as_infinitive):
            return not first.has("Tense=Imp")
    is_mistagged = first.tag == "INTJ" and "v" in meaning(first.lower, language).parts_of_speech
    if not (first.tag in _OPEN_CLASS or is_mistagged) or second.tag == "AUX":
        return False
    if first.has("Mood=Imp") or (first.has("VerbForm=Inf") and first.rel != "csubj"):
        return True
    if language.drops_subjects:
        return first.has("Person=2")
    return language.lemma(first.lower) == first.lower and second.tag == "DET"


def _adopt(passage: Revisable, in_a_step: bool) -> None:
    """Where the text itself instructs, words addressed to the reader need no quotation marks."""
    chunk, sentence = passage.chunk, passage.sentence
    language = sentence.language
    personal = language.words("first_person") | language.words("first_plural")
    own = any(
        t.lower in personal or (language.drops_subjects and t.has("Person=1"))
        for t in sentence.tokens
    )
    # In a manual "you" is the reader, and "it" is the thing that it is about.
    plain = sentence.text.endswith((".", "!")) and not any(
        token.lower in language.words("archaic") for token in sentence.tokens
    )
    doubted = chunk.caveats.doubt not in {None, "hedge"}  # a hedge stands in its own words
    if not (own or doubted) and (chunk.matter.instructs or in_a_step or plain):
        words = sentence.text.rstrip(".!")
        passage.revise(treatment="statement", statement=words + ".")
        passage.revise(parts=[Part(kind="source", text=lower_first(sentence).rstrip(".!"))])
