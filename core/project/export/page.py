"""One self-contained web page, on which each sentence opens its evidence."""

import base64
import hashlib
from collections.abc import Callable
from html import escape
from pathlib import Path
from string import Template

from ... import yamlfile
from ...sources.materials import Materials
from ...text import Sentence
from ...verify.report import Report
from ..layout import Block, DocumentLayout, Grid, Heading, Illustration, Inline, Line, Paragraphs
from .citations import evidence_of, overruling, place
from .citeproc import Item
from .documents import data_uri
from .items import name_of

ASSETS = Path(__file__).parent / "web"
_MARKS = {
    "italic": "i",
    "bold": "b",
    "caps": "span",
    "raised": "sup",
    "lowered": "sub",
    "cited": "cite",
}


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _allowed(code: str) -> str:
    """For the page's policy, which lets only this very script and style sheet run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def _tag(name: str, *contents: str) -> str:
    return "".join(f"<{name}>{content}</{name}>" for content in contents)


class _Body:
    """Writes blocks, and gathers the cards and footnotes that they refer to."""

    def __init__(self, card: Callable[[int, Sentence], str]) -> None:
        self._card = card
        self.cards: list[str] = []
        self.notes: list[str] = []

    def _run(self, run: Inline) -> str:
        if run.note:
            self.notes.append(f'<li id="n{len(self.notes) + 1}">{self._line(run.note)}</li>')
            return f'<sup><a href="#n{len(self.notes)}">{len(self.notes)}</a></sup>'
        words = escape(run.text)
        if sentence := run.sentence:
            self.cards.append(self._card(number := len(self.cards) + 1, sentence))
            place = f'id="s{number}" href="#e{number}"'
            return f'<a class="sentence {sentence.verdict}" {place}>{words}</a>'
        for mark in run.marks:
            apart = " data-apparatus" if mark == "cited" else ""
            words = f"<{_MARKS[mark]}{apart}>{words}</{_MARKS[mark]}>"
        return f'<a href="{escape(run.link)}">{words}</a>' if run.link else words

    def _line(self, line: Line) -> str:
        return "".join(map(self._run, line))

    def block(self, block: Block) -> str:
        match block:
            case Heading():
                tag = f"h{min(block.level + 1, 6)}"
                return f'<{tag} id="{block.id}">{escape(block.text)}</{tag}>'
            case Illustration():
                caption = escape(block.caption)
                image = f'<img src="{data_uri(block)}" alt="{caption}">'
                return f"<figure data-apparatus>{image}{_tag('figcaption', caption)}</figure>"
            case Grid():
                head = _tag("thead", _tag("tr", _tag("th", *map(escape, block.columns))))
                rows = [_tag("td", *map(self._line, row)) for row in block.rows]
                return _tag("table", head + _tag("tbody", _tag("tr", *rows)))
            case Paragraphs(form="list" | "steps"):
                items = _tag("li", *map(self._line, block.lines))
                return _tag("ol" if block.form == "steps" else "ul", items)
            case Paragraphs():
                return _tag("p", *map(self._line, block.lines))


def _front(layout: DocumentLayout) -> str:
    links = (
        f'<li class="level-{h.level}"><a href="#{h.id}">{escape(h.text)}</a></li>'
        for h in layout.listed
    )
    contents = _tag("nav", _tag("h2", escape(layout.contents)) + _tag("ul", "".join(links)))
    byline = _tag("p", escape(layout.author)) if layout.author else ""
    return _apart(byline + (contents if layout.contents else ""))


def _apart(content: str) -> str:
    return content and f"<section data-apparatus>{content}</section>"


def to_page(
    layout: DocumentLayout, report: Report, materials: Materials, items: dict[str, Item]
) -> str:
    code = layout.language
    translations = yamlfile.parse(_asset("labels.yaml").encode(), "labels.yaml")
    labels = translations.get(code, translations["en"])
    writer = _Body(lambda number, sentence: _card(number, sentence, materials, items, labels))
    body = [_front(layout), *map(writer.block, layout.body)]
    notes = "<hr>" + _tag("ol", "".join(writer.notes)) if writer.notes else ""
    body.append(_apart(notes + "\n".join(map(writer.block, layout.back))))
    failed = "".join(
        f"<li>{escape(f.headline)}</li>" for f in report.findings if f.status == "failed"
    )
    warning = f'<div class="warning"><strong>{labels["failed"]}</strong><ul>{failed}</ul></div>'
    style, script = _asset("page.css"), _asset("page.js")
    return Template(_asset("page.html")).substitute(
        labels,
        language=escape(code),
        title=escape(layout.title),
        policy="default-src 'none'; img-src data:; "
        f"style-src {_allowed(style)}; script-src {_allowed(script)}",
        style=style,
        script=script,
        warning=warning if failed else "",
        body="\n".join(body),
        cards="\n".join(writer.cards),
    )


def _card(
    number: int,
    sentence: Sentence,
    materials: Materials,
    items: dict[str, Item],
    labels: dict[str, str],
) -> str:
    chunks = [materials.chunk[name] for name in sentence.chunks if name in materials.chunk]
    tags = [labels["stated" if sentence.stated else sentence.verdict], labels[sentence.origin]]
    marks = {
        "accepted": sentence.accepted,
        "uncertain": any(c.caveats.doubt not in (None, "contested") for c in chunks),
        "disputed": any(c.id in materials.disputes for c in chunks),
    }
    tags += [labels[mark] for mark, applies in marks.items() if applies]
    quotes = "".join(
        f"<figure><blockquote>{escape(evidence.quote)}</blockquote>"
        f"<figcaption>{escape(name_of(items[evidence.source]))} · "
        f"{escape(place(evidence))}</figcaption></figure>"
        for evidence in evidence_of(sentence.chunks, materials)
    )
    absent = labels["gap" if any(chunk.type == "gap" for chunk in chunks) else "none"]
    quotes = quotes or f"<p>{absent}</p>"
    for remark in filter(None, [overruling(sentence.chunks, materials), sentence.footnote]):
        quotes += _tag("p", escape(remark))
    reasons = "".join(f'<p class="warning">{escape(reason)}</p>' for reason in sentence.reasons)
    return (
        f'<section class="card" id="e{number}"><p><a href="#s{number}">{escape(sentence.text)}</a>'
        f'</p><p class="tags">{" · ".join(tags)}</p>{reasons}{quotes}</section>'
    )
