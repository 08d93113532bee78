"""What leads a unit, where its support stands, and which support it can do without."""

from dataclasses import replace
from itertools import pairwise

from ...cartridge.settings import StructureSettings
from ...language.lexicon import language
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ..measures.hallmarks import sign
from ..needs import Needs, names_its_subject, opens_with_a_pronoun
from .strands import Strand, cut
from .units import Group

REACH = 12  # blocks; how far back support looks for what it supports
_LEADING = {"event": ("event",), "point": ("definition", "argument")}  # the most general first


class Hierarchy:
    """It moves only whole blocks: runs of chunks that make sense with nothing before them."""

    def __init__(self, materials: Materials, settings: StructureSettings) -> None:
        self.materials, self.settings = materials, settings
        self.language = language(materials.identity.language)
        self.needs = Needs(materials, parses=False)
        self.leaders: list[str] = []
        self.supports: dict[str, str] = {}

    def led(self, group: Group) -> Group:
        """With the block that `leads` asks for in front, and the rest in their order."""
        leads = self.settings.leads
        if (
            leads == "as_told"
            or len(group) < 2
            or any(c.matter.instructs or c.making.slot for c in group)
        ):
            return group
        if group[0].type == _LEADING[leads][0]:
            self.leaders.append(group[0].id)
            return group
        blocks = self._blocks(group)
        if leads == "event":
            lead = next((b for b in blocks if any(c.type == "event" for c in b)), None)
        else:
            lead = next((b for kind in _LEADING[leads] for b in blocks if b[0].type == kind), None)
        if lead is None or (leads == "event" and lead[0].dating.time_basis == "inherited"):
            return group  # an event with an inherited time happened at one told before it
        passed = {chunk.time for block in blocks[: blocks.index(lead)] for chunk in block}
        crosses_a_date = lead[0].time and passed - {None, lead[0].time}
        if (
            crosses_a_date
            or lead[0].caveats.doubt
            or not (lead is blocks[0] or self._is_free(lead))
        ):
            return group
        self.leaders.append(lead[0].id)
        return lead + [chunk for block in blocks if block is not lead for chunk in block]

    def supported(self, strands: list[Strand]) -> list[Strand]:
        """With each figure or example just after the earlier statement that it is most about."""
        if self.settings.support not in {"figures", "examples"}:
            return strands
        groups = [strand.chunks for strand in strands]
        placed: list[tuple[int, Group]] = []
        times = [next((chunk.time for chunk in group if chunk.time), None) for group in groups]
        for number, group in enumerate(groups):
            for block in self._blocks(group):
                recent = [earlier for n, earlier in placed[-REACH:] if times[n] == times[number]]
                home = self._supported_by(block, recent) if self._supports(block) else None
                if home and home is not placed[-1][1] and not self._is_free(block):
                    home = None
                if home:
                    self.supports[block[0].id] = home[0].id
                if home is None or home is placed[-1][1]:
                    placed.append((number, block))
                else:
                    home += block
        found: list[Group] = [[] for _ in groups]
        for number, block in placed:
            found[number] += block
        return [replace(s, chunks=own) for s, own in zip(strands, found, strict=True) if own]

    def spare(self, groups: list[Group]) -> list[str]:
        """Quotations that name nothing beyond a statement of their unit, and that none needs."""
        if self.settings.support != "bare":
            return []
        return [
            block[0].id
            for group in groups
            for block in self._blocks(group)
            if len(block) == 1
            and any(self._repeats(block[0], other) for other in group)
            and self.needs.leaning_on([block[0].id]) == [block[0].id]
        ]

    def _repeats(self, quoted: Chunk, stated: Chunk) -> bool:
        return (
            (quoted.phrasing.treatment, stated.phrasing.treatment) == ("quotation", "statement")
            and (quoted.id, stated.id) in self.materials.retellings
            and set(quoted.matter.topics) <= set(stated.matter.topics)
            and quoted.time in {None, stated.time}
            and not (
                quoted.phrasing.amounts
                or quoted.caveats.doubt
                or quoted.id in self.materials.disputes
            )
        )

    def _blocks(self, group: Group) -> list[Group]:
        parts = [part.chunks for part in cut(Strand(group, None, 0), self.materials)]
        blocks = parts[:1]
        for before, part in pairwise(parts):
            first, last = part[0], before[-1]
            quoted = first.phrasing.treatment == last.phrasing.treatment == "quotation"
            bound = (
                first.ties.joiner is not None
                or (quoted and first.ties.follows == last.id)
                or last.id in self.needs.direct.get(first.id, ())
                or first.id in self.needs.direct.get(last.id, ())
                or opens_with_a_pronoun(first, self.language)
            )  # fmt: skip
            if bound:
                blocks[-1] += part
            else:
                blocks.append(part)
        return blocks

    def _is_free(self, block: Group) -> bool:
        """Whether it can move: it needs nothing outside itself, and nothing outside needs it."""
        own, first = {chunk.id for chunk in block}, block[0]
        return (
            first.phrasing.treatment == "statement"
            and first.phrasing.form == "prose"
            and first.ties.joiner is None
            and not any(
                c.matter.instructs or c.making.slot or c.id in self.materials.disputes
                for c in block
            )
            and own.issuperset(self.needs.of(own) + self.needs.leaning_on(own))
            and names_its_subject(first, self.language)
        )

    def _supports(self, block: Group) -> bool:
        first = block[0]
        if self.settings.support == "figures":
            asked = bool(first.phrasing.amounts)
        else:
            cued = sign("example", self.language).search(first.statement)
            asked = first.type == "example" or bool(cued)
        undated = not any(chunk.is_dated for chunk in block)
        return asked and undated and first.phrasing.treatment == "statement"

    def _supported_by(self, block: Group, recent: list[Group]) -> Group | None:
        """The nearest that shares most nouns with it, under the same heading and time."""
        first = block[0]

        nouns = set(first.matter.topics) - self.materials.actor.keys()

        def shared(other: Group) -> int:
            return len(nouns & {topic for chunk in other for topic in chunk.matter.topics})

        fitting = [
            other
            for other in reversed(recent)
            if (other[-1].source, other[-1].matter.headings)
            == (first.source, first.matter.headings)
            and other[-1].time == first.time
        ]
        best = max(fitting, key=shared, default=None)
        return best if best and shared(best) >= max(shared(recent[-1]), 1) else None
