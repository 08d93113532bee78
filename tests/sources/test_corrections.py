from calamo.core.sources import corrections as fix
from pipeline import chunk, materials, prose, two

TEXT = (
    "Ann Hale sold the mill in 1802. The roof fell. Thomas Reed bought a barn with a loft in 1803."
)
FLOOD = ("In 1802 the flood killed 12 people.", "In 1802 the flood killed 15 people.")


def corrected(make, text=TEXT):
    return materials(text, corrections=[make(materials(TEXT))])


def test_a_corrected_date_reaches_the_prose_and_what_inherits_it():
    found = corrected(lambda m: fix.CorrectChunk(chunk=chunk(m, "mill").id, time="1799"))
    assert chunk(found, "roof").time == "1799"
    assert "1799" in prose(found) and "1802" not in chunk(found, "mill").statement


def test_a_correction_survives_an_edit_elsewhere():
    def doubt(before):
        return fix.CorrectChunk(chunk=chunk(before, "roof").id, epistemic_status="uncertain")

    found = corrected(doubt, "The bridge fell in 1790.\n\n" + TEXT)
    assert chunk(found, "roof").epistemic_status == "uncertain"
    assert "the report" in prose(found).lower()


def test_a_correction_whose_sentence_is_gone_is_reported():
    found = corrected(
        lambda m: fix.SetAside(chunk=chunk(m, "roof").id, reason="x"), "The bridge fell."
    )
    assert len(found.identity.unapplied) == 1


def test_split_join_and_set_aside():
    split = corrected(lambda m: fix.SplitChunk(chunk=chunk(m, "barn").id, before="with a loft"))
    assert chunk(split, "loft").evidence[0].quote == "with a loft in 1803."
    joined = corrected(lambda m: fix.JoinChunk(chunk=chunk(m, "mill").id))
    assert chunk(joined, "mill") is chunk(joined, "roof")
    aside = corrected(lambda m: fix.SetAside(chunk=chunk(m, "roof").id, reason="off the subject"))
    assert [(a.evidence.quote, a.reason) for a in aside.set_aside] == [
        ("The roof fell.", "off the subject")
    ]


def test_actors_can_be_merged_split_and_renamed():
    merged = corrected(lambda _: fix.MergeActors(names=["Ann Hale", "Thomas Reed"]))
    assert len(merged.actors) == 1
    split = corrected(lambda _: fix.SplitActor(variant="Mrs Hale"), TEXT + " Mrs Hale died.")
    assert len(split.actors) == 3
    renamed = corrected(lambda _: fix.RenameActor(actor="Ann Hale", name="Anna Hale"))
    assert "Anna Hale sold" in prose(renamed)


def test_a_settled_conflict_tells_the_chosen_version_alone():
    before = two(*FLOOD)
    decision = fix.SettleConflict(
        conflict=before.conflicts[0].id, chosen=chunk(before, "12").id, reason="seen"
    )
    text = prose(two(*FLOOD, corrections=[decision]))
    assert "12" in text and "15" not in text


def test_a_dismissed_conflict_leaves_both_as_facts():
    decision = fix.DismissConflict(conflict=two(*FLOOD).conflicts[0].id, reason="two floods")
    found = two(*FLOOD, corrections=[decision])
    assert {chunk(found, n).epistemic_status for n in ("12", "15")} == {"factual"}


def test_the_operator_can_add_a_conflict():
    found = corrected(lambda m: fix.AddConflict(chunks=[chunk(m, "mill").id, chunk(m, "barn").id]))
    assert len(found.disputes) == 2
