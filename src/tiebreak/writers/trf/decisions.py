"""The arbiter's decisions for the settings comment. The results and the 299 records hold their effect."""

from typing import Any

from tiebreak.model.decisions import EXCLUDE, Decision
from tiebreak.model.tournament import Tournament
from tiebreak.writers.trf.lines import start_numbers


def saved_decisions(event: Tournament) -> list[dict[str, Any]]:
    """Each with the start numbers that the file gives. One about a player who was removed is left out."""
    numbers = _numbers(event)
    if event.teams and event.teams.members:
        numbers |= _numbers(event.teams.members)
    saved = []
    unplaced = [Decision(EXCLUDE, bool(event.teams), id_) for id_ in sorted(event.unplaced)]
    for each in (*event.decisions, *(each for each in unplaced if each not in event.decisions)):
        ids = {"player": each.player, "opponent": each.opponent} if each.opponent else {"player": each.player}
        if all((each.of_teams, id_) in numbers for id_ in ids.values()):
            fields = {key: value for key, value in each._asdict().items() if value or key == "of_teams"}
            saved.append(fields | {key: numbers[each.of_teams, id_] for key, id_ in ids.items()})
    return saved


def _numbers(event: Tournament) -> dict[tuple[bool, str], str]:
    numbered = zip(event.players, start_numbers(event.players), strict=True)
    return {(bool(event.teams), player.id): str(number) for player, number in numbered}
