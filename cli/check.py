"""`calamo check`: hold any text against sources, a style or a structure."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from . import options, shared
from .console import Status, emit, say, tell
from .help import Command, Commands

if TYPE_CHECKING:
    from ..core.api.models import Model
    from ..core.api.projects import Review
    from ..core.api.records import Evidence

commands = Commands()
SHOWN_OMISSIONS = 20


class ManySources(Command):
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


@commands.command(cls=ManySources)
def check(
    text: Annotated[Path, typer.Argument(metavar="TEXT", help="The file to check.")],
    sources: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="Files and folders, a project, or ATON materials."),
    ] = None,
    style: options.Style = None,
    structure: options.Structure = None,
    language: options.Language = None,
    model: options.Model = None,
    no_model: options.NoModel = False,
    complete: Annotated[
        bool, typer.Option("--complete", help="Fail if the text leaves anything out.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Check any text against sources, a style or a structure.

    Only the checks that you name are run.

    $ calamo check essay.docx --sources letters/ register.csv
    $ calamo check essay.md --style plain --structure annals --json
    """
    from ..core.api.models import default_judge
    from ..core.api.projects import Against, Check

    async def judge(chosen: "Model") -> None:
        tell(f"Asking {chosen.name} about the wording, if it passes its exam.")
        await checking.consult(chosen)

    shared.require_model(model, no_model)
    checking = Check(text, Against(sources or [], style, structure, language, complete))
    if own := None if no_model else default_judge():
        shared.wait_for(checking.clear(own))
    if checking.needs_judge and not no_model and (model or not own):
        shared.consult("judge", model, judge, "doubts about wording stand")
    review = checking.review()
    tell(*review.notices)
    if as_json:
        emit(review.model_dump_json(indent=1) + "\n")
    else:
        _show(text, review)
    raise typer.Exit(Status.COMPLIANT if review.compliant else Status.NOT_COMPLIANT)


def _show(path: Path, review: "Review") -> None:
    from ..core.api.projects import note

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
        say(f"left out: {hidden} more, which --complete lists")
    summary = "Compliant." if review.compliant else "Not compliant."
    if total := len(review.sentences):
        summary += f" Verified: {total - len(faulty)} of {total} sentences."
        summary += f" Statements left out: {len(review.left_out)}."
    say(summary)
