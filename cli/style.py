"""`calamo style`: learn, refine and fuse style cartridges, and sample a long work."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..core.errors import CalamoError
from . import eliciting, shared
from .console import emit, say
from .shared import examples

if TYPE_CHECKING:
    from ..core.cartridge.schema import Cartridge

commands = shared.group("Learn, refine and fuse styles.")
Texts = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="Reference texts or dossiers.")
]
Name = Annotated[
    str | None, typer.Option(help="Of the cartridge. Else from -o, or the first text.")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="A new file. Else your library takes it."),
]


def _free(output: Path | None) -> Path | None:
    from ..core.project.shelf import require_free

    if output:
        require_free(output := output.expanduser())
    return output


def _stored(name: str, code: str | None) -> "tuple[Cartridge, str]":
    from ..core.cartridge import library
    from ..core.language.lexicon import language
    from ..core.project import shelf

    return shelf.read("style", library.locate("style", name, language(code or "en").code))


@commands.command(
    epilog=examples(
        "style learn essays.txt -o essays.yaml",
        'style learn --describe "journalistic, but warm" --name local-paper',
    )
)
def learn(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Reference texts or dossiers.")
    ] = None,
    describe: Annotated[
        str, typer.Option(metavar="TEXT", help='The style in words, or "like Calvino".')
    ] = "",
    name: Name = None,
    output: Output = None,
    language: shared.LanguageCode = None,
    model: shared.ModelName = None,
    no_model: shared.NoModel = False,
    yes: shared.Yes = False,
) -> None:
    """Make a style from texts, a description, or an interview alone.

    A long text is sampled. An interview that is left resumes with the same command, or in the app.
    """
    from ..core.elicit import starting
    from ..core.language import lexicon
    from ..core.project.references import read_references
    from ..core.style import agent, catalogue

    shared.require_model(model, no_model)
    output = _free(output)
    if files:
        words, dossiers = read_references(files, "style", language)
    else:
        words, dossiers = lexicon.language(language or lexicon.detect(describe)), []
    study = agent.Study(words, dossiers, describe).measure()
    eliciting.consult(study.consult, model, no_model or not (files or describe))
    name = name or (output or (files[0] if files else Path("My style"))).stem
    scheme = catalogue.scheme(words)
    inquiry = starting.create(scheme, name, study.columns, study.hypotheses)
    eliciting.conduct(scheme, inquiry, agent.finish, output, yes)


@commands.command(epilog=examples("style refine essays.yaml letters.txt -o essays-1.1.yaml"))
def refine(
    cartridge: Annotated[str, typer.Argument(metavar="S", help="The baseline: a name or a file.")],
    files: Texts,
    output: Output = None,
    language: shared.LanguageCode = None,
    model: shared.ModelName = None,
    no_model: shared.NoModel = False,
    yes: shared.Yes = False,
) -> None:
    """Revise a confirmed style in the light of new texts. The baseline's file is left as it is."""
    from ..core.elicit import starting
    from ..core.project.references import read_references
    from ..core.style import agent, catalogue

    shared.require_model(model, no_model)
    output = _free(output)
    words, dossiers = read_references(files, "style", language)
    baseline, text = _stored(cartridge, words.code)
    if baseline.identity.language != words.code:
        raise CalamoError(
            f"{cartridge} is for {baseline.identity.language!r}, and the texts are not."
        )
    study = agent.Study(words, dossiers).measure()
    eliciting.consult(study.consult, model, no_model)
    inquiry = starting.refine(baseline, study.columns, text)
    eliciting.conduct(catalogue.scheme(words), inquiry, agent.finish, output, yes)


@commands.command(epilog=examples("style fuse plain news -o house.yaml"))
def fuse(
    cartridges: Annotated[list[str], typer.Argument(metavar="S...", help="Names or files.")],
    name: Name = None,
    output: Output = None,
    language: shared.LanguageCode = None,
    no_model: Annotated[bool, typer.Option("--no-model", hidden=True)] = False,
    yes: shared.Yes = False,
) -> None:
    """Make one new style of two or more confirmed ones, as equals. It needs no model."""
    from ..core.elicit import starting
    from ..core.language import lexicon
    from ..core.style import agent, catalogue

    output = _free(output)
    peers = [_stored(each, language)[0] for each in cartridges]
    scheme = catalogue.scheme(lexicon.language(peers[0].identity.language))
    name = name or (output.stem if output else " + ".join(peer.identity.name for peer in peers))
    eliciting.conduct(scheme, starting.fuse(scheme, name, peers), agent.finish, output, yes)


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

    output = _free(output)
    if file.is_dir():
        raise CalamoError(f"{file} is a folder. Give one work.")
    dossier = read_references([file], purpose, language)[1][0]
    if output:
        write_atomic(output, dossier.markdown())
        say(str(output))
    else:
        emit(dossier.markdown())
