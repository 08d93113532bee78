import pytest
from calamo.core.llm.entailment import Entailment, default_judge, download, folder
from calamo.core.llm.model import ModelMissing
from calamo.core.settings import Settings, save_settings


def unheard(done, total, status):
    pass


async def test_once_downloaded_it_judges_unless_the_settings_name_another(hub):
    assert default_judge() is None
    await download(unheard)
    assert await default_judge()("The mill burned.", "The mill was burnt.") > 0.99
    save_settings(Settings(models={"judge": "large"}))
    assert default_judge() is None


@pytest.mark.parametrize(("served", "said"), [(b"half", "damaged"), (b"", "could not be")])
async def test_a_file_that_is_not_the_published_one_is_not_kept(hub, served, said):
    whole, hub["model.safetensors"] = hub["model.safetensors"], served
    with pytest.raises(ModelMissing, match=said):
        await download(unheard)
    assert [path.name for path in folder().iterdir()] == ["tokenizer.json"]
    hub["model.safetensors"] = whole
    await download(unheard)
    assert default_judge()


async def test_nothing_follows_from_a_text_that_it_cannot_read_whole(hub):
    await download(unheard)
    assert await Entailment()("word " * 600, "word") == 0


async def test_a_damaged_copy_says_what_to_do(hub):
    await download(unheard)
    (folder() / "model.safetensors").write_bytes(b"half")
    with pytest.raises(ModelMissing, match="calamo setup"):
        await Entailment()("The mill burned.", "The mill was burnt.")
