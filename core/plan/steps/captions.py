"""A period's heading names what it is mostly about: "1905–1913: Marriage and the fire"."""

import re
from collections import Counter
from typing import NamedTuple

from ...language.analysis import analyse
from ...language.concepts import of_tokens
from ...language.lexicon import Language, language
from ...language.names import table
from ...language.phrasebook import capital
from ...language.structure_words import caption
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.segments.columns import names_a_worker
from ..model import Container, Plan, Rubric

FEW = 6  # facts
NAMED = 2  # topics in one heading
MILESTONE = 4  # what a turn in the subject's life weighs, against a mention or a source


class _Topic(NamedTuple):
    words: str
    weight: float
    giver: Chunk


def add_captions(plan: Plan, materials: Materials) -> None:
    """Each is kept as a rubric, so that it goes if the chunk that gave it does."""
    parts = [part for part in plan.containers if not part.section and part.id not in plan.rubrics]
    told = {part.id: _chunks(part, plan, materials) for part in parts}
    overall = Counter(
        topic for chunks in told.values() for c in chunks for topic in c.matter.topics
    )
    words = language(materials.identity.language)
    for part in parts if len(parts) > 1 else ():
        chunks = told[part.id]
        turns = _milestones(chunks, materials, words)
        found = turns + _things(chunks, overall, materials, words)
        best = sorted(found, key=lambda topic: -topic.weight)[:NAMED]
        if len(best) == 1 and best[0] in turns and len(chunks) > FEW:
            continue  # one day is not what a long part is about
        if best and any(plan.unit[name].time for name in part.units):
            first, *last = (t.words for t in sorted(best, key=lambda t: chunks.index(t.giver)))
            text = caption("themes", words, first=first, last=last[0]) if last else first
            title = f"{part.title}: {capital(text)}"
            plan.rubrics[part.id] = Rubric(titles={best[0].giver.id: title}, plain=part.title)
            part.title = title


def _chunks(part: Container, plan: Plan, materials: Materials) -> list[Chunk]:
    chunks = (materials.chunk[name] for unit in part.units for name in plan.unit[unit].chunks)
    return [chunk for chunk in chunks if chunk.evidence]


def _milestones(chunks: list[Chunk], materials: Materials, words: Language) -> list[_Topic]:
    """The birth, marriage, retirement and death of the person whose story it is."""
    person, names = materials.protagonist, words.data("structure")["milestones"]
    found: dict[str, _Topic] = {}
    for chunk in chunks:
        subject = chunk.matter.subject or "".join(chunk.actors[:1])
        if person and subject == person.id and chunk.is_dated and chunk.caveats.doubt != "hearsay":
            sentence = analyse(chunk.statement, words)
            if name := names.get(of_tokens(sentence).get(sentence.root, "")):
                found.setdefault(name, _Topic(name, MILESTONE, chunk))
    return list(found.values())


def _things(
    chunks: list[Chunk], overall: Counter[str], materials: Materials, words: Language
) -> list[_Topic]:
    """Nouns that recur here more than elsewhere, and that a source writes with "the"."""
    prose = [chunk for chunk in chunks if chunk.phrasing.form != "entry"] or chunks
    prose = [
        chunk
        for chunk in prose
        if not (chunk.ties.woven and chunk.phrasing.treatment == "quotation")
    ]
    own, found = Counter(topic for chunk in prose for topic in chunk.matter.topics), []
    subject = materials.identity.subject.name.lower()
    for noun in (topic for topic in own if topic.islower() and own[topic] > 1):
        is_someone = noun in words.words("person_nouns") or noun in table(words, "titles")
        is_someone |= names_a_worker(noun, words)
        if 2 * own[noun] <= overall[noun] or is_someone or noun in subject:
            continue
        telling = [chunk for chunk in prose if noun in chunk.matter.topics]
        sure = [chunk for chunk in telling if chunk.caveats.doubt in {None, "contested"}]
        if sure and (phrase := _with_the(noun, sure, words)):
            sources = {evidence.source for chunk in telling for evidence in chunk.evidence}
            found.append(_Topic(phrase, own[noun] / 2 + len(sources), sure[0]))
    return found


def _with_the(noun: str, chunks: list[Chunk], words: Language) -> str:
    """ "The post office", and not "the office"."""
    for sentence in (analyse(chunk.statement, words) for chunk in chunks):
        for token in sentence.tokens:
            article = token.child("det", "case")
            if token.lower != noun or not (article and token.index - article.index in {1, 2}):
                continue
            between = sentence.tokens[article.index + 1 : token.index]
            lead = [t.lower for t in between if t.tag == "NOUN" and re.fullmatch("[a-z]+", t.text)]
            if article.has("Definite=Def") and article.tag == "DET":
                space = "" if article.lower.endswith("'") else " "
                return article.lower + space + " ".join([*lead, noun])
    return ""
