"""A model served by Ollama. Every request is bounded and every reply checked."""

import asyncio
import math
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from ..settings import Settings
from . import api as transport
from . import choice
from .api import Api, Card, too_long
from .directive import neutralise
from .model import (
    EMBED_BATCH,
    BadReply,
    Ending,
    ModelUnavailable,
    OutOfTokens,
    Reply,
    Request,
    RequestFailed,
    TooLong,
    Usage,
    Watch,
)

THINKING_TOKENS = 1024  # extra output for a model whose thinking cannot be switched off
THINKING_TRIAL = Request("", "Reply with the one word: ready", max_tokens=16)
MAX_FAULTS = 3  # server errors in a row before the model is given up
LOOP_REPEATS, LOOP_MIN_CHARS, LOOP_MAX_PERIOD = 4, 120, 400


@dataclass
class _Answer:
    """A reply as it arrives."""

    content: str = ""
    thought: bool = False
    parts: int = 0
    text_parts: int = 0
    steps: list[choice.TokenStep] = field(default_factory=list)
    ending: Ending = "done"

    @property
    def text(self) -> str:
        """Some templates leave the thinking in the content, even without its opening tag."""
        _, closed, after = self.content.rpartition("</think>")
        if closed:
            return after.lstrip()
        return "" if after.lstrip().startswith("<think>") else after

    def add(self, part: Any) -> bool:
        """Take in one part, and say whether it added to the text."""
        content = part.message.content or ""
        self.content += content
        self.parts += bool(content or not part.done)
        self.thought |= bool(part.message.thinking) or "think>" in content
        for entry in part.logprobs or ():
            rivals = {rival.token: rival.logprob for rival in entry.top_logprobs or ()}
            self.steps.append(choice.TokenStep(entry.token, {**rivals, entry.token: entry.logprob}))
        grew = bool(content and self.text)
        self.text_parts += grew
        return grew


