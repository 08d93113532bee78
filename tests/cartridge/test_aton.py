import pytest
from calamo.core.cartridge import aton, library
from calamo.core.cartridge.schema import CARTRIDGES
from calamo.core.errors import CalamoError
from calamo.core.project import export
from calamo.core.project.intake import load_cartridge
from calamo.core.project.project import Project
from calamo.core.sources.materials import Materials
from cli_support import finished
from hypothesis import given
from hypothesis import strategies as st

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**17), 10**17)
    | st.floats(allow_nan=False)
    | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.dictionaries(st.text("ABC_", min_size=1).map("X".__add__), VALUES, max_size=4))
def test_aton_round_trips_any_blocks(blocks):
    assert aton.loads(aton.dumps(blocks)) == blocks


@pytest.mark.parametrize("code", ["en", "it"])
@pytest.mark.parametrize("kind", CARTRIDGES)
def test_aton_round_trips_the_bundled_cartridges(tmp_path, kind, code):
    for name in library.names(kind, code):
        cartridge = load_cartridge(library.locate(kind, name, code), CARTRIDGES[kind])
        (path := tmp_path / "c.aton").write_text(aton.dump(cartridge), encoding="utf-8-sig")
        assert load_cartridge(path, CARTRIDGES[kind]) == cartridge


def test_aton_round_trips_materials(tmp_path):
    project = Project(finished(tmp_path), write=False)
    export.write(project, "aton", tmp_path / "m.aton")
    assert (
        aton.load(tmp_path / "m.aton", Materials).model_dump() == project.materials().model_dump()
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('A {}\nB {\n"x": }', ":3: B"),
        ("A 1\nA 2", ":2: A is given twice"),
        ("A {}\n\noops", ":3: expected"),
        ("\nIDENTITY {}", ":2: IDENTITY.language"),
        ("FORMAT 99", "newer"),
    ],
)
def test_an_aton_error_names_its_line(tmp_path, text, message):
    (tmp_path / "m.aton").write_text(text)
    with pytest.raises(CalamoError, match=message):
        aton.load(tmp_path / "m.aton", Materials)
