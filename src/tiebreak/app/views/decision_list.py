"""The list of the arbiter's decisions. It needs no ranking, so one that stops the ranking can still be undone."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pydantic import ConfigDict, Field

from tiebreak.app import forms
from tiebreak.app.controls import on_tournament_page
from tiebreak.app.rendering import render
from tiebreak.app.tournament import View
from tiebreak.event.corrected_results import corrected
from tiebreak.event.decisions import CORRECT, EXCLUDE, PENALTY, Decision
from tiebreak.event.numbers import parse_number
from tiebreak.event.section import Section
from tiebreak.messages.errors import TiebreakError
from tiebreak.ranking.decided import game_of, read_penalty
from tiebreak.ranking.play_offs import order_and_round, players_of, playoffs
from tiebreak.reports import decision_lines as words


class DecisionsForm(forms.FileForm):
    # The other settings are left unread, since a wrong one must not hide the list.
    model_config = ConfigDict(extra="ignore", str_max_length=None)

    correct: list[str] = Field([])
    penalty: list[str] = Field([])
    exclude: list[str] = Field([])
    withdrawn: list[str] = Field([])
    playoff: list[str] = Field([])
    lots: str = ""
    meant: list[str] = Field([])  # as an earlier answer gave them


class Line(NamedTuple):
    words: str
    undo: tuple[str, str, str] | None  # what its button does to the event: add, remove or set, a field, and a value
    is_faulty: bool = False
    is_stored: bool = False  # in an exported TRF
    is_as_typed: bool = False  # it, or the file, could not be read
    meant: str = ""  # its words when it was made, if they were other ones


def decisions(form: DecisionsForm) -> View:
    try:
        event = form.read()
    except TiebreakError:
        lines = [_as_typed(field, text) for field in _WORDS for text in getattr(form, field)]
    else:
        lines = _lines(event, form)
    if form.lots:
        lines.append(Line(words.lots(form.lots), ("set", "lots", "")))
    lines, meant = _beside_first_words(lines, form.meant)
    return {"html": render("decisions/list", lines=lines, key=_key).strip(), "meant": meant}


def _key(line: Line) -> str:
    """Ends in a tab, which no words hold, so that it begins the entries of this decision alone."""
    return "".join(f"{part}\t" for part in line.undo or ())


def _beside_first_words(lines: list[Line], earlier: list[str]) -> tuple[list[Line], list[str]]:
    """A number or a part of a name can come to mean someone else once the file is edited or read in another way.

    So the page keeps each decision's first words, and a line that now has others says so.
    """
    marked, meant = [], []
    for line in lines:
        key = _key(line)
        first = next((each.removeprefix(key) for each in earlier if key and each.startswith(key)), "")
        if first or (line.undo and not line.is_stored and not line.is_as_typed):
            meant.append(key + (first or line.words))
        marked.append(line._replace(meant=first) if first != line.words else line)
    return marked, meant


def _lines(event: Section, form: DecisionsForm) -> list[Line]:
    lines = list(_stored(event, form))
    for field, worded in _WORDS.items():
        for text in dict.fromkeys(getattr(form, field)):
            try:
                said = worded(event, text)
            except TiebreakError:
                lines.append(_as_typed(field, text)._replace(is_faulty=True))
                continue
            # Equal penalties add up, and one Undo takes them all back.
            times = form.penalty.count(text) if field == PENALTY else 1
            if said:
                lines.append(Line(said if times == 1 else f"{said}, {times} times", ("remove", field, text)))
    return lines


def _as_typed(field: str, text: str) -> Line:
    return Line(on_tournament_page(field, text), ("remove", field, text), is_as_typed=True)


def _stored(event: Section, form: DecisionsForm) -> Iterator[Line]:
    """The file's results and points hold the effect of these, so each is undone by a decision the other way."""
    replaced = {subject_of(event, field, text) for field in (CORRECT, PENALTY) for text in getattr(form, field)}
    for each in event.decisions:
        if _subject(each) not in replaced:
            yield Line(words.decision(event, each), _reversal(event, each), is_stored=True)
    yield from (Line(_playoff(event, text), None, is_stored=True) for text in _stored_playoffs(event, form))
    if not form.lots and event.declared.lots is not None:
        yield Line(words.lots(str(event.declared.lots)), None, is_stored=True)


def _stored_playoffs(event: Section, form: DecisionsForm) -> list[str]:
    """Those that still count beside the page's own."""
    try:
        return [text for text in playoffs(event, {"playoff": form.playoff}) if text not in form.playoff]
    except TiebreakError:
        return list(event.declared.playoff)


def _reversal(event: Section, stored: Decision) -> tuple[str, str, str] | None:
    if stored.kind == PENALTY:
        return "add", PENALTY, f"{stored.player}=0"
    if stored.kind == EXCLUDE:
        return None
    is_board = stored.of_teams != bool(event.teams)  # a number is always a team's, so its players go by name
    pair = words.names(event, stored) if is_board else (stored.player, stored.opponent)
    text = f"{':'.join(pair)}@{stored.round}={stored.was}"
    return ("add", CORRECT, text) if subject_of(event, CORRECT, text) else None


def _subject(decision: Decision) -> object:
    return game_of(decision) if decision.kind == CORRECT else (decision.kind, decision.player)


def subject_of(event: Section, field: str, text: str) -> object:
    """The game or player that a decision is about, however it is spelt; None if it does not fit the event."""
    try:
        if field == CORRECT:
            return _subject(corrected(event, text)[1])
        if field == PENALTY:
            return _subject(read_penalty(event, text))
        return field, event.players[event.find(text)].id
    except TiebreakError:
        return None


def _correction(event: Section, text: str) -> str:
    """Nothing where it only takes back one that the file stores."""
    decision = corrected(event, text)[1]
    for stored in event.decisions:
        if game_of(stored) == game_of(decision):
            as_first_written = words.from_side_of(decision.player, stored).was
            if decision.now == as_first_written:
                return ""
    return words.decision(event, decision)


def _penalty(event: Section, text: str) -> str:
    decision = read_penalty(event, text)
    return words.decision(event, decision) if parse_number(decision.points) else ""


def _playoff(event: Section, text: str) -> str:
    order = players_of(event, text)
    return words.playoff([event.players[at].called for at in order], order_and_round(text)[1])


def _exclusion(event: Section, who: str) -> str:
    return words.decision(event, Decision(EXCLUDE, bool(event.teams), event.players[event.find(who)].id))


def _withdrawal(event: Section, who: str) -> str:
    return f"{event.players[event.find(who)].called} withdrew"


_WORDS: dict[str, Callable[[Section, str], str]] = {
    CORRECT: _correction,
    PENALTY: _penalty,
    EXCLUDE: _exclusion,
    "withdrawn": _withdrawal,
    "playoff": _playoff,
}
