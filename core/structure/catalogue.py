"""The twelve axes in one language, as the scheme that an interview runs on."""

from functools import cache
from pathlib import Path
from typing import Any

from .. import yamlfile
from ..cartridge import library
from ..cartridge.schema import Rule, StructureCartridge
from ..elicit.inquiry import column_of, settings_key
from ..elicit.scheme import AxisSpec, Scheme, Tension, Trait
from ..language.lexicon import Language

CONSTRAINTS = ["preferred", "mandatory", "optional", "forbidden"]


@cache
def catalogue() -> dict[str, Any]:
    path = Path(__file__).with_name("catalogue.yaml")
    return yamlfile.parse(path.read_bytes(), path)


@cache
def model(name: str, language: Language) -> StructureCartridge:
    return library.load(library.locate("structure", name, language.code), StructureCartridge)


def trait(axis: str, key: str, language: Language) -> Trait:
    """A copy of the trait that catalogue.yaml lists under this key."""
    return _trait(axis, key, language).model_copy(deep=True)


@cache
def _trait(axis: str, key: str, language: Language) -> Trait:
    entry = catalogue()["axes"][axis]["values"][key]
    found = Trait(value=key, name=key)
    if "like" in entry:
        like = model(entry["like"], language)
        found = column_of(like).traits[axis].model_copy(update={"origin": ""}, deep=True)
    if wording := language.data("learning")["traits"].get(axis, {}).get(key):
        found.name, words, example, counter_example = wording
        replaced = None if entry.get("add") or not found.rules else found.rules.pop(0)
        rule = Rule(
            id=replaced.id if replaced else f"{axis}.{len(found.rules) + 1}",
            rule=words,
            constraint=replaced.constraint if replaced else "preferred",
            example=example,
            counter_example=counter_example,
            sets=(replaced.sets if replaced else {}) | entry.get("sets", {}),
        )
        found.rules.insert(0 if replaced else len(found.rules), rule)
        for test in (test for test in found.tests if test.rule_reference == rule.id):
            test.example, test.counter_example = example, counter_example
    elif "sets" in entry:
        found.rules[0].sets |= entry["sets"]
    found.value = settings_key(found.rules) or found.value
    return found


@cache
def scheme(language: Language) -> Scheme:
    """Shared through a cache: copy a trait before changing it."""

    def values(axis: str, keys: list[str]) -> list[str]:
        return [_trait(axis, key, language).value for key in keys]

    axes = {
        axis: AxisSpec(
            name=entry["name"],
            group=entry["group"],
            question=entry["question"],
            ordered=entry.get("ordered", False),
            traits=[_trait(axis, key, language) for key in entry["values"]],
            compatible=[values(axis, keys) for keys in entry["compatible"]],
        )
        for axis, entry in catalogue()["axes"].items()
    }
    tensions = [
        Tension(
            between={a: values(a, keys) for a, keys in each["between"].items()}, why=each["why"]
        )
        for each in catalogue()["tensions"]
    ]
    return Scheme(
        kind="structure",
        language=language.code,
        axes=axes,
        weights=CONSTRAINTS,
        wording=language.data("learning")["wording"],
        tensions=tensions,
    )
