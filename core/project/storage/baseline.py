"""What the text and its facts were before the sources or the corrections last changed."""

from pydantic import BaseModel

from ...compose.typescript import Typescript, typescript_of
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...text import Text
from .product import TEXT
from .store import Inputs, Store, Stored

BASELINE = "cache/before.json"


class KnownFact(BaseModel):
    statement: str
    time: str | None = None
    quotes: list[str]  # by which it is known again, even as part of another chunk

    @classmethod
    def of(cls, chunk: Chunk) -> "KnownFact":
        quotes = [" ".join(evidence.quote.split()) for evidence in chunk.evidence]
        return cls(statement=chunk.statement, time=chunk.time, quotes=quotes)


class Baseline(BaseModel):
    files: list[str]
    facts: dict[str, KnownFact]
    conflicts: dict[str, str]  # the status of each
    typescript: Typescript


class _Written(BaseModel):
    text: Text


def _text_from(store: Store, materials: Stored[Materials]) -> Text | None:
    """The stored text, if it was written from these."""
    if not materials.inputs.items() <= (store.inputs(TEXT) or {}).items():
        return None
    stored = store.load(TEXT, _Written)
    return stored.value.text if stored else None


def keep_baseline(store: Store, earlier: Stored[Materials], inputs: Inputs) -> Text | None:
    """Returns the text that is now out of date. Changes made before the next text add up."""
    same = all(earlier.inputs.get(name) == inputs.get(name) for name in ("sources", "corrections"))
    if same or (text := _text_from(store, earlier)) is None:
        return None
    materials = earlier.value
    baseline = Baseline(
        files=list(materials.source),
        facts={chunk.id: KnownFact.of(chunk) for chunk in materials.chunks if chunk.evidence},
        conflicts={conflict.id: conflict.status for conflict in materials.conflicts},
        typescript=typescript_of(text),
    )
    store.save(BASELINE, baseline, earlier.inputs)
    return text
