"""Set a source's own words between quotation marks."""

import re

from ..language.lexicon import Language
from ..sources.materials import Chunk

_ENDS = re.compile(r"[.!?…:][\"”’»)\]]*\.?$")


def marks(language: Language) -> str:
    """Outer opening and closing, then inner opening and closing."""
    return language.data("phrases")["quotes"]


def enclose(words: str, language: Language) -> str:
    outer = marks(language)
    return f"{outer[0]}{_nested(words, language)}{outer[1]}"


def _nested(words: str, language: Language) -> str:
    _, _, opening, closing = marks(language)
    words = re.sub(r'(?:^|(?<=[\s(\[—-]))"|[“«]', "\1", words)
    return re.sub("-{2,}", "—", re.sub(r'["”»]', closing, words).replace("\1", opening))


def quotation(run: list[Chunk], language: Language) -> list[tuple[str, list[str]]]:
    """The sentences of one quotation, each with its chunks. A cut sentence shows an ellipsis."""
    sentences: list[tuple[str, list[str]]] = []
    for chunk in run:
        words = chunk.parts[0].text
        if chunk.form == "speech":  # its own marks give way to ours
            words = re.sub(r'^["“«]|["”»](?=\.?$)', "", words)
        if sentences and chunk.joiner is not None:
            text, chunks = sentences.pop()
            sentences.append((text.removesuffix(".") + chunk.joiner + words, [*chunks, chunk.id]))
        else:
            sentences.append(("…" * (chunk.joiner is not None) + words, [chunk.id]))
    sentences = [(_nested(text, language), chunks) for text, chunks in sentences]
    opening, closing, *_ = marks(language)
    sentences[0] = (opening + sentences[0][0], sentences[0][1])
    text, chunks = sentences[-1]
    text = text[:-1] + "…" if text[-1] in ";," else text
    extra = "".join(part.text for part in run[-1].parts[1:])
    outside = (
        language.data("phrases")["stop_outside"] or extra or run[-1].form in {"entry", "message"}
    )
    if outside:
        text = text.removesuffix(".") if not text.endswith("..") else text
    stop = "." if outside or not _ENDS.search(text) else ""
    sentences[-1] = (text + closing + extra + stop, chunks)
    return sentences
