"""Find the notes that each sentence of a text tells, and hold it to them clause by clause."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from ...language.lexicon import Language, detect
from ...language.moment import Moment
from . import facts, links, places, prose, scope, ties, voices
from .align import SAME, Alignment, NoteWording, align, likeness
from .clauses import Reading, read
from .loss import Loss, less_its_partners, losses
from .mind import Mind
from .terms import EXACT
from .verdict import Fault, Licence, Note, Verdict
from .vocabulary import licensed

MAX_CHARACTERS = 6_000  # of a sentence or a note; the comparison is quadratic
TOO_LONG = Fault(f"over {MAX_CHARACTERS:,} characters: too long to check")
CLOSE = 10  # notes that one sentence is read closely against
RESTATED = 0.66  # the share of a clause that its note must have, to be the same statement
_COMMON = 200  # a word found in more notes than this points at none


@dataclass(frozen=True)
class Trace:
    """Attributes:
    passages: The places of the notes that the sentence tells, wholly or in part.
    lost: What it leaves out of each of those.
    homes: Those of them that have a clause of their own.
    """

    passages: list[int]
    faults: list[Fault]
    lost: dict[int, Loss] = field(default_factory=dict)
    homes: list[int] = field(default_factory=list)
    mind: Mind = field(default=Mind(), repr=False)  # the reader's, after it

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.faults, (word for words in self.untold.values() for word in words))

    @property
    def is_verified(self) -> bool:
        return not self.faults

    @property
    def untold(self) -> dict[int, list[str]]:
        return {number: [t.shown for t in loss.terms] for number, loss in self.lost.items()}


@dataclass(frozen=True)
class Omission:
    """A passage that no sentence tells, or, if `words` are given, one told without them."""

    passage: int
    words: list[str] = field(default_factory=list)
    is_wording: bool = False  # none of them is a name, a figure or a cause


class Guard:
    """Holds sentences to one set of notes. Only those near a sentence are ever parsed."""

    def __init__(
        self, notes: Sequence[Note | str], language: Language, licence: Licence | None = None
    ) -> None:
        self.notes = [Note(note) if isinstance(note, str) else note for note in notes]
        self.language, licence = language, licence or Licence()
        self._allowed = licensed(
            language, licence.formulae, licence.aliases, licence.genders, licence.narrator
        )
        self._sources: dict[int, list[NoteWording]] = {}
        self._context = self.read(licence.context).things if licence.context else []
        years = (term.date.year for term in self._context if term.kind == "date")
        self._opening = Mind(date=next((Moment(year) for year in years if year), None))

    def read(self, text: str) -> Reading:
        return read(text, self._allowed)

    def check(
        self,
        sentence: str,
        mind: Mind | None = None,
        near: Sequence[int] = (),
        only_near: bool = False,
    ) -> Trace:
        """`near` are notes that it is likely to tell. `mind` is that of the trace before."""
        mind = mind or self._opening
        if not any(map(str.isalnum, sentence)):
            return Trace([], [Fault("the text is empty")], mind=mind)
        if len(sentence) > MAX_CHARACTERS:
            return Trace([], [TOO_LONG], mind=mind)
        numbers = near if only_near else self._likely(sentence, near)
        found = align(self.read(sentence), [s for n in numbers for s in self._wordings(n)])
        lost = losses(found, mind)
        faults = [_tempered(fault, found) for fault in self._faults(found, mind)]
        faults += voices.sources_named(found, mind)  # a version is its source's, however worded
        if not (lost and _has_enough(found)):
            lost, found.home = {}, {}
            faults.insert(0, Fault("no source says this", (0, len(sentence))))
        homes = list(dict.fromkeys(source.number for source in found.home.values()))
        return Trace(sorted(lost), faults, lost, homes, mind.after(found))

    def in_narration(self, sentence: str) -> list[Fault]:
        """The faults of a sentence that stands for notes, whatever it says."""
        return prose.in_narration(self.read(sentence))

    def trace(self, sentences: Sequence[str], near: Sequence[int] = ()) -> list[Trace]:
        traces: list[Trace] = []
        for sentence in sentences:
            traces.append(self.check(sentence, traces[-1].mind if traces else None, near))
        return traces

    def _faults(self, found: Alignment, mind: Mind) -> Iterator[Fault]:
        text, language = found.text.text, self.language
        notes = dict.fromkeys(source.note for source in found.drawn or found.sources)
        reference = " ".join(f"{note.text} {note.also}" for note in notes)
        yield from prose.faults(found.text, reference, " ".join(map(prose.quotable, notes)))
        theirs = detect(reference, language.code)
        if theirs != language.code == detect(text, language.code):
            yield from prose.translation(text, reference)
            return
        yield from facts.compare(found, mind, self._context)
        yield from places.compare(found)
        yield from ties.compare(found, mind)
        yield from scope.compare(found)
        yield from voices.compare(found, mind)
        yield from links.compare(found)

    def _wordings(self, number: int) -> list[NoteWording]:
        if number not in self._sources:
            note = self.notes[number]
            value = self.read(note.value).things
            around = partial(self.read, note.around) if note.around else None
            sources = self._sources[number] = []
            for text in filter(None, (note.text, note.also)):
                reading = self.read(text[:MAX_CHARACTERS])
                disputed = [t for t in reading.things if any(likeness(v, t) == SAME for v in value)]
                disputed = [t for t in disputed if t.kind in EXACT] or disputed
                sources.append(NoteWording(number, note, reading, disputed, around))
        return self._sources[number]

    @cached_property
    def _postings(self) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = defaultdict(list)
        for number, note in enumerate(self.notes):
            for key in prose.keys(f"{note.text} {note.also}"):
                postings[key].append(number)
        return postings

    @cached_property
    def _events(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = defaultdict(list)
        for number, note in enumerate(self.notes):
            found[note.event].append(number)
        return found

    def _likely(self, sentence: str, near: Sequence[int]) -> list[int]:
        """Each in turn is the note that has most of the words not yet accounted for."""
        if len(self.notes) <= CLOSE:
            return list(range(len(self.notes)))
        figures = (f"{term.quantity.value:.0f}" for term in self.read(sentence).of_kind("number"))
        found = {key: self._postings.get(key, []) for key in (*prose.keys(sentence), *figures)}
        found = {k: v for k, v in found.items() if 0 < len(v) <= _COMMON} or found
        weights = {k: math.log(1 + len(self.notes) / max(len(v), 1)) for k, v in found.items()}
        chosen: list[int] = []
        for _ in range(CLOSE):
            votes: Counter[int] = Counter()
            for key, numbers in found.items():
                votes.update(dict.fromkeys(numbers, round(100 * weights[key])))
            best = max(votes.keys() - chosen, key=lambda n: (votes[n], n in near, -n), default=None)
            if best is None:
                break
            chosen.append(best)
            weights = {key: w / 2 if best in found[key] else w for key, w in weights.items()}
        events = (self.notes[number].event for number in chosen)
        partners = (n for event in events if event for n in self._events[event][:CLOSE])
        return sorted({*chosen, *partners, *near[:CLOSE]})


def _tempered(fault: Fault, found: Alignment) -> Fault:
    """Only a clause that otherwise restates its note can contradict it. Any other is unproved."""
    if not (fault.sure and fault.span):
        return fault
    text, (start, end) = found.text, fault.span
    at = next((term for term in text.terms if term.span[1] > start), text.terms[-1])
    home = found.home.get(text.clause[at]) or next(iter(found.drawn), None)
    others = [t for t in text.things if t not in found.citing and not start <= t.span[0] < end]
    others = [term for term in others if not term.is_slight]
    near = [term for term in others if term in text.clause[at].things]
    shared = [term for term in near if home and (home.has(term) or found.source.get(term) is home)]
    new = [term for term in others if term not in found.twin]
    restates = len(shared) >= RESTATED * len(near) and len(new) <= max(1, len(others) // 5)
    is_at_home = at.kind == "date" or found.source.get(at, home) is home
    return fault if restates and is_at_home else replace(fault, sure=False)


def _has_enough(found: Alignment) -> bool:
    """One chance word in common does not make a note a sentence's source."""
    own = [term for term in found.text.things if term not in found.citing]
    told = [term for term in own if term in found.twin and not term.is_a("light")]
    return len(told) > 1 or len(own) <= 3


