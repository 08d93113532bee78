from itertools import pairwise

from calamo.tui.look import say
from calamo.tui.widgets.prose import Block
from calamo.tui.widgets.rows import Column, Rows
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.app import App


@given(st.text("ab 日é[/]", max_size=200), st.integers(10, 60))
def test_wrapping_loses_nothing_and_never_overflows(text, width):
    edges = [*Block(text).starts(width), len(text)]
    lines = [text[a:b] for a, b in pairwise(edges)]
    assert "".join(lines) == text
    assert all(cell_len(line.rstrip()) <= width for line in lines)


def test_text_is_shown_as_typed_but_cannot_steer_the_terminal():
    assert say("[sic] [/x] [bold").plain == "[sic] [/x] [bold"
    assert "\x1b" not in say("\x1b[2J").plain


async def test_a_long_table_draws_only_the_rows_in_view():
    drawn = set()
    rows = Rows(Column("Number", lambda number: drawn.add(number) or str(number)))
    app = App()
    async with app.run_test() as pilot:
        await app.mount(rows)
        rows.focus().show(range(20_000))
        await pilot.press("end")
        await pilot.pause()
    assert 19_999 in drawn and len(drawn) < 100
