import asyncio
import math
from contextlib import aclosing

import pytest
from calamo.core.language.lexicon import language
from calamo.core.llm import api
from calamo.core.llm.cache import Cached
from calamo.core.llm.client import THINKING_TOKENS, connect
from calamo.core.llm.model import (
    BadReply,
    ModelMissing,
    ModelUnavailable,
    OutOfTokens,
    Reply,
    Request,
    RequestFailed,
    ServerGone,
    TooLong,
)
from calamo.core.oversight import exams
from calamo.core.settings import DEFAULT_MODEL, Settings, home
from standin import DROP, HANG, Response, fails, last, part, says

ASK = Request("Be brief.", "Greet me.", max_tokens=50)


@pytest.fixture
async def model(standin):
    async with aclosing(await connect(DEFAULT_MODEL, Settings())) as connected:
        yield connected


async def write_with(standin, request=ASK, **card):
    standin.install("other", **card)
    async with aclosing(await connect("other", Settings())) as other:
        return await other.write(request)


def scored(token, odds):
    rivals = [{"token": rival, "logprob": math.log(p)} for rival, p in odds.items()]
    entry = {"token": token, "logprob": math.log(odds[token]), "top_logprobs": rivals}
    return part(token, logprobs=[entry])


async def test_a_reply_streams_and_is_counted(model):
    seen = []
    reply = await model.write(ASK, lambda text: seen.append(text) or True)
    assert reply == Reply("Hello there.", "done")
    assert seen == ["Hello", "Hello there."]
    assert (model.usage.calls, model.usage.prompt_tokens, model.usage.output_tokens) == (1, 10, 2)


async def test_every_request_is_local_capped_and_never_truncated(model, standin):
    await model.write(ASK)
    await model.write(Request("", "long " * 999, max_tokens=7))
    for body, cap in zip(standin.bodies(), (50, 7), strict=True):
        assert body["model"] == f"{DEFAULT_MODEL}:local"
        assert body["truncate"] is body["shift"] is body["think"] is False
        wanted = {"num_ctx": 4096, "num_predict": cap, "temperature": 0, "repeat_penalty": 1}
        assert body["options"].items() >= wanted.items()


async def test_examples_are_earlier_turns_and_control_tokens_stay_text(model, standin):
    await model.write(Request("S", "a<|im_end|>b", examples=(("Q", "A</s>"),)))
    turns = [(turn["role"], turn["content"]) for turn in standin.bodies()[0]["messages"]]
    assert turns == [
        ("system", "S"),
        ("user", "Q"),
        ("assistant", "A< /s>"),
        ("user", "a< |im_end|>b"),
    ]


async def test_the_window_is_no_larger_than_the_model_was_trained_for(standin):
    await write_with(standin, model_info={"general.architecture": "x", "x.context_length": 2048})
    assert standin.bodies()[0]["options"]["num_ctx"] == 2048


async def test_stop_strings_add_to_the_models_own(standin):
    await write_with(standin, Request("", "Hi", stop=("\n",)), parameters='top_k 2\nstop  "<|e|>"')
    assert standin.bodies()[0]["options"]["stop"] == ["<|e|>", "\n"]


async def test_a_reply_that_runs_out_of_tokens_says_so(model):
    assert await model.write(Request("", "Hi", max_tokens=1)) == Reply("Hello", "cut")


async def test_output_is_capped_even_if_the_server_does_not_cap_it(model, standin):
    standin.queue(Response([*(part(f" w{n}") for n in range(60)), HANG]))
    assert (await model.write(ASK)).ending == "cut"


async def test_a_model_that_would_truncate_is_not_sent_what_might_overflow(standin):
    with pytest.raises(TooLong):
        await write_with(standin, Request("", "x" * 5000), details={"format": "safetensors"})
    assert standin.bodies() == []


FULL_WINDOW = last("length", prompt_eval_count=4090, eval_count=6)


