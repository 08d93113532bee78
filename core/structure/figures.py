"""What can be counted in a reference, and the trait that the counts point to on each axis."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from statistics import fmean, median, pstdev

from ..language.lexicon import Language
from ..plan.measures import hallmarks
from ..plan.measures.hallmarks import heading_kinds, sign
from ..plan.measures.shape import Outline, unnumbered
from ..plan.measures.validation import MEASURES

CLOSING = 250  # characters
ARTICLE = 1200  # words; a text with no parts and under this length may be a news item
FLASHBACK = 0.3  # of the parts
MANY_PARTS = 15  # among fewer, an undated part is taken to go on from the one before
LIFETIME = 80  # years
SIGNS = ("past", "present", "cause", "example", "doubt", "reference")
_FIGURE = re.compile(r"(?<![\w\[])(?!1\d{3}\b|20\d\d\b)\d[\d.,]*")  # but no year, and no note
_CUT_BY_EVENTS = {"year", "day", "letter"}


@dataclass
class Shape:
    """Of a whole outline. A share is from 0 to 1, and an order is None with too little to go by.

    Attributes:
        wording, worded: The commonest way of wording a heading, and its share of the parts.
        opening: The word that leads into a clause in many headings, such as "How".
        numbering: As the setting of that name.
        earlier: Of the parts after the first, those that go back before it, by date or in words.
    """

    words: int
    lengths: list[int]
    paragraph: float
    levels: int
    wording: str
    worded: float
    opening: str
    numbering: str
    numbered: float
    dated: float
    dated_units: float
    past: float
    forwards: float | None
    earlier: float
    alphabetical: float | None
    unbroken: bool
    speech: float
    timed: float
    pointing: float
    concluding: float

    @property
    def usual(self) -> float:
        return median(self.lengths)

    @property
    def variation(self) -> float:
        return pstdev(self.lengths) / (fmean(self.lengths) or 1)

    @property
    def cut_by_events(self) -> bool:
        """Whether a part ends with its year, day or letter, and so at any length."""
        return self.wording in _CUT_BY_EVENTS


def shape_of(outline: Outline) -> Shape:
    language, parts = outline.language, hallmarks.parts(outline)
    kinds = [heading_kinds(part.title, language) for part in parts]
    wording, worded = Counter(kind for kind, _ in kinds).most_common(1)[0]
    numbered = [p.title for p, (_, n) in zip(parts, kinds, strict=True) if n == "numbered"]
    ends = [hallmarks.text_of(part, outline)[-CLOSING:] for part in parts]
    paragraphs = [len(text.split()) for text in outline.texts.values()]

    def value(name: str, least: int = 1, **options: object) -> float | None:
        measured = MEASURES[name](outline, options)
        return measured.value if measured.samples >= least else None

    def closing(name: str) -> float:
        return fmean(bool(sign(name, language).search(end)) for end in ends)

    return Shape(
        words=sum(paragraphs),
        lengths=hallmarks.lengths(outline),
        paragraph=fmean(paragraphs),
        levels=len({section.level for section in outline.headed}),
        wording=wording,
        worded=worded / len(parts),
        opening=_opening([part.title for part in parts], language),
        numbering=_numbering(numbered) if 2 * len(numbered) > len(parts) else "none",
        numbered=len(numbered) / len(parts),
        dated=value("dated_share") or 0,
        dated_units=value("dated_units") or 0,
        past=value("past_share") or 0,
        forwards=_forwards(outline),
        earlier=_earlier(outline),
        alphabetical=value("order_share", 3, by="alphabet"),
        unbroken=wording == "year" and len(parts) > 4 and not value("years_accounted"),
        speech=value("speech_share") or 0,
        timed=value("timed_openings") or 0,
        pointing=closing("pointer"),
        concluding=closing("conclusion"),
    )


def _opening(titles: list[str], language: Language) -> str:
    bare = [unnumbered(title, language).lstrip("_*") for title in titles]
    counts = {
        words: sum(title.lower().startswith(f"{words.lower()} ") for title in bare)
        for words in language.data("structure")["rubric_openings"]
    }
    usual = max(counts, key=counts.__getitem__)
    return usual if 4 * counts[usual] >= len(titles) else ""


def _forwards(outline: Outline) -> float | None:
    """From part to part if there are several, since each may look back or ahead within itself."""
    parts = hallmarks.parts(outline)
    if len(parts) > 3:
        firsts = [replace(p, units=[unit for unit in p.units if unit[1]][:1]) for p in parts]
        outline = replace(outline, sections=firsts)
    measured = MEASURES["order_share"](outline, {"by": "time"})
    # One step back within a part is only a glance at the past.
    return measured.value if measured.samples > 1 or len(parts) == 2 else None


def _numbering(titles: list[str]) -> str:
    def style(title: str) -> str:
        if re.match(r"[IVXLC]+\b", title):
            return "roman"
        return "decimal" if re.match(r"\d|§ ?\d+\.\d", title) else "chapter"

    return Counter(map(style, titles)).most_common(1)[0][0]


def _earlier(outline: Outline) -> float:
    """A text with few parts is read by its paragraphs."""
    parts = hallmarks.parts(outline)
    runs = [part.units for part in parts] if len(parts) > 3 else [[u] for u in outline.units]
    dates = [next((moment for _, moment in run if moment), None) for run in runs]
    start = next(filter(None, dates[: 1 + len(dates) // 10]), None)
    past = [date.first[0] for date in dates if date and start and date.last < start.first]
    if start and past and start.first[0] - max(past) > max(max(past) - min(past), LIFETIME):
        start = None  # the date of a preface, long after the story
    back, count = False, 0
    for run, date in zip(runs[1:], dates[1:], strict=True):
        opening = outline.texts[run[0][0]][: hallmarks.OPENING]
        if sign("earlier", outline.language).match(opening):
            back = True
        elif date:
            back = bool(start and date.last < start.first)
        elif sign("later", outline.language).match(opening) or len(runs) > MANY_PARTS:
            back = False
        count += back
    return count / max(len(runs) - 1, 1)


def rates_of(text: str, language: Language) -> dict[str, float]:
    """In a thousand words."""
    counts = {name: len(sign(name, language).findall(text)) for name in SIGNS}
    counts["figure"] = len(_FIGURE.findall(text))
    words = max(len(text.split()), 1)
    return {name: 1000 * count / words for name, count in counts.items()}


def classify(shape: Shape, rates: dict[str, float]) -> dict[str, str]:
    """By axis, a key of catalogue.yaml."""
    units = _units(shape, rates)
    scheme = {
        "source": "voices",
        "headword": "subjects",
        "theme": "claims",
        "tree": "parts",
    }.get(units, "claims" if units == "none" and not _narrates(shape, rates) else "events")
    in_time = units in {"year", "period"}
    silences = "gathered" if in_time and rates["doubt"] >= 0.3 else "ignored"
    opening = "date" if scheme == "events" and shape.timed >= 0.3 and units != "scene" else "direct"
    closing = "conclusion" if shape.concluding >= 0.3 else "implicit"
    numbering = "plain" if shape.numbering == "none" else shape.numbering
    leading = "event" if scheme in {"events", "voices"} else "general"
    return {
        "T00": scheme,
        "T01": units,
        "T02": _sequence(shape, units, scheme),
        "T03": "adjacent" if units in {"year", "day"} and rates["cause"] < 1.5 else "stated",
        "T04": "lead" if units == "lead" else leading,
        "T05": "referring" if rates["reference"] >= 0.5 else "alone",
        "T06": _granularity(shape, units),
        "T07": _support(shape, rates),
        "T08": "each" if shape.unbroken else silences,
        "T09": "entry" if units in {"year", "day"} else opening,
        "T10": "pointer" if in_time and shape.pointing >= 0.15 else closing,
        "T11": "none" if shape.wording == "none" or units == "lead" else numbering,
    }


def _narrates(shape: Shape, rates: dict[str, float]) -> bool:
    return rates["past"] > rates["present"] or shape.dated >= 0.3 or shape.speech >= 0.3


def _units(shape: Shape, rates: dict[str, float]) -> str:
    if shape.cut_by_events:
        return "source" if shape.wording == "letter" else shape.wording
    narrates = _narrates(shape, rates)
    if shape.wording == "none":
        return "lead" if narrates and shape.words < ARTICLE and shape.paragraph < 50 else "none"
    if shape.numbering == "none" and (shape.alphabetical or 0) >= 0.85:
        return "headword"
    if narrates:
        return "scene" if shape.speech >= 0.2 else "period"
    return "tree" if shape.levels > 1 else "theme"


def _sequence(shape: Shape, units: str, scheme: str) -> str:
    own = {"headword": "alphabetical", "source": "source", "lead": "importance"}
    if units in own:
        return own[units]
    if scheme != "events":
        return "argument"
    backwards = shape.forwards is not None and shape.forwards <= 0.25 and shape.dated >= 0.3
    if backwards:
        return "reverse"
    goes_back = shape.earlier >= FLASHBACK and not shape.cut_by_events
    return "flashback" if goes_back else "chronological"


def _granularity(shape: Shape, units: str) -> str:
    if units == "lead":
        return "expanded"
    if shape.usual < 100 and len(shape.lengths) > 2:
        return "compressed"
    return "varied" if shape.variation >= 0.6 else "standard"


def _support(shape: Shape, rates: dict[str, float]) -> str:
    if shape.speech >= 0.2:
        return "speech"
    if rates["figure"] >= 8:
        return "figures"
    return "examples" if rates["example"] >= 0.8 else "bare"
