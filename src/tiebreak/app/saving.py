"""The fields of a request to save an event."""

from pydantic import Field

import tiebreak
from tiebreak.app.forms import Command, File, RankingForm, Result, attached


class SaveForm(RankingForm, Command):
    """Keep a file with its options, decisions, house rules and fund. The answer is the .tiebreak file."""

    fund: File | None = Field(None, description="The prize fund, to be kept with the event.")

    def result(self) -> Result:
        return tiebreak.save(self.read(), fund=attached(self.fund), **self.options())
