"""Whether a text that could be read can also be understood: its letters and its language."""

import re
from functools import cache
from typing import Any

from ..language.lexicon import codes, detect, language
from .charsets import Unreadable, decode, place, undecodable
from .document import Document

FEWEST_WORDS = 6  # a few names and figures are in no language
KNOWN_SHARE = 0.85  # of a text's words, which no other language has in common with ours
SURE, RULED_OUT = 0.5, 0.01  # the odds of the other language, and of ours
SAMPLE_BLOCKS, SAMPLE_CHARACTERS = 50, 400
# UTF-8 once read as Windows-1252 and saved again, or a letter already lost.
_GARBLED = re.compile(
    r"[ÂÃ][\xa0-\xbfˆ‰€]|[ÄÅ][\xa0-\xba‚„…†‡™›]|â€.|(?<=[^\W\d])\ufffd|\ufffd(?=[^\W\d])"
)
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]{2,}")  # Chinese and Japanese have no spaces
_MENTIONED = re.compile(r"""[“"`][^\s“”"`]{1,40}[”"`]""")
_SOUND = re.compile(r"[À-ſ‘’“”–—]")


def sound_text(data: bytes) -> str:
    """For a file that is no source, such as a text that comes back edited."""
    if reason := _damage(text := decode(data)):
        raise Unreadable(reason)
    return text


def _damage(text: str) -> str:
    """A text may speak of such signs: in quotation marks, or on their own among sound letters."""
    garbled = list(_GARBLED.finditer(text))
    if not garbled:
        return ""
    if len(garbled) <= len(_SOUND.findall(_GARBLED.sub("", text))):
        unquoted = _MENTIONED.sub(lambda found: " " * len(found[0]), text)
        garbled = [one for one in garbled if _is_in_a_word(unquoted, *one.span())]
    if not garbled:
        return ""
    try:  # an editor shows such a file as sound but for one byte, so that is the place to name
        text.encode("cp1252", "replace").decode()
    except UnicodeDecodeError as error:
        return undecodable(error)
    return (
        f"damaged: {place(text, garbled[0].start())} has “{garbled[0][0]}” in place of a letter, "
        "from a save in the wrong encoding. Correct it, or use the original file"
    )


def _is_in_a_word(text: str, start: int, end: int) -> bool:
    return text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()


def objection(document: Document) -> str:
    """Why the document would be misread as a source, or nothing."""
    if reason := _damage(document.text):
        return reason
    if code := _foreign_language(document):
        ours = " and ".join(map(repr, codes()))
        return (
            f"left out: its language seems to be {code!r}, and Calamo reads only {ours}. "
            "Add a translation instead"
        )
    return ""


def _foreign_language(document: Document) -> str:
    """The dictionaries and the classifier must agree: old spelling or a log misleads each alone."""
    blocks = [block for block in document.blocks if block.kind != "aside"]
    picked = blocks[:: len(blocks) // SAMPLE_BLOCKS + 1]
    most = SAMPLE_CHARACTERS * SAMPLE_BLOCKS // max(len(picked), 1)
    sample = " ".join(document.prose(b.start, min(b.end, b.start + most)) for b in picked)
    sample = sample.replace("\0", "")
    words = [word for word in _WORD.findall(sample) if not word[0].isupper()]
    if len(words) < FEWEST_WORDS:
        return ""
    likeliest_first = sorted(codes(), key=lambda code: code != detect(sample))
    for code in likeliest_first:  # a dictionary is slow to load
        if sum(map(language(code).knows, words)) >= KNOWN_SHARE * len(words):
            return ""
    odds = dict(_classifier().rank(sample))
    found = max(odds, key=odds.__getitem__)
    if odds[found] < SURE or sum(odds.get(code, 0) for code in codes()) > RULED_OUT:
        return ""
    return "" if found == "zxx" else found  # the code for what is in no language


@cache
def _classifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # slow to load, and seldom needed

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
