"""The progressive, or cumulative, score of one or more typed sheets."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from tiebreak.calculators.opponents import Expected, about_opponents, read_scores
from tiebreak.calculators.sheets import (
    Amount,
    Played,
    by_round,
    games_in,
    one_row,
    read_results,
    scale_of,
    sheet_scoring,
)
from tiebreak.calculators.tokens import Typed, without_round_labels
from tiebreak.engine.cuts import cut
from tiebreak.engine.policy import Policy, Unplayed
from tiebreak.engine.terms import Terms
from tiebreak.event.numbers import exact
from tiebreak.event.results import Outcome
from tiebreak.event.scoring import Scoring
from tiebreak.messages import limits
from tiebreak.messages.display import FlatRecord, as_html, brief, fields_of, figures_of, for_frames, spelt_figures
from tiebreak.messages.errors import InputError, choose, whole_number
from tiebreak.messages.figures import Number, figure, show
from tiebreak.messages.languages import ENGLISH
from tiebreak.messages.message import for_programs
from tiebreak.messages.notices import Notice, in_order, warning, warnings_of
from tiebreak.messages.words import (
    about,
    say,
    say_as,
    without_controls,
)
from tiebreak.ranking.basis import Json, json_notices, json_number, json_values
from tiebreak.tiebreaks.progressive import nominal_halves, progress

RANKING_STEPS = ("score", "cut_progressive", "opponents_total")
_FLAGS = {
    Outcome.FULL_BYE: "bye",
    Outcome.HALF_BYE: "bye",
    Outcome.FORFEIT_WIN: "forfeit",
    Outcome.FORFEIT_LOSS: "forfeit (review)",
    Outcome.ABSENT: "not paired",
    Outcome.PENDING: "not entered",
}


class SheetRound(NamedTuple):
    round: int
    code: str
    points: Number | None
    running: Number
    contributes: Number  # to the cut progressive, after any deduction
    opponent_score: Number | None
    flags: tuple[str, ...]


class Sheet(NamedTuple):
    rank: int
    name: str
    score: Number
    progressive: Number
    cut_progressive: Number | None
    opponents_total: Number
    deduction: Number
    path: str
    provisional: bool
    decided_by: str | None  # the step that puts this sheet above the next
    rounds: tuple[SheetRound, ...]

    def __repr__(self) -> str:
        return brief(self, f"{self.rank} {self.name}: score {show(self.score)}, progressive {show(self.progressive)}")


class RoundDifference(NamedTuple):
    round: int
    first: SheetRound | None
    second: SheetRound | None
    difference: Number


class Progressive(NamedTuple):
    players: tuple[Sheet, ...]
    comparison: tuple[RoundDifference, ...]  # of the two players, where there are exactly two
    scoring: str
    unplayed: str
    cut_low: int
    cut_high: int
    from_round: int
    reset: bool
    notices: tuple[Notice, ...]
    language: str = ENGLISH

    @property
    def warnings(self) -> tuple[str, ...]:
        return warnings_of(self.notices)

    @for_programs
    def as_json(self) -> Json:
        players = [
            json_values(sheet._asdict()) | {"rounds": [json_values(each._asdict()) for each in sheet.rounds]}
            for sheet in self.players
        ]
        comparison = [{"round": each.round, "difference": json_number(each.difference)} for each in self.comparison]
        provisional = any(sheet.provisional for sheet in self.players)
        return {name: value for name, value in self._asdict().items() if name != "language"} | {
            "players": players,
            "comparison": comparison,
            "provisional": provisional,
            **json_notices(self.notices),
        }

    def records(self) -> list[FlatRecord]:
        """A record for each sheet."""
        figures = "score progressive cut_progressive opponents_total deduction"
        return for_frames(
            fields_of(each, "rank name") | figures_of(each, figures) | fields_of(each, "path provisional decided_by")
            for each in self.players
        )

    def __repr__(self) -> str:
        return brief(self, spelt_figures({each.name: each.progressive for each in self.players}))

    def _repr_html_(self) -> str:
        return as_html(self)


class _Entered(NamedTuple):
    """One sheet as it was read. A notice's fact `field` names the entry that it is about, as an error's does."""

    position: int
    name: str
    rounds: list[Played]
    opponents: list[Number]
    notices: list[Notice]


def progressive(
    sheets: Sequence[str] = (),
    opponents: Sequence[Typed] = (),
    scoring: str = "chess",
    bye: Amount | None = None,
    half_bye: Amount | None = None,
    unplayed: str = "count",
    cut_low: int = 0,
    cut_high: int = 0,
    from_round: int = 1,
    reset: bool = False,
) -> Progressive:
    if not sheets:
        raise InputError(say('Give at least one sheet, such as "Ada: W W D L W", or a preset.'), "sheet")
    if len(opponents) > len(sheets):
        raise InputError(say("There are more lists of opponents than sheets; each belongs to one sheet."), "opponents")
    limits.at_most(len(sheets), limits.SHEETS, say_as("after 'Too many'", "sheets"))
    worth = sheet_scoring(scoring, bye, half_bye)
    policy = Policy(
        progressive_unplayed=Unplayed(choose(unplayed, Unplayed, "unplayed")),
        progressive_from_round=whole_number(from_round, "from_round", 1, limits.ROUNDS),
        progressive_reset=reset,
    )
    cuts = whole_number(cut_low, "cut_low", 0, limits.ROUNDS), whole_number(cut_high, "cut_high", 0, limits.ROUNDS)
    pairs = enumerate(zip_longest(sheets, opponents, fillvalue=""))
    entered = [_read(position, typed, faced, worth) for position, (typed, faced) in pairs]
    longest = max(len(each.rounds) for each in entered)
    notices: list[Notice] = []
    worked = []
    for each in entered:
        sheet, about_sheet = _work_out(each, policy, cuts)
        worked.append(sheet)
        odd = about_opponents(each.opponents, worth, longest, f"opponents.{each.position}")
        notices += each.notices + about_sheet + [notice.about(each.name).set_by("opponents") for notice in odd]
    notices += _about_missing_lists(entered, worked)
    if len({len(sheet.rounds) for sheet in worked}) > 1:
        notices.append(warning("sheets-differ-in-length"))
    if reset and from_round == 1:
        notices.append(warning("reset-without-round").set_by("from_round"))
    ranked = _ranked(worked)
    comparison = _compared(*ranked) if len(ranked) == 2 else ()
    effect = str(policy.progressive_unplayed)
    return Progressive(ranked, comparison, str(worth), effect, *cuts, from_round, reset, in_order(notices))


def _read(position: int, typed: str, faced: Typed, scoring: Scoring) -> _Entered:
    field = f"sheet.{position}"
    typed = typed if isinstance(typed, str) else "".join(f"{each};" for each in typed)
    limits.at_most(len(typed), limits.CELL_LENGTH, say_as("after 'Too many'", "characters in a sheet"))
    name, _, results = without_round_labels(typed, field).rpartition(":")
    if re.fullmatch(r"[0-9½]:[0-9½][0-9½:,; ]+", name):  # `1:0 0:1` is a row of results, with no name
        name, results = "", typed
    name = " ".join(without_controls(name).split()) or say("Player {number}", number=position + 1)
    rounds, about_rounds = read_results(results, scoring, name, field)
    if not rounds:
        raise InputError(about(name, say("the sheet has no results. Type them like W W D L W.")), field)
    expected = Expected(scoring, {len(rounds), games_in(rounds)})
    scores, doubts = read_scores(faced, expected, say("{player}'s opponents", player=name), f"opponents.{position}")
    return _Entered(position, name, rounds, scores, about_rounds + doubts)


def _work_out(typed: _Entered, policy: Policy, cuts: tuple[int, int]) -> tuple[Sheet, list[Notice]]:
    name, rounds, opponents = typed.name, typed.rounds, typed.opponents
    scale = scale_of(each.points for each in rounds)
    points = one_row(int(each.points * scale) for each in rounds)
    nominal = one_row(nominal_halves(each.outcome) * scale // 2 for each in rounds)
    entered = one_row((each.outcome != Outcome.PENDING for each in rounds), bool)
    unplayed = one_row((each.unplayed for each in rounds), bool)
    running, counted, deducted = progress(points, unplayed, lambda: nominal, policy)
    terms = cut(Terms(running, scale, counted & entered, list), *cuts)

    rows = []
    for at, (played, faced) in enumerate(zip(rounds, by_round(rounds, opponents), strict=True)):
        blank, kept = played.outcome == Outcome.PENDING, bool(terms.kept[0, at, 0])
        marks = {
            _FLAGS.get(played.outcome, ""): played.outcome in _FLAGS,
            "cut": terms.counted[0, at, 0] and not kept,
            "excluded": not terms.counted[0, at, 0] and not blank,
            "deducted": deducted[0, at, 0],
        }
        score = exact(running[0, at, 0], scale)
        share = exact((score if kept else 0) - exact(deducted[0, at, 0], scale))
        flags = tuple(flag for flag, holds in marks.items() if holds)
        rows.append(SheetRound(at + 1, played.code, None if blank else played.points, score, share, faced, flags))

    sheet = Sheet(
        rank=1,
        name=name,
        score=exact(points.sum(), scale),
        progressive=exact((running * terms.counted).sum() - deducted.sum(), scale),
        cut_progressive=exact(sum(row.contributes for row in rows)) if terms.kept.any() else None,
        opponents_total=exact(sum(opponents)),
        deduction=exact(deducted.sum(), scale),
        path=figure(" ".join(each.code or "_" for each in rounds)),
        provisional=not entered.all(),
        decided_by=None,
        rounds=tuple(rows),
    )
    notices = _about_entries(sheet, typed)
    if sheet.cut_progressive is None:
        short = warning("sheet-too-short", sheet=name, needed=sum(cuts) + 1, counted=int(terms.counted.sum()))
        notices.append(short.set_by("cut_low" if cuts[0] else "cut_high") if any(cuts) else short)
    return sheet, notices


def _about_entries(sheet: Sheet, typed: _Entered) -> list[Notice]:
    rounds, opponents, field = typed.rounds, typed.opponents, f"sheet.{typed.position}"
    notices = [
        warning("sheet-forfeit-loss", sheet=sheet.name, round=round_, field=field)
        for round_, played in enumerate(rounds, 1)
        if played.outcome == Outcome.FORFEIT_LOSS
    ]
    if sheet.provisional:
        notices.append(warning("sheet-provisional", sheet=sheet.name, field=field))
    if len(opponents) > len(rounds):
        counts = {"opponents": len(opponents), "rounds": len(rounds)}
        extra = warning("sheet-extra-opponents", sheet=sheet.name, field=f"opponents.{typed.position}", **counts)
        notices.append(extra.set_by("opponents"))
    return notices


def _about_missing_lists(entered: list[_Entered], worked: list[Sheet]) -> list[Notice]:
    """Where the opponents' total is reached, a list that is short or absent loses the tie by default."""
    ties: dict[tuple[Number, Number | None], list[_Entered]] = {}
    for typed, sheet in zip(entered, worked, strict=True):
        ties.setdefault((sheet.score, sheet.cut_progressive), []).append(typed)
    return [
        warning(
            "opponents-incomplete" if each.opponents else "opponents-missing",
            sheet=each.name,
            scores=len(each.opponents),
            games=games_in(each.rounds),
            field=f"opponents.{each.position}",
        ).set_by("opponents")
        for tied in ties.values()
        if len(tied) > 1 and any(each.opponents for each in tied)
        for each in tied
        if len(each.opponents) < games_in(each.rounds)
    ]


def _ranked(sheets: list[Sheet]) -> tuple[Sheet, ...]:
    def key(sheet: Sheet) -> list[tuple[bool, Number]]:
        return [(getattr(sheet, step) is None, -(getattr(sheet, step) or 0)) for step in RANKING_STEPS]

    sheets = sorted(sheets, key=lambda sheet: (key(sheet), sheet.name.casefold()))
    keys = [key(sheet) for sheet in sheets]
    deciders = [
        next((step for step, own, other in zip(RANKING_STEPS, *pair, strict=True) if own != other), None)
        for pair in pairwise(keys)
    ]
    return tuple(
        sheet._replace(rank=keys.index(own) + 1, decided_by=decider)
        for sheet, own, decider in zip(sheets, keys, [*deciders, None], strict=True)
    )


def _compared(first: Sheet, second: Sheet) -> tuple[RoundDifference, ...]:
    return tuple(
        RoundDifference(
            round_, own, other, exact((own.contributes if own else 0) - (other.contributes if other else 0))
        )
        for round_, (own, other) in enumerate(zip_longest(first.rounds, second.rounds), 1)
    )
