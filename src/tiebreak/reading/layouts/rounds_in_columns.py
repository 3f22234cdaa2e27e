"""Crosstables with a column, or a few, for each round, and one line or two for each player."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product

from tiebreak.event.inspection import LABELLED, PROVED, Choice
from tiebreak.event.results import FORFEITS, Outcome
from tiebreak.messages.notices import Notice, note, warning
from tiebreak.reading.corrections import Corrections
from tiebreak.reading.crosstables.cell_forms import (
    ONE_GAME,
    RUNNING,
    SUMMED,
    TWO_GAMES,
    Parse,
    ReadRow,
    cell_parser,
    row_reader,
)
from tiebreak.reading.crosstables.dialects import Mark, dialects
from tiebreak.reading.crosstables.opponents import Names, opponent_columns, probes
from tiebreak.reading.crosstables.round_cards import apply, round_texts
from tiebreak.reading.crosstables.round_columns import Spans, headed_spans, spans_around
from tiebreak.reading.crosstables.rows import Lines, is_numbered, key_columns, name_columns, numberings, player_lines
from tiebreak.reading.majority import mostly
from tiebreak.reading.plans import DECIDED, PAIRED, Attempt, Column, Plan
from tiebreak.reading.tables.labels import KEYS
from tiebreak.reading.tables.looks import CROSSES, figure_of, looks_like_a_name, looks_like_a_result
from tiebreak.reading.tables.table import SAMPLE, Table
from tiebreak.reading.vocabulary import letter_pairs, senses
from tiebreak.reading.written_results import outcome_named

ONE_LINE, TWO_LINES = "rounds in columns", "two lines a player"
# Plans are tried on a few rows first. Only those that find this share of the best one's games there are applied.
_WORTH_APPLYING = 3 / 4
_MOST_APPLIED = 12  # room for every dialect to tie, with a few rivals, while the time stays bounded
_GAMES_TO_A_SLIP = 4  # a form other than one game a cell must explain so much for each cell that defeats it
# Unknown marks are taken as solved if this share of the totals then adds up.
_ADDING_UP = 3 / 4


def attempts(table: Table, corrections: Corrections) -> Iterator[Attempt]:
    names = name_columns(table)
    if not names:
        return
    lines, notices = _in_line(table, player_lines(table, names[0].at))
    if not table.go:  # there, every row is a player
        lines = _players_only(lines, names[0].at, key_columns(table, names[0].at))
    if len(lines) < 2 or _is_a_list(table, lines, names[0].at):
        return
    readers = _Readers(lines, names[0].at, corrections)
    for form in (ONE_GAME, RUNNING, TWO_GAMES, SUMMED):
        flawless = False
        for plan in _promising(list(_plans(table, lines, names[0], readers, form)), readers):
            for attempt in _with_marks_solved(apply(plan, readers.of(plan), corrections), readers, corrections):
                if attempt.is_sound and attempt.cards and attempt.cards.last_round_with_results:
                    flawless = True
                if _bears_out_its_form(attempt):
                    choices = [*_choices(plan), *attempt.choices]
                    yield attempt._replace(notices=[*notices, *attempt.notices], choices=choices)
            if flawless and len(lines) > SAMPLE:
                break  # a large table that bears one plan out in every cell leaves no room for another
        if flawless:
            return


def _is_a_list(table: Table, lines: Lines, name: int) -> bool:
    """With one column of opponents and a player's name in several rows, each row is only one of their rounds."""
    if len(table.headed("opponent")) != 1:
        return False
    rows = Counter(row.at(name) for row in table.rows)
    return mostly(rows[line[0].at(name)] > 1 for line in lines)


def _bears_out_its_form(attempt: Attempt) -> bool:
    """A slip in a table of single games must not make it one of another kind."""
    plan = attempt.plan
    if plan.form == ONE_GAME:
        return attempt.explained > 0 or not _is_crossed_out_diagonally(plan)
    if plan.form in (SUMMED, RUNNING):  # some cell must be more than one game gives
        texts = (text for line in plan.lines[:SAMPLE] for text in round_texts(line, plan.spans))
        pattern = r"1(?:½|[.,]5)" if plan.form == SUMMED else r"(?:[1-9](?:½|[.,]5)|[2-9](?:[.,]0)?)\W*$"
        if not any(re.search(pattern, text) for text in texts):
            return False
    return attempt.explained > _GAMES_TO_A_SLIP * attempt.faults


def _is_crossed_out_diagonally(plan: Plan) -> bool:
    """Then it is a grid, and what is wrong with it is for that layout to say."""
    own = (line[0].at(span[0]) for line, span in zip(plan.lines, plan.spans, strict=False))
    return len(plan.spans) == len(plan.lines) and all(text in CROSSES for text in own)


