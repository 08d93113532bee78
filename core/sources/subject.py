"""Whom or what the sources are about, from how widely they speak of it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise

from ..language.analysis import ParsedSentence, analyse
from ..language.concepts import concepts, of_tokens
from ..language.lexicon import Language
from ..language.names import Name, table
from ..language.phrasebook import capital, phrase, title_case
from ..language.quantities import units
from ..language.structure_words import vague_nouns
from ..language.syntax import Token
from ..language.thesaurus import meaning
from .materials import Actor, Subject
from .passage import Passage

HEADLINES = 3  # of each source
IN_A_HEADLINE, IN_AN_OPENING = 4, 2  # mentions that one there is worth
MUCH, ALL_THEIRS = 0.2, 0.55  # shares of the passages that are about one person
MINOR, EQUAL = 0.4, 0.65  # of the other's weight, below which a name, or a thing, is left out
STANDS_OUT = 1.25  # over the next noun; else only a headline can choose between them
OF_DOCUMENTS = ("writer_or_book", "sitting", "issue")
_HEADS = {"title", "dateline"}
_MARKS = {",", ":", "-", "–", "—", "(", ")", "/", "."}
_CAPITALS = re.compile(r"\b[A-ZÀ-Ù]{4,}(?: [A-ZÀ-Ù]{2,})+\b")
LONGEST = 6  # words of a title
CANDIDATES = 30  # names
LONGER, SHORTER = 0.8, 0.5  # of a mention, for such a form of the name
FAMILY = 3  # people of one surname
Reading = tuple[str, ParsedSentence, float]  # a file, some of its words, and their weight


class _Spread:
    """What many sources mention counts for more than what one repeats."""

    def __init__(self) -> None:
        self._counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, term: str, source: str, times: float) -> None:
        self._counts[term][source] += times

    def weight(self, term: str) -> float:
        return sum(map(math.sqrt, self._counts.get(term, {}).values()))

    def ranked(self, least: int = 1) -> list[str]:
        """Those that recur, in so many sources at least, the weightiest first."""
        counted = self._counts.items()
        wide = (t for t, counts in counted if sum(counts.values()) > 1 and len(counts) >= least)
        return sorted(wide, key=lambda term: -self.weight(term))


def find_subject(
    passages: Sequence[Passage], actors: list[Actor], language: Language, one_life: bool
) -> Subject:
    if not passages:
        return Subject()
    headlines = list(_headlines(passages))
    headed = " ".join(line.text for _, line, _ in headlines)
    person = _named_at_the_head(passages, actors, headed) if one_life else None
    person = person or _protagonist(passages, actors, headed)
    if person := person or (_most_spoken_of(passages, actors, headlines) if one_life else None):
        return Subject(name=person.name, actor=person.id)
    body = _headed_body(headlines, passages)
    if not body and (family := _family(passages, actors)):
        return Subject(name=phrase("family", language, name=family))
    readings: list[Reading] = [
        (p.source.file, p.sentence, 1 if before and before.source is p.source else IN_AN_OPENING)
        for before, p in zip([None, *passages], passages, strict=False)
    ]
    titles = " ".join({p.source.title.lower() for p in passages if p.document.form == "prose"})
    name = body or _from_a_headline(headlines, readings)
    # A column's header recurs in every row, and is no more the subject for that.
    headers = " ".join({cell.header.lower() for p in passages for cell in p.block.cells})
    columns = set(re.findall(r"[^\W_]+", headers))
    name = name or _from_words(headlines + readings, actors, titles, columns)
    return Subject(name=capital(name))


def _from_a_headline(headlines: list[Reading], readings: list[Reading]) -> str:
    """A headline that gives a name and says what it is, in a noun that the sources use."""
    language, stems = readings[0][1].language, _Spread()
    bodies = language.words("bodies") | language.words("settlements")
    for source, sentence, _ in readings:
        for token in (t for t in sentence.content if t.tag == "NOUN" and t.lower not in bodies):
            stems.add(language.stem(token.text), source, 1)
    scores: dict[str, float] = {}
    for line in (line for _, line, times in headlines if times == IN_A_HEADLINE):
        for words in _phrases(line):
            nouns = (token for token in words if not line.name_at(token))
            weights = [stems.weight(language.stem(noun.text)) for noun in nouns]
            if any(weights):
                scores[line.text[words[0].start : words[-1].end]] = max(weights)
    return max(scores, key=scores.__getitem__, default="")


def _headed_body(headlines: list[Reading], passages: Sequence[Passage]) -> str:
    """A name in a source's headline, with which its story then opens, in full or as "the lido"."""
    told = (p for p in passages if p.chunk.phrasing.form == "prose" and p.document.form == "prose")
    for file, opening in {p.source.file: p.sentence for p in reversed(list(told))}.items():
        own = [line for f, line, times in headlines if f == file and times == IN_A_HEADLINE]
        for name in (n for n in opening.names if n.words[1:] and n.kind not in {"person", "place"}):
            if any(" ".join(name.words[-2:]).lower() in line.text.lower() for line in own):
                return name.text
        thing = opening.root.subject
        for name in (name for line in own for name in line.names if name.words[1:]):
            if thing and name.words[-1].lower() == thing.lower and name.kind != "person":
                return name.text
    return ""


