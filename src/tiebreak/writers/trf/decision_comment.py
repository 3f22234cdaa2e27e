"""The arbiter's decisions for the settings comment. The results and the 299 records hold their effect."""

from typing import Any

from tiebreak.event.decisions import EXCLUDE, Decision
from tiebreak.event.section import Section
from tiebreak.writers.trf.lines import start_numbers


def saved_decisions(section: Section) -> list[dict[str, Any]]:
    """Each with the start numbers that the file gives. One about a player who was removed is left out."""
    numbers = _numbers(section)
    if section.teams and section.teams.members:
        numbers |= _numbers(section.teams.members)
    saved = []
    unplaced = [Decision(EXCLUDE, bool(section.teams), id_) for id_ in sorted(section.unplaced)]
    for each in (*section.decisions, *(each for each in unplaced if each not in section.decisions)):
        ids = {"player": each.player, "opponent": each.opponent} if each.opponent else {"player": each.player}
        if all((each.of_teams, id_) in numbers for id_ in ids.values()):
            fields = {key: value for key, value in each._asdict().items() if value or key == "of_teams"}
            saved.append(fields | {key: numbers[each.of_teams, id_] for key, id_ in ids.items()})
    return saved


def _numbers(section: Section) -> dict[tuple[bool, str], str]:
    numbered = zip(section.players, start_numbers(section.players), strict=True)
    return {(bool(section.teams), player.id): str(number) for player, number in numbered}