class _Readers:
    """Keeps what each dialect made of each text, since many plans read the same cells."""

    def __init__(self, lines: Lines, name: int, corrections: Corrections) -> None:
        self.names = cache(lambda: Names([line[0].at(name) for line in lines]))
        self._corrections = corrections
        self._parsers: dict[tuple[str, bool], Parse] = {}

    def of(self, plan: Plan) -> ReadRow:
        assert plan.dialect
        key = plan.dialect.name, plan.numbering.by_name
        if key not in self._parsers:
            self._parsers[key] = cell_parser(plan.dialect, self.names() if key[1] else None, self._corrections)
        return row_reader(plan.form, self._parsers[key])


def _in_line(table: Table, lines: Lines) -> tuple[Lines, list[Notice]]:
    """A row with a stray empty cell is read from the right. The opponents' rows then confirm or refuse it."""
    widths = Counter(len(line[0].cells) for line in lines)
    usual = max([len(table.labels), *(width for width, _ in widths.most_common(1))])
    spans = next(headed_spans(table), None)
    if spans is None or max(widths, default=0) <= usual:
        return lines, []
    straight, notices = [], []
    for row, *rest in lines:
        extra = len(row.cells) - usual
        blanks = [at for at, cell in enumerate(row.cells[: spans[-1][-1]]) if not cell]
        if 0 < extra <= len(blanks) and looks_like_a_result(row.at(spans[-1][-1] + extra)):
            dropped = sorted(blanks, key=lambda at: abs(at - spans[0][0]))[:extra]
            row = row._replace(cells=[cell for at, cell in enumerate(row.cells) if at not in dropped])
            notices.append(warning("row-shifted").at(row.place))
        straight.append([row, *rest])
    return straight, notices


def _players_only(lines: Lines, name: int, keys: list[int]) -> Lines:
    """Without the statistics, standings and remarks that follow the players."""
    numbered = mostly(is_numbered(line[0], keys) for line in lines)
    usual = Counter(len(line[0].filled) for line in lines[:SAMPLE]).most_common(1)[0][0] if lines else 0
    by_numbers = all(line[0].at(name).isdigit() for line in lines)
    players, seen = [], set()
    for line in lines:
        row = line[0]
        after = [cell for cell in row.cells[name + 1 :] if cell]
        has_games = any(map(looks_like_a_result, row.cells))
        only_figures = all(figure_of(cell) is not None for cell in after)
        is_full = len(row.filled) >= usual - 1 and not (numbered and only_figures)
        is_new = row.at(name) not in seen and any(map(str.isalnum if by_numbers else str.isalpha, row.at(name)))
        if has_games or (is_new and (is_numbered(row, keys) or is_full or not numbered)):
            players.append(line)
            seen.add(row.at(name))
    return players


def _plans(table: Table, lines: Lines, name: Column, readers: _Readers, form: str) -> Iterator[Plan]:
    keys = list(numberings(table, lines, name.at))
    free = [at for at in table.columns if at != name.at and not _is_about_the_player(table, at)]
    rows = [lines[row][0] for row in probes(len(lines))]
    if sum(looks_like_a_name(row.at(at)) for row in rows for at in free) >= len(rows):
        keys.append(keys[0].with_names())
    layouts = {ONE_LINE: [line[:1] for line in lines]}
    if mostly(len(line) > 1 for line in lines):
        layouts[TWO_LINES] = [line[:2] for line in lines]
    for numbering in keys:
        pointing = opponent_columns(lines, free, numbering, readers.names() if numbering.by_name else None)
        choices = product(_spans(table, pointing, name.at), layouts, dialects())
        for spans, layout, dialect in choices:
            yield Plan(layout, table, (name,), form, layouts[layout], spans, numbering, dialect)


def _is_about_the_player(table: Table, at: int) -> bool:
    label = table.label(at)
    return label.number is None and label.has(*KEYS, "rating", "total", "figure", "club")


def _spans(table: Table, pointing: list[int], name: int) -> list[Spans]:
    found = list(headed_spans(table))
    in_each = [len(set(span) & set(pointing)) for span in found[0]] if found else []
    if sum(in_each) == len(pointing) and max(in_each, default=0) <= 1:
        return found  # the headings account for every column that points back
    around = [spans for spans in spans_around(pointing) if all(name not in span for span in spans)]
    return found + [spans for spans in around if spans not in found]


