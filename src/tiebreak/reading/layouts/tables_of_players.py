"""Games for any number of players: the columns that are headed as the seats, and as what brings them together."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.results import Outcome
from tiebreak.event.tables import place_in
from tiebreak.messages.notices import note
from tiebreak.reading.corrections import DETAILS, Corrections
from tiebreak.reading.details import could_hold
from tiebreak.reading.games import seated
from tiebreak.reading.games.result_cells import score_in
from tiebreak.reading.games.score_columns import SCORE_HEADINGS
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt, Column, Plan, column
from tiebreak.reading.tables.labels import PERSON, Label, label_of
from tiebreak.reading.tables.looks import looks_like_a_game, looks_like_a_name
from tiebreak.reading.tables.table import SAMPLE, Table

_FEWEST_ABREAST = 3  # seats in a row; two are a list of games


def attempt(table: Table, corrections: Corrections) -> Attempt | None:
    occasion = _occasion(table)
    for form, columns in _seats(table, {each.at for each in occasion}):
        names_a_table = any(each.role == "board" for each in occasion)
        if not occasion and form in (seated.A_SEAT, seated.A_COLUMN_EACH):
            continue
        plan = Plan(seated.SEATS, table, (*columns, *occasion, *_others(table, (*columns, *occasion), form)), form)
        if form in (seated.A_TABLE, seated.IN_ORDER):
            return seated.apply(plan, corrections)
        sample = seated.apply(plan._replace(table=table._replace(rows=table.rows[:SAMPLE])), corrections)
        is_sure = names_a_table and form == seated.A_SEAT
        if sample.explained > sample.faults and (is_sure or _are_single_games(sample)):
            found = seated.apply(plan, corrections) if len(table.rows) > SAMPLE else sample
            return found if names_a_table else found._replace(notices=[*found.notices, note("rounds-as-tables")])
        if sample.faults and is_sure and not sample.games and table.headed("table"):
            return sample
    return None


def _are_single_games(attempt: Attempt) -> bool:
    """Everyone's points in a round of other games would have many winners at once."""
    outcomes = [Counter(result.outcome for result in game.results) for game in attempt.games if game.further]
    has_one_winner = [each[Outcome.WIN] == 1 for each in outcomes]
    return len(has_one_winner) > 1 and 3 * sum(has_one_winner) >= 2 * len(attempt.games)


def _occasion(table: Table) -> tuple[Column, ...]:
    """The round, the date and the table. A board alone is a team's, whose players do not meet."""

    def headed(role: str) -> list[int]:
        return [at for at in table.headed(role) if table.label(at).number is None and table.label(at).sure]

    rounds, dates = headed("round")[:1], headed("date")[:1]
    tables = [at for at in headed("table") + headed("game") if at not in (*rounds, *dates)]
    tables += [at for at in headed("board") if at not in tables and (rounds or table.label(at).given)]
    found = [("round", rounds), ("date", [at for at in dates if at not in rounds]), ("board", dict.fromkeys(tables))]
    return tuple(column(table, at, role, "table", "game") for role, columns in found for at in columns)


def _seats(table: Table, taken: set[int]) -> Iterator[tuple[str, list[Column]]]:
    free = [at for at in table.columns if at not in taken and table.label(at).text]
    people = [at for at in free if _is_a_seat(table.label(at)) and mostly(map(looks_like_a_name, table.sample(at)))]
    placed = [at for at in free if _place_headed(table.label(at)) and mostly(map(looks_like_a_name, table.sample(at)))]
    winners = [column(table, at, "winner") for at in free if table.label(at).has("winner") and table.label(at).sure]
    if len(placed) >= _FEWEST_ABREAST and [_place_headed(table.label(at)) for at in placed[:2]] == [1, 2]:
        yield seated.IN_ORDER, _abreast(table, placed, free)
    elif len(people) >= _FEWEST_ABREAST:
        columns = _abreast(table, people, free)
        if len(columns) > len(people) or winners:
            yield seated.A_TABLE, [*columns, *winners[:1]]
    elif len(people) == 1 and not table.headed("opponent", "white", "black", "loser"):
        scores = [at for at in free if _is_a_score(table.label(at)) and table.label(at).number is None]
        scores.sort(key=lambda at: (not table.label(at).given, not table.label(at).has("games_won", "result")))
        figures = [column(table, at, "result", *SCORE_HEADINGS) for at in scores[:1]]
        figures += [column(table, at, "rank") for at in free if _is_a_place(table.label(at))][:1]
        if (figures or winners) and not any(looks_like_a_game(text) for at in scores[:1] for text in table.sample(at)):
            yield seated.A_SEAT, [column(table, people[0], "name", *PERSON), *figures, *winners[:1]]
    elif not people:
        names = [at for at in free if not table.label(at).sure and looks_like_a_name(table.label(at).text)]
        names = [at for at in names if mostly(score_in(text) is not None for text in table.sample(at))]
        if len(names) >= _FEWEST_ABREAST:
            yield seated.A_COLUMN_EACH, [*(column(table, at, "result") for at in names), *winners[:1]]


def _is_a_seat(label: Label) -> bool:
    """`Player`, `Player 3`, `Player C`, `P3` or `Seat 3`."""
    stem = label.text.rstrip("0123456789 _#").lower()
    is_person = label.has("name", "surname") and not label.has("forename", *SCORE_HEADINGS)
    return (is_person and not _is_a_score(label) and not _is_a_place(label)) or (
        stem in ("p", "seat") and stem != label.text.lower()
    )


def _words(label: Label) -> frozenset[str]:
    """The roles of its last word too, as in `Player 3 score`."""
    last = label.text.replace("_", " ").split()[-1:] if not label.given else []
    return label.roles.union(*(senses("headings", word) for word in last if len(word) > 1))


def _is_a_score(label: Label) -> bool:
    return not _words(label).isdisjoint(SCORE_HEADINGS)


def _is_a_place(label: Label) -> bool:
    return "rank" in _words(label)


def _place_headed(label: Label) -> int | None:
    """`Winner`, `2nd`, `Third` or `4th place`."""
    if label.has("winner") and label.sure:
        return 1
    first, *rest = label.text.split()
    if label.has("rank") and label.number:
        return label.number
    return place_in(first) if not first.isdigit() and all(label_of(word).has("rank") for word in rest) else None


def _abreast(table: Table, people: Sequence[int], free: Sequence[int]) -> list[Column]:
    """The seats, and the scores and places if there is one for each."""
    columns = [column(table, at, "name", *PERSON, "winner", "rank") for at in people]
    for role, fits in (("result", _is_a_score), ("rank", _is_a_place)):
        found = [at for at in free if at not in people and fits(table.label(at))]
        if len(found) == len(people):
            if all(table.label(at).number for at in (*found, *people)):
                seat = {table.label(at).number: order for order, at in enumerate(people)}
                found.sort(key=lambda at: seat.get(table.label(at).number, 0))
            columns += [column(table, at, role, *SCORE_HEADINGS) for at in found]
    return columns


def _others(table: Table, taken: Sequence[Column], form: str) -> list[Column]:
    used = {each.at for each in taken}
    found = []
    for role in ("section", "colour", *DETAILS) if form == seated.A_SEAT else ("section",):
        fitting = [at for at in table.headed(role) if at not in used]
        for at in [at for at in fitting if role not in DETAILS or could_hold(role, table.sample(at))][:1]:
            found.append(column(table, at, role))
            used.add(at)
    return found
