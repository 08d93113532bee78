import pytest
from pipeline import chunk, materials, prose

LETTER = "Boston, 12 June 1952\n\nDear Kathleen,\n\n{}\n\nYour loving mother,\nNora Brennan\n"


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("The baby will be christened on Sunday.", "1952-06-15"),
        ("The baby was christened on Sunday.", "1952-06-08"),
        ("The wedding will be held in September.", "1952-09"),
        ("The wedding was held in September.", "1951-09"),
        ("The ship will sail on 3 January.", "1953-01-03"),
    ],
)
def test_the_tense_says_which_way_a_partial_date_points(words, time):
    assert chunk(materials(LETTER.format(words)), words).time == time


@pytest.mark.parametrize(
    "words", ["Last week Mary had her baby.", "The baby will be christened on Sunday."]
)
def test_words_that_count_from_the_day_of_writing_are_quoted(words):
    assert chunk(materials(LETTER.format(words)), words).phrasing.treatment == "quotation"


def test_a_deadline_in_a_chat_lies_ahead():
    found = materials("#checkout, 14 May 2024\n\n[10:33] Priya: Tom to add an alert by Friday\n")
    assert chunk(found, "alert").time == "2024-05-17"


def test_a_relative_year_counts_from_the_last_of_a_series():
    found = materials(
        "Mary Cole was born in 1925 and died in 1990. Her husband died the year before."
    )
    assert chunk(found, "husband").time == "1989"


def test_a_diary_stays_in_yesterday_while_it_tells_the_past():
    diary = "# 4 October 1909\n\nYesterday the bishop blessed the bridge. The mayor was absent.\n"
    assert chunk(materials({"diary.md": diary}), "mayor").time == "1909-10-03"


def test_a_sentence_with_no_subject_keeps_the_one_it_means_across_years():
    found = materials(
        "Nel 1909 Carlo Benassi inaugurò il ponte. Morì di polmonite due anni dopo.\n\n"
        "Nel 1910 Luigi Ferri divenne parroco.",
        "it",
    )
    assert "Carlo Benassi morì" in chunk(found, "polmonite").statement


def test_an_italian_perfect_does_not_look_ahead():
    words = "Si è spento il 3 ottobre a Rosario il nostro concittadino Carmine Ferrandi."
    assert chunk(materials(words, "it", date="1962-10-12"), words).time == "1962-10-03"


def test_full_dates_on_both_sides_check_an_inferred_year():
    found = materials(
        "The army landed in January 1945. It fought from October to March. "
        "On 11 July the leaders met. On 15 August 1945 the enemy surrendered."
    )
    assert chunk(found, "leaders").time == "1945-07-11"


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("In May the first ship arrived.", "1905-05"),
        ("In May the 3rd Army retreated.", "1905-05"),
        ("On May the first Captain Hale arrived.", "1905-05-01"),
        ("May the third, the ship arrived.", "1905-05-03"),
    ],
)
def test_an_ordinal_before_a_noun_is_not_a_day(words, time):
    assert chunk(materials(f"In March 1905 the war went on. {words}"), words).time == time


@pytest.mark.parametrize(
    ("text", "words", "time"),
    [
        ("The mill flooded on 3 May 1902. The water was a yard deep.", "yard", "1902-05-03"),
        ("The mill flooded on 3 May 1902. The miller was a widower.", "widower", None),
        ("The mill was robbed in 1902. That night the dog barked.", "dog", "1902"),
    ],
)
def test_an_implied_date_places_a_fact_and_is_not_written(text, words, time):
    found = chunk(materials(text), words)
    assert (found.time, found.dating.time_basis) == (time, time and "inherited")
    assert "1902" not in found.statement


def test_what_a_meeting_does_is_told_with_its_date():
    found = chunk(
        materials("Minutes of the board, 3 May 1902\n\nAnn Hale was elected clerk."), "clerk"
    )
    assert found.statement == "On 3 May 1902, Ann Hale was elected clerk."


def test_a_season_in_the_present_tense_is_every_such_season():
    found = materials("The mite reached Britain in 1992. The acid kills the mite in winter.")
    assert chunk(found, "acid").time is None


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("The pier, which the council bought in 1974, closed for good.", "2019-10-14"),
        ("The vessel (built in 1987) lost its mast.", "2019-10-14"),
        ("The mayor, elected in 2011, closed the schools on 20 October.", "2019-10-20"),
        ("The council bought the pier in 1974, and sold it again.", "1974"),
    ],
)
def test_a_year_in_an_aside_does_not_date_the_sentence(words, time):
    found = materials(f"The ferry struck the pier on 14 October 2019. {words}")
    assert chunk(found, words[:24]).time == time


def test_a_deadline_does_not_date_the_setting_of_it():
    found = materials(LETTER.format("I have asked Mary to draw up a list by Monday."))
    assert chunk(found, "list").time == "1952-06-12"
    assert "by Monday" in prose(found)


