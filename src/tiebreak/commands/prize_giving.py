"""The public function `prizes`."""

from typing import Annotated, Any, Unpack, cast

from tiebreak.commands.declaring import AFund, Sources, command
from tiebreak.commands.options import fund_text, with_options
from tiebreak.commands.sources import event_from
from tiebreak.event.settings import GivenWithFiles, Kind, Setting
from tiebreak.messages.errors import misuse
from tiebreak.messages.notices import question
from tiebreak.prize_giving.awards import Prizes
from tiebreak.prize_giving.fund_file import read_fund
from tiebreak.prize_giving.whole_event import prizes_of


@command("Prizes", "open.trf --fund fund.toml -o prizes.html")
def prizes(
    source: Sources,
    *,
    fund: AFund = None,
    player: Annotated[
        str | int | None, Setting(Kind.PLAYER, "PLAYER", "Say why this player won what they did, or nothing.")
    ] = None,
    **options: Unpack[GivenWithFiles],
) -> Prizes:
    """Say who gets which prize, and why.

    It gives a list to read out, from the last prize to the first, and a payment sheet to sign.
    """
    event = with_options(event_from(cast(list[Any], source), options), options)
    text = event.fund if fund is None else fund_text(fund)
    if not text:
        raise misuse(question("rival-funds" if event.has_rival_funds else "no-fund").set_by("fund"))
    found = prizes_of(event, read_fund(text))
    return found if player is None else found.asked_by(str(player))
