"""What the marks and colour letters of one table mean."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tiebreak.event.notation.lexicon import AS_A_BYE, PLAYED_SIGNS, mark_named
from tiebreak.event.notation.sides import forfeited
from tiebreak.event.notation.vocabulary import letter_pairs
from tiebreak.event.results import PLAYED, Colour, MatchScore, Outcome, Result
from tiebreak.event.scoring import CHESS, Scoring
from tiebreak.messages.figures import Number
from tiebreak.reading.crosstables.dialects import Dialect, Mark

# Up to this share of a table's figures can be slips. More than that are another scoring.
_SLIPS = 1 / 5


class Key(NamedTuple):
    """The key to one table."""

    dialect: Dialect
    marks: Mapping[str, Outcome]
    colours: Mapping[str, Colour]
    scoring: Scoring
    matches: bool  # figures are game points in a match, as in 18w4½
    solved: Collection[str] = ()  # the marks that the table or the user explains, and not the dialect

    def result(self, mark: Mark | None) -> Result | None:
        if mark is None or mark.colour not in self.colours:
            return None
        if not mark.paired:
            return self._bye(mark.value)
        colour = self.colours[mark.colour]
        if isinstance(mark.value, str):
            outcome = self.marks.get(mark.value)
        elif self.matches:  # who won shows only beside the opponent's cell
            return Result(Outcome.PENDING, colour, mark.value)
        else:
            outcome = outcome_worth(mark.value, self.scoring)
        if outcome is None or (outcome == Outcome.PENDING and mark.forfeit):
            return None
        result = Result(outcome, colour, handicap=mark.handicap)
        return forfeited(result) if mark.forfeit else result

    def _bye(self, value: str | Number) -> Result | None:
        if isinstance(value, str):
            outcome = None if value in self.solved else self.dialect.outcome_alone(value)
            if outcome is None and value in self.marks:
                outcome = self.marks[value]
                outcome = Outcome.ABSENT if outcome == Outcome.PENDING else outcome
                outcome = AS_A_BYE[outcome] if outcome in PLAYED else outcome
            return None if outcome is None else Result(outcome)
        if self.matches and value:  # the cell gives the game points, and leaves the match points open
            return Result(Outcome.UNVALUED_BYE, games=MatchScore(value, 0))
        worth = {self.scoring.draw: Outcome.HALF_BYE, self.scoring.win: Outcome.PAIRING_BYE, 0: Outcome.ZERO_BYE}
        if value in worth:
            return Result(worth[value])
        return Result(Outcome.HALF_BYE, points=value) if value < self.scoring.win else None


def outcome_worth(points: Number, scoring: Scoring) -> Outcome | None:
    return {scoring.draw: Outcome.DRAW, scoring.loss: Outcome.LOSS, scoring.win: Outcome.WIN}.get(points)


def key_to(dialect: Dialect, marks: Counter[Mark], solved: Mapping[str, Outcome], of_teams: Sequence[Scoring]) -> Key:
    """`of_teams` are the scorings whose figures, in a table of teams, are match points and not game points."""
    letters: Counter[str] = Counter()
    figures: Counter[Number] = Counter()
    for mark, count in marks.items():
        letters[mark.colour] += count
        if mark.paired and not isinstance(mark.value, str):
            figures[mark.value] += count
    white, black = max(letter_pairs("white", "black"), key=lambda pair: letters[pair[0]] + letters[pair[1]])
    words = {mark.value: mark_named(mark.value) for mark in marks if isinstance(mark.value, str) and mark.paired}
    known = {**{word: outcome for word, outcome in words.items() if outcome is not None}, **dialect.marks, **solved}
    # + and - are forfeits where wins are written another way, and else the wins and losses themselves.
    other_wins = any(mark.paired and known.get(str(mark.value)) in (Outcome.WIN, Outcome.LOSS) for mark in marks)
    if not figures and not other_wins:
        known |= {**PLAYED_SIGNS, **solved}
    matches = bool(of_teams) and _are_match_scores(figures, of_teams)
    colours = {"": Colour.NONE, white: Colour.WHITE, black: Colour.BLACK}
    return Key(dialect, known, colours, CHESS if matches else scoring_of(figures), matches, solved)


def _are_match_scores(figures: Counter[Number], scorings: Sequence[Scoring]) -> bool:
    """Whether figures are game points, as they are not the results under any of these scorings."""

    def fits(points: Number, scoring: Scoring) -> bool:
        # Where nobody has 0, a 3 and a 1 are the two sides of one match.
        return points in scoring[:3] and (points != 3 or 0 in figures)

    return all(
        sum(count for points, count in figures.items() if not fits(points, scoring)) > _SLIPS * figures.total()
        for scoring in scorings
    )


def scoring_of(figures: Counter[Number]) -> Scoring:
    """The scoring that a table's figures are written in: that of chess, unless they clearly are not."""
    distinct = sorted(figures, reverse=True)
    unusual = sum(count for points, count in figures.items() if points not in CHESS[:3])
    if unusual <= _SLIPS * figures.total() or len(distinct) not in (2, 3):
        return CHESS
    if len(distinct) == 3:
        return Scoring(distinct[0], distinct[1], distinct[2])
    return Scoring(distinct[0], 1 if distinct[0] > 1 else 0, distinct[1])
