"""Where a few players stood after each round."""

from collections.abc import Sequence

from tiebreak.engine.context import Context
from tiebreak.engine.ranking import places_of
from tiebreak.event.section import Section
from tiebreak.event.settings import Options
from tiebreak.ranking.defaults import prepare


def places_after(section: Section, options: Options, players: Sequence[int], round_: int) -> list[int]:
    """The places that the standings after that round give these players, without ranking everyone else."""
    prepared = prepare(section, options | {"after_round": round_})
    with Context(prepared.ledger()) as context:
        return places_of(context, prepared.steps, players)
