"""How a step revises passages: it works on copies of them, and hands on new, frozen ones."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, TypeVar

from .chunk import Chunk
from .passage import Items, Marker, Naming, Passage, PassageLayout, PassageWording, Timing

_RECORDS = {"layout": PassageLayout, "timing": Timing, "naming": Naming, "wording": PassageWording}
_RECORD_OF = {each.name: name for name, record in _RECORDS.items() for each in fields(record)}


class Revisable(Passage):
    """A step's own copy of a passage, which never leaves that step."""

    before: "Revisable | None"
    earlier: "Revisable | None"

    def learn(self, **found: Any) -> None:
        """Set these fields, whether they are its own or its records'."""
        for name, value in found.items():
            if record := _RECORD_OF.get(name):
                vars(self)[record] = replace(getattr(self, record), **{name: value})
            elif name in vars(self):
                vars(self)[name] = value
            else:
                raise TypeError(f"A passage has no field {name}.")

    def add(self, **more: Iterable[object]) -> None:
        """Lengthen these fields of its records."""
        for name, values in more.items():
            self.learn(**{name: (*getattr(getattr(self, _RECORD_OF[name]), name), *values)})

    def revise(self, **changes: Any) -> Chunk:
        """Put a changed copy in its chunk's place. Whoever holds the old chunk sees no change."""
        self.learn(chunk=self.chunk.revised(**changes))
        return self.chunk

    def involve(self, *actors: str) -> Chunk:
        return self.revise(actors=list(dict.fromkeys([*self.chunk.actors, *actors])))

    def bind(self) -> None:
        """Tie it to the passage before, which its words lean on."""
        if self.before:
            self.revise(depends_on=self.before.chunk.id)
            self.learn(leans=True)

    def flag(self, reason: str) -> None:
        if reason not in self.chunk.caveats.review:
            self.revise(review=(*self.chunk.caveats.review, reason))


P = TypeVar("P", bound=Passage)


def thawed(items: Items) -> list[Revisable | Marker]:
    return _copied(items, Revisable)


def frozen(items: Items) -> tuple[Passage | Marker, ...]:
    return tuple(_copied(items, Passage))


def passages_in(*sources: Iterable[P | Marker]) -> list[P]:
    return [item for items in sources for item in items if not isinstance(item, Marker)]


def _copied(items: Items, kind: type[P]) -> list[P | Marker]:
    """The copies are linked to one another, as the originals were."""
    copies: dict[Passage | None, P] = {}
    for passage in passages_in(items):
        own = dict(vars(passage))
        own["before"], own["earlier"] = copies.get(passage.before), copies.get(passage.earlier)
        copies[passage] = kind(**own)
    return [item if isinstance(item, Marker) else copies[item] for item in items]
