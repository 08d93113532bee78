"""Turns of grammar: each may be reworded, and none may be turned into another claim."""

import pytest
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Guard, Note

# Language, notes, a true telling and a false one.
TELLINGS = {
    "one intensifier for another": (
        "en",
        ["The rain very much swelled the brook."],
        "The rain greatly swelled the brook.",
        "The rain suddenly swelled the brook.",
    ),
    "an intensifier under a denial": (
        "en",
        ["The mast was not much damaged."],
        "The mast was not badly damaged.",
        "The mast was not damaged.",
    ),
    "an idiom that denies nothing": (
        "en",
        ["No sooner had the bell rung than the gate opened."],
        "As soon as the bell had rung, the gate opened.",
        "The gate opened before the bell rang.",
    ),
    "a tag": (
        "en",
        ["Ida kept the keys, didn't she?"],
        "Ida kept the keys.",
        "Ida did not keep the keys.",
    ),
    "an age": ("en", ["Ida was 61."], "Ida was 61 years old.", "Ida was old."),
    "near": (
        "en",
        ["The forge stood by the ford.", "The inn stood in Rye."],
        "The forge stood near the ford.",
        "The inn stood near Rye.",
    ),
    "a broader word in the same place": (
        "en",
        ["The mill employed forty hands in 1880."],
        "The mill employed forty workers in 1880.",
        "The mill employed forty children in 1880.",
    ),
    "a light verb that another note has": (
        "en",
        ["The sample was clean.", "The ladder came down."],
        "The sample came back clean.",
        "The sample came down.",
    ),
    "a pronoun that only stresses": (
        "en",
        ["Ida Lamb blamed the carter."],
        "Ida Lamb herself blamed the carter.",
        "Ida Lamb blamed herself.",
    ),
    "a claim about oneself": (
        "en",
        ["The carter claimed to have paid the toll."],
        "The carter claimed that he had paid the toll.",
        "The carter paid the toll.",
    ),
    "an order": (
        "en",
        ["Oil the hinges in spring."],
        "The hinges should be oiled in spring.",
        "The hinges were oiled in spring.",
    ),
    "an Italian order": (
        "it",
        ["Ungere i cardini in primavera."],
        "Bisogna ungere i cardini in primavera.",
        "Unse i cardini in primavera.",
    ),
    "a cleft sentence": (
        "it",
        ["Il fabbro denunciò il mugnaio."],
        "Fu il fabbro a denunciare il mugnaio.",
        "Fu il mugnaio a denunciare il fabbro.",
    ),
    "an object put first": (
        "it",
        ["La barca la spingeva un ragazzo."],
        "Un ragazzo spingeva la barca.",
        "La barca spingeva un ragazzo.",
    ),
    "a word that argues": (
        "en",
        ["The dam was repaired in May.", "The meadow flooded in June."],
        "The dam was repaired in May, and the meadow flooded in June.",
        "Nevertheless, the meadow flooded in June.",
    ),
    "as": (
        "en",
        ["The train left at noon.", "The porter was in the yard."],
        "The train left at noon, and the porter was in the yard.",
        "The train left at noon as the porter was in the yard.",
    ),
    "while": (
        "en",
        ["Ida taught music.", "Joe ran the shop."],
        "Ida taught music, while Joe ran the shop.",
        "Ida taught music while Joe ran the shop.",
    ),
    "there": (
        "en",
        ["Joe Dent went to Leeds.", "Joe Dent married Ida Lamb."],
        "Joe Dent went to Leeds and married Ida Lamb.",
        "Joe Dent went to Leeds and married Ida Lamb there.",
    ),
    "two kinds of getting": (
        "en",
        ["The club bought a boat."],
        "The club acquired a boat.",
        "The club hired a boat.",
    ),
    "to and from, whatever the verb": (
        "it",
        ["Nel 1951 lo zio andò in Francia."],
        "Lo zio si recò in Francia nel 1951.",
        "Nel 1951 lo zio tornò dalla Francia.",
    ),
    "an aim after a light verb": (
        "en",
        ["Joe Dent left the farm.", "Joe Dent studied law."],
        "Joe Dent left the farm and studied law.",
        "Joe Dent left the farm to study law.",
    ),
    "a compound, with or without its hyphen": (
        "en",
        ["The toll-house stood in Mill-lane."],
        "The toll house stood in Mill Lane.",
        "The toll road stood in Mill Lane.",
    ),
    "a particle after an irregular verb": (
        "en",
        ["A fire broke out at a baker's shop."],
        "A fire started at a baker's shop.",
        "A baker started a fire at his shop.",
    ),
    "an order word in an idiom": (
        "en",
        ["The mill shut at once."],
        "The mill shut immediately.",
        "The mill shut slowly.",
    ),
    "nothing but": (
        "en",
        ["Nothing but rain could save the crop."],
        "Only rain could save the crop.",
        "Rain could not save the crop.",
    ),
    "a pronoun joined to its verb": (
        "it",
        ["Ada Neri si trasferì a Lodi nel 1948 e aprì una merceria."],
        "Trasferitasi a Lodi nel 1948, Ada Neri aprì una merceria.",
        "Trasferitasi a Lodi nel 1949, Ada Neri aprì una merceria.",
    ),
    "a doer for a passive": (
        "en",
        ["A boat was sent to the reef with Abel Frost."],
        "A boat was sent with Abel Frost to the reef.",
        "Abel Frost sent a boat to the reef.",
    ),
    "an object that had a preposition": (
        "en",
        ["Joe Dent left for Leeds in 1920."],
        "In 1920 Joe Dent left for Leeds.",
        "In 1920 Joe Dent left Leeds.",
    ),
    "an adjective made a deed": (
        "en",
        ["The club paid for the broken window."],
        "The broken window was paid for by the club.",
        "The club broke the window.",
    ),
    "who was where": (
        "en",
        ["The dog barked, but the key was in the shed."],
        "The dog barked, and the key was in the shed.",
        "The dog barked and was in the shed.",
    ),
    "a noun from under its modifier": (
        "en",
        ["The wedding photograph was lost."],
        "The photograph was lost.",
        "The wedding was lost.",
    ),
    "a noun from under its owner": (
        "en",
        ["The firm paid for the children of three clerks."],
        "The firm paid for the children.",
        "The firm paid for three clerks.",
    ),
    "a verb from under its object": (
        "en",
        ["Ida financed the shop by selling her cattle."],
        "Ida financed the shop.",
        "Ida sold the shop.",
    ),
    "what a first is first of": (
        "en",
        ["Ida Lamb was the first female judge."],
        "The first female judge was Ida Lamb.",
        "Ida Lamb was the first judge.",
    ),
    "one surname for two": (
        "en",
        ["Ida Dent married Joe Dent, a clerk."],
        "Joe Dent, a clerk, married Ida Dent.",
        "Ida Dent, a clerk, married Joe Dent.",
    ),
    "a date in front of a deed that has its own": (
        "en",
        ["Ida bought a farm in 1920 and sold the shop in 1922."],
        "In 1920 Ida bought a farm, and she sold the shop in 1922.",
        "In 1920 Ida bought a farm and sold the shop.",
    ),
    "an adverb that is also a link": (
        "en",
        ["Ida once rowed to Kelby."],
        "Ida had once rowed to Kelby.",
        "Ida often rowed to Kelby.",
    ),
    "unable to": ("en", ["Ida was unable to walk."], "Ida could not walk.", "Ida could walk."),
    "a denied report": (
        "en",
        ["No damage has been reported."],
        "No damage was reported.",
        "There was no damage.",
    ),
    "a date in front of two deeds": (
        "en",
        ["Joe Dent bought a farm in 1920.", "Joe Dent married Ida Lamb."],
        "Joe Dent bought a farm in 1920.",
        "In 1920 Joe Dent bought a farm and married Ida Lamb.",
    ),
}


