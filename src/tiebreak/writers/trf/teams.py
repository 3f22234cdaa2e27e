"""The records of a team event."""

from collections.abc import Iterator

from tiebreak.analysis.standings import Ranked
from tiebreak.model.cards import NOBODY, Cards
from tiebreak.model.errors import OptionError
from tiebreak.model.results import FORFEITS, Colour, Outcome
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import scores
from tiebreak.model.tournament import Teams
from tiebreak.readers.text import tidy
from tiebreak.writers.trf.lines import CODES, abnormal_line, player_lines, points_field, scoring_lines, start_numbers


def team_lines(ranked: Ranked, teams: Teams, cards: Cards) -> Iterator[str]:
    prepared, members = ranked.prepared, teams.members
    if not members:
        raise OptionError(
            "TRF records a match by its players' games, which are not known here. Choose another format.", "format"
        )
    scoring, numbers, seats = prepared.scoring, start_numbers(prepared.event.players), start_numbers(members.players)
    yield f"082 {len(numbers)}"
    yield from scoring_lines(teams.board_scoring)
    yield "352 " + ("WB" * teams.boards)[: teams.boards]
    yield "362 " + "   ".join(
        symbol + points_field(points) for symbol, points in zip(("TW", "TD", "TL"), scoring[:3], strict=True)
    )
    games = members.cards.through(cards.rounds)
    yield from player_lines(members.players, games, scores(games, teams.board_scoring), [None] * len(seats))

    game_points = scores(teams.by_game_points(cards), CHESS)
    for at, (entrant, match_points) in enumerate(zip(prepared.event.players, scores(cards, scoring), strict=True)):
        figures = f"{points_field(match_points, 6)} {points_field(game_points[at], 6)} {ranked.place[at]:3}"
        yield f"310 {numbers[at]:3} {tidy(entrant.name):32.32}{'':14}{figures}  " + " ".join(
            f"{seats[m]:4}" for m in teams.rosters[at]
        )
    for team, round_, boards in teams.lineups:
        if round_ < cards.rounds and (other := cards.entry(team, round_)[0]) != NOBODY:
            lineup = " ".join("0000" if seat == NOBODY else f"{seats[seat]:4}" for seat in boards)
            yield f"300 {round_ + 1:3} {numbers[team]:3} {numbers[other]:3} {lineup}"
    yield from _unplayed(ranked, teams, cards, numbers)
    for each in prepared.event.adjustments:
        yield abnormal_line(" ", each.points, each.game_points, each.round, [numbers[each.player]])


def _unplayed(ranked: Ranked, teams: Teams, cards: Cards, numbers: list[int]) -> Iterator[str]:
    scoring = ranked.prepared.scoring
    pairing_byes: dict[tuple[str, str], list[list[str]]] = {}
    for round_ in range(cards.rounds):
        byes: dict[str, list[str]] = {}
        for team, number in enumerate(numbers):
            other, result = cards.entry(team, round_)
            code = CODES[result.outcome]
            if result.outcome == Outcome.PAIRING_BYE:
                worth = points_field(scoring.points(result)), points_field(teams.game_points(result))
                records = pairing_byes.setdefault(worth, [])
                if all(record[round_] != "000" for record in records):  # a record has room for one team a round
                    records.append(["000"] * cards.rounds)
                next(record for record in records if record[round_] == "000")[round_] = f"{number:03}"
                continue
            if other == NOBODY:
                byes.setdefault(code, []).append(f"{number:4}")
            elif result.outcome in FORFEITS and (result.colour, team) < (
                cards.entry(other, round_)[1].colour or Colour.BLACK,
                other,
            ):
                yield (
                    f"330 {code}{CODES[cards.entry(other, round_)[1].outcome]} {round_ + 1:03} {number:03} "
                    f"{numbers[other]:03}"
                )
            if result.points is not None:
                yield abnormal_line(code, result.points, teams.game_points(result), round_ + 1, [number])
        yield from (f"240 {code} {round_ + 1:03} {' '.join(who)}" for code, who in byes.items())
    for worth, records in pairing_byes.items():
        yield from (f"320 {' '.join((*worth, *record))}" for record in records)
