"""A forecast, laid out."""

from collections.abc import Sequence

from tiebreak.forecast.chances import CLINCHED, ELIMINATED, OPEN, Board, Focus, Forecast, Prospect, looks_until
from tiebreak.forecast.conditions import goal_of, percent
from tiebreak.messages.wording import SettingNamer, as_flag, worded
from tiebreak.messages.words import plural
from tiebreak.reports.document import Bar, Block, Column, Heading, Report, Table, Text, report_on, table
from tiebreak.reports.posted import posted_report
from tiebreak.reports.routes import (
    VERBS,
    assumed_result,
    outcomes_column,
    score_column,
    unsettled,
    unsettled_line,
    ways,
)

_DECIMALS = 12  # beyond these, a sum of chances is off by rounding alone


def method(forecast: Forecast) -> str:
    games = plural(forecast.open_games, "open game")
    if forecast.exact and forecast.scenarios == 1:
        return f"Exact: {games}, and no result left that can matter."
    if forecast.exact:
        return f"Exact: {games}, and all {forecast.scenarios:,} combinations of the results that can matter."
    return (
        f"Sampled: {games}, and {forecast.scenarios:,} random combinations (seed {forecast.seed}). Each chance is "
        f"within {100 * forecast.margin:.2g} percentage points, 19 times in 20. Best and worst places are those seen, "
        "not proven; clinched and eliminated are proven."
    )


def verdicts(forecast: Forecast) -> list[str]:
    """For the player who asks, whether each result of their game is enough."""
    if not forecast.focus:
        return []
    asked = {f"Is a {outcome} enough?": each for outcome, each in forecast.focus.after.items() if outcome != "loss"}
    answers = {CLINCHED: "Yes.", ELIMINATED: "No."}
    return [
        f"{question} {answers.get(each.status) or f'The chance is {percent(each.chance)}.'}"
        for question, each in reversed(asked.items())
    ]


def forecast_report(forecast: Forecast, named: SettingNamer = as_flag) -> Report:
    if not forecast.basis.has_games:
        return posted_report(forecast, named)
    until = looks_until(forecast.basis)
    goal = goal_of(forecast.top, until)
    blocks = _premises(forecast, until, goal)
    # This one bears on the answer, so it stands beside it and not in the small print.
    hints = [notice for notice in forecast.notices if notice.code == "draws-would-matter"]
    blocks += [Text(worded(notice, named)) for notice in hints]
    if forecast.focus:
        blocks += [*_focus(forecast, forecast.focus), Heading("All contenders")]
    doubtful = unsettled(forecast)
    players = [each for each in forecast.players if each not in doubtful]
    blocks.append(
        table(
            [
                ("No.", "r", [each.id if each.id != each.name else "" for each in players]),
                ("Name", "l", [each.name for each in players]),
                score_column(forecast, players),
                *_chances(forecast, players),
            ]
        )
    )
    blocks += unsettled_line(doubtful, until)
    blocks += _resting_on_scores(forecast, goal)
    if others := len(forecast.standings) - len(forecast.players):
        blocks.append(Text(f"The other {'one' if others == 1 else others} cannot finish {goal}."))
    assumptions = " ".join(worded(notice, named) for notice in forecast.assumption_notices)
    blocks += [Text(method(forecast), "note"), Text(assumptions, "note")]
    notices = [notice for notice in forecast.notices if notice not in hints]
    return report_on(forecast.basis, f"chances of finishing {goal}", blocks, notices)


def _premises(forecast: Forecast, until: int | None, goal: str) -> list[Block]:
    """How far the forecast looks, and the results that it takes as given."""
    blocks: list[Block] = []
    if until:
        blocks.append(Text(f"These are the places after round {until}. Any later round can change them."))
    assumed = [
        assumed_result(board)
        for board in forecast.boards
        if board.assumed and board not in (forecast.intentional_draws or ())
    ]
    blocks += [Text(f"Assumed: {'; '.join(assumed)}.")] if assumed else []
    if forecast.intentional_draws is not None:
        blocks.append(Text(_agreed(forecast.intentional_draws, goal)))
    return blocks


def _agreed(boards: Sequence[Board], goal: str) -> str:
    if not boards:
        return f"Intentional draws: none. No draw is proven to put both sides {goal}."
    several = len({each.round for each in boards}) > 1
    tables = "; ".join(
        f"{each.first_name} with {each.second_name}" + (f" in round {each.round}" if several else "") for each in boards
    )
    which = "Each, with those before it," if len(boards) > 1 else "That"
    return f"Intentional draws: {tables}. {which} puts both sides {goal} for certain."


def _resting_on_scores(forecast: Forecast, goal: str) -> list[Block]:
    """Why someone is still open whom every outcome that was counted puts on the same side."""
    if not forecast.exact:
        return []
    still_open = [each for each in forecast.players if each.status == OPEN]
    sides = {
        "always": [each.name for each in still_open if each.worst and each.worst <= forecast.top],
        "never": [each.name for each in still_open if not each.best or each.best > forecast.top],
    }
    return [
        Text(f"With the assumed match scores, {often} {goal}: {'; '.join(names)}. Other scores may change that.")
        for often, names in sides.items()
        if names
    ]


def _chance_after(chance: float, exact: bool) -> str:
    """A sample never shows that something is certain."""
    return f"{chance:.0%}" if exact and round(chance, _DECIMALS) in (0, 1) else percent(chance)


def _chances(forecast: Forecast, prospects: Sequence[Prospect]) -> list[Column]:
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
        blocks.append(table([outcomes_column(focus, board), *_chances(forecast, list(focus.after.values()))]))
    blocks += ways(focus.player, looks_until(forecast.basis))
    if focus.influences:
        rows = [
            [
                f"{each.board.first_name} against {each.board.second_name}",
                *(_chance_after(each.chances[o], forecast.exact) if o in each.chances else "-" for o in VERBS),
            ]
            for each in focus.influences
        ]
        blocks += [
            Heading("The chance after the other games that matter most", 3),
            Table(["Game", "First wins", "Draw", "Second wins"], "lrrr", rows),
        ]
    return blocks
