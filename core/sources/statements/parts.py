"""Build a chunk's statement from typed parts: the source's words, and what code put among them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...language.analysis import ParsedSentence, analyse
from ...language.lexicon import Language
from ...language.moment import from_edtf
from ...language.phrasebook import capital, fill, when
from ..chunk import Part
from ..passage import Edit, Passage
from ..revisable import Revisable
from ..segments.manner import tells_of_the_past
from .date_marks import date_edits, hour_edits
from .pointers import REACH, question_before
from .speaker import retell
from .terse_lines import is_ordinary
from .treatment import as_of_its_day, counts_from_its_writing, hear, idle_words, restate

SHORT_ANSWER = 10  # words
_EPITHET = re.compile(r", (?:[^\W\d]+['’ -]){0,4}[^\W\d]+,")


def word(passage: Revisable, old_source: bool) -> None:
    """Fill in the chunk's parts, treatment and statement."""
    sentence = passage.sentence
    passage.revise(clock_in_words=any(date.is_clock for date in sentence.dates))
    hear(passage)
    edits, chain = restate(passage, old_source), _leaned_on(passage)
    chunk = passage.chunk
    in_quotation = bool(chain) and chain[-1].chunk.phrasing.treatment == "quotation"
    comments = len(chain) == 1 and sentence.root.subject is sentence.tokens[0]
    comments &= sentence.tokens[0].lower in sentence.language.words("demonstratives")
    is_lost = in_quotation and (chain[-1].wording.dangles or comments)
    if in_quotation and (chunk.ties.joiner is not None or (passage.leans and is_lost)):
        edits = None  # it is the rest of a quoted sentence, or its "he" is named nowhere
    speaker, sex = passage.speaker, passage.wording.unnamed
    is_alike = speaker and sex is not None and sex in {"", speaker.attributes.get("gender", sex)}
    if is_alike and any(earlier.subject is speaker for earlier in chain[:2]):
        edits = None  # the name that took the place of an "I" would capture its "he"
    if edits is None and not passage.layout.from_header:
        half = chain[:1] if chunk.ties.joiner else []  # of its sentence, which it cannot do without
        for quoted in (passage, *half):
            _quote(quoted)
        return
    edits = [*(edits or ()), *passage.wording.edits, *date_edits(passage), *_names(passage)]
    edits += _epithets(passage) + hour_edits(passage)
    parts = _apply(sentence, edits)
    if passage.layout.from_header:
        parts = _header_slots(parts, chunk.evidence[0].quote)
    parts += _other_cells(passage)
    text = "".join(part.text for part in parts)
    unsaid = (
        chunk.dating.time_basis in {"stamp", "heading", "sentence"} and not chunk.dating.recalls
    )
    if chunk.moment and unsaid and all(part.kind != "date" for part in parts):
        text = f"{when(chunk.moment.cut('day'), sentence.language)}, {text}"
    passage.revise(parts=parts, statement=capital(text).removesuffix(".") + ".")


def _leaned_on(passage: Revisable) -> list[Revisable]:
    """The passages that it is bound to, nearest first, as far as a quoted one."""
    chain, link = [], passage
    while link.chunk.ties.depends_on and link.earlier and len(chain) < REACH:
        chain.append(link := link.earlier)
        if link.chunk.phrasing.treatment == "quotation":
            break
    return chain


def smooth(passages: list[Revisable]) -> None:
    """In an old source, one plain sentence amid quoted ones reads better quoted with them."""
    for before, passage, after in zip(passages, passages[1:], [*passages[2:], None], strict=False):
        neighbours = [p for p in (before, after) if p and p.block is passage.block]
        if (
            not passage.layout.from_header
            and neighbours
            and all(p.chunk.phrasing.treatment == "quotation" for p in neighbours)
        ):
            _quote(passage)


def own_words(text: str, language: Language) -> list[Part]:
    """The parts of a statement that the operator typed."""
    return [Part(kind="operator", text=lower_first(analyse(text, language)).rstrip(" ."))]


