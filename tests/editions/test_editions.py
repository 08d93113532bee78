import io
import shlex
import sys
import zipfile

import pytest
from calamo.core.errors import CalamoError
from calamo.core.project import export
from calamo.core.project.editions import load_project
from calamo.core.project.parts.archive import Archive
from calamo.core.project.project import Project
from cli_support import calamo, finished, prose, record, shown, snapshot, unit_with

SOURCES = {
    "brandt-mail.txt": (
        "From: Greta Brandt <gb77@example.org>\nTo: ops@example.org\n"
        "Date: Monday, 6 May 2024 09:00 UTC\nSubject: Kestrel Foods and the £9,500 refund\n\n"
        "Hi all,\n\nOn 5 May 2024 the pump at the depot failed. The engineer Oskar Lindqvist "
        "replaced the valve. Kestrel Foods Ltd lost 14 pallets. The refund came to £9,500. "
        "It was approved by the board.\n\nThe night guard had left the gate unlocked. "
        "We owe Oskar our thanks.\n\nRegards,\nGreta\n"
    ),
    "chat.txt": (
        "--- Sunday 5 May 2024 ---\n"
        "[21:02] Oskar Lindqvist: we need @gbrandt or olindqvist_2 on this\n"
        "[21:10] Greta Brandt: Kestrel Foods Ltd lost 20 pallets\n"
        "[21:15] Greta Brandt: we logged it at kestrelfoods.example/claims for LINDQVIST, ok?\n"
    ),
}
SECRETS = ("greta", "brandt", "gb77", "oskar", "lindqvist", "kestrel", "9,500", "£")


def edition_of(project, *withheld, name="public"):
    assert calamo("editions", "add", project, name).status == 0
    done = calamo("editions", "withhold", project, name, *withheld)
    assert done.status == 0, done.err
    return written(project / "editions" / name)


def written(folder, *options):
    done = calamo("run", "--out", folder, "--yes", *options)
    assert done.status == 0, done.err
    return folder


def exported(folder, format):
    with load_project(folder, write=False) as project:
        data, _ = export.render(project, format, footnotes=True)
    if format == "pdf":
        (path := folder.parent / "shown.pdf").write_bytes(data)
        return shown(path).lower()
    if export.FORMATS[format].binary:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            data = b" ".join(map(archive.read, archive.namelist()))
    return data.decode(errors="replace").lower()


@pytest.fixture
def project(tmp_path):
    return finished(tmp_path, SOURCES)


@pytest.fixture
def public(project):
    return edition_of(project, "--people", "--money", "--role", "Kestrel Foods=the customer")


def test_no_export_shows_a_withheld_name_address_or_sum(project, public):
    assert calamo("sources", "prefer", project, "chat.txt", "--reason", "Greta counted").status == 0
    written(public)
    for format in export.FORMATS:
        content = exported(public, format)
        assert "valve" in content and "14 pallets" in content
        assert [secret for secret in SECRETS if secret in content] == [], format


def test_an_editions_audit_is_searched_too(project, tmp_path):
    public = edition_of(project, "--money")
    unit, words = unit_with(public, "valve")
    assert calamo("audit", public, "-o", tmp_path / "clean").status == 0
    calamo("text", "edit", public, unit, "-", stdin=f"{words} Oskar left.")
    calamo("text", "edit", public, unit, "--reset")
    calamo("editions", "withhold", project, "public", "--people")
    done = calamo("audit", written(public), "-o", tmp_path / "audit")
    assert done.status == 2 and "journal" in done.err and not (tmp_path / "audit").exists()


def test_roles_stand_for_names_and_in_brackets_inside_quotations(public):
    text = prose(public)
    assert "the customer lost" in text.lower() and "for [Person " in text


def test_the_main_text_is_untouched_and_the_sources_are_read_once(project, monkeypatch):
    before = record(project)
    monkeypatch.setattr(Archive, "analysis", lambda *_: pytest.fail("analysed again"))
    edition_of(project, "--people")
    assert record(project) == before


def test_an_edition_has_its_own_structure_scope_and_title(project):
    calamo("editions", "add", project, "short", "--structure", "news", "--title", "Pump fails")
    short = written(project / "editions" / "short", "--words", "50")
    assert prose(short).startswith("# Pump fails")
    assert len(prose(short).split()) < len(prose(project).split())
    assert Project(project, write=False).config.scope is None


def test_each_text_has_the_fixed_sections_of_its_own_structure(project):
    def slots(folder):
        return {chunk["slot"] for chunk in record(folder)["materials"]["CHUNKS"]} - {""}

    calamo("editions", "add", project, "report", "--structure", "incident-report")
    wanted = slots(written(project / "editions" / "report"))
    assert wanted and not slots(project)
    calamo("editions", "add", project, "story")
    assert slots(written(project, "--structure", "incident-report")) == wanted
    assert not slots(written(project / "editions" / "story"))


