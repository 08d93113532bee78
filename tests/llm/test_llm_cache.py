from dataclasses import replace

import pytest
from calamo.core.llm.cache import Cached
from calamo.core.llm.model import BadReply, Reply, Request, ServerGone, Usage
from standin import ScriptedModel

ASK = Request("Be brief.", "Count.")


@pytest.fixture
def run(tmp_path):
    """Each call is a new run of the program on the same folder."""
    return lambda script=lambda _: "one two three", **model: Cached(
        ScriptedModel(script, **model), tmp_path
    )


async def test_a_hit_costs_nothing_and_streams_as_the_call_did(run):
    first, second, again = [], [], run()
    reply = await run().write(ASK, lambda text: first.append(text) or True)
    assert await again.write(ASK, lambda text: second.append(text) or True) == reply
    assert first == second == ["one", "one two", "one two three"]
    assert again.usage == Usage()


@pytest.mark.parametrize(
    "change",
    [
        {"system": "x"},
        {"prompt": "x"},
        {"examples": (("a", "b"),)},
        {"max_tokens": 9},
        {"temperature": 0.5},
        {"seed": 1},
        {"stop": ("x",)},
    ],
)
async def test_any_change_to_the_request_is_a_miss(run, change):
    model = run()
    await model.write(ASK)
    await model.write(replace(ASK, **change))
    assert model.usage.calls == 2


async def test_answers_belong_to_the_digest_not_the_name(run):
    await run().write(ASK)
    assert (await run(lambda _: "new", name="alias").write(ASK)).text == "one two three"
    assert (await run(lambda _: "new", digest="updated").write(ASK)).text == "new"


async def test_a_stopped_reply_serves_only_a_watcher_that_stops_too(run):
    def strict(text):
        return "two" not in text

    again = run()
    assert await run().write(ASK, strict) == await again.write(ASK, strict)
    assert again.usage.calls == 0
    assert await again.write(ASK) == Reply("one two three")
    assert await again.write(ASK, strict) == Reply("one two", "stopped")
    assert again.usage.calls == 1


@pytest.mark.parametrize(
    "damage", [lambda text: text[:20], lambda text: text.replace('"format":2', '"format":9')]
)
async def test_a_torn_or_newer_entry_is_asked_again(run, tmp_path, damage):
    await run().write(ASK)
    [entry] = tmp_path.iterdir()
    entry.write_text(damage(entry.read_text()))
    assert (await run(lambda _: "new").write(ASK)).text == "new"


async def test_rubbish_is_remembered_but_an_outage_is_not(run):
    def fails(error):
        def script(_):
            raise error("failed")

        return run(script)

    for model, error in ((fails(ServerGone), ServerGone), (fails(BadReply), BadReply)):
        with pytest.raises(error):
            await model.write(ASK)
    with pytest.raises(BadReply):
        await run().write(ASK)


async def test_choices_are_kept_by_their_options(run):
    await run(lambda _: "yes").choose(ASK, ["yes", "no"])
    again = run(lambda _: "no")
    assert await again.choose(ASK, ["yes", "no"]) == {"yes": 1, "no": 0}
    assert (await again.choose(ASK, ["yes", "no", "maybe"]))["no"] == 1


async def test_embeddings_are_kept_text_by_text(run):
    storm, pier = await run().embed(["storm", "pier"])
    again = run()
    assert await again.embed(["pier", "storm", "pier"]) == [pier, storm, pier]
    assert again.usage.calls == 0


async def test_a_torn_vector_is_asked_for_again(run, tmp_path):
    both = await run().embed(["storm", "pier"])
    [file] = tmp_path.rglob("*.txt")
    file.write_bytes(file.read_bytes()[:-5])
    again = run()
    assert await again.embed(["storm"]) == both[:1] and again.usage.calls == 0
    assert await again.embed(["storm", "pier"]) == both and again.usage.calls == 1
