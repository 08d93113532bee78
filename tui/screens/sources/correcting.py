"""The forms that correct a chunk."""

from typing import Any, get_args

from ....core.errors import CalamoError
from ....core.language.lexicon import language
from ....core.language.moment import from_edtf
from ....core.language.timeline import read_date
from ....core.sources.corrections import CorrectChunk, JoinChunk, SetAside, SplitChunk
from ....core.sources.materials import Chunk, Level, Materials, Status
from ...widgets.form import Field, Values, named
from ...wording import passages, statement
from .pane import Pane


def correctable(chunk: Chunk | None) -> Chunk:
    if chunk is None:
        raise CalamoError("There is no chunk under the cursor.")
    if not chunk.evidence:
        raise CalamoError("This gap has no passage to correct. Add a source that fills it.")
    return chunk


def _time(typed: str, materials: Materials) -> str:
    try:
        return typed and str(from_edtf(typed))
    except ValueError:
        if moment := read_date(typed, language(materials.identity.language)):
            return str(moment)
    raise CalamoError(f"“{typed}” is not a date with a year. Try 14 March 1871, or 1871-03.")


def _actors(typed: str, materials: Materials) -> list[str]:
    known = {v.casefold(): a.variants[0] for a in materials.actors for v in (a.name, *a.variants)}
    names = [name.strip() for name in typed.split(";") if name.strip()]
    if unknown := [name for name in names if name.casefold() not in known]:
        raise CalamoError(f"No actor is called {unknown[0]}. Separate names with a semicolon.")
    return [known[name.casefold()] for name in names]


async def edit(tab: Pane[Any], chunk: Chunk) -> None:
    materials = tab.materials
    settings = await tab.page.session.read(lambda project: project.source_cartridge.settings)
    actors = "; ".join(materials.actor[name].name for name in chunk.actors)
    fields = [
        Field("statement", "Statement", chunk.statement, long=True),
        Field("time", "When", chunk.time or "", "Such as 14 March 1871; empty if undated"),
        Field("place", "Where", chunk.place or ""),
        Field("actors", "Who", actors, "Names, with semicolons between"),
        Field("type", "Kind", chunk.type, choices=named(settings.types)),
        Field("role", "Role", chunk.role, choices=named(settings.roles)),
        Field(
            "epistemic_status", "Status", chunk.epistemic_status, choices=named(get_args(Status))
        ),
        Field("confidence", "Confidence", chunk.confidence, choices=named(get_args(Level))),
    ]

    def correction(values: Values) -> CorrectChunk | None:
        new = {f.name: values[f.name] for f in fields if values[f.name] != f.value.strip()}
        changes: dict[str, object] = {**new}
        if "statement" in new:
            changes["statement"] = " ".join(new["statement"].split())
        if "time" in new:
            changes["time"] = _time(new["time"], materials)
        if "actors" in new:
            changes["actors"] = _actors(new["actors"], materials)
        # Saving a doubtful chunk unchanged says that it has been looked at.
        wanted = changes or chunk.review
        return CorrectChunk.model_validate({"chunk": chunk.id, **changes}) if wanted else None

    await tab.correct_with("Correct the chunk", fields, correction, passages([chunk], materials, 1))


async def split(tab: Pane[Any], chunk: Chunk) -> None:
    def correction(values: Values) -> SplitChunk:
        if values["before"] not in " ".join(chunk.evidence[0].quote.split())[1:]:
            raise CalamoError("Type words from inside the passage, as they stand there.")
        return SplitChunk(chunk=chunk.id, before=values["before"])

    field = Field("before", "Before", hint="The words the second part starts with")
    await tab.correct_with(
        "Split the chunk", [field], correction, passages([chunk], tab.materials, 1)
    )


async def join(tab: Pane[Any], chunk: Chunk) -> None:
    if all(other.follows != chunk.id for other in tab.materials.chunks):
        raise CalamoError("No chunk follows this one in its paragraph.")
    await tab.page.correct(JoinChunk(chunk=chunk.id))


async def set_aside(tab: Pane[Any], chunk: Chunk) -> None:
    await tab.correct_with(
        "Set the chunk aside",
        [Field("reason", "Reason", hint="Why it should not be told")],
        lambda values: SetAside(chunk=chunk.id, reason=values["reason"]),
        statement(chunk),
    )
