"""Applying a plan to rows that give seats: one in each row, or a whole table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tiebreak.event.building import with_colours
from tiebreak.event.inspection import PROVED, Choice
from tiebreak.event.notation.at_a_table import figures_at_a_table, place_in
from tiebreak.event.notation.byes import no_opponent, result_alone
from tiebreak.event.notation.sides import OPEN_BYE, turned
from tiebreak.event.notation.subjects import side_named
from tiebreak.event.notation.vocabulary import is_summary, letter_pairs, senses
from tiebreak.event.notation.worded import result_between
from tiebreak.event.numbers import parse_count
from tiebreak.event.results import ABSENT, Outcome
from tiebreak.event.tables import open_table, placing_of, results_at_a_table
from tiebreak.messages.errors import InputError, refusal
from tiebreak.messages.figures import Number
from tiebreak.messages.notices import Notice, note, question
from tiebreak.messages.words import say_as
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import DETAILS, FIGURES_ARE, Corrections
from tiebreak.reading.games.knockouts import stage_of
from tiebreak.reading.games.listed_details import ListedDetails
from tiebreak.reading.games.result_cells import mentions_a_draw, score_in, two_scores
from tiebreak.reading.games.round_names import first_round, round_in_column, round_titled
from tiebreak.reading.listed_games import ListedGame
from tiebreak.reading.plans import A_ROW_HOLDS, DECIDED, Attempt, Plan
from tiebreak.reading.tables.labels import label_of

SEATS = "tables of players"
# Translators: in these a table is the furniture, with all who sit at it for one game.
A_SEAT = say_as("what a row holds", "one seat")
A_TABLE = say_as("what a row holds", "a table")
A_COLUMN_EACH = say_as("what a row holds", "everyone's score")
IN_ORDER = say_as("what a row holds", "a table, in order")
WINNER_FIRST = say_as("what a row holds", "a table, the winner first")
_FAR_AHEAD = 1.5  # times the best score of anyone else, in every game
_ROUNDS_THAT_RISE = 4  # in fewer, everyone's score may rise by chance


class _Seat(NamedTuple):
    row: GridRow
    name: str
    score: str
    place: str


class _Game(NamedTuple):
    """What the seats of one game have in common."""

    section: str = ""
    stage: str = ""
    round: int | None = None
    day: str = ""
    table: str = ""
    row: int = 0  # where each row is a game


def apply(plan: Plan, corrections: Corrections) -> Attempt:
    tables, faults = _seated(plan, corrections)
    tables, about_figures = _with_places_found(plan, tables, corrections)
    details, games = ListedDetails(), []
    columns = [(role, at) for role in DETAILS if (at := plan.at(role)) is not None]
    for game, seats in tables.items():
        try:
            listed = _listed(plan, game, seats, corrections)
        except InputError as error:
            faults.append(error.notice or question("not-a-game", text=str(error)).at(seats[0].row.place))
            continue
        cells = ((seat, [(role, seat.row.at(at)) for role, at in columns]) for seat in seats)
        games.append(listed._replace(details=tuple(details.of(seat.name, seat.row.place, own) for seat, own in cells)))
    return Attempt(
        plan,
        DECIDED * sum(len(game.names) for game in games if game.second),
        len(faults),
        refusal(faults[0]) if faults else None,
        notices=[*plan.table.notices, *details.notices(games), *about_figures, *_doubts(plan, games)],
        choices=[Choice(A_ROW_HOLDS, plan.form, PROVED)],
        games=games,
        rows=list({seat.row.number: seat.row for seats in tables.values() for seat in seats}.values()),
    )


def _seated(plan: Plan, corrections: Corrections) -> tuple[dict[_Game, list[_Seat]], list[Notice]]:
    """A round, a date or a table holds until the next one, whether it stands in a column or as a title."""
    tables: dict[_Game, list[_Seat]] = defaultdict(list)
    faults, game, above = [], _Game(round=first_round(plan)), ""
    section_at, round_at, date_at = (plan.at(role) for role in ("section", "round", "date"))
    table_at, stage_at = plan.all_at("board"), plan.table.first_headed("stage")
    for row in plan.table.rows:
        if len(row.filled) == 1 and (titled := _under_a_title(game, row)):
            game = titled
            continue
        seats = [] if is_summary(row.filled[0]) else list(_seats_in(plan, row, corrections))
        seats = [seat for seat in seats if corrections.confirms(seat.name) or not is_summary(seat.name)]
        if not seats or (len(row.filled) == 1 and plan.first_at == 0):
            continue  # the receipt asks about it
        if text := row.at(round_at):
            if not (number := round_in_column(text, game.round, above)):
                faults.append(question("not-a-round", text=text).at(row.place))
            game, above = game._replace(round=number, stage=stage_of("", text)), text
        named = " ".join(filter(None, map(row.at, table_at))).casefold()
        if stage_at is not None or (named and round_at is not None):
            game = game._replace(stage=stage_of(row.at(stage_at), above) or stage_of("", named))
        game = game._replace(
            section=row.at(section_at) or game.section, day=row.at(date_at) or game.day, table=named or game.table
        )
        is_a_bye = plan.form == A_SEAT and any(no_opponent(text) for text in (named, seats[0].score) if text.isalpha())
        tables[game._replace(row=row.number) if plan.form != A_SEAT or is_a_bye else game] += seats
    return tables, faults


def _with_places_found(
    plan: Plan, tables: dict[_Game, list[_Seat]], corrections: Corrections
) -> tuple[dict[_Game, list[_Seat]], list[Notice]]:
    """Figures that count from 1 at every table are places, unless they are headed as points."""
    played = [[parse_count(seat.score) or 0 for seat in seats] for seats in tables.values() if len(seats) > 1]
    played = [figures for figures in played if any(figures)]
    are_places = all(min(figures) == 1 and max(figures) <= len(figures) for figures in played)
    if not are_places or max(map(len, played), default=0) <= 2 or plan.at("rank") is not None:
        return tables, []
    label, said = plan.table.label(plan.all_at("result")[0]), corrections.meanings.get(FIGURES_ARE, "").casefold()
    are_scores = said == "scores" or (said != "places" and label.has("total", "games_won"))
    told = question("scores-or-places" if are_scores else "places-or-scores")
    told = note("figures-are-places") if label.has("result") and not are_scores else told
    notices = [] if said else [told.set_by("means", f"{FIGURES_ARE}=places", f"{FIGURES_ARE}=scores")]
    if are_scores:
        return tables, notices
    placed = {game: [seat._replace(score="", place=seat.score) for seat in seats] for game, seats in tables.items()}
    return placed, notices


def _under_a_title(game: _Game, row: GridRow) -> _Game | None:
    text = row.filled[0]
    if number := round_titled(row, game.round):
        return game._replace(round=number, stage="")
    if stage := stage_of("", text):
        return game._replace(round=(game.round or 0) + 1, stage=stage)
    return game._replace(table=text) if label_of(text).has("table", "game") and label_of(text).number else None


def _seats_in(plan: Plan, row: GridRow, corrections: Corrections) -> Iterator[_Seat]:
    names, scores, places = (plan.all_at(role) for role in ("name", "result", "rank"))
    if plan.form == A_COLUMN_EACH:
        cells = ((plan.table.label(at).text, row.at(at)) for at in scores)
        yield from (_Seat(row, corrections.meaning(name), text, "") for name, text in cells if text.strip("-–—xX"))
        return
    for seat, at in enumerate(names):
        score, place = (corrections.meaning(row.at(each[seat])) if each else "" for each in (scores, places))
        name = corrections.meaning(row.at(at))
        if name and (corrections.confirms(name) or place or score or not no_opponent(name)):
            by_column: dict[str, str] = {IN_ORDER: str(seat + 1), WINNER_FIRST: "" if seat else "1"}
            yield _Seat(row, name, score, by_column.get(plan.form, place))
        elif not name and (score.strip("0-") or place.strip("-")):
            yield _Seat(row, "", score, place)


def _listed(plan: Plan, game: _Game, seats: Sequence[_Seat], corrections: Corrections) -> ListedGame:
    first, names = seats[0], [seat.name for seat in seats]
    place = first.row.place
    table = {"phrase": "table-at" if game.table else "table-from", "name": game.table, "place": place}
    if not all(names):
        raise refusal(question("seat-without-name", table=table))
    listed = ListedGame(place, game.round, first.name, None, (OPEN_BYE, ABSENT), game.day)
    listed = listed._replace(section=game.section, stage=game.stage)
    if len(seats) == 1:
        return listed._replace(sides=(result_alone(first.score) or OPEN_BYE, ABSENT))
    scores, places = [seat.score for seat in seats], [seat.place for seat in seats]
    winners = [corrections.meaning(seat.row.at(plan.at("winner"))) for seat in seats]
    if (
        len(seats) == 2
        and not any(places + winners)
        and any(scores)
        and (sides := two_scores(scores[0], scores[1], ""))
    ):
        if (white := _has_white(first.row.at(plan.at("colour")))) is not None:
            sides = with_colours(sides) if white else turned(with_colours(turned(sides)))
        return listed._replace(second=names[1], sides=sides)
    if any(scores) and all(map(_is_in_words, filter(None, scores))):
        scores, places = [], [_place_of(text) for text in scores]
    elif any(places) and not any(map(place_in, places)):
        places = [_place_of(text) for text in places]
    if any(winners) and not any(places):
        places = _winners(table, seats, winners, plan.form)
    figures = figures_at_a_table(table, names, places, scores)
    results = results_at_a_table(*figures) if any(figures) else open_table(len(seats))
    further = tuple(zip(names[2:], results[2:], strict=True))
    return listed._replace(second=names[1], sides=(results[0], results[1]), further=further)


def _has_white(colour: str) -> bool | None:
    by_letter = (pair.index(colour.lower()) for pair in letter_pairs("white", "black") if colour.lower() in pair)
    side = next(by_letter, side_named(colour.lower()))
    return None if side is None else side == 0


def _place_of(text: str) -> str:
    written = None if place_in(text) or not text else result_between(text)
    return (
        {Outcome.WIN: "1", Outcome.DRAW: "1", Outcome.LOSS: "2"}.get(written.sides[0].outcome, text)
        if written
        else text
    )


def _winners(table: dict[str, str], seats: Sequence[_Seat], cells: Sequence[str], form: str) -> list[str]:
    """The places, from the winners' names, a word for a draw, a seat's number, or a tick in the winner's row."""
    names = [seat.name.casefold() for seat in seats]
    text = next(filter(None, cells), "")
    named = {text.casefold()} if text.casefold() in names else {*re.split(r" ?[,/&+;] ?| and ", text.casefold())}
    if not text or named <= {*names}:
        return ["1" if name in named else "" for name in names]
    if mentions_a_draw(text):
        return ["1"] * len(seats)
    if form != A_SEAT and 0 < (parse_count(text) or 0) <= len(seats):
        return ["1" if seat == parse_count(text) else "" for seat in range(1, len(seats) + 1)]
    ticks = [_is_ticked(cell) for cell in cells]
    if form != A_SEAT or None in ticks:
        raise refusal(question("winner-not-seated", table=table, text=text))
    return ["1" if tick else "" for tick in ticks]