def _promising(plans: list[Plan], readers: _Readers) -> list[Plan]:
    """The plans that find most games in a few rows; failing any, one that can say what is wrong."""
    found = [_games_found(plan, readers.of(plan)) for plan in plans]
    best = max(found, default=0)
    if not best:
        return [plan for plan in plans if plan.form == ONE_GAME][: len(dialects())]
    ranked = sorted(range(len(plans)), key=lambda at: -found[at])
    return [plans[at] for at in ranked[:_MOST_APPLIED] if found[at] >= _WORTH_APPLYING * best]


def _games_found(plan: Plan, read_row: ReadRow) -> int:
    """Cells that point back count once, and again if they have a result."""
    row_of = plan.numbering.rows.get
    games = 0
    for row in probes(len(plan.lines)):
        for round_, cell in enumerate(read_row(round_texts(plan.lines[row], plan.spans))):
            other = row_of(cell.opponent) if cell and cell.opponent else None
            if cell and other is not None and other != row:
                back = read_row(round_texts(plan.lines[other], plan.spans))[round_]
                if back and row_of(back.opponent) == row:
                    games += DECIDED if _is_a_result(cell.mark, back.mark) else PAIRED
        if not games and row >= len(plan.lines) // 4:
            break  # with none in the first quarter of the table, the plan is wrong
    return games


def _is_a_result(own: Mark, other: Mark) -> bool:
    """A dialect with no colours takes the letters of `3w` and `1b` for results."""
    colours = letter_pairs("white", "black")
    return own.value != "" and (own.value, other.value) not in colours and (other.value, own.value) not in colours


def _choices(plan: Plan) -> list[Choice]:
    assert plan.dialect
    numbering = plan.numbering
    refers = "the order of the rows" if numbering.at is None else f"column {plan.table.heading(numbering.at)}"
    return [
        Choice("dialect", f"{plan.dialect.name} ({', '.join(plan.dialect.order)})", PROVED),
        Choice("a cell holds", plan.form, PROVED),
        Choice("opponents refer to", "the names" if numbering.by_name else refers, PROVED),
    ]


def _with_marks_solved(attempt: Attempt, readers: _Readers, corrections: Corrections) -> Iterator[Attempt]:
    """Unknown letters are solved as a person would: by the marks that face each other, and by the totals."""
    yield attempt
    plan = attempt.plan
    if not attempt.faults or len(plan.lines) > SAMPLE:
        return
    facing = _marks_facing(plan, readers.of(plan))
    decisive = [pair for pair in facing if pair[0] < pair[1]]
    if len(decisive) != 1:
        return
    alike = {mark: _facing_itself(mark) for mark, other in facing if mark == other}
    if sum(outcome in (None, Outcome.DRAW) for outcome in alike.values()) > 1:
        return  # a table has one mark for a draw
    for win, loss in (decisive[0], decisive[0][::-1]):
        marks = {mark: outcome or Outcome.DRAW for mark, outcome in alike.items()}
        marks |= {win: Outcome.WIN, loss: Outcome.LOSS}
        solved = apply(plan._replace(marks=marks), readers.of(plan), corrections)
        # One game that is no draw spoils only two totals, so an unknown mark needs them all.
        adds_up = solved.agreeing >= (_ADDING_UP if all(alike.values()) else 1) * len(plan.lines)
        are_known = (win, loss) in letter_pairs("win", "loss") and (loss, win) not in letter_pairs("win", "loss")
        if adds_up or (are_known and all(alike.values())):
            choice = Choice("marks", f"{win} wins, {loss} loses", PROVED if adds_up else LABELLED)
            yield solved._replace(notices=[*solved.notices, note("marks-solved", win=win, loss=loss)], choices=[choice])


def _facing_itself(mark: str) -> Outcome | None:
    """What a mark on both sides of a game stands for, if some language says."""
    if "versus" in senses("words", mark):
        return Outcome.PENDING
    return Outcome.DRAW if "draw" in senses("letters", mark) else outcome_named(mark)


def _marks_facing(plan: Plan, read_row: ReadRow) -> set[tuple[str, str]]:
    """The pairs of letters that the two sides of a game have, if the dialect does not know them all."""
    assert plan.dialect
    rows = [read_row(round_texts(line, plan.spans)) for line in plan.lines]
    pairs = set()
    for row in rows:
        for round_, cell in enumerate(row):
            other = plan.numbering.rows.get(cell.opponent) if cell and cell.opponent else None
            back = None if other is None else rows[other][round_]
            if cell and back and str(cell.mark.value).isalpha() and str(back.mark.value).isalpha():
                pairs.add((str(cell.mark.value), str(back.mark.value)))
    known = plan.dialect.marks
    pairs = {pair for pair in pairs if not all(known.get(mark) in FORFEITS for mark in pair)}
    return set() if all(mark in known for pair in pairs for mark in pair) else pairs
