"""The table for the wall."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from tiebreak.event.results import PLAYED, Outcome
from tiebreak.messages.figures import Number, show_column
from tiebreak.messages.wording import phrase
from tiebreak.messages.words import about, capitalised, joined, listed, say, say_as
from tiebreak.ranking.basis import Basis, Criterion
from tiebreak.ranking.standings import Row, Standings, evaluation, shown_figures
from tiebreak.reports.document import (
    DECIDER,
    SHARED,
    Block,
    Column,
    Content,
    Marked,
    Report,
    Table,
    Text,
    linked,
    report_on,
    table,
)
from tiebreak.reports.excluded import excluded_blocks

# Small print names this many, and counts the rest.
_TIES_NAMED, _PLAYERS_NAMED = 6, 4
_RECORD = {
    say("Played"): PLAYED,
    say("Won"): (Outcome.WIN,),
    say("Drawn"): (Outcome.DRAW,),
    say("Lost"): (Outcome.LOSS,),
}
_HEADINGS = {
    "title": say_as("a chess title, such as GM", "Title"),
    "federation": say("Federation"),
    "fide_id": say("FIDE ID"),
    "sex": say("Sex"),
    # Translators: heads the year of birth.
    "born": say("Born"),
    "club": say("Club"),
    "group": say("Group"),
    "team": say("Team"),
    "board": say("Board"),
    # Translators: this, Won, Drawn and Lost each head a number of games or matches.
    "played": say("Played"),
    "games": say("Games"),
    "won": say("Won"),
    "drawn": say("Drawn"),
    "lost": say("Lost"),
    "percentage": say("Percentage"),
}


def subject(basis: Basis) -> str:
    title = say("provisional standings") if basis.provisional else say("final standings")
    if basis.provisional and basis.rounds:
        title = say("provisional standings after round {round}", round=basis.rounds)
    return say("{title} ({category})", title=title, category=basis.category) if basis.category else title


def place(row: Row) -> Content:
    return Marked(str(row.rank), SHARED) if row.shared else str(row.rank)


def value_columns(standings: Standings) -> dict[str, list[Content]]:
    """Each tie-break's cells. A value is marked where it separates two who are level on the first step."""
    columns: dict[str, list[Content]] = {}
    for position, code in enumerate(standings.basis.tiebreaks):
        texts = _spelt([row.values[code] for row in standings])
        columns[code] = [
            Marked(text, DECIDER) if position and row.decided_by == code else text
            for row, text in zip(standings, texts, strict=True)
        ]
    return columns


def _spelt(values: Sequence[Number | None]) -> list[str]:
    """Equal values of a column are one object, and a fraction is slow to hash, so they are looked up by identity."""
    distinct = dict(zip(map(id, values), values, strict=True))
    spelt = show_column(distinct.values())
    by_identity = {identity: spelt[value] for identity, value in distinct.items()}
    return [by_identity[id(value)] for value in values]


def heading_of(name: str) -> str:
    """Of a shown column. A tie-break's code stays as it is."""
    return _HEADINGS.get(name) or capitalised(name)


def _shown_details(standings: Standings) -> list[Column]:
    figures = {each.code for each in shown_figures(standings)}
    return [
        (
            standings.basis.headings.get(name) or heading_of(name),
            "r" if name == "board" else "l",
            [str(getattr(row, name) or "") for row in standings],
        )
        for name in standings.shown
        if name not in figures
    ]


def _shown_figures(standings: Standings) -> list[Column]:
    codes = [each.code for each in shown_figures(standings)]
    return [(heading_of(code), "r", _spelt([row.values[code] for row in standings])) for code in codes]


def match_record(standings: Standings) -> dict[str, list[str]]:
    """A league's matches played, won, drawn and lost, with the defaults. None where the user has chosen the columns."""
    ranked = evaluation(standings)
    if not standings.basis.teams or not standings.basis.has_games or standings.shown:
        return {}
    cards, order = ranked.prepared.cards, ranked.order[: len(standings)]
    counts = {heading: cards.has_match(*each) for heading, each in _RECORD.items()}
    return {heading: list(map(str, each.sum(axis=1)[order].tolist())) for heading, each in counts.items()}