def _is_in_words(result: str) -> bool:
    """Such as 2nd or Win."""
    return score_in(result) is None and any(map(str.isalpha, result))


def _is_ticked(text: str) -> bool | None:
    if text.lower() in ("1", "x", "*", "✓", "✔", "w") or "yes" in senses("words", text):
        return True
    if text in ("", "0", "-") or "no" in senses("words", text):
        return False
    return {"1": True, "2": False}.get(_place_of(text))


def scores_of(games: Sequence[ListedGame]) -> dict[str, list[Number]]:
    scores: dict[str, list[Number]] = defaultdict(list)
    for game in games:
        for name, result in zip(game.names, game.results, strict=False):
            scores[name] += [] if result.score is None else [result.score]
    return scores


def never_fall(games: Sequence[ListedGame], rounds: int) -> bool:
    """Whether the scores could be totals so far, over at least so many rounds."""
    scores = scores_of(games).values()
    return max(map(len, scores), default=0) >= rounds and all(own == sorted(own) for own in scores)


def _doubts(plan: Plan, games: Sequence[ListedGame]) -> Iterator[Notice]:
    table = plan.table
    if never_fall(games, _ROUNDS_THAT_RISE):
        yield question("scores-never-fall", heading=table.heading(plan.all_at("result")[0]))
    if (places := plan.at("rank")) is not None and (odd := next(filter(_goes_against_its_scores, games), None)):
        doubt = question("places-against-scores", table={"phrase": "table-from", "place": odd.place})
        yield doubt.at(odd.place).set_by("column", f"ignore={table.heading(places)}")
    scores = {name: own for name, own in scores_of(games).items() if own} if plan.form == A_COLUMN_EACH else {}
    best, *others = sorted(scores, key=lambda name: -min(scores[name])) or [""]
    if others and min(scores[best]) > _FAR_AHEAD * max(max(scores[name]) for name in others):
        yield question("always-far-ahead", name=best).set_by("column", f"ignore={best}")


def _goes_against_its_scores(game: ListedGame) -> bool:
    seats = [(placing.place, each.score) for each in game.results if (placing := placing_of(each))]
    by_place = [score for _, score in sorted(seats, key=lambda seat: (seat[0], -(seat[1] or 0))) if score is not None]
    return by_place != sorted(by_place, reverse=True)
