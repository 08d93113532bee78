"""The command that serves a project over MCP. The SDK is an optional extra, loaded only here."""

from importlib.util import find_spec

from ..core.errors import CalamoError
from . import shared
from .shared import Folder, examples, opened

commands = shared.group()


@commands.command(epilog=examples("mcp harbour"))
def mcp(folder: Folder) -> None:
    """Serve one project to an MCP client, on standard input and output."""
    if find_spec("mcp") is None:
        raise CalamoError("MCP is an optional extra. Install Calamo as `calamo[mcp]`.")
    from .mcp_server import server

    with opened(folder, write=False) as project:
        served = server(project.folder)
    served.run("stdio")
