"""Who wrote a source and when, from lines at its top such as "Statement of Ann Lee, 3 May 1990"."""

import re
from collections.abc import Iterable
from itertools import pairwise, takewhile
from pathlib import PurePath

from ...ingest import letters
from ...ingest.document import Block, Document
from ...ingest.words import is_name
from ...language import segment
from ...language.analysis import ParsedSentence, analyse
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.names import given_names, table
from ...language.phrasebook import title_case
from ..chronology.stamps import lone_date, place_and_date, says_more
from .manner import tells_of_the_past

TOP = 3  # blocks


def dateline(text: str, language: Language) -> str:
    """An opening such as "Meeting of 9 June 1904.", which dates the entry and tells nothing."""
    if opening := place_and_date(text):
        return opening
    kind = language.cue("sitting").search(text, 0, 40)
    dates = find_dates(text[:80], language) if kind else []
    if not (
        kind
        and dates
        and dates[0].day
        and kind.start() < 20
        and 0 <= dates[0].lead - kind.end() < 25
    ):
        return ""
    end = re.match(r"[.:]|$", text[dates[0].end :])
    words = text[: dates[0].end + len(end[0])] if end else ""
    tensed = words and any(
        token.has("VerbForm=Fin") for token in analyse(words, language).tokens[1:]
    )
    return "" if tensed else words


def read_masthead(document: Document, language: Language) -> None:
    """Fill in a missing author and date, and mark the lines that say nothing else."""
    _read_posts(document, language)
    _name_the_sender(document, language)
    if document.author.lower() in table(language, "kin"):
        document.author = ""  # "Dad" names the writer only to the addressee
    in_sittings = sum(_heads_a_day(document.line(b), language) for b in document.blocks[:200]) > 1
    for block in document.blocks[:TOP] if len(document.blocks) > 1 else ():
        line = document.line(block) if block.reason != "mail header" else ""
        sent = letters.dateline(place_and_date(line).rstrip(" .:-–—"))
        document.date = document.date or (sent if sent[-4:].isdigit() else "")
        if block.kind in {"paragraph", "heading"} and 0 < len(line) <= 100:
            _read_top_line(document, block, language, in_sittings)
    if not (document.date or in_sittings) and (found := lone_date(document, language)):
        block, document.date = found
        lines = _lines(document, block, language)
        if len(lines) == 1 or not any(map(_tells, lines)):
            block.kind, block.reason = "aside", block.reason or "dateline"
            document.author = document.author or _first(_author(line, False) for line in lines)
    document.title = document.title or _headline(document)
    if len(document.blocks) > 2 and document.form != "table":
        signer = "" if document.form == "chat" else _signer(document, language)
        document.author = document.author or signer or _interviewee(document, language)
    _read_cast_list(document, language)
    if document.form != "table" and len({b.speaker for b in document.blocks if b.stamp}) < 2:
        document.author = document.author or _owner(document, language)


def _heads_a_day(line: str, language: Language) -> bool:
    """As each entry of a diary or a minute book opens. Then the first is no masthead."""
    days = [date for date in find_dates(line, language) if date.day] if len(line) < 30 else []
    is_a_day = bool(days) and not says_more(line, days, language)
    return is_a_day or bool(dateline(line, language))


def _headline(document: Document) -> str:
    """A line of the masthead that gives neither the date nor the author."""
    titles = (block for block in document.blocks[:TOP] if block.reason == "title")
    lines = (line for block in titles for line in _by_line(document, block))
    credits = list(filter(None, (document.date, document.author)))
    own = (line for line in lines if not any(credit in line for credit in credits))
    return _first(own) if document.form == "prose" else ""


def _by_line(document: Document, block: Block) -> list[str]:
    """A credit often stands on a line of its own, under the title."""
    whole, lines = document.line(block), document.text[block.start : block.end].splitlines()
    return [whole, *(line.strip(" #*_") for line in lines if len(lines) > 1)]


