from dataclasses import replace

import pytest
from calamo.core.compose.revisions import Retry, Rewrite
from calamo.core.text import as_prose
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import manuscript, materials, two, written
from standin import ScriptedModel, scripted

SOURCE = "In 1802 the flood probably destroyed 12 houses at Kelby."
FAITHFUL = "In 1802 twelve houses at Kelby were probably destroyed by the flood."
DOUBTFUL = "In 1802 the flood probably haunted 12 houses at Kelby."
LIFE = (
    "In 1850 Martha Quill bought the mill at Oxcombe. Martha Quill hired 4 carters. "
    "The mill supplied rye for the garrison."
)


async def answered(*answers, source=SOURCE, **options):
    draft, model = manuscript(materials(source)), scripted(*answers)
    return draft, await written(draft, model, **options), model


def told(draft):
    return [(s.text, s.origin) for s in draft.text().sentences]


def failed(draft):
    return {finding.test for finding in draft.report().fidelity if finding.status == "failed"}


async def test_a_faithful_sentence_enters_the_text_with_its_chunks():
    draft, _, model = await answered(FAITHFUL)
    assert told(draft) == [(FAITHFUL, "model")] and len(model.requests) == 1
    assert draft.text().sentences[0].chunks == draft.plan.units[0].chunks
    assert draft.report().compliant


@pytest.mark.parametrize(
    "answer",
    [
        "In 1802 the flood probably destroyed 14 houses at Kelby.",
        "In 1802 the flood destroyed 12 houses at Kelby.",
        "The miller sold the lower meadow, and the parish bought it.",
        "Sure! Here is the passage in the style you asked for.",
        "",
    ],
)
async def test_an_unfaithful_sentence_never_enters(answer):
    draft, [rewrite], _ = await answered(answer)
    assert told(draft) == [(SOURCE, "plain")]
    assert rewrite.status == "wrong" and rewrite.reasons


async def test_only_the_refused_sentence_is_written_again_from_its_own_notes():
    first = LIFE.replace("Martha Quill hired 4 carters", "Nine carters were hired by her")
    draft, _, model = await answered(first, "Martha Quill took on 4 carters.", source=LIFE)
    assert "carters" in model.requests[1].prompt and "rye" not in model.requests[1].prompt
    assert model.requests[0].system == model.requests[1].system
    assert [text for text, origin in told(draft) if origin == "model"] == [
        "In 1850 Martha Quill bought the mill at Oxcombe.",
        "She took on 4 carters.",
        "The mill supplied rye for the garrison.",
    ]


async def test_the_sound_half_of_a_sentence_is_kept_and_only_the_other_is_written_again():
    first = LIFE.replace(". Martha Quill hired 4 carters", ", and nine carters were hired")
    draft, _, model = await answered(first, "Martha Quill took on 4 carters.", source=LIFE)
    assert len(model.requests) == 2 and "Oxcombe" not in model.requests[1].prompt
    assert told(draft)[:2] == [
        ("In 1850 Martha Quill bought the mill at Oxcombe.", "model"),
        ("She took on 4 carters.", "model"),
    ]


@pytest.mark.parametrize(
    ("source", "answer", "kept"),
    [
        (
            "Edith Roe kept the shop.",
            "His wife Edith Roe kept the shop.",
            "Edith Roe kept the shop.",
        ),
        ("The toll was needlessly harsh.", "The toll was unpardonably harsh.", None),
        (
            "The founder had been a cutter.",
            "The founder, Edith Roe, had been a cutter.",
            "The founder had been a cutter.",
        ),
        ("Edith Roe kept an inn.", "Edith Roe kept a famous inn.", None),
        ("Edith Roe kept a thatched inn.", "Edith Roe kept a rustic inn.", None),
    ],
)
async def test_a_cut_neither_breaks_the_grammar_nor_drops_a_detail(source, answer, kept):
    draft, _, _ = await answered(answer, "", source=source)
    assert told(draft)[-1] == ((kept, "model") if kept else (source, "plain"))


