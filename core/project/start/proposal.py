"""A project that is not made yet: its sources, and what is proposed for each."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ...errors import CalamoError
from ...files import expanded, write_atomic
from ...language.lexicon import language
from ...oversight.questions import Channel
from ...sources.materials import Source
from ...sources.segments.profile import propose
from ..intake import Intake, OnFile, pasted_name, read_files
from ..parts.source_files import check_source
from ..project import Project
from .genre import propose_structure


class Proposal:
    """`sources` runs parallel to the files read. Nothing is written in a project until `create`."""

    def __init__(self) -> None:
        self.code = "en"
        self.sources: list[Source] = []
        self.problems: list[str] = []
        self._intake = Intake([], [])
        self._described: dict[Path, Source] = {}
        self._language_chosen = False
        self._pasted = TemporaryDirectory()

    def structure(self) -> str:
        """The bundled one that suits these sources."""
        documents = [document for _, document in self._intake.files]
        return propose_structure(documents, language(self.code))

    def add(self, paths: list[Path], on_file: OnFile = lambda number, total: None) -> None:
        found, known = read_files(paths, on_file=on_file), {path for path, _ in self._intake.files}
        self._intake.files += [(path, doc) for path, doc in found.files if path not in known]
        self.problems = list(dict.fromkeys(self.problems + found.problems))
        self._propose()

    def add_text(self, name: str, text: str) -> None:
        path = Path(self._pasted.name, pasted_name(name, text))
        if any(source.file == path.name for source in self.sources):
            raise CalamoError(f"There is already a source called {path.name}.")
        write_atomic(path, text)
        self.add([path])

    def remove(self, index: int) -> None:
        self._described.pop(self._intake.files.pop(index)[0], None)
        self._propose()

    def describe(self, index: int, source: Source) -> None:
        others = self.sources[:index] + self.sources[index + 1 :]
        check_source(source, others, language(self.code))
        self._described[self._intake.files[index][0]] = source
        self._propose()

    def set_language(self, code: str) -> None:
        self.code, self._language_chosen = code, True
        self._propose()

    def _propose(self) -> None:
        if not self._language_chosen:
            self.code = self._intake.language
        taken, sources = {source.label for source in self._described.values()}, []
        for path, document in self._intake.files:
            document.name = document.name.lstrip(".").replace("\\", "_")
            sources.append(
                self._described.get(path) or propose(document, language(self.code), taken)
            )
            taken.add(sources[-1].label)
        self.sources = sources

    def create(self, folder: str, title: str, channel: Channel) -> Project:
        if not folder:
            raise CalamoError("Name a folder for the project.")
        place = expanded(folder)
        project = Project.create(place, self._intake, code=self.code, title=title, channel=channel)
        # Making the project gave each document the name of its copy.
        described = {
            document.name: self._described[path].model_copy(update={"file": document.name})
            for path, document in self._intake.files
            if path in self._described
        }
        with project.store.atomic():
            with project.configuring() as config:
                config.sources = [described.get(s.file, s) for s in config.sources]
            for source in described.values():
                project.record("describe source", **source.model_dump())
        return project

    def close(self) -> None:
        self._pasted.cleanup()
