"""The model tells a whole unit in one short paragraph, which may leave details out.

It enters the text only if the guard verifies all of it. One that changes a fact, or loses a doubt
or a side of a conflict, is dropped. Any other is offered whole, for the operator to accept.
"""

import re
from collections.abc import Iterator

from ..language.segment import count_words
from ..sources.materials import Conflict, Version
from ..text import Sentence
from ..verify import guard
from ..verify.guard.terms import Term, read
from ..verify.guard.verdict import Fault, Verdict
from .manuscript import Manuscript, Piece
from .restyle import Restyler
from .revisions import Rewrite

EXACT = {"number", "date", "name"}
ROLES = "who did what"  # how the guard begins its reason for a change of roles
RETOLD = "a retelling of quoted words cannot be verified: read it against the evidence"


class Condenser(Restyler):
    DIRECTIVE, EXAMPLES = "condense", False

    def _watch(self, partial: str, piece: Piece) -> str | None:
        too_long = count_words(partial) > count_words(piece.text) + 10
        return "it is longer than the passage" if too_long else None

    async def _examine(self, rewrite: Rewrite, piece: Piece) -> None:
        examination = _Examination(self.manuscript, piece, rewrite.text)
        verdict, rewrite.condenses = examination.verdict(), examination.chunks
        rewrite.status, rewrite.reasons = verdict.status, verdict.reasons
        rewrite.marks = verdict.marks


class _Examination:
    def __init__(self, manuscript: Manuscript, piece: Piece, text: str) -> None:
        self.manuscript, self.piece, self.text = manuscript, piece, text
        self.materials, self.language = manuscript.materials, manuscript.language
        self.licence = manuscript.licence(piece.unit)
        self.chunks = list(dict.fromkeys(name for s in piece.sentences for name in s.chunks))
        self.quoted = any(sentence.quoted for sentence in piece.sentences)
        self.said, known = self._terms(text), self._terms(piece.text)
        self.new = [t for t in self.said if t.counts and not any(map(t.means, known))]

    def _terms(self, text: str) -> list[Term]:
        return read([text], self.language, self.licence) if re.search(r"\w", text) else []

    def _check(self, reference: str, complete: bool = False) -> Verdict:
        return guard.check(self.text, reference, self.language, self.licence, complete)

    def verdict(self) -> Verdict:
        exact, partial = Verdict.of(self._faults()), self._check(self.piece.text)
        if exact.status == "wrong":
            return exact
        new = self.manuscript.split(self.piece.unit, self.text, False, origin="model")
        traced = self.manuscript.retraced(self.piece.unit, new)
        if partial.status == "wrong" and not (
            self._only_in_conflicts(traced) or self._only_in_roles(partial)
        ):
            return partial
        told = {name for sentence in traced for name in sentence.chunks}
        untold = [self.materials.chunk[name] for name in self.chunks if name not in told]
        verdicts = {self._check(self.piece.text, True).status, *(s.verdict for s in traced)}
        if verdicts == {"verified"} and not (untold or exact.reasons):
            return Verdict("verified")
        # Against a quotation nearly every word raises a doubt, and the ones that matter drown.
        quoted = self.quoted
        reasons = [
            *["new words: " + ", ".join(dict.fromkeys(t.text for t in self.new))] * bool(self.new),
            *exact.reasons,
            *(f"it may leave out “{chunk.statement}”" for chunk in untold),
            *(reason for reason in partial.reasons if not quoted or reason.startswith(ROLES)),
            *[RETOLD] * quoted,
            *["words left out: " + ", ".join(partial.omitted)]
            * bool(partial.omitted and not quoted),
        ]
        marks = sorted({*(term.span for term in self.new), *(() if quoted else partial.marks)})
        return Verdict("doubtful", reasons or ["the guard cannot verify the wording"], marks)

    def _only_in_roles(self, verdict: Verdict) -> bool:
        """Old or chatty words parse badly, so the roles in them are for the operator to judge.

        The guard gives changed and lost facts first, so there are none if roles come first.
        """
        speakers = self.language.words("first_person") | self.language.words("first_plural")
        speaks = any(term.form in speakers for term in self.said)
        return self.quoted and verdict.reasons[0].startswith(ROLES) and not speaks

    def _only_in_conflicts(self, traced: list[Sentence]) -> bool:
        """Whether the guard's sure faults all lie in sentences that only set versions side by side.

        It takes "A counts nine and B twelve" for a change of roles. `_sides` checks those instead.
        """
        chunk, disputes = self.materials.chunk, self.materials.disputes

        def compares(sentence: Sentence) -> bool:
            return len(sentence.chunks) > 1 and all(
                name in disputes
                and chunk[name].doubt == "contested"
                and self._place(chunk[name].source) is not None
                for name in sentence.chunks
            )

        turned = any(term.kind == "negation" for term in self.new)
        rest = [sentence for sentence in traced if not compares(sentence)]
        return len(rest) < len(traced) and not turned and all(s.verdict != "wrong" for s in rest)

    def _place(self, file: str) -> int | None:
        """Where the text first names the source, by the last word of its label."""
        label = self.materials.source[file].label
        word = (re.findall(r"\w+", label) or [label])[-1]
        match = re.search(rf"\b{re.escape(word)}\b", self.text, re.IGNORECASE)
        return match.start() if match else None

    def _faults(self) -> Iterator[Fault]:
        for term in (term for term in self.new if term.kind in {"number", "date"}):
            yield Fault(f"'{term.text}' is not in the source", term.span, sure=True)
        disputes = self.materials.disputes
        for conflict in {c.id: c for name in self.chunks for c in disputes.get(name, ())}.values():
            yield from self._sides(conflict)

    def _sides(self, conflict: Conflict) -> Iterator[Fault]:
        """A disagreement is told from every side, each with its own source, or not at all."""
        terms = {v.chunk: [t for t in self._terms(v.words) if t.counts] for v in conflict.values}

        def place(version: Version) -> int | None:
            others = [
                t for v in conflict.values if v.value != version.value for t in terms[v.chunk]
            ]
            own = [t for t in terms[version.chunk] if not any(map(t.means, others))]
            own = [term for term in own if term.kind in EXACT] or own
            return next((t.span[0] for t in self.said if any(map(t.means, own))), None)

        places = [(place(version), version) for version in conflict.values]
        absent = [version for at, version in places if at is None]
        one_sided = len(absent) < len(places) and conflict.field != "polarity"
        yield from (Fault(f"a version is missing: {v.words}", sure=one_sided) for v in absent)
        named = [(at, self._place(v.source)) for at, v in places]
        pairs = sorted((a, b) for a, b in named if a is not None and b is not None)
        if [b for _, b in pairs] != sorted(b for _, b in pairs):
            # Only where each source is named once does the order show whose a version is.
            labels = (self.materials.source[v.source].label.split()[-1] for v in conflict.values)
            once = all(self.text.lower().count(label.lower()) == 1 for label in labels)
            yield Fault("a version is given to the wrong source", sure=once)
