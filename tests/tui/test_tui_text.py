import sys
from contextlib import nullcontext

import pytest
from calamo.core.compose.revisions import Rewrite
from calamo.core.errors import CalamoError
from calamo.core.llm import entailment
from calamo.core.project.project import Project
from calamo.core.project.text_stage import Writing
from calamo.core.settings import DEFAULT_EMBEDDING_MODEL, DEFAULT_MODEL
from calamo.tui.screens.text.tracked import tracked
from driver import opened, project_of, running
from standin import HANG, Response, part


@pytest.fixture
def folder(tmp_path):
    return project_of(tmp_path, approved=True)


@pytest.fixture
def echo(standin):
    """A model that hands each passage back as it is."""
    standin.answer = lambda body: body["messages"][-1]["content"]
    return standin


def saved(user):
    return (user.app.session.folder / "text.md").read_text(encoding="utf-8")


def writer(user):
    return user.app.session.writer


async def test_with_no_model_the_draft_is_there_with_evidence_for_each_sentence(folder):
    async with opened(folder, "5") as user:
        assert "Plain draft:" in user.sees
        materials = user.project.materials()
        for _ in range(3):
            sentence = user.screen.reader.line.sentence
            assert sentence.text in saved(user)
            assert materials.chunk[sentence.chunks[0]].evidence[0].quote in user.screen.detail.text
            await user.press("down")


async def test_an_edit_is_checked_found_from_the_validations_and_undone(folder):
    async with opened(folder, "5", "end", "e") as user:
        prose = user.screen.query_one("#prose").text
        await user.fill(prose=f"{prose} Napoleon [/x] ate 99 pies [sic].")
        assert "[/x] ate 99 pies [sic]" in user.sees
        assert not writer(user).report.compliant
        await user.press("home", "v", "enter")
        assert "Napoleon" in user.screen.reader.line.sentence.text
        await user.press("u")
        assert "Napoleon" not in saved(user) and writer(user).report.compliant
        await user.press("h", "enter")
        assert "Napoleon" in saved(user)


async def test_escape_does_not_throw_away_typed_prose_at_once(folder):
    async with opened(folder, "5", "e", "z", "escape") as user:
        assert user.at == "Form"
        await user.press("escape")
        assert user.at == "TextScreen"


async def test_typed_prose_survives_a_resize_and_the_end_of_the_app(folder):
    async with opened(folder, "5", "e", "z", "z") as user:
        await user.pilot.resize_terminal(30, 8)
        await user.pilot.resize_terminal(200, 50)
        assert "\nzz" in user.screen.query_one("#prose").text and "zz" in user.sees
        await user.app.action_quit()
    assert "\nzz" in (folder / "unsaved.txt").read_text(encoding="utf-8")
    async with opened(folder) as user:
        assert "unsaved.txt" in user.told


async def test_typed_prose_is_on_disk_until_it_is_saved_or_discarded(folder):
    kept = folder / "unsaved.txt"
    async with opened(folder, "5", "e", "z", "z") as user:
        while not (kept.exists() and "zz" in kept.read_text(encoding="utf-8")):
            await user.pilot.pause(0.05)
        await user.press("escape", "escape")
        while kept.exists():
            await user.pilot.pause(0.05)
        assert user.at == "TextScreen"


async def test_a_unit_is_edited_in_the_users_editor(folder, tmp_path, monkeypatch):
    (script := tmp_path / "editor.py").write_text(
        "import sys\nwith open(sys.argv[1], 'a') as file: file.write('It snowed.')"
    )
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{script}"')
    async with opened(folder, "5") as user:
        monkeypatch.setattr(user.app, "suspend", nullcontext)
        await user.press("E")
        assert "It snowed." in saved(user)


async def test_a_suggestion_is_accepted_or_refused_with_one_key(folder):
    with Project(folder) as project:
        writing = Writing(project)
        brief = writing.pending("any")[0]
        plain = brief.notes[0].text
        doubts = {"status": "doubtful", "marks": [(0, 4)], "chunks": brief.chunks[:1]}
        offer = Rewrite(plain=plain, text=f"Alas, {plain}", model="any", brief=brief.key, **doubts)
        writing.manuscript.record(brief, [offer])
        writing.save()
    async with opened(folder, "5", "end", "d") as user:
        assert "[+Alas,?]" in user.screen.detail.text and "Alas" not in saved(user)
        await user.press("a")
        assert "Alas" in saved(user)
        await user.press("x")
        assert "Alas" not in saved(user)


def test_tracked_changes_read_without_colour():
    shown = tracked("The mill burned.", "The old mill fell.")
    assert shown.plain == "The [+old] mill [-burned.] [+fell.]"


async def test_words_stream_in_while_the_screen_stays_live_and_can_be_cancelled(folder, echo):
    echo.queue(Response([part("Th"), HANG]))
    async with opened(folder, "5") as user:
        await user.until(lambda: "Th▍" in user.sees)
        assert "not yet checked" in user.sees
        await user.press("end")
        assert user.screen.reader.cursor == user.screen.reader.page.total - 1
        await user.press("c")
        await user.until(lambda: writer(user).state == "paused" and echo.abandoned.is_set())
        await user.press("home")
        await user.until(lambda: "▍" not in user.sees)
        await user.press("space")
        await user.until(lambda: writer(user).state == "idle" and writer(user).report)
        assert await writer(user).pending(DEFAULT_MODEL) == 0


