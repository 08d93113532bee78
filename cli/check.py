"""`calamo check`: hold any text against sources, a style or a structure."""

from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from . import shared
from .console import Status, emit, say, tell
from .shared import examples

if TYPE_CHECKING:
    from ..core.project.checking import Check, Review
    from ..core.sources.document import Evidence

commands = shared.group()
SHOWN_OMISSIONS = 20


class ManySources(TyperCommand):
    """Lets one --sources take several files, as a shell's wildcard gives them."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        listing = False
        for word in args:
            if word.startswith("-"):
                listing = word.partition("=")[0] == "--sources"
            elif listing and spread[-1] != "--sources":
                spread.append("--sources")
            spread.append(word)
        return super().parse_args(ctx, spread)


@commands.command(
    cls=ManySources,
    epilog=examples(
        "check essay.docx --sources letters/ register.csv",
        "check essay.md --style plain --structure annals --json",
    ),
)
def check(
    text: Annotated[Path, typer.Argument(metavar="TEXT", help="The file to check.")],
    sources: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="Files and folders, a project, or ATON materials."),
    ] = None,
    style: shared.Style = None,
    structure: shared.Structure = None,
    language: shared.LanguageCode = None,
    model: shared.ModelName = None,
    no_model: shared.NoModel = False,
    complete: Annotated[
        bool, typer.Option("--complete", help="Fail if the text leaves anything out.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check any text against sources, a style or a structure.

    Only the validations named are run.
    """
    from ..core.project.checking import Against, Check

    shared.require_model(model, no_model)
    checking = Check(text, Against(sources or [], style, structure, language, complete))
    if checking.needs_judge and not no_model:
        shared.wait_for(_consult(checking, model))
    review = checking.review()
    tell(*review.notices)
    if as_json:
        emit(review.model_dump_json(indent=1) + "\n")
    else:
        _show(text, review)
    raise typer.Exit(Status.COMPLIANT if review.compliant else Status.NOT_COMPLIANT)


async def _consult(checking: "Check", name: str | None) -> None:
    from ..core.llm.client import connect
    from ..core.llm.model import ModelUnavailable
    from ..core.settings import load_settings

    settings = load_settings()
    try:
        async with aclosing(await connect(name or settings.model_for("judge"), settings)) as model:
            tell(f"Asking {model.name} about the wording, if it passes its exam.")
            await checking.consult(model)
    except ModelUnavailable as error:
        if name:
            raise
        tell(f"No model, so doubts about wording stand. {error}")


def _show(path: Path, review: "Review") -> None:
    from ..core.project.export.citations import note

    def cited(evidence: "list[Evidence]") -> list[str]:
        return [f"    {note([piece])}" for piece in evidence]

    faulty = [sentence for sentence in review.sentences if sentence.verdict != "verified"]
    for sentence in faulty:
        say(f"{path}:{sentence.line}: {sentence.verdict}: {'; '.join(sentence.reasons)}")
        say(f"    text: {sentence.text}", *cited(sentence.evidence))
    for kind, findings in (("style", review.style), ("structure", review.structure)):
        for finding in (finding for finding in findings if finding.status != "passed"):
            first, *others = sorted(set(finding.places), key=int) or ["1"]
            also = f" Also on lines {', '.join(others)}." if others else ""
            say(
                f"{path}:{first}: {kind} {finding.status}: {finding.description} "
                f"{finding.detail}{also}".rstrip()
            )
    shown = review.left_out if review.complete else review.left_out[:SHOWN_OMISSIONS]
    say(*(f"left out: {note(omitted.evidence)}" for omitted in shown))
    if hidden := len(review.left_out) - len(shown):
        say(f"left out: {hidden} more, which --json lists")
    summary = "Compliant." if review.compliant else "Not compliant."
    if total := len(review.sentences):
        summary += f" Verified: {total - len(faulty)} of {total} sentences."
        summary += f" Statements left out: {len(review.left_out)}."
    say(summary)
