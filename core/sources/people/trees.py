"""The people of a family tree, whose names and ties are known and need not be inferred."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...ingest.document import Person
from ...language.names import Name
from ..passage import Passage
from ..revisable import Revisable


def mark_people(passage: Revisable) -> dict[int, Person]:
    """Make names of them in the row's sentence, whatever the tagger thought. By their start."""
    sentence, found, names = passage.sentence, dict[int, Person](), list[Name]()
    for person in passage.block.people:
        for start in (token.start for token in sentence.tokens):
            end = start + len(person.name)
            tokens = [token for token in sentence.tokens if start <= token.start < end]
            is_free = all(name.end <= start or end <= name.start for name in names)
            if (
                is_free
                and sentence.text.startswith(person.name, start)
                and tokens[-1].end <= end + 1
            ):
                words = tuple(person.name.split())
                names.append(Name(start, end, words, tokens, "", "person", True, person.sex))
                found[start] = person
                break
    if names:
        others = (
            n for n in sentence.names if all(n.end <= o.start or o.end <= n.start for o in names)
        )
        names = sorted([*names, *others], key=lambda name: name.start)
        passage.learn(sentence=replace(sentence, names=names))
    return found


def namesakes(passages: Sequence[Passage]) -> set[Person]:
    """Those who share their name with another of the same tree, as father and son often do."""
    people = {person: p.source.file for p in passages for person in p.block.people}
    bearers = Counter((person.name.lower(), file) for person, file in people.items())
    return {person for person, file in people.items() if bearers[person.name.lower(), file] > 1}
