from calamo.core.settings import load_settings
from driver import opened, project_of, running

FLOOD = "Il 3 maggio 1901 la piena distrusse il ponte del borgo."


async def test_a_model_is_picked_for_a_task_among_those_installed(standin):
    standin.install("tiny:1b")
    async with running() as user:
        await user.press("comma")
        await user.fill(judge="tiny:1b", theme="light")
        assert load_settings().models == {"judge": "tiny:1b"} and user.app.theme == "light"
        await user.press("comma")
        await user.fill(judge="")
        assert load_settings().models == {}


async def test_a_projects_language_and_mode_are_changed_from_any_of_its_screens(tmp_path):
    async with opened(project_of(tmp_path, a=FLOOD), "3", "comma") as user:
        await user.fill(language="en", mode="supervised")
        config = user.project.config
        assert (config.language, config.mode) == ("en", "supervised")
        assert user.screen.materials.identity.language == user.project.style.identity.language
