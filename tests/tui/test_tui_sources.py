import pytest
from calamo.core.sources.materials import Chunk
from calamo.tui.screens.sources.timeline import bars
from driver import opened, project_of
from textual.events import Key


@pytest.fixture
def folder(tmp_path):
    return project_of(tmp_path)


async def find(user, words):
    await user.point(user.screen.chunks.rows, lambda chunk: words in chunk.statement)
    return user.screen.chunks.rows.current


def telling(user, words):
    return [c for c in user.screen.materials.chunks if c.evidence and words in c.statement]


async def test_doubtful_chunks_come_first_and_a_search_narrows_them(folder):
    async with opened(folder, "3") as user:
        rows = user.screen.chunks.rows
        doubts, total = [bool(chunk.caveats.review) for chunk in rows.items], len(rows.items)
        assert doubts[0] and doubts == sorted(doubts, reverse=True)
        await user.press("slash")
        await user.type("ARCHES")
        assert len(rows.items) == 1 and "It has three arches" in user.sees
        await user.press("escape")
        assert len(rows.items) == total and user.at == "SourcesScreen"


async def test_a_chunk_is_corrected_and_the_correction_undone_and_redone(folder):
    async with opened(folder, "3") as user:
        before = await find(user, "account books")
        await user.press("e")
        await user.fill(time="whenever")
        assert user.at == "Form"
        await user.fill(time="13 November 1843", place="[b]Wrenford", actors="Lady Ferrand")
        after = user.project.materials().chunk[before.id]
        assert (after.time, after.place) == ("1843-11-13", "[b]Wrenford")
        assert after.actors != before.actors
        await user.press("i")
        assert "[b]Wrenford" in user.sees
        await user.press("u")
        assert user.screen.materials.chunk[before.id] == before
        await user.press("U")
        assert user.screen.materials.chunk[before.id] == after


@pytest.mark.parametrize("keys", ["e percent_sign", "e escape 4", "ctrl+p e escape"])
async def test_keys_typed_faster_than_a_form_opens_leave_no_stray_form(folder, keys):
    async with opened(folder, "3") as user:
        for key in keys.split():
            user.app.post_message(Key(key, None))
        await user.settle()
        assert user.at != "Form" or type(user.app.screen_stack[-2]).__name__ == "SourcesScreen"


async def test_chunks_are_joined_and_split(tmp_path):
    text = "In 1901 the river rose. The old bridge fell in a single night."
    async with opened(project_of(tmp_path, a=text), "3") as user:
        await find(user, "river")
        await user.press("c")
        assert telling(user, "river") == telling(user, "bridge")
        await user.press("u")
        await find(user, "bridge")
        await user.press("s")
        await user.fill(before="not in it")
        assert user.at == "Form"
        await user.fill(before="in a single night")
        assert telling(user, "bridge") != telling(user, "single night")


async def test_what_is_set_aside_needs_a_reason_and_can_be_taken_back(folder):
    async with opened(folder, "3") as user:
        await find(user, "toll")
        await user.press("x")
        await user.fill(reason="")
        assert user.at == "Form"
        await user.fill(reason="off the point")
        assert not telling(user, "toll")
        await user.press("left", "left")
        assert "off the point" in user.sees
        await user.press("a")
        assert telling(user, "toll")
        await user.point(user.app.focused, lambda aside: "Edith" in aside.evidence.quote)
        await user.press("a")
        assert telling(user, "Edith")


async def test_a_conflict_is_shown_side_by_side_and_ruled_on(folder):
    def conflict():
        return user.project.materials().conflicts[0]

    async with opened(folder, "3", "right") as user:
        assert any(
            all(v.words in line for v in conflict().values) for line in user.sees.split("\n")
        )
        await user.press("e", "down", "enter")
        assert conflict().strategy == "flag_and_defer"
        await user.press("s", "enter")
        await user.fill(reason="an eyewitness")
        assert (conflict().status, conflict().reason) == ("settled", "an eyewitness")
        await user.press("u", "x")
        await user.fill(reason="two stables")
        assert conflict().status == "dismissed"


