"""Propose what to call a source in the prose, who wrote it and when."""

import re
from pathlib import PurePath

from ...ingest.document import Document
from ...language.lexicon import Language
from ...language.names import table
from ...language.phrasebook import phrase
from ...language.thesaurus import meaning, names_a_person
from ...language.timeline import read_date
from ..materials import Source
from .masthead import publication, read_masthead


def propose(document: Document, language: Language, taken: set[str]) -> Source:
    """`taken` holds the labels in use: two sources under one name could not be told apart."""
    read_masthead(document, language)
    by_file = phrase("document", language, name=document.name)
    opening, closing, *_ = language.data("phrases")["quotes"]
    labels = (
        _from_author(document.author, language),
        _with_an_article(publication(document, language), language),
        _from_its_kind(document, language),
        _from_file_name(document, language),
        _from_title(document.title, language),
        _another_of_its_kind(document, language),
        _with_an_article(_kind(document.title, language), language),
        document.title and phrase("document", language, name=f"{opening}{document.title}{closing}"),
        by_file,
    )
    written = read_date(document.date, language) if document.date else None
    return Source(
        file=document.name,
        title=document.title,
        label=next((label for label in labels if label and label not in taken), by_file),
        author=document.author,
        date=str(written or ""),
    )


def _from_author(author: str, language: Language) -> str:
    """A body takes an article: "the Claims Department"."""
    words = author.lower().split()
    is_a_body = len(words) > 1 and all(map(language.is_common, words))
    is_a_body &= any(word in table(language, "heads") for word in words)
    is_a_body &= not language.words("surnames_too").union(language.words("articles")) & {*words}
    return language.grammar.definite(author) if is_a_body else author


def _another_of_its_kind(document: Document, language: Language) -> str:
    """A second tree or transcript is "the transcript “Len”"."""
    name = " ".join(re.findall(r"[^\W_]+", PurePath(document.name).stem))
    return document.called and name and f"{phrase(document.called, language)} “{name}”"


def _from_title(title: str, language: Language) -> str:
    """ "Parish notes" says what kind of document it heads. "The flood" does not."""
    words = title.lower().split()
    plain = 0 < len(words) <= 3 and all(
        word.isalpha() and language.is_common(word) for word in words
    )
    named = language.words("surnames_too") & set(words)
    if named or not (plain and language.cue("writer_or_book").search(title)):
        return ""
    return _with_an_article(" ".join(words), language)


def _with_an_article(name: str, language: Language) -> str:
    first = re.match(r"\w*['’]?", name.lower())
    if name and first and first[0] in language.words("articles"):
        return name[0].lower() + name[1:]
    return name and language.grammar.definite(name)


def _kind(words: str, language: Language) -> str:
    """The word for a kind of document, where a title begins or ends with one."""
    found = re.findall(r"[^\W\d_]+", words.lower())
    return next(filter(language.cue("book").fullmatch, found[-1:] + found[:1]), "")


def _from_its_kind(document: Document, language: Language) -> str:
    """ "ann_diary.txt" is "the diary": the rest is a tag, unless it is English and qualifies it."""
    stem = PurePath(document.name).stem.lower()
    kind = _kind(stem, language) if document.form in {"prose", "letter", "table"} else ""
    others = [word for word in re.findall(r"[^\W\d_]{2,}", stem) if word != kind]
    is_a_tag = any(len(word) < 3 or word in table(language, "given") for word in others)
    if language.drops_subjects:
        is_a_tag |= any("a" not in meaning(word, language).parts_of_speech for word in others)
    elif language.cue("own_papers").fullmatch(kind):
        is_a_tag |= not all(map(language.is_common, others))
    is_a_tag |= not (language.drops_subjects or stem.endswith(kind))
    return _with_an_article(kind, language) if is_a_tag else ""


def _as_a_name(word: str, document: Document) -> str:
    """ "agm" is the initials of the "Annual general meeting" that opens it."""
    initials = "".join(word[0] for word in document.text[:200].lower().split())
    return word.upper() if len(word) > 2 and word in initials else word.capitalize()


def _from_file_name(document: Document, language: Language) -> str:
    """ "gazette.txt" is "the gazette", and "pepys.txt" is "Pepys"."""
    if document.form == "chat" and not any(block.stamp for block in document.blocks):
        return phrase(document.called or "transcript", language)  # it was spoken
    if document.called or document.form in {"chat", "email"}:
        return phrase(document.called or document.form, language)
    words = re.findall(r"[^\W\d_]{2,}", PurePath(document.name).stem.lower())
    if words[1:] and words[0] in {language.code, *language.words("place_from")}:
        words = words[1:]  # "en_minutes", "from_marco"
    used = set(re.findall(r"\w+", document.text[:200_000]))
    common = [
        w in used or language.is_common(w) or bool(language.cue("writer_or_book").fullmatch(w))
        for w in words
    ]
    proper = {w for w in words[:-1] if w not in used and w.capitalize() in used}  # "French diary"
    name = " ".join(
        w if plain and w not in proper else _as_a_name(w, document)
        for w, plain in zip(words, common, strict=True)
    )
    if not 0 < len(words) <= 4:
        return ""
    citable = language.cue("writer_or_book").search(name)
    if not citable and PurePath(document.name).suffix.lower() in {".log", ".jsonl", ".ndjson"}:
        return phrase("log", language, name=" ".join(words))
    head = words[0 if language.drops_subjects else -1]
    if document.form == "table" and not language.cue("writer_or_book").fullmatch(head):
        return phrase("table", language, name=name)
    if not any(common):
        if min(map(len, words)) < 4:
            return ""
        is_its_subject = words[-1].capitalize() in used
        return phrase("about", language, name=name) if is_its_subject else name
    if words[0] in language.words("articles"):
        return name
    stems = {language.stem(word.lower()) for word in used if word.lower()[:3] == head[:3]}
    # A text does not speak of what it is, but of its topic: "flood.txt" is not "the flood".
    is_a_noun = any(
        "n" in meaning(w, language).parts_of_speech for w in (head, language.lemma(head))
    )
    is_a_noun &= head not in language.words("function_words")
    is_a_topic = language.stem(head) in stems
    is_a_person = words == [head] and names_a_person(language.lemma(head), language)
    if is_a_person and not (citable or is_a_topic):
        return name.capitalize()  # "baker.txt" may be a surname
    if citable or (is_a_noun and not is_a_topic):
        return language.grammar.definite(name)
    # "more.md" is not "the more".
    return phrase("about", language, name=name) if is_a_noun and is_a_topic else ""
