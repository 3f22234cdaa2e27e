"""The pairs of columns in a list that could hold each side's score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from tiebreak.event.names import name_words
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.results import MOST_GAMES_WON
from tiebreak.messages.figures import Number
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.games.result_cells import score_in
from tiebreak.reading.games.running_totals import FIRST_MATCHES, Histories
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Column, column
from tiebreak.reading.tables.labels import Label
from tiebreak.reading.tables.table import Table

SCORE_HEADINGS = ("result", "total", "games_won")
_SHORT_HEADINGS = ("games_won", "games_lost", "draw")
_LONGEST_SCORE = len("10.5")
_ADDING_UP = 3 / 4  # of the rows, if two columns are the sides' scores; the others are forfeits or slips

Cells = dict[int, list[str]]  # by column, those that are filled in the rows of games
_Figures = list[tuple[Number | None, Number | None]]


def score_pairs(table: Table, players: tuple[Column, Column], cells: Cells) -> Iterator[tuple[int, int]]:
    """Two columns whose figures always add up to the same, or that are headed as each side's score."""
    short = [at for at, texts in cells.items() if mostly(len(text) <= _LONGEST_SCORE for text in texts)]
    figures = {at: [score_in(row.at(at)) for row in table.rows] for at in short}
    adding_up, headed = [], []
    for one, two in combinations(cells, 2):
        labels = table.label(one), table.label(two)
        both = list(zip(figures.get(one, ()), figures.get(two, ()), strict=False))
        may_count_losses = all(each.is_headed for each in players) and any(label.has("games_won") for label in labels)
        if any(label.has("games_lost") for label in labels) and not may_count_losses:
            continue  # standings have wins and losses too
        if _add_up(both) and not any(label.has("round", "board", "draw") for label in labels):
            adding_up.append((one, two))
        elif _are_headed_as_scores(labels):
            headed.append((one, two))
    if adding_up:  # then Totals are running totals
        headed = [pair for pair in headed if table.label(pair[0]).has("result", "games_won")]
    for one, two in _without_odd_pairs(table, sorted(adding_up + headed)):
        sides = _sides((table.label(one), table.label(two)))
        is_turned = sides == (1, 0) or (sides != (0, 1) and players[0].at > players[1].at)
        yield (two, one) if is_turned else (one, two)


