"""What supports each claim of a text, and what the text leaves out."""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from ...cartridge.schema import StyleCartridge
from ...cartridge.settings import StyleSettings
from ...compose.formulae import Formulae
from ...ingest.document import Evidence
from ...language.analysis import analyse_ahead
from ...sources.chunk import Chunk
from ...text import Status
from ...verify.guard import Verdict, trace
from ...verify.notes import Notes
from ..export.citations import evidence_of
from .apparatus import Apparatus
from .basis import Basis, BasisNote
from .subject import Assertion, CheckedText


class Checked(BaseModel):
    text: str
    line: int
    verdict: Status
    reasons: list[str]
    evidence: list[Evidence]


class LeftOut(BaseModel):
    statement: str
    evidence: list[Evidence]


@dataclass
class Match:
    """`untold` are the words of the passages that the claim leaves out."""

    claim: Assertion
    passages: list[BasisNote]
    verdict: Verdict
    untold: set[str]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


class Support:
    """Each claim is held to the sources' own sentences, by the guard that the Writer uses."""

    def __init__(self, subject: CheckedText, basis: Basis, style: StyleCartridge | None) -> None:
        self.language, self._materials = basis.language, basis.materials
        notes, style = Notes(basis.materials, basis.narrator), style or basis.style
        formulae = Formulae(self.language, style.settings if style else StyleSettings()).licensed()
        apparatus = Apparatus(basis.materials, self.language, style)
        claims = [claim for claim in subject.claims if not apparatus.claims_nothing(claim.text)]
        self.skipped = {claim.line for claim in subject.claims} - {claim.line for claim in claims}
        silences = {
            claim: verdict for claim in claims if (verdict := apparatus.silence(claim.text))
        }
        told, passages = [claim for claim in claims if claim not in silences], basis.passages(notes)
        said, years = [claim.alone for claim in told], [claim.year for claim in told]
        analyse_ahead(said, self.language)
        traces = trace(
            said, [p.note for p in passages], self.language, notes.licence(formulae), years
        )
        found = {claim: Match(claim, [], verdict, set()) for claim, verdict in silences.items()}
        for claim, traced in zip(told, traces, strict=True):
            drawn, verdict = [passages[number] for number in traced.passages], traced.verdict
            found[claim] = Match(claim, drawn, verdict, _words(" ".join(verdict.omitted)))
        self.matches = [found[claim] for claim in claims]

    def _told(self, match: Match) -> list[Chunk]:
        """A claim may take one clause of a passage and leave another."""
        names = dict.fromkeys(name for passage in match.passages for name in passage.chunks)
        chunks = [self._materials.chunk[name] for name in names]
        said = _words(match.claim.text)

        def is_told(chunk: Chunk) -> bool:
            own = {word for word in _words(chunk.statement) if len(word) > 3}
            return len(own & match.untold) <= len(own & said)

        return list(filter(is_told, chunks)) or chunks

    def findings(self) -> tuple[list[Checked], list[LeftOut]]:
        materials, checked, told = self._materials, [], set[str]()
        for match in self.matches:
            chunks = [chunk.id for chunk in self._told(match)]
            told.update(chunks)
            loose = [evidence for passage in match.passages for evidence in passage.evidence]
            checked.append(
                Checked(
                    text=match.claim.text,
                    line=match.claim.line,
                    verdict=match.verdict.status,
                    reasons=match.verdict.reasons,
                    evidence=evidence_of(chunks + self._rivals(match, chunks), materials) + loose,
                )
            )
        told |= {second for first, second in materials.retellings if first in told}
        left = (chunk for chunk in materials.chunks if chunk.evidence and chunk.id not in told)
        return checked, [LeftOut(statement=c.statement, evidence=c.evidence) for c in left]

    def _rivals(self, match: Match, chunks: list[str]) -> list[str]:
        """A refused claim is shown beside every version of what it tells."""
        conflicts = (c for name in chunks for c in self._materials.disputes.get(name, ()))
        versions = [version.chunk for conflict in conflicts for version in conflict.values]
        return [] if match.verdict.status == "verified" else versions
