"""What was said about a source when it was read. It is kept, since a saved event is not read again."""

import json
import re
from fractions import Fraction
from typing import Any, Literal

from pydantic import JsonValue

from tiebreak.messages.notices import Answer, Notice
from tiebreak.messages.words import without_controls
from tiebreak.saved.envelope import Stored
from tiebreak.saved.values import Words


class SavedNotice(Stored):
    code: Words
    level: Literal["question", "warning", "note"]
    message: Words  # for a release that no longer has the code's sentence, or whose sentence needs other facts
    setting: Words | None
    place: Words | None
    answers: list[dict[Literal["setting", "value"], Words]]
    facts: dict[str, JsonValue]

    def opened(self) -> Notice:
        answers = tuple(Answer(each.get("setting", ""), each.get("value", "")) for each in self.answers)
        notice = Notice(self.code, self.level, _cleaned(self.facts), self.place or "", self.setting, answers)
        try:
            is_worded_alike = notice.message == self.message
        except (LookupError, TypeError, ValueError, AttributeError):
            is_worded_alike = False
        return (
            notice if is_worded_alike else notice._replace(code="as-saved", facts={"message": self.message}, answers=())
        )


def notice_as_saved(notice: Notice) -> dict[str, Any]:
    return notice.as_json() | {"facts": json.loads(json.dumps(notice.facts, default=_spelt))}


def _spelt(fact: object) -> object:
    return {"fraction": str(fact)} if isinstance(fact, Fraction) else str(fact)


def _cleaned(fact: Any) -> Any:
    if isinstance(fact, dict):
        if re.fullmatch(r"-?[0-9]{1,40}(/[1-9][0-9]{0,40})?", str(fact.get("fraction"))):
            return Fraction(fact["fraction"])
        return {name: _cleaned(each) for name, each in fact.items()}
    if isinstance(fact, list):
        return list(map(_cleaned, fact))
    return without_controls(fact) if isinstance(fact, str) else fact
