"""Find, for each clause of a sentence, the note that it tells, and each term's twin there."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import takewhile

from ...language.quantities import units
from .clauses import Clause, Reading
from .credits import Credit, credits_in
from .dates import dates_fit
from .terms import Term
from .verdict import Note
from .vocabulary import vocabulary

SAME, SYNONYM, RELATED = 1.0, 0.7, 0.5
_QUOTES = set('“”«»"')
_WEEK = 604_800  # seconds; longer units have no exact length


def likeness(ours: Term, theirs: Term) -> float:
    """How surely a term of the text stands for one of a note. Related words go one way only."""
    kinds = {ours.kind, theirs.kind}
    if kinds == {"date"}:
        return SAME if dates_fit(ours, theirs) else 0
    if kinds == {"number"}:
        return SAME if _same_amount(ours, theirs) else 0
    if ours.solid in theirs.compounds or theirs.solid in ours.compounds:
        return SYNONYM
    if "name" in kinds:  # Mario is not Maria
        same = ours.form == theirs.form or ours.form in theirs.form.split("-")
        return SAME if same else SYNONYM if len(kinds) == 1 and ours.groups & theirs.groups else 0
    if kinds == {"number", "date"}:  # a year that one of the two sentences reads as a count
        return SAME if ours.form == theirs.form else 0
    if kinds != {"word"} or {ours.gender, theirs.gender} == {"m", "f"}:
        return 0
    if ours.stems & theirs.stems:
        return RELATED if _two_nouns(ours, theirs) else SAME
    score = _kinship(ours, theirs)
    return 0 if score and opposed(ours, theirs) else score


def _two_nouns(ours: Term, theirs: Term) -> bool:
    """A stemmer makes one word of "campana" and "campanile", or of "organ" and "organism"."""
    a, b = ours.meaning, theirs.meaning
    nouns = ours.token.tag == theirs.token.tag == "NOUN" and a.senses and b.senses
    return bool(nouns) and ours.lemmas.isdisjoint(theirs.lemmas) and a.senses.isdisjoint(b.senses)


def _kinship(ours: Term, theirs: Term) -> float:
    a, b = ours.meaning | ours.phrasal, theirs.meaning | theirs.phrasal
    if ours.groups & theirs.groups or a.senses & b.senses:
        return SYNONYM
    if ours.verb and ours.is_a("light") and not (ours.is_a("bare") or theirs.is_a("light")):
        # "Gave" is broader than "lent", but is read as "gave". To "break out" is only to start.
        return RELATED if a.senses & theirs.phrasal.near else 0
    narrower = ours.verb and a.near & b.senses and not theirs.is_a("light")
    return RELATED if a.senses & b.near or narrower or _one_root(ours.form, theirs.form) else 0


def opposed(ours: Term, theirs: Term) -> bool:
    if ours.kind != "word" or theirs.kind != "word" or ours.stems & theirs.stems:
        return False
    words = vocabulary(ours.sentence.language)
    listed = any(frozenset((a, b)) in words.opposites for a in ours.stems for b in theirs.stems)
    prefixed = any(
        a == prefix + b or b == prefix + a
        for prefix in words.lists["negative_prefixes"]
        for a in ours.lemmas
        for b in theirs.lemmas
    )
    return listed or prefixed or ours.meaning.opposes(theirs.meaning)


def _one_root(a: str, b: str) -> bool:
    """As in "resignation" and "resigned", where the thesaurus has no link."""
    if a[:5] != b[:5]:
        return False
    shared = next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), len(min(a, b)))
    return shared >= 5 and shared >= min(len(a), len(b)) - 3


def _same_amount(ours: Term, theirs: Term) -> bool:
    a, b, language = ours.quantity, theirs.quantity, ours.sentence.language
    known = [units(language).get(q.unit, ("", "", 0)) for q in (a, b)]
    if a.unit != b.unit and all(kind == "duration" and size <= _WEEK for _, kind, size in known):
        return a.value == b.value or a.size(language) == b.size(language)
    return a.value == b.value


@dataclass(eq=False)
class NoteWording:
    """One wording of a note. `number` is the note's place among those given."""

    number: int
    note: Note
    reading: Reading
    disputed: list[Term] = field(default_factory=list)  # the terms that another version denies
    read_around: Callable[[], Reading] | None = None

    @cached_property
    def around(self) -> Reading | None:
        """Read only when asked for: few of the notes near a sentence turn out to be its own."""
        return self.read_around() if self.read_around else None

    def is_with(self, other: "NoteWording") -> bool:
        """They tell one thing."""
        return self.number == other.number or self.note.event == other.note.event != ""

    def has(self, term: Term) -> bool:
        return any(likeness(term, theirs) for theirs in self.reading.things)


