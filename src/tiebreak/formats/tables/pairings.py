"""Pairing lists: one game a row."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tiebreak.formats.containers.grid import Grid, Row
from tiebreak.formats.game_lists import NOBODY_NAMES, Listed
from tiebreak.formats.tables.crosstable import rating_of
from tiebreak.formats.tables.labels import round_of, squeezed
from tiebreak.model.errors import InputError, quoted
from tiebreak.model.notation import is_bye_word, with_halves
from tiebreak.model.numbers import parse_number

_FIRST = "white|weiss|blancs?|blancas|bianco|wit|белые|home|heim|p1|(?:player|team|name|spieler|joueur)(?:1|a|one)"
_SECOND = (
    "black|schwarz|noirs?|negras|nero|zwart|черные|away|gast|visitors?|p2|(?:player|team|name|spieler|"
    "joueur)(?:2|b|two)"
)
_SCORE = "score|result|res|points|pts|games|gameswon|wins|goals|gp"
_RATING = "rating|elo|rtg"
_LABELS = {
    role: re.compile(pattern)
    for role, pattern in {
        "round": "round|roundno|roundnumber|rd|rnd|r|runde|ronde|ronda|turno|тур|week|matchday",
        "first": f"(?:player)?(?:{_FIRST})(?:player|name|team)?",
        "second": f"(?:player)?(?:{_SECOND})(?:player|name|team)?",
        "player": "player|name|team",
        "opponent": "opponent|opp|versus|against|gegner",
        "result": (
            "result|results|res|score|outcome|matchresult|matchscore|ergebnis|resultat|resultado|risultato|"
            "uitslag|результат"
        ),
        "score": f"(?:{_FIRST}|{_SECOND})(?:{_SCORE})|(?:{_SCORE})(?:{_FIRST}|{_SECOND}|1|2|a|b)",
        "points": "points|pts|games|wins",
        "draws": "draws|drawn|ties",
        "winner": "winner",
        "rating": f"(?:{_FIRST}|{_SECOND})?(?:{_RATING})(?:{_FIRST}|{_SECOND}|1|2)?",
        "date": "date|datum",
        "section": "section|event|tournament",
    }.items()
}
_ROUND_HEADING = re.compile(
    r"(?i)\W*(?:(?:round|runde|ronde|ronda|rd|тур)\W*([0-9]{1,3})\b|([0-9]{1,3})\. ?(?:round|runde))"
)
_PAIR = re.compile(r"[0-9½.]{1,4} ?[-:] ?[0-9½.]{1,4}")


class Columns(NamedTuple):
    first: int
    second: int
    result: list[int]  # one column; or the two scores, and perhaps the draws
    found: dict[str, list[int]]
    teams: bool | None
    colours: bool

    def one(self, role: str) -> int | None:
        return self.found[role][0] if self.found[role] else None


class Section(NamedTuple):
    name: str
    above: list[Row]
    columns: Columns
    games: list[Listed]


def columns_of(labels: list[str]) -> Columns | None:
    if len(labels) < 3 or any(parse_number(label) is not None for label in labels[:3]):
        return None
    words = [squeezed(label) for label in labels]
    found = {
        role: [at for at, word in enumerate(words) if pattern.fullmatch(word)] for role, pattern in _LABELS.items()
    }
    sides = found["first"][:1] + found["second"][:1]
    mirrored = len(sides) < 2 and bool(found["opponent"])
    if len(sides) < 2:
        sides = (found["player"][:1] + found["opponent"][:1]) if mirrored else found["player"][:2]
    scores = next((found[role] for role in ("score", "result") if len(found[role]) == 2), [])
    result = found["result"] if len(found["result"]) == 1 else scores or found["winner"] or found["points"]
    if len(sides) < 2 or len(result) not in (1, 2):
        return None
    if len(result) == 2:
        second_first = re.search(f"{_SECOND}|[2b]$", words[result[0]]) or (
            sides[0] > sides[1] and words[result[0]] == words[result[1]]
        )
        result = (result[::-1] if second_first else result) + found["draws"][:1]
    teams = "team" in words[sides[0]] or None
    return Columns(sides[0], sides[1], result, found, teams, not mirrored)


def _unheaded(rows: list[Row]) -> Columns | None:
    """Round, player, player, result."""
    fitting = sum(
        len(r.cells) == 4 and r.cells[0].isdigit() and bool(_PAIR.fullmatch(with_halves(r.cells[3]))) for r in rows[:20]
    )
    return columns_of(["round", "white", "black", "result"]) if 2 * fitting > len(rows[:20]) else None


def sections(grid: Grid) -> list[Section]:
    """The games of each event in the grid."""
    found: dict[str, Section] = {}
    for section, columns, above, game in _games(grid):
        found.setdefault(section, Section(section, above, columns, [])).games.append(game)
    return list(found.values())


def _games(grid: Grid) -> Iterator[tuple[str, Columns, list[Row], Listed]]:
    heading = next((at for at, row in enumerate(grid.rows[:60]) if columns_of(row.cells)), None)
    columns = _unheaded(grid.rows) if heading is None else columns_of(grid.rows[heading].cells)
    if not columns:
        return
    above, labels = grid.rows[: heading or 0], grid.rows[heading].cells if heading is not None else []
    width = max(len(labels), 4 * (heading is None))
    titles = [_ROUND_HEADING.match(text) for text in (grid.title, *(" ".join(row.cells) for row in above))]
    round_ = next((int(found[1] or found[2]) for found in reversed(titles) if found), None)
    body, stray = grid.rows[0 if heading is None else heading + 1 :], None
    for row in body:
        filled = [cell for cell in row.cells if cell]
        first, second, result = row.at(columns.first), row.at(columns.second), _result(row, columns)
        title = _ROUND_HEADING.match(filled[0])
        if title and not (second or result):
            round_ = int(title[1] or title[2])
        elif [cell.lower() for cell in row.cells] == [label.lower() for label in labels]:
            continue
        elif len(filled) == 1 or not (first or second):
            stray = stray or (row if first or result or re.search(r"[0-9½] ?- ?[0-9½]", filled[0]) else None)
            if stray and re.search(r"[^\W\d].* [01½] ?- ?[01½]$", with_halves(filled[0])):
                raise InputError(f"{row.place}: {quoted(filled[0])} cannot be split into two players and a result.")
        else:
            if stray:
                raise InputError(
                    f"{stray.place}: {quoted(' '.join(stray.cells))} is not a game. Complete it or remove it."
                )
            if len(row.cells) > width and len(filled) > width and not re.search(r"[^\W\d]{4}", row.cells[-1]):
                raise InputError(
                    f"{row.place}: this row has more cells than the heading. "
                    "If a name or a score holds the separator, put it in quotation marks."
                )
            if text := row.at(columns.one("round")):
                round_ = _round(row, text)
            if is_bye_word(second) and second.casefold() not in NOBODY_NAMES:
                second, result = "", second
            ratings = (
                [rating_of(row.at(at)) for at in columns.found["rating"]]
                if len(columns.found["rating"]) == 2
                else [None, None]
            )
            ratings = ratings[::-1] if columns.first > columns.second else ratings
            game = Listed(
                row.place, round_, first, second, result, row.at(columns.one("date")), (ratings[0], ratings[1])
            )
            yield row.at(columns.one("section")), columns, above, game


def _round(row: Row, text: str) -> int:
    number = round_of(re.sub(r"[.,]0+$", "", text))
    if not number:
        raise InputError(f"{row.place}: the round is {quoted(text)}. Rounds are numbered 1, 2, 3 and so on.")
    return number


def _result(row: Row, columns: Columns) -> str:
    cells = [row.at(at) for at in columns.result]
    if columns.result == columns.found["winner"]:
        players = {row.at(columns.second).casefold(): "0-1", row.at(columns.first).casefold(): "1-0", "": ""}
        return players.get(cells[0].casefold(), cells[0])
    if len(cells) == 1 or not any(cells[1:]):
        return (
            cells[0]
            if len(cells) == 1 or not cells[0] or row.at(columns.second).casefold() in NOBODY_NAMES
            else f"{cells[0]}-?"
        )
    return "-".join(cell for at, cell in enumerate(cells) if cell or at < 2)