def _phrases(line: ParsedSentence) -> Iterator[list[Token]]:
    """Those with no verb and a name that is nobody's, less "a report on" and the like."""
    for is_a_mark, run in groupby(line.tokens, lambda t: t.text in _MARKS or bool(t.date)):
        words = [] if is_a_mark else list(run)
        papers = [t.index for t in words if _is_of_documents(t.lower, line.language)]
        words = [token for token in words if token.index > max(papers, default=-1)]
        words = list(dropwhile(lambda token: token.tag == "ADP", words))
        if len(words) > LONGEST:  # what it is about comes last: "an update on the recall"
            words = list(dropwhile(lambda token: token.tag != "NOUN", words[-LONGEST:]))
        names = [name for name in line.names if name.tokens[-1] in words]
        tells = any(_is_a_verb(token, line.language) for token in words)
        is_someone = any(name.kind == "person" and name.sure for name in names)
        if names and len(words) <= LONGEST and not (tells or is_someone):
            yield words


def _is_a_verb(token: Token, language: Language) -> bool:
    """The tagger is not to be trusted on a headline."""
    kinds = meaning(language.lemma(token.lower), language).parts_of_speech
    return kinds == {"v"} or token.tag == "AUX" or bool(language.cue("courtesy").match(token.text))


def _is_of_documents(word: str, language: Language) -> bool:
    return any(language.cue(kind).fullmatch(word) for kind in OF_DOCUMENTS)