async def test_words_of_several_passages_arrive_at_once_over_the_whole_draft(folder):
    async with opened(folder, "5", size=(100, 40)) as user:
        first, *_, last = await user.app.session.read(lambda _: writer(user).writing.pending("m"))
        writer(user).state = "writing"
        for piece, words in ((first, "Alpha"), (last, "Omega"), (first, "Alpha beta")):
            writer(user)._streamed(piece, words)
        await user.until(lambda: "Alpha beta▍" in user.sees)
        assert "Omega▍" in user.sees and "Lady Ferrand" in user.sees


async def test_the_model_stops_at_each_checkpoint(folder, echo):
    async with opened(folder) as user:
        writer(user).every = 1
        await user.press("5")
        await user.until(lambda: writer(user).state == "paused")
        left = await writer(user).pending(DEFAULT_MODEL)
        share = writer(user).share
        await user.press("space")
        await user.until(lambda: writer(user).state == "paused" and writer(user).share > share)
        assert 0 < await writer(user).pending(DEFAULT_MODEL) < left


async def test_a_note_reaches_the_model(folder, echo):
    async with opened(folder, "5") as user:
        await user.until(lambda: echo.bodies() and not writer(user).running)
        await user.press("home", "R")
        await user.fill(note="be brisk")
        await user.until(lambda: "be brisk" in str(echo.bodies()))


async def test_an_export_replaces_a_file_only_when_told_twice(folder, tmp_path):
    (target := tmp_path / "out.md").write_text("mine")
    async with opened(folder, "5", "s") as user:
        await user.fill(file=str(target))
        assert target.read_text() == "mine"
        await user.press("ctrl+s")
        assert "Wrenford" in target.read_text(encoding="utf-8") and user.at == "TextScreen"


async def test_a_missing_model_is_replaced_by_an_installed_one_or_downloaded(folder, echo, hub):
    echo.models.clear()
    echo.install("tiny:1b")
    echo.install(DEFAULT_EMBEDDING_MODEL)
    await entailment.download(lambda done, total, status: None)
    async with running(folder) as user:
        await user.reaches("Choice")
        session = user.app.session
        await user.press("down", "enter")
        await user.until(lambda: session.ready_model == "tiny:1b")
        await user.press("m")
        await user.reaches("Choice")
        await user.press("down", "enter")
        await user.fill(name="big:4b")
        await user.until(lambda: session.ready_model == "big:4b" and user.at == "ProjectScreen")
        await user.press("m")
        await user.reaches("Choice")
        await user.press("end", "enter")
        assert not user.project.config.use_model


async def test_one_confirmation_downloads_the_models(folder, echo, hub):
    echo.models.clear()
    async with running(folder) as user:
        await user.reaches("Choice")
        assert DEFAULT_EMBEDDING_MODEL in user.sees and not echo.bodies("/api/pull")
        await user.press("enter")
        await user.until(lambda: user.app.session.ready_model and user.at == "ProjectScreen")
        assert list(echo.models) == [DEFAULT_MODEL, DEFAULT_EMBEDDING_MODEL]
        assert not user.app.session.status.downloads


async def test_an_installed_ollama_that_is_not_running_can_be_started(folder, monkeypatch):
    started = []

    async def start(settings):
        started.append(settings)

    monkeypatch.setattr("calamo.core.llm.server.shutil.which", lambda name: name)
    monkeypatch.setattr("calamo.core.llm.server.start_server", start)
    async with opened(folder, "m") as user:
        await user.reaches("Choice")
        await user.press("enter")
        await user.until(lambda: started)


async def test_a_timeline_has_a_header_and_columns_that_line_up(tmp_path):
    log = "2026-03-12 14:02 ERROR api: pool exhausted\n2026-03-12 14:31 INFO api: pool restored\n"
    with Project(folder := project_of(tmp_path, ops=log)) as project:
        project.use_cartridge("structure", "incident-report")
        project.planning.approve()
    async with opened(folder, "5", size=(100, 60)) as user:
        reader = user.screen.reader
        lines = [reader.render_line(y).text for y in range(reader.size.height)]
        head, *rest = lines[next(n for n, line in enumerate(lines) if "What happened" in line) :]
        time, event, source = map(head.index, ("Time", "What happened", "Source"))
        row = next(line for line in rest if "pool restored" in line)
        assert row[time:event].strip() == "14:31" and "pool restored" in row[event:source]
        assert row[source - 1] == " " != row[source]


async def test_refused_words_from_the_editor_are_not_dropped_by_one_escape(tmp_path, monkeypatch):
    def refuse(writing, words):
        raise CalamoError("Say it another way.")

    monkeypatch.setattr("calamo.tui.screens.text.revisions.suspended", lambda *_: "My own words.")
    monkeypatch.setattr("calamo.core.project.text_stage.Writing.refuse_leaks", refuse)
    async with opened(project_of(tmp_path, approved=True), "5", "E") as user:
        await user.reaches("Form")
        await user.press("escape")
        assert user.at == "Form" and user.screen.unsaved == "My own words."
