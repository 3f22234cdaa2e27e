"""The public functions: one for each command. This is where paths become content."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from tiebreak.analysis.options import Options, Rules
from tiebreak.analysis.setup import prepare
from tiebreak.analysis.standings import Ranked, Standings
from tiebreak.formats import files
from tiebreak.formats.files import Source
from tiebreak.formats.reading import read_content
from tiebreak.model.tournament import Tournament

# Start-up is most of a small run's time, so each function loads what only it needs.
if TYPE_CHECKING:
    from tiebreak.analysis.calculators.buchholz import Buchholz
    from tiebreak.analysis.calculators.progressive import Progressive
    from tiebreak.analysis.calculators.sheets import Amount, Typed
    from tiebreak.analysis.explain import Explanation
    from tiebreak.analysis.reference import Reference


def read(source: Source, *, encoding: str | None = None, name: str | None = None) -> Tournament:
    """Read a tournament from a path, from bytes or from a binary file. `name` is what messages call it."""
    name = name or (os.fspath(source) if isinstance(source, str | os.PathLike) else "")
    with files.naming(name):
        return read_content(files.load(source), name, encoding)


def _ranked(event: Tournament, options: Options) -> Ranked:
    with files.naming(event.source):
        return Ranked(prepare(event, options))


def standings(event: Tournament, **options: Unpack[Options]) -> Standings:
    """Rank the event."""
    return Standings(_ranked(event, options))


def explain(
    event: Tournament, player: str | int, other: str | int | None = None, **options: Unpack[Options]
) -> "Explanation":
    """Account for each of a player's numbers and, given `other`, for the order of the two."""
    from tiebreak.analysis.explain import explain

    return explain(_ranked(event, options), player, other)


def progressive(
    sheets: str | Sequence[str] = (),
    *,
    opponents: "Sequence[Typed] | None" = None,
    scoring: str | None = None,
    bye: "Amount | None" = None,
    half_bye: "Amount | None" = None,
    unplayed: str | None = None,
    cut_low: int | None = None,
    cut_high: int | None = None,
    from_round: int | None = None,
    reset: bool | None = None,
    preset: str | None = None,
) -> "Progressive":
    """The progressive, or cumulative, score of sheets such as "Ada: W W D L W"."""
    from tiebreak.analysis.calculators import presets, progressive

    given = {
        "sheets": [sheets] if isinstance(sheets, str) else sheets,
        "opponents": [opponents] if isinstance(opponents, str) else opponents or None,
        "scoring": scoring,
        "bye": bye,
        "half_bye": half_bye,
        "unplayed": unplayed,
        "cut_low": cut_low,
        "cut_high": cut_high,
        "from_round": from_round,
        "reset": reset,
    }
    return progressive.progressive(**presets.filled(presets.PROGRESSIVE, preset, given))


cumulative = progressive


def buchholz(
    scores: "Typed | None" = None,
    *,
    dummy: "Typed | None" = None,
    results: "Typed | None" = None,
    score: "Amount | None" = None,
    rounds: int | None = None,
    scoring: str | None = None,
    bye: "Amount | None" = None,
    half_bye: "Amount | None" = None,
    cut_low: int | None = None,
    cut_high: int | None = None,
    preset: str | None = None,
) -> "Buchholz":
    """Full, cut, median and Modified Median Buchholz from the opponents' scores."""
    from tiebreak.analysis.calculators import buchholz, presets

    given = {
        "scores": scores,
        "dummy": dummy,
        "results": results,
        "score": score,
        "rounds": rounds,
        "scoring": scoring,
        "bye": bye,
        "half_bye": half_bye,
        "cut_low": cut_low,
        "cut_high": cut_high,
    }
    return buchholz.buchholz(**presets.filled(presets.BUCHHOLZ, preset, given))


def rules(name: Rules | None = None) -> "Reference":
    """Describe every rulebook and code, or the one that is named."""
    from tiebreak.analysis.reference import reference

    return reference(os.fspath(name) if isinstance(name, os.PathLike) else name)
