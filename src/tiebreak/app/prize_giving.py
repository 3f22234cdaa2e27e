"""The fields of a request for a prize list. The fund is an upload, never the name of a file."""

from pydantic import Field

import tiebreak
from tiebreak.app.exchange import Response
from tiebreak.app.forms import Command, File, RankingForm
from tiebreak.model.errors import choose
from tiebreak.readers.files import naming
from tiebreak.writers.exports import EXTENSIONS


class PrizesForm(RankingForm, Command):
    """Say who gets which prize, and why."""

    format: str = Field("json", description="json, or table, csv, xlsx, html or markdown for a download.")
    fund: File | None = Field(None, description="The prize fund, in TOML. By default that of a saved event.")
    player: str | None = Field(None, description="Say why this player won what they did, or nothing.")

    def result(self) -> tiebreak.Prizes:
        with naming("Prize fund"):
            fund = self.fund.content() if self.fund else None
        return tiebreak.prizes(self.read(), fund=fund or None, player=self.player, **self.options())

    def answer(self) -> Response:
        from tiebreak.writers.prize_lists import FORMATS

        format_ = choose(self.format, FORMATS, "format")
        data = tiebreak.export(self.result(), format_)
        if format_ == "json":
            return Response(data, "application/json")
        attachment = {"Content-Disposition": f'attachment; filename="prizes.{EXTENSIONS[format_]}"'}
        return Response(data, "application/octet-stream", headers=attachment)