def test_one_side_of_a_conflict_is_never_withheld_alone(project):
    text = prose(edition_of(project, "--words", "14 pallets"))
    assert "14" not in text and "20 pallets" not in text


def test_a_withheld_chunk_stays_withheld_when_its_source_is_corrected(project, tmp_path):
    chunks = record(project)["materials"]["CHUNKS"]
    gate = next(c["id"] for c in chunks if "unlocked" in c["statement"] and c["evidence"])
    public = edition_of(project, "--chunk", gate)
    source = tmp_path / "sources" / "brandt-mail.txt"
    source.write_text(source.read_text("utf-8").replace("the gate", "the side gate"), "utf-8")
    assert "unlocked" not in exported(written(public), "json")
    assert "side gate" in prose(written(project))


def test_ids_do_not_confirm_a_guess_at_the_withheld_words(project, public):
    ids = [{c["id"] for c in record(p)["materials"]["CHUNKS"]} for p in (project, public)]
    assert not ids[0] & ids[1]


def test_a_text_older_than_a_new_rule_is_not_exported(project):
    public = edition_of(project, "--money")
    calamo("editions", "withhold", project, "public", "--people")
    done = calamo("export", public)
    assert (done.status, done.out) == (2, "") and "not up to date" in done.err


def test_a_title_that_leaks_stops_the_export_and_the_readable_copy(public, tmp_path):
    assert calamo("run", "--out", public, "--yes", "--title", "For Kestrel").status == 1
    assert "Kestrel" not in (public / "text.md").read_text("utf-8")
    for format in ("md", "html", "docx", "epub", "json"):
        done = calamo("export", public, "-o", target := tmp_path / f"out.{format}")
        assert done.status == 2 and "“Kestrel”" in done.err and not target.exists()


def test_an_edit_that_would_leak_is_refused(public):
    unit, words = unit_with(public, "valve")
    for added in ("Ask Mr Lindqvist.", "It cost nine thousand pounds."):
        done = calamo("text", "edit", public, unit, "-", stdin=f"{words} {added}")
        assert done.status == 2 and "withholds" in done.err


def test_a_name_in_the_formats_own_code_is_no_leak(tmp_path):
    project = finished(tmp_path, {"a.txt": "In 1850 Mrs Georgia Pell opened a school."})
    assert "opened a school" in exported(edition_of(project, "--people"), "html")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--role", "Kestral=the customer"], "spelling"),
        (["--role", "Oskar=Lindqvist's deputy"], "would itself show"),
        (["--role", "Oskar=the lead", "--role", "Greta Brandt=the lead"], "tell them apart"),
    ],
)
def test_a_rule_that_would_not_do_its_job_is_refused(project, options, why):
    calamo("editions", "add", project, "public")
    before = snapshot(project / "editions")
    done = calamo("editions", "withhold", project, "public", *options)
    assert done.status == 2 and why in done.err and snapshot(project / "editions") == before


@pytest.mark.parametrize("name", ["../out", "a/b", ".hidden", ""])
def test_an_editions_name_is_never_a_path(project, name):
    assert calamo("editions", "add", project, name).status == 2


def test_what_is_released_is_told_again(project, public):
    calamo("editions", "release", project, "public", "--money", "--role", "Kestrel Foods")
    text = prose(written(public))
    assert "£9,500" in text and "Kestrel" in text and "Oskar" not in text


def test_a_project_and_its_editions_share_one_lock(project, public):
    with Project(project), pytest.raises(CalamoError, match="open in another"):
        load_project(public)


def test_removing_an_edition_deletes_nothing(project, public):
    assert calamo("editions", "remove", project, "public").status == 0
    assert calamo("editions", "list", project).out == ""
    assert list(project.glob("editions/.removed/*/text.md"))


def test_a_run_that_changes_no_setting_journals_none(public):
    assert "configure" not in calamo("journal", public).out


def test_words_typed_in_the_editor_are_kept_if_the_edition_refuses_them(public, monkeypatch):
    monkeypatch.setattr("calamo.cli.text.is_interactive", lambda: True)
    script = "import sys; open(sys.argv[1], 'w').write('Oskar mended it.')"
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))
    done = calamo("text", "edit", public, 1)
    [kept] = public.glob("unsaved*")
    assert done.status == 2 and kept.name in done.err and kept.read_text() == "Oskar mended it."


def test_a_check_against_an_edition_quotes_nothing_that_it_withholds(public, tmp_path):
    text = tmp_path / "t.md"
    text.write_text("The engineer Tom Vane replaced the valve. The refund came to nothing.")
    shown = calamo("check", text, "--sources", public, "--no-model", "--json").out.lower()
    assert "valve" in shown and [secret for secret in SECRETS if secret in shown] == []
    assert calamo("check", public / "text.md", "--sources", public, "--no-model").status == 0
