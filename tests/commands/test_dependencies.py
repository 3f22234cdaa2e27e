"""What the package imports is what it declares."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support.cases import ROOT


def plain(name):
    return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")


def imported_packages():
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_declared_and_no_other():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    outside, providers = set(imported_packages()) - sys.stdlib_module_names - {"tiebreak"}, packages_distributions()
    assert {plain(providers.get(name, [name])[0]) for name in outside} == set(map(plain, declared))
