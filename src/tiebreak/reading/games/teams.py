"""Team matches, added up from their boards."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tiebreak.event.players import Player
from tiebreak.event.results import FORFEITS, Colour, MatchScore, Outcome, Result, outcome_of
from tiebreak.event.scoring import CHESS
from tiebreak.event.section import Section
from tiebreak.messages.errors import InputError, refusal
from tiebreak.messages.notices import note, question
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.games.assembly import from_list
from tiebreak.reading.listed_games import ListedGame

_EMPTY_BOARD = Result(Outcome.FORFEIT_WIN), Result(Outcome.FORFEIT_LOSS)


def with_or_without_teams(games: Sequence[ListedGame], corrections: Corrections, has_colours: bool) -> Section:
    """The teams are ranked if the user asks for that, and otherwise the players."""
    if corrections.teams:
        return _of_teams(games, corrections, has_colours)
    event = from_list(games, corrections._replace(teams=False), has_colours=has_colours)
    offer = corrections.teams is None and all(game.teams for game in games)
    notices = (*event.notices, *[note("teams-not-ranked").set_by("teams", "true")] * offer)
    return replace(event, players=_seated(event.players, _matches(games)), notices=notices)


def _matches(games: Sequence[ListedGame]) -> list[list[ListedGame]]:
    """Each one's games, from the top board down. Joined files may repeat a game."""
    matches: dict[object, dict[object, ListedGame]] = defaultdict(dict)
    for game in (game for game in games if game.teams):
        key = game.names if game.second else (game.first, game.place)
        matches[game.round or game.day, frozenset(game.teams)].setdefault(key, game)
    return [sorted(each.values(), key=lambda game: game.board) for each in matches.values()]


def _of_teams(games: Sequence[ListedGame], corrections: Corrections, has_colours: bool) -> Section:
    if without := next((game for game in games if not game.teams), None):
        raise refusal(question("game-without-teams").at(without.place))
    matches = _matches(_with_namesakes_apart(games))
    boards = max(map(len, matches))
    event = from_list([_match(each, boards) for each in matches], corrections)
    with suppress(InputError):  # the teams' table does not rest on who sat where
        return _with_members(event, matches, has_colours)
    return event


def _with_namesakes_apart(games: Sequence[ListedGame]) -> list[ListedGame]:
    """A card often gives surnames alone."""
    teams_of = defaultdict(set)
    for game in games:
        for name, team in zip(game.names, game.teams, strict=False):
            teams_of[name].add(team)

    def apart(name: str, team: str) -> str:
        return f"{name} ({team})" if len(teams_of[name]) > 1 else name

    return [
        game._replace(first=apart(game.first, game.teams[0]), second=game.second and apart(game.second, game.teams[1]))
        for game in games
    ]


def _on_the_board(game: ListedGame) -> tuple[Result, Result]:
    if game.second:
        return game.sides
    came = game.sides[0].points != 0 and game.sides[0].outcome not in (Outcome.ZERO_BYE, Outcome.FORFEIT_LOSS)
    return _EMPTY_BOARD if came else (_EMPTY_BOARD[1], _EMPTY_BOARD[1])


def _with_members(event: Section, matches: Sequence[Sequence[ListedGame]], has_colours: bool) -> Section:
    assert event.teams
    games = [game._replace(sides=_on_the_board(game)) for match in matches for game in match]
    if not has_colours:
        games = [
            game._replace(
                sides=(game.sides[0]._replace(colour=Colour.NONE), game.sides[1]._replace(colour=Colour.NONE))
            )
            for game in games
        ]
    members = from_list(games, Corrections(teams=False), has_colours=has_colours)
    if not event.rounds_known or members.rounds != event.rounds:
        return event
    players = _seated(members.players, matches)
    in_order = sorted(range(len(players)), key=lambda at: players[at].board or 0)
    rosters: dict[str, list[int]] = defaultdict(list)
    for at in in_order:
        rosters[(players[at].team or "").casefold()].append(at)
    own = tuple(tuple(rosters[team.name.casefold()]) for team in event.players)
    members = replace(members, players=players, notices=())
    return replace(event, teams=event.teams._replace(members=members, rosters=own))


def _seated(players: Sequence[Player], matches: Sequence[Sequence[ListedGame]]) -> tuple[Player, ...]:
    """Each player with the team and the board on which they played most, or of two such the higher board."""
    seats: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for match in matches:
        for board, game in enumerate(match, 1):
            for name, team in zip(game.names, game.teams, strict=False):
                seats[name][board, team] += 1

    def seated(player: Player) -> Player:
        if not (own := seats[player.name]):
            return player
        board, team = max(sorted(own), key=own.__getitem__)
        return player._replace(team=team, board=board)

    return tuple(map(seated, players))


def _match(games: Sequence[ListedGame], boards: int) -> ListedGame:
    """The team with White on the top board is the first."""
    top = games[0]
    results = [_on_the_board(game)[:: 1 if game.teams == top.teams else -1] for game in games]
    first, second = [sides[0] for sides in results], [sides[1] for sides in results]
    sides = _side(first, second, Colour.WHITE, boards), _side(second, first, Colour.BLACK, boards)
    return ListedGame(top.place, top.round, top.teams[0], top.teams[1], sides, top.day)


def _side(own: Sequence[Result], other: Sequence[Result], colour: Colour, boards: int) -> Result:
    score = MatchScore(sum(map(CHESS.points, own)), sum(map(CHESS.points, other)))
    by_board = tuple(None if result.outcome == Outcome.PENDING else CHESS.points(result) for result in own)
    outcomes = {result.outcome for result in own}
    if Outcome.PENDING in outcomes:
        outcome = Outcome.PENDING
    elif len(outcomes) == 1 and own[0].outcome in FORFEITS:
        outcome = own[0].outcome
    else:
        outcome = outcome_of(score.won, score.lost)
    # With a game missing, nothing says which board each of the others was.
    return Result(outcome, colour, games=score, boards=by_board if len(own) == boards else ())
