"""The tables of club teams and of a series."""

from collections.abc import Iterable, Sequence

from tiebreak.club_teams.clubs import ClubRow, Clubs, Member, SectionTeams
from tiebreak.messages.figures import show, show_column
from tiebreak.messages.words import listed, plural
from tiebreak.ranking.basis import Basis
from tiebreak.ranking.categories import in_words
from tiebreak.reports.document import (
    CUT,
    DECIDER,
    SHARED,
    Block,
    Column,
    Content,
    Heading,
    Marked,
    Report,
    Table,
    Text,
    basis_line,
    report_on,
    table,
)
from tiebreak.season.table import Earned, Series, SeriesRow, SeriesRules

Rows = Sequence[ClubRow | SeriesRow]


def _places(rows: Rows) -> Column:
    return "Rank", "r", [Marked(str(row.rank), SHARED) if row.shared else str(row.rank or "") for row in rows]


def _values(rows: Rows) -> list[Column]:
    columns: list[Column] = []
    for code in rows[0].values:
        spelt = show_column(row.values[code] for row in rows)
        cells: list[Content] = [
            Marked(spelt[row.values[code]], DECIDER)
            if row.separation and row.decided_by == code
            else spelt[row.values[code]]
            for row in rows
        ]
        if len(spelt) > 1:
            columns.append((code, "r", cells))
    return columns


def _separations(rows: Rows, tiebreaks: dict[str, str]) -> list[Block]:
    order = ", then ".join(f"{name} ({code})" for code, name in tiebreaks.items())
    marks = "* marks the tie-break that puts a row above the next, and = a shared place."
    lines = [
        Text(f"{row.name} is ahead of {rows[at].name} on {row.separation}.")
        for at, row in enumerate(rows, 1)
        if row.separation
    ]
    return [Text(f"Ranked by {order}. {marks}", "note"), *lines]


def _on(bases: Iterable[Basis], title: str, rules: str, blocks: list[Block], result: Clubs | Series) -> Report:
    bases = list(bases)
    report = report_on(bases, f"provisional {title}" if result.provisional else title, blocks, result.notices)
    if len(bases) == 1:
        return report._replace(basis=[rules, f"The individual standings. {report.basis[0]}"])
    return report._replace(basis=[rules], event="")


def _seats(reserved: str) -> str:
    count, _, condition = reserved.rpartition(":")
    return f"{count or 1} ({in_words([condition])})"


def members(players: Sequence[Member]) -> str:
    return "; ".join(
        f"{each.name} {show(each.points)}" + (f" ({in_words([each.seat])})" if each.seat else "") for each in players
    )


def _teams(section: SectionTeams, minimum: int) -> list[Block]:
    rows, blocks = section.standings, list[Block]()
    if rows:
        names = ("Team", "l", [row.name for row in rows])
        lacks = ("Incomplete", "l", [row.incomplete for row in rows])
        counted = ("Counted", "l", [members(row.counted) for row in rows])
        blocks += [
            table([_places(rows), names, *_values(rows), lacks, counted]),
            *_separations(rows, section.tiebreaks),
        ]
    if section.unranked:
        blocks.append(Text(f"Not ranked, with fewer than {minimum} players: {', '.join(section.unranked)}."))
    return blocks or [Text("There are no teams.")]


def clubs_report(clubs: Clubs) -> Report:
    rules, blocks = clubs.rules, list[Block]()
    for section in clubs.sections:
        if len(clubs.sections) > 1:
            blocks += [Heading(section.name), Text(basis_line(section.basis), "note")]
        blocks += _teams(section, rules.minimum)
    by = clubs.sections[0].basis.headings.get(rules.by, rules.by).lower() if clubs.sections else rules.by
    stated = f"Counted for each {by}: its best {plural(rules.best, 'player')}."
    if rules.reserve:
        stated += f" Reserved seats: {listed(map(_seats, rules.reserve))}. A team with an empty seat ranks last."
    return _on((section.basis for section in clubs.sections), f"{by} teams", stated, blocks, clubs)


def _earned(earned: Earned | None) -> Content:
    if earned is None:
        return "-"
    return show(earned.points, 2) if earned.counted else Marked(show(earned.points, 2), CUT)


def _season(rows: Sequence[SeriesRow]) -> Table:
    events = [(str(at + 1), "r", [_earned(row.events[at]) for row in rows]) for at in range(len(rows[0].events))]
    names, clubs = ("Name", "l", [row.name for row in rows]), ("Club", "l", [row.club or "" for row in rows])
    return table([_places(rows), names, clubs, *_values(rows), *events])


def _series_rules(rules: SeriesRules) -> str:
    lines = ["Game points are added."]
    if rules.points:
        level = "level on game points" if rules.sharing == "equal" else "still level after the tie-breaks"
        lines = [f"Points by place: {', '.join(map(show, rules.points))}, shared by those who are {level}."]
    if rules.outright is not None:
        lines.append(f"An outright win earns {show(rules.outright)}.")
    if rules.best:
        lines.append(f"Counted: the best {plural(rules.best, 'result')}; the others are bracketed or struck out.")
    if rules.only:
        lines.append(f"Places are counted among these players: {in_words(rules.only)}.")
    return " ".join(lines)


def series_report(series: Series) -> Report:
    blocks: list[Block] = [Text("Nobody qualifies for a place.")]
    if series.standings:
        blocks = [_season(series.standings), *_separations(series.standings, series.tiebreaks)]
    if series.unranked:
        blocks += [Heading(f"Not ranked, with fewer than {series.rules.minimum} events"), _season(series.unranked)]
    events = [[str(at), name, basis_line(basis)] for at, (name, basis) in enumerate(series.events, 1)]
    blocks += [Heading("Events"), Table(["No.", "Event", "Standings"], "rll", events)]
    title = f"series of {plural(len(events), 'event')}"
    report = _on((basis for _, basis in series.events), title, _series_rules(series.rules), blocks, series)
    return report._replace(event=series.season.name or report.event, day=None)
