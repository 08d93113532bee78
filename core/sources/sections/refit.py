"""Fit finished materials to another structure's fixed sections, with no new analysis."""

from ...cartridge.settings import SourceSettings
from ...language.lexicon import language
from ..materials import Materials
from .computed import Durations
from .selector import Selector
from .slots import fill_slots


def reslotted(materials: Materials, settings: SourceSettings) -> Materials:
    """The gaps and computed values of one structure give way to those that `settings` ask for."""
    words = language(materials.identity.language)
    kept = [chunk for chunk in materials.chunks if not chunk.making.slot]
    told = {chunk.id: chunk for chunk in kept if chunk.evidence}
    durations = Durations(told, materials.conflicts, materials.source, words)
    added = fill_slots(settings, Selector(materials.relations, words), durations, words)
    fields = {name: getattr(materials, name) for name in Materials.model_fields}
    return Materials.model_validate(fields | {"chunks": [*kept, *added]})
