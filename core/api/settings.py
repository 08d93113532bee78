"""The user's own settings, and what to tell them of an error. Loads no pipeline."""

from .. import yamlfile
from ..crash import explain, is_expected
from ..recent import CONFIG, recent_projects, remember, title_of
from ..settings import Settings, Task, home, load_settings, save_settings
