"""A section of an event: its players, their games, and what its source and the arbiter say about them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from tiebreak.event.cards import Cards
from tiebreak.event.decisions import EXCLUDE, Decision, PlayOffOrder
from tiebreak.event.games import Games
from tiebreak.event.inspection import Inspection
from tiebreak.event.names import name_words
from tiebreak.event.origin import FilePart
from tiebreak.event.players import Player
from tiebreak.event.published import Published
from tiebreak.event.results import MatchScore, Outcome, Result
from tiebreak.event.scoring import CHESS, Scoring
from tiebreak.event.settings import Options
from tiebreak.messages.display import brief
from tiebreak.messages.errors import OptionError, UnknownPlayerError, misuse
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, question
from tiebreak.messages.words import did_you_mean, listed, quoted, say, sentences

SWISS = "swiss"
ROUND_ROBIN = "round-robin"
SYSTEMS = (SWISS, ROUND_ROBIN)
MP = "MP"  # match points; in an individual event, simply the points
GP = "GP"
SCORE_NAMES = {MP: say("match points"), GP: say("game points")}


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
    def drawn_match(self) -> MatchScore:
        return MatchScore(self.boards * self.board_scoring.draw, self.boards * self.board_scoring.draw)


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
    lists_absences: bool = False  # it is a pairing program's, in which a blank says that a player was not paired
    is_provisional: bool = False  # as a table of standings says of itself


class ListedStep(NamedTuple):
    code: str
    column: str = ""  # the label of the printed column whose figures stand in for it
    lower_first: bool = False


class Resolved(NamedTuple):
    """What a section was ranked by when it was saved, so that no later change of the defaults moves a place."""

    rules: str
    system: str
    tiebreaks: tuple[ListedStep, ...]
    assumed: tuple[str, ...]  # those of the three that nobody had stated
    results: int  # how many there were; more of them may show another system
    start_date: date | None = None  # another one may bring other rules into force


@dataclass(frozen=True, eq=False, repr=False)
class Section:
    """One field of players who are ranked together, with their games."""

    players: tuple[Player, ...]
    games: Games
    name: str = ""  # the title of its tables
    start_date: date | None = None
    declared: Declared = field(default=Declared())
    teams: Teams | None = None
    adjustments: tuple[Adjustment, ...] = ()
    published: Published = field(default=Published())
    rounds_known: bool = True  # False where the source has the games but not their order
    swiss_rounds: int | None = None  # where a top cut follows them; any later round is one of its knockout
    unplaced: frozenset[str] = frozenset()  # the ids of those whom the source gives no place, as never paired
    notices: tuple[Notice, ...] = ()
    headings: Mapping[str, str] = field(default_factory=dict)  # the source's own, of the club and the group

    # Within its event.
    key: str = "1"
    label: str = ""  # such as Open or Under 12
    keys: tuple[str, ...] = ()  # the players' own; see `event.keys`

    # What was said about it, in an exported TRF or by an edit.
    settings: Options = field(default_factory=Options)
    confirmed: frozenset[str] = frozenset()  # the codes of questions that are right as they stand
    decisions: tuple[Decision, ...] = ()  # the games and adjustments hold their effect
    withdrawn: tuple[str, ...] = ()  # ids
    play_offs: tuple[PlayOffOrder, ...] = ()
    rounds_in_source: int | None = None  # where games were entered: the rounds after these are all by hand
    resolved: Resolved | None = None
    unedited: "Section | None" = None  # which the printed figures are about, if an edit has changed any points

    # About the file. Only `inspect`, messages and the export of a TRF ask for these.
    source: str = ""
    read_from: tuple[FilePart, ...] = ()
    inspection: Inspection = field(default=Inspection())
    trf_lines: tuple[str, ...] = ()

    @property
    def cards(self) -> Cards:
        return self.games.cards

    @property
    def is_standings_alone(self) -> bool:
        return not self.games.rounds and any(self.published.totals)

    @property
    def has_results(self) -> bool:
        return bool(self.rounds_played) or self.is_standings_alone

    @property
    def excluded(self) -> list[int]:
        """The positions of those who have no place."""
        ids = {each.player for each in self.decisions if each.kind == EXCLUDE and each.of_teams == bool(self.teams)}
        ids |= self.unplaced
        return [position for position, player in enumerate(self.players) if player.id in ids] if ids else []

    @property
    def rounds(self) -> int:
        """Including any that are paired but unplayed."""
        return self.games.rounds or len(next(iter(self.published.round_points), ()))

    @cached_property
    def rounds_played(self) -> int:
        """The last round in which a game has a result."""
        return self.cards.last_round_with_results if self.games.rounds else self.rounds

    @property
    def last_round(self) -> int:
        """The one that the standings are after. Where the order of the games is not known, they all count."""
        last = self.rounds_played if self.rounds_known else self.rounds
        return min(last, self.swiss_rounds or last)

    @cached_property
    def has_tables(self) -> bool:
        """Whether any game before a top cut has three players or more."""
        return self.cards.through(min(self.swiss_rounds or self.games.rounds, self.games.rounds)).most_seats > 2

    @property
    def has_scores(self) -> bool:
        """Whether the games have scores of their own, beyond who won."""
        return any(each.match_score or (each.placing and each.score is not None) for each in self.cards.results)

    def before_the_cut(self) -> "Section":
        if self.swiss_rounds is None:
            return self
        swiss = self.cards.through(min(self.swiss_rounds, self.games.rounds))
        return replace(self, games=Games.of(swiss), swiss_rounds=None)

    def without_a_game(self, round_: int) -> list[int]:
        """The positions of those who are due in that round, and have neither a game nor a bye."""
        seated = set(self.games.entrant[self.games.round == round_ - 1].tolist())
        return [at for at, player in enumerate(self.players) if at not in seated and player.is_due_in(round_)]

    def require_games(self, purpose: str, field: str | None = None) -> None:
        """Refuse what cannot be done from standings alone. `purpose` is the subject of the sentence."""
        if self.is_standings_alone:
            # Translators: {purpose} is the subject, in the singular, such as "An audit" or "The tie-break BH".
            problem = say(
                "{purpose} needs the games, and this file has standings alone: names and points, with no opponents. "
                "Use the event's crosstable, TRF or list of games.",
                purpose=purpose,
            )
            raise OptionError(problem, field)

    def require_two_seats(self, code: str, field: str | None = None) -> None:
        """Refuse what has no meaning at tables of three or more. `code` is that of the sentence which says so."""
        if self.has_tables:
            raise misuse(question(code)._replace(setting=field))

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
                problem = say(
                    "{name:quoted} fits several players: {players}. Give the id or full name.",
                    name=wanted,
                    players=self.labels(found),
                )
                raise OptionError(problem, field)
        unknown = say("There is no player {name:quoted} in this event.", name=wanted)
        raise UnknownPlayerError(sentences(unknown, did_you_mean(wanted, (each.name for each in self.players))), field)

    def find_pair(self, text: str, field: str) -> list[int]:
        """The players on either side of a colon. An id may hold a colon itself."""
        ids = {player.id for player in self.players}
        splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == ":"]
        return [self.find(who, field) for who in next((each for each in splits if ids.issuperset(each)), splits[0])]

    def labels(self, positions: Iterable[int]) -> str:
        return listed(self.players[position].label for position in positions)

    @property
    def size_in_words(self) -> str:
        if self.teams:
            return say("{teams:# team|# teams}, {rounds:# round|# rounds}", teams=len(self.players), rounds=self.rounds)
        return say(
            "{players:# player|# players}, {rounds:# round|# rounds}", players=len(self.players), rounds=self.rounds
        )

    def __repr__(self) -> str:
        return brief(self, f"{quoted(self.label or self.name)}: {self.size_in_words}")