def test_today_in_an_undated_history_is_not_the_last_day_it_named():
    found = materials("The hall burnt down on 2 August 1996. Today the club has 240 members.")
    assert chunk(found, "members").time is None


TIMELINE = """# Outage of 2018-04-18

## Timeline

### ~13:30

The launches began to fail.

### 23:29

A user reported the outage.

The proxy was restarted.

### 00:15

The hub came back.

### 20. April, 11:00

The fix was deployed.

## Lessons

The culler has no tests.
"""


@pytest.mark.parametrize(
    ("words", "time", "basis"),
    [
        ("launches", "2018-04-18", "heading"),
        ("A user", "2018-04-18T23:29:00", "stamp"),
        ("proxy", "2018-04-18T23:29:00", "inherited"),
        ("hub", "2018-04-19T00:15:00", "stamp"),
        ("fix", "2018-04-20T11:00:00", "stamp"),
        ("culler", "2018-04-18", "inherited"),
    ],
)
def test_a_heading_that_is_an_hour_stamps_its_first_paragraph(words, time, basis):
    found = chunk(materials({"outage.md": TIMELINE}), words)
    assert (found.time, found.dating.time_basis) == (time, basis)


@pytest.mark.parametrize("heading", ["Before 1900", "1902?", "1903 or 1904"])
def test_a_heading_that_gives_only_a_bound_or_a_guess_dates_nothing(heading):
    found = materials({"notes.md": f"# Notes\n\n## {heading}\n\nThe mill burnt down.\n"})
    assert chunk(found, "mill").time is None


@pytest.mark.parametrize("note", ["(?)", "(probably)", "(at Hull)"])
def test_the_brackets_after_an_entrys_date_are_told(note):
    assert note in prose(materials({"notes.md": f"- 1902 {note}: The mill burnt down.\n"}))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "The school closed in 1912. The bank failed in May or June 1915."),
        ("en", "The bank failed in 1910 or earlier."),
        ("en", "The bank failed only in 1910."),
        ("it", "Il ponte crollò già nel 1912."),
        ("it", "La locanda chiuse il 3 o il 4 maggio 1912."),
    ],
)
def test_a_date_stays_with_the_words_that_qualify_it(code, text):
    last = text.split(". ")[-1]
    assert last in prose(materials(text, code))


@pytest.mark.parametrize(
    ("text", "time"),
    [
        (LETTER.format("The shop opened on 14/3/21."), "1921-03-14"),
        ("Tom was born in 1898. He enlisted in 1916. The shop opened on 14/3/21.", "1921-03-14"),
        ("The hall was built in 1950. The shop opened on 14/3/21.", "2021-03-14"),
    ],
)
def test_a_year_of_two_digits_falls_in_its_sources_century(text, time):
    assert chunk(materials(text), "shop").time == time


@pytest.mark.parametrize(
    ("words", "time"),
    [("In March, April and May 1915", "1915-03"), ("In the spring or summer of 1918", "1918-21")],
)
def test_the_year_at_the_end_of_a_list_is_that_of_its_start(words, time):
    found = materials(f"The mill opened in 1900. {words} the river flooded.")
    assert chunk(found, "river").time == time


FLOOD = {
    "report.txt": "The river rose on 3 May 1990. The wall gave way that night. The mill flooded.",
    "gazette.txt": "The bridge was closed on 3 May 1990. Nobody was hurt.",
}


def test_what_is_told_of_the_one_day_with_no_date_is_placed_on_it():
    found = materials(FLOOD | {"farmer.txt": "The water took forty ewes from the low field."})
    ewes = chunk(found, "ewes")
    assert (ewes.time, ewes.is_dated) == ("1990-05-03", False)


def test_a_log_of_two_days_begins_on_the_first():
    log = "# Callout, 8-9 May 1990\n\n19:40 The alarm was raised.\n02:10 The walker was found.\n"
    found = materials({"log.md": log})
    assert chunk(found, "alarm").time == "1990-05-08T19:40:00"
    assert chunk(found, "walker").time == "1990-05-09T02:10:00"


def test_the_words_that_head_each_item_are_not_told():
    items = "Finance. The club bought a new boat.\n\nWorks. The roof was mended by volunteers.\n"
    text = prose(materials(items))
    assert "boat" in text and "roof" in text
    assert "Finance" not in text and "Works" not in text


def test_a_later_message_does_not_date_what_it_recalls():
    chat = "1990-05-07 10:02 kim: we lost forty sacks\n1990-05-07 10:03 lee: the loft stayed dry\n"
    sacks = chunk(materials(FLOOD | {"chat.txt": chat}), "sacks")
    assert (sacks.time, sacks.is_dated) == ("1990-05-03", False)


