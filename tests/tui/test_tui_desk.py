"""Each action of the author's desk, by its keys."""

import pytest
from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from calamo.core.settings import home
from cli_support import SOURCES, finished, write_sources
from driver import opened, running
from tripping import go

SCHOOL = "In 1852 Jonas Pell opened a school with 40 pupils."
ROOF = "The new roof probably cost 300 pounds."


@pytest.fixture
def folder(tmp_path):
    return finished(tmp_path)


def saved(user):
    return (user.app.session.folder / "text.md").read_text(encoding="utf-8")


async def retype(user, change):
    await user.press("e")
    await user.reaches("Form")
    await user.fill(prose=change(user.screen.query_one("#prose").text))


async def test_the_whole_text_is_moved_cut_and_retitled_and_one_key_undoes_it(folder):
    async with opened(folder, "5") as user:
        before = saved(user)
        await retype(
            user,
            lambda text: (
                f"# Oxcombe\n\n{SCHOOL}\n\n## The fire\n"
                + text.partition("\n")[2].replace(SCHOOL, "").replace(ROOF, "")
            ),
        )
        assert saved(user).startswith(f"# Oxcombe\n\n{SCHOOL}\n\n## The fire\n")
        assert ", 1 cut" in user.sees
        await user.press("u")
        assert saved(user) == before


async def test_a_cut_is_listed_and_restored_and_the_plan_shows_the_authors_words(folder):
    async with opened(folder, "5") as user:
        await retype(user, lambda text: text.replace(ROOF, "").replace("rebuilt", "built again"))
        await user.press("4")
        assert "✎ In June 1851 Martha Quill built again" in user.sees
        await user.press("5", "X")
        assert ROOF in user.sees
        await user.press("enter")
        assert "300 pounds" in saved(user) and "built again" in saved(user)


async def test_a_sentence_is_pointed_at_its_passage_and_accepted(folder):
    async with opened(folder, "5") as user:
        await retype(user, lambda text: text.replace(SCHOOL, "Children came to be taught."))
        await user.press("p")
        await user.type("pupils")
        await user.press("enter")
        assert SCHOOL in user.screen.detail.text
        await user.press("a")
        assert user.app.session.writer.report.compliant


async def test_an_edited_copy_is_shown_before_it_is_taken_in(folder):
    (copy := folder / "exports" / "mine.md").parent.mkdir()
    copy.write_text((folder / "text.md").read_text("utf-8").replace("opened", "founded"), "utf-8")
    async with opened(folder, "5", "I") as user:
        await user.press("end", "enter")
        await user.until(lambda: "[-opened] [+founded]" in user.sees)
        assert "founded" not in saved(user)
        await user.press("a")
        assert "founded" in saved(user) and user.app.session.writer.report.compliant


async def test_a_hand_edited_text_md_is_offered_and_waits_in_the_review_if_put_off(folder):
    path = folder / "text.md"
    path.write_text(path.read_text("utf-8").replace("opened", "founded"), "utf-8")
    async with opened(folder, "5") as user:
        await user.until(lambda: "text.md has 1 change" in user.sees)
        assert "calamo text import" not in user.told
        await user.press("escape", "exclamation_mark")
        assert "edited by hand" in user.sees
        await user.press("a", "5")
        assert user.at == "TextScreen" and "founded" in user.sees
        assert not (folder / "text-2.md").exists()


async def test_a_change_is_asked_for_refused_tried_again_and_accepted(folder, standin):
    standin.answer = lambda body: body["messages"][-1]["content"]
    with Project(folder) as project:
        with project.configuring() as config:
            config.use_model = True
        await go(project)
    shorter = "Jonas Pell opened a school with 40 pupils in 1852."
    standin.answer = lambda body: shorter if body["options"]["seed"] > 2 else "It had 90 pupils."
    async with opened(folder, "5", "end", "r") as user:
        before = saved(user)
        await user.fill(wish="shorter")
        await user.until(lambda: "cannot be accepted" in user.sees)
        await user.press("a", "r")
        await user.until(lambda: "true to the sources" in user.sees)
        assert "[+" in user.sees and saved(user) == before
        await user.press("a")
        assert shorter in saved(user)


async def test_a_conflict_is_answered_with_one_key_or_with_a_reason_and_undone(folder):
    async with opened(folder, "exclamation_mark") as user:
        assert "Which is right" in user.sees and "“9 horses died in the fire.”" in user.sees
        await user.press("a")
        assert user.project.materials().conflicts[0].status == "settled"
        assert "Approve the plan" in user.screen.detail.text
        await user.press("u", "r", "down", "enter")
        await user.fill(note="Kept on the day")
        assert user.project.materials().conflicts[0].reason == "Kept on the day"


async def test_next_leads_from_a_wrong_sentence_to_the_review_which_shows_and_cuts_it(folder):
    async with opened(folder, "5") as user:
        await retype(user, lambda text: text.replace("40 pupils", "50 pupils"))
        await user.press("home", "n")
        assert "do not say this" in user.sees
        await user.press("g")
        assert "50 pupils" in user.screen.reader.line.sentence.text
        await user.press("n", "c")
        assert "pupils" not in saved(user) and "do not say this" not in user.sees


async def test_what_a_new_source_changed_is_one_key_away(folder, tmp_path):
    later = write_sources(tmp_path / "later", {"diary.txt": "In 1853 Ann Hale sold the mill."})
    with Project(folder) as project:
        project.sources.add(read_files([later]))
        project.planning.approve()
    async with opened(folder, "5") as user:
        assert "w What changed" in user.sees
        await user.press("w")
        assert (
            "diary.txt: adds 1" in user.sees and "[+" in user.sees and "Ann Hale sold" in user.sees
        )


async def test_the_checkpoint_is_remembered(folder):
    async with opened(folder, "5", "i", "down", "enter") as user:
        assert user.project.config.checkpoint == 1


async def test_most_of_a_small_screen_is_text(folder):
    async with opened(folder, "5") as user:
        assert user.screen.reader.size.height >= 16


async def test_hints_and_messages_name_the_users_own_keys(folder):
    (home() / "interface.yaml").write_text("keys: {checks: f7, versions: f8}")
    async with opened(folder, "5", "u") as user:
        assert "f7 Checks" in user.sees and "Press f8 for" in user.told


async def test_a_new_project_shows_every_file_that_it_refuses(tmp_path):
    files = write_sources(
        tmp_path / "papers", SOURCES | {f"s{n}.txt": f"It had {n}." for n in range(9)}
    )
    for number in range(7):
        (files / f"letter number {number} of the bundle.xyz").write_text("x")
    async with running(files) as user:
        await user.press("enter")
        await user.until(lambda: "7 files left out" in user.sees)
        assert all(f"number {number} " in user.sees for number in range(7))


async def test_the_plan_is_made_afresh_only_once_that_is_confirmed(folder):
    with Project(folder) as project:
        project.sources.add_text("diary", "In 1853 Ann Hale sold the mill.")
    async with opened(folder, "4", "F", "enter") as user:
        assert (folder / "earlier-plan.json").exists()
        await user.press("F", "down", "enter")
        assert not (folder / "earlier-plan.json").exists() and user.at == "PlanScreen"
