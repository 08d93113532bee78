"""The evidence behind a sentence, as a reader is shown it."""

from collections.abc import Iterable
from itertools import groupby

from ...ingest.document import Evidence
from ...language.lexicon import language
from ...language.phrasebook import date_name
from ...sources.materials import Materials
from ...sources.privacy.rules import wording
from ..layout import label, plain


def evidence_of(chunks: Iterable[str], materials: Materials) -> list[Evidence]:
    found = (
        e for name in chunks if name in materials.chunk for e in materials.chunk[name].evidence
    )
    return list({(e.source, e.start, e.end): e for e in found}.values())


def place(evidence: Evidence) -> str:
    place = f"p. {evidence.page}" if evidence.page else evidence.time
    return evidence.source + (f", {place}" if place else "")


def note(evidence: Iterable[Evidence]) -> str:
    """For the author, who knows the files by name."""
    return "; ".join(f"{place(e)}: “{plain(e.quote)}”" for e in evidence)


def overruling(chunks: Iterable[str], materials: Materials) -> str:
    """Where the author corrected a passage, its source alone would seem to belie the sentence."""
    words, said = language(materials.identity.language), []
    for chunk in filter(None, map(materials.chunk.get, chunks)):
        values = {
            "time": chunk.moment and date_name(chunk.moment, words),
            "place": chunk.place,
            "actors": ", ".join(materials.actor[name].name for name in chunk.actors),
        }
        for reason, fields in groupby(chunk.caveats.overruled, chunk.caveats.overruled.__getitem__):
            for field in fields:
                value = values.get(field) or wording("overruled_none", words)
                said.append(wording(f"overruled_{field}", words, value=value))
            grounds = reason and wording("on_the_word", words, reason=reason.rstrip("."))
            said.append(grounds or label("own_word", words))
    return " ".join(dict.fromkeys(said))
