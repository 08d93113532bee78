"""Share the chunks out among a structure's fixed sections."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from ...cartridge.settings import Cue, SectionRule, StructureSettings
from ...language.lexicon import language
from ...language.meanings import SURE
from ...language.moment import Moment
from ...language.segment import count_words
from ...language.structure_words import caption, pattern
from ...language.thesaurus import names_a_person
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.cues import has_cue, is_action_item, says_how_long, strength
from ...sources.sections.selector import ELUSIVE, Selector
from ...sources.sections.slots import labels_of, named_in, names_of
from ..importance import Ranking
from ..needs import Needs, names_its_subject
from .onset import what_broke
from .procedure import as_steps
from .strands import Strand, cut, defines, importance, rejoin, with_rivals, words_in
from .timeline import Timeline

LEFTOVERS = "other"
OPENING = 45  # words
MOSTLY = 3  # chunks of a part, for each that must be of its section's kind
SUMMED = 5  # parts for each that a lead tells again
CHIEF = 3  # topics
# A summary tells one of each kind, whichever of these cues it has.
_KINDS: dict[Cue, Cue] = {"fault": "cause", "overview": "onset"}
_REFLECTIVE = {"cause", "fault", "lesson", "action"}


@dataclass
class Share:
    """A section's own strands, those it tells again, and the chunks made for it."""

    name: str
    rule: SectionRule
    own: list[Strand] = field(default_factory=list)
    cited: list[Strand] = field(default_factory=list)
    made: list[Chunk] = field(default_factory=list)


