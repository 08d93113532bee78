"""Steps 1 to 3 of planning: find the nuclei, attach their dependents, and form units."""

from ...cartridge.settings import StructureSettings
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ..model import Tie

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
        stands = chunk.phrasing.treatment == "statement" and not (
            chunk.ties.depends_on or chunk.ties.joiner
        )
        if not runs or (stands and own and hour and own != hour):
            runs.append([])
        runs[-1].append(chunk)
        hour = own or hour
    return runs


def is_bound(chunk: Chunk) -> bool:
    runs_on = chunk.ties.joiner is not None and (
        chunk.phrasing.treatment == "quotation" or chunk.type == "gap"
    )
    return bool(chunk.ties.depends_on) or runs_on


def _by_event(group: Group, materials: Materials) -> list[Group]:
    """What is told elsewhere too starts a group, which can then go to the other tellings.

    It takes along the remarks that follow it, unless they are part of a flowing story.
    """
    chains: list[Group] = []
    for chunk in group:
        if not (chains and is_bound(chunk)):
            chains.append([])
        chains[-1].append(chunk)
    runs: list[Group] = []
    leaves = False
    for chain in chains:
        retold = chain[0].id in materials.akin or any(_is_retold(c, materials) for c in chain)
        own_date = chain[0].dating.time_basis in {"stated", "relative", "operator"}
        if not runs or retold or (leaves and (chain[0].ties.woven or own_date)):
            runs.append([])
            leaves = retold
        runs[-1] += chain
    return runs


def _is_retold(chunk: Chunk, materials: Materials) -> bool:
    number = materials.event_of.get(chunk.id)
    return number is not None and len(materials.events[number]) > 1


class Grouping:
    """`groups` holds each chunk to be told exactly once, in source order."""

    def __init__(
        self, materials: Materials, left_out: set[str], settings: StructureSettings
    ) -> None:
        # Where each source is a part, it keeps its own chunks in its own order.
        self.apart = apart = settings.containers == "source" or settings.sections_repeat
        self.materials = materials
        self.tied: list[tuple[Chunk, list[Chunk]]] = []
        inner = {child for chunk in materials.chunks for child in chunk.children}
        position = {chunk.id: index for index, chunk in enumerate(materials.chunks)}
        groups = [
            [leaf for leaf in self._leaves(chunk) if leaf.id not in left_out]
            for chunk in materials.chunks
            if chunk.id not in inner
        ]
        if settings.sequence == "chronological" and not apart:
            groups = [run for group in groups for run in _by_hour(group)]
        if not apart:
            groups = [run for group in groups for run in _by_event(group, materials)]
        self._groups = sorted(filter(None, groups), key=lambda group: position[group[0].id])
        self._home = {chunk.id: group for group in self._groups for chunk in group}
        self._keep_dependents()
        if not apart:
            self._attach_remarks(settings)
            self._attach_akin()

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
        while start and group[start].ties.depends_on == group[start - 1].id:
            start -= 1
        while end + 1 < len(group) and group[end + 1].ties.depends_on == group[end].id:
            end += 1
        return group[start : end + 1]

    def _move(self, chunks: Group, beside: Chunk) -> None:
        chain = self._chain(beside)
        moving, neighbour = {chunk.id for chunk in chunks}, chain[-1]
        if neighbour.id in moving:
            return
        origin, target = self._home[chunks[0].id], self._home[beside.id]
        origin[:] = [chunk for chunk in origin if chunk.id not in moving]
        at = _position(neighbour, target) + 1
        target[at:at] = chunks
        self._home.update(dict.fromkeys(moving, target))

    def _keep_dependents(self) -> None:
        """Not even a date of its own parts "she" from who that is."""
        for group in self.groups:
            needed = group[0].ties.depends_on or ""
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
            stands = stands or any(_is_retold(chunk, self.materials) for chunk in group)
            stands = stands or self._has_its_place(group[0], targets[0])
            if group[0].id == name and not (stands or any(chunk.time for chunk in group)):
                if len({id(self._home[target.id]) for target in targets}) > 1:
                    self.tied.append((group[0], targets))
                self._move(list(group), self._after_its_dispute(targets[0]))

    def _attach_akin(self) -> None:
        """What has no date or event of its own goes beside the likest thing in another source."""
        materials = self.materials
        for name, host in materials.akin.items():
            if {name, host} <= self._home.keys():
                group = self._home[name]
                held = any(_is_retold(chunk, materials) or chunk.is_dated for chunk in group)
                if not held and group[0].id == name:
                    self._move(list(group), self._after_its_dispute(materials.chunk[host]))

    @staticmethod
    def _has_its_place(remark: Chunk, target: Chunk) -> bool:
        """A source that tells both has already said where a plain fact belongs."""
        return remark.type != "interpretation" and remark.source == target.source

    def _after_its_dispute(self, chunk: Chunk) -> Chunk:
        """The last chunk that must be told before anything new can come."""
        group, disputes = self._home[chunk.id], self.materials.disputes
        at = _position(chunk, group)
        while at + 1 < len(group) and (group[at + 1].id in disputes or group[at + 1].ties.joiner):
            at += 1
        return group[at]
