"""A brief in the words that the model reads. They hold nothing that must not be told."""

import re

from ..cartridge.schema import StyleCartridge
from ..language import segment
from ..language.lexicon import Language
from ..language.moment import from_edtf
from ..language.phrasebook import capital, fill, when
from ..llm.directive import directive, neutralise
from ..llm.model import Request
from ..verify.guard import Note
from ..verify.notes import Notes
from .brief import Brief, Item
from .disputes import cited_together
from .mentions import people_in, shortened

TRAITS = 4  # of a style, that each brief recalls: a small model forgets its instructions
WARM = 0.7  # the temperature of a second try, which must differ from the first


class Prompter:
    """All before the brief is the same for every call, so the server reads it once."""

    def __init__(self, style: StyleCartridge, notes: Notes) -> None:
        self._notes, self._language, self._narrator = notes, notes.language, notes.narrator
        data = self._language.data("examples")
        # Paragraphs are the plan's business.
        rules = [r.rule for name, axis in style.axes.items() if name != "S00" for r in axis.rules]
        self._system = directive("paragraph").render(
            language=self._language.data("words")["name"],
            manner=data["own_manner" if self._narrator else "manner"],
            rules=_listed(rules),
        )
        self._examples = examples_for(style, self._language)
        plain = [example["text"] for example in data["examples"].values()]
        has_a_voice = [text for _, text in self._examples[: len(plain)]] != plain
        self._voice = style if has_a_voice else None
        if self._narrator:
            self._examples += ((_listed(data["narrated"]["notes"]), data["narrated"]["text"]),)

    def request(self, brief: Brief, repair: int = 0, spoken: bool = False) -> Request:
        """`repair` counts the tries at one item after the first draft, which was too `spoken`."""
        voice = None if repair or brief.heads else self._voice
        traits = "; ".join((voice.priorities or [])[:TRAITS]).lower() if voice else ""
        given = directive("brief").render(note=" ".join(brief.retry.note.split()), traits=traits)
        hints = dict(line.split(": ", 1) for line in given.splitlines())
        manner = "condense" if brief.condense else "repair" if repair else brief.granularity
        chunks = (self._notes.materials.chunk[name] for name in brief.chunks)
        rough = not repair and any(chunk.phrasing.treatment == "quotation" for chunk in chunks)
        manner = "retell" if (spoken or rough) and not brief.condense else manner
        manner = "heading" if brief.heads else manner
        twice = not brief.condense and any(
            sum(not note.doubt for note in self._agreed(item)) > 1 for item in brief.items
        )
        asked = [hints.get(manner), hints["twice"] if twice else "", voice and hints["voice"]]
        asked.append(brief.retry.note and hints["note"])
        notes = _listed(self._lines(brief))
        notes = neutralise(self._named_once(self._in_own_person(notes), brief))
        again = brief.retry.attempt or repair > (not brief.condense)
        return Request(
            self._system,
            "\n".join([*filter(None, asked), notes]),
            self._examples,
            max_tokens=len(notes) // 2 + (60 if voice else 30),
            temperature=WARM if again else 0,
            seed=100 * brief.retry.attempt + repair if again else 0,
        )

    def _lines(self, brief: Brief) -> list[str]:
        """One for each event. A date that has just been given is not given again."""
        lines, known = [], brief.row_time
        for item in brief.items:
            disputed = any(note.doubt == "disputed" for note in item)
            agreed = self._agreed(item)
            told = [
                self._labelled([note], "" if disputed else _known(note, agreed, known))
                for note in agreed
            ]
            told.sort(key=lambda text: text.startswith("["))  # a label covers all that follows it
            lines.append(" ".join(told + [self._labelled(side, "") for side in self._sides(item)]))
            known = brief.row_time or ("" if disputed else item[0].time or known)
        return lines

    def _in_own_person(self, notes: str) -> str:
        """The narrator's name becomes "I". The model mends the grammar."""
        if self._narrator is None:
            return notes
        forms = self._language.data("examples")["own_forms"]
        names = sorted({self._narrator.name, self._narrator.short} - {""}, key=len, reverse=True)
        for frame, own in forms.items():
            pattern = re.escape(frame).replace("NAME", f"(?:{'|'.join(map(re.escape, names))})")
            notes = re.sub(rf"\b{pattern}\b", own, notes)
        return notes

    def _named_once(self, notes: str, brief: Brief) -> str:
        """A model repeats the names that it is given, and each costs it several tokens."""
        return shortened(notes, people_in(brief.chunks, self._notes), set(), self._language)

    def _agreed(self, item: Item) -> list[Note]:
        """The fullest comes first. A note that only repeats another is not shown."""
        notes = [note for note in item if note.doubt != "disputed"]
        shown: list[Note] = []
        for note in sorted(notes, key=lambda note: (bool(note.doubt), -len(note.text))):
            if note.doubt or not any(self._notes.says_all(other, note) for other in shown):
                shown.append(note)
        return shown

    def _sides(self, item: Item) -> list[list[Note]]:
        """Versions in the very same words go under one label."""
        sides: dict[str, list[Note]] = {}
        for note in (note for note in item if note.doubt == "disputed"):
            sides.setdefault(note.text, []).append(note)
        return list(sides.values())

    def _labelled(self, side: list[Note], known: str) -> str:
        """A label cannot be copied as it is, so the model cites in the style's own way."""
        note, chunks = side[0], [self._notes.materials.chunk[note.id] for note in side]
        text = self._undated(note) if known and known == note.time else note.text
        witness = cited_together(list(map(self._notes.witness, chunks)), self._language)
        written = chunks[0].phrasing.form == "message" and not chunks[0].phrasing.spoken
        frame = self._language.data("phrases")["formulae"]["according"][0]
        opening = capital(fill(frame, self._language, source=witness, clause=""))
        uncredited = re.sub(rf"(?i)(?:^|(?<=, )){re.escape(opening)} *", "", text, count=1)
        if uncredited != text:
            return f"[{witness}] {capital(uncredited)}"
        if note.doubt == "opinion":
            witness = fill(self._language.data("examples")["view"], self._language, source=witness)
        return f"[{witness}] {text}" if note.doubt or written else text

    def _undated(self, note: Note) -> str:
        date = when(from_edtf(note.time).cut("day"), self._language)
        for opening in (f"{capital(date)}, ", f"{capital(date)} "):
            if note.text.startswith(opening):
                return capital(note.text.removeprefix(opening))
        return note.text.replace(f" {date}.", ".") if note.text.endswith(f" {date}.") else note.text


