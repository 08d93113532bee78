"""Choose the parts of a long work that stand for the whole."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from statistics import median
from typing import Literal

from ..ingest.document import Document
from ..language.lexicon import Language
from .dossier import PAGE, Dossier, DossierPassage, Run, parse_dossier

Purpose = Literal["style", "structure"]
RUN = 6 * PAGE
RUNS = 15  # of 6 pages each, which keeps a dossier under 100
CHAPTER = 14 * PAGE  # a longer one is cut short
FULL = 30 * PAGE
_NOTES = re.compile(r"\[\d+\]|\[\^\w+\]|\(\d+\)|\b(?:cf|cfr|ibid|op\. cit)\.", re.I)
_WRAPPER = re.compile(r"\W*(START|END) OF (?:TH\w+ )?PROJECT GUTENBERG", re.I)
Span = tuple[int, int]


def sample(
    document: Document,
    language: Language,
    purpose: Purpose = "style",
    passages: list[DossierPassage] | None = None,
) -> Dossier:
    """A short work is taken whole, and a saved dossier as it stands.

    Args:
        passages: The document's, if they are not simply its blocks.
    """
    if saved := parse_dossier(document.text, document.name):
        return saved
    passages = passages or [
        DossierPassage(text, block.level if block.kind == "heading" else 0)
        for block in document.blocks
        if block.kind != "aside"
        if (text := " ".join(document.prose(block.start, block.end).replace("\0", "").split()))
    ]
    dossier = Dossier(document.name, passages := _the_work(passages))
    if sum(passage.words for passage in passages) <= (RUNS * RUN if purpose == "style" else FULL):
        dossier.runs = [Run("whole", 0, len(passages))] if passages else []
    elif purpose == "style":
        _for_style(dossier, language)
    else:
        _for_structure(dossier)
    dossier.runs.sort(key=lambda run: run.start)
    return dossier


def _the_work(passages: list[DossierPassage]) -> list[DossierPassage]:
    """Without Project Gutenberg's header and licence, which are not the author's prose."""
    marks = [(m[1].upper(), n) for n, p in enumerate(passages) if (m := _WRAPPER.match(p.text))]
    start = next((n + 1 for mark, n in marks if mark == "START"), 0)
    return passages[start : next((n for mark, n in marks if mark == "END" and n > start), None)]


def _windows(dossier: Dossier) -> list[Span]:
    """The work as consecutive runs. A short remainder joins the last."""
    edges = [0]
    while edges[-1] < len(dossier.passages):
        edges.append(dossier.reach(edges[-1], RUN))
    if len(edges) > 2 and dossier.size(*edges[-2:]) < RUN / 2:
        del edges[-2]
    return list(pairwise(edges))


def _taker(dossier: Dossier, spans: list[Span]) -> Callable[[str, Callable[[int], float]], None]:
    """A function that adds the free span with the highest score."""
    free = list(range(len(spans)))

    def take(kind: str, score: Callable[[int], float]) -> None:
        if free:
            free.remove(best := max(free, key=score))
            dossier.runs.append(Run(kind, *spans[best]))

    return take


def _fill(dossier: Dossier, spans: list[Span], take: Callable[..., None]) -> None:
    """Add the span furthest from any taken."""
    starts = {run.start for run in dossier.runs}
    taken = [n for n, span in enumerate(spans) if span[0] in starts]
    take("further sample", lambda n: min(abs(n - other) for other in taken))


def _ends(take: Callable[..., None], count: int) -> None:
    take("start", lambda n: -n)
    take("end", lambda n: n)
    take("middle", lambda n: -abs(n - count / 2))


def _for_style(dossier: Dossier, language: Language) -> None:
    spans = _windows(dossier)
    texts = [" ".join(p.text for p in dossier.passages[a:b]) for a, b in spans]
    counts = [Counter(re.findall(r"\w+|[“«\"]|— ", text.lower())) for text in texts]
    common = sorted(language.words("function_words"))
    vectors = [[math.sqrt(c[word] / (c.total() or 1)) for word in common] for c in counts]
    centre = [median(column) for column in zip(*vectors, strict=True)]
    take = _taker(dossier, spans)
    _ends(take, len(spans))
    # Where the habits of wording change most from one run to the next.
    take("turning point", lambda n: math.dist(vectors[n], vectors[n - 1]) if n else 0)
    take("typical", lambda n: -math.dist(vectors[n], centre))
    voices = {
        "dialogue": ["“", "«", '"', "— "],
        "first person": language.words("first_person") | language.words("first_plural"),
    }
    for kind, signs in voices.items():
        shares = [sum(c[sign] for sign in signs) / (c.total() or 1) for c in counts]
        if max(shares) > 0.01 and max(shares) > 2 * median(shares):
            take(kind, shares.__getitem__)
    for _ in range(RUNS - len(dossier.runs)):
        if dossier.words + RUN <= 95 * PAGE:
            _fill(dossier, spans, take)


def _for_structure(dossier: Dossier) -> None:
    passages = dossier.passages
    starts = [n for n, p in enumerate(passages) if p.level and not (n and passages[n - 1].level)]
    chapters = list(pairwise(sorted({0, *starts, len(passages)})))
    sizes = [dossier.size(*span) for span in chapters]
    if len(chapters) < 5:
        chapters = _windows(dossier)
        sizes = [dossier.size(*span) for span in chapters]
    spans = [(a, min(b, dossier.reach(a, CHAPTER))) for a, b in chapters]
    take, usual = _taker(dossier, spans), median(sizes)
    _ends(take, len(spans))
    notes = [sum(len(_NOTES.findall(p.text)) for p in passages[a:b]) for a, b in spans]
    if any(notes):
        take("with apparatus", notes.__getitem__)
    take("atypical", lambda n: abs(sizes[n] - usual))
    for _ in spans:
        if dossier.words >= FULL:
            break
        _fill(dossier, spans, take)
