"""The Style screen, driven by keyboard."""

from calamo.core.cartridge import library
from calamo.core.elicit import drafts
from driver import opened, project_of
from standin import HANG, Response
from style_texts import CHATTY, CHRONICLE, judge, write


async def begin(user, *paths, description=""):
    await user.press("l")
    await user.reaches("BriefScreen")
    await add(user, *paths)
    user.screen.description.value = description
    await user.press("n")
    await user.reaches("InterviewScreen")


async def add(user, *paths):
    for path in paths:
        await user.press("a", "slash")
        await user.type(str(path))
        await user.press("enter")


async def conclude(user):
    """Take whatever is offered first."""
    while user.at == "InterviewScreen":
        await user.press(
            {"pair": "s", "ask": "s", "evidence": "c", "table": "c"}.get(
                user.screen.step.stage, "enter"
            )
        )


async def test_a_text_becomes_the_projects_style_and_joins_the_library(tmp_path):
    async with opened(project_of(tmp_path), "1") as user:
        await begin(user, write(tmp_path, "annalist", CHRONICLE))
        assert "Long chains of clauses" in user.sees
        assert "/12 axes" in user.sees
        assert "Lady Ferrand" in user.sees
        await conclude(user)
        assert user.project.style.axes["S02"].value == "additive"
        assert library.personal("style", "en") == ["annalist"]
        assert drafts.unfinished("style") == []


async def test_a_choice_shows_what_moved_and_the_interview_resumes_where_it_was_left(tmp_path):
    folder = project_of(tmp_path)
    async with opened(folder, "1", size=(140, 40)) as user:
        await begin(user)
        first = user.screen.step
        await user.press("2")
        assert user.sees.count("↗") >= 2
        await user.press("u")
        assert user.screen.step == first
        await user.press("1", "0")
        left_at = user.screen.step
    async with opened(folder, "1", "down", "enter") as user:
        await user.reaches("InterviewScreen")
        assert user.screen.step == left_at


async def test_a_trait_is_edited_or_rejected_and_a_label_is_refused(tmp_path):
    async with opened(project_of(tmp_path), "1") as user:
        await begin(user, description="journalistic")
        await user.press("s", "e")
        await user.fill(note="elegant")
        assert "is a label" in user.sees
        await user.fill(note="Break [b]often[/b], after two sentences.", weight="moderate")
        await user.press("r")
        await user.fill(note="Too brisk")
        assert user.screen.step.id == "ask S01"
        await conclude(user)
        style = user.project.style
        assert style.rules["S00.1"].strength == "moderate"
        assert "[b]often[/b]" in user.screen.detail.text
        assert "Too brisk" in [record.reason for record in style.provenance]


async def test_the_sample_follows_the_answers(tmp_path):
    async with opened(project_of(tmp_path), "1") as user:
        await begin(user)
        await user.press("s", "s")
        before = user.screen.preview.text
        await user.press("end", "up", "enter")  # long chains of clauses
        assert "Ferrand" in before and user.screen.preview.text.count(".") < before.count(".")


async def test_unlike_texts_are_shown_singly_and_can_be_learnt_apart(tmp_path):
    texts = write(tmp_path, "annalist", CHRONICLE), write(tmp_path, "friend", CHATTY)
    async with opened(project_of(tmp_path), "1") as user:
        await begin(user, *texts)
        await user.press("c")
        assert "text 2 of 2" in user.sees
        await user.press("c")
        assert "over half the axes" in user.sees
        assert "≠" in user.sees
        await user.press("down", "enter")
        assert [entry.place for entry in user.screen.rows.items].count("unfinished") == 2


async def test_a_fusion_is_resolved_in_the_table(tmp_path):
    async with opened(project_of(tmp_path), "1", "f", "enter") as user:
        await user.reaches("InterviewScreen")
        while user.screen.step.stage == "resolve":
            await user.press("enter", "enter")
        assert "✓" in user.sees
        await conclude(user)
        assert user.project.style.identity.mode == "fusion"


