"""What kind of thing a passage says, and how sure its source is."""

from ...cartridge.settings import ChunkType, SourceSettings
from ...language.analysis import ParsedSentence
from ...language.phrasebook import phrase, series
from ...language.syntax import Token
from ..chunk import Amount
from ..passage import Passage
from ..revisable import Revisable
from .opinions import judges

_DOUBTS = ("opinion", "hearsay", "hedge")


def assess(passage: Revisable, settings: SourceSettings, is_a_view: bool) -> None:
    """`is_a_view` if a model took it for an opinion or a guess."""
    sentence = passage.sentence
    allowed: list[ChunkType] = [kind for kind in _types(passage) if kind in settings.types]
    amounts = [
        Amount(text=sentence.text[q.lead : q.end], value=q.value, unit=q.unit, bound=q.bound)
        for q in sentence.quantities
        if not q.label
    ]
    reliability = passage.source.reliability
    passage.revise(type=(allowed or settings.types)[0], amounts=amounts, confidence=reliability)
    if sentence.cues("unknown"):
        passage.revise(type="gap", expected_type="event", gap_reason="stated_unknown")
        passage.revise(epistemic_status="missing", confidence="low")
        return
    _heed_the_file(passage)
    cued = next(filter(sentence.cues, _DOUBTS), None)
    if doubt := cued or ("opinion" if _passes_judgement(passage) else None):
        weaker = "low" if doubt == "hearsay" else reliability
        passage.revise(epistemic_status="uncertain", doubt=doubt)
        passage.revise(confidence="medium" if reliability == "high" else weaker)
        if doubt == "opinion" and "interpretation" in settings.types:
            passage.revise(type="interpretation")
    elif is_a_view:  # which a source's name makes safe, whatever kind it is
        passage.revise(epistemic_status="uncertain")


def _heed_the_file(passage: Revisable) -> None:
    """A doubt that is not in the passage's words, so the text has to add it."""
    chunk, language = passage.chunk, passage.sentence.language
    if doubts := passage.document.doubts_in(chunk.evidence[0]):
        passage.revise(epistemic_status="uncertain", confidence="low")
        words = list(dict.fromkeys(filter(None, doubts)))
        said = phrase("unclear", language, words=series(words, language))
        passage.add(extra=[("", said)] if words else [])
        passage.flag(
            f"OCR is unsure of {', '.join(words)}." if words else "Its source is rated poor."
        )


def may_be_a_view(passage: Passage) -> bool:
    """It describes and has no marker of doubt, so only its meaning can tell."""
    sentence = passage.sentence
    if not _is_a_bare_remark(passage) or any(map(sentence.cues, (*_DOUBTS, "unknown"))):
        return False
    words, root = sentence.language.words, sentence.root
    marks = words("modals") | words("likening")
    describes = any(t.tag in {"ADJ", "ADV"} or t.lower in marks for t in sentence.tokens)
    describes |= bool(root.child("cop")) or root.lemma in words("stative") | words("doing")
    return describes and not _passes_judgement(passage)


def _is_a_bare_remark(passage: Passage) -> bool:
    """In the writer's own voice, with no date or figure."""
    sentence, reporting = passage.sentence, passage.sentence.language.words("reporting")
    cited = sentence.cues("attribution") or any(t.lemma in reporting for t in sentence.tokens[1:])
    is_filed = passage.chunk.phrasing.form in {"entry", "speech"} or passage.layout.from_header
    return not (cited or is_filed or sentence.dates or sentence.quantities)


def _passes_judgement(passage: Passage) -> bool:
    return _is_a_bare_remark(passage) and judges(passage.sentence)


def _types(passage: Passage) -> list[ChunkType]:
    """The types that fit, best first; the cartridge decides which exist."""
    sentence = passage.sentence
    if passage.chunk.matter.pending:
        return ["state"]
    if _is_event(sentence) or (
        (passage.block.stamp or passage.layout.label) and passage.chunk.phrasing.form == "entry"
    ):
        return ["example", "event"] if sentence.cues("example") else ["event"]
    cued: list[ChunkType] = [t for t in ("example", "definition", "argument") if sentence.cues(t)]
    counted = any(not quantity.label for quantity in sentence.quantities)
    return [*cued, "data", "state"] if counted else [*cued, "state"]


def _is_event(sentence: ParsedSentence) -> bool:
    root, finite = sentence.root, sentence.root.finite
    cleft = root.child("cop") and (root.child("acl:relcl", "advcl", "acl", "csubj"))
    if cleft and root.in_tense("Past") and sentence.cues("cleft"):
        return True
    if sentence.cues("hearsay") and any(
        _is_past_deed(token, sentence) for token in sentence.tokens
    ):
        return True
    if root.child("cop") or root.lemma in sentence.language.words("stative"):
        return any(date.link == "at" or date.offset is not None for date in sentence.dates)
    if finite is None:
        return root.has("Tense=Past") or bool(sentence.dates)
    if finite.lower in sentence.language.words("modals"):
        return bool(sentence.dates)
    perfect = (
        finite is not root
        and root.has("Tense=Past")
        and finite.lemma not in sentence.language.words("passive_helpers")
    )
    return finite.has("Tense=Past") or perfect or bool(sentence.dates) or bool(sentence.cues("now"))


def _is_past_deed(token: Token, sentence: ParsedSentence) -> bool:
    """As "swum" is in "he is said to have swum"."""
    words = sentence.language.words
    past = token.tag == "VERB" and (token.has("Tense=Past") or token.has("Mood=Sub", "Tense=Imp"))
    return past and token.lemma not in words("reporting") | words("stative")
