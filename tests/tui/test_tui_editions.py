from driver import opened, project_of

REPORT = (
    "In 1802 the King visited the mill. Thomas Reed repaired the wheel for £40. "
    "The flood killed 12 people in 1803."
)
OTHER = "The flood killed 15 people in 1803."


def saved(user):
    return (user.app.session.folder / "text.md").read_text(encoding="utf-8")


async def test_an_edition_is_added_told_what_to_withhold_and_written(tmp_path):
    async with opened(folder := project_of(tmp_path, report=REPORT), "E", "a") as user:
        await user.fill(name="public")
        await user.press("w", "down", "enter")
        await user.point(user.screen.rows, lambda item: item.subject == "Thomas Reed")
        await user.press("enter")
        await user.fill(role="the miller")
        assert "1 name and 1 passage withheld" in user.sees
        await user.press("escape", "enter")
        await user.until(lambda: user.at == "ProjectScreen" and user.app.session.looked)
        assert user.app.session.folder == folder / "editions" / "public"
        await user.app.session.change(lambda edition: edition.planning.approve())
        await user.press("5")
        assert "mill" in saved(user) and "£" not in saved(user) and "Reed" not in saved(user)
        await user.press("escape", "E", "home", "enter")
        await user.until(lambda: user.at == "ProjectScreen" and user.app.session.folder == folder)


async def test_one_key_keeps_what_an_edit_added_as_the_authors_statement(tmp_path):
    async with opened(project_of(tmp_path, True, report=REPORT), "5", "e") as user:
        prose = user.screen.values["prose"]
        await user.fill(prose=f"{prose} Kelby lay in Lincolnshire.")
        assert "keep on my own word" in user.sees
        await user.press("o")
        assert "Your statement" in user.sees and user.app.session.writer.report.compliant
        await user.press("O")
        await user.fill(citation="Atlas, p. 4")
        assert "Atlas, p. 4" in saved(user)
        await user.press("o")
        assert not user.app.session.writer.report.compliant


async def test_the_king_is_named_from_the_text(tmp_path):
    async with opened(project_of(tmp_path, True, report=REPORT), "5", "N") as user:
        assert user.screen.values["words"] == "the King"
        await user.fill(name="George III")
        assert user.at == "TextScreen" and "George III visited" in saved(user)


async def test_a_source_is_preferred_after_its_conflicts_are_shown(tmp_path):
    folder = project_of(tmp_path, report=REPORT, gazette=OTHER)
    async with opened(folder, "3", "right", "p", "enter") as user:
        assert "footnote: 15 people" in user.sees
        await user.fill(reason="Kept on the day")
        assert [c.status for c in user.project.materials().conflicts] == ["settled"]


async def test_a_condensed_paragraph_is_shown_with_its_evidence_and_accepted(tmp_path, standin):
    short = "In 1802 a flood wrecked the mill."

    def answer(body):
        prompt = body["messages"][-1]["content"]
        return short if "fewer words" in prompt else prompt

    standin.answer = answer
    text = "In 1802 a flood destroyed the old mill beside the river. It also drowned the orchard."
    folder = project_of(tmp_path, True, report=text)
    async with opened(folder, "5", size=(120, 40)) as user:
        await user.until(lambda: not user.app.session.writer.running)
        await user.press("C")
        await user.until(lambda: "For the whole paragraph" in user.sees)
        assert short in user.screen.detail.text and "drowned the orchard" in user.screen.detail.text
        await user.press("a")
        await user.until(lambda: short in saved(user))


async def test_an_editions_chunks_are_not_shown_among_the_words_it_withholds(tmp_path):
    async with opened(project_of(tmp_path, report=REPORT), "E", "a", size=(140, 40)) as user:
        await user.fill(name="public")
        await user.press("w", "down", "enter", "escape", "enter")
        await user.until(lambda: user.at == "ProjectScreen" and user.app.session.looked)
        await user.press("3")
        assert "£" not in user.sees
        assert f"“{user.screen.chunks.rows.current.evidence[0].quote}”" in user.sees


async def test_a_withheld_firm_is_not_also_listed_as_shown(tmp_path):
    report = "Siobhan O'Neill signed the form in 2024. ONeill Logistics cancelled two lorries."
    async with opened(project_of(tmp_path, report=report), "E", "a") as user:
        await user.fill(name="public")
        await user.press("w", "enter")
        [row] = [line for line in user.sees.splitlines() if "ONeill Logistics" in line]
        assert "may be a person" in row


async def test_a_corrected_date_is_explained_beside_the_source_that_belies_it(tmp_path):
    async with opened(project_of(tmp_path, report="The mill opened in 1802."), "3", "e") as user:
        await user.fill(time="1803", reason="the deeds")
        await user.app.session.change(lambda project: project.planning.approve())
        await user.press("5")
        assert "The author corrected the date to 1803. Grounds: the deeds." in user.sees
