"""What may be a person or a sum is withheld, and what is plainly neither stays."""

import re

import pytest
from calamo.core import yamlfile
from calamo.core.cartridge.schema import Sample
from calamo.core.language.lexicon import language
from calamo.core.project.editions import load_project
from calamo.core.sources.materials import Actor, Materials
from calamo.core.sources.privacy import Redaction, Withholding
from calamo.core.sources.privacy.censor import Censor
from cli_support import calamo, finished, prose
from pipeline import materials
from test_editions import edition_of, exported, written

OPENING = "On 1 March 2024 Margaret Okafor restarted the database."


def shown(text, code="en", name="notes.txt", **rules):
    opening = OPENING if code == "en" else "Nel 1950 il fiume allagò la valle."
    whole = materials({"first.txt": opening, name: text}, code)
    assert any(e.source == name for chunk in whole.chunks for e in chunk.evidence)
    return Redaction(whole, Withholding(**rules), "salt").materials.model_dump_json()


@pytest.mark.parametrize(
    ("text", "secrets"),
    [
        ("Mags apologised on 13 March 2024.", ["Mags"]),
        ("Faith signed the permit on 2 May 2024. Hope was not on shift.", ["aith", "Hope", "hope"]),
        ("Grant dug the trench on 2 May 2024. Joy dug the next.", ["Grant", "Joy"]),
        ("On 2 May 2024 the key went from kwame_a to okoro77.", ["kwame", "okoro"]),
        ("Will repaired the door on 5 June 2024.", ["Will"]),
        ("On 2 May 2024 the crew noted tel:07700900123 on the form.", ["900123"]),
        ("The crew wrote 2024-05-02 07700 900123 on the form.", ["900123"]),
        ("Cook signed the form on 2 May 2024.", ["Cook"]),
        ("On 2 May 2024 the vents went to RM/TS and the doors to Quigley/Szabo.", ["/TS", "Szabo"]),
        ("On 2 May 2024 the fix was approved by JK and by M.T. as well.", ["JK", "M.T"]),
        ("On 2 May 2024 the board heard R. Szabo and then met W. alone.", ["Szabo", "R.", "W."]),
        ("On 2 May 2024 the rota listed NAKAMURA, Kenji as absent.", ["NAKAMURA", "Kenji"]),
        ("On 2 May 2024 the crew thanked Big Sparky for the van.", ["Sparky"]),
        ("On 2 May 2024 the auditors lost the file notes_wojcik.txt again.", ["wojcik"]),
        ("On 2 May 2024 Anna Schröder deleted schroeder.txt by mistake.", ["Schr", "schr"]),
        ("On 2 May 2024 the crew rang +44 20 7946 0958 and (555) 010-4477.", ["7946", "4477"]),
        ("On 2 May 2024 the crew rang 07700 900123 and ext. 4412.", ["900123", "4412"]),
        ("On 2 May 2024 the van went to 14 Elm Close, Leeds LS6 2AB.", ["Elm", "LS6"]),
        ("On 2 May 2024 the crew wrote to t.b@example.org for help.", ["t.b@"]),
        ("On 2 May 2024 the manager shouted at Quigley's driver.", ["Quigley"]),
        ("- Owner: Hunter\n- Action: rotate the keys by 2 May 2024\n", ["Hunter"]),
    ],
)
def test_whatever_may_be_a_person_is_withheld(text, secrets):
    found = shown(text, people=True)
    assert [secret for secret in secrets if secret in found] == []


def test_names_are_withheld_from_tables_chats_and_file_names():
    table = 'date,engineer,event\n2024-03-14,Baker,Added an alert\n2024-03-15,"Ito, Ken",Left\n'
    found = shown(table, name="rota-brandvold.csv", people=True)
    assert not [s for s in ("Baker", "Ito", "Ken", "brandvold") if s in found] and "alert" in found
    table = "Date,Action,Assigned to,Status\n2025-02-21,Review the rota,Page,Open\n"
    assert not re.search(r'(?i)page(?!":)', shown(table, name="actions.csv", people=True))
    chat = "".join(
        f"[2024-05-05 21:0{n}] Ann Hale: {line}\n"
        for n, line in enumerate(["the pump stopped", "wojcik closed the valve", "it held 4 bar"])
    )
    assert "wojcik" not in (found := shown(chat, people=True)) and "closed the valve" in found


