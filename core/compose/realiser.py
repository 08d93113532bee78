"""The plain draft: a readable text from the plan, with no model."""

from collections import Counter
from itertools import takewhile

from ..cartridge.settings import StructureSettings, StyleSettings
from ..language.lexicon import Language, language
from ..language.moment import from_edtf
from ..language.phrasing import capital, date_name, phrase, when
from ..language.segment import count_words
from ..plan.bounding import within
from ..plan.model import Plan, Unit
from ..plan.numbering import headings
from ..plan.sequence import span
from ..sources.materials import Materials
from ..text import Section, Sentence, Text
from .figures import restate_counts
from .formulae import Formulae
from .layout import Table, references
from .line import Line
from .quoting import marks
from .reader import Reader
from .telling import Teller

# The share of a full paragraph after which a unit of each granularity starts a new one.
_BREAK_AFTER = {"expanded": 0.25, "standard": 0.45, "compressed": 0.8}


def realise(
    plan: Plan,
    materials: Materials,
    style: StyleSettings,
    structure: StructureSettings,
    title: str = "",
    seed: int = 0,
) -> Text:
    return _Realiser(materials, style, seed).write(
        plan, structure, title or propose_title(plan, materials, structure.title)
    )


def propose_title(plan: Plan, materials: Materials, kind: str = "") -> str:
    """The place that most sources name, in their headings too, and the dates covered."""
    words = language(materials.identity.language)
    places = Counter(chunk.place for chunk in materials.chunks if chunk.place and chunk.source)
    passages = [e for c in materials.chunks for e in c.evidence] + [
        a.evidence for a in materials.set_aside
    ]
    candidates = [*(name for name, _ in places.most_common(8)), *materials.identity.places]
    witnesses = {name: len({e.source for e in passages if name in e.quote}) for name in candidates}
    place = max(witnesses, key=lambda name: (witnesses[name], places[name]), default="")
    subject = place if witnesses.get(place, 0) > 1 else kind or phrase("untitled", words)
    if not span(plan.units):  # notes on one subject often have its name for a title
        subject = next((s.title for s in materials.identity.sources if s.title), subject)
    period = span(plan.units)
    return (
        phrase(
            "title", words, subject=subject, period=date_name(within(period, plan.period), words)
        )
        if period
        else subject
    )


