"""What dating must remember of a source: how it writes dates, and where its story stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.syntax import Token
from ...language.timeline import resolve
from ..passage import Marker, Passage
from .tense import rank

REACH = 3  # passages over which a date in running prose is still taken to hold
AHEAD = 50  # years past a source's latest in which a year of two digits may still fall


def mentions(items: Sequence[Passage | Marker], language: Language) -> list[DateMention]:
    found = [date for item in items if isinstance(item, Passage) for date in item.sentence.dates]
    margins = {i.text if isinstance(i, Marker) else i.block.stamp or i.label for i in items}
    return found + [date for text in margins if text for date in find_dates(text, language)]


@dataclass
class Story:
    """Attributes:
    order: Of day and month in a numeric date, if that is known.
    steady: The source tells one event, so a day holds until another is named.
    latest: The year it was written in, or else the last that it writes in full.
    at: The last time it named.
    reach: For how many passages more that time holds.
    part: The hour that stands for the part of the day it last named.
    past: It told that time in the past tense.
    ambiguous: A numeric date whose day and month could swap, if nothing settles the order.
    """

    language: Language
    order: str | None
    zone: str
    steady: bool
    latest: int | None = None
    at: Moment | None = None
    reach: int = 0
    part: int | None = None
    past: bool = False
    ambiguous: str = ""
    headings: list[tuple[int, Moment]] = field(default_factory=list)

    @property
    def heading(self) -> Moment | None:
        return self.headings[-1][1] if self.headings else None

    @property
    def in_a_day(self) -> bool:
        return bool(self.heading and self.heading.day)

    @property
    def holds_its_day(self) -> bool:
        return self.steady and bool(self.at and self.at.day)

    def resolve(
        self,
        mention: DateMention,
        text: str,
        near: Moment | None,
        now: Moment | None = None,
        coming: bool = False,
    ) -> Moment | None:
        mention = self._in_its_century(mention)
        if mention.swappable and self.order == "mdy":
            mention = replace(mention, day=mention.month, month=mention.day)
        elif mention.swappable and self.order != "dmy":
            if self.order is None:
                self.ambiguous = self.ambiguous or text[mention.start : mention.end]
            return Moment(mention.year) if mention.year else None
        moment = resolve(mention, self.language, near, now, self.heading, coming)
        zoned = moment and moment.hour is not None and not moment.zone
        return replace(moment, zone=self.zone) if moment and zoned else moment

    def _in_its_century(self, mention: DateMention) -> DateMention:
        """In a letter of 1921, "14/3/21" is not in 2021."""
        if not (mention.two_digits and mention.year and self.latest):
            return mention
        centuries = max(0, math.ceil((mention.year - self.latest - AHEAD) / 100))
        until = mention.until and self._in_its_century(mention.until)
        return replace(mention, year=mention.year - 100 * centuries, until=until)

    def advance(self, own: Token, moment: Moment, passage: Passage) -> None:
        """Move to a passage's own date, unless the sentence only glances at it."""
        date = own.date
        assert date
        self.part = date.part or (self.part if date.unit in {"hour", "minute"} else None)
        self.past = any(
            token.has("Tense=Past", "VerbForm=Fin") for token in passage.sentence.tokens
        )
        glance = (
            rank(own)[0]
            or passage.sentence.cues("prospect")
            or (not moment.month and date.link not in {"at", "of"})
        )
        glance = glance and not self._runs_up_to(date, moment, passage)
        stays = date.deictic and not moment.day  # "last year" leaves the writer where they are
        if stays or (self.at and self.at.month and glance and date.lead > 0):
            self.reach = 0
        else:
            # "By August" and "until 1900" close a stretch: what follows need not happen then.
            holds = date.link in {"at", "of", ""} and not moment.until and moment.years == 1
            self.at, self.reach = moment, REACH + 1 if holds else 0

    def _runs_up_to(self, date: DateMention, moment: Moment, passage: Passage) -> bool:
        """After "until Susan was born in 1953", "two years later" counts from 1953."""
        tokens, until = passage.sentence.tokens, self.language.words("until")
        bounded = any(token.lower in until and token.start < date.lead for token in tokens)
        return bool(bounded and self.past and self.at and moment.first > self.at.last)

    def fade(self) -> None:
        if not self.holds_its_day:
            self.reach = max(0, self.reach - 1)
