"""Which passages of different sources are nearest in meaning, by their embeddings."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..passage import Passage

MOST_EMBEDDED = 50_000
COMPARED = 2500  # passages that each is compared with, which up to this many is all of them
FEWEST = 12  # with fewer there is no mean to stand out from
KEPT = 12  # neighbours of each
CLAUSES = 4  # of a passage, that are embedded by themselves
BLOCK = 256  # rows compared at a time, and the usual size of a cluster


def texts_to_embed(passages: Sequence[Passage]) -> list[str]:
    return [text for passage in passages for text in _facets(passage)]


def _facets(passage: Passage) -> list[str]:
    """Its note says who and when, and its gist only what happened. Then each of its clauses."""
    sentence, gist = passage.sentence, passage.gist
    links = {re.escape(t.text) for t in sentence.tokens if t.tag in {"CCONJ", "SCONJ"}}
    pieces = re.split("|".join([r"[,;:] ", *(f" {link} " for link in sorted(links))]), gist)
    clauses = [piece.strip() for piece in pieces if len(piece.split()) > 1 and piece != gist]
    return [passage.query.texts[0], gist, *clauses[:CLAUSES]]


def nearest(
    passages: Sequence[Passage], vectors: Sequence[Sequence[float]]
) -> dict[str, dict[str, float]]:
    """In deviations above the mean, since a raw cosine means little across models."""
    import numpy as np  # slow to import, and needed only with an embedding model

    queries, sources = [p.query for p in passages], [p.source.file for p in passages]
    if len(set(sources)) < 2 or len(sources) < FEWEST:
        return {}
    files = np.unique(sources, return_inverse=True)[1]
    starts = np.cumsum([0, *(len(_facets(passage)) for passage in passages)])
    facets = _of_unit_length(np.array(vectors, dtype=np.float32))
    # What all the passages have in common says nothing of any two.
    facets -= facets[starts[:-1] + 1].mean(axis=0)
    facets = _of_unit_length(facets)
    matrix = np.hstack([facets[starts[:-1]], facets[starts[:-1] + 1]]) / np.float32(2**0.5)
    # The gist and clauses of each, the last repeated so that all have as many.
    parts = np.minimum(starts[:-1, None] + 1 + np.arange(CLAUSES + 1), starts[1:, None] - 1)

    def compared(rows: Any, columns: Any) -> Any:
        likeness = matrix[rows] @ matrix[columns].T
        return np.where(files[rows, None] != files[columns], likeness, -np.inf)

    sample = compared(slice(BLOCK), slice(None))
    sample = sample[np.isfinite(sample)]
    mean, spread = float(sample.mean()), max(float(sample.std()), 0.05)
    best = np.full((len(matrix), 2 * KEPT), -np.inf, dtype=np.float32)
    whose = np.zeros((len(matrix), 2 * KEPT), dtype=int)
    for rows, columns in _blocks(matrix):
        scores = np.hstack([best[rows], compared(rows, columns)])
        others = np.hstack([whose[rows], np.broadcast_to(columns, (len(rows), len(columns)))])
        order = np.argsort(-scores, axis=1, kind="stable")[:, : 2 * KEPT]
        best[rows], whose[rows] = (np.take_along_axis(a, order, 1) for a in (scores, others))
    for row, others in enumerate(whose):  # one clause may be all that the two share
        by_clause = (facets[parts[others]] @ facets[parts[row]].T).max(axis=(1, 2))
        best[row] = (best[row] + by_clause) / 2
    order = np.argsort(-best, axis=1, kind="stable")[:, :KEPT]
    best, whose = (np.take_along_axis(a, order, 1) for a in (best, whose))
    deviations = ((best - mean) / spread).tolist()
    return {
        query.key: {queries[n].key: round(z, 2) for n, z in zip(own, row, strict=True) if z > 0}
        for query, own, row in zip(queries, whose.tolist(), deviations, strict=True)
    }


def _of_unit_length(rows: Any) -> Any:
    import numpy as np

    rows /= np.einsum("ij,ij->i", rows, rows)[:, None] ** 0.5 + 1e-9
    return rows


def _blocks(matrix: Any) -> Iterator[tuple[Any, Any]]:
    """Rows, and those to compare them with. Among many, each visits only the nearest clusters."""
    import numpy as np

    everyone = np.arange(len(matrix))
    if len(matrix) <= COMPARED:
        yield from ((everyone[at : at + BLOCK], everyone) for at in everyone[::BLOCK])
        return
    usual = matrix.mean(axis=0)

    def clustered(centres: Any) -> tuple[Any, list[Any]]:
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
        closeness = matrix @ centres.T - usual @ centres.T
        home = closeness.argmax(axis=1)
        return closeness, [everyone[home == cluster] for cluster in range(len(centres))]

    closeness, members = clustered(matrix[::BLOCK] - usual)
    for _ in range(2):  # rounds of k-means
        closeness, members = clustered(np.array([(matrix[m] - usual).sum(0) for m in members]))
    visits = np.argsort(-closeness, axis=1)[:, : COMPARED // BLOCK]
    for cluster, own in enumerate(members):
        visitors = everyone[(visits == cluster).any(axis=1)]
        for at in range(0, len(visitors), BLOCK):
            yield visitors[at : at + BLOCK], own[:COMPARED]
