"""Every screen, as it is drawn. After a wanted change: pytest tests/tui --snapshot-update"""

import re
from itertools import groupby

import pytest
from calamo.core.project.project import Project
from calamo.core.settings import home
from calamo.tui.keys import actions
from calamo.tui.page import Page
from driver import opened, project_of, running
from style_texts import CHRONICLE

ODD = "[/x] [sic] città 東京"
SOURCES = {
    "register": "On 3 May 1901 a flood killed 12 people. In 1902 Ann Lee built the [sic] bridge.",
    "gazette": "On 3 May 1901 a flood killed 15 people.",
}
IDS = re.compile(r"\b[STF]\d\d\.\d\b|\b[a-z]-?[0-9a-f]{8}\b|\b[a-z]+_[a-z]+\b")
FRAME = str.maketrans("─│╭╮╰╯\\", "-|++++/")

# Each stop of a walk, and the keys that lead to it from the one before.
STAGES = {
    "project": "",
    "chunks": "3",
    "conflicts": "right",
    "events": "right",
    "timeline": "right",
    "gaps": "right",
    "actors": "right",
    "set aside": "right",
    "files": "right",
    "plan": "4",
    "approval": "n",
    "text": "enter",
    "validations": "v",
    "export": "escape s",
}
OVERSIGHT = {
    "inbox": "exclamation_mark",
    "trust": "T",
    "journal": "L",
    "calibration": "percent_sign",
    "settings": "escape comma",
    "model": "escape m",
    "help": "escape question_mark",
    "palette": "escape ctrl+p",
    "editions": "escape E",
    "withholding": "a z enter w",
}
CARTRIDGES = {
    "style": "1",
    "learning": "l",
    "samples": "a end enter enter",
    "pair": "escape x n",
    "question": "s",
    "structure": "escape 2",
    "rules": "e",
    "derived": "escape d",
}


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch, standin):
    """Paths show as ~/..., and whether Ollama is installed here makes no difference."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def folder(tmp_path):
    with Project(project_of(tmp_path, **SOURCES)) as project, project.configuring() as config:
        config.title, config.use_model = ODD, False
    return project.folder


def picture(user):
    """A dialog without what lies behind it; no clock, hash or repeated line."""
    dialogs = user.screen.query(".dialog")
    box = dialogs.first().region if dialogs else user.screen.region
    strips = user.screen._compositor.render_strips()[box.y : box.bottom]
    lines = (strip.crop(box.x, box.right).text.rstrip() for strip in strips)
    text = "\n".join(line for line, _ in groupby(lines)).translate(FRAME)
    return re.sub(r"20\d\d-\d\d-\d\d \d\d:\d\d|\b[0-9a-f]{16}\b", "#" * 16, text)


async def walk(user, stops, snapshot):
    for name, keys in stops.items():
        await user.press(*keys.split())
        if name in {"settings", "model"}:  # these ask the server first
            await user.until(lambda: not isinstance(user.screen, Page))
        user.app.clear_notifications()
        await user.settle()
        assert picture(user) == snapshot(name=name)
        assert name in {"journal", "settings", "model"} or not IDS.search(user.sees)
        if isinstance(page := user.screen, Page):
            assert page.HELP and user.sees.rstrip().endswith("Help")
            offered = {action.binding.action for action in actions(page)}
            bound = {active.binding for active in page.active_bindings.values()}
            assert {
                binding.action for binding in bound if binding.tooltip and binding.id
            } <= offered


@pytest.mark.parametrize("stops", [STAGES, OVERSIGHT, CARTRIDGES], ids=["stages", "more", "rules"])
async def test_at_80_by_24(folder, tmp_path, stops, snapshot):
    (tmp_path / "zbook.txt").write_text(CHRONICLE, encoding="utf-8")
    async with opened(folder) as user:
        await walk(user, stops, snapshot)


async def test_at_200_columns(folder, snapshot):
    async with opened(folder, size=(200, 24)) as user:
        await walk(user, {"chunks": "3", "plan": "4", "text": "n enter"}, snapshot)


async def test_before_there_is_a_project(tmp_path, snapshot):
    (tmp_path / "città [sic].txt").write_text(SOURCES["gazette"], encoding="utf-8")
    async with running() as user:
        await walk(user, {"start": "", "files": "n", "new": "end enter"}, snapshot)


async def test_the_palette_does_what_is_typed_even_from_a_text_field(folder):
    async with opened(folder, "3", "slash", "ctrl+p") as user:
        await user.type("journal")
        await user.press("enter")
        assert user.at == "JournalScreen"


async def test_text_shows_as_typed_in_titles_tables_trees_fields_and_toasts(folder):
    async with opened(folder, size=(140, 30)) as user:
        assert user.sees.count(ODD) == 2
        await user.press("3", "left", "e")
        await user.fill(label=ODD)
        await user.press("right", "right")
        assert user.sees.count(ODD) == 2  # over its version in the conflict
        await user.press("4", "r")
        await user.fill(title=f"{ODD}!")
        assert f"▾ {ODD}!" in user.sees
        await user.press("n", "enter", "slash")
        await user.type("[sic]")
        assert ODD in picture(user) and "built the [sic] bridge." in picture(user)
        user.app.notify(f"{ODD}?")
        await user.until(lambda: f"{ODD}?" in user.sees)


async def test_a_notice_shows_once_behind_a_dialog_and_after_it(folder):
    async with opened(folder) as user:
        user.app.notify("Mind the gap.", timeout=600)
        await user.until(lambda: "Mind the gap." in user.sees)
        page = user.screen
        await user.press("comma")
        await user.until(lambda: "Mind the gap." in user.sees)
        await user.until(lambda: not page.query("Toast"))
        await user.press("escape")
        await user.until(lambda: "Mind the gap." in user.sees)


async def test_with_no_color_nothing_has_a_hue_and_the_cursor_still_shows(folder, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(folder, "3") as user:
        styles = {s.style for line in user.screen._compositor.render_strips() for s in line}
        colours = {c for style in filter(None, styles) for c in (style.color, style.bgcolor) if c}
        assert all(len(set(colour.get_truecolor())) == 1 for colour in colours)
        assert "▌≠" in user.sees


async def test_a_remapped_key_shows_in_the_footer(folder):
    (home() / "interface.yaml").write_text("keys: {next: f5}")
    async with opened(folder, "3") as user:
        assert "f5 Next step" in user.sees
