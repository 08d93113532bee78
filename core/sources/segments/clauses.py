"""Where a sentence can be cut so that each part keeps its sense, doubt and attribution."""

import re

from ...language.analysis import ParsedSentence, analyse
from ...language.segment import Span
from ...language.syntax import Token


def is_complete(sentence: ParsedSentence) -> bool:
    """It has a subject and a finite verb of its own."""
    root = sentence.root
    # In "morirono ventitré persone" the parser tends to see an object.
    inverted = root.lemma in sentence.language.words("intransitive") and root.child("obj")
    return root.finite is not None and bool(root.subject or (inverted and root.has("Number")))


def cuts(sentence: ParsedSentence) -> list[Span]:
    """The stretches that separate the parts, such as ", and "."""
    text, tokens = sentence.text, sentence.tokens
    if re.search(r'["“”«»()?]', text):
        return []
    for token in tokens[2:-2]:
        before, after = tokens[token.index - 1], tokens[token.index + 1]
        if token.lower in sentence.language.words("coordinators"):
            cut = (before.start if before.text in ",;" else before.end, after.start)
        elif (
            token.text == "," and any(m.start() == after.start for m in sentence.cues("unknown"))
        ) or (
            token.text in {";", ":"} and after.lower not in sentence.language.words("coordinators")
        ):
            cut = (token.start, after.start)
        else:
            continue
        if _stands_alone(sentence, token, cut):
            rest = analyse(text[cut[1] :], sentence.language)
            return [cut, *((a + cut[1], b + cut[1]) for a, b in cuts(rest))]
    return []


def _stands_alone(sentence: ParsedSentence, seam: Token, cut: Span) -> bool:
    """Both halves parse as sentences, and nothing in the first could govern the second."""
    language = sentence.language
    head, tail = sentence.tokens[: seam.index], sentence.tokens[seam.index + 1 :]
    if not all(any(t.tag in {"VERB", "AUX"} for t in half) for half in (head, tail)):
        return False
    if tail[0].quantity and tail[1].tag == "PUNCT":
        return False  # "largo un metro e venti, vale molto"
    # A doubt that begins with the second part is worth a cut on weaker signs.
    doubts = sentence.cues("hearsay") + sentence.cues("unknown") + sentence.cues("hedge")
    rumour = any(0 <= match.start() - cut[1] <= 14 for match in doubts) and (
        seam.tag == "PUNCT"
        or sentence.text[cut[0]] == ","
        or any(m.start() == cut[1] or m.re is language.cue("unknown") for m in doubts)
    )
    if (tail[0].tag in {"VERB", "AUX"} and not rumour) or any(
        t.has("PronType=Rel") or t.tag == "SCONJ" for t in head
    ):
        return False
    governing = ("hedge", "hearsay", "attribution", "opinion", "unknown", "cause", "condition")
    if any(match.start() < cut[0] for name in governing for match in sentence.cues(name)):
        return False
    first, second = (
        analyse(half, language) for half in (sentence.text[: cut[0]], sentence.text[cut[1] :])
    )
    if not (is_complete(first) and (rumour or is_complete(second))) or first.root.child("ccomp"):
        return False
    balances = seam.lower in language.words("contrastive") and first.root.child("cop")
    if balances and second.root.tag == "ADJ":
        return False  # "She was hard, but she was fair" is one judgement
    if any(token.lemma in language.words("reporting") for token in head):
        return False
    # Without a pause, "and" may join two nouns: "thanked the mayor and the clerk named in May".
    verb, paused = second.root, sentence.text[cut[0]] in ",;" and "," not in first.text
    plural, finite = verb.subject and verb.subject.has("Number=Plur"), verb.finite
    if plural and finite and finite.has("Number=Sing", "Person=3") and not (paused or rumour):
        return False  # "a mix of pears and apples makes cider"
    intransitive = verb.lemma in language.words("intransitive")
    surely_a_verb = intransitive or verb.child("aux", "aux:pass", "cop", "obj")
    ends_in_an_object = first.root.child("obj") is first.tokens[-1]
    return (
        rumour
        or paused
        or seam.tag == "PUNCT"
        or (bool(surely_a_verb) and not (ends_in_an_object and verb.child("aux", "cop")))
    )
