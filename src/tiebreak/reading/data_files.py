"""The TOML files of this package: its languages and its dialects."""

import json
import re
from pathlib import Path
from typing import Any

_COMMENT_OR_LAST_COMMA = re.compile(r"^#.*|,(?=\n\])", re.M)
_SECTION_OR_KEY = re.compile(r"^(?:\[(\w+)\]$|(\w+) = )", re.M)


def data_files(folder: str) -> dict[str, dict[str, Any]]:
    """The content of each TOML file in a folder of this package, by name."""
    paths = sorted(Path(__file__).with_name(folder).glob("*.toml"))
    return {path.stem: parsed(path.read_text("utf-8")) for path in paths}


def parsed(text: str) -> dict[str, Any]:
    """Every table needs all the files, and lists of words are read ten times as fast as JSON, which they also are."""
    try:
        return _with_json_values(text)
    except ValueError:
        import tomllib

        return tomllib.loads(text)


def _with_json_values(text: str) -> dict[str, Any]:
    before, *parts = _SECTION_OR_KEY.split(_COMMENT_OR_LAST_COMMA.sub("", text))
    content: dict[str, Any] = {}
    section, unread = content, before
    for name, key, value in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if name:
            section = content[name] = {}
            unread += value
        else:
            section[key] = json.loads(value)
    if unread.strip():
        raise ValueError("The file has more than sections and plain keys.")
    return content
