"""The guard: does a rewrite say what its reference says, no more and no less?"""

from ...language.lexicon import Language
from .comparison import compare
from .dating import years_in_force
from .prose import unwrapped
from .stream import sure_fault
from .tracing import Omission, Trace, omissions, trace
from .verdict import Licence, Verdict

__all__ = [
    "Licence",
    "Omission",
    "Trace",
    "Verdict",
    "check",
    "omissions",
    "sure_fault",
    "trace",
    "unwrapped",
    "years_in_force",
]


def check(
    text: str,
    reference: str,
    language: Language,
    licence: Licence | None = None,
    complete: bool = True,
) -> Verdict:
    """With `complete` off the text may leave things out, but no doubt, denial or condition."""
    return compare(text, [reference], language, licence or Licence(), complete)[0]
