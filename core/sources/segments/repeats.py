"""A log that says the same thing over and over says it once in the text, with a count."""

from ...language.phrasebook import clock, phrase
from ..chunk import Part
from ..passage import Passage
from ..revisable import Revisable

PAUSE = 60  # minutes; after a longer one the same line is a new event


def fold_repeats(passages: list[Revisable], protected: set[str]) -> dict[str, str]:
    """Fold each run of one line into its first. Returns the surviving id of each folded chunk.

    A line that the log has not had before ends every run, so no new event falls inside one.
    """
    runs: list[list[Revisable]] = []
    running: dict[object, list[Revisable]] = {}
    seen = set()
    for passage in filter(_is_a_log_line, passages):
        line = (
            passage.source.file,
            passage.chunk.phrasing.voice,
            passage.sentence.text,
            *passage.layout.extra,
        )
        run = running.get(line)
        if run and passage.chunk.id not in protected and _soon_after(run[-1], passage):
            run.append(passage)
            continue
        if line not in seen:
            running.clear()
        elif passage.chunk.phrasing.treatment == "statement" and not passage.sentence.cues("now"):
            _append(passage, "again")
        seen.add(line)
        runs.append([passage])
        running[line] = runs[-1]
    for first, *rest in runs:
        if rest and (last := rest[-1].chunk.moment):
            first.revise(evidence=[found for p in (first, *rest) for found in p.chunk.evidence])
            begun = first.chunk.moment and clock(first.chunk.moment)
            frame = "repeated_at_once" if begun == clock(last) else "repeated"
            _append(first, frame, count=len(rest) + 1, clock=clock(last))
    return {passage.chunk.id: run[0].chunk.id for run in runs for passage in run[1:]}


def _is_a_log_line(passage: Passage) -> bool:
    chunk = passage.chunk
    timed = chunk.dating.time_basis == "stamp" and chunk.moment and chunk.moment.hour is not None
    return chunk.phrasing.form == "entry" and bool(timed) and not passage.before


def _soon_after(before: Passage, passage: Passage) -> bool:
    a, b = before.chunk.moment, passage.chunk.moment
    if not (a and b and a.cut("day") == b.cut("day")):
        return False
    return 0 <= ((b.hour or 0) - (a.hour or 0)) * 60 + b.minute - a.minute <= PAUSE


def _append(passage: Revisable, name: str, **slots: object) -> None:
    chunk, words = passage.chunk, " " + phrase(name, passage.sentence.language, **slots)
    stop = "." if chunk.phrasing.treatment == "statement" else ""
    statement = chunk.statement.removesuffix(stop) + words + stop
    passage.revise(
        parts=(*chunk.phrasing.parts, Part(kind="slot", text=words)), statement=statement
    )
