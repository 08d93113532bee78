"""Who is said to say what: "according to the gazette", "Anne wrote that", "in her view"."""

from dataclasses import dataclass
from functools import lru_cache

from .clauses import Phrase, Reading
from .terms import Term


@dataclass(eq=False)
class Credit:
    """`holder` is empty where it is a pronoun or unsaid. `covers` is what is so credited."""

    word: Term
    holder: list[Term]
    covers: list[Term]

    @property
    def is_soft(self) -> bool:
        """It gives a belief, where "said" gives only words."""
        return self.word.is_a("believing") or "view" in self.word.groups

    @property
    def is_doubting(self) -> bool:
        """Whoever gives the credit does not vouch for what it covers."""
        return self.is_soft or self.word.kind == "according" or self.word.is_a("alleging")

    def is_among(self, voices: frozenset[str]) -> bool:
        return any(term.form in voices for term in self.holder)

    @property
    def text(self) -> str:
        return " ".join(term.text for term in self.holder) or self.word.text


@lru_cache(maxsize=8192)
def credits_in(text: Reading, voices: frozenset[str] = frozenset()) -> list[Credit]:
    """`voices` are the words that name sources, which need no "that" after their verb."""
    found = [credit for term in text.terms if (credit := _credit_at(term, text, voices))]
    found += _asides(found, text, voices)
    found += _gapped(found, text, voices)
    found.sort(key=lambda credit: credit.word.index)
    own = {term for credit in found for term in (credit.word, *credit.holder)}
    for at, credit in enumerate(found):
        credit.covers = [term for term in _reach(at, found, text, voices) if term not in own]
    return found


def _whole(phrase: Phrase | None, text: Reading) -> list[Term]:
    """With what belongs to it: "a spokesman for the firm", "Peggy's notes"."""
    if phrase is None or phrase.is_pronoun:
        return []
    others = (p for p in text.stretch[phrase.terms[0]].phrases if p.host is phrase)
    return [*phrase.terms, *(term for other in others for term in other.terms)]


def _credit_at(term: Term, text: Reading, voices: frozenset[str]) -> Credit | None:
    stretch, clause = text.stretch[term], text.clause[term]
    if term.kind == "according":
        after = next((p for p in stretch.phrases if p.terms[0].index > term.index), None)
        owns = after and after.host and after.terms[0].index < after.host.terms[0].index
        return Credit(term, _whole(after.host if after and owns else after, text), [])
    if term.kind != "word" or not (
        term.is_a("saying") or term.is_a("believing") or term.is_a("view")
    ):
        return None
    if term.is_a("view") and not term.verb:  # "in Anne's view", "by her own account"
        view = text.phrase.get(term)
        owner = next((p for p in stretch.phrases if view and p.host is view), None)
        opens = view and any(p.marker for p in (view, owner) if p)
        possessed = owner or any(t.token.has("Poss=Yes") for t in stretch.terms)
        return Credit(term, _whole(owner, text), []) if opens and possessed else None
    before = [p for p in stretch.phrases if p.terms[0].index < term.index and p.is_nominal]
    after = [p for p in stretch.phrases if p.terms[0].index > term.index and p.is_nominal]
    unmarked = (p for p in reversed(before) if not p.marker or "as" in p.marker.groups)
    subject = next((p for p in unmarked if not p.host), None)  # "as Ruth puts it"
    if subject is None and clause.subject and not clause.inherits and stretch.opens_with_a_verb:
        subject = clause.subject  # "Nora, for her part, thought"
    if subject is None and not term.verb:
        return None
    inverted = (
        subject is None and after and (stretch.opening in {"pause", "link"} or not stretch.part)
    )
    cited = next((p for p in [subject, *after[:1]] if p and _is_voice(p, voices)), None)
    if cited is subject is not None or (cited and (inverted or clause.passive)):
        return Credit(term, [t for t in _whole(cited, text) if t is not term], [])
    others = [c for c in text.clauses if c is not clause and c.core.part == stretch.part]
    others = [c for c in others if not (c.inherits and c.terms[0].index < term.index)]
    if clause.inherits:  # "and brought him back", "counting the two": nothing before is reported
        others = [c for c in others if c.terms[0].index > term.index]
    reports = any(c.core.has_verb and c.core.opening != "and" for c in others)
    reports = reports and not (text.is_infinitive(term) or term.is_a("light"))  # "gave", "put"
    reports = reports and (stretch.terms[-1].index - term.index < 4 or term.is_a("believing"))
    ahead = [t.kind for t in text.terms[term.index + 1 :][:3] if t.kind != "negation"]
    reports |= ahead[:2] == ["preposition", "helper"] and not clause.passive  # "claims to have"
    if term.verb and (reports or term.is_a("believing")):
        holder = subject or (after[0] if inverted else clause.subject)
        return Credit(term, _whole(holder, text), [])
    return None


