"""Steps 1 to 3 of planning: find the nuclei, attach their dependents, and form units."""

from itertools import takewhile

from ...cartridge.settings import StructureSettings
from ...sources.materials import Chunk, Materials
from ..model import Tie

SHORT = 4  # chunks; a run this short goes along with a disputed chunk of its own
Group = list[Chunk]


def _position(chunk: Chunk, group: Group) -> int:
    """By identity: `index` would compare every field."""
    return next(index for index, member in enumerate(group) if member is chunk)


def _by_hour(group: Group) -> list[Group]:
    """A statement that gives a new hour starts a group, so that other sources can come between."""
    runs: list[Group] = []
    hour = None
    for chunk in group:
        own = chunk.moment if chunk.moment and chunk.moment.hour is not None else None
        stands = chunk.treatment == "statement" and not (chunk.depends_on or chunk.joiner)
        if not runs or (stands and own and hour and own != hour):
            runs.append([])
        runs[-1].append(chunk)
        hour = own or hour
    return runs


def _episode(group: Group, least: int) -> Group:
    """Its first chunks, with those after them that take their time or their sense from them."""
    rest = takewhile(lambda c: c.time or c.depends_on or c.joiner is not None, group[least:])
    return [*group[:least], *rest]


class Grouping:
    """`groups` holds each chunk to be told exactly once, in source order."""

    def __init__(
        self, materials: Materials, left_out: set[str], settings: StructureSettings
    ) -> None:
        # Where each source is a part, it keeps its own chunks in its own order.
        apart = settings.containers == "source" or settings.sections_repeat
        self.materials = materials
        self.tied: list[tuple[Chunk, list[Chunk]]] = []
        tops = [chunk for chunk in materials.chunks if not (apart and chunk.level > 1)]
        inner = {child for chunk in tops for child in chunk.children}
        position = {chunk.id: index for index, chunk in enumerate(materials.chunks)}
        groups = [
            [leaf for leaf in self._leaves(chunk) if leaf.id not in left_out]
            for chunk in tops
            if chunk.id not in inner
        ]
        if settings.sequence == "chronological" and not apart:
            groups = [run for group in groups for run in _by_hour(group)]
        self._groups = sorted(filter(None, groups), key=lambda group: position[group[0].id])
        self._home = {chunk.id: group for group in self._groups for chunk in group}
        if not apart:
            self._bring_versions_together()
            if settings.sequence in {"importance", "argument", "alphabetical"}:
                self._keep_dependents()
            self._attach_remarks(settings)
            self._pair_tellings()

    @property
    def groups(self) -> list[Group]:
        return [group for group in self._groups if group]

    def ties(self, unit_of: dict[str, str]) -> list[Tie]:
        return [
            Tie(chunk=chunk.id, units=list(dict.fromkeys(unit_of[c.id] for c in (chunk, *others))))
            for chunk, others in self.tied
        ]

    def _leaves(self, chunk: Chunk) -> Group:
        children = [self.materials.chunk[child] for child in chunk.children]
        return [leaf for child in children for leaf in self._leaves(child)] or [chunk]

    def _chain(self, chunk: Chunk) -> Group:
        """The chunk with those it leans on and those that lean on it: they move as one."""
        group = self._home[chunk.id]
        start = end = _position(chunk, group)
        while start and group[start].depends_on == group[start - 1].id:
            start -= 1
        while end + 1 < len(group) and group[end + 1].depends_on == group[end].id:
            end += 1
        return group[start : end + 1]

    def _move(self, chunks: Group, beside: Chunk, before: bool = False) -> None:
        chain = self._chain(beside)
        moving, neighbour = {chunk.id for chunk in chunks}, chain[0 if before else -1]
        if neighbour.id in moving:
            return
        origin, target = self._home[chunks[0].id], self._home[beside.id]
        origin[:] = [chunk for chunk in origin if chunk.id not in moving]
        at = _position(neighbour, target) + (0 if before else 1)
        target[at:at] = chunks
        self._home.update(dict.fromkeys(moving, target))

    def _bring_versions_together(self) -> None:
        """Disputed statements are told side by side. Quotations stay in their own passage."""
        settled: set[str] = set()
        for conflict in self.materials.conflicts:
            versions = [
                self.materials.chunk[v.chunk] for v in conflict.values if v.chunk in self._home
            ]
            if conflict.status != "open" or len(versions) < 2:
                continue
            if conflict.field == "date":
                versions.sort(key=lambda chunk: chunk.moment.first if chunk.moment else ())
            else:
                home = self._home[versions[0].id]
                order = {chunk.id: index for index, chunk in enumerate(home)}
                versions.sort(key=lambda chunk: order.get(chunk.id, len(home)))
            anchor = versions[0]
            for version in versions[1:]:
                chain, group = self._chain(version), self._home[version.id]
                quoted = any(chunk.treatment == "quotation" for chunk in (anchor, *chain))
                leads = group[0] is chain[0] and group is not self._home[anchor.id]
                if (
                    quoted
                    or version.woven
                    or anchor.woven
                    or chain[0] is not version
                    or len(chain) > SHORT
                    or settled & {chunk.id for chunk in chain}
                ):
                    continue
                if leads and len(group) > len(chain) and len(group) > SHORT:
                    continue  # the rest of its run would lose its opening
                moving, own = _episode(group, len(chain)) if leads else chain, self._chain(anchor)
                # The version that others lean on goes last, so that they still follow it.
                self._move(
                    moving, anchor, before=len(moving) == 1 and own[0] is anchor is not own[-1]
                )
                settled |= {anchor.id, version.id}
                anchor = version

    def _keep_dependents(self) -> None:
        """Where time gives no order, a date of its own does not part "she" from who that is."""
        for group in self.groups:
            needed = group[0].depends_on or ""
            if self._home.get(needed, group) is not group:
                self._move(list(group), self.materials.chunk[needed])

    def _attach_remarks(self, settings: StructureSettings) -> None:
        """An undated remark or opinion goes beside what it is about."""
        # Under a subject or in a fixed section, a plain fact has a place of its own.
        by_subject = settings.containers in {"headword", "theme"} or settings.sections
        about: dict[str, list[Chunk]] = {}
        for relation in self.materials.relations:
            if (
                relation.type == "explanatory"
                and {relation.source, relation.target} <= self._home.keys()
            ):
                about.setdefault(relation.source, []).append(self.materials.chunk[relation.target])
        for name, targets in about.items():
            group = self._home[name]
            stands = by_subject and group[0].type != "interpretation"
            stands = stands or any(chunk.type == "event" for chunk in group[1:])  # it is a story
            stands = stands or self._has_its_place(group[0], targets[0])
            if group[0].id == name and not (stands or any(chunk.time for chunk in group)):
                if len({id(self._home[target.id]) for target in targets}) > 1:
                    self.tied.append((group[0], targets))
                self._move(list(group), self._after_its_dispute(targets[0]))

    @staticmethod
    def _has_its_place(remark: Chunk, target: Chunk) -> bool:
        """A source that tells both has already said where a plain fact belongs."""
        return remark.type != "interpretation" and remark.source == target.source

    def _after_its_dispute(self, chunk: Chunk) -> Chunk:
        """The last chunk that must be told before anything new can come."""
        group, disputes = self._home[chunk.id], self.materials.disputes
        at = _position(chunk, group)
        while at + 1 < len(group) and (group[at + 1].id in disputes or group[at + 1].joiner):
            at += 1
        return group[at]

    def _pair_tellings(self) -> None:
        """Within a unit, a second source's word on an event or a person follows the first's."""
        retellings, disputes = self.materials.retellings, self.materials.disputes
        for group in (g for g in self.groups if len(g) <= 4 * SHORT):
            for chunk in list(group):
                at = _position(chunk, group)
                twins = [
                    other
                    for other in group[:at]
                    if other.source != chunk.source
                    and (
                        (chunk.id, other.id) in retellings or set(chunk.actors) & set(other.actors)
                    )
                ]
                free = (
                    chunk.form == "prose"
                    and chunk.treatment == "statement"
                    and chunk.id not in disputes
                    and chunk.time_basis != "stamp"
                )
                if twins and free and len(self._chain(chunk)) == 1:
                    self._move([chunk], self._after_its_dispute(twins[-1]))
