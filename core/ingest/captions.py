"""A transcript in WebVTT or SRT: its cues, joined into each speaker's turns."""

import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from .. import limits
from .charsets import Unreadable, decode
from .chat import first_name_first, is_speaker
from .script import Script, visible
from .sheet import GONE, Sheet
from .words import any_of, ends_sentence, words

_TIMING = re.compile(r"(?m)^(?=.*\d:\d).*--?>.*\d:\d.*$")
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?[ \t]+([^>]{1,100})>")
_MARKUP = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
_CHANGE = re.compile(r"(?:>>+|[-–]) ?(?=\D)")  # someone else speaks, who may go unnamed
_LABEL = re.compile(r"\[([^\[\]]{1,50})\]:? +|([^:\[\]]{1,50}):(?: +|$)")
_SOUND = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|[♪♫].*")
_CREDIT = re.compile(any_of("caption_credits"))
_HESITATION = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}" for word in sorted(words("ums")))
_UNSAID = re.compile(
    rf"(?:, )?(?<![\w'’-])(?:{_HESITATION})(?:,|\.{{3}}|…|(?= ))(?![\w'’-])"
    r"|\[[a-z ]{3,30}\]"  # a sound
    r"|(?:^|(?<=[,.?!] ))(?i:([^\W\d]+), (?=\1 ))"  # a word said twice
    r"|(?:\.{3}|…) (?:\.{3}|…)"  # a sentence that runs on into the next cue
)
_PAUSE = 2  # seconds
_LONG = 60  # words, after which a turn is broken at its next stop; with none, at twice that


@dataclass
class _Turn:
    speaker: str
    words: list[str]
    start: float
    end: float
    is_sound: bool = False


def read_captions(name: str, data: bytes) -> Sheet:
    script, times = Script(), []
    turns = _turns(list(_pieces(_cues(visible(decode(data))))))
    for turn in turns:
        seconds = int(turn.start)
        at = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        times.append((script.length, at))
        lead, text = f"[{at}] {turn.speaker}{':' if turn.speaker else ''}", " ".join(turn.words)
        if turn.is_sound:
            script.aside("credit" if _CREDIT.match(text) else "sound", text, lead)
        else:
            script.add(
                "message" if turn.speaker else "paragraph", text, lead
            ).speaker = turn.speaker
    sheet = script.sheet(name, "chat" if any(turn.speaker for turn in turns) else "prose")
    sheet.document.times, sheet.document.called = times, "transcript"
    for block in sheet.blocks:
        if block.kind != "aside":
            _blank_unsaid(sheet, block.start, block.end)
    return sheet


def _blank_unsaid(sheet: Sheet, start: int, end: int) -> None:
    """What a clean transcript omits. The evidence keeps it."""
    text = sheet.plain(start, end)
    for found in _UNSAID.finditer(text):
        if found[0][0] == "[" and found[0][1:-1] not in words("sounds"):
            continue  # "[inaudible]" and an editor's words are part of the sentence
        sheet.write(start + found.start(), " ".ljust(len(found[0]), GONE))
        rest = text[found.end() :].lstrip()
        if found[0][0].isupper() and rest[:1].islower():
            sheet.write(end - len(rest), rest[0].upper()[0])


def _cues(text: str) -> list[webvtt.Caption]:
    if text.count("-->") > limits.CUES:
        raise Unreadable(f"over the limit of {limits.CUES:,} cues. Split it")
    text = re.sub(r"(-->.*\n)[ \t]+\n(?!\s|.*-->|\d+\s*\n)", r"\1", text)  # an empty first row
    text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    kind = "vtt" if text.startswith("WEBVTT") else "srt"
    try:
        cues = list(webvtt.from_buffer(io.StringIO(text), format=kind).captions)
    except (MalformedFileError, MalformedCaptionError, ValueError) as error:
        raise Unreadable("damaged, or not a WebVTT or SRT file") from error
    # The library passes over a cue that it cannot read.
    if lost := kind == "srt" and re.search(r"\n\n(\d+)\n(?!.*-->)", text):
        raise Unreadable(f"damaged: cue {lost[1]} has no times")
    read = {line.strip() for cue in cues for line in cue.lines}
    for timing in _TIMING.finditer(text):
        below = text[timing.end() + 1 : timing.end() + 2000].partition("\n")[0]
        if timing[0].strip() in read or (below.strip() and below.strip() not in read):
            raise Unreadable(f"damaged: the cue at “{timing[0].strip()[:40]}” cannot be read")
    return cues


def _pieces(cues: list[webvtt.Caption]) -> Iterator[_Turn]:
    """Each line of each cue, with whoever is speaking."""
    lines = [(cue, voice, text) for cue in cues for voice, text in _lines(cue)]
    labels = Counter(_label(text)[0] for _, voice, text in lines if not voice)
    speaker, shown, shown_until = "", "", -1.0
    for cue, voice, text in lines:
        start, end = (time.in_milliseconds() / 1000 for time in (cue.start_time, cue.end_time))
        rolled = (
            text == shown and start <= shown_until and (len(cue.lines) > 1 or end - start < 0.1)
        )
        shown, shown_until = text, end
        if rolled:  # automatic captions show each line again, above the next
            continue
        if _SOUND.fullmatch(text) or _CREDIT.match(text):
            yield _Turn("", [text], start, end, is_sound=True)
            continue
        label, rest = ("", text) if voice else _label(text)
        # One label alone, as in "Summary: it failed", is more likely speech.
        is_named = label and (labels[label] > 1 or " " in label or label.isupper())
        if voice or is_named:
            speaker, text = voice or (label.title() if label.isupper() else label), rest
        elif change := _CHANGE.match(text):
            speaker, text = "", text[change.end() :]
            yield _Turn("", [], start, start, is_sound=True)
        if text:
            yield _Turn(speaker, text.split(), start, end)


def _lines(cue: webvtt.Caption) -> Iterator[tuple[str, str]]:
    voices_and_words = ["", *_VOICE.split("\n".join(cue.lines))]
    for voice, said in zip(voices_and_words[::2], voices_and_words[1::2], strict=True):
        for line in said.split("\n"):
            if text := " ".join(html.unescape(_MARKUP.sub("", line)).split()):
                yield first_name_first(html.unescape(voice).strip()), text


def _label(text: str) -> tuple[str, str]:
    change = _CHANGE.match(text)
    found = _LABEL.match(text, change.end() if change else 0)
    name = first_name_first(found[1] or found[2]) if found else ""
    if found and is_speaker(name) and not (found[1] and name.islower()):  # not "[laughs]"
        return name, text[found.end() :]
    return "", text


def _turns(pieces: list[_Turn]) -> list[_Turn]:
    turns: list[_Turn] = []
    for piece in pieces:
        # A listener's "yes" does not end the sentence that it falls in.
        cut_in = len(turns) > 1 and len(turns[-1].words) < 4 and bool(turns[-1].words)
        if turns and _goes_on(turns[-1], piece):
            turn = turns[-1]
        elif cut_in and _goes_on(turns[-2], piece) and not ends_sentence(turns[-2].words[-1]):
            turn = turns[-2]
        else:
            turns.append(piece)
            continue
        turn.words += piece.words
        turn.end = piece.end
    return turns


def _goes_on(turn: _Turn, piece: _Turn) -> bool:
    if turn.is_sound or piece.is_sound or turn.speaker != piece.speaker:
        return False
    pause = piece.start - turn.end
    if ends_sentence(turn.words[-1]):
        return pause < _PAUSE and len(turn.words) < _LONG
    return pause < 2 * _PAUSE and len(turn.words) < 2 * _LONG
