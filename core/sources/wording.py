"""Turn a passage into a statement that stands alone, or decide that it must be quoted."""

import re
from dataclasses import replace

from ..language.analysis import Sentence, analyse
from ..language.dates import DateMention
from ..language.lexicon import Language
from ..language.phrasing import capital, date_name, phrase, when
from . import restating
from .clauses import is_complete
from .materials import Chunk, Part
from .passage import Edit, Passage

OLD_WORDS = 0.008  # share of archaic or unknown words above which a source is old-fashioned
PLAIN_LENGTH = 42  # tokens; in an old source, a longer sentence is quoted


def is_old_fashioned(passages: list[Passage]) -> bool:
    tokens = [(t, p.sentence) for p in passages for t in p.sentence.tokens if t.text.isalpha()]
    marked = sum(token.lower in s.language.words("archaic") for token, s in tokens)
    long = sum(p.chunk.joiner is not None and p.chunk.joiner.isspace() for p in passages)
    return marked + long >= max(3, OLD_WORDS * len(tokens))


def smooth(passages: list[Passage]) -> None:
    """In an old source, one plain sentence amid quoted ones reads better quoted with them."""
    for before, passage, after in zip(passages, passages[1:], [*passages[2:], None], strict=False):
        neighbours = [p for p in (before, after) if p and p.block is passage.block]
        if neighbours and all(p.chunk.treatment == "quotation" for p in neighbours):
            _quote(passage)


def _quote(passage: Passage) -> None:
    chunk = passage.chunk
    chunk.treatment, chunk.statement = "quotation", passage.sentence.text
    chunk.parts = [Part(kind="source", text=passage.sentence.text)]


def word(passage: Passage, old_source: bool) -> None:
    """Fill in the chunk's parts, treatment and statement."""
    chunk, sentence = passage.chunk, passage.sentence
    edits = _restated(passage, old_source)
    if edits is None:
        _quote(passage)
    else:
        edits = [*edits, *passage.edits, *_dates(passage), *_names(passage)]
        chunk.parts = _apply(sentence, edits)
    if extra := _other_cells(passage):
        chunk.parts.append(Part(kind="slot", text=f" ({extra})"))
    chunk.statement = statement(chunk, sentence.language)


def statement(chunk: Chunk, language: Language) -> str:
    text = "".join(part.text for part in chunk.parts)
    if chunk.treatment == "quotation":
        return text
    spoken = any(part.kind == "date" for part in chunk.parts)
    if chunk.moment and not spoken and chunk.time_basis in {"stamp", "heading", "sentence"}:
        text = f"{when(chunk.moment.cut('day'), language)}, {text}"
    return capital(text) + "."


def _restated(passage: Passage, old_source: bool) -> list[Edit] | None:
    sentence, chunk = passage.sentence, passage.chunk
    dropped = [Edit(m.start(), m.end(), "") for m in _droppable(passage)]
    kept = [t for t in sentence.tokens if not any(d.start <= t.start < d.end for d in dropped)]
    language = sentence.language
    if not kept or _must_quote(passage, old_source):
        return None
    outside = _outside_quotes(sentence)
    said = {
        t.lower
        for t in kept
        if outside[t.start]
        and (t.text != "I" or t.tag == "PRON")
        and not (t.text.isupper() and len(t.text) > 1)
    }
    plural_verb = any(
        t.has("Person=1", "Number=Plur", "VerbForm=Fin") or t.has("Person=2", "VerbForm=Fin")
        for t in kept
        if language.data("words")["drops_subjects"]
    )
    if said & (language.words("first_plural") | language.words("second_person")) or plural_verb:
        return None
    own_verb = language.data("words")["drops_subjects"] and any(
        t.has("Person=1", "VerbForm=Fin") for t in kept
    )
    if said & language.words("first_person") or own_verb:
        edits = None if old_source or chunk.doubt else restating.in_third_person(passage)
    elif chunk.form == "entry" and (chunk.time_basis == "stamp" or not is_complete(sentence)):
        edits = restating.from_entry(passage)
    elif restating.starts_with_own_deed(passage):
        edits = None if old_source else restating.from_entry(passage)
    elif not _is_a_sentence(
        analyse(_without(sentence.text, dropped), language) if dropped else sentence
    ):
        return None
    elif chunk.form == "message":
        edits = restating.from_message(passage)
    else:
        edits = []
    for edit in edits or ():
        if edit.actor:
            passage.subject = passage.subject or passage.speaker
            chunk.actors = list(dict.fromkeys([edit.actor, *chunk.actors]))
    return None if edits is None else dropped + edits


def _droppable(passage: Passage) -> list[re.Match[str]]:
    """Chat fillers, and "in my view", which the Writer replaces with the source's name."""
    sentence = passage.sentence
    fillers = sentence.cues("filler") if passage.chunk.form == "message" else []
    return fillers + (sentence.cues("own_view") if passage.chunk.doubt == "opinion" else [])


