"""Score the materials of a case against its key."""

import re
from collections import defaultdict
from itertools import combinations
from typing import Any

from calamo.core.language.moment import from_edtf
from calamo.core.sources.chunk import Chunk

from .running import Case

Scores = dict[str, list[tuple[bool, str]]]  # by figure: each item, and how to name it if missed


def score(case: Case) -> Scores:
    scores: Scores = defaultdict(list)
    told = {name for sentence in case.result.text.sentences for name in sentence.chunks}
    for fact in case.key["facts"]:
        chunks = case.chunks_at(fact)
        scores["fact recall"].append(
            (any(chunk.id in told for chunk in case.chunks_at(fact, whole=True)), fact["quote"])
        )
        _score_fact(case, fact, chunks[0] if chunks else Chunk(id=""), scores)
    _score_conflicts(case, scores)
    _score_people(case, scores)
    _score_text(case, told, scores)
    scores["compliant"].append(
        (
            case.result.report.compliant,
            str([f for f in case.result.report.findings if f.status == "failed"]),
        )
    )
    return scores


def tally(items: list[tuple[bool, str]]) -> tuple[int, int]:
    return sum(right for right, _ in items), len(items)


def show(figures: dict[str, tuple[int, int]]) -> None:
    for figure, (count, total) in sorted(figures.items()):
        print(f"  {figure:22} {count / (total or 1):4.0%}  {count}/{total}")


def _score_text(case: Case, told: set[str], scores: Scores) -> None:
    """The title, the filler that is left out, and what two sources agree on."""
    text, events = case.result.text, case.materials.event_of
    if subject := case.key.get("subject"):
        wanted = [subject] if isinstance(subject, str) else subject
        scores["title"].append(
            (any(_names(text.title, w) for w in wanted), f"{text.title}: {wanted}")
        )
    for filler in case.key.get("filler", []):
        is_told = any(chunk.id in told for chunk in case.chunks_at(filler))
        scores["filler left out"].append((not is_told, filler["quote"]))
    for agreement in case.key.get("agreements", []):
        sides = [{chunk.id for chunk in case.chunks_at(claim)} for claim in agreement["claims"]]
        named = " | ".join(str(claim["quote"]) for claim in agreement["claims"])
        for a, b in combinations(sides, 2):
            once = any(a & set(s.chunks) and b & set(s.chunks) for s in text.sentences)
            scores["told once"].append((once, named))
            joined = {events[n] for n in a if n in events} & {events[n] for n in b if n in events}
            scores["one event"].append((bool(joined), named))


def _names(title: str, subject: str) -> bool:
    """Most of the subject's longer words are in it."""
    words = re.findall(r"\w{4,}|\w*\d\w*", subject.lower()) or [subject.lower()]
    return 2 * sum(word in title.lower() for word in words) > len(words)


def _score_fact(case: Case, fact: dict[str, Any], chunk: Chunk, scores: Scores) -> None:
    named = f"{fact['quote']} [{chunk.time}, {chunk.epistemic_status}]"
    if date := str(fact.get("date") or ""):
        keyed, moment = from_edtf(date.zfill(4)), chunk.moment
        right = moment is not None and moment.cut(keyed.precision) == keyed.cut(keyed.precision)
        scores["date accuracy"].append((right, f"{named} wanted {date}"))
        # Keys stop at the day and have no seasons, so only a finer month or day counts.
        finer = moment is not None and (
            bool(moment.day) > bool(keyed.day) or bool(moment.month) > bool(keyed.month)
        )
        scores["no invented precision"].append((not finer, f"{named} wanted {date}"))
    if (status := fact.get("status")) == "factual":
        certain = chunk.epistemic_status == "factual" or chunk.id in case.materials.disputes
        scores["certainties"].append((certain, named))
    elif status:
        doubted = chunk.epistemic_status != "factual" or chunk.type == "interpretation"
        scores["doubts"].append((doubted, named))


def _score_conflicts(case: Case, scores: Scores) -> None:
    keyed: set[str] = set()
    for dispute in case.key.get("disagreements", []):
        sides = [(str(c["value"]), {k.id for k in case.chunks_at(c)}) for c in dispute["claims"]]
        found = {
            conflict.id
            for conflict in case.materials.conflicts
            if len({value for value, ids in sides if ids & {v.chunk for v in conflict.values}}) > 1
        }
        keyed |= found
        if dispute["strength"] == "clear":
            scores["conflict recall"].append((bool(found), dispute["about"]))
    for conflict in case.materials.conflicts:
        said = [
            f"{v.words} ({case.materials.chunk[v.chunk].statement[:90]})" for v in conflict.values
        ]
        scores["conflict precision"].append((conflict.id in keyed, f"{conflict.field}: {said}"))


def _score_people(case: Case, scores: Scores) -> None:
    """Resolved: one actor has every keyed variant that we found, and none of another person's."""
    people = [actor for actor in case.key.get("actors", []) if actor.get("type") == "person"]

    def holders(person: dict[str, Any]) -> set[str]:
        wanted = {variant.lower() for variant in (person["name"], *person["variants"])}
        return {a.id for a in case.materials.actors if wanted & {v.lower() for v in a.variants}}

    for person in people:
        own = holders(person)
        shared = any(own & holders(other) for other in people if other is not person)
        names = [case.materials.actor[name].variants for name in own]
        scores["people resolved"].append(
            (len(own) == 1 and not shared, f"{person['name']}: {names}")
        )
