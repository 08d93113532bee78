"""Drives the app by keyboard, waiting after each key until the engine has nothing left to do."""

import asyncio
from contextlib import asynccontextmanager

from calamo.core.project.demo import EXAMPLE
from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from calamo.tui.app import CalamoApp
from textual.widgets import Input, TextArea


class User:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def at(self):
        return type(self.app.screen).__name__

    @property
    def sees(self):
        """What is drawn, as text."""
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips)

    @property
    def told(self):
        return " ".join(note.message for note in self.app._notifications)

    @property
    def project(self):
        """The project as it is on disk."""
        return Project(self.app.session.folder, write=False)

    async def settle(self):
        quiet = 0
        while quiet < 3:
            await self.pilot.pause(0.005)
            quiet = 0 if self.app.engine.calls else quiet + 1

    async def until(self, holds):
        try:
            async with asyncio.timeout(30):
                while not holds():
                    await self.pilot.pause(0.01)
        except TimeoutError:
            raise AssertionError(f"Still waiting, at:\n{self.sees}\n{self.told}") from None
        await self.settle()

    async def reaches(self, screen):
        await self.until(lambda: self.at == screen)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def fill(self, **values):
        """Fill in a form and save it."""
        await self.reaches("Form")
        for name, value in values.items():
            field = self.screen.query_one(f"#{name}")
            setattr(field, "text" if isinstance(field, TextArea) else "value", value)
        await self.press("ctrl+s")

    async def type(self, text):
        assert isinstance(self.app.focused, Input)
        self.app.focused.value = text
        await self.settle()

    async def point(self, rows, wanted):
        rows.go(next(n for n, item in enumerate(rows.items) if wanted(item)))
        await self.settle()


@asynccontextmanager
async def running(folder=None, demo=False, size=(80, 24)):
    app = CalamoApp(folder, demo)
    async with app.run_test(size=size, notifications=True) as pilot:
        user = User(app, pilot)
        await user.settle()
        yield user


@asynccontextmanager
async def opened(folder, *keys, size=(80, 24)):
    async with running(folder, size=size) as user:
        await user.until(lambda: user.at == "ProjectScreen" and user.app.session.looked)
        await user.press(*keys)
        yield user


def project_of(tmp_path, approved=False, **files):
    """A project of these sources, or with none the demo's."""
    for name, text in files.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    paths = [tmp_path / f"{name}.txt" for name in files] or [EXAMPLE]
    with Project.create(tmp_path / "project", read_files(paths)) as project:
        project.materials()
        if approved:
            project.approve_plan()
        return project.folder