@dataclass
class Alignment:
    """Attributes:
    home: For each clause, the note that has most of it.
    citing: The words that only name a source, and so need no twin.
    """

    text: Reading
    sources: list[NoteWording]
    credits: list[Credit]
    home: dict[Clause, NoteWording] = field(default_factory=dict)
    twin: dict[Term, Term] = field(default_factory=dict)
    source: dict[Term, NoteWording] = field(default_factory=dict)
    citing: set[Term] = field(default_factory=set)

    @property
    def drawn(self) -> list[NoteWording]:
        lent = (source for term, source in self.source.items() if not term.is_slight)
        return list(dict.fromkeys([*self.home.values(), *lent]))

    @property
    def has_new_words(self) -> bool:
        """One may stand for any word that is lost, and is doubted in its own right."""
        new = (t for t in self.text.things if t not in self.twin and t not in self.citing)
        return any(term.kind == "word" for term in new)

    def is_copied(self, ours: Term) -> bool:
        """It lies within a whole note, told word for word. Only the first word looks outward."""
        forms = [term.form for term in self.text.terms]
        for source in self.sources:
            theirs = [term.form for term in source.reading.terms[:-1]]
            starts = range(max(ours.index - len(theirs) + 1, 0), ours.index)
            if any(forms[at : at + len(theirs)] == theirs for at in starts):
                return True
        return False

    def told(self, theirs: list[Term]) -> list[Term]:
        """The terms of the text that stand for these."""
        return [ours for ours, twin in self.twin.items() if twin in theirs]

    def twins(self, ours: list[Term]) -> list[Term]:
        return [self.twin[term] for term in ours if term in self.twin]

    def is_untold(self, theirs: Term) -> bool:
        alike = (likeness(ours, theirs) for ours in self.text.things)
        return not (any(alike) or theirs in self.twin.values())

    def origin(self, terms: list[Term], source: NoteWording) -> Clause | None:
        """The clause of that note from which most of these come."""
        twins = (self.twin[term] for term in terms if self.source.get(term) is source)
        origins = [source.reading.clause[twin] for twin in twins]
        return max(origins, key=origins.count, default=None)

    def cites(self, credit: Credit, note: Note) -> bool:
        return any(term.form in voice_words(note, self.text) for term in credit.holder)


def voice_words(note: Note, text: Reading) -> frozenset[str]:
    words = vocabulary(text.language)
    forms = (form for voice in note.voices for form in words.forms(voice) if len(form) > 2)
    return frozenset(f for f in forms if not (words.grammar(f) or words.fixed.at([f], 0)[1]))


def align(text: Reading, sources: list[NoteWording]) -> Alignment:
    voices = frozenset(word for source in sources for word in voice_words(source.note, text))
    found = Alignment(text, sources, credits_in(text, voices))
    for credit in found.credits:
        if credit.is_among(voices):
            named = [t for t in credit.holder if t.form in voices or t.is_a("document")]
            # A label may hold what reads as a verb or a quotation: "the chat log".
            after = (term for term in text.terms[named[-1].index :] if term.form not in _QUOTES)
            rest = takewhile(lambda term: term.form in voices, after)
            found.citing |= {credit.word, *named, *rest}
    options = {
        ours: [
            (source, theirs, score)
            for source in sources
            for theirs in source.reading.things
            if (score := likeness(ours, theirs))
        ]
        for ours in text.things
        if ours not in found.citing
    }
    _find_homes(found, options)
    _pair(found, options)
    _pair_by_place(found)
    return found


def rival(ours: Term, found: Alignment, home: NoteWording | None) -> Term | None:
    """The untold term of its kind that stands in its place: between the same neighbours."""
    if home is None:
        return None
    text, reading = found.text, home.reading
    beside = found.twins([t for step in (-1, 1) if (t := text.beside(ours, step))])
    mates = found.twins(text.clause[ours].things)

    def closeness(theirs: Term) -> int:
        around = [reading.beside(theirs, step) for step in (-1, 1)]
        shared = sum(term in mates for term in reading.clause[theirs].things)
        return 2 * sum(term in beside for term in around) + shared

    free = [t for t in reading.things if t.kind == ours.kind and found.is_untold(t)]
    best = max(free, key=closeness, default=None)
    return best if best and closeness(best) >= 3 - (ours.kind == "date") else None


def _pair_by_place(found: Alignment) -> None:
    """A word of a kindred meaning is a twin only if it stands in the other's very place."""
    for clause, home in found.home.items():
        for ours in (term for term in clause.terms if term.kind == "word"):
            if ours in found.twin or ours in found.citing:
                continue
            theirs = rival(ours, found, home)
            if theirs and _is_kindred(ours, theirs) and not opposed(ours, theirs):
                found.twin[ours], found.source[ours] = theirs, home


