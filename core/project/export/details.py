"""Say how a source is cited: by hand, or from a library that Zotero or the like exported."""

import html
import json
import re
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from ... import limits
from ...errors import CalamoError
from ...files import expanded, read_bytes
from ...ingest.charsets import Unreadable
from ...ingest.legibility import sound_text
from ...sources.materials import Source
from ..project import Project
from ..storage.document import Details
from ..storage.folder import atomic
from .citeproc import worded
from .items import DATES, NAMES, VARIABLES, items_of
from .pandoc import convert
from .setup import style_file

LIBRARIES = (".json", ".bib", ".bibtex", ".biblatex", ".ris")
KINDS = {
    "manuscript": "Unpublished paper or record",
    "personal_communication": "Letter or message",
    "interview": "Interview",
    "article-newspaper": "Newspaper article",
    "article-journal": "Journal article",
    "book": "Book",
    "chapter": "Chapter",
    "report": "Report",
    "webpage": "Web page",
    "dataset": "Data",
}
# The rest of an entry, such as its abstract and the owner's notes, is not for readers.
_KEPT = NAMES | DATES | {
    *VARIABLES.values(), "title-short", "genre", "medium", "publisher", "publisher-place",
    "edition", "volume", "issue", "number", "page", "section", "collection-title", "event-title",
    "archive-place", "archive_collection", "call-number", "DOI", "ISBN",
}  # fmt: skip
_RICH_TEXT = re.compile(r"</?(?:i|b|sub|sup|sc|span)\b[^<>]*>")
_TELLING = 12  # characters of a title, to know it within a file's name


@dataclass
class LibraryEntry:
    """`raw` is the entry as its file has it, with the names of its attachments."""

    key: str
    details: Details
    raw: str

    def __str__(self) -> str:
        said = (self.details.author, self.details.title, self.details.date)
        return f"{self.key}: {', '.join(filter(None, said))}"


def details_of(project: Project, file: str) -> Details:
    return project.main.config.citations.get(file) or Details()


def citations(project: Project) -> dict[str, str]:
    """By file, each source as it would stand in the list of sources."""
    items, style = items_of(project, project.materials()), style_file(project)
    found = worded(
        [{item["id"]: ""} for item in items.values()], list(items.values()), style, project.language
    )
    listed = {
        file: found.sources.get(item["id"], cited)
        for (file, item), cited in zip(items.items(), found.citations, strict=True)
    }
    return {file: "".join(run.text for run in line) for file, line in listed.items()}


@atomic
def cite_source(project: Project, file: str, details: Details) -> None:
    main = project.main
    if details.kind and details.kind not in {*KINDS, details_of(main, file).kind}:
        raise CalamoError(f"No kind {details.kind!r}. Choose one of: {', '.join(KINDS)}.")
    _keep(main, file, details)


def _keep(main: Project, file: str, details: Details) -> None:
    if details != details_of(main, file):
        with main.configuring() as config:
            config.citations[file] = details
        main.record("cite source", file=file, **details.model_dump(exclude_defaults=True))


@atomic
def take_entry(project: Project, file: str, entry: LibraryEntry) -> None:
    """It replaces the source's details."""
    _keep(project.main, file, entry.details)


@atomic
def take_matches(project: Project, entries: list[LibraryEntry]) -> dict[str, LibraryEntry]:
    """Fill in what is empty, for each source that one entry alone fits. Returns those, by file."""
    taken = {}
    for source in project.config.sources:
        if entry := match(source, entries):
            own = details_of(project, source.file)
            said = {name: value for name, value in own if value}
            more = entry.details.more | own.more
            _keep(project.main, source.file, entry.details.model_copy(update=said | {"more": more}))
            taken[source.file] = entry
    return taken


def match(source: Source, entries: list[LibraryEntry]) -> LibraryEntry | None:
    """By the name of its attachment; else by its key or its title."""
    attached = re.compile(rf"[/\\:{{\"]{re.escape(source.file)}[:;}}\"]")
    stem, title = _letters(PurePath(source.file).stem), _letters(source.title)

    def is_named(entry: LibraryEntry) -> bool:
        called = _letters(entry.details.title)
        in_name = len(called) >= _TELLING and called in stem
        return in_name or bool({_letters(entry.key), called} & {stem, title} - {""})

    found = [e for e in entries if attached.search(e.raw)] or list(filter(is_named, entries))
    return found[0] if len(found) == 1 else None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def read_library(path: Path) -> list[LibraryEntry]:
    """CSL-JSON, BibTeX, BibLaTeX or RIS, whatever the file is called."""
    try:
        text = sound_text(read_bytes(expanded(path), limits.MARKUP_BYTES))
        entries = [_entry(item, raw) for item, raw in _items(text.strip())]
    except (Unreadable, CalamoError) as error:
        raise CalamoError(f"{path}: {str(error).removeprefix(f'{path}: ').rstrip('.')}.") from error
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise CalamoError(f"{path}: damaged, or not CSL-JSON ({error}).") from error
    if not entries:
        raise CalamoError(f"{path}: holds no entry. Export it as CSL JSON or BibTeX.")
    return entries


def _items(text: str) -> list[tuple[dict[str, Any], str]]:
    if text.startswith(("[", "{")):
        tree = json.loads(text)
        items = tree.get("items", [tree]) if isinstance(tree, dict) else tree
        return [(item, json.dumps(item, ensure_ascii=False)) for item in items]
    kind = "ris" if text.startswith("TY  -") else "biblatex"
    items = json.loads(convert(["-f", kind, "-t", "csljson"], text.encode(), "read it"))
    typed = re.split(r"(?m)^(?=\s*@\w+\s*\{)", text)
    raws = {key[1]: raw for raw in typed if (key := re.match(r"\s*@\w+\s*\{\s*([^,\s]+)", raw))}
    return [(item, raws.get(item["id"], "")) for item in items]


def _entry(item: dict[str, Any], raw: str) -> LibraryEntry:
    said = {name: _text(name, value) for name, value in item.items() if name in _KEPT and value}
    if title := said.get("title"):  # pandoc puts a BibTeX title in lower case
        typed = re.search(re.escape(title), re.sub("[{}]", "", raw), re.IGNORECASE)
        said["title"] = typed[0] if typed else title
    fields = {name: said.pop(variable, "") for name, variable in VARIABLES.items()}
    key = str(item.get("citation-key") or item.get("id", ""))
    return LibraryEntry(key, Details(**fields, more=said), raw)


def _text(name: str, value: Any) -> str:
    if name in NAMES:
        return "; ".join(map(_name, value))
    if name in DATES and isinstance(value, dict):
        ends = (
            "-".join(f"{int(part):0{2 if at else 4}d}" for at, part in enumerate(end) if part)
            for end in value.get("date-parts", ())
        )
        date = "/".join(filter(None, ends))
        about = "~" if value.get("circa") else ""
        return date + about if date else str(value.get("literal") or value.get("raw") or "")
    return (
        " ".join(html.unescape(_RICH_TEXT.sub("", str(value))).split())
        if name != "URL"
        else str(value)
    )


def _name(name: dict[str, str]) -> str:
    family = " ".join(filter(None, map(name.get, ("non-dropping-particle", "family"))))
    given = " ".join(filter(None, map(name.get, ("given", "dropping-particle"))))
    if family and given:
        return ", ".join(filter(None, [family, given, name.get("suffix")]))
    whole = name.get("literal") or family or given
    return f"{{{whole}}}" if "," in whole else whole
