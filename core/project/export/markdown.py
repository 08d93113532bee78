"""A text as Markdown, in which no character of the user's can turn into markup."""

import re

from ...text import Text


def escape(words: str) -> str:
    words = re.sub(
        r"[\\`*]|(?<!\w)_|_(?!\w)|<(?=[\w/!?])|\](?=[(\[:])|&(?=#?\w+;)|~(?=~)", r"\\\g<0>", words
    )
    return re.sub(r"^(\d+(?=[.)] )|(?=[#>+=|-]))", r"\1\\", words)


def to_markdown(text: Text) -> str:
    blocks = [f"# {escape(text.title)}"]
    for section in text.sections:
        blocks += [f"## {escape(section.heading)}"] * bool(section.heading)
        blocks += [escape(" ".join(s.text for s in p)) for p in section.paragraphs()]
    return "\n\n".join(blocks) + "\n"
