"""A change redoes only the steps that it touches, and gives what a fresh start would."""

import pickle
import random
from dataclasses import FrozenInstanceError, replace
from io import BytesIO

import pytest
from calamo.core.ingest import read_document
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.corrections import (
    AddConflict,
    CorrectChunk,
    DismissConflict,
    JoinChunk,
    JoinEvents,
    KeepAside,
    MergeActors,
    NameActor,
    RenameActor,
    SetAside,
    SettleConflict,
    SplitActor,
    SplitChunk,
    SplitEvent,
)
from calamo.core.sources.materials import Source
from calamo.core.sources.revisable import Revisable
from calamo.core.sources.steps import Steps
from pipeline import cartridge, chunk

FILES = {
    "register.txt": "Ann Lee opened the mill in 1802. The miller paid 40 men. "
    "The mill burned in 1810. Ann Lee died in 1830. Thank you for reading!",
    "gazette.txt": "Ann Lee opened the mill in 1804. In 1810 the mill burned. "
    "She rebuilt it in 1811. A school was founded in 1820.",
}
SENTENCES = [
    "The mill burned in 1810.",
    "Tom Reed met Mrs Lee in 1805.",
    "He left two years later.",
    "I hope you are well.",
    "\n\n1812: The weir was mended.",
]
STEPS = ["find_filler", "set_filler_aside", "date_passages", "find_people", "word_notes"]


class Corrected:
    """Sources that may change between analyses. Each analysis reads the files anew."""

    def __init__(self, folder):
        self.folder, self.files, self.authors, self.steps = folder, dict(FILES), {}, Steps()

    def after(self, *corrections, afresh=False, **more):
        documents = []
        for name, text in self.files.items():
            (self.folder / name).write_text(text, "utf-8")
            source = Source(file=name, label=f"the {name[:-4]}", author=self.authors.get(name, ""))
            documents.append((read_document(self.folder / name), source))
        steps, chronicle = None if afresh else self.steps, cartridge("source", "chronicle")
        return analyse_sources(documents, chronicle, corrections, steps=steps, **more)

    def redone(self, *corrections, **more):
        """By name; a source's cutting, by its file."""
        before = dict(self.steps._last)
        self.after(*corrections, **more).materials()
        now = self.steps._last
        return [key[1] or key[0] for key in now if now[key] is not before.get(key)]


@pytest.fixture
def steps(tmp_path):
    return Corrected(tmp_path)


def from_(step):
    return [*STEPS[STEPS.index(step) :], "Comparison"]


def test_a_ruling_or_a_rewording_reads_and_compares_nothing_again(steps):
    found = steps.after().materials()
    [conflict] = found.conflicts
    fixes = (
        SettleConflict(conflict=conflict.id, chosen=conflict.values[0].chunk),
        CorrectChunk(chunk=chunk(found, "school").id, statement="A free school was founded."),
    )
    assert steps.redone(*fixes) == []
    assert steps.after(*fixes).materials().conflicts[0].status == "settled"


@pytest.mark.parametrize(
    ("fix", "first"),
    [
        (lambda name: RenameActor(actor="Ann Lee", name="Anna Lee"), "find_people"),
        (lambda name: CorrectChunk(chunk=name, time="1821"), "date_passages"),
        (lambda name: SetAside(chunk=name, reason="Private."), "set_filler_aside"),
    ],
)
def test_a_correction_redoes_its_step_and_those_after(steps, fix, first):
    assert steps.redone(fix(chunk(steps.after().materials(), "school").id)) == from_(first)


def test_an_answer_about_a_pronoun_redoes_only_the_wording(steps):
    steps.redone()
    assert steps.redone(advice=Advice(who={"k": ("Ann Lee", True)})) == from_("word_notes")


@pytest.mark.parametrize("file", ["gazette.txt", "added.txt"])
def test_only_a_new_or_changed_source_is_cut(steps, file):
    steps.redone()
    steps.files[file] = "The river froze in 1809."
    assert steps.redone() == [file, *from_("find_filler")]


def test_nothing_is_kept_of_a_removed_source(steps):
    steps.redone()
    del steps.files["gazette.txt"]
    assert steps.redone() == from_("find_filler")
    assert b"school" not in pickle.dumps(steps.steps)


