"""The journal: who decided what, and whether the record is sound."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from ....core.api import CalamoError, expanded
from ....core.api.oversight import Entry, Trust, Verification
from ...keys import key
from ...look import MUTED, facts, mark, say, short
from ...page import StagePage, flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Choice, Notice
from ...widgets.form import Field, Form, Values
from ...widgets.rows import Rows, TableColumn

_CHANNELS = {
    "": "Calamo",
    "tui": "You",
    "terminal": "You, by command",
    "advance": "You, in advance",
    "standing": "Your standing rule",
    "elicitation": "You, in an assistant",
    "agent_relayed": "An assistant",
    "a2a": "An A2A client",
}


def _who(entry: Entry) -> str:
    return _CHANNELS.get(entry.channel or "", entry.who)


class JournalScreen(StagePage):
    STAGE = "journal"
    HELP = """Every decision is a line of the journal, newest first here. Each line holds the hash
    of the one before, so an edited, removed or reordered line shows. With a key, each line is
    signed as well. Press v for what this journal does and does not prove."""
    AUTO_FOCUS = "Rows"
    BINDINGS = [
        key("v", "proof", "What it proves", "See what the verification shows", show=True),
        key("s", "audit", "Export audit", "Save the audit's five files in a folder", show=True),
        key("g", "sign", "Make a key", "Make the key that signs your journals", show=True),
    ]

    def body(self) -> ComposeResult:
        self._found = Verification()
        self.rows: Rows[Entry] = Rows(
            TableColumn("", self._mark, 1),
            TableColumn("Line", lambda entry: str(entry.number), 5),
            TableColumn(
                "When (UTC)", lambda entry: say(entry.time[:16].replace("T", " "), MUTED), 16
            ),
            TableColumn("Who", _who, 20),
            TableColumn("What", lambda entry: entry.action),
            empty="Nothing is recorded yet. Press n for the next step.",
            classes="main pane",
        )
        self.rows.border_title = "Journal"
        self.detail = Detail(classes="side")
        yield Container(self.rows, self.detail, classes="split")
        yield Static(id="verdict", classes="status")

    def _mark(self, entry: Entry) -> Content:
        return mark("passed" if entry.number <= self._found.entries else "failed")

    async def load(self) -> None:
        (_, found), entries = await self.session.read(
            lambda project: (Trust.verify(project.folder), project.journal.entries())
        )
        self._found = found
        self.rows.show(entries[::-1], lambda entry: entry.number == found.bad_line)
        signed = "signed" if found.entries in found.signed_to.values() else "unsigned"
        self.query_one("#verdict", Static).update(
            mark("passed", f"Intact and {signed}: {found.entries} entries.")
            if found.intact
            else mark("failed", found.verdict)
        )

    def on_rows_moved(self) -> None:
        if entry := self.rows.current:
            self.detail.entitle(f"{entry.number}: {entry.action}")
            details = {name: str(value) for name, value in entry.details.items() if value != ""}
            self.detail.show(facts({**details, "hash": entry.hash[:16], "key": entry.key[:16]}))

    @flow
    async def action_proof(self) -> None:
        about = "\n\n".join(self._found.notes)
        await self.ask(Notice(self._found.verdict, about))

    @flow
    async def action_audit(self) -> None:
        async def save(values: Values) -> None:
            if not values["folder"]:
                raise CalamoError("Name a folder.")
            await self.session.read(
                lambda project: Trust(project).export_audit(expanded(values["folder"]))
            )

        field = Field("folder", "Folder", short(self.session.folder / "audit"))
        about = "All its files but the trace may quote your sources."
        if values := await self.ask(Form("Export the audit", [field], save, about, "Export")):
            self.notify(f"The audit is in {values['folder']}.")

    @flow
    async def action_sign(self) -> None:
        about = "It is kept with your settings, and signs every journal line from now on."
        if await self.ask(Choice("Make a signing key?", {"y": "Make it", "": "Not now"}, about)):
            await self.session.read(lambda project: project.journal.start_signing())
            await self.load()
