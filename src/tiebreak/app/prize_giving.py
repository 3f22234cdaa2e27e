"""The fields of a request for a prize list. The fund is an upload, never the name of a file."""

from pydantic import Field

import tiebreak
from tiebreak.app.forms import Download, File, RankingForm, attached
from tiebreak.reading.files import naming


class PrizesForm(Download, RankingForm):
    """Say who gets which prize, and why."""

    stem = "prizes"
    format: str = Field("json", description="json, or table, csv, xlsx, html or markdown for a download.")
    fund: File | None = Field(None, description="The prize fund, in TOML. By default that of a saved event.")
    player: str | None = Field(None, description="Say why this player won what they did, or nothing.")

    def result(self) -> tiebreak.Prizes:
        with naming("Prize fund"):
            fund = attached(self.fund)
        return tiebreak.prizes(self.read(), fund=fund, player=self.player, **self.options())
