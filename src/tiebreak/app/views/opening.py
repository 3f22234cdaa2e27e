"""What a file that is given to the page is: an event, house rules, a prize fund or a list of players.

A saved event is unpacked into the page's own fields, so that all that it holds is shown, and can be undone.
"""

import base64
import re
from collections.abc import Mapping
from typing import Any

import tiebreak
from tiebreak.app import forms
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.tournament import View
from tiebreak.event.record import Record, is_saved_event
from tiebreak.messages.errors import TiebreakError
from tiebreak.messages.wording import worded
from tiebreak.prize_giving import fund
from tiebreak.ranking.play_offs import playoffs
from tiebreak.reading.files import naming
from tiebreak.reading.text import decode
from tiebreak.reading.trf import settings_comment
from tiebreak.rulebooks import house
from tiebreak.saved.document import opened

EVENT = "event"
HOUSE_RULES, FUND, PLAYERS = "house_rules", "fund", "players"  # also the fields that take them
_LONGEST_TOML = 1_000_000  # bytes; well past the limits of both kinds
_MENUS = ("system", "bye", "primary")  # the command takes these in any case, and a menu only in its own
_TOML_KEY = re.compile(r"\s*(?:\[+\s*([a-z_]+)\s*\]|([a-z_]+)\s*=)")


class OpenForm(forms.Form):
    file: forms.File
    beside_event: bool = False  # with no event to go with, a list of players opens as one, to be edited or explained


def open_file(form: OpenForm) -> View:
    """Gives the fields and files of the page's event. Where they have no `file`, the upload is the source."""
    name, content = forms.FileForm.named(form.file)
    with naming(name):
        if is_saved_event(content, name):
            return _event(opened(content).record, _read(content), is_unpacked=True)
        kind = _checked_kind(content)
    if kind != EVENT:
        return {"kind": kind}
    if form.beside_event and _lists_players(content):
        return {"kind": PLAYERS}
    is_export = settings_comment.PREFIX.encode() in content
    return _event(Record(name, content), _read(content) if is_export else None, is_unpacked=False)


def _checked_kind(content: bytes) -> str:
    """By its keys and not by parsing, so that house rules with a slip in them are refused as house rules."""
    try:
        text = decode(content, None) if len(content) <= _LONGEST_TOML else ""
    except TiebreakError:
        return EVENT
    lines = [line for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")]
    keys = [key[1] or key[2] if (key := _TOML_KEY.match(line)) else "" for line in lines]
    if not keys or keys[0] not in (*house.KEYS, *fund.KEYS):
        return EVENT
    if "base" not in keys and set(keys) & (set(fund.KEYS) - set(house.KEYS)):
        fund.read_fund(text)
        return FUND
    house.parse_house_rules(text)
    return HOUSE_RULES


def _lists_players(content: bytes) -> bool:
    try:
        tiebreak.read(content)
    except TiebreakError as error:
        return forms.refuses_a_list_of_players(error, content)
    return False


def _read(content: bytes) -> tiebreak.Tournament | None:
    """An event that cannot be read still opens: the page then shows why, and the way to correct it."""
    try:
        return tiebreak.read(content)
    except TiebreakError:
        return None


def _event(record: Record, event: tiebreak.Tournament | None, is_unpacked: bool) -> View:
    source, options = _with_comment_unpacked(record, event) if event else (record.content, dict(record.options))
    book = options.pop("rules", None)
    house_rules = book.house.text if book else ""
    if book and not house_rules:
        options["rules"] = book.name
    files = {
        "file": (record.name, source if is_unpacked or source != record.content else None),
        HOUSE_RULES: ("house-rules.toml", house_rules.encode()),
        FUND: ("fund.toml", (record.fund or "").encode()),
    }
    packed: dict[str, object] = {field: _packed(name, content) for field, (name, content) in files.items() if content}
    lists = [_packed(f"players {number}", each.content) for number, each in enumerate(record.players, 1)]
    if lists:
        packed[PLAYERS] = lists if len(lists) > 1 else lists[0] | {"name": "players"}
    differences = [each for each in event.notices if each.code == "saved-reading-differs"] if event else []
    return {
        "kind": EVENT,
        "fields": _as_fields({**record.reading, **options}),
        "files": packed,
        "news": " ".join(worded(each, on_tournament_page) for each in differences),
    }


def _packed(name: str, content: bytes) -> dict[str, str]:
    return {"name": name, "base64": base64.b64encode(content).decode()}


def _with_comment_unpacked(record: Record, event: tiebreak.Tournament) -> tuple[bytes, dict[str, Any]]:
    """Our TRF export keeps these settings in a comment, where no control would show them or could take them back."""
    stated = {"lots": event.declared.lots, "unrated": event.declared.unrated}
    source = settings_comment.without(record.content, ("playoff", *stated))
    if source == record.content:
        return source, dict(record.options)
    return source, {**stated, **record.options, "playoff": playoffs(event, {"playoff": record.options.get("playoff")})}


def _as_fields(options: Mapping[str, Any]) -> dict[str, str | list[str]]:
    fields: dict[str, str | list[str]] = {}
    for name, value in options.items():
        if name == "tiebreaks" and isinstance(value, list):
            fields[name] = ",".join(value) or "PTS"
        elif isinstance(value, bool) or (name in _MENUS and value):
            fields[name] = str(value).lower()
        elif value not in (None, []):
            fields[name] = value if isinstance(value, list) else str(value)
    return fields
