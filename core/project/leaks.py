"""The last check on an edition's export: read the finished bytes, and refuse rather than leak."""

import html
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator

from ..cartridge.checks import Finding
from ..errors import CalamoError
from ..sources.privacy.redaction import CODES
from ..text import Text, as_prose
from .project import Project

_APART = " \0x "  # one string must not run on into the next and seem to make a phrase
_TAG = re.compile(r"<[^<>]*>")
_INLINE = re.compile(
    r"</?(?:a|b|i|em|strong|span|code|text:span|w:(?:r|t|rPr|rStyle|b|i|bCs|iCs))\b[^<>]*>"
)
# A list is made of <li>, whoever is called Li.
_MARKUP = re.compile(r'</?[\w:]+| (?:id|class)="[^"]*"')
_NOT_WORDS = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|data:image/\w+;base64,[\w+/=]+"
)
_PICTURES = (".jpg", ".jpeg", ".png")  # whose bytes would spell any short name by chance
_STRING = r'"(?:[^"\\]|\\.)*"'
_MEMBER = re.compile(rf'(?=")(?:({_STRING})\s*:\s*)?({_STRING})?')


def _values(text: str) -> Iterator[str]:
    """Of JSON, less the names of fields and the codes, which are Calamo's and not the sources'."""
    for key, value in _MEMBER.findall(text):
        name = json.loads(key or '""')
        if not re.fullmatch(r"\w*", name, re.ASCII):
            yield name
        if value and name not in CODES | {"description"}:
            yield json.loads(value)


def readings(data: bytes, format: str) -> Iterator[str]:
    """Every part of the file, as it is stored and as a reader is shown it."""
    if format in {"json", "jsonl", "aton"}:
        yield _APART.join(_values(data.decode()))
    elif format == "text":
        yield data.decode().replace("\0", _APART)
    elif format == "md":
        yield re.sub(r"\\(?=\W|_)", "", data.decode())
    elif format == "html":
        page = _NOT_WORDS.sub("", data.decode())
        yield html.unescape(_MARKUP.sub("<", page))
        yield html.unescape(_TAG.sub(_APART, _INLINE.sub("", page)))
    else:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield name
                held = b"" if name.lower().endswith(_PICTURES) else archive.read(name)
                part = held.decode(errors="replace").encode()
                yield from readings(part, "html")


def require_current(project: Project) -> None:
    """An edition's stored text may be older than a decision to withhold something."""
    if project.main is not project and not (
        project.fresh_materials() and project.main.fresh_materials()
    ):
        raise CalamoError(
            "This edition is not up to date, and might show what it now withholds. "
            f"Run: calamo run --out {project.folder}"
        )


def screen(project: Project, data: bytes, format: str, blank: Callable[[], bytes] = bytes) -> None:
    """`blank` is the export of an empty text: a font called Georgia gives nobody away."""

    def leaks(content: bytes) -> Counter[str]:
        return Counter(word for text in readings(content, format) for word in project.leaks(text))

    if project.main is not project and (found := leaks(data)) and (found := found - leaks(blank())):
        shown = ", ".join(f"“{words}”" for words in list(found)[:5])
        raise CalamoError(
            f"Not exported: it would show {shown}, which this edition withholds. "
            "Look in its title, its focus, your notes, captions, template and own edits. "
            "An audit also holds the journal, with what you wrote earlier."
        )


def nothing_withheld(project: Project, text: Text) -> Finding:
    """An edit or a title may be older than the decision to withhold something."""
    units = {
        unit: as_prose(told) + " ".join(s.footnote for s in told)
        for unit, told in text.by_unit().items()
    }
    # Each call rereads the sources, so the units are asked about singly only to place a leak.
    anywhere = project.leaks(_APART.join(units.values()))
    places = [unit for unit, words in units.items() if anywhere and project.leaks(words)]
    titled = project.leaks("\n".join([text.title, *(s.heading for s in text.sections)]))
    return Finding(
        test="nothing-withheld",
        description="The text shows nothing that its edition withholds.",
        status="failed" if places or titled else "passed",
        detail="The title or a heading does." if titled else "",
        places=places,
    )
