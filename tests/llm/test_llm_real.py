"""Against a real server: python scripts/ollama_setup.py -- pytest -m ollama"""

import os
from contextlib import aclosing

import pytest
from calamo.core.llm.client import connect
from calamo.core.llm.entailment import Entailment, download
from calamo.core.llm.model import Request, TooLong
from calamo.core.llm.server import probe
from calamo.core.settings import Settings

NAME = os.environ.get("CALAMO_TEST_MODEL", "")
pytestmark = [pytest.mark.ollama, pytest.mark.skipif(not NAME, reason="CALAMO_TEST_MODEL is unset")]


@pytest.fixture
async def model():
    async with aclosing(await connect(NAME, Settings())) as connected:
        yield connected


async def test_the_probe_tells_installed_from_missing():
    assert (await probe(NAME, Settings())).state == "ready"
    assert (await probe("no-such-model", Settings())).state == "model_missing"


async def test_a_reply_is_cut_at_its_cap_or_stopped_by_its_watcher(model):
    story = Request("You tell stories.", "Tell a long story about a storm.", max_tokens=4)
    assert (await model.write(story)).ending == "cut"
    assert model.usage.output_tokens == 4 and model.usage.prompt_tokens > 10
    assert (await model.write(story, lambda _: False)).ending == "stopped"


@pytest.mark.parametrize("options", [["yes", "no"], ["not sure", "not stated", "yes"]])
async def test_a_choice_has_real_probabilities(model, options):
    question = Request(f"Answer only: {' or '.join(options)}.", "Is the sea wet?")
    odds = await model.choose(question, options)
    assert list(odds) == options and sum(odds.values()) == pytest.approx(1)
    assert max(odds.values()) < 1


@pytest.mark.parametrize("place", ["prompt", "examples"])
async def test_overflow_is_an_error_and_not_a_silent_cut(model, place):
    long = "storm " * 5000
    examples = ((long, "Yes."),) if place == "examples" else ()
    with pytest.raises(TooLong):
        await model.write(Request("", "Hi" if examples else long, examples, max_tokens=1))


async def test_the_published_judge_tells_a_paraphrase_from_its_opposite():
    await download(lambda done, total, status: None)
    follows = Entailment()
    for source, same, other in [
        ("The shed went up in 1902.", "The shed was built in 1902.", "The shed fell down in 1902."),
        ("Il treno partì in ritardo.", "Il treno non partì in orario.", "Il treno partì puntuale."),
    ]:
        assert await follows(source, same) > 0.8 and await follows(source, other) < 0.2
