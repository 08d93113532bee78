"""PDF with a text layer. Running headers move to the end, so a sentence can cross a page."""

import re
import threading
from collections import Counter
from itertools import pairwise
from statistics import median_low

import pypdfium2 as pdfium
from pypdfium2 import raw

from .decoding import Unreadable, check_length
from .layout import Layout
from .sheet import Sheet
from .words import any_of, ends_sentence, is_date

MAX_PAGES = 5_000
_LOCK = threading.Lock()  # pdfium may not be entered from two threads
_LINE = re.compile("[^\r\n\x02\ufffe]+[\x02\ufffe]?")  # those two mark a hyphen at a line end
_SPELLED = {
    0x2: "-",
    0xFFFE: "-",
    0xFB00: "ff",
    0xFB01: "fi",
    0xFB02: "fl",
    0xFB03: "ffi",
    0xFB04: "ffl",
}
_PAGE = any_of("page_words")
_NUMBER = re.compile(rf"[-–— \[]*(?:{_PAGE} ?)?(\d{{1,4}})(?: ?(?:/|{_PAGE}) ?\d+)?[-–— \]]*")
_EDGE = 2  # lines at the top and at the bottom of a page that may be furniture


def read_pdf(name: str, data: bytes) -> Sheet:
    with _LOCK:
        pages, scans = _extract(data)
    if scans and (len(scans) > 1 or len(pages) <= 2) and 2 * len(scans) >= len(pages):
        raise Unreadable(
            f"scanned: {len(scans)} of {len(pages)} pages are pictures with no text layer. "
            "Run it through OCR first"
        )
    body, margins = _separate(pages)
    margins += [(page, f"[page {page} is a picture with no text layer]") for page in scans]
    lines = body + margins
    sheet = Sheet(name, "\n".join(text for _, text in lines))
    for line, (page, _) in zip(sheet.lines(), lines, strict=False):
        if not sheet.document.pages or sheet.document.pages[-1][1] != page:
            sheet.document.pages.append((line.start - line.indent, page))
    Layout(sheet).read(furniture=len(margins))
    for block in sheet.blocks[len(sheet.blocks) - len(scans) :]:
        block.reason = "scanned page"
    return sheet


def _extract(data: bytes) -> tuple[list[list[str]], list[int]]:
    """The lines of each page, and the numbers of the pages that are only a picture."""
    pages, scans, length = [], [], 0
    try:
        with pdfium.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                raise Unreadable(f"over the limit of {MAX_PAGES:,} pages. Split it")
            for number, page in enumerate(pdf, 1):
                pages.append(_lines(page.get_textpage()))
                characters = sum(map(len, pages[-1]))
                check_length(length := length + characters)
                if characters < 20 and any(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])):
                    scans.append(number)
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("encrypted. Save a copy without the password") from error
        raise Unreadable("damaged, or not a PDF file") from error
    return pages, scans


def _lines(page: pdfium.PdfTextPage) -> list[str]:
    """A gap wider than the usual leading becomes a blank line."""
    found = [line for line in _LINE.finditer(page.get_text_range()) if line[0].strip()]
    heights = [_baseline(page, line.start()) for line in found]
    drops = [above - below for above, below in pairwise(heights)]
    steps = sorted(drop for drop in drops if drop > 4)
    leading = median_low(steps[: len(steps) // 2 + 1]) if steps else 0
    lines: list[str] = []
    for line, drop in zip(found, [0, *drops], strict=False):
        text = line[0].strip().translate(_SPELLED)
        runs_on = lines and not ends_sentence(lines[-1]) and text[0].islower()
        if leading and drop > 1.3 * leading and not runs_on:
            lines.append("")
        lines.append(text)
    return lines


def _baseline(page: pdfium.PdfTextPage, offset: int) -> float:
    index = raw.FPDFText_GetCharIndexFromTextIndex(page, offset)
    return page.get_charbox(index, loose=True)[1] if index >= 0 else 0


def _separate(pages: list[list[str]]) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    """The text's own lines and the furniture, each with its page."""
    edges = [_edges(lines) for lines in pages]
    seen: Counter[str] = Counter()
    for number, (lines, (top, bottom)) in enumerate(zip(pages, edges, strict=True), 1):
        seen.update({key for n in top + bottom for key in _keys(lines[n], number)})
    enough = max(2, min(len(pages) // 3, 4))

    def is_furniture(text: str, page: int) -> bool:
        if (found := _NUMBER.fullmatch(text)) and int(found[1]) == page:
            return True
        needed = max(enough, len(pages) * 0.8) if ends_sentence(text) or is_date(text) else enough
        return any(seen[key] >= needed for key in _keys(text, page))

    body, margins = [], []
    for page, (lines, sides) in enumerate(zip(pages, edges, strict=True), 1):
        furniture = set()
        for side in sides:
            for n in side:
                if not is_furniture(lines[n], page):
                    break
                furniture.add(n)
        margins += [(page, lines[n]) for n in sorted(furniture)]
        own = "\n".join(text for n, text in enumerate(lines) if n not in furniture).strip("\n")
        body += [(page, text) for text in own.split("\n") if own]
    return body, margins


def _edges(lines: list[str]) -> tuple[list[int], list[int]]:
    filled = [n for n, text in enumerate(lines) if text]
    return filled[:_EDGE], filled[::-1][:_EDGE]


def _keys(text: str, page: int) -> list[str]:
    """What a line has in common with its like on other pages: all but a number that keeps step."""
    if len(text) > 120:
        return []
    numbers = [] if ends_sentence(text) else re.finditer(r"\d{1,4}", text)
    stepped = [f"{text[: n.start()]}<{int(n[0]) - page}>{text[n.end() :]}" for n in numbers]
    dated = is_date(text) or re.match(any_of("divisions"), text)  # a diary with a day to a page
    return [text] if dated and not _NUMBER.fullmatch(text) else [text, *stepped]