def test_a_telephone_number_is_withheld_from_the_quoted_row():
    table = "date,who,task,phone,hours\n2024-06-02,Ann Hale,Checked the alarm,07700 900123,4\n"
    assert "900123" not in (found := shown(table, name="rota.csv", people=True))
    assert "2024-06-02," in found


def test_a_name_that_two_people_go_by_is_given_to_neither():
    hidden = [
        (Actor(id=name, name=name, type="person", variants=[name, "Dad"]), role)
        for name, role in (("Walter Hale", "Person A"), ("Peter Hale", "Person B"))
    ]
    censor = Censor(hidden, [], [], Withholding(people=True), language("en"))
    assert censor.mask("Dad met Peter Hale.") == "[name withheld] met [Person B]."


def test_a_surname_made_of_small_words_is_withheld_whole():
    assert "Verso" not in shown("Nel 1951 il dott. Lo Verso controllò le botti.", "it", people=True)


def test_italian_names_and_addresses_are_withheld():
    text = "Nel 1961 il Fabbri affittò a Nino dell'Orso la casa di via dei Gelsi 12 in Toscana."
    text += " Speranza, la domestica, lavorò fino al 1968."
    found = shown(text, "it", people=True)
    assert "peranza" not in found
    assert not [s for s in ("Fabbri", "Nino", "Orso", "Gelsi") if s in found] and "Toscana" in found


@pytest.mark.parametrize(
    "text",
    [
        "On Tuesday 7 May 2024 the Parish Council met in Wrenford at 14:30 UTC.",
        "On 2 May 2024 the API in London returned 1,200,000 errors between 10:00 and 10:45.",
        "The crew wrote 1965 14/01/2024 on the form.",
        "Work began on 2024-05-02 at the Ledbury Wool Company.",
        "Customers complained in 1914-1918 and again in 2024.",
        "Nobody was inside on 2 May 2024.",
        "Everyone went home on 2 May 2024.",
    ],
)
def test_what_is_plainly_no_person_stays(text):
    assert text in shown(text, people=True)


@pytest.mark.parametrize(
    "words",
    [
        "the call-out was 450 plus tax",
        "the penalty came to 7,500",
        "the lawyers received forty grand",
        "the contract was worth 2.4M a year",
        "the firm handed 9,000 kr to the council",
        "the heirs got two hundred thousand",
        "the deal closed at half a million",
        "the buyer offered 300 Swiss francs",
        "the owner settled for 85k",
        "the fee rose to 45",
        "the firm sent 500 PLN to the agent",
        "the till was short by 12.50",
        "the council levied a 7,500 penalty",
        "the lodger left a guinea",
    ],
)
def test_a_sum_needs_no_currency_sign(words):
    assert words not in shown(f"On 20 March 2024 {words}.", money=True)


@pytest.mark.parametrize(
    "words",
    [
        "the firm cancelled 1,200 orders",
        "the fire killed 40 sheep and 300 people",
        "the outage lasted 140 minutes",
        "the server returned error 503",
        "prices rose by 12%",
        "the mill paid 40 weavers",
        "the miller died at 84",
        "two of the lorries left",
    ],
)
def test_a_count_or_a_measure_is_no_sum(words):
    assert words in shown(f"On 20 March 2024 {words}.", money=True)


def test_italian_sums_in_words_are_withheld():
    assert "sborsò" not in shown("Nel 1961 il comune sborsò duecentomila.", "it", money=True)
    assert "mucche" in shown("Nel 1961 il comune comprò duecento mucche.", "it", money=True)


@pytest.mark.parametrize(
    ("code", "words", "text"),
    [
        ("en", "lay off", "In 2024 the firm laid off the night shift."),
        ("en", "bribe", "In 2024 the agent was accused of bribing the clerk."),
        ("en", "redundancies", "In 2024 the firm announced one redundancy."),
        ("it", "licenziare", "Nel 1961 la ditta licenziò gli operai."),
    ],
)
def test_withheld_words_are_found_in_any_inflection(code, words, text):
    assert text not in shown(text, code, words=[words])


@pytest.fixture
def project(tmp_path):
    text = (
        "Siobhan O'Neill signed the form on 13 March 2024. ONeill Logistics cancelled two lorries "
        "on 14 March 2024. On 15 March 2024 the team upgraded Postgres. On 16 March 2024 the "
        "conflict ended."
    )
    return finished(tmp_path, {"a.txt": text})


