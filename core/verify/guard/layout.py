"""Which clause each phrase is in and its role there, read from word order and prepositions."""

from ...language.lexicon import Language
from .stretches import STOPS, Phrase, Stretch, stretches_of
from .terms import DOUBTS, OPERATORS, THINGS, Term
from .vocabulary import vocabulary


class Layout:
    def __init__(self, terms: list[Term], language: Language) -> None:
        self.terms, self.lists = terms, vocabulary(language).lists
        self.stretches = stretches_of(terms, self.lists)
        self.stretch = {term: s for s in self.stretches for term in s.terms}
        self.phrases = [phrase for s in self.stretches for phrase in s.phrases]
        self.phrase = {term: phrase for phrase in self.phrases for term in phrase.terms}
        self.subjects: dict[Term, Phrase] = {}
        last: Phrase | None = None
        for stretch in self.stretches:
            last = self._cast(stretch, last)
        self._mark_agents()
        self._mark_sources()

    def owners(self, term: Term) -> set[Term]:
        """The verbs a term may belong to."""
        stretch = self.stretch[term]
        return set(stretch.verbs) or self.hosts(stretch)

    def hosts(self, stretch: Stretch) -> set[Term]:
        """The verbs of the clause that a verbless or subordinate stretch hangs from."""
        row = [s for s in self.stretches if s.part == stretch.part]
        at = row.index(stretch)
        start = max((i for i in range(at + 1) if row[i].opening == "and"), default=0)
        end = next((i for i in range(at + 1, len(row)) if row[i].opening == "and"), len(row))
        ahead = any(s.is_main for s in row[at + 1 : end])
        fronted = ahead and not any(s.is_main for s in row[start:at])
        forward = fronted or not any(s.is_main for s in row[:at])
        found: set[Term] = set()
        for other in row[at + 1 :] if forward else reversed(row[:at]):
            found.update(other.verbs)
            if other.is_main:
                break
        return found or {verb for s in row if s is not stretch for verb in s.verbs}

    def beside(self, term: Term, step: int) -> Term | None:
        """The nearest thing or action before (-1) or after (1) a term, in its sentence."""
        at = term.index + step
        while 0 <= at < len(self.terms) and self.terms[at].form not in STOPS:
            if self.terms[at].kind in THINGS:
                return self.terms[at]
            at += step
        return None

    def is_passive(self, verb: Term) -> bool:
        if verb.token.has("VerbForm=Ger") or verb.token.has("Tense=Pres", "VerbForm=Part"):
            return False
        for term in reversed(self.terms[max(0, verb.index - 3) : verb.index]):
            if term.form in self.lists["passive_helpers"]:
                return True
            if term.kind in {"helpers", "mark"} or (
                term.kind in THINGS and term.token.tag != "ADV"
            ):
                break
        agent = any(self._is_by(p) for p in self.stretch[verb].phrases)
        helped = self.terms[verb.index - 1].form in self.lists["active_helpers"]
        return agent and not helped and verb.token.has("VerbForm=Part")

    def _is_by(self, phrase: Phrase) -> bool:
        return phrase.marker is not None and phrase.marker.form in self.lists["agent_markers"]

    def _cast(self, stretch: Stretch, last: Phrase | None) -> Phrase | None:
        """Give out the roles, and return the subject that the next clause may inherit."""
        verbs = [term for term in stretch.terms if term.verb]
        bare = [p for p in stretch.phrases if not p.marker and p.is_nominal]
        if not verbs:
            opens = stretch.opening == "stop" or last is None or stretch.verbs
            opens = opens or self._is_interrupted(stretch)
            if any(term.kind == "attribution" for term in stretch.terms):
                return last
            return bare[0] if bare and opens else last
        for phrase in stretch.phrases:
            at = phrase.terms[0].index
            earlier = [verb for verb in verbs if verb.index < at]
            phrase.verb = verb = earlier[-1] if earlier else verbs[0]
            if phrase in bare:
                phrase.role = "object" if earlier else "subject"
                phrase.role = "patient" if self.is_passive(verb) else phrase.role
        own = next((p for p in reversed(bare) if p.terms[0].index < verbs[0].index), None)
        if not own and any(
            t.form in self.lists["nobody"] and t.index < verbs[0].index for t in stretch.terms
        ):
            return None
        subject = own or last
        place = any(term.form in self.lists["where"] for term in stretch.terms)
        if not own and stretch.opening == "relative" and not place:
            antecedent = self.beside(stretch.terms[0], -1)
            subject = self.phrase.get(antecedent) if antecedent else None
        if subject:
            self.subjects[verbs[0]] = subject
        return last if stretch.opening in {"relative", "link"} and last else subject

    def _is_interrupted(self, stretch: Stretch) -> bool:
        """As in ", and the boiler, the manager says, needs a pump"."""
        following = self.stretches[self.stretches.index(stretch) + 1 :][:2]
        if stretch.opening != "and" or [s.opening for s in following] != ["pause", "pause"]:
            return False
        aside, rest = following
        after_comma = any(t.form == "," for t in self.terms[stretch.terms[0].index - 1 :][:2])
        doubts = not aside.verbs and any(term.kind in DOUBTS for term in aside.terms)
        return after_comma and doubts and bool(rest.verbs)

    def antecedents(self, verb: Term) -> list[Phrase]:
        """In "a portrait of the queen, which…" the relative may reach back past the "of"."""
        stretch, phrase = self.stretch[verb], self.subjects.get(verb)
        personal = any(term.form in self.lists["personal_relatives"] for term in stretch.terms)
        found: list[Phrase] = []
        if stretch.opening == "relative" and not personal:
            while phrase and phrase.marker and phrase.marker.form in self.lists["genitive"]:
                host = self.beside(phrase.terms[0], -1)
                if phrase := self.phrase.get(host) if host else None:
                    found.append(phrase)
        return found

    def _mark_agents(self) -> None:
        for phrase in filter(self._is_by, self.phrases):
            first = phrase.terms[0]
            verbs = sorted(self.owners(first), key=lambda verb: abs(verb.index - first.index))
            if verb := next((v for v in verbs if v.verb and self.is_passive(v)), None):
                phrase.role, phrase.verb = "agent", verb

    def side(self, term: Term) -> str:
        """Whether a noun stands before or after a "be" or "have" that is the only verb."""
        phrase = self.phrase.get(term)
        helper = next((t for t in self.stretch[term].terms if t.kind == "helpers"), None)
        if not (helper and phrase) or phrase.verb or phrase.marker or not phrase.is_nominal:
            return ""
        return "before" if term.index < helper.index else "after"

    def equates(self, first: Term | None, second: Term) -> bool:
        """As "Platt was a miner" does, which "Platt, a miner," restates."""
        stretch = self.stretch[second]
        has = any(term.form in self.lists["active_helpers"] for term in stretch.terms)
        return first in stretch.terms and self.side(second) == "after" and not has

    def attachments(self) -> list[tuple[Term, Term]]:
        """Phrases that can only describe the noun before them, each after that noun."""
        found: list[tuple[Term, Term]] = []
        for phrase in filter(lambda p: p.is_nominal, self.phrases):
            first, host = phrase.terms[0], self.beside(phrase.terms[0], -1)
            if host is None or not (described := self.phrase.get(host)) or host.kind == "date":
                continue
            stretch = self.stretch[first]
            if phrase.marker:  # "the shop in Mill Lane sold"
                leads = phrase.verb is not None and first.index < phrase.verb.index
                sure = (
                    leads
                    and described.role in {"subject", "patient"}
                    and described.verb is phrase.verb
                )
            else:  # "his apprentice, a wheelwright"
                aside = (
                    stretch.opening == "pause"
                    and not stretch.verbs
                    and phrase is stretch.phrases[0]
                )
                sure = (
                    aside
                    and described.is_nominal
                    and not any(t.kind in OPERATORS for t in stretch.terms)
                )
                sure = sure and (not described.marker or described.verb is not None)
            if sure:
                found.append((host, first))
        return found

    def possessions(self) -> set[tuple[Term, Term]]:
        """Owner and owned, from "the king's brother" and "the brother of the king"."""
        found: set[tuple[Term, Term]] = set()
        for term in self.terms:
            before, after = self.beside(term, -1), self.beside(term, 1)
            if before and after and term.form in self.lists["possessive"]:
                found.add((before, after))
            elif before and after and term.form in self.lists["genitive"]:
                found.add((after, before))
        return found

    def _mark_sources(self) -> None:
        for term in self.terms:
            if term.kind in {"attribution", "reporting"} and (source := self.source(term)):
                source.role = "source"

    def source(self, term: Term) -> Phrase | None:
        """Whose word it is: what follows "according to", or comes before "says that"."""
        if term.kind == "attribution":
            return self.phrase.get(self.beside(term, 1) or term)
        before = [p for p in self.stretch[term].phrases if p.terms[0].index < term.index]
        return next((p for p in before if not p.marker and p.is_nominal), None)
