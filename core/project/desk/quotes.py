"""A passage as the author is shown it."""

from ...sources.chunk import Chunk
from ...sources.materials import Materials


def quoted(chunk: Chunk, materials: Materials) -> str:
    if not chunk.evidence:
        return chunk.statement
    return f"“{' '.join(chunk.evidence[0].quote.split())}” ({materials.source[chunk.source].label})"
