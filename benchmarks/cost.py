"""What a run cost the model, read from the answers that its project keeps."""

import json

from calamo.core.project.project import Project
from calamo.core.text import Text


def thrown_away(project: Project, text: Text) -> tuple[int, int]:
    """Of the tokens that the model wrote as prose, how many are not in the text; and all of them.

    A stream has one piece for each token. The kept sentences are reckoned at the same density.
    """
    entries = (json.loads(path.read_bytes()) for path in project.store.path("cache").glob("*.json"))
    replies = [entry for entry in entries if entry.get("pieces")]
    tokens = sum(len(reply["pieces"]) for reply in replies)
    written = sum(len(reply["text"]) for reply in replies)
    kept = sum(len(s.text) + 1 for s in text.sentences if s.origin == "model")
    return round(tokens * max(1 - kept / written, 0)) if written else 0, tokens
