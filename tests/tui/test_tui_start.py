import asyncio
import os
import subprocess
import sys
import threading

import pytest
from calamo.core.project import intake
from calamo.core.project.project import Project
from calamo.core.project.storage.config import CONFIG
from calamo.core.project.text_stage import READABLE
from calamo.core.recent import title_of
from calamo.core.settings import home
from calamo.tui.app import CalamoApp
from calamo.tui.screens import start
from calamo.tui.screens.new import NewScreen
from cli_support import shown
from driver import opened, project_of, running
from textual.events import Key, Paste
from textual.widgets import Input, Select
from textual.worker import WorkerFailed

FLOOD = "On 3 May 1901 a flood destroyed the bridge. In 1902 the town built a new bridge."


@pytest.fixture
def papers(tmp_path, monkeypatch):
    (folder := tmp_path / "papers").mkdir()
    (folder / "a.txt").write_text(FLOOD)
    (folder / "b.txt").write_text("On 9 June 1903 the mayor opened the school.")
    (folder / "c.txt").write_text("")
    monkeypatch.chdir(folder)
    return folder


def test_first_paint_loads_no_pipeline():
    code = "import sys, calamo.tui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("calamo.core.project", "calamo.core.language", "calamo.core.llm", "ollama", "ufal")
    assert [name for name in loaded if name.startswith(heavy)] == []
    assert start.CONFIG == CONFIG


async def test_the_next_step_leads_from_files_to_a_saved_text(papers):
    async with running() as user:
        await user.press("n")
        await user.until(lambda: "a.txt" in user.sees)
        await user.press("enter")
        await user.until(lambda: user.at == "NewScreen" and "c.txt" in user.sees)
        assert [source.file for source in user.screen.rows.items] == ["a.txt", "b.txt"]
        await user.press("enter")
        await user.reaches("ProjectScreen")
        for screen in ("SourcesScreen", "PlanScreen", "Choice"):
            await user.press("n")
            await user.reaches(screen)
        await user.press("enter")
        await user.until(lambda: "bridge" in user.sees and user.app.session.writer.report)
        assert "school" in (user.app.session.folder / "text.md").read_text()
        assert {stage.state for stage in user.app.session.stages} == {"confirmed"}


async def test_a_path_and_a_title_can_be_typed_in_one_burst(papers):
    async with running() as user:
        await user.press("n")
        for typed in ("/b.txt", "tax"):
            for key in typed:
                user.app.post_message(Key({"/": "slash", ".": "full_stop"}.get(key, key), key))
            await user.settle()
            await user.press("enter")
        await user.reaches("ProjectScreen")
        config = user.project.config
        assert (config.title, [source.file for source in config.sources]) == ("tax", ["b.txt"])


async def test_marked_files_and_their_descriptions_reach_the_project(papers):
    async with running() as user:
        await user.press("n")
        await user.until(lambda: "a.txt" in user.sees)
        await user.press("down", "down", "space", "enter")
        await user.reaches("NewScreen")
        await user.press("shift+tab", "shift+tab", "e")
        await user.fill(label="the [/x] log", date="some day")
        assert user.at == "Form" and "some day" in user.sees  # refused, and nothing typed is lost
        await user.fill(date="1905", reliability="high")
        assert "the [/x] log" in user.sees
        user.screen.query_one("#title", Input).value = "Floods [sic]"
        await user.press("ctrl+s")
        await user.until(lambda: user.at == "ProjectScreen" and "Floods [sic]" in user.sees)
        [source] = user.project.config.sources
        assert (source.file, source.label, source.reliability) == ("a.txt", "the [/x] log", "high")


async def test_a_structure_can_be_chosen_while_the_files_are_read(papers, monkeypatch):
    begun, released, read = threading.Event(), threading.Event(), intake.read_sources

    def slowly(path):
        begun.set()
        released.wait(60)
        return read(path)

    monkeypatch.setattr(intake, "read_sources", slowly)
    async with running() as user:
        await user.app.push_screen(screen := NewScreen([papers]))
        await asyncio.to_thread(begun.wait, 60)
        structure = screen.query_one("#structure", Select)
        structure.value = "biography"
        assert str(screen.query_one("#problem").content) == "Reading 1 of 3…"
        released.set()
        await user.until(lambda: "b.txt" in user.sees)
        assert structure.value == "biography"


async def test_pasted_text_is_a_source_and_sets_the_language(papers):
    async with running() as user:
        await user.press("p")
        await user.fill(name="note", text="Il 3 maggio 1901 la piena distrusse il ponte del borgo.")
        assert user.screen.query_one("#language", Select).value == "it"
        await user.press("ctrl+s")
        await user.reaches("ProjectScreen")
        assert "ponte" in (user.app.session.folder / "sources" / "note.txt").read_text()


async def test_one_escape_too_many_does_not_discard_pasted_text(papers):
    async with running() as user:
        await user.press("p")
        await user.fill(name="note", text=FLOOD)
        await user.press("escape", "escape")
        assert user.at == "NewScreen" and "note.txt" in user.sees
        await user.press("escape", "down", "enter")
        assert user.at == "StartScreen"


