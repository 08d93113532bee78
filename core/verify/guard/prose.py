"""Is it prose at all, in the narrator's voice, with its quotations and links intact?"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from ...language import segment
from ...language.analysis import analyse
from ...language.lexicon import Language, detect
from ...language.person import persons
from ...language.segment import Span
from ...language.syntax import Token
from .clauses import Reading
from .verdict import Fault, Licence, Note
from .vocabulary import vocabulary

_MARKUP = re.compile(r"[*_`#|<>{}\[\]\\~^=@]+|^\s*[-•] |[^\w\s!-~‘’“”«»–—…£€°]", re.M)
_QUOTED = re.compile(r'“[^”]*”|«[^»]*»|"[^"]*"|(?<!\w)‘.*?’(?!\w)')
_LITERAL = re.compile(r"`[^`]+`|\b\w+://[^\s>)]*[^\s>).,;]")
_OPENING = re.compile(r"(\w{1,4})\w*")  # of a word, which its other forms share
_TAG = re.compile(r", [\w'’]+(?: \w+)?\?\s*$")  # "…, you know?" asks nothing
_FRAGMENT = "it is not a whole sentence"
_LOOP = 4  # words in a row


def quotable(note: Note) -> str:
    """The source's own words, and the names that it is cited by, which may hold quotation marks."""
    own = _QUOTED.findall(note.text) if note.recast else [note.text]
    return " ".join([*own, note.also, *note.voices])


def faults(text: Reading, reference: str, may_be_quoted: str) -> Iterator[Fault]:
    yield from _surface(text.text, reference, text.language)
    yield from _broken(text, reference)
    yield from _whole(text.text, reference, text.language)
    if _is_a_fragment(text) and text.text.rstrip(".").lower() not in reference.lower():
        yield Fault(_FRAGMENT)
    known = " ".join(re.findall(r"\w+", may_be_quoted.lower()))
    for span, words in _quoted(text.text).items():
        if f" {words} " not in f" {known} ":
            yield Fault("the quotation is not the source's wording", span)
    for match in _LITERAL.finditer(text.text):
        if match[0].strip("`") not in reference:
            yield Fault(f"“{match[0]}” is not as the source writes it", match.span())
    formulae = (t.text for t in text.terms if "formula" in t.groups)
    said = reduce(lambda rest, formula: rest.replace(formula, ""), formulae, text.text)
    speaker = own_voice(said, text.language, bool(text.narrator))
    if speaker and not own_voice(reference, text.language):
        yield Fault(f"the source has no “{speaker}” outside quotation marks")


def translation(text: str, reference: str) -> Iterator[Fault]:
    """Only figures read the same in two languages."""
    yield Fault("a translation can be checked only on its figures")
    ours, theirs = (re.findall(r"\d+", side) for side in (text, reference))
    new, lost = [n for n in ours if n not in theirs], [n for n in theirs if n not in ours]
    if new and lost:
        yield Fault(f"the source says {lost[0]}, the text {new[0]}", sure=True)


def _broken(text: Reading, reference: str) -> Iterator[Fault]:
    """An article, or "of", with nothing after it that it could belong to."""
    for term, after in pairwise(text.terms):
        article = term.form in text.language.words("articles") and not term.is_a("clitic")
        leads = article or (term.kind == "preposition" and "of" in term.groups)
        stranded = after.form == "." or (article and after.kind in {"preposition", "helper", "and"})
        stranded |= article and after.form in text.language.words("articles")
        stranded &= not ("of" in after.groups and term.token.tag in {"PRON", "NUM"})  # "una di"
        pair = text.text[term.span[0] : after.span[1]]
        adjacent = after.token.index == term.token.index + 1  # a unit between them is no term
        if leads and stranded and adjacent and pair.lower() not in reference.lower():
            yield Fault(f"“{pair}” does not read as prose", (term.span[0], after.span[1]))


def in_narration(text: Reading) -> list[Fault]:
    """Of a sentence that stands for notes: a source's "I" or order is not the narrator's."""
    if speaker := own_voice(text.text, text.language, bool(text.narrator)):
        return [Fault(f"the source's “{speaker}” is left in the narrator's mouth")]
    if words := _of_another_day(text):
        return [Fault(f"“{words}” counts from the source's day, which the reader is not given")]
    asks = "?" in _QUOTED.sub("", text.text)
    if asks or (not _QUOTED.search(text.text) and any(map(text.is_an_order, text.things))):
        return [Fault("it speaks to the reader")]
    return [Fault(_FRAGMENT)] if _is_a_fragment(text) else []


def _of_another_day(text: Reading) -> str:
    """ "Last month", with no date to count from."""
    dates = [t for t in text.of_kind("date") if not t.sentence.is_quoted(t.token.start)]
    adrift = (term.text for term in dates if term.date.deictic and term.date.offset)
    return "" if any(term.date.year for term in dates) else next(adrift, "")


