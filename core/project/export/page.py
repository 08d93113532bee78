"""One self-contained web page, on which each sentence opens its evidence."""

import base64
import hashlib
from html import escape
from pathlib import Path
from string import Template

from ... import yamlfile
from ...sources.materials import Materials
from ...text import Sentence
from ..writing import Result
from .citations import evidence_of, place

ASSETS = Path(__file__).parent / "web"


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _allowed(code: str) -> str:
    """For the page's policy, which lets only this very script and style sheet run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def to_page(result: Result, materials: Materials) -> str:
    code, text = materials.identity.language, result.text
    translations = yamlfile.parse(_asset("labels.yaml").encode(), "labels.yaml")
    labels = translations.get(code, translations["en"])
    body, cards = [], []
    for section in text.sections:
        body += [f"<h2>{escape(section.heading)}</h2>"] * bool(section.heading)
        for paragraph in section.paragraphs():
            links = []
            for sentence in paragraph:
                number = len(cards) + 1
                cards.append(_card(number, sentence, materials, labels))
                links.append(
                    f'<a class="sentence {sentence.verdict}" id="s{number}" href="#e{number}">'
                    f"{escape(sentence.text)}</a>"
                )
            body.append(f"<p>{' '.join(links)}</p>")
    failed = "".join(
        f"<li>{escape(f.description)}</li>" for f in result.report.findings if f.status == "failed"
    )
    warning = f'<div class="warning"><strong>{labels["failed"]}</strong><ul>{failed}</ul></div>'
    style, script = _asset("page.css"), _asset("page.js")
    return Template(_asset("page.html")).substitute(
        labels,
        language=escape(code),
        title=escape(text.title),
        policy=f"default-src 'none'; style-src {_allowed(style)}; script-src {_allowed(script)}",
        style=style,
        script=script,
        warning=warning if failed else "",
        body="\n".join(body),
        cards="\n".join(cards),
    )


def _card(number: int, sentence: Sentence, materials: Materials, labels: dict[str, str]) -> str:
    chunks = [materials.chunk[name] for name in sentence.chunks if name in materials.chunk]
    tags = [labels[sentence.verdict], labels[sentence.origin]]
    tags += [labels["accepted"]] * sentence.accepted
    tags += [labels["uncertain"]] * any(c.doubt not in (None, "contested") for c in chunks)
    tags += [labels["disputed"]] * any(c.id in materials.disputes for c in chunks)
    quotes = "".join(
        f"<figure><blockquote>{escape(evidence.quote)}</blockquote>"
        f"<figcaption>{escape(place(evidence))}</figcaption></figure>"
        for evidence in evidence_of(sentence.chunks, materials)
    )
    absent = labels["gap" if any(chunk.type == "gap" for chunk in chunks) else "none"]
    quotes = quotes or f"<p>{absent}</p>"
    reasons = "".join(f'<p class="warning">{escape(reason)}</p>' for reason in sentence.reasons)
    return (
        f'<section class="card" id="e{number}"><p><a href="#s{number}">{escape(sentence.text)}</a>'
        f'</p><p class="tags">{" · ".join(tags)}</p>{reasons}{quotes}</section>'
    )
