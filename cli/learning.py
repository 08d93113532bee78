"""`learn`, `refine` and `fuse`, which the Style and Structure agents have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from ..core.errors import CalamoError
from . import eliciting, shared

if TYPE_CHECKING:
    from ..core.cartridge.schema import Cartridge
    from ..core.elicit.inquiry import Inquiry
    from ..core.elicit.interview import Interview
    from ..core.elicit.scheme import Scheme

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


def free(output: Path | None) -> Path | None:
    from ..core.project.shelf import require_free

    if output:
        require_free(output := output.expanduser())
    return output


@dataclass
class Learner:
    """Its three commands are methods. `announce` says more about a cartridge once it is made."""

    kind: Literal["style", "structure"]
    announce: Callable[[Any], None] = lambda cartridge: None

    def add_to(self, commands: typer.Typer, **examples: list[str]) -> None:
        """`examples` holds those of each command, by its name."""
        for name, lines in examples.items():
            epilog = shared.examples(*(f"{self.kind} {name} {line}" for line in lines))
            commands.command(name, epilog=epilog)(getattr(self, name))

    def learn(
        self,
        files: Annotated[
            list[Path] | None,
            typer.Argument(metavar="[FILE]...", help="Reference texts or dossiers."),
        ] = None,
        describe: Annotated[
            str, typer.Option(metavar="TEXT", help="What you want, in words or by a known name.")
        ] = "",
        name: Name = None,
        output: Output = None,
        language: shared.LanguageCode = None,
        model: shared.ModelName = None,
        no_model: shared.NoModel = False,
        yes: shared.Yes = False,
    ) -> None:
        """Make a cartridge from texts, a description, or an interview alone.

        A long text is sampled. A left interview resumes with the same command, or in the app.
        """
        from ..core.elicit import starting
        from ..core.language import lexicon
        from ..core.project.references import read_references

        shared.require_model(model, no_model)
        output = free(output)
        if files:
            words, dossiers = read_references(files, self.kind, language)
        else:
            words, dossiers = lexicon.language(language or lexicon.detect(describe)), []
        study = self._study(model, no_model, words, dossiers, describe)
        name = name or (output or (files[0] if files else Path(f"My {self.kind}"))).stem
        scheme = self._scheme(words.code)
        inquiry = starting.create(scheme, name, study.columns, study.hypotheses)
        self._conduct(inquiry, output, yes, model, no_model)

    def refine(
        self,
        cartridge: Annotated[
            str, typer.Argument(metavar="CARTRIDGE", help="The baseline: a name or a file.")
        ],
        files: Texts,
        output: Output = None,
        language: shared.LanguageCode = None,
        model: shared.ModelName = None,
        no_model: shared.NoModel = False,
        yes: shared.Yes = False,
    ) -> None:
        """Revise a confirmed cartridge in the light of new texts. Its file is left as it is."""
        from ..core.elicit import starting
        from ..core.project.references import read_references

        shared.require_model(model, no_model)
        output = free(output)
        words, dossiers = read_references(files, self.kind, language)
        baseline, text = self._stored(cartridge, words.code)
        if baseline.identity.language != words.code:
            raise CalamoError(
                f"{cartridge} is for {baseline.identity.language!r}, and the texts are not."
            )
        study = self._study(model, no_model, words, dossiers)
        self._conduct(starting.refine(baseline, study.columns, text), output, yes, model, no_model)

    def fuse(
        self,
        cartridges: Annotated[
            list[str], typer.Argument(metavar="CARTRIDGE...", help="Names or files.")
        ],
        name: Name = None,
        output: Output = None,
        language: shared.LanguageCode = None,
        no_model: shared.NoModel = False,
        yes: shared.Yes = False,
    ) -> None:
        """Make one new cartridge of two or more confirmed ones, as equals. It needs no model."""
        from ..core.elicit import starting

        output = free(output)
        peers = [self._stored(each, language)[0] for each in cartridges]
        name = name or (output.stem if output else " + ".join(p.identity.name for p in peers))
        inquiry = starting.fuse(self._scheme(peers[0].identity.language), name, peers)
        self._conduct(inquiry, output, yes, None, no_model)

    def _study(self, model: str | None, no_model: bool, *given: object) -> Any:
        study = self._module("agent").Study(*given).measure()
        eliciting.consult(study.consult, model, no_model or not (model or study.needs_model))
        return study

    def _module(self, name: str) -> Any:
        """Imported late, so that --help is quick."""
        return import_module(f"..core.{self.kind}.{name}", __package__)

    def _scheme(self, code: str) -> "Scheme":
        from ..core.language.lexicon import language

        return self._module("catalogue").scheme(language(code))

    def _stored(self, name: str, code: str | None) -> "tuple[Cartridge[Any], str]":
        from ..core.cartridge import library
        from ..core.language.lexicon import language
        from ..core.project import shelf

        return shelf.read(self.kind, library.locate(self.kind, name, language(code or "en").code))

    def _conduct(
        self, inquiry: "Inquiry", output: Path | None, yes: bool, model: str | None, no_model: bool
    ) -> None:
        def review(interview: "Interview") -> None:
            if self.kind == "style" and not no_model:
                eliciting.flag_tensions(interview, model)

        def finish(interview: "Interview") -> "Cartridge[Any]":
            self.announce(cartridge := self._module("agent").finish(interview))
            return cartridge

        scheme = self._scheme(inquiry.identity.language)
        eliciting.conduct(scheme, inquiry, finish, output, yes, review)