def _is_a_fragment(text: Reading) -> bool:
    """Only where a verb was seen: the tagger misses some."""
    return any(c.verbs for c in text.clauses) and not any(c.is_finite for c in text.clauses)


def own_voice(text: str, language: Language, narrated: bool = False) -> str:
    """The first "I", "we" or "you" outside quotation marks. A `narrated` text may say "I"."""
    text, allowed = _QUOTED.sub("“”", text), {"I"} if narrated else set[str]()
    for start, end in segment.sentences(text, language):
        sentence = analyse(text[start:end], language)
        words = [token for token in sentence.tokens if not _has_a_subject(token)]
        words = [word for word in words if not (narrated and is_own(word.lower, language))]
        if persons(words, sentence) - allowed:
            return next(word.text for word in words if persons([word], sentence) - allowed)
    clitic = language.cue("to_ourselves").search(text)
    return clitic[0] if clitic else ""


def _has_a_subject(token: Token) -> bool:
    """A verb with a noun before it is in the third person, whatever the tagger says."""
    subject = (token.head if token.tag == "AUX" and token.head else token).subject
    is_named = subject is not None and subject.tag != "PRON" and subject.index < token.index
    return is_named and not token.has("Person=1", "Plur")


def is_own(verb: str, language: Language) -> bool:
    """By its ending, it says "I"."""
    return bool(language.cue("narrator_verb").fullmatch(verb))


def sure_fault(
    partial_text: str, reference: str, language: Language, licence: Licence | None = None
) -> str | None:
    """Why no ending could make this text verified, or None. It needs no parse."""
    text = re.sub(r"\S*\Z", "", partial_text)
    if len(partial_text) > 3 * len(reference) + 200:
        return "the text is far longer than its source"
    allowed = f"{reference} {licence.context}" if licence else reference
    return next((fault.reason for fault in _surface(text, allowed, language)), None)


def keys(text: str) -> list[str]:
    """Words, their openings, and pairs of them: common words are rare side by side."""
    words, openings = re.findall(r"\w+", text.lower()), _OPENING.findall(text.lower())
    return list(dict.fromkeys([*words, *openings, *map(" ".join, pairwise(openings))]))


def _surface(text: str, reference: str, language: Language) -> Iterator[Fault]:
    """Faults that need no parse, and that more text could not mend."""
    words = vocabulary(language)
    for match in _MARKUP.finditer(text):
        if match[0].strip() not in reference:
            yield Fault(f"“{match[0].strip()}” is markup, not prose", match.span())
    ours, theirs = ([f for f in words.forms(t) if f[0].isalnum()] for t in (text, reference))
    said, known = f" {' '.join(ours)} ", f" {' '.join(theirs)} "
    for phrase in words.lists["chatter"]:
        if f" {phrase} " in said and f" {phrase} " not in known:
            yield Fault(f"“{phrase}” is talk about the task")
    allowed = _runs(theirs)
    for run, count in _runs(ours).items():
        dated = any(word.isdigit() for word in run)  # a date may well be given twice
        if count > max(1, allowed[run]) + (dated or not allowed[run]):
            yield Fault(f"“{' '.join(run)}” is repeated")
            break


def _runs(words: list[str]) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[i : i + _LOOP]) for i in range(len(words) - _LOOP + 1))


def _whole(text: str, reference: str, language: Language) -> Iterator[Fault]:
    code = detect(text, language.code)
    if code not in (language.code, detect(reference, language.code)):
        yield Fault("the text is in another language")
    if _ending(text) == "?" and "?" not in reference:
        yield Fault("the text asks a question, and the source does not", (len(text) - 1, len(text)))
    elif reference.rstrip().endswith("?") and "?" not in text and not _TAG.search(reference):
        yield Fault("the source only asks this")
    for opening, closing in ("()", "“”", "«»"):
        unclosed = [side.count(opening) - side.count(closing) for side in (text, reference)]
        if unclosed[0] not in (0, unclosed[1]):
            yield Fault(f"a {opening} or {closing} has no partner")
    if text.count('"') % 2 > reference.count('"') % 2:
        yield Fault("a quotation is not closed")


def _ending(text: str) -> str:
    last = text.rstrip().rstrip("\"'”’»)")[-1:]
    return last if last in ".!?" else ""


def _quoted(text: str) -> dict[Span, str]:
    return {
        match.span(): " ".join(re.findall(r"\w+", match[0].lower()))
        for match in _QUOTED.finditer(text)
    }


def unwrapped(reply: str, reference: str) -> str:
    """A model's reply without the quotation marks it put round the whole of it."""
    for opening, closing in ('""', "“”", "«»", "‘’", "''"):
        if match := re.fullmatch(rf"{opening}(.+){closing}(\.?)", reply, re.S):
            inner = match[1].strip()
            ours, theirs = ([*_quoted(side).values()] for side in (inner, reference))
            if not theirs or ours == theirs:
                return inner if _ending(inner) else inner + match[2]
    return reply
