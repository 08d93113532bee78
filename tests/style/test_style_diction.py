"""An author's favourite words are learnt, and reach the gallery and the text."""

import pytest
from calamo.core.compose.diction import reworded
from calamo.core.compose.manner import Manner
from calamo.core.elicit.inquiry import InterviewReply
from calamo.core.language.habits import Habits, count
from calamo.core.language.lexicon import language, listed
from calamo.core.language.prose import Paragraph, ProseSample
from calamo.core.project.agents import AGENTS
from calamo.core.project.references import read_references
from calamo.core.style.voice import FURTHEST
from calamo.core.verify.guard import check
from style_texts import CHATTY, CHRONICLE, MORE_CHRONICLE, write

EN, AGENT = language("en"), AGENTS["style"]
FOND = (
    "The abbot purchased a mule, and purchased a cart, whilst the dyers slept whilst it rained.\n\n"
)


def test_a_favourite_word_is_learnt_and_put_in_the_text(tmp_path):
    words, dossiers = read_references([write(tmp_path, "book", CHRONICLE + FOND)], "style")
    interview = AGENT.interview(AGENT.create("mine", AGENT.study(words, dossiers, "").measure()))
    while step := interview.step:
        interview.answer(
            InterviewReply(question=step.id, option=step.recommended, channel="advance")
        )
    settings = AGENT.finish(interview).settings
    assert settings.diction == {"to": "unto", "while": "whilst", "bought": "purchased"}
    assert "Ida purchased a loom" in Manner(settings, EN, "").worded("Ida bought a loom.")


@pytest.mark.parametrize(
    "text",
    [
        "On 3 May 1950 he carried on the business, according to the clerk.",
        "She left Stow on the Wold for a while.",
        "He had to write “bought on credit” from 5 to 7 times.",
    ],
)
def test_names_dates_quotations_and_set_phrases_keep_their_words(text):
    diction = {"on": "upon", "to": "unto", "while": "whilst", "bought": "purchased"}
    assert reworded(text, diction, EN) == text


@pytest.mark.parametrize(
    ("code", "frame"), [("en", "Tom Reed left {} the fair."), ("it", "Gino partì {} la fiera.")]
)
def test_the_guard_takes_every_favourite_for_its_usual_word(code, frame):
    words = language(code)
    pairs = [(u, o) for u, others in words.data("style")["diction"].items() for o in listed(others)]
    frames = {usual: frame for usual, _ in pairs} | {"asked for": "Tom Reed {} the fair."}
    verdicts = {(u, o): check(frames[u].format(o), frames[u].format(u), words) for u, o in pairs}
    assert {pair: v.reasons for pair, v in verdicts.items() if v.status != "verified"} == {}


def test_project_gutenberg_s_wrapper_is_not_learnt_from(tmp_path):
    text = (
        "This eBook is for anyone.\n\n*** START OF THIS PROJECT GUTENBERG EBOOK X ***\n\n"
        f"{CHRONICLE}*** END OF THIS PROJECT GUTENBERG EBOOK X ***\n\nYou may copy this work.\n"
    )
    _, (dossier,) = read_references([write(tmp_path, "book", text)], "style")
    assert [p.text for p in dossier.sampled()] == CHRONICLE.strip().split("\n\n")


def test_a_text_that_does_not_lean_the_author_s_way_stands_further_off():
    def prose(text):
        return ProseSample.of((Paragraph(p, EN) for p in text.strip().split("\n\n")), EN)

    profile = Habits.learn(prose(CHRONICLE).passages(600), EN)
    own, other = (profile.distance(count(prose(t)), EN) for t in (MORE_CHRONICLE, CHATTY))
    assert profile.likeness > 0.5 and own < FURTHEST < other
    assert Habits.read(profile.stored()) == profile
    leanings = profile.leanings(EN)
    assert leanings["unto"] > leanings["of"]
