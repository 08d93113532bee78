"""English morphology: the simple past, articles and number."""

import re


def past(lemma: str, plural: bool) -> str | None:
    """The simple past, or None if `lemma` is no known verb."""
    from lemminflect import getAllInflections  # slow to import, and many runs never need it

    if lemma == "be":
        return "were" if plural else "was"
    forms = getAllInflections(lemma, upos="VERB").get("VBD")
    return forms[0] if forms else None


def tidy(frame: str) -> str:
    """Make "a" agree with a vowel after it."""
    return re.sub(r"\b([Aa]) (?=[aeio](?!ne\b|u))", r"\1n ", frame)


def definite(noun: str) -> str:
    return f"the {noun}"


def is_plural(phrase: str) -> bool:
    return phrase.startswith("the ") and re.search(r"[^su]s$", phrase) is not None
