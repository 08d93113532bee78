"""English morphology: the simple past, articles and number."""

import re
from collections.abc import Callable

_ONLY_PAST = frozenset(
    [
        "arose",
        "ate",
        "awoke",
        "became",
        "began",
        "blew",
        "broke",
        "came",
        "chose",
        "drank",
        "drew",
        "drove",
        "flew",
        "forbade",
        "forgave",
        "forgot",
        "froze",
        "gave",
        "grew",
        "hid",
        "knew",
        "overtook",
        "ran",
        "rang",
        "rode",
        "sang",
        "sank",
        "shook",
        "shrank",
        "spoke",
        "sprang",
        "swam",
        "swore",
        "threw",
        "took",
        "tore",
        "undertook",
        "went",
        "withdrew",
        "woke",
        "wore",
        "wrote",
    ]
)


def past(lemma: str, plural: bool) -> str | None:
    """The simple past, or None if `lemma` is no known verb."""
    from lemminflect import getAllInflections  # slow to import, and many runs never need it

    if lemma == "be":
        return "were" if plural else "was"
    forms = getAllInflections(lemma, upos="VERB").get("VBD")
    return forms[0] if forms else None


def tidy(frame: str) -> str:
    """Make "a" agree with a vowel after it."""
    return re.sub(r"\b([Aa]) (?=a|[eio](?!ne\b|u))", r"\1n ", frame)


def definite(noun: str, agreeing: str = "") -> str:
    return f"the {noun}"


def is_plural(phrase: str) -> bool:
    ends_so = phrase.startswith("the ") and re.search(r"[^su]s$", phrase) is not None
    return ends_so and not phrase.endswith("news")


def finite(form: str, lemma: str) -> tuple[str, bool] | None:
    """The features of a past form that cannot be a participle, such as "froze" or "went"."""
    if form in _ONLY_PAST:
        return "Mood=Ind|Person=3|Tense=Past|VerbForm=Fin", True
    return None


def verb_lemmas(form: str) -> list[str]:
    """The verbs that a word could be a form of, whatever the tagger took it for."""
    from lemminflect import getAllLemmas

    return list(getAllLemmas(form, upos="VERB").get("VERB", ()))


def third_singular(form: str, lemma: str) -> str | None:
    """None: no English verb shows its person by itself."""


def is_an_order(form: str, denied: bool, lemma: Callable[[str], str]) -> bool:
    return False


def third_plural(form: str, lemma: str, knows: Callable[[str], bool]) -> str | None:
    return form


def infinitives(form: str) -> list[str]:
    """None: the English tagger finds present tenses well enough by itself."""
    return []


reported = past