def _name_the_sender(document: Document, language: Language) -> None:
    """An address is no name for a witness. A mail's signature may give one, or the address."""
    address = document.author
    if "@" not in address:
        return
    signatures = [b for b in document.blocks if b.reason == "signature"] or document.blocks[-1:]
    lines = document.text[signatures[0].start : signatures[0].end].splitlines()[:TOP]
    local = re.findall(r"[^\W\d_]+", address.partition("@")[0].title())
    known = table(language, "given") | table(language, "nicknames")
    signed = (part.strip() for line in lines for part in line.split(","))
    firsts = ((name, name.split()[0]) for name in signed if is_name(name))
    names = [name for name, w in firsts if w.lower() in known or not language.is_common(w)]
    names += [" ".join(local)] if local and local[0].lower() in known else []
    document.author = _first(names)
    for block in (block for block in document.blocks if block.speaker == address):
        block.speaker = document.author or address


def _read_cast_list(document: Document, language: Language) -> None:
    """What stands over a transcript, and tells of nothing past, says who is speaking."""
    above = list(takewhile(lambda block: not block.speaker, document.blocks))
    if document.form != "chat" or len(above) > TOP:
        above = document.blocks[:1] if _opens_an_interview(document, language) else []
    for block in (block for block in above if block.kind == "paragraph"):
        lines = _lines(document, block, language)
        if not any(_tells(line) and _is_more_than_a_cast(line) for line in lines):
            block.kind, block.reason = "aside", "title"
            document.author = document.author or _only_speaker(document, lines)


def _is_more_than_a_cast(line: ParsedSentence) -> bool:
    """ "Ann Lee answers the pupils" is no more."""
    named = any(name.kind == "person" for name in line.names)
    return not (named and line.root.in_tense("Pres") and line.root.tag == "VERB")


def _opens_an_interview(document: Document, language: Language) -> bool:
    """One short line with no "I" names someone, and the next paragraph asks a question."""
    if document.form != "prose" or len(document.blocks) < TOP:
        return False
    top, first = (document.line(block) for block in document.blocks[:2])
    is_plain = len(top) <= 120 and not _speaks(top, language) and "?" not in top
    if not (is_plain and "?" in first[:120] and _speaks(document.text[:20_000], language)):
        return False
    lines = _lines(document, document.blocks[0], language)
    return any(name.kind == "person" for line in lines for name in line.names)


def _only_speaker(document: Document, cast: list[ParsedSentence]) -> str:
    """The one person in the cast, unless the turns are labelled or speak of that person."""
    people = [name for line in cast for name in line.names if name.kind == "person"]
    turns = [block for block in document.blocks if block.kind != "aside"]
    if len({name.words[0] for name in people}) != 1 or any(len(b.speaker) > 3 for b in turns):
        return ""
    said = " ".join(filter(lambda line: "?" not in line, map(document.line, turns[:60])))
    return "" if people[0].words[0] in said else people[0].text


def publication(document: Document, language: Language) -> str:
    """The paper in "The Courier, 3 May 1990". A place before a date is no paper."""
    for block in document.blocks[:TOP] if document.form == "prose" else ():
        name, _, date = _by_line(document, block)[-1].strip("*_ ").rpartition(", ")
        words = name.split()
        if not (1 < len(words) <= 5 and date and date == document.date and "," not in name):
            continue
        if issue := language.cue("issue").search(name):  # "Northline press release"
            return name[: issue.start()] + issue[0].lower() + name[issue.end() :]
        is_a_title = document.original[max(0, block.start - 1) :].lstrip()[:1] in "*_"
        if (is_a_title or language.cue("periodical").search(name)) and not any(
            map(str.isdigit, name)
        ):
            return title_case(name, language) if name.isupper() else name
    return ""


