"""Write each language's common.yaml: its commonest stems, counted in UD treebanks.

python scripts/common_words.py FOLDER_OF_TREEBANKS
"""

import gzip
import sys
import textwrap
from collections import Counter
from pathlib import Path

from calamo.core.files import write_atomic
from calamo.core.language.lexicon import language

STEMS = 1500
TREEBANKS = {"en": ["en_ewt"], "it": ["it_markit", "it_parlamint"]}

for code, names in TREEBANKS.items():
    words, counts = language(code), Counter[str]()
    for name in names:
        with gzip.open(Path(sys.argv[1], f"{name}.conllu.gz"), "rt", encoding="utf-8") as file:
            rows = (line.split("\t") for line in file if line[0].isdigit())
            forms = (row[1] for row in rows if row[1].isalpha() and row[3] != "PROPN")
            counts.update(map(words.stem, forms))
    stems = " ".join(sorted(stem for stem, _ in counts.most_common(STEMS)))
    credit = f"Counted by scripts/common_words.py in the UD treebanks {', '.join(names)}"
    body = textwrap.fill(stems, 100, initial_indent="  ", subsequent_indent="  ")
    write_atomic(words.folder / "common.yaml", f"# {credit}.\n# CC BY-SA 4.0.\nstems: >-\n{body}\n")