@pytest.mark.parametrize("turn", TELLINGS)
def test_the_true_telling_is_verified_and_the_false_one_is_not(turn):
    code, notes, true, false = TELLINGS[turn]
    guard = Guard(notes, language(code))
    assert guard.check(true).faults == []
    assert not guard.check(false).is_verified


def test_a_source_named_after_an_and_vouches_only_for_what_follows():
    notes = [
        Note("The mill closed in 1950.", voices=("the gazette",)),
        Note("The miller drank.", voices=("the chat log",), doubt="weak"),
    ]
    guard = Guard(notes, language("en"))
    true = "The mill closed in 1950, and according to the chat log, the miller drank."
    false = "The miller drank, and according to the chat log, the mill closed in 1950."
    assert guard.check(true).faults == []
    assert len(guard.check(false).verdict.reasons) == 2


def test_a_note_told_word_for_word_has_no_new_cause():
    guard = Guard(["La sirena non suonò.", "Non si sapeva perché."], language("it"))
    assert guard.check("La sirena non suonò, e non si sapeva perché.").faults == []


def test_a_witness_may_be_someone_whom_another_tells_of():
    notes = [
        Note("Ruth said that the gate was open.", voices=("Abel",)),
        Note("The dog barked.", voices=("Ruth",)),
    ]
    guard = Guard(notes, language("en"))
    assert guard.check("According to Abel, Ruth said that the gate was open.").is_verified
    assert not guard.check("According to Abel, the dog barked.").is_verified


@pytest.mark.parametrize(
    ("code", "sentence", "is_fit"),
    [
        ("en", "Then we sold the boat.", False),
        ("en", "Bring the lamp indoors.", False),
        ("it", "Gino mi scrisse da Lodi.", False),
        ("it", "Ci sono stato due volte.", False),
        ("it", "Pare che fossimo in dodici.", False),
        ("it", "Ci sono due ponti sul fiume.", True),
        ("it", "Le viti sono cresciute bene.", True),
    ],
)
def test_narration_speaks_as_nobody_and_to_nobody(code, sentence, is_fit):
    assert (Guard([sentence], language(code)).in_narration(sentence) == []) == is_fit
