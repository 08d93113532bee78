"""The bundled example: a small fictional project with a conflict, a doubt and a silent year."""

from pathlib import Path

from ..oversight.questions import Channel
from ..settings import home
from .config import CONFIG
from .intake import read_files
from .project import Project

EXAMPLE = Path(__file__).parents[2] / "examples" / "wrenford"


def open_demo(folder: Path | None = None, channel: Channel = "terminal") -> Project:
    """Made on first use, and continued after that."""
    folder = folder or home() / "demo"
    if (folder / CONFIG).exists():
        return Project(folder, channel)
    return Project.create(
        folder, read_files([EXAMPLE]), title="The mill at Wrenford", channel=channel
    )
