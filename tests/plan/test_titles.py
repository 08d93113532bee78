"""A title says what the text is about, in words that a source has used."""

import pytest
from pipeline import manuscript, materials

CHAT = "[2025-08-14 04:06] Lena Forde: The depot at Harwick is warm.\n"
FAILURE = "At Harwick the freezer stopped on 14 August 2025. Eleven pallets were thrown away."


def title(files, structure, code="en"):
    return manuscript(materials(files, code), structure=structure).text().title


@pytest.mark.parametrize(
    ("code", "notes", "expected"),
    [
        (
            "en",
            "I believe that libraries should open on Sundays.",
            "Libraries should open on Sundays",
        ),
        (
            "it",
            "Credo che le scuole dovrebbero aprire alle nove.",
            "Le scuole dovrebbero aprire alle nove",
        ),
    ],
)
def test_an_essay_is_headed_by_its_claim(code, notes, expected):
    assert title(notes, "essay", code) == expected


@pytest.mark.parametrize("opening", ["I do not believe", "The mayor believes"])
def test_a_claim_that_the_writer_does_not_make_is_no_title(opening):
    assert "should" not in title(f"{opening} that libraries should open on Sundays.", "essay")


def test_news_leads_with_what_happened_and_is_headed_by_it():
    report = (
        "The bridge was built in 1898. On 7 October 2025 a lorry hit the bridge and blocked the "
        "railway.\n\nOne man was taken to hospital with a broken arm. The lorry carried timber."
    )
    text = manuscript(materials(report), structure="news").text()
    assert text.title.startswith("A lorry hit the bridge")
    assert "lorry hit" in text.sentences[0].text


def test_a_headline_says_more_than_a_bare_place():
    files = {"notes.md": f"# Cold store failure\n\n{FAILURE}", "chat.txt": CHAT}
    assert title(files, "chronicle") == "Cold store failure, 14 August 2025"


def test_a_headline_in_capitals_takes_its_case_from_the_text():
    cutting = "FIRE AT TOLBY\n\nA fire broke out at Tolby on 15 May 1923. The granary burned."
    assert title(cutting, "chronicle") == "Fire at Tolby, 15 May 1923"


def test_a_subject_line_that_names_nothing_is_no_title():
    mail = "From: a@example.org\nSubject: The other night\n\nThe Girl Isla sank off Skerry Head."
    files = {"a.eml": mail, "b.txt": "The Girl Isla was a trawler. The Girl Isla had five men."}
    assert "Girl Isla" in title(files, "chronicle")


def test_a_columns_header_is_no_title():
    table = "Name,Born,Has kids\nAnn Lee,1917,yes\nTom Vale,1921,no\nJo Roe,1931,yes\n"
    assert "kids" not in title({"people.csv": table}, "chronicle")


@pytest.mark.parametrize(
    ("code", "notes", "words"),
    [
        ("en", "The dye vat tipped over. The spill was caused by a loose bolt.", "spill"),
        ("it", "Il tino si è rovesciato. Il crollo è stato causato da un bullone.", "crollo"),
    ],
)
def test_a_report_is_titled_by_its_sources_word_for_what_happened(code, notes, words):
    assert words in title(notes, "incident-report", code).lower()


def test_an_episode_is_titled_by_the_deed_that_every_source_speaks_of():
    files = {
        "a.txt": "Norbury Foods Ltd began the recall on 4 April 2022.",
        "b.txt": "In May 2022 a shop sued Norbury Foods Ltd over the recall.",
        "c.txt": "Norbury Foods Ltd hired ten clerks for the recall on 9 June 2022.",
    }
    assert title(files, "chronicle").startswith("Norbury Foods Ltd recall")


def test_a_long_headline_gives_its_end():
    files = {
        "a.md": "# Aggiornamento urgente sul richiamo del tostapane Lampo T4\n\n"
        "Il richiamo è cominciato il 4 aprile 2022.",
        "b.txt": "Il richiamo si è chiuso il 9 giugno 2022.",
    }
    assert title(files, "chronicle", "it").startswith("Richiamo del tostapane Lampo T4")
