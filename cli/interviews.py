"""An interview on the command line, for any agent that learns a cartridge."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from ..core.api import CalamoError
from . import shared
from .console import Status, is_interactive, say, tell, typed
from .options import Kind

if TYPE_CHECKING:
    from ..core.api.cartridges import (
        Agent,
        Cartridge,
        Column,
        Inquiry,
        Interview,
        InterviewStep,
        Scheme,
        Shelf,
    )
    from ..core.api.models import Model

Finish = Callable[["Interview"], "Cartridge[Any]"]
OUTLINE = 12  # lines of it that are shown
SYMBOLS = {"convergent": "=", "compatible": "≈", "contradiction": "≠"}
SYMBOLS |= {"confirmed": "=", "enriched": "+", "contradicted": "≠"}  # in a refinement


def agent_of(kind: Kind) -> "Agent":
    """Imported late, so that --help is quick."""
    from ..core.api.cartridges import AGENTS

    return AGENTS[kind]


def shelf_of(kind: Kind, code: str | None = None) -> "Shelf":
    from ..core.api.cartridges import Shelf

    return Shelf(kind, code or "en")


def flag_tensions(agent: "Agent", interview: "Interview", name: str | None) -> None:
    """Let the model look over a whole style, if there is a model and anything new to show it."""
    from ..core.api.models import ModelUnavailable

    if not (review := agent.review(interview)):
        return

    async def work(model: "Model") -> None:
        interview.save()  # the wait may be interrupted
        tell(f"Asking {model.name} about other tensions.")
        try:
            interview.hear(await review.ask(model))
        except ModelUnavailable:
            tell("The model was lost, so only the listed tensions were checked.")
            raise

    shared.consult("style", name, work, otherwise="")


def conduct(
    agent: "Agent",
    inquiry: "Inquiry",
    finish: Finish,
    output: Path | None,
    yes: bool,
    review: Callable[["Interview"], None],
) -> None:
    """The cartridge goes to `output`, or else into the user's library."""
    interview = agent.interview(inquiry)
    while True:
        review(interview)
        if not (step := agent.shown(interview)):
            break
        if yes:
            _assume(interview, step)
            continue
        interview.save()
        if not _ask(interview, step):
            tell(
                "Waiting for you. The same command resumes here; --yes takes every recommendation."
            )
            raise typer.Exit(Status.WAITING)
    for number, part in enumerate(interview.parts(), 1):
        tell(f"Now {part.identity.name}.")
        interview.save()
        path = output and output.with_stem(f"{output.stem}-{number}")
        if not (path and path.exists() and not agent.is_begun(part)):
            conduct(agent, part, finish, path, yes, review)
    if interview.is_confirmed:
        cartridge = finish(interview)
        kept = agent.keep(cartridge, interview.inquiry, output)
        tell(cartridge.summary)
        say(kept)
        use = shared.command_line("run", "--out", "DIR", f"--{cartridge.identity.kind}", kept)
        tell(f"To write with it: {use}")
    interview.discard()


def _assume(interview: "Interview", step: "InterviewStep") -> None:
    from ..core.api.cartridges import InterviewReply

    if step.stage == "summary" and step.recommended != "confirm":
        notes = {note for column in interview.columns for note in list(column.notes.values())[:2]}
        raise CalamoError(" ".join(["Nothing was found to make a rule of.", *sorted(notes)]))
    if step.stage in {"evidence", "table"}:
        tell(*_lines(interview, step))
    elif step.recommended not in {"skip", "enough"}:
        subject = f"{step.prompt} {step.rule.rule}" if step.rule else step.prompt
        subject += f" ({step.rule.constraint})" if step.rule and step.rule.constraint else ""
        tell(f"Assumed: {subject} → {step.label(step.recommended)}", *_example_lines(step))
        tell(*(f"  {trait.caveat}" for trait in [step.trait] if trait and trait.caveat))
    interview.answer(InterviewReply(question=step.id, option=step.recommended, channel="advance"))


def comparison_lines(
    scheme: "Scheme", columns: list["Column"], classes: dict[str, Any]
) -> list[str]:
    return [
        f"{SYMBOLS.get(classes[axis], '*')} {scheme.title(axis)}, {classes[axis]}: "
        + " | ".join(c.traits[axis].name if axis in c.traits else "-" for c in columns)
        for axis in scheme.axes
        if axis in classes
    ]


def _lines(interview: "Interview", step: "InterviewStep") -> list[str]:
    scheme, lines = interview.scheme, []
    if step.stage == "evidence":
        for column in interview.inquiry.columns:
            lines.append(column.name)
            lines += [f"  | {line}" for line in column.outline[:OUTLINE]]
            if len(column.outline) > OUTLINE:
                lines.append("  | …")
            for axis in scheme.axes:
                if trait := column.traits.get(axis):
                    lines.append(
                        f"  {scheme.title(axis)}: {trait.name} ({trait.strength}). {trait.evidence}"
                    )
                    if trait.quote:
                        lines.append(f"      “{trait.quote}”")
                elif axis in column.notes:
                    lines.append(f"  {scheme.title(axis)}: {column.notes[axis]}")
    elif step.stage in {"table", "split"} or (step.stage == "resolve" and not interview.resolved):
        lines.append(" | ".join(column.name for column in interview.columns))
        lines += comparison_lines(
            scheme, interview.columns, interview.agreements | interview.changes
        )
    return lines


def _one_line(text: str) -> str:
    return " ¶ ".join(filter(None, text.splitlines()))


def _example_lines(step: "InterviewStep") -> list[str]:
    lines = [f"  {sample.kind}: {sample.text}" for sample in step.examples]
    return ["The model will follow these examples:", *lines] if lines else []


def _edit_example(interview: "Interview", step: "InterviewStep") -> None:
    samples = {str(sample.kind): sample for sample in step.examples}
    if (kind := typed(f"Which of {', '.join(samples)}? ")) in samples:
        tell("Its notes:", *(f"  {line}" for line in str(samples[kind].plain).splitlines()))
        try:
            telling = typed("Your telling > ") or samples[kind].text
            agent_of("style").edit_example(interview, kind, telling)
        except CalamoError as error:
            tell(str(error))


def _ask(interview: "Interview", step: "InterviewStep") -> bool:
    """False if nobody is there, or they quit."""
    from ..core.api.cartridges import InterviewReply

    numbered = {str(number): option.id for number, option in enumerate(step.options, 1)}
    moved = (
        f"  ↗ {interview.scheme.axes[a].trait(v).name}" for a, (v, _) in interview.moved.items()
    )
    tell(
        *moved,
        "",
        *_lines(interview, step),
        step.prompt,
        *(f"  {_one_line(e)}" for e in step.evidence),
        *_example_lines(step),
    )
    if not is_interactive():
        return False
    tell(*(f"  {n}. {_one_line(step.label(option))}" for n, option in numbered.items()))
    default = next(n for n, option in numbered.items() if option == step.recommended)
    keys = f"A number, {'g to edit an example, ' if step.examples else ''}b to go back, q to quit"
    while (line := typed(f"{keys} [{default}]: ")) not in {None, "q"}:
        if line == "g" and step.examples:
            _edit_example(interview, step)
            return True
        if line == "b":
            interview.back()
            return True
        if (option := numbered.get(line or default, line or "")) not in numbered.values():
            tell(f"Type a number from 1 to {len(numbered)}.")
            continue
        note = typed(f"{step.needs[option]} > ") if option in step.needs else ""
        try:
            interview.answer(
                InterviewReply(question=step.id, option=option, channel="terminal", note=note or "")
            )
            return True
        except CalamoError as error:
            tell(str(error))
    return False
