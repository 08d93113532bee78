"""Each source as a CSL item: the author's details, over what Calamo read in the file."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from ...language.lexicon import Language, language
from ...language.moment import Moment
from ...language.phrasebook import capital, date_name
from ...language.timeline import read_date
from ...sources.materials import Materials, Source
from ..layout import label, plain
from ..project import Project
from ..storage.document import Details
from .citeproc import Item

VARIABLES = {
    "title": "title",
    "author": "author",
    "date": "issued",
    "kind": "type",
    "within": "container-title",
    "archive": "archive",
    "reference": "archive_location",
    "url": "URL",
}
NAMES = {"author", "editor", "translator", "recipient", "interviewer", "container-author"}
DATES = {"issued", "accessed", "original-date", "event-date"}
_MAIL = {".eml", ".mbox"}
_SHORT_TITLE = 6  # words


def items_of(project: Project, materials: Materials) -> dict[str, Item]:
    """By the file's name in the materials."""
    words, details = language(materials.identity.language), _shown_details(project, materials)
    items = {}
    for number, source in enumerate(materials.identity.sources, 1):
        given = details.get(source.file) or Details()
        said = given.more | {VARIABLES[name]: v for name, v in given if v and name != "more"}
        found = _proposed(source, said, materials, words)
        items[source.file] = {
            name: _value(name, plain(value), materials, words)
            for name, value in (found | said | {"id": f"source-{number}"}).items()
            if plain(value)
        }
    _tell_apart(items)
    return items


def _proposed(
    source: Source, said: dict[str, str], materials: Materials, words: Language
) -> dict[str, str]:
    is_mail = PurePath(source.file).suffix.lower() in _MAIL
    author = _in_full(source.author, materials)
    found = {"type": "manuscript", "author": author, "issued": source.date}
    title = said.get("title") or _quiet(source.title, materials, words)
    described = _described(source, is_mail, words)
    if not title:  # the keyword tells our own style to set no quotation marks
        title = described if said.get("author") or author else capital(described)
        return found | {"title": title, "keyword": "untitled"}
    opening = re.split(r": | \(", title)[0] if len(title.split()) > _SHORT_TITLE else ""
    is_plain = said.keys() & {"type", "container-title"} or described.lower() in title.lower()
    genre = "" if is_plain else described
    return found | {"title": title, "title-short": opening, "genre": genre}


def _described(source: Source, is_mail: bool, words: Language) -> str:
    """What kind of thing it is: its label, unless that only names its writer or its file."""
    stem = re.sub(r"[\W_]+", " ", PurePath(source.file).stem).strip()
    if is_mail or source.label == source.author:
        kind = words.cue("writer_or_book").search(stem.lower())
        return kind[0] if kind and not is_mail else label("email" if is_mail else "account", words)
    shared = set(stem.lower().split()) & set(source.label.split()) - words.words("function_words")
    says_more = shared and not set(stem.lower().split()) <= set(source.label.lower().split())
    if source.file in source.label or (says_more and not (source.title or source.date)):
        return stem  # "census 1911" says more than "the census"
    first, rest = re.split(r" |(?<=['’])|$", source.label, maxsplit=1)
    return rest if rest and first.lower() in words.words("articles") else source.label


def _in_full(author: str, materials: Materials) -> str:
    """A letter signed "Elsie" is by Elsie Hartley, if nobody else goes by that."""
    named = [actor.name for actor in materials.actors if author in actor.variants]
    return named[0] if len(named) == 1 and author in named[0] else author


def _quiet(title: str, materials: Materials, words: Language) -> str:
    """A headline out of its capitals. What is no known word or name may be initials, and stays."""
    if not title.isupper():
        return title
    quotes = " ".join(e.quote for chunk in materials.chunks for e in chunk.evidence)

    def cased(found: re.Match[str]) -> str:
        word, lower = found[0], found[0].lower()
        if lower in words.words("function_words"):
            return lower
        if word.capitalize() in quotes:
            return word.capitalize()
        in_title = word.capitalize() if words.code == "en" else lower
        return in_title if words.is_common(lower) and word not in quotes else word

    return capital(re.sub(r"[^\W\d_]+", cased, title))


