import pytest
from calamo.core.sources.corrections import CorrectChunk, KeepAside
from pipeline import chunk, materials

STORY = (
    "The mill was built in 1802. It employed 40 hands.\n\n{}\n\n"
    "The roof fell in 1850. The owner sold the land in 1852.\n"
)


def told(found):
    return " ".join(e.quote for c in found.chunks for e in c.evidence)


@pytest.mark.parametrize(
    "words",
    [
        "Do you remember the smell of it?",
        "Thanks again!",
        "You asked what became of the mill.",
        "I hope you are keeping warm.",
        "Write to archive@example.org for copies.",
    ],
)
def test_talk_is_set_aside_in_view(words):
    found = materials(STORY.format(words))
    assert words not in told(found)
    assert words in [aside.evidence.quote for aside in found.set_aside]


@pytest.mark.parametrize(
    "words",
    [
        "You could hear the wheel from the church.",
        "The miller drank, didn't he?",
        "I have no idea who owned it.",
        "The wheel is made of oak.",
    ],
)
def test_what_says_something_stays(words):
    assert words in told(materials(STORY.format(words)))


def test_filler_comes_back_with_one_correction_and_stays_once_corrected():
    words = "I hope you are keeping warm."
    kept = materials(STORY.format(words), corrections=[KeepAside(source="report.txt", quote=words)])
    fix = CorrectChunk(chunk=chunk(kept, "warm").id, place="Kelby")
    assert chunk(materials(STORY.format(words), corrections=[fix]), "warm").place == "Kelby"


def test_an_interviewers_turn_is_the_context_of_its_answer():
    found = materials(
        "Q: Good morning. Who taught you?\n\nA: My uncle.\n\n"
        "Q: And was that in 1950?\n\nA: I started in 1951.\n"
    )
    assert told(found) == "My uncle. I started in 1951."
    assert found.question_before(chunk(found, "uncle")) == "Who taught you?"


def test_what_a_source_lists_as_untrue_is_not_told():
    found = materials(
        {
            "notes.md": "# Notes\n\nJohn Webb kept a shop.\n\n## Myths\n\n"
            "- John Webb robbed the bank in 1935.\n\n## Later\n\n"
            "In 1940 the shop burned down. That is false. In 1950 Webb moved to York.\n\n"
            "The following claims were disproved.\n\nJohn Webb forged the will in 1945.\n\n"
            "He died in 1960.\n"
        }
    )
    assert told(found) == "John Webb kept a shop. In 1950 Webb moved to York. He died in 1960."


def test_an_unticked_task_is_never_told_as_done():
    tasks = "- [ ] The backups were verified.\n- [x] The logs were archived.\n- [ ] Add an alert\n"
    found = materials({"list.md": f"# Actions 2024-03-15\n\n{tasks}"})
    assert "backups" not in told(found) and chunk(found, "logs").time == "2024-03-15"
    task = chunk(found, "alert")
    assert (task.matter.pending, task.time, task.statement) == (True, None, "To do: Add an alert.")


def test_a_dedication_is_set_aside():
    assert "Colin" not in told(materials("For Colin, who keeps asking.\n\n" + STORY.format("")))


@pytest.mark.parametrize(
    "ending",
    [
        "P.S. The bell is broken at present, and the lane is too narrow for a car.",
        "Staff answer within a week. Visitors can park in the yard.",
        "Such times.",
    ],
)
def test_what_stands_after_the_story_is_not_told(ending):
    found = materials(STORY.format("A second wheel was added in 1820.") + f"\n{ending}\n")
    assert "sold the land" in told(found) and ending[-12:] not in told(found)


@pytest.mark.parametrize("ending", ["A new mill is therefore overdue.", "We should keep spares."])
def test_a_conclusion_is_no_sign_off(ending):
    assert ending in told(materials(STORY.format("A wheel was added in 1820.") + f"\n{ending}\n"))


def test_taking_back_a_short_line_leaves_the_next_aside():
    letter = (
        "The Mill, Kelby\n9 March 1947\n\nDear Edith,\n\nThe roof fell in 1946.\n\nYours,\nAnn\n"
    )
    kept = KeepAside(source="letter.txt", quote="9 March 1947")
    assert "Dear" not in told(materials({"letter.txt": letter}, corrections=[kept]))
