"""Share the chunks out among a structure's fixed sections."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...cartridge.settings import Cue, SectionRule, StructureSettings
from ...language.lexicon import language
from ...language.meanings import SURE
from ...language.moment import Moment, from_edtf
from ...language.segment import count_words
from ...language.structure_words import caption, pattern
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.computed import minutes_between
from ...sources.sections.cues import has_cue, is_action_item, strength
from ...sources.sections.selector import Selector, clock_time
from ...sources.sections.slots import labels_of, named_in, names_of
from ..importance import Ranking
from ..needs import names_its_subject
from .onset import what_broke
from .procedure import as_steps
from .strands import Strand, cut, defines, importance, rejoin, with_rivals, words_in

LEFTOVERS = "other"
OPENING = 45  # words
CENTRAL = 0.5
SUMMED = 5  # parts for each that a lead tells again
A_DAY = 24 * 60  # minutes
CHIEF = 3  # topics
CITED = 2  # by a section whose matter has its home elsewhere
# A summary tells one of each kind, whichever of these cues it has.
_KINDS: dict[Cue, Cue] = {"fault": "cause"}
_OPENINGS = {"overview", "onset"}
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
        ends = (materials.chunk.get(name) for c in told for name in c.making.operands[1::2])
        self._end = next(filter(None, map(clock_time, filter(None, ends))), None)
        self._named = {title: name for name, rule in rules.items() for title in names_of(rule)}

    def share_out(self, strands: list[Strand]) -> list[Share]:
        shares = {name: Share(name, rule) for name, rule in self.rules.items()}
        for chunk in (c for strand in strands for c in strand.chunks if c.making.slot):
            shares[chunk.making.slot].made.append(chunk)
        parts = [p for s in strands if not s.chunks[0].making.slot for p in cut(s, self.materials)]
        if any(rule.form in {"list", "table"} for rule in self.rules.values()):
            parts = with_rivals(parts, self.materials)
        declared = ((part, self._declared(chunk)) for part in parts for chunk in self._heads(part))
        homes = {part: name for part, name in reversed(list(declared)) if name}
        for name, rule in self.rules.items():
            cued = (p for p in parts if any(self._is_cued(p, cue) for cue in rule.keeps))
            # What has an hour is left for a timeline, and cited from there.
            kept = [p for p in cued if p not in homes and not any(map(clock_time, p.chunks))]
            if kept and name not in homes.values() and "onset" not in rule.cues:
                homes[max(kept, key=lambda part: self._merit(part, rule.keeps))] = name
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
        if rule.cites:
            # What is yet to be done is no part of what happened.
            wanted = [p for p in wanted if p not in homes or not self._is_for_actions(homes[p])]
            own = [part for part in parts if homes.get(part) == share.name]
            share.cited = self._summary([p for p in wanted if p not in own], own, share, parts)
            for part in share.cited if rule.cues else ():
                homes.setdefault(part, share.name)
            share.cited = [part for part in share.cited if homes.get(part) != share.name]
            return
        free = [part for part in wanted if part not in homes]
        if _is_timeline(rule):
            sent = (p for p in parts if p not in homes and _sent(p.chunks[0]))
            rows = dict.fromkeys([*(p for p in free if self._opens_at_its_time(p, rule)), *sent])
            free = [p for p in rows if not (self._explains(p) or self._looks_back(p))]
        timed = [p for p in free if "impact" in rule.cues and self._is_a_row(p)]
        free = [part for part in free if part not in timed]
        chosen = self._best(free, rule)
        if rule.most:
            chosen = self._with_openings(chosen, [part for part in parts if part not in homes])
        homes |= dict.fromkeys(chosen, share.name)
        if rule.lacking != "omit" and share.name not in homes.values():
            share.cited = self._best(wanted, rule.model_copy(update={"most": rule.most or CITED}))
        elif tolls := [part for part in timed if self._fit(part, rule.cues) >= SURE]:
            share.cited = self._best(tolls, rule.model_copy(update={"most": 1}))
        elif rule.form == "prose" and rule.cues and not rule.most:
            # What it chiefly asks for may be in a row of a table, where it is easily missed.
            best = self._best(wanted, rule.model_copy(update={"most": 1}))
            share.cited = [part for part in best if self.rules[homes[part]].form == "table"]

    def _opens_at_its_time(self, part: Strand, rule: SectionRule) -> bool:
        """A month in a later sentence must not head a row: "… and is off until May"."""
        is_dated = any(self.selector.selects(rule, chunk) for chunk in self._heads(part))
        return is_dated or any(c.is_dated and c.moment and c.moment.day for c in part.chunks)

    def _is_a_row(self, part: Strand) -> bool:
        """It happened at a known hour, so a timeline without it would have a hole."""
        moment = part.chunks[0].moment
        is_timed = moment is not None and moment.hour is not None
        return is_timed and any(map(_is_timeline, self.rules.values()))

    def _explains(self, part: Strand) -> bool:
        """Its only date is when it was said, and a section of prose or advice asks for it."""
        own = (c.moment for c in part.chunks if c.dating.time_basis in {"stated", "relative"})
        if any(moment and moment.day for moment in own):  # "since June" is no entry of a timeline
            return False
        if part.chunks[0].phrasing.form != "message" and clock_time(part.chunks[0]):
            return False
        asking = (rule for rule in self.rules.values() if not _REFLECTIVE.isdisjoint(rule.cues))
        return any(self.selector.selects(r, part.chunks[0]) for r in asking if not r.cites)

    def _looks_back(self, part: Strand) -> bool:
        """It was sent over a day after all had ended, so its hour is not that of what it tells."""
        first = part.chunks[0]
        if not (self._end and (sent := _sent(first))) or first.dating.time_basis == "stated":
            return False
        return minutes_between(self._end, sent) > A_DAY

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
        is_timed = bool(starts)
        chosen: list[Strand] = []
        if "onset" in kinds and not own:
            chosen += filter(None, [what_broke(parts, self.materials, starts)])
            kinds = {kind: cues for kind, cues in kinds.items() if kind not in _OPENINGS}
        for kind, cues in kinds.items():
            cued = [p for p in wanted if p not in chosen and any(self._is_cued(p, c) for c in cues)]
            if kind == "recovery":  # it only says how long, and something else may have ended
                cued = [p for p in cued if not is_timed and self._central(p) >= CENTRAL]
                cued = [p for p in cued if p.chunks[0].phrasing.form != "message"]
            if kind == "onset" and any(self._is_cued(p, "overview") for p in own + chosen):
                cued = [part for part in cued if self._fit(part, cues) >= SURE]
            is_told = any(self._is_cued(part, cue) for part in own for cue in cues)
            if len(own) > 1:  # a source's own summary, which can lack only a toll
                is_told |= kind != "impact"
            if not (is_told and (kind in rule.keeps or len(own) > 1)):
                chosen += sorted(cued, key=lambda part: self._merit(part, cues))[-1:]
        brief = chosen[:1] + [part for part in chosen[1:] if words_in([part]) <= OPENING]
        return (brief if len(own + brief) > 1 else chosen)[: max(rule.most - len(own), 0)]

    def _lead(self, wanted: list[Strand], most: int) -> list[Strand]:
        """What the subject is, if a source says, and then its chief events in order of time."""
        ranking, subject = Ranking(self.materials), self.materials.identity.subject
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
        dated.sort(key=lambda part: ranking.worth[part.chunks[0].id], reverse=True)
        chief = {_when(part).year: part for part in reversed(dated)}  # one of a year
        kept = [part for part in dated if part in chief.values()]
        if not opening:  # then how it began
            own = (part for part in kept if names & set(part.chunks[0].matter.topics))
            kept = sorted(own, key=lambda part: _when(part).first)[:1] + kept
        kept = list(dict.fromkeys(kept))[: min(most - len(opening), len(wanted) // SUMMED)]
        return opening + sorted(kept, key=lambda part: _when(part).first)

    def _central(self, part: Strand) -> float:
        """From 0 to 1: how much the sources dwell on what it mentions."""
        mentions = max((self._mentions[topic] for topic in part.chunks[0].matter.topics), default=0)
        return mentions / max(self._mentions.values(), default=1)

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
        return (
            self._fit(part, cues) + self._central(part) / 2 + weight / 30 + (counts - awkward) / 5
        )

    def _fit(self, part: Strand, cues: list[Cue]) -> float:
        return max((strength(c, q, self.language) for c in part.chunks for q in cues), default=0)

    def _is_for_actions(self, name: str) -> bool:
        return "action" in self.rules[name].cues

    def _declared(self, chunk: Chunk) -> str:
        """The section that its source's heading or its own opening words put it in, if any."""
        names = (self._named.get(named_in(label, self._named)) for label in labels_of(chunk))
        name = next(filter(None, names), "")
        if name and "response" in self.rules[name].cues and self._is_a_toll(chunk):
            return ""  # an account of the recovery often ends with what it all cost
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
        asking = (n for n, r in self.rules.items() if not r.cites and set(cues) & set(r.cues))
        return next(asking, "")

    def _is_a_toll(self, chunk: Chunk) -> bool:
        is_asked = any("impact" in rule.cues and not rule.cites for rule in self.rules.values())
        return is_asked and has_cue(chunk, "impact", self.language, SURE)

    def _promises(self, chunk: Chunk) -> bool:
        """Someone "will" do it, or it gives a date that was still to come when it was written."""
        if self._named and pattern("promise", self.language).match(chunk.statement):
            return True
        doer = self.materials.actor.get(chunk.matter.subject)
        if self._named and doer and pattern("undertakes", self.language).search(chunk.statement):
            return True
        written = from_edtf(chunk.dating.reported) if chunk.dating.reported else None
        ahead = written and chunk.moment and chunk.moment.first > written.last
        return bool(ahead) and has_cue(chunk, "action", self.language)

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

    def _is_cued(self, part: Strand, cue: Cue) -> bool:
        return any(has_cue(c, cue, self.language) and c.type != "gap" for c in part.chunks)

    @staticmethod
    def _can_lead(part: Strand, rule: SectionRule) -> tuple[bool, bool]:
        """A lead or a summary wants few words, in the narrator's voice."""
        if not (rule.stage or rule.cites):
            return True, True
        short = sum(count_words(chunk.statement) for chunk in part.chunks) <= OPENING
        return short, part.chunks[0].phrasing.treatment == "statement"

    def _with_openings(self, chosen: list[Strand], free: list[Strand]) -> list[Strand]:
        """A toll needs the storm that its group opened with, and a little that came between."""
        kept, before = set(chosen), list[Strand]()
        for part in (p for p in chosen if p.chunks[0].dating.time_basis in {"inherited", None}):
            group = [other for other in free if other.origin == part.origin]
            run = group[: group.index(part)] if part.chunks[0].type == "event" else []
            size = sum(count_words(c.statement) for p in (*run, part) for c in p.chunks)
            first = [
                p for p in run[:1] if sum(count_words(c.statement) for c in p.chunks) <= OPENING
            ]
            kept.update(run if size <= OPENING else first)
            if not run and part.chunks[0].type == "event":
                before += self._dated_before(part, free)
        return list(dict.fromkeys([*before, *(part for part in free if part in kept)]))

    def _dated_before(self, part: Strand, free: list[Strand]) -> list[Strand]:
        """A dispute stands in a group of its own, away from the event that its source led with."""
        chunk = part.chunks[0]
        while chunk.ties.follows in self.materials.chunk and chunk.dating.time_basis != "stated":
            chunk = self.materials.chunk[chunk.ties.follows]
        found = [other for other in free if other.chunks[0].id == chunk.id and other is not part]
        return found if chunk.dating.time_basis == "stated" and words_in(found) <= OPENING else []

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
        return _rows(weighed) if rule.form == "table" else weighed


