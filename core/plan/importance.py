"""How much each chunk matters: by corroboration, consequence and role, and to a focus."""

import math
import re
from collections import Counter, defaultdict
from functools import cached_property

from ..cartridge.settings import Cue
from ..language.concepts import concepts
from ..language.dates import find_dates
from ..language.lexicon import language
from ..language.meanings import SURE
from ..language.segment import count_words
from ..language.structure_words import pattern
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from ..sources.sections.cues import has_cue
from .needs import opens_with_a_pronoun
from .prominence import Prominence

_WORD = re.compile(r"[^\W\d_]{3,}|\d[\d,.]*\d|\d")
_NAME = re.compile(r"(?<=[a-zà-ù,] )[A-ZÀ-Ù][a-zà-ù]{2}")
_ROLE = {"core": 1.0, "support": 0.3}
_TURNS: tuple[Cue, ...] = ("overview", "onset", "recovery", "impact", "cause")
PERSONAL = ("first_person", "first_plural", "second_person")
_SLIGHT = {"duration", "length"}  # "an hour" and "a mile" are mostly manner, not a toll


class Ranking:
    """Attributes:
    ideas: For each chunk, the concepts that it mentions.
    """

    def __init__(self, materials: Materials) -> None:
        self.materials, self.language = materials, language(materials.identity.language)
        self.chunks = [chunk for chunk in materials.chunks if not chunk.children]
        self._personal = {word for name in PERSONAL for word in self.language.words(name)}
        self.ideas = {chunk.id: self.ideas_in(chunk.statement) for chunk in self.chunks}

    def ideas_in(self, text: str) -> frozenset[str]:
        words, table = self.language, concepts(self.language).by_lemmas
        empty = words.words("function_words")
        return frozenset(
            table.get((words.lemma(word).lower(),)) or words.stem(word)
            for word in _WORD.findall(text.lower())
            if word not in empty
        )

    @cached_property
    def salience(self) -> dict[str, float]:
        """Of each concept. What several sources all speak of is what the story is about."""
        sources: dict[str, set[str]] = defaultdict(set)
        mentions = Counter[str]()
        for chunk in self.chunks:
            mentions.update(self.ideas[chunk.id])
            for idea in self.ideas[chunk.id]:
                sources[idea].update(self.materials.witnesses(chunk))
        banal = concepts(self.language).anyone
        return {
            idea: 0 if idea in banal else min(len(sources[idea]), 4) ** 0.5 * math.log(min(n, 8))
            for idea, n in mentions.items()
        }

    @cached_property
    def _links(self) -> Counter[str]:
        links = Counter[str]()
        for relation in self.materials.relations:
            if relation.type in {"causal", "parallel"}:
                links.update((relation.source, relation.target))
        return links

    @cached_property
    def worth(self) -> dict[str, float]:
        """In news, what the reports lead with. In a story, what turns it and what came of it."""
        if self.prominence.is_news:
            return {chunk.id: self._news_worth(chunk) for chunk in self.chunks}
        return {chunk.id: self._worth(chunk, self.consequence[chunk.id]) for chunk in self.chunks}

    def _news_worth(self, chunk: Chunk) -> float:
        """A report wastes few words, so its longer sentences say more."""
        length = (4 + count_words(chunk.statement)) ** 0.9
        figures = 1 + 0.25 * bool(chunk.phrasing.amounts)
        return length * figures * self.prominence.of(chunk) * self._firmness(chunk) ** 0.5

    @cached_property
    def prominence(self) -> Prominence:
        return Prominence(self.materials, self.ideas, self.ideas_in)

    def gravity(self, chunk: Chunk) -> float:
        """Its worth as a turn in the story, in which what came of it counts twice."""
        return self._worth(chunk, 2 * self._consequence(chunk))

    def _worth(self, chunk: Chunk, consequence: float) -> float:
        witnesses = len(set(self.materials.witnesses(chunk)))
        conflicts = self.materials.disputes.get(chunk.id, ())
        disputed = any(conflict.field in {"number", "date", "time"} for conflict in conflicts)
        corroboration = min(witnesses - 1 + self._links[chunk.id] + disputed, 2)
        shared = sorted((self.salience[idea] for idea in self.ideas[chunk.id]), reverse=True)
        worth = (
            max(corroboration, 0)
            + sum(shared[:8]) / 12
            + consequence
            + _ROLE.get(chunk.role, 0)
            + self.gives_a_date(chunk)
            + 3 * bool(chunk.making.operands)
        )
        return (worth + 0.1) * self._firmness(chunk)

    def gives_a_date(self, chunk: Chunk) -> bool:
        """In its own words, even if no year is known to place it in."""
        if chunk.dating.time_basis == "stated" or not chunk.evidence:
            return chunk.dating.time_basis == "stated"
        return any(date.month for date in find_dates(chunk.statement, self.language))

    @cached_property
    def consequence(self) -> dict[str, float]:
        return {chunk.id: self._consequence(chunk) for chunk in self.chunks}

    def _consequence(self, chunk: Chunk) -> float:
        text, toll = chunk.statement, bool(self.ideas[chunk.id] & concepts(self.language).fates)
        outcomes = len({*pattern("outcome", self.language, "scope").findall(text.lower())}) + toll
        turns = sum(has_cue(chunk, cue, self.language, SURE) for cue in _TURNS)
        counts = sum(
            amount.unit not in _SLIGHT and amount.value > 3 for amount in chunk.phrasing.amounts
        )
        return (
            (0, 1.2, 1.8, 2.2)[min(outcomes, 3)]
            + 0.6 * min(turns, 2)
            + min(counts, 2) * (2 if toll else 1.4 if outcomes else 0.5)
            + 0.2 * min(len(_NAME.findall(text)), 4)
        )

    @cached_property
    def _is_mostly_told(self) -> bool:
        """In a narrator's words. News is not, since it quotes on purpose."""
        quoted = sum(chunk.phrasing.treatment == "quotation" for chunk in self.chunks)
        return 3 * quoted < len(self.chunks) and not self.prominence.is_news

    def _firmness(self, chunk: Chunk) -> float:
        """Opinions, outcries, scraps and a writer's own comings and goings can best be spared."""
        words = re.findall(r"\w+", chunk.statement.lower())
        own = sum(word in self._personal for word in words)
        opens_mid_story = bool(words) and words[0] in self.language.words("pointers")
        quoted = chunk.phrasing.treatment == "quotation" and chunk.phrasing.form == "prose"
        points_back = self.language.cue("demonstrative").search(" ".join(words[:6]))
        leans = opens_with_a_pronoun(chunk, self.language) or (
            points_back and chunk.dating.time_basis != "stated"
        )
        dangles = quoted and not chunk.ties.follows and leans
        hero = self.materials.identity.subject.actor
        is_anothers = hero and chunk.actors and hero not in chunk.actors
        of_the_witness = hero and chunk.matter.subject == chunk.phrasing.voice != hero
        factors = (
            (0.5, of_the_witness and not chunk.is_dated),
            (0.5, quoted and self._is_mostly_told),  # it needs its writer, where others do not
            (0.4, is_anothers and chunk.phrasing.form == "entry"),  # a census lists everyone
            (0.5, chunk.type == "interpretation" or not chunk.evidence),
            (0.7, chunk.confidence == "low"),
            (0.6, "!" in chunk.statement or "?" in chunk.statement),
            (0.4, len(words) < 6 and not chunk.phrasing.amounts),
            (0.4, dangles),
            (0.3, _is_a_caption(chunk) or _is_a_roll_call(chunk)),
            (0.4, self.language.cue("discredited").search(chunk.statement)),
            (0.8, opens_mid_story and chunk.phrasing.treatment == "quotation"),
            (0.8 ** min(own, 3), chunk.phrasing.treatment == "quotation"),
        )
        return math.prod(factor for factor, applies in factors if applies)

    def relevance(self, focus: str) -> dict[str, float]:
        """From 0 to 1, for the chunks that speak of the focus. Its rarer words count for more."""
        wanted = self.ideas_in(focus) or frozenset(focus.lower().split())
        named = {
            actor.id: ideas
            for actor in self.materials.actors
            if (ideas := wanted & self.ideas_in(" ".join([actor.name, *actor.variants])))
        }
        found: dict[str, frozenset[str]] = {}
        for chunk in self.chunks:
            around = self.ideas_in(" ".join([*chunk.matter.headings, chunk.place or ""]))
            around = around.union(re.findall(r"\w+", chunk.statement.lower()))
            people = (named.get(actor, ()) for actor in chunk.actors)
            if met := (wanted & (self.ideas[chunk.id] | around)).union(*people):
                found[chunk.id] = met
        spread = Counter(idea for met in found.values() for idea in met)
        rarity = {idea: math.log(1 + len(self.chunks) / n) for idea, n in spread.items()}
        scores = {name: math.fsum(rarity[idea] for idea in met) for name, met in found.items()}
        best = max(scores.values(), default=1)
        return {name: score / best for name, score in scores.items()}


def _is_a_roll_call(chunk: Chunk) -> bool:
    """It runs through streets or people, whom a short text has no room to introduce."""
    items = [item for item in chunk.statement.split(", ") if len(item.split()) <= 3]
    return sum(bool(_NAME.search(f", {item}")) for item in items) >= 3


def _is_a_caption(chunk: Chunk) -> bool:
    """A headline or a link: prose that stands by itself and ends no sentence."""
    ends = chunk.evidence[0].quote.rstrip('"”’»)]*_ ')[-1:] if chunk.evidence else "."
    return (
        chunk.phrasing.form == "prose"
        and chunk.ties.follows is None
        and ends.isalnum()
        and not chunk.ties.woven
    )
