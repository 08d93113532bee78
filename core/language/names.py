"""Find proper names in a parsed sentence, with what the sentence alone says they name."""

from dataclasses import dataclass
from functools import cache

from .lexicon import Language, listed
from .syntax import Token
from .thesaurus import meaning


@dataclass(slots=True)
class Name:
    """`start` includes the title; `words` do not.

    Attributes:
        kind: person, place, organization, institution, group or thing. Empty if nothing tells.
        sure: The name's own words give the kind, not just its place in the sentence.
        offices: Titles on it or beside it, as in "the mayor, Mr Hale".
        gender: "m", "f" or empty.
    """

    start: int
    end: int
    words: tuple[str, ...]
    tokens: list[Token]
    title: str = ""
    kind: str = ""
    sure: bool = False
    gender: str = ""
    offices: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.words).replace("' ", "'").replace(" 's", "'s").replace(" ’s", "’s")

    @property
    def head(self) -> Token:
        """The token that ties the name to the rest of the sentence."""
        return next(
            (t for t in reversed(self.tokens) if t.head not in self.tokens), self.tokens[-1]
        )


@cache
def table(language: Language, name: str) -> dict[str, str]:
    """A mapping in names.yaml, turned round: from each listed word to its key."""
    groups = language.data("names")[name]
    return {word.lower(): key for key, words in groups.items() for word in listed(words)}


@cache
def given_names(language: Language) -> dict[str, str]:
    """Each with its sex. Many are also places or surnames, so only names.yaml's show a person."""
    men, women = (language.folder / "given.txt").read_text("utf-8").splitlines()
    rarer = dict.fromkeys(men.split(), "m") | dict.fromkeys(women.split(), "f")
    usual = table(language, "given")
    # "Jess" is listed as a man's name, and is as often Jessica.
    unsure = {name[:n] for name in usual for n in (3, 4) if rarer.get(name[:n]) != usual[name]}
    return {name: sex for name, sex in rarer.items() if name not in unsure} | usual


def _bare(token: Token) -> str:
    return token.lower.rstrip(".")


def find_names(tokens: list[Token], language: Language) -> list[Name]:
    names, at = [], 0
    while at < len(tokens):
        if not _starts_name(tokens, at, language):
            at += 1
            continue
        end = _end_of_name(tokens, at, language)
        if _is_a_place_before_someone(tokens, at, end, language):
            end = at + 1
        if name := _name(tokens, at, end, language):
            names.append(name)
        at = end
    return names


def _is_a_place_before_someone(tokens: list[Token], at: int, end: int, language: Language) -> bool:
    """As in "at Kelby Ann Lee", with no comma."""
    if end - at != 3 or not at:
        return False
    lead, first, second, last = map(_bare, tokens[at - 1 : end])
    placed = lead in language.words("place_prepositions") | language.words("partitive")
    given, heads = given_names(language), table(language, "heads")
    is_unknown = not (
        first in given or first in table(language, "titles") or language.is_common(first)
    )
    return placed and is_unknown and second in given and heads.keys().isdisjoint((first, last))


def _capital(token: Token) -> bool:
    return token.text[0].isupper() and not token.date and not token.quantity


def _is_prefix(tokens: list[Token], at: int, language: Language) -> bool:
    """ "Lo" in "Calogero Lo Presti": only a name gives it a capital in mid-sentence."""
    inside = (
        0 < at < len(tokens) - 1 and tokens[at - 1].text[0].isalpha() and _capital(tokens[at + 1])
    )
    return inside and tokens[at].lower in language.words("surname_prefixes")


def _titles_several(tokens: list[Token], at: int, language: Language) -> bool:
    """ "Captains Hale and Rourke": the title is in neither name."""
    word, titles = tokens[at].lower, table(language, "titles")
    plural = word not in titles and word.removesuffix("s") in titles
    return plural and any(token.tag == "CCONJ" for token in tokens[at + 2 : at + 5])


def _starts_name(tokens: list[Token], at: int, language: Language) -> bool:
    token = tokens[at]
    if not _capital(token) or token.lower in language.words("function_words"):
        return _capital(token) and _is_prefix(tokens, at, language)
    if _titles_several(tokens, at, language):
        return False
    if at and tokens[at - 1].text not in set('"“«(:.!?—–-'):
        return True
    # Any word may open a sentence with a capital, so look for another sign.
    word = _bare(token)
    if any(word in table(language, name) for name in ("titles", "given", "known")):
        return True
    if token.tag == "PROPN" and word in table(language, "nicknames"):
        return True
    if language.cue("hearsay").fullmatch(word):  # "Dicesi"
        return False
    before_capital = at + 1 < len(tokens) and _capital(tokens[at + 1])
    if language.is_common(token.text):
        second = tokens[at + 1].lower if before_capital else ""
        whole_without_it = second in table(language, "given") or second[1:] == "."  # "Poor Harold"
        whole_without_it &= word not in table(language, "heads")  # but "Port Arthur"
        whole_without_it |= len(second) > 2 and tokens[at + 1].text.isupper()  # "Press START"
        return before_capital and not whole_without_it and token.tag in {"PROPN", "NOUN", "ADJ"}
    is_a_word = (
        language.knows(word) or language.lemma(word) != word or meaning(word, language).senses
    )
    return before_capital or token.tag in {"PROPN", "NOUN", "X"} or not is_a_word


