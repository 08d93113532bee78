"""A missing year comes from the whole story, and is written only when sure."""

import random

import pytest
from calamo.core.language.moment import Moment
from pipeline import chunk, manuscript, materials, prose

MAIL = (
    "From: Ann Lee <ann@x.example>\nTo: Bob Stone <bob@x.example>\nSubject: Status\n"
    "Date: Wed, 13 Mar 2024 10:00:00 +0000\n\n{}\n"
)
MONTHS = "January February March April May June July August September October November December"


def dated(found, words):
    match = chunk(found, words)
    return match.time, match.dating.time_basis


@pytest.mark.parametrize(
    "aside",
    [
        "\n\nThe size of the garrison was long disputed. The muster roll was found in 1998.\n\n",
        " The muster roll was found in 1998. ",
        "\n\nIn 1998 a farmer ploughed up a cannon. Two years later he sold it.\n\n",
        " According to Norman Hale (1672), the guns were old. ",
        " The walls, built in 1320, were weak. ",
        " The town had already been sacked in 1631. ",
        "\n\nA 1671 study gives the garrison 400 men.\n\n",
    ],
)
def test_a_year_in_passing_dates_nothing_else(aside):
    found = materials(
        f"The siege of Orvane began on 3 May 1644.{aside}"
        "On 29 May the besiegers took the lower gate. The town surrendered on 6 June."
    )
    assert [chunk(found, w).time for w in ("gate", "surrendered")] == ["1644-05-29", "1644-06-06"]


def test_an_italian_year_in_passing_dates_nothing_else():
    found = materials(
        "L'assedio cominciò il 3 maggio 1920.\n\nIl registro fu ritrovato nel 2004.\n\n"
        "Il 29 maggio cadde la porta. Tre giorni dopo la città si arrese.",
        "it",
    )
    assert dated(found, "arrese") == ("1920-06-01", "relative")


def test_a_digression_keeps_its_own_count_of_years():
    found = materials(
        "The siege began on 3 May 1644.\n\nThe roll was found in 1998. "
        "Two years later it was printed.\n\nThe town fell on 6 June."
    )
    assert [chunk(found, w).time for w in ("printed", "fell")] == ["2000", "1644-06-06"]


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_life_moves_on_to_each_year_that_it_names(gap):
    found = materials(
        f"Tom Hale was born on 3 May 1890. He enlisted in 1914.{gap}On 29 May he sailed."
    )
    assert dated(found, "sailed") == ("1914-05-29", "relative")


def test_a_year_can_come_from_what_follows():
    found = materials("On 3 May the weavers walked out. The strike ended on 9 June 1926.")
    assert chunk(found, "weavers").time == "1926-05-03"


def test_a_year_from_another_source_places_a_fact_and_is_not_written():
    found = materials(
        {
            "report.txt": "The dam broke on 14 June 2019. The road reopened on 2 July 2019.",
            "notes.txt": "The ferry sank on 16 June.",
        }
    )
    assert dated(found, "ferry") == ("2019-06-16", "inherited")
    assert "2019" not in chunk(found, "ferry").statement


def test_a_year_that_could_as_well_be_the_next_is_not_written():
    found = materials("The mill opened in July 1902. In January the roof fell in.")
    assert chunk(found, "roof").dating.time_basis == "inherited"
    assert "190" not in chunk(found, "roof").statement


def test_a_weekday_chooses_between_years():
    found = materials("The mill opened in July 1902. On Monday 12 January the roof fell in.")
    assert dated(found, "roof") == ("1903-01-12", "relative")


@pytest.mark.parametrize("seed", range(5))
def test_a_story_told_in_order_gets_its_years_back_whatever_is_said_in_passing(seed):
    chance, month, lines, wanted = random.Random(seed), 1850 * 12, [], {}
    for number in range(12):
        month += chance.randint(0, 3)
        year, name = month // 12, MONTHS.split()[month % 12]
        said = f"{name} {year}" if number % 5 == 0 else name
        lines.append(f"In {said} the company sold {number + 20} looms.")
        wanted[f"sold {number + 20} "] = str(Moment(year, month % 12 + 1))
        if chance.random() < 0.3:
            lines.append(f"A ledger was found in {1990 + number}.")
    found = materials("\n\n".join(lines))
    assert {words: chunk(found, words).time for words in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "code", "words", "time"),
    [
        ("The mine opened in 1849. In '51 it flooded.", "en", "flooded", "1851"),
        ("Nacque nel 1928. Nel '51 aprì il forno. L'anno dopo lo vendette.", "it", "vend", "1952"),
        ("Hannibal crossed the Alps in 218 BC. In 216 he won at Cannae.", "en", "won", "-0215"),
        ("Attila invaded Gaul in 451. Next year he came into Italy.", "en", "Italy", "0452"),
        ("Augustus took power in 27 BC. Trajan died in 117.", "en", "Trajan", "0117"),
    ],
)
def test_a_short_year_takes_its_century_and_era_from_the_story(text, code, words, time):
    assert chunk(materials(text, code), words).time == time


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("The hall held about 1400.", None),
        ("Seats in the gallery, about 1400.", None),
        ("The chapel beside it was built about 1400.", "1400~"),
    ],
)
def test_a_bare_number_far_from_the_story_is_a_count(words, time):
    found = materials(f"The hall burned down on 4 March 1921.\n\n{words}")
    match = chunk(found, "1400")
    assert (match.time if match.dating.time_basis == "stated" else None) == time


