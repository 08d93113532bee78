"""People called by one word: where a surname opens a sentence, and which word to use later."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...language.lexicon import Language
from ...language.names import Name, table
from ..materials import Actor
from ..passage import Passage
from ..revisable import Revisable


def find_opening_surnames(passages: list[Revisable]) -> None:
    """Alone, "Berg started it" could begin with a common word. Not beside "Jonas Berg"."""
    names = (name for passage in passages for name in passage.sentence.names)
    known = {n.words[-1] for n in names if n.kind == "person" and (n.words[1:] or n.title)}
    lower = {t.text for p in passages for t in p.sentence.tokens if t.text.islower()}
    for passage in passages:
        sentence, (first, *rest) = passage.sentence, passage.sentence.tokens
        if first.text not in known or first.lower in lower or sentence.name_at(first) or not rest:
            continue
        if first.rel.startswith("nsubj") or rest[0].text == "," or rest[0].tag in {"VERB", "AUX"}:
            name = Name(first.start, first.end, (first.text,), [first], kind="person")
            passage.learn(sentence=replace(sentence, names=[name, *sentence.names]))


def shorten(actors: list[Actor], passages: Sequence[Passage], language: Language) -> None:
    """Choose each name for after its first mention: the surname, or in a family the given name."""
    uses = Counter(word for actor in actors for word in set(actor.name.split()))
    surnames = [a.name.split()[-1] for a in actors if a.type == "person" and " " in a.name]
    related = sum(count for count in Counter(surnames).values() if count > 1)
    kin = language.data("words")["kin"]
    homely = sum(token.lower in kin for p in passages for token in p.sentence.tokens) > 1
    family = related * (4 if homely else 2) > len(surnames)
    for actor in actors:
        words = actor.name.split()
        titled = words[0].lower().rstrip(".") in table(language, "titles")
        plain = actor.type == "person" and all(map(str.istitle, words)) and not titled
        shared = uses[words[-1]] > 1 and (family or len(surnames) < 5)
        short = words[0] if shared or (family and (homely or actor.relatives)) else words[-1]
        if actor.relatives and words[0] in actor.variants and words[-1] not in actor.variants:
            short = words[0]  # as her family calls her, and not by a surname that she gave up
        # "Fenwold Hatcheries" may be nobody, and "Hatcheries" alone is then no name.
        plain &= "gender" in actor.attributes or not _is_a_plural(short, language)
        usable = plain and uses[short] == 1 and len(short.rstrip(".")) > 2
        actor.short = short if usable and not actor.renamed else actor.name


def _is_a_plural(word: str, language: Language) -> bool:
    return word.endswith("s") and language.lemma(word.lower()) != word.lower()
