"""What lets the Writer sound like a reference: its settings, formulae and habits of wording."""

import re
from itertools import islice
from statistics import fmean
from typing import Any

from ..cartridge.schema import CartridgeTest, Criterion, Rule
from ..elicit.scheme import Trait
from ..language import habits
from ..language.dates import find_dates
from ..language.lexicon import listed
from ..language.metrics import METRICS, spread_out
from ..language.prose import ProseSample, ProseSentence
from . import openings

_NOW_AND_THEN, _DATES = ("opening", "the"), ("full_date", "year")
_IN_THE_GALLERY = (*_NOW_AND_THEN, "contrast", "to", "doubt", "hearsay", "unknown", "opinion")
ROTATION = 8  # turns in a cycle of openings, of which at most half take a formula
FURTHEST = 2.8  # times the usual distance among the reference's own passages
FOND_OF_SEMICOLONS, FOND_OF_COMMAS = 0.9, 7  # per 100 words
FOND_OF_A_WORD = 0.3  # of the times that the usual word for it is met
LOOKED_AT = 600  # sentences, for dates and tenses
LEAST_FOR_HABITS = 1500  # words


def add_levers(traits: dict[str, Trait], figures: dict[str, float]) -> None:
    if trait := traits.get("S00"):
        trait.rules[0].sets["paragraph_words"] = round(
            min(max(figures["paragraph_length"], 25), 260)
        )
    if trait := traits.get("S01"):
        length = figures["sentence_length"]
        clauses = 1 + sum(length > limit for limit in (11, 20, 36))
        trait.rules[0].sets = {"join_up_to": round(min(1.4 * length, 70)), "join_clauses": clauses}
        if length > 18 and figures["heavy_stops"] >= FOND_OF_SEMICOLONS:
            trait.rules[0].sets["run_on"] = True
        if trait.value == "periodic":
            trait.rules[0].sets["subordinate"] = True
    for axis in traits.keys() & {
        "S02",
        "S03",
        "S08",
        "S10",
    }:  # the reference's own take their place
        traits[axis].rules[0].sets.pop("formulae", None)


def add_shapes(traits: dict[str, Trait], prose: ProseSample) -> None:
    """Where the author puts a date, and in which tense they tell the past."""
    if "S01" not in traits:
        return
    language, sets = prose.language, traits["S01"].rules[0].sets
    lines = [line.own for line in spread_out(prose.lines, LOOKED_AT)]
    found = ((line, date) for line in lines for date in find_dates(line, language)[:1])
    opening = [len(line[: date.lead].split()) <= 1 for line, date in found]
    if len(opening) >= 5 and not 0.2 < fmean(opening) < 0.4:
        sets["date_place"] = "first" if fmean(opening) >= 0.4 else "last"
    if helpers := language.data("style")["perfect"]:
        said = " ".join(lines).lower()
        perfects = re.findall(rf"\b(?:{'|'.join(helpers)}) \w+[aiu]t[oaie]\b", said)
        if len(language.cue("past_form").findall(said)) > 3 * max(len(perfects), 1):
            sets["simple_past"] = True