@pytest.mark.parametrize(
    ("text", "is_dated"),
    [
        ("He came to Hull in 1950. Two years later a son was born.", True),
        ("He came to Hull in 1950. He married a nurse. Two years later a son was born.", False),
        ("He died in 1950. Ten years earlier he had retired. A year later a son was born.", False),
        ("## 3 May 1990\n\nThe mother came. Two days later a son was born.", False),
        ("## 3 May 1990\n\nThis was the day a son was born.\n\n## Call (9 May)\n\nIt ended.", True),
        ("## Call with Ann (3 May 1990)\n\nA son was born to the miller.", False),
        ("1950: The mill opened.\n\nA son was born to the miller.", False),
        ("1950: A son was born to the miller.\n\nThe mill opened.", True),
        ("1950: The mill shut. It was built in 1802. It is big. A son was born there.", False),
    ],
)
def test_a_date_that_is_not_in_the_words_is_written_only_when_sure(text, is_dated):
    assert chunk(materials({"notes.md": text}), "son was born").is_dated == is_dated


def test_the_hours_in_a_mail_are_not_of_the_day_it_was_sent():
    mail = "From: Ann Lee <ann@example.org>\nDate: Wed, 9 May 1990 15:00:00 +0100\nSubject: x\n\n"
    found = materials({"a.eml": mail + "The pump stopped at 03:30. The fitter came at 04:10.\n"})
    assert chunk(found, "pump").time is None


def test_the_first_day_of_a_diary_is_an_entry_like_the_rest():
    diary = "Mon 3 June 1985\nWe painted the boat.\n\nTues 4 June\nThe roof fell in.\n"
    found = materials(diary)
    assert [chunk(found, w).time for w in ("boat", "roof")] == ["1985-06-03", "1985-06-04"]
    assert chunk(found, "boat").is_dated and chunk(found, "roof").is_dated


def test_another_date_in_a_row_is_not_that_of_its_event():
    table = "Name,Event,Date,Source date\nAnn Lee,Married,1935,12 June 2004\n"
    assert chunk(materials({"tree.csv": table}), "Ann Lee").time == "1935"


def test_a_brief_note_stays_with_its_row():
    table = "Year,Event,Notes\n1927,The hut was opened,by volunteers\n1935,The roof fell in,\n"
    assert "opened (by volunteers)" in prose(materials({"hut.csv": table}))


def test_a_headline_is_not_told():
    article = (
        "The lifeboat took five men off the trawler, which broke up on the reef within the hour."
    )
    text = f"Five saved in night of fury\n\n{article}\n\nThe mate was hurt.\n\nThe cook was not.\n"
    assert "fury" not in prose(materials(text))


def test_a_weekday_may_name_the_day_that_all_tell_of():
    letter = (
        "Hull, 12 May 1990\n\nDear Ann,\n\nThe cellar was flooded on Thursday.\n\nYours,\nJoe\n"
    )
    found = materials(FLOOD | {"letter.txt": letter})
    assert (chunk(found, "cellar").time, chunk(found, "cellar").is_dated) == ("1990-05-03", False)
    assert "10 May" not in prose(found)


@pytest.mark.parametrize("when", ["on the Monday", "in the September"])
def test_a_day_or_month_with_the_article_does_not_count_from_the_writing(when):
    assert not chunk(materials(LETTER.format(f"We buried him {when}.")), "buried").is_dated


def test_a_feast_of_every_year_has_none():
    found = materials("The pool reopened in May 2006. Swimmers gathered every Boxing Day.")
    assert "2006" not in chunk(found, "Swimmers").statement


def test_a_log_line_may_open_with_its_date_and_no_stop():
    log = (
        "13/12/1915 Gale from the west. The slip was surveyed in 1909.\n\n15/12/1915 Work began.\n"
    )
    assert chunk(materials(log), "Work").time == "1915-12-15"


def test_a_note_beside_a_rows_events_does_not_take_its_date():
    table = "Date,Name,Born,Remarks\n12 Sep 1906,Huw Parry,2 May 1901,went to a farm\n"
    farm = next(c for c in materials({"a.csv": table}).chunks if "farm" in c.statement)
    assert not farm.is_dated


def test_a_forms_date_is_no_title():
    form = (
        "Report date: 22 May 1990\nDate of incident: 17 May 1990\n\n" + "The pump failed.\n\n" * 5
    )
    assert chunk(materials(form), "incident").time == "1990-05-17"


def test_a_row_keeps_its_date_whatever_its_words():
    table = "Year,Event\n1997,The hall was opened\n2003,The founder died at the age of 79\n"
    assert chunk(materials({"a.csv": table}), "founder").time == "2003"


def test_a_dateline_with_no_year_is_not_told():
    assert "KELBY" not in prose(materials("KELBY, 16 May. The river has flooded the mill."))