@pytest.mark.parametrize(
    "slip",
    [("12 houses", "14 houses"), (" probably", ""), ("Kelby", "Selby"), ("destroyed", "haunted")],
)
async def test_a_slip_is_put_back_as_the_note_has_it_with_no_second_call(slip):
    sound = "The flood probably destroyed 12 houses at Kelby in one night in 1802."
    source = "In 1802, the flood probably destroyed 12 houses at Kelby in one night."
    draft, _, model = await answered(sound.replace(*slip), source=source)
    assert told(draft) == [(sound, "model")] and len(model.requests) == 1


async def test_someone_already_met_loses_the_title_that_a_source_gave_him():
    source = "In 1850 Jonas Pell bought the mill. The weir broke. Mr. Jonas Pell died in 1851."
    draft, _, _ = await answered(source, source=source)
    assert "Mr." not in as_prose(draft.text().sentences)
    assert told(draft)[-1][0].endswith("Pell died in 1851.")


async def test_a_sound_version_is_not_written_again_with_its_rival():
    draft = manuscript(two("In 1843, 7 horses drowned.", "In 1843, 12 horses drowned."))
    sound = "According to the register, 7 horses drowned in 1843."
    model = scripted(f"{sound} Twelve horses were stolen.", "")
    await written(draft, model)
    assert len(model.requests) == 2 and "12" in model.requests[1].prompt
    assert told(draft)[0] == (sound, "model") and "12" in told(draft)[1][0]
    assert not failed(draft)


async def test_the_model_is_not_asked_to_retell_an_i_that_has_no_name():
    draft, _, model = await answered(FAITHFUL, source=f"{SOURCE} I lost my two cows in it.")
    assert ["cows" in request.prompt for request in model.requests] == [False]
    assert "I lost my two cows" in told(draft)[-1][0]


@pytest.mark.parametrize(("second", "link"), [("kept", "and"), ("never kept", "but")])
async def test_a_but_needs_a_reason_in_the_notes(second, link):
    source = f"In 1802 Jonas Pell bought the mill. The vicar {second} bees."
    draft, _, _ = await answered(source.replace(". The", ", but the"), source=source)
    assert told(draft) == [(source.replace(". The", f", {link} the"), "model")]


async def test_a_note_that_the_model_leaves_out_is_told_in_the_plain_wording():
    draft, _, _ = await answered(LIFE.rpartition(" The mill")[0], "", source=LIFE)
    assert told(draft)[-1] == ("The mill supplied rye for the garrison.", "plain")
    assert not failed(draft)


async def test_a_pronoun_that_would_mean_someone_else_does_not_enter():
    source = "In 1850 Jonas Pell bought the mill. Tom Reed hired 4 carters for the mill."
    draft, _, _ = await answered(source.replace("Tom Reed", "He"), "", source=source)
    assert "Reed hired" in as_prose(draft.text().sentences)


@pytest.mark.parametrize(
    "answer",
    [
        SOURCE.replace(".", ", leaving a trail of misery."),
        SOURCE.replace("In 1802", "Sadly, in 1802"),
        SOURCE.replace("the flood", "the dreadful flood"),
        SOURCE.replace("Kelby", "Kelby, a fishing village"),
        SOURCE.replace(".", ", right?"),
        f"{SOURCE} It was a sad day for all.",
    ],
)
async def test_a_flourish_is_cut_with_no_second_call(answer):
    draft, _, model = await answered(answer)
    assert told(draft) == [(SOURCE, "model")] and len(model.requests) == 1


async def test_the_stream_is_stopped_once_all_is_told():
    _, _, model = await answered(f"{SOURCE} " + "It was a sad day for everyone there. " * 3)
    assert model.usage.output_tokens < 15


@pytest.mark.parametrize(
    ("answer", "enters"),
    [
        ("According to the register, 7 horses drowned in 1843, but the gazette gives 12.", True),
        ("According to the gazette, 7 horses drowned in 1843, but the register gives 12.", False),
        ("According to the register, 7 horses drowned in 1843.", False),
        ("In 1843, 7 horses drowned, or 12.", False),
    ],
)
async def test_each_version_keeps_its_own_source(answer, enters):
    draft = manuscript(two("In 1843, 7 horses drowned.", "In 1843, 12 horses drowned."))
    await written(draft, scripted(answer))
    assert (told(draft) == [(answer, "model")]) is enters
    assert len({c for s in draft.text().sentences for c in s.chunks}) == 2 and not failed(draft)


