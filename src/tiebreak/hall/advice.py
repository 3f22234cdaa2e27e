"""The hall is set by the flags of `serve`, and its screen is public, so advice on a flag goes to the terminal."""

import logging
from collections.abc import Iterable

from tiebreak.app import notice_buttons as telling
from tiebreak.messages.errors import TiebreakError
from tiebreak.messages.notices import NOTE, Notice
from tiebreak.messages.wording import for_readers, worded
from tiebreak.reports.document import labelled

_LOG = logging.getLogger("tiebreak")


def cause_of(error: TiebreakError) -> dict[str, str]:
    """The facts of a notice that passes on a refusal: its `cause` for the screen, and any `advice`."""
    cause = telling.message(error, for_readers).removesuffix(": ")  # the file's name may be all that is left
    return {"cause": cause} if cause == str(error) else {"cause": cause, "advice": f"Error: {error}"}


class Terminal:
    def __init__(self) -> None:
        self._told: set[str] = set()

    def advise(self, notices: Iterable[Notice | None]) -> bool:
        """Gives in full, and once, each message that the screen cuts short. Returns whether there is any."""
        messages = [advice for notice in notices if notice and (advice := _advice(notice))]
        for message in messages:
            if message not in self._told:
                self._told.add(message)
                _LOG.warning("".join(letter if letter.isprintable() else " " for letter in message))
        return bool(messages)


def _advice(notice: Notice) -> str:
    if notice.level != NOTE and worded(notice, for_readers) != notice.message:
        return labelled(notice.level, notice.message)
    return str(notice.facts.get("advice", ""))
