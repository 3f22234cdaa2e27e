"""Where a few players stood after each round."""

from collections.abc import Sequence

from tiebreak.analysis.options import Options
from tiebreak.analysis.preparation import prepare
from tiebreak.engine.context import Context
from tiebreak.engine.ranking import places_of
from tiebreak.model.tournament import Tournament


def places_after(event: Tournament, options: Options, players: Sequence[int], round_: int) -> list[int]:
    """The places that the standings after that round give these players, without ranking everyone else."""
    prepared = prepare(event, options | {"after_round": round_})
    with Context(prepared.ledger()) as context:
        return places_of(context, prepared.steps, players)
