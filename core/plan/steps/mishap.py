"""The sources' own name for an incident: "the leak", "il guasto"."""

from collections import Counter

from ...language.analysis import analyse
from ...language.concepts import concepts
from ...language.lexicon import Language, language
from ...language.meanings import SURE, by_words
from ...language.segment import count_words
from ...language.structure_words import pattern, vague_nouns
from ...language.thesaurus import meaning
from ...sources.materials import Materials

OFTEN = 3  # mentions
READ = 12  # mentions, among which its fullest wording is looked for


def mishap(materials: Materials) -> str:
    """What "was caused" or "happened", or a recurring noun that sounds so. It may be empty."""
    words = language(materials.identity.language)
    told = [chunk for chunk in materials.chunks if chunk.evidence]
    mentions = Counter(topic for c in told for topic in c.matter.topics if topic.islower())

    often = (noun for noun, times in mentions.items() if times >= OFTEN)
    weights = Counter({noun: 3 for noun in often if is_a_mishap(noun, words)})
    said = {(topic, e.source) for c in told for topic in c.matter.topics for e in c.evidence}
    spread, sources = Counter(topic for topic, _ in said), len(materials.identity.sources)
    everywhere = (noun for noun in mentions if spread[noun] >= max(sources, OFTEN))
    weights |= Counter(noun for noun in everywhere if _is_a_deed(noun, words))
    for chunk in told:
        if found := pattern("befalls", words).search(chunk.statement):
            noun, is_caused = found["noun"].lower(), bool(found["caused"])
            weights[noun] += 2 if is_caused else mentions[noun] > 1 or is_a_mishap(noun, words)
    nouns = (noun for noun, weight in weights.items() if weight and noun not in vague_nouns(words))
    return max(nouns, key=lambda noun: (weights[noun], mentions[noun]), default="")


def _is_a_deed(noun: str, words: Language) -> bool:
    """It is as much a verb as a noun: "a recall", "a strike"."""
    senses = meaning(noun, words).senses
    return 2 * sum(sense[0] == "v" for sense in senses) >= len(senses) > 0


def is_a_mishap(noun: str, words: Language) -> bool:
    lexicon = concepts(words)
    is_listed = lexicon.by_lemmas.get((words.lemma(noun),)) in lexicon.mishaps
    return is_listed or by_words(noun, "incident", words)["overview"] >= SURE


def in_full(noun: str, materials: Materials) -> str:
    """With the words that say which kind: "gas leak", "fuga di gas"."""
    words = language(materials.identity.language)
    titles = [source.title for source in materials.identity.sources]
    texts = [*titles, *(chunk.statement for chunk in materials.chunks if chunk.evidence)]
    telling = [text for text in texts if noun in text.lower()][:READ]
    return max((_qualified(noun, text, words) for text in telling), key=count_words, default=noun)


def _qualified(noun: str, text: str, words: Language) -> str:
    tokens = analyse(text, words).tokens
    head = next((token for token in tokens if token.lower == noun), None)
    if head is None:
        return noun
    kind = [child for child in head.children if child.rel == "compound"]
    following = tokens[head.index + 1 : head.index + 3]
    tags = [token.tag for token in following]
    if tags[:1] == ["ADJ"] and following[0].head is head:
        kind += following[:1]
    elif tags == ["ADP", "NOUN"] and pattern("of", words).fullmatch(following[0].text):
        kind += following
    phrase = [head, *kind, *(word for token in kind for word in token.children)]
    return text[min(token.start for token in phrase) : max(token.end for token in phrase)]
