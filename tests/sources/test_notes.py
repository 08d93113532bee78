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
        ("it", "Forse venderemo la casa e faremo un viaggio.", "faranno un viaggio"),
        ("it", "Nel 1950 vincemmo la gara.", "vinsero la gara"),
        ("it", "Nel 1950 ci siamo trasferiti a Roma.", "si sono trasferiti"),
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
    assert [query.texts for query in first.read.doubts] == [(view,)]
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


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Ann Lee was born in 1901. In 1966 a fire gutted her kitchen.", "Lee kitchen"),
        ("Tom Hale stopped the cart. The men freed the lad. He kept groaning.", "Hale kept"),
        ("Tom Hale sold the mill. One trader said he would leave the town.", "Hale would"),
        ("Tom Hale was born in 1901. Ann heard that he'd been at sea.", "Hale'd"),
    ],
)
def test_a_name_is_not_put_where_it_would_be_false(text, wrong):
    assert wrong not in prose(materials(text))


def test_whoever_was_married_is_not_taken_for_the_subject():
    text = "Fece la sarta. Nel 1952 sposò il geometra Aldo Neri. Nel 1969 fondò la biblioteca."
    assert "Aldo" not in chunk(materials(text, "it"), "biblioteca").statement


def test_no_name_is_put_between_two_clitics():
    text = "Bruno Sala è morto nel 1951. Se l'è portato via una polmonite."
    assert "Se Bruno" not in prose(materials(text, "it"))


def test_an_italian_i_after_its_verb_is_quoted_under_its_name():
    text = "Caro Gino,\n\nnel 1956 il negozio l'ho aperto io.\n\nUn abbraccio,\nAnna Sala"
    told = prose(materials({"lettera.txt": text}, "it"))
    assert "Anna Sala" in told and "l'ho aperto io»" in told


def test_a_mail_from_a_bare_address_is_its_signers():
    mail = "From: desk@mill.example\nSubject: Boxes\n\nHi Tom,\n\nI sold the loom in 1990.\n\n"
    told = prose(materials({"boxes.eml": mail + "Thanks,\nMartin\n"}))
    assert "Martin sold the loom" in told
    assert "@" not in prose(materials({"boxes.eml": mail}))


def test_the_line_over_an_interview_names_its_speaker_and_is_not_told():
    text = (
        "Recorded at the mill with Ann Lee, former weaver.\n\nWhen did you start?\n\n"
        "I joined the mill in 1950.\n"
    )
    told = prose(materials({"tape.txt": text}))
    assert "Ann Lee joined the mill" in told
    assert "Recorded" not in told


def test_a_mans_father_is_nobody_of_another_surname():
    life = "Carl Novak opened a shop in 1955. He sang in the choir. He won a medal. He fell ill."
    letter = (
        "Dear Ann,\n\nMy father opened a shop in 1955. He sang in the choir. He won a medal. "
        "He kept bees.\n\nYours,\nBrian Holt"
    )
    found = materials({"life.txt": life, "letter.txt": letter})
    assert "Novak" not in chunk(found, "bees").statement


def test_a_name_in_capitals_is_not_told_in_capitals():
    text = "BRUNO SALA era nato a Feltre nel 1932. Nel 1975 aprì un negozio."
    assert "Bruno Sala aprì" in chunk(materials(text, "it"), "negozio").statement


@pytest.mark.parametrize(
    "text",
    [
        "Old Joe set up the business in 1894.",
        "Potatoes replaced hockey between 1940 and 1946.",
        "The lamp was restored in 1950, bold as brass.",
    ],
)
def test_a_sentence_that_the_tagger_misreads_is_still_told(text):
    assert "“" not in prose(materials(text))


def test_a_bare_year_is_not_lent_to_a_later_day():
    text = "Ann Lee was born in 1932. In 2002 she won a medal. She died on 9 November."
    assert "November 2002" not in prose(materials(text))