def _read_top_line(document: Document, block: Block, language: Language, in_sittings: bool) -> None:
    """A line with a full stop is taken for a masthead only if it dates the source, with no verb."""
    line, lines = document.line(block), _lines(document, block, language)
    stopped = line[-1] in ".!?"
    if stopped and any(map(_tells, lines)):
        return
    readings = lines if stopped else [analyse(line, language), *lines]
    date = "" if in_sittings else _first(_date_of_writing(one, document) for one in readings)
    if stopped and not date:
        return
    author = _first(_author(reading, bool(date)) for reading in readings)
    document.date, document.author = document.date or date, document.author or author
    whole = readings[0]
    bare = len(document.blocks) > 4 and not whole.quantities and not whole.dates
    has_tense = any(token.has("VerbForm=Fin") for token in whole.tokens)
    is_a_title = block.kind == "paragraph" and bare and not has_tense
    if date or author or is_a_title:
        sets_the_time = whole.dates and not date
        block.kind, block.reason = ("heading", "") if sets_the_time else ("aside", "title")


def _lines(document: Document, block: Block, language: Language) -> list[ParsedSentence]:
    lines = (line.strip(" #*_") for line in document.text[block.start : block.end].splitlines())
    found = (line[a:b] for line in lines for a, b in segment.sentences(line, language))
    return [analyse(words.rstrip(".") or words, language) for words in found if words.strip()]


def _tells(sentence: ParsedSentence) -> bool:
    """It has a verb with a tense, after its subject. ", recorded" and ", retired" have none."""
    pairs = pairwise(sentence.tokens)
    return any(t.has("VerbForm=Fin") and before.tag != "PUNCT" for before, t in pairs)


def _first(found: Iterable[str]) -> str:
    return next(filter(None, found), "")


def _owner(document: Document, language: Language) -> str:
    """ "ann_diary.txt" is Ann's, if it says "I" and names her only at its top or its foot."""
    words = re.findall(r"[^\W\d_]+", PurePath(document.name).stem.lower())
    own = [word for word in words if not language.cue("own_papers").fullmatch(word)]
    own = [word for word in own if word not in language.words("partitive") | {"s", "from", "da"}]
    if len(own) != 1 or len(words) < 2 or not _speaks(document.text[:20_000], language):
        return ""
    name, blocks = own[0].capitalize(), document.blocks
    named = [b for b in blocks if re.search(rf"\b{name}\b", document.line(b))]
    at_edges = all(b in (*blocks[:1], *blocks[-1:]) and b.reason != "greeting" for b in named)
    if not (at_edges and (own[0] in given_names(language) or named)):
        return ""
    lines = (line for block in named for line in _lines(document, block, language))
    found = [(n, line) for line in lines for n in line.names if name in n.words]
    if any(_tells(line) or n.kind not in {"person", ""} for n, line in found):
        return ""
    return found[0][0].text if found else name * (not named)


def _read_posts(document: Document, language: Language) -> None:
    """In a thread, "Ann wrote:" on a line of its own says whose the next paragraphs are."""
    wrote = language.cue("posted").pattern
    opening = re.compile(rf"(\w[\w .'-]{{0,30}}?) (?:{wrote}):[ \t]*(?:\n|$)")
    found = [
        opening.match(document.text, b.start, b.end) if b.kind == "paragraph" else None
        for b in document.blocks
    ]
    if sum(map(bool, found)) < 2:
        return
    blocks, speaker = list[Block](), ""
    for block, post in zip(document.blocks, found, strict=True):
        if post:
            end = post.start() + len(post[0].rstrip())
            blocks.append(Block("aside", block.start, end, reason="by-line"))
            block.start, speaker = post.end(), post[1]
        if speaker and block.kind == "paragraph":
            block.kind, block.speaker = "message", speaker
        blocks += [block] if block.start < block.end else []
    document.blocks, document.form = blocks, "chat"
    document.called = "thread"


def _speaks(text: str, language: Language) -> bool:
    own = language.words("first_person") | language.words("first_plural")
    return not own.isdisjoint(re.findall(r"\w+", text.lower()))


