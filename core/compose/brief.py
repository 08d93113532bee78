"""A brief: the few clean notes from which the model writes a stretch of one paragraph."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import ceil

from ..cartridge.settings import Granularity
from ..files import short_digest
from ..language.analysis import analyse
from ..language.person import persons
from ..language.segment import count_words
from ..language.structure_words import pattern
from ..plan.model import Unit
from ..plan.needs import opens_with_a_pronoun
from ..sources.chunk import Chunk
from ..verify.guard import Note
from ..verify.notes import Notes
from .revisions import Retry

# A small model loses its place among more notes than this, and then invents.
NOTES, WORDS = 5, 95
LONGEST_NOTE = 120  # words
_AS_WRITTEN = re.compile(r"`|\w://|\bwww\.|\S@\S")

Item = tuple[Note, ...]  # the notes of one event, or of one dispute


@dataclass(frozen=True)
class Brief:
    """Its key ignores its place in the text, so moving a unit asks the model nothing."""

    unit: str
    items: tuple[Item, ...]
    granularity: Granularity
    retry: Retry
    style: str
    row_time: str = ""  # in a table, the time that the row has in a cell
    condense: bool = False  # it is all of its unit, to be told in fewer words
    heads: bool = False  # it is condensed into the heading of its unit's part

    @property
    def notes(self) -> list[Note]:
        return [note for item in self.items for note in item]

    @property
    def chunks(self) -> list[str]:
        return [note.id for note in self.notes]

    @property
    def size(self) -> int:
        """In characters, which follow the model's time closely."""
        return sum(len(note.text) for note in self.notes)

    @cached_property
    def key(self) -> str:
        # Not all the voices: a new source that spells a name anew must not undo the wording.
        notes = (f"{note.id} {note.text} {note.doubt} {note.voices[:1]}" for note in self.notes)
        asked = f"{self.granularity} {self.row_time} {self.condense} {self.retry.model_dump_json()}"
        return short_digest(self.style, asked, *notes, *(["heading"] if self.heads else []))

    def key_of(self, chunks: list[str]) -> str:
        """Of the answer that tells these."""
        return short_digest(self.key, *chunks)

    def only(self, items: list[Item]) -> "Brief":
        return replace(self, items=tuple(items))


def _is_for_the_model(chunk: Chunk, unit: Unit) -> bool:
    """Steps, log lines, code and links stay as written, and so does what code has worked out."""
    logged = (
        chunk.phrasing.form == "entry"
        and chunk.moment is not None
        and chunk.moment.hour is not None
    )
    kept = (
        unit.form == "steps"
        or logged
        or chunk.matter.instructs
        or chunk.making.slot
        or chunk.matter.pending
    )
    awkward = _AS_WRITTEN.search(chunk.statement) or count_words(chunk.statement) > LONGEST_NOTE
    return bool(chunk.evidence) and not (kept or awkward)


def _dangles(chunk: Chunk, told: list[str], notes: Notes) -> bool:
    """Its "he" points at nothing that is told. Retold, it would point at whatever comes before."""
    if pattern("relative", notes.language, "scope").match(notes[chunk.id].text):
        return True  # "which ward was burnt" is no sentence
    if chunk.ties.depends_on:
        return chunk.ties.depends_on not in told
    note = chunk.revised(statement=notes[chunk.id].text)
    return chunk.phrasing.treatment == "quotation" and opens_with_a_pronoun(note, notes.language)


def _is_a_strangers_word(chunk: Chunk, notes: Notes) -> bool:
    """It says "I", and nobody knows whose name to put. Only a quotation can tell it."""
    if chunk.phrasing.voice or chunk.phrasing.treatment != "quotation":
        return False
    sentence = analyse(notes[chunk.id].text, notes.language)
    return "I" in persons(sentence.tokens, sentence)


def briefs_of(blank: Brief, unit: Unit, names: list[str], notes: Notes) -> list[Brief]:
    """`blank` has all but the items. What is not for the model parts one brief from the next."""
    materials = notes.materials
    deferred = {name for name, strategy in unit.conflicts.items() if strategy == "flag_and_defer"}

    def is_open(item: Item) -> bool:
        conflicts = (c.id for note in item for c in materials.disputes.get(note.id, ()))
        chunks = [materials.chunk[note.id] for note in item]
        fit = all(_is_for_the_model(c, unit) and not _dangles(c, names, notes) for c in chunks)
        fit = fit and not all(_is_a_strangers_word(chunk, notes) for chunk in chunks)
        return fit and deferred.isdisjoint(conflicts)

    runs = (list(run) for wanted, run in groupby(_items(names, notes), is_open) if wanted)
    return [blank.only(batch) for run in runs for batch in _batches(run, notes)]


def whole_brief(blank: Brief, names: list[str], notes: Notes) -> Brief:
    told = [name for name in names if notes.materials.chunk[name].evidence]
    return replace(blank, items=tuple(_items(told, notes)), condense=True)


def _items(names: list[str], notes: Notes) -> list[Item]:
    """The tellings of one event come together, where the first of them stood.

    None comes between a note and one that leans on it, whose "he" would then be someone else.
    """
    leans_on = {name: notes.materials.chunk[name].ties.depends_on for name in names}
    leaned_on = set(leans_on.values())
    chains: list[list[list[Note]]] = []  # of items, each leaning on the one before
    chain_of: dict[str | None, list[list[Note]]] = {}
    home: dict[str, tuple[list[Note], list[list[Note]]]] = {}  # by event
    for note in (notes[name] for name in names):
        item, chain = home.get(note.event) or ([], [])
        is_held = bool(item) and item[-1].id in leaned_on
        if leans_on[note.id] in chain_of:
            (chain := chain_of[leans_on[note.id]]).append(item := [note])
        elif item and not is_held:
            item.append(note)
        elif item and note.id not in leaned_on and not leans_on[item[-1].id]:
            item.insert(-1, note)
        else:
            chains.append(chain := [item := [note]])
        chain_of[note.id] = chain
        home |= {note.event: (item, chain)} if note.event else {}
    return [tuple(item) for chain in chains for item in chain]


def _batches(items: list[Item], notes: Notes) -> list[list[Item]]:
    """Evenly filled, and seldom parting a note from the one that it leans on.

    A dispute opens its batch, or its first label would be taken for that of the note before.
    """
    sizes = [sum(count_words(note.text) for note in item) for item in items]
    count = max(ceil(sum(map(len, items)) / NOTES), ceil(sum(sizes) / WORDS))
    batches: list[list[Item]] = [[]]
    filled = 0
    for item, size in zip(items, sizes, strict=True):
        leans = notes.materials.chunk[item[0].id].ties.depends_on and filled < WORDS
        is_full = filled + size / 2 > sum(sizes) / count
        disputed = any(note.doubt == "disputed" for note in item)
        if batches[-1] and not leans and (is_full or disputed):
            batches.append([])
            filled = 0
        batches[-1].append(item)
        filled += size
    return batches
