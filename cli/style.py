"""`calamo style`: learn, refine and fuse style cartridges, and sample a long work."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..core.errors import CalamoError
from . import shared
from .console import emit, say
from .learning import Learner, free
from .shared import examples

commands = shared.group("Learn, refine and fuse styles.")
Learner("style").add_to(
    commands,
    learn=["essays.txt -o essays.yaml", '--describe "journalistic, but warm" --name local-paper'],
    refine=["essays.yaml letters.txt -o essays-1.1.yaml"],
    fuse=["plain news -o house.yaml"],
)


@commands.command(epilog=examples("style sample book.epub -o dossier.md"))
def sample(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A long work.")],
    purpose: Annotated[
        Literal["style", "structure"], typer.Option("--for", help="What is to be learnt from it.")
    ] = "style",
    output: shared.Output = None,
    language: shared.LanguageCode = None,
) -> None:
    """Take 30 to 100 pages that stand for a whole work, as Markdown to adjust and learn from."""
    from ..core.files import write_atomic
    from ..core.project.references import read_references

    output = free(output)
    if file.is_dir():
        raise CalamoError(f"{file} is a folder. Give one work.")
    dossier = read_references([file], purpose, language)[1][0]
    if output:
        write_atomic(output, dossier.markdown())
        say(str(output))
    else:
        emit(dossier.markdown())
