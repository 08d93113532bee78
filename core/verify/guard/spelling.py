"""The right word in the wrong form: a name without its capital, or an ending that has slipped."""

from collections.abc import Iterator

from .align import Alignment
from .layout import Layout
from .terms import Term
from .verdict import Fault

STEM = 3  # letters that two forms of one word share, at the least


def compare(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    for ours, theirs in alignment.pairs:
        was, now = theirs.tokens[-1].text, ours.tokens[-1].text
        opens = theirs.tokens[-1].index == 0 and theirs.token.tag != "PROPN"
        if theirs.kind == "name" and now != was and now == was.lower() and not opens:
            yield Fault(f"'{was}' has lost its capital", ours.span)
        elif text.lists["inverts"] and ours.kind == "word" and _slipped(ours, theirs, text, source):
            yield Fault(f"'{theirs.text}' has become '{ours.text}'", ours.span)


def _slipped(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    if ours.form == theirs.form or ours.form[:STEM] != theirs.form[:STEM] or not ours.verb:
        return False
    present = ours.token.has("VerbForm=Fin", "Tense=Pres") and not theirs.token.has("Tense=Pres")
    participle = ours.sentence.language.cue("participle").fullmatch(ours.form)
    no_longer_a_verb = theirs.token.tag == "VERB" and ours.token.tag != "VERB"
    if present or (no_longer_a_verb and not participle):
        return True  # "chiude" for "chiuse"
    agreeing = all(_agrees(term, layout) for term, layout in ((ours, text), (theirs, source)))
    return agreeing and ours.form[:-1] == theirs.form[:-1]  # "è partito" for "è partita"


def _agrees(verb: Term, layout: Layout) -> bool:
    """A participle after "to be" takes its subject's gender and number."""
    before = layout.terms[verb.index - 1]
    return before.kind == "helpers" and before.form not in layout.lists["active_helpers"]
