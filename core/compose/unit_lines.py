"""Tell a unit's chunks, each in the way that suits it: stated, quoted, disputed or missing."""

from ..language.moment import Moment, from_edtf
from ..language.phrasebook import date_name, phrase, series
from ..plan.model import Unit
from ..sources.chunk import Chunk
from .disputes import Disputes
from .line import Line
from .narrator import Statements
from .quotations import quote
from .reader import Reader

SOON = 5  # chunks within which a rival version is told soon enough to need no forewarning
LISTED = 4  # silent stretches; more are counted


class Teller:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.materials = reader, reader.materials
        self.statements = Statements(reader)
        self.disputes = Disputes(self.statements)

    def tell(self, unit: Unit, fresh: bool, ahead: list[str]) -> list[Line]:
        """`fresh`: the unit follows another under the same heading. `ahead` is told next."""
        reader, chunks = self.reader, [self.materials.chunk[name] for name in unit.chunks]
        reader.fresh, self.statements.dates_in_place = fresh, unit.opening == "direct"
        reader.in_a_row, reader.row_time = unit.form == "table", unit.time
        pending, lines, unnoted, done = list(chunks), [], [], list[Chunk]()
        while pending:
            reader.begin()
            told = self._next(pending, unit, done[-8:])
            taken = list({c.id: c for line in told for c in line.chunks}.values())
            done += taken
            told[0].turn = not reader.previous or reader.previous.source != taken[0].source
            unnoted += taken
            if not (pending and pending[0].ties.depends_on == taken[-1].id):  # never inside a chain
                coming = [*(chunk.id for chunk in pending), *ahead][:SOON]
                told += self.disputes.notes(unnoted, told[-1], coming, unit)
                unnoted = []
            reader.previous, reader.fresh = taken[-1], False
            reader.last = taken[-1] if told[-1].bare else None
            reader.credited = taken[-1] if told[-1].credited else None
            reader.quoted = taken[-1] if told[-1].finished and told[-1].quoted else None
            lines += told
        return lines

    def _next(self, pending: list[Chunk], unit: Unit, earlier: list[Chunk]) -> list[Line]:
        """Take from `pending` as many chunks as are told together."""
        chunk, previous = pending[0], self.reader.previous
        if chunk.making.slot:  # worded by the code that made it
            return [Line(pending.pop(0).statement, [chunk], fixed=True, finished=True)]
        if not chunk.evidence:
            return [self._gap(pending, unit)]
        # Words torn from what they lean on are quoted, so no pronoun points at the wrong thing.
        torn = chunk.ties.depends_on is not None and (
            previous is None or previous.id != chunk.ties.depends_on
        )
        # Told beside a rival version, it is still near enough, unless a pronoun needs it.
        disputed = chunk.ties.depends_on in self.materials.disputes
        torn &= not (
            disputed
            and not chunk.caveats.review
            and chunk.ties.depends_on in [c.id for c in earlier[-3:]]
        )
        if chunk.phrasing.treatment == "quotation" or torn:
            return quote(pending, self.reader, self.disputes.untold)
        if lines := self.disputes.side_by_side(pending, unit):
            return lines
        pending.pop(0)
        if chunk.id in self.materials.disputes and chunk.phrasing.form != "message":
            frame = "conflict_counter" if chunk.id in self.disputes.awaited else "according"
            line = self.statements.framed(frame, chunk, in_place=True)
            line.fixed = True
            return [line]
        if (
            previous
            and chunk.ties.depends_on in self.materials.disputes
            and chunk.phrasing.form == "prose"
            and chunk.actors
        ):
            return [self.statements.framed("according", chunk)]  # it goes on with one side's story
        nearby = (other for other in (*earlier, previous) if other)
        retold = not (
            chunk.ties.woven or chunk.phrasing.amounts or len(chunk.evidence) > 1
        ) and any((chunk.id, other.id) in self.materials.retellings for other in nearby)
        return [self.statements.tell(chunk, retold)]

    def _gap(self, pending: list[Chunk], unit: Unit) -> Line:
        say, language = self.reader.formulae.say, self.reader.language
        self.reader.date, run = None, [pending.pop(0)]
        if run[0].making.gap_reason == "missing_date":
            return Line(say("no_date"), run, fixed=True)
        while pending and pending[0].making.gap_reason == "silent_period":
            run.append(pending.pop(0))
        periods = []
        for span in (from_edtf(unit.spans.get(c.id, c.time)) for c in run if c.time):
            two_years = span.until is not None and span.until.year == span.year + 1
            periods += [span.cut("year"), span.until] if two_years else [span]
        blank = unit.gaps.get(run[0].id) == "structural_placeholder"

        def name(period: Moment) -> str:
            return phrase(
                "years" if period.until else "period", language, date=date_name(period, language)
            )

        if len(periods) > LISTED and not blank:
            count = sum((period.until or period).year - period.year + 1 for period in periods)
            first, last = periods[0].cut("year"), periods[-1].until or periods[-1]
            text = say("silences", count=str(count), first=name(first), last=name(last))
            return Line(text, run, fixed=True)
        names = list(map(name, periods))
        text = say("placeholder" if blank else "silence", period=series(names, language, "or"))
        return Line(text, run, fixed=True, finished=blank)
