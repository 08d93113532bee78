"""A witness's words become a note in the third person, with its author, date and doubt."""

import pytest
from calamo.core.sources.advice import Advice, key
from calamo.core.sources.agent import analyse_sources
from pipeline import analysis, cartridge, chunk, materials, prose, two


@pytest.mark.parametrize(
    ("code", "said", "told"),
    [
        ("en", "We sold our boat in 1950.", "they sold their boat"),
        ("it", "Nel 1950 arrivammo secondi.", "arrivarono secondi"),
        ("it", "Nel 1950 vincemmo la gara.", "vinsero la gara"),
        ("it", "Nel 1950 le tende ce le siamo cucite.", "se le sono cucite"),
        ("it", "Nel 1950 ci hanno portati a Roma.", "li hanno portati"),
        ("it", "Dal 1950 vendiamo il nostro vino.", "vendono il loro vino"),
    ],
)
def test_we_becomes_they_on_the_word_of_the_witness(code, said, told):
    text = prose(materials(said, code, author="Anna Neri", label="Anna Neri"))
    assert told in text and "Neri" in text and not set("“«") & set(text)


def test_one_credit_serves_a_run():
    found = materials("We left in 1950. We took a tent.", author="Ann Lee", label="Ann Lee")
    assert prose(found).count("Lee") == 1


def test_we_is_named_where_the_words_leave_no_choice():
    text = "My husband Tom Lee was a smith. We were married in 1950."
    married = chunk(materials(text, author="Ann Lee"), "married")
    assert "Ann Lee and Tom Lee were married" in married.statement
    paid = chunk(materials("Nel 1950 noi soci abbiamo pagato il tetto.", "it"), "tetto")
    assert "i soci hanno pagato" in paid.statement


@pytest.mark.parametrize(
    "text", ["Si è spento il 4 maggio 2001 Luigi Neri.", "Nel 1950 il medico curò il parroco."]
)
def test_a_third_person_is_not_taken_for_the_writer(text):
    assert "autore" not in prose(materials(text, "it"))


def test_a_dropped_subject_is_never_the_writer():
    found = materials("Ho il registro del 1950. Non lavorava più.", "it", author="Anna Neri")
    assert "Neri" not in chunk(found, "lavorava").statement


@pytest.mark.parametrize(
    ("code", "name", "text", "author"),
    [
        ("en", "ruth_diary.txt", "I left in 1950.\n\nI came back in 1951.\n", "Ruth"),
        ("en", "ruth_diary.txt", "Ruth left in 1950.\n\nI saw Ruth go.\n\nIt rained.\n", ""),
        ("en", "letter_to_ruth.txt", "I left in 1950.\n\nI came back in 1951.\n", ""),
        ("it", "a.txt", "Io partii.\n\nTornai nel 1951.\n\nUn caro saluto da zia Rosa", "Rosa"),
    ],
)
def test_who_says_i(code, name, text, author):
    assert materials({name: text}, code).identity.sources[0].author == author


def test_the_date_of_a_report_does_not_date_what_it_reports():
    text = "# Report\n\n15 April 1987. Author: Ann Lee.\n\nThe cable broke at 16:05.\n"
    found = materials({"a.md": text})
    assert chunk(found, "cable").time is None and found.identity.sources[0].date == "1987-04-15"


@pytest.mark.parametrize(
    ("code", "text", "time"),
    [
        ("it", "Nacque nel 1930. Il mulino chiuse nel settantadue.", "1972"),
        ("it", "Nacque nel 1930. Il mulino chiuse nel 57.", "1957"),
        ("it", "Il mulino chiuse con un calo del 40 per cento.", None),
        ("en", "It opened in 1930. In the drought of forty-nine the mill closed.", "1949"),
        ("en", "3 May 1930. It rained.\n\n12 Sept. The mill closed today.", "1930-09-12"),
    ],
)
def test_short_dates(code, text, time):
    assert chunk(materials(text, code), "mill" if code == "en" else "mulino").time == time


def test_a_pet_name_may_keep_the_end_of_a_name():
    found = two("Nel 1950 Ernesto Valli aprì il forno.", "Zio Nesto era un fornaio.", "it")
    assert [actor.name for actor in found.actors] == ["Ernesto Valli"]


def test_a_headline_that_says_what_it_names_is_the_subject():
    report = "# Kelby Stores power cut: review\n\nThe power failed in 2020.\n"
    found = materials({"a.md": report, "b.txt": "A fuse blew in 2020.\n"})
    assert found.identity.subject.name == "Kelby Stores power cut"


