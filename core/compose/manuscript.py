"""The text as it stands: the plain draft, the model's wording over it, the operator's on top."""

import re
from dataclasses import dataclass
from functools import cached_property

from ..cartridge.checks import compliant
from ..cartridge.schema import StructureCartridge, StyleCartridge
from ..files import short_digest
from ..language import segment
from ..language.lexicon import language
from ..plan.model import Plan
from ..sources.materials import Chunk, Materials
from ..text import Sentence, Text, as_prose
from ..verify.fidelity import retrace
from ..verify.guard import Licence
from ..verify.report import Report, make_report
from ..verify.style import check_style
from .authored import as_chunk, as_statement
from .footnotes import Footnotes
from .formulae import Formulae
from .realiser import realise
from .revisions import OwnText, Retry, Revisions, Rewrite

SHORT_SENTENCE = 11  # words; two such go to the model together, which lets it join them
LONGEST_PIECE = 60
LONGEST_WHOLE = 600
DRAFTS = 6
JUDGED = "cleared by the judge"


@dataclass
class Piece:
    """A sentence or two of the plain draft, as given to the model. Its key ignores its place."""

    key: str
    unit: str
    sentences: list[Sentence]
    retry: Retry
    whole: bool = False  # it is all of its unit, to be condensed

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


class Manuscript:
    def __init__(
        self,
        plan: Plan,
        materials: Materials,
        style: StyleCartridge,
        structure: StructureCartridge,
        title: str = "",
        revisions: Revisions | None = None,
        use_model: bool = True,
    ) -> None:
        self.plan, self.materials, self.style, self.structure = plan, materials, style, structure
        self.revisions, self.use_model = revisions or Revisions(), use_model
        self.language = language(materials.identity.language)
        self._style_key = style.digest
        self.plain = self._draft(title)
        self.drafted = self.plain.by_unit()
        self._built: dict[str, list[Sentence]] = {}
        self._licences: dict[str, Licence] = {}
        self._rehome_own_texts()

    def _draft(self, title: str) -> Text:
        """In a short text the choice of formulae can miss a style's bounds by chance: try again."""
        settings, drafts = (self.style.settings, self.structure.settings), []
        for seed in range(DRAFTS):
            drafts.append(draft := realise(self.plan, self.materials, *settings, title, seed))
            own = [(s.unit, s.text) for s in draft.sentences if not s.quoted]
            if len(draft.sentences) > 150 or compliant(check_style(own, self.style, False)):
                return draft
        return drafts[0]

    def _rehome_own_texts(self) -> None:
        own = self.revisions.own
        home = {chunk: unit.id for unit in self.plan.units for chunk in unit.chunks}
        for name in [name for name in own if name not in self.drafted]:
            heirs = [home[c] for c in own[name].chunks if c in home and home[c] not in own]
            if heirs:
                own[max(heirs, key=heirs.count)] = own.pop(name)

    @property
    def orphans(self) -> list[str]:
        """The operator's texts for units that are gone. They are kept, and return with the unit."""
        return [own.text for name, own in self.revisions.own.items() if name not in self.drafted]

    @cached_property
    def _formulae(self) -> list[str]:
        return Formulae(self.language, self.style.settings).licensed()

    def licence(self, unit: str) -> Licence:
        """Kept, since it is asked for at each token that the model streams."""
        if unit not in self._licences:
            self._licences[unit] = self._licence(unit)
        return self._licences[unit]

    def _licence(self, unit: str) -> Licence:
        planned = self.plan.unit[unit]
        chunks = (self.materials.chunk[name] for name in planned.chunks + planned.cites)
        actors = dict.fromkeys(
            name for chunk in chunks for name in (*chunk.actors, chunk.voice) if name
        )
        aliases = [[a.short, *a.variants] for a in map(self.materials.actor.__getitem__, actors)]
        return Licence(formulae=self._formulae, aliases=aliases)

    def retraced(self, unit: str, sentences: list[Sentence]) -> list[Sentence]:
        """Each with the chunks that it tells and a verdict, found from its words alone."""
        plain, licence = self.drafted[unit], self.licence(unit)
        return retrace(sentences, plain, self.language, licence, self.materials.chunk)

    def pieces(self, unit: str) -> list[Piece]:
        """The unit's plain sentences that the model may reword."""
        groups: list[list[Sentence]] = []
        before: Sentence | None = None
        for sentence in self.drafted[unit]:
            size = segment.count_words(sentence.text)
            if not sentence.fixed and size <= LONGEST_PIECE:
                short = size <= SHORT_SENTENCE and not sentence.opens
                if (
                    short
                    and groups
                    and groups[-1] == [before]
                    and segment.count_words(groups[-1][0].text) <= SHORT_SENTENCE
                ):
                    groups[-1].append(sentence)
                else:
                    groups.append([sentence])
            before = sentence
        return [self._piece(unit, group) for group in groups]

    def is_brief(self, unit: str) -> bool:
        planned = self.plan.unit[unit]
        return planned.granularity == "compressed" or bool(planned.cites)

    def whole(self, unit: str) -> Piece | None:
        """The unit as one piece to condense. None if it is no prose, or too short or too long."""
        sentences = self.drafted[unit]
        prose = all(s.form == "prose" and not s.aid for s in sentences)
        several = len(sentences) > 1 or any(s.quoted for s in sentences)
        size = sum(segment.count_words(s.text) for s in sentences)
        fits = prose and several and size <= LONGEST_WHOLE
        return self._piece(unit, sentences, whole=True) if fits else None

    def _piece(self, unit: str, sentences: list[Sentence], whole: bool = False) -> Piece:
        retry = self.revisions.retries.get(unit) or Retry(note=self.plan.unit[unit].note)
        salt = (self._style_key + "whole" * whole, retry.model_dump_json())
        key = short_digest(*salt, *(s.text for s in sentences))
        return Piece(key, unit, sentences, retry, whole)

    def condensation(self, unit: str) -> tuple[str, Rewrite] | None:
        """The model's paragraph for the whole unit, in use or not, and its key."""
        piece = self.whole(unit) if self.use_model and self.revisions.rewrites else None
        rewrite = self.revisions.rewrites.get(piece.key) if piece else None
        return (piece.key, rewrite) if piece and rewrite else None

    def split(self, unit: str, prose: str, opens: bool, **fields: object) -> list[Sentence]:
        """Prose as sentences. One that the plain draft has too keeps what is known of it."""
        known = {sentence.text: sentence for sentence in self.drafted[unit]}
        found: list[Sentence] = []
        for paragraph in filter(None, (" ".join(p.split()) for p in re.split(r"\n\s*\n", prose))):
            for index, text in enumerate(self._sentences(paragraph, known)):
                new = Sentence.model_validate({"unit": unit, "text": text, "chunks": [], **fields})
                starts = index == 0 and (opens or bool(found))
                found.append(known.get(text, new).model_copy(update={"opens": starts}))
        return found

    def _sentences(self, paragraph: str, known: dict[str, Sentence]) -> list[str]:
        """Cut around the draft's own sentences first: a quotation's inner stops would mislead."""
        whole = "|".join(re.escape(text) for text in sorted(known, key=len, reverse=True))
        found = []
        for index, stretch in enumerate(
            re.split(rf"(?:^|(?<=[.!?…”»\]] ))({whole})(?= |$)", paragraph)
        ):
            spans = segment.sentences(stretch, self.language)
            found += [stretch] if index % 2 else [stretch[a:b] for a, b in spans]
        return found

    def _with_rewrites(self, unit: str) -> list[Sentence]:
        replaced: dict[int, list[Sentence]] = {}
        for piece in self.pieces(unit) if self.use_model and self.revisions.rewrites else ():
            rewrite = self.revisions.rewrites.get(piece.key)
            if rewrite and rewrite.in_use:
                first, vouched = piece.sentences[0], rewrite.decision == "accepted"
                new = self.split(
                    unit,
                    rewrite.text,
                    first.opens,
                    origin="model",
                    rewrite=piece.key,
                    accepted=vouched,
                )
                replaced |= {id(s): new if s is first else [] for s in piece.sentences}
            elif rewrite and rewrite.is_suggestion:
                replaced |= {
                    id(s): [s.model_copy(update={"rewrite": piece.key})] for s in piece.sentences
                }
        return [new for old in self.drafted[unit] for new in replaced.get(id(old), [old])]

    def sentences(self, unit: str) -> list[Sentence]:
        """The unit as it now reads, each sentence checked. Call `changed` after revising it."""
        if unit not in self._built:
            key, condensed = self.condensation(unit) or ("", None)
            in_use = condensed and condensed.in_use
            sentences = self._condensed(unit, key) if in_use else self._with_rewrites(unit)
            if own := self.revisions.own.get(unit):
                kept = {s.text: s for s in sentences if s.origin == "model"}
                typed = self.split(unit, own.text, sentences[0].opens, origin="operator")
                sentences = [
                    kept.get(s.text, s).model_copy(update={"opens": s.opens}) for s in typed
                ]
            if sentences != self.drafted[unit]:
                sentences = self._judged(unit, sentences)
            for sentence in (s for s in sentences if s.verdict == "doubtful"):
                rewrite = self.revisions.rewrites.get(sentence.rewrite or "")
                sentence.accepted |= sentence.text in self.revisions.accepted
                if sentence.origin == "model" and rewrite and rewrite.judged:
                    sentence.verdict, sentence.reasons = "verified", [JUDGED]
            if condensed and condensed.is_suggestion and not own:
                sentences = [s.model_copy(update={"rewrite": key}) for s in sentences]
            self._built[unit] = sentences
        return self._built[unit]

    def _condensed(self, unit: str, key: str) -> list[Sentence]:
        """Accepted whole, the paragraph stands for the whole unit, with its doubts on record."""
        rewrite, plain = self.revisions.rewrites[key], self.drafted[unit]
        new = self.split(unit, rewrite.text, plain[0].opens, origin="model", rewrite=key)
        if rewrite.status == "verified":
            return new
        new = self.retraced(unit, new)
        told = {chunk for sentence in new for chunk in sentence.chunks}
        rest = [chunk for chunk in rewrite.condenses if chunk not in told]
        for sentence in new:
            if not sentence.chunks or sentence is new[-1]:
                sentence.chunks = sentence.chunks + rest or rewrite.condenses
            sentence.origin, sentence.rewrite, sentence.accepted = "model", key, True
            sentence.verdict, sentence.reasons = "doubtful", rewrite.reasons
        return new

    def _judged(self, unit: str, sentences: list[Sentence]) -> list[Sentence]:
        """The guard reads all but what the operator has taken on their own word."""
        ruled: dict[int, Sentence] = {}
        for at, sentence in enumerate(sentences):
            citation = self.revisions.statements.get(sentence.text)
            if sentence.origin == "operator" and citation is not None:
                plain, licence = self.drafted[unit], self.licence(unit)
                ruled[at] = as_statement(sentence, citation, plain, self.language, licence)
            elif sentence.accepted and self._is_condensed(sentence):
                ruled[at] = sentence
        rest = [sentence for at, sentence in enumerate(sentences) if at not in ruled]
        checked = iter(self._checked(unit, rest))
        return [ruled.get(at) or next(checked) for at in range(len(sentences))]

    def _is_condensed(self, sentence: Sentence) -> bool:
        rewrite = self.revisions.rewrites.get(sentence.rewrite or "")
        return bool(rewrite and rewrite.condenses)

    def statements(self) -> list[Chunk]:
        """The author's statements that the text now holds."""
        edited = (unit for unit in self.revisions.own if unit in self.drafted)
        stated = dict.fromkeys(s.text for u in edited for s in self.sentences(u) if s.stated)
        return [as_chunk(text, self.revisions.statements[text]) for text in stated]

    def _checked(self, unit: str, sentences: list[Sentence]) -> list[Sentence]:
        """New words keep the unit's layout. In a place left for the author, they are the source."""
        drafted, chunks = self.drafted[unit], self.plan.unit[unit].chunks
        if all(self.materials.chunk[name].gap_reason == "for_author" for name in chunks) and chunks:
            vouched = {"chunks": chunks, "accepted": True, "reasons": ["the author's own words"]}
            return [s if s.aid else s.model_copy(update=vouched) for s in sentences]
        sentences = self.retraced(unit, sentences)
        if drafted[0].form != "prose":
            for sentence in (s for s in sentences if not s.aid):
                sentence.form, sentence.cells = drafted[0].form, drafted[0].cells
                sentence.opens = sentence is sentences[0]
        return sentences

    def changed(self, unit: str) -> None:
        self._built.pop(unit, None)

    def remember(self, unit: str) -> None:
        """Keep the unit's present wording among its earlier versions."""
        versions, prose = (
            self.revisions.history.setdefault(unit, []),
            as_prose(self.sentences(unit)),
        )
        if prose not in versions:
            versions.append(prose)

    def set_own(self, unit: str, prose: str | None) -> None:
        """None hands the unit back to Calamo."""
        self.remember(unit)
        if prose is None:
            self.revisions.own.pop(unit, None)
        else:
            self.revisions.own[unit] = OwnText(text=prose, chunks=self.plan.unit[unit].chunks)
        self.changed(unit)

    def text(self) -> Text:
        units = {container.id: container.units for container in self.plan.containers}
        footnotes, sections = Footnotes(self.materials, self.language), []
        for section in self.plain.sections:
            told = (s for unit in units[section.container] for s in self.sentences(unit))
            noted = [sentence if sentence.aid else footnotes.noted(sentence) for sentence in told]
            sections.append(section.model_copy(update={"sentences": noted}))
        return Text(title=self.plain.title, sections=sections)

    def report(self) -> Report:
        return make_report(
            self.text(), self.plain, self.plan, self.materials, self.style, self.structure
        )
