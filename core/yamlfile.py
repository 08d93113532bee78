"""YAML that people edit: errors name file, line and field, and comments survive our saves."""

import io
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from .errors import CalamoError
from .files import read_bytes, write_atomic

FORMAT = 1  # of every stored file
MAX_BYTES = 5_000_000
MAX_VALUES = 1_000_000  # once aliases are expanded
M = TypeVar("M", bound=BaseModel)
Problem = tuple[tuple[int | str, ...], str]  # the path to a field, and what is wrong with it


class Strict(BaseModel):
    """A misspelt key is an error, not a setting that silently does nothing."""

    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, validate_by_name=True, serialize_by_alias=True
    )


def _yaml(kind: str = "rt") -> YAML:
    yaml = YAML(typ=kind)
    yaml.width, yaml.preserve_quotes = 100, True
    yaml.indent(mapping=2, sequence=4, offset=2)

    # "1871-03-14" is text for our own date reader, like "1871" and "March 1871".
    class DatesAsText(yaml.Constructor):
        pass

    DatesAsText.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
    yaml.Constructor = DatesAsText
    return yaml


def check_format(found: object, name: object) -> None:
    if isinstance(found, int) and found > FORMAT:
        raise CalamoError(f"{name}: stored by a newer Calamo (format {found}). Upgrade to open it.")


def parse(data: bytes, name: object, kind: str = "safe") -> Any:
    if len(data) > MAX_BYTES:
        raise CalamoError(f"{name}: larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    try:
        tree = _yaml(kind).load(data)
    except (YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}:{mark.line + 1}" if mark else name
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise CalamoError(f"{place}: not valid YAML: {problem}.") from error
    pending, seen = [tree], 0
    while pending:
        node, seen = pending.pop(), seen + 1
        if seen > MAX_VALUES:
            raise CalamoError(f"{name}: its aliases expand to over {MAX_VALUES:,} values.")
        if isinstance(node, dict | list):
            pending += node.values() if isinstance(node, dict) else node
    return tree


def load(path: Path, model: type[M], check: Callable[[M], Iterable[Problem]] | None = None) -> M:
    """`check` adds the problems that a schema cannot express."""
    data = read_bytes(path)
    tree = parse(data, path)
    check_format(tree.get("format") if isinstance(tree, dict) else None, path)
    try:
        value = model.model_validate(tree)
        if not (problems := list(check(value) if check else ())):
            return value
    except ValidationError as error:
        problems = [(e["loc"], e["msg"].removeprefix("Value error, ")) for e in error.errors()]
    located = parse(data, path, "rt")  # slower, and the only loader that knows lines
    raise CalamoError(
        "\n".join(
            f"{path}:{_line(located, field)}: {'.'.join(map(str, field)) or 'file'}: {message}"
            for field, message in problems[:10]
        )
    )


def _line(node: Any, location: tuple[int | str, ...]) -> int:
    line = 0
    for step in location:
        if isinstance(node, CommentedMap) and step in node:
            line, node = (node.lc.data or {}).get(step, [line])[0], node[step]
        elif isinstance(node, CommentedSeq) and isinstance(step, int) and step < len(node):
            line, node = node.lc.item(step)[0], node[step]
    return line + 1


def _without_blanks(tree: Any, value: Any) -> Any:
    """Leave out each field that is empty by default: the file is for people to read."""
    if isinstance(value, BaseModel):
        fields = {f.alias or name: (name, f) for name, f in type(value).model_fields.items()}
        return {
            key: _without_blanks(item, getattr(value, fields[key][0]))
            for key, item in tree.items()
            if item not in ("", [], {}) or item != fields[key][1].default
        }
    if isinstance(value, dict):
        return {key: _without_blanks(item, value.get(key)) for key, item in tree.items()}
    if isinstance(value, list):
        return [_without_blanks(item, held) for item, held in zip(tree, value, strict=True)]
    return tree


def dump(value: BaseModel, over: Any = None) -> str:
    """`over` is the tree of an earlier version, whose comments and key order are kept."""
    tree = _without_blanks(value.model_dump(mode="json", exclude_none=True), value)
    _yaml().dump(_merge(over, tree), out := io.StringIO())
    return re.sub(r"(?<=\S) \n(?= +\S)", "\n", out.getvalue())  # a space is left at each fold


def save(path: Path, value: BaseModel) -> None:
    write_atomic(path, dump(value, parse(read_bytes(path), path, "rt") if path.exists() else None))


def _merge(old: Any, new: Any) -> Any:
    """Put the new values into the old tree, which holds the comments and the order of keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in [key for key in old if key not in new]:
            del old[key]
        for key, item in new.items():
            old[key] = _merge(old.get(key), item)
        return old
    if isinstance(old, list) and isinstance(new, list):
        del old[len(new) :]
        for index, item in enumerate(new[: len(old)]):
            old[index] = _merge(old[index], item)
        old.extend(new[len(old) :])
        return old
    return old if old == new else new
