"""The crosstable, in finishing order."""

from fractions import Fraction

from tiebreak.analysis.decisions.excluded import Excluded
from tiebreak.analysis.standings import Row, Standings, evaluation
from tiebreak.model.cards import NOBODY
from tiebreak.model.numbers import Number, show
from tiebreak.model.results import FORFEITS, PLAYED, Outcome, Result
from tiebreak.reports.document import Block, Content, Report, Table, Text, report_on
from tiebreak.reports.standings import place

_KEY = (
    "Each cell gives the opponent's No., the colour if known, and the points; + and - are a forfeit won and lost. "
    "With no opponent, the points of the bye follow a dash."
)


def crosstable_report(standings: Standings) -> Report:
    return report_on(standings.basis, "crosstable", crosstable(standings), standings.notices)


def crosstable(standings: Standings) -> list[Block]:
    ranked = evaluation(standings)
    prepared = ranked.prepared
    prepared.event.require_games("A crosstable")
    numbered = all(player.id.isdigit() for player in prepared.event.players)
    everyone = [*ranked.overall_order, *prepared.event.excluded]
    number = {at: prepared.event.players[at].id if numbered else str(row) for row, at in enumerate(everyone, 1)}
    teams = prepared.event.teams
    worth = teams.game_points if teams else prepared.scoring.points
    spelt = {result: _mark(result, worth(result)) for result in prepared.cards.results}
    score = next(code for code in standings.basis.tiebreaks if code.startswith("PTS"))
    listed: list[tuple[Content, Row | Excluded, int]] = [
        *((place(row), row, at) for row, at in zip(standings, ranked.order, strict=False)),
        *(("excl.", row, at) for row, at in zip(standings.excluded, prepared.event.excluded, strict=True)),
    ]
    rows = []
    for rank, row, at in listed:
        cells = [
            f"-{_half(worth(result))}" if other == NOBODY else number[other] + spelt[result]
            for other, result in prepared.cards.card(at)
        ]
        rows.append([rank, number[at], row.name, *cells, show(row.values[score])])
    rounds = [
        f"{'R' if prepared.event.rounds_known else 'Game '}{round_}" for round_ in range(1, prepared.cards.rounds + 1)
    ]
    labels = ["Rank", "No.", "Team" if teams else "Name", *rounds, "Pts"]
    key = _KEY.replace("the points", "the game points") if teams else _KEY
    return [Table(labels, "rrl" + "r" * (len(rounds) + 1), rows), Text(key, "note")]


def _half(points: Number) -> str:
    if points % 1 != Fraction(1, 2):
        return show(points)
    return "½" if 0 < points < 1 else show(points).replace(".5", "½")


def _mark(result: Result, points: Number) -> str:
    colour = ":wb"[result.colour]
    if result.outcome in FORFEITS:
        return colour + ("+" if result.outcome == Outcome.FORFEIT_WIN else "-")
    if result.outcome not in PLAYED:
        return colour + "*"
    return colour + _half(points)