async def test_the_model_sees_names_where_a_witness_said_i_and_we():
    news = "I am told that the barn burned in 1901. We lost our horses!"
    letter = f"Dear Ann,\n\n{news}\n\nLove,\nRuth Penn"
    draft, model = manuscript(materials({"letter.txt": letter})), scripted("We lost our horses.")
    await written(draft, model)
    shown = " ".join(request.prompt for request in model.requests).split()
    assert "Ruth" in shown and {"I", "We", "we", "our"}.isdisjoint(shown)
    assert all(origin == "plain" for _, origin in told(draft))


async def test_the_operators_note_and_the_granularity_reach_the_brief():
    draft, model = manuscript(materials(SOURCE)), scripted(FAITHFUL)
    draft.plan.units[0].granularity = "compressed"
    draft.revisions.retries[draft.plan.units[0].id] = Retry(note="start with\nthe houses")
    await written(draft, model)
    assert model.requests[0].prompt.startswith(
        "Be brief.\nEditor's note on wording: start with the houses\n- "
    )


async def test_a_link_and_code_are_not_given_to_the_model():
    source = "In 2024 the team merged `Senders` into https://example.org/pr/12 without review."
    draft, rewrites, _ = await answered(FAITHFUL, source=source)
    assert not rewrites and "https://example.org/pr/12" in told(draft)[0][0]


async def test_a_doubtful_sentence_is_only_a_suggestion_until_accepted():
    draft, [rewrite], _ = await answered(DOUBTFUL)
    assert told(draft) == [(SOURCE, "plain")] and draft.text().sentences[0].rewrite
    assert [rewrite.text[a:b] for a, b in rewrite.marks] == ["haunted"]
    rewrite.decision = "accepted"
    draft.changed(draft.plan.units[0].id)
    assert told(draft) == [(DOUBTFUL, "model")] and draft.report().compliant


async def test_a_judge_is_shown_the_source_that_a_sentence_credits():
    shown = []

    async def judge(premise, claim):
        shown.append(premise)
        return 0.0

    draft = manuscript(two("In 1843, 7 horses drowned.", "In 1843, 12 horses drowned."))
    await written(draft, scripted("According to the register, 7 horses floundered in 1843."), judge)
    assert shown and all(premise.startswith("the register: In 1843, 7") for premise in shown)


async def test_a_judged_sentence_is_still_held_to_every_other_check():
    draft, _, _ = await answered(FAITHFUL)
    [[sentence]] = [section.sentences for section in draft.text().sections]
    for text, verdict in ((DOUBTFUL, "verified"), (SOURCE[:-1] + " and Oxcombe.", "doubtful")):
        told = [sentence.model_copy(update={"text": text})]
        draft.fidelity.checked(told, sentence.chunks, judged={sentence.rewrite})
        assert told[0].verdict == verdict


async def test_a_judge_can_clear_a_word_but_is_never_asked_about_a_number():
    async def lenient(premise, claim):
        return 1.0

    assert told((await answered(DOUBTFUL, judge=lenient))[0]) == [(DOUBTFUL, "model")]
    wrong = SOURCE.replace("12", "14")
    assert told((await answered(wrong, judge=lenient))[0]) == [(SOURCE, "plain")]


@settings(max_examples=15)
@given(st.randoms(use_true_random=False))
async def test_whatever_the_model_says_every_chunk_is_told_and_nothing_else(random):
    def garble(request):
        words = request.prompt.replace("- ", "").split()
        for _ in range(random.randrange(3)):
            words[random.randrange(len(words))] = random.choice(["not", "99", "Pell", "golden"])
        return " ".join(words)

    draft = manuscript(materials(LIFE))
    await written(draft, ScriptedModel(garble))
    assert not failed(draft)
    assert {"99", "golden", "not"}.isdisjoint(as_prose(draft.text().sentences).split())


