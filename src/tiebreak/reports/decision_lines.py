"""The arbiter's decisions in plain words, for a list: "Round 3: Ada beat Bram, in place of ½-½"."""

from collections.abc import Sequence

from tiebreak.event.decisions import CORRECT, PENALTY, Decision
from tiebreak.event.notation.tokens import other_way_round
from tiebreak.event.notation.worded import parse_result
from tiebreak.event.results import Outcome
from tiebreak.event.section import GP, MP, Section

_RESULTS = {
    (Outcome.WIN, Outcome.LOSS): "{} beat {}",
    (Outcome.DRAW, Outcome.DRAW): "{} drew with {}",
    (Outcome.LOSS, Outcome.WIN): "{} lost to {}",
    (Outcome.LOSS, Outcome.LOSS): "{} and {} both lost",
    (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS): "{} beat {} by forfeit",
    (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN): "{} lost to {} by forfeit",
    (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS): "{} and {} both forfeited",
}
UNITS = {"": "point", MP: "match point", GP: "game point"}


def names(section: Section, decided: Decision) -> tuple[str, str]:
    """Of the player and the opponent. In a team event they are teams, or the players of one board."""
    members = section.teams.members if section.teams and not decided.of_teams else None
    ids = (decided.player, decided.opponent)
    known = {player.id: player.called for player in (members or section).players if player.id in ids}
    return known.get(decided.player, decided.player), known.get(decided.opponent, decided.opponent)


def from_side_of(player: str, correction: Decision) -> Decision:
    if correction.player == player:
        return correction
    was, now = other_way_round(correction.was), other_way_round(correction.now)
    return correction._replace(player=player, opponent=correction.player, was=was, now=now)


def result(first: str, second: str, typed: str) -> str:
    own, theirs = parse_result(typed)
    sentence = _RESULTS.get((own.outcome, theirs.outcome))
    if not sentence:
        return f"{first} against {second} ended {typed}"
    return sentence.format(first, second) + (f" {typed}" if own.match_score else "")


def decision(section: Section, decided: Decision) -> str:
    player, opponent = names(section, decided)
    if decided.kind == CORRECT:
        when = f"Round {decided.round}: " if section.rounds_known else ""
        return f"{when}{result(player, opponent, decided.now)}, in place of {decided.was}"
    if decided.kind == PENALTY:
        kind = "bonus" if decided.points.startswith("-") else "penalty"
        points = decided.points.removeprefix("-")
        why = f" ({decided.reason})" if decided.reason else ""
        return f"{player} has a {kind} of {points} {UNITS[decided.score]}{'' if points == '1' else 's'}{why}"
    return f"{player} is excluded, with no place and no prize"


def playoff(order: Sequence[str], round_: int | None) -> str:
    when = f" after round {round_}" if round_ else ""
    return f"Play-off{when}: {', then '.join(order)}"


def lots(seed: str) -> str:
    return f"Lots settle every tie that remains, drawn from the number {seed}"
