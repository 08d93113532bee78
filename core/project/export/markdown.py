"""A text as Markdown, in which no character of the user's can turn into markup."""

import re

from ...text import Sentence, Text
from .citations import Notes


def escape(words: str) -> str:
    words = re.sub(
        r"[\\`*]|(?<!\w)_|_(?!\w)|<(?=[\w/!?])|\](?=[(\[:])|&(?=#?\w+;)|~(?=~)|\[(?=\^)",
        r"\\\g<0>",
        " ".join(words.split()),
    )
    return re.sub(r"^(\d+(?=[.)] )|(?=[#>+=|-]))", r"\1\\", words)


def to_markdown(text: Text, notes: Notes = lambda sentence: "") -> str:
    footnotes: list[str] = []

    def cited(sentence: Sentence) -> str:
        if not (words := notes(sentence)):
            return escape(sentence.text)
        footnotes.append(f"[^{len(footnotes) + 1}]: {escape(words)}")
        return f"{escape(sentence.text)}[^{len(footnotes)}]"

    blocks = [f"# {escape(text.title)}"]
    for section in text.sections:
        blocks += [f"## {escape(section.heading)}"] * bool(section.heading)
        blocks += [" ".join(map(cited, paragraph)) for paragraph in section.paragraphs()]
    return "\n\n".join(blocks + footnotes) + "\n"