def test_a_stored_verdict_is_not_trusted():
    draft = manuscript(materials(SOURCE))
    [brief] = draft.briefs(draft.plan.units[0].id)
    forged = Rewrite(plain=SOURCE, text=SOURCE.replace("12", "90"), model="m", status="verified")
    forged.chunks, forged.brief = brief.chunks, brief.key
    draft.record(brief, [forged])
    assert told(draft) == [(SOURCE, "plain")]


def test_the_plain_wording_is_held_against_the_evidence_too():
    found = materials(SOURCE)
    *parts, last = found.chunks[0].phrasing.parts
    longer = replace(last, text=last.text + " and the church")
    found.chunks[0] = found.chunks[0].revised(parts=[*parts, longer])
    found = type(found).model_validate(found.model_dump())
    draft = manuscript(found)
    assert failed(draft) == {"nothing-doubtful"}
    assert draft.text().sentences[0].verdict == "doubtful"


def test_a_change_to_one_source_sentence_leaves_distant_briefs_as_they_were():
    def keys(last):
        years = (f"In {1700 + 9 * n} the {thing} burned." for n, thing in enumerate(THINGS))
        draft = manuscript(materials("\n\n".join([*years, last])))
        return [brief.key for unit in draft.plan.in_order for brief in draft.briefs(unit.id)]

    before, after = keys("The school opened in 1904."), keys("The chapel opened in 1904.")
    assert before[0] == after[0] and before[-1] != after[-1]


THINGS = ["mill", "barn", "inn", "forge", "bridge", "tower", "granary", "kiln", "pier", "manor"]


@pytest.mark.parametrize(
    "answer",
    [
        "Probably destroyed by the flood in 1802, 12 houses at Kelby.",
        "Did you know that in 1802 the flood probably destroyed 12 houses at Kelby?",
    ],
)
async def test_a_fragment_or_a_word_to_the_reader_never_enters(answer):
    draft, _, _ = await answered(answer)
    assert told(draft) == [(SOURCE, "plain")]


async def test_a_date_that_the_reader_has_just_been_given_is_not_given_again():
    first = "On 3 May 1850 a fire destroyed the granary."
    source = f"{first} On 3 May 1850 Martha Quill rescued 4 horses."
    draft, _, _ = await answered(source, source=source)
    assert told(draft) == [(first, "model"), ("Martha Quill rescued 4 horses.", "model")]


async def test_the_model_is_given_a_diarys_name_in_place_of_its_i():
    diary = materials({"orde.txt": "I did then go towards my house, methinks."}, label="Orde")
    await written(manuscript(diary), model := scripted(""))
    assert "Orde did then go towards Orde's house" in model.requests[0].prompt


async def test_a_dispute_that_is_refused_whole_is_written_a_version_at_a_time():
    def one_side(request):
        label, _, words = request.prompt.rpartition("[")[2].partition("] ")
        return f"According to {label}, {words[0].lower()}{words[1:]}"

    found = two("In 1802 the flood killed 12 people.", "In 1802 the flood killed 15 people.")
    await written(draft := manuscript(found), ScriptedModel(one_side))
    assert [origin for _, origin in told(draft)] == ["model", "model"] and not failed(draft)


async def test_italian_notes_have_no_we_and_take_no_name_for_a_verb():
    memoir = "Baffo se n'è andato presto. Al concorso del 1988 arrivammo terzi."
    found = materials({"ricordi.txt": memoir}, "it", author="Gino Tassoni")
    await written(manuscript(found), model := scripted(""))
    notes = " ".join(request.prompt for request in model.requests)
    assert "arrivarono terzi" in notes and "Tassoni baffo" not in notes


async def test_a_version_that_lacks_only_its_source_is_given_it_with_no_second_call():
    draft = manuscript(two("In 1843, 7 horses drowned.", "In 1843, 12 horses drowned."))
    model = scripted("The register says that 7 horses drowned in 1843. Twelve horses drowned.")
    await written(draft, model)
    assert told(draft)[-1] == ("But twelve horses drowned, according to the gazette.", "model")
    assert len(model.requests) == 1