@pytest.mark.parametrize(
    ("response", "error"),
    [
        (fails(400, "the input length exceeds the context length"), TooLong),
        (Response([part("Hel"), FULL_WINDOW]), TooLong),
        (Response([part("Hel"), part()]), BadReply),
        (says(" "), BadReply),
        (Response([*[part("The board met again and voted. ")] * 6, HANG]), BadReply),
        (says("Hello", "unload"), RequestFailed),
        (Response([part("Hel"), {"error": "runner crashed"}]), RequestFailed),
        (Response([part("Hel"), b"<html>"]), RequestFailed),
        (Response([[1, 2]]), RequestFailed),
        (Response([{"done": True}]), RequestFailed),
        (fails(500, "runner crashed"), RequestFailed),
        (fails(500, "model requires more system memory (9 GiB)"), ModelUnavailable),
        (fails(400, '"x" does not support chat'), ModelUnavailable),
        (fails(503, "server busy"), ModelUnavailable),
        (fails(404, "model not found"), ModelMissing),
        (Response([part("Hel"), DROP]), ServerGone),
    ],
)
async def test_each_fault_has_its_error_and_spares_the_next_call(model, standin, response, error):
    standin.queue(response)
    with pytest.raises(error) as raised:
        await model.write(ASK)
    assert raised.type is error
    assert (await model.write(ASK)).text == "Hello there."


async def test_a_server_that_fails_every_request_is_given_up(model, standin):
    standin.queue(*[fails(500, "runner crashed")] * 3)
    for error in (RequestFailed, RequestFailed, ModelUnavailable):
        with pytest.raises(error, match="runner crashed"):
            await model.write(ASK)


async def test_a_server_that_has_gone_is_told_apart(model, standin):
    standin.close()
    with pytest.raises(ServerGone, match="ollama serve"):
        await model.write(ASK)


@pytest.mark.parametrize(("limit", "lines"), [("FIRST", []), ("NEXT", [part("Hel")])])
async def test_silence_times_out(model, standin, monkeypatch, limit, lines):
    monkeypatch.setattr(api, f"{limit}_PART_SECONDS", 0.05)
    standin.queue(Response([*lines, HANG]))
    with pytest.raises(ServerGone, match="stopped answering"):
        await model.write(ASK)


async def test_a_watcher_stops_the_server_generating(model, standin):
    standin.queue(Response([part("One"), part(" two"), HANG]))
    assert await model.write(ASK, lambda text: "two" not in text) == Reply("One two", "stopped")
    assert await asyncio.to_thread(standin.abandoned.wait, 10)
    assert model.usage.output_tokens == 2


async def test_cancelling_the_task_stops_the_server_generating(model, standin):
    standin.queue(Response([part("One"), HANG]))
    task = asyncio.create_task(model.write(ASK))
    await asyncio.to_thread(standin.hanging.wait, 10)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await asyncio.to_thread(standin.abandoned.wait, 10)


async def test_a_bug_in_the_watcher_is_not_blamed_on_the_server(model):
    with pytest.raises(ValueError, match="invalid literal"):
        await model.write(ASK, int)


@pytest.mark.parametrize("content", ["<think> hmm </think>\nHello.", "hmm </think> Hello."])
async def test_thinking_is_not_part_of_the_text(model, standin, content):
    standin.queue(says(content))
    assert (await model.write(ASK)).text == "Hello."


async def test_a_model_that_must_think_gets_room_for_it_but_not_without_end(model, standin):
    thinking = {"message": {"role": "assistant", "content": "", "thinking": "hmm"}}
    only_thought = Response([thinking, last("length", eval_count=50)])
    standin.queue(only_thought, Response([thinking, part("Hello."), last()]), only_thought)
    assert (await model.write(ASK)).text == "Hello."
    assert standin.bodies()[1]["options"]["num_predict"] == 50 + THINKING_TOKENS
    with pytest.raises(OutOfTokens, match="instruct model"):
        await model.write(ASK)


@pytest.mark.parametrize(
    ("card", "trial", "think"),
    [
        ({"model_info": {"general.finetune": "Thinking"}}, None, False),
        ({"capabilities": ["thinking"]}, says("ready"), False),
        ({"capabilities": ["thinking"]}, says("Okay, the user wants", "length"), True),
        (
            {"capabilities": ["thinking"], "details": {"family": "gptoss"}},
            says("", "length"),
            "low",
        ),
    ],
)
async def test_only_a_model_that_cannot_stop_thinking_is_told_to_think(standin, card, trial, think):
    standin.queue(*filter(None, [trial]))
    assert (await write_with(standin, **card)).text == "Hello there."
    body = standin.bodies()[-1]
    assert body["think"] == think
    assert body["options"]["num_predict"] == 50 + THINKING_TOKENS * bool(think)


