"""A style's gallery: its habits put on neutral notes, as worked examples for the model."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from ..cartridge.schema import Sample, StyleCartridge
from ..compose.formulae import Formulae
from ..compose.manner import Manner
from ..compose.prompt import notes_in
from ..errors import CalamoError
from ..language import segment
from ..language.lexicon import Language, language
from ..language.phrasebook import capital
from ..verify.guard import Guard, Licence, left_out, omissions

TRIES = 6  # turns of the formulae, to find a telling that the guard verifies
Line = dict[str, Any]  # a clause, with its date or the frame that it takes


def build(style: StyleCartridge) -> list[Sample]:
    """A kind for which no telling passes the guard is left to the plain example."""
    words, samples = language(style.identity.language), []
    for kind, example in words.data("examples")["examples"].items():
        tellings = (_telling(example, style, f"{kind}{turn}") for turn in range(TRIES))
        made = (sample(kind, text, words) for text in tellings)
        samples += [next((each for each in made if not faults(each, style)), None)]
    return list(filter(None, samples))


def sample(kind: str, text: str, words: Language) -> Sample:
    example = words.data("examples")["examples"][kind]
    fields = {"kind": kind, "plain": "\n".join(example["notes"]), "text": " ".join(text.split())}
    return Sample.model_validate(fields)


def faults(sample: Sample, style: StyleCartridge) -> list[str]:
    """An example that added or dropped anything would teach the model to."""
    words = language(style.identity.language)
    notes = notes_in((sample.plain or "").splitlines(), words)
    licence = Licence(formulae=Formulae(words, style.settings).licensed())
    spans = segment.sentences(sample.text, words)
    traces = Guard(notes, words, licence).trace([sample.text[a:b] for a, b in spans])
    lost = [left_out(o.words or [notes[o.passage].text]) for o in omissions(traces, notes)]
    return [fault.reason for fault in (*(f for trace in traces for f in trace.faults), *lost)]


def edited(kind: str, text: str, style: StyleCartridge) -> Sample:
    """Raises CalamoError if the operator's telling is not true to its notes."""
    own = sample(kind, text, language(style.identity.language))
    if found := faults(own, style):
        raise CalamoError(f"An example may change only the wording of its notes, but {found[0]}.")
    return own


def _telling(example: dict[str, Any], style: StyleCartridge, seed: str) -> str:
    """Each formula comes once in its rotation, where a text spaces them out."""
    words, settings = language(style.identity.language), style.settings
    dense = {name: list(dict.fromkeys(frames)) for name, frames in settings.formulae.items()}
    manner = Manner(settings.model_copy(update={"formulae": dense}), words, seed)
    periodic = style.value_of("S01") == "periodic"
    lines = example.get("subordinate" if periodic else "lines") or example["lines"]
    return manner.worded(" ".join(_sentences(lines, manner)))


def _sentences(lines: list[Line], manner: Manner) -> Iterator[str]:
    formulae, sentence, clauses = manner.formulae, "", count(1)
    for line in lines:
        joins = bool(sentence) and next(clauses) < formulae.style.join_clauses
        clause = _clause(line, manner, opens=not joins)
        if joins:
            link = "contrast" if line.get("against") else "join"
            sentence = formulae.say(link, first=sentence, second=clause)
            continue
        if sentence:
            yield capital(sentence) + "."
        sentence, clauses = clause, count(1)
    yield capital(sentence) + "."


def _clause(line: Line, manner: Manner, opens: bool) -> str:
    say = manner.formulae.say
    clause = line["clause"].format(the=say("the"), to=say("to"))
    if frame := line.get("frame"):
        cited = {"source": line["source"]} if "source" in line else {}
        after_a_link = r"^\{(?:source|clause)\}" if line.get("against") and not opens else ""
        clause = say(frame, only=after_a_link, clause=clause, **cited)
    if date := line.get("when"):
        when = date if isinstance(date, str) else manner.when(*date)
        return manner.dated(when, clause, opens)
    return manner.opened(clause) if opens else clause
