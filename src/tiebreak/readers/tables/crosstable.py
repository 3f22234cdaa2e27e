"""A crosstable as a Tournament, with the ranks, totals and tie-break columns that it prints."""

import re
from dataclasses import replace
from itertools import pairwise

from tiebreak.model.games import with_match_scores
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import Number, listed, parse_count, parse_number
from tiebreak.model.published import PrintedColumn, Published
from tiebreak.model.scoring import CHESS
from tiebreak.model.totals import disagreements, scores
from tiebreak.model.tournament import ROUND_ROBIN, Player, Tournament
from tiebreak.readers import from_totals
from tiebreak.readers.containers.grid import Grid
from tiebreak.readers.tables import text_around
from tiebreak.readers.tables.all_play_all import read_grid
from tiebreak.readers.tables.by_round import Games, read_rounds
from tiebreak.readers.tables.labels import Role, column_of, role_of
from tiebreak.readers.tables.layout import Layout, is_team_table, unlabelled
from tiebreak.readers.tables.mcmahon import as_go_event, is_go_table

_TITLE = r"W?[GIFC]M"
_NAME_WITH_DETAILS = re.compile(rf"(\D+) ([0-9]+) (?:-|{_TITLE}|[A-Z]{{2,3}}) ([0-9]{{1,4}})")


def read_crosstable(grid: Grid, layout: Layout, opponents: list[range] | None, teams: bool | None) -> Tournament:
    """`opponents` are the columns of a round-robin grid; without them the cells are rounds."""
    games = read_grid(layout, opponents) if opponents else read_rounds(layout, teams)
    text = text_around.around(grid)
    warnings = [*layout.warnings, *games.warnings]
    players = _players(layout, games)
    columns = tuple(_printed(layout, games, text))
    go = grid.go or is_go_table(layout)
    totals = _totals(layout, warnings)
    event = Tournament(players, games.cards)
    if any(result.games for result in games.cards.results):
        event = with_match_scores(event, teams if teams is not None else is_team_table(layout) or None, warnings)
        event = from_totals.with_match_points(event, totals, warnings) if event.teams else event
        totals = ()  # the audit takes them as a column, since they could be match points or game points

    scoring = None if games.scoring == CHESS else games.scoring
    if scoring:
        warnings.append(f"The results are written in {scoring} scoring, which is used; --scoring overrides.")
    scoring = scoring or (None if go else from_totals.scoring_shown(event.cards, totals, warnings))
    evidence = totals or _unlabelled_totals(event, columns)
    cards = from_totals.settle_byes(event.cards, scoring or CHESS, players, evidence, warnings)
    ranks = _ranks(layout, totals, scores(cards, scoring or CHESS))
    if not ranks or 2 * sum(rank == id_ for rank, id_ in zip(ranks, games.ids, strict=True)) < len(set(ranks)):
        # The cells do not refer to places, so they refer to start numbers.
        players = tuple(player._replace(number=player.number or int(player.id)) for player in players)
    declared = text_around.declared(text)._replace(
        scoring=scoring or event.declared.scoring,
        bye=event.declared.bye,
        looks_like="us-chess" if games.wall_chart else None,
    )
    event = replace(
        event,
        players=players,
        cards=cards,
        name=text_around.event_name(grid, layout.above),
        start_date=text_around.event_date(text, warnings),
        declared=declared._replace(system=ROUND_ROBIN, rounds=None) if games.all_play_all else declared,
        published=Published(totals, ranks, columns),
        rounds_known=not games.all_play_all,
        notices=from_texts(warnings),
    )
    return as_go_event(event, layout) if go else event


def rating_of(text: str) -> int | None:
    """`1730`, or with a letter for its kind: `1730 R`, `1794P12`. A Go grade such as `3d` is no rating."""
    if re.fullmatch(r"(?i)[0-9]{1,2} ?(?:[kdp]|kyu|dan)", text):
        return None
    found = re.match(
        r"([0-9]{1,4})(?![0-9])", text.replace(",", "").replace(".", "") if re.fullmatch(r"\d[.,]\d{3}", text) else text
    )
    return int(found[1]) or None if found else None


