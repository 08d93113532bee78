"""Share the chunks out among a structure's fixed sections."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from ..cartridge.settings import Cue, SectionRule, StructureSettings
from ..language.lexicon import language
from ..language.segment import count_words
from ..language.structuring import caption
from ..sources.materials import Chunk, Materials
from ..sources.selecting import Selector, clock_time, has_cue, is_action_item
from .strands import Strand, cut, importance, rejoin, with_rivals

LEFTOVERS = "other"
OPENING = 45  # words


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
        if not any(rule.rest for rule in rules.values()):
            title = caption("other", self.language) if rules else ""
            name = LEFTOVERS + "+" * (LEFTOVERS in rules) if rules else ""
            rules[name] = SectionRule(title=title, rest=True, form=settings.form)
        self.shares = {name: Share(name, rule) for name, rule in rules.items()}

    def share_out(self, strands: list[Strand]) -> list[Share]:
        shares = list(self.shares.values())
        rest = next(share for share in shares if share.rule.rest)
        for chunk in (c for strand in strands for c in strand.chunks if c.slot):
            self.shares[chunk.slot].made.append(chunk)
        parts = [p for s in strands if not s.chunks[0].slot for p in cut(s, self.materials)]
        if any(share.rule.form in {"list", "table"} for share in shares):
            parts = with_rivals(parts, self.materials)
        free = dict.fromkeys(parts)
        for share in (share for share in shares if share.rule.keeps):
            kinds = share.rule.keeps
            cued = [p for p in free if any(self._is_cued(p, cue) for cue in kinds)]
            # What has an hour is left for a timeline, and cited from there.
            share.own = [p for p in cued if not any(map(clock_time, p.chunks))][:1]
            free = {part: None for part in free if part not in share.own}
        asked = {cue for share in shares if not share.rule.cites for cue in share.rule.cues}
        claimed = {p: cue for p in parts if (cue := self._declared(p.chunks[0])) in asked}
        # A section that only cites chooses last, and keeps what no other section wants.
        for share in sorted(shares, key=lambda share: share.rule.cites):
            rule = share.rule
            wanted = [p for p in parts if any(self.selector.selects(rule, c) for c in p.chunks)]
            if not rule.cites:
                wanted = [p for p in wanted if p not in claimed or claimed[p] in rule.cues]
            chosen = self._best(wanted if rule.cites else [p for p in wanted if p in free], rule)
            if rule.most and not rule.cites:
                chosen = self._with_openings(chosen, list(free))
            if rule.cites:
                share.cited = [p for p in chosen if p not in free and p not in share.own]
            elif not chosen and rule.lacking != "omit":
                share.cited = self._best(wanted, rule.model_copy(update={"most": rule.most or 3}))
            taken = [part for part in chosen if part in free]
            share.own += taken
            for part in taken:
                del free[part]
        kept = {*free, *rest.own}
        rest.own = [part for part in parts if part in kept]
        for share in shares:
            share.own = self._shaped(share.own, share.rule)
        return shares

    def _declared(self, chunk: Chunk) -> Cue | None:
        """What its opening words say it is. No earlier section takes it for something else."""
        if is_action_item(chunk, self.language):
            return "action"
        symptom = has_cue(chunk, "trouble", self.language) and not chunk.instructs
        return "trouble" if symptom else None

    def _best(self, parts: list[Strand], rule: SectionRule) -> list[Strand]:
        if rule.most is None:
            return parts
        if rule.pick == "last":
            return parts[-rule.most :]

        def weight(part: Strand) -> tuple[tuple[bool, bool], float]:
            whole = part.weight if rule.stage == "any" else 0
            return self._can_lead(part, rule), whole + importance(part.chunks, self.materials)

        ranked = sorted(parts, key=weight, reverse=True)
        if rule.cites and rule.cues:  # the best of each kind, or one kind would crowd out the rest
            kinds = ([p for p in ranked if self._is_cued(p, cue)][:1] for cue in rule.cues)
            ranked = list(dict.fromkeys(part for best in kinds for part in best)) or ranked
        return ranked[: rule.most]

    def _is_cued(self, part: Strand, cue: Cue) -> bool:
        return any(has_cue(c, cue, self.language) and c.type != "gap" for c in part.chunks)

    @staticmethod
    def _can_lead(part: Strand, rule: SectionRule) -> tuple[bool, bool]:
        """A lead or a summary wants few words, in the narrator's voice."""
        if not (rule.stage or rule.cites):
            return True, True
        short = sum(count_words(chunk.statement) for chunk in part.chunks) <= OPENING
        return short, part.chunks[0].treatment == "statement"

    @staticmethod
    def _with_openings(chosen: list[Strand], free: list[Strand]) -> list[Strand]:
        """A toll needs the storm that its group opened with, and a little that came between."""
        kept = set(chosen)
        for part in (p for p in chosen if p.chunks[0].time_basis in {"inherited", None}):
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
        if rule.form == "prose":
            return rejoin(parts)
        if rule.form == "steps":
            return [step for part in parts for step in _steps(part)]
        weighed = [replace(p, weight=importance(p.chunks, self.materials)) for p in parts]
        return _rows(weighed) if rule.form == "table" else weighed


def _steps(part: Strand) -> list[Strand]:
    steps: list[list[Chunk]] = []
    for chunk in part.chunks:
        if not steps or (chunk.instructs and chunk.joiner is None):
            steps.append([])
        steps[-1].append(chunk)
    return [replace(part, chunks=step) for step in steps]


def _rows(parts: list[Strand]) -> list[Strand]:
    """Each at its own time. What happened in one minute shares a row."""
    rows: dict[object, list[Strand]] = defaultdict(list)
    for part in parts:
        hours = filter(None, map(clock_time, part.chunks))
        days = (c.moment for c in part.chunks if c.time_basis != "inherited")
        time = next(hours, None) or next(filter(None, days), None)
        rows[time.first if time and time.hour is not None else part].append(
            replace(part, time=time, in_row=True)
        )
    return [
        replace(row[0], chunks=[c for part in row for c in part.chunks]) for row in rows.values()
    ]
