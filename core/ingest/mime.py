"""MIME mail and mail boxes: each message as a mail program would show it, and its attachments."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import islice
from typing import cast

from .. import limits
from .charsets import Unreadable, check_length, decode, with_lf
from .layout import LayoutScanner
from .script import joined, one_line
from .sheet import Sheet

# `mailbox` reads only from a path, and starts a message at any line of a letter that opens "From ".
MBOX_START = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?From \S+ .*\d\d:\d\d.*\n(?=[\w-]+:)")
_ENCRYPTED = "encrypted. Save the decrypted message from your mail program"
_SIGNATURES = ("pgp-signature", "pkcs7-signature", "x-pkcs7-signature", "pgp-keys")
_QUOTE_TAG = re.compile(r"(?i)<(/?)blockquote\b[^>]*>")
_IN, _OUT = "QUOTATION⁅", "QUOTATION⁆"
# Mailman's archives end a message with this, and a note on each attachment that they took out.
_SCRUBBED = re.compile(r"(?ms)^-{14} next part -{14}[ \t]*$.*")
_UNSENT = re.compile(r"(?i)(?:^|,)\s*(?:drafts?|spam|trash)\s*(?:,|$)")


def read_mail(name: str, data: bytes) -> Sheet:
    if data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):  # saved again by an editor
        data = decode(data).encode()
    try:
        message = cast(EmailMessage, message_from_bytes(data, policy=policy.default))
        is_mime = "content-type" in message or "=?" in str(list(message.raw_items()))
        text = _text(message) if is_mime else decode(data)
        attachments = list(_attachments(message))
    except (RecursionError, ValueError, IndexError, AttributeError, TypeError) as error:
        raise Unreadable("damaged: its headers or parts cannot be read") from error
    check_length(len(text))
    sheet = Sheet(name, _SCRUBBED.sub("", text))
    LayoutScanner(sheet).read()
    sheet.document.attachments = attachments
    return sheet


def read_mbox(name: str, data: bytes) -> Sheet:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data).encode()
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    starts = list(islice(MBOX_START.finditer(data), limits.MAIL_MESSAGES + 1))
    if len(starts) > limits.MAIL_MESSAGES:
        raise Unreadable(f"over the limit of {limits.MAIL_MESSAGES:,} messages. Export fewer")
    if not starts:
        raise Unreadable("not a mail box: no message in it starts with a From line")
    parts, notices, seen, unsent = [], [], set(), 0
    ends = [start.start() for start in starts[1:]] + [len(data)]
    for number, (start, end) in enumerate(zip(starts, ends, strict=True), 1):
        raw = re.sub(rb"(?m)^>(>*From )", rb"\1", data[start.end() : end])
        head = dict(message_from_bytes(re.split(rb"\n\r?\n", raw, maxsplit=1)[0]).raw_items())
        head = {key.lower(): value for key, value in head.items()}
        deleted = re.fullmatch(r"\w{3}[89a-f]", head.get("x-mozilla-status", ""))
        if deleted or _UNSENT.search(head.get("x-gmail-labels", "")):
            unsent += 1
        elif (known := (head.get("message-id", number), head.get("date"))) not in seen:
            seen.add(known)
            try:
                parts.append(_credited(read_mail(name, raw)))
            except Unreadable as cause:
                notices.append(f"message {number} is left out: {cause}")
    if not parts:
        raise Unreadable(notices[0] if notices else "empty: it holds only drafts or deleted mail")
    sheet = joined(name, parts, "email")
    subjects = [part.document.title for part in parts]
    if 2 * sum(subject.endswith(subjects[0]) for subject in subjects) > len(subjects):
        sheet.document.title = subjects[0]  # it is mostly one thread
    sheet.document.attachments = [one for part in parts for one in part.document.attachments]
    more = [f"and {len(notices) - 10} more"] if len(notices) > 10 else []
    sheet.document.notices = notices[:10] + more
    if unsent:
        sheet.document.notices.append(f"drafts, spam and deleted messages are left out ({unsent})")
    return sheet


def _credited(sheet: Sheet) -> Sheet:
    """Among other messages, each block must say itself who wrote it and when."""
    for block in sheet.blocks:
        if block.kind in ("paragraph", "item", "heading"):  # a heading would head later mail too
            block.kind, block.level = "message", 0
            block.speaker, block.stamp = sheet.document.author, sheet.document.date
    return sheet


def _text(message: EmailMessage) -> str:
    if message.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime"):
        raise Unreadable(_ENCRYPTED)
    raw = {name.title(): str(value) for name, value in reversed(list(message.raw_items()))}
    fields = {name: _header(raw.get(name, "")) for name in ("From", "To", "Cc", "Subject", "Date")}
    fields["Attachments"] = ", ".join(filter(None, (p.get_filename() for p in message.walk())))
    shown = "\n".join(f"{name}: {one_line(value)}" for name, value in fields.items() if value)
    return shown + "\n\n" + "\n\n".join(_bodies(message))


def _header(raw: str) -> str:
    """Read as free text: parsed, a date is reworded and an archive's "a at b (Ann)" is cut."""
    text = decode(raw.encode(errors="surrogateescape"))
    return str(policy.default.header_factory("Subject", " ".join(text.split())))


