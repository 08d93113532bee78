"""The draft as blocks of prose, each sentence in the tone and with the sign of its state."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, groupby

from rich.cells import cell_len

from ...draft import Draft, DraftLine, Stream
from ...look import ACCENT, BAD, MUTED, TITLE, WARN
from ...widgets.prose import ProseBlock

Place = tuple[str, int]  # a unit, and a sentence's number in it
_HANG = {"prose": 0, "steps": 3, "table": 0}


def _add_sentence(block: ProseBlock, line: DraftLine, place: Place) -> None:
    sentence, sign, tone = line.sentence, "", ""
    if sentence.verdict == "wrong":
        sign, tone = "✗", f"underline {BAD}"
    elif sentence.verdict == "doubtful" and not sentence.accepted:
        sign, tone = "?", f"underline {WARN}"
    elif line.suggestion:
        sign, tone = "±", ACCENT
    block.add((f"{sign}\N{NO-BREAK SPACE}" if sign else "") + sentence.text, tone, place).add(" ")


def _add_stream(block: ProseBlock, stream: Stream, plain: str, place: Place) -> None:
    """The model's unchecked words are written over the plain ones as they arrive."""
    words = stream[1].split()
    rest = plain.split()[len(words) :]
    if stream[1].rstrip().endswith(".") and len(rest) < len(words) / 2:  # done, in fewer words
        rest = []
    block.add(" ".join(words) + "▍", f"italic {ACCENT}", place)
    block.add(" ".join(rest), MUTED, place).add(" ")


def _shape(lines: list[DraftLine]) -> object:
    """What the layout around a unit depends on."""
    return [(line.sentence.opens, line.sentence.form) for line in lines[:1]]


class Layout:
    """A block is a unit with those that run on from it, so a change to a book sets one block again.

    Attributes:
        units: The lines as they were set.
        home: The block that each unit is in.
        headings: Each heading, with the first sentence under it.
        waiting: How many sentences need a decision.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._build()

    def _build(self) -> None:
        self.units = dict(self.draft.units)
        self.blocks = [ProseBlock().add(self.draft.title, TITLE)]
        self.home: dict[str, int] = {}
        self.headings: list[tuple[str, Place]] = []
        self._members: dict[int, list[str]] = {}
        self._steps: dict[str, int] = {}
        self._columns: dict[str, list[int]] = {}
        self._streaming: set[int] = set()
        above: list[str] = []  # headings still waiting for a sentence to go to
        for heading, level, names, heads in self.draft.sections:
            if heading:
                tone = "bold italic" if level > 1 else "bold"
                self.blocks.append(ProseBlock().add("  " * (level - 1) + heading, tone))
                above.append(heading)
            if told := [name for name in names if self.units[name]]:
                self.headings += [(title, (told[0], 0)) for title in above]
                above = []
                self._gather(told, heads)
        for index in self._members:
            self.blocks[index] = self._set(index)
        self._order = list(self.home)
        self._position = {name: at for at, name in enumerate(self._order)}
        self._count()
        self.waiting = sum(line.needs_decision for lines in self.units.values() for line in lines)

    def _gather(self, names: list[str], heads: Sequence[str]) -> None:
        for form, group in groupby(names, key=lambda name: self.units[name][0].sentence.form):
            run = list(group)
            if form == "table":
                self._begin_table(run, heads)
            for number, name in enumerate(run, 1):
                if number == 1 or self.units[name][0].sentence.opens:
                    self.blocks.append(ProseBlock())
                self.home[name], self._steps[name] = len(self.blocks) - 1, number
                self._members.setdefault(self.home[name], []).append(name)

    def _begin_table(self, names: list[str], heads: Sequence[str]) -> None:
        """Its header, and the width that the cells on either side ask for."""
        before, middle, after = heads or ("", "", "")
        rows = [(before, after), *(self.units[name][0].sentence.cells for name in names)]
        columns = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
        self._columns |= dict.fromkeys(names, columns)
        if heads:
            self.blocks.append(ProseBlock(cells=rows[0], columns=columns).add(middle, "bold"))

    def _count(self) -> None:
        self._before = [0, *accumulate(map(len, map(self.units.__getitem__, self._order)))]

    def _set(self, index: int, streams: Collection[Stream] = ()) -> ProseBlock:
        paragraphs: list[list[Place]] = []
        for name in self._members[index]:
            for number, line in enumerate(self.units[name]):
                if line.sentence.opens or not paragraphs:
                    paragraphs.append([])
                paragraphs[-1].append((name, number))
        block, begun = ProseBlock(), set()
        for places in paragraphs:
            first = self.line(places[0]).sentence
            if block.text:
                block.add("\n\n")
            if first.form == "table":
                block.cells, block.columns = first.cells, self._columns[first.unit]
            elif first.form != "prose":
                block.add(f"{self._steps[first.unit]}. " if first.form == "steps" else "• ", MUTED)
            block.hang = max(block.hang, _HANG.get(first.form, 2))
            for place in places:
                line = self.line(place)
                if not (stream := next((s for s in streams if line.is_in(s[0])), None)):
                    _add_sentence(block, line, place)
                elif stream[0].key not in begun:
                    begun.add(stream[0].key)
                    covered = (own for own in self.units[place[0]] if own.is_in(stream[0]))
                    _add_stream(block, stream, " ".join(c.sentence.text for c in covered), place)
        return block

    def update(self, streams: Collection[Stream]) -> None:
        """Set again what has changed in the draft, and what the model is or was writing."""
        now = self.draft.units
        changed = [name for name, lines in self.units.items() if now[name] is not lines]
        if any(_shape(now[name]) != _shape(self.units[name]) for name in changed):
            self._build()
        elif changed:
            for name in changed:
                self.waiting += sum(line.needs_decision for line in now[name])
                self.waiting -= sum(line.needs_decision for line in self.units[name])
                self.units[name] = now[name]
            self._count()
        streaming = {self.home[brief.unit] for brief, _ in streams if brief.unit in self.home}
        touched = {self.home[name] for name in changed if name in self.home}
        for index in touched | streaming | self._streaming:
            self.blocks[index] = self._set(index, streams)
        self._streaming = streaming

    # The sentences, numbered from 0 through the whole text

    @property
    def total(self) -> int:
        return self._before[-1]

    def line(self, place: Place) -> DraftLine:
        return self.units[place[0]][place[1]]

    def number(self, place: Place) -> int:
        """Of the unit's last sentence, if it has become shorter than that."""
        at = self._position[place[0]]
        return min(self._before[at] + place[1], self._before[at + 1] - 1)

    def place(self, number: int) -> Place:
        at = bisect_right(self._before, number) - 1
        return self._order[at], number - self._before[at]

    def lines(self) -> Iterator[DraftLine]:
        return (line for name in self._order for line in self.units[name])
