"""The rules of the code's layout that import-linter cannot hold."""

import ast
from collections import Counter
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
