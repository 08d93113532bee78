"""One paragraph by the real Writer, under any style, of the user's sources or of stock ones."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import islice

from ..cartridge import library
from ..cartridge.schema import StructureCartridge, StyleCartridge
from ..cartridge.settings import StructureSettings, StyleSettings
from ..compose import loop
from ..compose.formulae import Formulae
from ..compose.manuscript import Manuscript
from ..compose.realiser import realise
from ..compose.style_voice import StyleVoice
from ..ingest.document import Block, Document
from ..language.lexicon import Language
from ..llm.model import Model
from ..plan.model import Plan, Unit
from ..plan.planner import make_plan
from ..sources.agent import analyse_sources
from ..sources.materials import Materials, Source
from ..text import as_prose
from ..verify.fidelity import Fidelity
from ..verify.notes import Notes

_STRUCTURE = StructureSettings(containers="none", headings=False, granularity="standard")
_EXTREMES = (
    StyleSettings(join_clauses=1, date_place="first"),
    StyleSettings(join_up_to=48, join_clauses=4, run_on=True, date_place="last"),
)
LOOKED_AT = 12  # paragraphs
FACTS = range(2, 11)  # in a paragraph that shows a style and is quick to write


@dataclass(frozen=True)
class Tryout:
    plan: Plan
    materials: Materials
    narrator: str = ""

    @classmethod
    def of(cls, plan: Plan, materials: Materials, narrator: str = "") -> "Tryout | None":
        """The paragraph that a style changes most. None if the plan has no prose of a fit size."""
        fit = (u for u in plan.in_order if u.form == "prose" and len(u.chunks) in FACTS)
        tryouts = (cls(_alone(unit, plan), materials, narrator) for unit in islice(fit, LOOKED_AT))
        return max(tryouts, key=cls._range, default=None)

    def _range(self) -> float:
        short, long = (self.plain(settings).split() for settings in _EXTREMES)
        return 1 - SequenceMatcher(None, short, long).ratio()

    def plain(self, settings: StyleSettings) -> str:
        licensed = Formulae((notes := Notes(self.materials)).language, settings).licensed()
        voice = StyleVoice(settings, Fidelity(notes, licensed))
        units = realise(self.plan, self.materials, settings, _STRUCTURE).by_unit().values()
        return as_prose([sentence for unit in units for sentence in voice.of(unit)])

    async def written(
        self, style: StyleCartridge, model: Model, on_text: Callable[[str], None] = lambda _: None
    ) -> str:
        """`on_text` has the model's words as they come, before the guard has seen them."""
        path = library.locate("structure", "chronicle", style.identity.language)
        structure = library.load(path, StructureCartridge)
        draft = Manuscript(self.plan, self.materials, style, structure, narrator=self.narrator)
        briefs = loop.pending(draft, model.name, careful=False)
        work = loop.write(draft, briefs, model, None, False, lambda _, words: on_text(words))
        async with aclosing(work):
            async for _ in work:
                continue
        return as_prose(draft.text().sentences)


def _alone(unit: Unit, plan: Plan) -> Plan:
    home = next(part for part in plan.containers if unit.id in part.units)
    fields = {name: getattr(plan, name) for name in Plan.model_fields}
    fields |= {"containers": [home.model_copy(update={"units": [unit.id]})], "units": [unit]}
    return Plan.model_validate(fields)


@cache
def stock(language: Language) -> Tryout:
    """Of two small sources in the language's style.yaml."""
    documents = [
        (
            Document(f"{n}.txt", text, text, [Block("paragraph", 0, len(text))]),
            Source(file=f"{n}.txt", label=label),
        )
        for n, (label, text) in enumerate(language.data("style")["sample"].items())
    ]
    materials = analyse_sources(
        documents, library.source_for("chronicle", language.code)
    ).materials()
    return Tryout(make_plan(materials, _STRUCTURE), materials)
