import pytest
from cli_support import calamo, write_sources


@pytest.mark.parametrize(("option", "value"), [("about", "zebra"), ("from", "2000")])
def test_a_scope_that_holds_nothing_says_so_and_can_be_lifted(tmp_path, option, value):
    run = ("run", write_sources(tmp_path / "in"), "--out", tmp_path / "out", "--no-model", "--yes")
    done = calamo(*run, f"--{option}", value)
    assert done.status == 1
    assert f"Nothing in the sources is within the scope ({option} {value})." in done.err
    assert calamo(*run, f"--{option}", "").status == 0
