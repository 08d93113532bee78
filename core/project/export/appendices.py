"""The people, the timeline and the open questions of a text. They hold only what it tells."""

from collections import defaultdict
from collections.abc import Iterator

from ...compose.quotations import enclose
from ...language.lexicon import language
from ...language.moment import Moment
from ...language.names import table
from ...language.phrasebook import capital, date_name, series, zoned_clock
from ...sources.chunk import Chunk
from ...sources.materials import Actor, Materials
from ...text import Text
from ..layout import Block, Grid, Inline, Line, Paragraphs, back_heading, label, plain
from ..storage.document import Appendix

_KIN = ("parent", "sibling", "spouse", "child")
_SHOWN_HEADINGS = 4  # someone who is in more parts than this is all through the text


class Appendices:
    def __init__(self, text: Text, materials: Materials) -> None:
        self._text, self._materials = text, materials
        self._words = language(materials.identity.language)
        names = dict.fromkeys(name for s in text.sentences if not s.aid for name in s.chunks)
        self._told = [materials.chunk[name] for name in names if name in materials.chunk]

    def blocks(self, name: Appendix) -> list[Block]:
        """None, if there is nothing to put in it."""
        heading = back_heading(name, self._words)
        if name == "timeline":
            columns = [label("date", self._words), label("event", self._words)]
            rows = self._timeline()
            return [heading, Grid(columns, (0.27, 0.73), rows)] if rows else []
        lines = self._people() if name == "people" else [[Inline(q)] for q in self._questions()]
        return (
            [heading, Paragraphs("prose" if name == "people" else "list", lines)] if lines else []
        )

    # People

    def _people(self) -> list[Line]:
        headings: dict[str, dict[str, None]] = defaultdict(dict)
        for section in self._text.sections:
            told = (self._materials.chunk.get(c) for s in section.sentences for c in s.chunks)
            for name in (name for chunk in filter(None, told) for name in chunk.actors):
                headings[name][section.heading] = None
        people = [a for a in self._materials.actors if a.id in headings and self._is_named(a)]
        people.sort(key=lambda actor: (actor.name.split()[-1].casefold(), actor.name))
        return [self._person(actor, [h for h in headings[actor.id] if h]) for actor in people]

    def _proper(self, name: str) -> set[str]:
        """Its words, less initials, titles and words of kinship."""
        general = table(self._words, "titles") | table(self._words, "kin")
        return {
            word for word in name.lower().replace(".", " ").split() if word[1:]
        } - general.keys()

    def _is_named(self, actor: Actor) -> bool:
        return actor.type == "person" and bool(self._proper(actor.name))

    def _person(self, actor: Actor, headings: list[str]) -> Line:
        words, known = self._words, self._proper(actor.name)
        others = [variant for variant in actor.variants if self._proper(variant) - known]
        said = [f" ({label('also', words, names=', '.join(others))})." if others else "."]
        for kind in _KIN:
            kin = (self._materials.actor.get(r.actor) for r in actor.relatives if r.kind == kind)
            if names := [other.name for other in kin if other and self._is_named(other)]:
                frames = words.data("document")["kin"][kind]
                frame = frames.get(actor.attributes.get("sex")) or frames["any"]
                said.append(frame.format(series(names, words)))
        if not said[1:]:  # no family says who it is, so the first thing told of them must
            said += [self._alone(c) for c in self._told if actor.id in c.actors and c.evidence][:1]
        if 0 < len(headings) <= _SHOWN_HEADINGS:
            parts = series([enclose(heading, words) for heading in headings], words)
            said.append(label("named_in", words, headings=parts))
        return [Inline(capital(actor.name), ("bold",)), Inline(" ".join(said))]

    # Timeline

    def _timeline(self) -> list[list[Line]]:
        """An event that several sources tell stands once, under its finest date."""
        events: dict[object, list[tuple[Moment, Chunk]]] = defaultdict(list)
        for chunk in self._told:
            is_placed = (
                chunk.dating.time_basis == "inherited" or chunk.matter.pending or chunk.is_to_come
            )
            is_remark = chunk.dating.time_basis == "stamp" and chunk.type != "event"
            if chunk.moment and chunk.evidence and not (is_placed or is_remark):
                event = self._materials.event_of.get(chunk.id, chunk.id)
                is_disputed = chunk.id in self._materials.disputes
                events[chunk.id if is_disputed else event].append((chunk.moment, chunk))
        best = (max(told, key=lambda pair: len(pair[1].time or "")) for told in events.values())
        rows = []
        for moment, chunk in sorted(best, key=lambda pair: pair[0].first):
            rows.append([[Inline(self._date(moment))], [Inline(self._alone(chunk))]])
        return rows

    def _date(self, moment: Moment) -> str:
        hour = "" if moment.hour is None else f", {zoned_clock(moment)}"
        about = "c. " if moment.approximate else ""
        return about + capital(date_name(moment, self._words)) + hour

    def _alone(self, chunk: Chunk) -> str:
        """What leans on its neighbours, or speaks in its own voice, is quoted."""
        stands = chunk.caveats.overruled or (
            chunk.phrasing.treatment == "statement" and not chunk.ties.depends_on
        )
        said = chunk.statement if stands else self._quoted(chunk)
        is_disputed = chunk.id in self._materials.disputes
        return plain(f"{said} {label('disputed', self._words)}" if is_disputed else said)

    def _quoted(self, chunk: Chunk) -> str:
        evidence, voice = chunk.evidence[0], self._materials.actor.get(chunk.phrasing.voice or "")
        who = voice.name if voice else self._materials.source[evidence.source].label
        if chunk.phrasing.form == "entry":  # a row's cells are no quotation
            return f"{capital(who)}: {chunk.statement}"
        words = plain(evidence.quote).rstrip(",;:")
        words = ("…" if words[:1].islower() and chunk.phrasing.form != "message" else "") + words
        stop = "" if words.endswith(tuple(".!?…")) else "."
        return f"{capital(who)}: {enclose(words, self._words)}{stop}"

    # Open questions

    def _questions(self) -> Iterator[str]:
        materials, words, told = self._materials, self._words, {c.id for c in self._told}
        for conflict in (c for c in materials.conflicts if c.status == "open"):
            names = dict.fromkeys(version.chunk for version in conflict.values)
            if told.intersection(names):
                versions = " ".join(self._quoted(materials.chunk[name]) for name in names)
                kind = "may_disagree" if conflict.possible else "disagree"
                yield label(kind, words, versions=versions)
        cast = {materials.actor[name].name for chunk in self._told for name in chunk.actors}
        for merge in (merge for merge in materials.merges if merge.person in cast):
            if merge.status == "proposed":
                yield label("same_person", words, name=merge.name, person=merge.person)
        for chunk in self._told:
            if chunk.type == "gap" and not chunk.evidence:
                yield chunk.statement
            elif chunk.evidence and (chunk.type == "gap" or chunk.caveats.doubt == "hedge"):
                kind = "unknown" if chunk.type == "gap" else "unsure"
                yield label(kind, words, words=self._quoted(chunk))
