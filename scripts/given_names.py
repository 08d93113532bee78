"""Build each language's given.txt, of men's and women's given names, from Faker's lists.

uv run --with faker python -m scripts.given_names
"""

from importlib import import_module

from calamo.core.language.lexicon import FOLDER

LOCALES = {"en": ("en", "en_GB", "en_IE", "en_US"), "it": ("it_IT",)}


def main() -> None:
    for code, locales in LOCALES.items():
        lists = [import_module(f"faker.providers.person.{name}").Provider for name in locales]
        men, women = (
            {name.lower() for own in lists for name in getattr(own, kind) if name.isalpha()}
            for kind in ("first_names_male", "first_names_female")
        )
        lines = (" ".join(sorted(names)) + "\n" for names in (men - women, women - men))
        (FOLDER / code / "given.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
