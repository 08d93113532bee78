"""Fixed sections take what a sentence means, and never deny what they hold."""

from types import SimpleNamespace

import pytest
from calamo.core.language.lexicon import language
from calamo.core.language.meanings import by_vectors, by_words, examples, likeliest
from calamo.core.project.meanings import find_meanings
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import cartridge
from standin import vector
from test_structures import documents, parts, write

LINES = [
    "[19:04] Nadia Roe: The cellar pump failed.",
    "[19:30] Nadia Roe: 40 crates were damaged.",
    "[20:10] Tom Vale: The seal was badly worn.",
    "[21:05] Tom Vale: The plumber replaced the fuse.",
    "[22:10] Nadia Roe: The pump restarted.",
    "[22:15] Tom Vale: We will add a float alarm.",
]


def report(text, name="outage.md", code="en"):
    return parts(write({name: text}, "incident-report", code))


def chat(lines):
    return {"chat.txt": "#cellar, 14 May 2024\n\n" + "\n".join(lines)}


def test_each_section_holds_its_own_and_the_summary_one_of_each():
    found = parts(write(chat(LINES), "incident-report"))
    homes = {"Impact": "crates", "Cause": "seal", "Timeline": "fuse", "Actions": "alarm"}
    assert all(words in found[title] for title, words in homes.items())
    assert all(words in found["Summary"] for words in ("pump failed", "crates", "seal"))


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.sets(st.sampled_from(LINES), min_size=3))
def test_no_section_calls_itself_empty_above_its_content(lines):
    draft = write(chat(sorted(lines)), "incident-report")
    for section in draft.text().sections:
        reasons = {draft.materials.chunk[s.chunks[0]].making.gap_reason for s in section.sentences}
        assert None not in reasons or reasons.isdisjoint({"empty_section", "for_author"})
    assert draft.report().compliant


@pytest.mark.parametrize(
    ("code", "told", "length"),
    [
        ("en", "On 5 March 2024 between 09:10 and 09:42 UTC the mail service was down.", "32 min"),
        ("en", "On 5 March 2024 the site was down from 23:30 to 01:15.", "1 hour and 45"),
        ("it", "Il 5 marzo 2024 il sito è rimasto fermo dalle 9:10 alle 9:42.", "32 minuti"),
    ],
)
def test_a_range_of_hours_gives_the_duration(code, told, length):
    draft = write({"outage.md": told}, "incident-report", code)
    assert length in next(iter(parts(draft).values())) and draft.report().compliant


def test_the_hours_of_something_else_give_none():
    assert (
        "duration" not in report("On 5 May 2024 the committee met from 09:00 to 10:00.")["Summary"]
    )


def test_a_longer_heading_names_its_section():
    found = report("The disk failed.\n\n## Corrective actions\n\n- Rotate the logs daily\n")
    assert found["Actions"] == "To do: Rotate the logs daily."


def test_vectors_place_a_sentence_that_shares_no_word_with_an_example():
    words, text = language("en"), "Zorbs glimmered."
    taught = [vector(meaning) for meaning, _ in examples("incident", words)]
    assert not any(by_words(text, "incident", words).values())
    [scores] = by_vectors([text], [vector("impact")], taught, "incident", words)
    assert likeliest(scores)[0] == "impact"


async def test_the_model_settles_only_what_the_examples_leave_unsure():
    files = documents({"note.txt": "The ferry hugged the shore. Two workers were injured."}, "en")
    source, asked = cartridge("source", "incident-report"), []

    async def put(queries):
        asked.extend(query.texts[0] for query in queries)
        return {query.key: "cause" for query in queries}

    project = SimpleNamespace(language=language("en"))
    advice = Advice(
        meanings=await find_meanings(project, analyse_sources(files, source), None, put)
    )
    ferry, workers, *_ = analyse_sources(files, source, advice=advice).materials().chunks
    assert len(asked) == 1 and "ferry" in asked[0]
    assert [likeliest(c.matter.meanings["incident"])[0] for c in (ferry, workers)] == [
        "fault",
        "impact",
    ]


def test_an_undertaking_is_an_action_and_the_reason_for_a_loss_is_no_cause():
    found = report(
        "The pump failed.\n\nTwo shop orders went out a day late because of it.\n\n"
        "Priya Sood will test the alarm every Monday."
    )
    assert "Monday" in found["Actions"] and "late" in found["Impact"]
    assert "late" not in found["Cause"]


