"""The players of a table with a row for each: a crosstable, or a list of players."""

import re
from collections.abc import Collection, Sequence

from tiebreak.event.players import Player
from tiebreak.messages.notices import Notice
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import DETAILS, Corrections
from tiebreak.reading.details import Details, about_unreadable, detail, rating_of, title_of
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Column, column
from tiebreak.reading.tables.detail_columns import columns_giving
from tiebreak.reading.tables.looks import TITLE
from tiebreak.reading.tables.table import SAMPLE, Table

# Vega puts the start number and the rating after the name.
_NAME_WITH_DETAILS = re.compile(rf"(\D+) ([0-9]+) (?:-|{TITLE}|[A-Z]{{2,3}}) ([0-9]{{1,4}})")
_DEGREES = re.compile(r"^(?:(?:Prof|Dr)\. ?)+")
# Under the name, a US Chess report has "12345678 / R: 1794 ->1817": the rating before the event, and after it.
_RATING_BEFORE = re.compile(r"\b(?:O?[RQB]): *([0-9]{3,4}|Unr)")


def detail_columns(
    table: Table, rows: Sequence[GridRow], taken: Collection[int], roles: Sequence[str] = DETAILS
) -> list[Column]:
    """For each detail, the first column whose heading names it and whose cells bear that out."""
    free = [at for at in table.columns if at not in taken]
    found = []
    # Beside the surname, a column that is headed Name has the rest of it.
    by_surname = any(table.label(at).has("surname") for at in taken)
    for role in ("forename", *roles):
        headings = (role, "name") if role == "forename" and by_surname else (role,)
        if role == "forename":
            fitting = sorted(table.headed(*headings), key=lambda at: not table.label(at).given)
        else:
            fitting = columns_giving(role, table, rows, taken)
        fitting = [at for at in fitting if at in free]
        if role == "title" and not fitting:  # Chess-Results leaves that column without a heading
            unheaded = [at for at in free if not table.label(at).text]
            fitting = [at for at in unheaded if _are_titles([row.at(at) for row in rows[:SAMPLE]])]
        if fitting:
            found.append(column(table, fitting[0], role, *headings))
            free.remove(fitting[0])
    return found


def _are_titles(texts: list[str]) -> bool:
    return mostly(title_of(text) for text in texts if text)


def players_in(
    rows: Sequence[GridRow], ids: Sequence[object], columns: Sequence[Column], corrections: Corrections
) -> tuple[list[Player], list[Notice]]:
    """`columns` hold the name, and any details. The notices are about cells that cannot be read."""
    at = {each.role: each.at for each in columns}
    roles = [role for role in ("number", *DETAILS) if role in at]
    players = []
    unreadable: dict[str, list[dict[str, str]]] = {}
    names = _without_own_numbers([corrections.meaning(row.at(at["name"])) for row in rows], ids)
    for row, id_, written in zip(rows, ids, names, strict=True):
        name, details = _in_the_name(written)
        if forename := row.at(at.get("forename")):
            name = f"{name}, {forename}" if name else forename
        for role in roles:
            known = detail(role, row.at(at[role]))
            if known is None:
                unreadable.setdefault(role, []).append({"place": row.place, "text": row.at(at[role]), "player": name})
            details = (known or {}) | details
        players.append(Player(str(id_), name, **details))
    return players, [about_unreadable(role, cells) for role, cells in unreadable.items()]


def with_second_line(player: Player, line: Sequence[GridRow], name: int) -> Player:
    """With the rating and the state that a US Chess report gives under the name. The state stands as the club."""
    found = _RATING_BEFORE.search(line[1].at(name)) if len(line) > 1 else None
    if not found:
        return player
    state = next((cell for cell in line[1].cells[:name] if re.fullmatch("[A-Z]{2}", cell)), "")
    return player._replace(rating=player.rating or rating_of(found[1]), club=player.club or state)


def _without_own_numbers(names: list[str], ids: Sequence[object]) -> list[str]:
    """Vega may begin every name with the player's number. It stays if it is all that tells two names apart."""
    bare = [name.removeprefix(f"{id_} ") for name, id_ in zip(names, ids, strict=True)]
    are_numbered = all(own != name for own, name in zip(bare, names, strict=True))
    return bare if are_numbered and len(set(bare)) == len(bare) else names


def _in_the_name(text: str) -> tuple[str, Details]:
    name = text.partition("...")[0].rstrip() or text
    name = _DEGREES.sub("", name).rstrip(", ") or name
    details: Details = {}
    if name[-1:].isdigit() and (inside := _NAME_WITH_DETAILS.fullmatch(name)):
        name, details = inside[1], {"number": int(inside[2][-9:]) or None, "rating": rating_of(inside[3])}
    if titled := re.fullmatch(rf"({TITLE}) (.+)", name):
        details["title"], name = titled.groups()
    return name, details
