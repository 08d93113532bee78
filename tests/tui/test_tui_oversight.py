from driver import opened, project_of
from tripping import false_sentence


async def test_the_journal_is_verified_signed_and_exported_in_the_app(tmp_path):
    folder = project_of(tmp_path, approved=True)
    async with opened(folder, "L") as user:
        await user.until(lambda: "Intact and unsigned" in user.sees)
        assert "approve plan" in user.sees
        await user.press("g", "enter")
        await user.until(lambda: "Intact and signed" in user.sees)
        await user.press("s")
        await user.fill(folder=str(tmp_path / "audit"))
        assert (tmp_path / "audit" / "report.md").exists()
        journal = folder / "journal.jsonl"
        journal.write_text(journal.read_text().replace("choose style", "choose nothing"))
        await user.press("escape", "L")
        await user.until(lambda: "broken at line 1" in user.sees)


async def test_a_gate_shows_on_every_screen_and_is_answered_in_the_inbox(tmp_path, monkeypatch):
    (await false_sentence(tmp_path, monkeypatch)).close()
    async with opened(tmp_path / "project", "4") as user:
        await user.until(lambda: "! Inbox 1" in user.sees)
        await user.press("!")
        await user.until(lambda: "departs from its sources" in user.sees)
        await user.press("enter", "down", "down", "enter")
        await user.fill(note="")
        assert "needs a note" in user.sees
        await user.fill(note="I counted them")
        await user.until(lambda: "overridden" in user.sees)
        assert "Inbox 1" not in user.sees
        entry = user.project.journal.entries("answer")[-1]
        assert (entry.channel, entry.details["note"]) == ("tui", "I counted them")
        await user.press("end", "enter", "up", "enter")
        await user.fill(note="Ada")
        await user.until(lambda: "signed off by Ada" in user.sees)
