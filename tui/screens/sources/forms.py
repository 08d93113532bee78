"""The forms that correct a chunk."""

from typing import Any, get_args

from ....core.api import CalamoError
from ....core.api.records import Chunk, Level, Status, corrections, require_passage, typed_time
from ...labels import passages, statement
from ...widgets.form import Field, Values, named
from .pane import Pane


def correctable(chunk: Chunk | None) -> Chunk:
    if chunk is None:
        raise CalamoError("There is no fact under the cursor.")
    return require_passage(chunk)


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
        Field("reason", "On whose word", hint="For the footnote; it may be empty"),
    ]

    def correction(values: Values) -> corrections.CorrectChunk | None:
        new = {f.name: values[f.name] for f in fields if values[f.name] != f.value.strip()}
        changes: dict[str, object] = {**new}
        if "time" in new:
            changes["time"] = typed_time(new["time"], tab.page.session.language)
        if "actors" in new:
            changes["actors"] = [n.strip() for n in new["actors"].split(";") if n.strip()]
        # Saving a doubtful chunk unchanged says that it has been looked at.
        wanted = changes or chunk.caveats.review
        return (
            corrections.CorrectChunk.model_validate({"chunk": chunk.id, **changes})
            if wanted
            else None
        )

    await tab.correct_with("Correct the fact", fields, correction, passages([chunk], materials, 1))


async def split(tab: Pane[Any], chunk: Chunk) -> None:
    def correction(values: Values) -> corrections.SplitChunk:
        return corrections.SplitChunk(chunk=chunk.id, before=values["before"])

    field = Field("before", "Before", hint="The words the second part starts with")
    await tab.correct_with(
        "Split the fact", [field], correction, passages([chunk], tab.materials, 1)
    )


async def join(tab: Pane[Any], chunk: Chunk) -> None:
    await tab.page.correct(corrections.JoinChunk(chunk=chunk.id))


async def set_aside(tab: Pane[Any], chunk: Chunk) -> None:
    await tab.correct_with(
        "Set the fact aside",
        [Field("reason", "Reason", hint="Why it should not be told")],
        lambda values: corrections.SetAside(chunk=chunk.id, reason=values["reason"]),
        statement(chunk),
    )
