"""The reading of a scan: its words page by page, as a text that the user may correct."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from itertools import groupby

from .. import limits
from .charsets import Unreadable
from .converted import too_large
from .sheet import GONE, Sheet

DOUBT = "[?]"
FIGURE, WORD = 93, 50  # Tesseract's confidence, out of 100, below which each is marked
LEGIBLE = 70  # half the words of a page must reach this, or it is a picture or handwriting
INSTALL = (
    "Reading it needs OCR. Install Tesseract with "
    "English and Italian (`apt install tesseract-ocr tesseract-ocr-ita`, or "
    "`brew install tesseract tesseract-lang`)"
)
ILLEGIBLE = "OCR finds no print in it that it can read. Type handwriting out, and add that"
_PAGE = re.compile(r"--- page ([1-9]\d{0,3}) ---")  # the user may have typed beside it
_DOUBTED = re.compile(rf"(?<!\S)\S*?(?={re.escape(DOUBT)})")
_PAGES = f"over the limit of {limits.SCAN_PAGES} scanned pages. Split it"
_REFUSALS = {
    "pages": _PAGES,
    "pixels": f"over the limit of {limits.SCAN_PIXELS:,} pixels. Save it smaller",
    "seconds": f"over the limit of {limits.CONVERSION_SECONDS} seconds to read a page",
    "failed": "Tesseract failed on it",
}


def is_installed() -> bool:
    try:
        listing = subprocess.run(["tesseract", "--list-langs"], capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return {b"eng", b"ita"} <= set(listing.stdout.split())


def recognise(data: bytes, pages: Sequence[int] = ()) -> str:
    """The reading of a picture, or of those pages of a PDF."""
    if len(pages) > limits.SCAN_PAGES:
        raise Unreadable(_PAGES)
    bounds = (limits.SCAN_PAGES, limits.SCAN_PIXELS, limits.CONVERSION_SECONDS)
    arguments = map(str, (*bounds, limits.CONVERSION_BYTES, *pages))
    command = [sys.executable, "-P", "-m", f"{__package__}.ocrwords", *arguments]
    seconds = 3 * limits.CONVERSION_SECONDS * (len(pages) or limits.SCAN_PAGES)
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired as error:
        raise Unreadable(_REFUSALS["seconds"]) from error
    if done.returncode:
        too_big = b"MemoryError" in done.stderr
        raise Unreadable(too_large() if too_big else "damaged, or not a picture that can be read")
    found = json.loads(done.stdout)
    if "refused" in found:
        raise Unreadable(_REFUSALS[found["refused"]])
    return "\n".join(f"--- page {number} ---\n{_text(words)}" for number, words in found["pages"])


def _text(words: list[tuple[str, str, float, str]]) -> str:
    """What Tesseract makes of a stain or an engraving is left out, a paragraph at a time."""
    if 2 * sum(confidence >= LEGIBLE for _, _, confidence, _ in words) < len(words):
        return ""
    paragraphs = []
    for _, run in groupby(words, key=lambda word: word[0]):
        own = list(run)
        if any(_is_a_word(text) and confidence >= WORD for _, _, confidence, text in own):
            lines = (line for _, line in groupby(own, key=lambda word: word[1]))
            paragraphs.append("".join(" ".join(_marked(*w[2:]) for w in x) + "\n" for x in lines))
    return "\n".join(paragraphs)


def _is_a_word(text: str) -> bool:
    return bool(re.search(r"\w\w|\d", text))


def _marked(confidence: float, text: str) -> str:
    if text == "|":  # in running print that is a capital I
        return "I"
    if confidence >= (FIGURE if re.search(r"\d|[£$€]", text) else WORD) or not _is_a_word(text):
        return text
    word = text.rstrip(".,;:!?)”’\"'-")
    return word + DOUBT + text[len(word) :]


def page_numbers(reading: str) -> list[int]:
    return list(map(int, _PAGE.findall(reading)))


def pages_of(reading: str) -> dict[int, list[str]]:
    """The lines of each page. Words above the first page mark are the first page's."""
    above, *parts = _PAGE.split(reading)
    pages: dict[int, list[str]] = {}
    for number, text in zip([*parts[:1], *parts[::2]] or ["1"], [above, *parts[1::2]], strict=True):
        if text.strip():
            pages.setdefault(int(number), []).extend(text.strip().split("\n"))
    return pages


def note_doubts(sheet: Sheet, reading: str) -> None:
    """The marks are no part of what is told. They make the passage around them uncertain."""
    sheet.document.reading = reading
    for found in _DOUBTED.finditer(sheet.text) if reading else ():
        sheet.document.doubts.append((found.start(), found[0] or DOUBT))
        sheet.blank(found.end(), found.end() + len(DOUBT), GONE)