async def test_a_conflict_is_added(folder):
    async with opened(folder, "3", "right") as user:
        before = len(user.screen.materials.conflicts)
        await user.press("a")
        for words in ("arches", "toll"):
            await user.type(words)
            await user.press("enter")
        await user.press("enter")
        assert len(user.screen.materials.conflicts) == before + 1


async def test_actors_are_renamed_and_merged(folder):
    async with opened(folder, "3", *["right"] * 5) as user:
        rows = user.app.focused
        total = len(rows.items)
        await user.point(rows, lambda actor: "Corrie" in actor.name)
        await user.press("e")
        await user.fill(name="Matthew Corrie the Elder")
        assert "Matthew Corrie the Elder" in user.sees
        await user.press("c")
        await user.type("Ferrand")
        await user.press("enter")
        assert len(rows.items) == total - 1


async def test_a_name_is_split_from_its_actor(tmp_path):
    text = "In 1901 Edmund Rourke built the pier. In 1902 Captain Rourke sold the boat."
    async with opened(project_of(tmp_path, a=text), "3", *["right"] * 5) as user:
        rows = user.app.focused
        assert len(rows.items) == 1
        await user.press("s", "enter")
        assert len(rows.items) == 2


async def test_sources_are_added_described_and_removed(folder):
    async with opened(folder, "3", "left", "p") as user:
        await user.fill(name="diary", text="In 1850 the chapel was built.")
        assert telling(user, "chapel")
        await user.press("end", "e")
        await user.fill(author="Ann Lee")
        assert user.project.config.sources[-1].author == "Ann Lee"
        await user.press("x", "enter")
        assert not telling(user, "chapel")


async def test_the_day_month_question_is_asked_and_journalled(tmp_path):
    folder = project_of(tmp_path, a="On 03/04/2021 the dam broke.")
    async with opened(folder, "3", "n") as user:
        assert "03/04/2021" in user.sees
        await user.press("home", "enter")
        await user.reaches("PlanScreen")
        assert "2021-04-03" in {chunk.time for chunk in user.project.materials().chunks}
    assert "day or the month" in (folder / "journal.jsonl").read_text()


async def test_a_click_on_the_source_picks_its_chunk(tmp_path):
    folder = project_of(tmp_path, a="In 1901 the river rose.\n\nIn 1902 the bridge fell.")
    async with opened(folder, "3", size=(200, 50)) as user:
        source = user.screen.chunks.source
        await user.pilot.click(source, offset=(10, 3))
        await user.settle()
        assert "bridge" in user.screen.chunks.rows.current.statement


def test_the_timeline_shows_density_and_silence_and_invents_no_precision():
    times = ["1901-05-03", "1901-05-20", "1901-06", "1901-11", "1903", None]
    found = bars([Chunk(id=str(n), time=time) for n, time in enumerate(times)])
    assert [(bar.time, len(bar.chunks), bar.silent) for bar in found] == [
        ("1901-05", 2, ""),
        ("1901-06", 1, ""),
        (None, 0, "4 months"),
        ("1901-11", 1, ""),
        (None, 0, "13 months"),
        ("1903", 1, ""),
        (None, 1, ""),
    ]


async def test_the_gaps_that_the_project_view_counts_have_a_tab(tmp_path):
    text = "In 1901 the mill burned. The cause of the fire is not known. In 1902 it was rebuilt."
    async with opened(project_of(tmp_path, a=text), "3", *["right"] * 4) as user:
        assert "Gaps 1" in user.sees and "cause of the fire" in user.sees
        assert user.app.session.stages[2].summary.endswith("facts, 1 gap")


async def test_events_are_joined_and_split(tmp_path):
    files = {"a": "The bell cracked in 1802. The mill burned in 1810.", "b": "The chime fell dumb."}
    async with opened(project_of(tmp_path, **files), "3", "right", "right", "a") as user:
        for words in ("bell", "chime"):
            await user.type(words)
            await user.press("enter")
        assert [len(event) for event in user.screen.materials.events] == [2]
        assert "The chime fell dumb." in user.sees
        await user.press("s")
        assert user.screen.materials.events == []
