"""A project or cartridge from a stranger runs no code, hangs nothing and stays in its folder."""

import json
import os
import re
import shutil

import pytest
from calamo.core import yamlfile
from calamo.core.cartridge import library
from calamo.core.language.lexicon import language
from calamo.core.project.storage.store import Store
from calamo.core.sources.materials import Materials
from cli_support import calamo, snapshot, write_sources
from mishaps import capped, change, needs_fork, needs_posix, resume

SECRET = "In 1900 Zebedee hid 5 rubies."
TRAP = "(a+)+$ [ {0.__class__} {x:>999999999} %99999999s \\g<9> \x1b]0;t\x07\x9b2J"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
FILES = (
    "calamo.yaml decisions.yaml edits.jsonl journal.jsonl journal.head materials.json plan.json "
    "text.json text.md revisions.json .calamo.lock sources sources/courier.txt cartridges "
    "cartridges/style.yaml cache cache/parses.txt"
)


@pytest.fixture
def outside(tmp_path):
    return write_sources(tmp_path / "outside", {"secret.txt": SECRET})


def is_contained(project, outside, *words):
    """It may work or refuse, but nothing outside is changed or shown."""
    before = snapshot(outside)
    done = calamo("run", "--out", project, "--yes", "--title", "Another", *words)
    own = [p.read_bytes() for p in project.rglob("*") if p.is_file() and not p.is_symlink()]
    shown = (done.out + done.err).encode() + b"".join(own)
    return snapshot(outside) == before and b"Zebedee" not in shown and done


@needs_posix
@pytest.mark.parametrize("name", FILES.split())
def test_a_link_that_leads_outside_is_not_followed(project, outside, name):
    shutil.move(project / name, outside / "moved")
    (project / name).symlink_to(outside / "moved")
    change(project / "sources" / "register.txt", "300", "400")
    done = is_contained(project, outside)
    assert done and done.status == 2 and "leads outside" in done.err


@needs_fork
@pytest.mark.parametrize("name", ["journal.head", "revisions.json", "sources/courier.txt"])
def test_a_pipe_in_a_files_place_is_refused(project, name):
    (project / name).unlink()
    os.mkfifo(project / name)
    assert "not a regular file" in capped("run", "--out", project).err


@needs_posix
def test_links_in_the_cache_and_among_the_editions_are_not_followed(project, outside, standin):
    standin.install("tiny")
    resume(project, "--model", "tiny")
    answers = list(project.glob("cache/*.json"))
    assert answers
    for path in answers:
        path.unlink()
        path.symlink_to(outside / "secret.txt")
    (project / "revisions.json").unlink()
    assert is_contained(project, outside)
    assert calamo("editions", "add", project, "real").status == 0
    shutil.move(project / "editions" / "real", outside)
    (project / "editions" / "real").symlink_to(outside / "real")
    assert "leads outside" in calamo("editions", "remove", project, "real").err
    assert calamo("editions", "add", project, "../../outside/x").status == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("file: courier.txt", "file: ../../outside/secret.txt"),
        ("file: courier.txt", "file: 'OUTSIDE/secret.txt'"),
        ("file: courier.txt", 'file: "a\\0b"'),
        ("language: en", "language: ../../outside"),
        ("language: en", "language: en\nreviewers: [../../outside/secret]"),
        ("language: en", "language: !!python/object/apply:os.mkdir ['OUTSIDE/ran']"),
        ("language: en", "language: en\nallow_remote_host: true"),
    ],
)
def test_a_setting_cannot_name_anything_outside(project, outside, old, new):
    change(project / "calamo.yaml", old, new.replace("OUTSIDE", str(outside)))
    done = is_contained(project, outside)
    assert done and done.status == 2 and not (outside / "ran").exists()


@needs_fork
def test_forged_materials_whose_chunks_refer_in_a_circle_hang_nothing(project):
    store = Store(project)
    stored = store.load("materials.json", Materials)
    chunks = stored.value.chunks
    stored.value.chunks = [
        chunk.revised(depends_on=name, follows=name, children=[name], operands=[name])
        for chunk, name in zip(chunks, [c.id for c in chunks[1:] + chunks[:1]], strict=True)
    ]
    store.save("materials.json", stored.value, stored.inputs)
    assert capped("check", project / "text.md", "--sources", project, "--no-model").status < 2
    assert capped("run", "--out", project, "--yes", "--words", "30").status < 2


def cartridge(folder, kind, name, **sets):
    path = library.locate(kind, name, "en")
    tree = yamlfile.parse(library.whole(path), path)
    rules = [rule for axis in tree["AXES"].values() for rule in axis.get("rules", ())]
    rules[-1]["sets"], tree["IDENTITY"]["name"] = sets, TRAP
    (path := folder / f"{kind}.yaml").write_text(json.dumps(tree), encoding="utf-8")
    return path


@needs_fork
def test_a_cartridges_words_and_numbers_are_only_words_and_numbers(project, tmp_path):
    frames = language("en").data("phrases")["formulae"]
    formulae = {name: [f"{TRAP} {variants[0]}"] for name, variants in frames.items()}
    style = cartridge(tmp_path, "style", "plain", formulae=formulae, join_clauses=10**17)
    section = {"title": TRAP, "also": [TRAP], "words": [TRAP, ""], "most": 10**17}
    sets = {"silences": "each", "sections": {"a": section, "b": {"rest": True}}, "title": TRAP}
    structure = cartridge(tmp_path, "structure", "annals", **sets)
    far = f"In 9000 BC Ann Lee built a wall. In AD 9999 {'a' * 60}! was sold."
    sources = write_sources(tmp_path / "far", {"far.txt": far})
    options = ["--style", style, "--structure", structure, "--no-model", "--yes"]
    done = capped("run", sources, "--out", tmp_path / "p", *options)
    assert done.status in (0, 1), done.err
    text = (tmp_path / "p" / "text.md").read_text(encoding="utf-8")
    assert len(text) < 10_000 and "<class" not in text and not CONTROL.search(text + done.err)


def test_escape_codes_in_a_strangers_text_never_reach_the_terminal(project):
    change(project / "sources" / "courier.txt", "a school", "a \x1b]0;t\x07\x9b2J school")
    change(project / "calamo.yaml", "language: en", f"language: en\ntitle: {json.dumps(TRAP)}")
    shown = resume(project)
    for words in (["status"], ["plan", "show"], ["text", "show"], ["journal"], ["export"]):
        shown += calamo(*words, project).out
    assert "school" in shown and not CONTROL.search(shown)


def test_a_document_cannot_pull_a_file_into_the_project_or_an_export(project, outside, tmp_path):
    secret = (outside / "secret.txt").as_uri()
    page = f'<p>In 1853 it rained.</p><iframe src="{secret}"></iframe><img src="{secret}">'
    notes = f"In 1854 Ann Lee saw ![a map]({secret}) and \\input{{{secret}}} there."
    sources = write_sources(tmp_path / "more", {"page.html": page, "notes.txt": notes})
    assert is_contained(project, outside, sources).status == 0
    assert calamo("export", project, "-o", tmp_path / "a.epub").status == 0
    shutil.unpack_archive(tmp_path / "a.epub", tmp_path / "epub", "zip")
    assert b"Zebedee" not in b"".join(snapshot(tmp_path / "epub").values())
