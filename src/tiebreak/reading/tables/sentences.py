"""Games typed as sentences, such as `Ann - Bob 1-0` and `Bye: Cy`, cut into the cells of a list."""

import re
from collections import Counter
from collections.abc import Collection

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.subjects import side_named
from tiebreak.event.notation.vocabulary import senses, spellings
from tiebreak.event.notation.worded import result_between
from tiebreak.event.results import FORFEITS, Outcome
from tiebreak.messages.places import LINES
from tiebreak.reading.containers.aligned import Line
from tiebreak.reading.containers.grid import Grid, grid_rows
from tiebreak.reading.tables.labels import Label, round_in_title
from tiebreak.reading.tables.table import SAMPLE, Table


def _any_of(section: str, *keys: str) -> str:
    return "|".join(re.escape(word) for key in keys for word in spellings(section, key))


_SCORE = r"(?:[0-9]{0,2}(?:[0-9½]|[.,]5)|1/2)F?"
_BY_FORFEIT = rf"(?: ?\(?(?:{_any_of('results', 'forfeit')})\.?\)?)?"
_PAIR = rf"{_SCORE} ?[-–:] ?{_SCORE}(?:-[0-9])?{_BY_FORFEIT}|[-+] ?[/:] ?[-+]"
_SINGLE = rf"{_any_of('results', 'draw', 'pending')}|1/2|0?[.,]5|[½=*]"
_VERB = _any_of("results", "win", "draw", "loss")
_PREPOSITION = rf"(?:to|with|{_any_of('words', 'versus')})"
_MOVES_AND_OPENING = r"(?: [0-9]{1,3} [A-E][0-9]{2}\b.*)?"
_BULLET = re.compile(r"^[-*•·–—>] ")
_BOARD = r"(?:[0-9]{1,4}[.):]? )?"
_VERSUS = rf"(?:{_any_of('words', 'versus')})\.?"
# An initial may be a word for "against" too, so a dash and small letters are looked for first.
_BETWEEN_THE_NAMES = (" [-–—] ", rf" (?-i:{_VERSUS}) ", f" {_VERSUS} ", r"(?:(?<=[^\W\d])- | -(?=[^\W\d]))")
_WORD = r"(?=\S*[^\W\d])"  # a name may hold digits, but no number on its own
_GAMES = (
    *(
        re.compile(
            rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?){between}(?P<second>(?:\D|{_WORD}\d).{{0,60}}?)"
            rf"[:,]?(?:(?: [-–—:])? (?P<result>(?:{_PAIR}|{_SINGLE})(?: \([^()]{{1,30}}\))?){_MOVES_AND_OPENING})?"
        )
        for between in _BETWEEN_THE_NAMES
    ),
    re.compile(rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?) (?P<result>{_PAIR}) (?P<second>\S.{{0,60}})"),
    # The verb must be in small letters, as Drew and Won are names too.
    re.compile(
        rf"{_BOARD}(?P<first>\S.{{0,60}}?) (?P<result>{_VERB}) (?:{_PREPOSITION} )?"
        rf"(?P<second>{_WORD}\S{{1,60}}?(?: {_WORD}\S{{1,60}}?){{0,5}}?)\.?"
    ),
)
_BYE = _any_of("byes", "half_bye", "zero_bye", "full_bye", "bye").replace(r"\-", "[- ]").replace(r"\ ", "[- ]")
_POINTS = r"(?:[01½]|1/2|0?[.,]5)"
_UNIT = rf"(?: ?(?:{_any_of('words', 'points')}))?"
_GIVEN = r"(?: (?:has|had|gets|got|takes|took)(?: a| the)?|:| [-–—])?"
_BYES = (
    re.compile(rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?){_GIVEN} \(?(?P<result>{_BYE})\)?"),
    re.compile(
        rf"(?i){_BOARD}(?P<first>\S.{{0,60}}?){_GIVEN} "
        rf"(?P<result>{_POINTS} (?:{_BYE})|(?:{_BYE}) \(?{_POINTS}{_UNIT}\)?)"
    ),
    re.compile(rf"(?i)(?P<result>{_BYE})(?: ?:| [-–—]) (?P<first>\S.{{0,60}})"),
)
# After "Bye:" nothing marks the end of the name, so `Eve (½)` and `Eve and Fay` are not taken for one.
_ONE_NAME = re.compile(r"(?!.* and )[^0-9½()&]+(?:\([0-9]{3,4}\))?")
# What shows that a name has swallowed a result, a remark or the cells of a table. Drew and Won are names.
_NOT_IN_A_NAME = re.compile(
    r"[0-9½] ?[-–:] ?[0-9½](?![-0-9]*[^\W\d]{3})|[(){}]|:$"
    r"|(?:^| )(?:[-*=½]|1/2|[0-9]+ [0-9]+ [0-9]+|won|wins|lost|beats?|drew|draws?|forfeit|default|bye)(?: |$)"
)
_BRACKETS = re.compile(r"\([^()]*\)")
_THREE_FIGURES = re.compile(r"(?: \S{0,5}[0-9½]\S{0,5}){3}")
_POINTS_SO_FAR = re.compile(rf"(?i) \([0-9½.]{{1,4}} ?(?:{_any_of('words', 'points')})\)")
_WITHOUT_A_SCORE = {
    (Outcome.WIN, Outcome.LOSS): "1-0",
    (Outcome.LOSS, Outcome.WIN): "0-1",
    (Outcome.DRAW, Outcome.DRAW): "½-½",
}
_LABELS = [
    Label(roles=frozenset({"white"}), side=0),
    Label(roles=frozenset({"black"}), side=1),
    Label(roles=frozenset({"result"})),
]


