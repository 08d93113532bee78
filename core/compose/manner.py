"""Put a style's words, dates and openings on a note, since a model keeps what it is given."""

import re

from ..cartridge.settings import StyleSettings
from ..language.analysis import analyse
from ..language.dates import DateMention, find_dates
from ..language.lexicon import Language
from ..language.moment import Moment
from ..language.phrasebook import capital, date_name, phrase
from ..sources.statements.parts import lower_first
from .diction import reworded
from .figures import restate_counts
from .formulae import Formulae


class Manner:
    """Each formula comes once in its rotation, where the plain draft spaces them out."""

    def __init__(self, settings: StyleSettings, language: Language, seed: str) -> None:
        dense = {name: list(dict.fromkeys(frames)) for name, frames in settings.formulae.items()}
        self.formulae = Formulae(language, settings.model_copy(update={"formulae": dense}))
        self.formulae.enter(seed)
        self._language, self._settings = language, settings

    def when(self, moment: Moment) -> str:
        """Of a year or a day."""
        say, language, year = self.formulae.say, self._language, str(moment.year)
        if not (moment.month and moment.day):
            return say("year", year=year)
        if self._settings.dates == "figures":
            day = {"month": f"{moment.month:02}", "day": f"{moment.day:02}"}
            return phrase("in_figures", language, year=year, **day)
        month = date_name(moment.cut("month"), language, with_year=False)
        endings = language.data("phrases")["ordinal_endings"]
        said = say("full_date", day=str(moment.day), month=month, year=year)
        return said.replace("#", endings.get(moment.day, endings["other"]))

    def dated(self, when: str, clause: str, opens: bool = True) -> str:
        only = "" if opens else r"^\{when\},? \{clause\}$"
        return self.formulae.say("dated", only=only, when=when, clause=clause).replace(",,", ",")

    def opened(self, clause: str, flourish: bool = True) -> str:
        if clause.split()[0].lower() in self._language.words("coordinators"):
            return clause
        opened = self.formulae.say("opening", clause=clause) if flourish else clause
        return self.formulae.say("onward", clause=clause) if opened == clause else opened

    def dressed(self, note: str, flourish: bool) -> str:
        """`flourish` allows an opening such as "It came to pass that". A label keeps its place."""
        settings, dates = self._settings, find_dates(note, self._language)
        own_dates = settings.dates == "figures" or {"full_date", "year"} & settings.formulae.keys()
        lead = ""
        for date in reversed([date for date in dates if own_dates and _is_plain(date)]):
            when = self.when(Moment(date.year or 0, date.month, date.day))
            if date.lead:
                note = re.sub(r",([,.;])", r"\1", note[: date.lead] + when + note[date.end :])
            else:
                lead, note = when, note[date.end :].lstrip(", ")
        if lead:
            note = self.dated(lead, note)
        elif note[:1].isalpha():
            note = self.opened(lower_first(analyse(note, self._language)), flourish)
        return self.worded(capital(note))

    def worded(self, text: str) -> str:
        text = reworded(text, self._settings.diction, self._language)
        return restate_counts(text, self._settings.numbers, self._language)


def _is_plain(date: DateMention) -> bool:
    """A year or a day, after "in" or "on"."""
    whole = date.year is not None and date.year > 0 and bool(date.month) == bool(date.day)
    vague = date.until or date.approximate or date.shaded or date.season or date.years > 1
    finer = date.hour is not None or date.part or date.weekday
    return whole and date.link == "at" and not (vague or finer)
