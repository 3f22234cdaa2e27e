"""The tab "How it was read", and the text for the editor. Both work for a file that is refused."""

from contextlib import suppress
from typing import NamedTuple

import tiebreak
from tiebreak.app import column_menus, forms
from tiebreak.app import notice_buttons as telling
from tiebreak.app.tournament import View, drawn, with_about
from tiebreak.event.inspection import GIVEN, GUESSED, LABELLED, PROVED, Inspection, SourceRow
from tiebreak.event.numbers import parse_count
from tiebreak.messages.errors import InputError, LimitError, TiebreakError
from tiebreak.messages.notices import NOTE, Notice
from tiebreak.messages.words import plural
from tiebreak.reading.corrections import Corrections, corrections
from tiebreak.reading.formats import content_of, inspect_content
from tiebreak.reading.nearest import nearest_table

_ROWS_SHOWN = 8
_LEFT_OUT_SHOWN = 200
# Characters. A browser's text box is too slow to type in with more.
_LONGEST_EDITED = 2_000_000
_ELSEWHERE = "Correct it in another program, and then choose “Use a newer file” under “How it was read”."
_HOW = {PROVED: "proved by the checks", LABELLED: "from its heading", GIVEN: "set by you", GUESSED: "guessed"}


class Findings(NamedTuple):
    notices: tuple[Notice, ...]


class Correction(NamedTuple):
    words: str
    setting: str
    value: str | None = None  # None where the setting has one value, and is cleared


def reading(form: forms.RankingForm) -> View:
    try:
        event = form.read()
    except TiebreakError as error:
        return {"html": _drawn(form, _nearest_plan(form), (), error)}
    inspection = tiebreak.inspect(event)
    try:
        table = tiebreak.standings(event, **form.options())
    except TiebreakError:
        # The file was read, so a setting is at fault. The page says so where it stays in view, as on any tab.
        return {"html": _drawn(form, inspection, inspection.notices, None), "is_unranked": True}
    return with_about(_drawn(form, inspection, table.basis.notices, None), event, table)


def text(form: forms.FileForm) -> View:
    """The file as text, or why it cannot be edited."""
    try:
        content = content_of(form.file.content(), form.encoding)
    except InputError as error:
        if not form.file.content().removeprefix(b"\xef\xbb\xbf").strip():
            return {"text": ""}
        return {"why": f"This file cannot be edited here. {telling.message(error)}"}
    if content.text is None:
        return {"why": f"A workbook cannot be edited here. {_ELSEWHERE}"}
    if len(content.text) > _LONGEST_EDITED:
        return {"why": f"This file is too long to edit here. {_ELSEWHERE}"}
    encoding = content.encoding
    return {"text": content.text, "guessed": encoding.value if encoding and encoding.how == GUESSED else ""}


def _nearest_plan(form: forms.FileForm) -> Inspection:
    given = Corrections()
    with suppress(TiebreakError):  # a correction may be the very thing that is refused
        given = corrections(form.column, form.means, form.teams)
    try:
        content = content_of(form.file.content(), form.encoding)
    except TiebreakError:
        return Inspection()
    try:
        return inspect_content(content, form.event, given)
    except LimitError:
        return Inspection()
    except TiebreakError:
        return nearest_table(content, given)


def _drawn(form: forms.RankingForm, found: Inspection, notices: tuple[Notice, ...], error: TiebreakError | None) -> str:
    in_doubt = [notice.place for notice in notices if notice.level != NOTE]
    if error and error.source == form.file.title:
        in_doubt.append(error.place)
    # A place may go on to name the round, as in "line 5, round 2".
    places = {row.place for row in found.rows for place in in_doubt if f"{place},".startswith(f"{row.place},")}
    size = [plural(found.players, "player"), plural(found.rounds, "round"), plural(found.games, "game")]
    return drawn(
        "reading",
        found=found,
        size=", ".join(size) if found.players else "",
        refusal=error and telling.refused(error, form.file.title),
        findings=Findings(notices),
        menus=column_menus.menus(found.columns, form.column),
        rows=_rows_shown(found, places),
        places=places,
        most_left_out=_LEFT_OUT_SHOWN,
        how=_HOW,
        corrections=_corrections(form),
        chosen_event=_chosen_event(form, found),
    )


def _rows_shown(found: Inspection, places: set[str]) -> list[SourceRow]:
    """The first rows, and any later one that is in doubt."""
    return [row for at, row in enumerate(found.rows) if at < _ROWS_SHOWN or row.place in places]


def _chosen_event(form: forms.FileForm, found: Inspection) -> int | None:
    if form.event and form.event.isdecimal():
        return parse_count(form.event)
    return found.events.index(found.event) + 1 if found.players and found.event in found.events else None


def _corrections(form: forms.RankingForm) -> list[Correction]:
    given = [Correction(column_menus.column_in_words(each), "column", each) for each in form.column if each]
    given += [Correction(column_menus.meaning_in_words(each), "means", each) for each in form.means if each]
    settings = {
        "encoding": form.encoding and f"The text is in {form.encoding}",
        "event": form.event and f"Event {form.event} of the file is read",
        "teams": form.teams is not None and f"The {'teams' if form.teams else 'players'} are ranked",
        "bye": form.bye and f"A bye is a {form.bye}",
        "system": form.system and f"It is a {'Swiss' if form.system == 'swiss' else form.system.replace('-', ' ')}",
    }
    return given + [Correction(words, setting) for setting, words in settings.items() if words]
