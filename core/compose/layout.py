"""What surrounds a unit's sentences: the cells of a row, and references to other entries."""

from ..language.lexicon import listed
from ..language.moment import UTC, Moment, from_edtf
from ..language.phrasebook import capital, clock, date_name
from ..language.structure_words import caption
from ..plan.model import Container, Plan, Unit
from ..sources.chunk import Chunk
from ..sources.sections.selector import clock_time
from ..text import Sentence
from .reader import Reader


class Table:
    """The rows under one heading. A row gives the day only when it has changed."""

    def __init__(self, units: list[Unit], reader: Reader) -> None:
        self.reader, self.language = reader, reader.language
        rows = (from_edtf(unit.time) for unit in units if unit.form == "table" and unit.time)
        zones = {moment.zone for moment in rows if moment.hour is not None}
        # Beside hours that were converted, one with no zone must not pass for one of them.
        self._zones = zones if UTC in zones else zones - {""}
        self._day: Moment | None = None

    @property
    def columns(self) -> list[str]:
        names = [caption(f"{name}_column", self.language) for name in ("time", "event", "source")]
        if len(self._zones) == 1:
            zone = _zone(min(self._zones))
            names[0] = caption("zoned_column", self.language, name=names[0], zone=zone)
        return names

    def cells(self, unit: Unit) -> tuple[str, str]:
        """Those before and after the row's sentences, which then need not repeat its time."""
        materials = self.reader.materials
        chunks = [materials.chunk[name] for name in unit.chunks]
        files = dict.fromkeys(evidence.source for chunk in chunks for evidence in chunk.evidence)
        credit = capital(", ".join(materials.source[file].label for file in files))
        self.reader.date = moment = from_edtf(unit.time) if unit.time else None
        self.reader.last = None
        if moment is None:
            return "", credit
        rivals = [m for c in chunks for m in self._rival_times(c) if not m.overlaps(moment)]
        times = sorted(dict.fromkeys([moment, *rivals]), key=lambda time: time.first)
        # A message's stamp dates the saying: the thing happened then or before.
        first = next((chunk for chunk in chunks if clock_time(chunk)), chunks[0])
        stated = any(chunk.phrasing.treatment == "statement" for chunk in chunks)
        told = first.phrasing.form == "message" and stated and first.moment != moment
        label = f" {caption('either', self.language)} ".join(self._name(m, told) for m in times)
        if first.dating.daypart and moment.day and moment.hour is None and not rivals:
            label += ", " + listed(self.language.data("dates")["parts"][first.dating.daypart])[0]
        return label, credit

    def _rival_times(self, chunk: Chunk) -> list[Moment]:
        materials = self.reader.materials
        return [
            moment
            for conflict in materials.disputes.get(chunk.id, ())
            if conflict.field in {"time", "date"}
            for version in conflict.values
            if (moment := materials.chunk[version.chunk].moment)
        ]

    def _name(self, moment: Moment, told: bool) -> str:
        day, self._day = self._day, moment.cut("day")
        if moment.hour is None:
            name = date_name(moment, self.language)
            return caption("about", self.language, length=name) if moment.approximate else name
        hour = clock(moment)
        if moment.zone and len(self._zones) > 1:
            hour += f" {_zone(moment.zone)}"
        hour = caption("by", self.language, time=hour) if told else hour
        return hour if day == self._day else f"{date_name(self._day, self.language)}, {hour}"


def _zone(zone: str) -> str:
    return "UTC" + zone.removeprefix("Z").removeprefix(UTC)


def references(
    container: Container, titles: dict[str, str], plan: Plan, reader: Reader
) -> list[Sentence]:
    """`titles` are the headings in the text, by container."""
    names = sorted(titles[name] for name in container.see if titles.get(name))
    if not (names and container.units):
        return []
    unit = plan.unit[container.units[-1]]
    text = caption("see_also", reader.language, entries="; ".join(names))
    return [
        Sentence(unit=unit.id, text=text, chunks=[unit.nucleus], opens=True, fixed=True, aid=True)
    ]
