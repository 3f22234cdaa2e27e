"""The list of players that goes with another file: their numbers, ratings and other details."""

from dataclasses import replace

from tiebreak.model.cards import Cards
from tiebreak.model.errors import InputError, fault_at, quoted, refusal, suggestion
from tiebreak.model.games import checked_player
from tiebreak.model.notices import Notice, question, warning
from tiebreak.model.published import Published
from tiebreak.model.tournament import Player, Tournament, name_key
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.corrections import Corrections
from tiebreak.readers.crosstables.players import detail_columns, players_in
from tiebreak.readers.cutting import cuttings
from tiebreak.readers.details import merged
from tiebreak.readers.majority import mostly
from tiebreak.readers.plans import column
from tiebreak.readers.reading import Content, code_page_notices
from tiebreak.readers.tables.looks import looks_like_a_result
from tiebreak.readers.tables.table import Table
from tiebreak.readers.vocabulary import is_summary

_MOST_SUGGESTED = 2_000  # names that are searched for a near one
# A ranking can rest on these, so one that cannot be read is refused. The others are only left unknown.
_NEEDED = ("number", "rating", "start score", "late")


def with_players(event: Tournament, content: Content, corrections: Corrections) -> tuple[Tournament, list[str]]:
    """The event with what the list says of its players, and the list's headings."""
    known = {name_key(player.name) for player in event.players}
    # A column's number is the number in the event's own file.
    corrections = corrections._replace(columns=[each for each in corrections.columns if not each[1].isdigit()])
    tables = _tables_of_players(content, known, corrections)
    if not tables:
        raise InputError("No list of players was found. It needs a heading such as number, name, rating.", "players")
    players: list[tuple[str, Player]] = []
    notices: list[Notice] = []
    for table in tables:
        found, about_them = _players(table, known, corrections)
        players += found
        notices += about_them
    _refuse_duplicates(players)
    notices += code_page_notices(content, [player.name for _, player in players])
    event = _merged(event, [player for _, player in players])
    return replace(event, notices=(*event.notices, *notices)), [label.text for label in tables[0].labels]


def _tables_of_players(content: Content, known: set[tuple[str, ...]], corrections: Corrections) -> list[Table]:
    """Those under one heading, from the way of cutting in which most headings are understood."""
    best: list[Table] = []
    most = 0
    for _, tables in cuttings(content.data, content.text, corrections):
        named = [table for table in tables if _name_column(table, known) is not None]
        understood = max((sum(label.sure for label in table.labels) for table in named), default=0)
        if understood > most:
            best, most = named, understood
        if understood > 1:
            break
    return [table for table in best if table.labels == best[0].labels]


def is_list_of_players(content: Content) -> bool:
    """Whether it has names with details, and nothing that could be results."""
    return any(
        _has_details_alone(table)
        for _, tables in cuttings(content.data, content.text, Corrections())
        for table in tables
    )


def _has_details_alone(table: Table) -> bool:
    name = _name_column(table, set())
    if name is None:
        return False
    taken = [name, *_number_columns(table, table.rows), *table.headed("rank")]
    details = [each.at for each in detail_columns(table, table.rows, taken)]
    others = [at for at in table.columns if at not in (*taken, *details)]
    return bool(details) and not any(looks_like_a_result(text) for at in others for text in table.sample(at))


def _name_column(table: Table, known: set[tuple[str, ...]]) -> int | None:
    """By its heading or, where that is not known, by holding the event's names."""
    headed = sorted(table.headed("name", "surname"), key=lambda at: not table.label(at).given) or table.headed("team")
    if headed or not table.labels:
        return next(iter(headed), None)
    return next((at for at in table.columns if mostly(name_key(text) in known for text in table.sample(at))), None)


def _players(
    table: Table, known: set[tuple[str, ...]], corrections: Corrections
) -> tuple[list[tuple[str, Player]], list[Notice]]:
    name = _name_column(table, known) or 0
    rows = _player_rows(table, name, known)
    numbers = _number_columns(table, rows)
    columns = [column(table, name, "name"), *(column(table, at, "number") for at in numbers[:1] if at != name)]
    columns += detail_columns(table, rows, [each.at for each in columns])
    players, notices = players_in(rows, range(len(rows)), columns, corrections)
    for notice in notices:
        detail, first_cell = notice.facts["detail"], notice.facts["cells"][0]
        if detail in _NEEDED:
            raise refusal(question("unreadable-player", detail=detail, **first_cell).at(notice.place))
    unused = [table.heading(at) for at in table.columns if at not in {each.at for each in columns} and table.sample(at)]
    if unused:
        notices.append(warning("player-columns-unused", headings=unused).set_by("column", f"ignore={unused[0]}"))
    checked = [checked_player(player._replace(id=player.name)) for player in players]
    return [(row.place, player) for row, player in zip(rows, checked, strict=True)], notices


def _player_rows(table: Table, name: int, known: set[tuple[str, ...]]) -> list[GridRow]:
    """Where most players have details, a row with one cell is a remark, unless it names someone who plays."""
    is_wide = len(table.labels) > 1 and mostly(len(row.filled) > 1 for row in table.rows)
    rows = [row for row in table.rows if row.at(name) and not is_summary(row.at(name))]
    return [row for row in rows if len(row.filled) > 1 or not is_wide or name_key(row.at(name)) in known]


def _number_columns(table: Table, rows: list[GridRow]) -> list[int]:
    """The columns that could hold the start numbers, the likeliest first."""
    ids = [at for at, label in enumerate(table.labels) if label.text.lower() == "id"]
    ids = [at for at in ids if all(row.at(at).isdigit() for row in rows)]
    return [*table.headed("number"), *table.headed("order"), *ids]


def _refuse_duplicates(players: list[tuple[str, Player]]) -> None:
    seen: dict[object, str] = {}
    for place, player in players:
        for key in filter(None, (player.name.casefold(), player.number)):
            if key in seen:
                raise fault_at(place, f"duplicate {quoted(key)}, also on {seen[key]}")
            seen[key] = place


def _merged(event: Tournament, listed: list[Player]) -> Tournament:
    """Match by name or, where the games give only numbers, by number."""
    by_words = {name_key(player.name): player for player in listed}
    by_name = {player.name.casefold().partition(" (")[0]: player for player in listed}  # as in Ann (1800)
    by_name |= {player.name.casefold(): player for player in listed}
    by_number = {str(player.number): player for player in listed}
    players, used = [], set()
    for player in event.players:
        found = by_name.get(player.name.casefold()) or by_words.get(name_key(player.name)) or by_number.get(player.id)
        if not found or found.name in used:
            near = suggestion(player.name, (each.name for each in listed[:_MOST_SUGGESTED]))
            raise InputError(f"{quoted(player.name)} has games, but no line of their own in the list of players.{near}")
        used.add(found.name)
        players.append(merged(player, found)._replace(name=found.name if player.name.isdigit() else player.name))
    idle = [player for player in listed if player.name not in used]
    event = replace(event, players=tuple(players))
    return _with_idle_players(event, idle) if idle else event


def _with_idle_players(event: Tournament, idle: list[Player]) -> Tournament:
    """Those who are listed but have no games join the event, unless it has standings of its own or is one of teams."""
    players, names = event.players, [player.name for player in idle]
    if event.published != Published() or event.teams:
        return replace(event, notices=(*event.notices, warning("players-left-out", players=names)))
    cards = Cards.of([*map(event.cards.card, range(len(players))), *([] for _ in idle)])
    notices = (*event.notices, warning("players-without-games", players=names))
    return replace(event, players=(*players, *idle), cards=cards, notices=notices)
