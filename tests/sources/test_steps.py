"""A correction redoes only the steps that it touches, and gives what a fresh start would."""

import pickle
import random
from dataclasses import replace

import pytest
from calamo.core.sources.agent import Steps, analyse_sources
from calamo.core.sources.corrections import (
    AddConflict,
    CorrectChunk,
    DismissConflict,
    JoinEvents,
    NameActor,
    RenameActor,
    SetAside,
    SettleConflict,
    SplitEvent,
)
from pipeline import analysis, chunk

FILES = {
    "register.txt": "Ann Lee opened the mill in 1802. The miller paid 40 men. "
    "The mill burned in 1810. Ann Lee died in 1830. Thank you for reading!",
    "gazette.txt": "Ann Lee opened the mill in 1804. In 1810 the mill burned. "
    "She rebuilt it in 1811. A school was founded in 1820.",
}


class Corrected:
    def __init__(self):
        first, self.steps = analysis(FILES), Steps()
        self.documents, self.cartridge = first.given.documents, first.cartridge

    def after(self, *corrections, afresh=False):
        steps = None if afresh else self.steps
        return analyse_sources(self.documents, self.cartridge, corrections, steps=steps)


def test_a_ruling_or_a_rewording_reads_and_compares_nothing_again():
    steps = Corrected()
    first = steps.after()
    found, compared = first.materials(), first.comparison
    [conflict] = found.conflicts
    later = steps.after(
        SettleConflict(conflict=conflict.id, chosen=conflict.values[0].chunk),
        CorrectChunk(chunk=chunk(found, "school").id, statement="A free school was founded."),
    )
    assert later.read is first.read
    assert later.comparison is compared
    assert later.materials().conflicts[0].status == "settled"


def test_a_new_date_has_the_sources_read_again():
    steps = Corrected()
    first = steps.after()
    later = steps.after(CorrectChunk(chunk=chunk(first.materials(), "school").id, time="1821"))
    assert later.read is not first.read


def test_no_later_step_changes_what_the_first_made():
    def state(found):
        return [repr(replace(passage, before=None, earlier=None)) for passage in found.passages]

    steps = Corrected()
    before = state(first := steps.after())
    one, other = (chunk.id for chunk in first.materials().chunks[:2])
    later = steps.after(JoinEvents(chunks=[one, other]), CorrectChunk(chunk=one, statement="No."))
    later.materials()
    assert later.read is first.read and state(later) == before


def any_correction(found, dice):
    one, other = (c.id for c in dice.sample([c for c in found.chunks if c.evidence], 2))
    choices = [
        CorrectChunk(chunk=one, statement="The weir broke."),
        CorrectChunk(chunk=one, time="1815"),
        SetAside(chunk=one, reason="Private."),
        JoinEvents(chunks=[one, other]),
        SplitEvent(chunk=one),
        AddConflict(chunks=[one, other]),
        NameActor(words="the miller", name="Tom Reed"),
        RenameActor(actor="Ann Lee", name="Anna Lee"),
    ]
    for conflict in found.conflicts:
        choices.append(DismissConflict(conflict=conflict.id))
        choices.append(SettleConflict(conflict=conflict.id, chosen=conflict.values[0].chunk))
    return dice.choice(choices)


@pytest.mark.parametrize("seed", range(8))
def test_what_is_kept_gives_what_a_fresh_start_would(seed):
    steps, dice, made = Corrected(), random.Random(seed), []
    found = steps.after().materials()
    for _ in range(6):
        made = made[:-1] if dice.random() < 0.25 else [*made, any_correction(found, dice)]
        if dice.random() < 0.5:  # as from one command to the next
            steps.steps = pickle.loads(pickle.dumps(steps.steps))
        kept = steps.after(*made)
        found = kept.materials()
        fresh = steps.after(*made, afresh=True).materials()
        assert found.model_dump() == kept.materials().model_dump() == fresh.model_dump()
