"""Forecasts: how well each model foretells published events, and what the slowest lists cost."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import tiebreak
from benchmarks.measure import Report, medians
from benchmarks.suites import TIEBREAK, swiss
from tests.support.cases import CASES
from tiebreak.event.results import PLAYED
from tiebreak.event.section import Section
from tiebreak.forecast.odds import ELO, EQUAL, EVENT, odds
from tiebreak.forecast.open_games import open_games, reopened
from tiebreak.messages.errors import TiebreakError

DEFAULT_LIST = "BH/C1,BH,SB,PS"
SLOW_LISTS = ("APPO,PTP", "APRO,TPR,ARO/C1", "AOB,FB,SB/C1", "BH/M2,KS,WIN")
_FOLDERS = ("real", "us-chess", "mtg", "pokemon", "go")  # the others hold invented events


def lists(folder: Path, report: Report) -> None:
    command = [*TIEBREAK, "whatif", swiss(folder, 200, 9, open_last=True), "--top", 10, "--format", "json", "-t"]
    plain, *others = medians(3, *([*command, codes] for codes in (DEFAULT_LIST, *SLOW_LISTS)))
    for codes, run in zip(SLOW_LISTS, others, strict=True):
        slower = run.processor / plain.processor
        report.line(
            f"What-if by {codes}", f"{run.processor:.2f} s: {slower:.2f} times the default", "4 times", slower <= 4
        )


def brier_scores(event: Section) -> dict[str, list[float]]:
    """By model, each played game of the last round: the squared errors of its three chances, added up."""
    last = event.cards.last_round_with_results
    prepared = reopened(event, {"after_round": last - 1, "tiebreaks": "PTS"})
    games = [
        game
        for game in open_games(prepared, draws=True)
        if game.round == last - 1 and event.cards.entry(game.first, game.round)[1].outcome in PLAYED
    ]
    rated = any(player.rating for player in event.players)
    scores: dict[str, list[float]] = {}
    for model in (ELO, EQUAL, EVENT) if rated else (EQUAL, EVENT):
        for game, chances in zip(games, odds(prepared, games, model, None).chances, strict=True):
            outcome = event.cards.entry(game.first, game.round)[1].outcome
            happened = [int(sides[0].outcome == outcome) for sides in game.results]
            errors = [(chance - truth) ** 2 for chance, truth in zip(chances, happened, strict=True)]
            scores.setdefault(model, []).append(sum(errors))
    return scores


def _published() -> Iterator[Path]:
    for folder in _FOLDERS:
        yield from (path for path in sorted(CASES.glob(f"{folder}/*")) if path.suffix not in (".json", ".md"))


def models(_: Path, report: Report) -> None:
    events: dict[str, dict[str, list[float]]] = {}
    left_out = 0
    for path in _published():
        try:
            event = tiebreak.read(path).section()
            scores = brier_scores(event) if event.rounds_known else {}
        except TiebreakError:
            scores = {}
        if scores:
            events[json.dumps(scores)] = scores  # an event that is there in two formats counts once
        else:
            left_out += 1
    if not events:
        report.line("Brier scores", "no published events (set TIEBREAK_CASES)", "measured", met=False)
        return
    for kind, rated in (("rated", True), ("unrated", False)):
        group = [scores for scores in events.values() if (ELO in scores) == rated]
        if group:
            games = sum(len(scores[EVENT]) for scores in group)
            means = [f"{model} {fmean(s for scores in group for s in scores[model]):.3f}" for model in group[0]]
            report.line(f"Brier score, {len(group)} {kind} events, {games:,} games", ", ".join(means))
    report.line("Files with no last round to forecast, or that need options", str(left_out))
