"""Put a style's words, dates and openings on a sentence."""

import re
from copy import copy

from ..cartridge.settings import StyleSettings
from ..language.dates import DateMention, find_dates
from ..language.lexicon import Language
from ..language.moment import Moment
from ..language.phrasebook import capital, date_name, fill, phrase
from .diction import reworded
from .figures import restate_counts
from .formulae import Formulae


class Manner:
    def __init__(
        self, settings: StyleSettings, language: Language, seed: str, opens: bool = True
    ) -> None:
        """Unless its words open a paragraph, the grandest date has been given."""
        self.formulae = Formulae(language, settings)
        self.formulae.enter(seed)
        self._language, self._settings, self._dates = language, settings, int(not opens)
        self._year: int | None = None  # the last that was given
        self.has_flourished = False  # or has had its turn to

    def notice(self, text: str) -> None:
        """A flourish that is already there counts."""
        heads = (frame.partition("{")[0].strip() for frame in self.formulae.frames["opening"])
        self.has_flourished |= any(head and head in text.lower() for head in heads)

    def when(self, year: int | None, month: int | None = None, day: int | None = None) -> str:
        """A paragraph's first year takes the style's first frame, and the others its second."""
        language, name = self._language, "full_date" if day else "year"
        if day and self._settings.dates == "figures":
            return phrase(
                "in_figures", language, year=str(year), month=f"{month:02}", day=f"{day:02}"
            )
        frames = [*self.formulae.frames[name], *language.data("phrases")["formulae"][name]]
        frame, self._dates = frames[bool(self._dates and year)], self._dates + bool(year)
        if not year:
            frame = ", ".join(p for p in frame.strip(",").split(", ") if "{year}" not in p)
        named = date_name(Moment(year or 1, month), language, with_year=False) if day else ""
        endings = language.data("phrases")["ordinal_endings"]
        said = fill(frame, language, day=str(day), month=named, year=str(year))
        return said.replace("#", endings.get(day, endings["other"]))

    def dated(self, when: str, clause: str, opens: bool = True) -> str:
        if self._settings.date_place == "last" and "," not in clause:
            return f"{clause} {when.rstrip(',')}"
        only = "" if opens else r"^\{when\},? \{clause\}$"
        return self.formulae.say("dated", only=only, when=when, clause=clause).replace(",,", ",")

    def opened(self, clause: str, flourish: bool = True) -> str:
        """`flourish` allows an opening such as "It came to pass that"."""
        if clause.split()[0].lower().rstrip(",") in self._language.words("coordinators"):
            return clause
        self.has_flourished |= flourish
        opened = self.formulae.say("opening", clause=clause) if flourish else clause
        return self.formulae.say("onward", clause=clause) if opened == clause else opened

    def redated(self, text: str) -> str:
        in_figures = self._settings.dates == "figures"
        if not (in_figures or {"full_date", "year"} & self._settings.formulae.keys()):
            return text
        for said in self.formulae.frames["same_year"]:  # a model says it of any year
            usual = self._language.data("phrases")["formulae"]["year"][0].format(year=r"\1")
            text = re.sub(rf"\b{re.escape(said)} (\d{{4}})\b", usual, text, flags=re.I)
        dates = [d for d in find_dates(text, self._language) if _is_plain(d)]
        whens = [(date, self._anew(date)) for date in dates if date.year or not in_figures]
        for date, when in reversed(whens):
            text = text[: date.lead] + when + text[date.end :] if when else text
        return capital(re.sub(r",([,.;:])", r"\1", text))

    def fully_redated(self, text: str) -> str:
        """What `redated` would give if no year were in mind. It takes no turn."""
        twin = copy(self)
        twin._year = None
        return twin.redated(text)

    def _anew(self, date: DateMention) -> str:
        """A year that has just been given is not given again."""
        known = date.year == self._year and self._settings.dates != "figures"
        self._year = date.year or self._year
        if known and date.year and not date.day:
            return self.formulae.say("same_year")
        return self.when(None if known else date.year, date.month, date.day)

    def worded(self, text: str) -> str:
        text = reworded(text, self._settings.diction, self._language)
        return restate_counts(text, self._settings.numbers, self._language)


def _is_plain(date: DateMention) -> bool:
    """A year or a day, after "in" or "on"."""
    whole = bool(date.month and date.day) or ((date.year or 0) > 0 and not date.month)
    vague = date.until or date.approximate or date.shaded or date.season or date.years > 1
    finer = date.hour is not None or date.part or date.weekday is not None
    return whole and (date.year or 1) > 0 and date.link == "at" and not (vague or finer)
