"""The TRF that an event was read from. Whatever it says that has not changed since is written back as it was."""

from typing import NamedTuple

from tiebreak.event.players import Player
from tiebreak.event.results import Outcome, Result
from tiebreak.event.section import Section
from tiebreak.reading.trf import players as layout
from tiebreak.reading.trf.adjustments import with_national_ratings
from tiebreak.reading.trf.records import Records, split_events

_CELL_WIDTH = 10
_OPPONENT, _CODE = slice(0, 4), slice(7, 8)
_UNRATED = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
UNKNOWN = ("?", "X")


class PlayerLine(NamedTuple):
    """A 001 record, and what was read from it."""

    player: Player
    text: str

    def special_code(self, round_: int, opponent: int, result: Result) -> str | None:
        """The code of a game that the source marks as not to be rated, or as of unknown result."""
        cell = self.text[layout.ROUNDS][round_ * _CELL_WIDTH :]
        code = cell[_CODE].upper()
        if cell[_OPPONENT].strip().lstrip("0") != str(opponent):
            return None
        if code in UNKNOWN and result.outcome == Outcome.DRAW and result.points is not None:
            return code
        return _UNRATED.get(result.outcome) if code in _UNRATED.values() else None


class Original(NamedTuple):
    """Empty where the source is no TRF."""

    records: Records
    lines: dict[str, PlayerLine]  # by the player's id


def original_of(section: Section) -> Original:
    records = Records(list)
    for part in split_events(section.trf_lines):
        for kind, found in part.items():
            records[kind] += found
    if not records["001"]:
        return Original(records, {})
    read, _ = layout.read_players(records, 0, bool(section.teams))
    lines = {
        player.id: PlayerLine(player, layout.in_step(record)[1])
        for player, record in zip(with_national_ratings(records, read), read.records, strict=True)
    }
    return Original(records, lines)