class _Realiser:
    def __init__(self, materials: Materials, style: StyleSettings, seed: int) -> None:
        self.language: Language = language(materials.identity.language)
        self.style = style
        self.formulae = Formulae(self.language, style, seed)
        self.reader = Reader(materials, self.language, self.formulae)
        self.teller = Teller(self.reader)
        self._planned: set[str] = set()
        self._filled = 0  # words in the paragraph so far
        self._quotation_broken = False  # the paragraph began inside a quotation
        self._lead: int | None = None  # the words the first paragraph may have, until it ends
        self._begun = False

    def write(self, plan: Plan, structure: StructureSettings, title: str) -> Text:
        titles = headings(plan.containers, structure, self.language)
        self._lead = structure.lead_words
        self._planned = {name for unit in plan.units for name in unit.chunks}
        self.reader.leave_out(item.chunk for item in plan.left_out)
        order, sections, position = plan.in_order, [], 0
        for container in (container for container in plan.containers if container.id in titles):
            heading, units = titles[container.id], [plan.unit[name] for name in container.units]
            if heading or not sections or not container.section:
                self.reader.date = from_edtf(container.time) if heading and container.time else None
            if structure.containers in {"headword", "source"}:
                self.reader.forget()  # an entry is read by itself
            self.reader.last, self.reader.quoting, self._filled = None, False, 0
            table, sentences = Table(units, self.reader), list[Sentence]()
            for previous, unit in zip([None, *units], units, strict=False):
                position += 1
                if structure.unit_paragraphs:
                    self.reader.last, self.reader.quoting, self._filled = None, False, 0
                following = order[position] if position < len(order) else None
                sentences += self._laid_out(unit, previous, following, table)
            sections.append(
                Section(
                    container=container.id,
                    heading=heading,
                    sentences=sentences + references(container, titles, plan, self.reader),
                    level=container.level,
                    columns=table.columns if any(u.form == "table" for u in units) else [],
                )
            )
        return Text(title=title, sections=sections)

    def _laid_out(
        self, unit: Unit, previous: Unit | None, following: Unit | None, table: Table
    ) -> list[Sentence]:
        """An item, a row and the author's place each stand apart from their neighbours."""
        chunk = self.reader.materials.chunk[unit.nucleus]
        apart = unit.form != "prose" or chunk.gap_reason == "for_author"
        if apart:
            self._filled, self.reader.last, previous = 0, None, None
        cells = list(table.cells(unit)) if unit.form == "table" else []
        sentences = self._unit(unit, previous, following)
        for sentence in sentences if apart else ():
            sentence.opens = sentence is sentences[0]
            sentence.form, sentence.cells = unit.form, cells
            sentence.aid = chunk.gap_reason == "for_author" and len(unit.chunks) == 1
            sentence.fixed |= unit.form in {"table", "steps"}
        self._filled *= not apart
        return sentences

    def _lines(self, unit: Unit, fresh: bool) -> list[Line]:
        """What is cited is told as if for the first time, and again in full at its home."""
        if not unit.cites:
            return self.teller.tell(unit, fresh)
        chunk = self.reader.materials.chunk
        made = [name for name in unit.chunks if chunk[name].slot]
        told = [name for name in unit.chunks if name not in made]
        told += [name for name in unit.cites if name in self._planned and name not in unit.chunks]
        teller = Teller(Reader(self.reader.materials, self.language, self.formulae))
        return teller.tell(unit.model_copy(update={"chunks": told + made or unit.cites}), False)

    def _unit(self, unit: Unit, previous: Unit | None, following: Unit | None) -> list[Sentence]:
        self.formulae.enter(unit.id)
        share = _BREAK_AFTER[unit.granularity]
        share = min(share, 0.25) if previous and previous.granularity == "expanded" else share
        if self._filled >= share * self.style.paragraph_words and unit.kind != "gap":
            self._filled, self.reader.last = 0, None
        lines = self._joined(self._lines(unit, fresh=previous is not None), unit)
        lines += self._closing(unit, lines[-1], following)
        sentences = []
        for index, line in enumerate(lines):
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
        room = {"expanded": 0.7, "standard": 1, "compressed": 1.5}[unit.granularity]
        return full >= room or (line.turn and (line.quoted or before.quoted) and full >= 0.4)

    def _joined(self, lines: list[Line], unit: Unit) -> list[Line]:
        joined: list[Line] = []
        for line in lines:
            before = joined[-1] if joined else None
            if before and before.bare and line.bare and (text := self._join(before, line, unit)):
                before.text, before.chunks = text, before.chunks + line.chunks
            elif before and (text := self._run_on(before, line)):
                before.text, before.chunks = text, before.chunks + line.chunks
                before.bare = line.bare
            else:
                joined.append(line)
        return joined

    def _join(self, first: Line, second: Line, unit: Unit) -> str:
        """One sentence for both, or nothing if joining could change what either says."""
        last, chunk = first.chunks[-1], second.chunks[0]
        if (last.instructs or chunk.instructs) and not chunk.joiner:
            return ""
        clause = f"{second.date} {second.text}".strip()
        size = count_words(f"{first.date} {first.text} {clause}")
        if chunk.joiner and chunk.follows == last.id and size <= self.style.join_up_to + 12:
            return first.text + chunk.joiner + clause
        limit = self.style.join_up_to + (6 if unit.granularity == "compressed" else 0)
        if (
            size > limit
            or len(first.chunks) >= self.style.join_clauses
            or chunk.joiner
            or chunk.follows != last.id
        ):
            return ""
        # A doubt, a denial or a date in front would seem to cover the second clause too.
        governing = ("hedge", "hearsay", "attribution", "negation", "cause", "condition", "unknown")
        dated_alike = chunk.time_basis not in {None, "inherited"} or not (
            first.date or last.time_basis == "stated"
        )
        if not dated_alike or any(self.language.cue(cue).search(first.text) for cue in governing):
            return ""
        linkers = self.language.words("coordinators") | self.language.words("pointers")
        crowded = self.style.join_clauses < 3 and any(
            w in self.language.words("coordinators") for w in f"{first.text} {clause}".split()
        )
        if (
            crowded
            or second.text.split()[0].lower().rstrip(",") in linkers
            or last.type != chunk.type
            or "(" in first.text
        ):
            return ""
        return self.formulae.say("join", first=first.text, second=clause)

    def _run_on(self, first: Line, second: Line) -> str:
        """A semicolon in place of a stop leaves each clause its own date, doubt and denial."""
        clause = f"{second.date}{',' * second.text[0].isdigit()} " * bool(second.date) + second.text
        chunks = first.chunks + second.chunks
        closed = second.fixed or second.finished or first.text[-1] in ".:!?"
        if not (self.style.run_on and first.bare) or closed or any(c.instructs for c in chunks):
            return ""
        size = count_words(f"{first.date} {first.text} {clause}")
        fits = size <= self.style.join_up_to and len(chunks) <= self.style.join_clauses
        attributed = self.language.cue("attribution").search(first.text)
        return f"{first.text}; {clause}" if fits and not attributed else ""

    def _finish(self, line: Line) -> str:
        text = line.text
        if line.inside:
            return text
        opener = text.split()[0].lower().rstrip(",") in self.language.words("pointers")
        if line.date:
            pause = text[0].isdigit() or count_words(line.date) > 5
            simple = not line.bare or opener or line.chunks[0].type != "event"
            only = r"^\{when\},? \{clause\}$" if simple else ""
            adds = self._filled and not opener  # only then may "and" come before the date
            only = only.removeprefix("^") if adds else only or r"^\{when\}"
            text = self.formulae.say(
                "dated_pause" if pause else "dated", only=only, when=line.date, clause=text
            )
        elif line.bare and self._filled and not opener:
            text = self.formulae.say("onward", clause=text)
        if not line.fixed:  # the figures of a conflict stay as each source wrote them
            text = restate_counts(text, self.style.numbers, self.language)
        text = capital(text)
        return text if line.finished or text[-1] in ".:" else text + "."

    def _closing(self, unit: Unit, last: Line, following: Unit | None) -> list[Line]:
        if unit.closing == "implicit":
            return []
        if unit.closing != "pointer":
            return [Line(self.formulae.say(unit.closing), last.chunks, fixed=True)]
        nucleus = self.reader.materials.chunk[following.nucleus] if following else None
        if not (nucleus and nucleus.moment and nucleus.time_basis != "inherited"):
            return []
        text = self.formulae.say("pointer", when=when(nucleus.moment.cut("day"), self.language))
        return [Line(text, [nucleus], fixed=True)]


def _is_bound(line: Line) -> bool:
    """To the line before it, so that no paragraph ends between them."""
    leans = line.inside or line.leans or (line.chunks[0].depends_on and not line.quoted)
    answers = line.fixed and not line.quoted  # the other side of a conflict
    return bool(leans or answers)


def _quoted_words(lines: list[Line]) -> int:
    """What is left of the quotation that the first line is in."""
    return sum(count_words(line.text) for line in takewhile(lambda line: line.inside, lines[:8]))
