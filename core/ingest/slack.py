"""A Slack export: a ZIP or folder with a JSON file for each channel and day, or one such file."""

import html
import io
import re
import zipfile
from collections import defaultdict
from datetime import UTC, tzinfo
from pathlib import Path, PurePosixPath
from typing import Any
from zoneinfo import ZoneInfo

from .. import limits
from ..errors import CalamoError
from ..files import read_bytes
from .charsets import Unreadable, decode
from .logs import check_entries, parsed, stamp_at
from .script import Script
from .sheet import Sheet
from .words import words

Message = dict[str, Any]
_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
_LISTS = ("users.json", "channels.json", "dms.json", "mpims.json")
_SPOKEN = (None, "bot_message", "thread_broadcast", "me_message", "file_share")
_LINK = re.compile(r"<((?:[@#!]|[a-z][\w+.-]*:)[^<>|]*)(?:\|([^<>]*))?>")
_ADDRESSEE = re.compile(r"(?m)^(?:<@[^<>]*> ?)+: ")  # it would read as the speaker
_EMOJI = re.compile(r"(?<![\w:])(?::(?:[a-z][\w+-]*|[+-]1|100):)+(?!\w)")
_STRESS = re.compile(r"(?<!\w)([*_`])(?=\S)([^*`\n]{1,300}?)(?<=\S)\1(?!\w)")
_STRUCK = re.compile(r"(?<!\w)~(?=\S)([^~\n]{1,300})(?<=\S)~(?!\w)")


def is_export(names: list[str]) -> bool:
    """Of a folder's files: those of a whole export, or of one channel."""
    return {"users.json", "channels.json"} <= set(names) or (
        bool(names) and all(map(_DAY.fullmatch, names))
    )


def are_messages(entries: Any) -> bool:
    some = entries[:20] if isinstance(entries, list) else []
    return any(
        isinstance(one, dict) and one.get("type") == "message" and "ts" in one for one in some
    )


def packed(folder: Path) -> bytes:
    """The folder as one file, which is what a project keeps. Equal folders give equal bytes."""
    files = [
        p for p in sorted(folder.rglob("*.json")) if p.name in _LISTS or _DAY.fullmatch(p.name)
    ]
    if (
        len(files) > limits.ARCHIVE_PARTS
        or sum(p.stat().st_size for p in files) > limits.UNPACKED_BYTES
    ):
        raise CalamoError(
            f"{folder}: over the limit of {limits.UNPACKED_BYTES // limits.MB} MB or "
            f"{limits.ARCHIVE_PARTS:,} files. Add the folders of single channels."
        )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in files:
            name = zipfile.ZipInfo(file.relative_to(folder.parent).as_posix())
            archive.writestr(name, read_bytes(file), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def read_export(name: str, archive: zipfile.ZipFile) -> Sheet | None:
    """None if the archive is something else."""
    lists: dict[str, list[Message]] = {}
    channels: dict[str, list[Message]] = defaultdict(list)
    count = 0
    for member in sorted(archive.namelist()):
        path = PurePosixPath(member)
        if path.name in _LISTS:
            lists[path.name] = _objects(member, archive.read(member))
        elif _DAY.fullmatch(path.name):
            channels[path.parent.name] += (day := _objects(member, archive.read(member)))
            check_entries(count := count + len(day))
    if not any(map(are_messages, channels.values())):
        return None
    private = lists.get("dms.json", []) + lists.get("mpims.json", [])
    direct = {str(one.get(key)) for one in private for key in ("id", "name")} & channels.keys()
    public = {channel: found for channel, found in channels.items() if channel not in direct}
    sheet = read_messages(name, public, lists.get("users.json", []))
    if direct:
        sheet.document.notices.append(
            f"direct messages are left out ({len(direct)}). To use one, add its folder"
        )
    return sheet


def _objects(member: str, data: bytes) -> list[Message]:
    try:
        entries = parsed(decode(data))
    except (ValueError, Unreadable) as error:
        raise Unreadable(f"damaged: {member} is not JSON") from error
    return [one for one in entries if isinstance(one, dict)] if isinstance(entries, list) else []


def read_messages(name: str, channels: dict[str, list[Any]], users: list[Message]) -> Sheet:
    check_entries(sum(map(len, channels.values())))
    try:
        script = _Workspace(channels, users).write()
    except (TypeError, AttributeError, KeyError, ValueError, OverflowError, OSError) as error:
        raise Unreadable("damaged: its messages are not as Slack writes them") from error
    return script.sheet(name, "chat")


class _Workspace:
    def __init__(self, channels: dict[str, list[Message]], users: list[Message]) -> None:
        self.channels, self.script = channels, Script()
        every = (message for messages in channels.values() for message in messages)
        self.names = {m.get("user"): _name(m["user_profile"]) for m in every if "user_profile" in m}
        self.names |= {user.get("id"): _name(user.get("profile", {}) | user) for user in users}
        self.zones = {user.get("id"): _zone(user.get("tz")) for user in users}

    def write(self) -> Script:
        for channel, messages in self.channels.items():
            if channel:
                self.script.aside("channel", f"#{channel}")
            # A reply follows the message that it answers.
            dated = (message for message in messages if "ts" in message)
            for message in sorted(
                dated, key=lambda m: (float(m.get("thread_ts", m["ts"])), float(m["ts"]))
            ):
                self._message(message)
        return self.script

    def _message(self, message: Message) -> None:
        user = message.get("user")
        bot = message.get("username") or message.get("bot_profile", {}).get("name")
        speaker = self.names.get(user) or bot or user or ""
        # On the writer's own clock, which is the one that "yesterday" and "at 3 pm" go by.
        stamp = stamp_at(float(message["ts"]), self.zones.get(user, UTC))
        lead, text = f"[{stamp}] {speaker}:", message.get("text") or ""
        if message.get("subtype") not in _SPOKEN:
            return self.script.aside("chat notice", self._plain(text), lead)
        if _LINK.sub("", _EMOJI.sub("", text)).strip(" ,.!").lower() in words("valedictions"):
            return self.script.aside("small talk", self._plain(text), lead)  # "thanks @ann"
        for card in message.get("attachments") or ():  # an alert; not the preview of a link
            if not ({"from_url", "original_url", "is_share"} & card.keys()):
                own = [card.get(key) for key in ("pretext", "title", "text")]
                text += "\n" + ("\n".join(filter(None, own)) or card.get("fallback") or "")
        for number, part in enumerate(text.split("```")):
            if number % 2:
                self.script.aside("code", html.unescape(part), lead)
                continue
            for line in map(self._plain, _ADDRESSEE.sub("", part).split("\n")):
                self.script.aside("struck out", " ".join(_STRUCK.findall(line)), lead)
                line = _STRUCK.sub("", line).strip().removeprefix("• ")
                if line.startswith("> "):
                    self.script.aside("quotation of an earlier message", line, lead)
                elif line:
                    block = self.script.add("message", line, lead)
                    block.stamp, block.speaker = stamp, speaker
        return None

    def _plain(self, text: str) -> str:
        def named(link: re.Match[str]) -> str:
            target, label = link[1], link[2] or ""
            if target.startswith("@"):
                return self.names.get(target[1:]) or label or target
            if target.startswith("#"):
                return "#" + (label or target[1:])
            return label or ("" if target.startswith("!") else target.removeprefix("mailto:"))

        return html.unescape(_STRESS.sub(r"\2", _EMOJI.sub("", _LINK.sub(named, text))))


def _name(profile: Message) -> str:
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")


def _zone(name: str | None) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (KeyError, ValueError, OSError):
        return UTC
