"""The plain draft of a plan that is being edited. It is shown, and never saved."""

from ..cartridge.settings import StructureSettings, StyleSettings
from ..plan.model import Plan, Unit
from ..sources.materials import Materials
from ..text import Sentence
from .realiser import realise

SMALL = 400  # chunks; up to here the whole text is drafted again after each edit


def is_small(plan: Plan) -> bool:
    return len(plan.units) <= SMALL and sum(len(unit.chunks) for unit in plan.units) <= SMALL


class Preview:
    """In a long plan only the units that changed are drafted again, so counts are near enough.

    Attributes:
        sentences, words: By unit.
        total: The words of the whole text, with its title and headings.
    """

    def __init__(
        self, materials: Materials, style: StyleSettings, structure: StructureSettings, title: str
    ) -> None:
        self._given = (materials, style, structure, title)
        self._drafted: dict[str, Unit] = {}
        self.sentences: dict[str, list[Sentence]] = {}
        self.words: dict[str, int] = {}
        self.total = self._frame = 0

    def update(self, plan: Plan) -> None:
        whole = is_small(plan) or not self._drafted
        stale = {unit.id for unit in plan.units if whole or self._drafted.get(unit.id) != unit}
        if stale or whole:
            parts = (
                part.model_copy(update={"units": [name for name in part.units if name in stale]})
                for part in plan.containers
            )
            changed = plan.model_copy(update={"containers": list(parts)})
            text = realise(changed, *self._given)
            told = text.by_unit()
            words = {name: sum(len(s.text.split()) for s in own) for name, own in told.items()}
            self.sentences, self.words = self.sentences | told, self.words | words
            self._drafted |= {name: plan.unit[name] for name in stale}
            self._frame = text.words - sum(words.values()) if whole else self._frame
        self.total = self._frame + sum(self.words.get(unit.id, 0) for unit in plan.units)
