"""The TOML files of this package: its languages and its dialects."""

import tomllib
from pathlib import Path
from typing import Any


def data_files(folder: str) -> dict[str, dict[str, Any]]:
    """The content of each TOML file in a folder of this package, by name."""
    paths = sorted(Path(__file__).with_name(folder).glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}
