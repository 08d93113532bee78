"""Set a source's own words between quotation marks, and say whose they are."""

import re
from collections.abc import Callable

from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.phrasebook import capital, date_name, phrase
from ..sources.chunk import Chunk
from ..sources.people.epithets import gloss
from .line import Line
from .reader import Reader

_ENDS = re.compile(r"[.!?…:][\"”’»)\]]*\.?$")
_TAGGED = re.compile(r'["“«][^"“”«»]+["”»],? [^"“”«»]+$')  # speech, then who said it


def marks(language: Language) -> str:
    """Outer opening and closing, then inner opening and closing."""
    return language.data("phrases")["quotes"]


def enclose(words: str, language: Language) -> str:
    opening, closing, *_ = marks(language)
    return f"{opening}{_nested(words, language)}{closing}"


def with_proper_marks(text: str, language: Language) -> str:
    """Speech that a source set between typewriter marks gets those of the text around it."""
    if "`" in text or text.count('"') % 2:
        return text
    opening, closing, *_ = marks(language)
    return re.sub(
        '"([^"]*)"', lambda m: f"{opening}{m[1]}{closing}" if m[1].count(" ") > 1 else m[0], text
    )


def _nested(words: str, language: Language) -> str:
    _, _, opening, closing = marks(language)
    words = re.sub(r'(?:^|(?<=[\s(\[—-]))"|[“«]', "\1", words)
    return re.sub("-{2,}", "—", re.sub(r'["”»]', closing, words).replace("\1", opening))


def quote(
    pending: list[Chunk], reader: Reader, needs_a_note: Callable[[Chunk], object]
) -> list[Line]:
    """Take from `pending` the chunks that run on in their source, and quote them as one."""
    run, ending = [pending.pop(0)], False
    while pending and (_runs_on(run[-1], pending[0]) or _resumes(run[-1], pending[0], reader)):
        ending = ending or bool(needs_a_note(run[-1]))
        if ending and not _same_sentence(run[-1], pending[0]):
            break
        run.append(pending.pop(0))
    lines = _sentences(run, reader)
    for actor in dict.fromkeys(name for chunk in run for name in chunk.actors):
        for line in lines:  # once in a quotation is enough
            if glossed := gloss(line.text, reader.materials.actor[actor], reader.language):
                line.text = glossed
                break
    first, previous = run[0], reader.previous
    introduced = (
        previous
        and previous.source == first.source
        and previous.statement.rstrip(".").endswith(":")
    )
    # In '"Nobody told us," she said. "It was a disgrace."' the speaker has just been named.
    tagged = previous and first.ties.follows == previous.id and _TAGGED.match(previous.statement)
    lines[0].leans = bool(tagged) and first.phrasing.form == "speech"
    introduced = introduced or tagged
    if not (first.phrasing.form == "speech" and introduced):
        _attribute(lines[0], reader)
    return lines


def _runs_on(last: Chunk, chunk: Chunk) -> bool:
    same_speaker = (chunk.phrasing.form == "speech") == (last.phrasing.form == "speech")
    unbroken = chunk.ties.joiner is not None or bool(_ENDS.search(_words(last)))
    belongs = chunk.phrasing.treatment == "quotation" or (
        chunk.ties.joiner is not None and bool(chunk.ties.depends_on)
    )
    return chunk.ties.follows == last.id and same_speaker and unbroken and belongs


def _resumes(last: Chunk, chunk: Chunk, reader: Reader) -> bool:
    """The same writer goes on about the same day, after words that the plan leaves out."""
    alike = all(
        c.phrasing.treatment == "quotation" and c.phrasing.form == "prose" for c in (last, chunk)
    )
    later = (
        alike and chunk.source == last.source and chunk.evidence[0].start > last.evidence[0].start
    )
    same_day = chunk.time is None or chunk.time[:10] == (last.time or "")[:10]
    return chunk.ties.follows in reader.left_out and later and same_day


def _same_sentence(last: Chunk, chunk: Chunk) -> bool:
    return chunk.ties.joiner is not None and chunk.ties.follows == last.id


def _words(chunk: Chunk) -> str:
    """As the source has them, even if the chunk has a statement."""
    if chunk.phrasing.treatment == "statement":
        words = "".join(
            p.text if p.kind in {"source", "operator"} else p.was for p in chunk.phrasing.parts
        ).strip()
        return (words if chunk.ties.joiner is not None else capital(words)) + "."
    words = chunk.phrasing.parts[0].text
    return re.sub(r'^["“«]|["”»](?=\.?$)', "", words) if chunk.phrasing.form == "speech" else words


