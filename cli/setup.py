"""Getting the models: the `setup` command, and the offer that `run` and `demo` make."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..core.api import CalamoError
from .console import Status, is_interactive, tell, typed
from .help import Commands
from .progress import Meter
from .shared import wait_for

if TYPE_CHECKING:
    from ..core.api.models import Download
    from ..core.api.projects import Project

commands = Commands()


@commands.command()
def setup(
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Download without asking.")] = False,
) -> None:
    """Download the models that Calamo needs.

    $ calamo setup
    """
    from ..core.api.models import Ollama

    status = wait_for(Ollama().status())
    if status.state not in ("ready", "model_missing"):
        raise CalamoError(status.advice)
    if status.downloads:
        _list(status.downloads)
        if not (yes or (is_interactive() and _agreed())):
            tell("Nothing was downloaded. To download: calamo setup --yes")
            raise typer.Exit(Status.WAITING)
        _download(status.downloads)
    tell("The models are ready.")


def offer_models(project: "Project") -> None:
    """Ask once for all that is missing, if there is someone to ask. A refusal stops nothing."""
    from ..core.api.models import Models

    if not (is_interactive() and (name := Models(project).name())):
        return
    from ..core.api.models import Ollama

    status = wait_for(Ollama().status(name))
    if status.state == "model_missing":
        _list(status.downloads)
        try:
            if _agreed():
                _download(status.downloads)
        except CalamoError as error:
            tell(str(error))
    elif status.downloads:  # the text can be written, so this is not worth a question on each run
        tell(f"Not installed: {status.downloads[0]}. To get it: calamo setup")


def _list(downloads: "list[Download]") -> None:
    tell("These models are not installed:", *(f"  {download}" for download in downloads))


def _agreed() -> bool:
    while (line := typed("Download now? [Y/n] ")) is not None:
        if line.lower() in ("", "y", "yes", "n", "no"):
            return not line.lower().startswith("n")
    return False


def _download(downloads: "list[Download]") -> None:
    from ..core.api.models import Ollama

    meter, label = Meter(), ""

    def progress(done: int, total: int, status: str) -> None:
        # The server names its files one by one, so only its last word means that all is there.
        meter(label, 1 if status == "success" else min(done / max(total, 1), 0.99))

    try:
        for download in downloads:
            label = download.name
            wait_for(Ollama().pull(download.name, progress))
    finally:
        meter.close()