def _is_kindred(ours: Term, theirs: Term) -> bool:
    """Two verbs of one kind tell much the same deed. Two nouns of one kind are two things."""
    a, b = ours.meaning | ours.phrasal, theirs.meaning | theirs.phrasal
    if ours.is_a("light") and not ours.phrasal.senses:
        return False  # it is near to every other word
    if ours.is_a("degree") and theirs.is_a("degree"):
        return True
    kin = b.near | b.senses if ours.verb else b.senses if ours.token.tag == "ADJ" else set()
    words = vocabulary(ours.sentence.language)
    # To buy and to hire are both ways to get, which makes them no kin.
    return bool(a.near & kin - (words.vague - b.senses) or words.senses(ours.groups) & b.near)


Votes = dict[NoteWording, float]
Options = dict[Term, list[tuple[NoteWording, Term, float]]]


def _find_homes(found: Alignment, options: Options) -> None:
    """A term votes for each note that has it: the fewer they are, the louder."""
    votes: dict[Term, dict[NoteWording, float]] = {}
    for ours, choices in options.items():
        best: dict[NoteWording, float] = {}
        for source, _, score in choices:
            best[source] = max(score, best.get(source, 0))
        rarity = len({s.number for s, score in best.items() if score == max(best.values())}) ** 0.5
        weight = 0.4 if ours.is_a("light") else 1.5 if ours.verb else 1
        votes[ours] = {source: weight * score**2 / rarity for source, score in best.items()}
    overall = _summed(votes.values())
    for clause in found.text.clauses:
        tally = _summed(votes.get(term, {}) for term in clause.terms)
        if tally:
            found.home[clause] = max(tally, key=partial(_claim, found, clause, tally, overall))


def _claim(
    found: Alignment, clause: Clause, tally: Votes, overall: Votes, source: NoteWording
) -> float:
    """To be a clause's note. Between equals, the one that it cites wins, and then the shorter."""
    credits = [c for c in found.credits if not set(c.covers).isdisjoint(clause.terms)]
    cited = any(found.cites(credit, source.note) for credit in credits)
    shorter = 1 / (10 + len(source.reading.things))
    return tally[source] + 0.1 * overall[source] + 0.3 * cited + 0.1 * shorter


def _summed(ballots: Iterable[Votes]) -> Votes:
    total: Votes = defaultdict(float)
    for ballot in ballots:
        for source, weight in ballot.items():
            total[source] += weight
    return total


def _only_carries(term: Term, text: Reading) -> bool:
    """As "came" does in "came back clean". That another note has it too means nothing."""
    rest = (other for other in text.clause[term].things if other.index > term.index)
    return term.is_slight and not all(other.is_slight for other in rest)


def _pair(found: Alignment, options: Options) -> None:
    """Best first, by the clause's own note and by the company that both terms keep."""
    text, ranked = found.text, []
    alike = {(ours, theirs) for ours, choices in options.items() for _, theirs, _ in choices}
    for ours, choices in options.items():
        home = found.home.get(text.clause[ours])
        for source, theirs, score in choices:
            at_home = source is home or 0.7 * bool(home and source.is_with(home))
            if score < SAME and not at_home and source not in found.home.values():
                continue  # among many notes, some word is always near in meaning
            reading, company = source.reading, 0.0
            for step in (-1, 1):
                company += (text.beside(ours, step), reading.beside(theirs, step)) in alike
            mates = reading.clause[theirs].things
            company += 0.5 * sum(
                any((a, b) in alike for b in mates if b is not theirs)
                for a in text.clause[ours].things
                if a is not ours
            )
            if at_home or company or not (home and _only_carries(ours, text)):
                ranked.append((score + at_home + 0.1 * company, ours, source, theirs))
    ranked.sort(key=lambda choice: -choice[0])
    best = {ours: score for score, ours, _, _ in reversed(ranked)}
    taken: set[Term] = set()
    for again in (False, True):  # a word may be said twice, but a synonym stands for one word
        for score, ours, source, theirs in ranked:
            fresh = theirs not in taken and score > best[ours] - 0.35
            # "Fece ritorno" is one word between them, but "grew roses" is not "grew" twice.
            halves = any(t.is_a("light") or t.phrasal.senses for t in found.told([theirs]))
            least = SYNONYM if ours.verb == theirs.verb or halves else SAME
            repeats = again and (likeness(ours, theirs) >= least or theirs not in taken)
            if ours not in found.twin and (fresh or repeats):
                found.twin[ours], found.source[ours] = theirs, source
                taken.add(theirs)