def test_a_stated_cause_is_the_cause_whatever_else_it_mentions():
    cause = "[20:15] Tom Vale: The outage was caused by a change that cut 200 orders to 20."
    found = parts(write(chat([*LINES[:2], cause, LINES[4]]), "incident-report"))
    assert "caused by" in found["Cause"] and "caused by" in found["Summary"]
    assert "caused by" not in found["Impact"] + found["Timeline"]


def test_a_summary_prefers_whom_it_hit_to_what_it_cost_and_an_opinion_is_no_lesson():
    found = report(
        "On 5 May 2024 the boiler failed. The loss is estimated at £9,000. "
        "Sixty tenants were affected.\n\nIn my view the mayor's hat was ugly."
    )
    assert "tenants" in found["Summary"] and "£" not in found["Summary"]
    assert "mayor" not in found["Lessons"]


def test_an_encyclopaedia_opens_with_a_lead_and_still_files_what_it_cites():
    years = (f"In {1800 + n} the council built {n + 2} houses." for n in range(10))
    text = "\n\n".join([*years, "In 1820 a fire destroyed the mill and killed 12 workers."])
    lead, *entries = write({"a.txt": text}, "encyclopaedia").text().sections
    assert not lead.heading and "fire" in " ".join(s.text for s in lead.sentences)
    assert any("fire" in s.text for entry in entries for s in entry.sentences)


def test_a_news_lead_gives_the_event_behind_a_disputed_toll():
    files = {
        "log.txt": "On 3 May 1802 a gale broke the pier. 11 sailors drowned.",
        "paper.txt": "On 3 May 1802, 14 sailors drowned. The mayor bought a hat.",
    }
    draft = write(files, "news")
    lead = " ".join(draft.materials.chunk[name].statement for name in draft.plan.units[0].chunks)
    assert "3 May 1802" in lead and "drowned" in lead


@pytest.mark.parametrize(
    ("code", "told", "meaning"),
    [
        ("en", "The trustees agreed to close the shop.", "decision"),
        ("en", "The new boiler cost £2,000.", "money"),
        ("it", "L'assemblea approva il nuovo statuto.", "decision"),
    ],
)
def test_minutes_are_sorted_by_example(code, told, meaning):
    assert likeliest(by_words(told, "record", language(code)))[0] == meaning


def sections_of(notes, structure):
    return parts(write({"notes.txt": notes}, structure))


def test_an_objection_keeps_its_answer():
    notes = (
        "Libraries should open on Sundays. Many workers have no other free day.\n\n"
        "Admittedly, opening costs money. The council spends more on hanging baskets."
    )
    assert "hanging baskets" in sections_of(notes, "essay")["Objections"]


def test_an_encyclopaedia_and_its_entries_open_with_what_the_thing_is():
    notes = (
        "Skerra is an island off the north coast, with 410 inhabitants. Farmers settled Skerra in "
        "1100. A ferry has served Skerra since 1932.\n\nThe North Light is open in summer.\n\n"
        "The North Light is a granite lighthouse, 31 metres high. Alan Stove built the North Light "
        "in 1854."
    )
    (_, lead), *entries = sections_of(notes, "encyclopaedia").items()
    assert lead.startswith("Skerra is an island")
    light = dict(entries)["North Light"]
    assert light.startswith("The North Light is a granite") and "Stove" in light


def test_a_cause_that_dates_back_is_no_row_and_a_loss_that_day_does_not_drag_it_along():
    notes = (
        "On 14 August 2025 the freezer stopped at 01:20. Cooling resumed at 07:50.\n\n"
        "The alarm did not sound because its battery had been flat since June. Eleven pallets were "
        "thrown away, and 23 shops received no delivery that day.\n\n"
        "We should keep a spare battery."
    )
    found = sections_of(notes, "incident-report")
    assert "freezer stopped" in found["Summary"] and "spare battery" in found["Lessons"]
    assert "flat" in found["Cause"] and "flat" not in found["Impact"] + found["Timeline"]


def test_a_toll_under_the_recovery_is_impact_and_talk_days_later_is_no_row():
    review = (
        "On 16 March 2024 card payments began failing at 09:10.\n\n## Recovery\n"
        "Service was restored at 12:30. Lost sales are estimated at £40,000."
    )
    chat = "[2024-03-18 09:08] Tom Vale: The logs filled the disk.\n"
    found = parts(write({"review.md": review, "chat.txt": chat}, "incident-report"))
    assert "£40,000" in found["Impact"] and "disk" not in found["Timeline"]


