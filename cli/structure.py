"""`calamo structure`: learn, refine and fuse structure cartridges."""

from typing import TYPE_CHECKING

from . import shared
from .console import tell
from .learning import Learner

if TYPE_CHECKING:
    from ..core.cartridge.schema import StructureCartridge


def _derived(structure: "StructureCartridge") -> None:
    from ..core.structure.rules import derivations, settings_of

    tell("", "What it asks of the sources:")
    for rule, origins in derivations(structure):
        tell(f"  {rule.id} {rule.rule}" + f" ({settings_of(rule)})" * bool(rule.sets))
        tell(*(f"      from {origin.id} {origin.rule}" for origin in origins))


commands = shared.group("Learn, refine and fuse structures.")
Learner("structure", _derived).add_to(
    commands,
    learn=["history.docx -o history.yaml", '--describe "a diary, newest first" --name site-log'],
    refine=["chronicle history.docx -o chronicle-1.1.yaml"],
    fuse=["annals chronicle -o yearbook.yaml"],
)
