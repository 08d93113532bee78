"""The guard: does each clause of a text say what its note says, and no more?"""

from ...language import segment
from ...language.lexicon import Language
from .dates import years_in_force
from .mind import Mind
from .prose import sure_fault, unwrapped
from .tracer import MAX_CHARACTERS, TOO_LONG, Guard, Omission, Trace, omissions, trace
from .verdict import Fault, Licence, Note, Verdict, left_out

__all__ = [
    "Fault",
    "Guard",
    "Licence",
    "Mind",
    "Note",
    "Omission",
    "Trace",
    "Verdict",
    "check",
    "left_out",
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
    if max(len(text), len(reference)) > MAX_CHARACTERS:
        return Verdict.of([TOO_LONG])
    spans = segment.sentences(text, language) or [(0, len(text))]
    traces = Guard([reference], language, licence).trace([text[a:b] for a, b in spans])
    [lost] = omissions(traces, [reference]) or [Omission(0)]
    faults = [f.shifted(a) for t, (a, _) in zip(traces, spans, strict=True) for f in t.faults]
    faults += map(Fault, filter(None, [sure_fault(f"{text} ", reference, language, licence)]))
    if complete and lost.words and not any(fault.sure for fault in faults):
        faults.append(left_out(lost.words, lost.is_wording))
    return Verdict.of(faults, lost.words)
