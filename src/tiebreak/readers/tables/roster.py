"""The --players list: numbers, ratings and start scores for the players of another file."""

from dataclasses import replace

from tiebreak.model.cards import Cards
from tiebreak.model.errors import InputError, quoted, suggestion
from tiebreak.model.games import checked_player
from tiebreak.model.notices import from_texts
from tiebreak.model.numbers import as_number, listed, parse_count
from tiebreak.model.published import Published
from tiebreak.model.tournament import Player, Tournament, name_words
from tiebreak.readers.containers.grid import Grid, Row
from tiebreak.readers.tables.crosstable import rating_of
from tiebreak.readers.tables.labels import Role, column_of

_YES, _NO = ("yes", "y", "true", "1", "x", "late"), ("", "no", "n", "false", "0")
_UNRATED = ("", "0", "-", "unrated", "unr", "unr.", "ur", "n/a", "none")


def read_roster(grid: Grid) -> list[Player] | None:
    heading = next(
        (at for at, row in enumerate(grid.rows[:60]) if column_of(row.cells, Role.NAME, Role.TEAM) is not None), None
    )
    if heading is None:
        return None
    labels = grid.rows[heading].cells
    columns = {role: column_of(labels, role) for role in Role}
    columns[Role.NAME] = column_of(labels, Role.NAME, Role.TEAM)
    ids = [at for at, label in enumerate(labels) if label.lower() == "id"]
    ids = [at for at in ids if all(row.at(at).isdigit() for row in grid.rows[heading + 1 :])]
    if columns[Role.RATING] is None:
        columns[Role.RATING] = next((at for at, label in enumerate(labels) if label.lower() in ("fide", "uscf")), None)
    number = column_of(labels, Role.NUMBER, Role.ORDER)
    columns[Role.NUMBER] = ids[0] if number is None and ids else number
    players = []
    seen: dict[object, str] = {}
    for row in grid.rows[heading + 1 :]:
        if row.at(columns[Role.NAME]):
            player = _player(row, {role: row.at(at) for role, at in columns.items()})
            for key in filter(None, (player.name.casefold(), player.number)):
                if key in seen:
                    raise InputError(f"{row.place}: duplicate {quoted(key)}, also on {seen[key]}.")
                seen[key] = row.place
            players.append(player)
    return players


def _player(row: Row, cells: dict[Role, str]) -> Player:
    name, rating, number = cells[Role.NAME], rating_of(cells[Role.RATING]), parse_count(cells[Role.NUMBER].rstrip("."))
    name = f"{name}, {cells[Role.FORENAME]}" if cells[Role.FORENAME] else name
    for role, good in (
        (Role.RATING, rating or cells[Role.RATING].lower() in _UNRATED),
        (Role.NUMBER, number or not cells[Role.NUMBER]),
        (Role.LATE, cells[Role.LATE].lower() in _YES + _NO),
    ):
        if not good:
            raise InputError(f"{row.place}: the {role.name.lower()} of {name} cannot be read: {quoted(cells[role])}.")
    start = as_number(cells[Role.START_SCORE] or 0, f"{row.place}: the start score of {name}")
    return checked_player(Player(name, name, rating, number, start, cells[Role.LATE].lower() in _YES))


def with_roster(event: Tournament, roster: list[Player]) -> Tournament:
    """Match by name or, where the games give only numbers, by number."""
    by_words = {tuple(sorted(name_words(player.name))): player for player in roster}
    by_name = {player.name.casefold().partition(" (")[0]: player for player in roster}  # as in Ann (1800)
    by_name |= {player.name.casefold(): player for player in roster}
    by_number = {str(player.number): player for player in roster}
    players, used = [], set()
    for player in event.players:
        found = by_name.get(player.name.casefold()) or by_words.get(tuple(sorted(name_words(player.name))))
        found = found or by_number.get(player.id)
        if not found or found.name in used:
            near = suggestion(player.name, (each.name for each in roster[:2000]))
            raise InputError(f"{quoted(player.name)} has games, but no line of their own in the list of players.{near}")
        used.add(found.name)
        name = found.name if player.name.isdigit() else player.name
        rating, number = found.rating or player.rating, found.number or player.number
        players.append(
            found._replace(
                id=player.id,
                name=name,
                rating=rating,
                number=number,
                start_score=found.start_score or player.start_score,
            )
        )
    idle = [player for player in roster if player.name not in used]
    if not idle:
        return replace(event, players=tuple(players))
    note = f"These are in the list of players but have no game: {listed(player.name for player in idle)}."
    if event.published != Published() or event.teams:
        return replace(
            event, players=tuple(players), notices=from_texts((*event.warnings, f"{note} They are left out."))
        )
    cards = Cards.of([*map(event.cards.card, range(len(players))), *([] for _ in idle)])
    return replace(event, players=(*players, *idle), cards=cards, notices=from_texts((*event.warnings, note)))
