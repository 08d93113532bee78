"""`calamo style` and `calamo structure`, which have the same four commands."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import cleandoc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..core.api import CalamoError, expanded, require_free
from . import interviews, options, shared
from .console import emit, say, tell
from .help import Commands
from .interviews import agent_of, shelf_of
from .options import Kind
from .voices import compare, narrator

if TYPE_CHECKING:
    from ..core.api.cartridges import (
        Agent,
        Cartridge,
        Inquiry,
        Interview,
        StructureCartridge,
        Study,
    )

Texts = Annotated[
    list[Path], typer.Argument(metavar="FILE", help="Texts to learn from, or samples of them.")
]
Name = Annotated[
    str | None, typer.Option(help="What to call it. Else after -o, or the first text.")
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="A new file. Else it goes in your library."
    ),
]


def _free(output: Path | None) -> Path | None:
    if output:
        require_free(output := expanded(output))
    return output


@dataclass
class Learner:
    """Its commands are methods. `announce` says more about a cartridge once it is made."""

    kind: Kind
    announce: Callable[[Any], None] = lambda cartridge: None

    def commands(self, **examples: list[str]) -> Commands:
        """`examples` holds those of each command, by its name."""
        commands = Commands(f"Learn, refine and fuse {self.kind}s.")
        for name, lines in examples.items():
            help = cleandoc((method := getattr(self, name)).__doc__).replace("KIND", self.kind)
            shown = "".join(f"\n$ calamo {self.kind} {name} {line}" for line in lines)
            commands.command(name, help=help + shown)(method)
        return commands

    def learn(
        self,
        files: Annotated[
            list[Path] | None,
            typer.Argument(metavar="FILE", help="Texts to learn from, or samples of them."),
        ] = None,
        describe: Annotated[
            str, typer.Option(metavar="TEXT", help="What you want, in words or by a known name.")
        ] = "",
        name: Name = None,
        output: Output = None,
        language: options.Language = None,
        model: options.Model = None,
        no_model: options.NoModel = False,
        yes: options.Yes = False,
    ) -> None:
        """Make a KIND from texts, a description or an interview.

        A long text is sampled. If you leave the interview, the same command resumes it.
        """
        from ..core.api.records import language_of

        shared.require_model(model, no_model)
        output = _free(output)
        if files:
            words, dossiers = self._agent.references(files, language)
        else:
            words = language_of(language) if language else self._agent.language_of(describe)
            dossiers = []
        study = self._study(model, no_model, words, dossiers, describe)
        name = name or (output or (files[0] if files else Path(f"My {self.kind}"))).stem
        self._conduct(self._agent.create(name, study), output, yes, model, no_model)

    def refine(
        self,
        cartridge: Annotated[
            str, typer.Argument(metavar="CARTRIDGE", help="The baseline: a name or a file.")
        ],
        files: Texts,
        output: Output = None,
        language: options.Language = None,
        model: options.Model = None,
        no_model: options.NoModel = False,
        yes: options.Yes = False,
    ) -> None:
        """Revise a KIND in the light of new texts.

        The result is a new version, and the old one is left as it is.
        """

        shared.require_model(model, no_model)
        output = _free(output)
        words, dossiers = self._agent.references(files, language)
        baseline, text = self._stored(cartridge, words.code)
        self._agent.admit_refinement(baseline, words, dossiers)
        study = self._study(model, no_model, words, dossiers)
        self._conduct(self._agent.refine(baseline, text, study), output, yes, model, no_model)

    def fuse(
        self,
        cartridges: Annotated[
            list[str], typer.Argument(metavar="CARTRIDGE", help="Names or files.")
        ],
        name: Name = None,
        output: Output = None,
        language: Annotated[str | None, options.language_option("Else English.")] = None,
        no_model: options.NoModel = False,
        yes: options.Yes = False,
    ) -> None:
        """Make one KIND of two or more, as equals."""

        output = _free(output)
        peers = [self._stored(each, language)[0] for each in cartridges]
        inquiry = self._agent.fuse(peers, name or (output.stem if output else None))
        self._conduct(inquiry, output, yes, None, no_model)

    def sample(
        self,
        file: Annotated[Path, typer.Argument(help="A long work.")],
        output: options.Output = None,
        language: options.Language = None,
    ) -> None:
        """Take pages that stand for a whole book, to adjust and learn from."""

        output = _free(output)
        if file.is_dir():
            raise CalamoError(f"{file} is a folder. Give one work.")
        dossier = self._agent.references([file], language)[1][0]
        if output:
            dossier.save(output)
            say(str(output))
        else:
            emit(dossier.markdown())

    @property
    def _agent(self) -> "Agent":
        return agent_of(self.kind)

    def _study(self, model: str | None, no_model: bool, *given: Any) -> "Study":
        study = self._agent.study(*given).measure()
        if not no_model and (model or study.needs_model):
            shared.consult("style", model, study.consult, "only what can be counted was found")
        return study

    def _stored(self, name: str, code: str | None) -> "tuple[Cartridge[Any], str]":
        shelf = shelf_of(self.kind, code)
        return shelf.read(shelf.locate(name))

    def _conduct(
        self, inquiry: "Inquiry", output: Path | None, yes: bool, model: str | None, no_model: bool
    ) -> None:
        def review(interview: "Interview") -> None:
            if not no_model:
                interviews.flag_tensions(self._agent, interview, model)

        def finish(interview: "Interview") -> "Cartridge[Any]":
            self.announce(cartridge := self._agent.finish(interview))
            return cartridge

        interviews.conduct(self._agent, inquiry, finish, output, yes, review)


def _tell_derived(structure: "StructureCartridge") -> None:
    from ..core.api.cartridges import derivations

    tell("", "What it asks of the sources:")
    for rule, origins in derivations(structure):
        sets = f" ({rule.effect})" if rule.sets else ""
        tell(f"  {rule.id} {rule.rule}{sets}")
        tell(*(f"      from {origin.id} {origin.rule}" for origin in origins))


style = Learner("style").commands(
    learn=["essays.txt -o essays.yaml", "--describe 'journalistic, but warm' --name local-paper"],
    refine=["essays.yaml letters.txt -o essays-1.1.yaml"],
    fuse=["plain news -o house.yaml"],
    sample=["book.epub -o dossier.md"],
)
structure = Learner("structure", _tell_derived).commands(
    learn=["history.docx -o history.yaml", "--describe 'a diary, newest first' --name site-log"],
    refine=["chronicle history.docx -o chronicle-1.1.yaml"],
    fuse=["annals chronicle -o yearbook.yaml"],
    sample=["book.epub -o dossier.md"],
)
style.command("compare")(compare)
style.command("narrator")(narrator)