def _without(text: str, dropped: list[Edit]) -> str:
    for edit in sorted(dropped, key=lambda edit: -edit.start):
        text = text[: edit.start] + text[edit.end :]
    return text.strip(" ,") or "."


def _is_a_sentence(sentence: Sentence) -> bool:
    """Lenient, since the parser misses subjects: any finite verb will do, if not an order."""
    finite = [t for t in sentence.tokens if t.has("VerbForm=Fin") or t.tag == "AUX"]
    looks_finite = any(
        sentence.language.cue("past_form").fullmatch(t.lower) for t in sentence.tokens[1:]
    )
    orders = any(
        t.has("Mood=Imp") and t.rel in {"root", "parataxis", "conj"} for t in sentence.tokens
    )
    return bool(finite or looks_finite) and not orders and len(sentence.tokens) > 2


def _must_quote(passage: Passage, old_source: bool) -> bool:
    sentence, chunk, before = passage.sentence, passage.chunk, passage.before
    language = sentence.language
    deictic = any(d.deictic and d.start not in passage.resolved for d in sentence.dates)
    exclaims = chunk.form != "message" and sentence.text.rstrip('"”’»)').endswith("!")
    if chunk.form == "speech" or deictic or exclaims or sentence.text.endswith("?"):
        return True
    if any(token.lower in language.words("archaic") for token in sentence.tokens):
        return True
    leans_on_a_quotation = chunk.depends_on and before and before.chunk.treatment == "quotation"
    dangling = (
        not before
        and chunk.review
        and chunk.form != "entry"
        and any("resolved" in r for r in chunk.review)
    )
    cut_at_a_semicolon = sentence.text.endswith(";") or (
        chunk.joiner is not None and chunk.joiner.isspace()
    )
    if leans_on_a_quotation or dangling or cut_at_a_semicolon or sentence.cues("writer_present"):
        return True
    finite = sentence.root.finite
    if chunk.form == "prose" and finite and finite.has("Tense=Pres") and sentence.cues("now"):
        return chunk.type != "gap"  # its "now" is not the narrator's
    if not old_source:
        return False
    odd = any(
        t.text.islower() and t.text.isalpha() and not language.knows(t.text)
        for t in sentence.tokens
    )
    plain = is_complete(sentence) and finite is not None and finite.has("Tense=Past")
    pointing = sentence.tokens[0].lower in language.words("pointers")
    return (
        odd
        or pointing
        or not plain
        or len(sentence.tokens) > PLAIN_LENGTH
        or bool(chunk.depends_on)
    )


def _outside_quotes(sentence: Sentence) -> list[bool]:
    outside = [True] * len(sentence.text)
    for match in re.finditer(r'“[^”]*”|"[^"]*"|«[^»]*»', sentence.text):
        outside[match.start() : match.end()] = [False] * len(match[0])
    return outside


def _names(passage: Passage) -> list[Edit]:
    text, outside = passage.sentence.text, _outside_quotes(passage.sentence)
    return [
        Edit(
            name.start,
            name.end,
            actor.name if actor.attributes.get("renamed") else text[name.start : name.end],
            "actor",
            actor.id,
        )
        for name, actor in passage.cast
        if outside[name.start]
    ]


def _dates(passage: Passage) -> list[Edit]:
    """Mark the chunk's own date as movable, and spell out dates that lean on their context."""
    sentence, chunk, edits = passage.sentence, passage.chunk, []
    language, outside = sentence.language, _outside_quotes(sentence)
    for date in sentence.dates:
        moment = passage.resolved.get(date.start)
        if moment is None or not outside[date.start] or date.unit in {"hour", "minute", "week"}:
            if date.unit:
                passage.bind()
            continue
        own = date is passage.own_date
        if own and chunk.time_basis == "operator":
            said = when(chunk.moment, language) if chunk.moment else ""
            edits.append(Edit(date.lead, date.end, said, "date"))
        elif own and _is_free(date, sentence) and not (date.swappable and not moment.day):
            said = when(moment, language, part=chunk.daypart)
            chunk.clock_in_date = moment.hour is not None
            edits.append(Edit(date.lead, date.end, said, "date"))
        elif date.offset is not None and not date.shaded:
            bare = date.link not in {"", "at"} or sentence.text[date.end : date.end + 1] in {
                "'",
                "’",
            }
            said = date_name(moment, language) if bare else when(moment, language, part=date.part)
            if bare and moment.season:
                said = language.grammar.definite(said)
            start, time = (date.start, None) if bare else (date.lead, str(moment))
            edits.append(Edit(start, date.end, said, time=time, daypart=date.part))
        elif date.offset is not None:
            passage.bind()
    return edits


