"""One player's question: why this prize, or why none?"""

from dataclasses import replace

from tiebreak.event.players import Player
from tiebreak.prize_giving.awards import Enquiry, Prizes
from tiebreak.ranking.standings import Standings


def with_enquiry(prizes: Prizes, table: Standings, player: Player) -> Prizes:
    rank = next((row.rank for row in table if row.id == player.id), None)
    won = [award.explanation for award in prizes.awards if award.id == player.id]
    explanation = " ".join([*won, prizes.why_nothing(player.id)]).strip()
    return replace(prizes, player=Enquiry(player.id, player.called, rank, explanation))
