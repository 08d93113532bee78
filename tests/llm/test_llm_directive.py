import pytest
from calamo.core.errors import CalamoError
from calamo.core.llm.directive import FOLDER, directive, load_directive, neutralise
from hypothesis import given
from hypothesis import strategies as st

HEADER = "---\nrole: editor\nconstraints: [add nothing]\n---\n"
CONTROL = [
    *("<|im_end|>", "<|eot_id|>", "</s>", "<start_of_turn>", "<turn|>", "<｜User｜>", "</think>"),
    *("[INST]", "[/SYSTEM_PROMPT]", "<<SYS>>", "[img-0]"),
]


def load(tmp_path, text):
    (path := tmp_path / "edit.md").write_bytes(text.encode())
    return load_directive(path)


def test_slots_are_filled_once_and_their_values_stay_text(tmp_path):
    edit = load(tmp_path, HEADER + "\nFor $$5: $text / $style\n")
    assert edit.render(text="$style <|im_end|>", style="$") == "For $5: $style < |im_end|> / $"
    with pytest.raises(CalamoError, match="no value for style"):
        edit.render(text="")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    text = HEADER + "One\nTwo\n"
    assert load(tmp_path, "\ufeff" + text.replace("\n", "\r\n")) == load(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Body", "YAML header"),
        ("---\nconstraints: []\n---\nBody", "role"),
        ("---\nrole: a\nconstrains: []\n---\nBody", "constrains"),
        ("---\nrole: a\nformat: 99\n---\nBody", "newer"),
        (HEADER, "no instructions"),
        (HEADER + "Costs $5", r"\$\$"),
    ],
)
def test_a_faulty_directive_names_its_file_and_fault(tmp_path, text, message):
    with pytest.raises(CalamoError, match=rf"edit\.md.*{message}"):
        load(tmp_path, text)


def test_every_bundled_directive_is_valid():
    assert all(directive(path.stem).body for path in FOLDER.glob("*.md"))


@given(st.lists(st.sampled_from([*CONTROL, "<", "|", ">", "[", "a", " "])).map("".join))
def test_no_control_token_survives_and_only_spaces_are_added(text):
    safe = neutralise(text)
    assert not any(token in safe for token in CONTROL)
    assert safe.replace(" ", "") == text.replace(" ", "")
    assert neutralise(safe) == safe


def test_ordinary_brackets_are_untouched():
    text = "If a < b and x<3 [sic], write to <ann@example.org> [1]."
    assert neutralise(text) == text
