"""The plain draft: a readable text from the plan, with no model."""

from itertools import takewhile

from ..cartridge.settings import StructureSettings, StyleSettings
from ..language.lexicon import Language, language
from ..language.moment import from_edtf
from ..language.phrasebook import capital, when
from ..language.segment import count_words
from ..plan.headings import headings
from ..plan.model import Plan, Unit
from ..sources.materials import Materials
from ..text import Section, Sentence, Text
from .figures import restate_counts
from .formulae import Formulae
from .joins import Joiner
from .layout import Table, references
from .line import Line
from .quotations import marks, with_proper_marks
from .reader import Reader
from .titles import as_a_heading, propose_title
from .unit_lines import Teller

# The share of a full paragraph after which a unit of each granularity starts a new one.
_BREAK_AFTER = {"expanded": 0.25, "standard": 0.25, "compressed": 0.45}


def realise(
    plan: Plan,
    materials: Materials,
    style: StyleSettings,
    structure: StructureSettings,
    title: str = "",
    seed: int = 0,
) -> Text:
    return _Realiser(materials, style, seed).write(
        plan, structure, title or propose_title(plan, materials, structure)
    )


def realise_part(
    part: Unit,
    materials: Materials,
    style: StyleSettings,
    after: str | None,
    met: set[str],
    compared: set[str],
) -> list[Sentence]:
    """Some of a unit, to stand among sentences of any origin, so it leans on none of them.

    `after` is the chunk told just before it, and `met` the people whom the reader knows.
    The conflicts that are `compared` elsewhere need only their sources here.
    """
    realiser = _Realiser(materials, style, 0)
    realiser.reader.previous, realiser.reader.met = materials.chunk.get(after or ""), set(met)
    realiser.teller.disputes.told |= compared
    realiser.reader.date = from_edtf(part.time) if part.form == "table" and part.time else None
    sentences = realiser.unit(part.model_copy(update={"closing": "implicit"}), None, None)
    for sentence in sentences:
        sentence.aid = materials.chunk[sentence.chunks[0]].making.gap_reason == "for_author"
    return sentences