def _end_of_name(tokens: list[Token], start: int, language: Language) -> int:
    heads, particles = table(language, "heads"), table(language, "particles")
    end = start + 1
    while end < len(tokens):
        token, last = tokens[end], tokens[end - 1]
        is_a_surname = any(_is_prefix(tokens, at, language) for at in (end - 1, end))  # "Lo Verso"
        if _capital(token) and (
            token.lower not in language.words("function_words") or is_a_surname
        ):
            end += 1
            continue
        inside = {_bare(t) for t in tokens[start:end]}
        is_body = bool(inside & heads.keys()) or _bare(last) in table(language, "titles")
        use = particles.get(token.lower)
        size = 2 if all(particles.get(t.lower) == "any" for t in tokens[end : end + 2]) else 1
        following = tokens[end + size] if end + size < len(tokens) else None  # "van der Merwe"
        joins = use == "any" or (use == "bodies" and is_body)
        joins |= use == "people" and (is_body or bool(inside & table(language, "given").keys()) or (
            start > 0 and _bare(tokens[start - 1]) in table(language, "titles")
        ))  # fmt: skip
        joins |= use == "saints" and bool(following) and _bare(following or token) in heads
        if joins and following and _capital(following):
            end += size + 1
        elif token.lower in language.words("street_words") and token.tag != "VERB":
            return end + 1
        else:
            break
    return end


def _name(tokens: list[Token], start: int, end: int, language: Language) -> Name | None:
    titles, heads = table(language, "titles"), table(language, "heads")
    first = start
    particles = table(language, "particles")
    while first < end - 1 and _bare(tokens[first]) in titles:
        if not (_capital(tokens[first + 1]) or particles.get(tokens[first + 1].lower) == "any"):
            break
        first += 1
    lead = _bare(tokens[start - 1]) if start and tokens[start - 1].text.islower() else ""
    if start > 1 and tokens[start - 2].tag == "PART" and not _owns(tokens[start - 2]):
        lead = ""  # in "to nurse Des" it is a verb
    reach = 2 if lead in table(language, "kin") else 1
    owners = tokens[max(0, start - 1 - reach) : max(0, start - 1)]
    owned = any(map(_owns, owners))
    if lead in titles and not owned:  # "my wife Joan", "her elder brother Fred"
        start -= 1
    own, title = tokens[first:end], tokens[start:first]
    name = Name(
        tokens[start].start,
        tokens[end - 1].end,
        tuple(token.text for token in own),
        tokens[start:end],
        " ".join(token.text for token in title),
    )
    near = (*tokens[max(0, start - 1) : first], *tokens[end : end + 1])
    name.offices = tuple(_bare(token) for token in near if _bare(token) in titles)
    words = [_bare(token) for token in own]
    known = table(language, "known").get(" ".join(words))
    if not title and (landmark := _landmark(tokens, start, language)):
        spelt = tuple(token.text for token in (*landmark, *own))
        return Name(landmark[0].start, name.end, spelt, [*landmark, *own], kind="place", sure=True)
    if known == "none" or (len(words) == 1 and len(words[0]) == 1):
        return None
    named_by = [words[-1].rpartition("-")[2], words[0], *words[1:-1]]
    body = next((heads[word] for word in named_by if word in heads), "")
    given = table(language, "given").get(words[0], "")
    office = titles.get(lead) or titles.get(_bare(title[0]) if title else words[0], "")
    surname_like = len(words) > 1 and words[-1] in language.words("surnames_too")
    if known and not title and lead not in titles:
        name.kind = known
    elif body and not (surname_like and (title or given or lead in titles)):
        name.kind = body
        name.words, name.title = tuple(t.text for t in name.tokens if _capital(t) or t in own), ""
    elif office or given:
        name.kind = "person"
        name.gender = next((g for g in (office, given) if g in {"m", "f"}), "")
    elif "&" in words:
        name.kind = "organization"
    elif len(own[0].text) == 2 and own[0].text[1] == "." and len(own) > 1:
        name.kind = "person"
    name.sure = bool(name.kind)
    name.kind = name.kind or _kind_by_use(name, tokens, language)
    return name


def _owns(token: Token) -> bool:
    return token.has("Poss=Yes") or token.lower in {"'s", "’s", "'", "’"}


def _landmark(tokens: list[Token], start: int, language: Language) -> list[Token]:
    """The common noun that begins a place's name, as in "via dei Gelsi"."""
    lead = tokens[max(0, start - 2) : start]
    lead = lead if lead and lead[-1].lower in table(language, "particles") else lead[-1:]
    return lead if lead and lead[0].lower in language.words("landmarks") else []


def _kind_by_use(name: Name, tokens: list[Token], language: Language) -> str:
    at = name.tokens[0].index
    before = [token.lower for token in tokens[max(0, at - 2) : at]]
    if before and before[-1] in language.words("partitive"):
        described = table(language, "heads").get(before[0], "")  # "the town of Kelby"
        return "place" if described else ""
    if before and (kind := table(language, "described").get(before[-1])):
        name.sure = True
        return kind
    if before and before[-1] in language.words("place_prepositions"):
        return "place"
    has_article = bool(before) and before[-1] in language.words("articles")
    if has_article:
        return "group" if name.head.has("Number=Plur") else "thing"
    after = tokens[name.tokens[-1].index + 1 : name.tokens[-1].index + 3]
    if (
        len(after) == 2
        and after[0].lower in language.words("articles")
        and after[1].tag in {"NOUN", "PROPN"}
        and name.head.rel != "obl"
    ):
        return "person"  # "Beorn the reeve"
    last = name.words[-1].lower()
    if name.words[1:] and language.lemma(last) in table(language, "heads"):
        return "organization"  # "Harlow Ferries"
    uncommon = not language.is_common(last)
    if len(name.words) == 2 and uncommon and name.text.istitle():
        return "person"
    if name.head.rel in {"nsubj", "nsubj:pass", "obl:agent", "appos"}:
        uncommon = not any(language.is_common(word) for word in name.words[:1])
        return "person" if uncommon and not name.text.isupper() else ""
    return ""