def _signer(document: Document, language: Language) -> str:
    """The name that ends a text in the first person, alone or after a few words of farewell."""
    block = document.blocks[-1]
    line = re.sub(r" ?\(.*\)$", "", document.line(block))
    if block.kind not in {"paragraph", "heading"} or len(line) > 80 or not line[-1:].isalpha():
        return ""
    sentence = analyse(line, language)
    name = next((name for name in sentence.names if name.end == len(line)), None)
    is_personal = document.form == "letter" or _speaks(document.text[:20_000], language)
    if not (name and name.kind in {"person", ""} and is_personal):
        return ""
    _, comma, signed = line.rpartition(", ")
    takes_leave = any(match.start() == 0 for match in sentence.cues("courtesy"))
    takes_leave |= sentence.tokens[0].lower in language.words("second_person")  # "Your son Tom"
    if takes_leave and not _tells(sentence):
        signed = signed if comma and is_name(signed) else name.text
    elif not is_name(signed) or (comma and tells_of_the_past(sentence)):
        return ""
    block.kind, block.reason = "aside", "signature"
    return "" if signed.lower() in table(language, "kin") else signed


def _interviewee(document: Document, language: Language) -> str:
    """The one person named above a run of questions, whom the answers do not speak of."""
    lines = [document.line(block) for block in document.blocks[:60]]
    asked = [at for at, line in enumerate(lines) if "?" in line]
    if len(asked) < 2 or not 0 < asked[0] <= TOP + 1:
        return ""
    top = "\n".join(document.text[b.start : b.end] for b in document.blocks[: asked[0]])
    people = {
        name.text
        for line in top.splitlines()
        if 0 < len(line.strip()) <= 100
        for name in analyse(line.strip(), language).names
        if name.kind == "person" and len(name.words) > 1
    }
    answers = " ".join(line for line in lines[asked[0] :] if not line.endswith("?"))
    people = {name for name in people if name.split()[0] not in answers}
    return people.pop() if len(people) == 1 and _speaks(answers, language) else ""


def _follows(sentence: ParsedSentence, cue: str, at: int) -> bool:
    return any(0 <= at - match.end() <= 1 for match in sentence.cues(cue))


def _date_of_writing(line: ParsedSentence, document: Document) -> str:
    """The date that closes a top line. Not in "The flood of 3 May 1990", which is its topic."""
    text, date = line.text, line.dates[-1] if line.dates else None
    year = re.search(r"\b[12]\d{3}$", text)
    if year and line.cues("by_line") and _follows(line, "dated", year.start()):
        return year[0]  # "by Ann Lee, written 2003"
    if not (date and (date.month or date.season) and date.year and date.lead) or date.until:
        return ""
    head, closes = text[: date.lead], re.fullmatch(r"[:)]?|\s*\(.*\)", text[date.end :])
    is_a_paper = any(date.lead - m.end() < 25 for m in line.cues("issue") + line.cues("sitting"))
    is_set_off = head.endswith((", ", "(")) and bool(date.day) and len(head) > 12
    # Or the text looks back from there.
    years = [d.year for d in find_dates(document.text[:5000], line.language) if d.year]
    earlier = sum(year < date.year - 1 for year in years)
    is_later = 2 * earlier >= len(years) - 1 and earlier and max(years) <= date.year + 1
    is_later = is_later and not _tells(line)
    is_declared = _follows(line, "dated", date.lead) and (closes or not _tells(line))
    found = is_declared or (closes and (is_a_paper or is_set_off or is_later))
    return text[date.start : date.end] if found else ""


def _author(sentence: ParsedSentence, dated: bool) -> str:
    for name in sentence.names:
        misread = name.kind == "place" and not name.sure and len(name.words) == 2
        misread &= sentence.language.drops_subjects  # its "a" also leads to who is interviewed
        follows = _follows(sentence, "by_line", name.start)
        unknown = not (name.kind or sentence.language.is_common(name.words[0]))
        is_owned = follows and unknown and bool(sentence.cues("own_papers"))
        if not (name.kind == "person" or misread or is_owned):
            continue
        opens = dated and name.start == 0 and sentence.text[name.end] == ","
        opens = opens and (name.sure or not sentence.language.is_common(name.words[-1]))
        if opens or follows:
            return name.text
    return ""
