"""The author's own statements: sentences that rest on the author's word and not on a source."""

from ..files import digest
from ..language.lexicon import Language
from ..sources.materials import Chunk, Part
from ..sources.withholding.rules import wording
from ..text import Sentence
from ..verify import guard
from ..verify.guard import Licence


def as_chunk(text: str, citation: str) -> Chunk:
    return Chunk(
        id="A" + digest(text)[:8],
        type="state",
        origin="author",
        citation=citation,
        statement=text,
        parts=[Part(kind="operator", text=text)],
    )


def as_statement(
    sentence: Sentence, citation: str, plain: list[Sentence], language: Language, licence: Licence
) -> Sentence:
    """It also tells the plain sentences that it holds whole, and no others.

    So a figure changed on the author's word leaves the source's own figure untold, and that fails.
    """
    held = [
        old
        for old in plain
        if guard.check(old.text, sentence.text, language, licence, False).status == "verified"
    ]
    chunks = [as_chunk(sentence.text, citation).id, *(c for old in held for c in old.chunks)]
    return sentence.model_copy(
        update={
            "chunks": list(dict.fromkeys(chunks)),
            "verdict": "verified",
            "reasons": [],
            "stated": True,
            "footnote": wording("cited", language, citation=citation) if citation else "",
        }
    )
