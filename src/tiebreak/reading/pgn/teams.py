"""Team matches, from the games' WhiteTeam and BlackTeam tags."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.players import Player
from tiebreak.event.results import FORFEITS, Colour, MatchScore, Outcome, Result, outcome_of
from tiebreak.event.scoring import CHESS
from tiebreak.messages.errors import refusal
from tiebreak.messages.notices import question
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.pgn.rounds import round_numbers
from tiebreak.reading.pgn.tags import Tags


def has_teams(game: Tags) -> bool:
    return all(game.get(tag, "").strip("?-") for tag in ("whiteteam", "blackteam"))


def _teams(game: Tags, corrections: Corrections) -> tuple[str, str]:
    return corrections.meaning(game["whiteteam"]), corrections.meaning(game["blackteam"])


def matches_of(games: Sequence[ListedGame], tags: Mapping[str, Tags], corrections: Corrections) -> list[ListedGame]:
    """`tags` has the tags of the game at each place."""
    matches: dict[object, list[tuple[tuple[int, ...], ListedGame]]] = defaultdict(list)
    seen = set()
    for game in games:
        own = tags[game.place]
        if not has_teams(own):
            raise refusal(question("pgn-game-without-teams").at(game.place))
        if game.second and (game.round, game.day, game.names) in seen:
            continue  # joined files repeat games
        seen.add((game.round, game.day, game.names))
        white, black = _teams(own, corrections)
        sides = game.sides
        if game.second is None:  # an empty board
            is_empty = [no_opponent(corrections.meaning(own[side])) for side in ("white", "black")]
            first, second = (Result(Outcome.FORFEIT_LOSS if empty else Outcome.FORFEIT_WIN) for empty in is_empty)
            sides = first, second
        between_teams = ListedGame(game.place, game.round, white, black, sides, game.day)
        matches[game.round or game.day, frozenset((white, black))].append((_board_order(own), between_teams))
    boards = max(map(len, matches.values()))
    return [_match([game for _, game in sorted(each, key=lambda one: one[0])], boards) for each in matches.values()]


def _board_order(game: Tags) -> tuple[int, ...]:
    board = game.get("board", "")
    return (int(board[:6]),) if board.isdecimal() else round_numbers(game)


def with_teams_and_boards(
    players: Sequence[Player], games: Sequence[ListedGame], tags: Mapping[str, Tags], corrections: Corrections
) -> tuple[Player, ...]:
    """Each player with the team and the board on which they played most, or of two such the higher board."""
    matches: dict[object, dict[tuple[str, ...], ListedGame]] = defaultdict(dict)
    for game in games:
        if has_teams(own := tags[game.place]):
            matches[game.round or game.day, frozenset(_teams(own, corrections))][game.names] = game
    seats: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for match in matches.values():
        for board, game in enumerate(sorted(match.values(), key=lambda each: _board_order(tags[each.place])), 1):
            if game.second:
                for name, team in zip(game.names, _teams(tags[game.place], corrections), strict=True):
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
    results = [game.sides if game.first == top.first else game.sides[::-1] for game in games]
    first, second = [sides[0] for sides in results], [sides[1] for sides in results]
    return top._replace(sides=(_side(first, second, Colour.WHITE, boards), _side(second, first, Colour.BLACK, boards)))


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
