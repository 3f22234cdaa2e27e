"""A forecast, laid out."""

from collections.abc import Sequence

from tiebreak.analysis.whatif.conditions import goal_of, percent
from tiebreak.analysis.whatif.outlook import Focus, Forecast, Prospect, looks_until
from tiebreak.model.numbers import plural, show_column
from tiebreak.reports.document import Bar, Block, Content, Heading, Report, Table, Text, report_on, table
from tiebreak.reports.posted import posted_report
from tiebreak.reports.routes import unsettled, unsettled_line, ways

_VERBS = {"win": "beats", "draw": "draws with", "loss": "loses to"}


def method(forecast: Forecast) -> str:
    games = plural(forecast.open_games, "open game")
    if forecast.exact:
        return f"Exact: {games}, and all {forecast.scenarios:,} combinations of the results that can matter."
    return (
        f"Sampled: {games}, and {forecast.scenarios:,} random combinations (seed {forecast.seed}). Each chance is "
        f"within {100 * forecast.margin:.2g} percentage points, 19 times in 20. Best and worst places are those seen, "
        "not proven; clinched and eliminated are proven from the scores."
    )


def forecast_report(forecast: Forecast) -> Report:
    if not forecast.basis.has_games:
        return posted_report(forecast)
    until = looks_until(forecast.basis)
    goal = goal_of(forecast.top, until)
    blocks: list[Block] = []
    if until or any(notice.code == "later-rounds-unknown" for notice in forecast.notices):
        blocks.append(
            Text(f"These are the places after round {forecast.basis.rounds}. Any later round can change them.")
        )
    assumed = [
        f"{board.first_name} {_VERBS.get(board.assumed, f'has a {board.assumed} against')} {board.second_name}"
        for board in forecast.boards
        if board.assumed and board not in (forecast.intentional_draws or ())
    ]
    blocks += [Text(f"Assumed: {'; '.join(assumed)}.")] if assumed else []
    if forecast.intentional_draws is not None:
        tables = "; ".join(f"{each.first_name} with {each.second_name}" for each in forecast.intentional_draws)
        blocks.append(Text(f"Intentional draws, which put both players {goal} for certain: {tables or 'none'}."))
    if forecast.focus:
        blocks += [*_focus(forecast, forecast.focus), Heading("All contenders")]
    score = {row.id: next(iter(row.values.values())) for row in forecast.standings}
    spelt, doubtful = show_column(score.values()), unsettled(forecast)
    players = [each for each in forecast.players if each not in doubtful]
    blocks.append(
        table(
            [
                ("No.", "r", [each.id if each.id != each.name else "" for each in players]),
                ("Name", "l", [each.name for each in players]),
                ("Now", "r", [spelt[score[each.id]] for each in players]),
                *_chances(forecast, players),
            ]
        )
    )
    blocks += unsettled_line(doubtful)
    if others := len(forecast.standings) - len(forecast.players):
        blocks.append(Text(f"The other {others} cannot finish {goal}."))
    blocks += [Text(method(forecast), "note"), Text(" ".join(forecast.assumptions), "note")]
    return report_on(forecast.basis, f"chances of finishing {goal}", blocks, forecast.notices)


def _chances(forecast: Forecast, prospects: Sequence[Prospect]) -> list[tuple[str, str, Sequence[Content]]]:
    seen = "" if forecast.exact else " seen"
    outside = f"{forecast.top + 1}+"
    return [
        ("Status", "l", [each.status for each in prospects]),
        (f"Best{seen}", "r", [str(each.best or outside) for each in prospects]),
        (f"Worst{seen}", "r", [str(each.worst or f"{max(forecast.top + 1, each.best or 0)}+") for each in prospects]),
        ("Chance", "r", [percent(each.chance, each.status) for each in prospects]),
        ("Out of 100", "l", [Bar(each.chance) for each in prospects]),
    ]


def _focus(forecast: Forecast, focus: Focus) -> list[Block]:
    blocks: list[Block] = [Heading(focus.player.name)]
    blocks += [Text(focus.condition, "lead")] if focus.condition else []
    if board := focus.board:
        opponent = board.second_name if board.first == focus.player.id else board.first_name
        outcomes = (f"Against {opponent}", "l", list(focus.after))
        blocks.append(table([outcomes, *_chances(forecast, list(focus.after.values()))]))
    blocks += ways(focus.player)
    if focus.influences:
        rows = [
            [
                f"{each.board.first_name} against {each.board.second_name}",
                *(f"{100 * each.chances[o]:.1f}%" if o in each.chances else "-" for o in ("win", "draw", "loss")),
            ]
            for each in focus.influences
        ]
        blocks += [
            Heading("The chance after the other games that matter most", 3),
            Table(["Game", "First wins", "Draw", "Second wins"], "lrrr", rows),
        ]
    return blocks
