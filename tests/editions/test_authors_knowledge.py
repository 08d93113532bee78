import io
import zipfile

import pytest
from calamo.core.sources import corrections as fix
from cli_support import calamo, finished, record, unit_with
from cli_support import prose as exported
from pipeline import chunk, manuscript, materials, prose

KNOWN = "Oxcombe lay in Lincolnshire."
KING = fix.NameActor(words="the King", name="Charles II")


@pytest.fixture
def project(tmp_path):
    return finished(tmp_path)


def edit(project, old, new):
    unit, words = unit_with(project, old)
    return unit, calamo("text", "edit", project, unit, "-", stdin=words.replace(old, new))


def test_an_unsupported_sentence_can_be_kept_as_a_labelled_chunk(project):
    unit, done = edit(project, "Oxcombe.", f"Oxcombe. {KNOWN}")
    assert done.status == 1 and "text state" in done.err
    assert calamo("text", "state", project, unit, KNOWN, "--citation", "Atlas, p. 4").status == 0
    found = record(project)
    [own] = [c for c in found["materials"]["CHUNKS"] if c["origin"] == "author"]
    assert (own["statement"], own["citation"], own["evidence"]) == (KNOWN, "Atlas, p. 4", [])
    assert [s["chunks"] for s in found["sentences"] if s["text"] == KNOWN] == [[own["id"]]]
    assert [u["id"] for u in found["plan"]["units"] if own["id"] in u["chunks"]] == [unit]
    assert f"{KNOWN}[^1]" in exported(project) and "Atlas, p. 4" in exported(project)
    assert "author's statement" in (project / "journal.jsonl").read_text("utf-8")
    assert calamo("run", "--out", project, "--yes").status == 0 and KNOWN in exported(project)


def test_a_statement_that_enlarges_a_sentence_still_tells_its_source(project):
    larger = "opened a school with 40 pupils in Lincolnshire"
    unit, _ = edit(project, "opened a school with 40 pupils", larger)
    sentence = next(s["text"] for s in record(project)["sentences"] if larger in s["text"])
    assert calamo("text", "state", project, unit, sentence).status == 0


def test_a_statement_cannot_silently_replace_what_a_source_says(project):
    unit, _ = edit(project, "40 pupils", "400 pupils")
    sentence = next(s["text"] for s in record(project)["sentences"] if "400" in s["text"])
    done = calamo("text", "state", project, unit, sentence)
    assert done.status == 1 and "Left out" in done.err


def test_the_king_is_named_in_the_narrators_words_and_glossed_in_a_quotation():
    text = (
        "In 1666 the King visited the ruins. In 1667 the mayor thanked the King's guards at the "
        "King's Head. In 1668 the King of France sent 20 ships.\n\n"
        "We begged the King for bread, and they gave us none."
    )
    found = materials(text, corrections=[KING])
    told = prose(found)
    assert "Charles II visited" in told and "Charles II's guards at the King's Head" in told
    assert "the King of France" in told and "begged the King [Charles II] for bread" in told
    assert found.actor[chunk(found, "ruins").actors[-1]].name == "Charles II"
    assert manuscript(found).report().compliant


def test_an_italian_name_gets_its_preposition_back():
    naming = fix.NameActor(words="il re", name="Carlo II")
    found = materials("Nel 1666 il popolo bruciò la casa del re.", "it", corrections=[naming])
    assert prose(found) == "Nel 1666 il popolo bruciò la casa di Carlo II."


def test_naming_words_that_no_source_has_is_refused(project):
    assert calamo("sources", "name", project, "the King", "Charles II").status == 2


# Settling in bulk

TWO = {
    "log.txt": "In 1802 the flood killed 12 people.\n\nIn 1810 a fire destroyed 30 houses.\n",
    "gazette.txt": "In 1802 the flood killed 15 people.\n\nIn 1810 a fire destroyed 45 houses.\n",
}


def statuses(project):
    calamo("run", "--out", project, "--yes")
    return [conflict["status"] for conflict in record(project)["materials"]["CONFLICTS"]]


def test_preferring_a_source_shows_its_conflicts_then_settles_them_as_one_decision(tmp_path):
    project = finished(tmp_path, TWO)
    shown = calamo("sources", "prefer", project, "log.txt").out
    assert all(figure in shown for figure in ("12", "15", "30", "45"))
    assert statuses(project) == ["open", "open"]
    calamo("sources", "prefer", project, "log.txt", "--reason", "Kept on the day.")
    assert statuses(project) == ["settled", "settled"]
    calamo("sources", "undo", project)
    assert statuses(project) == ["open", "open"]


def test_the_other_version_is_a_footnote_in_every_export(tmp_path):
    project = finished(tmp_path, TWO)
    calamo("sources", "prefer", project, "log.txt", "--reason", "Kept on the day.")
    statuses(project)
    body, _, notes = exported(project).partition("[^1]:")
    assert "12 people.[^1]" in body and "15" not in body and "killed 15 people" in notes
    for format in ("html", "docx", "epub", "json"):
        calamo("export", project, "-o", target := tmp_path / f"out.{format}")
        data = target.read_bytes()
        if format in {"docx", "epub"}:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                data = b"".join(map(archive.read, archive.namelist()))
        assert b"Another version, from the gazette" in data, format


# Corrections in order

MILL = "Ann Hale sold the mill in 1802. The roof fell. Thomas Reed bought a barn. Mr Reed died."


def test_a_split_reverses_an_earlier_join():
    join = fix.JoinChunk(chunk=chunk(materials(MILL), "mill").id)
    joined = chunk(materials(MILL, corrections=[join]), "mill")
    found = materials(MILL, corrections=[join, fix.SplitChunk(chunk=joined.id, before="The roof")])
    assert prose(found) == prose(materials(MILL)) and not found.identity.unapplied


def test_a_split_reverses_an_earlier_merge_with_all_the_names_it_brought():
    undone = [fix.MergeActors(names=["Ann Hale", "Reed"]), fix.SplitActor(variant="Thomas Reed")]
    found = materials(MILL, corrections=undone)
    assert [a.variants for a in found.actors] == [a.variants for a in materials(MILL).actors]


def test_a_correction_that_no_longer_applies_is_reported_in_words(project, tmp_path):
    chunks = record(project)["materials"]["CHUNKS"]
    school = next(c["id"] for c in chunks if "school" in c["statement"] and c["evidence"])
    calamo("sources", "correct", project, "correct", f"chunk={school}", "confidence=low")
    (tmp_path / "sources" / "courier.txt").write_text("In 1852 the river froze.", "utf-8")
    told = calamo("run", "--out", project, "--yes").err
    assert "Jonas Pell opened a school" in told and school not in told
