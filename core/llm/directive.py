"""Instructions to the model: Markdown files with a YAML header, kept apart from code."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from pydantic import Field, ValidationError

from ..errors import CalamoError
from ..files import read_bytes
from ..yamlfile import FORMAT, Strict, check_format, parse

FOLDER = Path(__file__).parent / "directives"
_HEADER = re.compile(r"(---[ \t]*\n.*?)^---[ \t]*\n", re.DOTALL | re.MULTILINE)

# The opening bracket of anything a tokenizer could take for one of its control tokens.
_CONTROL = re.compile(
    r"""<(?=[|｜]                              # <|im_end|>, <|turn>, <｜User｜>
          | /?[a-z_][\w:.-]{0,40}[|｜]?>)      # </s>, <end_of_turn>, <think>, <turn|>
      | <(?=</?SYS>>)
      | \[(?=/?(?:INST|SYSTEM_PROMPT|THINK|ARGS|CALL_ID|PREFIX|MIDDLE|SUFFIX|[gs]?MASK
                 |AVAILABLE_TOOLS|TOOL_[A-Z]+|IMG(?:_[A-Z]+)?)\]
          | img-\d+\])                         # Ollama's own placeholder for an image
    """,
    re.VERBOSE | re.IGNORECASE,
)


def neutralise(text: str) -> str:
    """Break control tokens with a space, so that a source cannot end a turn or open one."""
    return _CONTROL.sub(r"\g<0> ", text)


class Header(Strict):
    format: int = FORMAT
    role: str = Field(min_length=1)
    constraints: list[str] = []


@dataclass(frozen=True)
class Directive:
    """The header documents the directive; the model is sent the body alone."""

    name: str
    body: str

    @property
    def slots(self) -> set[str]:
        return set(Template(self.body).get_identifiers())

    def render(self, /, **slots: object) -> str:
        """Fill each `$slot` in one pass, so a `$` inside a value stays as it is."""
        if missing := self.slots - slots.keys():
            raise CalamoError(f"Directive {self.name}: no value for {', '.join(sorted(missing))}.")
        values = {slot: neutralise(str(value)) for slot, value in slots.items()}
        return Template(self.body).substitute(values)


def load_directive(path: Path) -> Directive:
    try:
        text = read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise CalamoError(f"{path}: not UTF-8 text.") from error
    if not (found := _HEADER.match(text)):
        raise CalamoError(f"{path}:1: a directive starts with a YAML header between --- lines.")
    try:
        header = Header.model_validate(parse(found[1].encode(), path) or {})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "header"
        raise CalamoError(f"{path}: {field}: {first['msg']}") from error
    check_format(header.format, path)
    if not (body := text[found.end() :].strip()):
        raise CalamoError(f"{path}: no instructions follow the header.")
    if not Template(body).is_valid():
        raise CalamoError(f"{path}: a $ must start a slot's name. Write $$ for the sign itself.")
    return Directive(path.stem, body)


@cache
def directive(name: str) -> Directive:
    return load_directive(FOLDER / f"{name}.md")
