"""Getting a model: choose an installed one, start Ollama, or download one."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from ...core.api import CalamoError
from ...core.api.models import Ollama
from ...core.api.projects import Choices, Projects
from ...core.api.settings import load_settings
from ..look import MUTED, hint, mark, meter, row, say, stack
from ..widgets.dialogs import Choice, Dialog
from ..widgets.form import Field, Form, Values

if TYPE_CHECKING:
    from ..page import ProjectPage
    from ..session import Session

_TROUBLE = {
    "not_installed": ("Ollama is not installed", "says how to get it"),
    "not_running": ("Ollama is not running", "starts it"),
    "model_missing": ("the model is not downloaded", "gets one"),
    "refused": ("the model cannot be used", "says why"),
}


def model_status(session: "Session") -> Content:
    status = session.status
    if status is None:
        if session.model is None and session.looked:
            return row(mark("missing", "Plain draft, with no model."), "  ", hint("m", "adds one"))
        return say("Looking for a model…", MUTED)
    if status.state == "ready":
        ready = row(mark("confirmed"), f" {session.model} ", say("is ready", MUTED))
        return row(ready, "  ", hint("m", "gets the other models")) if status.downloads else ready
    trouble, remedy = _TROUBLE[status.state]
    return row(mark("missing", f"Plain draft: {trouble}."), "  ", hint("m", remedy))


class DownloadDialog(Dialog[None]):
    """Shows the session's download, which goes on if this is closed."""

    BINDINGS = [("c", "stop")]
    KEYS = {"esc": "carry on working", "c": "cancel the download"}

    def __init__(self, session: "Session") -> None:
        super().__init__("Downloading")
        self._session = session

    def body(self) -> ComposeResult:
        yield Static(id="progress")

    def on_mount(self) -> None:
        self.set_interval(0.1, self._follow)

    def _follow(self) -> None:
        if (download := self._session.download) is None:
            self.close(None)
            return
        done, total, status = download
        size = f"  {done / 1e9:.2f} of {total / 1e9:.2f} GB" if total else ""
        bar = row(meter(done / total if total else 0, 36), size)
        self.query_one("#progress", Static).update(stack([bar, say(status, MUTED)]))

    def action_stop(self) -> None:
        self.app.workers.cancel_group(self.app, "download")


async def _choose(session: "Session", name: str | None) -> None:
    await session.change(
        partial(Projects.choose, choices=Choices(model=name, no_model=name is None))
    )
    await session.look_for_model()


async def _download(session: "Session", names: list[str], writer: str) -> None:
    def progress(name: str, done: int, total: int, status: str) -> None:
        place = f" ({names.index(name) + 1} of {len(names)})" if len(names) > 1 else ""
        session.download = (done, total, f"{name}{place}\n{status}")

    arrived = []
    try:
        for name in names:
            await Ollama().pull(name, partial(progress, name))
            arrived.append(name)
    finally:
        session.download = None
        if arrived and session.app.session is session:  # the writer is of use without the others
            if writer in arrived and writer != session.model:
                session.app.attempt(_choose(session, writer))
            else:
                session.app.attempt(session.look_for_model())
    session.app.notify(f"Downloaded {' and '.join(names)}.")


async def _start(session: "Session") -> None:
    session.app.notify("Starting Ollama…")
    await Ollama().start()
    if session.app.session is session:
        await session.look_for_model()


async def set_up(page: "ProjectPage") -> None:
    """Offer whatever would help, given how things stand."""
    session = page.session
    if session.download:
        await page.ask(DownloadDialog(session))
        return
    settings = await asyncio.to_thread(load_settings)
    wanted = await session.read(lambda p: p.config.model or settings.model_for("write"))
    status = await Ollama().status(wanted)
    options = {"start": "Start Ollama"} if status.state == "not_running" else {}
    if status.downloads:
        options["pull"] = "Download them" if len(status.downloads) > 1 else "Download it"
    options |= {f"use {name}": f"Write with {name}" for name in status.models}
    if status.state in {"ready", "model_missing"}:
        options["other"] = "Download another model…"
    else:
        options["look"] = "Look again"
    options["none"] = "Write without a model"
    about = "A model writes the text in your style, on this computer, and Calamo checks "
    about += "each sentence. Without one you get a plain draft."
    advice = mark("warning", status.advice) if status.advice else None
    if status.downloads:
        advice = stack([mark("missing", "Not installed:"), *map(str, status.downloads)])
    start = "pull" if status.downloads else f"use {wanted}"
    chosen = await page.ask(Choice("Model", options, stack([about, advice], 1), start))
    names = [download.name for download in status.downloads]
    if chosen == "other":
        field = Field("name", "Name", hint="As on ollama.com, such as gemma3:4b")
        values = await page.ask(Form("Download a model", [field], _named, verb="Download"))
        chosen, wanted = ("pull", values["name"]) if values else (None, wanted)
        names = [wanted]
    if chosen == "pull":
        session.download = (0, 0, "asking for it")
        session.app.attempt(_download(session, names, wanted), "download")
        await page.ask(DownloadDialog(session))
    elif chosen == "none":
        await _choose(session, None)
    elif chosen in {"start", "look"}:
        if session.model is None:
            await _choose(session, wanted)
        session.app.attempt(_start(session) if chosen == "start" else session.look_for_model())
    elif chosen:
        await _choose(session, chosen.removeprefix("use "))


async def _named(values: Values) -> None:
    if not values["name"]:
        raise CalamoError("Give the model's name.")
