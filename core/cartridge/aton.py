"""ATON: a series of blocks, each a name in capitals followed by one JSON value."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..errors import CalamoError
from ..files import read_bytes
from ..yamlfile import FORMAT, Problem, check_format

M = TypeVar("M", bound=BaseModel)
MAX_BYTES = 100_000_000
_NAME = re.compile(r"[A-Z][A-Z0-9_]*")
_SPACE = re.compile(r"\s*")


def is_aton(path: Path) -> bool:
    return path.suffix.lower() == ".aton"


def dumps(blocks: dict[str, Any]) -> str:
    return "\n".join(
        f"{name} {json.dumps(value, ensure_ascii=False, indent=2)}\n"
        for name, value in blocks.items()
    )


def loads(text: str, name: object = "ATON") -> dict[str, Any]:
    return _parse(text, name)[0]


def _parse(text: str, name: object) -> tuple[dict[str, Any], dict[str, int]]:
    """The blocks, and the line on which each starts."""

    def skip(offset: int) -> int:
        return space.end() if (space := _SPACE.match(text, offset)) else offset

    blocks, lines, decoder = {}, {}, json.JSONDecoder()
    at, line, counted = skip(0), 1, 0
    while at < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if not (found := _NAME.match(text, at)):
            raise CalamoError(f"{name}:{line}: expected a block's name, such as IDENTITY.")
        if (block := found[0]) in blocks:
            raise CalamoError(f"{name}:{line}: {block} is given twice.")
        try:
            blocks[block], end = decoder.raw_decode(text, skip(found.end()))
        except (ValueError, RecursionError) as error:
            line, problem = getattr(error, "lineno", line), getattr(error, "msg", error)
            raise CalamoError(f"{name}:{line}: {block}: not valid JSON: {problem}.") from error
        lines[block], at = line, skip(end)
    return blocks, lines


def dump(value: BaseModel) -> str:
    """A cartridge, or materials."""
    blocks = value.model_dump(mode="json")
    blocks.pop("format", None)
    return dumps({k: v for k, v in blocks.items() if v is not None} | {"FORMAT": FORMAT})


def load(path: Path, model: type[M], check: Callable[[M], Iterable[Problem]] | None = None) -> M:
    """As `yamlfile.load`. An error gives the line of its block and the path of its field."""
    if len(data := read_bytes(path)) > MAX_BYTES:
        raise CalamoError(f"{path}: larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    try:
        blocks, lines = _parse(data.decode(json.detect_encoding(data)), path)
    except UnicodeDecodeError as error:
        raise CalamoError(f"{path}: not UTF-8 text.") from error
    check_format(blocks.pop("FORMAT", None), path)
    try:
        value = model.model_validate(blocks)
        if not (problems := list(check(value) if check else ())):
            return value
    except ValidationError as error:
        problems = [(e["loc"], e["msg"].removeprefix("Value error, ")) for e in error.errors()]
    raise CalamoError(
        "\n".join(
            f"{path}:{lines.get(str(at[0]), 1) if at else 1}: {'.'.join(map(str, at))}: {message}"
            for at, message in problems[:10]
        )
    )