def _players(layout: Layout, games: Games) -> tuple[Player, ...]:
    def column(*roles: Role) -> list[str]:
        return layout.column(column_of(layout.labels, *roles))

    players = []
    details = zip(
        column(Role.FORENAME),
        column(Role.RATING),
        column(Role.NUMBER),
        column(Role.TITLE),
        column(Role.FEDERATION),
        strict=True,
    )
    for id_, name, (forename, rating, number, title, federation) in zip(
        games.ids, layout.column(layout.name), details, strict=True
    ):
        name = name.partition("...")[0].rstrip() or name
        if inside := _NAME_WITH_DETAILS.fullmatch(name):
            name, number, rating = inside.groups()
        if titled := re.fullmatch(rf"({_TITLE}) (.+)", name):
            title, name = titled.groups()
        name = f"{name}, {forename}" if forename else name
        pairing_number = (parse_count(number.rstrip(".")) or 0) % 10**9 or None
        players.append(
            Player(str(id_), name, rating_of(rating), pairing_number, title=title[:3], federation=federation[:3])
        )
    return tuple(players)


def _figure(text: str) -> Number | None:
    """Some programs print ½ as x."""
    return parse_number(re.sub(r"[xX=]$", "½", text.removesuffix("%")))


def _totals(layout: Layout, warnings: list[str]) -> tuple[Number | None, ...]:
    texts = layout.column(column_of(layout.labels, Role.TOTAL))
    known = {text: _figure(re.sub(r" ?/ ?[0-9]+$", "", text) if text != "1/2" else text) for text in set(texts)}
    if odd := [row.place for row, text in zip(layout.rows, texts, strict=True) if text and known[text] is None]:
        warnings.append(f"The total cannot be read, and is not checked, on {listed(odd)}.")
    return tuple(known[text] for text in texts) if any(known.values()) else ()


def _printed(layout: Layout, games: Games, text: str) -> list[PrintedColumn]:
    columns = []
    totals = [at for at, label in enumerate(layout.labels) if role_of(label) == Role.TOTAL]
    matches = any(result.games for result in games.cards.results)
    for at in sorted(unlabelled(layout, games.spans) + totals[0 if matches else 1 :]):
        label, texts = layout.labels[at] or f"column {at + 1}", layout.column(at)
        spelt = {each: re.sub("(?<=[0-9])[xX]$", "½", each).removesuffix("%").strip() for each in set(texts)}
        figures = {each for each, plain in spelt.items() if parse_number(plain) is not None}
        if 2 * sum(each in figures for each in texts) > len(texts):
            columns.append(PrintedColumn(label, text_around.legend(text, label), tuple(spelt[each] for each in texts)))
    return columns


def _unlabelled_totals(event: Tournament, columns: tuple[PrintedColumn, ...]) -> tuple[Number | None, ...]:
    """The first column, where it holds the score under another name such as TB1."""
    if not columns:
        return ()
    figures = tuple(map(parse_number, columns[0].texts))
    return figures if 2 * len(disagreements(event.cards, CHESS, figures)) < len(figures) else ()


def _ranks(layout: Layout, totals: tuple[Number | None, ...], sums: list[Number]) -> tuple[int | None, ...]:
    """A column that may be a rank or a start number is a rank if the scores fall along it, a slip or two aside."""
    roles = {at: role_of(label) for at, label in enumerate(layout.labels)}
    in_order = all((a or 0) >= (b or 0) for a, b in pairwise(totals or sums))
    for role in (Role.RANK, Role.ORDER, Role.NUMBER, None):
        for at in (at for at in roles if roles[at] == role and (role or at < layout.name)):
            ranks = _as_ranks(layout.column(at))
            order = sorted(range(len(ranks)), key=lambda row: ranks[row] or 0)
            rises = min(sum((s[a] or 0) < (s[b] or 0) for a, b in pairwise(order)) for s in (totals, sums) if s)
            places = 2 * sum(0 < (rank or 0) <= len(ranks) for rank in ranks) >= len(ranks)
            counting = in_order and 2 * sum(rank == row for row, rank in enumerate(ranks, 1)) > len(ranks)
            if places and (role == Role.RANK or counting or rises <= len(ranks) // (8 if role == Role.ORDER else 16)):
                return tuple(ranks)
    return ()


def _as_ranks(texts: list[str]) -> list[int | None]:
    """`4`, `4.`, `=4` or `4-6`; an empty cell shares the place above."""
    ranks: list[int | None] = []
    for text in texts:
        found = re.fullmatch(r"[=T]?([0-9]{1,6})(?:[.=]| ?[-–] ?[0-9]+\.?)?", text)
        ranks.append(int(found[1]) or None if found else ranks[-1] if ranks and text in ("", "=") else None)
    return ranks
