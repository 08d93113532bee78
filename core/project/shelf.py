"""The cartridges that a user can choose, and files going into and out of their library."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from .. import yamlfile
from ..cartridge import aton, library
from ..cartridge.schema import CARTRIDGES, Cartridge
from ..elicit import drafts
from ..files import require_free, write_atomic
from ..language.lexicon import language
from .intake import as_text, load_cartridge

Kind = Literal["style", "structure"]


@dataclass(frozen=True)
class Shelf:
    """The styles or the structures of one language. Files may be in YAML or in ATON."""

    kind: Kind
    code: str

    def __post_init__(self) -> None:
        language(self.code)  # refuses one that Calamo does not know

    def bundled(self) -> list[str]:
        return library.names(self.kind, self.code)

    def own(self) -> list[str]:
        return library.personal(self.kind, self.code)

    def unfinished(self) -> list[Path]:
        """Interviews that can be resumed, in any language."""
        return drafts.unfinished(self.kind)

    def locate(self, name: str) -> Path:
        """`name` is a bundled cartridge's, one in the user's library, or a path."""
        return library.locate(self.kind, name, self.code)

    def load(self, path: Path) -> Cartridge[Any]:
        return load_cartridge(path, CARTRIDGES[self.kind])

    def read(self, path: Path) -> tuple[Cartridge[Any], str]:
        """The cartridge and its YAML, with whatever comments the file has."""
        cartridge = self.load(path)
        if aton.is_aton(path):
            return cartridge, yamlfile.dump(cartridge)
        return cartridge, as_text(library.whole(path), path)

    def keep(self, cartridge: Cartridge[Any], text: str) -> str:
        """Put it in the user's library. Returns its name there."""
        return library.keep(cartridge, text)

    def add(self, path: Path, name: str | None = None) -> Path:
        """Import a file, or with `name` copy it. Returns the file in the user's library."""
        cartridge, text = self.read(path)
        if name is not None:
            cartridge = library.copied(cartridge, name)
            text = yamlfile.dump(cartridge, yamlfile.parse(text.encode(), path, "rt"))
        return library.locate(self.kind, self.keep(cartridge, text), cartridge.identity.language)

    def written(self, cartridge: Cartridge[Any], text: str, notation: str | None) -> str:
        return aton.dump(cartridge) if notation == "aton" else text

    def export(
        self, cartridge: Cartridge[Any], text: str, path: Path, notation: str | None = None
    ) -> None:
        """With no `notation`, in ATON if the suffix says so."""
        require_free(path)
        notation = notation or ("aton" if aton.is_aton(path) else "yaml")
        write_atomic(path, self.written(cartridge, text, notation))
