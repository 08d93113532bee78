"""Is it prose at all, in the right language and the right voice, with its quotations intact?"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ...language.lexicon import Language, detect
from .align import Alignment
from .terms import Term
from .verdict import Fault, Span
from .vocabulary import vocabulary

_MARKUP = re.compile(r"[*_`#|<>{}\[\]\\~^=@]+|^\s*[-•] |[^\w\s!-~‘’“”«»–—…£€°]", re.M)
_QUOTED = re.compile(r'“[^”]*”|«[^»]*»|"[^"]*"|(?<!\w)‘.*?’(?!\w)')
_LOOP = 4  # words in a row


def surface(text: str, reference: str, language: Language) -> Iterator[Fault]:
    """Faults that need no parse, and that more text could not mend."""
    words = vocabulary(language)
    for match in _MARKUP.finditer(text):
        if match[0].strip() not in reference:
            yield Fault(f"'{match[0].strip()}' is markup, not prose", match.span(), sure=True)
    ours, theirs = ([f for f in words.forms(t) if f[0].isalnum()] for t in (text, reference))
    said, known = f" {' '.join(ours)} ", f" {' '.join(theirs)} "
    for phrase in words.lists["chatter"]:
        if f" {phrase} " in said and f" {phrase} " not in known:
            yield Fault(f"'{phrase}' is talk about the task", sure=True)
    allowed = _runs(theirs)
    for run, count in _runs(ours).items():
        if count > max(1, allowed[run]) + (not allowed[run]):
            yield Fault(f"'{' '.join(run)}' is repeated", sure=True)
            break
    if len(ours) > 2 * len(theirs) + 20:
        yield Fault("the text is far longer than its source", sure=True)


def _runs(words: list[str]) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[i : i + _LOOP]) for i in range(len(words) - _LOOP + 1))


def whole(text: str, reference: str, language: Language) -> Iterator[Fault]:
    code = detect(text, language.code)
    if code not in (language.code, detect(reference, language.code)):
        yield Fault("the text is in another language", sure=True)
    if _ending(text) != _ending(reference) and _ending(text) != ".":
        yield Fault("the text does not end as a statement does", (len(text) - 1, len(text)))
    elif "?" in reference and "?" not in text:
        yield Fault("the source asks a question, and the text does not")
    if text.lstrip()[0].islower() and not reference.lstrip()[0].islower():
        yield Fault("the text starts in mid-sentence", (0, 1))
    for opening, closing in ("()", "“”", "«»"):
        if len({t.count(opening) - t.count(closing) for t in (text, reference)} - {0}) and (
            text.count(opening) != text.count(closing)
        ):
            yield Fault(f"a {opening} or {closing} has no partner")
    if text.count('"') % 2 > reference.count('"') % 2:
        yield Fault("a quotation is not closed")


def _ending(text: str) -> str:
    last = text.rstrip().rstrip("\"'”’»)")[-1:]
    return last if last in ".!?" else ""


def _quotations(text: str) -> dict[Span, str]:
    return {
        match.span(): " ".join(re.findall(r"\w+", match[0].lower()))
        for match in _QUOTED.finditer(text)
    }


def quotations(text: str, reference: str, complete: bool) -> Iterator[Fault]:
    ours, theirs = _quotations(text), _quotations(reference)
    known = " ".join(re.findall(r"\w+", reference.lower()))
    for span, words in ours.items():
        if f" {words} " not in f" {known} ":
            yield Fault("the quotation is not the source's wording", span, sure=True)
        elif complete and not any(words in quoted for quoted in theirs.values()):
            yield Fault("the source does not give these words as a quotation", span)
    if complete and any(words not in ours.values() for words in theirs.values()):
        yield Fault("a quotation was changed or lost its quotation marks")


def voice(alignment: Alignment, text: str, passages: list[str], complete: bool) -> Iterator[Fault]:
    """Nobody becomes "I", no "I" leaves its quotation, and nobody changes sex."""
    language = alignment.text[0].sentence.language
    lists = vocabulary(language).lists
    ours, theirs = _unquoted(alignment.text, [text]), _unquoted(alignment.source, passages)
    for name in ("first_person", "first_plural", "second_person"):
        said, known = (
            [t for t in side if t.form in language.words(name)] for side in (ours, theirs)
        )
        if said and not known:
            yield Fault(f"'{said[0].text}' is not the source's voice", said[0].span, sure=True)
        elif known and not said and complete:
            yield Fault(f"who '{known[0].text}' is was lost")
    for ours_, theirs_ in alignment.pairs:
        endings = tuple(lists["first_person_endings"])
        persons = {t.token.has("Person=1") or t.form.endswith(endings) for t in (ours_, theirs_)}
        if ours_.verb and ours_.form != theirs_.form and len(persons) == 2 and lists["inverts"]:
            yield Fault(f"'{theirs_.text}' and '{ours_.text}' differ in person", ours_.span)
    genders = {name.gender for term in alignment.source for name in term.sentence.names}
    for name in ("masculine", "feminine", "plural"):
        said, known = (
            [t for t in side if t.form in language.words(name)] for side in (ours, theirs)
        )
        plural = name == "plural" and any(t.token.has("Number=Plur") for t in theirs)
        if said and not (known or plural or name[0] in genders):
            yield Fault(f"the source does not say who '{said[0].text}' is", said[0].span)
    yield from _pronouns(alignment, language)


def _pronouns(alignment: Alignment, language: Language) -> Iterator[Fault]:
    """Beside the same word, "he" has not become "she", nor "him" "himself"."""
    persons = [language.words(name) for name in ("masculine", "feminine", "plural", "neuter")]
    persons += [language.words("first_person"), language.words("first_plural")]
    for ours, theirs in alignment.pairs:
        for step in (-1, 1):
            a, b = alignment.text[ours.index + step], alignment.source[theirs.index + step]
            kinds = [next((p for p in persons if t.form in p), None) for t in (a, b)]
            if (
                all(kinds)
                and a.kind == b.kind
                and (
                    kinds[0] != kinds[1] or step == 1 and a.form != b.form and a.kind == "pronouns"
                )
            ):
                yield Fault(f"the source says '{b.text}', the text '{a.text}'", a.span)


def _unquoted(terms: list[Term], passages: list[str]) -> list[Term]:
    spans = [_quotations(passage) for passage in passages]
    return [t for t in terms if not any(a <= t.span[0] < b for a, b in spans[t.passage])]


def grammar(alignment: Alignment) -> Iterator[Fault]:
    """Fragments and jumbles. Whatever the source itself does is allowed."""
    known = {(a.form, b.form) for a, b in pairwise(alignment.source)}
    lists = vocabulary(alignment.text[0].sentence.language).lists
    for a, b in pairwise(alignment.text):
        if (a.form, b.form) not in known and a.text and _jars(a, b, lists):
            words = f"{a.text} {b.text}".strip()
            yield Fault(f"'{words}' does not read as prose", (a.span[0], b.span[1]))
    for ours, theirs in alignment.pairs:
        before, was = alignment.text[ours.index - 1], alignment.source[theirs.index - 1]
        bare = before.verb or before.kind in {"preposition", "mark", "coordinators"}
        noun = ours.kind == "word" and ours.token.has("Number=Sing") and ours.form == theirs.form
        if noun and bare and was.form in lists["articles"] and not lists["inverts"]:
            yield Fault(f"'{ours.text}' has lost its article", ours.span)
        own = [t for t in alignment.text if t.sentence is ours.sentence and t is not ours]
        alone = not any(t.verb or t.kind in {"helpers", "modal"} for t in own)
        turned = ours.form != theirs.form or not any(t.form in lists["agent_markers"] for t in own)
        if ours.verb and was.kind == "helpers" and alone and not turned:
            yield Fault(f"'{ours.text}' has lost its auxiliary verb", ours.span)
        if was.form in lists["past_helpers"] and before.form in lists["present_helpers"]:
            yield Fault(f"the source says '{was.text}', the text '{before.text}'", before.span)
    ours, theirs = (
        {id(t.sentence): t for t in side} for side in (alignment.text, alignment.source)
    )
    if all(_has_verb(term, alignment.source) for term in theirs.values()):
        for term in ours.values():
            if not _has_verb(term, alignment.text):
                yield Fault(f"'{term.sentence.text}' is a fragment")


def _has_verb(last: Term, terms: list[Term]) -> bool:
    own = [term for term in terms if term.sentence is last.sentence]
    return any(t.verb or any(token.tag in {"AUX", "VERB"} for token in t.tokens) for t in own)


def _jars(a: Term, b: Term, lists: dict[str, frozenset[str]]) -> bool:
    closes = b.kind == "mark" and b.form in ".,;:!?"
    if a.form == b.form and a.kind != "mark":
        return True
    if a.form in lists["articles"]:
        return closes or b.kind in {"preposition", "coordinators"} or b.form in lists["articles"]
    if a.kind == "preposition":
        return closes or b.kind in {"preposition", "coordinators"}
    if a.kind in {"coordinators", "relatives"}:
        return b.form == "." or b.kind == "coordinators"
    return a.form == "," and closes and bool(b.text)