def _parts(part: EmailMessage) -> list[EmailMessage]:
    is_a_group = part.get_content_maintype() == "multipart" and part.is_multipart()
    return cast(list[EmailMessage], part.get_payload()) if is_a_group else []


def _is_body(part: EmailMessage) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not (part.is_attachment() or part.get_filename())


def _bodies(part: EmailMessage) -> list[str]:
    """The text may be in several parts, with a picture between them."""
    if _is_body(part):
        return list(filter(str.strip, [_body(part)]))
    if part.get_content_subtype() == "alternative":  # the plainest comes first
        return next(filter(None, map(_bodies, _parts(part))), [])
    return [text for inner in _parts(part) for text in _bodies(inner)]


def _body(part: EmailMessage) -> str:
    is_quoted = str(part["Content-Transfer-Encoding"]).lower() == "quoted-printable"
    if is_quoted and (sent := str(part.get_payload())).isascii():
        part.set_payload(re.sub(r"(?m)=[ \t]+(?=\r?$)", "=", sent))  # a relay may pad the lines
    raw, charset = part.get_payload(decode=True), part.get_content_charset()
    if charset in (None, "us-ascii", "iso-8859-1") and isinstance(raw, bytes):
        text = decode(raw)  # mail that claims these is as often in their Windows extension
    else:
        try:
            text = with_lf(part.get_content(errors="strict"))
        except (LookupError, UnicodeError) as error:
            raise Unreadable(f"its text is not in the encoding it declares ({charset})") from error
    if text.lstrip().startswith("-----BEGIN PGP MESSAGE"):
        raise Unreadable(_ENCRYPTED)
    return _from_html(text) if part.get_content_subtype() == "html" else text


def _from_html(markup: str) -> str:
    """With ">" before each quoted line, as the same mail has in plain text."""
    from .converted import convert

    marked = _QUOTE_TAG.sub(lambda tag: f"<p>{_OUT if tag[1] else _IN}</p>", markup)
    lines, depth = [], 0
    for line in convert(marked.encode(), "html").text.split("\n"):
        opened, closed = line.count(_IN), line.count(_OUT)
        if (words := line.replace(_IN, "").replace(_OUT, "")).strip() or not (opened or closed):
            lines.append(">" * (depth + opened) + (" " if depth + opened and words else "") + words)
        depth = max(0, depth + opened - closed)
    return re.sub(r"(?m)(^>*\n)\1+", r"\1", "\n".join(lines))


def _attachments(part: EmailMessage) -> Iterator[tuple[str, bytes]]:
    name, subtype = part.get_filename() or "", part.get_content_subtype()
    if inner := _parts(part):
        for one in inner:
            yield from _attachments(one)
    elif part.get_content_type() == "message/rfc822":
        message = cast(list[EmailMessage], part.get_payload())[0]
        stem = name.removesuffix(".eml") or str(message["Subject"] or "message")
        yield f"{stem}.eml", message.as_bytes(policy=policy.default.clone(refold_source="none"))
    elif name and subtype not in _SIGNATURES:
        is_a_logo = part.get_content_maintype() == "image" and "content-id" in part
        data = part.get_payload(decode=True)
        if isinstance(data, bytes) and (part.is_attachment() or not is_a_logo):
            yield name, data
