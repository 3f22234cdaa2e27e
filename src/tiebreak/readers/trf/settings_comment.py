"""Settings that TRF has no record for, kept in a comment that other programs skip."""

import json
from typing import Any

from tiebreak.model import limits
from tiebreak.model.tournament import GP, MP, SYSTEMS
from tiebreak.readers.trf.records import Record, Records

PREFIX = "### tiebreak "
_VERSION = 1
_TYPES = {
    "rules": str,
    "house_rules": str,
    "unrated": int,
    "lots": int,
    "rounds": int,
    "tiebreaks": list,
    "playoff": list,
    "rounds_known": bool,
    "names": dict,
    "system": str,
    "primary": str,
}
_CHOICES = {"system": SYSTEMS, "primary": (MP, GP)}
_HIGHEST = {"rounds": limits.ROUNDS, "unrated": limits.RATING}


def comment(settings: dict[str, Any]) -> str:
    given = {key: value for key, value in settings.items() if value not in (None, [], {})}
    return PREFIX + json.dumps({"version": _VERSION, **given})


def saved_settings(records: Records) -> dict[str, Any]:
    for record in records["###"]:
        if record.text.startswith(PREFIX + "{"):
            return _settings_in(record)
    return {}


def _settings_in(record: Record) -> dict[str, Any]:
    try:
        saved: dict[str, Any] = json.loads(record.text.removeprefix(PREFIX))
    except (ValueError, RecursionError):
        raise record.fault("the saved settings are damaged. Remove this line, and give them as options") from None
    if saved.pop("version", None) != _VERSION:
        raise record.fault("the settings were saved by a newer version of tiebreak. Upgrade to read them")
    if not all(_is_valid(key, value) for key, value in saved.items()):
        raise record.fault("a saved setting is damaged. Remove this line, and give them as options")
    return {key: tuple(value) if isinstance(value, list) else value for key, value in saved.items()}


def _is_valid(key: str, value: Any) -> bool:
    if type(value) is not _TYPES.get(key):
        return False
    if isinstance(value, dict):
        return all(isinstance(part, str) for part in value.values())
    if isinstance(value, list):
        return all(isinstance(part, str) for part in value)
    if isinstance(value, int) and key in _HIGHEST:
        return 1 <= value <= _HIGHEST[key]
    return key not in _CHOICES or value in _CHOICES[key]
