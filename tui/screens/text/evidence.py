"""What is known about one sentence: its verdict, who worded it, and what the sources say."""

import re
from collections.abc import Iterable

from textual.content import Content

from ....core.api.projects import overruling
from ....core.api.records import Footnotes, Materials, Rewrite, language_of
from ...draft import Draft, DraftLine, Stream
from ...labels import in_context, origin, passages
from ...look import MUTED, WARN, hints, mark, row, say, stack, titled
from .tracked import tracked

CONTEXT = 250  # characters
_ORIGINS = {"plain": "plain draft", "model": "written by the model", "operator": "your words"}


def _reasons(reasons: list[str]) -> Content:
    return stack(f"• {reason}" for reason in reasons)


def _offered(rewrite: Rewrite) -> Content:
    """A word that the guard doubts has a ? after it."""

    def flagged(word: re.Match[str]) -> str:
        doubted = any(start < word.end() and end > word.start() for start, end in rewrite.marks)
        return word[0] + ("?" if doubted else "")

    shown = tracked(rewrite.plain, re.sub(r"\S+", flagged, rewrite.text))
    return shown.highlight_regex(r"[\w.,;:]+\?", style=f"bold underline {WARN}")


def heading(line: DraftLine, streams: Iterable[Stream]) -> Content:
    if any(line.is_in(brief) for brief, _ in streams):
        return mark("draft", "Being written, not yet checked")
    sentence = line.sentence
    state = mark(sentence.verdict, sentence.verdict.capitalize())
    if sentence.accepted and sentence.verdict == "doubtful":
        state = mark("verified", "Accepted by you")
    elif sentence.verdict == "wrong" and sentence.origin == "operator":
        state = mark("wrong", "Not what the sources say")
    elif sentence.stated:
        state = mark("verified", "Your statement")
    return row(state, say(f" · {_ORIGINS[sentence.origin]}", MUTED))


def _condensation(offer: Rewrite, materials: Materials) -> list[Content | None]:
    """The paragraph whole, and under it all that the unit rests on."""
    title = row(
        say("± For the whole paragraph   ", "bold $accent"), hints({"a": "accept", "x": "refuse"})
    )
    paragraph = say(offer.text)
    for start, end in offer.marks:
        paragraph = paragraph.stylize(f"bold underline {WARN}", start, end)
    chunks = [materials.chunk[name] for name in offer.condenses if name in materials.chunk]
    evidence = titled("The sources say", passages(chunks, materials, most=len(chunks) * 4))
    return [stack([title, paragraph]), _reasons(offer.reasons), evidence]


def source(line: DraftLine, draft: Draft) -> tuple[str, Content]:
    """The name of the sentence's first source, and the words around its passage there."""
    chunks = filter(None, map(draft.materials.chunk.get, line.sentence.chunks))
    if found := next((found for chunk in chunks for found in chunk.evidence), None):
        return f"In {origin(found, draft.materials)}", in_context(found, draft.originals, CONTEXT)
    return "", say("This sentence rests on no passage.", MUTED)


def _remedies(line: DraftLine) -> dict[str, str]:
    sentence = line.sentence
    if not line.is_unsure:
        return {}
    found = {"a": "accept"} if sentence.verdict == "doubtful" and sentence.chunks else {}
    found["e"] = "edit"
    if sentence.origin == "operator":
        found |= {"o": "keep on my own word", "p": "point at its source", "u": "undo"}
    return found


def about(line: DraftLine, materials: Materials) -> list[Content | None]:
    sentence, rewrite = line.sentence, line.rewrite
    chunks = [materials.chunk[name] for name in sentence.chunks if name in materials.chunk]
    if line.suggestion and line.suggestion.condenses:
        return _condensation(line.suggestion, materials)
    parts: list[Content | None] = []
    if sentence.stated:
        parts.append(hints({"O": "gives a citation", "o": "takes it back"}))
    parts.append(stack([_reasons(sentence.reasons), hints(_remedies(line))]))
    if suggestion := line.suggestion:
        title = row(say("± Suggestion   ", "bold $accent"), hints({"a": "accept", "x": "refuse"}))
        parts.append(stack([title, _offered(suggestion), _reasons(suggestion.reasons)]))
    nothing = None if sentence.reasons else say("No source says this.", MUTED)
    corrected = overruling(sentence.chunks, materials)
    parts.append(
        stack([say(corrected) if corrected else None, passages(chunks, materials) or nothing])
    )
    noted = Footnotes(materials, language_of(materials.identity.language)).noted(sentence)
    parts.append(titled("Footnote", noted.footnote))
    if rewrite and sentence.origin == "model":
        parts.append(titled("The plain draft had", rewrite.plain, hints({"x": "goes back to it"})))
    elif rewrite and rewrite.decision == "refused":
        parts.append(titled("You refused", _offered(rewrite), hints({"a": "takes it after all"})))
    elif rewrite and rewrite.status == "wrong":
        dropped = say("The model's wording was dropped: " + "; ".join(rewrite.reasons), MUTED)
        parts.append(dropped)
    return parts
