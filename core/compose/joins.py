"""Make one sentence of two lines, where that changes the meaning of neither."""

from ..language.segment import count_words
from ..plan.model import Unit
from .formulae import Formulae
from .line import Line

# A doubt, a denial or a cause in the first clause would seem to cover the second too.
_GOVERNING = ("hedge", "hearsay", "attribution", "negation", "cause", "condition", "unknown")
_SHORT = 9  # words
_SPARE = 12  # words beyond the style's limit, for clauses that belong together


class Joiner:
    def __init__(self, formulae: Formulae) -> None:
        self.say, self.style, self.language = formulae.say, formulae.style, formulae.language

    def joined(self, lines: list[Line], unit: Unit) -> list[Line]:
        joined = lines[:1]
        for line in lines[1:]:
            before = joined[-1]
            if before.bare and line.bare:
                text = self._join(before, line, unit) or self._run_on(before, line)
            else:
                text = self._report_on(before, line)
            if text:
                before.text, before.chunks = text, before.chunks + line.chunks
                before.subject, before.reported = "", "" if before.reported else line.reported
                before.bare &= line.bare
            else:
                joined.append(line)
        return joined

    def _join(self, first: Line, second: Line, unit: Unit) -> str:
        last, chunk = first.chunks[-1], second.chunks[0]
        if chunk.ties.follows != last.id or (
            (last.matter.instructs or chunk.matter.instructs) and not chunk.ties.joiner
        ):
            return ""
        clause = f"{second.date} {second.text}".strip()
        size = count_words(f"{first.date} {first.text} {clause}")
        if chunk.ties.joiner:
            fits = size <= self.style.join_up_to + _SPARE
            return first.text + chunk.ties.joiner + clause if fits else ""
        limit = self.style.join_up_to + (6 if unit.granularity == "compressed" else 0)
        if size > limit or len(first.chunks) >= self.style.join_clauses or last.type != chunk.type:
            return ""
        # A date in front would seem to cover an undated second clause.
        dated_alike = chunk.is_dated or not (first.date or last.dating.time_basis == "stated")
        a, b = last.moment, chunk.moment
        dated_alike &= not (a and b) or a.overlaps(b)
        if not dated_alike or self._has(first, *_GOVERNING) or self._is_linked(second):
            return ""
        words = self.language.words("coordinators")
        crowded = any(w in words or w[-1] == "," for w in f"{first.text} {clause}".split())
        if "(" in first.text or (crowded and self.style.join_clauses < 3):
            return ""
        if first.subject == second.subject != "" and not (second.date or crowded):
            return self.say("join_verbs", first=first.text, second=second.predicate)
        # Someone's deed and an unrelated fact make no one sentence, nor do two long or
        # standing facts.
        apart = last.actors and set(last.actors).isdisjoint(chunk.actors)
        apart = apart or chunk.type != "event"
        unrelated = (apart or count_words(second.text) > _SHORT) and not second.leans
        if unrelated and not self.style.run_on:
            return ""
        only = r"^[^;]*$" if ";" in first.text else ""  # one semicolon is enough
        return self.say("join", only=only, first=first.text, second=clause)

    def _run_on(self, first: Line, second: Line) -> str:
        """A semicolon in place of a stop leaves each clause its own date, doubt and denial."""
        chunks = first.chunks + second.chunks
        closed = ";" in first.text + second.text or first.text[-1] in ".:!?"
        if not self.style.run_on or closed or any(chunk.matter.instructs for chunk in chunks):
            return ""
        size = count_words(f"{first.date} {first.text} {second.dated}")
        if size > self.style.join_up_to or len(chunks) > self.style.join_clauses:
            return ""
        if self._has(first, "attribution"):
            return ""
        only = r"; \{second" if self._is_linked(second) else ";"
        return self.say("run_on", only=only, first=first.text, second=second.dated)

    def _report_on(self, first: Line, second: Line) -> str:
        """ "She wrote that the disk was full and that the job had failed."."""
        a, b = first.chunks[-1], second.chunks[0]
        size = count_words(f"{first.text} {second.reported}")
        if not second.reported or b.ties.follows != a.id or size > self.style.join_up_to + _SPARE:
            return ""
        that = f" {self.language.data('phrases')['fixed']['that']} "
        if first.reported:  # after a second "that", it would seem to be inside that clause
            open_ended = first.text.endswith(that + first.reported) and that not in first.reported
            joined = self.say("reported_too", first=first.text, second=second.reported)
            return joined if open_ended else ""
        one_subject = first.subject == second.subject != "" and that in second.predicate
        # "Shipped it at 21:30 and wrote that" would date the writing too.
        if not one_subject or a.dating.clock_in_words or self._has(first, *_GOVERNING):
            return ""
        return self.say("join_verbs", first=first.text, second=second.predicate)

    def _has(self, line: Line, *cues: str) -> bool:
        return any(self.language.cue(cue).search(line.text) for cue in cues)

    def _is_linked(self, line: Line) -> bool:
        """It opens with a connective of its own."""
        linkers = self.language.words("coordinators") | self.language.words("pointers")
        return line.text.split()[0].lower().rstrip(",") in linkers
