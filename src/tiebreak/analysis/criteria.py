"""A tie-break list, checked against what the event can support."""

import numpy as np

from tiebreak.engine.context import Context
from tiebreak.engine.exact import Values
from tiebreak.engine.steps import Needs, Step
from tiebreak.engine.terms import Calculation, Why
from tiebreak.model.errors import OptionError
from tiebreak.model.numbers import listed
from tiebreak.model.results import PLAYED, Colour
from tiebreak.model.tournament import GP, Tournament
from tiebreak.tiebreaks import descriptors
from tiebreak.tiebreaks.descriptors import Descriptor


def with_primary_score(items: list[Descriptor], primary: str) -> list[Descriptor]:
    """The primary score comes first, unless the list places it."""
    if any(item.tiebreak.code == "PTS" and item.score in (None, primary) for item in items):
        return items
    return [descriptors.parse("PTS", "fide"), *items]


def lacking(step: Step, event: Tournament) -> str:
    """What the event lacks for this step to have any value; empty if nothing."""
    needs, players = step.tiebreak.needs, event.players
    if needs & (Needs.RATINGS | Needs.SOME_RATINGS) and not step.unrated:
        unrated = [position for position, player in enumerate(players) if not player.rating]
        if len(unrated) == len(players):
            return "the file has no ratings"
        if unrated and needs & Needs.RATINGS:
            return (
                f"not every player is rated ({event.labels(unrated)}); "
                "if the event announced a stand-in rating for unrated players, give it with --unrated"
            )
    if needs & Needs.COLOURS:
        known = event.cards.column(lambda result: result.colour != Colour.NONE)
        if (event.cards.has(*PLAYED) & ~known).any():
            return "the file does not give the colours of every game"
    if needs & Needs.ROUND_ORDER and not event.rounds_known:
        return "the file does not say in which round each game was played"
    if needs & Needs.NUMBERS and any(player.number is None for player in players):
        return "the file has no pairing numbers; give them with --players"
    if needs & Needs.BOARDS and step.tiebreak.code.startswith("EDE"):
        return ""  # without boards it still does all that EDE does
    if needs & Needs.BOARDS and not any(result.boards for result in event.cards.results):
        return "the file has no results by board"
    return ""


def refuse_if_foreign(step: Step, event: Tournament) -> None:
    if not event.teams and (step.tiebreak.needs & Needs.TEAMS or step.score == GP):
        raise OptionError(
            f"{step.code} is a team tie-break, and this is an individual event. "
            "If the file lists team matches, add --teams.",
            "tiebreaks",
        )
    if event.teams and step.tiebreak.needs & Needs.RATINGS:
        raise OptionError(f"{step.code} needs ratings, and C.07 defines none for teams.", "tiebreaks")


def usable(steps: list[Step], event: Tournament, round_robin: bool, warnings: list[str]) -> list[Step]:
    """The same steps, with those that the event cannot support left without values."""
    void: dict[str, list[str]] = {}
    checked = []
    for step in steps:
        refuse_if_foreign(step, event)
        if cause := lacking(step, event):
            void.setdefault(cause, []).append(step.code)
            step = _void(step, cause)
        checked.append(step)
    for cause, codes in void.items():
        warnings.append(f"{listed(codes)} {'is' if len(codes) == 1 else 'are'} not used for anyone: {cause}.")
    banned = [s.code for s in steps if s.tiebreak.needs & Needs.SWISS and not s.policy.buchholz_in_round_robins]
    if round_robin and banned:
        warnings.append(f"C.07 article 8 does not allow {listed(banned)} in a round robin; computed as asked.")
    return checked


def _void(step: Step, cause: str) -> Step:
    def no_value(context: Context, _: Step) -> Calculation:
        nothing = np.zeros((1, 1, 1), np.int16)
        return Calculation(Values(nothing, nothing), method=Why(cause.replace("{", "{{").replace("}", "}}")))

    return step._replace(tiebreak=step.tiebreak._replace(value=no_value, group=None, reach=0, needs=Needs.NOTHING))
