"""How strongly a chunk answers each cue: by its grammar, and by what it means."""

from ...cartridge.settings import Cue, SourceSettings
from ...language.analysis import analyse
from ...language.lexicon import Language
from ...language.meanings import (
    LIKELY,
    OTHER,
    SURE,
    Scores,
    by_words,
    family_of,
    is_a_scrap,
    likeliest,
)
from ...language.quantities import units
from ...language.structure_words import pattern
from ..chunk import Chunk

# What a "because" may be the cause of. A stoppage and a recovery share many words.
_EXPLAINED = {"fault", "onset", "overview", "recovery"}
DILUTED = 1.5  # a count's score is lowered by the words for what is counted
_HAPPENINGS = {"overview", "onset", "recovery", "impact", "response"}  # no opinion is one


def gist(chunk: Chunk, language: Language) -> str:
    """Its words less the date and the cells that code put in, which say nothing of its kind."""
    words = "".join(part.text for part in chunk.phrasing.parts if part.kind != "date")
    if chunk.phrasing.form == "entry":
        cells = language.data("columns")["frames"]["with"].format(what="")
        words = words.partition(f", {cells}")[0]
    return " ".join(words.split()).strip(" ,") or chunk.statement


def families(settings: SourceSettings, language: Language) -> list[str]:
    """Those that a structure's sections choose from."""
    asked = (family_of(cue, language) for rule in settings.slots.values() for cue in rule.cues)
    return sorted({*filter(None, asked), *(["manual"] if settings.instructions else [])})


def strength(chunk: Chunk, cue: Cue, language: Language) -> float:
    """From 0 to about 1. It is 0 for a meaning that is not the chunk's likeliest."""
    if cue == "cause":
        return _as_a_cause(chunk, language)
    if _is_marked(chunk, cue, language):
        return 1
    family = family_of(cue, language)
    if family is None or (family == "manual" and chunk.matter.instructs):
        return 0  # an order is a step, whatever it mentions
    if chunk.caveats.doubt == "opinion" and cue in _HAPPENINGS:
        return 0
    if is_a_scrap(gist(chunk, language), language):
        return 0
    if family == "incident" and cue != "fault" and _explains_the_trouble(chunk, language):
        return 0  # "The outage was caused by…" names the outage, and tells its cause
    meaning, score = likeliest(scores(chunk, family, language))
    if cue == "lesson" and score < SURE and chunk.caveats.doubt != "opinion":
        return 0  # any complaint sounds a little like one
    is_reported = chunk.is_dated or chunk.phrasing.treatment == "quotation"
    if cue == "action" and is_reported and not language.cue("future").search(chunk.statement):
        return 0  # nothing in it is still to be done
    if cue == "recovery" and pattern("cause", language).search(chunk.statement):
        return 0  # it is a stoppage that is given a reason
    if meaning == cue == "recovery" and _asks_for_something(chunk, language):
        return 0  # "please bring it back"
    if meaning == cue == "impact" and _counts(chunk):
        score = max(score, min(DILUTED * score, SURE))
    return score if meaning == cue else 0


def _asks_for_something(chunk: Chunk, language: Language) -> bool:
    """Not by its first word, which in a log the tagger often takes for an order."""
    return any(t.has("Mood=Imp") for t in analyse(gist(chunk, language), language).tokens[1:])


def _counts(chunk: Chunk) -> bool:
    return any(not amount.unit for amount in chunk.phrasing.amounts)


def has_cue(chunk: Chunk, cue: Cue, language: Language, least: float = LIKELY) -> bool:
    return strength(chunk, cue, language) >= least


def says_how_long(chunk: Chunk, language: Language, least: float = LIKELY) -> bool:
    """It gives the length of the trouble itself."""
    if not any(has_cue(chunk, cue, language, least) for cue in ("overview", "onset")):
        return False
    of_time = {name for name, measures, _ in units(language).values() if measures == "duration"}
    return any(amount.unit in of_time for amount in chunk.phrasing.amounts)


def _is_marked(chunk: Chunk, cue: Cue, language: Language) -> bool:
    """By its form: an order, a label, a condition, a modal or a connective."""
    if cue == "action":
        return is_action_item(chunk, language)
    if cue == "trouble":
        return is_symptom(chunk.statement, language)
    if cue == "instruction" and chunk.matter.instructs:
        return True
    if cue == "lesson" and (chunk.type == "argument" or chunk.caveats.doubt == "opinion"):
        is_an_estimate = chunk.phrasing.amounts  # "it should take three weeks"
        is_firm = not (is_an_estimate or language.cue("hedge").search(chunk.statement))
        return is_firm and bool(pattern("claim", language).search(chunk.statement))
    has_marks = cue in language.data("structure")["patterns"]
    return has_marks and bool(pattern(cue, language).search(chunk.statement))


def scores(chunk: Chunk, family: str, language: Language) -> Scores:
    return chunk.matter.meanings.get(family) or by_words(gist(chunk, language), family, language)


def _as_a_cause(chunk: Chunk, language: Language) -> float:
    """It gives a reason, and not for a loss, or for what somebody did or means to do."""
    if not (mark := pattern("cause", language).search(chunk.statement)):
        return 0
    meanings = scores(chunk, "incident", language)
    if _explains_the_trouble(chunk, language):
        return 1 + max(meanings["fault"], 0)
    meaning, score = likeliest(meanings)
    if meaning == "impact" or (score >= LIKELY and meaning not in _EXPLAINED):
        return 0
    # Why something failed comes before why it was not prevented, or not seen.
    happened = not language.cue("negation").search(chunk.statement, 0, mark.start())
    return SURE + LIKELY * happened + max(meanings["fault"], 0)


def _explains_the_trouble(chunk: Chunk, language: Language) -> bool:
    """All that stands before its word of cause is a name for the trouble."""
    mark = pattern("cause", language).search(text := gist(chunk, language))
    effect = text[: mark.start()] if mark else ""
    if not is_a_scrap(effect, language) or not effect.strip():
        return False
    meaning, score = likeliest(by_words(effect, "incident", language))
    return meaning in _EXPLAINED and score >= LIKELY / 2


def is_symptom(text: str, language: Language) -> bool:
    """A condition, of something amiss rather than of a choice."""
    if not pattern("condition", language).search(text):
        return False
    meanings = by_words(text, "manual", language)
    return meanings["trouble"] >= meanings[OTHER]


def is_action_item(chunk: Chunk, language: Language) -> bool:
    """Its writer labelled it one, or listed it in a table. A date may stand before the label."""
    frames = language.data("columns")["frames"]
    is_due = any(f" {frames[name]} " in chunk.statement for name in ("to_do", "was_to_do"))
    if chunk.matter.pending or (is_due and chunk.phrasing.form == "entry"):
        return True
    openings = (chunk.statement, *(evidence.quote for evidence in chunk.evidence))
    return any(map(pattern("action_label", language).match, openings))
