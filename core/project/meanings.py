"""Ask the models what each passage is to the structure's fixed sections."""

from collections.abc import Awaitable, Callable

from ..language.meanings import SURE, Scores, by_vectors, by_words, examples, likeliest
from ..llm.model import ModelError
from ..sources.advice import Query, key
from ..sources.agent import Analysis
from ..sources.sections.cues import families, gist
from .models import connected
from .project import Project

MOST_EMBEDDED, MOST_QUESTIONS = 2000, 12
SECOND_OPINION = 0.2  # what the model's answer adds to a score
# The closed question's words for each meaning.
_ANSWERS = {
    "failure": "onset", "harm": "impact", "cause": "fault", "response": "response",
    "normal": "recovery", "background": "other",
}  # fmt: skip
Put = Callable[[list[Query]], Awaitable[dict[str, str]]]


async def find_meanings(
    project: Project, reading: Analysis, embedder: str | None, put: Put
) -> dict[str, dict[str, Scores]]:
    """By the key of a passage's gist, its scores in each family."""
    gists = (gist(passage.chunk, project.language) for passage in reading.passages)
    texts = list(dict.fromkeys(gists))[:MOST_EMBEDDED]
    found: dict[str, dict[str, Scores]] = {}
    for family in families(reading.given.settings, reading.given.language) if texts else ():
        scored = dict(zip(texts, await _scored(project, texts, family, embedder), strict=True))
        if family == "incident":
            await _settle(scored, put)
        for text, scores in scored.items():
            found.setdefault(key(text), {})[family] = {m: round(s, 2) for m, s in scores.items()}
    return found


async def _scored(
    project: Project, texts: list[str], family: str, embedder: str | None
) -> list[Scores]:
    language = project.language
    if embedder:
        try:
            async with connected(project, embedder) as model:
                taught = await model.embed([text for _, text in examples(family, language)])
                return by_vectors(texts, await model.embed(texts), taught, family, language)
        except ModelError as error:
            project.store.notices.append(f"The embedding model is not used. {error}")
    return [by_words(text, family, language) for text in texts]


async def _settle(scored: dict[str, Scores], put: Put) -> None:
    """Put the nearly sure to the model, unless they lean to a meaning that it is not offered."""
    leaning = {text: likeliest(scores) for text, scores in scored.items()}
    unsure = [
        t for t, (best, score) in leaning.items() if score < SURE and best in _ANSWERS.values()
    ]
    unsure = sorted(unsure, key=lambda text: -leaning[text][1])[:MOST_QUESTIONS]
    answers = await put([Query(key(text), (text,)) for text in unsure])
    for text in unsure:
        if answer := answers.get(key(text)):
            meaning = _ANSWERS[answer]  # it is sure only if the examples lean that way too
            scored[text] = scored[text] | {meaning: scored[text][meaning] + SECOND_OPINION}