def _known(note: Note, tellings: list[Note], given: str) -> str:
    """The date that it need not give. Offered two for one event, a model keeps the vaguer."""
    finer = (other.time for other in tellings if other.time != note.time and not other.doubt)
    return note.time if any(time.startswith(note.time) for time in finer) else given


def examples_for(style: StyleCartridge, language: Language) -> tuple[tuple[str, str], ...]:
    """The style's own telling of each kind of note, or else the language's plain one."""
    own = {sample.kind: sample for sample in style.gallery if sample.kind and sample.plain}
    examples = [
        (_listed((own[kind].plain or "").splitlines()), own[kind].text)
        if kind in own
        else (_listed(example["notes"]), example["text"])
        for kind, example in language.data("examples")["examples"].items()
    ]
    for plain, text in ((s.plain, s.text) for s in style.gallery if s.plain and not s.kind):
        examples.append(
            (_listed([plain[a:b] for a, b in segment.sentences(plain, language)]), text)
        )
    return tuple(examples)


def notes_in(lines: list[str], language: Language) -> list[Note]:
    """The lines of a worked example, as the guard must be given them."""
    view = language.data("examples")["view"].removesuffix("{source}")
    notes = []
    for event, line in enumerate(lines):
        for label, text in re.findall(r"(?:\[([^\]]+)\] )?([^\[]+)", line):
            doubt = "opinion" if label.startswith(view) else "disputed" if label else ""
            voices = (label.removeprefix(view),) if label else ()
            for start, end in segment.sentences(text, language):
                notes.append(Note(text[start:end], voices=voices, doubt=doubt, event=str(event)))
    return notes


def _listed(lines: list[str]) -> str:
    """A label opens its line. After a sentence, a model takes it for that sentence's citation."""
    return "\n".join("- " + re.sub(r"(?<=[.!?…”»]) \[", "\n  [", line) for line in lines)
