"""A note that leans on another is told straight after it, or not at all."""

import random

import pytest
from calamo.core.plan.changes.editor import Editor
from calamo.core.plan.extent.scope import Scope
from calamo.core.plan.needs import Needs
from calamo.core.plan.planner import make_plan
from pipeline import cartridge, chunk, materials, two

LEANING = [
    ("en", "In 1960 Ann Lee moved to Kelby.", "Her sister kept hens there."),
    ("en", "In 1960 the firm dismissed the cook.", "It was a shabby thing to do."),
    ("en", "Ann Lee kept a ledger in 1960.", "Nobody knows where that ledger went."),
    ("en", "The town gave Ann Lee a medal in 1960.", "Said medals were for soldiers."),
    ("en", "In 1960 a cart overturned.", "The cart was full of slates."),
    ("en", "Ann Lee called the midwife in 1960.", "The baby weighed little."),
    ("en", "Two mills stood by the weir in 1960.", "The latter ground oats."),
    ("it", "Nel 1960 il coro stampò un libro.", "Dentro c'è una mappa."),
    ("it", "Nel 1960 arrivarono le tende.", "Erano di tela."),
    ("it", "Nel 1960 il coro affittò un fienile.", "Ha un tetto di pietra."),
    ("it", "Nel 1960 arrivò un fabbro.", "Si cantava nella sua officina."),
    ("it", "Nel 1960 arrivò un fabbro.", "Nel 1970 il Comune gli diede un premio."),
]


@pytest.mark.parametrize(("code", "first", "second"), LEANING)
def test_what_points_back_is_bound(code, first, second):
    found = materials(f"{first} {second}", code)
    assert chunk(found, second).ties.depends_on == chunk(found, first).id


@pytest.mark.parametrize(
    "second",
    [
        "There was a fair in 1970.",
        "Those who stayed built a school in 1970.",
        "But in 1970 it rained.",
    ],
)
def test_what_only_seems_to_point_back_goes_to_its_own_time(second):
    found = materials(f"The mill closed in 1960. {second}")
    assert chunk(found, "1970").ties.depends_on is None


def test_a_pointer_at_the_head_of_a_paragraph_is_bound_to_the_one_before():
    found = two("The town built a pier in 1900.\n\nThat was a failure.", "A mill burned in 1901.")
    assert chunk(found, "failure").ties.depends_on == chunk(found, "pier").id


def test_an_answer_leans_on_its_question_and_not_on_the_last_answer():
    talk = "Q: Who came?\nA: Ann Lee came in 1952.\nQ: And your aunt?\nA: She left in 1953.\n"
    left = chunk(materials({"interview.txt": talk}), "left")
    assert left.ties.depends_on is None and "Ann" not in left.phrasing.note
    assert "And your aunt?" in left.phrasing.note


def _sources(draw):
    """Each tells some of the same events, a few with other figures, and remarks on them."""
    things = {
        "mill": "carts",
        "school": "desks",
        "parish": "bells",
        "dairy": "churns",
        "inn": "beds",
    }
    events = [
        f"In {1900 + 7 * n} the {who} bought {{}} {things[who]}." for n, who in enumerate(things)
    ]
    remarks = ["They came from Leeds.", "That was a mistake.", "In 1950 they were sold.", ""]
    return {
        name: "".join(
            f"{event.format(draw.choice((12, 12, 30)))} {draw.choice(remarks)}"
            + draw.choice((" ", "\n\n"))
            for event in draw.sample(events, 4)
        )
        for name in ("register.txt", "gazette.txt", "diary.txt")
    }


@pytest.mark.parametrize("seed", range(8))
def test_a_bound_note_follows_its_own_in_any_structure_and_at_any_length(seed):
    draw = random.Random(seed)
    found = materials(_sources(draw))
    assert any(c.ties.depends_on for c in found.chunks)

    def words(plan):
        return sum(len(found.chunk[c].statement.split()) for u in plan.units for c in u.chunks)

    for structure in ("chronicle", "annals", "news", "biography", "encyclopaedia", "nonlinear"):
        whole = make_plan(found, cartridge("structure", structure).settings)
        for scope in (None, Scope(words=draw.randint(30, 90)), Scope(about="bells")):
            for unit in Editor(whole, found, scope, words).plan().units:
                for before, name in zip([None, *unit.chunks], unit.chunks, strict=False):
                    assert found.chunk[name].ties.depends_on in (None, before), structure


def test_a_clause_is_not_told_without_the_one_that_balances_it():
    found = materials("Ann Lee was not a patient teacher, but she was honest. A mill fell in 1960.")
    assert chunk(found, "honest").id in Needs(found).of([chunk(found, "patient").id])