class _Realiser:
    def __init__(self, materials: Materials, style: StyleSettings, seed: int) -> None:
        self.language: Language = language(materials.identity.language)
        self.style = style
        self.formulae = Formulae(self.language, style, seed)
        self.reader = Reader(materials, self.language, self.formulae)
        self.teller = Teller(self.reader)
        self.joiner = Joiner(self.formulae)
        self._planned: set[str] = set()
        self._earlier_breaks: dict[str, tuple[str, bool]] = {}
        self._filled = 0  # words in the paragraph so far
        self._quotation_broken = False  # the paragraph began inside a quotation
        self._lead: int | None = None  # the words the first paragraph may have, until it ends
        self._begun = False
        self._added = True  # the last sentence opened with "and", or there is none to add to

    def write(self, plan: Plan, structure: StructureSettings, title: str) -> Text:
        titles = headings(plan.containers, structure, self.language)
        self._lead, self._earlier_breaks = structure.lead_words, plan.breaks
        self._planned = {name for unit in plan.units for name in unit.chunks}
        self.reader.leave_out(item.chunk for item in plan.left_out)
        order, sections, position = plan.in_order, [], 0
        for container in (container for container in plan.containers if container.id in titles):
            heading, units = titles[container.id], [plan.unit[name] for name in container.units]
            if heading or not sections or not container.section:
                self.reader.date = from_edtf(container.time) if heading and container.time else None
            if structure.containers in {"headword", "source"}:
                self.reader.forget()  # an entry is read by itself
            self._pause()
            table, sentences = Table(units, self.reader), list[Sentence]()
            for previous, unit in zip([None, *units], units, strict=False):
                position += 1
                if structure.unit_paragraphs:
                    self._pause()
                following = order[position] if position < len(order) else None
                sentences += self._laid_out(unit, previous, following, table)
            sections.append(
                Section(
                    container=container.id,
                    heading=as_a_heading(heading, self.language),
                    sentences=sentences + references(container, titles, plan, self.reader),
                    level=container.level,
                    columns=table.columns if any(u.form == "table" for u in units) else [],
                )
            )
        return Text(title=title, sections=sections)

    def _pause(self) -> None:
        self._filled, self._added = 0, True
        self.reader.pause()

    def _laid_out(
        self, unit: Unit, previous: Unit | None, following: Unit | None, table: Table
    ) -> list[Sentence]:
        """An item, a row and the author's place each stand apart from their neighbours."""
        chunk = self.reader.materials.chunk[unit.nucleus]
        apart = unit.form != "prose" or chunk.making.gap_reason == "for_author"
        if apart:
            previous = None
            self._pause()
        cells = list(table.cells(unit)) if unit.form == "table" else []
        sentences = self.unit(unit, previous, following)
        for sentence in sentences if apart else ():
            sentence.opens = sentence is sentences[0]
            sentence.form, sentence.cells = unit.form, cells
            sentence.aid = chunk.making.gap_reason == "for_author" and len(unit.chunks) == 1
            sentence.fixed |= unit.form in {"table", "steps"}
        if apart:
            self._filled = 0
        return sentences

    def _lines(self, unit: Unit, fresh: bool, following: Unit | None) -> list[Line]:
        """What is cited is told as if for the first time, and again in full at its home."""
        if not unit.cites:
            flows = following and following.form == unit.form == "prose" and not following.cites
            return self.teller.tell(unit, fresh, following.chunks if following and flows else [])
        chunk = self.reader.materials.chunk
        made = [name for name in unit.chunks if chunk[name].making.slot]
        told = [name for name in unit.chunks if name not in made]
        told += [name for name in unit.cites if name in self._planned and name not in unit.chunks]
        teller = Teller(Reader(self.reader.materials, self.language, self.formulae))
        return teller.tell(unit.model_copy(update={"chunks": told + made or unit.cites}), False, [])

    def unit(self, unit: Unit, previous: Unit | None, following: Unit | None) -> list[Sentence]:
        self.formulae.enter(unit.id)
        share = _BREAK_AFTER[unit.granularity]
        share = min(share, 0.25) if previous and previous.granularity == "expanded" else share
        is_full = self._filled >= share * self.style.paragraph_words and unit.kind != "gap"
        followed, opened = self._earlier_breaks.get(unit.id, ("", False))
        if opened if previous and previous.id == followed else is_full:
            self._filled, self.reader.last = 0, None
        lines = self.joiner.joined(self._lines(unit, previous is not None, following), unit)
        next_up = self.reader.materials.chunk[following.nucleus] if following else None
        if lines[-1].text.endswith(":") and not (next_up and next_up.phrasing.form == "speech"):
            lines[-1].text = lines[-1].text[:-1] + "…"  # what it introduces is told elsewhere
        lines += self._closing(unit, lines[-1], following)
        # Of two neighbours only one may have an "and" at their seam. Their ids decide which, so
        # that no unit's wording turns on that of the one before.
        self._added |= previous is not None and previous.id > unit.id
        yields = following is not None and following.id > unit.id
        sentences = []
        for index, line in enumerate(lines):
            self._added |= yields and line is lines[-1]
            ends_long_quotation = self._quotation_broken and not line.inside
            if (
                line.resumes
                or ends_long_quotation
                or self._ends_lead(line, unit)
                or (index and self._breaks(line, lines[index - 1], unit))
            ):
                self._filled, self._quotation_broken = 0, False
            elif (
                line.inside
                and unit.form == "prose"
                and self._filled > 1.5 * self.style.paragraph_words
                and _quoted_words(lines[index:]) > 30
            ):
                # A long quotation goes on in a new paragraph, which opens with the mark again.
                line.text, self._filled = marks(self.language)[0] + line.text, 0
                self._quotation_broken = True
            sentences.append(
                Sentence(
                    unit=unit.id,
                    text=self._finish(line),
                    chunks=[chunk.id for chunk in line.chunks],
                    opens=not self._filled,
                    fixed=line.fixed,
                    formula=line.formula,
                    quoted=line.quoted,
                )
            )
            if self._begun and sentences[-1].opens:
                self._lead = None
            self._begun = True
            self._filled += max(1, count_words(line.text))
        return sentences

    def _ends_lead(self, line: Line, unit: Unit) -> bool:
        if self._lead is None or _is_bound(line) or unit.form != "prose":
            return False
        return self._filled + count_words(f"{line.date} {line.text}") > self._lead

    def _breaks(self, line: Line, before: Line, unit: Unit) -> bool:
        if _is_bound(line) or unit.form != "prose":
            return False
        full = self._filled / self.style.paragraph_words
        return full >= 1.5 or (line.turn and (line.quoted or before.quoted) and full >= 0.4)

    def _finish(self, line: Line) -> str:
        text = line.text
        if line.inside:
            return text
        opener = self._opens_with_a_link(text)
        adds = not (opener or self._added)  # only then may "and" come first
        if line.date:
            pause = text[0].isdigit() or count_words(line.date) > 5
            simple = not line.bare or opener or line.chunks[0].type != "event"
            only = r"\{when\},? \{clause\}$" if simple else ""
            only = only if adds else "^" + (only or r"\{when\}")
            text = self.formulae.say(
                "dated_pause" if pause else "dated", only=only, when=line.date, clause=text
            )
        elif line.bare and adds:
            text = self.formulae.say("onward", clause=text)
        elif self._added and not line.bare:
            text = self._without_its_and(text, line)
        self._added = self._opens_with_a_link(text, "additive")
        if not line.fixed:  # the figures of a conflict stay as each source wrote them
            text = restate_counts(text, self.style.numbers, self.language)
        if not (line.quoted or line.chunks[0].matter.instructs):
            text = with_proper_marks(text, self.language)
        text = text if line.quoted and text[0] == marks(self.language)[0] else capital(text)
        return text if line.finished or text[-1] in ".:…" else text + "."

    def _without_its_and(self, text: str, line: Line) -> str:
        """One that a frame put there, and not the source."""
        first, _, rest = text.partition(" ")
        own = line.chunks[0].statement.lower().startswith(f"{first} ")
        adds = first in self.language.words("coordinators") & self.language.words("additive")
        return rest if adds and not own else text

    def _opens_with_a_link(self, text: str, links: str = "pointers") -> bool:
        return text.split()[0].lower().rstrip(",") in self.language.words(links)

    def _closing(self, unit: Unit, last: Line, following: Unit | None) -> list[Line]:
        if unit.closing == "implicit":
            return []
        if unit.closing != "pointer":
            return [Line(self.formulae.say(unit.closing), last.chunks, fixed=True, formula=True)]
        nucleus = self.reader.materials.chunk[following.nucleus] if following else None
        if not (nucleus and nucleus.moment and nucleus.dating.time_basis != "inherited"):
            return []
        text = self.formulae.say("pointer", when=when(nucleus.moment.cut("day"), self.language))
        return [Line(text, [nucleus], fixed=True, formula=True)]


def _is_bound(line: Line) -> bool:
    """To the line before it, so that no paragraph ends between them."""
    leans = line.inside or line.leans or (line.chunks[0].ties.depends_on and not line.quoted)
    answers = line.fixed and not line.quoted  # the other side of a conflict
    admits = line.chunks[0].making.gap_reason == "stated_unknown"  # of what was just told
    return bool(leans or answers or admits)


def _quoted_words(lines: list[Line]) -> int:
    """What is left of the quotation that the first line is in."""
    return sum(count_words(line.text) for line in takewhile(lambda line: line.inside, lines[:8]))
