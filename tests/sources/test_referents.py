"""A model's word on who is meant, against the grammar's."""

from calamo.core.language.lexicon import language
from calamo.core.oversight.exams import pick, questions
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from pipeline import analysis, chunk
from standin import ScriptedModel

SALIENT = "Ann Lee opened the mill. Ann Lee paid Mary Cole well. She bought a boat."
TIED = "Ann Lee ran the mill. In the spring Mary Cole wrote to Ann Lee. She bought a boat."


def told(text, answer=None):
    """The last sentence, once the one question about it has that answer."""
    first = analysis({"notes.txt": text})
    [query] = first.read.pronouns
    advice = Advice(who={query.key: answer} if answer else {})
    found = analyse_sources(first.given.documents, first.cartridge, advice=advice).materials()
    return chunk(found, "boat")


def test_one_person_alone_is_not_asked_about():
    assert not analysis({"notes.txt": "Ann Lee opened the mill. She bought a boat."}).read.pronouns


def test_the_question_shows_the_words_and_offers_each_person():
    [query] = analysis({"notes.txt": SALIENT}).read.pronouns
    assert query.texts == (SALIENT, "She bought a", "Ann Lee | Mary Cole | other")


def test_with_no_answer_or_the_same_one_the_salient_person_is_meant():
    assert told(SALIENT).statement == "Ann Lee bought a boat."
    assert told(SALIENT, ("Ann Lee", False)).statement == "Ann Lee bought a boat."


def test_another_answer_leaves_the_pronoun_bound_to_its_context():
    left = told(SALIENT, ("Mary Cole", True))
    assert left.statement == "She bought a boat."
    assert left.ties.depends_on


def test_only_a_sure_answer_puts_a_name_where_nobody_stands_out():
    assert told(TIED, ("Mary Cole", False)).statement == "She bought a boat."
    assert told(TIED, ("Mary Cole", True)).statement == "Mary Cole bought a boat."


async def test_a_model_is_relied_on_only_above_its_mistakes():
    paper = {
        text: (options.split(" | "), right) for text, _, options, right in questions("who", "en")
    }

    def script(request):
        for number, (text, (options, right)) in enumerate(paper.items()):
            if text in request.prompt:
                said, odds = (right, 0.99) if number else ("other", 0.95)
                return {o: odds if o == said else (1 - odds) / len(options) for o in options}
        odds = 0.995 if "sure" in request.prompt else 0.93
        return {"Ann": odds, "other": 1 - odds}

    model, english = ScriptedModel(script), language("en")
    assert await pick(model, "who", ("sure", "She", "Ann | other"), english) == ("Ann", True)
    assert await pick(model, "who", ("likely", "She", "Ann | other"), english) == ("Ann", False)