def _is_voice(phrase: Phrase, voices: frozenset[str]) -> bool:
    return any(term.form in voices for term in phrase.terms)


def _gapped(found: list[Credit], text: Reading, voices: frozenset[str]) -> list[Credit]:
    """The second source of "the book gives 45, Nora 40"."""
    taken = {term for credit in found for term in credit.holder}
    openers = (s.phrases[0] for s in text.stretches if s.phrases and not s.has_verb)
    return [
        Credit(phrase.terms[0], phrase.terms, [])
        for phrase in openers
        if found and found[0].word.index < phrase.terms[0].index
        if _is_voice(phrase, voices) and taken.isdisjoint(phrase.terms) and not phrase.marker
        if len(text.stretch[phrase.terms[0]].phrases) > 1
    ]


def _asides(found: list[Credit], text: Reading, voices: frozenset[str]) -> list[Credit]:
    """ "As the book has it" and "per Nora": a source by itself, whatever the verb."""
    taken, credits = {term for credit in found for term in (credit.word, *credit.holder)}, []
    that = text.language.data("phrases")["fixed"]["that"]
    for stretch, following in zip(text.stretches, [*text.stretches[1:], None], strict=True):
        own = [term for term in stretch.terms if term.is_thing]
        named, rest = [t for t in own if t.form in voices], [t for t in own if t.form not in voices]
        if not named or len(rest) > 1 or not taken.isdisjoint(own):
            continue
        markers = (t for t in stretch.terms if t.groups & {"as", "for"} and t.index < own[0].index)
        reports = rest and following and following.terms[0].form == that  # "si legge che"
        verb = text.beside(own[0], -1)
        if verb and verb.is_a("saying") and not rest:  # "narra il libro"
            credits.append(Credit(named[0], named, []))
        elif word := rest[0] if reports else next(markers, None):
            credits.append(Credit(rest[0] if rest else word, named, []))
    return credits


def _follows_an_and(word: Term, text: Reading) -> bool:
    """With no verb between: "and in 1905, according to Ann, …"."""
    before = (term for term in reversed(text.part(word)) if term.index < word.index)
    last = next((t for t in before if t.verb or t.kind in {"and", "helper"}), None)
    return last is not None and last.kind == "and" and text.terms[last.index - 1].form == ","


def _reach(at: int, found: list[Credit], text: Reading, voices: frozenset[str]) -> list[Term]:
    """Forwards to the next credit. One with nothing to report after it reaches backwards."""
    credit, word = found[at], found[at].word
    own, part = {word, *credit.holder}, text.part(word)
    earlier = [c for c in found[:at] if c.word in part]
    others = [c for c in found[at + 1 :] if c.word.sentence is word.sentence]
    if word.kind == "according":  # what someone says within its account is still on its word
        others = [c for c in others if c.word.kind == "according" or c.is_among(voices)]
    later = next(iter(others), None)
    end = len(text.terms)
    if later and later.word not in part:
        end = text.part(later.word)[0].index
    elif later and not set(later.holder) & set(text.clause[word].things) and later.holder:
        end = text.stretch[later.word].terms[0].index
    ahead = [t for t in text.terms[word.index : end] if t.sentence is word.sentence]
    following = [t for t in ahead if t in part and t.is_thing and t not in own]
    behind = [t for t in part if t.index < min(term.index for term in own)]
    told_first = any(t.verb or t.kind == "helper" for t in behind) and not earlier
    closes = not any(t in text.stretch[word].terms for t in following)
    if following and _follows_an_and(word, text):  # "…, and according to Ann, …"
        return ahead
    if told_first and ((closes and word.kind == "according") or not following):
        return behind + [t for t in ahead if t in text.clause[word].terms]
    if not following:
        start = earlier[-1].word.index if earlier else -1
        stretches = [s for s in text.stretches if s.terms[0] in behind and s.terms[0].index > start]
        return [term for stretch in stretches for term in stretch.terms]
    # "In 1905, according to A, he left", and "the price, A says, was 45".
    return ahead if told_first or earlier else behind + ahead