def cut_columns(standings: Standings) -> dict[str, list[str]]:
    """Where those in a top cut stood before it, and how it ended for them."""
    ranked = evaluation(standings)
    if not (cut := ranked.prepared.cut):
        return {}
    shown = ranked.order[: len(standings)]
    return {
        say_as("the place after the Swiss rounds", "Swiss"): [
            str(ranked.swiss_place[at]) if at in cut.runs else "" for at in shown
        ],
        say("Top cut"): [phrase(cut.end_of(at)) if at in cut.runs else "" for at in shown],
    }


def ranking_table(standings: Standings, anchors: Mapping[str, str] | None = None) -> Table:
    return table(
        [
            (say("Rank"), "r", [place(row) for row in standings]),
            # Translators: heads the place in the whole event, in the table of a category.
            (say("Overall"), "r", [str(row.overall_rank) if standings.basis.category else "" for row in standings]),
            # Translators: heads a player's number.
            (say("No."), "r", [row.id if row.id != row.name else "" for row in standings]),
            (
                say("Team") if standings.basis.teams else say("Name"),
                "l",
                [linked(row.name, row.id, anchors) for row in standings],
            ),
            (say("Rating"), "r", [str(row.rating or "") for row in standings]),
            *_shown_details(standings),
            *((heading, "r", cells) for heading, cells in match_record(standings).items()),
            *((code, "r", cells) for code, cells in value_columns(standings).items()),
            *_shown_figures(standings),
            *((heading, "l", cells) for heading, cells in cut_columns(standings).items()),
        ]
    )


def unbroken_ties(standings: Standings) -> str:
    groups = [list(rows) for _, rows in groupby((row for row in standings if row.shared), lambda row: row.rank)]
    # Translators: one of the list in "Unbroken ties, marked =, share {places}."
    tie = say("place {place} ({players})")
    ties = [say(tie, place=rows[0].rank, players=listed((row.name for row in rows), _PLAYERS_NAMED)) for rows in groups]
    # Translators: {places} is such as "place 3 (Ada and Bram) and place 7 (Cleo and Dan)".
    return say("Unbroken ties, marked =, share {places}.", places=listed(ties, _TIES_NAMED)) if ties else ""


def legend(basis: Basis, shown: Sequence[Criterion] = ()) -> Table:
    criteria = [*basis.criteria, *(each._replace(code=heading_of(each.code)) for each in shown)]
    return table(
        [
            (say("Code"), "l", [each.code for each in criteria]),
            (say("Article"), "l", [each.article for each in criteria]),
            (say("Meaning"), "l", [about(each.name, each.meaning) for each in criteria]),
        ]
    )


def footnotes(standings: Standings) -> list[Block]:
    has_a_star = any(row.decided_by in standings.basis.tiebreaks[1:] for row in standings)
    notes = [
        say("* marks the tie-break that puts a row above the next.") if has_a_star else "",
        unbroken_ties(standings),
    ]
    if figures := [heading_of(each.code) for each in shown_figures(standings)]:
        notes.append(say("Shown only, and deciding nothing: {columns}.", columns=joined(figures)))
    if cut := len(evaluation(standings).order) - len(standings):
        notes.append(say("The list stops here, with {rows} more below.", rows=cut))
    return [Text(note, "note") for note in notes if note]


def standings_outline(standings: Standings) -> Report:
    """All but the blocks, for a writer or a page that lays out the rows in its own way."""
    return report_on(standings.basis, subject(standings.basis), [], standings.notices)


def standings_report(standings: Standings, anchors: Mapping[str, str] | None = None) -> Report:
    blocks = [
        ranking_table(standings, anchors),
        *footnotes(standings),
        legend(standings.basis, shown_figures(standings)),
    ]
    return standings_outline(standings)._replace(blocks=[*blocks, *excluded_blocks(standings, anchors)])
