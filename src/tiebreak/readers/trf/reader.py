"""A TRF event as a Tournament."""

import re
from dataclasses import replace

from tiebreak.model.crosscheck import crosscheck
from tiebreak.model.errors import InputError
from tiebreak.model.notices import from_texts
from tiebreak.model.results import Outcome, Result
from tiebreak.model.scoring import CHESS
from tiebreak.model.tournament import Declared, Tournament
from tiebreak.readers import from_totals
from tiebreak.readers.dates import start_date
from tiebreak.readers.trf import adjustments, settings
from tiebreak.readers.trf.players import PlayerLines, read_players
from tiebreak.readers.trf.records import Records
from tiebreak.readers.trf.settings_comment import saved_settings


def read_trf(records: Records, teams: bool | None) -> Tournament:
    """With `teams` None, the file says whether it is a team event."""
    warnings: list[str] = []
    teams = _is_team_event(records, teams, warnings)
    scoring, by_result = settings.scoring(records)
    unknown = by_result.pop(Result(Outcome.PENDING), (scoring or CHESS).draw)
    lines = read_players(records, unknown, teams, warnings)
    warnings += _crosscheck(records, lines)
    cards, totals = lines.cards, lines.published.totals
    if not any(totals):
        totals = ()  # a column that was never filled in
    abnormal = []
    if not records["310"] and not teams:  # in a team event these records name teams
        abnormal = adjustments.abnormal_points(records, lines.find)
        cards = adjustments.with_listed_byes(records, lines)
    cards = cards.mapped(lambda result: result._replace(points=by_result.get(result, result.points)))
    cards = adjustments.revalued(cards, abnormal, lambda result, each: result._replace(points=each.game_points))
    scoring = scoring or from_totals.scoring_shown(cards, totals, warnings)
    cards = from_totals.settle_byes(cards, scoring or CHESS, lines.players, totals, warnings)
    saved = saved_settings(records)
    names, rounds_known = saved.pop("names", {}), saved.pop("rounds_known", True)
    stated = Declared(
        settings.system(records), settings.scheduled_rounds(records), scoring, settings.tiebreaks(records)
    )
    event = Tournament(
        players=adjustments.with_national_ratings(records, lines),
        cards=cards,
        name=records.value("012"),
        start_date=start_date(records.value("042"), records.value("052"), warnings),
        declared=stated._replace(**saved),
        adjustments=adjustments.bonuses(abnormal, teams=False),
        published=lines.published._replace(totals=totals),
        rounds_known=rounds_known,
        notices=from_texts(warnings),
    )
    if teams:
        from tiebreak.readers.trf.teams import team_event

        event = team_event(records, event, lines)
    return (
        replace(event, players=tuple(p._replace(name=names.get(p.id, p.name)) for p in event.players))
        if names
        else event
    )


def _is_team_event(records: Records, given: bool | None, warnings: list[str]) -> bool:
    kind = records.value("192", "092").upper()
    has_rosters = bool(records["310"] or records["013"])
    if (given or (given is None and "TEAM" in kind)) and not has_rosters:
        raise InputError(
            "There are no teams (310 or 013 lines). The file may be cut off; --no-teams ranks its players."
        )
    if given is None and has_rosters and "INDIVID" in kind:
        warnings.append(
            "The file lists teams but calls itself an individual event, so the players are ranked; --teams overrides."
        )
        return False
    return has_rosters and given is not False


def _crosscheck(records: Records, lines: PlayerLines) -> list[str]:
    stated = re.match(r"[0-9]{1,6}", records.value("062"))
    short = ""
    if stated and int(stated[0]) > len(lines.players):
        short = f"The file announces {stated[0]} players but lists {len(lines.players)}, so it may be cut off."
    try:
        who = [f"player {player.label}" for player in lines.players]
        oddities = crosscheck(lines.cards, who, lambda player, _: f"line {lines.records[player].line}, ")
    except InputError as error:
        last = lines.records[-1]
        if not short and re.search(rf"line {last.line}\b", str(error)) and len(last.text) < len(lines.records[0].text):
            short = "The last line is short, so the file may be cut off."
        raise InputError(f"{error} {short}".strip()) from None
    return [short, *oddities] if short else oddities