def _is_free(date: DateMention, sentence: Sentence) -> bool:
    """It dates the whole sentence, and taking it out leaves the sentence whole."""
    if date.shaded or date.approximate or date.until or date.years > 1:
        return False
    if date.link != "at" and not (date.link == "" and date.offset is not None):
        return False
    head, tail = sentence.text[: date.lead], sentence.text[date.end :]
    if (
        re.match(r"['’]s|,? (?:and|or|e|o) \d", tail)
        or len(sentence.dates) - sum(d.is_clock for d in sentence.dates) > 1
    ):
        return False
    if not head.strip():
        return True
    if tail[:1] in {",", ":"} or sentence.cues("cleft"):
        return False
    doubted = any(
        sentence.cues(cue)
        for cue in ("hedge", "hearsay", "attribution", "negation", "unknown", "cause")
    )
    token = next(token for token in sentence.tokens if token.date is date)
    verbs = [t for t in sentence.tokens[: token.index] if t.tag == "VERB" or t.rel == "cop"]
    needs_it = (
        bool(verbs)
        and verbs[-1].index >= token.index - 2
        and verbs[-1].lemma in sentence.language.words("dated_verbs")
    )
    later_verbs = [t for t in sentence.tokens[token.index :] if t.tag == "VERB" and t.rel != "conj"]
    return (
        len(verbs) == 1
        and verbs[0].tag == "VERB"
        and not (doubted or needs_it or later_verbs or "," in head)
    )


def _apply(sentence: Sentence, edits: list[Edit]) -> list[Part]:
    """Cut the sentence at its edits. Of two that overlap, the earlier in the list wins."""
    text = _lower_first(sentence)
    end_of_words = len(text.rstrip(" .!;,…"))
    if (
        sentence.tokens[-1].text.endswith(".")
        and len(sentence.tokens[-1].text) > 1
        and sentence.tokens[-1].tag != "PUNCT"
    ):
        end_of_words = len(text)  # "at 5 p.m."
    accepted: list[Edit] = []
    for edit in edits:
        if all(edit.end <= other.start or other.end <= edit.start for other in accepted):
            accepted.append(replace(edit))
    parts, at = [], 0
    for edit in sorted(accepted, key=lambda edit: (edit.start, edit.end)):
        if edit.start > at:
            parts.append(Part(kind="source", text=text[at : edit.start]))
        was = text[edit.start : edit.end]
        parts.append(
            Part(
                kind=edit.kind,
                text=edit.text,
                was=was,
                actor=edit.actor,
                time=edit.time,
                daypart=edit.daypart,
            )
        )
        if not was:
            parts.append(Part(kind="source", text=" "))
        at = edit.end
    if at < end_of_words:
        parts.append(Part(kind="source", text=text[at:end_of_words]))
    return close_gaps(parts)


def close_gaps(parts: list[Part]) -> list[Part]:
    """Remove the spaces and commas left around parts whose text is empty."""
    parts = [part.model_copy() for part in parts]
    for index, part in enumerate(parts):
        if part.text or not part.was:
            continue
        left = next((p for p in reversed(parts[:index]) if p.text), None)
        right = next((p for p in parts[index + 1 :] if p.text), None)
        enclosed = bool(left and right and left.text.endswith(", ") and right.text.startswith(","))
        if left and left.kind == "source":
            left.text = left.text.removesuffix(", ") if enclosed or not right else left.text
            left.text = left.text.rstrip() if not right or right.text[0] in " ,;:.)" else left.text
        if right and right.kind == "source" and (enclosed or not left):
            right.text = right.text.lstrip(", ") if not left else right.text.removeprefix(",")
    return parts


def _lower_first(sentence: Sentence) -> str:
    first, text = sentence.tokens[0], sentence.text
    keeps = (
        sentence.name_at(first)
        or first.text == "I"
        or not first.text[1:2].islower()
        and len(first.text) > 1
        and first.text[1].isalpha()
    )
    weekday = (
        first.date is not None
        and first.date.offset is None
        and first.lower.split()[0] not in sentence.language.words("function_words")
        and "months" in sentence.language.data("phrases")["capitalised"]
    )
    titled = any(
        name.start == 0 and name.title and not sentence.language.data("phrases")["capitalised"]
        for name in sentence.names
    )
    return text if (keeps and not titled) or weekday else text[0].lower() + text[1:]


def _other_cells(passage: Passage) -> str:
    """A row's other cells, unless the remark already says as much."""
    language = passage.sentence.language
    said = {language.stem(token.text) for token in passage.sentence.tokens}
    return "; ".join(
        phrase("field", language, name=header, value=value) if header else value
        for header, value in passage.extra
        if not {language.stem(word) for word in re.findall(r"\w+", value)} <= said
    )


def own_words(text: str, language: Language) -> list[Part]:
    """The parts of a statement that the operator typed."""
    return [Part(kind="operator", text=_lower_first(analyse(text, language)).rstrip(" ."))]
