"""Put the rows of a table into sentences, by what its columns mean."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from pathlib import PurePath

from ...ingest.document import Block, Document
from ...ingest.words import is_title_case
from ...language import segment
from ...language.analysis import ParsedSentence, analyse
from ...language.lexicon import Language
from ...language.phrasebook import capital
from ...language.segment import Span
from ...language.structure_words import vague_nouns
from .cells import Cells
from .columns import REMARKS, FilledCell, event_named, role_of, says_nothing, values
from .flat_text import Spaced
from .manner import has_a_tense
from .row_dates import When, read_when
from .row_sentences import RowSentences, Told

_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
TERSE = 5  # words; a longer message says by itself what it is about


@dataclass
class Fact:
    """One sentence of a row.

    Attributes:
        key: The words that its id is made of.
        made: Some of its words are ours, or a header's.
        leans: It makes sense only after the one before.
        places: What its row has under a header for places.
    """

    words: str
    span: Span
    stamp: str
    key: str
    made: bool
    leans: bool = False
    places: tuple[str, ...] = ()

    def placed(self, sentence: ParsedSentence) -> ParsedSentence:
        """The tagger would take the county in "Hull, Yorkshire" for a person."""
        spans = [
            (at, at + len(place)) for place in self.places if (at := self.words.rfind(place)) > 0
        ]
        names = [
            replace(name, kind="place", sure=True)
            if any(a <= name.start and name.end <= b for a, b in spans)
            else name
            for name in sentence.names
        ]
        return replace(sentence, names=names) if spans else sentence


class RowReader:
    """Give it a document's blocks in order: a row may lean on a heading, or on the rows above.

    `set_aside` is told of each cell that is left out, and answers whether it may be.
    """

    def __init__(
        self, document: Document, language: Language, set_aside: Callable[[Span, str], bool]
    ) -> None:
        self.document, self.language, self.set_aside = document, language, set_aside
        self.titles = [document.title, PurePath(document.name).stem]
        self.above: dict[str, str] = {}  # by header, for ditto marks
        self.head = self.home = ""  # of the household being listed

    def facts(self, block: Block) -> list[Fact]:
        if block.kind == "heading":
            self.titles = [self.document.line(block), *self.titles[-2:]]
        if block.kind != "row":
            self.head = self.home = ""
            return []
        entries, when = self._entries(block)
        footnotes = [entry for entry in entries if entry.span[0] >= block.end]
        entries = [entry for entry in entries if entry not in footnotes]
        remarks = _remarks(entries)
        if remarks:
            entries = [e for e in entries if e in remarks or not self._is_said_already(e)]
        cells = Cells([entry for entry in entries if entry not in remarks], self.language)
        row = RowSentences(cells, when, self.head, self._event_of_title())
        self._follow_household(row)
        # Beside a mere note, "Type: Birth" is the row's event.
        tagged = any(e.role != "note" and (e.role or " " in e.text) for e in remarks)
        if remarks and not row.subject:
            row.find_doer(remarks[0].text)
        self._leave_out(cells, tagged, remarks)
        parts = [part for entry in remarks for part in self._sentences(entry)]
        first, later = next(iter(parts), None), parts[1:]
        glosses = [] if row.subject else list(takewhile(self._is_a_gloss, later))
        told, later = row.tell(first), later[len(glosses) :]
        # The first sentence has the row for its evidence, short of any remark told apart.
        cut = min((e.span[0] for e in later if first and e.span > first.span), default=block.end)
        whole = segment.trim(self.document.text, block.start, cut, ',;|"') or (block.start, cut)
        span = whole if cut < block.end else (block.start, block.end)
        places = tuple(e.text for e in entries if e.role.startswith(("place", "home")))
        facts = [replace(self._fact(one, span, first), places=places) for one in told]
        if glosses:
            said = "; ".join(entry.text.rstrip(".") for entry in glosses)
            facts[-1].words = f"{facts[-1].words.rstrip('.')} ({said})"
        stamp = facts[-1].stamp if facts else when.stamp
        for entry in later:
            is_a_scrap = entry.text[0].islower() or segment.count_words(entry.text) < 3
            words = row.of_subject(entry.text) if is_a_scrap and row.subject else ""
            made = bool(words)
            facts.append(Fact(words or entry.text, entry.span, stamp, entry.text, made, True))
        for entry in footnotes:  # it may tell of another day than its row
            words = row.of_subject(entry.text) if row.subject else entry.text
            facts.append(Fact(words, entry.span, "", words, bool(row.subject), True))
        if not facts:
            self.set_aside((block.start, block.end), "empty row")
        return facts

    @cached_property
    def _columns(self) -> dict[str, list[Span]]:
        columns: dict[str, list[Span]] = defaultdict(list)
        for cell in (cell for block in self.document.blocks for cell in block.cells):
            columns[cell.header].append(cell.span)
        return columns

    @cached_property
    def _serial(self) -> str | None:
        """The header of a first column that only counts the rows. "Floor" would say more."""
        header, spans = next(iter(self._columns.items()), ("", []))
        counts = all(self.document.text[a:b] == str(n) for n, (a, b) in enumerate(spans, 1))
        is_bare = role_of(header) == "tag" or header.lower() in vague_nouns(self.language)
        return header if counts and is_bare and len(spans) > 2 else None

    @cached_property
    def _constant(self) -> dict[str, Span]:
        """By header, the first cell of a column that has the same words in every row."""
        return {
            header: spans[0]
            for header, spans in self._columns.items()
            if len(spans) > 2 and len({self.document.text[a:b] for a, b in spans}) == 1
        }

    def _is_said_already(self, entry: FilledCell) -> bool:
        """Such a column is told once, with the first row."""
        again = not entry.role and self._constant.get(entry.header, entry.span) != entry.span
        return again and self.set_aside(entry.span, f"the same in every row: {entry.header}")

    def _fact(self, told: Told, span: Span, remark: FilledCell | None) -> Fact:
        made = not (remark and told.words == remark.text)
        key = Spaced.of(self.document, *span).value if told.remarks else ""
        words = capital(told.words) if made else told.words
        return Fact(words, span, told.stamp, key or f"{told.words} {told.stamp}", made)

    def _entries(self, block: Block) -> tuple[list[FilledCell], When]:
        """The filled cells, and the row's own date."""
        cells, stamp = list(block.cells), block.stamp
        if (cell := block.stamp_cell) and RowSentences.dates_one_thing(cell.header, self.language):
            cells, stamp = sorted([*cells, cell], key=lambda one: one.span), ""
        elif cell:
            stamp = self._as_headed(stamp, cell.header)
        entries = []
        for cell in cells:
            text = Spaced.of(self.document, *cell.span).value.strip()
            if text.lower() in values("ditto"):
                text = self.above.get(cell.header, "")
            self.above[cell.header], role = text, "spare" if cell.spare else role_of(cell.header)
            text = self._as_headed(text, cell.header) if role.startswith("date:") else text
            void = says_nothing(text) or (role not in ("", "value") and _is_nil(text, role))
            if text and not (void and self.set_aside(cell.span, f"no value: {cell.header}")):
                entries.append(FilledCell(cell.header, text, cell.span, role))
        if not stamp and any(entry.role in ("age", "relation") for entry in entries):
            return entries, When(stamp=self._year_of_title())
        lasts = any(event_named(e.text) == "living" or e.role == "trade" for e in entries)
        return entries, (stamp and read_when(stamp, self.language, lasts)) or When(stamp=stamp)

    def _as_headed(self, date: str, header: str) -> str:
        """Under "Born (approx.)", 1850 is about 1850."""
        is_rough = not values("rough").isdisjoint(re.findall(r"\w+", header.lower()))
        rough = f"about {date}"  # a cell's qualifiers are read in any language
        return rough if is_rough and read_when(rough, self.language) else date

    def _year_of_title(self) -> str:
        """A list of people with their ages was true in the one year that its title names."""
        years = next(filter(None, (set(_YEAR.findall(title)) for title in self.titles)), set())
        return years.pop() if len(years) == 1 else ""

    def _event_of_title(self) -> str:
        """What each row of "Baptisms, 1890" records."""
        for title in self.titles:
            events = set(map(event_named, re.findall(r"[^\W\d_]+", title)))
            if found := events & {"birth", "baptism", "marriage", "death", "burial"}:
                return found.pop() if len(found) == 1 else ""
        return ""

    def _follow_household(self, row: RowSentences) -> None:
        relation, home = row.cells.find("relation"), row.cells.find("home")
        if relation and relation.text.lower() in values("heads"):
            self.head, self.home = row.subject, home.text if home else ""
        elif home and home.text != self.home:
            self.head = row.head = ""

    def _leave_out(self, cells: Cells, tagged: bool, remarks: list[FilledCell]) -> None:
        """What only sorts or cites the row's words. The evidence still shows it."""
        is_full = any(segment.count_words(entry.text) > TERSE for entry in remarks)
        for entry in list(cells.left):
            sorts = entry.role == "citation" or (
                entry.role == "tag" and not event_named(entry.text)
            )
            spare = (entry.role in ("tag", "citation") and tagged) or (sorts and cells.named)
            spare = spare or entry.role == "spare" or (entry.role == "sex" and cells.sex)
            spare = spare or (entry.role == "service" and is_full)
            spare = spare or (entry.header == self._serial and bool(remarks))
            if spare and self.set_aside(entry.span, f"tag: {entry.header}"):
                cells.left.remove(entry)

    def _is_a_gloss(self, entry: FilledCell) -> bool:
        """A note of a few words, which could not stand as a sentence. A doubt stays apart."""
        note = analyse(entry.text, self.language)
        doubts = any(map(note.cues, ("hedge", "hearsay", "opinion", "unknown")))
        is_brief = entry.role == "note" and segment.count_words(entry.text) <= TERSE
        return is_brief and not (doubts or note.dates or has_a_tense(note))

    def _sentences(self, entry: FilledCell) -> Iterator[FilledCell]:
        text = Spaced.of(self.document, *entry.span)
        spans = segment.sentences(text.value, self.language) if ". " in entry.text else []
        if len(spans) < 2 or text.value.strip() != entry.text:
            yield entry
        else:
            for span in spans:
                yield FilledCell(
                    entry.header, text.value[slice(*span)], text.place(span), entry.role
                )


def _is_nil(text: str, role: str) -> bool:
    """ "None" for a trade says nothing worth telling. For damage it would."""
    return text.lower() in values("nil") and role not in (*REMARKS, "status", "name", "given")


def _remarks(entries: list[FilledCell]) -> list[FilledCell]:
    """The cells in free words, the main one first. "Birth" only says what kind of row it is."""
    free = [
        entry
        for entry in entries
        if (entry.role in REMARKS and not event_named(entry.text))
        or (
            not entry.role and segment.count_words(entry.text) > 3 and not is_title_case(entry.text)
        )
    ]
    free = [entry for entry in free if not says_nothing(entry.text)]
    if not free and len(entries) == 1 and not entries[0].role and entries[0].text[0].isalpha():
        free = entries[:] if not entries[0].header or " " in entries[0].text else []
    return sorted(free, key=lambda entry: entry.role not in ("remark", "task"))
