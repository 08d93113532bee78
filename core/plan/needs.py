"""What must be told along with a chunk, if the text is to stay readable and fair."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from ..language.analysis import analyse
from ..language.lexicon import Language, language
from ..language.structure_words import pattern
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from ..sources.segments.clauses import is_complete

TOLD_WHOLE = 3  # versions; of a larger conflict, the note that gives every value is enough
_THIRD_PERSON = ("masculine", "feminine", "neuter", "plural")
_QUOTED = ("quotation", "prose")
_DOUBTING = ("negation", "denial", "unknown", "hedge")


class Needs:
    """A chunk needs what it leans on, its operands, its rivals, and its doubt or correction."""

    def __init__(self, materials: Materials, parses: bool = True) -> None:
        """Without `parses`, every quoted clause is taken to need the start of its sentence."""
        self.parses = parses
        self.materials, self.language = materials, language(materials.identity.language)

    def of(self, chunks: Iterable[str]) -> list[str]:
        """The chunks themselves and all that they need."""
        return reach(chunks, self.direct)

    def leaning_on(self, chunks: Iterable[str]) -> list[str]:
        """The chunks themselves and all that need them."""
        return reach(chunks, self._reversed)

    @cached_property
    def direct(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        chunks = self.materials.chunk
        for chunk in chunks.values():
            found[chunk.id] += [*chunk.making.operands, *filter(None, [self._leans_on(chunk)])]
            if chunk.ties.follows and (self._casts_doubt(chunk) or self._balances(chunk)):
                found[chunk.ties.follows].append(chunk.id)
        for conflict in self.materials.conflicts:
            versions = list(dict.fromkeys(version.chunk for version in conflict.values))
            if conflict.status == "open" and len(versions) <= TOLD_WHOLE:
                # The note will do, too, for a version that would bring its context with it.
                free = [name for name in versions if not chunks[name].ties.depends_on]
                for name in versions:
                    found[name] += free
        for relation in self.materials.relations:
            remark = chunks.get(relation.source)
            if remark and relation.subtype in {"contrast", "explains"} and self._doubts(remark):
                found[relation.target].append(remark.id)
        return {name: [n for n in wanted if n in chunks] for name, wanted in found.items()}

    @cached_property
    def _reversed(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for name, wanted in self.direct.items():
            for other in wanted:
                found[other].append(name)
        return found

    def _leans_on(self, chunk: Chunk) -> str | None:
        """A quoted clause also needs the start of its sentence."""
        ties, phrasing = chunk.ties, chunk.phrasing
        is_a_clause = ties.joiner is not None and (phrasing.treatment, phrasing.form) == _QUOTED
        if ties.depends_on or not is_a_clause or self._is_a_sentence(chunk):
            return ties.depends_on
        return ties.follows

    def _is_a_sentence(self, clause: Chunk) -> bool:
        if self.language.drops_subjects or not self.parses:
            return False
        sentence = analyse(clause.statement, self.language)
        return sentence.tokens[0].tag in {"DET", "PROPN"} and is_complete(sentence)

    def _doubts(self, remark: Chunk) -> bool:
        cued = any(self.language.cue(cue).search(remark.statement) for cue in _DOUBTING)
        return cued or remark.type == "gap" or self._corrects(remark)

    def _corrects(self, chunk: Chunk) -> bool:
        return bool(pattern("correction", self.language, "scope").search(chunk.statement))

    def _balances(self, clause: Chunk) -> bool:
        """ "She was not easy" misleads without ", but she was fair"."""
        link = (clause.ties.joiner or "").strip(" ,;").lower()
        return clause.phrasing.treatment == "statement" and link in self.language.words(
            "contrastive"
        )

    def _casts_doubt(self, chunk: Chunk) -> bool:
        """On the chunk just before it."""
        bound = chunk.ties.joiner is not None or chunk.ties.depends_on is not None
        hedges = (
            chunk.ties.joiner is not None
            and chunk.ties.depends_on
            and chunk.caveats.doubt == "hedge"
        )
        qualifies = hedges and chunk.phrasing.treatment == "statement"
        return bool(qualifies) or (bound and chunk.type == "gap") or self._corrects(chunk)


def opens_with_a_pronoun(chunk: Chunk, words: Language) -> bool:
    """As in "It crossed the river", or "This the seamen proposed"."""
    first, second, *_ = [*re.findall(r"\w+", chunk.statement.lower()), "", ""]
    if pattern("relative", words, "scope").match(chunk.statement):
        return True
    if words.cue("empty_it").match(chunk.statement):
        return False
    alone = words.cue("backward").match(chunk.statement) and second in words.words("function_words")
    return bool(alone) or any(first in words.words(name) for name in _THIRD_PERSON)


def names_its_subject(chunk: Chunk, words: Language) -> bool:
    """Neither "She left" nor, where subjects are dropped, "Lascia due figlie"."""
    if opens_with_a_pronoun(chunk, words):
        return False
    opening = analyse(chunk.statement, words).tokens[:1] if words.drops_subjects else []
    return not any(token.tag in {"VERB", "AUX", "PRON"} for token in opening)


def reach(start: Iterable[str], *links: Mapping[str, list[str]]) -> list[str]:
    found = list(dict.fromkeys(start))
    seen = set(found)
    for name in found:
        for other in (other for table in links for other in table.get(name, ())):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
