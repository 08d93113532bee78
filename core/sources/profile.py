"""Propose what to call a source in the prose, who wrote it and when."""

import re
from pathlib import PurePath

from ..language.lexicon import Language
from ..language.phrasing import phrase
from ..language.timeline import read_date
from .document import Document
from .materials import Source


def propose(document: Document, language: Language, taken: set[str]) -> Source:
    """`taken` holds the labels in use: two sources under one name could not be told apart."""
    words = re.findall(r"[^\W\d_]{2,}", PurePath(document.name).stem)
    named = bool(words) and not any(map(language.is_common, words)) and len(words) <= 3
    named = named and all(len(word) > 3 for word in words) and document.form in {"prose", "letter"}
    author = document.author or (" ".join(words).title() if named else "")
    by_file = phrase("document", language, name=document.name)
    labels = (author, _described(document, words, language), by_file)
    written = read_date(document.date, language) if document.date else None
    return Source(
        file=document.name,
        title=document.title,
        label=next((label for label in labels if label and label not in taken), by_file),
        author=author,
        date=str(written or ""),
    )


def _described(document: Document, words: list[str], language: Language) -> str:
    if document.form in {"chat", "email"}:
        return phrase(document.form, language)
    if not words or len(words) > 4 or not any(map(language.is_common, words)):
        return ""
    name = " ".join(w.lower() if language.is_common(w) else w.capitalize() for w in words)
    if document.form == "table":
        return phrase("table", language, name=name)
    return (
        name if words[0].lower() in language.words("articles") else language.grammar.definite(name)
    )
