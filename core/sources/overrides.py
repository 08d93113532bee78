"""The operator's corrections to single chunks, applied over what Calamo found."""

from ..language.lexicon import Language
from .corrections import CorrectChunk, Corrections
from .materials import Actor
from .revisable import Revisable
from .statements.parts import own_words


def override(
    passages: dict[str, Revisable],
    actors: list[Actor],
    corrections: Corrections,
    language: Language,
) -> None:
    ids = {variant: actor.id for actor in actors for variant in actor.variants}
    for fix in corrections.of(CorrectChunk):
        if not (passage := passages.get(fix.chunk)):
            continue
        corrections.applied(fix)
        given = fix.model_dump(include={"type", "role", "epistemic_status", "confidence"})
        overruled = {
            **passage.chunk.caveats.overruled,
            **dict.fromkeys(fix.overrules, fix.reason or ""),
        }
        passage.revise(**{k: v for k, v in given.items() if v}, review=(), overruled=overruled)
        if fix.epistemic_status == "factual":
            passage.revise(doubt=None)
        if fix.place is not None:
            passage.revise(place=fix.place or None)
        if fix.actors is not None:
            passage.revise(actors=[ids[name] for name in fix.actors if name in ids])
        if passage.chunk.type == "gap":
            passage.revise(epistemic_status="missing", gap_reason="stated_unknown")
        if fix.statement:
            passage.revise(statement=fix.statement, parts=own_words(fix.statement, language))
            passage.revise(treatment="statement", form="prose", depends_on=None, joiner=None)
