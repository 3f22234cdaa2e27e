"""The .tiebreak format, which docs/saved-events.md describes. Every version that was ever written must still open."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tiebreak.event.inspection import Inspection
from tiebreak.event.record import FORMAT, PlayerList, Record
from tiebreak.messages import limits
from tiebreak.messages.display import brief
from tiebreak.messages.errors import InputError, LimitError, OptionError
from tiebreak.messages.notices import Notice, warnings_of
from tiebreak.messages.words import quoted
from tiebreak.ranking.options import Options
from tiebreak.rulebooks import lookup
from tiebreak.rulebooks.house import parse_house_rules
from tiebreak.saved.merging import DECISIONS

VERSION = 1
_MOST_VALUES = 200_000  # far past the plan of the widest table; JSON of millions of values would take gigabytes
_LONGEST_NAME = 255  # as on most disks
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # JSON can spell one, but no file can hold it
_STRICT = ConfigDict(extra="forbid", strict=True)


class _File(BaseModel):
    model_config = _STRICT
    name: str
    base64: str


class _ReadingOptions(BaseModel):
    model_config = _STRICT
    encoding: str | None = None
    event: str | int | None = None
    teams: bool | None = None
    column: list[str] = []
    means: list[str] = []


class Plan(BaseModel):
    """The parts of `inspect`'s JSON that a later reading is compared with."""

    event: str
    players: int
    rounds: int
    games: int
    columns: list[dict[str, Any]]
    choices: list[dict[str, str]]


_TYPES: dict[str, Any] = Options.__annotations__ | {"rules": str | None}
_SETTINGS: dict[str, Any] = {name: (kind, None) for name, kind in _TYPES.items() if name not in DECISIONS}
_DECIDED: dict[str, Any] = dict.fromkeys(DECISIONS, (list[str], []))
_Document = create_model(
    "_Document",
    __config__=_STRICT,
    format=(str, ...),
    version=(int, ...),
    checksum=(str, ...),
    reading=(_ReadingOptions, ...),
    options=(create_model("_Settings", __config__=_STRICT, **_SETTINGS), ...),
    decisions=(create_model("_Decisions", __config__=_STRICT, **_DECIDED), ...),
    house_rules=(str | None, ...),
    fund=(str | None, ...),
    plan=(Plan, ...),
    notices=(list[Any], ...),
    warnings=(list[str], ...),
    players=(str | list[str] | None, ...),
    file=(_File, ...),
)


@dataclass(frozen=True)
class SavedEvent:
    """`content` is the .tiebreak file, and `as_json()` is the same as data."""

    content: bytes = field(repr=False)
    notices: tuple[Notice, ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        return warnings_of(self.notices)

    def as_json(self) -> dict[str, Any]:
        return dict(json.loads(self.content))

    def __repr__(self) -> str:
        return brief(self, f"of {len(self.content):,} bytes")


class Opened(NamedTuple):
    record: Record
    plan: Plan


def written(record: Record, plan: Inspection, notices: Sequence[Notice]) -> SavedEvent:
    options = dict(record.options)
    book = options.pop("rules", None)
    if book and not book.house.text:
        options["rules"] = book.name
    lists = [base64.b64encode(each.content).decode() for each in record.players]
    document = {
        "format": FORMAT,
        "version": VERSION,
        "checksum": "",
        "reading": dict(record.reading),
        "options": {name: value for name, value in options.items() if name not in DECISIONS},
        "decisions": {name: value for name, value in options.items() if name in DECISIONS},
        "house_rules": (book.house.text or None) if book else None,
        "fund": record.fund,
        "plan": plan.as_json(),
        "notices": [notice.as_json() for notice in notices],
        "warnings": list(warnings_of(notices)),
        "players": lists if len(lists) > 1 else next(iter(lists), None),
        "file": {"name": _plain_name(record.name), "base64": base64.b64encode(record.content).decode()},
    }
    document["checksum"] = checksum(document)
    # ASCII, so that no console, mail program or editor changes it on the way.
    content = (json.dumps(document, indent=1) + "\n").encode()
    if len(content) > limits.FILE_BYTES:
        raise LimitError(f"The saved event would be larger than the limit of {limits.FILE_BYTES // 1_000_000} MB.")
    opened(content)  # never write what cannot be opened
    return SavedEvent(content, tuple(notices))


def checksum(document: Mapping[str, Any]) -> str:
    """Of the values and not their layout, so that other line ends or spacing do no harm."""
    values = {key: value for key, value in document.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(values, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _plain_name(name: str) -> str:
    """Without the folders, which are the sender's own business."""
    return "".join(c if c.isprintable() else "?" for c in PureWindowsPath(name).name[:_LONGEST_NAME])


def opened(data: bytes) -> Opened:
    document = _checked(data)
    lists = document["players"] if isinstance(document["players"], list) else [document["players"]]
    limits.at_most(len(lists), limits.PLAYER_LISTS, "lists of players")
    try:
        content = base64.b64decode(document["file"]["base64"], validate=True)
        players = tuple(PlayerList(base64.b64decode(each, validate=True)) for each in lists if each)
    except ValueError:
        raise _damaged("the file inside it is not base64") from None
    for key in ("house_rules", "fund"):
        if _HALF_A_CHARACTER.search(document[key] or ""):
            raise _damaged(f"the value of {quoted(key)} is not text")
    options = document["options"] | document["decisions"]
    if document["house_rules"]:
        options["rules"] = parse_house_rules(document["house_rules"])
    elif options.get("rules"):
        try:
            options["rules"] = lookup.rulebook(options["rules"])
        except OptionError:
            raise InputError(f"This release has no rulebook {quoted(options['rules'])}, which it names.") from None
    name = _plain_name(document["file"]["name"])
    record = Record(name, content, players, document["reading"], options=options, fund=document["fund"])
    return Opened(record, Plan.model_validate(document["plan"]))


def _checked(data: bytes) -> dict[str, Any]:
    limits.at_most(data.count(b",") + data.count(b"[") + data.count(b"{"), _MOST_VALUES, "values in a saved event")
    try:
        document = json.loads(data)
        expected = checksum(document) if isinstance(document, dict) else None
    except (ValueError, RecursionError):
        raise _damaged("it is cut off, or is not as tiebreak saved it") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _damaged("it is not as tiebreak saved it")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no valid 'version'")
    if version > VERSION:
        raise InputError(f"The saved event is in format version {version}, which needs a newer release of tiebreak.")
    try:
        _Document.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        key = quoted(".".join(map(str, first["loc"][:2])))
        faults = {"extra_forbidden": f"the key {key} is unknown", "missing": f"the key {key} is missing or incomplete"}
        raise _damaged(faults.get(first["type"], f"the value of {key} is of the wrong kind")) from None
    if document["checksum"] != expected:
        raise _damaged("it was changed after it was saved, as its checksum shows")
    return document


def _damaged(fault: str) -> InputError:
    return InputError(f"The saved event is damaged: {fault}. Use another copy, or save it again from its source.")
