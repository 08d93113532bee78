"""The rules of the code's layout that import-linter cannot hold."""

import ast
from collections import Counter
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]


def trees(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return [ast.parse(path.read_bytes()) for path in paths]


def imports(*folders):
    nodes = (node for tree in trees(*folders) for node in ast.walk(tree))
    return [node for node in nodes if isinstance(node, ast.ImportFrom)]


def offered(tree):
    for node in tree.body:
        if isinstance(node, ast.Assign) and node.targets[0].id == "__all__":
            return ast.literal_eval(node.value)
    listed = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    return [alias.asname or alias.name for node in listed for alias in node.names]


def test_the_door_offers_only_what_an_interface_uses():
    through = (node for node in imports("cli", "tui") if "core.api" in (node.module or ""))
    used = {alias.name for node in through for alias in node.names}
    assert {name for tree in trees("core/api") for name in offered(tree)} == used


def test_no_two_classes_have_one_name():
    nodes = (node for tree in trees("core", "cli", "tui") for node in tree.body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_the_one_private_method_of_textual_that_is_overridden_keeps_text_out_of_tracebacks():
    overridden = set()
    for path in (ROOT / "tui").rglob("*.py"):
        module = import_module(".".join(["calamo", *path.relative_to(ROOT).with_suffix("").parts]))
        for node in (n for n in ast.parse(path.read_bytes()).body if isinstance(n, ast.ClassDef)):
            bases = getattr(module, node.name).__mro__
            theirs = [base for base in bases if base.__module__.startswith("textual.")]
            overridden |= {
                method.name
                for method in node.body
                if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef)
                if method.name.startswith("_") and not method.name.endswith("__")
                if any(method.name in vars(base) for base in theirs)
            }
    assert overridden == {"_handle_exception"}
