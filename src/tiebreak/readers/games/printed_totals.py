"""The standings that a file prints beside or below its list of games."""

from collections import defaultdict
from collections.abc import Sequence

from tiebreak.model.numbers import Number
from tiebreak.model.results import Outcome
from tiebreak.model.scoring import CHESS
from tiebreak.model.tournament import name_words
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.games.listed import ListedGame
from tiebreak.readers.tables.looks import figure_of


def printed_totals(rows: Sequence[GridRow], games: Sequence[ListedGame]) -> dict[str, Number]:
    """The totals in standings beside or below the games: the figures after the names that match most of the sums."""
    sums: dict[str, Number] = defaultdict(int)
    open_byes: dict[str, int] = defaultdict(int)
    for game in games:
        for name, result in zip(game.names, game.sides, strict=False):
            sums[name] += CHESS.points(result)
            open_byes[name] += result.outcome == Outcome.UNVALUED_BYE and result.points is None
    known = {tuple(sorted(name_words(name))): name for name in sums}
    columns: dict[tuple[str, int, int], dict[str, list[Number]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        figures = {at: figure for at, cell in enumerate(row.cells) if (figure := figure_of(cell)) is not None}
        for at, cell in enumerate(row.cells):
            if cell and (player := known.get(tuple(sorted(name_words(cell))))):
                for later in (later for later in figures if later > at):
                    columns[row.unit, at, later][player].append(figures[later])
    tables = [
        {name: figures[0] for name, figures in column.items()}
        for column in columns.values()
        if max(map(len, column.values())) == 1
    ]

    def agreeing(totals: dict[str, Number]) -> int:
        return sum(sums[name] <= total <= sums[name] + open_byes[name] for name, total in totals.items())

    best = max(tables, key=agreeing, default={})
    is_borne_out = 2 * agreeing(best) > len(sums) + 1  # a bare majority of a few players may agree by chance
    return best if is_borne_out else {}
