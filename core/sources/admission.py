"""What a correction must be like to be taken, whichever interface it came from."""

from collections.abc import Iterable

from ..cartridge.settings import SourceSettings
from ..errors import CalamoError
from ..language.lexicon import Language
from ..language.moment import from_edtf
from ..language.timeline import read_date
from .chunk import Chunk
from .corrections import (
    AddConflict,
    CorrectChunk,
    Correction,
    JoinChunk,
    JoinEvents,
    SetAside,
    SplitActor,
    SplitChunk,
)
from .materials import Actor, Materials


def typed_time(typed: str, language: Language) -> str:
    """A date as people write it, in EDTF. Nothing typed clears the date."""
    try:
        return typed and str(from_edtf(typed))
    except ValueError:
        if moment := read_date(typed, language):
            return str(moment)
    raise CalamoError(f"“{typed}” is not a date with a year. Try 14 March 1871, or 1871-03.")


def correctable(chunk: Chunk) -> Chunk:
    if not chunk.evidence:
        raise CalamoError("This gap has no passage to correct. Add a source that fills it.")
    return chunk


def admitted(correction: Correction, materials: Materials, settings: SourceSettings) -> Correction:
    """As it is to be stored. Raises CalamoError if it cannot be meant."""
    match correction:
        case AddConflict() | JoinEvents() if len(set(correction.chunks)) < 2:
            raise CalamoError("That takes two different facts.")
        case SplitActor():
            if len((actor := _actor(correction.variant, materials)).variants) < 2:
                raise CalamoError(f"{actor.name} has only one name, so there is nothing to split.")
    if not isinstance(correction, CorrectChunk | SplitChunk | JoinChunk | SetAside):
        return correction
    if not (chunk := materials.chunk.get(correction.chunk)):
        return correction  # the reading of the sources says that it does not apply
    words = " ".join(correctable(chunk).evidence[0].quote.split())
    match correction:
        case SplitChunk() if correction.before not in words[1:]:
            raise CalamoError("Give words from inside the passage, as they stand there.")
        case JoinChunk() if all(other.ties.follows != chunk.id for other in materials.chunks):
            raise CalamoError("No fact follows this one in its paragraph.")
        case CorrectChunk():
            _one_of(correction.type, settings.types, "kind")
            _one_of(correction.role, settings.roles, "role")
            statement, names = correction.statement, correction.actors
            tidy = {
                "statement": statement and " ".join(statement.split()),
                "place": correction.place and " ".join(correction.place.split()),
                # By a name that the sources use, which outlives a renaming.
                "actors": names and [_actor(name, materials).variants[0] for name in names],
            }
            return correction.model_copy(update=tidy)
    return correction


def _one_of(value: str | None, allowed: Iterable[str], what: str) -> None:
    if value and value not in (names := list(allowed)):
        raise CalamoError(f"There is no {what} “{value}”. Choose one of: {', '.join(names)}.")


def _actor(name: str, materials: Materials) -> Actor:
    for actor in materials.actors:
        if name.casefold() in map(str.casefold, (actor.name, *actor.variants)):
            return actor
    raise CalamoError(f"No person is called “{name}”.")