def trace(
    sentences: Sequence[str],
    passages: Sequence[Note | str],
    language: Language,
    licence: Licence | None = None,
    years: Sequence[int | None] = (),
) -> list[Trace]:
    """`years` may give, for each sentence, a year that its dates can leave unsaid."""
    guard, traces = Guard(passages, language, licence), list[Trace]()
    for at, sentence in enumerate(sentences):
        mind = traces[-1].mind if traces else None
        if year := years[at] if at < len(years) else None:
            mind = replace(mind or Mind(), date=Moment(year))
        last = max(traces[-1].passages, default=-1) if traces else -1
        following = range(max(last, 0), min(last + 2, len(passages)))
        traces.append(guard.check(sentence, mind, following))
    return traces


def omissions(traces: Sequence[Trace], passages: Sequence[Note | str]) -> list[Omission]:
    """The passages left out, and those told without a name, a figure or much of their sense."""
    lost: dict[Note | str, Loss] = {}
    for found in traces:
        for number, loss in found.lost.items():
            lost[passages[number]] = lost.get(passages[number], loss).shared_with(loss)
    lost = {note: less_its_partners(note, lost) for note in lost}
    found = []
    for number, loss in enumerate(map(lost.get, passages)):
        if loss is None:
            found.append(Omission(number))
        elif loss.matters:
            is_wording = all(term.kind == "word" for term in loss.terms)
            found.append(Omission(number, [term.shown for term in loss.terms], is_wording))
    return found