def add_formulae(traits: dict[str, Trait], prose: ProseSample) -> None:
    """Those of the language's repertoire, as often as the author has them, and empty openings."""
    if "S02" not in traits:
        return
    language, size = prose.language, len(prose.lines)
    repertoire = language.data("style")["repertoire"]
    used = {name: _recurring(candidates, prose.lines) for name, candidates in repertoire.items()}
    standard, formulae = language.data("phrases")["formulae"], dict[str, list[str]]()
    if (METRICS["commas"].of(prose) or 0) >= FOND_OF_COMMAS:
        standard = standard | {"dated": standard["dated_pause"]}
        formulae["dated"] = _spaced([], standard["dated"][0])
    if turns := min(round(ROTATION * sum(used["onward"].values()) / size * 1.3), ROTATION // 2):
        firsts = _in_proportion(used["onward"], turns)
        formulae["onward"] = _spaced(firsts, "{clause}")
        for name in ("dated", "dated_pause"):
            plain = standard[name][0]
            formulae[name] = _spaced([frame.replace("{clause}", plain) for frame in firsts], plain)
    if used["dated"]:
        cycle = formulae.get("dated") or _spaced([], standard["dated"][0])
        formulae["dated"] = [*cycle[:-1], next(iter(used["dated"]))]
    if used["join"]:
        formulae["join"] = list(dict.fromkeys(_in_proportion(used["join"], 6)))
    for name in ("same_year", "according"):
        if used[name]:  # three variants at least, so that none becomes a tic
            formulae[name] = list(dict.fromkeys([*used[name], *standard[name]]))[
                : max(3, len(used[name]))
            ]
    used["opening"] = openings.find(prose) | used.get("opening", {})
    for name in (name for name in _IN_THE_GALLERY if used.get(name)):
        formulae[name] = list(used[name])[:3]
        if name in _NOW_AND_THEN:
            formulae[name] += standard[name][:1]
    for name in (name for name in _DATES if used[name]):  # the most marked comes first
        first = next(frame for frame in repertoire[name] if frame in used[name])
        lesser = (frame for frame in repertoire[name] if len(frame) < len(first) - 5)
        formulae[name] = [
            first,
            *islice((f for f in lesser if f in used[name] or name == "year"), 1),
        ]
    shown = {
        frame: count
        for name, found in used.items()
        for frame, count in found.items()
        if frame in formulae.get(name, ())
    }
    if shown:
        traits["S02"].rules.append(_formula_rule(formulae, shown, prose))


def _recurring(candidates: dict[str, str], lines: list[ProseSentence]) -> dict[str, int]:
    """The formulae found at least three times, commonest first."""
    counts = {}
    for frame, source in candidates.items():
        pattern = re.compile(source, re.I)
        counts[frame] = sum(bool(pattern.search(line.own)) for line in lines)
    ranked = sorted(counts.items(), key=lambda entry: -entry[1])
    return {frame: count for frame, count in ranked if count >= 3}


def _in_proportion(counts: dict[str, int], turns: int) -> list[str]:
    """Deal the turns as seats are dealt to parties, which also gives the lesser ones a chance."""
    dealt: list[str] = []
    for _ in range(turns):
        dealt.append(max(counts, key=lambda frame: counts[frame] / (2 * dealt.count(frame) + 1)))
    return dealt


def _spaced(frames: list[str], blank: str) -> list[str]:
    cycle = [blank] * ROTATION
    for turn, frame in enumerate(frames):
        cycle[turn * ROTATION // len(frames)] = frame
    return cycle


def _formula_rule(formulae: dict[str, Any], shown: dict[str, int], prose: ProseSample) -> Rule:
    words, counter_example = prose.language.data("style")["learnt"]["formulae"]
    a_date = prose.language.data("style")["learnt"]["date"]
    shown = {frame.replace("{day}#", a_date["nth"]): count for frame, count in shown.items()}
    singular = (re.sub(r"\[([^|]*)\|[^]]*\]", r"\1", frame) for frame in shown)
    dated = (re.sub(r"\{(day|month|year)\}", lambda m: a_date[m[1]], frame) for frame in singular)
    phrases = [f"“{re.sub(r'{[a-z]+}', '…', frame)}”" for frame in dated]
    return Rule(
        id="S02.2",
        rule=words.format(list=", ".join(phrases)),
        strength="moderate",
        example=phrases[0],
        counter_example=counter_example,
        sets={"formulae": formulae},
    )


def add_diction(traits: dict[str, Trait], prose: ProseSample) -> None:
    """Where the language has two words for one thing, the less usual one if the author likes it."""
    wording, said = prose.language.data("style"), " ".join(line.own for line in prose.lines).lower()

    def times(words: str) -> int:
        return len(re.findall(rf"\b{re.escape(words)}\b", said))

    likest = {usual: max(listed(others), key=times) for usual, others in wording["diction"].items()}
    diction = {
        u: own for u, own in likest.items() if times(own) >= max(2, FOND_OF_A_WORD * times(u))
    }
    if diction and "S03" in traits:
        words, one, counter_example = wording["learnt"]["diction"]
        pairs = [one.format(usual=usual, own=own) for usual, own in diction.items()]
        rule = Rule(
            id="S03.4",
            rule=words.format(list=", ".join(pairs)),
            strength="moderate",
            example=pairs[0],
            counter_example=counter_example,
            sets={"diction": diction},
        )
        traits["S03"].rules.append(rule)


def add_habits(traits: dict[str, Trait], prose: ProseSample) -> None:
    if prose.length < LEAST_FOR_HABITS:
        return
    language, wording = prose.language, prose.language.data("style")["learnt"]
    passages = prose.passages(min(habits.PASSAGE, prose.length // 3))
    if len(passages) < 2:
        return
    profile = habits.Habits.learn(passages, language)
    leanings = profile.leanings(language) or {w: rate for w, (rate, _) in profile.words.items()}
    favourites = sorted((w for w in leanings if len(w) > 1), key=lambda w: -leanings[w])
    words, counter_example = wording["profile"]
    rule = Rule(
        id="S03.2",
        rule=words.format(list=", ".join(f"“{word}”" for word in favourites[:6])),
        strength="strong" if len(passages) > 3 else "moderate-strong",
        counter_example=counter_example,
    )
    options = {"profiles": [profile.stored()]}
    test = CartridgeTest(
        id="function-words",
        axis="S03",
        rule_reference=rule.id,
        description=wording["profile_test"],
        example=traits["S03"].rules[0].example,
        counter_example=counter_example,
        test_criterion=Criterion(metric="function_words", max=FURTHEST, options=options),
        kind="fingerprint",
    )
    traits["S03"].rules.append(rule)
    traits["S03"].tests.append(test)


def nameless(prose: ProseSample) -> list[str]:
    """Two sentences of usual length with no name, number or quotation. No model is shown them."""
    usual, language = min(prose.length / max(len(prose.lines), 1), 40), prose.language
    clean = [
        line
        for line in prose.lines
        if re.fullmatch(r"[^\d“”«»\"(\[]+\.", line.text)
        and line.text[1:].islower()
        and line.words
        and line.words[0] in language.words("function_words")
        and abs(line.length - usual) < 0.25 * usual
    ]
    return [line.text for line in spread_out(clean, 2)]
