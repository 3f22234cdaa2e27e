"""Settings that TRF has no record for, kept in a comment that other programs skip."""

import json
from typing import Any

from tiebreak.model import limits
from tiebreak.readers.trf.records import Records

_PREFIX = "### tiebreak "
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
}


def comment(settings: dict[str, Any]) -> str:
    return _PREFIX + json.dumps(
        {"version": _VERSION, **{key: v for key, v in settings.items() if v not in (None, [], {})}}
    )


def saved_settings(records: Records) -> dict[str, Any]:
    for record in records["###"]:
        if record.text.startswith(_PREFIX + "{"):
            try:
                saved: dict[str, Any] = json.loads(record.text.removeprefix(_PREFIX))
            except (ValueError, RecursionError):
                raise record.fault(
                    "the saved settings are damaged. Remove this line, and give them as options"
                ) from None
            if saved.pop("version", None) != _VERSION:
                raise record.fault("the settings were saved by a newer version of tiebreak. Upgrade to read them")
            for key, value in saved.items():
                parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
                if (
                    type(value) is not _TYPES.get(key)
                    or not _in_range(key, value)
                    or not all(isinstance(part, str) for part in parts)
                ):
                    raise record.fault("a saved setting is damaged. Remove this line, and give them as options")
            return {key: tuple(value) if isinstance(value, list) else value for key, value in saved.items()}
    return {}


def _in_range(key: str, value: Any) -> bool:
    most = {"rounds": limits.ROUNDS, "unrated": limits.RATING}.get(key)
    return most is None or 1 <= value <= most
