"""Rewrite the bundled source cartridges after a change to a bundled structure.

uv run python -m scripts.derive_sources
"""

from calamo.core import yamlfile
from calamo.core.cartridge import library
from calamo.core.cartridge.derive import derive
from calamo.core.cartridge.schema import StructureCartridge


def main() -> None:
    for path in sorted(library.BUNDLED.glob("*/structure/*.yaml")):
        derived = derive(library.load(path, StructureCartridge))
        yamlfile.save(path.parents[1] / "source" / path.name, derived)


if __name__ == "__main__":
    main()
