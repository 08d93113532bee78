from cli_support import SOURCES, calamo, write_sources


def run(folder, *options, sources=SOURCES):
    files = write_sources(folder / "in", sources)
    return calamo("run", files, "--out", folder / "out", "--no-model", "--yes", *options).err


def test_a_language_that_is_not_the_sources_is_warned_of(tmp_path):
    assert "does not translate" not in run(tmp_path)
    said = run(tmp_path, "--language", "it")
    assert "does not translate" in said and "courier.txt, register.txt" in said
    assert "does not translate" not in run(tmp_path, "--language", "en")


def test_only_the_foreign_source_is_named(tmp_path):
    letter = "Nel 1853 il parroco fece riparare la campana della chiesa con una colletta."
    assert "in 'it': lettera.txt." in run(tmp_path, sources=SOURCES | {"lettera.txt": letter})
