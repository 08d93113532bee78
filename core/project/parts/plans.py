"""A project's plan: made from its materials, cut to its scope, and edited by the operator."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from typing import Literal

from ...cartridge.schema import StructureCartridge, StyleCartridge
from ...compose.authored import rehome
from ...compose.realiser import realise
from ...errors import CalamoError
from ...files import short_digest
from ...plan.changes.chapters import crossings, has_chapters
from ...plan.changes.draft import PlanDraft
from ...plan.changes.editor import Editor
from ...plan.changes.edits import Pin, PlanEdit
from ...plan.changes.omissions import trimmed
from ...plan.changes.precedent import Precedent, grafted, mark
from ...plan.changes.replay import Stray, chunks_named, replay
from ...plan.changes.selection import NO_ROOM
from ...plan.extent.scope import Scope
from ...plan.measures.validation import validate
from ...plan.model import Plan
from ...plan.planner import make_plan
from ...sources.anchors import quoted
from ...sources.materials import Materials
from ...text import Text
from ..storage.baseline import keep_baseline
from ..storage.history import EDITS, History, Step
from ..storage.product import PLAN
from ..storage.revisions import RevisionsFile
from ..storage.store import Inputs, Stored
from .cartridges import Cartridges
from .supply import Supply

PRECEDENT = "earlier-plan.json"
CARRIED = "as of "
LAPSE = "note lapsed plan edits"
# What regroups passages. Of a change to any but the structure, the operator is told at once.
_RESHAPING = {"structure", "edits", "sources", "corrections", "cartridge", "advice", "calamo"}
SHOWN = 8


class Planning:
    """A change is on disk when its method returns. Validation waits until `plan` is asked for."""

    def __init__(self, supply: Supply, cartridges: Cartridges) -> None:
        self.supply, self.files, self.store = supply, supply.files, supply.store
        self._cartridges, self.history = cartridges, History(self.store.path(EDITS))
        supply.around_change = self._regrouping
        self._editor: tuple[Inputs, Editor] | None = None
        self._replayed: str | None = None  # the version of the history that the editor has
        self._lapses: list[str] = []
        self._plan: tuple[Inputs, Plan] | None = None

    @property
    def scope(self) -> Scope:
        return self.files.config.scope or Scope()

    def _shapes(self) -> tuple[StructureCartridge, StyleCartridge]:
        return self._cartridges.read(StructureCartridge), self._cartridges.read(StyleCartridge)

    def inputs(self) -> Inputs:
        self.history.refresh()
        structure, style = self._shapes()
        title = self.files.config.title if self.scope.words else ""  # it counts towards the length
        kept = {"precedent": "kept"} if self.store.path(PRECEDENT).exists() else {}
        return (
            self.supply.inputs()
            | kept
            | {
                "structure": structure.digest,
                "style": style.digest,
                "scope": short_digest(self.scope.model_dump_json(), title),
                "edits": self.history.version,
            }
        )

    def editor(self) -> Editor:
        """Up to date with everything on disk."""
        basis = self.inputs() | {"edits": ""}
        if self._editor is None or self._editor[0] != basis:
            materials = self.supply.materials()
            self.history.refresh()  # reading the sources may have upgraded the project
            self._editor, self._replayed = (basis, self._editor_of(materials)), None
        if self._replayed != self.history.version:
            stray = self._editor[1].restore(self.history.edits)
            self._lapses = list(map(self._lapsed, stray))
            if self._replayed is None:
                self.store.notices += self._lapses
            self._replayed = self.history.version
        return self._editor[1]

    def _editor_of(self, materials: Materials) -> Editor:
        structure, style = self._shapes()
        title, precedent = self.files.config.title, self._precedent()

        def measure(plan: Plan) -> int:
            return realise(plan, materials, style.settings, structure.settings, title).words

        base, heirs = self._base(materials, precedent), self.supply.heirs()
        return Editor(base, materials, self.scope, measure, heirs, precedent)

    def trial(self, materials: Materials) -> Plan:
        """The plan that these materials would give. Nothing is kept."""
        editor = self._editor_of(materials)
        editor.restore(self.history.edits)
        return editor.plan()

    def _precedent(self) -> Precedent | None:
        """As much of it as still holds: it is of one structure, one scope and one style."""
        stored, now = self.store.load(PRECEDENT, Precedent), self.inputs()
        if stored is None or stored.inputs.get("structure") != now["structure"]:
            return None
        if stored.inputs.get("length") != self.scope.model_dump_json():
            stored.value.told, stored.value.untold, stored.value.breaks = [], [], {}
        if stored.inputs.get("style") != now["style"]:
            stored.value.breaks = {}
        return stored.value

    def _base(self, materials: Materials, precedent: Precedent | None) -> Plan:
        structure, style = self._shapes()
        fresh = make_plan(materials, structure.settings)
        if precedent is None:
            return fresh
        kept = grafted(fresh, precedent, materials)
        return kept if validate(kept.model_copy(), materials, structure, style).compliant else fresh

    def _set_precedent(self, materials: Materials, text: Text) -> None:
        """`text` was written from these materials, which are about to change."""
        stored, shapes = self.store.load(PLAN, Plan), self._shapes()
        if not (stored and stored.inputs.get("structure") == shapes[0].digest):
            return
        plan, base = stored.value, self._base(materials, self._precedent())
        units = base.in_order
        opens = {unit: told[0].opens for unit, told in text.by_unit().items()}
        same_scope = stored.inputs.get("scope") == self.inputs()["scope"]
        precedent = Precedent(
            units=units,
            parts={unit: part.id for part in base.containers for unit in part.units},
            marks={name: mark(materials.chunk[name]) for unit in units for name in unit.chunks},
            told=[name for unit in plan.units for name in unit.chunks if same_scope],
            untold=[left.chunk for left in plan.left_out if left.reason == NO_ROOM],
            breaks={b.id: (a.id, opens[b.id]) for a, b in pairwise(plan.in_order) if b.id in opens},
        )
        self.store.save(
            PRECEDENT, precedent, stored.inputs | {"length": self.scope.model_dump_json()}
        )

    def afresh(self) -> None:
        """Plan from the sources as they now are, as if no text had been written."""
        if not (path := self.store.path(PRECEDENT)).exists():
            raise CalamoError("The plan is already made afresh from the sources.")
        with self.store.atomic() as transaction:
            self.files.record("plan afresh")
            transaction.once_done.append(partial(path.unlink, missing_ok=True))

    def _lapsed(self, stray: Stray) -> str:
        edit, about = stray.edit, [self.supply.words(name) for name in stray.chunks[:SHOWN]]
        about += [f"{len(stray.chunks) - SHOWN} more"] if len(stray.chunks) > SHOWN else []
        about += [f"“{title}”"] if (title := getattr(edit, "title", None)) else []
        return (
            f"A change to the plan no longer applies ({edit.do}: {', '.join(about) or 'a part'}). "
            "It is kept, and applies again if that returns."
        )

    @contextmanager
    def _regrouping(self, earlier: Stored[Materials] | None, inputs: Inputs) -> Iterator[None]:
        """Around a change of materials: journal the edits that lapse, and each passage that goes
        to another chapter. An edition's own journal may be handed over, so the project's has them.
        """
        self.history.refresh()
        changes = self.history.edits
        before = self._plan_of(earlier) if earlier and has_chapters(changes) else None
        text = keep_baseline(self.store, earlier, inputs) if earlier else None
        if earlier and text:
            self._set_precedent(earlier.value, text)
        yield
        if text and self.scope.is_set and self.supply.materials().compliant:
            self._keep_edited(text)
        if not (changes and self.supply.materials().compliant):
            return
        self.editor()
        journal = self.files.main.journal
        known = [e.details.get("edits") for e in journal.entries(LAPSE)] if self._lapses else []
        if self._lapses and self._lapses not in known:
            journal.record(LAPSE, edits=self._lapses)
        if earlier and before:
            self._announce(before, earlier.value)

    def _keep_edited(self, text: Text) -> None:
        """New facts must not crowd the author's own paragraphs out of the scope."""
        own = RevisionsFile(self.store).value.own
        edited = (own[unit] for unit in text.by_unit() if unit in own)
        told = {name for sentence in text.sentences for name in sentence.chunks}
        names = [name for paragraph in edited for name in paragraph.chunks]
        draft = self.editor().draft
        names = [n for n in names if n in draft.home and n not in draft.dropped and n in told]
        if not {left.chunk for left in self.editor().plan().left_out}.isdisjoint(names):
            self.edit(Pin(chunks=names))

    def own_words(self, plan: Plan) -> dict[str, str]:
        """By unit, what the author has written in its place. It is empty for one that they cut."""
        revisions = RevisionsFile(self.store).value
        rehome(revisions, plan, self.supply.materials(), tells=lambda words: [])
        return {unit: own.text for unit, own in revisions.own.items()}

    def _announce(self, before: Plan, materials: Materials) -> None:
        changes = self.history.edits
        after = (trimmed(self.editor().draft, {}), self.supply.materials())
        moves = [
            f"{quoted(move.chunk.statement)} has moved from “{move.was}” to “{move.now}”."
            for move in crossings((before, materials), after, changes)
        ]
        if moves:
            self.files.main.journal.record("move passages", moves=moves)
            self.store.notices += moves[:SHOWN]
        if more := moves[SHOWN:]:
            self.store.notices.append(f"So have {len(more)} more: `calamo journal` lists them.")

    def _plan_of(self, earlier: Stored[Materials]) -> Plan | None:
        """As the operator last saw it."""
        materials = earlier.value
        stored = self.store.load(PLAN, Plan)
        if (
            stored
            and (earlier.inputs | {"edits": self.history.version}).items() <= stored.inputs.items()
        ):
            return stored.value
        if not materials.compliant:
            return None
        heirs = {old: now for old, now in self.supply.heirs().items() if old not in materials.chunk}
        draft = PlanDraft(self._base(materials, self._precedent()), materials)
        replay(self.history.edits, draft, heirs)
        return trimmed(draft, {})

    def plan(self) -> Plan:
        inputs = self.inputs()
        if self._plan is None or self._plan[0] != inputs:
            self._plan = (inputs, self._stored(inputs) or self._made())
        return self._plan[1]

    def _stored(self, inputs: Inputs) -> Plan | None:
        """Spares a command that only reads from planning a whole book again."""
        store = self.store
        if self._editor or store.inputs(PLAN) != inputs:
            return None
        stored, known = store.load(PLAN, Plan), self.supply.materials().chunk
        plan = stored.value if stored else None
        return plan if plan and all(c in known for u in plan.units for c in u.chunks) else None

    def _made(self) -> Plan:
        editor = self.editor()
        plan = validate(editor.plan(), editor.materials, *self._shapes())
        plan.validation += editor.findings(plan)
        return plan

    def save(self) -> Plan:
        plan, inputs = self.plan(), self.inputs()
        store = self.store
        if (was := store.inputs(PLAN)) == inputs:
            return plan
        with store.atomic():
            reshaped = was and {n for n in inputs if was.get(n) != inputs[n]} & _RESHAPING
            stored = store.load(PLAN, Plan) if reshaped == {"structure"} else None
            if stored and has_chapters(self.history.edits):
                self._announce(stored.value, self.supply.materials())
            store.save(PLAN, plan, inputs)
        return plan

    def before_reshaping(self) -> None:
        """Store the author's chapters as they stand, to hold the next structure's against."""
        self.history.refresh()
        with suppress(CalamoError):  # the structure may be what is missing
            if has_chapters(self.history.edits) and self.supply.product.fresh():
                self.save()

    def edit(self, *changes: PlanEdit, show: Callable[[], object] = lambda: None) -> None:
        """One step, which one undo takes back. If any of it is refused, nothing changes.

        `show` is called as soon as the step is written, which is before the disk confirms it.
        """

        def written() -> None:
            self._replayed = self.history.version
            show()

        step = self.editor().do(changes)
        self._replayed = None  # should the disk refuse it, the editor forgets it too
        with self.store.atomic():
            self.history.add("edit", step, written)
            self.supply.anchor(name for edit in step for name in chunks_named(edit))
            self._record("edit plan", step)

    def undo(self) -> Step:
        self.history.refresh()
        return self._step("undo", self.history.done)

    def redo(self) -> Step:
        self.history.refresh()
        return self._step("redo", self.history.undone)

    def _step(self, action: Literal["undo", "redo"], steps: list[Step]) -> Step:
        if step := steps[-1] if steps else []:
            with self.store.atomic():
                self.history.add(action)
                self._record(f"{action} plan edit", step)
        return step

    def _record(self, action: str, step: Step) -> None:
        edits = [edit.model_dump(exclude_none=True, exclude={"held"}) for edit in step]
        self.files.record(action, edits=edits)

    def set_scope(self, scope: Scope) -> None:
        """All that it leaves out is set aside by this one decision."""
        scope.period(self.files.language)
        if scope != self.scope:
            with self.store.atomic():
                with self.files.configuring() as config:
                    config.scope = scope if scope.is_set else None
                self.files.record("set scope", **scope.model_dump(exclude_defaults=True))

    def is_approved(self, plan: Plan) -> bool:
        approved = self.files.decisions.confirmed.get("plan", "")
        is_carried = approved.startswith(CARRIED) and approved == self.basis()
        return plan.compliant and (approved == plan.digest or is_carried)

    def basis(self) -> str:
        """All that the operator has put into the plan. An upgrade moves the approval onto this."""
        inputs = self.inputs()
        chosen = ("sources", "corrections", "structure", "scope", "edits", "edition")
        return CARRIED + short_digest(*(inputs.get(name, "") for name in chosen))

    def approve(self) -> None:
        plan = self.save()
        failed = (finding for finding in plan.validation if finding.status == "failed")
        if broken := [finding.problem for finding in failed]:
            raise CalamoError("The plan cannot be approved. " + " ".join(broken))
        with self.store.atomic():
            with self.files.deciding() as decisions:
                decisions.confirmed["plan"] = plan.digest
            self.files.record("approve plan", plan=plan.digest)