@pytest.mark.parametrize(
    ("answer", "status"), [("opinion", "uncertain"), ("fact", "factual"), ("filler", "factual")]
)
def test_a_model_tells_an_unmarked_opinion_and_cannot_drop_what_code_did_not_suspect(
    answer, status
):
    view = "The miller was a man apart."
    text = f"The mill opened in 1802. It closed in 1850. {view} It fell in 1860. It burned in 1870."
    first = analysis(text)
    assert [query.texts for query in first.doubts] == [(view,)]
    advice = Advice(filler={key(view): answer})
    again = analyse_sources(first.given.documents, cartridge("source", "chronicle"), advice=advice)
    assert chunk(again.materials(), "apart").epistemic_status == status


@pytest.mark.parametrize(
    ("code", "text", "heading"),
    [
        ("en", "The mill shut in 1903.\n\n**Finance.** The roof cost £300.\n", "Finance"),
        (
            "it",
            "Il mulino chiuse nel 1903.\n\nPunto 2. Bilancio.\nIl tetto costò 300 lire.\n",
            "Bil",
        ),
    ],
)
def test_a_run_in_heading_is_not_told(code, text, heading):
    told = prose(materials({"notes.md": text}, code))
    assert "300" in told
    assert heading not in told


def test_a_she_is_not_left_for_the_writers_name_to_capture():
    letter = (
        "Dear Tom,\n\nI opened the trunk in 1990. She had kept every ticket.\n\nYours,\nAnn Lee"
    )
    assert "“She had kept every ticket" in prose(materials({"letter.txt": letter}))


def test_the_day_of_a_notice_does_not_date_what_it_says():
    notice = "# Richiamo\n\nComo, 20 giugno 2023\n\nIl difetto è dovuto a una vite troppo corta.\n"
    assert "20 giugno" not in prose(materials({"avviso.md": notice}, "it"))


def test_a_yearly_feast_takes_no_year():
    text = "Il paese fu ricostruito nel 1994. La sagra si tiene ad agosto."
    assert "agosto 1994" not in prose(materials(text, "it"))


def test_a_weekday_that_describes_a_thing_is_no_date():
    letter = "Kelby, 6 April 2022\n\nDear Tom,\n\nAnn Lee ran the Friday market for years.\n"
    assert "the Friday market" in prose(materials({"letter.txt": letter}))


def letter(words, signer="Ann Lee"):
    return prose(materials({"letter.txt": f"Dear Tom,\n\n{words}\n\nYours,\n{signer}"}))


def test_the_writers_name_does_not_capture_anothers_belongings():
    assert "“I kept her letters" in letter("An old friend died in 1990. I kept her letters.")


def test_a_perfect_is_a_plain_past_to_the_narrator():
    assert "Ann Lee sold the boat" in letter("I have sold the boat.")


def test_an_elder_is_called_by_his_name_or_on_the_witnesss_word():
    known = letter("Fred Hale was born in 1890. Uncle Fred joined the navy in 1914.")
    assert "Uncle" not in known
    text = "Caro Gino,\n\nnel 1971 il nonno vendette la ditta.\n\nUn abbraccio,\nAnna Sala"
    assert "Sala" in prose(materials({"lettera.txt": text}, "it"))


def test_a_balanced_judgement_is_not_cut_in_two():
    found = materials("Clara Dunn was a hard woman, but she was fair.")
    assert chunk(found, "hard") is chunk(found, "fair")


def test_the_caption_of_a_missing_picture_is_not_told():
    chat = (
        "14/01/2024, 19:10 - Ann Lee: The mill burned in 1903.\n"
        "14/01/2024, 19:12 - Tom Hale: <Media omitted>\n"
        "14/01/2024, 19:13 - Tom Hale: That's the yard in 1901\n"
    )
    assert "yard" not in prose(materials({"chat.txt": chat}))


def test_a_source_that_never_names_its_subject_tells_of_the_main_figure():
    found = two(
        "Elvira Sala nacque a Feltre nel 1924. Sposò Aldo Neri nel 1952. Morì nel 2016.",
        "Era arrivata in paese nel 1946.",
        "it",
    )
    assert "Elvira" in chunk(found, "arrivata").statement


def test_a_second_verb_in_the_first_person_is_not_left_behind():
    text = (
        "Cara Anna,\n\nnel 1956 ho aperto un forno e adesso tengo dieci operai.\n\nTuo figlio Carlo"
    )
    found = chunk(materials({"lettera.txt": text}, "it"), "forno")
    assert found.phrasing.treatment == "quotation" or "tengo" not in found.statement
    assert found.phrasing.voice