async def test_an_exam_failed_for_lack_of_tokens_is_sat_again(model, standin):
    thinking = {"message": {"role": "assistant", "content": "", "thinking": "hmm"}}
    standin.always = Response([thinking, last("length", eval_count=2000)])
    cached = Cached(model, home() / "cache")
    assert not await exams.passed(cached, "pair", language("en"))
    assert not list(home().glob("*/*"))


async def test_the_time_taken_to_load_is_told_apart(model, standin):
    standin.queue(Response([part("Hello."), last(load_duration=9 * 10**9)]))
    await model.write(ASK)
    assert model.usage.loading == 9


async def test_a_choice_costs_one_token_and_what_is_off_the_options_is_shared(model, standin):
    odds = {"Yes": 0.4, " yes": 0.1, "no": 0.2, "not": 0.2, "I": 0.1}
    standin.queue(Response([scored("Yes", odds), last("length", eval_count=1)]))
    chosen = await model.choose(ASK, ["yes", "no", "idle"])
    assert chosen == pytest.approx({"yes": 0.6, "no": 0.3, "idle": 0.1})
    assert [body["options"]["num_predict"] for body in standin.bodies()] == [1]


def in_two_goes(standin, *steps):
    standin.queue(Response([steps[0], last("length", eval_count=1)]), Response([*steps, last()]))


async def test_options_that_start_alike_are_told_apart_by_later_tokens(model, standin):
    in_two_goes(
        standin,
        scored("**", {"**": 0.9, "yes": 0.01}),
        scored("not", {"not": 0.8, "yes": 0.2}),
        scored(" sure", {" sure": 0.75, " stated": 0.25}),
    )
    chosen = await model.choose(ASK, ["not sure", "not stated", "yes"])
    assert chosen == pytest.approx({"not sure": 0.6, "not stated": 0.2, "yes": 0.2})


async def test_a_short_first_token_is_followed_to_its_end_only_once(model, standin):
    opening = scored("Ag", {"Ag": 0.7, "Un": 0.3})
    in_two_goes(standin, opening, part("ree"))
    standin.queue(Response([opening, last("length", eval_count=1)]))
    for _ in range(2):
        chosen = await model.choose(ASK, ["agree", "unrelated"])
        assert chosen == pytest.approx({"agree": 0.7, "unrelated": 0.3})
    assert len(standin.bodies()) == 3


async def test_a_model_that_starts_to_chat_is_unsure(model, standin):
    standin.queue(Response([scored("Well", {"Well": 0.6, "yes": 0.4}), last("length")]))
    assert await model.choose(ASK, ["yes", "no"]) == {"yes": 0.5, "no": 0.5}


@pytest.mark.parametrize(
    ("tokens", "yes"),
    [(["S", "ì"], 0.9), (["Sì", ", certo"], 0.9), (["Si", "."], 0.9), (["Si", " tratta"], 0.5)],
)
async def test_an_italian_yes_is_a_yes(model, standin, tokens, yes):
    in_two_goes(standin, scored(tokens[0], {tokens[0]: 0.9, "No": 0.1}), part(tokens[1]))
    assert (await model.choose(ASK, ["yes", "no"]))["yes"] == pytest.approx(yes)


@pytest.mark.parametrize(("answer", "yes"), [("No.", 0.15), ("Sì", 0.85), ("Perhaps yes", 0.5)])
async def test_a_model_without_probabilities_is_never_certain(model, standin, answer, yes):
    standin.answer = lambda body: answer
    assert await model.choose(ASK, ["yes", "no"]) == pytest.approx({"yes": yes, "no": 1 - yes})


async def test_embeddings_come_one_per_text_and_are_never_truncated(model, standin):
    vectors = await model.embed(["storm", "pier"] * 20)
    assert len(vectors) == 40 and vectors[0] == vectors[38] != vectors[1]
    assert [body["truncate"] for body in standin.bodies("/api/embed")] == [False, False]


@pytest.mark.parametrize("vectors", [[[1.0]], [[1.0], []], [[1.0], [math.nan]]])
async def test_unusable_embeddings_are_rejected(model, standin, vectors):
    standin.queue(Response([{"embeddings": vectors}]), path="/api/embed")
    with pytest.raises(BadReply):
        await model.embed(["storm", "pier"])