def _when(part: Strand) -> Moment:
    return part.chunks[0].moment or Moment(0)


def _calls_it_empty(made: Chunk, rule: SectionRule) -> bool:
    return made.making.gap_reason == "empty_section" or (
        made.making.gap_reason == "for_author" and not rule.open
    )


def _is_timeline(rule: SectionRule) -> bool:
    return rule.form == "table" and rule.stage in {"timed", "dated"} and not rule.most


def _sent(chunk: Chunk) -> Moment | None:
    """The hour of the message that it is in."""
    sent = (
        from_edtf(chunk.dating.reported)
        if chunk.dating.reported and chunk.phrasing.form == "message"
        else None
    )
    return sent if sent and sent.hour is not None else None


def _rows(parts: list[Strand]) -> list[Strand]:
    """Each at its own time. What happened in one minute, or in one episode, shares a row."""
    rows: dict[object, list[Strand]] = defaultdict(list)
    for part in parts:
        hours = filter(None, map(clock_time, part.chunks))
        days = (c.moment for c in part.chunks if c.dating.time_basis != "inherited")
        stamp = (
            _sent(part.chunks[0]) if part.chunks[0].dating.time_basis in {None, "stamp"} else None
        )
        time = next(hours, None) or stamp or next(filter(None, days), None)
        rows[time.first if time and time.hour is not None else (part.origin, time)].append(
            replace(part, time=time, in_row=True)
        )
    return [
        replace(row[0], chunks=[c for part in row for c in part.chunks]) for row in rows.values()
    ]
