"""Games typed as sentences, such as `Ann - Bob 1-0` and `Bye: Cy`, as the cells of a pairing list."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

_SCORE = r"(?:[0-9]{0,2}(?:[0-9½]|[.,]5)|1/2)F?"
_BY_FORFEIT = r"(?: ?\(?(?:forfeit|default|def|w/o|ff|[fk])\.?\)?)?"
_PAIR = rf"{_SCORE} ?[-–:] ?{_SCORE}(?:-[0-9])?{_BY_FORFEIT}|[-+] ?[/:] ?[-+]"
_SINGLE = r"draw|drawn|tie|remis|postponed|adjourned|pending|1/2|0?[.,]5|[½=*]"
_MOVES_AND_OPENING = r"(?: [0-9]{1,3} [A-E][0-9]{2}\b.*)?"
_BOARD = r"(?:[0-9]{1,4}[.)]? )?"
_GAMES = (
    re.compile(
        rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?) (?:[-–—]|vs?\.?) (?P<second>\D.{{0,60}}?):?"
        rf"(?: (?P<result>{_PAIR}|{_SINGLE}){_MOVES_AND_OPENING})?"
    ),
    re.compile(rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?) (?P<result>{_PAIR}) (?P<second>\S.{{0,60}})"),
)
_BYE = r"(?P<result>(?:(?:half|zero|full)[- ](?:point[- ])?)?bye)"
_GIVEN = r"(?: (?:has|had|gets|got|takes|took)(?: a| the)?|:| [-–—])?"
_BYES = (
    re.compile(rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?){_GIVEN} \(?{_BYE}\)?"),
    re.compile(rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?) (?P<result>(?:[01½]|1/2|0?[.,]5) bye|bye (?:[01½]|1/2|0?[.,]5))"),
    re.compile(rf"(?i){_BYE}(?::| [-–—]) (?P<first>\S.{{0,60}})"),
)
# After "Bye:" nothing marks the end of the name, so `Eve (½)` and `Eve and Fay` are not taken for one.
_ONE_NAME = re.compile(r"(?!.* and )[^0-9½()&]+(?:\([0-9]{3,4}\))?")
_ROUND = re.compile(r"(?i)\W*(?:round|runde|ronde|rd)\W*\d")
# What shows that a name has swallowed a result, a remark or the cells of a table. Drew and Won are names.
_NOT_IN_A_NAME = re.compile(
    r"[0-9½] ?[-–:] ?[0-9½]|[(){}]|:$"
    r"|(?:^| )(?:[-*=½]|1/2|[0-9]+ [0-9]+ [0-9]+|won|wins|lost|beats?|drew|draws?|forfeit|default|bye)(?: |$)"
)


def game_lines(lines: list[tuple[str, str]]) -> Iterator[tuple[str, list[str]]]:
    """The list starts at the first result. A line that is not plainly a game or a bye stays in one piece."""
    lines = [(place, " ".join(line.split())) for place, line in lines]
    games = [_game(line) for _, line in lines]
    players = {name.casefold() for game in games if game and game[2] for name in game[:2]}
    entries = [game or _bye(line, players) for (_, line), game in zip(lines, games, strict=True)]
    named = Counter(name.casefold() for entry in entries if entry for name in entry[:2])
    started = in_a_round = False
    for (place, line), entry in zip(lines, entries, strict=True):
        last = (entry[1] or entry[0]).casefold() if entry else ""
        cells = entry if last in players or not _runs_on(last, named) else None
        in_a_round = in_a_round or bool(_ROUND.match(line))
        # A title such as "Club cup - first draw" has no figures, and names nobody who is named again.
        sure = cells and (in_a_round or not cells[2].isalpha() or any(named[n.casefold()] > 1 for n in cells[:2]))
        if cells and cells[2] and sure and not started:
            started = True
            yield place, ["White", "Black", "Result"]
        yield place, cells if cells and started else [line]


def _is_name(text: str) -> bool:
    plain = re.sub(r"\([^()]*\)", "", text)
    return any(map(str.isalpha, plain)) and not _NOT_IN_A_NAME.search(plain)


def _runs_on(name: str, players: Collection[str]) -> bool:
    """Whether this is a player and then more words, as in `Di abandoned`."""
    return any(name[: gap.start()] in players for gap in re.finditer(r"[ ,](?!\([0-9½])", name))


def _game(line: str) -> list[str] | None:
    if _ROUND.match(line) or re.match(r"(?i)bye\W+\D+$", line):
        return None
    for found in filter(None, (pattern.fullmatch(line) for pattern in _GAMES)):
        if all(_is_name(found[side]) or found[side].lower() == "bye" for side in ("first", "second")):
            return [found["first"], found["second"], found["result"] or ""]
    return None


def _bye(line: str, players: Collection[str]) -> list[str] | None:
    """`Eve 1 bye` is a point for Eve or a bye for "Eve 1"; the games show which of them plays."""
    found = [each for pattern in _BYES if (each := pattern.fullmatch(line)) and _is_name(each["first"])]
    found = [
        each
        for each in found
        if each.end("first") < len(line) or each["first"].casefold() in players or _ONE_NAME.fullmatch(each["first"])
    ]
    best = max(found, key=lambda each: each["first"].casefold() in players, default=None)
    return best and [best["first"], "", best["result"]]
