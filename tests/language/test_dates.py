import pytest
from calamo.core.language.dates import find_dates
from calamo.core.language.lexicon import language
from calamo.core.language.moment import Moment, from_edtf
from calamo.core.language.phrasing import when
from calamo.core.language.timeline import read_date, resolve
from hypothesis import given
from hypothesis import strategies as st

STORY = from_edtf("1871-03-14")  # a Tuesday


def dates(text, code="en", story=STORY, written=None):
    words = language(code)
    return [str(resolve(m, words, story, written)) for m in find_dates(text, words)]


@pytest.mark.parametrize(
    ("text", "edtf"),
    [
        ("It fell on 2 April 1902.", "1902-04-02"),
        ("It fell on Wednesday, April 2nd, 1902.", "1902-04-02"),
        ("It fell on the twenty-second of May 1902.", "1902-05-22"),
        ("It fell in June 1902.", "1902-06"),
        ("It fell in the summer of 1902.", "1902-22"),
        ("It fell in the 1920s.", "192X"),
        ("It fell around 1850.", "1850~"),
        ("It stood from 1921 to 1938.", "1921/1938"),
        ("Between 1795 and 1800 prices doubled.", "1795/1800"),
        ("It stood from 6 January to 14 February 1901.", "1901-01-06/1901-02-14"),
        ("It fell in 793 during a storm.", "0793"),
        ("It fell in 490 BC.", "-0489"),
        ("It fell in the year MCCCIV.", "1304"),
        ("It fell at 2024-03-12 22:06 UTC.", "2024-03-12T22:06:00Z"),
        ("It fell on 25/12/1990.", "1990-12-25"),
        ("Two days later it fell.", "1871-03-16"),
        ("The following year it fell.", "1872"),
        ("It fell on Friday.", "1871-03-17"),
        ("It fell on 2 April.", "1871-04-02"),
    ],
)
def test_english_dates_keep_the_precision_they_are_given(text, edtf):
    assert dates(text) == [edtf]


@pytest.mark.parametrize(
    ("text", "edtf"),
    [
        ("Cadde il 1º dicembre 1311.", "1311-12-01"),
        ("Cadde nell'anno MCCCIV.", "1304"),
        ("Cadde a dì XI di giugno 1289.", "1289-06-11"),
        ("Cadde nell'estate del 1944.", "1944-22"),
        ("Cadde nel 44 a.C.", "-0043"),
        ("Cadde intorno al 1500.", "1500~"),
        ("Resse dal 1920 al 1925.", "1920/1925"),
        ("L'anno seguente cadde.", "1872"),
        ("Tre giorni dopo cadde.", "1871-03-17"),
        ("Cadde il 03/04/2021.", "2021-04-03"),
    ],
)
def test_italian_dates_keep_the_precision_they_are_given(text, edtf):
    assert dates(text, "it") == [edtf]


@pytest.mark.parametrize(
    "text",
    ["The troops may march.", "1284 orders failed.", "It cost £1850.", "It fell on 31 April 1902."],
)
def test_no_day_is_found_where_there_is_none(text):
    assert not any(
        m.day or m.year == 1284 or m.year == 1850 for m in find_dates(text, language("en"))
    )


def test_days_are_not_counted_from_a_bare_year():
    assert dates("Two days later it fell.", story=Moment(1871)) == ["None"]


def test_yesterday_counts_from_the_writing_and_never_from_the_story():
    assert dates("It fell yesterday.") == ["None"]
    assert dates("It fell yesterday.", written=from_edtf("1900-03-01")) == ["1900-02-28"]


def test_old_weekdays_follow_the_julian_calendar():
    assert dates("It burned on Tuesday.", story=from_edtf("1666-09-02")) == ["1666-09-04"]


days = st.builds(Moment, st.integers(1000, 2099), st.integers(1, 12), st.integers(1, 28))


@given(days, st.sampled_from(["day", "month", "year"]), st.sampled_from(["en", "it"]))
def test_a_date_we_write_reads_back_as_itself(moment, precision, code):
    moment = moment.cut(precision)
    assert read_date(when(moment, language(code)), language(code)) == moment
    assert from_edtf(str(moment)) == moment


@given(
    st.lists(
        st.sampled_from(
            [
                "0",
                "1",
                "12",
                "31",
                "99",
                "1871",
                "0000",
                "May",
                "of",
                "the",
                "BC",
                "-",
                "/",
                ":",
                ".",
                "to",
                "MMM",
                "at",
                "pm",
                "last",
            ]
        )
    )
)
def test_any_jumble_gives_valid_dates_or_none(words):
    for joiner in (" ", ""):
        for found in dates(joiner.join(words)):
            assert found == "None" or str(from_edtf(found)) == found
