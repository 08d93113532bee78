from pathlib import Path

import pytest
from calamo.core.errors import CalamoError
from calamo.core.recent import MAX_RECENT, remember
from calamo.core.settings import (
    Settings,
    load_settings,
    save_settings,
    settings_path,
)


def test_no_file_or_a_blank_one_gives_the_safe_defaults():
    assert not load_settings().allow_remote_host
    for text in ("", "# nothing yet\n", "models:\n"):
        settings_path().write_text(text)
        assert load_settings() == Settings()


def test_a_task_uses_its_own_model_or_else_the_main_one():
    save_settings(Settings(model="small", models={"judge": "large"}))
    assert [load_settings().model_for(task) for task in ("judge", "write")] == ["large", "small"]


@pytest.mark.parametrize("line", ["num_ctx: 3", "modle: x", "models: {writing: x}", "model: ''"])
def test_a_mistake_is_named_with_its_line_and_never_overwritten(line):
    settings_path().write_text(text := f"format: 1\n{line}\n")
    with pytest.raises(CalamoError, match=r"settings\.yaml:2: "):
        remember("project")
    assert settings_path().read_text() == text


def test_recent_projects_are_newest_first_and_comments_survive(tmp_path):
    settings_path().write_text("model: small  # fits my laptop\n")
    for number in [*range(MAX_RECENT + 1), 5]:
        remember(tmp_path / str(number))
    names = [Path(path).name for path in load_settings().recent]
    assert names[:2] == ["5", str(MAX_RECENT)]
    assert len(set(names)) == len(names) == MAX_RECENT
    assert "# fits my laptop" in settings_path().read_text()
