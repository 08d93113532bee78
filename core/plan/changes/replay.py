"""Make the operator's edits again, on a plan whose chunks and units may since have changed.

An edit remembers the chunks of each unit that it names. It goes where they have gone.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ...errors import CalamoError
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from . import edits
from .draft import PlanDraft
from .edits import APART, PlanEdit

Heirs = Mapping[str, list[str]]  # of each chunk that is no longer one chunk of that id
LANDMARKS = 5  # units by which a part is known again


@dataclass
class Stray:
    """An edit that no longer applies, or not to these chunks."""

    edit: PlanEdit
    chunks: list[str]


def remembering(edit: PlanEdit, draft: PlanDraft) -> PlanEdit:
    """With the chunks of the units that it is about to be made on."""
    if isinstance(edit, edits.MoveUnit) and edit.before in draft.holder:
        edit = edit.model_copy(update={"container": draft.holder[edit.before or ""]})
    named = [value for value in edit.model_dump().values() if isinstance(value, str)]
    held = {name: draft.units[name].chunks for name in named if name in draft.units}
    held[APART] = strangers(held, _beside(list(held), draft), draft.materials)
    start = draft.home.get(edit.at or "", edit.at) if isinstance(edit, edits.AddContainer) else None
    for part in draft.containers:
        if part.id in named:
            held[part.id] = _openings(part.units, draft)
        if isinstance(edit, edits.AddContainer) and edit.at and start in part.units:
            first, *others = _openings(part.units[part.units.index(start) :], draft) or [""]
            if edit.at != start:  # a chunk within the unit
                chunks, first = draft.units[start].chunks, edit.at
                held[APART] += chunks[: chunks.index(first)]
                held[first] = chunks[chunks.index(first) :]
            held[edit.container] = [chunk for chunk in (first, *others) if chunk]
    return edit.model_copy(update={"held": {name: own for name, own in held.items() if own}})


def strangers(
    held: Mapping[str, list[str]], among: Iterable[str], materials: Materials
) -> list[str]:
    """Those that would be taken for newcomers to these units, were they not remembered."""
    own = {name: materials.chunk.get(name) for chunks in held.values() for name in chunks}
    others = (materials.chunk[name] for name in among if name not in own)
    return [c.id for c in others if any(o and _belong_together(c, o) for o in own.values())]


def _beside(units: list[str], draft: PlanDraft) -> list[str]:
    """The chunks of the units just before and after these, with which a new plan may join them."""
    order = [name for part in draft.containers for name in part.units] if units else []
    near = (n for at in map(order.index, units) for n in order[max(at - 1, 0) : at + 2])
    return [chunk for name in dict.fromkeys(near) for chunk in draft.units[name].chunks]


def _openings(units: list[str], draft: PlanDraft) -> list[str]:
    return [chunk for name in units[:LANDMARKS] for chunk in draft.units[name].chunks[:1]]


def chunks_named(edit: PlanEdit) -> list[str]:
    """Those that it is about come first."""
    fields = edit.model_dump()
    own = [*fields.get("chunks", ()), *filter(None, [fields.get("chunk")])]
    own += edit.held.get(fields.get("unit") or fields.get("at") or "", ())
    landmarks = [name for chunks in edit.held.values() for name in chunks]
    before = [edit.before] if isinstance(edit, edits.MoveChunk) and edit.before else []
    return list(dict.fromkeys(own + landmarks + before))


def replay(changes: Iterable[PlanEdit], draft: PlanDraft, heirs: Heirs) -> list[Stray]:
    stray = []
    for edit in changes:
        again = _Again(edit, draft, heirs)
        try:
            for step in again.steps():
                draft.do(step)
        except CalamoError:
            stray.append(Stray(edit, chunks_named(edit)[:1]))
        else:
            named = edit.chunks if isinstance(edit, edits.Drop | edits.Pin) else []
            if lost := [name for name in named if not again.planned([name])]:
                stray.append(Stray(edit, lost))
    return stray


class _Again:
    def __init__(self, edit: PlanEdit, draft: PlanDraft, heirs: Heirs) -> None:
        self._edit, self._draft, self._heirs = edit, draft, heirs

    def steps(self) -> Iterator[PlanEdit]:
        """Each is to be made before the next is asked for."""
        edit, draft = self._edit, self._draft
        match edit:
            case edits.Drop() | edits.Pin():
                yield self._with(chunks=self.planned(edit.chunks))
            case edits.SplitUnit():
                chunk = self._required([edit.chunk])[0]
                if draft.units[draft.home[chunk]].chunks[0] != chunk:
                    yield self._with(chunk=chunk)
            case edits.MoveChunk():
                before = next(iter(self.planned([edit.before or ""])), None)
                for chunk in self._required([edit.chunk]):
                    yield self._with(chunk=chunk, unit=self._home(edit.unit), before=before)
            case edits.SetUnit():
                yield from (self._with(unit=unit) for unit in self._units(edit.unit))
            case edits.MergeUnits():
                whole = [*self._units(edit.into), *self._units(edit.unit)]
                into, *others = dict.fromkeys(whole)
                yield from (self._with(unit=unit, into=into) for unit in others)
            case edits.MoveUnit():
                yield from self._moves(edit)
            case edits.AddContainer():
                at = self._start(edit.at, edit.container)
                yield self._with(after=self._part(edit.after), at=at, near=self._home(edit.near))
            case edits.MoveContainer():
                parts = {"container": self._part(edit.container), "before": self._part(edit.before)}
                yield self._with(near=self._home(edit.near), **parts)
            case edits.SetContainer() | edits.RemoveContainer():
                yield self._with(container=self._part(edit.container), near=self._home(edit.near))
            case edits.UseOutline():
                yield edit

    def _with(self, **changes: object) -> PlanEdit:
        return self._edit.model_copy(update=changes)

    def _moves(self, edit: edits.MoveUnit) -> Iterator[PlanEdit]:
        units, before = self._units(edit.unit), self._start(edit.before)
        is_there = any(part.id == edit.container for part in self._draft.containers)
        if is_there and edit.held and self._draft.holder.get(before or "") != edit.container:
            before = None  # what it stood before has left the part, which is no reason to follow
        part, near = self._part(edit.container), self._home(edit.near)
        return (self._with(unit=unit, container=part, before=before, near=near) for unit in units)

    # Chunks

    def planned(self, chunks: Iterable[str]) -> list[str]:
        heirs = (heir for name in chunks for heir in self._heirs.get(name, [name]))
        return [name for name in dict.fromkeys(heirs) if name in self._draft.home]

    def _required(self, chunks: Iterable[str]) -> list[str]:
        if not (found := self.planned(chunks)):
            raise CalamoError("Its passages are no longer in the plan.")
        return found

    def _members(self, name: str | None) -> list[str]:
        return self.planned(self._edit.held.get(name or "", ()))

    # Units and parts

    def _home(self, unit: str | None) -> str | None:
        members = self._members(unit)
        return self._draft.home[members[0]] if members else unit

    def _part(self, name: str | None) -> str | None:
        draft, members = self._draft, self._members(name)
        if not members or any(part.id == name for part in draft.containers):
            return name
        return draft.holder[draft.home[members[0]]]

    def _start(self, unit: str | None, part: str | None = None) -> str | None:
        """A unit that starts where this one did or, if that is gone, where the part went on."""
        if not (members := self._members(unit) or self._members(part)[:1]):
            return unit
        return self._cut_out(self._run(self._draft.home[members[0]], members), end=False)

    def _units(self, name: str) -> list[str]:
        """Units that hold its chunks and no strangers, cut out of larger ones if need be."""
        if name not in self._edit.held:
            return [name]
        members = self._required(self._edit.held[name])
        homes = list(dict.fromkeys(self._draft.home[chunk] for chunk in members))
        return [self._cut_out(self._run(home, members), end=True) for home in homes]

    def _run(self, unit: str, members: list[str]) -> list[str]:
        """The unit's chunks from the first member to the last, with newcomers that go with them."""
        chunks, chunk = self._draft.units[unit].chunks, self._draft.materials.chunk
        own = [name for name in chunks if name in members]
        if len(own) < len(chunks):
            needs = self._draft.needs
            tied = {*needs.of(own), *needs.leaning_on(own)}
            newcomers = set(chunks).difference(self._members(APART))
            fitting = {n for n in newcomers for o in own if _belong_together(chunk[n], chunk[o])}
            own = [name for name in chunks if name in tied or name in fitting]
        return chunks[chunks.index(own[0]) : chunks.index(own[-1]) + 1]

    def _cut_out(self, run: list[str], end: bool) -> str:
        draft = self._draft
        chunks = draft.units[draft.home[run[0]]].chunks
        following = chunks[chunks.index(run[-1]) + 1 :][:1] if end else []
        for chunk in (name for name in (run[0], *following) if name != chunks[0]):
            draft.do(edits.SplitUnit(chunk=chunk))
        return draft.home[run[0]]


def _belong_together(first: Chunk, second: Chunk) -> bool:
    one, other = first.moment, second.moment
    return bool(one and other and one.overlaps(other))
