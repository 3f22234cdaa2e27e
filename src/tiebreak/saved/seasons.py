"""A season: its events, how they are added up, and who is who."""

from typing import Annotated

from pydantic import Field

from tiebreak.event.origin import SourceFile
from tiebreak.messages import limits
from tiebreak.saved import SEASON_FORMAT
from tiebreak.saved.edits import OptionValue, option_as_saved, option_from
from tiebreak.saved.envelope import Envelope, Stored, as_file, parsed_json, sealed, unsealed
from tiebreak.saved.events import SavedFile, Version2, event_as_saved, files_as_saved
from tiebreak.saved.values import Exact, Several, Words, as_saved
from tiebreak.season.table import Season

VERSION = 1


class _Rules(Stored):
    points: list[Exact] | None = None
    outright: Exact | None = None
    sharing: Words | None = None
    best: int | None = None
    minimum: int | None = None
    only: list[Words] | None = None
    ties: list[Words] | None = None
    year: int | None = None


class _Season(Envelope):
    name: Words
    rules: _Rules
    means: Annotated[Several[Words], Field(max_length=limits.CORRECTIONS)]
    settings: dict[str, OptionValue]
    excluded: Annotated[Several[Words], Field(max_length=limits.DECISIONS)]
    players: Annotated[list[SavedFile], Field(max_length=limits.PLAYER_LISTS)]
    events: Annotated[list[Version2], Field(max_length=limits.EVENTS)]


def opened_season(data: bytes) -> Season:
    saved = unsealed(parsed_json(data), SEASON_FORMAT, [_Season])
    rules = {name: value for name, value in saved.rules if value is not None}
    return Season(
        tuple(each.opened() for each in saved.events),
        rules,
        tuple(saved.means),
        saved.name,
        {name: option_from(name, value) for name, value in saved.settings.items()},
        tuple(saved.excluded),
        tuple(each.opened() for each in saved.players),
        frozenset([SourceFile("", data).digest]),
    )


def season_as_file(season: Season) -> bytes:
    values = {
        "name": season.name,
        "rules": as_saved(season.rules),
        "means": list(season.means),
        "settings": {name: option_as_saved(value) for name, value in season.settings.items()},
        "excluded": list(season.excluded),
        "players": files_as_saved(season.players),
        "events": list(map(event_as_saved, season.events)),
    }
    return as_file(sealed(SEASON_FORMAT, VERSION, values))
