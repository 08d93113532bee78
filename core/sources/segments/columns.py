"""What a table's headers mean. A table need not be headed in the language of the project."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import takewhile

from ...language.lexicon import Language, codes, language, listed
from ...language.phrasebook import fill
from ...language.segment import Span

_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|NaN|-?inf|Err:\d+")
REMARKS = ("remark", "task", "note")


@dataclass(eq=False)
class FilledCell:
    """A filled cell. Its `role` may be an event's "date:birth" or "place:birth"."""

    header: str
    text: str
    span: Span
    role: str


def frame(name: str, words: Language, /, **slots: object) -> str:
    """The "A" of "Block A" is kept from the grammar, which would take it for an article."""
    kept = {slot: re.sub(r"\bA\b", "\ue000", str(text)) for slot, text in slots.items()}
    return fill(words.data("columns")["frames"][name], words, **kept).replace("\ue000", "A")


def plain(header: str) -> str:
    """Lower-case words, less any unit in brackets: "Father's name" is "father name"."""
    bare = re.sub(r"\([^()]*\)|['’]s\b", "", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header))
    return " ".join(re.findall(r"[^\W_]+", bare.lower()))


@cache
def values(key: str) -> frozenset[str]:
    return frozenset(
        word for code in codes() for word in listed(language(code).data("columns")[key])
    )


@cache
def _roles() -> dict[str, str]:
    found = {}
    for data in (language(code).data("columns") for code in codes()):
        for event, about in data["events"].items():
            found |= dict.fromkeys(listed(about["names"]), f"date:{event}")
            found |= dict.fromkeys(listed(about.get("places", "")), f"place:{event}")
        found |= {name: role for role, names in data["roles"].items() for name in listed(names)}
    return found


def _undated(name: str) -> str:
    return " ".join(word for word in name.split() if word not in values("date_words"))


@lru_cache(maxsize=10_000)
def role_of(header: str) -> str:
    """Empty for a header of no known meaning."""
    name, roles = plain(header), _roles()
    if name in roles:
        return roles[name]
    if event := event_named(_undated(name)):
        return f"date:{event}"
    if roles.get(_undated(name)) == "place:birth":  # "Nato/a il"
        return "date:birth"
    # "Name of father" is the father, and "Father's occupation" is not.
    rest = [word for word in _undated(name).split() if roles.get(word) != "name"]
    if len(rest) == 1 and roles.get(rest[0]) in ("father", "mother", "spouse", "groom", "bride"):
        return roles[rest[0]]
    if not rest and len(_undated(name).split()) > 1:  # "Child's name"
        return "name"
    return "tag" if name.endswith(" id") or header.strip() == "#" else ""


def event_named(words: str) -> str:
    kind, _, event = _roles().get(words.lower(), "").partition(":")
    return event if kind == "date" else ""


def participle(header: str, words: Language) -> str:
    """ "closed", if the header is "Date closed"."""
    name = _undated(plain(header))
    is_one = re.fullmatch(words.data("columns")["participle"], name)
    return name if is_one and name not in values("not_events") else ""


def says_nothing(text: str) -> bool:
    """As "unknown" does, and a formula's error."""
    return text.lower().strip(" .?-–—") in {"", *values("no_value")} or bool(_ERROR.fullmatch(text))


def sex_of(text: str) -> str:
    sexes = (language(code).data("columns")["sexes"].items() for code in codes())
    return next(
        (sex for found in sexes for sex, names in found if text.lower() in listed(names)), ""
    )


def is_adverbial(text: str, words: Language) -> bool:
    """It brings its own preposition: "at sea", "In infancy"."""
    first, _, rest = text.lower().partition(" ")
    return bool(rest) and first in words.words("function_words") - words.words("articles")


def names_a_worker(text: str, words: Language) -> bool:
    """ "Wool dyer" and "piecer in a mill" do. "School" and "at home" do not."""
    head = takewhile(lambda word: word not in words.words("function_words"), text.lower().split())
    return any(re.fullmatch(words.data("columns")["worker"], word) for word in head)


def lowered(text: str, words: Language) -> str:
    """For the middle of a sentence. Names and abbreviations keep their capitals."""
    first, *others = re.findall(r"[^\W\d_]+", text) or [""]
    is_a_name = any(word[0].isupper() for word in others) or not words.is_common(first)
    return text if is_a_name or not first[1:].islower() else text[0].lower() + text[1:]


def noun_phrase(entry: FilledCell, words: Language) -> str:
    """A cell of no known meaning: "a rainfall of 12 mm", "Ann Lee as operator"."""
    header, value = entry.header.strip(" :"), entry.text.rstrip(".")
    if not header:
        return value
    is_a_mark = entry.role == "due" or value.lower() in values("affirmed") | values("nil")
    if is_a_mark or header.endswith("?") or not re.search(r"[^\W\d]", header):
        return frame("marked", words, header=header, value=value)
    unit = re.search(r" ?\(([^()]+)\)$", header)
    is_figure = bool(re.fullmatch(r"[-+]?[$€£]? ?\d[\d., ]*(?:[%€]|[a-zA-Z]{1,3})?", value))
    if unit and is_figure:
        header = header[: unit.start()]
        value = unit[1] + value if unit[1] in "$€£" else f"{value} {unit[1]}".replace(" %", "%")
    if entry.role == "officiant":
        return frame("officiant", words, value=value)
    if not is_a_noun(header, words):
        return frame("under", words, header=header, value=value)
    name = header_name(header, words)
    if not (entry.role or is_figure) and value[0].islower() and " " in value:
        return frame("worded", words, header=name, value=value)
    if not (name and is_figure) or entry.role in ("tag", "service", "citation"):
        return frame("other", words, header=name, value=value)
    is_count = not unit and is_a_count(entry, words)
    if is_count and value == "1":
        name = re.sub(r"\w+$", lambda last: words.lemma(last[0]), name)
    return frame("count" if is_count else "measure", words, header=name, value=value)


def header_name(header: str, words: Language) -> str:
    """For the middle of a sentence."""
    spaced = re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", header.strip(" :")).split()
    name = " ".join(w if w.isupper() and not words.is_common(w) else w.lower() for w in spaced)
    return words.data("columns").get("headers", {}).get(name, name)


def is_a_noun(header: str, words: Language) -> bool:
    """Not "Baptised by", nor "By whom the ceremony was performed"."""
    parts, small = plain(header).split(), words.words("function_words")
    is_a_letter = len(header) == 1
    return 0 < len(parts) < 5 and (
        not is_a_letter if len(parts) == 1 else small.isdisjoint((parts[0], parts[-1]))
    )


def is_a_count(entry: FilledCell, words: Language) -> bool:
    last = header_name(entry.header, words).rpartition(" ")[2]
    is_plural = words.lemma(last) != last and last[3:].islower()
    return entry.text.replace(",", "").isdigit() and is_plural
