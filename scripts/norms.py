"""Write a language's norms.yaml: how often prose at large has each function word.

uv run python -m scripts.norms BOOK...

Give a dozen books or more, of one language and of unlike kinds.
"""

import math
import sys
import textwrap
from pathlib import Path
from statistics import fmean, pvariance

from calamo.core.language import habits
from calamo.core.project.references import read_references
from calamo.core.style.findings import prose_of

HEADER = """\
# Written by scripts/norms.py from {count} public-domain books. For each function word: its rate
# per thousand, and the deviation of the root of its count in a passage, over all authors.
words: >-
"""


def main() -> None:
    language, dossiers = read_references([Path(name) for name in sys.argv[1:]], "style")
    passages = (prose_of(dossier, language).passages(habits.PASSAGE) for dossier in dossiers)
    books, entries = [[habits.count(passage) for passage in own] for own in passages], []
    for word in habits.vocabulary(language):
        roots = [[habits.root(c[word] * habits.PASSAGE / c.total()) for c in b] for b in books]
        means = [fmean(own) for own in roots]
        rate = max(fmean(means) ** 2 - habits.root(0) ** 2, 0) * 1000 / habits.PASSAGE
        variance = pvariance(means) + fmean(map(pvariance, roots)) + 0.1
        entries.append(f"{word} {rate:.2f} {math.sqrt(variance):.2f}")
    body = textwrap.indent(textwrap.fill(", ".join(entries), 98), "  ")
    text = f"{HEADER.format(count=len(books))}{body}\n"
    (language.folder / "norms.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