async def test_a_folder_of_files_offers_a_project_and_is_left_as_it_was(papers):
    async with running(papers) as user:
        await user.reaches("Choice")
        await user.press("enter")
        await user.until(lambda: "b.txt" in user.sees)
        await user.press("enter")
        await user.reaches("ProjectScreen")
        assert user.app.session.folder.parent == papers.resolve()
    assert (papers / "a.txt").read_text() == FLOOD
    async with opened(papers) as user:
        assert len(user.project.config.sources) == 2


async def test_a_closed_project_is_unlocked_and_among_the_recent_ones():
    async with running(demo=True) as user:
        await user.reaches("ProjectScreen")
        folder = user.app.session.folder
        await user.press("c")
        await user.until(lambda: "Recent" in user.sees)
        Project(folder).close()
        await user.press("end", "enter")
        await user.reaches("ProjectScreen")


async def test_a_project_in_use_is_a_message_and_no_crash(tmp_path):
    with Project(folder := project_of(tmp_path, a=FLOOD)):
        async with running(folder) as user:
            await user.until(lambda: "another Calamo" in user.told)
            assert user.at == "StartScreen"


async def test_themes_are_kept_and_a_broken_one_is_named():
    (home() / "themes").mkdir()
    (home() / "themes" / "mine.yaml").write_text("dark: yes please")
    async with running() as user:
        assert "mine.yaml" in user.told
        assert set(user.app.available_themes) == {"ink", "dark", "light", "high-contrast"}
        user.app.theme = "light"
        await user.settle()
    async with running() as user:
        assert user.app.theme == "light"


async def test_keys_can_be_remapped():
    (home() / "interface.yaml").write_text("keys: {demo: z}")
    async with running() as user:
        await user.press("z")
        await user.reaches("ProjectScreen")


async def test_a_crash_shows_none_of_the_users_text(capsys):
    async def fail():
        raise RuntimeError("-".join(["private", "words"]))

    app = CalamoApp()
    with pytest.raises(WorkerFailed):
        async with app.run_test() as pilot:
            app.run_worker(fail)
            await pilot.pause()
    printed = "".join(capsys.readouterr())
    assert "RuntimeError" in printed and "private-words" not in printed


async def test_a_full_disk_is_a_message_and_the_app_goes_on():
    async def fail():
        raise OSError(28, "No space left on device")

    async with running() as user:
        user.app.run_worker(fail)
        await user.until(lambda: "No space left" in user.told)
        await user.press("question_mark")
        assert user.at == "Help"


async def test_files_dropped_on_the_window_start_a_project_of_the_kind_chosen(papers):
    (papers / "a.txt").rename(papers / "my notes.txt")
    async with running() as user:
        user.app.post_message(Paste(f'"{papers / "my notes.txt"}" b.txt '))
        await user.until(lambda: "b.txt" in user.sees)
        await user.press("tab", "tab", "enter", "a", "n", "n", "enter")
        await user.press("ctrl+s")
        await user.reaches("ProjectScreen")
        assert len(user.project.config.sources) == 2
        assert user.project.structure.identity.id == "annals"


async def test_a_cartridge_is_read_and_chosen(tmp_path):
    async with opened(project_of(tmp_path, a=FLOOD), "1") as user:
        await user.point(user.screen.rows, lambda entry: entry.name == "civic-chronicle")
        await user.press("enter")
        style = user.project.style
        assert style.identity.id == "civic-chronicle"
        assert all(rule.rule in user.screen.detail.text for rule in style.rules.values())
        await user.press("2")
        derived = user.project.source_cartridge.rules.values()
        assert all(rule.rule in user.screen.detail.text for rule in derived)


async def test_a_broken_cartridge_is_explained_on_every_screen(tmp_path):
    folder = project_of(tmp_path, a=FLOOD)
    (folder / "cartridges" / "style.yaml").write_text("IDENTITY: [")
    async with opened(folder) as user:
        for key in "145":
            await user.press(key)
            await user.until(lambda: "style.yaml" in user.sees.replace("\n", ""))


async def test_the_mouse_alone_goes_from_the_sources_to_an_exported_text(tmp_path):
    async with opened(folder := project_of(tmp_path, a=FLOOD)) as user:
        for words in (
            "3 Sources",
            "Files",
            "Called in",
            "? Help",
            "esc close",
            "Next step",
            "n Approve",
        ):
            await user.click(words)
        for words in ("Approve and write", "s Export", "enter export"):
            await user.click(words)
        assert "bridge" in shown(next((folder / "exports").iterdir()))


def test_a_project_is_called_by_its_title_or_its_texts_or_its_folder(tmp_path):
    folder = project_of(tmp_path)
    assert title_of(folder) == folder.name
    (folder / READABLE).write_text("# Floods \\[1901\\]\n\nThe river rose.\n")
    assert title_of(folder) == "Floods [1901]"
    with Project(folder) as project, project.configuring() as config:
        config.title = "Wrenford"
    assert title_of(folder) == "Wrenford"
    (folder / CONFIG).write_text("[broken")
    assert title_of(folder) == folder.name


@pytest.mark.skipif(os.name != "posix", reason="links")
def test_a_title_is_not_read_through_a_link_out_of_the_project(tmp_path):
    folder = project_of(tmp_path)
    (private := tmp_path / "private.md").write_text("# Secret\n", encoding="utf-8")
    (folder / "text.md").symlink_to(private)
    assert title_of(folder) == folder.name