def test_a_task_disputes_no_cause_and_hindsight_is_a_lesson():
    files = {
        "chat.txt": "[2025-05-06 14:40] Ivo Marsh: The pool ran out because the reminder job never "
        "closes its connections.\n",
        "tasks.csv": "Action,Owner,Due\nClose connections in the reminder job,Ivo,2025-05-09\n",
        "notes.txt": "The leak did not show, because staging is small. We should have rolled back.",
    }
    found = parts(write(files, "incident-report"))
    assert "ran out" in found["Summary"] and "ran out" not in found["Actions"]
    assert "should have" in found["Lessons"]


def test_a_mails_advice_holds_every_year_and_follows_the_procedure():
    files = {
        "a.eml": "From: Jean Potts <j@example.org>\nDate: 3 Oct 2023 09:00 +0100\n\nNever stop the "
        "pump in winter. Before you leave, set the thermostat back to 12 degrees.",
        "b.txt": "Turn the left dial to 65. Hold the reset button for three seconds.",
    }
    found = parts(write(files, "manual"))
    assert found["Warnings"] == "Never stop the pump in winter."
    assert found["Procedure"].index("Hold the") < found["Procedure"].index("Before you leave")


def test_a_life_tells_a_late_honour_in_its_own_stage():
    notes = (
        "Ann Lee was born in 1935.\n\nAnn Lee married Tom Vale in 1963. Ann Lee was given a medal "
        "in 2005.\n\nAnn Lee died in 2021."
    )
    assert "medal" in sections_of(notes, "biography")["Later life"]


def test_a_summary_from_logs_says_whom_it_hit_and_for_how_long():
    files = {
        "api.csv": "Time,Message\n2025-05-06 14:09,booking requests failing\n"
        "2025-05-06 14:52,error rate back to normal\n",
        "notes.txt": "No patient data was lost. About 1,900 bookings failed, across 212 clinics.",
    }
    summary = parts(write(files, "incident-report"))["Summary"]
    assert "43 minutes" in summary and "212 clinics" in summary and "No patient" not in summary


def test_a_summary_opens_with_what_the_sources_dwell_on_and_not_with_any_mishap():
    files = {
        "report.txt": "On 3 May 2021 the dairy's boiler failed. The boiler was installed in 1974. "
        "Forty farms could not deliver milk. On 9 June 2021 a van broke down again.",
        "courier.txt": "The boiler at the dairy failed on 3 May 2021, and the vats went cold.",
    }
    told = parts(write(files, "incident-report"))["Summary"]
    assert "boiler" in told.partition(". ")[0]


def test_a_month_that_is_only_looked_forward_to_heads_no_row():
    text = (
        "The rack fell on 17 November 2022. A picker broke her wrist in the fall. "
        "She went home and will be off until January 2023."
    )
    assert "wrist" not in report(text)["Timeline"]


KILN = (
    "On 2 June 2021 the kiln exploded at 08:10. The fire brigade arrived at 08:25. Four potters "
    "were injured. On 2 June 2021 the owner drove in from the coast. A neighbour made tea.\n\n"
    "The kiln was installed in 1988. The yard has been shut since 4 June 2021. Extra staff were "
    "hired in July 2021 to answer the phone."
)


def test_a_row_has_a_time_of_its_own_and_the_rest_is_told_in_prose():
    draft = write({"report.txt": KILN}, "incident-report")
    rows = [unit.time for unit in draft.plan.units if unit.form == "table"]
    assert [time[11:16] for time in rows] == ["08:10", "08:25"]
    rest = parts(draft)["Further details"]
    assert all(words in rest for words in ("coast", "tea", "1988", "shut since", "hired"))
    assert "list" not in {unit.form for unit in draft.plan.units if unit.kind != "gap"}


def test_only_the_summary_tells_a_thing_again():
    draft = write({"report.txt": KILN}, "incident-report")
    summary, *others = draft.plan.in_order
    assert summary.cites and not any(unit.cites for unit in others)


def test_a_story_told_in_years_has_a_timeline_of_years():
    text = "The dam leaked in 1961.\n\nThe dam was raised in 1964.\n\nThe dam burst in 1969."
    assert "raised" in report(text)["Timeline"]
