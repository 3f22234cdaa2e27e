"""The posted pairings of one round. The standings supply the names, so the columns around them need no plan."""

import re
from collections.abc import Iterator

from tiebreak.model.errors import OptionError, quoted, suggestion
from tiebreak.model.pairings import Pairings
from tiebreak.model.tournament import Tournament, name_words

_VERSUS = re.compile(r"(?i)\s(?:vs?\.?|versus|[-–])\s|(?<=\w):(?=\w)")
_CELL_ENDS = re.compile(r"(?i)[\t;|()]| {2,}|\s(?:vs?\.?|versus|[-–])\s|[0-9½]+")
_BYE = re.compile(r"(?i)\b(?:bye|spielfrei|freilos|exempt)\b")
_NOT_PAIRED = re.compile(r"(?i)\b(?:not paired|nicht ausgelost|dropped)\b")
# Titles and the words of headings, which stand beside names.
_NO_NAMES = frozenset(
    [
        "gm",
        "im",
        "fm",
        "cm",
        "wgm",
        "wim",
        "wfm",
        "wcm",
        "nm",
        "v",
        "vs",
        "versus",
        "table",
        "board",
        "bo",
        "no",
        "round",
        "player",
        "players",
        "opponent",
        "name",
        "white",
        "black",
        "result",
        "record",
        "points",
        "pts",
        "rtg",
        "pairings",
        "match",
        "pending",
    ]
)
_Names = dict[tuple[str, ...], list[int]]


def read_pairings(text: str, event: Tournament) -> Pairings:
    names: _Names = {}
    for at, player in enumerate(event.players):
        names.setdefault(tuple(sorted(name_words(player.name))), []).append(at)
    lengths = sorted({len(words) for words in names}, reverse=True)
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    found = [list(_named(line, names, lengths, event)) for _, line in lines]
    is_one_to_a_line = all(len(each) < 2 for each in found) and not any(_VERSUS.search(line) for _, line in lines)
    return _checked(_seats(lines, found, is_one_to_a_line, event), event)


def _seats(
    lines: list[tuple[int, str]], found: list[list[int]], is_one_to_a_line: bool, event: Tournament
) -> list[tuple[int, list[int], str]]:
    """Each table's line number, players and text. A web page may paste with every cell on a line of its own."""
    seats: list[tuple[int, list[int], str]] = []
    for (number, line), players in zip(lines, found, strict=True):
        is_alone = _sits_out(line)
        is_waiting = is_one_to_a_line and seats and len(seats[-1][1]) == 1 and not _sits_out(seats[-1][2])
        if is_waiting and (players or is_alone):
            number, above, before = seats.pop()
            players, line = [*above, *players], f"{before}\t{line}"
        elif len(players) < 2 and not (players and (is_alone or is_one_to_a_line)):
            players = _typed_pair(line, event) or players
            if len(players) < 2:
                _refuse_strangers(number, line, players, event, has_begun=bool(seats))
        if players:
            seats.append((number, players, line))
    return seats


def _sits_out(line: str) -> bool:
    return bool(_BYE.search(line) or _NOT_PAIRED.search(line))


def _named(line: str, names: _Names, lengths: list[int], event: Tournament) -> Iterator[int]:
    """Whole names, with their words in any order, the longest first. None runs across a tab."""
    for cell in line.split("\t"):
        words, at = name_words(cell), 0
        while at < len(words):
            key = next((key for n in lengths if (key := tuple(sorted(words[at : at + n]))) in names), None)
            if key and len(names[key]) > 1:
                raise OptionError(
                    f"The pairings cannot tell {event.labels(names[key])} apart. Give them different names.", "pairings"
                )
            if key:
                yield names[key][0]
            at += len(key) if key else 1


def _typed_pair(line: str, event: Tournament) -> list[int]:
    """Numbers or parts of names, as in "12:7" or "Ada vs Bo"."""
    sides = _VERSUS.split(line.strip())
    try:
        return [event.find(side) for side in sides] if len(sides) == 2 else []
    except OptionError:
        return []


def _refuse_strangers(number: int, line: str, known: list[int], event: Tournament, has_begun: bool) -> None:
    """A line with fewer than two players must be a title or a heading."""
    usual = _NO_NAMES.union(*(name_words(event.players[at].name) for at in known))
    cells = _CELL_ENDS.split(line if "\t" in line else re.sub(r",(?! )", "\t", line))
    strangers = [
        cell.strip(" .,:") for cell in cells if any(word.isalpha() and word not in usual for word in name_words(cell))
    ]
    is_table = known or has_begun or re.match(r"\s*[0-9]+[\t,;]", line) or re.search(r"(?i)\svs\.?\s", line)
    if strangers and is_table:
        near = suggestion(strangers[0], (player.name for player in event.players))
        who = " or ".join(map(quoted, strangers[:2]))
        raise OptionError(f"Line {number} of the pairings: there is no {who} in the standings.{near}", "pairings")
    if has_begun and re.fullmatch(r"\s*[0-9]+(?::| vs? )[0-9]+\s*", line):
        raise OptionError(f"Line {number} of the pairings: {quoted(line)} has a number of no player.", "pairings")


def _checked(seats: list[tuple[int, list[int], str]], event: Tournament) -> Pairings:
    tables: dict[tuple[int, int], None] = {}
    byes = []
    seated: dict[int, int] = {}
    for number, players, line in seats:
        if len(players) == 2 and (players[1], players[0]) in tables:
            continue  # a list by name has each table from both sides
        if len(players) > 2 or (len(players) == 1 and not _sits_out(line)):
            raise OptionError(
                f"Line {number} of the pairings has {event.labels(players)}. Give two players, or one and “bye”.",
                "pairings",
            )
        for player in players:
            if player in seated:
                where = f"lines {seated[player]} and {number}" if seated[player] != number else f"line {number}"
                raise OptionError(f"{event.labels([player])} is in the pairings twice, on {where}.", "pairings")
            seated[player] = number
        if len(players) == 2:
            tables[players[0], players[1]] = None
        elif _BYE.search(line):
            byes.append(players[0])
    if not tables:
        raise OptionError("The pairings name no two players of the standings. Write each like Ada vs Bo.", "pairings")
    return Pairings(tuple(tables), tuple(byes), frozenset(seated))
