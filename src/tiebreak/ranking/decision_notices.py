"""What a table says about the arbiter's decisions."""

from collections.abc import Iterator, Sequence

from tiebreak.engine.steps import Needs, Step
from tiebreak.event.deciding import penalty_points
from tiebreak.event.decisions import CORRECT, PENALTY
from tiebreak.event.section import Section
from tiebreak.messages.figures import figure
from tiebreak.messages.notices import Notice, note, question


def about_decisions(section: Section) -> Iterator[Notice]:
    """A note for each decision. Two equal penalties have their number, so that both are listed."""
    if not section.decisions:
        return
    labels = {(bool(section.teams), player.id): player.label for player in section.players}
    if section.teams and section.teams.members:
        labels |= {(False, player.id): player.label for player in section.teams.members.players}
    for number, each in enumerate(section.decisions):
        player, opponent = (labels.get((each.of_teams, id_), id_) for id_ in (each.player, each.opponent))
        if each.kind == CORRECT:
            code = "result-corrected" if section.rounds_known else "result-corrected-no-round"
            told = note(
                code, player=player, opponent=opponent, round=each.round, was=figure(each.was), now=figure(each.now)
            )
        elif each.kind == PENALTY:
            unit = {"MP": "match point", "GP": "game point"}.get(each.score, "point")
            points = {"phrase": unit, "points": abs(penalty_points(each))}
            code = ("penalty" if penalty_points(each) > 0 else "bonus") + ("-with-reason" if each.reason else "")
            told = note(code, player=player, points=points, number=number, reason=each.reason)
        else:
            told = note("excluded", player=player)
        yield told.set_by(each.kind)


def about_boards(section: Section, steps: Sequence[Step]) -> list[Notice]:
    """The score of a match does not say which boards were won."""
    codes = [step.code for step in steps if Needs.BOARDS in step.tiebreak.needs]
    if not codes or not section.teams:
        return []
    rounds = {each.round for each in section.decisions if each.kind == CORRECT}
    unknown = section.cards.column(lambda result: bool(result.games and not result.boards))
    in_doubt = [round_ for round_ in sorted(rounds) if unknown[:, round_ - 1 : round_].any()]
    return [question("corrected-boards-unknown", tiebreaks=codes, rounds=in_doubt).set_by(CORRECT)] if in_doubt else []
