"""Commands that offer Calamo to an assistant: by MCP, by A2A, or as a skill."""

import os
import secrets
import socket
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from ..core.api import CalamoError, expanded, write_atomic
from .console import emit, say, tell
from .help import SECTIONS, Commands
from .options import Folder
from .shared import opened

commands = Commands()
LOOPBACK, TOKEN, SHORTEST_TOKEN = "127.0.0.1", "CALAMO_A2A_TOKEN", 16


def _project_for(extra: str, folder: Path, *modules: str) -> Path:
    if not all(map(find_spec, modules)):
        raise CalamoError(
            f"{extra.upper()} is an optional extra. To add it, in Calamo's folder: "
            f"uv tool install '.[{extra}]'"
        )
    with opened(folder, write=False) as project:
        return project.folder


@commands.command()
def mcp(folder: Folder) -> None:
    """Serve a project to an MCP client.

    It speaks on standard input and output, and needs the `mcp` extra.

    $ calamo mcp mill
    """
    folder = _project_for("mcp", folder, "mcp")
    from .mcp_server import server

    server(folder).run("stdio")


@commands.command()
def a2a(
    folder: Folder,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="Else a free one.")] = 0,
) -> None:
    """Serve a project to an A2A client on this computer.

    It needs the `a2a` extra. It prints its address, and a new token unless CALAMO_A2A_TOKEN is set.

    $ calamo a2a mill --port 8450
    """
    folder = _project_for("a2a", folder, "a2a", "sse_starlette", "uvicorn")
    from .a2a_server import serve

    token = os.environ.get(TOKEN) or secrets.token_urlsafe(32)
    if len(token) < SHORTEST_TOKEN or not (token.isascii() and token.isprintable()) or " " in token:
        raise CalamoError(f"{TOKEN} must be {SHORTEST_TOKEN} or more ASCII characters, no spaces.")
    try:
        listening = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise CalamoError(f"Port {port} cannot be used ({error.strerror}).") from error
    with listening:
        url = f"http://{LOOPBACK}:{listening.getsockname()[1]}/"
        say(f"Address: {url}", *([] if os.environ.get(TOKEN) else [f"Token: {token}"]))
        tell("Ctrl-C stops it.")
        serve(folder, listening, url, token)


@commands.command()
def skill(
    context: typer.Context,
    folder: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Your assistant's folder of skills."),
    ] = None,
) -> None:
    """Write the Agent Skills file that teaches an assistant these commands.

    It goes in DIR/calamo/SKILL.md, or else to standard output.

    $ calamo skill -o .agents/skills
    """
    from .skill import NAME, skill

    text = skill(context.find_root().command, SECTIONS)
    if folder is None:
        return emit(text)
    write_atomic(path := expanded(folder) / NAME / "SKILL.md", text)
    return say(str(path))