def _quote(passage: Revisable) -> None:
    chunk = passage.chunk
    if passage.before and any(edit.kind == "pronoun" for edit in passage.wording.edits):
        passage.bind()  # no name can take the place of its "he" now
    elif not passage.leans and chunk.ties.joiner is None and chunk.phrasing.form == "prose":
        passage.revise(depends_on=None)  # between quotation marks a "so" needs nothing before it
    stated = capital("".join(part.text for part in chunk.phrasing.parts))
    stated = "" if chunk.phrasing.credited else stated
    note = chunk.phrasing.note or (stated and f"{stated}.") or _note(passage)
    parts = [Part(kind="source", text=passage.sentence.text), *_other_cells(passage)]
    words = "".join(part.text for part in parts)
    passage.revise(treatment="quotation", credited=False, note=note, parts=parts, statement=words)


def _note(passage: Revisable) -> str:
    sentence, dropped = passage.sentence, idle_words(passage)
    told = retell(passage, dropped)
    edits = [*dropped, *told.edits, *passage.wording.edits, *date_edits(passage), *_names(passage)]
    parts = _apply(sentence, edits + as_of_its_day(passage)) + _other_cells(passage)
    passage.involve(*(part.actor for part in parts if part.actor))
    text = "".join(part.text for part in parts)
    witness = passage.speaker.name if passage.speaker else passage.source.label
    language, written = sentence.language, passage.chunk.dating.reported
    frames = language.data("phrases")["formulae"]
    if written and counts_from_its_writing(passage):
        said, wrote, *_ = frames["reported"]
        frame = said if passage.chunk.phrasing.spoken else wrote
        text = fill(frame, language, speaker=witness, clause=text)
        text = f"{when(from_edtf(written).cut('day'), language)} {text}"
    elif _needs_its_question(passage) and (question := question_before(passage)):
        marks = language.data("phrases")["quotes"]  # only the question says what its "it" is
        question, quote = (f"{marks[0]}{said}{marks[1]}" for said in (question, sentence.text))
        text = fill(
            frames["quote_answer"][0], language, source=witness, question=question, quote=quote
        )
    elif told.needs_credit and not text.startswith(witness):
        text = fill(frames["according"][0], language, source=witness, clause=text)
    return capital(text) + ("" if text.endswith((".", "?")) else ".")


def _needs_its_question(passage: Passage) -> bool:
    """Alone, "Only once, I think" would be taken for a part of the next note."""
    sentence = passage.sentence
    is_bare = len(sentence.text.split()) <= SHORT_ANSWER and not tells_of_the_past(sentence)
    return passage.wording.dangles or (passage.chunk.phrasing.spoken and is_bare)


def _names(passage: Passage) -> list[Edit]:
    sentence, text = passage.sentence, lower_first(passage.sentence)
    return [
        Edit(
            name.start,
            name.end,
            actor.name if actor.renamed else text[name.start : name.end],
            "actor",
            actor.id,
        )
        for name, actor in passage.cast
        if not sentence.is_quoted(name.start)
    ]


def _epithets(passage: Passage) -> list[Edit]:
    """ ", the engineer," or " of Whitby" after a name, which the Writer need not say twice."""
    sentence, edits = passage.sentence, []
    for name, actor in passage.cast:
        found = _EPITHET.match(sentence.text, name.end)
        after = found and next((t for t in sentence.tokens if t.start >= found.end()), None)
        if found and after and after.tag in {"VERB", "AUX", "ADV", "PRON"} and found[0].islower():
            edits.append(Edit(*found.span(), found[0], actor=actor.id))
        for home in passage.naming.places if actor.type == "person" else ():
            if sentence.text[name.end : home.start].strip() in sentence.language.words("partitive"):
                words = sentence.text[name.end : home.end]
                edits.append(Edit(name.end, home.end, words, actor=actor.id))
    return edits


def _header_slots(parts: list[Part], row: str) -> list[Part]:
    """Only the row's own words count as verbatim. Those that code made of a header are slots."""
    held, found = re.findall(r"\w+", row.lower()), list[Part]()

    def is_held(text: str) -> bool:
        return set(held).issuperset(re.findall(r"\w+", text.lower()))

    def in_order(text: str) -> bool:
        return is_held(text) and " ".join(re.findall(r"\w+", text.lower())) in " ".join(held)

    for part in parts:
        if part.kind != "source":
            found.append(part if in_order(part.was) else replace(part, was=""))
            continue
        for _, run in groupby(re.findall(r"\W*\w+|\W+", part.text), key=is_held):
            text = "".join(run)
            found.append(Part(kind="source" if in_order(text) else "slot", text=text))
    return found