class OllamaModel:
    def __init__(self, api: Api, card: Card, name: str, num_ctx: int) -> None:
        self.name, self.digest, self.usage = name, card.digest, Usage()
        self.family = card.details.family or "unknown"
        trained = card.info(f"{card.info('general.architecture')}.context_length")
        # One value for the model's life: a change makes the server load it again.
        self.num_ctx = min(num_ctx, trained) if isinstance(trained, int) else num_ctx
        self._api, self._card, self._faults = api, card, 0
        self._calling, self._timed_to = 0, 0.0
        self._target = f"{card.name}:local"  # the server answers 404 rather than forward this
        self._stops = re.findall(r'^stop\s+"(.+)"\s*$', card.parameters, re.MULTILINE)
        self._think: bool | str = False
        self._thinking_tokens = 0
        self._openings: dict[str, str] = {}  # short first tokens, and the option each went on to
        self._may_think, self._trial = "thinking" in (card.capabilities or ()), asyncio.Lock()

    async def aclose(self) -> None:
        await self._api.aclose()

    async def write(self, request: Request, watch: Watch | None = None) -> Reply:
        answer = await self._ask(request, watch)
        if answer.ending != "stopped" and not answer.text.strip():
            raise BadReply(f"{self.name} gave an empty reply.")
        return Reply(answer.text, answer.ending)

    async def choose(self, request: Request, options: Sequence[str]) -> dict[str, float]:
        keys = {choice.bare(option) for option in options}
        if not options or "" in keys or len(keys) < len(options):
            raise ValueError(f"options must differ in more than case and punctuation: {options}")
        # No grammar holds the model to the options: it would make an answer of a non-answer.
        request = replace(request, max_tokens=1, temperature=0, stop=())
        scored = {"logprobs": True, "top_logprobs": 20}
        answer = await self._ask(request, **scored)  # one token usually settles it
        opening = answer.text
        chosen = choice.named_by_token(opening, options, self._openings.get(opening))
        if chosen is None and answer.ending == "cut" and choice.may_name(answer.text, options):
            # The prompt is now in the server's cache, so asking again costs only the answer.
            longest = max(len(option.encode()) for option in options)
            answer = await self._ask(replace(request, max_tokens=longest + 4), **scored)
            if chosen := choice.named(answer.text, options):
                self._openings[opening] = chosen
        elif answer.ending == "done":
            chosen = choice.named(answer.text, options)
        return choice.odds(chosen, [] if answer.thought else answer.steps, options)

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        vectors: list[list[float]] = []
        for start in range(0, len(texts), EMBED_BATCH):
            batch = [neutralise(text) for text in texts[start : start + EMBED_BATCH]]
            with self._call(), self._api.translated(self.name):
                async with asyncio.timeout(transport.FIRST_PART_SECONDS):
                    reply = await self._api.embed(
                        self._target, batch, truncate=False, options={"num_ctx": self.num_ctx}
                    )
            self.usage += Usage(prompt_tokens=reply.prompt_eval_count or 0)
            vectors += map(list, reply.embeddings)
        if len(vectors) != len(texts) or not all(
            vector and len(vector) == len(vectors[0]) and all(map(math.isfinite, vector))
            for vector in vectors
        ):
            raise BadReply(f"{self.name} did not return one usable vector for each text.")
        return vectors

    async def _ask(self, request: Request, watch: Watch | None = None, **extra: Any) -> _Answer:
        with self._call():
            await self._try_thinking_off()
            while True:
                room = self._thinking_tokens
                answer = await self._chat(request, watch, extra)
                if not (answer.thought and answer.ending == "cut" and not answer.text.strip()):
                    return answer
                if room:
                    raise OutOfTokens(
                        f"{self.name} only thought, and never answered. Try an instruct model."
                    )
                self._thinking_tokens = THINKING_TOKENS  # it thinks although told not to

    async def _try_thinking_off(self) -> None:
        """The server says that a model can think, but not whether it can stop.

        One that cannot would pour its thoughts into the reply, so it is told to think apart.
        """
        async with self._trial:
            if not self._may_think:
                return
            start, before = time.monotonic(), self.usage.loading
            answer = await self._chat(THINKING_TRIAL, None, {})
            self.usage = self.usage.model_copy(
                update={"loading": before + time.monotonic() - start}
            )
            self._may_think = False
            if answer.thought or answer.ending == "cut":
                # Only this architecture takes a level; the server may refuse one for others.
                self._think = "low" if self.family == "gptoss" else True
                self._thinking_tokens = THINKING_TOKENS

    async def _chat(self, request: Request, watch: Watch | None, extra: dict[str, Any]) -> _Answer:
        messages, cap = _messages(request), request.max_tokens + self._thinking_tokens
        size = sum(len(message["content"].encode()) + 8 for message in messages)
        # The MLX runner is never told not to truncate. No token is shorter than a byte.
        if self._card.details.format == "safetensors" and size + cap > self.num_ctx:
            raise too_long(self.name)
        call = self._api.chat(
            self._target,
            messages,
            stream=True,
            think=self._think,  # pyright: ignore[reportArgumentType]
            options=self._options(request, cap),
            **extra,
        )
        answer, final = _Answer(), None
        try:
            async with aclosing(self._api.stream(self.name, call)) as parts:
                async for part in parts:
                    grew, final = answer.add(part), part if part.done else final
                    if grew and _loops(answer.text):
                        raise BadReply(f"{self.name} kept repeating itself.")
                    if grew and watch and watch(answer.text) is False:
                        return replace(answer, ending="stopped")
                    if answer.parts > cap or answer.text_parts > request.max_tokens:
                        return replace(answer, ending="cut")
        finally:
            # Only the final part has the counts; without it the prompt's is an estimate.
            read = (final and final.prompt_eval_count) or (size // 4 if answer.parts else 0)
            written = (final and final.eval_count) or answer.parts
            loading = ((final and final.load_duration) or 0) / 1e9
            self.usage += Usage(prompt_tokens=read, output_tokens=written, loading=loading)
        if final is None:  # how the server ends a run of one token, with no error
            raise BadReply(f"{self.name} broke off its reply.")
        if final.done_reason not in ("stop", "length"):
            raise RequestFailed(f"The reply of {self.name} ended with {final.done_reason!r}.")
        if final.done_reason == "length" and written < cap and read + cap >= self.num_ctx:
            raise too_long(self.name)  # the window ran out, not the allowance
        return replace(answer, ending="done" if final.done_reason == "stop" else "cut")

    def _options(self, request: Request, cap: int) -> dict[str, Any]:
        options: dict[str, Any] = {
            "num_ctx": self.num_ctx,
            "num_predict": cap,
            "temperature": request.temperature,
            "seed": request.seed,
            # Penalties would discourage repeating the sources' own names and numbers.
            "repeat_penalty": 1.0,
            "presence_penalty": 0.0,
            "frequency_penalty": 0.0,
        }
        if request.stop:  # replaces the model's own list
            options["stop"] = [*self._stops, *request.stop]
        return options

    @contextmanager
    def _call(self) -> Iterator[None]:
        """Count a call, and give up on a server that fails every one."""
        if not self._calling:  # calls that overlap share their seconds
            self._timed_to = time.monotonic()
        self._calling += 1
        try:
            yield
            self._faults = 0
        except (BadReply, TooLong):
            self._faults = 0
            raise
        except RequestFailed as error:
            self._faults += 1
            if self._faults >= MAX_FAULTS:
                raise ModelUnavailable(f"{self.name} keeps failing. {error}") from error
            raise
        finally:
            now, self._calling = time.monotonic(), self._calling - 1
            self.usage += Usage(calls=1, seconds=now - self._timed_to)
            self._timed_to = now


async def connect(name: str, settings: Settings) -> OllamaModel:
    """Check the server and the model, sending no text. Close the result with `aclose`."""
    api = Api(settings)
    try:
        return OllamaModel(api, await api.card(name), name, settings.num_ctx)
    except BaseException:
        await api.aclose()
        raise


def _messages(request: Request) -> list[dict[str, str]]:
    turns = [("system", request.system)] if request.system else []
    for prompt, answer in request.examples:
        turns += [("user", prompt), ("assistant", answer)]
    turns.append(("user", request.prompt))
    return [{"role": role, "content": neutralise(text)} for role, text in turns]


def _loops(text: str) -> bool:
    for period in range(1, min(LOOP_MAX_PERIOD, len(text) // LOOP_REPEATS) + 1):
        span = max(period * LOOP_REPEATS, LOOP_MIN_CHARS)
        if len(text) >= span and text[-span:-period] == text[period - span :]:
            return True
    return False