async def test_a_refinement_raises_the_version(tmp_path):
    async with opened(project_of(tmp_path), "1", "r") as user:
        await add(user, write(tmp_path, "annalist", CHRONICLE))
        await user.press("n")
        await user.reaches("InterviewScreen")
        await user.press("c", "c")
        assert "contradicted" in user.sees
        assert "Now " in user.sees
        await conclude(user)
        assert user.project.style.identity.version == "1.2"


async def test_a_dossier_is_adjusted_and_saved(tmp_path):
    async with opened(project_of(tmp_path), "1", "l") as user:
        await add(user, write(tmp_path, "book", CHRONICLE * 30))
        await user.press("enter")
        before = len(user.screen.dossier.runs)
        await user.press("x", "s")
        await user.fill(path=str(tmp_path / "dossier.md"))
        assert (tmp_path / "dossier.md").read_text().count("## Sample") == before - 1


async def test_the_library_copies_compares_and_exports(tmp_path):
    async with opened(project_of(tmp_path), "1", "c") as user:
        await user.fill(name="House style")
        assert library.personal("style", "en") == ["house-style"]
        await user.press("s")
        await user.fill(path=str(tmp_path / "house.aton"))
        assert (tmp_path / "house.aton").read_text().startswith("IDENTITY {")
        await user.press("v", "down", "enter")
        assert "≠ Sentence" in user.sees


async def fuse_up_to_the_summary(user):
    await user.reaches("InterviewScreen")
    while user.screen.step.stage == "resolve":
        await user.press("enter", "enter")
    await user.press("c")


async def test_a_tension_that_the_model_flags_is_kept_by_a_deliberate_choice(tmp_path, standin):
    standin.answer = lambda body: judge(body["messages"][-1]["content"], True)
    async with opened(project_of(tmp_path), "1", "f", "enter") as user:
        await fuse_up_to_the_summary(user)
        await user.until(lambda: "The model flagged" in user.sees)
        flagged = user.screen.step
        await user.press("enter")
        assert user.screen.step == flagged
        await user.press("down")
        await conclude(user)
        assert any("Flagged by the model" in r.evidence for r in user.project.style.provenance)


async def test_a_slow_model_does_not_hold_up_the_confirmation(tmp_path, standin):
    async with opened(project_of(tmp_path), "1", "f", "enter") as user:
        standin.queue(Response([HANG]))
        await fuse_up_to_the_summary(user)
        await user.until(lambda: "looking for tensions" in user.sees and standin.hanging.is_set())
        await conclude(user)
        assert user.project.style.identity.mode == "fusion"
        await user.until(standin.abandoned.is_set)


async def test_styles_are_tried_side_by_side_plain_at_once_and_then_by_the_model(tmp_path, standin):
    standin.answer = lambda body: body["messages"][-1]["content"]
    async with opened(project_of(tmp_path), "1", size=(120, 30)) as user:
        await user.until(lambda: user.app.session.ready_model)
        await user.press("t", "enter")
        await user.reaches("TryoutDialog")
        await user.until(lambda: all(pane.text.startswith("By ") for pane in user.screen.panes))
        assert len({body["messages"][2]["content"] for body in standin.bodies()}) == 2


async def test_the_narrator_is_chosen_among_the_people(tmp_path):
    async with opened(project_of(tmp_path), "1", "i") as user:
        await user.reaches("Choice")
        first = list(user.screen.options)[1]
        await user.press("down", "enter")
        assert user.project.config.narrator == first


async def test_an_example_is_edited_before_confirming_unless_it_invents(tmp_path):
    async with opened(project_of(tmp_path), "1") as user:
        await begin(user, description="ironic, with short sentences")
        warned = False
        while user.screen.step.stage != "summary":
            warned |= "cannot affect" in user.screen.about.text
            await user.press({"pair": "s", "ask": "s"}.get(user.screen.step.stage, "enter"))
        assert warned and "Samuel Alder" in user.screen.about.text
        await user.press("w")
        await user.reaches("TryoutDialog")
        await user.press("escape", "g", "end", "enter")
        await user.fill(text="The muddy ditch was locked off, and nobody knows who had the key.")
        assert user.at == "Form" and "muddy" in user.sees
        own = "The ditch was locked off with a gate; no one knows who had the key."
        await user.fill(text=own)
        await user.press("enter")
        await user.until(lambda: own in [s.text for s in user.project.style.gallery])
