"""Lists with one game a row: which columns could hold the players, the result and the round."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from tiebreak.event.notation.byes import no_opponent
from tiebreak.event.notation.tokens import looks_like_a_date
from tiebreak.event.notation.worded import result_between
from tiebreak.event.numbers import parse_count
from tiebreak.reading.corrections import DETAILS, Corrections
from tiebreak.reading.dates import possible_days
from tiebreak.reading.games.result_columns import WIDEST, result_columns
from tiebreak.reading.games.round_names import round_in_cell
from tiebreak.reading.games.rows import apply
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt, Column, Plan, column
from tiebreak.reading.tables.detail_columns import columns_giving
from tiebreak.reading.tables.labels import PERSON, Label
from tiebreak.reading.tables.looks import looks_like_a_name
from tiebreak.reading.tables.table import SAMPLE, Table

LAYOUT = "list of games"
_PAIRS_TRIED = 3  # of columns with names: the players, their clubs, and one more
_ROWS_TO_A_NAME = 3  # in a column of players; the other rows may be titles and byes
_SEATS_FOR_A_CLASH = 10  # a rare clash in a round may be a slip, which is then reported with its row


def attempts(table: Table, corrections: Corrections) -> Iterator[Attempt]:
    """Each plan is applied to the first rows. `in_full` applies the one that is chosen to them all."""
    rows = table.rows[:SAMPLE]
    sample = table._replace(rows=[row._replace(cells=[*map(corrections.meaning, row.cells)]) for row in rows])
    for players in _player_columns(sample):
        for form, results in result_columns(sample, players, table):
            columns = (*players, *results)
            columns += _round_and_date(sample, columns)
            plan = Plan(LAYOUT, table, columns + _other_columns(sample, columns), form)
            yield apply(plan, rows, corrections)


def in_full(attempt: Attempt, corrections: Corrections) -> Attempt:
    rows = attempt.plan.table.rows
    return apply(attempt.plan, rows, corrections) if attempt.plan.layout == LAYOUT and len(rows) > SAMPLE else attempt


def _player_columns(table: Table) -> list[tuple[Column, Column]]:
    """As the headings say, and as the cells show: two columns of names that have names in common."""
    headed = _headed_pair(table)
    if headed and any(table.label(each.at).given for each in headed):
        return [headed]
    names = {at: found for at in table.columns[:WIDEST] if (found := _names_in(table, at))}
    likely = _pairs_sharing_names(table, names)
    sides = [at for at in names if table.label(at).side is not None and table.label(at).sure]
    if not likely and len(names) == 2 and len(sides) == 1:  # the other side's heading is not known
        (other,) = names.keys() - sides
        likely = [(other, sides[0]) if table.label(sides[0]).side else (sides[0], other)]
    if headed:  # headings are overruled only by columns with more names in them, as pupils outnumber their schools
        known = {text for each in headed for text in table.sample(each.at)}
        likely = [(one, two) for one, two in likely if len(names[one] | names[two]) > len(known)]
        likely = [pair for pair in likely if not {*pair} & {each.at for each in headed}]
    shown = [(column(table, one, "white"), column(table, two, "black")) for one, two in likely]
    return [headed, *shown] if headed else shown


def _pairs_sharing_names(table: Table, names: dict[int, set[str]]) -> list[tuple[int, int]]:
    """The likeliest pairs of columns: those with most names in common, or those of a single round."""
    shared = {(one, two): len(names[one] & names[two]) for one, two in combinations(names, 2)}
    likely = sorted(shared, key=lambda pair: (-shared[pair], -min(len(names[at]) for at in pair)))[:_PAIRS_TRIED]
    if any(shared.values()):
        return [pair for pair in likely if shared[pair]]
    return [pair for pair in likely if _is_one_round(table, pair)]


def _is_one_round(table: Table, pair: tuple[int, int]) -> bool:
    """Two columns with no name in common are players only if nobody is in them twice."""
    names = [text for at in pair for text in table.sample(at) if not no_opponent(text)]
    return len(set(names)) == len(names)


def _names_in(table: Table, at: int) -> set[str]:
    """The names in a column; none unless most of its cells are names."""
    if table.label(at).sure and table.label(at).roles <= {"other", "stage"}:
        return set()  # such as the decks beside the players, in standings
    texts = [text for text in table.sample(at) if not no_opponent(text)]
    names = [text for text in texts if looks_like_a_name(text) and not result_between(text)]
    names = [name for name in names if not looks_like_a_date(name) and round_in_cell(name) is None]
    is_mostly_names = 2 * len(names) > len(texts)
    return set(names) if is_mostly_names and _ROWS_TO_A_NAME * len(names) > len(table.rows) else set()


def _of_a_side(table: Table, side: int) -> list[int]:
    """The columns that could name a side, the likeliest first. White Team is only the club if there is a White too."""
    labels = {at: table.label(at) for at in table.columns}
    own = [at for at, each in labels.items() if each.side == side or (each.number == side + 1 and each.has(*PERSON))]
    own = [at for at in own if labels[at].has(*PERSON, "white", "black", "home", "away", "order", "number")]
    return sorted(own, key=lambda at: _doubts_as_a_name(labels[at]))


def _doubts_as_a_name(label: Label) -> tuple[bool, ...]:
    return not label.given, label.has("order", "number"), label.has("team"), not label.sure


def _surest(table: Table, role: str) -> list[int]:
    """`Winner` goes before `Winner score`."""
    return sorted(table.headed(role), key=lambda at: _doubts_as_a_name(table.label(at)))[:1]


def _headed_pair(table: Table) -> tuple[Column, Column] | None:
    """The players' columns by their headings. Any that the user gives go first."""
    people = [at for at in table.headed(*PERSON) if table.label(at).side is None]
    people = [at for at in people if not table.label(at).has("team")] or people
    opponents = [at for at in table.headed("opponent") if table.label(at).number is None]
    candidates = [
        (_of_a_side(table, 0)[:1] + _of_a_side(table, 1)[:1], "white", "black"),
        (_surest(table, "winner") + _surest(table, "loser"), "winner", "loser"),
        (people[:1] + opponents[:1], "name", "opponent"),
        (people[:2], "white", "black"),
        (_surest(table, "winner") + _surest(table, "opponent"), "winner", "loser"),
    ]
    fitting = [each for each in candidates if len(set(each[0])) == 2]
    if not fitting:
        return None
    (one, two), first, second = max(fitting, key=lambda each: any(table.label(at).given for at in each[0]))
    return column(table, one, first, *PERSON, "home", "order"), column(
        table, two, second, *PERSON, "away", "order", "opponent"
    )


