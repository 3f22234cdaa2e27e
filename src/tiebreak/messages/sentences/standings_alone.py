"""About a table of names and points with no games."""

_ALONE = "The file has standings and no games"

SENTENCES = {
    "points-from-records": (
        "The table has records and no points, so a win counts 3 and a draw 1. Records are read as wins, losses and "
        "draws, unless they are headed W-D-L. For another scoring, add a column headed Points."
    ),
    "paired-down": (
        "Who plays whom? It is assumed that first meets second, third meets fourth and so on, and that an odd "
        "player at the foot has a bye.",
        "Give the real tables with {setting:pairings}.",
    ),
    "not-in-pairings": "Are the pairings complete? They leave out {players}, whose points are taken to stay the same.",
    "posted-next-round": (
        "One more round is played, scored {scoring}, and a bye is a win unless it shows less.",
        "{setting:scoring} changes the points.",
    ),
    "dropped-from-pairings": "The pairings leave out {players}, who could not have reached the top with a win.",
    "results-in-pairings": (
        "The pairings show a result at {tables:# table|# tables}. Each is taken as final, and is added to the "
        "standings, which must be those from before this round.",
        "{setting:assume} replaces one.",
    ),
    "posted-draws-agreed": "These tables agree a draw, which puts both players in for certain: {tables}.",
    "posted-draws-possible": (
        "A draw puts both players in for certain at these tables: {tables}.",
        "{setting:intentional_draws} assumes that they agree it.",
    ),
    "standings-alone": _ALONE + ", so the points and places are the table's own, and are not checked.",
    "standings-alone-in-row-order": (
        _ALONE + ", so the points are the table's own, and level players keep the order of its rows."
    ),
    "standings-alone-by-list": _ALONE + ", so the points are the table's own. Its order is not used.",
    "standings-alone-by-rounds": (
        "The file has each round's points and no games, so a bye or forfeit that has points counts as a game played. "
        "The table's own order is not used."
    ),
    "marked-provisional": (
        "The table is provisional: the file's title or one of its columns says so. If the event is over, take that "
        "out of the file."
    ),
    "order-against-points": (
        "Is the table in final order? It does not put {second} ({second_points}) and {first} ({first_points}) in "
        "the order of their points. Players are ranked by points, and only then in the table's order. Correct the "
        "points or the places, or add a column headed Rank.",
        "If a top cut gave these places, add {answer:0}.",
    ),
    "no-place": (
        "Where did {players} finish? The table gives no place that can be read, so they come last among those with "
        "the same points. Fill in the place."
    ),
    "score-sheet-ties": (
        "Are level players listed in their final order? They keep the order of the rows, since the round columns "
        "give no opponents and most tie-breaks need them.",
        "Add a column headed Rank, or rank by progressive score with {answer:0}.",
    ),
    "rounds-miss-total": (
        "{place}: the rounds of {players} do not add up to the total. Which is right? The totals are used, and the "
        "rounds are not. Correct the table."
    ),
    "no-points": (
        "{place}: the points of {player} are missing or cannot be read: {text:quoted}.",
        "Write a number, or leave the row out with {answer:0}.",
    ),
    "no-name": (
        "{place}: the row has {text:quoted} points and no name.",
        "Add it, or leave the row out with {answer:0}.",
    ),
}
PHRASES: dict[str, str] = {}
