"""The records of a GEDCOM file, and the plain values in them: names, dates and ages."""

import codecs
import html
import io
import re
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from convertdate import french_republican, hebrew
from ged4py.parser import CodecError, GedcomReader, IntegrityError, ParserError, guess_codec

from .. import limits
from .charsets import Unreadable, decode
from .script import visible

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_RECORD = re.compile(r"(?m)^[ \t]*0 +@")
_LINE = re.compile(r"[ \t]*\d\d? +(?:@[^@\s]+@ +)?([A-Z_][A-Z\d_]*)(?: |$)")
_FREE_TEXT = ("NOTE", "SNOTE", "TEXT", "CONT", "CONC", "PAGE", "TITL", "PUBL", "ADDR")
_OTHER_CALENDAR = re.compile(r"(?:@#D)?(HEBREW|FRENCH[ _]R)@? ((?:\d+ )?(?:[A-Z]{3,4} )?\d+)")
NICKNAME = re.compile(r'["“(]([^"”()]+)["”)]')
_MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
_HEBREW = "NSN IYR SVN TMZ AAV ELL TSH CSH KSL TVT SHV ADR ADS"  # as convertdate numbers them
_FRENCH = "VEND BRUM FRIM NIVO PLUV VENT GERM FLOR PRAI MESS THER FRUC COMP"
_AGE_UNITS = {"y": "year", "m": "month", "w": "week", "d": "day"}


@dataclass(eq=False)
class GedcomRecord:
    tag: str
    value: str = ""
    id: str = ""
    parts: list["GedcomRecord"] = field(default_factory=list)

    def all(self, *tags: str) -> list["GedcomRecord"]:
        return [part for part in self.parts if part.tag in tags]

    def one(self, tag: str) -> "GedcomRecord":
        """An empty one if there is none."""
        return next(iter(self.all(tag)), None) or GedcomRecord(tag)

    def __getitem__(self, tag: str) -> str:
        return self.one(tag).value.strip()


def read_records(data: bytes) -> list[GedcomRecord]:
    text = visible(_decoded(data)).lstrip()
    if not re.match(r"0 +HEAD", text):
        raise Unreadable("not a GEDCOM file: it does not start with 0 HEAD")
    if next(islice(_RECORD.finditer(text), limits.TREE_RECORDS, None), None):
        most = limits.TREE_RECORDS
        raise Unreadable(f"over the limit of {most:,} records. Export one branch of the tree")
    if not re.search(r"(?m)^[ \t]*0 +TRLR", text):
        raise Unreadable("damaged: it is cut short, before 0 TRLR. Export the tree again")
    text = re.sub(r"(?m)^([ \t]*1 +CHAR) .*", r"\1 UTF-8", _mended(text))
    path = [GedcomRecord("")]
    try:
        for line in GedcomReader(io.BytesIO(text.encode() + b"\n"), "utf-8").GedcomLines(0):
            value = (line.value or b"").decode().replace("@@", "@")
            del path[line.level + 1 :]
            if line.tag in ("CONT", "CONC"):
                path[-1].value += ("\n" if line.tag == "CONT" else "") + value
            else:
                path[-1].parts.append(record := GedcomRecord(line.tag, value, line.xref_id or ""))
                path.append(record)
    except (ParserError, IntegrityError) as error:
        line = str(error).partition("`")[2].rstrip("'")[:60]
        raise Unreadable(f"damaged: the line “{line}” is out of place") from error
    return path[0].parts


def _mended(text: str) -> str:
    """Some programs break a note's lines without the CONT that the standard asks for."""
    pieces, tag = [], ""
    for line in filter(str.strip, text.split("\n")):
        found = _LINE.match(line)
        pieces += [" " if not found and tag in _FREE_TEXT else "\n", line]
        tag = found[1] if found else tag
    return "".join(pieces[1:])


def _decoded(data: bytes) -> str:
    """An old file names its character set, which may be the genealogists' own ANSEL."""
    if data.startswith(_MARKS) or not re.search(rb"1 +CHAR (?!UTF|UNI|AS|ANSI)", data[:10_000]):
        return decode(data)
    try:
        codec = guess_codec(io.BytesIO(data[:10_000].replace(b"\r", b"\n")), warn=False)[0]
        return decode(data.decode(codec).encode())
    except (CodecError, OSError, UnicodeError, LookupError) as error:
        raise Unreadable("not in the character set that it names. Export it as UTF-8") from error


def name_of(name: GedcomRecord) -> str:
    whole = name.value if name.value.strip(" /") else f"{name['GIVN']} {name['SURN']}"
    words = NICKNAME.sub("", whole).replace("/", " ").replace("_", " ").replace("*", "").split()
    # Many programs put the surname in capitals.
    shown = (w.title() if w.isupper() and not re.fullmatch(r"[IVX]+", w) else w for w in words)
    return " ".join(word for word in shown if re.search(r"\w", word))


def date_of(record: GedcomRecord) -> tuple[str, str]:
    """In the Gregorian or Julian calendar, with its qualifier; and what else is said of it."""
    written, _, phrase = record.value.partition("(")
    remarks = [phrase.rstrip(") ") or record["PHRASE"]]
    written = " ".join(written.split())
    if "JULIAN" in written:
        remarks.append("Julian calendar")
    written = re.sub(r"(?:@#D)?(?:GREGORIAN|JULIAN)@? ?", "", written)
    try:
        converted = _OTHER_CALENDAR.sub(_gregorian, written)
    except (ValueError, OverflowError):
        converted = ""
    if converted != written or "@#" in written:
        remarks.append(written.replace("@#D", "").replace("@", ""))
    converted = "" if "@#" in converted else converted.replace("BCE", "BC")
    return converted, ", ".join(filter(None, remarks))


def _gregorian(found: re.Match[str]) -> str:
    """Raises ValueError for a month or a year alone, which straddles two of ours."""
    day, month, year = found[2].split()
    calendar, months = (hebrew, _HEBREW) if found[1] == "HEBREW" else (french_republican, _FRENCH)
    own = date(*calendar.to_gregorian(int(year), str(months).split().index(month) + 1, int(day)))
    return f"{own.day} {_MONTHS.split()[own.month - 1]} {own.year}"


def age_of(text: str) -> str:
    """ "72y" is 72, and "> 1y 3m" is "over 1 year 3 months"."""

    def spelt(found: re.Match[str]) -> str:
        return f"{found[1]} {_AGE_UNITS[found[2]]}{'s' if found[1] != '1' else ''}"

    age = re.sub(r"(\d+)([ymwd])\b", spelt, re.sub(r"^(\d+)y$", r"\1", text))
    return age.replace("<", "under ").replace(">", "over ").lower()


def text_of(note: GedcomRecord) -> str:
    """Some programs keep their notes as HTML."""
    text = html.unescape(re.sub(r"(?i)<br ?/?>|</(?:p|div|li)>", "\n", note.value))
    return html.unescape(re.sub(r"</?[a-zA-Z]\w*(?: [^<>]*)?/?>", "", text)).strip()