def _apply(sentence: ParsedSentence, edits: list[Edit]) -> list[Part]:
    """Cut the sentence at its edits. Of two that overlap, the earlier in the list wins."""
    text, last = lower_first(sentence), sentence.tokens[-1]
    abbreviated = last.text.endswith(".") and last.text[0].isalnum()  # "at 5 p.m."
    abbreviated &= not last.date or "." in last.text[:-1]  # but "in 200 BC."
    end = len(text) if abbreviated else len(text.rstrip(" .!;,…"))
    accepted: list[Edit] = []
    for edit in edits:
        apart = all(edit.end <= other.start or other.end <= edit.start for other in accepted)
        if apart and edit not in accepted:
            accepted.append(edit)
    parts, at = [], 0
    for edit in sorted(accepted, key=lambda edit: (edit.start, edit.end)):
        was = text[edit.start : edit.end]
        parts += [*_verbatim(text[at : edit.start]), edit.as_part(was)]
        if not was:  # an insertion
            parts += _verbatim(" ")
        at = edit.end
    return close_gaps(parts + _verbatim(text[at:end]))


def _verbatim(text: str) -> list[Part]:
    return [Part(kind="source", text=text)] if text else []


def spliced(parts: list[Part], start: int, end: int, new: str) -> list[Part]:
    """A source's words stay verbatim, around a slot that records what `new` replaced."""
    before, was, after, offset = list[Part](), "", list[Part](), 0
    for at, part in enumerate(parts):
        a, b, size = start - offset, end - offset, len(part.text)
        offset += size
        if a >= size or b <= 0:
            (before if b > 0 else after).append(part)
        elif part.kind == "source":
            a = max(a, 0)
            before += _verbatim(part.text[:a])
            was += part.text[a:b]
            after += _verbatim(part.text[b:])
        elif part.kind != "actor" and a >= 0 and b <= size:  # a pronoun, or the operator's words
            changed = replace(part, text=part.text[:a] + new + part.text[b:], actor=None)
            return [*parts[:at], changed, *parts[at + 1 :]]
        else:  # "King", taken for a name
            was += part.was
            new += part.text[b:]
    return [*before, Part(kind="slot", text=new, was=was), *after]


def close_gaps(parts: Sequence[Part]) -> list[Part]:
    """Remove the spaces and commas left around parts whose text is empty."""
    texts = [part.text for part in parts]
    for gap in (n for n, part in enumerate(parts) if part.was and not texts[n]):
        left = next((n for n in reversed(range(gap)) if texts[n]), None)
        right = next((n for n in range(gap + 1, len(parts)) if texts[n]), None)
        before, after = ("" if n is None else texts[n] for n in (left, right))
        enclosed = before.endswith(", ") and after.startswith(",")
        if left is not None and parts[left].kind == "source":
            text = before.removesuffix(", ") if enclosed or not after else before
            texts[left] = text.rstrip() if not after or after[0] in " ,;:.)" else text
        if right is not None and parts[right].kind == "source" and (enclosed or not before):
            texts[right] = after.removeprefix(",") if before else after.lstrip(", ")
    return [p if p.text == t else replace(p, text=t) for p, t in zip(parts, texts, strict=True)]


def lower_first(sentence: ParsedSentence) -> str:
    """The sentence as it would stand in the middle of another."""
    first, text, language = sentence.tokens[0], sentence.text, sentence.language
    capitalised = language.data("phrases")["capitalised"]
    name = sentence.name_at(first)
    proper = name is not None and (not name.title or "titles" in capitalised)
    proper &= not (
        name
        and not name.sure
        and len(name.tokens) == 1
        and is_ordinary(first, language)
        and not language.is_common(first.text)
    )
    own_capitals = (first.text == "I" and first.lower in language.words("first_person")) or any(
        letter.isupper() for letter in first.text.split()[0][1:]
    )
    month = (
        first.date
        and "months" in capitalised
        and first.date.offset is None
        and not first.date.two_digits
        and first.lower.split()[0] not in language.words("function_words")
    )
    return text if proper or own_capitals or month else text[0].lower() + text[1:]


def _other_cells(passage: Passage) -> list[Part]:
    """What its date line adds, unless the remark already says as much."""
    if not passage.layout.extra:
        return []
    language = passage.sentence.language
    said = {language.stem(token.text) for token in passage.sentence.tokens}
    cells = "; ".join(
        value
        for _, value in passage.layout.extra
        if not {language.stem(word) for word in re.findall(r"\w+", value)} <= said
    )
    return [Part(kind="slot", text=f" ({cells})")] if cells else []
