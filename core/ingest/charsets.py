"""Bytes to text."""

import chardet

from .. import limits

_READ = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252"]
_FOREIGN = ["cp1250", "cp1251", "cp1253", "mac-roman", "cp850"]  # named only to be refused


class Unreadable(Exception):
    """The cause of a refusal. `read_document` puts the file's name before it."""


def decode(data: bytes) -> str:
    encoding = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_READ + _FOREIGN, compat_names=False
    )["encoding"]
    if encoding is None:
        raise Unreadable(
            "binary, or UTF-16 with no byte order mark. If it is text, save it as UTF-8"
        )
    try:  # a foreign file fails as UTF-8, which gives the place
        return with_lf(data.decode(encoding if encoding in _READ else "utf-8").lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        raise Unreadable(undecodable(error)) from error


def undecodable(error: UnicodeDecodeError) -> str:
    before = error.object[: error.start].decode(error.encoding, "replace")
    return (
        f"{place(before, len(before))} is damaged, or in an encoding other than UTF-8, UTF-16 or "
        "Windows-1252. Check it, and save the file as UTF-8"
    )


def place(text: str, offset: int) -> str:
    """Where a character is, for a reader who must find it in an editor."""
    lines = with_lf(text[:offset]).split("\n")
    words = "".join(filter(str.isprintable, lines[-1][-25:])).strip()
    return f"line {len(lines)}" + (f", after “{words}”," if words else "")


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_length(characters: int) -> None:
    if characters > limits.SOURCE_CHARACTERS:
        raise Unreadable(f"over the limit of {limits.SOURCE_CHARACTERS:,} characters. Split it")
