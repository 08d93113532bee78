import pkgutil
import runpy
from importlib import import_module
from pathlib import Path

import calamo.tui
from calamo.tui.keys import declared
from calamo.tui.page import Page
from calamo.tui.screens.sources.pane import Pane

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "keys_page.py"))


def classes():
    for found in pkgutil.walk_packages(calamo.tui.__path__, "calamo.tui."):
        for kind in vars(import_module(found.name)).values():
            if isinstance(kind, type) and kind.__module__ == found.name:
                yield kind


def test_the_page_of_keys_is_what_the_script_writes_and_leaves_no_screen_out():
    assert SCRIPT["PAGE"].read_text(encoding="utf-8") == SCRIPT["page"]()
    with_keys = {f"{kind.__module__}.{kind.__name__}" for kind in classes() if any(declared(kind))}
    assert with_keys == {f"calamo.tui.{n}" for n in " ".join(SCRIPT["TABLES"].values()).split()}


def test_every_action_of_a_screen_or_tab_is_declared_and_so_is_in_the_palette():
    screens = [k for k in list(classes()) if issubclass(k, Page | Pane) and not k.__subclasses__()]
    for screen in screens:
        ours = [base for base in screen.__mro__ if base.__module__.startswith("calamo.")]
        defined = {n[7:] for base in ours for n in vars(base) if n.startswith("action_")}
        offered = {b.action.partition("(")[0] for base in ours for b in declared(base)}
        assert defined <= offered, screen
    assert len(screens) > 20


def test_no_key_needs_a_modifier_that_some_terminal_keeps_for_itself():
    keys = {key for kind in classes() for b in declared(kind) for key in b.key.split(",")}
    assert {key for key in keys if "+" in key} == {"ctrl+p", "ctrl+q", "ctrl+s", "ctrl+t"}
