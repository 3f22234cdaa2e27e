"""Games for any number of players: the columns that are headed as the seats, and as what brings them together."""

from collections.abc import Iterator, Sequence

from tiebreak.event.notation.at_a_table import place_in
from tiebreak.event.notation.vocabulary import senses
from tiebreak.event.results import Outcome
from tiebreak.messages.notices import Notice, note, question
from tiebreak.reading.corrections import DETAILS, Corrections
from tiebreak.reading.games import seated
from tiebreak.reading.games.result_cells import score_in
from tiebreak.reading.games.score_columns import SCORE_HEADINGS
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Attempt, Column, Plan, column
from tiebreak.reading.tables.detail_columns import columns_giving
from tiebreak.reading.tables.labels import PERSON, Label, label_of
from tiebreak.reading.tables.looks import looks_like_a_game, looks_like_a_name
from tiebreak.reading.tables.table import SAMPLE, Table

_WITH_ONE_WINNER = 2 / 3  # of the games, at least; the others are drawn
_FEWEST_ABREAST = 3  # seats in a row; two are a list of games


def attempt(table: Table, corrections: Corrections) -> Attempt | None:
    occasion = _occasion(table)
    for form, columns in _seats(table, {each.at for each in occasion}):
        plan = Plan(seated.SEATS, table, (*columns, *occasion, *_others(table, (*columns, *occasion), form)), form)
        if form not in (seated.A_SEAT, seated.A_COLUMN_EACH):
            return seated.apply(plan, corrections)
        sample = seated.apply(plan._replace(table=table._replace(rows=table.rows[:SAMPLE])), corrections)
        if occasion and _are_games(sample):
            found = seated.apply(plan, corrections) if len(table.rows) > SAMPLE else sample
            told = [note("rounds-as-tables")] if form == seated.A_SEAT and plan.at("board") is None else []
            return found._replace(notices=[*found.notices, *told, *_about_other_figures(plan)])
    return None


def _are_games(sample: Attempt) -> bool:
    """Standings may have a column for the table, and a team's sheet one for the board, and yet hold no games."""
    plan, games = sample.plan, sample.games
    labels = [plan.table.label(at) for at in plan.all_at("board")]
    if plan.form == seated.A_SEAT and _are_standings(plan):
        return False
    if plan.form == seated.A_SEAT and any(label.given or label.has("table", "game") for label in labels):
        return bool(sample.faults or sample.explained)
    if sample.explained <= sample.faults:
        return False
    if labels and not any(game.further for game in games):
        return True
    # Everyone's points in a round of other games would have many winners at once.
    winners = sum(any(result.outcome == Outcome.WIN for result in game.results) for game in games if game.further)
    is_of_teams = bool(plan.table.headed("team")) and bool(labels)
    return (
        winners > 1 and winners >= _WITH_ONE_WINNER * len(games) and not is_of_teams and not seated.never_fall(games, 2)
    )


def _are_standings(plan: Plan) -> bool:
    """Each player has one row, and the places run through the whole field or the figures fall throughout."""
    table, names = plan.table, plan.table.sample(plan.first_at)
    tables = {text for at in plan.all_at("board") for text in table.sample(at)}
    is_a_round = plan.at("round") is not None and (plan.at("rank") is None or len(tables) == 1)
    if len(set(names)) < len(names) or is_a_round:
        return False
    places = [text for at in plan.all_at("rank") for text in table.sample(at)]
    scores = [score_in(text) or 0 for at in plan.all_at("result") for text in table.sample(at)]
    return sum(place_in(text) == 1 for text in places) == 1 or (bool(scores) and scores == sorted(scores, reverse=True))


def _about_other_figures(plan: Plan) -> Iterator[Notice]:
    """Those that add up to the score are its parts."""
    table, score = plan.table, plan.at("result")
    if plan.form != seated.A_SEAT or score is None or table.label(score).given:
        return
    unused = [at for at in table.columns if at not in plan.used and _is_a_score(table.label(at))]
    rows = [row for row in table.rows[:SAMPLE] if row.at(score)]
    are_parts = all(sum(score_in(row.at(at)) or 0 for at in unused) == score_in(row.at(score)) for row in rows)
    if unused and not are_parts and not table.label(score).has("own_score"):
        heading = table.heading(unused[0])
        doubt = question("figures-unused", score=table.heading(score), heading=heading)
        yield doubt.set_by("column", f"result={heading}", f"ignore={heading}")


def _occasion(table: Table) -> tuple[Column, ...]:
    """The round, the date and the table. A board alone is a team's, whose players do not meet."""

    def headed(role: str) -> list[int]:
        return [at for at in table.headed(role) if table.label(at).number is None and table.label(at).sure]

    rounds, dates = headed("round")[:1], headed("date")[:1]
    games = [at for at in headed("game") if len(table.label(at).text) > 1]  # G may as well count them
    tables = [at for at in headed("table") + games if at not in (*rounds, *dates)]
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
    elif winners and len(people) >= 2 and table.label(people[0]).number == 2:
        yield seated.WINNER_FIRST, _abreast(table, [winners[0].at, *people], free)
    elif len(people) >= _FEWEST_ABREAST:
        columns = _abreast(table, people, free)
        named = [at for at in table.headed("result") if mostly(map(looks_like_a_name, table.sample(at)))]
        winners += [column(table, at, "winner", "result") for at in named]
        if len(columns) > len(people) or winners:
            yield seated.A_TABLE, [*columns, *winners[:1]]
    elif len(people) == 1 and not table.headed("opponent", "white", "black", "loser"):
        scores = [at for at in free if _is_a_score(table.label(at)) and table.label(at).number is None]
        scores.sort(key=lambda at: _doubts_as_a_score(table.label(at)))
        won = [at for at in free if _says_who_won(table, at) and (at not in scores or len(scores) > 1)]
        winners += [column(table, at, "winner", "result", "games_won") for at in won]
        scores = [at for at in scores if at not in won[:1]]
        figures = [column(table, at, "result", *SCORE_HEADINGS) for at in scores[:1]]
        figures += [column(table, at, "rank") for at in free if _is_a_place(table.label(at))][:1]
        if (figures or winners) and not any(looks_like_a_game(text) for at in scores[:1] for text in table.sample(at)):
            yield seated.A_SEAT, [column(table, people[0], "name", *PERSON), *figures, *winners[:1]]
    elif not people:
        names = [at for at in free if not table.label(at).sure and looks_like_a_name(table.label(at).text)]
        names = [at for at in names if mostly(score_in(text) is not None for text in table.sample(at))]
        if len(names) >= _FEWEST_ABREAST:
            yield seated.A_COLUMN_EACH, [*(column(table, at, "result") for at in names), *winners[:1]]


def _doubts_as_a_score(label: Label) -> tuple[bool, ...]:
    return not label.given, not label.has("own_score"), not label.sure, not label.has("total"), not label.has("result")


def _says_who_won(table: Table, at: int) -> bool:
    """`Win` over 1 and 0, or `Result` over Win and Loss."""
    texts = {*table.sample(at)}
    if "win" in senses("results", table.label(at).text):
        return bool(texts) and all(len(text) <= len("false") and text not in "23456789" for text in texts)
    return table.label(at).has("result") and bool(texts) and all(map(str.isalpha, texts))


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
        fitting = columns_giving(role, table, table.rows, used) if role in DETAILS else table.headed(role)
        for at in [at for at in fitting if at not in used][:1]:
            found.append(column(table, at, role))
            used.add(at)
    return found
