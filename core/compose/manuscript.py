"""The text as it stands: the plain wording, the model's over it, the author's on top."""

from functools import cached_property
from itertools import pairwise

from ..cartridge.checks import compliant
from ..cartridge.schema import StructureCartridge, StyleCartridge
from ..language.moment import Moment, from_edtf
from ..language.segment import count_words
from ..plan.model import Plan, Unit
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from ..text import Sentence, Text, as_prose, as_sentences
from ..verify.fidelity import Fidelity
from ..verify.notes import Notes
from ..verify.report import Report, make_report
from ..verify.style import check_style
from . import authored
from .assembly import Assembly
from .brief import Brief, briefs_of, whole_brief
from .footnotes import Footnotes
from .formulae import Formulae
from .mentions import Mentions
from .realiser import realise, realise_part
from .relatives import Relatives
from .revisions import Retry, Revisions, Rewrite
from .rubrics import Rubrics
from .style_voice import StyleVoice

DRAFTS = 6
LEAD_IN = 4  # sentences
LONGEST_WHOLE = 600  # words that can be condensed at once


class Manuscript:
    def __init__(
        self,
        plan: Plan,
        materials: Materials,
        style: StyleCartridge,
        structure: StructureCartridge,
        title: str = "",
        revisions: Revisions | None = None,
        use_model: bool = True,
        narrator: str = "",
    ) -> None:
        self.plan, self.materials, self.style, self.structure = plan, materials, style, structure
        self.revisions, self.use_model = revisions or Revisions(), use_model
        self.notes = Notes(materials, narrator := narrator if style.is_narrated else "")
        self.language, self._style_key = self.notes.language, style.digest + narrator
        self.fidelity = Fidelity(self.notes, Formulae(self.language, style.settings).licensed())
        self.plain = self._draft(title)
        self.drafted = self.plain.by_unit()
        self._built: dict[str, list[Sentence]] = {}
        authored.rehome(self.revisions, plan, materials, self.fidelity.chunks_in)
        for rewrite in self.revisions.rewrites.values():
            if not rewrite.chunks and rewrite.status in {"verified", "doubtful"}:  # of format 1
                rewrite.chunks = rewrite.condenses or self.fidelity.chunks_in(rewrite.plain)

    def _draft(self, title: str) -> Text:
        """In a short text the choice of formulae can miss a style's bounds by chance: try again."""
        settings, drafts = (self.style.settings, self.structure.settings), []
        for seed in range(DRAFTS):
            drafts.append(draft := realise(self.plan, self.materials, *settings, title, seed))
            own = [(s.unit, s.text) for s in draft.sentences if not s.quoted]
            if len(draft.sentences) > 150 or compliant(check_style(own, self.style, False)):
                return draft
        return drafts[0]

    @property
    def orphans(self) -> list[str]:
        """The operator's texts for what they have left out of the plan. They return with it."""
        texts = (own.text for name, own in self.revisions.own.items() if name not in self.drafted)
        return list(filter(None, texts))

    @cached_property
    def mentions(self) -> Mentions:
        apart = self.structure.settings.containers in {"headword", "source"}
        return Mentions(self.plan, self.notes, met_once=not apart)

    @cached_property
    def _relatives(self) -> Relatives:
        return Relatives(self.plain, self.notes)

    @cached_property
    def rubrics(self) -> Rubrics:
        return Rubrics(self.plan, self.notes, self._style_key)

    # What the model is asked

    def to_tell(self, unit: Unit) -> list[str]:
        """Its chunks in the order of telling, less those that the author's words stand for."""
        cited = [n for n in unit.cites if n in self._planned and n not in unit.chunks]
        own = (text for name, text in self.revisions.own.items() if name in self.drafted)
        taken = {chunk for text in own for chunk in text.chunks}
        made = [name for name in unit.chunks if cited and self.materials.chunk[name].making.slot]
        names = [name for name in unit.chunks if name not in made and name not in taken]
        if unit.id in self.revisions.own:
            return names
        return names + cited + made

    @cached_property
    def _planned(self) -> set[str]:
        return {name for unit in self.plan.units for name in unit.chunks}

    def _blank(self, unit: Unit) -> Brief:
        retry = self.revisions.retries.get(unit.id) or Retry(note=unit.note)
        return Brief(unit.id, (), unit.granularity, retry, self._style_key, self.row_time(unit))

    def row_time(self, unit: Unit) -> str:
        return unit.time or "" if unit.form == "table" else ""

    def heading_date(self, unit: str) -> Moment | None:
        """The date in its row, or in its heading if all that stands under that is of that date."""
        row_time = self.row_time(self.plan.unit[unit])
        return from_edtf(row_time) if row_time else self._heading_dates.get(unit)

    @cached_property
    def _heading_dates(self) -> dict[str, Moment]:
        headed = {section.container for section in self.plain.sections if section.heading}
        found: dict[str, Moment] = {}
        for part in (part for part in self.plan.containers if part.time and part.id in headed):
            chunks = (name for unit in part.units for name in self.plan.unit[unit].chunks)
            times = filter(None, (self.notes[name].time for name in chunks))
            if part.time and all(time.startswith(part.time) for time in times):
                found |= dict.fromkeys(part.units, from_edtf(part.time))
        return found

    def briefs(self, name: str) -> list[Brief]:
        unit = self.plan.unit[name]
        return briefs_of(self._blank(unit), unit, self.to_tell(unit), self.notes)

    def is_brief(self, unit: str) -> bool:
        planned = self.plan.unit[unit]
        return planned.granularity == "compressed" or bool(planned.cites)

    def whole(self, name: str) -> Brief | None:
        """The unit as one brief to condense. None if it is no prose, or too short or too long."""
        unit, sentences = self.plan.unit[name], self.drafted[name]
        several = len(sentences) > 1 or any(s.quoted for s in sentences)
        fits = unit.form == "prose" and count_words(as_prose(sentences)) <= LONGEST_WHOLE
        brief = whole_brief(self._blank(unit), self.to_tell(unit), self.notes)
        return brief if fits and several and brief.items else None

    def answers(self, brief: Brief) -> dict[str, Rewrite]:
        """What the model wrote for it, by key and in order."""
        return self._by_brief.get(brief.key, {})

    @cached_property
    def _by_brief(self) -> dict[str, dict[str, Rewrite]]:
        found: dict[str, dict[str, Rewrite]] = {}
        for key, rewrite in self.revisions.rewrites.items():
            found.setdefault(rewrite.brief, {})[key] = rewrite
        return found

    def record(self, brief: Brief, rewrites: list[Rewrite]) -> None:
        """They replace earlier answers to the brief, but for those that the operator decided on."""
        kept = self.revisions.rewrites
        for key in [key for key, old in self.answers(brief).items() if not old.decision]:
            del kept[key]
        for rewrite in rewrites:
            kept.setdefault(brief.key_of(rewrite.chunks), rewrite)
        self.__dict__.pop("_by_brief", None)
        self.changed(brief.unit)

    def offers(self, name: str) -> dict[str, Rewrite]:
        """The rewrites that bear on a unit, the strongest claim to its chunks first."""
        if not (self.use_model and self.revisions.rewrites):
            return {}
        names = set(self.to_tell(self.plan.unit[name]))
        briefs = filter(None, [self.whole(name), *self.briefs(name)])
        current = {key: r for brief in briefs for key, r in self.answers(brief).items()}
        lasting = {
            key: rewrite
            for key, rewrite in self.revisions.rewrites.items()
            if rewrite.decision == "accepted" or not rewrite.brief
            if rewrite.chunks and names.issuperset(rewrite.chunks)
        }
        accepted = {key: r for key, r in lasting.items() if r.decision == "accepted"}
        return accepted | current | lasting

    # The text

    def plain_part(self, unit: str, chunks: list[str], after: str | None = None) -> list[Sentence]:
        """The plain wording of some of a unit's chunks. `after` is the chunk told just before."""
        part = self.plan.unit[unit].model_copy(update={"chunks": chunks, "cites": []})
        met = self.mentions.met_before(unit, chunks)
        return realise_part(
            part, self.materials, self.style.settings, after, met, self._compared(unit, chunks)
        )

    def _compared(self, unit: str, chunks: list[str]) -> set[str]:
        """Their conflicts whose other versions the unit tells too, or an earlier unit has told."""
        place, deferred = self._place, self.plan.unit[unit].conflicts
        here, found = place[unit], set[str]()
        for conflict in (c for name in chunks for c in self.materials.disputes.get(name, ())):
            others = {version.chunk for version in conflict.values} - set(chunks)
            is_near = others and all(place.get(name, here + 1) <= here for name in others)
            if is_near and deferred.get(conflict.id) != "flag_and_defer":
                found.add(conflict.id)
        return found

    @cached_property
    def _place(self) -> dict[str, int]:
        """Of each unit in the text, and of each chunk's unit."""
        units = enumerate(self.plan.in_order)
        return {name: at for at, unit in units for name in (unit.id, *unit.chunks)}

    def sentences(self, unit: str) -> list[Sentence]:
        """The unit as it now reads, each sentence checked. Call `changed` after revising it."""
        if unit not in self._built:
            self._built[unit] = Assembly(self, self.plan.unit[unit]).sentences()
            if self.structure.settings.containers == "life" and unit not in self.revisions.own:
                self._relatives.introduce(unit, self._built[unit])
            then = self.drafted.get(self._following.get(unit, ""), [])
            voice = StyleVoice(self.style.settings, self.fidelity)
            self._built[unit] = voice.of(self._built[unit], then)
        return self._built[unit]

    def changed(self, unit: str) -> None:
        self._built.pop(unit, None)

    @cached_property
    def _previous(self) -> dict[str, str]:
        return {unit.id: before.id for before, unit in pairwise(self.plan.in_order)}

    @cached_property
    def _following(self) -> dict[str, str]:
        return {before: unit for unit, before in self._previous.items()}

    def lead_in(self, unit: str) -> list[str]:
        """The last sentences before a unit, by which the author's "she" or "that year" is read."""
        found: list[str] = []
        while len(found) < LEAD_IN and (unit := self._previous.get(unit, "")):
            own = self.revisions.own.get(unit)
            told = self.split(unit, own.text) if own else self.sentences(unit)
            found[:0] = (sentence.text for sentence in told)
        return found[-LEAD_IN:]

    def cuts(self) -> list[str]:
        """The planned chunks that the author's words stand in the place of, and do not tell.

        One that a statement of theirs contradicts is not cut: it is overruled, by a correction.
        """
        taken = {name for own in self.revisions.own.values() for name in own.chunks}
        sentences = [s for unit in self.drafted for s in self.sentences(unit)] if taken else []
        for sentence in sentences:
            taken -= set(sentence.chunks)
            taken -= set(self.fidelity.contradicted(sentence.text) if sentence.stated else ())
        return [name for unit in self.plan.in_order for name in unit.chunks if name in taken]

    def statements(self) -> list[Chunk]:
        """The author's statements that the text now holds."""
        edited = (unit for unit in self.revisions.own if unit in self.drafted)
        stated = dict.fromkeys(s.text for u in edited for s in self.sentences(u) if s.stated)
        return [authored.as_chunk(text, self.revisions.statements[text]) for text in stated]

    def split(self, unit: str, prose: str) -> list[Sentence]:
        """The operator's prose as sentences. One that they left alone keeps what is known of it."""
        own = self.revisions.own.get(unit)
        known = authored.still_kept(own, self.notes) if own else []
        if not (own and own.forms):  # in a unit given as bare prose, Calamo's are known by sight
            known = [*self.drafted[unit], *known]
        return as_sentences(prose, unit, self.language, known)

    def remember(self, unit: str) -> None:
        """Keep the unit's present wording among its earlier versions."""
        versions = self.revisions.history.setdefault(unit, [])
        if (prose := as_prose(self.sentences(unit))) and prose not in versions:
            versions.append(prose)

    def set_own(self, unit: str, prose: str | None) -> None:
        """None hands the unit back to Calamo."""
        if prose is None:
            return self.put(unit, None)
        present, first = self.sentences(unit), self.drafted[unit][0]
        plain = self.fidelity.checked([s.model_copy() for s in self.drafted[unit]], [])
        sentences = as_sentences(prose, unit, self.language, [*plain, *present])
        for at, sentence in enumerate(sentences):
            sentence.form = "prose" if sentence.aid else first.form
            sentence.opens &= sentence.form == "prose"
            sentence.opens = sentence.opens if at else (present or [first])[0].opens
        return self.put(unit, sentences)

    def put(self, unit: str, sentences: list[Sentence] | None) -> None:
        """These stand for all that the unit told. With none at all, it is cut."""
        self.remember(unit)
        planned, owns = self.plan.unit[unit], self.revisions.own
        chunks = [*(owns[unit].chunks if unit in owns else ()), *self.to_tell(planned)]
        chunks = [name for name in chunks if name not in planned.cites or name in planned.chunks]
        owns.pop(unit, None)
        if sentences is not None:
            owns[unit] = authored.own_text(sentences, chunks, self.notes)
        place = {name: at for at, name in enumerate(self.drafted)}
        self.revisions.own = dict(sorted(owns.items(), key=lambda item: place.get(item[0], -1)))
        for other in self.plan.units:
            follows = other.id in owns and self._previous.get(other.id) == unit
            if other is planned or follows or not set(chunks).isdisjoint(other.chunks):
                self.changed(other.id)

    def text(self, emptied: bool = False) -> Text:
        """With `emptied`, even the sections of which the author has cut every word."""
        units = {container.id: container.units for container in self.plan.containers}
        footnotes, sections = Footnotes(self.materials, self.language), []
        for section in self.plain.sections:
            told = (s for unit in units[section.container] for s in self.sentences(unit))
            noted = [sentence if sentence.aid else footnotes.noted(sentence) for sentence in told]
            sections.append(section.model_copy(update={"sentences": noted}))
            if self.use_model:
                sections[-1].heading = self.rubrics.heading(section, self.answers)
        fixed = {container.id for container in self.plan.containers if container.section}
        sections = sections if emptied else authored.not_emptied(sections, fixed)
        return Text(title=self.plain.title, sections=sections)

    def report(self) -> Report:
        basis = self.plan, self.materials, self.style, self.structure
        return make_report(self.text(), self.plain, *basis, self.cuts())
