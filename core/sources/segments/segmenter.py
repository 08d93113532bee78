"""Cut a document into passages. Every word ends in a passage or in an aside with its reason."""

import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from ...ingest.document import Block, Document, Evidence
from ...language import segment
from ...language.analysis import analyse
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.segment import Span
from ...language.workers import in_parallel
from ..chronology.stamps import is_unsure
from ..chunk import Chunk
from ..continuity.lineage import Placed
from ..corrections import Corrections
from ..materials import Source
from ..passage import DATE_LINE, Marker
from ..revisable import Revisable
from . import clauses
from .asides import Asides
from .flat_text import Spaced
from .masthead import dateline
from .recuts import passage_id, recut
from .rows import Fact, RowReader

LONG = 45  # words; a longer sentence is cut at its semicolons even if the parts lean on each other
FLOWING = 17  # words a clause; prose this full is a narrative, not a list of facts
# An error's level stays on a short line, which may say nothing else of what went wrong.
_LOG_LEVEL = re.compile(
    r"(\[?(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|(?:ERROR|FATAL|CRITICAL)(?=\S*(?: \S+){3}))"
    r"\]?:?) (?=\S)"
)
_LABEL_END = re.compile(r"(?: ?\([^)]{1,30}\))?(?:\s*[:.|–—]+\s*|\s+-+\s+|\s*$)")
_BEFORE_A_CAPITAL = re.compile(r" (?=[A-ZÀ-Ý][a-zà-ÿ])")
_STOP_AND_CAPITAL = re.compile(r"\. [A-ZÀ-Ý]")