def _from_words(readings: list[Reading], actors: list[Actor], titles: str, bare: set[str]) -> str:
    """The name and the noun that are most spoken of, unless one source has it as a `bare` label."""
    language, sources = readings[0][1].language, len({source for source, _, _ in readings})
    names = _names(readings, actors)
    for name in (name for name in names.ranked() if name.lower() in titles):
        names.add(name, "", 0)  # it needs no second source
    name = next(iter(names.ranked(min(sources, 2))), "")
    weight, nouns, phrases = names.weight(name), _Spread(), _Spread()
    known = {t.lower for _, sentence, _ in readings for t in sentence.tokens if t.tag == "NOUN"}
    known -= bare if sources == 1 else set()
    headed: set[str] = set()
    for source, sentence, times in readings:
        for lemma, words, is_plural in _noun_phrases(sentence, known):
            nouns.add(lemma, source, times / 3 if is_plural else times)  # they are its details
            phrases.add(f"{lemma}:{words}", source, times / 3 if is_plural else times)
            headed |= {lemma} if times == IN_A_HEADLINE else set()
    ranked = [noun for noun in nouns.ranked((sources + 2) // 2) if noun not in name.lower()]
    noun, rival, *_ = [*ranked, "", ""]
    is_everywhere = noun in nouns.ranked(sources)
    if name and not (is_everywhere and nouns.weight(noun) >= STANDS_OUT * nouns.weight(rival)):
        noun = next((noun for noun in ranked[:HEADLINES] if noun in headed), "")
    name = name or ("" if noun else next(iter(names.ranked()), ""))
    if not noun or nouns.weight(noun) < weight * EQUAL or _says_its_kind(name, language):
        return name
    worded = [p.partition(":")[2] for p in phrases.ranked() if p.startswith(f"{noun}:")]
    thing = next((words for words in worded if " " in words), next(iter(worded), noun))
    the_thing = _with_its_article(thing, readings)
    if weight < nouns.weight(noun) * MINOR:
        return the_thing
    return phrase("subject", language, name=name, thing=thing, the_thing=the_thing)


def _names(readings: list[Reading], actors: list[Actor]) -> _Spread:
    """ "The Aurora" and "the cinema" count for "Cinema Aurora"."""
    full = {variant: actor for actor in actors for variant in actor.variants}
    said = [
        (source, name.text, times)
        for source, sentence, times in readings
        for name in sentence.names
        if not _is_a_person(name, sentence, full)
    ]
    language, names = readings[0][1].language, _Spread()
    is_known = table(language, "known").get
    nouns = defaultdict[str, set[str]](set)
    for source, sentence, _ in readings:
        nouns[source] |= {token.text for token in sentence.tokens if token.tag == "NOUN"}
    likely = Counter(text for _, text, _ in said).most_common(CANDIDATES)
    for text, _ in likely:
        words = {word.lower() for word in text.split() if word[0].isupper()}
        if len(words) == 1 and language.is_common(text.lower()) and not is_known(text.lower()):
            continue
        for source, other, times in said:
            theirs = {word.lower() for word in other.split() if word[0].isupper()}
            if words <= theirs or theirs < words:
                share = 1 if words == theirs else LONGER if words < theirs else SHORTER
                names.add(text, source, times * share)
        for source in (source for source in nouns if words & nouns[source] and " " in text):
            names.add(text, source, SHORTER)
    return names


def _is_a_person(name: Name, sentence: ParsedSentence, full: dict[str, Actor]) -> bool:
    """One name alone, with no sign of being someone's, may be a ship's or a village's."""
    actor = full.get(sentence.text[name.start : name.end]) or full.get(name.text)
    is_person = actor.type == "person" if actor else name.kind == "person"
    return is_person and (not actor or " " in actor.name or name.sure)


def _says_its_kind(name: str, language: Language) -> bool:
    """ "Regent Theatre" needs no noun after it."""
    words = name.lower().split()
    return len(words) > 1 and any(word in table(language, "heads") for word in words[-1:])


def _with_its_article(noun: str, readings: list[Reading]) -> str:
    """As a source writes it, since a noun's ending may not show its gender."""
    for _, sentence, _ in readings:
        for article, token in pairwise(sentence.tokens):
            if token.lower == noun and article.tag == "DET" and article.has("Definite=Def"):
                return sentence.text[article.start : token.end].lower()
    return readings[0][1].language.grammar.definite(noun)


def _named_at_the_head(
    passages: Sequence[Passage], actors: list[Actor], headlines: str
) -> Actor | None:
    """Of a life. A name in a headline is surer than a count, which rests on guessed pronouns."""
    witnesses = {passage.speaker.id for passage in passages if passage.speaker}
    told = Counter(passage.about[0].id for passage in passages if passage.about)
    named = [
        actor
        for actor in actors
        if actor.type == "person" and told[actor.id] > 1 and actor.id not in witnesses
        if any(name in headlines for name in actor.variants if name.istitle() and " " in name)
    ]
    return named[0] if len(named) == 1 else None


def _protagonist(passages: Sequence[Passage], actors: list[Actor], headlines: str) -> Actor | None:
    """Much is told of them, and either a headline names them or it is their life that is told."""
    told = [p for p in passages if p.about and p.about[0].type == "person"]
    for name, count in Counter(passage.about[0].id for passage in told).most_common(1):
        person = next(actor for actor in actors if actor.id == name)
        lexicon = concepts(passages[0].sentence.language)
        own = (passage.sentence for passage in told if passage.about[0] is person)
        stages = {term for s in own for term in of_tokens(s).values()} & lexicon.life
        headed = any(v.lower() in headlines.lower() for v in person.variants if " " in v)
        share = count / len(passages)
        is_a_witness = any(passage.speaker is person for passage in passages)
        if headed and not is_a_witness and share >= MUCH / 2:
            return person
        if share >= ALL_THEIRS or (share >= MUCH and (headed or len(stages) > 1)):
            return person
    return None


def _most_spoken_of(
    passages: Sequence[Passage], actors: list[Actor], headlines: list[Reading]
) -> Actor | None:
    people, spread = {actor.id: actor for actor in actors if actor.type == "person"}, _Spread()
    for passage in passages:
        for actor in passage.about:
            spread.add(actor.id, passage.source.file, 1)
    for file, line, times in headlines:
        for actor in people.values():
            spread.add(actor.id, file, times * (" " in actor.name and actor.name in line.text))
    return next((people[name] for name in spread.ranked() if name in people), None)


def _headlines(passages: Sequence[Passage]) -> Iterator[Reading]:
    for passage in {p.source.file: p for p in passages}.values():
        document, language = passage.document, passage.sentence.language
        heads = (b for b in document.blocks if b.kind == "heading" or b.reason in _HEADS)
        first = document.line(document.blocks[0]) if document.form == "prose" else ""
        is_a_head = len(first.split()) <= 2 * LONGEST and first[-1:].isalpha()
        unmarked = [first] if is_a_head else []
        lines = dict.fromkeys([passage.source.title, *unmarked, *map(document.line, heads)])
        for line in [line for line in lines if line.strip()][:HEADLINES]:
            # Capitals would make a name of every word.
            words = line.lower() if line.isupper() else _without_shouting(line, language)
            sentence = analyse(words, language)
            if sum(name.kind == "person" for name in sentence.names) > 2:
                continue  # those present
            is_a_dateline = any(date.day for date in sentence.dates) and len(line.split()) < LONGEST
            yield passage.source.file, sentence, 1 if is_a_dateline else IN_A_HEADLINE


def _without_shouting(line: str, language: Language) -> str:
    """A run of words in capitals, in a line that has others, is a name."""
    return _CAPITALS.sub(lambda run: title_case(run[0], language), line)


def _noun_phrases(sentence: ParsedSentence, known: set[str]) -> Iterator[tuple[str, str, bool]]:
    """Each noun's lemma, its words with a noun that qualifies it, and whether it is a plural."""
    language, tokens = sentence.language, sentence.tokens
    for token in sentence.content:
        lemma = language.lemma(token.lower).lower()
        empty = lemma in vague_nouns(language) or lemma in language.words("person_nouns")
        empty |= lemma in language.words("bodies") | language.words("settlements")
        empty |= token.lower in units(language)
        empty |= _is_of_documents(lemma, language)
        if token.lower not in known or empty or len(lemma) < 3 or sentence.name_at(token):
            continue
        head = token.head if token.rel == "compound" and token.head else token
        own = tokens[max(0, head.index - 1) : head.index + 1]
        joined = len(own) == 2 and own[0].rel == "compound" and not sentence.name_at(own[0])
        words = " ".join(t.lower for t in own) if joined and token in own else token.lower
        yield lemma, words, token.has("Number=Plur")


def _family(passages: Sequence[Passage], actors: list[Actor]) -> str:
    """The surname of several people, if most is told of them, or much of kinship."""
    told = Counter[str]()
    bearers: dict[str, set[str]] = defaultdict(set)
    for actor in (actor for p in passages for actor in p.about[:1] if actor.type == "person"):
        surname = actor.name.split()[-1]
        told[surname] += 1
        bearers[surname].add(actor.id)
    for surname, count in told.most_common(1):
        most = count > told.total() / 2 and count >= MUCH * len(passages)
        if most and len(bearers[surname]) >= FAMILY:
            return surname
    kin = table(passages[0].sentence.language, "kin")
    of_kin = sum(any(token.lower in kin for token in p.sentence.tokens) for p in passages)
    # Among themselves they go by their first names, so two with the surname are enough.
    surnames = Counter(a.name.split()[-1] for a in actors if a.type == "person" and " " in a.name)
    shared = [surname for surname, count in surnames.most_common(1) if count > 1]
    return shared[0] if shared and of_kin >= MUCH * len(passages) else ""
