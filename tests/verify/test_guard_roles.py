"""Sentences made only of their notes' words, in which a tie between them is new."""

import pytest
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Guard, check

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
        "hangs on nothing",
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