def _value(name: str, text: str, materials: Materials, words: Language) -> Any:
    if name in NAMES:
        return [_name(each.strip(), materials) for each in text.split(";") if each.strip()]
    if name in DATES:
        return _date(read_date(text, words), words) or {"literal": text}
    return text


def _name(name: str, materials: Materials) -> dict[str, str]:
    """Without a comma it may be a body's, so it is turned round only if it is a known person's."""
    if name.startswith("{") and name.endswith("}"):
        return {"literal": name[1:-1]}
    if "," in name:
        return dict(
            zip(("family", "given", "suffix"), re.split(r" ?, ?", name, maxsplit=2), strict=False)
        )
    people = (a for a in materials.actors if a.type == "person" and not a.renamed)
    given, _, family = name.rpartition(" ")
    is_person = given and any(name in (actor.name, *actor.variants) for actor in people)
    return {"family": family, "given": given} if is_person else {"literal": name}


def _date(moment: Moment | None, words: Language) -> dict[str, Any] | None:
    if moment is None:
        return None
    if moment.years > 1 or moment.season or moment.year < 1:
        return {"literal": date_name(moment, words)}
    ends = filter(None, (moment, moment.until))
    parts = [list(filter(None, (end.year, end.month, end.day))) for end in ends]
    return {"date-parts": parts} | ({"circa": "true"} if moment.approximate else {})


def _tell_apart(items: dict[str, Item]) -> None:
    """Two sources that would be cited in the same words get their files' names."""

    def wording(item: Item) -> str:
        return repr(item | {"id": ""})

    counts = Counter(map(wording, items.values()))
    for file, item in items.items():
        if counts[wording(item)] > 1:
            item["title"] += f" ({PurePath(file).stem})"
            item.pop("title-short", None)


def _shown_details(project: Project, materials: Materials) -> dict[str, Details]:
    details = project.main.config.citations
    if not (project.edition and project.withholds):
        return details
    redaction, people = project.edition.redaction(), project.edition.terms.withhold.people
    files = zip(project.main.materials().identity.sources, materials.identity.sources, strict=True)
    return {
        shown.file: _withheld(details[whole.file], redaction.in_passing, people)
        for whole, shown in files
        if whole.file in details
    }


def _withheld(details: Details, mask: Callable[[str], str], people: bool) -> Details:
    """A title or a shelf mark may name someone whom no passage does, so with `people` all go."""
    if people:
        return Details(date=mask(details.date), kind=details.kind)

    def shown(name: str, text: str) -> str:
        if name in NAMES:
            return "; ".join(_masked_name(each.strip(), mask) for each in text.split(";"))
        is_address = name in {"URL", "DOI"}  # which is of no use in part, and may hide a name
        spaced = re.sub(r"%20|[\W_]", " ", text)
        return "" if is_address and (mask(text), mask(spaced)) != (text, spaced) else mask(text)

    fields = {name: shown(variable, getattr(details, name)) for name, variable in VARIABLES.items()}
    more = {name: shown(name, text) for name, text in details.more.items()}
    return Details(**fields | {"kind": details.kind}, more=more)


def _masked_name(name: str, mask: Callable[[str], str]) -> str:
    spoken = " ".join(reversed(name.strip("{}").split(", ")))
    return name if mask(spoken) == spoken else "{" + mask(spoken) + "}"


def name_of(item: Item) -> str:
    """In a few words and no style."""
    authors = (
        " ".join(filter(None, map(name.get, ("given", "family", "literal"))))
        for name in item.get("author", ())
    )
    return ", ".join([*authors, item["title"]])