@pytest.mark.parametrize(
    "words",
    [
        "Henrik Lindqvist promised a report by Friday.",
        "The board postponed the launch until Monday.",
        "Carla Diaz booked the hall for Saturday.",
        "The council moved the deadline to April.",
        "The vendor agreed to deliver the parts in June.",
        "The office was shut until Friday.",
        "She wrote to me every Sunday.",
    ],
)
def test_a_day_that_may_lie_ahead_is_not_written_as_a_past_one(words):
    found = materials({"mail.eml": MAIL.format(words)})
    match = chunk(found, words)
    assert words.split()[-1] in match.statement
    assert match.dating.time_basis in {None, "inherited"} and not (match.time or "").startswith(
        "2023"
    )


@pytest.mark.parametrize(
    "head",
    [
        "Marsden\n9 March 1947\n\nDear Edith,",
        "THE VALLEY POST\nSunday 9 March 1947 - Price 2d\n\n## Snow",
        "Notes from the moor\nPosted 9 March 1947",
    ],
)
def test_a_lone_date_at_the_top_is_the_day_of_writing(head):
    found = materials({"a.md": f"{head}\n\nThe coal ran out a fortnight ago. It snowed yesterday."})
    assert [chunk(found, w).time for w in ("coal", "snowed")] == ["1947-02-23~", "1947-03-08"]


@pytest.mark.parametrize(
    ("words", "time", "basis"),
    [
        ("Mother fell on the 28th.", "2024-02-28", "relative"),
        ("The roof was mended on 20 March.", "2024-03-20", "inherited"),
    ],
)
def test_no_past_event_is_written_with_a_day_after_its_letter(words, time, basis):
    assert dated(materials({"mail.eml": MAIL.format(words)}), words) == (time, basis)


def test_a_meeting_put_off_to_monday_is_not_put_in_the_past():
    words = "Il direttore ha rinviato la riunione a lunedì."
    found = materials(words, "it", date="1952-01-04")
    assert dated(found, words) == ("1952-01-04", "inherited")


def test_what_a_letter_says_in_the_present_belongs_to_its_day():
    letter = "Marsden\n9 March 1947\n\nDear Edith,\n\nThe snow is deep.\n\nYours,\nElsie\n"
    assert dated(materials(letter), "snow") == ("1947-03-09", "inherited")


def test_a_memory_is_not_dated_by_the_day_it_was_typed():
    found = materials(
        {
            "chat.txt": "14/01/2024, 10:02 - Sue: Gran chased a burglar in 1958\n"
            "14/01/2024, 10:03 - Tom: We hid under the counter\n"
            "14/01/2024, 10:04 - Sue: She got her medal in 1966. We took the train to London\n"
            "14/01/2024, 10:05 - Tom: I found the medal in the loft yesterday\n"
        }
    )
    times = [chunk(found, words).time for words in ("counter", "train", "loft")]
    assert times == [None, "1966", "2024-01-13"]


@pytest.mark.parametrize(
    ("title", "words", "basis"),
    [
        ("Minutes of the board", "The handles were moulded at Dunmarsh.", "inherited"),
        ("Minutes of the board", "Customers have reported cracks.", "inherited"),
        ("Minutes of the board", "The board approved the accounts.", "heading"),
        ("Diary", "The handles were moulded at Dunmarsh.", "heading"),
    ],
)
def test_a_meetings_date_is_written_only_for_what_is_done_there(title, words, basis):
    text = f"# {title}\n\n## 21 March 2022\n\n{words}\n\n## 4 May 2022\n\nThe line is idle."
    assert dated(materials({"a.md": text}), words) == ("2022-03-21", basis)


def test_a_diary_leaves_its_day_for_a_memory_and_comes_back():
    diary = (
        "# 4 October 1959\n\nI remember the old mill. Father carried the sacks.\n\n"
        "The vicar called.\n\n# 5 October 1959\n\nIt rained today."
    )
    found = materials({"diary.md": diary})
    assert [chunk(found, w).time for w in ("sacks", "vicar")] == [None, "1959-10-04"]


def test_a_recollection_counts_from_its_own_days():
    text = "We were married on 9 June 1928. On Monday we came home. In August we took the shop."
    found = materials({"mail.eml": MAIL.format(text)})
    assert [chunk(found, w).time for w in ("home", "shop")] == ["1928-06-11", "1928-08"]


def test_dual_years_are_told_in_order_and_as_written():
    text = prose(
        materials(
            "Joan Thorne was buried on 9 January 1719/20.\n\n"
            "Giles Thorne was baptised on 12 February 1702/3.\n\n"
            "Abel Thorne sold the farm on 3 November 1702."
        )
    )
    assert text.index("farm") < text.index("12 February 1702/3") < text.index("9 January 1719/20")


def test_centuries_are_told_in_order_and_end_the_title():
    found = materials(
        "The baths were added in the 1st century AD.\n\nThe harbour was dug in 200 BC.\n\n"
        "The temple was built in the 1st century BC."
    )
    text = prose(found)
    assert text.index("harbour") < text.index("temple") < text.index("baths")
    assert manuscript(found).text().title.endswith("200 BC–1st century")
