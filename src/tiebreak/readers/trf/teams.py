"""Teams and their matches. TRF has no record of a match, so each is rebuilt from its games and the rosters."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tiebreak.model import limits
from tiebreak.model.cards import NOBODY, Cards, Entry
from tiebreak.model.crosscheck import crosscheck
from tiebreak.model.errors import quoted
from tiebreak.model.notices import Notice, from_texts
from tiebreak.model.numbers import exact, listed, parse_count, parse_number
from tiebreak.model.published import PrintedColumn, Published
from tiebreak.model.results import FORFEITS, MISSED, Colour, Games, Outcome, Result, outcome_of
from tiebreak.model.scoring import CHESS, Scoring
from tiebreak.model.totals import disagreements, members_in_doubt, wrong_total
from tiebreak.model.tournament import GP, MP, Player, Teams, Tournament
from tiebreak.readers.text import tidy
from tiebreak.readers.trf import adjustments, settings
from tiebreak.readers.trf.adjustments import Abnormal
from tiebreak.readers.trf.players import PlayerLines
from tiebreak.readers.trf.records import Record, Records

TeamRound = tuple[int, int]  # team and round, both from 0


class Rosters(NamedTuple):
    records: list[Record]
    teams: list[Player]
    members: list[tuple[int, ...]]
    position: dict[int, int]

    def find(self, record: Record, text: str) -> int:
        number = record.whole(text, "the team number")
        if number not in self.position:
            raise record.fault(f"there is no team {number}")
        return self.position[number]


def _rosters(records: Records, lines: PlayerLines) -> Rosters:
    found = Rosters(records["310"] or records["013"], [], [], {})
    team_of: dict[int, Record] = {}
    for order, record in enumerate(found.records, 1):
        if records["310"]:
            number, name, numbers = (
                record.whole(record.field(5, 7), "the team number"),
                record.field(9, 40),
                record.text[72:],
            )
        else:
            # The name's width is often off, so the players are the numbers that follow two spaces or column 36.
            start = re.search(r"(?:(?<=.{36})|(?<=  ))(?<![^ ])[0-9][0-9 ]*$", record.text)
            number, name, numbers = order, record.text[4 : start.start() if start else None], start[0] if start else ""
        if number in found.position:
            raise record.fault(f"duplicate team number {number}")
        members = tuple(lines.find(record, word) for word in numbers.split() if word.strip("0"))
        for member in members:
            if member in team_of:
                raise record.fault(
                    f"player {lines.players[member].label} is also in the team on line {team_of[member].line}"
                )
            team_of[member] = record
        found.position[number] = len(found.teams)
        found.teams.append(Player(str(number), tidy(name), number=number))
        found.members.append(members)
    return found


def _lineups(records: Records, rosters: Rosters, lines: PlayerLines) -> dict[TeamRound, tuple[int, ...]]:
    lineups = {}
    for record in records["300"]:
        round_, team, _, *boards = (*record.value.split(), *[""] * max(3 - len(record.value.split()), 0))
        limits.at_most(len(boards), limits.BOARDS, "boards")
        seats = tuple(lines.find(record, word) if word.strip("0") else NOBODY for word in boards)
        lineups[rosters.find(record, team), record.round(round_) - 1] = seats
    return lineups


def _matches(
    members: Tournament, rosters: Rosters, lineups: dict[TeamRound, tuple[int, ...]], lines: PlayerLines
) -> Iterator[tuple[TeamRound, int, list[Result | None]]]:
    """For each team and round with games: the other team, or NOBODY, and the result on each board."""
    team_of = {member: team for team, roster in enumerate(rosters.members) for member in roster}
    cards = [members.cards.card(player) for player in range(len(members.players))]
    for round_ in range(members.rounds):
        # A line-up may bring in a player who is on no roster.
        fielded = team_of | {seat: team for (team, r), seats in lineups.items() if r == round_ for seat in seats}
        present: dict[int, list[int]] = {}
        for member in (*team_of, *(player for player in range(len(cards)) if player not in team_of)):
            opponent, result = cards[member][round_]
            if member in fielded and result.outcome not in MISSED:
                present.setdefault(fielded[member], []).append(member)
            elif opponent != NOBODY:
                raise lines.records[member].fault(f"player {members.players[member].label} has games but is in no team")
        for team, active in present.items():
            others = {fielded[cards[member][round_][0]] for member in active if cards[member][round_][0] != NOBODY}
            if len(others) > 1 or team in others:
                faced = listed(rosters.teams[other].label for other in sorted(others))
                raise rosters.records[team].fault(
                    f"round {round_ + 1}: the players of {rosters.teams[team].label} face {faced}, not one other team"
                )
            stated = lineups.get((team, round_), ())
            seats = [*stated, *(member for member in active if member not in stated)]
            yield (
                (team, round_),
                min(others, default=NOBODY),
                [cards[seat][round_][1] if seat in active else None for seat in seats],
            )


def _played(own: list[Result | None], other: list[Result | None], scoring: Scoring) -> Result:
    sides = [[game for game in side if game] for side in (own, other)]
    boards = tuple(
        None if game and game.outcome == Outcome.PENDING else scoring.points(game) if game else 0 for game in own
    )
    made, conceded = (exact(sum(map(scoring.points, side))) for side in sides)
    colour = next(
        (game.colour.other if board % 2 else game.colour for board, game in enumerate(own) if game and game.colour),
        Colour.NONE,
    )
    outcome = Outcome.PENDING if None in boards else outcome_of(made, conceded)
    if all(game.outcome in FORFEITS for side in sides for game in side) and not (made and conceded):
        outcome = Outcome.FORFEIT_WIN if made else Outcome.FORFEIT_LOSS
    return Result(outcome, colour, games=Games(made, conceded), boards=boards)


def _unplayed(records: Records, rosters: Rosters, cells: dict[TeamRound, Entry]) -> dict[TeamRound, Entry]:
    """Byes (240 and 320) and forfeited matches (330)."""
    stated: dict[TeamRound, Entry] = {}

    def enter(record: Record, cell: TeamRound, entry: Entry) -> None:
        for source in (cells, stated):
            if source.get(cell, entry)[0] not in (entry[0], NOBODY):
                team, other = rosters.teams[cell[0]].label, rosters.teams[source[cell][0]].label
                raise record.fault(
                    f"round {cell[1] + 1}: {team} has a {entry[1].outcome.phrase} here, but faces {other}"
                )
        stated[cell] = entry

    for cell, (record, outcome) in adjustments.listed_byes(records, rosters.find).items():
        enter(record, cell, (NOBODY, Result(outcome)))
    for record in records["320"]:
        bye = Result(
            Outcome.PAIRING_BYE,
            points=record.points(record.field(5, 8)),
            games=Games(record.points(record.field(10, 13)), 0),
        )
        for round_, start in enumerate(range(15, len(record.text) + 1, 4)):
            if record.field(start, start + 2).strip("0"):
                enter(record, (rosters.find(record, record.field(start, start + 2)), round_), (NOBODY, bye))
    for record in records["330"]:
        signs, round_text, *teams = (*record.value.split(), "", "", "", "")[:4]
        signs = signs.upper().translate(str.maketrans("1W0LZ", "++---"))
        if signs not in ("+-", "-+", "--"):
            raise record.fault(f"a forfeited match is +-, -+ or --, not {quoted(signs)}")
        pair = [rosters.find(record, team) for team in teams]
        for team, other, sign, colour in zip(pair, pair[::-1], signs, (Colour.WHITE, Colour.BLACK), strict=True):
            outcome = Outcome.FORFEIT_WIN if sign == "+" else Outcome.FORFEIT_LOSS
            enter(record, (team, record.round(round_text) - 1), (other, Result(outcome, colour)))
    return stated


def _revalue(result: Result, abnormal: Abnormal) -> Result:
    games = result.games if abnormal.game_points is None else Games(abnormal.game_points, 0)
    return result._replace(
        points=result.points if abnormal.match_points is None else abnormal.match_points, games=games
    )


def team_event(records: Records, members: Tournament, lines: PlayerLines) -> Tournament:
    """`members` is the same file read as an individual event."""
    warnings = list(members.warnings)
    rosters, scoring = _rosters(records, lines), members.declared.scoring or CHESS
    lineups = _lineups(records, rosters, lines)
    found = {cell: (other, seats) for cell, other, seats in _matches(members, rosters, lineups, lines)}
    cells: dict[TeamRound, Entry] = {}
    for (team, round_), (other, seats) in found.items():
        shown = {game.outcome for game in seats if game}
        if other != NOBODY:
            cells[team, round_] = (other, _played(seats, found[other, round_][1], scoring))
        elif shown in ({Outcome.FULL_BYE}, {Outcome.HALF_BYE}):
            cells[team, round_] = (NOBODY, Result(min(shown)))
    boards = max([len(records.value("352")), *(len(result.boards) for _, result in cells.values())], default=0) or 1
    limits.at_most(boards, limits.BOARDS, "boards")
    for cell, (other, result) in _unplayed(records, rosters, cells).items():
        if result.outcome == Outcome.FORFEIT_WIN and cell in found:
            # The winners' own cards show how many boards they could fill.
            result = _played(found[cell][1], [], scoring)._replace(outcome=result.outcome, colour=result.colour)
        cells[cell] = (other, result)
    rounds = max([members.rounds, *(round_ + 1 for _, round_ in cells)])
    missing = (NOBODY, Result(Outcome.UNVALUED_BYE))
    cards = Cards.of(
        [[cells.get((team, round_), missing) for round_ in range(rounds)] for team in range(len(rosters.teams))]
    )
    warnings += crosscheck(
        cards, [f"team {team.label}" for team in rosters.teams], lambda team, _: f"line {rosters.records[team].line}, "
    )

    primary = GP if re.match(r"(?:(?!_MP).)*_GP", records.value("192").upper()) else MP
    seats_by_cell = tuple((*cell, seats) for cell, seats in lineups.items())
    teams = Teams(boards, primary, scoring, members, tuple(rosters.members), seats_by_cell)
    abnormal = adjustments.abnormal_points(records, rosters.find)
    event = replace(
        members,
        players=tuple(rosters.teams),
        cards=cards,
        declared=members.declared._replace(scoring=settings.match_scoring(records)),
        teams=teams,
        adjustments=adjustments.bonuses(abnormal, teams=True),
        # Programs put their own guesses for unfinished matches into the totals.
        published=Published() if cards.has(Outcome.PENDING).any() else _published(records, primary),
    )
    event = _with_abnormal_points(event, abnormal, warnings)
    return replace(event, notices=(*from_texts(warnings), *_doubtful_totals(members, scoring)))


def _published(records: Records, primary: str) -> Published:
    def column(first: int, last: int) -> tuple[str, ...]:
        return tuple(record.field(first, last) for record in records["310"])

    printed = {MP: column(55, 60), GP: column(62, 67)}
    printed = {score: texts for score, texts in printed.items() if any(map(parse_number, texts))}
    totals = tuple(map(parse_number, printed.pop(MP, ()))) if primary == MP else ()
    columns = tuple(PrintedColumn(f"PTS:{score}", "", texts) for score, texts in printed.items())
    return Published(totals, tuple(parse_count(text) or None for text in column(69, 71)), columns)


def _with_abnormal_points(event: Tournament, abnormal: list[Abnormal], warnings: list[str]) -> Tournament:
    """Apply the 299 values, unless the file's own game points show that they were not applied."""
    changed = adjustments.revalued(event.cards, abnormal, _revalue)
    printed = [column for column in event.published.columns if column.label == "PTS:GP"]
    if changed is not event.cards and printed and (teams := event.teams):
        totals = [parse_number(text) for text in printed[0].texts]
        before, after = (disagreements(teams.by_game_points(cards), CHESS, totals) for cards in (event.cards, changed))
        if len(after) > len(before):
            warnings.append(
                "The 299 records would change the game points that the 310 records print, so they are not applied."
            )
            return event
    return replace(event, cards=changed)


def _doubtful_totals(members: Tournament, scoring: Scoring) -> list[Notice]:
    wrong = members_in_doubt(members, scoring)
    return [wrong_total(members, wrong)] if wrong else []