def _sentences(run: list[Chunk], reader: Reader) -> list[Line]:
    """A sentence that is cut shows an ellipsis, and so do sentences left out between two."""
    lines, language = list[Line](), reader.language
    for before, chunk in zip([None, *run], run, strict=False):
        words = _nested(_words(chunk), language)
        words = words.rstrip(".,;:") + "…" if chunk.id in reader.cut_short else words
        if before and _same_sentence(before, chunk):
            lines[-1].text = lines[-1].text.removesuffix(".") + (chunk.ties.joiner or "") + words
            lines[-1].chunks.append(chunk)
        else:
            is_a_piece = chunk.phrasing.form == "prose" and words[:1].islower()
            text = f"…{words}" if is_a_piece or chunk.ties.joiner is not None else words
            if before and chunk.ties.follows != before.id:
                shown = lines[-1].text.endswith("…")
                text = words if shown else f"[…] {words}"
            lines.append(
                Line(text, [chunk], fixed=True, quoted=True, finished=True, inside=bool(lines))
            )
    opening, closing, *_ = marks(language)
    lines[0].text = opening + lines[0].text
    last, text = run[-1], re.sub("[;,]$", "…", lines[-1].text)
    cells = (
        "".join(part.text for part in last.phrasing.parts[1:])
        if last.phrasing.treatment == "quotation"
        else ""
    )
    stop_outside = (
        language.data("phrases")["stop_outside"]
        or cells
        or last.phrasing.form in {"entry", "message"}
    )
    if text[-1] in "?!" and not (language.data("phrases")["stop_outside"] or cells):
        stop_outside = False
    if stop_outside:
        text = re.sub(r"(?<!\.)(?<!\b[A-Z])\.$", "", text)  # an initial keeps its stop
    stop = "." if stop_outside or not _ENDS.search(text) else ""
    lines[-1].text = text + closing + cells + stop
    return lines


def _attribute(line: Line, reader: Reader) -> None:
    chunk, previous = line.chunks[0], reader.previous
    goes_on = bool(
        previous
        and (previous.source, previous.phrasing.voice) == (chunk.source, chunk.phrasing.voice)
    )
    pronoun = reader.witness_again(chunk)

    def say(frame: str, source: str | None = None, **slots: str) -> str:
        unfit = reader.language.data("phrases")["not_of_things"]
        only = rf"^(?!.*\b{unfit}\b)" if reader.is_a_document(chunk) else ""
        source = reader.witness(chunk) if source is None else source
        return reader.formulae.say(
            frame, only=only, source=source, speaker=source, quote=line.text, **slots
        )

    moment = chunk.moment if chunk.dating.time_basis != "inherited" else None
    if chunk.phrasing.spoken and (question := reader.materials.question_before(chunk)):
        line.text = say("quote_answer", pronoun, question=enclose(question, reader.language))
    elif chunk.phrasing.spoken:
        line.text = say("quote_more" if goes_on and reader.quoted else "quote_spoken", pronoun)
    elif (
        chunk.phrasing.form == "message"
        and goes_on
        and previous
        and previous.dating.reported == chunk.dating.reported
    ):
        line.text, line.leans = say("quote_added", reader.speaker_again(chunk)), True
    elif chunk.phrasing.form == "message":
        stamp = None if reader.in_a_row else chunk.dating.reported
        line.date = reader.when(from_edtf(stamp)) if stamp else ""
        answers = reader.language.cue("answer").match(chunk.statement)
        question = reader.materials.question_before(chunk) if answers else ""
        frame = "quote_reply" if question else "quote_message"
        line.text = say(frame, question=enclose(question, reader.language))
    elif chunk.phrasing.form == "speech":
        before = reader.quoted
        line.resumes = bool(
            before and before.phrasing.form == "speech" and chunk.ties.follows == before.id
        )
        line.text = line.text if line.resumes else say("quote_speech")
    elif chunk.phrasing.form == "entry" and reader.in_a_row and chunk.epistemic_status == "factual":
        return  # the row's last cell names the source
    elif chunk.phrasing.form == "entry" and not (goes_on and chunk.ties.depends_on):
        filed = chunk.dating.time_basis in {
            "stamp",
            "heading",
        }  # a date in its words may be a deadline
        line.date = reader.when(moment) if moment and filed else ""
        # One introduction serves a run of notes.
        if line.date or not (goes_on and reader.quoted and reader.quoted.phrasing.form == "entry"):
            line.text = say("quote_entry")
    elif date := _new_date(moment, chunk, reader):
        line.text = say("quote_dated", pronoun, date=date)
    elif goes_on and previous and _comes_later(chunk, previous):
        line.text = say("quote_more", pronoun)
    else:
        line.text = say("quote" if pronoun is None else "quote_own", pronoun)


def _comes_later(chunk: Chunk, previous: Chunk) -> bool:
    """Only then can a source be said to go on."""
    later = chunk.evidence[0].start > previous.evidence[0].start
    return chunk.phrasing.form == "entry" or (later and previous.phrasing.treatment == "quotation")


def _new_date(moment: Moment | None, chunk: Chunk, reader: Reader) -> str:
    """The date the quoted words speak of, if neither they nor the text so far give it."""
    known, language = reader.date, reader.language
    if moment is None or (known and known.cut("day") == moment.cut("day")):
        return ""
    written = date_name(moment.cut("day"), language, with_year=not moment.month) in chunk.statement
    if chunk.dating.time_basis == "stated" or written:  # a date inside a quotation is easily missed
        reader.date = moment if known and known.overlaps(moment) else None
        return ""
    reader.date = moment
    name = date_name(
        moment.cut("day"), language, not (known and known.year == moment.year and moment.month)
    )
    return (
        language.grammar.definite(name) if moment.season else phrase("period", language, date=name)
    )
