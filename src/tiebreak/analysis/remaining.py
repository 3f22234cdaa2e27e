"""The arbiter's way of settling the ties that remain: a play-off or manual order, then lots."""

import re

from tiebreak.analysis.options import LARGEST_SEED, Options
from tiebreak.engine.steps import Step
from tiebreak.model.errors import OptionError, whole_number
from tiebreak.model.tournament import Tournament


def playoff_orders(event: Tournament, options: Options) -> list[list[int]]:
    """Each order is written "7>3>12", best first; commas will do where the names have none."""
    given = options.get("playoff") or event.declared.playoff
    texts = [given] if isinstance(given, str) else given
    if not all(isinstance(text, str) for text in texts):
        raise OptionError('Write each play-off order as text, such as "7>3".', "playoff")
    orders = [[event.find(who, "playoff") for who in re.split(">" if ">" in text else "[,;]", text)] for text in texts]
    named = [player for order in orders for player in order]
    if len(set(named)) < len(named):
        raise OptionError("A player is named twice in the play-off orders.", "playoff")
    return orders


def lots_seed(event: Tournament, options: Options) -> int | None:
    seed = event.declared.lots if options.get("lots") is None else options.get("lots")
    return None if seed is None else whole_number(seed, "lots", 0, LARGEST_SEED)


def final_steps(event: Tournament, options: Options) -> list[Step]:
    orders, seed = playoff_orders(event, options), lots_seed(event, options)
    if not orders and seed is None:
        return []
    from tiebreak.tiebreaks import decisions

    final = [decisions.playoff(orders, len(event.players))] if orders else []
    return final if seed is None else [*final, decisions.lots(seed, [player.id for player in event.players])]
