"""What one row of a list says: its players, and their results or the reason why it has none."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.notation.byes import (
    SELDOM_A_NAME,
    is_bye_word,
    is_name_or_bye,
    no_opponent,
    parse_bye,
    result_alone,
)
from tiebreak.event.notation.lexicon import outcome_named, says_forfeit
from tiebreak.event.notation.results import plain_result
from tiebreak.event.notation.sides import OPEN_BYE, PENDING, Sides, by_forfeit, bye_worth, turned
from tiebreak.event.notation.tokens import is_spreadsheet_error, looks_like_a_date
from tiebreak.event.notation.vocabulary import is_foreign
from tiebreak.event.notation.worded import WrittenResult, result_between
from tiebreak.event.results import ABSENT, WINS, Outcome, Result
from tiebreak.messages.errors import InputError, refusal
from tiebreak.messages.notices import Notice, question
from tiebreak.reading.containers.grid import GridRow
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.games import result_cells as forms
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import Plan
from tiebreak.reading.tables.looks import figure_of, looks_like_a_game

_RESULT_ROLES = ("result", "white_score", "black_score", "return", "reversed")
_UNNAMED = ("", "?")  # in place of a player: a bye, or a name that is still to be entered


class ReadRow(NamedTuple):
    """A row, and the games that it gives or the reason why it gives none."""

    row: GridRow
    names: tuple[str | None, str | None] = None, None  # None for nobody
    results: Sequence[Sides] = ()
    fault: Notice | None = None
    unknown_words: str = ""
    lacks_a_name: bool = False  # it is taken as a bye, but has a game's result and nothing in place of the opponent


class RowReader:
    def __init__(self, plan: Plan, rows: Sequence[GridRow], corrections: Corrections) -> None:
        self.plan, self.meaning = plan, corrections.meaning
        self.first, self.second = plan.first_at, plan.columns[1].at
        self.results = [each for each in plan.columns[2:] if each.role in _RESULT_ROLES]
        self.winner = plan.at("winner") if plan.columns[0].role != "winner" else None
        self.draw = plan.at("draw")
        self.has_two_scores = plan.at("white_score") is not None
        self.numbered = mostly(row.at(self.first).isdigit() for row in rows if row.at(self.second))
        self.players = {text for text in corrections.meanings if corrections.confirms(text)}
        self.settles = corrections.settles
        unused = [at for at in plan.table.columns if at not in plan.used]
        self.remarks = [at for at in unused if plan.table.label(at).roles <= {"other"}]
        self.occasion = [plan.at(role) for role in ("section", "round", "date")]
        self.ids = _ids_of_winners(plan, self.winner)
        self.is_a_forfeit = cache(_is_a_forfeit)
        self.nobody = cache(self._nobody)
        self.written = cache(result_between)
        self.in_doubt = self._bye_words_in_doubt(rows)
        self.players |= {word.casefold() for word, wins in self.in_doubt.items() if wins and word != SELDOM_A_NAME}

    def _bye_words_in_doubt(self, rows: Sequence[GridRow]) -> dict[str, bool]:
        """The words for a bye that are written and used as names are, each with whether it wins a game."""
        pairs = [(row, (row.at(self.first), row.at(self.second))) for row in rows]
        texts = {text for _, pair in pairs for text in pair}
        in_doubt = {}
        for word in (text for text in sorted(texts) if text.isalpha() and text.istitle() and no_opponent(text)):
            if self.settles(word):
                continue
            own = [(row, pair) for row, pair in pairs if word in pair]
            outcomes = {self._outcome(row, pair, word) for row, pair in own if all(pair)}
            has_other_byes = any(any(pair) and not all(pair) and self._has_a_result(row) for row, pair in pairs)
            sits_first = any(pair[0] == word for _, pair in own)  # whoever types a bye names the player first
            wins = not outcomes.isdisjoint(WINS)
            plays = has_other_byes or Outcome.DRAW in outcomes or sits_first
            if wins or (is_name_or_bye(word) and (plays or (Outcome.LOSS in outcomes and self._is_foreign(word)))):
                in_doubt[word] = wins
        return in_doubt

    def _is_foreign(self, bye_word: str) -> bool:
        """`Niko` means "nobody" in Croatian, but under English headings it is more likely a name."""
        table = self.plan.table
        titles = [word for row in table.titles[-1:] for cell in row.filled for word in name_words(cell)]
        return is_foreign("byes", bye_word, table.headings or titles)

    def _has_a_result(self, row: GridRow) -> bool:
        return any(row.at(each.at) for each in self.results) or bool(row.at(self.winner))

    def _outcome(self, row: GridRow, names: tuple[str, str], name: str) -> Outcome | None:
        with suppress(InputError):
            return self._game(row, names).results[0][names.index(name)].outcome
        return None

    def _nobody(self, text: str) -> Result | None:
        if text.casefold() in self.players:
            return None
        if text in _UNNAMED or (self.numbered and text == "0"):
            return OPEN_BYE
        return no_opponent(text) or (parse_bye(text) if is_bye_word(text) else None)

    def read(self, row: GridRow) -> ReadRow:
        texts = self._player_cells(row)
        if broken := next((text for text in texts if is_spreadsheet_error(text)), None):
            return ReadRow(row, texts, fault=question("spreadsheet-error", text=broken))
        byes = self.nobody(texts[0]), self.nobody(texts[1])
        names = None if byes[0] else texts[0], None if byes[1] else texts[1]
        if not any(names) or not all(self._is_a_name(name) for name in names if name):
            return ReadRow(row)
        try:
            if names[0] and names[1]:
                return self._with_remarks(self._game(row, (names[0], names[1])))
            bye = self._bye(row, names, byes[0] or byes[1] or OPEN_BYE)
            return bye._replace(lacks_a_name=self._lacks_a_name(row, texts))
        except InputError as error:
            return ReadRow(row, names, fault=error.notice)

    def _player_cells(self, row: GridRow) -> tuple[str, str]:
        """The user may fill an empty one, as in "line 9=Cara Diaz"."""
        first, second = self.meaning(row.at(self.first)), self.meaning(row.at(self.second))
        if (first in _UNNAMED or second in _UNNAMED) and self.settles(row.place):
            return (self.meaning(row.place), second) if first in _UNNAMED else (first, self.meaning(row.place))
        return first, second

    def _lacks_a_name(self, row: GridRow, texts: tuple[str, str]) -> bool:
        has_a_game = any(looks_like_a_game(row.at(each.at)) for each in self.results)
        return has_a_game and any(text in _UNNAMED for text in texts)

    def _is_a_name(self, text: str) -> bool:
        is_a_figure = (text[0].isdigit() or text[0] == "½") and not any(map(str.isalpha, text))
        return self.numbered or not is_a_figure

    def _with_remarks(self, game: ReadRow) -> ReadRow:
        """A column of notes may say that the game was forfeited."""
        if self.remarks and any(self.is_a_forfeit(game.row.at(at)) for at in self.remarks):
            return game._replace(results=list(map(by_forfeit, game.results)))
        return game

    def _result(self, text: str, names: tuple[str, str]) -> WrittenResult:
        has_a_name = names[0].casefold() in text.casefold() or names[1].casefold() in text.casefold()
        is_a_name = has_a_name and (text.casefold() in map(str.casefold, names) or not self.numbered)
        known = None if is_a_name else self.written(text)
        if known and not known.unknown_words:
            return known
        if seated := forms.by_seat(text, names):
            return WrittenResult(seated)
        if written := result_between(text, *names):
            return written
        if is_spreadsheet_error(text):
            raise refusal(question("spreadsheet-error", text=text))
        if looks_like_a_date(text):
            code = "result-is-a-date"
        else:
            code = "bye-with-opponent" if no_opponent(text) else "not-a-result"
        raise refusal(forms.which_result(code, text, names))

    def _game(self, row: GridRow, names: tuple[str, str]) -> ReadRow:
        form, cells = self.plan.form, [self.meaning(row.at(each.at)) for each in self.results]
        winner = self._winner(row, names)
        found: WrittenResult | None
        if form == forms.TWO_GAMES:
            games = [self._result(text, names) for text in cells]
            in_columns = zip(games, self.results, strict=True)
            sides = [turned(game.sides) if column.role == "reversed" else game.sides for game, column in in_columns]
            return ReadRow(row, names, sides, unknown_words="".join(game.unknown_words for game in games))
        if form == forms.OWN_SCORE:
            cells.append(self.meaning(self._opponents_score(row)))
        has_two_scores = self.has_two_scores or form == forms.OWN_SCORE
        if form == forms.WINNER_AND_LOSER:
            found = forms.winner_and_loser(self._is_drawn(row, names), "-".join(filter(None, cells)), names)
        elif has_two_scores and self.winner is not None and cells == ["0", "0"] and not row.at(self.draw).strip("0"):
            found = self._winner_alone(winner, names)  # no score was entered
        elif has_two_scores:
            scores = forms.two_scores(cells[0], cells[1], row.at(self.draw))
            found = scores and WrittenResult(scores)
        elif form == forms.WINNER:
            return ReadRow(row, names, [self._winner_alone(winner, names).sides])
        else:
            found = self._result(cells[0], names)
        if not found:
            code = "one-score" if has_two_scores and not all(cells) else "not-a-result"
            raise refusal(question(code, text=" ".join(cells), first=names[0], second=names[1]))
        if winner:
            found = forms.beside_the_winner(found, winner, names, form)
        return ReadRow(row, names, [found.sides], unknown_words=found.unknown_words)

    def _winner_alone(self, winner: str, names: tuple[str, str]) -> WrittenResult:
        if winner == "0" and self._winners_go_by_seat:  # beside 1 and 2 it may be a draw, or a game not played
            raise refusal(forms.which_result("not-a-result", winner, names))
        named = forms.winner_side(winner, *names) if winner else PENDING
        if not named:
            raise refusal(question("winner-is-neither", winner=winner))
        return WrittenResult(named)

    @cached_property
    def _winners_go_by_seat(self) -> bool:
        return any(row.at(self.winner) == "2" for row in self.plan.table.rows)

    def _winner(self, row: GridRow, names: tuple[str, str]) -> str:
        """A winner who is given by id is given their name."""
        text = self.meaning(row.at(self.winner))
        return next((names[side] for side, at in self.ids if text and row.at(at) == text), text)

    def _opponents_score(self, row: GridRow) -> str:
        return self._scores.get(self._meeting(row, self.second, self.first), "")

    @cached_property
    def _scores(self) -> dict[tuple[str, ...], str]:
        """From the whole table, as the opponent's row may be anywhere."""
        return {self._meeting(row, self.first, self.second): row.at(self.results[0].at) for row in self.plan.table.rows}

    def _meeting(self, row: GridRow, player: int, opponent: int) -> tuple[str, ...]:
        return tuple(self.meaning(row.at(at)).casefold() for at in (*self.occasion, player, opponent))

    def _is_drawn(self, row: GridRow, names: tuple[str, str]) -> bool:
        if self.draw is None:
            return False
        return forms.marks_a_draw(self.meaning(row.at(self.draw)), self.plan.table.label(self.draw), names)

    def _bye(self, row: GridRow, names: tuple[str | None, str | None], in_place_of_opponent: Result) -> ReadRow:
        player = names[0] or names[1] or ""
        is_first = bool(names[0])
        stated = self._won_as_a_game(row, is_first) or self._stated_byes(row, player, is_first)
        # The word in place of the opponent gives the worth where the result does not, unless it only says "bye".
        worth = OPEN_BYE if in_place_of_opponent.outcome == Outcome.PAIRING_BYE else in_place_of_opponent
        says_half_or_nothing = worth.outcome in (Outcome.HALF_BYE, Outcome.ZERO_BYE) or worth.points is not None
        results = [worth if bye == OPEN_BYE or says_half_or_nothing else bye for bye in stated]
        return ReadRow(row, (player, None), [(result, ABSENT) for result in results])

    def _won_as_a_game(self, row: GridRow, is_first: bool) -> list[Result]:
        """A winner, and any result of the player who is named second, go by seat as in other rows: Away, 2, 0-1 ff."""
        if self.plan.form != forms.WINNER and (is_first or self._has_an_own_result(row)):
            return []
        with suppress(InputError):
            own = [sides[0 if is_first else 1] for sides in self._game(row, self._player_cells(row)).results]
            if any(result.outcome in WINS for result in own):
                return list(map(bye_worth, own))
        return []

    def _has_an_own_result(self, row: GridRow) -> bool:
        """A lone 0 or L is the player's own, unless games are written so too: then it is the first side's."""
        text = row.at(self.results[0].at) if self.plan.form == forms.ONE_RESULT else ""
        return (figure_of(text) is not None or outcome_named(text) is not None) and text not in self._results_of_games

    @cached_property
    def _results_of_games(self) -> set[str]:
        games = (row for row in self.plan.table.rows if not any(map(self.nobody, self._player_cells(row))))
        return {row.at(self.results[0].at) for row in games}

    def _stated_byes(self, row: GridRow, player: str, is_first: bool) -> list[Result]:
        """What the cells for results say of a player with no opponent, for each of the round's games."""
        cells = [self.meaning(row.at(each.at)) for each in self.results]
        if self.has_two_scores and self.plan.form == forms.WINNER_AND_LOSER:
            cells = ["-".join(filter(None, cells))]
        elif self.has_two_scores:
            is_first = is_first or self.plan.form == forms.WINNER_FIRST
            if all(cells) and (scores := forms.two_scores(cells[0], cells[1], row.at(self.draw))):
                return [bye_worth(scores[0 if is_first else 1])]
            return [self._alone(cells[0] or cells[1], player, is_first=True)]
        texts = [text for text in cells if text] or [self._winner(row, (player, player))]
        stated = [self._alone(text, player, is_first) for text in texts]
        if self.plan.form == forms.WINNER_AND_LOSER and stated == [OPEN_BYE] and is_first:
            return [Result(Outcome.HALF_BYE if self._is_drawn(row, (player, "")) else Outcome.PAIRING_BYE)]
        return stated

    def _alone(self, text: str, player: str, is_first: bool) -> Result:
        is_the_winner = self.plan.form == forms.WINNER and text.casefold() == player.casefold()
        if is_the_winner or text.casefold() == f"{player} was assigned a bye".casefold():
            return Result(Outcome.PAIRING_BYE)
        both_sides = plain_result(text) if re.search(r".[-:/].", text) and figure_of(text) is None else None
        if both_sides:
            return bye_worth(both_sides[0 if is_first else 1])
        if bye := result_alone(text):
            return bye
        if self.has_two_scores and (spread := forms.score_in(text.removeprefix("+"))) is not None:
            return OPEN_BYE._replace(points=spread)
        if seated := forms.by_seat(text, (player, player)):
            return bye_worth(seated[0 if is_first else 1])
        if named := result_between(text, player):
            return bye_worth(named.sides[0])
        raise refusal(question("not-a-bye", text=text, player=player).set_by("means", f"{text}=bye"))


def _ids_of_winners(plan: Plan, winner: int | None) -> list[tuple[int, int]]:
    """Each side's column of ids, if the winner's is headed as one too."""
    if winner is None or name_words(plan.table.label(winner).text)[-1:] != ["id"]:
        return []
    labels = {at: plan.table.label(at) for at in plan.table.headed("number") if at not in plan.used}
    return [(label.side, at) for at, label in labels.items() if label.side is not None]


def _is_a_forfeit(remark: str) -> bool:
    """A single letter could be anything, such as F for female."""
    return len(remark) > 1 and says_forfeit(remark)