def _round_and_date(table: Table, taken: tuple[Column, ...]) -> tuple[Column, ...]:
    free = [at for at in table.columns[:WIDEST] if at not in {each.at for each in taken}]
    dates = [at for at in free if _are_dates(table.sample(at)) and not table.label(at).has("born")]
    rounds = _headed_rounds(table, free, taken)[:1]
    if rounds and rounds[0] in dates:
        return (column(table, rounds[0], "date", "round"),)
    rounds = rounds or _unheaded_rounds(table, free, taken)[:1]
    dates = [at for at in table.headed("date") if at in free and at not in rounds] or dates
    return (*(column(table, at, "round") for at in rounds), *(column(table, at, "date") for at in dates[:1]))


def _headed_rounds(table: Table, free: list[int], taken: tuple[Column, ...]) -> list[int]:
    headed = [at for at in table.headed("round") if at in free and table.label(at).number is None]
    return sorted(headed, key=lambda at: (not table.label(at).given, not _could_be_rounds(table, at, taken)))


def _unheaded_rounds(table: Table, free: list[int], taken: tuple[Column, ...]) -> list[int]:
    unheaded = [at for at in free if not table.label(at).has("board", "rating", "total", "other")]
    fitting = [at for at in unheaded if _could_be_rounds(table, at, taken)]
    return sorted(fitting, key=lambda at: len(set(table.sample(at))))


def _are_dates(texts: list[str]) -> bool:
    return mostly(len(text) > len("1.1.1") and possible_days(text) for text in texts)


def _could_be_rounds(table: Table, at: int, taken: tuple[Column, ...]) -> bool:
    """They count up from 1, most players play in each, and nobody meets two opponents in one."""
    opponents: dict[tuple[int, str], set[str]] = defaultdict(set)
    round_ = None
    for row in table.rows:
        first, second = row.at(taken[0].at), row.at(taken[1].at)
        if no_opponent(first) or no_opponent(second):
            continue
        round_ = round_in_cell(row.at(at)) if row.at(at) else round_
        if round_:
            opponents[round_, first].add(second)
            opponents[round_, second].add(first)
    seats = Counter(round_ for round_, _ in opponents)
    if not seats or sorted(seats) != list(range(min(seats), max(seats) + 1)):
        return False
    players = len({name for _, name in opponents})
    clashes = sum(len(met) > 1 for met in opponents.values())
    counts_from_one = min(seats) == 1 or not all(parse_count(text) for text in table.sample(at)) or len(seats) == 1
    most_play = 2 * len(opponents) > players * len(seats)
    return counts_from_one and most_play and _SEATS_FOR_A_CLASH * clashes < len(opponents)


def _other_columns(table: Table, taken: tuple[Column, ...]) -> tuple[Column, ...]:
    """The section, and the details of which each player has a column."""
    free = [at for at in table.columns if at not in {each.at for each in taken}]
    found = [column(table, at, "section") for at in table.headed("section") if at in free][:1]
    teams = sorted(
        (at for at in table.headed("team") if at in free and table.label(at).side is not None),
        key=lambda at: table.label(at).side or 0,
    )
    if len(teams) == 2:
        found += [column(table, at, "team") for at in teams]
        found += [column(table, at, "board") for at in table.headed("board") if at in free][:1]
    if taken[1].role == "opponent":
        found += [column(table, at, "colour") for at in table.headed("colour") if at in free][:1]
    for role in DETAILS:
        found += _detail_columns(table, role, (*taken, *(each for each in found if each.role != "team")))
    return tuple(found)


def _detail_columns(table: Table, role: str, taken: tuple[Column, ...]) -> list[Column]:
    """The first player's and the second's, or none."""
    used = {each.at for each in taken}
    pair = sorted(columns_giving(role, table, table.rows, used))
    if len(pair) != 2:
        return []
    sides = [table.label(at).side for at in pair]
    is_turned = sides == [1, 0] or (None in sides and taken[0].at > taken[1].at)
    return [column(table, at, role) for at in (pair[::-1] if is_turned else pair)]
