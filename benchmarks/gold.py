"""Dates and names against public sets labelled by people."""

import html
import json
import re
import tempfile
from pathlib import Path

from calamo.core.cartridge import library
from calamo.core.ingest import read_document
from calamo.core.language import segment
from calamo.core.language.analysis import analyse
from calamo.core.language.lexicon import language
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.materials import Materials, Source

_CALENDAR = re.compile(r"(BC)?(\d{4})(-\d\d(?:-\d\d)?)?")


def _materials(text: str, code: str) -> Materials:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "source.txt")).write_text(text, encoding="utf-8")
        document = read_document(path)
    cartridge = library.source_for("chronicle", code)
    return analyse_sources([(document, Source(file=path.name, label="it"))], cartridge).materials()


def _untag(tagged: str) -> tuple[str, list[tuple[int, str, str]]]:
    """The text, and each outermost time expression as (offset, value, words)."""
    text, found, depth = "", [], 0
    for piece in re.split(r"(</?TIMEX2[^>]*>)", tagged):
        if piece.startswith("<TIMEX2"):
            value = re.search(r'val="([^"]*)"', piece)
            found += [[len(text), value[1] if value else "", ""]] * (depth == 0)
            depth += 1
        elif piece == "</TIMEX2>":
            depth -= 1
            found[-1][2] = text[found[-1][0] :]
        else:
            text += html.unescape(piece).replace("\n", "\n\n")
    return text, [(offset, value, words) for offset, value, words in found]


def wikiwars(data: Path, misses: bool = False) -> None:
    """Sentences with exactly one time expression, whose value is a year, a month or a day.

    Headings are not sentences, and are left out.
    """
    results: dict[str, list[bool]] = {"with its year written": [], "all": []}
    for path in sorted((data / "gold" / "wikiwars").glob("*.xml")):
        text, expressions = _untag(
            path.read_text(encoding="utf-8").split("<TEXT>")[1].split("</TEXT>")[0]
        )
        materials = _materials(text, "en")
        chunks = [(e, c) for c in materials.chunks for e in c.evidence]
        headings = {
            aside.evidence.start for aside in materials.set_aside if aside.reason == "heading"
        }
        for line in (m for m in re.finditer(r".+", text) if m.start() not in headings):
            for a, b in segment.sentences(line[0], language("en")):
                inside = [e for e in expressions if a <= e[0] - line.start() < b]
                if len(inside) != 1 or not (value := _CALENDAR.fullmatch(inside[0][1])):
                    continue
                offset, _, words = inside[0]
                wanted = (f"-{int(value[2]) - 1:04d}" if value[1] else value[2]) + (value[3] or "")
                got = next((c.time or "" for e, c in chunks if e.start <= offset < e.end), "")
                right = got.rstrip("~").partition("T")[0] == wanted
                results["all"].append(right)
                if re.search(r"\d{3}", words):
                    results["with its year written"].append(right)
                if misses and not right:
                    print(f"  {wanted} [{words}] got {got or None}: {line[0][a:b][:170]}")
    for name, found in results.items():
        print(f"WikiWars, {name}: {sum(found) / len(found):.1%} of {len(found)} sentences")


def _shares(name: str, right: int, found: int, wanted: int) -> None:
    print(f"{name}: precision {right / found:.0%}, recall {right / wanted:.0%}")


def redocred(data: Path) -> None:
    """A person is found if one of our persons has one of the entity's names among its variants."""
    right = found = wanted = matched = whole = several = 0
    for line in (data / "gold" / "redocred_test200.jsonl").read_text(encoding="utf-8").splitlines():
        document = json.loads(line)
        text = re.sub(
            r" (?=[,.;:)]|'s\b)|(?<=\() ", "", " ".join(" ".join(s) for s in document["sents"])
        )
        ours = [set(a.variants) for a in _materials(text, "en").actors if a.type == "person"]
        people = [{m["name"] for m in e} for e in document["vertexSet"] if e[0]["type"] == "PER"]
        found, wanted = found + len(ours), wanted + len(people)
        matched += sum(any(variants & names for names in people) for variants in ours)
        right += sum(any(variants & names for variants in ours) for names in people)
        several += sum(len(names) > 1 for names in people)
        whole += sum(len(names) > 1 and any(names <= v for v in ours) for names in people)
    print(
        f"Re-DocRED people: precision {matched / found:.0%}, recall {right / wanted:.0%}; "
        f"{whole / several:.0%} of those with several names have them all in one actor"
    )


def kind(data: Path) -> None:
    """Sentence by sentence, so with none of the registry's evidence from the rest of a source."""
    counts = {"names": [0, 0, 0], "people": [0, 0, 0]}
    blocks = (data / "gold" / "kind_wikinews_test.NC.tsv").read_text(encoding="utf-8").split("\n\n")
    for block in filter(str.strip, blocks):
        text, gold, last = "", [], "O"
        for word, label in (line.split("\t") for line in block.strip().splitlines()):
            if label != "O" and label == last:
                gold[-1][1] = len(text) + len(word)
            elif label != "O":
                gold.append([len(text), len(text) + len(word), label])
            text, last = text + word + " " * (not word.endswith("'")), label
        names = analyse(text.strip(), language("it")).names
        spans = [(n.end - len(n.text), n.end, n.kind) for n in names]
        for title, ours, theirs in (
            ("names", {s[:2] for s in spans}, {(a, b) for a, b, _ in gold}),
            (
                "people",
                {s[:2] for s in spans if s[2] == "person"},
                {(a, b) for a, b, k in gold if k == "PER"},
            ),
        ):
            for index, number in enumerate((len(ours & theirs), len(ours), len(theirs))):
                counts[title][index] += number
    for title, numbers in counts.items():
        _shares(f"KIND {title}, exact spans", *numbers)
