"""A project's sources: add, describe and remove them, and read their copies."""

import re
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel

from ... import __version__
from ...errors import CalamoError
from ...files import digest, read_bytes, short_digest, write_atomic
from ...ingest import ocr, read_document
from ...ingest.document import Document
from ...ingest.formats import SLOW
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.timeline import read_date
from ...sources.clocks import offset_of
from ...sources.continuity.places import words_of
from ...sources.materials import Source
from ...sources.segments.profile import propose
from ..intake import Intake, as_text, pasted_name, read_files
from ..storage.copies import Copies, folded
from ..storage.folder import Folder, atomic
from .anchorage import Anchorage

REVISED = 0.8  # of the pairs of words in a text, which a revision of it keeps


class _Converted(BaseModel):
    document: Document


class Sources:
    """Shared by a project and all its editions."""

    def __init__(self, folder: Folder, anchorage: Anchorage) -> None:
        self._folder, self._anchorage = folder, anchorage
        self.store, self.shelf = folder.store, Copies(folder.store)
        self._documents: dict[str, tuple[str, Document]] = {}

    @atomic
    def add(self, intake: Intake) -> list[Source]:
        """Copy the files in. One that is already here is refreshed, under whatever name it has."""
        self.store.notices += intake.problems
        taken, added = set[str](), list[Source]()
        given = {path.name for path, _ in intake.files}
        with self._folder.configuring() as config:
            by_wording = cache(lambda: self._wordings(config.sources))  # only if a file is new
            for path, document in intake.files:
                data = document.data or read_bytes(path)
                document.name = name = self.shelf.name_for(path, data, taken)
                if all(source.file != name for source in config.sources):
                    said, was = _wording(document), self.shelf.copies_of(data)
                    copies = (source for source in config.sources if source.file in was)
                    twin = next(copies, None) or by_wording().get(said)
                    if not (twin := twin or self._earlier_version(document, config.sources, given)):
                        labels = {source.label for source in config.sources}
                        by_wording()[said] = source = propose(
                            document, self._folder.language, labels
                        )
                        config.sources.append(source)
                        added.append(source)
                    elif twin.file in given or self.shelf.has_original(twin.file):
                        document.name = twin.file
                        self.store.notices.append(
                            f"{path} says the same as {twin.file}, so it is not a second witness."
                        )
                        continue
                    else:
                        if twin.file in config.citations:
                            config.citations[name] = config.citations.pop(twin.file)
                        self._rename(twin, name)
                self._put(path, document, data)
                taken.add(folded(name))
                given.add(name)
        if added:
            self._folder.record("add sources", files=[source.file for source in added])
        return added

    def _put(self, path: Path, document: Document, data: bytes) -> None:
        """A scan's reading is kept, with any corrections, for as long as the scan is the same."""
        name, copy = document.name, self.shelf.path(document.name)
        was = digest(read_bytes(copy)) if copy.exists() else digest(data)
        self.shelf.put(path, name, data)
        reading = self.shelf.reading_path(name)
        if reading.exists() and digest(self.shelf.read(name)) != was:
            self.store.keep_aside(f"readings/{reading.name}", "was of the file as it was before")
            write_atomic(reading, document.reading)
        elif document.reading and not reading.exists():
            write_atomic(reading, document.reading)

    def _wordings(self, sources: list[Source]) -> dict[str, Source]:
        found = {}
        for source in reversed(sources):
            with suppress(CalamoError):  # a copy that cannot be read is named by the next reading
                found[_wording(self.document(source.file))] = source
        return found

    def _earlier_version(
        self, document: Document, sources: list[Source], given: set[str]
    ) -> Source | None:
        """The source whose original is gone, if this file is that one, touched up and renamed."""
        for source in (s for s in sources if s.file not in given and self.shelf.is_orphan(s.file)):
            with suppress(CalamoError):
                if _is_revision(self.document(source.file).original, document.original):
                    return source
        return None

    def _rename(self, source: Source, name: str) -> None:
        """All that was said of it and decided about it stays."""
        self.shelf.rename(source.file, name)
        self._anchorage.rename(source.file, name)
        self._folder.record("rename source", file=source.file, to=name)
        self.store.notices.append(f"{source.file} is now {name}: the same source, renamed.")
        source.file = name

    @atomic
    def add_text(self, name: str, text: str) -> list[Source]:
        """Pasted text becomes a file among the sources."""
        if (path := self.shelf.path(pasted_name(name, text))).exists():
            raise CalamoError(f"There is already a source called {path.name}.")
        write_atomic(path, text)
        return self.add(read_files([path]))

    def changed_originals(self) -> list[Path]:
        """The files that differ from what was copied in. `refresh` takes them up."""
        return self.shelf.changed_originals([source.file for source in self._folder.config.sources])

    def refresh(self) -> None:
        self.add(read_files(self.changed_originals()))

    @atomic
    def update(self, source: Source) -> None:
        texts = {name: " ".join(value.split()) for name, value in source if isinstance(value, str)}
        source = source.model_copy(update=texts | {"file": source.file})
        others = [other for other in self._folder.config.sources if other.file != source.file]
        check_source(source, others, self._folder.language)
        if source not in self._folder.config.sources:
            with self._folder.configuring() as config:
                config.sources = [source if s.file == source.file else s for s in config.sources]
            self._folder.record("describe source", **source.model_dump())

    @atomic
    def remove(self, file: str) -> None:
        """The copy stays in the folder; it is only no longer read."""
        with self._folder.configuring() as config:
            config.sources = [source for source in config.sources if source.file != file]
        self._folder.record("remove source", file=file)

    def version(self) -> str:
        """Of the files, of what is said about them, and of what OCR read in them."""
        sources = self._folder.config.sources
        files = (part for s in sources for part in (s.model_dump_json(), self.shelf.read(s.file)))
        return short_digest(*files, *filter(None, (self.shelf.reading(s.file) for s in sources)))

    def document(self, file: str) -> Document:
        version = digest(self.shelf.read(file), kept := self.shelf.reading(file))
        if self._documents.get(file, ("",))[0] != version:
            reading = as_text(kept, self.shelf.reading_path(file)) if kept else None
            self._documents[file] = (version, self._converted(file, version, reading))
        return self._documents[file][1]

    def _converted(self, file: str, version: str, reading: str | None) -> Document:
        """A correction to one passage must not have every PDF and DOCX converted again."""
        path, name = self.shelf.path(file), f"cache/documents/{short_digest(file)}.json"
        if path.suffix.lower() not in SLOW:
            return read_document(path, None, reading)
        inputs = {"calamo": __version__, "file": file, "source": version}
        if (kept := self.store.load(name, _Converted)) and kept.inputs == inputs:
            return kept.value.document
        document = read_document(path, None, reading)
        with suppress(CalamoError, OSError):  # a cache is done without
            if self.store.is_locked:
                self.store.path(name).unlink(missing_ok=True)
                self.store.save(name, _Converted(document=document), inputs)
        return document

    def reading(self, file: str) -> str:
        if not (reading := self.document(file).reading):
            raise CalamoError(f"{file} was not read by OCR, so it has no reading to correct.")
        return reading

    @atomic
    def correct_reading(self, file: str, text: str) -> None:
        if (text := text.strip() + "\n") != self.reading(file):
            if not ocr.pages_of(text):
                raise CalamoError("The reading is empty. To stop using the scan, remove it.")
            read_document(self.shelf.path(file), None, text)  # refused before anything changes
            write_atomic(self.shelf.reading_path(file), text)
            self._folder.record("correct reading", file=file)


def _wording(document: Document) -> str:
    return digest(" ".join(words_of(document.original)))


def _is_revision(old: str, new: str) -> bool:
    """Two letters on one form share most of their words too, but not their names and figures."""
    before, after = (re.findall(r"\w+", text) for text in (old, new))
    if not {word for word in before if not word.islower()} <= set(after):
        return False
    earlier, later = (set(pairwise(words)) for words in (before, after))
    return len(earlier & later) > REVISED * len(earlier)


def check_source(source: Source, others: list[Source], words: Language) -> None:
    if not source.label.strip():
        raise CalamoError(f"{source.file}: it needs a name in the text.")
    if source.date and not read_date(source.date, words):
        raise CalamoError(f"{source.file}: {source.date!r} is not a date with a year.")
    if source.zone and not offset_of(source.zone, Moment(2000), words):
        raise CalamoError(f"{source.file}: {source.zone!r} is not a time zone, as Europe/Rome is.")
    if any(other.label == source.label for other in others):
        raise CalamoError(f"Another source is already called {source.label!r}.")
