"""The prizes tab: who gets what from the event's fund."""

import tiebreak
from tiebreak.app.forms import attached
from tiebreak.app.prize_giving import PrizesForm
from tiebreak.app.tournament import View
from tiebreak.app.views import offered
from tiebreak.app.views.narrowing import attempted, drawn
from tiebreak.reports.prizes import prize_sections, prizes_outline

# The warnings that a list of the players' details can settle.
_LACKS = ("prize-details-missing", "prize-no-ratings")


class PrizesView(PrizesForm):
    about: str = ""  # the id of a player who asks why; a download has the whole list all the same


def prizes(form: PrizesView) -> View:
    event = form.read()
    known = {key: sorted(offered.named(event.players, key)) for key in offered.NAMED}
    fund = attached(form.fund)
    if not fund and not event.record.fund:
        return {"html": drawn("prizes", None, known=known)}
    players = sorted(((each.id, each.called) for each in event.players), key=lambda each: each[1].casefold())
    asking = form.about if form.about in dict(players) else None
    found, fault = attempted(lambda: tiebreak.prizes(event, fund=fund, player=asking, **form.options()))
    if not found:
        return {"html": drawn("prizes", None, fault, known=known)}
    html = drawn(
        "prizes",
        prizes_outline(found),
        known=known,
        sections=prize_sections(found),
        players=players,
        enquiry=found.player,
        lacks_details=any(each.code in _LACKS for each in found.notices),
    )
    return {"html": html}
