"""Run the agents on sources given as strings."""

import tempfile
from functools import cache
from pathlib import Path

from calamo.core.cartridge import library
from calamo.core.cartridge.schema import SourceCartridge, StructureCartridge, StyleCartridge
from calamo.core.compose import loop
from calamo.core.compose.manuscript import Manuscript
from calamo.core.ingest import read_document
from calamo.core.language.lexicon import language
from calamo.core.plan.changes.editor import Editor
from calamo.core.plan.measures.validation import validate
from calamo.core.plan.planner import make_plan
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.segments.profile import propose
from calamo.core.text import as_prose

KINDS = {"style": StyleCartridge, "structure": StructureCartridge, "source": SourceCartridge}


@cache
def cartridge(kind, name, code="en"):
    if kind == "source":
        return library.source_for(name, code)
    return library.load(library.locate(kind, name, code), KINDS[kind])


def analysis(files, code="en", corrections=(), known_ids=None, **described):
    """`files` is one text, or texts by file name. `described` goes into every source's form."""
    files = {"report.txt": files} if isinstance(files, str) else files
    documents = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            (path := Path(folder, name)).write_text(text, encoding="utf-8")
            document = read_document(path)
            source = propose(document, language(code), {s.label for _, s in documents})
            documents.append((document, source.model_copy(update=described)))
    return analyse_sources(
        documents, cartridge("source", "chronicle", code), corrections, known_ids
    )


def materials(files, code="en", **options):
    return analysis(files, code, **options).materials()


def two(first, second, code="en", **options):
    names = ("register.txt", "gazette.txt") if code == "en" else ("registro.txt", "cronaca.txt")
    return materials(dict(zip(names, (first, second), strict=True)), code, **options)


def chunk(found, words):
    """The one chunk whose evidence holds the words."""
    [match] = [c for c in found.chunks if any(words in e.quote for e in c.evidence)]
    return match


def plan(found, structure="chronicle", changes=()):
    code = found.identity.language
    rules = cartridge("structure", structure, code)
    editor = Editor(make_plan(found, rules.settings), found)
    editor.restore(changes)
    return validate(editor.plan(), found, rules, cartridge("style", "plain", code))


def manuscript(found, style="plain", structure="chronicle", changes=()):
    code = found.identity.language
    cartridges = cartridge("style", style, code), cartridge("structure", structure, code)
    return Manuscript(plan(found, structure, changes), found, *cartridges)


def prose(found, **options):
    return as_prose(manuscript(found, **options).text().sentences)


async def written(draft, model, judge=None, careful=False):
    """Let the model write all that is due. Returns what it wrote, in order."""
    briefs = loop.pending(draft, model.name, careful)
    async for _ in loop.write(draft, briefs, model, judge, careful, lambda brief, text: None):
        pass
    return [rewrite for brief in briefs for rewrite in draft.answers(brief).values()]
