"""Name once, for the whole text, someone whom the sources only describe: "the King"."""

import re

from ...language.lexicon import Language, alternatives
from ...language.quotation import QUOTED
from ..corrections import Corrections, NameActor
from ..materials import Actor
from ..revisable import Revisable
from ..statements.parts import spliced


def _forms(words: str, language: Language) -> dict[str, str]:
    """Each way the words are written, with the preposition it has swallowed: "del re"."""
    joined = {
        language.grammar.tidy(f"{word} {words[0].lower()}{words[1:]}"): f"{word} "
        for word in language.data("editions")["joining"]
    }
    merged = {form: word for form, word in joined.items() if not form.startswith(word)}
    return {form.lower(): word for form, word in (merged | {words: ""}).items()}


def mentions(text: str, words: str, language: Language) -> list[re.Match[str]]:
    """Not "the King of France" nor "the King's Head", who are others."""
    forms = alternatives(_forms(words, language)).replace("\\ ", r"\s+")
    linking = alternatives(language.words("partitive") | {"of"})
    other = rf"(?:['’]s|\s(?:{linking}))?\s[A-ZÀ-Þ](?!\s)|-\w|\s\["
    return list(re.finditer(rf"(?<!\w)(?i:{forms})(?!\w|{other})", text))


def gloss(quotation: str, actor: Actor, language: Language) -> str | None:
    """A quotation's words never change: the name follows the first mention, in brackets."""
    found = [m.end() for words in actor.described for m in mentions(quotation, words, language)]
    if not found:
        return None
    owner = re.match(r"(?:['’]s\b)?", quotation[min(found) :])
    end = min(found) + (owner.end() if owner else 0)
    return f"{quotation[:end]} [{actor.name}{quotation[min(found) : end]}]{quotation[end:]}"


def name_actors(
    passages: list[Revisable], actors: list[Actor], corrections: Corrections, language: Language
) -> None:
    """Changes the passages and the registry in place. The latest name for the same words holds."""
    given: dict[str, NameActor] = {}
    for naming in corrections.of(NameActor):
        if earlier := given.get(naming.words.lower()):
            corrections.applied(earlier)
        given[naming.words.lower()] = naming
    for naming in given.values():
        found = [
            p
            for p in passages
            if p.chunk.phrasing.parts and mentions(p.chunk.statement, naming.words, language)
        ]
        if found:
            corrections.applied(naming)
            actor = _actor(naming, actors)
            for passage in found:
                _name(passage, actor, naming.words, language)


def _actor(naming: NameActor, actors: list[Actor]) -> Actor:
    actor = next((a for a in actors if naming.name in (a.name, *a.variants)), None)
    if actor is None:
        number = max((int(known.id[3:]) for known in actors), default=0) + 1
        name = naming.name
        actor = Actor(id=f"ACT{number:03d}", name=name, type=naming.type, variants=[name])
        actor.short, actor.renamed = name, True
        actors.append(actor)
    actor.described = [*actor.described, naming.words]
    return actor


def _name(passage: Revisable, actor: Actor, words: str, language: Language) -> None:
    chunk = passage.involve(actor.id)
    if chunk.phrasing.treatment != "statement":
        return
    forms = _forms(words, language)

    def edits(text: str) -> list[tuple[int, int, str]]:
        quoted = [match.span() for match in QUOTED.finditer(text)]
        return [
            (
                *match.span(),
                f"{match[0]} [{actor.name}]"
                if any(start < match.start() < end for start, end in quoted)
                else forms.get(" ".join(match[0].lower().split()), "") + actor.name,
            )
            for match in mentions(text, words, language)
        ]

    parts = list(chunk.phrasing.parts)
    for edit in reversed(edits("".join(part.text for part in parts))):
        parts = spliced(parts, *edit)
    passage.revise(parts=parts, statement=_replaced(chunk.statement, edits(chunk.statement)))


def _replaced(text: str, edits: list[tuple[int, int, str]]) -> str:
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]
    return text