def test_what_passes_between_steps_is_frozen(steps):
    class Inspector(pickle.Pickler):
        def persistent_id(self, found):
            assert not isinstance(found, Revisable)

    (found := steps.after()).materials()
    Inspector(BytesIO()).dump(steps.steps)
    passage = found.passages[0]
    for record, name in (
        (passage, "chunk"),
        (passage.naming, "cast"),
        (found.read.claims[0], "firm"),
    ):
        with pytest.raises(FrozenInstanceError):
            setattr(record, name, None)


def test_no_step_changes_what_it_was_given(steps):
    def state(found):
        return [repr(replace(passage, before=None, earlier=None)) for passage in found.passages]

    steps.files["thread.txt"] = "Ann wrote:\nThe weir broke.\n\nTom wrote:\nI mended it."
    before = state(first := steps.after())
    document, _ = first.given.documents[-1]
    assert document == read_document(steps.folder / "thread.txt")
    one, other = (chunk.id for chunk in first.materials().chunks[:2])
    steps.redone(JoinEvents(chunks=[one, other]), CorrectChunk(chunk=one, statement="No."))
    steps.redone(
        RenameActor(actor="Ann Lee", name="Anna Lee"), CorrectChunk(chunk=one, time="1700")
    )
    assert state(first) == before


def any_correction(found, dice):
    told = [c for c in found.chunks if c.evidence]
    one, other = dice.sample(told, 2)
    choices = [
        CorrectChunk(chunk=one.id, statement="The weir broke."),
        CorrectChunk(chunk=one.id, time="1815"),
        SetAside(chunk=one.id, reason="Private."),
        SplitChunk(chunk=one.id, before=one.evidence[0].quote.split()[-1]),
        JoinChunk(chunk=one.id),
        JoinEvents(chunks=[one.id, other.id]),
        SplitEvent(chunk=one.id),
        AddConflict(chunks=[one.id, other.id]),
        NameActor(words="the miller", name="Tom Reed"),
        RenameActor(actor="Ann Lee", name="Anna Lee"),
        MergeActors(names=["Ann Lee", "Tom Reed"]),
        SplitActor(variant="Mrs Lee"),
        *(KeepAside(source=a.evidence.source, quote=a.evidence.quote) for a in found.set_aside),
    ]
    for conflict in found.conflicts:
        choices.append(DismissConflict(conflict=conflict.id))
        choices.append(SettleConflict(conflict=conflict.id, chosen=conflict.values[0].chunk))
    return dice.choice(choices)


def change_a_source(steps, dice):
    files, name = steps.files, dice.choice([*FILES, "letter.txt"])
    match dice.randrange(4):
        case 0 if name not in FILES:
            files.pop(name, None)
        case 1:
            steps.authors[name] = dice.choice(["", "Ann Lee", "Tom Reed"])
        case 2:
            steps.files = dict(reversed(files.items()))
        case _:
            files[name] = f"{dice.choice(SENTENCES)} {files.get(name, '')}"


@pytest.mark.parametrize("seed", range(16))
def test_what_is_kept_gives_what_a_fresh_start_would(steps, seed):
    dice, made, advice = random.Random(seed), [], Advice()
    found = (kept := steps.after()).materials()
    for _ in range(10):
        if (luck := dice.random()) < 0.3:
            change_a_source(steps, dice)
        elif luck < 0.4:
            answers = {q.key: dice.choice(["fact", "opinion", "filler"]) for q in kept.read.doubts}
            advice = Advice(
                filler=answers, who={q.key: ("other", True) for q in kept.read.pronouns}
            )
        else:
            made = made[:-1] if luck < 0.55 else [*made, any_correction(found, dice)]
        if dice.random() < 0.5:  # as from one command to the next
            steps.steps = pickle.loads(pickle.dumps(steps.steps))
        kept = steps.after(*made, advice=advice)
        found = kept.materials()
        fresh = steps.after(*made, advice=advice, afresh=True).materials()
        assert found.model_dump() == kept.materials().model_dump() == fresh.model_dump()
