"""What a TRF header says about the system, the scoring and the tie-breaks."""

import re

from tiebreak.model.errors import InputError, OptionError, quoted
from tiebreak.model.numbers import Number
from tiebreak.model.results import Colour, Outcome, Result
from tiebreak.model.scoring import CHESS, MATCH_POINTS, Scoring
from tiebreak.model.tournament import ROUND_ROBIN, SWISS
from tiebreak.readers.trf.records import Record, Records

_BY_SYMBOL = {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "P": Outcome.PAIRING_BYE,
    "X": Outcome.PENDING,
    "ZPB": Outcome.ZERO_BYE,
    "HPB": Outcome.HALF_BYE,
    "FPB": Outcome.FULL_BYE,
    "PAB": Outcome.PAIRING_BYE,
    "FW": Outcome.FORFEIT_WIN,
    "FL": Outcome.FORFEIT_LOSS,
    "BBW": Outcome.WIN,
    "BBD": Outcome.DRAW,
    "BBL": Outcome.LOSS,
    "BBZ": Outcome.ZERO_BYE,
    "BBF": Outcome.FORFEIT_LOSS,
    "BBU": Outcome.PAIRING_BYE,
}
_MATCH_SYMBOLS = {prefix + symbol: _BY_SYMBOL[symbol] for prefix in ("T", "") for symbol in "WDLP"}
_BY_COLOUR = {
    colour.name[0] + outcome.name[0]: Result(outcome, colour)
    for colour in (Colour.WHITE, Colour.BLACK)
    for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)
}
_ALSO_SETS = {
    "W": ("WW", "BW", "FW", "FPB"),
    "D": ("WD", "BD", "HPB"),
    "L": ("WL", "BL"),
    "A": ("ZPB", "FL"),
    "Z": ("ZPB", "FL"),
}


def system(records: Records) -> str | None:
    for kind in ("192", "092"):
        words = re.sub(r"[\W_]", "", records.value(kind).upper())
        if "KNOCKOUT" in words:
            raise records[kind][0].fault("this is a knockout, which has no standings by tie-break")
        if re.search("ROBIN|SCHILLER|SCHEVENINGEN|ALLPLAYALL|BERGER|RUNDENTURNIER|VOLLRUND|TOUTESRONDES", words):
            return ROUND_ROBIN
        if re.search("SWISS|DUTCH|DUBOV|BURSTEIN|SCHWEIZ|SUI[SZ]|SVIZZ|^FIDETEAM", words):
            return SWISS
    return None


def scheduled_rounds(records: Records) -> int | None:
    stated = [record for record in records["142"] + records["XXR"] if record.value.strip("0")]
    return stated[-1].round(stated[-1].value) if stated else None


def tiebreaks(records: Records) -> tuple[str, ...]:
    return tuple(code.strip() for code in records.value("212", "202").split(",") if code.strip())


def symbol_pairs(record: Record) -> list[tuple[str, Number]]:
    """`W 3.0 D 1.0` or `W=3 D=1`."""
    words = re.findall(r"[A-Z]+|[^A-Z\s=]+", record.value.upper())
    if len(words) % 2:
        raise record.fault("each scoring symbol needs a number of points after it")
    return [(symbol, record.points(points)) for symbol, points in zip(words[::2], words[1::2], strict=True)]


def scoring(records: Records) -> tuple[Scoring | None, dict[Result, Number]]:
    """The scoring, and any values that go by colour. PENDING holds the value of an unknown result."""
    stated: dict[str, Number] = {"PAB": 1} if records["XXS"] else {}
    sources = [
        record for kind in ("XXS", "162", *(k for k in _BY_SYMBOL if k.startswith("BB"))) for record in records[kind]
    ]
    for record in sorted(sources):
        kind = record.text[:3].upper()
        for symbol, points in [(kind, record.points(record.value))] if kind in _BY_SYMBOL else symbol_pairs(record):
            if symbol not in (*_BY_SYMBOL, *_BY_COLOUR, *_ALSO_SETS):
                raise record.fault(f"unknown scoring symbol {quoted(symbol)}")
            stated |= dict.fromkeys((symbol, *_ALSO_SETS.get(symbol, ())), points)
    if not sources:
        return None, {}
    values = {_BY_SYMBOL[symbol]: points for symbol, points in stated.items() if symbol in _BY_SYMBOL}
    coloured = {_BY_COLOUR[symbol]: points for symbol, points in stated.items() if symbol in _BY_COLOUR}
    values |= {result.outcome: points for result, points in coloured.items() if result.colour == Colour.WHITE}
    if Outcome.ZERO_BYE in values:
        values[Outcome.ABSENT] = values[Outcome.ZERO_BYE]
    unknown = {Result(Outcome.PENDING): values.pop(Outcome.PENDING)} if Outcome.PENDING in values else {}
    found = checked(CHESS.setting(values), sources[0])
    by_colour = {result: coloured.get(result, CHESS.worth(result.outcome)) for result in _BY_COLOUR.values()}
    differing = {r: p for r, p in by_colour.items() if p != found.worth(r.outcome)} if records["XXS"] else {}
    return found, differing | unknown


def match_scoring(records: Records) -> Scoring:
    found = MATCH_POINTS
    for record in records["362"]:
        for symbol, points in symbol_pairs(record):
            if symbol not in _MATCH_SYMBOLS:
                raise record.fault(f"unknown match-point symbol {quoted(symbol)}; use TW, TD and TL")
            found = found.setting({_MATCH_SYMBOLS[symbol]: points})
        found = checked(found, record)
    return found


def checked(found: Scoring, record: Record) -> Scoring:
    try:
        return found.checked()
    except OptionError as error:
        raise InputError(f"line {record.line}: {error}") from None
