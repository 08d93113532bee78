"""What stands over a passage: an unticked box, or a heading that calls it a myth or a plan."""

from collections.abc import Sequence

from ...language.analysis import ParsedSentence
from ...language.phrasebook import capital, phrase
from ..chunk import Part
from ..passage import DATE_LINE, Marker, Passage
from ..revisable import Revisable

SHORT_DENIAL = 6  # words, as in "That is false."
DENIED, UNTRUE = DISOWNED = "denied by its own source", "listed as untrue"


def disowned(items: Sequence[Revisable | Marker]) -> dict[Passage, str]:
    """The passages of one source that it gives only to deny them, with the reason."""
    found: dict[Passage, str] = {}
    for passage, heading, lead_in in _under(items):
        sentence = passage.sentence
        untrue = sentence.language.cue("untrue")
        if _denies_the_last(sentence) and (claim := passage.before):
            if _is_reported(claim.sentence):
                passage.bind()
            else:
                found |= dict.fromkeys((claim, passage), DENIED)
        elif sentence.cues("untrue") or sentence.cues("negation") or passage.before:
            continue  # the denial itself, or the reasons for it
        elif lead_in and untrue.search(lead_in.sentence.text):
            found |= dict.fromkeys((lead_in, passage), UNTRUE)
        elif passage.block.kind == "item" and untrue.search(heading):
            found[passage] = UNTRUE
    return found


def mark_pending(items: Sequence[Revisable | Marker]) -> None:
    """A task or a plan had not happened when it was written, whatever its tense."""
    for passage, heading, lead_in in _under(items):
        block, over = passage.block, lead_in.sentence.text if lead_in else heading
        planned = passage.sentence.language.cue("intended").fullmatch(over.strip(" :"))
        listed = block.kind == "item" and block.ticked is None and not passage.before
        told = passage.sentence.root.in_tense("Past", "Imp")
        passage.revise(pending=block.ticked is False or bool(planned and listed and not told))


def reads_as_done(passage: Passage) -> bool:
    """ "The backups were verified", with its box unticked."""
    return passage.chunk.matter.pending and passage.sentence.root.has("Tense=Past")


def word_as_pending(passage: Revisable) -> None:
    """The task stays as written, behind a label that says it is one."""
    sentence = passage.sentence
    labelled = phrase("pending", sentence.language) + " "
    words = sentence.text.rstrip(".")
    label = [] if words.lower().startswith(labelled) else [Part(kind="slot", text=labelled)]
    parts = [*label, Part(kind="source", text=words)]
    statement = capital("".join(part.text for part in parts)) + "."
    passage.revise(treatment="statement", parts=parts, statement=statement, depends_on=None)


def _under(items: Sequence[Revisable | Marker]) -> list[tuple[Revisable, str, Passage | None]]:
    """Each passage with its heading, and the sentence that announces the list it is in."""
    found, heading = [], ""
    lead_in: Passage | None = None
    last: Passage | None = None
    for item in items:
        if isinstance(item, Marker):
            if item.level != DATE_LINE:
                heading, lead_in, last = item.text, None, None
            continue
        if last and item.block is not last.block:
            goes_on = item.block.kind == last.block.kind == "item"
            lead_in = last if _announces(last) else lead_in if goes_on else None
        found.append((item, heading, lead_in))
        last = item
    return found


def _announces(passage: Passage) -> bool:
    sentence = passage.sentence
    points = sentence.text.endswith(":") or bool(sentence.cues("following"))
    return points and passage.block.kind == "paragraph"


def _denies_the_last(sentence: ParsedSentence) -> bool:
    points_back = sentence.tokens[0].lower in sentence.language.words("pointers")
    is_short = len(sentence.text.split()) <= SHORT_DENIAL
    return is_short and bool(sentence.cues("untrue")) and (points_back or len(sentence.content) < 2)


def _is_reported(sentence: ParsedSentence) -> bool:
    reporting = sentence.language.words("reporting")
    return bool(sentence.cues("hearsay")) or any(t.lemma in reporting for t in sentence.tokens)
