"""The gallery carries the voice, and nothing else."""

import pytest
from calamo.core.cartridge import library
from calamo.core.compose.manuscript import Manuscript
from calamo.core.elicit.inquiry import InterviewReply
from calamo.core.language.lexicon import language
from calamo.core.language.prose import Paragraph, ProseSample
from calamo.core.project.agents import AGENTS
from calamo.core.style import gallery, openings
from calamo.core.style.agent import pair_by_the_writer
from calamo.core.style.tryout import stock
from calamo.core.text import as_prose
from cli_support import calamo, finished, record
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import cartridge, manuscript, materials, written
from standin import ScriptedModel, scripted
from tripping import examinee, go, install, started

AGENT, KINDS = AGENTS["style"], ["event", "conflict", "doubt", "opinion", "gap"]


def begun(words, code="en"):
    study = AGENT.study(language(code), [], words).measure()
    return AGENT.interview(AGENT.create("mine", study))


def described(words, code="en"):
    interview = begun(words, code)
    while step := interview.step:
        reply = InterviewReply(question=step.id, option=step.recommended, channel="advance")
        interview.answer(reply)
    return AGENT.finish(interview)


def examples(style):
    return {sample.kind: sample.text for sample in style.gallery if sample.kind}


@pytest.mark.parametrize("code", ["en", "it"])
def test_every_bundled_style_has_five_examples_that_pass_the_guard(code):
    for name in library.names("style", code):
        style = cartridge("style", name, code)
        assert list(examples(style)) == KINDS, name
        assert not any(gallery.faults(s, style) for s in style.gallery if s.kind), name


@pytest.mark.parametrize(
    ("words", "code", "habit"),
    [("medieval chronicle", "en", "unto"), ("warm", "en", "ack in"), ("cronaca", "it", "a dì")],
)
def test_a_description_gives_a_gallery_in_its_voice(words, code, habit):
    found = examples(described(words, code))
    assert list(found) == KINDS and habit in " ".join(found.values())


async def test_the_model_is_shown_the_styles_examples_in_place_of_the_plain_ones():
    draft = manuscript(materials("In 1802 a flood broke the mill."), "civic-chronicle")
    await written(draft, model := scripted("In the year of Christ 1802 a flood broke the mill."))
    assert [text for _, text in model.requests[0].examples] == [*examples(draft.style).values()]
    assert draft.text().sentences[0].origin == "model"


async def test_a_styles_formula_passes_and_its_colour_does_not():
    source, style = "In 1802 a flood broke the mill.", "civic-chronicle"
    answer = "And in 1802 it came to pass that a grievous flood broke the said mill."
    await written(draft := manuscript(materials(source), style), scripted(answer))
    [told] = draft.text().sentences
    assert told.origin == "model" and "grievous" not in told.text
    assert "it came to pass that a flood broke the said mill" in told.text


@settings(max_examples=20)
@given(st.sampled_from(["Sadly,", "In Florence,", "However,", "Perhaps,", "I know that", "Later,"]))
def test_only_an_opening_that_says_nothing_is_learnt(opening):
    text = f"{opening} the mill stood. Certainly, the wheel turned. " * 3
    prose = ProseSample.of([Paragraph(text, language("en"))], language("en"))
    assert list(openings.find(prose)) == ["certainly, {clause}"]


def test_a_pair_that_the_writer_can_show_comes_from_it():
    interview, tryout = begun(""), stock(language("en"))
    pairs = {p.id: pair_by_the_writer(interview, p, tryout) for p in interview.scheme.pairs}
    assert "mill bridge" in pairs["storm"].a.text != pairs["storm"].b.text
    assert pairs["committee"] in interview.scheme.pairs  # irony, which it cannot show


NARRATED = {
    "en": ("In 1950 {} opened a shop. In 1951 {} sold a boat.", "In 1950 I opened a shop."),
    "it": (
        "Nel 1950 {} comprò una bottega. Nel 1951 {} vendette una barca.",
        "Nel 1950 comprai una bottega.",
    ),
}


@pytest.mark.parametrize(("code", "words"), [("en", "first person"), ("it", "prima persona")])
async def test_only_the_narrator_says_i(code, words):
    source, answer = NARRATED[code]
    plain = manuscript(materials(source.format("Anna Rossi", "Maria Bruni"), code))
    style = described(words, code)
    for narrator, says_i in (("Anna Rossi", True), ("Maria Bruni", False), ("", False)):
        draft = Manuscript(plain.plan, plain.materials, style, plain.structure, narrator=narrator)
        await written(draft, model := ScriptedModel(lambda request: answer))
        assert (answer in as_prose(draft.text().sentences)) == says_i
        assert not narrator or narrator not in model.requests[0].prompt


def test_the_narrator_must_be_one_of_the_people(tmp_path):
    project = finished(tmp_path)
    done = calamo("style", "narrator", project, "Nobody Known")
    assert done.status == 2 and "Martha Quill" in done.err
    assert "not in the first person" in calamo("style", "narrator", project, "martha quill").err
    assert "narrator: Martha Quill" in (project / "calamo.yaml").read_text()


def test_styles_are_compared_on_the_projects_own_paragraph(tmp_path):
    project = finished(tmp_path)
    done = calamo("style", "compare", "plain", "technical", "--project", project, "--no-model")
    assert done.out.split()[:3] == ["Plain", "│", "Technical"] and "Quill" in done.out


def test_a_style_that_the_text_does_not_meet_is_reported(tmp_path):
    path = tmp_path / "own.yaml"
    calamo("style", "learn", "--describe", "first person", "-o", path, "--yes", "--no-model")
    project = finished(tmp_path)
    done = calamo("run", "--out", project, "--style", path, "--yes")
    assert "unmet style rule" in done.err.splitlines()[-1]
    assert any(finding["status"] == "warning" for finding in record(project)["report"]["style"])


@pytest.mark.parametrize(
    ("odds", "status"), [(0.95, "passed"), (0.05, "warning"), (0.5, "not run")]
)
async def test_a_model_that_has_earned_it_judges_a_tone(tmp_path, monkeypatch, odds, status):
    path = tmp_path / "own.yaml"
    calamo("style", "learn", "--describe", "ironic", "-o", path, "--yes", "--no-model")
    install(monkeypatch, examinee(lambda criterion, passage: odds))
    (project := started(tmp_path, model=True)).use_cartridge("style", str(path))
    outcome, _ = await go(project)
    [judged] = [finding for finding in outcome.result.report.style if finding.question]
    assert judged.status == status and ("scholar" in judged.detail) == (status != "not run")