def test_a_notices_opening_line_is_no_dateline():
    text = (
        "LEE, Ann\n\nPeacefully, on 6 February 2019 at the hospice, with all her family round her."
        "\n\nAnn Lee was born in 1930. She kept a shop.\n"
    )
    assert chunk(materials({"notice.txt": text}), "hospice").time == "2019-02-06"


@pytest.mark.parametrize(
    ("text", "code", "is_a_view"),
    [
        ("The sale was a blunder.", "en", True),
        ("The board treated the men cruelly.", "en", True),
        ("Nobody sang like her.", "en", True),
        ("The masons did a superb job.", "en", True),
        ("La vendita fu una pazzia.", "it", True),
        ("The mast fell because the wood was rotten.", "en", False),
        ("The roof was in bad repair.", "en", False),
        ("The driver was badly burned.", "en", False),
    ],
)
def test_a_judgement_with_no_marker_is_an_opinion(text, code, is_a_view):
    [found] = [one for one in materials(text, code).chunks if one.evidence]
    assert (found.caveats.doubt == "opinion") == is_a_view


def test_a_reply_in_a_chat_is_bound_to_the_message_that_it_points_at():
    found = materials(
        {
            "chat.txt": "14/01/2024, 19:25 - Ann Lee: A burglar broke into the shop in 1958\n"
            "14/01/2024, 19:26 - Tom Hale: He got six months.\n"
        }
    )
    assert chunk(found, "six months").ties.depends_on == chunk(found, "burglar").id


def test_a_view_of_that_decision_is_bound_to_it():
    found = materials("The board closed the mill in 1990. To my mind that decision was harsh.")
    assert chunk(found, "harsh").ties.depends_on == chunk(found, "closed").id


def test_a_winter_of_one_year_is_dated_to_that_year():
    found = materials("In the winter of 1947 the snow blocked the lane.")
    assert chunk(found, "snow").time == "1947" and "winter of 1947 " in prose(found)


def test_an_order_not_to_tell_is_no_gap():
    found = materials("The mill burned in 1903. Do not tell Harold. It reopened in 1905.")
    assert all(one.making.gap_reason != "stated_unknown" for one in found.chunks)


def test_a_title_over_a_credit_gives_both():
    text = "Days at the mill\nby Ann Lee, written 2003\n\nI joined in 1950.\n\nI left in 1960.\n"
    [source] = materials({"days.txt": text}).identity.sources
    assert (source.title, source.author, source.date) == ("Days at the mill", "Ann Lee", "2003")


def test_a_past_that_is_also_a_verb_is_left_as_it_is():
    assert "Ann Lee smelt burning" in letter("I smelt burning and rang the brigade.")


def test_a_perfect_after_a_memory_does_not_join_its_year():
    text = "Hull, 3 May 2008\n\nDear Tom,\n\nFred died in 1918. I have seen the grave.\n\nAnn Lee"
    grave = chunk(materials({"letter.txt": text}), "grave")
    assert "had seen" in grave.statement and grave.phrasing.credited


def test_a_verb_before_a_name_is_no_title():
    found = materials("Des Hale fell ill in 1983. Ann Lee gave up work in 1984 to nurse Des.")
    assert "to nurse Des" in prose(found)


def test_two_nouns_under_one_verb_are_not_cut_apart():
    found = materials("I find a blend of pears and quinces makes the best jam.")
    assert chunk(found, "pears") is chunk(found, "quinces")


@pytest.mark.parametrize(("aside", "is_hers"), [('"Nelly"', True), ("Norwich", False)])
def test_a_name_in_brackets_may_be_a_pet_name(aside, is_hers):
    name = aside.strip('"')
    text = f"LEE, Nora ({aside})\n\nNora Lee died in 1980. She kept bees.\n\nShe left no will."
    found = materials(
        {
            "a.txt": text,
            "b.txt": f"In 1950 {name} opened a shop." if is_hers else f"A shop opened in {name}.",
        }
    )
    assert (name in next(a for a in found.actors if a.name == "Nora Lee").variants) == is_hers
