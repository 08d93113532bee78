"""Which servers and models may see the user's text. Decided without touching the network."""

import ipaddress
import os
import re
from dataclasses import dataclass, replace

from ..settings import Settings, settings_path
from .model import Refused

_PORTS = {"": 11434, "http": 80, "https": 443}
_ADDRESS = re.compile(
    r"""(?: (?P<scheme>https?):// )?
        (?: (?P<bare6> [0-9a-f]*:[0-9a-f]*:[0-9a-f:.]* )
          | (?: \[(?P<ip6>[0-9a-f:.]+)\] | (?P<name>[\w.-]*) ) (?: :(?P<port>\d{1,5}) )? )
        (?P<path> /[\w./~%-]* )?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int
    path: str = ""
    local: bool = False

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}{self.path}"


def parse_host(value: str) -> Address:
    """Read OLLAMA_HOST as Ollama does, except that a malformed one is an error, not a default."""
    found = _ADDRESS.fullmatch(value.strip().strip("\"'").strip())
    if not found or int(found["port"] or 0) > 65535:
        raise Refused("OLLAMA_HOST is not a server's address. It should look like 127.0.0.1:11434.")
    scheme = (found["scheme"] or "").lower()
    host = (found["bare6"] or found["ip6"] or found["name"] or "localhost").lower()
    port = int(found["port"] or _PORTS[scheme])
    address = Address(scheme or "http", host, port, (found["path"] or "").rstrip("/"))
    if host == "localhost":  # no resolver is asked, unless a certificate needs the name
        return replace(address, host=host if scheme == "https" else "127.0.0.1", local=True)
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return address
    ip = getattr(ip, "ipv4_mapped", None) or ip
    if ip.is_unspecified:  # a server told to listen everywhere is reached on loopback
        return replace(address, host="127.0.0.1" if ip.version == 4 else "::1", local=True)
    return replace(address, host=str(ip), local=ip.is_loopback)


def allowed_address(settings: Settings) -> Address:
    address = parse_host(os.environ.get("OLLAMA_HOST", ""))
    if f".{address.host.rstrip('.')}".endswith(".ollama.com"):
        raise Refused("OLLAMA_HOST names Ollama's cloud, which Calamo does not use. Unset it.")
    if not address.local and not settings.allow_remote_host:
        raise Refused(
            f"OLLAMA_HOST names {address.host}, so your sources would leave this machine. "
            f"Unset it or, to allow that, set allow_remote_host: true in {settings_path()}."
        )
    return address


def full_name(name: str) -> str:
    """The spelling under which two names of one model compare equal."""
    name = name.strip().lower().removesuffix(":local")
    name = name.removeprefix("registry.ollama.ai/").removeprefix("library/")
    return name if ":" in name.rpartition("/")[2] else f"{name}:latest"


def is_cloud(name: str) -> bool:
    tags = full_name(name).rpartition("/")[2].split(":")[1:]
    return any(f"-{tag.strip()}".endswith("-cloud") for tag in tags)


def cloud_refusal(name: str) -> Refused:
    return Refused(
        f"{name} runs in the cloud, so your sources would leave this machine. Choose a local model."
    )