def _without_odd_pairs(table: Table, pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """`Home score` goes with `Away score`, if there is one, and not with `Away points`."""
    alike = [pair for pair in pairs if _are_fellows(table.label(pair[0]), table.label(pair[1]))]
    taken = {at for pair in alike for at in pair}
    return [pair for pair in pairs if pair in alike or taken.isdisjoint(pair)]


def _are_fellows(one: Label, two: Label) -> bool:
    if is_score_of(one, "opponent") or is_score_of(two, "opponent"):
        return name_words(one.text)[-1:] == name_words(two.text)[-1:]
    return one.roles == two.roles and set(_sides((one, two))) == {0, 1}


def with_short_headings(table: Table, players: tuple[Column, Column], histories: Histories) -> Table:
    """`W`, `L` and `D`, or `For` and `Against`. Each could mean something else without the other."""
    free = [at for at in table.columns if at not in (players[0].at, players[1].at) and not table.label(at).given]
    roles = {at: role for at in free for role in _SHORT_HEADINGS if role in senses("scores", table.label(at).text)}
    if not (all(each.is_headed for each in players) and {"games_won", "games_lost"} <= {*roles.values()}):
        return table
    if not (histories.is_one_round or any(histories.rises((players[0].at, at)) is None for at in roles)):
        return table  # figures that never fall may be totals so far
    labels = {at: Label(table.label(at).text, frozenset({role}), sure=True) for at, role in roles.items()}
    return table._replace(labels=[labels.get(at, label) for at, label in enumerate(table.labels)])


def score_columns(table: Table, one: int, two: int, cells: Cells) -> tuple[Column, ...]:
    draws = [column(table, at, "draw") for at in table.headed("draw") if at in cells and at not in (one, two)]
    first = column(table, one, "white_score", *SCORE_HEADINGS)
    headings = ("opponent",) if is_score_of(table.label(two), "opponent") else SCORE_HEADINGS
    return first, column(table, two, "black_score", *headings), *draws[:1]


def winner_and_loser_scores(table: Table, free: list[int]) -> list[Column]:
    """`Score`, or `Winner score` and `Loser score`."""
    whole = [at for at in free if table.label(at).has("result")]
    if len(whole) == 2 and table.label(whole[0]).text == table.label(whole[1]).text:  # one beside each name
        return [column(table, whole[0], "white_score", "result"), column(table, whole[1], "black_score", "result")]
    if whole:
        return [column(table, whole[0], "result")]
    own, other = (
        [at for at in free if any(is_score_of(table.label(at), role) for role in roles)]
        for roles in (["winner"], ["loser", "opponent"])
    )
    if not (own and other):
        return []
    return [column(table, own[0], "white_score", "winner"), column(table, other[0], "black_score", "loser", "opponent")]


def are_games_won(table: Table, games: Sequence[GridRow], pair: tuple[int, int]) -> bool:
    """Unlike a record, these add up to 2 in the first matches. Unlike match points, they include a 2."""
    scores = [[score_in(row.at(at)) or 0 for at in pair] for row in games]
    most = set(map(max, scores))
    if max(map(sum, scores[:FIRST_MATCHES]), default=0) <= 1 or not 1 < max(most) <= MOST_GAMES_WON:
        return False
    label = table.label(pair[0])
    return label.has("games_won") or (label.has("result") and 2 in most)


def is_score_of(label: Label, role: str) -> bool:
    """As `Opponent score` is the opponent's."""
    rest = "".join(name_words(label.text)[1:])
    return label.has(role) and not label.given and bool(senses("headings", rest) & {"result", "games_won"})


def numbers_a_game(label: Label) -> bool:
    return label.number is not None and label.has("game")


def _sides(labels: tuple[Label, Label]) -> tuple[int | None, ...]:
    """`Losses` and `Opponent score` are the second player's, and the column beside them is then the first's."""
    sides = tuple(label.side if label.number is None else label.number - 1 for label in labels)
    if sides == (None, None) and _is_against(labels[0]) != _is_against(labels[1]):
        return tuple(int(_is_against(label)) for label in labels)
    return sides


def _is_against(label: Label) -> bool:
    return label.has("games_lost") or is_score_of(label, "opponent")


def _are_headed_as_scores(labels: tuple[Label, Label]) -> bool:
    if is_score_of(labels[0], "winner") and is_score_of(labels[1], "loser"):
        return True
    if set(_sides(labels)) != {0, 1} and labels[0].text != labels[1].text:
        return False
    if any(is_score_of(label, "opponent") for label in labels):  # beside `Score` or `Goals`, but not `Result`
        return _are_fellows(*labels) or any(label.has("total", "games_won") for label in labels)
    if any(label.has("games_lost") for label in labels):
        return any(label.has("games_won") for label in labels)
    if {label.has("games_won") for label in labels if not label.given and not _is_against(label)} == {True, False}:
        return False  # one player's games, and the other's match points
    return all((label.has(*SCORE_HEADINGS) or _is_against(label)) and not numbers_a_game(label) for label in labels)


def _add_up(figures: _Figures) -> bool:
    sums = Counter(own + other for own, other in figures if own is not None and other is not None)
    usual, count = sums.most_common(1)[0] if sums else (0, 0)
    filled = sum(pair != (None, None) for pair in figures)
    differ = any(own != other for own, other in figures)
    return differ and usual > 0 and count > _ADDING_UP * sums.total() and 2 * sums.total() > filled
