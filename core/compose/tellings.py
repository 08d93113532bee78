"""Sort a model's sentences by the items of its brief that they tell."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..verify.guard import Guard, omissions
from .brief import Brief, Item

GuardFor = Callable[[Brief], Guard]


@dataclass
class Telling:
    """Sentences for some of a brief's items. It has none if the model left them out."""

    items: list[Item]
    sentences: list[str] = field(default_factory=list)


def tellings_of(brief: Brief, sentences: list[str], guard_for: GuardFor) -> list[Telling]:
    """Sentences go together where they tell one item. One that tells none is dropped."""

    def is_whole(telling: Telling) -> bool:
        own = brief.only(telling.items)
        return not omissions(guard_for(own).trace(telling.sentences), own.notes)

    item_of = [item for item in brief.items for _ in item]
    tellings: list[Telling] = []
    for sentence, trace in zip(sentences, guard_for(brief).trace(sentences), strict=True):
        items = list(dict.fromkeys(item_of[number] for number in trace.homes))
        earlier = [t for t in tellings if not set(t.items).isdisjoint(items)]
        new = [item for item in items if all(item not in t.items for t in earlier)]
        if earlier and not new and not trace.is_verified and is_whole(earlier[0]):
            continue  # a comment on what has been told
        if earlier:
            start = tellings.index(earlier[0])
            joined = [item for telling in tellings[start:] for item in telling.items]
            told = [s for telling in tellings[start:] for s in telling.sentences]
            tellings[start:] = [Telling(joined + new, [*told, sentence])]
        elif items:
            tellings.append(Telling(items, [sentence]))
    for at, item in enumerate(brief.items):
        if all(item not in telling.items for telling in tellings):
            _place(item, brief.items[:at], tellings, is_whole)
    # Out of the plan's order, "the grave" could come before the death.
    return sorted(tellings, key=lambda telling: min(map(brief.items.index, telling.items)))


def _place(
    item: Item,
    before: tuple[Item, ...],
    tellings: list[Telling],
    is_whole: Callable[[Telling], bool],
) -> None:
    """An item with no clause of its own may be told in passing. If not, it waits its turn."""
    for telling in tellings:
        if telling.sentences and is_whole(Telling([*telling.items, item], telling.sentences)):
            telling.items.append(item)
            return
    after = [n for n, telling in enumerate(tellings) if set(telling.items) & set(before[-1:])]
    tellings.insert(after[0] + 1 if after else 0, Telling([item]))
