"""DOCX and EPUB. Pandoc is handed a finished tree, so no word of the text is read as markup."""

import json
import re
import subprocess
from typing import Any

from ...errors import CalamoError
from ...text import Sentence, Text
from .citations import Notes

Node = dict[str, Any]
_SPACE: Node = {"t": "Space"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0e-\x1f\ufffe\uffff]")


def _words(text: str) -> list[Node]:
    words = _NOT_IN_XML.sub("", text).split()
    return [node for word in words for node in (_SPACE, {"t": "Str", "c": word})][1:]


def _paragraph(sentences: list[Sentence], notes: Notes) -> Node:
    nodes: list[Node] = []
    for sentence in sentences:
        nodes += [_SPACE, *_words(sentence.text)]
        if note := notes(sentence):
            nodes.append({"t": "Note", "c": [{"t": "Para", "c": _words(note)}]})
    return {"t": "Para", "c": nodes[1:]}


def to_document(text: Text, notes: Notes, format: str, language: str) -> bytes:
    import pypandoc

    blocks: list[Node] = []
    for number, section in enumerate(text.sections, 1):
        if section.heading:
            header = [1, [f"part-{number}", [], []], _words(section.heading)]
            blocks.append({"t": "Header", "c": header})
        blocks += [_paragraph(paragraph, notes) for paragraph in section.paragraphs()]
    meta = {
        "title": {"t": "MetaInlines", "c": _words(text.title)},
        "lang": {"t": "MetaString", "c": language},
    }
    tree = json.dumps({"pandoc-api-version": [1, 23], "meta": meta, "blocks": blocks})
    try:
        command = [pypandoc.get_pandoc_path(), "--sandbox", "-f", "json", "-t", format, "-o", "-"]
        done = subprocess.run(command, input=tree.encode(), capture_output=True, check=False)
    except OSError as error:
        raise CalamoError(f"Pandoc, which writes {format}, cannot be run: {error}") from error
    if done.returncode:
        raise CalamoError(
            f"Pandoc could not write {format}: {done.stderr.decode(errors='replace')}"
        )
    return done.stdout
