"""A forecast from posted standings, laid out."""

from collections.abc import Sequence

from tiebreak.forecast.chances import Forecast, Prospect
from tiebreak.forecast.conditions import goal_of, percent
from tiebreak.messages.wording import SettingNamer, as_flag, worded
from tiebreak.reports.document import Block, Column, Heading, Report, Table, Text, report_on, table
from tiebreak.reports.routes import assumed_result, outcomes_column, score_column

_KEY = (
    "Ties lost and Ties won are the chances if every tie on points goes against the player, and for them. As posted "
    "is the chance if the posted tie-breaks keep their order, which the round can change. Status, Best and Worst "
    "rest on points alone."
)


def posted_report(forecast: Forecast, named: SettingNamer = as_flag) -> Report:
    goal, players = f"{goal_of(forecast.top)} after this round", forecast.players
    fixed = [assumed_result(board) for board in forecast.boards if board.assumed]
    blocks: list[Block] = [Text(f"Results taken as final: {'; '.join(fixed)}.")] if fixed else []
    if focus := forecast.focus:
        blocks += [Heading(focus.player.name), Text(focus.condition, "lead")]
        if board := focus.board:
            blocks.append(_table([outcomes_column(focus, board)], list(focus.after.values())))
        routes = {"in": focus.player.route_in_words, "out": focus.player.route_out_words}
        blocks += [Text(f"One way {way}, on points alone: {words}.") for way, words in routes.items() if words]
        blocks.append(Heading("All contenders"))
    blocks.append(_table([("Name", "l", [each.name for each in players]), score_column(forecast, players)], players))
    if others := len(forecast.standings) - len(players):
        blocks.append(Text(f"The other {others} cannot be {goal}."))
    blocks += [Text(_KEY, "note"), Text(" ".join(worded(n, named) for n in forecast.assumption_notices), "note")]
    return report_on(forecast.basis, f"chances of being {goal}", blocks, forecast.notices)


def _table(first: list[Column], prospects: Sequence[Prospect]) -> Table:
    return table(
        [
            *first,
            ("Status", "l", [each.status for each in prospects]),
            ("Best", "r", [str(each.best) for each in prospects]),
            ("Worst", "r", [str(each.worst) for each in prospects]),
            ("Ties lost", "r", [_percent(each.chance_low, each) for each in prospects]),
            ("As posted", "r", [_percent(each.chance, each) for each in prospects]),
            ("Ties won", "r", [_percent(each.chance_high, each) for each in prospects]),
        ]
    )


def _percent(chance: float | None, prospect: Prospect) -> str:
    if chance == 1:
        return "100%"
    return percent(chance, prospect.status) if chance else "0%"
