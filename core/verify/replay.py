"""Prove the plain wording: its words are the evidence's, in order, and its doubts are kept."""

import re
import unicodedata
from collections.abc import Iterable

from ..language.lexicon import language
from ..language.metrics import small_numbers
from ..language.phrasebook import phrase
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from ..sources.sections.computed import lengths
from ..text import Sentence
from .notes import Notes


def replay_faults(sentences: list[Sentence], notes: Notes) -> dict[str, str]:
    """By chunk, why these sentences of one unit do not prove that they tell it."""
    materials, telling, faults = notes.materials, dict[str, list[Sentence]](), dict[str, str]()
    for sentence in (sentence for sentence in sentences if not (sentence.aid or sentence.formula)):
        for name in sentence.chunks:
            telling.setdefault(name, []).append(sentence)
    for name, own in telling.items():
        if (chunk := materials.chunk.get(name)) is None:
            faults[name] = "the passage that it told is no longer in the sources"
        elif not (own := [sentence for sentence in own if sentence.origin == "plain"]):
            if not _is_in_its_evidence(chunk):  # the guard has held the sentence to its note
                faults[name] = f"its note is not in the words of the source: {chunk.statement}"
        elif not _replays(chunk, own, materials):
            faults[name] = f"its words are not those of the source: {chunk.statement}"
        elif chunk.epistemic_status == "uncertain" and not _is_hedged(chunk, own, materials):
            faults[name] = f"a doubt is told as certain: {chunk.statement}"
    return faults


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def _in_order(pieces: Iterable[str], whole: str) -> bool:
    at = 0
    for piece in pieces:
        if (at := whole.find(piece, at)) < 0:
            return False
        at += len(piece)
    return True


def _is_within(pieces: Iterable[str], whole: str) -> bool:
    """The pieces' words all occur in `whole`, in order. Markup may stand between them."""
    # A raised figure is a word of its own: the source may spell 10⁶ as 10<sup>6</sup>.
    words = [word for piece in pieces for word in re.findall(r"[⁰¹²³⁴-⁻]+|[^\s⁰¹²³⁴-⁻]+", piece)]
    return _in_order(words, whole) or _in_order(map(_letters, words), _letters(whole))


def _replays(chunk: Chunk, sentences: list[Sentence], materials: Materials) -> bool:
    if not chunk.evidence:
        return bool(sentences)
    if chunk.making.operands:  # computed again, from the operands as they now stand
        again = lengths(chunk, materials.chunk, language(materials.identity.language))
        return bool(again) and _is_within(again, " ".join(s.text for s in sentences))
    written = " ".join(sentence.text for sentence in sentences)
    verbatim = [part.text for part in chunk.phrasing.parts if part.kind in {"source", "operator"}]
    # A version may be told by its value alone, beside another.
    values = [
        version.words
        for conflict in materials.disputes.get(chunk.id, ())
        for version in conflict.values
        if version.chunk == chunk.id and (version.by_value or all(s.fixed for s in sentences))
    ]
    digits = small_numbers(language(materials.identity.language))  # a style may write either

    def in_digits(text: str) -> str:
        return re.sub(r"\w+", lambda word: digits.get(word[0].lower(), word[0]), text)

    shown = (
        _is_within(verbatim, written)
        or any(_is_within([v.rpartition(" ")[0] or v], written) for v in values)
        or _is_within(map(in_digits, verbatim), in_digits(written))
    )
    return shown and _is_in_its_evidence(chunk)


def _is_in_its_evidence(chunk: Chunk) -> bool:
    taken = (
        p.text if p.kind == "source" else p.was
        for p in chunk.phrasing.parts
        if p.kind != "operator"
    )
    return bool(chunk.making.operands) or all(
        _is_within([piece], chunk.evidence[0].quote) for piece in taken
    )


def _is_hedged(chunk: Chunk, sentences: list[Sentence], materials: Materials) -> bool:
    words = language(materials.identity.language)
    voice = materials.actor.get(chunk.phrasing.voice or "")
    label = materials.source[chunk.source].label if chunk.source else ""
    if chunk.making.operands:
        return any(materials.source[e.source].label in chunk.statement for e in chunk.evidence)
    if (
        voice
        and chunk.caveats.doubt == "hedge"
        and any(part.actor == voice.id for part in chunk.phrasing.parts)
    ):
        return True  # "I believe" is retold as "she believed", which the replay has held it to
    # The label's last word, since Italian joins its article to a preposition.
    names = [*re.findall(r"\w+$|\w+(?=\W+$)", label), *([voice.short] if voice else [])]
    names += [phrase("others", words, name="").strip()] if chunk.id in materials.disputes else []
    return any(
        sentence.quoted
        or any(name.lower() in sentence.text.lower() for name in names)
        or any(words.cue(cue).search(sentence.text) for cue in ("hedge", "hearsay"))
        for sentence in sentences
    )
