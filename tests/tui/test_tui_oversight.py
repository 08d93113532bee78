from driver import opened, project_of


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