class Sharing:
    def __init__(self, materials: Materials, settings: StructureSettings) -> None:
        self.materials, self.language = materials, language(materials.identity.language)
        self.selector = Selector(materials.relations, self.language)
        self.needs = Needs(materials, parses=False)
        rules = dict(settings.sections)
        if not rules:
            rules[""] = SectionRule(rest=True, form=settings.form)
        elif not any(rule.rest for rule in rules.values()):
            name = f"{LEFTOVERS}+" if LEFTOVERS in rules else LEFTOVERS
            title = caption("other", self.language)
            rules[name] = SectionRule(title=title, rest=True, form=settings.form)
        self.rules = rules
        told = [chunk for chunk in materials.chunks if chunk.evidence]
        self._mentions = Counter(
            t for c in told for t in c.matter.topics if t not in materials.actor
        )
        self._named = {title: name for name, rule in rules.items() for title in names_of(rule)}

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.materials)

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.materials)

    def share_out(self, strands: list[Strand]) -> list[Share]:
        shares = {name: Share(name, rule) for name, rule in self.rules.items()}
        for chunk in (c for strand in strands for c in strand.chunks if c.making.slot):
            shares[chunk.making.slot].made.append(chunk)
        parts = [p for s in strands if not s.chunks[0].making.slot for p in cut(s, self.materials)]
        if any(rule.form in {"list", "table"} for rule in self.rules.values()):
            parts = with_rivals(parts, self.materials)
        declared = ((part, self._declared(chunk)) for part in parts for chunk in self._heads(part))
        homes = {part: name for part, name in reversed(list(declared)) if name}
        # A section that only cites chooses last, and keeps what no other section wants.
        for share in sorted(shares.values(), key=lambda share: share.rule.cites):
            self._choose(share, parts, homes)
        for before, part in pairwise(parts):  # an objection keeps the answer that follows it
            answers = part.chunks[0].ties.follows == before.chunks[-1].id
            if answers and before in homes and "objection" in self.rules[homes[before]].cues:
                homes.setdefault(part, homes[before])
        rest = next(share for share in shares.values() if share.rule.rest)
        for part in parts:
            shares[homes.get(part, rest.name)].own.append(part)
        for share in shares.values():
            share.own = self._shaped(share.own, share.rule)
            if share.own or share.cited:
                share.made = [c for c in share.made if not _calls_it_empty(c, share.rule)]
        return list(shares.values())

    def _heads(self, part: Strand) -> list[Chunk]:
        """Its first chunk, and the other versions of that."""
        return [c for c in part.chunks if c is part.chunks[0] or c.id in self.materials.disputes]

    def _choose(self, share: Share, parts: list[Strand], homes: dict[Strand, str]) -> None:
        rule = share.rule
        wanted = [p for p in parts if any(self.selector.selects(rule, c) for c in p.chunks)]
        if "impact" in rule.cues:
            wanted = [part for part in wanted if not self.timeline.is_a_precedent(part)]
        if rule.cites:
            # What is yet to be done is no part of what happened.
            wanted = [p for p in wanted if p not in homes or not self._is_for_actions(homes[p])]
            own = [part for part in parts if homes.get(part) == share.name]
            share.cited = self._summary([p for p in wanted if p not in own], own, share, parts)
            # Its own are told first, so only the opening can be told here and nowhere else.
            opening = next(iter(share.cited), None)
            if rule.keeps and opening in parts and opening not in homes:
                homes[share.cited.pop(0)] = share.name
            return
        free = [part for part in wanted if part not in homes]
        if _is_timeline(rule):
            timed = (part for part in parts if part not in homes and self.timeline.time_of(part))
            free = [part for part in timed if not self._explains(part)]
        elif not ELUSIVE.isdisjoint(rule.cues):
            free = self._with_neighbours(free, [p for p in parts if p not in homes], rule.cues)
        if "impact" in rule.cues:  # but for the chief toll, what has an hour is the timeline's
            chief = max(free, key=lambda part: self._merit(part, rule.cues), default=None)
            free = [part for part in free if part is chief or not self._is_a_row(part)]
        chosen = self._best(free, rule)
        if rule.most:
            chosen = self._with_openings(chosen, [part for part in parts if part not in homes])
        homes |= dict.fromkeys(chosen, share.name)
        if rule.lacking != "omit" and not _is_timeline(rule):
            # It tells again only what it would be empty without, so nothing is told three times.
            again = [] if share.name in homes.values() else wanted
            best = self._best(again, rule.model_copy(update={"most": rule.most or 1}))
            share.cited = [self._gist(part, rule.cues) for part in best]

    def _with_neighbours(
        self, sure: list[Strand], free: list[Strand], cues: list[Cue]
    ) -> list[Strand]:
        """With their other tellings, and the likely ones beside them in their source.

        A story that only touches on the matter is left whole, to be told elsewhere.
        """

        def is_mostly_so(part: Strand) -> bool:
            fitting = sum(any(has_cue(c, cue, self.language) for cue in cues) for c in part.chunks)
            return len(part.chunks) <= MOSTLY * fitting

        event_of = self.materials.event_of
        taken = {chunk.id: chunk for part in filter(is_mostly_so, sure) for chunk in part.chunks}
        before = {chunk.ties.follows for chunk in taken.values()}
        events = {event_of[name] for name in taken if name in event_of}

        def belongs(part: Strand) -> bool:
            first, last = part.chunks[0], part.chunks[-1]
            is_akin = self.materials.akin.get(first.id) in taken
            retells = (is_akin or event_of.get(first.id) in events) and len(part.chunks) <= MOSTLY
            is_beside = first.ties.follows in taken or last.id in before
            return first.id in taken or retells or (is_beside and is_mostly_so(part))

        return list(filter(belongs, free))

    def _is_a_row(self, part: Strand) -> bool:
        """It happened at a known hour, so a timeline without it would have a hole."""
        moment = part.chunks[0].moment
        is_timed = moment is not None and moment.hour is not None
        return is_timed and any(map(_is_timeline, self.rules.values()))

    def _explains(self, part: Strand) -> bool:
        """It has no time but that of its message, and a section of prose or advice asks for it."""
        first = part.chunks[0]
        if first.phrasing.form != "message" or first.dating.time_basis in {"stated", "relative"}:
            return False
        asking = (rule for rule in self.rules.values() if not _REFLECTIVE.isdisjoint(rule.cues))
        return any(self.selector.selects(rule, first) for rule in asking if not rule.cites)

    def _gist(self, part: Strand, cues: list[Cue]) -> Strand:
        """To be told again: the chunk that answers the cues, with only what that needs."""
        best = max(part.chunks, key=lambda chunk: self._fit(replace(part, chunks=[chunk]), cues))
        return self._only(best, part) if cues else part

    def _only(self, wanted: Chunk, part: Strand) -> Strand:
        needed = self.needs.of([wanted.id])
        chunks = [chunk for chunk in part.chunks if chunk.id in needed]
        return part if chunks == part.chunks else replace(part, chunks=chunks)

    def _summary(
        self, wanted: list[Strand], own: list[Strand], share: Share, parts: list[Strand]
    ) -> list[Strand]:
        """The best of each kind that it still lacks, or one kind would crowd out the rest."""
        rule = share.rule
        if rule.most and not rule.cues:
            return self._lead(wanted, rule.most) if len(wanted) >= SUMMED else []
        if not rule.most:
            return wanted
        kinds: dict[Cue, list[Cue]] = defaultdict(list)
        for cue in rule.cues:
            kinds[_KINDS.get(cue, cue)].append(cue)
        starts = {chunk.making.operands[0] for chunk in share.made if chunk.making.operands}
        chosen: dict[Strand, Strand] = {}  # by part, what is told of it
        recent = [part for part in parts if not self.timeline.is_a_precedent(part)]
        needs_opening = kinds.pop("onset", None) and not own
        if needs_opening and (opening := what_broke(recent, self.ranking, starts)):
            chosen[opening] = self._only(opening.chunks[0], opening)
        for kind, cues in kinds.items():
            is_told = any(self._fit(part, cues) >= SURE for part in own)
            if is_told:
                continue
            gists = {p: self._gist(p, cues) for p in wanted if p not in chosen}
            if kind == "recovery":
                cued = [] if starts else self._ends(gists)
            else:
                cued = [part for part, gist in gists.items() if self._fit(gist, cues) >= SURE]
            if best := max(cued, key=lambda part: self._merit(gists[part], cues), default=None):
                chosen[best] = gists[best]
        return list(chosen.values())[: max(rule.most - len(own), 0)]

    def _ends(self, gists: dict[Strand, Strand]) -> list[Strand]:
        """Those that say how long it lasted, or failing that, on what day it was over."""
        alone = {p: gist.chunks[0] for p, gist in gists.items() if len(gist.chunks) == 1}
        told = {p: chunk for p, chunk in alone.items() if chunk.phrasing.treatment == "statement"}
        lengths = [part for part, c in told.items() if says_how_long(c, self.language, SURE)]
        dated = (p for p, c in told.items() if c.is_dated and c.phrasing.form != "message")
        return lengths or [part for part in dated if self._fit(gists[part], ["recovery"]) >= SURE]

    def _lead(self, wanted: list[Strand], most: int) -> list[Strand]:
        """What the subject is, if a source says, and then its chief events in order of time."""
        subject = self.materials.identity.subject
        alone = [
            part
            for part in wanted
            if (first := part.chunks[0]).phrasing.treatment == "statement"
            and not first.caveats.doubt
            if names_its_subject(first, self.language) and words_in([part]) <= OPENING
        ]
        names = {subject.actor, subject.name, subject.name.lower()} - {None, ""}
        defining = [p for p in alone if subject.name and defines(p.chunks[0], self.materials)]
        opening = [p for p in defining if p.chunks[0].statement.startswith(subject.name)][:1]
        opening = opening or [p for p in defining if p.chunks[0].matter.subject in names][:1]
        events = (part for part in alone if part.chunks[0].type == "event")
        dated = [part for part in events if part.chunks[0].dating.time_basis == "stated"]
        dated.sort(key=lambda part: self.ranking.worth[part.chunks[0].id], reverse=True)
        chief = {_when(part).year: part for part in reversed(dated)}  # one of a year
        kept = [part for part in dated if part in chief.values()]
        if not opening:  # then how it began
            own = (part for part in kept if names & set(part.chunks[0].matter.topics))
            kept = sorted(own, key=lambda part: _when(part).first)[:1] + kept
        kept = list(dict.fromkeys(kept))[: min(most - len(opening), len(wanted) // SUMMED)]
        return opening + sorted(kept, key=lambda part: _when(part).first)

    def _merit(self, part: Strand, cues: list[Cue]) -> float:
        """It is plainly of its kind, about what the sources dwell on, and can stand alone."""
        first = part.chunks[0]
        awkward = (
            (first.phrasing.treatment != "statement")
            + (first.phrasing.form == "message")
            + (first.caveats.doubt not in {None, "contested"})
            + 2 * (words_in([part]) > OPENING)
            + 4 * bool(self.language.cue("negation").match(first.statement))  # "No data was lost"
            + sum(not self._fit(replace(part, chunks=[c]), cues) for c in part.chunks if cues)
        )
        # A count says whom it hit, where a sum says only what it cost.
        counts = "impact" in cues and any(not amount.unit for amount in first.phrasing.amounts)
        weight = importance(part.chunks, self.materials)
        mentions = max((self._mentions[topic] for topic in first.matter.topics), default=0)
        central = mentions / max(self._mentions.values(), default=1)
        return self._fit(part, cues) + central / 2 + weight / 30 + (counts - awkward) / 5

    def _fit(self, part: Strand, cues: list[Cue]) -> float:
        return max((strength(c, q, self.language) for c in part.chunks for q in cues), default=0)

    def _is_for_actions(self, name: str) -> bool:
        return "action" in self.rules[name].cues

    def _declared(self, chunk: Chunk) -> str:
        """The section that its source's heading or its own opening words put it in, if any."""
        names = (self._named.get(named_in(label, self._named)) for label in labels_of(chunk))
        name = next(filter(None, names), "")
        # Notes often go on from what is needed to the steps, under no new heading.
        if name and not (chunk.matter.instructs and "requirement" in self.rules[name].cues):
            return name
        cues: list[Cue] = []
        if is_action_item(chunk, self.language) or self._promises(chunk):
            cues = ["action"]
        elif chunk.matter.instructs:  # "Add 200 g of flour" is a step, and no ingredient
            own = ("requirement", "warning", "instruction") if self._named else ()
            cues = [cue for cue in own if has_cue(chunk, cue, self.language)]
        elif self._named and has_cue(chunk, "trouble", self.language):
            cues = ["trouble"]
        elif self._named and has_cue(chunk, "lesson", self.language, 1):
            cues = ["lesson"]  # "we should have…" sounds like a fault too
        asking = (n for n, r in self.rules.items() if not r.cites and set(cues) & set(r.cues))
        return next(asking, "")

    def _promises(self, chunk: Chunk) -> bool:
        """The writer, or someone else, "will" do it."""
        doer = chunk.matter.subject
        is_someone = doer in self.materials.actor or names_a_person(doer, self.language)
        undertakes = is_someone and pattern("undertakes", self.language).search(chunk.statement)
        promises = pattern("promise", self.language).match(chunk.statement)
        return bool(self._named and (undertakes or promises))

    def _best(self, parts: list[Strand], rule: SectionRule) -> list[Strand]:
        if rule.most is None:
            return parts
        if rule.pick == "last":
            return parts[-rule.most :]

        latest = max((_when(part).year for part in parts), default=0)

        def weight(part: Strand) -> tuple[tuple[bool, bool], float]:
            whole = part.weight + importance(part.chunks, self.materials)
            is_a_lead = rule.stage == "any"
            news = whole / 15 + self._newsworth(part.chunks[0], latest) if is_a_lead else 0
            return self._can_lead(part, rule), news + self._merit(part, rule.cues)

        return sorted(parts, key=weight, reverse=True)[: rule.most]

    def _newsworth(self, chunk: Chunk, year: int) -> float:
        """A lead says what has just happened, and to what: a toll cannot come before that."""
        dated = chunk.dating.time_basis in {"stated", "relative"} and chunk.type == "event"
        is_new = bool(dated and chunk.moment and chunk.moment.year >= year - 1)
        chief = {topic for topic, _ in self._mentions.most_common(CHIEF)}
        return is_new * len(chief.intersection(chunk.matter.topics)) / CHIEF

    @staticmethod
    def _can_lead(part: Strand, rule: SectionRule) -> tuple[bool, bool]:
        """A lead or a summary wants few words, in the narrator's voice."""
        if not (rule.stage or rule.cites):
            return True, True
        short = sum(count_words(chunk.statement) for chunk in part.chunks) <= OPENING
        return short, part.chunks[0].phrasing.treatment == "statement"

    def _with_openings(self, chosen: list[Strand], free: list[Strand]) -> list[Strand]:
        """A toll needs the storm that its group opened with, and a little that came between."""
        kept = set(chosen)
        for part in (p for p in chosen if p.chunks[0].dating.time_basis in {"inherited", None}):
            group = [other for other in free if other.origin == part.origin]
            run = group[: group.index(part)] if part.chunks[0].type == "event" else []
            size = sum(count_words(c.statement) for p in (*run, part) for c in p.chunks)
            first = [
                p for p in run[:1] if sum(count_words(c.statement) for c in p.chunks) <= OPENING
            ]
            kept.update(run if size <= OPENING else first)
        return [part for part in free if part in kept]

    def _shaped(self, parts: list[Strand], rule: SectionRule) -> list[Strand]:
        """Prose keeps its groups. An item or a row is one part, and a step one instruction."""
        if rule.most and rule.stage == "any" and parts and not rule.cites:  # a lead is one unit
            dated = sorted(parts, key=lambda part: part.chunks[0].dating.time_basis != "stated")
            return [replace(dated[0], chunks=[chunk for part in dated for chunk in part.chunks])]
        if rule.form == "prose":
            return rejoin(parts)
        if rule.form == "steps":
            return as_steps(parts, self.materials)
        weighed = [replace(p, weight=importance(p.chunks, self.materials)) for p in parts]
        return self.timeline.rows(weighed) if rule.form == "table" else weighed


def _when(part: Strand) -> Moment:
    return part.chunks[0].moment or Moment(0)


def _calls_it_empty(made: Chunk, rule: SectionRule) -> bool:
    return made.making.gap_reason == "empty_section" or (
        made.making.gap_reason == "for_author" and not rule.open
    )


def _is_timeline(rule: SectionRule) -> bool:
    return rule.form == "table" and rule.stage in {"timed", "dated"} and not rule.most
