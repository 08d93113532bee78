"""Sentences made only of their notes' words, in which a tie between them is new."""

import pytest
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Guard, Note, check

# Language, notes, a false telling, part of its reason, and a true telling.
TELLINGS = [
    (
        "en",
        ["Born in 1890, a cooper's son, Abel Frost trained at Hull."],
        "Abel Frost was born to a cooper's son in 1890 and trained at Hull.",
        "no “to” before",
        "Abel Frost, the son of a cooper, was born in 1890 and trained at Hull.",
    ),
    (
        "en",
        ["The school bought a piano in 1950.", "Said pianos were a waste."],
        "In 1950 the school bought a piano and said pianos were a waste.",
        "does not say “Said” of school",
        "In 1950 the school bought a piano.",
    ),
    (
        "it",
        ["Nel 1966 il fiume invase la cantina e abbiamo perso le botti."],
        "Nel 1966 il fiume invase la cantina, perdendo le botti.",
        "does not say “perso” of fiume",
        "Il fiume invase la cantina nel 1966.",
    ),
    (
        "en",
        ["The porter smelled gas and warned the guests."],
        "Smelling gas, the guests warned the porter.",
        "",
        "Smelling gas, the porter warned the guests.",
    ),
    (
        "en",
        ["Ida Lamb moved to York in 1930.", "Ida Lamb met Joe Dent at a fair."],
        "In 1930 Ida Lamb moved to York with Joe Dent.",
        "no source joins “moved” with “with Joe Dent”",
        "In 1930 Ida Lamb moved to York, and she met Joe Dent at a fair.",
    ),
    (
        "en",
        ["Ida Lamb was the vicar's cook.", "The vicar died in 1940."],
        "Ida Lamb, the vicar's cook, died in 1940.",
        "is said of vicar",
        "Ida Lamb was cook to the vicar, who died in 1940.",
    ),
    (
        "en",
        ["Ida Lamb sold the cow.", "Ida Lamb bought a loom."],
        "Ida Lamb sold the cow to buy a loom.",
        "no such aim",
        "Ida Lamb sold the cow and bought a loom.",
    ),
    (
        "it",
        ["In primavera mancava la campana.", "Non si è mai saputo chi l'abbia presa."],
        "In primavera mancava la campana, e chi l'abbia presa.",
        "is lost",
        "In primavera mancava la campana, e non si seppe mai chi l'avesse presa.",
    ),
    (
        "en",
        ["Ida Lamb was born in Rye in 1902.", "Ida Lamb opened a shop."],
        "Ida Lamb was born in Rye in 1902, where she opened a shop.",
        "as “where” does",
        "Ida Lamb was born in Rye in 1902 and opened a shop.",
    ),
    (
        "en",
        ["The handles cracked in May.", "The firm recalled the kettles."],
        "The handles cracked in May, when the firm recalled the kettles.",
        "as “when” does",
        "The handles cracked in May, and the firm recalled the kettles.",
    ),
    (
        "en",
        ["Nobody knows who took the drum."],
        "Nobody took the drum.",
        "is lost",
        "Who took the drum nobody knows.",
    ),
    (
        "en",
        ["Joe Dent worked as a porter at the station and kept pigeons."],
        "Joe Dent worked as a porter and kept pigeons at the station.",
        "no source joins",
        "Joe Dent kept pigeons and worked as a porter at the station.",
    ),
    (
        "en",
        ["The museum received 200 coins from a dentist."],
        "The museum gave 200 coins to a dentist.",
        "“from dentist”",
        "From a dentist the museum received 200 coins.",
    ),
    (
        "en",
        ["Users must change the password."],
        "Users may change the password.",
        "“must” is lost",
        "Users have to change the password.",
    ),
    (
        "it",
        ["Una ragazza della scuola usa il tamburo."],
        "Una ragazza usa il tamburo della scuola.",
        "not “tamburo”",
        "Il tamburo viene usato da una ragazza della scuola.",
    ),
    (
        "it",
        ["Un fulmine colpì il campanile, ma le campane ressero."],
        "Un fulmine colpì le campane, ma il campanile resse.",
        "",
        "Il campanile fu colpito da un fulmine, ma le campane ressero.",
    ),
]


@pytest.mark.parametrize(("code", "notes", "false", "reason", "true"), TELLINGS)
def test_a_new_tie_is_refused_and_the_true_telling_verified(code, notes, false, reason, true):
    guard = Guard(notes, language(code))
    assert any(reason in fault.reason for fault in guard.check(false).faults)
    assert guard.check(true).faults == []


@pytest.mark.parametrize(
    ("text", "status"),
    [("25% of the votes were lost.", "verified"), ("Half of the votes were lost.", "wrong")],
)
def test_a_share_in_words_is_a_figure(text, status):
    assert check(text, "A quarter of the votes were lost.", language("en")).status == status


CHOIR = [
    "Tom Reeve joined the choir in 1962.",
    "Alice Reeve played the organ.",
    "The choir won a cup.",
]
FLOOD = [
    "The river burst its bank.",
    "The school was closed for a week.",
    "Residents signed a petition.",
]


