"""Applying a plan to the rows of a list: each is a game, a bye, a title, or is left out with a word."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tiebreak.model.errors import InputError, refusal
from tiebreak.model.games import with_colours
from tiebreak.model.notation import Sides, is_bye_word, looks_like_a_date, parse_bye
from tiebreak.model.notices import Notice, question
from tiebreak.model.results import ABSENT, Outcome, Result
from tiebreak.readers.containers.grid import GridRow
from tiebreak.readers.corrections import DETAILS, Corrections
from tiebreak.readers.details import detail
from tiebreak.readers.games import result_columns as forms
from tiebreak.readers.games.checks import checked
from tiebreak.readers.games.listed import ListedGame
from tiebreak.readers.plans import Attempt, Plan
from tiebreak.readers.tables.labels import label_of, round_in_title
from tiebreak.readers.tables.looks import figure_of, looks_like_a_game
from tiebreak.readers.vocabulary import letter_pairs, ordinal_of, senses
from tiebreak.readers.written_results import (
    OPEN_BYE,
    PENDING,
    WrittenResult,
    bye_worth,
    is_spreadsheet_error,
    no_opponent,
    plain_result,
    result_alone,
    result_between,
    side_named,
    turned,
    winners,
)

_RESULT_ROLES = ("result", "white_score", "black_score", "return", "reversed")
_LAST = -1  # a round that is called the final, and follows the one before it


@lru_cache(maxsize=1024)
def round_in_cell(text: str) -> int | None:
    """`3`, `3.0`, `R3`, `Round 3`, `third`, or `3.12` for round 3 and board 12."""
    if found := re.fullmatch(r"([0-9]{1,3})(?:[.,][0-9]{0,3}|st|nd|rd|th|[eº°ª])?", text):
        return int(found[1]) or None
    return round_in_title(text) or ordinal_of(text)


class _Row(NamedTuple):
    """A row, and the games that it gives or the reason why it gives none."""

    row: GridRow
    names: tuple[str | None, str | None] = None, None  # None for nobody
    results: Sequence[Sides] = ()
    fault: Notice | None = None
    unknown_words: str = ""


class _Reader:
    def __init__(self, plan: Plan, rows: Sequence[GridRow], corrections: Corrections) -> None:
        self.plan, self.meaning = plan, corrections.meaning
        self.first, self.second = plan.columns[0].at, plan.columns[1].at
        self.results = [each for each in plan.columns[2:] if each.role in _RESULT_ROLES]
        self.winner = plan.at("winner") if plan.columns[0].role != "winner" else None
        self.draw = plan.at("draw")
        names = [row.at(self.first) for row in rows if row.at(self.second)]
        self.numbered = 2 * sum(name.isdigit() for name in names) > len(names)
        self.players = {
            text for text, _ in corrections.meanings.items() if corrections.meaning(text).casefold() == text
        }
        self.players |= set(self._bye_words_that_win(rows))
        self.nobody = cache(self._nobody)
        self.written = cache(lambda text: result_between(text, "", ""))

    def _bye_words_that_win(self, rows: Sequence[GridRow]) -> Iterator[str]:
        """Frei and Bay are words for a bye, but also names."""
        for row in rows if len(self.results) == 1 else ():
            text = row.at(self.results[0].at)
            sides = plain_result(text) if looks_like_a_game(text) else None
            for at, won in zip((self.first, self.second), winners(sides or PENDING), strict=True):
                name = row.at(at)
                if won and name.isalpha() and name.istitle() and name != "Bye" and no_opponent(name):
                    yield name.casefold()

    def _nobody(self, text: str) -> Result | None:
        if text.casefold() in self.players:
            return None
        if self.numbered and text == "0":
            return OPEN_BYE
        return no_opponent(text) or (parse_bye(text) if is_bye_word(text) else None)

    def read(self, row: GridRow) -> _Row:
        texts = self.meaning(row.at(self.first)), self.meaning(row.at(self.second))
        if broken := next((text for text in texts if is_spreadsheet_error(text)), None):
            return _Row(row, texts, fault=question("spreadsheet-error", text=broken))
        byes = self.nobody(texts[0]), self.nobody(texts[1])
        names = None if byes[0] else texts[0], None if byes[1] else texts[1]
        if not any(names) or not all(self._is_a_name(name) for name in names if name):
            return _Row(row)
        try:
            if names[0] and names[1]:
                return self._game(row, (names[0], names[1]))
            return self._bye(row, names, byes[0] or byes[1] or OPEN_BYE)
        except InputError as error:
            return _Row(row, names, fault=error.notice)

    def _is_a_name(self, text: str) -> bool:
        return (
            self.numbered or not (text[0].isdigit() or text[0] == "½") or any(map(str.isalpha, text.replace("½", "")))
        )

    def _result(self, text: str, names: tuple[str, str]) -> WrittenResult:
        is_a_name = text.casefold() in (names[0].casefold(), names[1].casefold())
        known = None if is_a_name else self.written(text)
        written = known if known and not known.unknown_words else result_between(text, *names)
        if written:
            return written
        if is_spreadsheet_error(text):
            raise refusal(question("spreadsheet-error", text=text))
        code = (
            "result-is-a-date"
            if looks_like_a_date(text)
            else "bye-with-opponent"
            if no_opponent(text)
            else "not-a-result"
        )
        raise refusal(question(code, text=text, first=names[0], second=names[1]).set_by("means", f"{text}=1-0"))

    def _game(self, row: GridRow, names: tuple[str, str]) -> _Row:
        form, cells = self.plan.form, [self.meaning(row.at(each.at)) for each in self.results]
        winner = self.meaning(row.at(self.winner))
        found: WrittenResult | None
        if form == forms.TWO_GAMES:
            games = [self._result(text, names) for text in cells]
            sides = [
                turned(g.sides) if c.role == "reversed" else g.sides for g, c in zip(games, self.results, strict=True)
            ]
            return _Row(row, names, sides, unknown_words="".join(game.unknown_words for game in games))
        if form == forms.TWO_SCORES:
            scores = forms.two_scores(cells[0], cells[1], row.at(self.draw))
            found = scores and WrittenResult(scores)
        elif form == forms.WINNER_AND_LOSER:
            found = forms.winner_and_loser(row.at(self.draw), "".join(cells), names)
        elif form == forms.WINNER:
            named = forms.winner_side(winner, *names) if winner else PENDING
            if not named:
                raise refusal(question("winner-is-neither", winner=winner))
            return _Row(row, names, [named])
        else:
            found = self._result(cells[0], names)
        if not found:
            code = "one-score" if form == forms.TWO_SCORES and not all(cells) else "not-a-result"
            raise refusal(question(code, text=" ".join(cells), first=names[0], second=names[1]))
        if winner:
            found = forms.beside_the_winner(found, winner, names, form, row.place)
        return _Row(row, names, [found.sides], unknown_words=found.unknown_words)

    def _bye(self, row: GridRow, names: tuple[str | None, str | None], in_place_of_opponent: Result) -> _Row:
        player, form = names[0] or names[1] or "", self.plan.form
        cells = [self.meaning(row.at(each.at)) for each in self.results]
        if form == forms.TWO_SCORES:
            scores = forms.two_scores(cells[0], cells[1], row.at(self.draw)) if all(cells) else None
            own = scores and (scores[0] if names[0] else scores[1])
            stated = [bye_worth(own)] if own else [self._alone(cells[0] or cells[1], player, is_first=True)]
        else:
            texts = [text for text in cells if text] or [self.meaning(row.at(self.winner))]
            stated = [self._alone(text, player, is_first=bool(names[0])) for text in texts]
        if form == forms.WINNER_AND_LOSER and stated == [OPEN_BYE] and names[0]:
            drawn = forms.winner_and_loser(row.at(self.draw), "", ("", ""))
            stated = [bye_worth(drawn.sides[0])] if drawn else stated
        # The word in place of the opponent gives the worth where the result does not, unless it only says "bye".
        worth = OPEN_BYE if in_place_of_opponent.outcome == Outcome.PAIRING_BYE else in_place_of_opponent
        says_half_or_nothing = worth.outcome in (Outcome.HALF_BYE, Outcome.ZERO_BYE) or worth.points is not None
        results = [worth if bye == OPEN_BYE or says_half_or_nothing else bye for bye in stated]
        return _Row(row, (player, None), [(result, ABSENT) for result in results])

    def _alone(self, text: str, player: str, is_first: bool) -> Result:
        if text.casefold() == f"{player} was assigned a bye".casefold():
            return Result(Outcome.PAIRING_BYE)
        both_sides = plain_result(text) if re.search(r".[-:/].", text) and figure_of(text) is None else None
        if both_sides:
            return bye_worth(both_sides[0 if is_first else 1])
        if bye := result_alone(text):
            return bye
        if named := result_between(text, player, ""):
            return bye_worth(named.sides[0])
        raise refusal(question("not-a-bye", text=text, player=player).set_by("means", f"{text}=bye"))


def apply(plan: Plan, rows: Sequence[GridRow], corrections: Corrections) -> Attempt:
    reader = _Reader(plan, rows, corrections)
    read = [reader.read(row) for row in rows]
    is_listed = _among_the_games(plan, read)
    games: list[ListedGame] = []
    faults: list[Notice] = []
    others: list[tuple[GridRow, bool]] = []
    round_, section = _first_round(plan), ""
    last = max((at for at, listed in enumerate(is_listed) if listed), default=-1)
    first = is_listed.index(True) if last >= 0 else 0
    round_at, seats = plan.at("round"), _Seats(plan)
    for at, each in enumerate(read):
        row = each.row
        if not is_listed[at]:
            if titled := _round_titled(row, round_):
                round_ = titled
            else:
                section = row.filled[0] if len(row.filled) == 1 else section
                others.append((row, first < at < last))
            continue
        if text := row.at(round_at):
            number = _round_in_column(text, round_, games, read[at - 1].row.at(round_at))
            round_ = number or round_
            if not number:
                faults.append(question("not-a-round", text=text).at(row.place))
        if each.fault:
            faults.append(_with_its_cause(each.fault, row, plan, round_))
        games += seats.games(each, round_, section)
    doubts = [
        question("words-beside-result", words=each.unknown_words, text=text)
        .at(each.row.place)
        .set_by("means", f"{text}={' '.join(text.split()[:1])}")
        for each, listed in zip(read, is_listed, strict=True)
        if listed and each.unknown_words and (text := each.row.at(reader.results[0].at))
    ]
    return checked(
        plan, games, faults, doubts, others, [each.row for each, listed in zip(read, is_listed, strict=True) if listed]
    )


def _with_its_cause(fault: Notice, row: GridRow, plan: Plan, round_: int | None) -> Notice:
    if len(row.cells) > len(plan.table.labels) > 0 and looks_like_a_game(row.cells[-1]):
        return question("more-cells").at(row.place)
    has_players = "first" in fault.facts
    return fault.at(f"{row.place}, round {round_}" if round_ and has_players else row.place)


def _first_round(plan: Plan) -> int | None:
    table = plan.table
    titles = [table.grid.title, *(" ".join(row.cells) for row in table.titles)]
    named = [label_of(table.grid.title).number, *map(round_in_title, titles), table.round]
    return next(filter(None, reversed(named)), None)


def _is_final(text: str) -> bool:
    return any("final" in senses("words", word) for word in text.split()[:2]) and len(text.split()) <= 2


def _round_titled(row: GridRow, before: int | None) -> int | None:
    if len(row.filled) > 3 or any(map(looks_like_a_game, row.filled)):
        return None
    text = " ".join(row.filled)
    if before and _is_final(text) and any(label_of(word).has("round") for word in text.split()):
        return before + 1
    return round_in_title(text)


def _round_in_column(text: str, before: int | None, games: list[ListedGame], above: str) -> int | None:
    if before and _is_final(text):
        return before if text == above else before + 1
    return round_in_cell(text)


def _among_the_games(plan: Plan, read: list[_Row]) -> list[bool]:
    """Which rows belong to the list. After the last result, a row must show more than a word in the right column."""
    decided = [each for each in read if each.names[1] and each.results and each.results[0] != PENDING]
    known = {name for each in decided for name in each.names}
    last = next((at for at in range(len(read) - 1, -1, -1) if decided and read[at] is decided[-1]), len(read))
    round_at, listed, has_ended = plan.at("round"), [], False
    for at, each in enumerate(read):
        names = [name for name in each.names if name]
        has_round = round_in_cell(each.row.at(round_at)) is not None
        is_title = len(each.row.filled) == 1 and (not set(names) <= known or at > last + 1 or not decided)
        is_summary = any("summary" in senses("words", name) for name in names if name not in known)
        if not names or is_title or is_summary:
            belongs = False
        elif each.results and each.results[0] not in (PENDING, (OPEN_BYE, ABSENT)):
            belongs = (
                len(names) == 2
                or not has_ended
                or ((has_round or set(names) <= known) and each.results[0][0].points is None)
            )
        elif len(names) == 2:
            belongs = (
                has_round
                or set(names) <= known
                or (not has_ended and bool(known & set(names) or at < last or not known))
            )
        else:
            belongs = not has_ended and (has_round or set(names) <= known or bool(each.row.at(plan.columns[1].at)))
            belongs = belongs and not (at > last and each.fault and not has_round)
        is_round = not belongs and _round_titled(each.row, 1) is not None
        listed.append(belongs and not (len(names) == 1 and round_in_title(names[0])))
        has_ended = at > last and not is_round and (has_ended or not belongs)
    return listed


class _Seats:
    """Turns a row into games, with their colours and their players' details."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._details = [(role, pair) for role in DETAILS if len(pair := plan.all_at(role)) == 2]
        self._detail = cache(detail)
        self._with_colours = cache(with_colours)
        self._date, self._section, self._colour = plan.at("date"), plan.at("section"), plan.at("colour")

    def games(self, read: _Row, round_: int | None, section: str) -> Iterator[ListedGame]:
        row, (first, second) = read.row, read.names
        details = tuple(
            {
                key: value
                for role, pair in self._details
                for key, value in (self._detail(role, row.at(pair[side])) or {}).items()
            }
            for side in (0, 1)
        )
        if second is None and no_opponent(row.at(self._plan.columns[0].at)):
            details = details[::-1]
        has_white = self._has_white(row)
        for sides in read.results:
            if second and has_white is not None:
                sides = self._with_colours(sides) if has_white else turned(self._with_colours(turned(sides)))
                has_white = not has_white  # for a second game
            yield ListedGame(
                row.place,
                round_,
                first or "",
                second,
                sides,
                row.at(self._date),
                (details[0], details[1]),
                row.at(self._section) or section,
            )

    def _has_white(self, row: GridRow) -> bool | None:
        if self._plan.columns[0].role == "white":
            return True
        colour = row.at(self._colour).lower()
        side = next(
            (pair.index(colour) for pair in letter_pairs("white", "black") if colour in pair), side_named(colour)
        )
        return None if side is None else side == 0