_WITHOUT_COLOURS = [Label(roles=frozenset({role})) for role in ("name", "opponent", "result")]


def sentence_table(lines: list[Line]) -> Table | None:
    """The list starts at the first result. A line that is not plainly a game or a bye stays in one piece."""
    texts = _with_results_beside([_BULLET.sub("", " ".join(line.text.split())) for line in lines])
    entries, named = _entries(texts)
    start = _first_game(texts, entries, named)
    # A title such as "Dortmund 6-21 July" reads as a game, but the table under it does not.
    tabular = sum(not entry and bool(_THREE_FIGURES.search(text)) for text, entry in zip(texts, entries, strict=True))
    if start is None or tabular > sum(map(bool, entries)):
        return None
    verbs = {entry[2] for entry in entries[start:] if entry and entry[1] and _is_a_verb(entry[2])}
    # A verb is spelt as a score, as it may be a player's name too.
    entries = [
        [*each[:2], _score_told(each[2], "", "") or each[2]] if each and each[2] in verbs else each for each in entries
    ]
    cells = [entry if entry and at >= start else [texts[at]] for at, entry in enumerate(entries)]
    rows = grid_rows(LINES, zip((line.number for line in lines), cells, strict=True))
    first = sum(row.number < lines[start].number for row in rows)
    return Table(
        Grid(rows), rows[:first], _WITHOUT_COLOURS if _puts_winners_first(texts[start:]) else _LABELS, rows[first:]
    )


def _is_a_verb(text: str) -> bool:
    return re.fullmatch(_VERB, text) is not None


def _puts_winners_first(texts: list[str]) -> bool:
    """`Ann beat Bob` does not say who had White."""
    return any(_GAMES[-1].fullmatch(text) and not _is_a_pairing(text) for text in texts[:SAMPLE])


def tells_a_result(text: str) -> bool:
    """Whether a line on its own is a game with its result, or a bye."""
    entry = _game(text) or _bye(text, ())
    pairing, _, told = text.partition(": ")
    if not entry and told and re.search(f" {_VERSUS} ", pairing) and (game := _game(pairing)):
        entry = [*game[:2], told]  # which need not be understood
    return bool(entry and entry[2] and all(name == name.title() for name in entry[:2]))


def _with_results_beside(texts: list[str]) -> list[str]:
    """Card games post `Ann vs Bob` with `Bob wins 2-1` after it or under it, and perhaps the table's number above."""
    joined = list(texts)
    for at, text in enumerate(texts):
        pairing, _, told = text.partition(": ")
        game = None if pairing[-1:] == " " and told[:1].isdigit() else _game(pairing)  # that colon is in 1 : 0
        below = "" if told else "".join(texts[at + 1 : at + 2])
        is_open = game and not game[2] and not _stands_alone(below, game[0], game[1])
        if game and is_open and (score := _score_told(told or below, game[0], game[1])):
            joined[at] = f"{game[0]} - {game[1]} {score}"
            if below:
                joined[at + 1] = ""
    return texts if joined == texts else ["" if text.isdigit() else text for text in joined]


