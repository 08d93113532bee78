"""Hear styles before choosing one, and say who narrates."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import options, shared
from .console import columns, tell
from .interviews import shelf_of

if TYPE_CHECKING:
    from ..core.api.models import Model


def compare(
    styles: Annotated[list[str], typer.Argument(metavar="STYLE", help="Names or files.")],
    project: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Take the paragraph from this project.")
    ] = None,
    language: Annotated[str | None, options.language_option("Else English.")] = None,
    model: options.Model = None,
    no_model: options.NoModel = False,
) -> None:
    """Show one paragraph under several styles, side by side.

    $ calamo style compare plain family civic-chronicle --project mill
    """
    from ..core.api.cartridges import StyleCartridge, tryout_for
    from ..core.api.records import language_of

    shared.require_model(model, no_model)
    with shared.opened(project, write=False) if project else nullcontext() as own:
        words = own.language if own else language_of(language or "en")
        tryout, shelf = tryout_for(own, words), shelf_of("style", words.code)
    read = [shelf.read(shelf.locate(name))[0] for name in styles]
    cartridges = [style for style in read if isinstance(style, StyleCartridge)]
    texts = [tryout.plain(style.settings) for style in cartridges]

    async def write(writer: "Model") -> None:
        for at, style in enumerate(cartridges):
            tell(f"Writing in {style.identity.name}.")
            texts[at] = await tryout.written(style, writer)

    if not no_model:
        shared.consult("write", model, write, "these are the plain drafts")
    columns([style.identity.name for style in cartridges], texts)


def narrator(
    folder: options.Folder,
    name: Annotated[str, typer.Argument(help="A person of the sources, or '' for nobody.")],
) -> None:
    """Say who you are, so that a first-person style can write "I".

    $ calamo style narrator mill 'Ruth Alder'
    """
    from ..core.api.projects import Projects

    with shared.opened(folder) as project:
        Projects.set_narrator(project, name)
        if name and not project.style.is_narrated:
            tell("The project's style is not in the first person, so this changes nothing yet.")
    tell(f"Recorded. To go on: {shared.command_line('run', '--out', folder)}")
