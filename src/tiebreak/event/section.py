"""A tournament: its players, their cards, and what its source says about the rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from tiebreak.event.cards import Cards
from tiebreak.event.decisions import EXCLUDE, Decision
from tiebreak.event.inspection import Inspection
from tiebreak.event.names import name_words
from tiebreak.event.players import Player
from tiebreak.event.published import Published
from tiebreak.event.record import Record
from tiebreak.event.results import Games, Outcome, Result
from tiebreak.event.scoring import CHESS, Scoring
from tiebreak.messages.display import as_html, brief
from tiebreak.messages.errors import OptionError
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, warnings_of
from tiebreak.messages.words import listed, plural, quoted, suggestion

if TYPE_CHECKING:
    from tiebreak.event.game_list import Game

SWISS = "swiss"
ROUND_ROBIN = "round-robin"
SYSTEMS = (SWISS, ROUND_ROBIN)
MP = "MP"  # match points; in an individual event, simply the points
GP = "GP"
SCORE_NAMES = {MP: "match points", GP: "game points"}


class Adjustment(NamedTuple):
    """A bonus or penalty outside the games."""

    player: int
    round: int  # 0 for the whole event
    points: Number
    game_points: Number = 0


class Teams(NamedTuple):
    """What a team event adds: its `players` are the teams, and its games are matches."""

    boards: int
    primary: str = MP
    board_scoring: Scoring = CHESS
    members: "Section | None" = None  # the individual games, where the source has them
    rosters: tuple[tuple[int, ...], ...] = ()
    lineups: tuple[tuple[int, int, tuple[int, ...]], ...] = ()  # team, round, members by board

    def board_worth(self, outcome: Outcome) -> Number:
        return self.board_scoring._replace(special=()).worth(outcome)

    def game_points(self, result: Result) -> Number:
        """A team's game points from a round. With no score recorded, every board has the match's result."""
        if result.outcome == Outcome.PENDING:
            return 0
        return result.games.won if result.games else self.boards * self.board_worth(result.outcome)

    def by_game_points(self, cards: Cards) -> Cards:
        """The cards with each round worth its game points, under any scoring."""
        return cards.mapped(lambda result: result._replace(points=self.game_points(result)))

    @property
    def drawn_match(self) -> Games:
        return Games(self.boards * self.board_scoring.draw, self.boards * self.board_scoring.draw)


class Declared(NamedTuple):
    """The settings that a source states. Each is a default that an option overrides."""

    system: str | None = None
    rounds: int | None = None  # scheduled
    scoring: Scoring | None = None
    tiebreaks: tuple[str, ...] = ()
    rules: str | None = None
    cycles: int | None = None  # of a round robin
    looks_like: str | None = None  # the rulebook that the notation suggests
    has_us_chess_ids: bool = False
    house_rules: str | None = None
    round_down: bool | None = None
    bye: str | None = None  # the likeliest value of a bye that has none
    unrated: int | None = None
    playoff: tuple[str, ...] = ()
    lots: int | None = None


@dataclass(frozen=True, eq=False)
class Section:
    """Made by `tiebreak.read` or `tiebreak.tournament`, which validate it."""

    players: tuple[Player, ...]
    cards: Cards
    name: str = ""
    start_date: date | None = None
    source: str = ""
    declared: Declared = field(default=Declared())
    teams: Teams | None = None
    adjustments: tuple[Adjustment, ...] = ()
    published: Published = field(default=Published())
    rounds_known: bool = True  # False where the source has the games but not their order
    notices: tuple[Notice, ...] = ()
    inspection: Inspection = field(default=Inspection())
    trf_lines: tuple[str, ...] = ()  # of a TRF source, so that an export loses nothing
    record: Record = field(default=Record())
    # False for standings alone. The cards then have no opponents, and hold each round's points or else just the total.
    has_games: bool = True
    decisions: tuple[Decision, ...] = ()  # the cards and adjustments hold their effect
    unplaced: frozenset[str] = frozenset()  # the ids of those whom the source gives no place, as never paired

    @property
    def excluded(self) -> list[int]:
        """The positions of those who have no place."""
        ids = {each.player for each in self.decisions if each.kind == EXCLUDE and each.of_teams == bool(self.teams)}
        ids |= self.unplaced
        return [position for position, player in enumerate(self.players) if player.id in ids] if ids else []

    @property
    def warnings(self) -> tuple[str, ...]:
        return warnings_of(self.notices)

    @property
    def rounds(self) -> int:
        """Rounds in the source, including any that are paired but unplayed."""
        return self.cards.rounds if self.has_games or self.rounds_known else 0

    @property
    def rounds_played(self) -> int:
        """The last round in which a game has a result."""
        return self.cards.last_round_with_results if self.has_games else self.rounds

    @property
    def games(self) -> tuple["Game", ...]:
        """Every game and bye, round by round, as `tiebreak.tournament` takes them."""
        from tiebreak.event.game_list import games_of

        return games_of(self)

    def require_games(self, purpose: str, field: str | None = None) -> None:
        """Refuse what cannot be done from standings alone. `purpose` begins the sentence."""
        if not self.has_games:
            raise OptionError(
                f"{purpose} needs the games, and this file has standings alone: names and points, with no opponents. "
                "Use the event's crosstable, TRF or list of games.",
                field,
            )

    def find(self, who: str | int, field: str = "player") -> int:
        """The position of the player with this id, name, pairing number or unique part of a name."""
        wanted = str(who).strip()
        words = name_words(wanted)
        tests: tuple[Callable[[Player], bool], ...] = (
            lambda player: player.id == wanted,
            lambda player: str(player.number) == wanted and not player.id.isdigit(),
            lambda player: player.name.casefold() == wanted.casefold(),
            lambda player: sorted(name_words(player.name)) == sorted(words),
            lambda player: not wanted.isdigit() and all(word in " ".join(name_words(player.name)) for word in words),
        )
        for fits in tests:
            found = [position for position, player in enumerate(self.players) if wanted and fits(player)]
            if len(found) == 1:
                return found[0]
            if found:
                names = listed(self.players[position].label for position in found)
                raise OptionError(f"{quoted(wanted)} fits several players: {names}. Give the id or full name.", field)
        near = suggestion(wanted, (player.name for player in self.players))
        raise OptionError(f"There is no player {quoted(wanted)} in this event.{near}", field)

    def find_pair(self, text: str, field: str) -> list[int]:
        """The players on either side of a colon. An id may hold a colon itself."""
        ids = {player.id for player in self.players}
        splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == ":"]
        return [self.find(who, field) for who in next((each for each in splits if ids.issuperset(each)), splits[0])]

    def labels(self, positions: Iterable[int]) -> str:
        return listed(self.players[position].label for position in positions)

    @property
    def size_in_words(self) -> str:
        return f"{plural(len(self.players), 'team' if self.teams else 'player')}, {plural(self.rounds, 'round')}"

    def __repr__(self) -> str:
        return brief(self, f"{quoted(self.name)}: {self.size_in_words}" if self.name else f"of {self.size_in_words}")

    def _repr_html_(self) -> str:
        return as_html(self)