def _stands_alone(text: str, first: str, second: str) -> bool:
    """A game or a bye is never the result of the line above, though it be that of a player called White."""
    if _is_a_pairing(text) or tells_a_result(text) or _bye(text, ()):
        return True
    game = _game(text.lower())  # where all is typed in one letter case, no capital shows who is a player
    if not game or (_is_a_verb(game[2]) and " " in game[0] + game[1]):  # as in `a win for White`
        return False
    is_of_others = set(f"{game[0]} {game[1]}".split()).isdisjoint(f"{first} {second}".lower().split())
    return is_of_others and any(not senses("results", name) and side_named(name) is None for name in game[:2])


def _is_a_pairing(text: str) -> bool:
    """`Bob wins 2-1` may pass for a game that Bob won against somebody, but `Black vs Tom` is one."""
    return any(pattern.fullmatch(text) for pattern in _GAMES[: len(_BETWEEN_THE_NAMES)]) and _game(text) is not None


def _score_told(text: str, first: str, second: str) -> str | None:
    """`Bob wins 2-1` as `1-2`, and `1-1-0 Draw` as `1-1`."""
    written = result_between(text, first, second) if text else None
    if not written or written.unknown_words or written.sides[0].outcome in FORFEITS:
        return None
    games = written.sides[0].games
    if not games or any(each % 1 for each in games):
        return _WITHOUT_A_SCORE.get((written.sides[0].outcome, written.sides[1].outcome))
    return "-".join(map(str, games if games.drawn else games[:2]))


def _entries(texts: list[str]) -> tuple[list[list[str] | None], Counter[str]]:
    """Each line's game or bye, if it has one, and how often each name is met."""
    games = [_game(text) for text in texts]
    players = {name.casefold() for game in games if game and game[2] for name in game[:2]}
    entries = [game or _bye(text, players) for text, game in zip(texts, games, strict=True)]
    named = Counter(name.casefold() for entry in entries if entry for name in entry[:2])
    some_play_again = any(count > 1 for name, count in named.items() if name)

    def is_misread(entry: list[str]) -> bool:
        return _runs_on(entry, players, named) or (some_play_again and _is_remark(entry, named))

    return [None if entry and is_misread(entry) else entry for entry in entries], named


def _is_remark(entry: list[str], named: Counter[str]) -> bool:
    """It has no figures, and names nobody who plays again."""
    return bool(entry[1]) and entry[2].isalpha() and all(named[name.casefold()] == 1 for name in entry[:2])


def _first_game(texts: list[str], entries: list[list[str] | None], named: Counter[str]) -> int | None:
    """A title such as "Club cup - first draw" has no figures, and names nobody who is named again."""
    in_a_round = False
    for at, (text, entry) in enumerate(zip(texts, entries, strict=True)):
        in_a_round = in_a_round or round_in_title(text) is not None
        named_again = entry and any(named[name.casefold()] > 1 for name in entry[:2] if name)
        if entry and entry[2] and (in_a_round or named_again or not entry[2].isalpha()):
            return at
    return None


def _is_name(text: str) -> bool:
    plain = _BRACKETS.sub("", text)
    return any(map(str.isalpha, plain)) and not _NOT_IN_A_NAME.search(plain)


def _runs_on(entry: list[str], players: Collection[str], named: Collection[str]) -> bool:
    """Whether the last name is a player and then more words, as in `Di abandoned`."""
    name = (entry[1] or entry[0]).casefold()
    return name not in players and any(name[: gap.start()] in named for gap in re.finditer(r"[ ,](?!\([0-9½])", name))


def _game(text: str) -> list[str] | None:
    for found in filter(None, (pattern.fullmatch(text) for pattern in _GAMES)):
        names = [name if no_opponent(name) else _POINTS_SO_FAR.sub("", name) for name in found.group("first", "second")]
        is_title = round_in_title(names[0]) or (no_opponent(names[0]) and not found["result"])
        holds_the_result = not found["result"] and ": " in _BRACKETS.sub("", names[1]) and not no_opponent(names[1])
        if not is_title and not holds_the_result and all(_is_name(name) or no_opponent(name) for name in names):
            return [*names, found["result"] or ""]
    return None


def _bye(text: str, players: Collection[str]) -> list[str] | None:
    """`Eve 1 bye` is a point for Eve or a bye for "Eve 1"; the games show which of them plays."""
    found = [each for pattern in _BYES if (each := pattern.fullmatch(text)) and _is_name(each["first"])]
    found = [
        each
        for each in found
        if each.end("first") < len(text) or each["first"].casefold() in players or _ONE_NAME.fullmatch(each["first"])
    ]
    best = max(found, key=lambda each: each["first"].casefold() in players, default=None)
    return best and [best["first"], "", best["result"]]
