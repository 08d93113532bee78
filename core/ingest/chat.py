"""Lines that open a message in a chat export or a stamped log."""

import re
from collections import Counter
from typing import NamedTuple

from .sheet import SheetLine
from .words import CLOCK, DIGIT_DATE, MONTH, any_of, is_name, states, words

_DATE = rf"(?:{DIGIT_DATE}|{MONTH} {{1,2}}\d\d?(?:,? \d{{4}})?|\d\d? {MONTH}(?: \d{{4}})?)"
_FULL = rf"{_DATE}(?:,? {{1,2}}|T)(?:{CLOCK}|\d\d?\.\d\d(?:\.\d\d)?)|{CLOCK}"
_STAMP = rf"(?P<stamp>{_FULL})"
_NO_YEAR = rf"\d\d?/\d\d?,? {CLOCK}"  # outside brackets it might be a score or a fraction
_BRACKETED = re.compile(rf"[\[(](?P<stamp>{_FULL}|{_NO_YEAR})[\])]:?[ \t\0]*")
_BARE = re.compile(rf"{_STAMP}(?:[ \t]+[-–—|][ \t]+(?!\d\d?:\d\d)|:[ \t]+|[ \t]+(?![-–—]))")
_NICK = re.compile(r"<[@+ ]?(?P<name>[\w|^.\[\]-]{1,32})>[ \t]+")
_NAMED = re.compile(r"(?P<name>[^:\s][^:]{0,49}):(?:[ \t]+|$)")
_NAME_FIRST = re.compile(rf"(?P<name>[^:\[(]{{1,50}}) [\[(]{_STAMP}[\])]:[ \t]*")
_ABOVE = re.compile(
    rf"(?P<name>[^:\[\t]{{1,50}}?)(?:,? [-–—] |,? +|\t)\[?"
    rf"(?P<stamp>(?:{any_of('near_days')} (?:\w{{2,4}} )?)?(?:{_FULL}))\]?"
)
_NOTICE = re.compile(
    rf"(?:(?:\*+|-!-|-->|<--) )?(?:\S+ ){{0,4}}?{any_of('notices')}"
    rf"|(?:\S+ ){{1,3}}{any_of('short_notices')}\.?$"
)
_PLACEHOLDER = re.compile(any_of("placeholders"))
_MAY_OPEN = re.compile(r"\d[:.]\d\d|^<")


class Opening(NamedTuple):
    stamp: str
    speaker: str
    body: SheetLine
    certain: bool = True  # a bare time might instead be the next word of a wrapped sentence
    notice: bool = False  # the program wrote all of it


def is_notice(text: str) -> bool:
    return len(text) < 200 and bool(_NOTICE.match(text))


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.match(text))


def find_openings(lines: list[SheetLine]) -> dict[int, Opening]:
    """By line number. One line proves little, so each shape is judged on the whole file."""
    stamped: dict[int, Opening] = {}
    above: dict[int, Opening] = {}
    for index, line in enumerate(lines):
        if not _MAY_OPEN.search(line.text, 0, 90):
            continue
        if found := _BRACKETED.match(line.text) or _BARE.match(line.text):
            body = line.cut(found.end())
            if body.text:
                stamped[index] = Opening(found["stamp"], "", body, found.re is _BRACKETED)
        elif _NICK.match(line.text):
            stamped[index] = Opening("", "", line)
        elif (found := _NAME_FIRST.match(line.text) or _ABOVE.fullmatch(line.text)) and (
            is_speaker(found["name"]) and not re.fullmatch(_DATE + ",?", found["name"])
        ):
            above[index] = Opening(found["stamp"], found["name"].strip(), line.cut(found.end()))
    named = {index: _with_speaker(opening) for index, opening in stamped.items()}
    spoken = sum(
        bool(one.speaker) or is_notice(one.body.text) or is_placeholder(one.body.text)
        for one in named.values()
    )
    if 2 * spoken > len(named) and (spoken > 1 or any(one.certain for one in named.values())):
        stamped = _in_chat(named)
    elif len(stamped) == 1 and not any(one.certain for one in stamped.values()):
        stamped = {}
    if len(above) > 1 or (above and sum(bool(line.text) for line in lines) < 4):
        stamped |= above | _follow_ups(lines, above)
    return {n: one for n, one in stamped.items() if one.stamp or one.speaker} or _transcript(lines)


def _in_chat(named: dict[int, Opening]) -> dict[int, Opening]:
    """Once a file is known for a chat, any label that recurs is a name, such as "big brother"."""
    labels = {n: _NAMED.match(one.body.text) for n, one in named.items() if not one.speaker}
    counts = Counter(found["name"] for found in labels.values() if found)
    dated = any(one.speaker and one.stamp and not _is_clock(one.stamp) for one in named.values())
    kept = {}
    for index, one in named.items():
        if (found := labels.get(index)) and counts[found["name"]] > 1:
            kept[index] = Opening(one.stamp, found["name"], one.body.cut(found.end()))
        elif one.speaker or not (dated and _is_clock(one.stamp)):  # else a line of a message
            kept[index] = one
    return kept


def _follow_ups(lines: list[SheetLine], above: dict[int, Opening]) -> dict[int, Opening]:
    """Slack writes only the time over a second message from the same person."""
    found, speaker = {}, ""
    for index, line in enumerate(lines):
        if index in above:
            speaker = above[index].speaker
        elif speaker and _is_clock(line.text):
            found[index] = Opening(line.text, speaker, line.cut(len(line.text)))
    return found


def _is_clock(text: str) -> bool:
    return bool(re.fullmatch(CLOCK, text))


def is_speaker(name: str) -> bool:
    name = re.sub(r" \([^()]*\)$", "", name.strip("*~ \0"))
    name = re.sub("[\u2600-\U0010ffff](?<!\\w)", "", name).strip()  # emoji
    parts = name.lower().split()
    if len(name) == 1:
        return name.isupper()
    if not parts or parts[0] in words("labels"):
        return False
    if parts[-1] in words("small_words") and not (name.isupper() and len(name) <= 3):  # initials
        return False
    is_handle = re.fullmatch(r"@?[^\W\d][\w.'’|-]*|\+[\d ()-]{7,}", name) and not states(name)
    return bool(is_handle) or is_name(re.sub(r"[^\w .'’-]|\d", "", name).strip())


def first_name_first(name: str) -> str:
    """A company's directory has "Roe, Nadia"."""
    return re.sub(r"^([^\s,]+), ([^,()]+?)(?: \(.*\))?$", r"\2 \1", name)


def _with_speaker(opening: Opening) -> Opening:
    found = _NICK.match(opening.body.text) or _NAMED.match(opening.body.text)
    if not found or (found.re is _NAMED and not is_speaker(found["name"])):
        return opening
    return Opening(opening.stamp, found["name"].strip("*~ \0"), opening.body.cut(found.end()))


def _transcript(lines: list[SheetLine]) -> dict[int, Opening]:
    """ "Name: text" with no stamps, where a few people take turns."""
    turns = {
        index: opening
        for index, line in enumerate(lines)
        if ":" in line.text[:50] and (opening := _with_speaker(Opening("", "", line))).speaker
    }
    counts = Counter(opening.speaker for opening in turns.values() if opening.body.text)
    regular = [count for name, count in counts.items() if count > 1 and _takes_turns(name)]
    filled = sum(bool(line.text) for line in lines)
    return turns if len(regular) > 1 and 2 * sum(regular) > filled else {}


def _takes_turns(label: str) -> bool:
    """A name, or initials such as the Q and A of an interview."""
    return is_name(label) or (label.isupper() and len(label) <= 3)
