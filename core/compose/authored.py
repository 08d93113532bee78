"""The author's own words: where they stand in the plan, and the statements that rest on them."""

from collections.abc import Callable
from itertools import accumulate
from statistics import mode

from ..cartridge.settings import Form
from ..files import digest, short_digest
from ..plan.model import Plan
from ..sources.chunk import Chunk, Making, Part, Phrasing
from ..sources.materials import Materials
from ..text import Section, Sentence, as_prose
from ..verify.notes import Notes
from .revisions import OwnText, Revisions


def rehome(
    revisions: Revisions, plan: Plan, materials: Materials, tells: Callable[[str], list[str]]
) -> None:
    """Put each of the author's texts in the unit that now has most of its chunks.

    One whose chunks are gone from the sources is found again by its words, through `tells`, or
    else goes at the end. Only one whose chunks the author left out stays out with them.
    """
    home = {chunk: unit.id for unit in plan.units for chunk in unit.chunks}
    removed = {a.chunk for a in materials.set_aside} | {u.chunk for u in plan.left_out}
    order, placed = [unit.id for unit in plan.in_order], dict[str, OwnText]()
    for name, own in revisions.own.items():
        if any(chunk not in materials.chunk and chunk not in removed for chunk in own.chunks):
            own.chunks = list(dict.fromkeys([*own.chunks, *tells(own.text)]))
        homes = [home[chunk] for chunk in own.chunks if chunk in home]
        unit = name if name in homes or not order else mode(homes) if homes else name
        if not homes and order and name not in order and removed.isdisjoint(own.chunks):
            unit = order[-1]
        if unit != name and name in revisions.history:
            revisions.history.setdefault(unit, []).extend(revisions.history.pop(name))
        placed[unit] = _joined(placed[unit], own) if unit in placed else own
    revisions.own = placed


def _joined(first: OwnText, second: OwnText) -> OwnText:
    runs_on = bool(first.text) and second.runs_on
    formed = all(own.forms or not own.text for own in (first, second))
    return OwnText(
        text=(" " if runs_on else "\n\n").join(filter(None, (first.text, second.text))),
        chunks=first.chunks + second.chunks,
        kept=first.kept + second.kept,
        basis=first.basis | second.basis,
        runs_on=first.runs_on if first.text else second.runs_on,
        forms=first.forms + second.forms[runs_on:] if formed else [],
    )


def own_text(sentences: list[Sentence], chunks: list[str], notes: Notes) -> OwnText:
    kept = [sentence for sentence in sentences if sentence.origin != "operator"]
    return OwnText(
        text=as_prose(sentences),
        chunks=chunks,
        kept=kept,
        basis={name: _basis(name, notes) for sentence in kept for name in sentence.chunks},
        runs_on=bool(sentences) and not sentences[0].opens,
        forms=[s.form for at, s in enumerate(sentences) if s.opens or not at],
    )


def _basis(name: str, notes: Notes) -> str:
    if name not in notes.materials.chunk:
        return ""
    return short_digest(notes[name].text, notes[name].time, notes[name].doubt)


def still_kept(own: OwnText, notes: Notes) -> list[Sentence]:
    """A sentence whose facts have changed since is checked as the author's own words are."""
    changed = {name for name, was in own.basis.items() if was != _basis(name, notes) or not was}
    return [s if changed.isdisjoint(s.chunks) else as_authors(s) for s in own.kept]


def as_authors(sentence: Sentence) -> Sentence:
    known = sentence.model_dump(include={"unit", "text", "opens", "form", "quoted", "fixed"})
    return Sentence(**known, chunks=[], origin="operator")


def restore(sentences: list[Sentence], own: OwnText, cells: list[str]) -> None:
    """In place, give its sentences the author's paragraphs, and the kept ones their verdicts."""
    kept = {sentence.text: sentence for sentence in own.kept if own.basis}
    forms, at = dict(zip(_openings(own.text), own.forms, strict=False)), 0
    form: Form = "prose"
    for sentence in sentences:
        if sentence.origin != "operator" and (was := kept.get(sentence.text)):
            sentence.verdict, sentence.reasons = was.verdict, was.reasons
            sentence.chunks = was.chunks
        if own.forms:
            form = forms.get(at, form)
            sentence.form = "prose" if form == "table" and not cells else form
            sentence.cells = cells if sentence.form == "table" else []
            sentence.opens = at in forms if at else not own.runs_on
            at += len(sentence.text.split())


def _openings(prose: str) -> list[int]:
    """The number of words before each paragraph."""
    return list(accumulate((len(words.split()) for words in prose.split("\n\n")), initial=0))


def not_emptied(sections: list[Section], fixed: set[str]) -> list[Section]:
    """A heading goes when the author has cut all under it, unless the structure fixes it."""
    found: list[Section] = []
    for section in reversed(sections):
        heads_one = bool(found) and found[-1].level > section.level
        if section.sentences or heads_one or section.container in fixed:
            found.append(section)
    return found[::-1]


def as_chunk(text: str, citation: str) -> Chunk:
    return Chunk(
        id="A" + digest(text)[:8],
        type="state",
        making=Making(origin="author", citation=citation),
        statement=text,
        phrasing=Phrasing(parts=(Part(kind="operator", text=text),)),
    )