async def test_two_versions_in_one_sentence_are_each_given_their_source():
    draft = manuscript(two("The barn was built in 1843.", "The barn was built in 1845."))
    await written(draft, model := scripted("The barn was built in 1843, but it was built in 1845."))
    [(text, origin)] = told(draft)
    assert "1843, according to the register, but" in text and "1845, according to the gaz" in text
    assert origin == "model" and len(model.requests) == 1


@pytest.mark.parametrize(
    ("answer", "enters"),
    [
        ("Ann Hale sold the inn in Kelby on 4 May 1924, without regret, for a pension.", True),
        ("Ann Hale sold the inn in Kelby on 4 May 1924, without regret.", False),
    ],
)
async def test_one_sentence_tells_two_tellings_if_it_has_what_each_adds(answer, enters):
    found = two(
        "Ann Hale sold the inn in Kelby on 4 May 1924, without regret.",
        "In 1924 Ann Hale disposed of the old inn for a pension.",
    )
    await written(draft := manuscript(found), model := scripted(answer))
    assert model.requests[0].prompt.count("1924") == 1
    assert (told(draft) == [(answer, "model")]) is enters and not failed(draft)


async def test_each_label_opens_its_line_so_that_it_is_not_read_as_a_citation():
    draft = manuscript(two("In 1843, 7 horses drowned.", "In 1843, 12 horses drowned."))
    await written(draft, model := scripted(""))
    labelled = [line for line in model.requests[0].prompt.splitlines() if "[" in line]
    assert [line.lstrip("- ").split("]")[0] for line in labelled] == [
        "[the register",
        "[the gazette",
    ]


async def test_a_brief_names_a_person_in_full_once():
    _, _, model = await answered("", source=LIFE)
    assert model.requests[0].prompt.count("Martha Quill") == 1
    assert "Quill hired" in model.requests[0].prompt or "Martha hired" in model.requests[0].prompt


async def test_a_possessive_after_its_owners_sentence_becomes_a_pronoun():
    source = "In 1850 Mrs Martha Quill bought the mill. A gale wrecked Martha Quill's barn in 1852."
    draft, _, _ = await answered(source.replace("Mrs ", ""), source=source)
    assert told(draft)[1] == ("A gale wrecked her barn in 1852.", "model")


async def test_sentences_that_the_model_has_reordered_are_put_back():
    first, second, third = LIFE.replace(". ", ".\n").splitlines()
    draft, _, _ = await answered(f"{first} {third} {second}", source=LIFE)
    assert ["carters" in text for text, _ in told(draft)] == [False, True, False]


async def test_a_pronoun_that_points_at_nothing_is_not_given_to_the_model():
    draft, _, model = await answered("", source="He got six months.\n\n" + SOURCE)
    assert not any("six months" in request.prompt for request in model.requests)
    assert "“He got six months" in as_prose(draft.text().sentences)


@pytest.mark.parametrize("sequel", ["", " It cost them the harvest."])
def test_no_version_comes_between_a_note_and_the_one_that_leans_on_it(sequel):
    first = "In 1843 a flood drowned 7 horses. That ruined the carter."
    draft = manuscript(found := two(first, f"In 1843 a flood drowned 12 horses.{sequel}"))
    order = [n for unit in draft.plan.in_order for b in draft.briefs(unit.id) for n in b.chunks]
    bound = [c for c in found.chunks if c.ties.depends_on]
    assert found.conflicts and len(bound) == 1 + bool(sequel)
    assert all(order[order.index(c.id) - 1] == c.ties.depends_on for c in bound)


async def test_an_ending_is_not_cut_if_it_tells_some_of_the_note():
    source = "In 1802 the flood destroyed 12 houses at Kelby, and the old toll bridge was closed."
    answer = source.replace("toll bridge was closed", "toll bridge was closed in despair")
    draft, _, _ = await answered(answer, "", "", source=source)
    assert "toll bridge" in as_prose(draft.text().sentences)
