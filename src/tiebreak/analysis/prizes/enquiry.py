"""One player's question: why this prize, or why none?"""

from dataclasses import replace

from tiebreak.analysis.prizes.awards import Enquiry, Prizes
from tiebreak.analysis.standings import Standings
from tiebreak.model.tournament import Player


def with_enquiry(prizes: Prizes, table: Standings, player: Player) -> Prizes:
    rank = next((row.rank for row in table if row.id == player.id), None)
    won = [award.explanation for award in prizes.awards if award.id == player.id]
    explanation = " ".join([*won, prizes.why_nothing(player.id)]).strip()
    return replace(prizes, player=Enquiry(player.id, player.called, rank, explanation))