@pytest.mark.parametrize(
    ("code", "notes", "false", "reason"),
    [
        ("en", CHOIR, "Tom Reeve left the choir in 1962.", "“joined”"),
        ("en", CHOIR, "Tom Reeve and Alice Reeve joined the choir in 1962.", "not Alice Reeve"),
        ("en", CHOIR, "Alice Reeve recalls that the choir won a cup.", "from “Alice Reeve”"),
        ("en", FLOOD, "The river burst its bank, closing the school for a week.", "not river"),
        (
            "en",
            FLOOD,
            "While the school was closed for a week, residents signed a petition.",
            "“While”",
        ),
        ("en", FLOOD, "After the river burst its bank, residents signed a petition.", "the order"),
        ("en", ["Ida grew sweet peas."], "Ida grew roses.", "“roses”"),
        ("en", ["Ida opened a shop."], "Ida reopened a shop.", "“opened”"),
        ("en", ["The council voted to sell the field."], "The council sold the field.", "was done"),
        ("en", ["Two of the crew were hurt."], "The crew were hurt.", "only Two"),
        ("en", ["About a third of the flock died."], "A third of the flock died.", "About a third"),
        (
            "en",
            ["The alert was not sent to the engineer."],
            "The engineer did not send the alert.",
            "of engineer",
        ),
        ("it", ["Il fornitore spedì i manici."], "Il fornitore ricevette i manici.", "“spedì”"),
        ("it", ["Due degli operai rimasero feriti."], "I due operai rimasero feriti.", "only some"),
        ("it", ["Il guasto durò due ore e mezza."], "Il guasto durò due ore.", "due ore e mezza"),
    ],
)
def test_a_falsehood_made_of_the_notes_own_words_is_refused(code, notes, false, reason):
    assert any(reason in fault.reason for fault in Guard(notes, language(code)).check(false).faults)


def test_a_second_version_does_not_confirm_the_first():
    notes = [
        Note(f"The shop opened in {year}.", voices=(who,), doubt="disputed", value=year, event="e")
        for who, year in (("the gazette", "1905"), ("Peggy", "1907"))
    ]
    guard = Guard(notes, language("en"))
    assert guard.check("Peggy says that the shop opened in 1907.").is_verified
    assert not guard.check("Peggy also says that the shop opened in 1907.").is_verified


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            "The mayor thanked the men who dug the well.",
            "The men who dug the well were thanked by the mayor.",
        ),
        (
            "The abbot granted them the right to fish.",
            "The right to fish was granted to them by the abbot.",
        ),
        (
            "Sam opened a shop. His son closed it.",
            "The shop that Sam opened was closed by his son.",
        ),
        ("The bank lent Ida Crewe £200.", "The bank lent £200 to Ida Crewe."),
        ("Oats grew faster than rye.", "Oats grew more quickly than rye."),
    ],
)
def test_a_sentence_turned_about_is_verified(source, text):
    assert Guard([source], language("en")).check(text).faults == []


def test_one_who_was_given_something_is_not_taken_for_a_witness():
    notes = [
        Note("The railway gave Elsie £150.", voices=("Margaret",)),
        Note("Elsie bought the shop.", voices=("Margaret",)),
        Note("The winter was hard.", voices=("Elsie",)),
    ]
    told = "Margaret says that the railway gave Elsie £150, and she bought the shop."
    assert Guard(notes, language("en")).check(told).faults == []


def test_a_description_pieced_from_two_notes_is_doubted():
    notes = ["Ida Crewe left.", "The tall man stayed.", "A weaver sang."]
    assert not Guard(notes, language("en")).check("Ida Crewe, a tall weaver, left.").is_verified


@pytest.mark.parametrize(
    ("source", "text", "status"),
    [
        ("Ann sold the cart to Tom in 1950.", "Tom bought the cart from Ann in 1950.", "doubtful"),
        ("Ann sold the cart to Tom in 1950.", "Ann bought the cart from Tom in 1950.", "wrong"),
        ("The mill is older than the inn.", "The inn is younger than the mill.", "doubtful"),
    ],
)
def test_an_opposite_said_of_the_other_party_is_no_contradiction(source, text, status):
    assert check(text, source, language("en")).status == status


@pytest.mark.parametrize(
    ("code", "source", "text"),
    [
        ("en", "Abel Frost was told that it sold.", "Frost was told by Abel Frost that it sold."),
        ("en", "Abel Frost was dismissed in 1950.", "Abel Frost was dismissed by Frost in 1950."),
        ("it", "Carlo Neri fu licenziato nel 1950.", "Neri fu licenziato da Carlo Neri nel 1950."),
    ],
)
def test_one_to_whom_something_was_done_is_not_made_its_doer(code, source, text):
    guard = Guard([Note(source, voices=("Abel Frost",))], language(code))
    assert any("was done by" in fault.reason for fault in guard.check(text).faults)


@pytest.mark.parametrize("doer", ["Tom Crewe", "John Crewe"])
def test_a_relative_or_a_namesake_may_be_the_doer(doer):
    guard = Guard([f"John Crewe was succeeded by {doer} in 1950."], language("en"))
    assert guard.check(f"In 1950 John Crewe was succeeded by {doer}.").faults == []


def test_a_doer_does_not_become_the_means_where_two_tellings_are_joined():
    notes = ["The chair stopped the assembly line.", "Ruth Lowe stopped the line."]
    guard = Guard([Note(text, event="halt") for text in notes], language("en"))
    assert not guard.check("Ruth Lowe stopped the assembly line with her chair.").is_verified
    assert guard.check("Ruth Lowe stopped the assembly line.").is_verified