class Segmenter:
    """For one source. An id is unique within that, until `Lineage` gives the final one."""

    def __init__(
        self, language: Language, split_sentences: bool, placed: Sequence[Placed] = ()
    ) -> None:
        self.language, self.split_sentences, self._placed = language, split_sentences, placed
        self.corrections = Corrections([each.correction for each in placed])
        self.asides = Asides(placed, self.corrections)
        self._seen: Counter[str] = Counter()

    def parse_ahead(self, documents: Iterable[Document]) -> Generator[float, None, None]:
        """Parse on several cores what `read` will ask for. Yields the share that is done."""
        sentences: list[str] = []
        remarks: list[str] = []
        for document in documents:
            table = RowReader(document, self.language, lambda at, reason: True)
            for block in document.blocks:
                remarks += [fact.words for fact in table.facts(block)]
                if block.kind not in {"heading", "aside", "row"}:
                    text = Spaced.of(document, block.start, block.end).value
                    level = _level(block, text)
                    text = text[level.end() if level else self._label(block, text)[1] :]
                    sentences += [text[a:b] for a, b in self._sentences(block, text)]
        uncut = set(remarks)

        def parse(words: str) -> None:
            for start, end in [(0, len(words))] if words in uncut else self._parts(words):
                analyse(words[start:end], self.language)

        return in_parallel(parse, list(dict.fromkeys(sentences + remarks)))

    def read(self, document: Document, source: Source) -> Iterator[Revisable | Marker]:
        speech = False  # inside a quotation, which may run over several paragraphs
        table = RowReader(document, self.language, partial(self._set_aside, document))
        for block in document.blocks:
            text, facts = Spaced.of(document, block.start, block.end), table.facts(block)
            if block.kind == "heading":
                yield Marker(text.value, block.level)
            if not text.value.strip():
                continue
            margin = block.kind in {"heading", "aside"}
            if margin and self._set_aside(
                document, (block.start, block.end), block.reason or "heading"
            ):
                continue
            if block.kind == "row":
                yield from self._row(document, source, block, facts)
                continue
            speech = speech and text.value[:1] in '“"«'
            label, begin = self._label(block, text.value)
            leads_in = bool(label) and not label.endswith(".") and begin < len(text.value)
            if label and not leads_in:
                self._set_aside(document, text.place((0, len(label))), "date of the entry")
            if label and (block.kind != "item" or begin == len(text.value)):
                yield Marker(label, DATE_LINE)
            level = _level(block, text.value)
            if level and self._set_aside(document, text.place(level.span(1)), "tag: level"):
                begin = level.end()
            before, end, spans = None, begin, self._spans(document, block, text, begin)
            size = segment.count_words(text.value)
            woven = size > FLOWING * len(spans) and size > 2 * FLOWING
            for span in spans:
                words, gap, end = text.value[slice(*span)], text.value[end : span[0]], span[1]
                quoted, speech = _speech(words, speech)
                # The evidence takes in the date it is filed under, or the "and" before it.
                lead = 0 if leads_in and span[0] == begin else span[0] - len(gap.lstrip(",;: "))
                span = (lead, end + (text.value[end : end + 1] in {",", ";", ":"}))
                passage = self._passage(document, source, block, words, text.place(span))
                passage.learn(label=label if block.kind == "item" else "")
                passage.revise(woven=woven)
                _follow(passage, before, gap)
                if quoted:
                    passage.revise(form="speech")
                elif leads_in and not before:
                    passage.revise(form="entry")
                    passage.add(extra=[("", note) for note in self._notes(label)])
                yield (before := passage)

    def _label(self, block: Block, text: str) -> tuple[str, int]:
        """A date that heads an entry, and where the entry's own words begin."""
        if block.kind == "message":
            return "", 0
        if text.startswith(("– ", "— ")):  # a turn of a dialogue
            return "", 2
        if words := dateline(text, self.language):
            return words, len(text) - len(text[len(words) :].lstrip())
        dates = _opening_dates(text[:80], self.language)
        if not dates or dates[0].lead > 0 or (dates[0].start > 0 and dates[0].link != "at"):
            return "", 0
        end = dates[0].end
        if len(dates) > 1 and dates[1].is_clock and not text[end : dates[1].lead].strip(", "):
            end = dates[1].end
        # The stop of "12 Sept." also ends the label, if a new sentence begins.
        rest = _LABEL_END.match(text, end - bool(_STOP_AND_CAPITAL.match(text, end - 1)))
        if dates[0].day and dates[0].year and dates[0].start == 0:
            rest = rest or _BEFORE_A_CAPITAL.match(text, end)  # "3/12/15 Gale."
        if not rest or is_unsure(text[: rest.end()], self.language):
            return "", 0  # as a label, "1902 (?):" would lose its doubt
        return text[: rest.end()].rstrip(), rest.end()

    def _notes(self, label: str) -> list[str]:
        """What "1905 (at Hull):" says besides the time."""
        notes = re.findall(r"\((.+)\)", label)
        return [note for note in notes if not find_dates(note, self.language)]

    def _spans(self, document: Document, block: Block, line: Spaced, begin: int) -> list[Span]:
        text, spans = line.value, list[Span]()
        for a, b in self._sentences(block, text[begin:]):
            shift = begin + a
            spans += [(shift + x, shift + y) for x, y in self._parts(text[shift : begin + b])]

        def evidence(span: Span) -> Evidence:
            return document.evidence(*line.place(span))

        return recut(text, spans, evidence, self._placed, self.corrections)

    def _parts(self, sentence: str) -> list[Span]:
        if not self.split_sentences:
            cuts = []
        elif segment.count_words(sentence) > LONG:
            cuts = segment.semicolons(sentence)
        else:
            cuts = clauses.cuts(analyse(sentence, self.language))
        edges = [0, *(edge for cut in cuts for edge in cut), len(sentence)]
        return list(zip(edges[::2], edges[1::2], strict=True))

    def _sentences(self, block: Block, text: str) -> list[Span]:
        return segment.sentences(text, self.language, casual=block.kind == "message")

    def _row(
        self, document: Document, source: Source, block: Block, facts: list[Fact]
    ) -> Iterator[Revisable]:
        before = None
        for fact in facts:
            own = before.block if before and fact.leans else replace(block, stamp=fact.stamp)
            passage = self._passage(document, source, own, fact.words, fact.span, fact.key)
            passage.learn(from_header=fact.made, sentence=fact.placed(passage.sentence))
            if fact.leans:
                _follow(passage, before, "")
                passage.bind()
            yield (before := passage)

    def _passage(
        self, document: Document, source: Source, block: Block, words: str, at: Span, key: str = ""
    ) -> Revisable:
        name = passage_id(key or words)
        self._seen[name] += 1
        name += f"-{self._seen[name]}" if self._seen[name] > 1 else ""
        chunk = Chunk(id=name, evidence=[document.evidence(*at)])
        if block.kind in {"message", "item", "row"}:
            chunk = chunk.revised(form="message" if block.speaker else "entry")
        return Revisable(chunk, analyse(words, self.language), document, source, block)

    def _set_aside(self, document: Document, at: Span, reason: str) -> bool:
        return self.asides.put(document.evidence(*at), reason)


_opening_dates = lru_cache(maxsize=65_536)(find_dates)  # each reading asks twice; read-only


def _level(block: Block, text: str) -> re.Match[str] | None:
    return _LOG_LEVEL.match(text) if block.stamp and not block.speaker else None


def _follow(passage: Revisable, before: Revisable | None, gap: str) -> None:
    if before is None:
        return
    passage.learn(before=before)
    passage.revise(follows=before.chunk.id)
    if not re.search(r"[.!?…][\"”’»)\]]*$", before.sentence.text) and passage.block.kind != "row":
        passage.revise(joiner=gap)


def _speech(words: str, is_open: bool) -> tuple[bool, bool]:
    """Whether the sentence lies inside someone's quoted speech, and whether that goes on."""
    opens = words[0] in '“"«'
    marks = re.findall(r'[“”"«»]', words[opens:])
    inside = is_open or opens
    for mark in marks:
        inside = mark in "“«" or (mark == '"' and not inside)
    return is_open or (opens and (inside or words.rstrip(".")[-1:] in '”"»')), inside