def test_every_format_is_exported_and_shows_the_same(project):
    public = edition_of(project, "--people", "--words", "conflicts")
    for format in ("md", "html", "docx", "epub", "json", "aton"):
        content = exported(public, format)
        assert "lorries" in content and "neill" not in content and "postgres" not in content


def test_initials_that_the_wording_cuts_in_two_are_withheld(tmp_path):
    table = "Action,Owner,Due\nBorrow two boats,D.P.,2021-04-01\n"
    public = edition_of(finished(tmp_path, {"a.txt": OPENING, "actions.csv": table}), "--people")
    for format in ("md", "html", "json"):
        content = exported(public, format)
        assert "borrow two boats" in content and "d.p" not in content
    with load_project(public, write=False) as edition:
        assert edition.leaks("Ask D.P. about it.") == ["D.P."]


def test_a_word_that_is_also_a_class_of_the_page_stops_no_format(tmp_path):
    text = f"{OPENING} On 2 May 2024 the clerk lost the cards. On 3 May 2024 the pump failed."
    public = edition_of(finished(tmp_path, {"a.txt": text}), "--words", "card")
    content = exported(public, "html")
    assert "pump" in content and "clerk" not in content


def test_a_name_that_is_also_markup_stops_no_format(tmp_path):
    text = (
        "On 9 June 2024 Wen Li checked the seals. On 10 June 2024 the crew cancelled two lorries."
    )
    public = edition_of(finished(tmp_path, {"a.txt": text}), "--people")
    for format in ("html", "epub"):
        assert calamo("export", public, "--footnotes", "-o", tmp_path / f"x.{format}").status == 0


def test_a_name_in_doubt_is_listed_and_can_be_released(project):
    public = edition_of(project, "--people")
    assert "Postgres" in calamo("editions", "withhold", project, "public").out
    released = calamo("editions", "release", project, "public", "--name", "postgres")
    assert released.status == 0 and "Postgres" in prose(written(public))
    assert calamo("editions", "release", project, "public", "--name", "Oracle").status == 2
    calamo("editions", "withhold", project, "public", "--name", "Postgres")
    assert "Postgres" not in prose(written(public))


def test_the_model_is_shown_nothing_that_is_withheld(project, standin):
    standin.install("tiny")
    written(edition_of(project, "--people"), "--model", "tiny")
    prompts = str(standin.bodies()).lower()
    assert "lorries" in prompts and "neill" not in prompts and "postgres" not in prompts


def test_nor_in_an_older_note_of_the_authors_or_in_the_styles_examples(project, standin):
    standin.install("tiny")
    public = edition_of(project)
    note = ["--note", "Stress what Sean O'Neill did."]
    assert calamo("plan", "set", public, "lorries", *note).status == 0
    with load_project(public) as edition:
        example = Sample(plain="Sean O'Neill left.", text="And so O'Neill went away.")
        style = edition.style.model_copy(update={"gallery": [example]})
        yamlfile.save(edition.cartridges.path("style"), style)
    assert calamo("editions", "withhold", project, "public", "--people").status == 0
    written(public, "--model", "tiny")
    prompts = str(standin.bodies()).lower()
    assert "stress what" in prompts and "went away" in prompts and "neill" not in prompts


def test_nor_in_a_change_that_the_author_asks_for(project, standin):
    standin.install("tiny")
    public = written(edition_of(project, "--people"), "--model", "tiny")
    calamo("text", "ask", public, "lorries", "Start with what O'Neill signed")
    prompts = str(standin.bodies()).lower()
    assert "start with what" in prompts and "neill" not in prompts


def test_nothing_that_is_shown_points_to_a_withheld_passage():
    whole = materials({"a.txt": "In 1850 the dam cost 300 pounds.", "b.txt": "In 1870 it broke."})
    hidden, other = (chunk for chunk in whole.chunks if chunk.evidence)
    tied = other.revised(after=hidden.id, follows=hidden.id, depends_on=None)
    whole = Materials.model_validate(dict(whole) | {"chunks": [hidden, tied], "relations": []})
    shown = Redaction(whole, Withholding(money=True), "salt").materials.model_dump_json()
    assert "broke" in shown and hidden.id not in shown
