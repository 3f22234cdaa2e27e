"""The calculators' results, laid out."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tiebreak.calculators.buchholz import Buchholz, ListedScore, Trim
from tiebreak.calculators.progressive import RANKING_STEPS, Progressive, Sheet, SheetRound
from tiebreak.messages.figures import show
from tiebreak.messages.words import listed, plural
from tiebreak.reports.document import CUT, Block, Content, Heading, Marked, Report, Table, Text, table

_ROUNDS_NAMED = 20  # more than any real event has, so only a typed marathon is cut short


def progressive_report(result: Progressive) -> Report:
    settings = [f"Scoring {result.scoring}", f"unplayed rounds: {result.unplayed}"]
    if result.cut_low or result.cut_high:
        settings.append(f"the cut drops the {result.cut_low} lowest and {result.cut_high} highest")
    if result.from_round > 1:
        settings.append(f"from round {result.from_round}, scores {'restarted' if result.reset else 'carried over'}")
    blocks = [progressive_ranking(result), *map(Text, verdicts(result)), *progressive_working(result)]
    return Report("Progressive (cumulative) score", ["; ".join(settings) + "."], blocks, result.notices)


def progressive_ranking(result: Progressive, called: str = "progressive") -> Table:
    return Table(
        ["Rank", "Player", "Final score", called.capitalize(), f"Cut {called}", "Opponents' total", "Results"],
        "rlrrrrl",
        [
            [
                str(s.rank),
                s.name,
                *map(show, (s.score, s.progressive, s.cut_progressive)),
                _opponents_total(s),
                s.path,
            ]
            for s in result.players
        ],
    )


def figure_name(result: Progressive, called: str) -> str:
    return f"cut {called}" if result.cut_low or result.cut_high else called


def _opponents_total(sheet: Sheet) -> str:
    """A list that was left out is not a total of 0."""
    is_listed = sheet.opponents_total or any(row.opponent_score is not None for row in sheet.rounds)
    return show(sheet.opponents_total) if is_listed else "-"


def verdicts(result: Progressive, called: str = "progressive") -> list[str]:
    """What separates each player from the next. `called` is the reader's name for the tie-break."""
    steps = RANKING_STEPS | {"cut_progressive": figure_name(result, called)}
    return [_separation(above, below, steps) for above, below in pairwise(result.players)]


def progressive_working(result: Progressive) -> list[Block]:
    blocks = _comparison(result) if result.comparison else []
    for sheet in result.players:
        provisional = " (provisional)" if sheet.provisional else ""
        blocks += [Heading(f"{sheet.name}, round by round{provisional}"), _rounds(sheet.rounds)]
    return blocks


def _separation(above: Sheet, below: Sheet, steps: Mapping[str, str]) -> str:
    if not above.decided_by:
        return f"{above.name} and {below.name} are level on every step and share rank {above.rank}."
    figures = " to ".join(show(getattr(sheet, above.decided_by)) for sheet in (above, below))
    return f"{above.name} is ahead of {below.name} on {steps[above.decided_by]}, {figures}."


def _rounds(rounds: Sequence[SheetRound]) -> Table:
    def running(row: SheetRound) -> Content:
        return Marked(show(row.running), CUT) if "cut" in row.flags else show(row.running)

    return table(
        [
            ("Round", "r", [str(row.round) for row in rounds]),
            ("Code", "l", [row.code for row in rounds]),
            ("Points", "r", [show(row.points) for row in rounds]),
            ("Running", "r", [running(row) for row in rounds]),
            ("Contributes", "r", [show(row.contributes) for row in rounds]),
            (
                "Opponent's score",
                "r",
                ["" if row.opponent_score is None else show(row.opponent_score) for row in rounds],
            ),
            ("Flags", "l", [", ".join(row.flags) for row in rounds]),
        ]
    )


def _comparison(result: Progressive) -> list[Block]:
    first, second = result.players

    def side(row: SheetRound | None) -> list[str]:
        return [row.code, show(row.contributes)] if row else ["", ""]

    rows = [
        [str(each.round), *side(each.first), *side(each.second), show(each.difference)] for each in result.comparison
    ]
    differing = [str(each.round) for each in result.comparison if each.difference]
    difference = show(sum(each.difference for each in result.comparison))
    rounds = "rounds" if len(differing) > 1 else "round"
    where = f"It arises in {rounds} {listed(differing, _ROUNDS_NAMED)}." if differing else "No round differs."
    return [
        Heading("Side by side"),
        Table(["Round", first.name, "Contributes", second.name, "Contributes", "Difference"], "rlrlrr", rows),
        Text(f"The difference is {difference}. {where}"),
    ]


def buchholz_report(result: Buchholz) -> Report:
    selected = result.trims[-1]
    headline = f"{selected.name}: unavailable, needs {selected.needs}."
    if selected.value is not None:
        against = f"{show(result.difference)} less than the full {show(result.full)}"
        headline = f"{selected.name}: {show(selected.value)}, which is {against}."
    basis = f"{plural(result.rounds, 'round')}, scoring {result.scoring}."
    return Report("Buchholz", [basis], [Text(headline, "lead"), *buchholz_working(result)], result.notices)


def buchholz_working(result: Buchholz) -> list[Block]:
    *trims, selected = result.trims
    blocks: list[Block] = [
        Table(
            ["System", "Value", "Kept", "Dropped"],
            "lrll",
            [_trim_row(trim) for trim in (*trims, selected._replace(name="Selected"))],
        ),
    ]
    if result.score is not None:
        blocks.append(Text(f"Own score: {show(result.score)}."))
    if result.sonneborn_berger is not None:
        blocks.append(Text(f"Sonneborn-Berger estimate: {show(result.sonneborn_berger)}."))
    return blocks


def _trim_row(trim: Trim) -> list[Content]:
    def spelt(score: ListedScore) -> str:
        return show(score.value) + ("" if score.kind == "opponent" else f" ({score.kind})")

    if trim.value is None:
        return [trim.name, "unavailable", f"needs {trim.needs}", ""]
    kept, dropped = (", ".join(spelt(each) for each in trim.scores if each.dropped == side) for side in (False, True))
    return [trim.name, show(trim.value), kept, dropped]
