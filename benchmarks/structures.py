"""Run every bundled structure on every case, with no model.

uv run python -m benchmarks.structures [CASES_FOLDER...] [--show STRUCTURE] [--scale] [--books D]
"""

import argparse
import time
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from calamo.core.cartridge import library
from calamo.core.cartridge.derive import derive
from calamo.core.cartridge.schema import StructureCartridge, StyleCartridge
from calamo.core.compose.manuscript import Manuscript
from calamo.core.ingest import read_document
from calamo.core.language.lexicon import detect, language
from calamo.core.plan.measures.validation import validate
from calamo.core.plan.model import Plan
from calamo.core.plan.planner import make_plan
from calamo.core.project.checks import Against, Check
from calamo.core.project.markdown import to_markdown
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.materials import Materials, Source
from calamo.core.sources.segments.profile import propose

HERE = Path(__file__).parent
EXCERPT = 12_000  # words


def read(case: Path, name: str) -> tuple[Materials, StructureCartridge]:
    documents = [read_document(p) for p in sorted(case.iterdir()) if p.name != "key.yaml"]
    words = language(detect(" ".join(document.text[:3000] for document in documents)))
    sources: list[Source] = []
    for document in documents:
        sources.append(propose(document, words, {source.label for source in sources}))
    structure = library.load(library.locate("structure", name, words.code), StructureCartridge)
    return analyse_sources(
        list(zip(documents, sources, strict=True)), derive(structure)
    ).materials(), structure


def write(case: Path, name: str) -> Manuscript:
    materials, structure = read(case, name)
    style = library.load(
        library.locate("style", "plain", structure.identity.language), StyleCartridge
    )
    plan = validate(make_plan(materials, structure.settings), materials, structure, style)
    return Manuscript(plan, materials, style, structure)


def arrangement(plan: Plan) -> str:
    """Which chunks go where, with no headings or settings to make two plans look different."""
    return repr([[plan.unit[name].chunks for name in c.units] for c in plan.containers])


def survey(cases: list[Path], names: list[str]) -> None:
    compliant = 0
    for case in cases:
        plans, faults = set(), []
        for name in names:
            manuscript = write(case, name)
            plan, report = manuscript.plan, manuscript.report()
            plans.add(arrangement(plan))
            again = make_plan(manuscript.materials, manuscript.structure.settings)
            repeats = again.digest == plan.digest
            compliant += report.compliant and plan.compliant and repeats
            faults += [f"{name}: not repeatable"] * (not repeats)
            faults += [
                f"{name}: {f.test} {f.status} {f.detail[:200]}"
                for f in report.findings
                if f.status == "failed" or (f.status == "warning" and f in report.structure)
            ]
        print(f"{case.name}: {len(plans)} different plans of {len(names)}", *faults, sep="\n  ")
    print(f"{compliant} of {len(cases) * len(names)} compliant and repeatable")


def multiplied(materials: Materials, size: int) -> Materials:
    """Copies of the same chunks under new ids, each copy in later years and on other topics."""
    chunks, relations, conflicts = [], [], []
    stored = materials.model_dump_json()
    for copy in range(-(-size // len(materials.chunks))):
        renamed = stored
        for item in (*materials.chunks, *materials.conflicts):
            renamed = renamed.replace(f'"{item.id}"', f'"{item.id}-{copy}"')
        more = Materials.model_validate_json(renamed)
        for chunk in (chunk for chunk in more.chunks if not (copy and chunk.making.slot)):
            topics = [t if t in materials.actor else f"{t}{copy // 3}" for t in chunk.matter.topics]
            when = chunk.time
            if when and "/" not in when and when[:4].isdigit():
                when = f"{int(when[:4]) + 4 * copy:04d}{when[4:]}"
            subject = topics[0] if chunk.matter.subject else ""
            chunks.append(chunk.revised(topics=topics, subject=subject, time=when))
        relations += more.relations
        conflicts += more.conflicts
    return Materials(
        IDENTITY=materials.identity,
        ACTOR_REGISTRY=materials.actors,
        CHUNKS=chunks,
        RELATIONS=relations,
        CONFLICTS=conflicts,
    )


def scale(case: Path, names: list[str]) -> None:
    for name in names:
        materials, structure = read(case, name)
        timings = []
        for size in (5_000, 20_000):
            many, start = multiplied(materials, size), time.process_time()
            make_plan(many, structure.settings)
            timings.append(f"{len(many.chunks):,} chunks {time.process_time() - start:.2f} s")
        print(f"{name}: {', '.join(timings)}")


def tell_apart(books: Path, names: list[str]) -> None:
    """Which bundled structures accept an excerpt from the middle of each book."""
    for book in sorted(books.glob("*.txt")):
        paragraphs = book.read_text(encoding="utf-8").split("\n\n")
        paragraphs = paragraphs[len(paragraphs) // 2 :]
        sizes = accumulate(len(paragraph.split()) for paragraph in paragraphs)
        kept = [p for p, size in zip(paragraphs, sizes, strict=True) if size <= EXCERPT]
        with TemporaryDirectory() as folder:
            (path := Path(folder, "excerpt.txt")).write_text("\n\n".join(kept), encoding="utf-8")
            met = [n for n in names if Check(path, Against(structure=n)).review().compliant]
        print(f"{book.name}: {', '.join(met) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[HERE / "cases", HERE / "notes"])
    parser.add_argument("--show", nargs="+", help="print the texts that these structures give")
    parser.add_argument("--scale", action="store_true", help="time the planning of the first case")
    parser.add_argument("--books", type=Path, help="check an excerpt of each book in this folder")
    options = parser.parse_args()
    cases = [
        case
        for folder in options.folders
        for case in sorted(path for path in folder.iterdir() if path.is_dir()) or [folder]
    ]
    names = library.names("structure", "en")
    if options.books:
        tell_apart(options.books, names)
    elif options.scale:
        scale(cases[0], names)
    elif options.show:
        for case in cases:
            for name in options.show:
                print(to_markdown(write(case, name).text()))
    else:
        survey(cases, names)


if __name__ == "__main__":
    main()
