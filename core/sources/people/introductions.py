"""How each relative of the protagonist is introduced: "Elsie's brother Harold"."""

from ...language.kin import KINDS, sex_of
from ...language.lexicon import Language, listed
from ...language.names import table
from ...language.structure_words import caption
from ..materials import Materials


def relations(materials: Materials, language: Language) -> dict[str, str]:
    """By actor, the word for what they are to the protagonist, where their sex is known."""
    person, found = materials.protagonist, {}
    for relative in person.relatives if person else ():
        sex = materials.actor[relative.actor].attributes.get("sex")
        for name, kind in KINDS.items():
            if kind == relative.kind and sex_of(name) == sex:
                found[relative.actor] = listed(language.data("names")["kin"][name])[0]
    return found


def introduced(name: str, relation: str, materials: Materials, language: Language) -> str:
    subject = materials.protagonist.short if materials.protagonist else ""
    return caption("relative", language, name=name, relation=relation, subject=subject)


def is_kin_word(word: str, language: Language) -> bool:
    return word.lower() in table(language, "kin")


def introductions(materials: Materials, language: Language) -> dict[str, list[str]]:
    """By actor, those that no source words for itself. The guard takes each for their name."""
    said, found = " ".join(chunk.statement for chunk in materials.chunks), {}
    for name, relation in relations(materials, language).items():
        actor = materials.actor[name]
        forms = (introduced(n, relation, materials, language) for n in (actor.name, actor.short))
        found[name] = [words for form in forms if (words := form.rstrip(",")) not in said]
    return found
