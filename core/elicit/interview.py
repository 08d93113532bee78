"""Ask the operator, one step at a time. The state is a replay of the inquiry's replies."""

from itertools import combinations
from typing import Any

from ..cartridge.schema import CARTRIDGES, Cartridge, Record, Rule
from ..errors import CalamoError
from . import blends, comparison, drafts, pairs, steps
from .comparison import Change
from .inquiry import Column, Inquiry, InterviewReply, RuleOpinion, column_of, pair_key
from .profile import Profile, reworded
from .scheme import SamplePair, Scheme, Tension, Trait
from .steps import InterviewStep
from .synthesis import Synthesis

EDITED = "Edited by the operator."


class Interview:
    """`step` is the next question. `steps` adds those that may be answered out of turn.

    Attributes:
        agreements, current, resolved: As in `Synthesis`.
        moved: The values that the last choice between a pair made likelier, with their chance.
    """

    MAX_PAIRS = 12

    def __init__(self, scheme: Scheme, inquiry: Inquiry) -> None:
        self.scheme, self.inquiry = scheme, inquiry
        self.baseline: Cartridge[Any] | None = None
        if inquiry.baseline:
            self.baseline = CARTRIDGES[scheme.kind].model_validate(inquiry.baseline)
        self._replay()

    @property
    def step(self) -> InterviewStep | None:
        return self.steps[0] if self.steps else None

    @property
    def changes(self) -> dict[str, Change]:
        return self._synthesis.changes

    @property
    def columns(self) -> list[Column]:
        """As a table shows them: the baseline first."""
        return ([column_of(self.baseline)] if self.baseline else []) + self.inquiry.columns

    def answer(self, reply: InterviewReply) -> None:
        """Raises CalamoError, and changes nothing, if the reply does not fit its question."""
        self._apply(reply)
        self.inquiry.replies.append(reply)

    def hear(self, opinions: dict[str, RuleOpinion]) -> None:
        """Take in a model's review. What it flags is asked next, if those rules still stand."""
        for key, opinion in opinions.items():
            self.inquiry.opinions[key] = opinion.model_copy(update={"since": self._answered})
        self.steps = self._next()

    def back(self) -> bool:
        if not self.inquiry.replies:
            return False
        self.inquiry.replies.pop()
        self._replay()
        return True

    def save(self) -> None:
        """In the user's own folder, from which any interface resumes it."""
        drafts.save(self.inquiry)

    def discard(self) -> None:
        drafts.discard(self.inquiry)

    def parts(self) -> list[Inquiry]:
        """One new inquiry for each group of texts, if the operator chose separate cartridges."""
        if self._seen.get("split") != "separate":
            return []
        found = []
        for n, group in enumerate(comparison.groups(self.scheme, self.inquiry.columns), 1):
            part = self.inquiry.model_copy(update={"columns": group, "replies": []}, deep=True)
            part.identity.id += f"-{n}"
            part.identity.name += f" {n}"
            found.append(part)
        return found

    def _replay(self) -> None:
        self._synthesis = synthesis = Synthesis(self.scheme, self.inquiry, self.baseline)
        self.agreements, self.current = synthesis.agreements, synthesis.current
        self.resolved = synthesis.resolved
        self.profile = Profile(self.scheme, confirmed=dict(self.current))
        self.chosen: list[tuple[SamplePair, str]] = []
        self.moved: dict[str, tuple[str, float]] = {}
        self.is_confirmed = False
        self._answered = 0
        self._seen: dict[str, str] = {}
        self._asked: set[str] = set()
        self._synthesis.propose(self.profile)
        self.steps = self._next()
        replies = self.inquiry.replies
        for count, reply in enumerate(replies):
            if reply.question not in {step.id for step in self.steps}:
                del replies[count:]  # the scheme has changed since: ask again from here
                break
            self._apply(reply)
        if self.inquiry.opinions:  # those heard after a reply since taken back count from here
            self.hear({k: o for k, o in self.inquiry.opinions.items() if o.since > len(replies)})

    # What is asked

    def _next(self) -> list[InterviewStep]:
        if self.is_confirmed or self._seen.get("split") == "separate":
            return []
        return self._comparing() or [self._pair() or self._trait() or self._coherence()]

    def _comparing(self) -> list[InterviewStep]:
        columns, mode, seen = self.inquiry.columns, self.inquiry.mode, self._seen
        if columns and mode != "fusion" and "evidence" not in seen:
            return [steps.evidence()]
        if "table" in seen or len(self.columns) < 2:
            return []
        if mode == "creation" and comparison.too_different(self.scheme, columns):
            groups = comparison.groups(self.scheme, columns)
            return [steps.split([[column.name for column in group] for group in groups])]
        waiting = [axis for axis in self._synthesis.disputed if axis not in self.resolved]
        others = [a for a, c in self.agreements.items() if c != "convergent" and a not in waiting]
        choices = [
            steps.resolve(self.scheme, a, comparison.versions(columns, a)) for a in waiting + others
        ]
        return choices if waiting else [steps.table(), *choices]

    def _pair(self) -> InterviewStep | None:
        if self.inquiry.mode != "creation" or "pairs" in self._seen:
            return None
        used = {pair.id for pair, _ in self.chosen}
        unused = (pair for pair in self.scheme.pairs if pair.id not in used)
        wanted = set(self.profile.open) | self._asked
        # One pair for each open axis: with more, asking outright would be quicker.
        worthwhile = len(used) < min(self.MAX_PAIRS, len(wanted)) and len(wanted) > 2
        if worthwhile and (pair := pairs.most_telling(unused, self._beliefs(), wanted)):
            return steps.pair(pair)
        self._seen["pairs"] = "done"
        return None

    def _beliefs(self) -> pairs.Beliefs:
        known = {a: t.value for a, t in self.profile.proposed.items() if a not in self._asked}
        return pairs.believe(self.scheme, known, self.chosen)

    def _trait(self) -> InterviewStep | None:
        profile = self.profile
        waiting = [*profile.proposed, *profile.open]
        if not waiting:
            return None
        axis = waiting[0] if self.baseline else min(waiting, key=list(self.scheme.axes).index)
        if trait := profile.proposed.get(axis):
            return steps.confirm(self.scheme, axis, trait, trait.rules[0], self.current.get(axis))
        return steps.ask(self.scheme, axis)

    def _coherence(self) -> InterviewStep:
        traits = self.profile.confirmed
        for tension in self.scheme.tensions:
            if self._pulls(tension) and f"tension {tension.id}" not in self._seen:
                return steps.tension(self.scheme, tension, traits)
        for a, b in combinations(sorted(traits), 2) if self.inquiry.opinions else ():
            opinion = self.inquiry.opinions.get(pair_key(traits, a, b))
            heard = opinion and opinion.flagged and opinion.since <= self._answered
            if opinion and heard and f"tension {a}-{b}" not in self._seen:
                return steps.flagged(self.scheme, (a, b), traits, opinion.model)
        return steps.summary(self.scheme, self.profile.in_words(), bool(traits))

    def _pulls(self, tension: Tension) -> bool:
        """A refinement rechecks only the axes it changed."""
        return tension.holds(self.profile.confirmed) and not tension.holds(self.current)

    # What an answer does

    def _apply(self, reply: InterviewReply) -> None:
        step = next((step for step in self.steps if step.id == reply.question), None)
        if step is None or reply.option not in {option.id for option in step.options}:
            raise CalamoError(f"{reply.option!r} answers no open question.")
        if reply.option in step.needs and not reply.note.strip():
            raise CalamoError(f"This answer needs a few words. {step.needs[reply.option]}")
        if reply.weight and reply.weight not in self.scheme.weights:
            raise CalamoError(f"Choose one of: {', '.join(self.scheme.weights)}.")
        self.moved = {}
        getattr(self, f"_on_{step.stage}", self._on_seen)(step, reply)
        self._answered += 1
        self.steps = self._next()

    def _record(
        self, action: Any, reply: InterviewReply, trait: Trait | None = None, **fields: Any
    ) -> None:
        if trait:
            fields = {"origin": trait.origin, "evidence": trait.evidence} | fields
        self.profile.records.append(
            Record(action=action, date=reply.date, channel=reply.channel, **fields)
        )

    def _on_seen(self, step: InterviewStep, reply: InterviewReply) -> None:
        self._seen[step.id] = reply.option

    def _on_split(self, step: InterviewStep, reply: InterviewReply) -> None:
        self._seen |= {"split": reply.option, "table": "go"}
        for axis, agreement in self.agreements.items():
            if agreement != "convergent":
                self._synthesis.resolve(axis, None, "leave")
        self._record("rejected", reply, rules=list(self.resolved), reason=step.prompt)
        self._synthesis.propose(self.profile)

    def _on_resolve(self, step: InterviewStep, reply: InterviewReply) -> None:
        trait = step.offers.get(reply.option)
        versions = comparison.versions(self.inquiry.columns, step.axis)
        if reply.option == "alternate":
            trait = blends.alternate(self.scheme.wording.alternate, versions, reply.note.strip())
        self._synthesis.resolve(step.axis, trait, reply.option)
        action = "fused" if self.inquiry.mode == "fusion" else "resolved"
        among = "; ".join(f"{version.name} ({version.origin})" for version in versions)
        reason = f"{step.label(reply.option)}. {reply.note}".strip()
        self._record(action, reply, rules=[step.axis], evidence=among, reason=reason)
        self._synthesis.propose(self.profile)

    def _on_pair(self, step: InterviewStep, reply: InterviewReply) -> None:
        if reply.option == "enough" or step.pair is None:
            self._seen["pairs"] = "done"
            return
        self._asked |= set(self.profile.open)
        before = self._beliefs()
        self.chosen.append((step.pair, reply.option))
        for axis, belief in self._beliefs().items():
            if axis not in self._asked:
                continue
            gainer, gain = pairs.leading({v: p - before[axis][v] for v, p in belief.items()})
            if gain > 0.05:
                self.moved[axis] = gainer, belief[gainer]
            self.profile.proposed.pop(axis, None)
            if value := pairs.settled(belief):
                evidence = f"Your choices point here, at {belief[value]:.0%}."
                found = {"origin": "diagnostic pairs", "evidence": evidence}
                self.profile.proposed[axis] = (
                    self.scheme.axes[axis].trait(value).model_copy(update=found)
                )

    def _on_trait(self, step: InterviewStep, reply: InterviewReply) -> None:
        profile, axis = self.profile, step.axis
        trait = profile.proposed[axis]
        rule, *waiting = trait.rules
        if reply.option in {"confirm", "edit"}:
            words = reply.note if reply.option == "edit" else rule.rule
            tested = any(test.rule_reference == rule.id for test in trait.tests)
            self.profile.accept(axis, trait, reworded(rule, words, reply.weight, tested))
            reason = EDITED if reply.option == "edit" else ""
            self._record("confirmed", reply, trait, rules=[rule.id], reason=reason)
        elif reply.option == "reject":
            evidence = f"{trait.name}: {rule.rule} {trait.evidence}".strip()
            self._record(
                "rejected", reply, trait, rules=[rule.id], evidence=evidence, reason=reply.note
            )
        profile.proposed[axis] = trait.model_copy(update={"rules": waiting})
        if not waiting or reply.option == "not_applicable":
            del profile.proposed[axis]
            self._close(axis, reply)

    def _close(self, axis: str, reply: InterviewReply) -> None:
        """An axis whose proposal was rejected stays open, and is asked about."""
        if reply.option == "not_applicable":
            self.profile.confirmed.pop(axis, None)
            self.profile.closed[axis] = "not_applicable"
        elif reply.option == "skip":
            self.profile.closed.setdefault(axis, "skipped")

    def _on_ask(self, step: InterviewStep, reply: InterviewReply) -> None:
        trait, axis = step.offers.get(reply.option), step.axis
        if reply.option == "own":
            draft = Rule.model_construct(id=f"{axis}.1", rule="")
            rule = reworded(draft, reply.note, reply.weight or self.scheme.weights[0], False)
            trait = Trait(value="own", name=rule.rule.rstrip("."), rules=[rule])
        if trait is None:
            self._close(axis, reply)
            return
        trait = trait.model_copy(update={"origin": "interview"})
        first, *waiting = trait.rules
        self.profile.accept(axis, trait, first)
        self._record("confirmed", reply, trait, rules=[first.id])
        if waiting:
            self.profile.proposed[axis] = trait.model_copy(update={"rules": waiting})

    def _on_tension(self, step: InterviewStep, reply: InterviewReply) -> None:
        if reply.option != "keep":
            self._reopen(reply.option, reply, step.evidence[0])
            return
        self._on_seen(step, reply)
        reason = f"Kept on purpose. {reply.note}".strip()
        self._record("confirmed", reply, origin=step.id, evidence=step.evidence[0], reason=reason)

    def _on_summary(self, step: InterviewStep, reply: InterviewReply) -> None:
        self.is_confirmed = reply.option == "confirm"
        if not self.is_confirmed:
            self._reopen(reply.option, reply, "Revised on reading the whole profile.")

    def _reopen(self, axis: str, reply: InterviewReply, reason: str) -> None:
        self.profile.closed.pop(axis, None)
        self._seen = {k: v for k, v in self._seen.items() if axis not in k}
        if trait := self.profile.confirmed.pop(axis, None):
            rules = [rule.id for rule in trait.rules]
            self._record("rejected", reply, trait, rules=rules, evidence=trait.name, reason=reason)
