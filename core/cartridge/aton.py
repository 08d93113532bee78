"""ATON: a series of blocks, each a name in capitals followed by one JSON value."""

import json
import re
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from .. import limits
from ..errors import CalamoError
from ..files import read_bytes
from ..yamlfile import FORMAT, Check, check_format, validated

M = TypeVar("M", bound=BaseModel)
_NAME = re.compile(r"[A-Z][A-Z0-9_]*")
_HALF = re.compile(r"[\ud800-\udfff]")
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
            _check(blocks[block])
        except RecursionError as error:
            problem = f"nested deeper than the limit of {limits.NESTING} levels"
            raise CalamoError(f"{name}:{line}: {block}: {problem}.") from error
        except ValueError as error:
            line, problem = getattr(error, "lineno", line), getattr(error, "msg", error)
            raise CalamoError(f"{name}:{line}: {block}: not valid JSON: {problem}.") from error
        lines[block], at = line, skip(end)
    return blocks, lines


def _check(value: Any, depth: int = 1) -> None:
    """Refuse what Python's JSON lets through and nothing after it could store."""
    if depth > limits.NESTING:
        raise RecursionError
    if isinstance(value, dict | list):
        for item in chain(value, value.values()) if isinstance(value, dict) else value:
            _check(item, depth + 1)
    elif isinstance(value, str) and not value.isascii() and _HALF.search(value):
        raise ValueError("an escape gives half a character")
    elif isinstance(value, int) and abs(value) >= 10**limits.NUMBER_DIGITS:
        raise ValueError(f"a number is over the limit of {limits.NUMBER_DIGITS} digits")


def dump(value: BaseModel) -> str:
    """A cartridge, or materials."""
    blocks = value.model_dump(mode="json")
    blocks.pop("format", None)
    return dumps({k: v for k, v in blocks.items() if v is not None} | {"FORMAT": FORMAT})


def load(path: Path, model: type[M], check: Check[M] | None = None) -> M:
    """As `yamlfile.load`. An error gives the line of its block and the path of its field."""
    data = read_bytes(path, limits.ATON_BYTES)
    try:
        blocks, lines = _parse(data.decode(json.detect_encoding(data)), path)
    except UnicodeDecodeError as error:
        raise CalamoError(f"{path}: not UTF-8 text.") from error
    check_format(blocks.pop("FORMAT", None), path)
    return validated(blocks, model, check, path, lambda at: lines.get(str(at[0]), 1) if at else 1)
